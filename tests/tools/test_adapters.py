"""Devices, ports, interfaces and PCI functions from pasted output."""

import random
import re

import pytest
from support import explain, run

from .pastes import DEVINFO, IBSTATUS, IP_ADDR, LSPCI, bare, facts, facts_of, host, hosts, ibstat

DOWN, INIT, ACTIVE = 1, 2, 4
POLLING, LINK_UP = 2, 5
INFINIBAND, ETHERNET = 1, 2
NO, YES = 1, 2


def ports(text):
    return [port for device in host(text)["devices"] for port in device.get("ports", [])]


def holds(record, **members):
    assert {name: record.get(name) for name in members} == members


def test_ibstat():
    device, = host(ibstat())["devices"]
    holds(device, name="mlx5_0", model="MT4123", firmware="20.31.1014", guid="0x0002c90300000010")
    port, = device["ports"]
    holds(port, number=1, state=ACTIVE, phys=LINK_UP, rate=200, lid=7, sm_lid=1, lids_known=True, layer=INFINIBAND,
          cap_mask=0x2651e848)
    assert (device["origin"]["line"], port["origin"]["line"]) == (1, 9)


def test_ibstatus():
    first, second = ports(IBSTATUS)
    holds(first, state=ACTIVE, lanes=4, speed=5, rate=56, lid=24, guid="0x0002c90300000011")
    holds(second, number=2, state=DOWN, phys=POLLING, speed=1, lid=None, lids_known=True)


def test_verbose_devinfo():
    device, = host(DEVINFO)["devices"]
    holds(device, model="MT4123", board="MT_0000000223", transport=1)
    holds(device["ports"][0], layer=ETHERNET, mtu=1024, rate=100, phys=LINK_UP, gids_known=True)
    assert device["ports"][0]["gids"][1] == {
        "index": 3, "address": "0000:0000:0000:0000:0000:ffff:0a00:0001", "type": "RoCE v2"}


@pytest.mark.parametrize("text", [ibstat(), IBSTATUS, DEVINFO, IP_ADDR, LSPCI], ids=range(5))
@pytest.mark.parametrize("mangle", [
    lambda text: re.sub(r"(?m)^\s+", "", text),
    lambda text: text.expandtabs(),
    lambda text: text.replace("\n", "\r\n\r\n"),
    lambda text: re.sub(r"(?m)^", "> ", text),
    lambda text: text.rstrip("\n"),
], ids=["unindented", "spaces", "double-spaced", "quoted", "unended"])
def test_mangling_changes_nothing(text, mangle):
    assert bare(host(mangle(text))) == bare(host(text))


@pytest.mark.parametrize("text", [ibstat(), IBSTATUS.split("\n\n")[0]], ids=["ibstat", "ibstatus"])
def test_joined_and_lower_case(text):
    assert bare(ports(" ".join(text.split()))) == bare(ports(text)) == bare(ports(text.lower()))


def test_interleaved_hosts():
    outputs = [[f"n{i}: {line}" for line in ibstat(guid=i, lid=i).splitlines()] for i in range(1, 20)]
    order = [output for output in outputs for _ in output]
    random.Random(1).shuffle(order)
    found = [one for one in hosts("$ pdsh -w n[1-19] ibstat\n" + "\n".join(output.pop(0) for output in order))
             if "devices" in one]
    assert {one["name"]: one["devices"][0]["ports"][0]["lid"] for one in found} == {f"n{i}": i for i in range(1, 20)}
    assert all(facts_of(one) == {"listed.devices": "yes", "vf": "no"} for one in found)


def test_another_guid_is_another_host():
    first, second = hosts(ibstat() + "$ uname -r\n5.4.0-1\n" + ibstat(guid=0x20, state="Down") +
                          "$ uname -r\n5.4.0-2\n" + DEVINFO)
    assert (facts_of(first)["kernel"], facts_of(second)["kernel"]) == ("5.4.0-1", "5.4.0-2")
    assert second["devices"][0]["ports"][0]["state"] == DOWN
    assert (first["devices"][0].get("board"), second["devices"][0].get("board")) == ("MT_0000000223", None)


def test_later_reading_of_a_port_wins():
    port, = ports(ibstat() + ibstat(state="Initializing", lid=0))
    holds(port, state=INIT, lid=None)


def test_fields_without_heading():
    assert [port["state"] for port in ports("State: Down\nPhysical state: Polling\nState: Active\nRate: 100\n")] == [
        DOWN, ACTIVE]
    assert not any("devices" in one for one in hosts("State: Active\nPort: 1\n"))


def test_blanked_lid_is_not_zero():
    holds(ports(ibstat(lid="0xXX"))[0], lids_known=None)


