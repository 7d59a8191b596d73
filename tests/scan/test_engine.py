"""The promises of docs/safety.md, and replies that are late, busy, redirected or wrong."""

import collections
import contextlib
import os
import pty
import random
import signal
import struct

import pytest

from support import IBDOCTOR, assert_sanitizers_quiet, parse_report
from testbed.agents import BUSY, DIRECTED, GET, GET_TABLE, LFT, NODE_INFO, PMA, PORT_INFO, REDIRECT, SA, SL2VL, VENDOR
from testbed.scans import links_of, scan
from testbed.scripted import LOST, UNPLUG, VANISH, Scripted, response
from testbed.topology import fat_tree2, ring


def test_nothing_but_get_and_gettable_is_sent_and_no_issm_is_opened():
    requests, opened = [], []
    for has_smi in True, False:
        device = Scripted(ring(5, rate="4xFDR10"))
        device.ports[0].has_smi = has_smi
        device.pkeys["host1"] = [0xFFFF, 0x8010]
        device.counters["sw1", 1]["symbol"] = 70000
        scan(device, "--pause", "0.01")
        requests += device.requests
        opened += device.opened
    assert {request.mgmt_class for request in requests} == {DIRECTED, SA, PMA, VENDOR}
    assert any(request.is_smp and request.attribute == SL2VL for request in requests)
    assert {request.method for request in requests} == {GET, GET_TABLE}
    assert set(opened) == {"/dev/infiniband/umad0"}


def test_the_windows_are_filled_and_never_passed():
    device = Scripted(fat_tree2(16, 96))
    device.latency = 4000
    scan(device)
    assert device.most_in_flight["smp"] == 8 and 8 < device.most_in_flight["other"] <= 64
    assert max(most for key, most in device.most_in_flight.items() if isinstance(key, tuple)) == 2


def test_no_more_than_64_other_packets_wait():
    device = Scripted(fat_tree2(16, 96))
    lost = set()

    def lose_first_vendor_query(request):
        if request.mgmt_class == VENDOR and request.node not in lost:
            lost.add(request.node)
            return LOST if len(lost) > 6 else None

    device.script = lose_first_vendor_query
    scan(device)
    assert 32 < device.most_in_flight["other"] <= 64


@pytest.mark.parametrize("loss", [LOST, VANISH])
def test_lost_packets_are_repeated(loss):
    device = Scripted(fat_tree2(4, 8))
    unlucky = {("leaf2", PORT_INFO), ("host5", NODE_INFO), ("spine1", LFT)}

    def lose_once(request):
        if request.is_smp and (request.node, request.attribute) in unlucky:
            unlucky.remove((request.node, request.attribute))
            return loss

    device.script = lose_once
    found = scan(device)
    assert not unlucky and found.links() == links_of(device.net) and not found.gaps
    assert found.nodes["host5"]["lost"] >= 1


def test_a_silent_node_gets_four_packets_and_costs_nothing_else():
    device = Scripted(fat_tree2(4, 8))
    device.script = lambda request: LOST if request.node == "host5" else None
    found = scan(device)
    assert found.port("leaf2", 2)["peer_silent"] and "host5" not in found.nodes and len(found.nodes) == 13
    assert sum(request.node == "host5" for request in device.requests) == 4


@pytest.mark.parametrize("tries_lost_on_the_other_way", [0, 3])
def test_a_switch_is_reached_round_a_cable_that_drops_everything(tries_lost_on_the_other_way):
    device = Scripted(fat_tree2(4, 8))
    ways, tries = [], collections.Counter()

    def break_the_first_way_in(request):
        if request.node == "spine1" and request.is_smp:
            tries[request.attribute, request.modifier] += 1
            return LOST if tries[request.attribute, request.modifier] <= tries_lost_on_the_other_way else None
        if request.node == "leaf2" and request.is_smp and request.attribute != NODE_INFO:
            ways.append(request.port)
            return LOST if request.port == ways[0] else None

    device.script = break_the_first_way_in
    found = scan(device)
    assert found.links() == links_of(device.net) and "lft" in found.nodes["leaf2"]
    assert found.nodes["leaf2"]["path"] == scan(Scripted(device.net)).nodes["leaf2"]["path"], "losses belong to it"


def test_a_busy_switch_is_given_time_and_one_packet_at_a_time():
    device = Scripted(fat_tree2(8, 8))
    times, together = [], []

    def busy_at_first(request):
        if request.node == "leaf1" and request.is_smp and request.attribute == PORT_INFO:
            times.append(device.now)
            together.append(device.in_flight["leaf1", True])
            return BUSY if len(times) <= 4 else None

    device.script = busy_at_first
    found = scan(device)
    assert found.links() == links_of(device.net) and not found.gaps
    assert times[4] - times[0] > 100_000 and not any(together[2:])


