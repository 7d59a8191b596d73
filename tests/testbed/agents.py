"""The management agents of a healthy fabric, byte for byte, for what ibsim cannot simulate."""

from __future__ import annotations

import struct
from collections import defaultdict, deque
from dataclasses import dataclass

from .topology import Net, Node

SMI, SA, PMA, VENDOR, DIRECTED = 0x01, 0x03, 0x04, 0x0A, 0x81
GET, GET_TABLE = 0x01, 0x12
NODE_DESC, NODE_INFO, SWITCH_INFO, PORT_INFO, PKEYS, SL2VL, LFT, MFT, SM_INFO = (
    0x10, 0x11, 0x12, 0x15, 0x16, 0x17, 0x19, 0x1B, 0x20)
MLNX_PORT_INFO, CLASS_INFO, COUNTERS, WIDE_COUNTERS, GENERAL_INFO = 0xFF90, 0x01, 0x12, 0x1D, 0x17
SM_RECORD, LINK_RECORD, SWITCH_RECORD, LFT_RECORD, PORT_RECORD, PATH_RECORD, GROUP_RECORD = (
    0x18, 0x20, 0x14, 0x15, 0x12, 0x35, 0x38)
BUSY, REDIRECT, UNSUPPORTED, BAD_FIELD = 0x01, 0x02, 0x0C, 0x1C

WIDTHS = {"1": 1, "4": 2, "8": 4, "12": 8, "2": 16}
SPEEDS = {  # LinkSpeed, LinkSpeedExt, LinkSpeedExt2
    "SDR": (1, 0, 0), "DDR": (2, 0, 0), "QDR": (4, 0, 0), "FDR10": (4, 0, 0), "FDR": (4, 1, 0), "EDR": (4, 2, 0),
    "HDR": (4, 4, 0), "NDR": (4, 8, 0), "XDR": (4, 8, 1),
}
PORT_INFO_FIELDS = {  # bit offset and length
    "m_key": (0, 64), "prefix": (64, 64), "lid": (128, 16), "sm_lid": (144, 16), "mask": (160, 32),
    "local_port": (224, 8), "width_enabled": (232, 8), "width_supported": (240, 8), "width": (248, 8),
    "speed_supported": (256, 4), "state": (260, 4), "physical": (264, 4), "protect": (272, 2), "lmc": (277, 3),
    "speed": (280, 4), "speed_enabled": (284, 4), "mtu": (288, 4), "vl_cap": (296, 4), "mtu_cap": (332, 4),
    "vls": (344, 4), "ext2": (449, 2), "ext2_supported": (451, 2), "ext2_enabled": (453, 3), "mask2": (480, 16),
    "ext": (496, 4), "ext_supported": (500, 4), "ext_enabled": (507, 5),
}
COUNTER_FIELDS = {  # narrow bit offset and length, wide bit offset
    "symbol": (32, 16, 576), "downed": (56, 8, 704), "rcv_errors": (64, 16, 768), "discards": (112, 16, 960),
    "xmit_data": (192, 32, 64), "xmit_wait": (320, 32, 1344),
}
PREFIX = 0xFE80 << 48
BROADCAST_MGID = bytes.fromhex("ff12401bffff000000000000ffffffff")


def pack_bits(size: int, fields: list[tuple[int, int, int]]) -> bytes:
    return sum(value << (8 * size - offset - length) for offset, length, value in fields).to_bytes(size, "big")


def up_to(bit: int) -> int:
    return max(2 * bit - 1, 0)


@dataclass
class Request:
    """A MAD as it arrives at `node` by `port`; `node` is None if it got lost on the way."""

    mad: bytes
    device: str
    qp: int
    grh: bool
    pkey_index: int
    node: str | None = None
    port: int = 0

    def __post_init__(self) -> None:
        self.mgmt_class, self.method, self.hops, self.attribute, self.modifier, self.key = struct.unpack_from(
            ">xBxB3xB8xH2xIQ", self.mad)
        self.is_smp = self.mgmt_class in (SMI, DIRECTED)


