"""A scripted stand-in for the kernel's umad devices, under the real libibumad. It is as strict as the kernel.

    device = Scripted(fat_tree2(4, 8))
    device.script = lambda request: BUSY if request.node == "leaf1" else None
    done = device.run(BINARY, "fabric")

Time is simulated: it passes only while the program waits for a packet. `now` and `latency` are in microseconds.
"""

from __future__ import annotations

import contextlib
import errno
import heapq
import itertools
import os
import selectors
import socket
import struct
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from support import wait_for

from .agents import DIRECTED, GENERAL_INFO, GET_TABLE, NODE_INFO, PMA, PREFIX, SA, UNSUPPORTED, VENDOR, Agents, Request
from .ibtools import compiled, preloading, without_adapters
from .topology import Net

LOST = "lost"  # the kernel reports a timeout when the sender's time is up
VANISH = "vanish"  # nothing ever comes back
UNPLUG = "unplug"  # the adapter goes away
IS_SM_DISABLED = 0x400
HEADER = struct.Struct("=IIIII")


@dataclass
class LocalPort:
    """A port under /sys/class/infiniband, cabled as port `cable` of `host`."""

    device: str
    host: str
    number: int = 1
    cable: int = 1
    link_layer: str = "InfiniBand"
    state: int = 4
    mask: int = 0
    pkeys: tuple[int, ...] = (0xFFFF,)
    open_error: int = 0
    has_smi: bool = True  # without it, mlx5 refuses each SMP
    queue_pairs: tuple[int, ...] = (0, 1)  # each half of a multi-plane adapter has one
    needs_grh: bool = False
    files: dict[str, object] = field(default_factory=dict)  # others in the device's folder


@dataclass
class _File:
    packets: socket.socket
    port: LocalPort | None = None
    agents: list[tuple[int, int]] = field(default_factory=list)  # class and RMPP version
    waiting: set[bytes] = field(default_factory=set)


def response(request: Request, data: bytes = b"", status: int = 0) -> bytes:
    """The reply that carries `data`."""
    offset = {SA: 56, VENDOR: 24}.get(request.mgmt_class, 64)
    mad = bytearray(request.mad[:offset] + data.ljust(256 - offset, b"\0"))
    mad[3] |= 0x80
    mad[4:6] = (status | (0x8000 if request.mgmt_class == DIRECTED else 0)).to_bytes(2, "big")
    return bytes(mad)


