"""Storms of retry errors on a fabric that OpenSM has routed: which pairs fail for a bad part, and what they log."""

from __future__ import annotations

import base64
import json
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timezone
from functools import cache
from pathlib import Path
from typing import Any

from .fabric import Sim
from .topology import Net

START = 1_770_000_000
# A cable is its two ends, and a switch is itself with port 0. A host stands or falls with its cable.
End = tuple[str, int]
Part = frozenset[End]
Pair = tuple[str, str]


class Cluster:
    """A topology, and a snapshot of it with the tables that OpenSM gave it."""

    def __init__(self, net: Net, ibdoctor: Path, snapshot: Path, engine: str = "ftree") -> None:
        for name in net.hosts:
            net.nodes[name].desc = net.nodes[name].desc or f"{name} mlx5_0"
        with Sim(net) as sim:
            sim.start_sm(engine=engine)
            done = sim.run(ibdoctor, "fabric", "--pause", "0", "--save", snapshot)
            if done.returncode:
                raise RuntimeError(done.stdout + done.stderr)
        self.net, self.snapshot, self.hosts = net, snapshot, net.hosts
        self.names = {f"{node.guid:#018x}": name for name, node in net.nodes.items()}
        nodes = self.load()[1]
        self.tables = {name: base64.b64decode(nodes[name]["lft"]) for name in net.switches}
        self.lids = {name: node["ports"][name not in self.tables]["lid"] for name, node in nodes.items()}
        self.addresses = {name: f"10.1.{i // 250}.{i % 250 + 1}" for i, name in enumerate(self.hosts)}
        self.exits = cache(self._exits)

    def load(self) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
        """A copy of the snapshot to edit, and its nodes by name."""
        data = json.loads(self.snapshot.read_text())
        return data, {self.names[node["guid"]]: node for node in data["fabrics"][0]["nodes"]}

    def cable(self, name: str, port: int) -> Part:
        return frozenset({(name, port), self.net.nodes[name].links[port]})

    def leaf(self, host: str) -> str:
        return self.net.nodes[host].links[1][0]

    def _exits(self, at: str, target: str) -> tuple[End, ...]:
        """Where a packet leaves each switch, from `at` on."""
        if at == target:
            return ()
        port = self.tables[at][self.lids[target]]
        return ((at, port), *self.exits(self.net.nodes[at].links[port][0], target))

    def parts(self, a: str, b: str) -> set[Part]:
        """All that a connection crosses, in either direction."""
        exits = self.exits(self.leaf(a), b) + self.exits(self.leaf(b), a)
        return {self.cable(*end) for end in exits} | {frozenset({(name, 0)}) for name, _ in exits}

    def choose(self, kind: str, rng: random.Random) -> Part:
        """Any "cable" between switches, "host" or "switch" that carries traffic, each alike."""
        if kind == "host":
            return self.cable(rng.choice(self.hosts), 1)
        while True:
            name = rng.choice(self.net.switches)
            port = rng.randint(1, self.net.nodes[name].nports)
            peer = self.net.nodes[name].links.get(port, ("", 0))[0]
            part = frozenset({(name, 0)}) if kind == "switch" else peer in self.tables and self.cable(name, port)
            if part and self.routes_across(part):
                return part

    def routes_across(self, part: Part) -> list[tuple[str, str]]:
        """The leaves and destinations whose routes cross a part."""
        def leaves_by(end: End) -> bool:
            return end in part or (end[0], 0) in part

        leaves = list(dict.fromkeys(map(self.leaf, self.hosts)))
        near = [(name, port) for name, port in part if name in self.tables]
        targets = [host for host in self.hosts
                   if any(port in (0, self.tables[name][self.lids[host]]) for name, port in near)]
        return [(leaf, host) for host in targets for leaf in leaves if any(map(leaves_by, self.exits(leaf, host)))]

    def victims(self, part: Part, count: int, rng: random.Random) -> list[Pair]:
        """Different pairs that cross a part, all alike; either end may be the one that tells of it."""
        routes, pairs = self.routes_across(part), set()
        for _ in range(100 * count):
            leaf, target = rng.choice(routes)
            source = rng.choice([peer for peer, _ in self.net.nodes[leaf].links.values() if peer not in self.tables])
            if source != target and len(pairs) < count:
                pairs.add((min(source, target), max(source, target)))
        return [(a, b) if rng.random() < 0.5 else (b, a) for a, b in sorted(pairs)]

    def strays(self, count: int, rng: random.Random, among: Sequence[str] = ()) -> list[Pair]:
        return [(a, b) for a, b in (rng.sample(among or self.hosts, 2) for _ in range(count))]

    def votes(self, pairs: Iterable[Pair], rng: random.Random) -> list[Part]:
        """Plain vote counting: the parts by how many pairs cross them, with ties broken by lot."""
        counts = Counter(part for pair in pairs for part in self.parts(*pair))
        return sorted(sorted(counts, key=sorted), key=lambda part: (-counts[part], rng.random()))

    def blamed(self, finding: dict[str, Any]) -> Part:
        """The part that a finding names."""
        ends = {(self.names.get(place.get("guid"), place["node"]), place.get("port", 0)) for place in finding["where"]}
        name = min(ends, default=("", 0))[0]
        return self.cable(name, 1) if len(ends) == 1 and name in self.addresses else frozenset(ends)

    def line(self, program: str, pair: Pair, time: float = START, device: str = "mlx5_0") -> str:
        """What `program` logs when a connection runs out of retries, as pdsh or the launcher prints it."""
        (host, peer), when = pair, datetime.fromtimestamp(time, timezone.utc)
        address = self.addresses[peer]
        if program == "GPFS":
            return (f"{host}: {when:%Y-%m-%d_%H:%M:%S}.600+0000: [E] VERBS RDMA closed connection to {address} "
                    f"({peer}) on {device} port 1 fabnum 0 index 7 cookie 9 RDMA write error IBV_WC_RETRY_EXC_ERR\n")
        if program == "NCCL":
            return (f"{host}:4711:4790 [0] transport/net_ib.cc:1696 NCCL WARN NET/IB: Got completion from peer "
                    f"{address}<40312> with status=12 opcode=0 len=0 vendor err 129 (Recv) hca {device}\n")
        if program == "UCX":
            label = f"[{host}:4711 :0:4711] ib_mlx5_log.c:171 "
            return (f"{label} Transport retry count exceeded on {device}:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)\n"
                    f"{label} RC QP 0x1a2b wqe[0]: SEND --e [inl len 10] [rqpn 0x3c4d dlid={self.lids[peer]} sl=0 "
                    "port=1 src_path_bits=0]\n")
        if program == "Open MPI":
            return (f"[[4711,1],0][btl_openib_component.c:3369:handle_wc] from {host} to: {peer}.cluster.example error "
                    "polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 1a2b opcode 0  "
                    "vendor error 129 qp_idx 0\n")
        return (f"{when:%Y-%m-%dT%H:%M:%S}+00:00 {host} kernel: LNetError: 42:0:(o2iblnd_cb.c:3442:"
                f"kiblnd_check_conns()) Timed out RDMA with {address}@o2ib (56): c: 0, oc: 0, rc: 8\n")

    def log(self, pairs: Iterable[Pair], program: str = "GPFS", time: float = START) -> str:
        return "".join(self.line(program, pair, time + i % 60) for i, pair in enumerate(pairs))

    def hosts_file(self) -> str:
        return "".join(f"{address}\t{name}-ib0.cluster.example {name}-ib0\n"
                       for name, address in self.addresses.items())
