"""Gives `watch` a fabric round by round, as snapshots, so that a test can pass days in milliseconds."""

import contextlib
import json
import sqlite3
from collections import defaultdict

from render.fabrics import ACTIVE, LINK_UP, NARROW_COUNTERS, SECOND, Fabric
from support import PATIENCE, run

START = 1_770_000_000
MINUTE, HOUR, DAY = 60, 3600, 86400
WIDE_TRAFFIC = 0xF << 13
MASTER, STANDBY = 4, 3


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def kinds(changes):
    """As "start link-errors" or "restart"."""
    return [" ".join(filter(None, [change["change"], change.get("cause")])) for change in changes]


def places(change):
    return {(place["node"].split()[0], place.get("port")) for place in change["where"]}


def query(path, sql):
    with contextlib.closing(sqlite3.connect(path, timeout=PATIENCE)) as database, database:
        return database.execute(sql).fetchall()


class Rounds:
    """Edit the attributes, then call `step`. The subnet manager has always swept."""

    def __init__(self, folder, *options):
        self.folder, self.file, self.options = folder, folder / "history.db", options
        self.net = Fabric().net
        self.time = START
        self.counters = defaultdict(lambda: defaultdict(int))  # by (node, port)
        self.managers = {"host0": MASTER}
        self.edit = lambda fabric: None
        self.pulled = {}

    def far_end(self, name, port):
        return self.pulled.get((name, port)) or self.net.nodes[name].links[port]

    def pull(self, name, port):
        peer = self.pulled[name, port] = self.net.nodes[name].links.pop(port)
        del self.net.nodes[peer[0]].links[peer[1]]
        self.drop(name, port)

    def plug(self, name, port):
        self.net.link(name, port, *self.pulled.pop((name, port)))

    def drop(self, name, port, times=1):
        for end in (name, port), self.far_end(name, port):
            self.counters[end]["link_downed"] += times

    def clear(self, name):
        for port in range(1, self.net.nodes[name].nports + 1):
            self.counters.pop((name, port), None)

    def _reachable(self):
        found = ["host0"]
        for name in found:
            found += {peer for peer, _ in self.net.nodes[name].links.values()} - set(found)
        return found

    def snapshot(self):
        fabric, reachable = Fabric(self.net), self._reachable()
        master = next((name for name, state in self.managers.items() if state == MASTER), "host0")
        order = [name for name in self.net.nodes if name in reachable]
        for name in order:
            node, ports = self.net.nodes[name], fabric.nodes[name]["ports"]
            ports[0 if node.is_switch else 1].update(
                sm_lid=fabric.lids[master], cap_mask=0x48 | 2 * (name in self.managers), state=ACTIVE, phys=LINK_UP)
            for number in range(1, node.nports + 1):
                counters = self.counters[name, number]
                if number in node.links:
                    counters["xmit_data"] += 1000 + (self.time == START) * 10 ** 9
                    ports[number]["peer_node"] = order.index(node.links[number][0]) + 1
                ports[number]["counters"] = dict(counters, known=NARROW_COUNTERS, wide=WIDE_TRAFFIC)
        self.edit(fabric)
        whole = json.loads(fabric.snapshot())
        whole["time"] = self.time * SECOND
        whole["fabrics"][0].update(
            nodes=[fabric.nodes[name] for name in order], sms_known=True, local_guid=fabric.port("host0", 1)["guid"],
            sms=[{"guid": fabric.port(name, 1)["guid"], "lid": fabric.lids[name], "state": state}
                 for name, state in self.managers.items()])
        path = self.folder / f"{self.time}.json"
        path.write_text(json.dumps(whole))
        return path

    def snapshots(self, count=1, apart=MINUTE, each=lambda: None):
        paths = []
        for _ in range(count):
            self.time += apart * (any(self.counters.values()) or self.time > START)
            each()
            paths.append(self.snapshot())
        return paths

    def watch(self, *arguments, **options):
        return run("watch", "--history", self.file, *self.options, *arguments, **options)

    def step(self, count=1, apart=MINUTE, each=lambda: None):
        """What `watch` announces in the next rounds."""
        done = self.watch("--json", *self.snapshots(count, apart, each))
        assert not done.stderr, done.stderr
        return lines(done.stdout)

    def history(self, *arguments):
        done = run("history", "--history", self.file, "--json", *arguments)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def rise(self, name, port, **amounts):
        for counter, amount in amounts.items():
            self.counters[name, port][counter] += amount
