"""seeds.py FOLDER [TARGET]...: lists the targets, and writes their first inputs from the examples, rules and tests."""

import ast
import contextlib
import gzip
import io
import json
import re
import sqlite3
import struct
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from probe.test_reasoning import BETWEEN_HOSTS, end, step
from support import IBDOCTOR, ROOT, RUNNER
from testbed import hosts
from testbed.agents import GET_TABLE
from testbed.scripted import Scripted
from testbed.sysfs import Tree
from testbed.topology import fat_tree2, ring
from watch.rounds import Rounds

FAILURES = "".join(
    f"host{a}: 2024-03-03_10:00:0{a}.600+0000: [E] VERBS RDMA closed connection to 10.0.0.{b} (host{b}) on mlx5_0 "
    "port 1 fabnum 0 index 7 cookie 9 RDMA write error IBV_WC_RETRY_EXC_ERR\n" for a, b in [(0, 2), (1, 2), (0, 3)])
LISTINGS = ["ibnetdiscover", "ibnetdiscover -g -f", "ibnetdiscover -p", "iblinkinfo", "iblinkinfo -l", "ibswitches",
            "ibqueryerrors -r --data", "ibroute 1", "perfquery 1 1", "perfquery -x 1 1", "sminfo"]
SCANS = {  # by their place in mad.c
    0: "fabric --save -", 1: "fabric", 2: "ibnetdiscover -g -f", 3: "iblinkinfo -n 1 -D 0,1",
    4: "ibqueryerrors -r --data --details", 5: "ibroute 1", 6: "ibroute -M 1", 7: "ibtracert 2 5",
    8: "perfquery -x -a 1", 9: "sminfo"}


def output(*arguments, stdin=b""):
    return subprocess.run([*RUNNER, IBDOCTOR, *arguments], input=stdin, capture_output=True, check=False).stdout


def texts_in(*folders):
    """The long string constants of the tests there."""
    for path in sorted(path for folder in folders for path in (ROOT / "tests" / folder).glob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) > 50:
                yield node.value.encode(errors="replace")


def tarred(folder):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for path in sorted(folder.rglob("*")):
            member = archive.gettarinfo(path, f"node7/{path.relative_to(folder)}")
            member.mtime, member.uid, member.gid, member.uname, member.gname = 0, 0, 0, "", ""
            if not member.isdir():
                archive.addfile(member, io.BytesIO(path.read_bytes()) if member.isfile() else None)
    return packed.getvalue()


def troubled(net):
    device = Scripted(net)
    device.counters[net.switches[0], 1] = {"symbol": 65535, "downed": 3, "discards": 9, "xmit_wait": 7}
    device.multicast[net.switches[0]][0xC000] = {1, 2, 3}
    device.pkeys["host1"] = [0x7FFF, 0x8001]
    return device


def scanned(device):
    return device.run(IBDOCTOR, "fabric", "--pause", "0", "--save", "-").stdout.encode()


def logs():
    files = [*sorted((ROOT / "examples").glob("*.txt")), *sorted((ROOT / "tests/knowledge").glob("*/*/*.txt"))]
    yield from (path.read_bytes() for path in files)
    yield from texts_in("explain", "trace", "bundle")
    for path in sorted((ROOT / "knowledge").rglob("*.yaml")):
        examples = re.findall(r"^ +example: ['\"]?(.*?)['\"]?$", path.read_text(), re.MULTILINE)
        yield from ("\n".join(examples[at:at + 4]).encode() for at in range(0, len(examples), 4))
    yield from (FAILURES.encode("utf-16"), gzip.compress(FAILURES.encode(), mtime=0))
    yield b"Content-Transfer-Encoding: quoted-printable\n\n> ibv_reg_mr fai=\nled: errno=3D12\n"


def tools():
    yield from texts_in("tools", "host")
    saved = json.dumps(hosts.snapshot("node1", 1, adapters=2)).encode()
    for command in "ibstat", "ibstatus", "ibv_devinfo -v", "ibdev2netdev -v":
        yield f"[root@node1 ~]# {command}\n".encode() + output(*command.split(), "--from", "-", stdin=saved)
    with tempfile.TemporaryDirectory() as folder:
        tree = Tree(folder)
        tree.roce()
        tree.ipoib("ib0")
        yield tarred(tree.root)


def dumps():
    yield from texts_in("dumps")
    saved = scanned(troubled(fat_tree2(4, 4)))
    listings = [output(*command.split(), "--from", "-", stdin=saved) for command in LISTINGS]
    with tempfile.TemporaryDirectory() as folder:
        output("ibdiagnet", "-r", "-o", folder, "--from", "-", stdin=saved)
        listings += [path.read_bytes().replace(folder.encode(), b"out") for path in sorted(Path(folder).iterdir())]
        Scripted(fat_tree2(4, 2)).run(IBDOCTOR, "ibnetdiscover", "--cache", f"{folder}/cache")
        yield Path(folder, "cache").read_bytes()
    yield from listings
    yield from (listings[0] + other + FAILURES.encode() for other in listings[1:])


