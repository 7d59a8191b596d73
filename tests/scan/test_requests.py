"""Narrow requests ask for little, and whole scans agree with the simulator and its real OpenSM."""

import random
import subprocess

import pytest

from support import BUILD, IBDOCTOR
from testbed.fabric import Sim
from testbed.ibtools import without_adapters
from testbed.scans import Snapshot, links_of, scan
from testbed.scripted import IS_SM_DISABLED, LOST, LocalPort, Scripted
from testbed.topology import Net, fat_tree2, fat_tree3, ring

DRIVER = BUILD / "tests/scan-driver"


def drive(device, *words):
    done = device.run(DRIVER, *map(str, words))
    found = Snapshot(done.stdout)
    found.error = done.stderr
    assert done.returncode == bool(done.stderr)
    return found


@pytest.fixture(scope="module")
def sim():
    with Sim(fat_tree2(8, 32)) as running:
        running.start_sm("host9")
        yield running


@pytest.mark.parametrize("form", ["lid", "guid", "path"])
def test_one_switch_with_its_neighbours(sim, form):
    target = {"lid": sim.lid("leaf1"), "guid": hex(sim.net.nodes["leaf1"].guid), "path": "0,1,5,2"}[form]
    found = drive(sim, "around", target, 1)
    assert {link for link in links_of(sim.net) if "leaf1" in link} <= found.links()
    assert found.port("spine3", 2)["lanes"] == 4 and not found.port("spine3", 8)
    assert len(found.nodes) == 11 and found.fabric["partial"]


def test_one_table_and_the_name_of_one_lid(sim):
    found = drive(sim, "routes", sim.lid("leaf1"), sim.lid("host31"))
    assert found.table("leaf1")[sim.lid("host5")] == 2 and found.nodes["leaf1"]["mft_known"]
    assert set(found.nodes) == {"host0", "leaf1", "host31"}


def test_one_port_s_counters(sim):
    sim.cmd('PerformanceSet "spine2"[3] PortCounters.SymbolErrorCounter=9')
    ports = drive(sim, "counters", sim.lid("spine2"), 3).nodes["spine2"]["ports"]
    assert [(n, port["counters"]["symbol_errors"]) for n, port in enumerate(ports) if "counters" in port] == [(3, 9)]


def test_a_trace_passes_the_nodes_that_ibtracert_prints(sim):
    ends = sim.lid("host0"), sim.lid("host30")
    printed = sim.run("ibtracert", *map(str, ends)).stdout
    assert set(drive(sim, "trace", *ends).nodes) == {name for name in sim.net.nodes if f'"{name}"' in printed}


@pytest.mark.parametrize("exit_port, message", [(255, '"leaf1" has no route'), (3, "loops"), (1, 'ends at "host2"')])
def test_a_broken_route_says_where(exit_port, message):
    device = Scripted(fat_tree2(4, 4))
    device.tables["leaf1"][device.lids["host3"]] = exit_port
    assert message in drive(device, "trace", device.lids["host0"], device.lids["host3"]).error


def test_one_node_through_the_sa():
    device = Scripted(fat_tree2(4, 4))
    device.ports[0].has_smi = False
    device.counters["host3", 1]["downed"] = 2
    found = drive(device, "counters", device.lids["host3"], 1)
    assert list(found.nodes) == ["host3"] and found.port("host3", 1)["counters"]["link_downed"] == 2


def test_own_links_take_a_few_packets_and_note_ports_that_refuse():
    device = Scripted(fat_tree2(36, 72))
    device.ports = [LocalPort("mlx5_0", "host40"), LocalPort("mlx5_1", "host41", mask=IS_SM_DISABLED, has_smi=False)]
    found = drive(device)
    assert set(found.nodes) == {"host40", "leaf2", "host0"} and len(device.requests) <= 14
    assert "counters" in found.port("leaf2", 5) and found.fabric["sms"][0]["state"] == 4
    assert [d["ports"][0]["sends_smps"] for d in found.evidence["hosts"][0]["devices"]] == [2, 1]


def test_own_link_to_a_switch_with_an_m_key_is_not_called_dead():
    device = Scripted(fat_tree2(4, 4))
    device.ports[0].host = "host3"
    device.script = lambda request: LOST if request.is_smp and request.hops else None
    found = drive(device)
    assert not found.fabrics and "M_Key" in found.gaps


def random_net(chance):
    net = Net()
    switches = [net.add(f"sw{i}", 12, switch=True) for i in range(chance.randint(2, 7))]
    free = {name: chance.sample(range(1, 13), 12) for name in switches}
    pairs = [*zip(switches, switches[1:]), *((chance.choice(switches), chance.choice(switches)) for _ in range(4))]
    for a, b in pairs:
        net.link(a, free[a].pop(), b, free[b].pop())
    for i, name in enumerate(switches):
        net.link(net.add(f"host{i}"), 1, name, free[name].pop())
    return net


@pytest.mark.parametrize("seed", range(15))
def test_any_cabling_is_found_whole_even_with_duplicate_guids(seed):
    chance = random.Random(seed)
    net = random_net(chance)
    for names in (net.switches, net.hosts)[:seed % 3]:
        first, second = chance.sample(names, 2)
        net.nodes[second].guid = net.nodes[first].guid
    found = scan(Scripted(net))
    assert found.links() == links_of(net) and len(found.fabric["nodes"]) == len(net.nodes)


def test_a_loopback_plug_is_not_taken_for_a_twin():
    net = fat_tree2(4, 3)
    net.nodes["leaf1"].links[2] = ("leaf1", 2)
    found = scan(Scripted(net))
    assert found.links() == links_of(net) and len(found.fabric["nodes"]) == len(net.nodes)


@pytest.mark.parametrize("origin", ["host0", "spine0_1"])
def test_a_fabric_without_an_sm_is_found_from_a_host_or_a_switch(origin):
    with Sim(fat_tree3(4, 16)) as bare:
        assert scan(bare, host=origin).links() == links_of(bare.net)


def test_a_fabric_deeper_than_a_directed_route_is_cut_short():
    net = ring(66)
    del net.nodes["sw0"].links[2], net.nodes["sw65"].links[1]
    found = scan(Scripted(net))
    assert found.report["fabric"]["switches"] == 63 and found.fabric["partial"]


def test_a_scan_sends_no_more_smps_than_it_needs(sim, tmp_path):
    sim.run(IBDOCTOR, "fabric", "--pause", "0", env=sim.shim_env(count=tmp_path / "count"))
    rows = [line.split() for line in (tmp_path / "count").read_text().splitlines()]
    smps = {attribute: int(count) for group, attribute, count in rows if group == "0x81"}
    assert smps.pop("0x11") < 2 * 64  # NodeInfo: once a link, unless its two ends are asked at the same moment
    assert smps == {"0x10": 44, "0x12": 12, "0x15": 12 * 9 + 32, "0x16": 32, "0x19": 12, "0x1b": 12, "0x20": 1}


def test_the_testbed_hides_device_nodes_or_runs_nothing(tmp_path):
    (tmp_path / "umad0").touch()
    assert subprocess.run(without_adapters(["test", "-e", tmp_path / "umad0"], tmp_path), check=False).returncode != 0
