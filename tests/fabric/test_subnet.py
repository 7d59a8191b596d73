"""Subnet managers, partitions, groups and routing engines, with a real OpenSM."""

import signal

import pytest

from fabric.faults import broken, cable, diagnose, places, summary
from support import alarms, causes
from testbed.fabric import Sim
from testbed.topology import fat_tree2, fat_tree3, ring


@pytest.fixture
def sim():
    with Sim(fat_tree2(8, 32)) as simulator:
        yield simulator


def assert_found(sim, expected):
    for pause in "0", "0.01":
        assert summary(diagnose(sim, pause=pause)) == expected


def assert_clean(report):
    assert (report["verdict"], report["findings"]) == ("ok", [])
    assert {gap["what"] for gap in report["unchecked"]} <= {"firmware"}  # ibsim has no vendor agent


HEALTHY = [
    (fat_tree2, 8, 32, "minhop"), (fat_tree2, 8, 13, "updn"), (fat_tree2, 12, 40, "ftree"),
    (fat_tree2, 8, 2, "minhop"), (fat_tree3, 6, 54, "ftree"), (fat_tree3, 8, 70, "minhop"), (fat_tree3, 6, 20, "updn"),
]
EVERY_SIZE = [pytest.param(tree, radix, hosts, "minhop", marks=pytest.mark.slow)
              for tree, radix, most in [(fat_tree2, 8, 32), (fat_tree2, 12, 72), (fat_tree3, 8, 128)]
              for hosts in range(3, most, 3)]


@pytest.mark.parametrize("tree, radix, hosts, engine", HEALTHY + EVERY_SIZE)
def test_a_healthy_tree_is_ok(tree, radix, hosts, engine):
    net = tree(radix, hosts)
    with broken(net, [], engine=engine) as sim:
        report = diagnose(sim, pause="0.01")
    assert_clean(report)
    assert (report["fabric"]["switches"], report["fabric"]["adapters"]) == (len(net.switches), hosts)


def test_a_standby_and_lmc_are_ok(sim):
    sim.start_sm(priority=10, config={"lmc": 2})
    sim.start_sm("host9", priority=1, config={"lmc": 2})
    assert_clean(diagnose(sim, host="host30"))


def test_a_manager_on_a_switch_is_ok(sim):
    sim.start_sm("spine1")
    assert_clean(diagnose(sim))


def test_a_failover_is_a_fault_until_another_manager_is_master(sim):
    master = sim.start_sm("host3", priority=10)
    standby = sim.start_sm("host9", priority=1, config={"sminfo_polling_timeout": 600000})
    sim.kill(master.proc)
    assert_found(sim, [("sm-missing", {("host3", 1), ("host9", 1)})])
    # Restarted, because a standby that takes over by itself sometimes hangs on the simulator.
    sim.kill(standby.proc)
    sim.start_sm("host9", priority=1)
    assert_clean(diagnose(sim))


def test_no_manager(sim):
    assert_found(sim, [("sm-missing", set())])
    assert [gap["what"] for gap in diagnose(sim)["unchecked"]] == ["counters"]


def test_a_dead_manager(sim):
    sim.start_sm("host9", once=True)
    assert_found(sim, [("sm-missing", {("host9", 1)})])


def test_a_hung_manager(sim):
    sim.start_sm("host9").proc.send_signal(signal.SIGSTOP)
    assert summary(diagnose(sim, env={"MAD_PATIENCE": "1"})) == [("sm-missing", {("host9", 1)})]


def test_two_masters(sim):
    for host in "host3", "host9":
        sim.start_sm(host, config={"ignore_other_sm": True})
    assert_found(sim, [("sm-conflict", {("host3", 1), ("host9", 1)})])


@pytest.mark.parametrize("radix, hosts, ports", [(8, 32, [5]), (8, 32, [5, 6]), (8, 16, [5]), (4, 8, [3])])
def test_links_that_the_manager_has_routed_around_are_still_found(radix, hosts, ports):
    with Sim(fat_tree2(radix, hosts)) as sim:
        manager = sim.start_sm()
        for port in ports:
            sim.cmd(f'Unlink "leaf1"[{port}]')
        manager.sweep()
        assert_found(sim, [("link-down", cable(sim.net, "leaf1", port)) for port in ports])


