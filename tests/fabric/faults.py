"""Faults to inject into a simulated tree, each with the cause and the place that a diagnosis must give."""

import contextlib
from dataclasses import dataclass, field

from support import IBDOCTOR, alarms, parse_report
from testbed.fabric import Sim


def diagnose(sim, *options, pause="0", **run):
    done = sim.run(IBDOCTOR, "fabric", "--json", "--pause", pause, *options, **run)
    assert not done.stderr, done.stderr
    return parse_report(done)


def places(finding):
    return {(place.get("node"), place.get("port")) for place in finding["where"]}


def summary(report):
    """(cause, places) of each alarm, in order."""
    return [(finding["cause"], places(finding)) for finding in alarms(report)]


def cable(net, name, port):
    return {(name, port), net.nodes[name].links[port]}


def path_to(net, target):
    """A directed route from the first host."""
    paths = {net.hosts[0]: "0"}
    for name in (queue := [net.hosts[0]]):
        for port, (peer, _) in sorted(net.nodes[name].links.items()):
            if peer not in paths:
                paths[peer] = f"{paths[name]},{port}"
                queue.append(peer)
    return paths[target]


@dataclass
class Fault:
    """A fault on one leaf, at its link to `host` or at its port `uplink`. `other` is a host on another leaf."""

    net: object = field(repr=False)
    host: str
    uplink: int
    other: str

    def __post_init__(self):
        self.leaf, self.port = self.net.nodes[self.host].links[1]
        self.host_cable, self.trunk = cable(self.net, self.host, 1), cable(self.net, self.leaf, self.uplink)

    def build(self):
        """Change the topology before the simulator starts."""

    def inject(self, sim):
        """Break the running fabric."""

    def where(self):
        return self.trunk

    def set_port(self, sim, port, *setting):
        done = sim.run("ibportstate", "-D", path_to(self.net, self.leaf), str(port), *setting)
        assert done.returncode == 0, done.stderr


class PulledUplink(Fault):
    cause = "link-down"

    def inject(self, sim):
        sim.cmd(f'Unlink "{self.leaf}"[{self.uplink}]')


class PulledHost(Fault):
    cause = "link-down"

    def inject(self, sim):
        sim.cmd(f'Unlink "{self.host}"[1]')

    def where(self):
        return {(self.host, None), (self.leaf, self.port)}


class SwitchOff(Fault):
    cause = "link-down"

    def inject(self, sim):
        sim.cmd(f'Unlink "{self.leaf}"')

    def where(self):
        ends = self.net.nodes[self.leaf].links.values()
        return {(self.leaf, None), *(end for end in ends if end[0] in self.net.switches)}


class Replugged(Fault):
    cause = "sm-config"

    def inject(self, sim):
        sim.cmd(f'Unlink "{self.leaf}"[{self.uplink}]')
        sim.cmd(f'ReLink "{self.leaf}"[{self.uplink}]')


class SwappedHosts(Fault):
    cause = "miscabling"

    def inject(self, sim):
        leaf, port = self.net.nodes[self.other].links[1]
        sim.cmd(f'Unlink "{self.host}"[1]')
        sim.cmd(f'Unlink "{self.other}"[1]')
        sim.cmd(f'Link "{leaf}"[{port}] "{self.host}"[1]')
        sim.cmd(f'Link "{self.leaf}"[{self.port}] "{self.other}"[1]')

    def where(self):
        return self.host_cable | cable(self.net, self.other, 1)


class OneLane(Fault):
    cause, rate = "link-degraded", "1xHDR"

    def build(self):
        self.net.set_rate(self.leaf, self.uplink, self.rate)


class TwoLanes(OneLane):
    rate = "2xHDR"


class SlowUplink(OneLane):
    rate = "4xEDR"


class SlowHost(Fault):
    cause = "link-degraded"

    def build(self):
        self.net.set_rate(self.host, 1, "4xEDR")

    def where(self):
        return self.host_cable


class CappedWidth(Fault):
    cause, setting = "link-degraded", ("width", "1")

    def inject(self, sim):
        self.set_port(sim, self.uplink, *self.setting)

    def where(self):
        return {(self.leaf, self.uplink)}