class Agents:
    """Edit the attributes to build in a fault. Keys are (node name, port) or a node name."""

    def __init__(self, net: Net) -> None:
        self.net = net
        self.lids = {name: number for number, name in enumerate(net.nodes, 1)}
        self.master = net.hosts[0]
        self.port_info: dict[tuple[str, int], dict[str, int]] = defaultdict(dict)
        self.counters: dict[tuple[str, int], dict[str, int]] = defaultdict(dict)
        self.pkeys: dict[str, list[int]] = defaultdict(lambda: [0xFFFF])
        self.firmware: dict[str, tuple[int, int, int]] = defaultdict(lambda: (20, 39, 1002))
        self.device_ids = {n.name: 0xD2F0 if n.is_switch else 0x101B for n in net.nodes.values()}
        self.routers: set[str] = set()
        self.system_guids = {n.name: n.guid for n in net.nodes.values()}
        self.multicast: dict[str, dict[int, set[int]]] = defaultdict(dict)  # a switch's ports by multicast LID
        self.enhanced_port_0 = False
        self.wide_errors = True
        self.path_sl = 0
        self.tables = {name: bytearray(b"\xff" * (len(self.lids) // 64 + 1) * 64) for name in net.switches}
        for name in net.nodes:
            self._route_to(name)

    def _route_to(self, target: str) -> None:
        distance, queue, lid = {target: 0}, deque([target]), self.lids[target]
        while queue:
            for peer, _ in self.net.nodes[name := queue.popleft()].links.values():
                if peer not in distance and self.net.nodes[peer].is_switch:
                    distance[peer] = distance[name] + 1
                    queue.append(peer)
        for name in distance.keys() & self.tables.keys():
            links = sorted(self.net.nodes[name].links.items())
            closer = [port for port, (peer, _) in links if distance.get(peer) == distance[name] - 1] or [0]
            self.tables[name][lid] = closer[lid % len(closer)]

    def port_guid(self, node: Node, port: int) -> int:
        return node.guid + (0 if node.is_switch else port)

    def node_info(self, node: Node, port: int) -> bytes:
        kind = 2 if node.is_switch else 3 if node.name in self.routers else 1
        return struct.pack(
            ">BBBBQQQHHII", 1, 1, kind, node.nports, self.system_guids[node.name], node.guid,
            self.port_guid(node, port), 128, self.device_ids[node.name], 0, port << 24 | 0x2C9)

    def rate(self, node: Node, port: int) -> list[str]:
        return node.rates.get(port, self.net.rate).split("x")

    def port_fields(self, node: Node, port: int, arrival: int = 0) -> dict[str, int]:
        width, speed = self.rate(node, port)
        base, ext, ext2 = SPEEDS[speed]
        up = port in node.links or port == 0
        fields = dict(
            local_port=arrival, state=4 if up else 1, physical=5 if up else 2, mtu=5, mtu_cap=5, vl_cap=3, vls=3,
            width=WIDTHS[width], width_enabled=WIDTHS[width] | 1, width_supported=19,
            speed=base, speed_enabled=up_to(base), speed_supported=up_to(base),
            ext=ext, ext_enabled=up_to(ext), ext_supported=up_to(ext),
            ext2=ext2, ext2_enabled=ext2, ext2_supported=ext2)
        if port == 0 or not node.is_switch:  # a switch's other ports leave these fields zero
            fields |= dict(prefix=PREFIX, lid=self.lids[node.name], sm_lid=self.lids[self.master], mask2=0x1C30,
                           mask=0x2651C848 | (2 if node.name == self.master else 0))
        return fields | self.port_info[node.name, port]

    def _port_info(self, node: Node, port: int, arrival: int = 0) -> bytes:
        return pack_bits(64, [(*PORT_INFO_FIELDS[k], v) for k, v in self.port_fields(node, port, arrival).items()])

    def _switch_info(self) -> bytes:
        top = max((mlid for groups in self.multicast.values() for mlid in groups), default=0)
        return struct.pack(">HHHH8xBxH", 0xC000, 0, 0x4000, len(self.lids), 8 * self.enhanced_port_0, top)

    def _mft_block(self, node: Node, modifier: int) -> bytes:
        first, position = 0xC000 + 32 * (modifier & 0x1FF), modifier >> 28
        members = [self.multicast[node.name].get(first + i, set()) for i in range(32)]
        return struct.pack(">32H", *(sum(1 << p % 16 for p in ports if p // 16 == position) for ports in members))

    def _sm_info(self) -> bytes:
        return struct.pack(">QQIB", self.port_guid(self.net.nodes[self.master], 1), 0, 1000, 3).ljust(24, b"\0")

    def smp(self, request: Request, node: Node) -> bytes | int | None:
        attribute, modifier = request.attribute, request.modifier
        if attribute == NODE_DESC:
            return (node.desc or node.name).encode(errors="surrogateescape")
        if attribute == NODE_INFO:
            return self.node_info(node, request.port)
        if attribute == PORT_INFO:
            port = modifier if node.is_switch else modifier or request.port
            return self._port_info(node, port, request.port) if port <= node.nports else BAD_FIELD
        if attribute == MLNX_PORT_INFO:
            return bytes(4) + struct.pack(">I", self.rate(node, modifier)[1] == "FDR10") * 3
        if attribute == PKEYS:
            keys = self.pkeys[node.name][32 * (modifier & 0xFFFF):][:32]
            return struct.pack(f">{len(keys)}H", *keys)
        if attribute == SL2VL:
            return bytes.fromhex("0123012301230123")
        if attribute == SM_INFO:
            return self._sm_info() if node.name == self.master else None
        if not node.is_switch:
            return UNSUPPORTED
        if attribute == LFT:
            return bytes(self.tables[node.name][64 * modifier:][:64])
        if attribute == MFT:
            return self._mft_block(node, modifier)
        return self._switch_info() if attribute == SWITCH_INFO else UNSUPPORTED

    def pma(self, request: Request, node: Node) -> bytes | int:
        if request.attribute == CLASS_INFO:
            return struct.pack(">BBHI", 1, 1, 0x1200 | 0x100 * node.is_switch, 2 * self.wide_errors << 5)
        select = request.mad[65]
        if select > node.nports and not (select == 255 and node.is_switch):
            return BAD_FIELD
        ports = range(node.nports + 1) if select == 255 else [select]
        totals = [(sum(self.counters[node.name, p].get(name, 0) for p in ports), *place)
                  for name, place in COUNTER_FIELDS.items()]
        if request.attribute == COUNTERS:
            fields = [(offset, bits, min(value, 2 ** bits - 1)) for value, offset, bits, _ in totals]
        elif request.attribute == WIDE_COUNTERS:
            fields = [(wide, 64, value) for value, _, _, wide in totals if self.wide_errors or wide < 576]
        else:
            return UNSUPPORTED
        return pack_bits(192, [(8, 8, select), *fields])

    def general_info(self, node: Node) -> bytes:
        return bytes(56) + b"MT_0000000223".ljust(20, b"\0") + struct.pack(">III", *self.firmware[node.name])

    def records(self, request: Request) -> list[bytes]:
        """The SA's answer, of which a Get takes the first record."""
        nodes, attribute = self.net.nodes.values(), request.attribute
        ends = [(n, p) for n in nodes for p in ([0] if n.is_switch else n.links)]
        switches = [n for n in nodes if n.is_switch]
        if attribute == NODE_INFO:
            found = [(self._rid(n) + self.node_info(n, p) + n.name.encode()).ljust(112, b"\0") for n, p in ends]
            mask = int.from_bytes(request.mad[48:56], "big")
            return [r for r in found if not mask or r[24:32] == request.mad[80:88] or r[:2] == request.mad[56:58]]
        if attribute == PORT_RECORD:
            ends += [(n, p + 1) for n in switches for p in range(n.nports)]
            return [self._rid(n, p << 8) + self._port_info(n, p) + bytes(4) for n, p in ends]
        if attribute == LINK_RECORD:
            return [struct.pack(">HBBH2x", self.lids[n.name], port, peer_port, self.lids[peer])
                    for n in nodes for port, (peer, peer_port) in n.links.items()]
        if attribute == SWITCH_RECORD:
            return [self._rid(n) + self._switch_info() for n in switches]
        if attribute == LFT_RECORD:
            return [self._rid(n, at // 64) + bytes(4) + self.tables[n.name][at:at + 64] for n in switches
                    for at in range(0, len(self.tables[n.name]), 64) if self._rid(n)[:2] == request.mad[56:58]]
        if attribute == SM_RECORD:
            return [self._rid(self.net.nodes[self.master]) + self._sm_info() + bytes(4)]
        if attribute == GROUP_RECORD:
            return [BROADCAST_MGID + bytes(16) + struct.pack(">IHBBHB13x", 0xB1B, 0xC000, 0x84, 0, 0xFFFF, 0x83)]
        if attribute == PATH_RECORD:
            return [request.mad[56:108] + struct.pack(">H10x", self.path_sl)]
        return [bytes([1, 2]).ljust(72, b"\0")]

    def _rid(self, node: Node, rest: int = 0) -> bytes:
        return struct.pack(">HH", self.lids[node.name], rest)