@pytest.mark.parametrize("text, whole", [
    ("$ ibstat\n" + ibstat(), True),
    ("ibstat\n" + ibstat(), True),
    ("$ ibstat\n$ uname -r\n5.4.0\n", True),
    ("$ ls /sys/class/infiniband\nmlx5_0  mlx5_1\n", True),
    ("    device          node GUID\n    ------       ----------------\n", True),
    (ibstat(), False),
    ("$ ibstat\n", False),
    ("$ ibstat mlx5_0\n" + ibstat(), False),
    ("$ ibstat | head -17\n" + ibstat(), False),
    ("$ ibstat\n" + ibstat() + "...\n", False),
    ("$ ibstat\n" + ibstat()[:-60], False),
    ("$ ibstat\n" + ibstat() + "ibpanic: [7] main: stat of IB device 'mlx5_1' failed: No such file\n", False),
], ids=range(12))
def test_whole_device_listing(text, whole):
    assert ("listed.devices" in facts(text)) == whole


@pytest.mark.parametrize("text, members", [
    ("mlx5_0 port 1 ==> ib0 (Up)", {"netdev": "ib0"}),
    ("0000:81:00.0 mlx5_0 (MT4123 - MCX653105A) ConnectX-6 fw 20.28.1002 port 1 (DOWN  ) ==> ib0 (Down)",
     {"netdev": "ib0", "state": DOWN}),
    ("link mlx5_0/1 state ACTIVE physical_state LINK_UP netdev eth2", {"layer": ETHERNET, "netdev": "eth2"}),
    ("1/1: mlx5_0/1: subnet_prefix fe80:0000:0000:0000 lid 65535 sm_lid 0 lmc 0 state INIT physical_state LINK_UP",
     {"layer": INFINIBAND, "state": INIT, "lid": 65535, "lids_known": True}),
    ("mlx5_0\t1\t3\t0000:0000:0000:0000:0000:ffff:0a00:0001\t10.0.0.1 \tv2\teth2\nn_gids_found=1",
     {"layer": ETHERNET, "gids_known": True}),
    ("mlx5_0\t1\t3\t0000:0000:0000:0000:0000:ffff:0a00:0001\t10.0.0.1 \tv2\teth2\nn_gids_found=4",
     {"gids_known": None}),
    ("$ cat /sys/class/infiniband/mlx5_0/ports/1/state /sys/class/infiniband/mlx5_0/ports/1/rate\n"
     "2: INIT\n100 Gb/sec (4X EDR)", {"state": INIT, "lanes": 4}),
    ("/sys/class/infiniband/mlx5_0/ports/1/phys_state:2: Polling", {"phys": POLLING}),
], ids=range(8))
def test_port_rows(text, members):
    port, = ports(text + "\n")
    holds(port, **members)


def test_ip_addr():
    _, parent, child = host(IP_ADDR)["netdevs"]
    holds(parent, name="ib0", layer=INFINIBAND, up=YES, carrier=YES, mtu=2044, addresses=["10.0.0.1/24"])
    holds(child, name="ib0.8001", parent="ib0", carrier=NO, addresses=None, addresses_known=True)


def test_ip_link_says_nothing_of_addresses():
    netdev, = host("4: ib0: <BROADCAST,MULTICAST> mtu 4092 qdisc noop state DOWN mode DEFAULT group default\n"
                   "    link/infiniband 00:00:10:29:fe:80 brd 00:ff:ff:ff:ff:12\n")["netdevs"]
    holds(netdev, up=NO, addresses_known=None)


@pytest.mark.parametrize("text", [
    "ib0: flags=4163<UP,BROADCAST,RUNNING,MULTICAST>  mtu 2044\n  inet 10.0.0.1  netmask 255.255.240.0\n"
    "  infiniband 80:00:02:08:FE:80  txqueuelen 256  (InfiniBand)\n",
    "ib0   Link encap:InfiniBand  HWaddr 80:00:00:48:FE:80\n  inet addr:10.0.0.1  Bcast:10.0.15.255  "
    "Mask:255.255.240.0\n  UP BROADCAST RUNNING MULTICAST  MTU:2044  Metric:1\n",
], ids=["new", "old"])
def test_ifconfig(text):
    netdev, = host(text)["netdevs"]
    holds(netdev, layer=INFINIBAND, carrier=YES, mtu=2044, addresses=["10.0.0.1/20"], addresses_known=True)


def test_lspci():
    adapter, bridge = host(LSPCI)["pci"]
    holds(adapter, address="0000:3b:00.0", vendor=0x15b3, device=0x101b, class_code=0x207, driver="mlx5_core",
          lanes=8, lanes_capable=16, speed=8, speed_capable=16, numa_node="0")
    holds(bridge, class_code=0x604, acs_redirects=YES)


def test_errors_amid_output_still_reach_the_signatures():
    lines = ibstat().splitlines()
    lines.insert(9, "ibv_reg_mr failed: Cannot allocate memory")
    report = explain("\n".join(lines))
    assert any("ibv_reg_mr" in proof["text"] for finding in report["findings"] for proof in finding["evidence"])


def test_shuffled_and_cut_lines_are_survived():
    lines = (ibstat() + IBSTATUS + DEVINFO + IP_ADDR + LSPCI + "$ ibstat\n$ lsmod | grep ib\n$\n...\n").splitlines()
    chance = random.Random(2)
    picked = [chance.choice(["", "", "n1: "]) + line[:chance.choice([200, 200, chance.randrange(40)])]
              for line in chance.choices(lines, k=3000)]
    assert run("explain", "-", stdin="\n".join(picked)).returncode in range(4)
