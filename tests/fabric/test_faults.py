"""Each fault gives its cause first, at its place, and nothing else."""

import random

import pytest

from fabric.faults import KINDS, broken, cable, diagnose, places, summary
from support import alarms
from testbed.topology import fat_tree2, fat_tree3

TREES = {
    "two levels": lambda: fat_tree2(8, 32),
    "three levels": lambda: fat_tree3(6, 54),
    "parallel links": lambda: fat_tree2(12, 34),
}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_one_fault_is_one_finding(kind):
    net = fat_tree2(8, 32)
    fault = kind(net, "host5", 5, "host20")
    with broken(net, [fault]) as sim:
        for pause in "0", "0.01":
            assert summary(diagnose(sim, pause=pause)) == [(fault.cause, fault.where())]


@pytest.mark.parametrize("counter, cause", [
    ("SymbolErrorCounter", "link-errors"), ("LinkDownedCounter", "link-errors"), ("PortRcvErrors", "link-errors"),
    ("LinkErrorRecoveryCounter", "link-errors"), ("PortXmitDiscards", "congestion")])
def test_a_small_total_counts_where_it_is_the_only_one(counter, cause):
    net = fat_tree2(4, 8)
    with broken(net, []) as sim:
        sim.cmd(f'PerformanceSet "leaf1"[3] PortCounters.{counter}=9')
        assert summary(diagnose(sim)) == [(cause, cable(net, "leaf1", 3))]


@pytest.mark.parametrize("at_the_hosts, wanted", [(0, []), (40, [("link-errors", {("leaf1", None)})])])
def test_a_rack_that_was_reinstalled_is_told_from_one_that_flaps(at_the_hosts, wanted):
    with broken(fat_tree2(8, 32), []) as sim:
        for port in range(1, 5):
            sim.cmd(f'PerformanceSet "leaf1"[{port}] PortCounters.LinkDownedCounter=40')
            sim.cmd(f'PerformanceSet "host{port + 3}"[1] PortCounters.LinkDownedCounter={at_the_hosts}')
        assert summary(diagnose(sim)) == wanted


def draw(rng, net):
    """Up to three faults, on different leaves, none of which is the scanning host's."""
    leaves = [name for name in net.switches if name.startswith("leaf")][1:]
    count = rng.randint(1, min(3, len(leaves) // 2))
    chosen = rng.sample(leaves, 2 * count)

    def host_on(leaf):
        return rng.choice([peer for peer, _ in net.nodes[leaf].links.values() if peer in net.hosts])

    half = net.nodes[leaves[0]].nports // 2
    return [rng.choice(KINDS)(net, host_on(leaf), rng.randint(half + 1, 2 * half), host_on(other))
            for leaf, other in zip(chosen[:count], chosen[count:])]


@pytest.mark.parametrize("seed", [pytest.param(n, marks=[pytest.mark.slow] if n >= 18 else []) for n in range(600)])
def test_random_faults_are_each_found_and_nothing_else_is(seed):
    rng = random.Random(seed)
    net = list(TREES.values())[seed % len(TREES)]()
    faults = draw(rng, net)
    with broken(net, faults, engine=rng.choice(["minhop", "ftree", "updn"])) as sim:
        report = diagnose(sim)
    found = {(finding["cause"], place) for finding in alarms(report) for place in places(finding)}
    wanted = {(fault.cause, place) for fault in faults for place in fault.where()}
    assert found == wanted, faults
    assert len(alarms(report)) <= len(faults)