def test_a_half_filled_leaf_may_have_half_the_uplinks():
    net = fat_tree2(8, 30)
    for port in 7, 8:
        spine, far_port = net.nodes["leaf7"].links.pop(port)
        del net.nodes[spine].links[far_port]
    with broken(net, []) as sim:
        assert diagnose(sim)["verdict"] == "ok"


def test_a_dead_switch_that_the_manager_has_forgotten_is_one_finding(sim):
    manager = sim.start_sm()
    sim.cmd('Error "leaf3" 100')
    manager.sweep()
    assert_found(sim, [("node-unresponsive", {(f"spine{n}", 4) for n in range(4)})])


def test_swapped_uplinks(sim):
    sim.start_sm()
    sim.cmd('Unlink "leaf1"[5]')
    sim.cmd('Unlink "leaf2"[6]')
    sim.cmd('Link "leaf1"[5] "spine1"[3]')
    sim.cmd('Link "leaf2"[6] "spine0"[2]')
    assert_found(sim, [("miscabling", {("leaf1", 5), ("spine1", 3), ("leaf2", 6), ("spine0", 2)})])


def test_a_sweep_repairs_a_replugged_link(sim):
    manager = sim.start_sm()
    sim.cmd('Unlink "leaf1"[5]')
    sim.cmd('ReLink "leaf1"[5]')
    manager.sweep()
    assert diagnose(sim)["verdict"] == "ok"


def test_the_scanning_host_s_own_cable(sim):
    sim.start_sm("host9")
    sim.cmd('Unlink "host0"[1]')
    assert_found(sim, [("link-down", {("host0", 1)})])


def test_a_looped_cable():
    net = fat_tree2(8, 14)
    net.link("leaf3", 3, "leaf3", 4)
    with broken(net, []) as sim:
        assert_found(sim, [("miscabling", cable(net, "leaf3", 3))])


def test_an_uplink_in_the_wrong_switch():
    net = fat_tree2(8, 26)
    del net.nodes["spine0"].links[net.nodes["leaf1"].links.pop(5)[1]]
    net.link("leaf1", 5, "spine1", 8)
    with broken(net, []) as sim:
        [(cause, where)] = summary(diagnose(sim))
    assert cause == "miscabling" and where >= cable(net, "leaf1", 5)


@pytest.mark.parametrize("name, port, percent", [
    ("host5", 1, 50), ("leaf1", 5, 80), ("spine1", 1, 50), ("leaf0", 5, 80), ("leaf0", 5, 100),
    ("leaf1", 6, 100), ("host0", 1, 20)])
def test_packet_loss_blames_the_link_and_not_the_nodes_behind_it(sim, name, port, percent):
    sim.start_sm()
    sim.cmd(f'Error "{name}"[{port}] {percent}')
    assert_found(sim, [("link-errors", cable(sim.net, name, port))])


def test_a_host_that_shares_no_partition(sim):
    members = ",".join(f"{sim.net.nodes[host].guid + 1:#x}=full" for host in sim.net.hosts if host != "host5")
    sim.start_sm(partitions=f"Default=0x7fff:ALL=limited,SELF=full;\nA=0x10:{members};\n")
    assert_found(sim, [("pkey", {("host5", 1)})])


def test_tenants_in_their_own_partitions_are_ok(sim):
    tenants = [",".join(f"{sim.net.nodes[host].guid + 1:#x}=full" for host in sim.net.hosts[n::2]) for n in (0, 1)]
    sim.start_sm(partitions=f"Default=0x7fff:ALL=limited,SELF=full;\nA=0x10:{tenants[0]};\nB=0x11:{tenants[1]};\n")
    assert diagnose(sim)["findings"] == []


