"""The choice of a local port, keys, and the SA as a fallback."""

import base64
import errno

import pytest

from support import IBDOCTOR, causes, parse_report
from testbed.agents import PMA, SA, VENDOR
from testbed.scans import links_of, scan
from testbed.scripted import IS_SM_DISABLED, LOST, LocalPort, Scripted
from testbed.topology import fat_tree2

KEY = 0x1122334455667788


def virtual_function(name="mlx5_0", host="host1"):
    return LocalPort(name, host, mask=IS_SM_DISABLED, has_smi=False, needs_grh=True)


def devices_used(device):
    return {request.device for request in device.requests}


def fails(device, *options):
    done = device.run(IBDOCTOR, "fabric", "--pause", "0", *options)
    assert done.returncode == 3
    return done.stdout + done.stderr


def test_the_port_that_can_send_smps_is_chosen_and_named():
    device = Scripted(fat_tree2(4, 4))
    device.ports = [LocalPort("mlx5_0", "host3", link_layer="Ethernet"), LocalPort("mlx5_1", "host3", state=1),
                    virtual_function("mlx5_2"), LocalPort("mlx5_3", "host1", has_smi=False),
                    LocalPort("mlx5_10", "host0"), LocalPort("mlx5_11", "host2")]
    done = device.run(IBDOCTOR, "fabric", "--pause", "0")
    assert done.returncode == 0 and devices_used(device) == {"mlx5_10"}
    assert "mlx5_10 port 1 (the first active port that can send SMPs)" in done.stdout


def test_each_distinct_fabric_is_scanned_once():
    net = fat_tree2(4, 4)
    net.add("island", 2, switch=True)
    for port in 1, 2:
        net.link(net.add(f"far{port}"), 1, "island", port)
    device = Scripted(net)
    device.ports = [LocalPort(f"mlx5_{i}", host) for i, host in enumerate(["host0", "far1", "host3", "far2"])]
    assert [(f["local_device"], len(f["nodes"])) for f in scan(device).fabrics] == [("mlx5_0", 7), ("mlx5_1", 3)]
    assert [f["local_device"] for f in scan(device, "-C", "mlx5_3", "-P", "1").fabrics] == ["mlx5_3"]


@pytest.mark.parametrize("options, plane", [((), 2), (("-C", "mlx5_0"), 2), (("-C", "smi0", "-P", "3"), 3)])
def test_a_multi_plane_adapter_sends_smps_by_its_smi_device(options, plane):
    net = fat_tree2(4, 4, "4xXDR")
    device = Scripted(net)
    device.ports = [LocalPort("mlx5_0", "host0", mask=IS_SM_DISABLED, queue_pairs=(1,)),
                    *(LocalPort("smi0", "host0", n, state=4 if n > 1 else 1, queue_pairs=(0,)) for n in (1, 2, 3))]
    net.nodes["host0"].nports = 3
    net.nodes["host0"].links = {plane: net.nodes["host0"].links[1]}
    net.nodes["leaf0"].links[1] = ("host0", plane)
    for port in device.ports:
        port.cable = plane
    found = scan(device, *options)
    assert {(r.device, r.is_smp) for r in device.requests} == {("smi0", True), ("mlx5_0", False)}
    assert found.links() == links_of(net) and "counters" in found.port("host3", 1)
    assert len(found.fabrics) == 1 and f"plane {plane} of 3" in found.gaps


@pytest.mark.parametrize("error, remedy", [(errno.EACCES, "run as root"), (errno.ENOENT, "container")])
def test_a_device_that_cannot_be_opened_says_why(error, remedy):
    device = Scripted(fat_tree2(4, 4))
    device.ports[0].open_error = error
    assert remedy in fails(device)


def test_no_port_and_a_wrong_name():
    device = Scripted(fat_tree2(4, 4))
    assert "which has mlx5_0 port 1" in fails(device, "-C", "mlx5_9")
    device.ports[0].link_layer = "Ethernet"
    assert "no InfiniBand port" in fails(device) and not device.opened


@pytest.mark.parametrize("option, value", [("--pause", "-1"), ("--pause", "nan"), ("--expect-width", "3x"),
                                           ("--expect-speed", "fast"), ("--expect-speed", "200"),
                                           ("--skip", "routes,x")])
def test_a_bad_option_sends_nothing(option, value):
    device = Scripted(fat_tree2(4, 4))
    assert option in fails(device, option, value) and not device.opened


def test_skipped_checks_cost_no_packets():
    device = Scripted(fat_tree2(4, 4))
    found = scan(device, "--skip", "counters,routes,credit-loops", "--skip", "firmware,pkeys,multicast,mtu")
    assert {request.attribute for request in device.requests} == {0x10, 0x11, 0x12, 0x15, 0x20}
    assert found.links() == links_of(device.net)


def test_expectations_and_names(tmp_path):
    device = Scripted(fat_tree2(4, 4, "4xEDR"))
    (tmp_path / "map").write_text(f'{device.net.nodes["leaf1"].guid:#x} "rack 2"\n')
    found = scan(device, "--expect-speed", "hdr", "--expect-width", "4x", "--node-name-map", tmp_path / "map")
    assert set(causes(found.report)) == {"link-degraded"} and found.nodes["leaf1"]["alias"] == "rack 2"


def test_a_virtual_function_gets_the_fabric_from_the_sa():
    device = Scripted(fat_tree2(16, 70, "4xNDR"))
    device.ports = [virtual_function()]
    device.ports[0].pkeys = (0x8010, 0xFFFF)
    device.counters["leaf3", 2]["discards"] = 1
    found = scan(device)
    assert found.links() == links_of(device.net) and found.fabric["from_sa"] and "partial" not in found.fabric
    assert found.table("spine1") == device.tables["spine1"][:len(device.lids) + 1]
    assert found.port("leaf3", 2)["counters"]["xmit_discards"] == 1 and found.port("leaf3", 2)["speed"] == 8
    assert found.report["verdict"] == "ok" and "may not send" in found.gaps
    assert all(request.grh and request.pkey_index == 1 for request in device.requests)


