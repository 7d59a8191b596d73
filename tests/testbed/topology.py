"""Fabric topologies for the simulator and the scripted transport."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

SWITCH_GUID = 0x0002C90200000000
HOST_GUID = 0x0002C90300000000


@dataclass
class Node:
    name: str  # ibsim's node id, and the NodeDescription unless `desc` is set
    is_switch: bool
    nports: int
    guid: int  # a host's port N has port GUID guid + N
    desc: str = ""
    links: dict[int, tuple[str, int]] = field(default_factory=dict)
    rates: dict[int, str] = field(default_factory=dict)  # per port, e.g. "1xHDR"


@dataclass
class Net:
    """A topology. Edit `nodes` before starting a Sim to build in a fault."""

    rate: str = "4xHDR"
    nodes: dict[str, Node] = field(default_factory=dict)

    def add(self, name: str, nports: int = 1, *, switch: bool = False) -> str:
        if name in self.nodes or not re.fullmatch(r"[\w.-]{1,31}", name):
            raise ValueError(f"duplicate or unusable node name {name!r}")
        guid = (SWITCH_GUID if switch else HOST_GUID) + 0x10 * (len(self.nodes) + 1)
        self.nodes[name] = Node(name, switch, nports, guid)
        return name

    def link(self, a: str, port_a: int, b: str, port_b: int) -> None:
        for name, port in (a, port_a), (b, port_b):
            if port in self.nodes[name].links or not 1 <= port <= self.nodes[name].nports:
                raise ValueError(f"{name}[{port}] is taken or does not exist")
        self.nodes[a].links[port_a] = (b, port_b)
        self.nodes[b].links[port_b] = (a, port_a)

    def set_rate(self, name: str, port: int, rate: str) -> None:
        """Cap one link, e.g. at "1xHDR". Both ends: opensm undoes a one-sided cap."""
        peer, peer_port = self.nodes[name].links[port]
        self.nodes[name].rates[port] = self.nodes[peer].rates[peer_port] = rate

    @property
    def hosts(self) -> list[str]:
        return [n.name for n in self.nodes.values() if not n.is_switch]

    @property
    def switches(self) -> list[str]:
        return [n.name for n in self.nodes.values() if n.is_switch]

    def text(self) -> str:
        """The ibsim net file."""
        out = []
        for n in self.nodes.values():
            kind, devid = ("Switch", 0xD2F0) if n.is_switch else ("Ca", 0x101B)
            out += ["vendid=0x2c9", f"devid={devid:#x}", f"{kind.lower()}guid={n.guid:#x}"]
            out.append(f'{kind} {n.nports} "{n.name}" # "{n.desc or n.name}"')
            for port, (peer, peer_port) in sorted(n.links.items()):
                out.append(f'[{port}] "{peer}"[{peer_port}] # lid 0 {n.rates.get(port, self.rate)}')
            out.append("")
        return "\n".join(out) + "\n"


def _leaves(net: Net, radix: int, hosts: int, levels: int) -> list[str]:
    """Add hostN and leafN. Hosts take the lower half of each leaf's ports."""
    half = radix // 2
    if radix % 2 or not 2 <= radix <= 254 or not 1 <= hosts <= radix * half ** (levels - 1):
        raise ValueError(f"no {levels}-level fat tree has radix {radix} and {hosts} hosts")
    leaves = [net.add(f"leaf{i}", radix, switch=True) for i in range(-(-hosts // half))]
    for i in range(hosts):
        net.link(net.add(f"host{i}"), 1, leaves[i // half], i % half + 1)
    return leaves


def _roots(net: Net, radix: int, lower: Sequence[str], prefix: str) -> None:
    """Join the upper ports of `lower` through the fewest switches (parallel links)."""
    half = radix // 2
    par = max(d for d in range(1, half + 1) if half % d == 0 and d * len(lower) <= radix)
    for r in range(half // par):
        root = net.add(f"{prefix}{r}", radix, switch=True)
        for i, name in enumerate(lower):
            for k in range(par):
                net.link(name, half + r * par + k + 1, root, i * par + k + 1)


def fat_tree2(radix: int, hosts: int, rate: str = "4xHDR") -> Net:
    """hostN - leafN - spineN; up to radix**2 / 2 hosts."""
    net = Net(rate)
    _roots(net, radix, _leaves(net, radix, hosts, 2), "spine")
    return net


def fat_tree3(radix: int, hosts: int, rate: str = "4xHDR") -> Net:
    """hostN - leafN - spine<pod>_<i> - core<i>_<j>; up to radix**3 / 4 hosts."""
    net, half = Net(rate), radix // 2
    leaves = _leaves(net, radix, hosts, 3)
    pods = range(-(-len(leaves) // half))
    for i in range(half):
        spines = [net.add(f"spine{pod}_{i}", radix, switch=True) for pod in pods]
        for n, leaf in enumerate(leaves):
            net.link(leaf, half + i + 1, spines[n // half], n % half + 1)
        _roots(net, radix, spines, f"core{i}_")
    return net


def ring(switches: int, hosts_each: int = 1, rate: str = "4xHDR") -> Net:
    """swN port 1 goes to port 2 of the next switch; hosts start at port 3."""
    net = Net(rate)
    names = [net.add(f"sw{i}", hosts_each + 2, switch=True) for i in range(switches)]
    for i, name in enumerate(names):
        net.link(name, 1, names[(i + 1) % switches], 2)
        for k in range(hosts_each):
            net.link(net.add(f"host{i * hosts_each + k}"), 1, name, k + 3)
    return net