class CappedSpeed(CappedWidth):
    setting = ("espeed", "2")


class FewLanes(Fault):
    cause = "link-degraded"

    def inject(self, sim):
        self.set_port(sim, self.uplink, "vls", "1")


class SymbolErrors(Fault):
    cause, counter = "link-errors", "SymbolErrorCounter=900"

    def inject(self, sim):
        sim.cmd(f'PerformanceSet "{self.leaf}"[{self.uplink}] PortCounters.{self.counter}')


class SaturatedErrors(SymbolErrors):
    counter = "SymbolErrorCounter=65535"


class Flapping(SymbolErrors):
    counter = "LinkDownedCounter=40"


class Retraining(SymbolErrors):
    counter = "LinkErrorRecoveryCounter=30"


class ReceiveErrors(SymbolErrors):
    counter = "PortRcvErrors=500"


class Discards(SymbolErrors):
    cause, counter = "congestion", "PortXmitDiscards=5000"


class Stalled(SymbolErrors):
    cause, counter = "congestion", "PortXmitWait=4000000000"


class DeadSwitch(Fault):
    cause, attribute = "node-unresponsive", ""

    def inject(self, sim):
        sim.cmd(f'Error "{self.leaf}" 100 {self.attribute}')

    def where(self):
        return {(self.leaf, None)}


class MuteSwitch(DeadSwitch):
    attribute = "17"


class HalfMuteSwitch(DeadSwitch):
    attribute = "18"


class DeadHost(Fault):
    cause = "node-unresponsive"

    def inject(self, sim):
        sim.cmd(f'Error "{self.host}" 100')

    def where(self):
        return {(self.host, None)}


class DuplicateLid(Fault):
    cause = "duplicate-address"

    def inject(self, sim):
        sim.cmd(f'Baselid "{self.host}"[1] {sim.lid(self.other)}')

    def where(self):
        return {(self.host, 1), (self.other, 1)}


class DuplicateHostGuid(Fault):
    cause = "duplicate-address"

    def twins(self):
        return self.host, self.other

    def inject(self, sim):
        copy, original = self.twins()
        sim.cmd(f'Guid "{copy}" {self.net.nodes[original].guid:#x}')

    def where(self):
        return {(name, None) for name in self.twins()}


class DuplicateSwitchGuid(DuplicateHostGuid):
    def twins(self):
        return self.leaf, self.net.nodes[self.other].links[1][0]


class MissingRoute(Fault):
    cause = "routing"

    def entry(self):
        return self.other, 255

    def inject(self, sim):
        destination, port = self.entry()
        sim.set_route(path_to(self.net, self.leaf), sim.lid(destination), port)

    def where(self):
        return {(self.leaf, None)}


class Misdelivery(MissingRoute):
    def entry(self):
        return self.other, self.port


class RouteLoop(MissingRoute):
    def entry(self):
        return self.host, self.uplink


class WrongSmLid(Fault):
    cause = "sm-conflict"

    def inject(self, sim):
        assert sim.run("ibportstate", "-D", path_to(self.net, self.host), "1", "smlid", "999").returncode == 0

    def where(self):
        return {(self.host, 1)}


KINDS = [
    PulledUplink, PulledHost, SwitchOff, Replugged, SwappedHosts, OneLane, TwoLanes, SlowUplink, SlowHost, CappedWidth,
    CappedSpeed, FewLanes, SymbolErrors, SaturatedErrors, Flapping, Retraining, ReceiveErrors, Discards, Stalled,
    DeadSwitch, MuteSwitch, HalfMuteSwitch, DeadHost, DuplicateLid, DuplicateHostGuid, DuplicateSwitchGuid,
    MissingRoute, Misdelivery, RouteLoop, WrongSmLid,
]


@contextlib.contextmanager
def broken(net, faults, **manager):
    """A simulator whose subnet manager swept before the faults came."""
    for fault in faults:
        fault.build()
    with Sim(net) as sim:
        sim.start_sm(**manager)
        # Those that send packets go first, while their directed routes are whole.
        for fault in sorted(faults, key=lambda f: not isinstance(f, (CappedWidth, FewLanes, MissingRoute, WrongSmLid))):
            fault.inject(sim)
        yield sim
