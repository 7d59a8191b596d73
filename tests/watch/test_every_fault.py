"""Each fault that the simulator can have, met by a running `watch`."""

import pytest
from fabric.faults import KINDS
from testbed.fabric import Sim
from testbed.topology import fat_tree2

from .rounds import kinds
from .test_simulated import once


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_it_starts_once(kind):
    net = fat_tree2(8, 32)
    fault = kind(net, "host5", 5, "host20")
    fault.build()
    with Sim(net) as sim:
        sim.start_sm()
        told = once(sim)
        fault.inject(sim)
        for _ in range(4):
            told += once(sim, "--hold", "0")
    assert kinds(told) == [f"start {fault.cause}"], [change["title"] for change in told]
