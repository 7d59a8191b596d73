"""The fabric-wide commands beside Debian's, on hardware that ibsim cannot imitate; and what they ask for."""

import json
import random
import re

import pytest

import support
from classic.twins import assert_same, comparable, ours, stock, unusual
from testbed.agents import LFT, NODE_DESC, NODE_INFO, PMA, PORT_INFO
from testbed.scripted import IS_SM_DISABLED, UNPLUG, LocalPort, Scripted, response
from testbed.topology import Net, fat_tree2

RCV_DETAILS, DISCARD_DETAILS = 0x15, 0x16


@pytest.mark.parametrize("line", [
    "ibnetdiscover", "ibnetdiscover -g", "ibnetdiscover -p", "ibnetdiscover -l", "ibswitches", "ibhosts", "iblinkinfo",
    "ibqueryerrors --switch", "ibqueryerrors --switch --data -r", "ibqueryerrors --router",
    "ibqueryerrors --counters --switch",
    "ibroute 1", "ibroute -M 1", "ibroute -M -n 1", "ibroute -M 1 0xc010", "ibtracert 3 6", "ibtracert -m 0xc000 3 12",
    "ibtracert -n -m 0xc000 3 12", "ibtracert -m 0xc000 3 1", "ibtracert -m 0xc022 3 4"])
def test_unusual_hardware(line):
    assert_same(unusual(), line)


def test_narrow_counters_and_a_switch_that_cannot_add_them_up():
    device = unusual()
    device.wide_errors = False
    device.script = lambda r: (response(r, b"\1\1\x12\0")
                               if (r.mgmt_class, r.attribute, r.node) == (PMA, 1, "leaf1") else None)
    assert_same(device, "ibqueryerrors --switch --data")


def test_two_adapters_back_to_back():
    net = Net()
    net.link(net.add("host0"), 1, net.add("host1"), 1)
    for line in "ibnetdiscover", "iblinkinfo", "ibtracert 1 2":
        assert_same(Scripted(net), line)


@pytest.mark.parametrize("seed", range(3))
def test_any_amount_of_traffic_is_abbreviated_alike(seed):
    device, chance = Scripted(fat_tree2(8, 8)), random.Random(seed)
    for name in device.net.switches:
        for port in range(1, 9):
            device.counters[name, port]["xmit_data"] = chance.getrandbits(chance.randint(1, 58))
    assert_same(device, "ibqueryerrors --counters --switch")


def test_details_have_their_right_names():
    """Version 44 of the stock tool swaps the two attributes' names."""
    device = unusual()
    data = {RCV_DETAILS: bytes([0, 7, 0, 0]), DISCARD_DETAILS: bytes(7) + b"\4"}
    device.script = lambda r: (response(r, bytes([0, r.mad[65], 0, 0]) + data[r.attribute])
                               if r.mgmt_class == PMA and r.attribute in data else None)
    assert re.search(r"port 2: .*\[PortRcvErrors == 1 \S+ \[PortLocalPhysicalErrors == 7\] \[PortXmitDiscards == 2 \S+ "
                     r"\[PortSwHOQLifetimeLimitDiscards == 4\]", ours(device, "ibqueryerrors", "--details").stdout)


@pytest.mark.parametrize("keys", ["sw,ca,lid", "sw,ca,nodedesc", "sw,ca,port,lid,nodedesc", "ca"])
def test_what_diffcheck_compares(tmp_path, keys):
    net = fat_tree2(4, 3)
    stock(Scripted(net), "ibnetdiscover", "--cache", tmp_path / "stock")
    ours(Scripted(net), "ibnetdiscover", tmp_path / "ours")
    net.nodes["host1"].desc = "renamed"
    del net.nodes["leaf1"].links[1], net.nodes["host2"].links[1]
    net.link("host2", 1, "leaf1", 2)
    net.link(net.add("new"), 1, "leaf1", 1)
    device = Scripted(net)
    device.port_info["host0", 1]["lid"], device.port_info["spine0", 0]["lid"] = 77, 78
    theirs, mine = (run(device, "ibnetdiscover", "--diffcheck", keys, "--diff", tmp_path / run.__name__).stdout
                    for run in (stock, ours))
    assert mine and comparable(mine) == comparable(theirs)