def test_the_window_narrows_while_the_fabric_is_busy():
    device = Scripted(fat_tree2(16, 64))
    device.latency = 2000
    seen, window = set(), []

    def busy_once(request):
        if request.is_smp and request.attribute == PORT_INFO and request.node in device.tables:
            window.append(device.in_flight["smp"] + 1)
            if (request.node, request.modifier // 2) not in seen:
                seen.add((request.node, request.modifier // 2))
                return BUSY

    device.script = busy_once
    assert scan(device).links() == links_of(device.net)
    assert max(window[len(window) // 2:]) <= 3


def test_a_switch_that_stays_busy_is_unchecked():
    device = Scripted(fat_tree2(4, 4))
    device.script = lambda request: BUSY if request.node == "leaf1" and request.attribute == LFT else None
    found = scan(device)
    assert found.gaps == "routing: leaf1 stayed busy" and "lft" not in found.nodes["leaf1"]


def redirect(request, lid, qp):
    return response(request, bytes(28) + struct.pack(">HHII", lid, 0xFFFF, qp, 0x1234), REDIRECT)


def test_a_redirect_is_followed_and_remembered():
    device = Scripted(fat_tree2(4, 4))
    device.counters["leaf1", 3]["rcv_errors"] = 7
    device.script = lambda r: redirect(r, 2, 77) if (r.node, r.mgmt_class, r.qp) == ("leaf1", PMA, 1) else None
    assert scan(device).port("leaf1", 3)["counters"]["rcv_errors"] == 7
    assert sum((r.node, r.mgmt_class, r.qp) == ("leaf1", PMA, 1) for r in device.requests) == 1


@pytest.mark.parametrize("lid, qp", [(6, 77), (0, 77), (6, 0), (0xC000, 77)])
def test_endless_and_unusable_redirects_end(lid, qp):
    device = Scripted(fat_tree2(4, 4))
    device.script = lambda r: redirect(r, lid, qp) if (r.node, r.mgmt_class) == ("host3", PMA) else None
    assert scan(device).gaps == "counters: host3 rejected the query"


@pytest.mark.parametrize("offset, value", [(1, 0x04), (3, 0x01), (17, 0x10), (66, 9), (67, 0), (100, 200), (99, None)])
def test_a_malformed_node_info_is_unchecked_and_makes_no_node(offset, value):
    device = Scripted(fat_tree2(4, 4))

    def spoil(request):
        if request.node == "host3":
            mad = device.answer(request)
            return mad[:offset] + (b"" if value is None else bytes([value]) + mad[offset + 1:])

    device.script = spoil
    found = scan(device)
    assert found.gaps == "topology: a neighbour of leaf1 sent a malformed reply" and len(found.nodes) == 6


@pytest.mark.parametrize("seed", range(12))
def test_random_damage_to_replies_still_gives_a_report(seed):
    device = Scripted(ring(5, 2, "4xQDR") if seed % 2 else fat_tree2(4, 8))
    device.ports[0].has_smi = seed % 3 > 0
    chance = random.Random(seed)

    def damage(request):
        mad = device.answer(request)
        if mad == LOST:
            return LOST
        mad = bytearray(mad)
        for _ in range(chance.choice([0, 0, 0, 0, 0, 1, 8]) if len(device.requests) > 4 else 0):
            mad[chance.randrange(44, len(mad) if request.mgmt_class == SA else 128)] = chance.randrange(256)
        return bytes(mad)

    device.script = damage
    done = device.run(IBDOCTOR, "fabric", "--pause", "0.001", "--json")
    assert_sanitizers_quiet(done.stderr)
    assert parse_report(done)["schema"]


def test_ctrl_c_reports_what_is_known_and_no_false_fault():
    device = Scripted(fat_tree2(8, 32))

    def interrupt(request):
        if len(device.requests) == 60:
            device.process.send_signal(signal.SIGINT)
            device.latency = 50_000

    device.script = interrupt
    found = scan(device)
    assert found.report["verdict"] == "unknown" and "interrupted" in found.gaps and found.fabric["partial"]
    assert 1 < len(found.fabric["nodes"]) < 44


def test_an_adapter_that_vanishes_ends_the_scan():
    device = Scripted(fat_tree2(8, 32))
    device.script = lambda request: UNPLUG if len(device.requests) == 60 else None
    found = scan(device)
    assert "mlx5_0 failed" in found.gaps and found.report["verdict"] == "unknown"


def test_progress_shows_on_a_terminal_and_is_erased():
    device, shown = Scripted(fat_tree2(4, 4)), b""
    screen, terminal = pty.openpty()
    device.run(IBDOCTOR, "fabric", "--pause", "0.7", stderr=terminal)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as file, contextlib.suppress(OSError):
        while chunk := file.read(4096):
            shown += chunk
    assert b"Scanning: 7 nodes" in shown and shown.endswith(b"\r\x1b[K")
