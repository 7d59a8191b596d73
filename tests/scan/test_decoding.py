"""What the scanner makes of hardware that the simulator cannot imitate."""

import base64

import pytest

from support import IBDOCTOR, alarms, parse_report
from testbed.agents import COUNTERS, LFT, MLNX_PORT_INFO, PKEYS, PMA, VENDOR, WIDE_COUNTERS
from testbed.scans import links_of, scan
from testbed.scripted import Scripted, response
from testbed.topology import fat_tree2

SPEEDS = ["SDR", "DDR", "QDR", "FDR10", "FDR", "EDR", "HDR", "NDR", "XDR"]


def asked(device, attribute, smp=True):
    return [r for r in device.requests if r.attribute == attribute and (r.is_smp if smp else r.mgmt_class == PMA)]


@pytest.mark.parametrize("lanes, speed", [(4, speed) for speed in SPEEDS] + [(2, "NDR"), (8, "QDR"), (12, "DDR")])
def test_every_rate_is_decoded_at_both_kinds_of_port(lanes, speed):
    device = Scripted(fat_tree2(4, 4, f"{lanes}x{speed}"))
    found = scan(device)
    for port in found.port("leaf1", 1), found.port("host2", 1):
        assert (port["lanes"], SPEEDS[port["speed"] - 1]) == (lanes, speed)
        assert port["speeds_enabled"].bit_length() - 1 == port["speeds_supported"].bit_length() - 1 == port["speed"]
    assert bool(asked(device, MLNX_PORT_INFO)) == (speed in ("QDR", "FDR10"))
    assert found.report["verdict"] == "ok" and not found.gaps


def test_extended_speeds_count_only_if_port_0_has_the_capability():
    device = Scripted(fat_tree2(4, 4, "4xXDR"))
    device.port_info["leaf0", 0]["mask2"] = 0x0430
    device.port_info["leaf1", 0]["mask"] = 0x0048
    found = scan(device)
    assert [SPEEDS[found.port(name, 1)["speed"] - 1] for name in ("leaf0", "leaf1", "spine0")] == ["NDR", "QDR", "XDR"]


def test_a_4x_link_that_trained_at_1x():
    device = Scripted(fat_tree2(4, 8))
    for end in ("leaf1", 3), device.net.nodes["leaf1"].links[3]:
        device.port_info[end]["width"] = 1
    [finding] = alarms(scan(device).report)
    assert finding["cause"] == "link-degraded"
    assert {(place["node"], place["port"]) for place in finding["where"]} == {("leaf1", 3), ("spine0", 2)}


def test_topology_and_tables_are_those_of_the_fabric():
    device = Scripted(fat_tree2(16, 70))
    found = scan(device)
    assert found.links() == links_of(device.net)
    assert all(found.table(name) == table[:len(device.lids) + 1] for name, table in device.tables.items())
    assert len(asked(device, LFT)) == 2 * len(device.tables)


def test_routers_aggregation_nodes_and_lmc():
    device = Scripted(fat_tree2(4, 4))
    device.device_ids["host2"] = 0xCF09
    device.net.nodes["host2"].desc = "Mellanox Technologies Aggregation Node"
    device.routers.add("host3")
    device.port_info["spine0", 0]["lmc"] = 1
    found = scan(device)
    assert (found.report["fabric"]["adapters"], found.report["fabric"]["routers"]) == (3, 1)
    assert found.port("spine0", 0)["lmc"] == 1 and "counters" in found.port("host3", 1)
    assert not any(r.node == "host2" and r.mgmt_class == VENDOR for r in device.requests)


def test_both_ports_of_an_adapter_are_one_node():
    net = fat_tree2(4, 3)
    net.nodes["host1"].nports = 2
    net.link("host1", 2, "leaf1", 2)
    device = Scripted(net)
    device.port_info["host1", 2]["lid"] = 40
    device.script = lambda request: 0x1C if request.node is None else None
    found = scan(device)
    assert found.links() == links_of(net) and found.report["fabric"]["adapters"] == 3
    assert [found.port("host1", n)["guid"][-2:] for n in (1, 2)] == ["41", "42"]


def test_firmware_versions():
    device = Scripted(fat_tree2(4, 8))
    device.firmware["host7"] = (20, 28, 4)
    nodes = scan(device).nodes
    assert [nodes[name]["firmware"] for name in ("host0", "host7")] == ["20.39.1002", "20.28.0004"]
    assert nodes["host7"]["board"] == "MT_0000000223"


@pytest.mark.parametrize("wide", [True, False])
def test_counters_are_64_bit_where_the_agent_has_them(wide):
    device = Scripted(fat_tree2(4, 4))
    device.wide_errors = wide
    device.counters["leaf1", 2] = {"symbol": 70000, "xmit_data": 2 ** 40}
    counters = scan(device).port("leaf1", 2)["counters"]
    assert (int(counters["symbol_errors"]), int(counters["xmit_data"])) == (70000 if wide else 65535, 2 ** 40)


@pytest.mark.parametrize("end", [("leaf1", 2), ("host3", 1)])
def test_growth_shows_behind_a_full_narrow_counter(end):
    device = Scripted(fat_tree2(4, 4))
    device.counters[end]["symbol"] = 70000

    def grow(request):
        if request.node == end[0] and request.attribute == WIDE_COUNTERS:
            device.counters[end]["symbol"] += 4321

    device.script = grow
    [finding] = alarms(parse_report(device.run(IBDOCTOR, "fabric", "--pause", "0.05", "--json")))
    assert finding["cause"] == "link-errors" and "4321" in str(finding["evidence"]).replace(",", "")
    assert len(asked(device, WIDE_COUNTERS, smp=False)) == 2


@pytest.mark.parametrize("count", [55, 70000])
def test_a_64_bit_counter_that_is_stuck_at_zero_hides_nothing(count):
    device = Scripted(fat_tree2(4, 4))
    device.counters["host3", 1]["symbol"] = count
    device.script = lambda r: response(r, bytes([0, r.mad[65]])) if r.attribute == WIDE_COUNTERS else None
    assert scan(device).port("host3", 1)["counters"]["symbol_errors"] == min(count, 65535)


def test_only_switches_with_errors_are_read_port_by_port():
    device = Scripted(fat_tree2(4, 8))
    device.counters["leaf2", 1]["xmit_wait"] = 5
    device.run(IBDOCTOR, "fabric", "--pause", "0")
    by_port = {r.node for r in asked(device, COUNTERS, smp=False) if r.mad[65] != 255}
    assert by_port == {"leaf2", *device.net.hosts}


def test_whole_partition_tables_are_read_only_in_a_partitioned_fabric():
    device = Scripted(fat_tree2(4, 4))
    scan(device)
    assert len(asked(device, PKEYS)) == 4
    device.pkeys["host1"] = [0xFFFF, 0x8010]
    device.pkeys["host2"] = [0xFFFF] + [0] * 99 + [0x8010]
    assert base64.b64decode(scan(device).port("host2", 1)["pkeys"])[200:202] == b"\x80\x10"


def test_hostile_descriptions_stay_text():
    device = Scripted(fat_tree2(4, 4))
    device.net.nodes["host1"].desc = "\x1b[2J\udcff" + "x" * 59
    device.script = lambda request: 0x0C if request.node == "host1" and request.mgmt_class == PMA else None
    done = device.run(IBDOCTOR, "fabric", "--pause", "0")
    assert "x" * 59 in done.stdout and "\x1b" not in done.stdout