@pytest.mark.parametrize("command", ["ibnetdiscover", "iblinkinfo"])
def test_a_file_of_two_subnets_is_compared_by_the_right_one(tmp_path, command):
    first, second = fat_tree2(4, 4), fat_tree2(4, 3)
    for node in second.nodes.values():
        node.guid += 0x10000
    (tmp_path / "both").write_text("".join(ours(Scripted(net), "ibnetdiscover").stdout for net in (first, second)))
    for net in first, second:
        done = ours(Scripted(net), command, "--diff", tmp_path / "both")
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_name_map_is_read_once_so_it_can_be_a_pipe(tmp_path):
    device = Scripted(fat_tree2(4, 4))
    ours(device, "ibnetdiscover", tmp_path / "saved")
    changed = (tmp_path / "saved").read_text().replace('"host3"', '"old"')
    (tmp_path / "changed").write_text(changed)
    done = support.run("ibnetdiscover", "--from", tmp_path / "saved", "--diff", tmp_path / "changed", "--diffcheck",
                       "ca,nodedesc", "--node-name-map", "/dev/stdin",
                       stdin=f'{device.net.nodes["host3"].guid:#x} "mapped"\n')
    assert done.stdout.count('"mapped"') == 2


@pytest.mark.parametrize("exit_port, cause", [(255, '"leaf1" has no route'), (3, "loops"), (1, 'ends at "host2"')])
def test_a_broken_route_is_explained(exit_port, cause):
    device = Scripted(fat_tree2(4, 4))
    device.tables["leaf1"][6] = exit_port
    done, forced = ours(device, "ibtracert", 3, 6), ours(device, "ibtracert", "-f", 3, 6)
    assert (done.returncode, done.stdout) == (255, "") and cause in done.stderr
    assert forced.returncode == 255 and '"leaf1"' in forced.stdout and "To " not in forced.stdout
    assert cause in json.loads(ours(device, "ibtracert", "--json", 3, 6).stdout)["error"]


@pytest.mark.parametrize("line, most", [("ibroute -n 1 70 71", 9), ("ibtracert 5 50", 36), ("iblinkinfo -D 0,1,2", 16),
                                        ("ibqueryerrors -D 0,1,2", 16)])
def test_a_narrow_question_takes_few_packets(line, most):
    device = Scripted(fat_tree2(36, 72))
    assert ours(device, *line.split()).returncode == 0 and len(device.requests) <= most


def test_listings_read_no_tables_and_only_the_counters_asked_for():
    device = Scripted(fat_tree2(4, 4))
    ours(device, "ibswitches")
    assert {r.attribute for r in device.requests if r.node == "host3"} == {NODE_INFO}
    ours(device, "ibhosts")
    assert {r.attribute for r in device.requests if r.node == "host3"} == {NODE_INFO, NODE_DESC}
    ours(device, "iblinkinfo")
    assert all(request.is_smp and request.attribute <= PORT_INFO for request in device.requests)
    ours(device, "ibqueryerrors", "--ca")
    assert {r.node for r in device.requests if r.mgmt_class == PMA} == set(device.net.hosts)
    assert not any(r.is_smp and r.attribute == LFT for r in device.requests)


@pytest.mark.parametrize("line", ["ibqueryerrors -k", "ibqueryerrors -K", "ibdiagnet -pc", "ibdiagnet --pc"])
def test_resets_are_refused(line):
    device = Scripted(fat_tree2(4, 4))
    done = ours(device, *line.split())
    assert done.returncode == 2 and "only reads" in done.stderr and not device.opened


def test_a_virtual_function_lists_the_fabric_through_the_sa():
    device = Scripted(fat_tree2(4, 4))
    expected = stock(device, "iblinkinfo").stdout
    device.ports = [LocalPort("mlx5_0", "host1", mask=IS_SM_DISABLED, has_smi=False)]
    done = ours(device, "iblinkinfo")
    assert comparable(done.stdout) == comparable(expected) and "subnet administrator's" in done.stderr


def test_half_a_scan_is_not_printed():
    device = Scripted(fat_tree2(8, 32))
    device.script = lambda request: UNPLUG if len(device.requests) == 60 else None
    done = ours(device, "ibnetdiscover")
    assert (done.returncode, done.stdout) == (255, "") and "mlx5_0 failed" in done.stderr


@pytest.mark.parametrize("field", ["info", "switch_info"])
def test_a_snapshot_with_half_an_attribute_is_refused(field):
    saved = ours(Scripted(fat_tree2(4, 4)), "fabric", "--pause", "0", "--save", "-").stdout
    done = support.run("iblinkinfo", "-p", "--from", "-", stdin=re.sub(f'("{field}":"....)[^"]*', r"\1", saved))
    assert (done.returncode, done.stdout) == (1, "") and "cut short" in done.stderr
