#!/usr/bin/python3
"""scaling.py [WORD]: time and memory of `explain` at a usual size and at ten times it, for inputs named with WORD."""

from __future__ import annotations

import functools
import io
import json
import re
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from common import IBDOCTOR, ROOT, measure, peak_megabytes, print_table, seconds
from testbed import hosts
from testbed.topology import fat_tree3

ACTIVE, LINK_UP, HDR = 4, 5, 7


def address(number: int) -> str:
    return f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}"


def retry(host: int, peer: int) -> str:
    return (f"host{host}: 2024-03-03_10:00:{peer % 60:02}.600+0000: [E] VERBS RDMA closed connection to "
            f"{address(peer)} (host{peer}) on mlx5_0 port 1 fabnum 0 index 7 cookie 9 RDMA write error "
            "IBV_WC_RETRY_EXC_ERR\n")


def quiet_log(lines: int) -> str:
    return "".join(retry(1, 2) if n % 1000 == 0 else f"step {n}: residual 0.25, all is well\n" for n in range(lines))


def storm(count: int) -> str:
    """Every host fails with ten peers of its own."""
    return "".join(retry(n // 10, n * 7919 % count) for n in range(10 * count))


def every_message(count: int) -> str:
    """Each host prints 20 of the rules' examples."""
    rules = "".join(path.read_text() for path in sorted((ROOT / "knowledge").rglob("*.yaml")))
    messages = re.findall(r"^ +example: '(.*)'$", rules, re.MULTILINE)
    return "".join(f"host{n // 20}: {messages[n * 7 % len(messages)]}\n" for n in range(20 * count))


def one_line(messages: int) -> str:
    return "".join(f"rank {n}: ibv_reg_mr failed: errno 12; " for n in range(messages))


def classic(snapshot: str, *command: str) -> str:
    done = subprocess.run([IBDOCTOR, *command, "--from", "-"], input=snapshot, capture_output=True, text=True)
    return done.stdout


def listings(count: int, command: str, sick: bool = False) -> str:
    """As pdsh prints them. Sick hosts have a port down, and a message about it."""
    text = classic(json.dumps(hosts.snapshot("host", 0, adapters=2)), *command.split())
    if sick:
        text = text.replace("Active", "Down", 1).replace("LinkUp", "Polling", 1) + "ibv_create_qp failed: errno 22\n"
    lines = text.splitlines(keepends=True)
    return "".join(f"host{n}: " + line.replace("c9030000", f"c903{n:04x}") for n in range(count) for line in lines)


@functools.cache
def fabric(count: int, narrow: bool = False) -> str:
    """A snapshot without routes, whose size grows with the square of the fabric's."""
    net = fat_tree3(48, count)
    places = {name: place for place, name in enumerate(net.nodes, 1)}
    nodes = []
    for name, node in net.nodes.items():
        own: dict[str, object] = {"lid": places[name], "state": ACTIVE, "phys": LINK_UP, "guid": f"{node.guid:#018x}"}
        ports: list[dict[str, object]] = [dict(own) if node.is_switch else {}]
        ports += [{"state": 1, "phys": 2} for _ in range(node.nports)]
        for number, (peer, far) in node.links.items():
            lanes = 1 if narrow and (places[name] + places[peer]) % 10 == 0 else 4
            ports[number] = {"state": ACTIVE, "phys": LINK_UP, "lanes": lanes, "speed": HDR, "peer_node": places[peer],
                             "peer_port": far}
            if not node.is_switch:
                ports[number].update(own)
        nodes.append({"kind": 1 + node.is_switch, "guid": own["guid"], "description": name, "ports": ports})
    return json.dumps({"schema": "ibdoctor.snapshot/1", "fabrics": [{"source": "scan", "nodes": nodes}]})


def db_csv(count: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        classic(fabric(count), "ibdiagnet", "-o", folder)
        return Path(folder, "ibdiagnet2.db_csv").read_text()


def node_snapshots(count: int) -> str:
    return "".join(json.dumps(hosts.snapshot(f"host{n}", n)) for n in range(count))


def archive(count: int) -> str:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for n in range(count):
            log = retry(n, n + 1).encode()
            member = tarfile.TarInfo(f"host{n}/mmfs.log")
            member.size = len(log)
            tar.addfile(member, io.BytesIO(log))
    return packed.getvalue().decode()


CASES: list[tuple[str, int, Callable[[int], str]]] = [
    ("log: lines", 500_000, quiet_log),
    ("log: hosts, each with 10 failing peers", 1500, storm),
    ("log: hosts, each with 20 kinds of message", 40, every_message),
    ("log: the same, on more hosts", 1000, every_message),
    ("log: messages in one line", 10_000, one_line),
    ("log: files in an archive", 1000, archive),
    ("tool: hosts' ibstat", 500, lambda count: listings(count, "ibstat")),
    ("tool: hosts' ibstat, all with a fault", 500, lambda count: listings(count, "ibstat", sick=True)),
    ("tool: hosts' ibv_devinfo", 500, lambda count: listings(count, "ibv_devinfo -v")),
    ("dump: hosts in ibnetdiscover", 2400, lambda count: classic(fabric(count), "ibnetdiscover")),
    ("dump: hosts in iblinkinfo", 2400, lambda count: classic(fabric(count), "iblinkinfo")),
    ("dump: hosts in db_csv", 2400, db_csv),
    ("dump: hosts in ibnetdiscover, with a storm's log", 2400,
     lambda count: classic(fabric(count), "ibnetdiscover") + storm(count)),
    ("snapshot: hosts in a fabric", 2400, fabric),
    ("snapshot: the same, a tenth of the links narrow", 2400, lambda count: fabric(count, narrow=True)),
    ("snapshot: nodes of a cluster", 500, node_snapshots),
]


def rows(word: str, path: Path) -> Iterator[list[str]]:
    for title, usual, make in CASES:
        if word not in title:
            continue
        figures = []
        for count in usual, 10 * usual:
            path.write_text(make(count))
            command = [str(IBDOCTOR), "explain", "--json", str(path)]
            figures.append((path.stat().st_size / 1e6, measure(command, runs=3).cpu, peak_megabytes(command)))
        (size, cpu, memory), (large_size, large_cpu, large_memory) = figures
        yield [title, f"{usual:,}", f"{size:.1f}, {large_size:.0f} MB", f"{seconds(cpu)}, {seconds(large_cpu)}",
               f"{large_cpu / cpu:.1f}", f"{memory:.0f}, {large_memory:.0f} MB", f"{large_memory / memory:.1f}"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table("Growth from a usual size to ten times it",
                    ["Input", "Usual", "Size", "CPU time", "Ratio", "Memory", "Ratio"],
                    rows("".join(sys.argv[1:]), Path(scratch, "input")))