class Scripted(Agents):
    """`script` sees each request first, and may return a MAD status, a whole MAD, LOST, VANISH or UNPLUG."""

    def __init__(self, net: Net) -> None:
        super().__init__(net)
        self.ports = [LocalPort("mlx5_0", net.hosts[0])]
        self.script: Callable[[Request], bytes | int | str | None] = lambda request: None
        self.now, self.latency = 0, 10
        self.requests: list[Request] = []
        self.opened: list[str] = []
        self.in_flight: Counter[object] = Counter()  # keys: "smp", "other" and (node name, is SMP)
        self.most_in_flight: Counter[object] = Counter()
        self._due: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()

    def answer(self, request: Request) -> bytes | str:
        """What a healthy fabric replies."""
        if request.node is None:
            return LOST
        node = self.net.nodes[request.node]
        if request.mgmt_class == SA:
            return self._sa_reply(request) if request.node == self.master else LOST
        if request.is_smp:
            data = self.smp(request, node)
        elif request.mgmt_class == PMA:
            data = self.pma(request, node)
        else:
            data = self.general_info(node) if request.attribute == GENERAL_INFO else UNSUPPORTED
        if data is None:
            return LOST
        return response(request, status=data) if isinstance(data, int) else response(request, data)

    def _sa_reply(self, request: Request) -> bytes:
        records = self.records(request)
        if request.method != GET_TABLE:
            return response(request, records[0]) if records else response(request, status=0x300)
        mad = bytearray(response(request)[:56] + b"".join(records))
        mad[24:27] = 1, 1, 3  # RMPP version 1, data, active and first
        mad[44:46] = (len(records[0]) // 8 if records else 0).to_bytes(2, "big")
        return bytes(mad)

    def _deliver_to(self, request: Request, local: LocalPort, lid: int) -> None:
        name, port = local.host, local.cable
        if request.mgmt_class == DIRECTED:
            for hop, exit_port in enumerate([local.cable, *request.mad[130:192]][:request.hops]):
                node = self.net.nodes[name]
                if exit_port not in node.links or (hop and not node.is_switch):
                    return
                name, port = node.links[exit_port]
        else:
            for hop in range(64):
                if self.lids[name] == lid:
                    break
                exit_port = self.tables[name][lid] if name in self.tables and lid <= len(self.lids) else None
                if not (link := self.net.nodes[name].links.get(exit_port if hop else local.cable)):
                    return
                name, port = link
            else:
                return
        request.node, request.port = name, port

    def _refusal(self, file: _File, request: Request, agent: int, lid: int, qkey: int) -> int:
        mad, port, directed = request.mad, file.port, request.mgmt_class == DIRECTED
        assert port and file.agents[agent][0] == request.mgmt_class and len(mad) == 256
        assert request.qp == 0 if request.is_smp else request.qp and qkey
        assert not directed or (lid == 0xFFFF and mad[32:36] == b"\xff" * 4 and mad[4:7] == bytes(3))
        if mad[12:16] in file.waiting or (port.needs_grh and not request.is_smp and not request.grh):
            return errno.EINVAL
        if directed and request.hops and (mad[129] != port.number or request.hops > 63):
            return errno.EINVAL
        if request.is_smp and not port.has_smi:
            return errno.EINVAL if directed and not request.hops else errno.EPERM
        return 0

    def _write(self, file: _File, packet: bytes) -> int:
        assert file.port
        agent, _, timeout_ms, _, _ = HEADER.unpack_from(packet)
        qp, qkey, lid, grh = struct.unpack_from(">IIH2x?", packet, 20)
        request = Request(packet[64:], file.port.device, qp, grh, packet[56])
        assert timeout_ms, "the kernel drops the reply to a request that has no timeout"
        if refusal := self._refusal(file, request, agent, lid, qkey):
            return -refusal
        self._deliver_to(request, file.port, lid)
        self.requests.append(request)
        reply = self.script(request)
        if reply is None:
            reply = self.answer(request)
        if reply == UNPLUG:
            file.packets.shutdown(socket.SHUT_RDWR)
        elif reply != VANISH:
            mad = response(request, status=reply) if isinstance(reply, int) else reply
            self._schedule(file, request, agent, mad if isinstance(mad, bytes) else None, timeout_ms)
        return len(packet)

    def _schedule(self, file: _File, request: Request, agent: int, reply: bytes | None, timeout_ms: int) -> None:
        keys: list[object] = ["smp" if request.is_smp else "other"]
        if not (request.is_smp and request.attribute == NODE_INFO):  # its sender cannot know which node it is for
            keys.append((request.node, request.is_smp))
        mad = bytearray(request.mad[:24] if reply is None else reply if file.agents[agent][1] else reply[:256])
        mad[8:12] = b"\x12\x34\x56\x78"  # the kernel's half of the transaction id

        def arrive() -> None:
            self.in_flight.subtract(keys)
            file.waiting.discard(request.mad[12:16])
            status = errno.ETIMEDOUT if reply is None else 0
            with contextlib.suppress(OSError):
                file.packets.send(HEADER.pack(agent, status, 0, 0, 64 + len(mad)).ljust(64, b"\0") + mad)

        file.waiting.add(request.mad[12:16])
        for key in keys:
            self.in_flight[key] += 1
            self.most_in_flight[key] = max(self.most_in_flight[key], self.in_flight[key])
        delay = timeout_ms * 1000 if reply is None else self.latency
        heapq.heappush(self._due, (self.now + delay, next(self._order), arrive))

    def _pass_time(self, most: int) -> int:
        """Up to the next arrival."""
        passed = min(most, self._due[0][0] - self.now) if self._due else most
        self.now += passed
        while self._due and self._due[0][0] <= self.now:
            heapq.heappop(self._due)[2]()
        return passed

    def _call(self, file: _File, name: bytes, argument: bytes) -> int:
        if name == b"o":
            self.opened.append(argument.decode())
            file.port = self.ports[int(self.opened[-1].removeprefix("/dev/infiniband/umad"))]
            return -file.port.open_error
        if name == b"w":
            return self._write(file, argument)
        if name == b"p":
            return self._pass_time(*struct.unpack("=i", argument))
        methods, qp, mgmt_class, rmpp = struct.unpack_from("=4x16sBB4xB", argument)
        assert file.port and not any(methods)
        if qp not in file.port.queue_pairs:
            return -errno.EPROTONOSUPPORT
        file.agents.append((mgmt_class, rmpp))
        return len(file.agents) - 1

    def _write_sysfs(self, root: Path) -> None:
        files: dict[str, object] = {"infiniband_mad/abi_version": 5}
        for index, port in enumerate(self.ports):
            node = self.net.nodes[port.host]
            device = f"infiniband/{port.device}"
            guid, fields = f"{node.guid:016x}", self.port_fields(node, port.cable)
            files |= {f"infiniband_mad/umad{index}/ibdev": port.device, f"infiniband_mad/umad{index}/port": port.number}
            files |= {f"{device}/node_type": "1: CA", **{
                f"{device}/{name}": bytes.fromhex(guid).hex(":", 2) for name in ("node_guid", "sys_image_guid")}}
            files |= {f"{device}/ports/{port.number}/{name}": value for name, value in {
                "lid": hex(fields["lid"]), "sm_lid": hex(fields["sm_lid"]), "sm_sl": 0, "lid_mask_count": 0,
                "state": f"{port.state}: X", "phys_state": "5: LinkUp" if port.state > 1 else "2: Polling",
                "rate": "200 Gb/sec (4X HDR)", "cap_mask": hex(fields["mask"] | port.mask),
                "link_layer": port.link_layer, "gids/0": struct.pack(">QQ", PREFIX, node.guid + port.cable).hex(":", 2),
                **{f"pkeys/{i}": hex(key) for i, key in enumerate(port.pkeys)},
            }.items()}
            files |= {f"{device}/{name}": value for name, value in port.files.items()}
        for name, value in files.items():
            path = root / "sys/class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{value}\n")

    def _serve(self, listener: socket.socket, cleanup: contextlib.ExitStack) -> None:
        selector = cleanup.enter_context(selectors.SelectSelector())
        selector.register(listener, selectors.EVENT_READ)

        def has_ended() -> bool:
            for key, _ in selector.select(0.002):
                if key.fileobj is listener:
                    packets, calls = (cleanup.enter_context(listener.accept()[0]) for _ in range(2))
                    selector.register(calls, selectors.EVENT_READ, (calls, _File(packets)))
                elif message := key.data[0].recv(4096):
                    key.data[0].send(struct.pack("=i", self._call(key.data[1], message[:1], message[1:])))
                else:
                    selector.unregister(key.fileobj)
            return self.process.poll() is not None

        wait_for(has_ended, "the program to end", pause=0)
        self._due.clear()
        self.in_flight.clear()

    def run(self, *argv: str | Path, **popen: object) -> subprocess.CompletedProcess[str]:
        """Run a program against this device. `script` can reach it as `self.process`."""
        with contextlib.ExitStack() as cleanup:
            root = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="umad-")))
            self._write_sysfs(root)
            listener = cleanup.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET))
            listener.bind(str(root / "kernel"))
            listener.listen()
            env = {**os.environ, **preloading([compiled("fakeumad", "-shared", "-fPIC")]), "FAKE_UMAD_ROOT": str(root)}
            out, err = (cleanup.enter_context(open(root / name, "wb")) for name in ("out", "err"))
            options = {"env": env, "stdin": subprocess.DEVNULL, "stdout": out, "stderr": err} | popen
            self.process = cleanup.enter_context(subprocess.Popen(without_adapters(argv), **options))
            cleanup.callback(self.process.kill)
            self._serve(listener, cleanup)
            return subprocess.CompletedProcess(
                argv, self.process.returncode, (root / "out").read_text(), (root / "err").read_text())