def test_no_smi_and_no_sa():
    device = Scripted(fat_tree2(4, 4))
    device.ports = [virtual_function(f"mlx5_{i}") for i in range(3)]
    device.script = lambda request: LOST
    report = parse_report(device.run(IBDOCTOR, "fabric", "--json"))
    assert "may not send subnet-management packets" in str(report["unchecked"]) and report["verdict"] != "ok"
    assert len(device.requests) == 2


def locked(names):
    device = Scripted(fat_tree2(4, 4))
    for name in names or device.net.nodes:
        device.port_info[name, 0 if name in device.tables else 1]["m_key"] = KEY
    device.script = lambda r: LOST if r.is_smp and r.key != KEY and (not names or r.node in names) else None
    return device


@pytest.mark.parametrize("text", [f"{KEY:#x}\n", f"\ufeff 0X{KEY:X}\r\n"])
def test_keys_are_sent_and_reach_no_output(tmp_path, text):
    device = locked(None)
    (tmp_path / "m").write_text(text)
    (tmp_path / "pm").write_text("0xabcdef0123")
    found = scan(device, "--m-key-file", tmp_path / "m", "--pm-key-file", tmp_path / "pm")
    assert found.links() == links_of(device.net) and not found.gaps
    assert all(r.key == (KEY if r.is_smp else 0xABCDEF0123 if r.mgmt_class == PMA else 0) for r in device.requests)
    kept = [base64.b64decode(port.get("info", "")) for node in found.nodes.values() for port in node["ports"]]
    assert any(kept) and not any(any(info[:8]) for info in kept)
    assert not any(form in found.text + str(found.report) for form in (f"{KEY:x}", str(KEY), "abcdef0123"))


@pytest.mark.parametrize("text", ["", "1122334455", "0x1122334455 0x1", "0x11223344556677889", "0x11223344\0" "55"])
def test_a_bad_key_file_is_refused_unquoted(tmp_path, text):
    device = Scripted(fat_tree2(4, 4))
    (tmp_path / "key").write_text(text)
    message = fails(device, "--m-key-file", tmp_path / "key")
    assert "only the key" in message and "11223344" not in message and not device.opened


@pytest.mark.parametrize("names", [None, ["leaf0", "leaf1", "spine0"]])
def test_without_the_m_key_few_smps_are_sent_and_the_sa_is_used(names):
    device = locked(names)
    found = scan(device)
    assert found.links() == links_of(device.net) and "--m-key-file" in found.gaps and found.report["verdict"] == "ok"
    assert sum(request.is_smp and request.hops > 0 for request in device.requests) <= 4


def test_the_sa_s_memory_of_a_dead_switch_is_not_believed():
    device = Scripted(fat_tree2(4, 4))
    device.script = lambda r: None if r.node == "host0" else LOST if r.is_smp or r.node == "leaf0" else 0x0C
    found = scan(device)
    assert list(found.nodes) == ["host0"] and found.port("host0", 1)["peer_silent"]


def test_locked_counters_are_not_asked_of_every_node():
    device = Scripted(fat_tree2(24, 200))
    device.script = lambda request: LOST if request.mgmt_class in (PMA, VENDOR) else None
    found = scan(device)
    assert "--pm-key-file" in found.gaps and found.report["verdict"] == "ok"
    assert len({request.node for request in device.requests if request.mgmt_class == PMA}) < 150
    assert len({request.node for request in device.requests if request.mgmt_class == VENDOR}) <= 6


def test_a_limited_member_asks_only_full_members():
    device = Scripted(fat_tree2(4, 4))
    device.ports = [LocalPort("mlx5_0", "host1", pkeys=(0x7FFF,))]
    for name in "host1", "host2", "host3", "spine0":
        device.pkeys[name] = [0x7FFF]
    assert "limited member" in scan(device).gaps
    assert {r.node for r in device.requests if not r.is_smp} == {"host0", "leaf0", "leaf1"}


def test_an_sa_that_ignores_only_the_group_query_is_not_called_silent():
    device = Scripted(fat_tree2(4, 4))
    device.script = lambda request: LOST if request.mgmt_class == SA and request.attribute != 1 else None
    found = scan(device)
    assert "multicast groups" in found.gaps and found.report["verdict"] == "ok"


@pytest.mark.parametrize("name", ["hfi1_0", "opap59s0"])
def test_an_omni_path_port_gets_no_infiniband_packets(name):
    device = Scripted(fat_tree2(4, 4))
    device.ports = [LocalPort(name, "host0")]
    assert "Omni-Path" in fails(device) and not device.requests


def test_the_ports_that_manage_nvswitches_are_scanned_only_by_name():
    net = fat_tree2(4, 4)
    net.link(net.add("bridge"), 1, net.add("nvswitch", 2, switch=True), 1)
    device = Scripted(net)
    card = {"hca_type": "MT4129", "ports/1/rate": "100 Gb/sec (2X HDR)"}
    device.ports = [LocalPort("mlx5_0", "bridge", files=card),
                    LocalPort("mlx5_1", "bridge", files=card | {"device/vpd": "\0SMDL=SW_MNG"}),
                    LocalPort("mlx5_2", "host0", files=card | {"device/vpd": "\0MODL=CX755106A"})]
    assert [fabric["local_device"] for fabric in scan(device).fabrics] == ["mlx5_2"]
    assert [fabric["local_device"] for fabric in scan(device, "-C", "mlx5_1").fabrics] == ["mlx5_1"]