def snapshots():
    for net in fat_tree2(4, 4), ring(4):
        saved = scanned(troubled(net))
        failures = output("explain", "--save", "-", stdin=FAILURES.encode())
        yield from (saved, saved + failures)
    nodes = [hosts.snapshot(f"node{number}", number) for number in range(3)]
    nodes[2]["probes"][0]["steps"][0].update(name="send", result="failed", status=12)
    nodes[2]["trials"] = [{"host": "node2", "peer_host": f"node{number}", "outcome": 2} for number in range(2)]
    nodes[2]["aliases"] = [{"names": ["10.0.0.2", "node1"]}]
    yield from (json.dumps(node, separators=(",", ":")).encode() for node in nodes)
    yield "".join(json.dumps(node, separators=(",", ":")) for node in nodes).encode()
    yield (ROOT / "tests/install/snapshot-1.json").read_bytes()
    yield from (output("explain", "--save", "-", path) for path in sorted((ROOT / "examples").glob("*.txt")))


def settings():
    for block in re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/knowledge.md").read_text(), re.DOTALL):
        yield b"r" + block.encode()
    for path in sorted((ROOT / "knowledge").rglob("*.yaml")):
        yield b"r" + path.read_bytes()[:2000].rpartition(b"\n  - ")[0]
    yield b"h10.0.0.2 host1-ib host1 # storage\n0x0002c90300000021,host0\n"
    yield b'm# names\n0x0002c90200000010 "leaf 0"\n0x0002c90300000020 host0 # first\n'
    yield from (b"ar[1-2]n[01-04,07]", b"a2024-03-03 10:00:01", b"a2024-03-03T10:00+01:00", b"a90m")


def transcript(command, net, has_smi=True):
    """The input of mad.c that replays a scripted fabric."""
    device, replies = troubled(net), {}
    device.ports[0].has_smi = has_smi

    def record(request):
        if not isinstance(reply := device.answer(request), bytes):
            return reply
        key = (0xFFFF if request.mgmt_class == 0x81 else device.lids[request.node]) << 8 | request.mgmt_class
        for byte in request.mad[16:]:
            key = (key * 33 + byte) % 2**32
        body = bytearray(reply[24:])
        if request.is_smp:
            del body[104:]
        body = body if request.method == GET_TABLE else body.rstrip(b"\0")
        replies[key] = struct.pack("=IB2sH", key, 0, reply[4:6], len(body)) + body
        return reply

    device.script = record
    device.run(IBDOCTOR, *SCANS[command].split(), *["--pause", "0"] * (command < 2))
    lid, guid = device.lids["host0"], net.nodes["host0"].guid + 1
    return struct.pack("=BBBHHQ", command, 4, has_smi, lid, lid, guid) + b"".join(replies.values())


def mad():
    yield from (transcript(command, fat_tree2(4, 3)) for command in SCANS)
    yield transcript(0, fat_tree2(4, 3), has_smi=False)
    yield transcript(1, ring(4))


def wire():
    def frame(kind, body):
        return b"IBDR\1" + struct.pack(">BH", kind, 8 + len(body)) + body

    def offer(transport):
        ends = [b"\6mlx5_0\3ib0" + bytes([port, transport, 4, 5, 5, 0, 1, 24, 0, 0, 1, 1]) + b"\1" * 40
                + b"\xff\xff" * 32 for port in (1, 2)]
        return frame(3, b"\5node1" + bytes(8) + b"\2" + b"".join(ends))

    plan, contact, outcome = bytes([0, 0, 0, 0, 5, 0, 0]), bytes(22), bytes(15)
    yield from (offer(transport) * 2 for transport in range(3))
    yield from map(frame, range(9), [bytes(32), bytes(32), b"", b"\0" * 10, plan + contact, outcome + contact, b"",
                                     outcome + b"\0", b"\1" + outcome + bytes(8)])


def printed(command, *lines):
    """The input of children.c. `command` is a place in one of its lists."""
    return bytes([ord("0") + command]) + "\n".join(lines).encode()


