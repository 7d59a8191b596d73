"""What real hardware shows and the simulator cannot, through the scripted transport."""

import itertools

import pytest

from fabric.faults import cable, diagnose, summary
from support import IBDOCTOR, alarms
from testbed.agents import COUNTERS, MFT, PMA, SA, SL2VL, SM_INFO
from testbed.scripted import LOST, Scripted, response
from testbed.topology import Net, fat_tree2, ring


@pytest.fixture
def device():
    return Scripted(fat_tree2(8, 16))


def set_link(device, name, port, **fields):
    for end in cable(device.net, name, port):
        device.port_info[end] |= fields


@pytest.mark.parametrize("rate", ["4xFDR10", "4xEDR", "2xHDR", "4xNDR", "4xXDR"])
def test_every_generation_is_ok(rate):
    report = diagnose(Scripted(fat_tree2(4, 8, rate)))
    assert (report["verdict"], report["findings"], report["unchecked"]) == ("ok", [], [])


def test_a_link_that_trained_at_one_lane_blames_the_cable(device):
    set_link(device, "leaf1", 5, width=1)
    report = diagnose(device)
    assert summary(report) == [("link-degraded", cable(device.net, "leaf1", 5))]
    assert "Reseat" in report["findings"][0]["fix"]


def test_older_adapters_and_split_cables_are_ok():
    net = fat_tree2(8, 16)
    net.set_rate("host5", 1, "4xEDR")
    for n in range(8, 12):
        net.set_rate(f"host{n}", 1, "2xHDR")
    device = Scripted(net)
    device.device_ids["host5"] = 0x1017
    assert diagnose(device)["findings"] == []


def test_an_aggregation_node_is_neither_a_host_nor_a_cable():
    net = fat_tree2(8, 14)
    net.link(net.add("sharp"), 1, "leaf3", 4)
    net.nodes["sharp"].desc = "Mellanox Technologies Aggregation Node"
    net.set_rate("sharp", 1, "1xSDR")
    device = Scripted(net)
    device.device_ids["sharp"] = 0xCF09
    assert diagnose(device)["findings"] == []


@pytest.mark.parametrize("both_ends", [False, True])
def test_a_low_mtu(device, both_ends):
    device.port_info["leaf1", 5]["mtu"] = 4
    if both_ends:
        set_link(device, "leaf1", 5, mtu=4)
    assert summary(diagnose(device)) == [("mtu-mismatch", cable(device.net, "leaf1", 5))]


def count_on(device, end, counter, values):
    """Each reading of one port's counters takes the next value."""
    readings = itertools.chain(values, itertools.repeat(values[-1]))
    device.counters[end][counter] = values[0]

    def script(request):
        if (request.mgmt_class, request.attribute, (request.node, request.mad[65])) == (PMA, COUNTERS, end):
            device.counters[end][counter] = next(readings)

    device.script = script


@pytest.mark.parametrize("counter, values, cause, text", [
    ("symbol", [7, 419], "link-errors", "SymbolErrorCounter rose by 412"),
    ("symbol", [5000, 30], "link-errors", "SymbolErrorCounter rose by 30"),  # cleared in between
    ("downed", [1, 2], "link-errors", "LinkDownedCounter rose by 1"),
    ("discards", [1, 900], "congestion", "PortXmitDiscards rose by 899"),
])
def test_counters_that_rise(device, counter, values, cause, text):
    count_on(device, ("leaf1", 5), counter, values)
    report = diagnose(device, pause="0.01")
    assert summary(report) == [(cause, cable(device.net, "leaf1", 5))]
    assert report["findings"][0]["confidence"] != "possible" and text in report["findings"][0]["evidence"][0]["text"]


def test_reboots_and_ordinary_waiting_are_ok(device):
    for host in device.net.hosts:
        device.counters[device.net.nodes[host].links[1]] = {
            "downed": 6, "discards": 40, "xmit_wait": 10 ** 7, "xmit_data": 10 ** 9}
    assert diagnose(device, pause="0.01")["findings"] == []


def test_errors_on_every_cable_of_a_switch_blame_the_switch():
    device = Scripted(fat_tree2(8, 32))
    for port in range(1, 9):
        device.counters["spine2", port]["symbol"] = 3000
    assert summary(diagnose(device)) == [("link-errors", {("spine2", None)})]


