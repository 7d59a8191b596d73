"""Snapshots of routed fabrics, made without a simulator."""

import base64
import json
from collections import deque

from testbed.topology import fat_tree2

HOSTILE = [
    "</script><img src=x onerror=window.hit=1>",
    "\"},{x=\"y\\\" 1\n# EOF \\",
    "<!--<script> @data@ &lt;b&gt; \u202eevil\x1b[31m",
]
ACTIVE, LINK_UP, HDR = 4, 5, 7
ERROR_COUNTERS, NARROW_COUNTERS = (1 << 13) - 1, (1 << 18) - 1
SECOND = 1_000_000


class Fabric:
    """Edit `nodes` to build in a fault."""

    def __init__(self, net=None):
        self.net = net or fat_tree2(8, 24)
        self.lids = {name: lid for lid, name in enumerate(self.net.nodes, 1)}
        self.tables = {name: bytearray(b"\xff" * (len(self.lids) + 1)) for name in self.net.switches}
        self.nodes = {name: self._node(node) for name, node in self.net.nodes.items()}
        for name in self.net.switches:
            self._route_to(name)

    def _node(self, node):
        address = {"lid": self.lids[node.name], "state": ACTIVE, "phys": LINK_UP}
        ports = [{**address, "guid": f"{node.guid:#018x}"} if node.is_switch else {}]
        for number in range(1, node.nports + 1):
            port = {"number": number, "state": 1, "phys": 2}
            if number in node.links:
                peer, peer_port = node.links[number]
                port.update(state=ACTIVE, phys=LINK_UP, lanes=4, speed=HDR, peer_node=self.lids[peer],
                            peer_port=peer_port, lanes_supported=0x16, lanes_enabled=0x16)
            ports.append(port if node.is_switch else {**port, **address, "guid": f"{node.guid + number:#018x}"})
        return {"kind": 2 if node.is_switch else 1, "guid": f"{node.guid:#018x}", "ports": ports,
                "description": node.name if node.is_switch else f"{node.name} mlx5_0"}

    def _route_to(self, target):
        """Shortest paths to a switch and its hosts, spread by LID."""
        nodes, hops, queue = self.net.nodes, {target: 0}, deque([target])
        while queue:
            name = queue.popleft()
            for peer, _ in nodes[name].links.values():
                if nodes[peer].is_switch and peer not in hops:
                    hops[peer] = hops[name] + 1
                    queue.append(peer)
        local = {self.lids[peer]: port for port, (peer, _) in nodes[target].links.items() if not nodes[peer].is_switch}
        for name in hops:
            ways = [port for port, (peer, _) in sorted(nodes[name].links.items()) if hops.get(peer) == hops[name] - 1]
            for lid, port in {**local, self.lids[target]: 0}.items():
                self.tables[name][lid] = ways[lid % len(ways)] if ways else port

    def port(self, name, number):
        return self.nodes[name]["ports"][number]

    def corrupt(self, name, number):
        self.port(name, number).update(
            earlier_counters={"time": SECOND, "known": ERROR_COUNTERS, "symbol_errors": 100},
            counters={"time": 2 * SECOND, "known": ERROR_COUNTERS, "symbol_errors": 512, "rcv_errors": 90})
        return self

    def narrow(self, name, number):
        self.port(name, number)["lanes"] = self.port(*self.net.nodes[name].links[number])["lanes"] = 1
        return self

    def routes_across(self, name, number):
        """How many host-to-host routes use a cable, by walking each of them."""
        ends, total = {(name, number), self.net.nodes[name].links[number]}, 0
        for source in self.net.hosts:
            for target in self.net.hosts:
                at, port, crossed = source, 1, False
                while at != target:
                    crossed |= (at, port) in ends
                    at = self.net.nodes[at].links[port][0]
                    port = self.tables[at][self.lids[target]] if at in self.tables else None
                total += crossed
        return total

    def snapshot(self):
        for name, table in self.tables.items():
            self.nodes[name]["lft"] = base64.b64encode(table).decode()
        return json.dumps({"schema": "ibdoctor.snapshot/1", "time": 1_770_000_000 * SECOND,
                           "fabrics": [{"source": "scan", "nodes": list(self.nodes.values())}]})


def hostile():
    fabric = Fabric().corrupt("leaf1", 5)
    for name, description in zip(["leaf1", fabric.net.nodes["leaf1"].links[5][0], "host4"], HOSTILE):
        fabric.nodes[name]["description"] = description
    return fabric