def probe():
    for records, _ in BETWEEN_HOSTS.values():
        yield from (printed(command, *map(json.dumps, records)) for command in range(4))
    begun = [json.dumps(record) for record in (end(), step("pd", "begun"))]
    others = [{"record": "death", "device": "mlx5_0", "wait_status": 11}, {"record": "listening"},
              step("mr", "failed", call="reg_mr", error=12, size=4096), step("connect", "failed", cm_event=8, code=8)]
    for last in *map(json.dumps, others), "=hang", "=14", "!libibverbs: Warning: no userspace device-specific driver":
        yield from (printed(command, *begun, last) for command in range(3))
    members = re.findall(r"\bSAY\([^,()]+, ([\w.]+)\)", (ROOT / "src/probe/describe.c").read_text())
    described = [f"{member} 4" for member in members]
    yield from (printed(command, "device mlx5_0", *described, "fw_ver 20.1", "port 1", *described, "gid 0 2 fe80::1",
                        "device mlx5_1", "failed 13 ibv_open_device", "=11") for command in (4, 5))


def cluster():
    names = [f"node{number}" for number in range(4)]
    nodes = {name: hosts.snapshot(name, number, links=number < 2) for number, name in enumerate(names)}

    def call(caller, listener):
        own, far = (nodes[name]["probes"][0] for name in (caller, listener))
        lost = [{**own["steps"][0], "name": "send", "result": "failed", "call": "poll_cq", "status": 12}]
        return {"mode": 1, "host": caller, "peer": listener, "peer_host": listener, "tcp_port": 18525,
                "ends": [own["ends"][0], {**far["ends"][0], "on_peer": True}],
                "steps": lost if listener == "node3" else own["steps"], "mbps": 9000 if caller == "node1" else 190_000}

    calls = {name: {"schema": nodes[name]["schema"], "probes": [call(name, peer) for peer in names if peer != name]}
             for name in names}

    def answers(snapshots, labels=names):
        return [*(f"{label}: {text}" for label, name in zip(labels, names)
                  for text in (f"ibdoctor-node={name}", json.dumps(snapshots[name], separators=(",", ":")))), "=0"]

    yield printed(0, *answers(nodes), *answers(calls) * 4)
    yield printed(1, "!pdsh@login: node2: command timeout", "node3: sh: ibdoctor: not found",
                  *answers(nodes, names[:2]), *answers(calls, names[:2]))
    yield printed(0, "node0: ibdoctor-node=", "node0: ibdoctor-part eyJzY2hlbWEiOiJpYmRvY3Rvci5zbmFwc2hvdC8xIn0=",
                  "node0: ibdoctor-end 32", "node1: ibdoctor-end 9", "!clush: node2: exited with exit code 255",
                  "=hang")
    states = ["node0 idle", "node1 mixed", "node2 idle", "node3 drained", "=0"]
    yield printed(2, *states, "!srun: error: Task launch for StepId=4.0 failed on node node2: Invalid", "=256",
                  *answers(nodes, "01"), *states, *answers(calls, "01"))


def history():
    with tempfile.TemporaryDirectory() as folder:
        rounds = Rounds(Path(folder))
        rounds.net = fat_tree2(4, 4)
        for event in (lambda: rounds.rise("leaf0", 3, symbol_errors=300), lambda: rounds.pull("leaf1", 4),
                      lambda: (rounds.plug("leaf1", 4), rounds.clear("host1"), rounds.drop("leaf0", 2, 5))):
            rounds.step()
            event()
            rounds.step(2)
            # The time in gzip's header goes. Small pages leave fewer bytes that mean nothing.
            with contextlib.closing(sqlite3.connect(rounds.file)) as database:
                database.executescript("UPDATE state SET snapshot = CAST(x'1f8b080000000000' || substr(snapshot, 9) AS "
                                       "BLOB); PRAGMA page_size = 512; VACUUM")
            yield rounds.snapshots()[0].read_bytes() + b"\n" + rounds.file.read_bytes()


TARGETS = {make.__name__: make
           for make in (logs, tools, dumps, snapshots, settings, mad, wire, probe, cluster, history)}


def timeless(data):
    """Without the time at which it was made, so that a seeded round is the same on every run."""
    for now, then in [(rb'(?<="time":) ?\d{16}', b"%d" % hosts.NOW), (rb"(?<=generated on ).*", b"Mon Feb  2 2026"),
                      (rb"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \S+ [-+]\d{4}", b"2026-02-02 02:40:00 UTC +0000")]:
        data = re.sub(now, then, data)
    return data


def write(target, folder):
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for number, data in enumerate(TARGETS[target]()):
        paths.append(folder / f"seed-{number}")
        paths[-1].write_bytes(data if target == "history" else timeless(data))
    return paths


if __name__ == "__main__":
    for name in sys.argv[2:] or TARGETS:
        if name not in TARGETS:
            sys.exit(f"The targets are: {' '.join(TARGETS)}")
        write(name, Path(sys.argv[1], name))
        print(name)