def test_a_group_whose_mtu_is_too_large(sim):
    sim.start_sm(partitions="Default=0x7fff,ipoib,mtu=5,rate=16:ALL=full;\n")
    assert_found(sim, [("sm-config", {("host0", None)})])


@pytest.mark.parametrize("port", [None, "003", "005"])
def test_wrong_tables_from_a_file(sim, port):
    first = sim.start_sm(once=True, config={"log_flags": "0x43"})
    tables = (first.dir / "opensm-lfts.dump").read_text()
    start = tables.index(f"\n{sim.lid('host5'):#06x} ", tables.index("('leaf1')")) + 1
    line = f"0x{sim.lid('host5'):04x} {port}" if port else ""
    (sim.dir / "tables").write_text(tables[:start] + line + tables[tables.index("\n", start):])
    sim.start_sm(engine="file", config={"lfts_file": sim.dir / "tables"})
    assert_found(sim, [("routing", {("leaf1", None)})])


@pytest.mark.parametrize("switches", [5, 6])
def test_minhop_on_a_ring_can_deadlock(switches):
    with broken(ring(switches), []) as sim:
        [finding] = alarms(diagnose(sim))
    assert (finding["cause"], finding["confidence"]) == ("credit-loop", "confirmed")
    assert {name for name, _ in places(finding)} == set(sim.net.switches)


@pytest.mark.parametrize("switches, hosts, engine", [
    (4, 1, "minhop"), (6, 1, "updn"), (6, 1, "lash"), (6, 1, "dfsssp"), (7, 8, "lash"), (7, 8, "dfsssp")])
def test_routes_that_cannot_deadlock_are_not_accused(switches, hosts, engine):
    with Sim(ring(switches, hosts)) as sim:
        (sim.dir / "roots").write_text(f"{sim.net.nodes['sw0'].guid:#x}\n")
        manager = sim.start_sm(engine=engine, config={"root_guid_file": sim.dir / "roots", "qos": True})
        assert f"{engine} tables configured" in manager.log()
        assert causes(diagnose(sim)) == []


def test_lash_can_deadlock_once_its_lanes_are_mapped_to_one():
    with Sim(ring(6)) as sim:
        sim.start_sm(engine="lash", config={"qos": True, "qos_sl2vl": ",".join("0" * 16)})
        assert causes(diagnose(sim)) == ["credit-loop"]


def test_a_host_that_is_off_is_no_fault_once_a_manager_with_a_routing_cache_has_swept(sim):
    manager = sim.start_sm(config={"use_ucast_cache": True})
    sim.cmd('Unlink "host5"[1]')
    assert causes(diagnose(sim)) == ["link-down"] and alarms(diagnose(sim))
    manager.sweep()
    report = diagnose(sim)
    assert report["verdict"] == "ok" and "off or unplugged" in report["findings"][0]["title"]


def test_hosts_on_two_spines_have_no_route_under_up_down_and_no_sweep_would_help():
    net = fat_tree2(12, 30)
    for i in range(2):
        net.link(net.add(f"manager{i}"), 1, f"spine{i}", 12)
    with broken(net, [], engine="updn") as sim:
        [finding] = alarms(diagnose(sim))
    assert (finding["severity"], places(finding)) == ("warning", {("spine0", None), ("spine1", None)})
    assert "move them to leaf switches" in finding["fix"]


def test_a_switch_that_loses_all_links_is_not_a_cable_to_reseat(sim):
    sim.start_sm()
    sim.cmd('Unlink "spine2"')
    [finding] = alarms(diagnose(sim))
    assert "power" in finding["fix"] and "cable" not in finding["fix"]


def test_a_host_that_loses_one_of_two_ports_is_named():
    net = fat_tree2(8, 14)
    net.link(net.add("server", 2), 1, "leaf3", 3)
    net.link("server", 2, "leaf3", 4)
    with broken(net, []) as sim:
        sim.cmd('Unlink "server"[2]')
        assert summary(diagnose(sim)) == [("link-down", {("leaf3", 4), ("server", None)})]