def test_mixed_firmware_is_a_note(device):
    device.firmware["host7"] = (20, 31, 1014)
    report = diagnose(device)
    [note] = report["findings"]
    assert (report["verdict"], note["cause"], note["where"][0]["node"]) == ("ok", "firmware-fault", "host7")


def test_lost_management_packets_do_not_blame_a_cable_that_counts_no_errors(device):
    turns = itertools.cycle([LOST, None, None])
    device.script = lambda request: next(turns) if request.node == "spine1" and request.is_smp else None
    assert "link-errors" not in [finding["cause"] for finding in alarms(diagnose(device))]


@pytest.mark.parametrize("model, able", [(0xD2F2, True), (0xC738, False)])
def test_switches_that_can_route_adaptively_are_mentioned(device, model, able):
    device.device_ids |= dict.fromkeys(device.net.switches, model)
    assert ("adaptive routing" in device.run(IBDOCTOR, "fabric", "--pause", "0").stdout) == able


def test_routes_that_all_take_one_uplink_are_a_note(device):
    for host in device.net.hosts[4:]:
        device.tables["leaf0"][device.lids[host]] = 5
    report = diagnose(device)
    assert report["verdict"] == "ok" and "leaf0" in report["findings"][0]["title"]


@pytest.mark.parametrize("change, expected", [
    ({}, []), ({"leaf2": [1, 2, 3, 4]}, ["routing"]), ({"leaf1": [1, 2, 3, 4, 5, 6]}, ["routing"]),
    ({"spine0": [3, 5, 7]}, ["routing"])], ids=["whole", "cut", "loop", "one way"])
def test_the_ipoib_group_s_tree(device, change, expected):
    ports = {f"leaf{n}": [1, 2, 3, 4, 5] for n in range(4)} | {"spine0": [1, 3, 5, 7]} | change
    if "leaf1" in change:
        ports["spine0"].append(4)

    def script(request):
        if request.is_smp and request.attribute == MFT and request.modifier == 0:
            return response(request, sum(1 << port for port in ports.get(request.node, [])).to_bytes(2, "big"))
        return None

    device.script = script
    assert [cause for cause, _ in summary(diagnose(device))] == expected


@pytest.mark.parametrize("sa_answers", [True, False])
def test_a_manager_that_drops_sminfo_has_hung_only_if_its_administrator_is_silent_too(device, sa_answers):
    device.ports[0].host = "host9"
    device.script = lambda request: LOST if (
        request.attribute == SM_INFO if request.is_smp else request.mgmt_class == SA and not sa_answers) else None
    assert [finding["cause"] for finding in alarms(diagnose(device))] == ([] if sa_answers else ["sm-missing"])


def test_a_pair_lacks_as_many_cables_as_most_siblings_have():
    net = Net()
    for leaf in range(6):
        net.link(net.add(f"host{leaf}"), 1, net.add(f"leaf{leaf}", 11, switch=True), 11)
    for spine in range(5):
        net.add(f"spine{spine}", 12, switch=True)
        for leaf, twin in itertools.product(range(6), (1, 2)):
            if (spine, leaf) != (4, 1) and (spine, leaf, twin) != (4, 2, 1):
                net.link(f"leaf{leaf}", 2 * spine + twin, f"spine{spine}", 2 * leaf + twin)
    worst, other = alarms(diagnose(Scripted(net)))
    assert worst["title"].startswith("2 links from") and other["title"].startswith("The link from")


@pytest.mark.parametrize("usual, odd, accused", [(130, 250, False), (255, 255, False), (6, 250, True)])
def test_restarts_are_judged_against_those_of_other_hosts(device, usual, odd, accused):
    for name in device.net.hosts:
        device.counters[device.net.nodes[name].links[1]]["downed"] = odd if name == "host5" else usual
    assert summary(diagnose(device)) == [("link-errors", cable(device.net, "host5", 1))] * accused


def test_lane_maps_are_read_only_for_the_turns_of_the_cycle():
    device = Scripted(ring(7, 8))
    assert [finding["cause"] for finding in alarms(diagnose(device))] == ["credit-loop"]
    turns = [(r.node, r.modifier) for r in device.requests if r.is_smp and r.attribute == SL2VL]
    assert 7 <= len(turns) == len(set(turns)) <= 3 * 7
