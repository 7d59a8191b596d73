"""Pastes of nothing but listings, of one host or two, with one oddity or none."""

import pytest
from support import alarms, explain

from .pastes import DEVINFO, IBSTATUS, facts_of, hosts, ibstat

DOWN = dict(state="Down", phys="Polling", lid=65535, sm=0)
ROCE = dict(layer="Ethernet", lid=0, sm=0)
CARD = "3b:00.0 Infiniband controller: Mellanox Technologies MT28908 Family [ConnectX-6]\n"
OLD_CARD = "03:00.0 Network controller: Mellanox Technologies MT27500 Family [ConnectX-3]\n"
SUBSYSTEM = "\tSubsystem: Mellanox Technologies Device 0007\n"
CHIPSET = "".join(f"00:0{number}.0 PCI bridge: Intel Corporation Device 203{number}\n" for number in range(8))
NO_DEVICES = "$ ibv_devices\n    device          node GUID\n    ------       ----------------\n"
STATUS = IBSTATUS.split("\n\n")[0] + "\n"
OTHER_STATUS = STATUS.replace("0011", "0021").replace("0x18", "0x19")
OTHER_DEVINFO = DEVINFO.replace("0010", "0020").replace("10.0.0.1", "10.0.0.2")


def ipoib(number=0x10, address="10.0.0.1/24", mtu=2044, pkey="ff:ff", flags="UP,LOWER_UP"):
    return (f"4: ib0: <BROADCAST,MULTICAST,{flags}> mtu {mtu} qdisc mq state UP group default qlen 256\n"
            f"    link/infiniband 00:00:10:29:fe:80:00:00:00:00:00:00:00:02:c9:03:00:00:00:{number:02x} "
            f"brd 00:ff:ff:ff:ff:12:40:1b:{pkey}:00:00:00:00:00:00:ff:ff:ff:ff\n" +
            (f"    inet {address} scope global ib0\n" if address else ""))


def ethernet(number, address, mtu=1500, name="ens1", maker="00:02:c9"):
    return (f"2: {name}: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu {mtu} qdisc mq state UP group default qlen 1000\n"
            f"    link/ether {maker}:00:00:{number:02x} brd ff:ff:ff:ff:ff:ff\n    inet {address} scope global\n")


def gids(number, *slots):
    rows = [f"mlx5_0 1 0 fe80:0000:0000:0000:0202:c9ff:fe00:00{number:02x} v2 ens1\n"]
    rows += [f"mlx5_0 1 {slot} 0000:0000:0000:0000:0000:ffff:0a00:00{number:02x} 10.0.0.{number} v2 ens1\n"
             for slot in slots]
    return "DEV PORT INDEX GID IPv4 VER DEV\n" + "".join(rows) + f"n_gids_found={len(rows)}\n"


def first(text):
    found = explain(text)["findings"]
    return f"{found[0]['severity']} {found[0]['cause']}" if found else None


PAIRS = {
    "healthy": (ibstat(), ibstat(guid=0x20, lid=8), None),
    "one LID": (ibstat(), ibstat(guid=0x20), "warning duplicate-address"),
    "one LID on two functions": (ibstat(model="MT4124"), ibstat(guid=0x20, model="MT4124"), None),
    "one LID on two rails": (ibstat() + ibstat("mlx5_1", 0x11, lid=8),
                             ibstat(guid=0x20, lid=8) + ibstat("mlx5_1", 0x21), None),
    "one LID inside each host": (ibstat("scif0", 0x11, lid=1000), ibstat("scif0", 0x21, lid=1000), None),
    "each its own SM": (ibstat(lid=1), ibstat(guid=0x20, lid=1), "warning sm-conflict"),
    "two SMs": (ibstat(), ibstat(guid=0x20, lid=8, sm=9), "warning sm-conflict"),
    "link layers": (ibstat(), ibstat(guid=0x20, **ROCE), "warning link-layer-mode"),
    "link layers, down": (ibstat(**DOWN), ibstat(guid=0x20, **{**DOWN, **ROCE}), "error link-layer-mode"),
    "prefixes": (STATUS, OTHER_STATUS.replace("fe80", "fec0"), "warning sm-config"),
    "one prefix": (STATUS, OTHER_STATUS.replace("fe80", "FE80"), None),
    "RoCE MTUs": (DEVINFO, OTHER_DEVINFO.replace("1024 (3)", "4096 (5)"), "warning mtu-mismatch"),
    "healthy RoCE": (DEVINFO, OTHER_DEVINFO, None),
    "firmware": (DEVINFO, OTHER_DEVINFO.replace("20.31", "20.26"), "info firmware-fault"),
    "healthy IPoIB": (ipoib(), ipoib(0x20, "10.0.0.2/24"), None),
    "IPoIB MTUs": (ipoib(), ipoib(0x20, "10.0.0.2/24", 65520), "warning mtu-mismatch"),
    "IPoIB partitions": (ipoib(), ipoib(0x20, "10.0.0.2/24", pkey="80:01"), "warning pkey"),
    "IPoIB networks": (ipoib(), ipoib(0x20, "10.0.1.2/24"), "info ip-config"),
    "one address": (ipoib(), ipoib(0x20), "warning ip-config"),
    "Ethernet MTUs": (ethernet(1, "10.0.0.1/24", 9000), ethernet(2, "10.0.0.2/24"), "warning mtu-mismatch"),
    "bridges": (ethernet(1, "10.0.0.1/24") + ethernet(1, "172.17.0.1/16", 9000, "docker0", "02:42:ac"),
                ethernet(2, "10.0.0.2/24") + ethernet(2, "172.17.0.1/16", 1500, "docker0", "02:42:ac"), None),
    "GID slots": (gids(1, 3), gids(2, 5), "info gid-index"),
}
FORMS = {
    "prompts": "[root@n1 ~]# show\n{}[root@n2 ~]# show\n{}",
    "captions": "On the server:\n{}\nClient:\n{}",
    "clush": "---------------\nn1\n---------------\n{}---------------\nn[2-3] (2)\n---------------\n{}",
    "ansible": "n1 | CHANGED | rc=0 >>\n{}n2 | CHANGED | rc=0 >>\n{}",
    "sentences": "Here is the output on the first machine:\n{}And this is what the second one shows:\n{}",
    "bare": "{}\n{}",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", PAIRS)
def test_two_hosts(name, form):
    one, other, expected = PAIRS[name]
    assert first(FORMS[form].format(one, other)) == expected


SINGLES = {
    "no card": ("$ lspci | grep -i mellanox\n$ \n", "warning pcie-degraded"),
    "no card, in words": ("$ lspci | grep Mell\n(no output)\n", "warning pcie-degraded"),
    "no card, no device": ("$ lspci\n" + CHIPSET + "$ ibv_devinfo\nNo IB devices found\n", "error pcie-degraded"),
    "no card in a guest": ("$ lspci\n" + CHIPSET + "01:00.0 Ethernet controller: Red Hat, Inc. Virtio network device\n",
                           "warning device-not-exposed"),
    "no InfiniBand card": ("$ lspci | grep -i infiniband\n$ \n", "info link-layer-mode"),
    "a card": ("$ lspci\n" + CHIPSET + CARD, None),
    "another maker's card": ("$ lspci\n" + CHIPSET + "01:00.0 Ethernet controller: Intel Corporation E810-C\n", None),
    "an unknown card": ("$ lspci\n" + CHIPSET + "01:00.0 Ethernet controller: Intel Corporation Device 1592\n", None),
    "a dead card": ("$ lspci\n" + CHIPSET + CARD[:-1] + " (rev ff)\n", "error pcie-degraded"),
    "a function that waits": (CARD + "3b:00.2 Infiniband controller: Mellanox Technologies MT28908 Family "
                              "[ConnectX-6 Virtual Function]\n\tKernel modules: mlx5_core\n", None),
    "output left out": ("$ ibv_devinfo\n$ ibv_devices\n$ \n", None),
    "dropped card, in words": ("I installed MLNX_OFED_LINUX-5.4-1.0.3.0 and my card is gone.\n" + OLD_CARD,
                               "error stack-mismatch"),
    "only the link layer": ("$ ibstat | grep layer\nLink layer: Ethernet\n", "info link-layer-mode"),
    "nothing, at a bare prompt": ("# ibstat -l\n#\n", "error driver-not-loaded"),
    "counters alone": ("/sys/class/infiniband/mlx5_0/ports/1/hw_counters/packet_seq_err:922113\n",
                       "warning roce-lossless"),
    "OpenSM on a function": ("CA 'mlx5_2'\nCA type: MT4120\nError from osm_opensm_bind (0x2A)\n", "error no-smi"),
    "Soft-RoCE": ("$ lspci\n" + CHIPSET + "$ rdma link\nlink rxe0/1 state ACTIVE netdev eth0\n", None),
    "no driver": ("$ lspci -nnk -d 15b3:\n" + CARD + SUBSYSTEM, "error driver-not-loaded"),
    "a driver": ("$ lspci -k -d 15b3:\n" + CARD + SUBSYSTEM + "\tKernel driver in use: mlx5_core\n", None),
    "a driver filtered out": ("$ lspci -k | grep Mellanox\n" + CARD + SUBSYSTEM, None),
    "vfio": (CARD + "\tKernel driver in use: vfio-pci\n", "info driver-not-loaded"),
    "lshw": ("*-network UNCLAIMED\nproduct: MT27700 Family [ConnectX-4]\nbus info: pci@0000:3b:00.0\n",
             "error driver-not-loaded"),
    "lshw, claimed": ("*-network\nproduct: MT27700 Family [ConnectX-4]\nbus info: pci@0000:3b:00.0\n", None),
    "no module": (CARD + "$ lsmod | grep mlx\n$ \n", "error driver-not-loaded"),
    "dropped card": (OLD_CARD + "MLNX_OFED_LINUX-5.1-0.6.6.0:\n", "error stack-mismatch"),
    "dropped card, DOCA": (OLD_CARD + "OFED-internal-24.10-1.1.4:\n" + NO_DEVICES, "error stack-mismatch"),
    "kept card": (OLD_CARD + "MLNX_OFED_LINUX-4.9-7.1.0.0:\n", None),
    "dropped card that works": (OLD_CARD + "MLNX_OFED_LINUX-5.4-1.0.3.0:\n" + STATUS, None),
    "new card": (CARD + "MLNX_OFED_LINUX-5.4-1.0.3.0:\n", None),
    "hidden from verbs": (ibstat() + NO_DEVICES, "error provider-missing"),
    "shown to verbs later": (ibstat() + NO_DEVICES + NO_DEVICES + "mlx5_0 0002c90300000010\n", None),
    "IPoIB has not joined": (ibstat() + ipoib(flags="NO-CARRIER,UP"), "warning sm-config"),
    "IPoIB has no address": (ipoib(address=None), "info ip-config"),
    "IPoIB has no carrier": (ipoib(address=None, flags="NO-CARRIER,UP"), "info sm-missing"),
    "no IPoIB": (ibstat() + "1: lo: <LOOPBACK,UP,LOWER_UP> mtu 65536 qdisc noqueue\n", "info driver-not-loaded"),
    "one network for both": (ethernet(1, "10.0.0.9/24") + ipoib(), "info ip-config"),
    "link-local GID": (gids(1), "warning gid-index"),
    "empty slot": (gids(1, 3) + "export NCCL_IB_GID_INDEX=5\n", "error gid-index"),
    "full slot": (gids(1, 3) + "export NCCL_IB_GID_INDEX=3\n", None),
    "absent device": (NO_DEVICES + "mlx5_0 0002c90300000010\n$ export NCCL_IB_HCA=mlx5_3\n", "error wrong-device"),
    "present prefix": (NO_DEVICES + "mlx5_0 0002c90300000010\n$ export NCCL_IB_HCA=mlx5\n", None),
    "port of unknown state": (ibstat() + "mlx5_1 port 1 ==> ib1 (Up)\nexport UCX_NET_DEVICES=mlx5_1:1\n", None),
    "first port down": (ibstat(**DOWN) + ibstat("mlx5_1", 0x11), "info wrong-device"),
    "second port down": (IBSTATUS, None),
    "two fabrics": (ibstat() + ibstat("mlx5_1", 0x11, sm=40), "info wrong-device"),
    "no LID": (ibstat(lid=0, sm=0), "info sm-missing"),
    "no GUID": (NO_DEVICES + "mlx5_2 0000000000000000\n", "info vf-config"),
    "no rdma_cm": ("$ ls /dev/infiniband\nissm0 umad0 uverbs0\n", "info driver-not-loaded"),
    "mode not in force": ("LINK_TYPE_P1   IB(1)\n" + ibstat(**ROCE), "info link-layer-mode"),
    "limited member": ("$ cat /sys/class/infiniband/mlx5_0/ports/1/pkeys/0\n0x7fff\n", "info pkey"),
}


@pytest.mark.parametrize("name", SINGLES)
def test_one_host(name):
    text, expected = SINGLES[name]
    assert first(text) == expected


@pytest.mark.parametrize("command, one, other, expected", [
    ("ibstat | grep layer", "Link layer: InfiniBand", "Link layer: Ethernet", "warning link-layer-mode"),
    ("ibstat | grep lid", "Base lid: 3\nSM lid: 1", "Base lid: 4\nSM lid: 2", "warning sm-conflict"),
    ("ibstat | grep lid", "Base lid: 3\nSM lid: 1", "Base lid: 4\nSM lid: 1", None),
    ("ibv_devinfo | grep active_mtu", "active_mtu: 4096 (5)", "active_mtu: 1024 (3)", "info mtu-mismatch"),
    ("cat /sys/class/net/ib0/mtu", "2044", "65520", "info mtu-mismatch"),
    ("cat /sys/class/infiniband/mlx5_0/ports/1/pkeys/0", "0x8001", "0x8002", "warning pkey"),
], ids=range(6))
def test_single_fields_of_two_hosts(command, one, other, expected):
    assert first(f"[root@n1 ~]# {command}\n{one}\n[root@n2 ~]# {command}\n{other}\n") == expected


@pytest.mark.parametrize("name, message, cause", [
    ("two SMs", "Failed status 12: wr_id 0 syndrom 0x81", "sm-conflict"),
    ("one LID", "Failed status 12: wr_id 0 syndrom 0x81", "duplicate-address"),
    ("link layers", "Failed to modify QP 71 to RTR", "link-layer-mode"),
    ("two SMs", "ibv_reg_mr failed: Cannot allocate memory", "memlock-limit"),
])
def test_a_disagreement_leads_where_it_explains_the_message(name, message, cause):
    assert first(FORMS["prompts"].format(*PAIRS[name][:2]) + message + "\n") == f"error {cause}"


def test_one_guid_is_an_alarm_only_with_two_lids():
    assert first(FORMS["prompts"].format(ibstat(), ibstat(lid=8))) == "warning duplicate-address"
    assert first(FORMS["prompts"].format(ibstat(), ibstat())) is None


def test_hosts_without_names_go_by_their_lines():
    finding = alarms(explain(ibstat() + ibstat(guid=0x20, lid=8, sm=9)))[0]
    assert finding["title"].endswith("is 9 on the host at stdin:18, and 1 on the host at stdin:1")
    assert [proof["line"] for proof in finding["evidence"]] == [9, 26]


def test_an_interface_joins_the_host_of_its_port():
    one, other = hosts(ibstat() + ibstat(guid=0x20, lid=8) + ipoib() + ipoib(0x20, "10.0.0.2/24"))
    assert [found["netdevs"][0]["addresses"] for found in (one, other)] == [["10.0.0.1/24"], ["10.0.0.2/24"]]
    assert other["devices"][0]["ports"][0]["netdev"] == "ib0"


def test_a_caption_returns_to_its_host():
    server, client = hosts(f"Server:\n{ibstat()}Client:\n{STATUS}Server:\n$ uname -r\n5.4.0-1\n")
    assert (facts_of(server).get("kernel"), facts_of(client).get("kernel")) == ("5.4.0-1", None)


@pytest.mark.parametrize("text", [
    "link mlx5_0/1 state ACTIVE netdev $(id)\n" + gids(1),
    "rxe0 port 1 ==> $(id) (Down)\nlink rxe0/1 state DOWN netdev $(id)\n",
], ids=["no GID", "down"])
def test_a_pasted_name_gets_into_no_command(text):
    commands = alarms(explain(text))[0]["next"]
    assert "INTERFACE" in commands[0] and "$(id)" not in str(commands)


@pytest.mark.parametrize("text, expected", [
    ("Check the card:\n$ lspci | grep Mellanox\n$ lsmod | grep mlx\n$ ls /dev/infiniband\n$ ibstat\n", None),
    ("# modprobe ib_umad\n# ibstat\n# systemctl start opensm\n", None),
    ("```\n$ ibstat\n$ ib_write_bw\n```\n", None),
    ("$ ibstat\n$ ib_write_bw\nThen start the client.\n", None),
    ("$ ibstat\n$ mpirun \\\n  ./a.out\n", None),
    ("$ ibstat\n$ ibv_devinfo\n$ hostname\nn1\n", None),
    ("[root@n1 ~]# uname -r\n[root@n1 ~]# ibstat\n[root@n1 ~]# \n", None),
    ("[root@n1 ~]# lsmod\n[root@n1 ~]# \n", None),
    ("$ ibstat\n$ hostname\nn1\n", "error driver-not-loaded"),
    ("$ hostname\nn1\n$ ibstat\n$ exit\n", "error driver-not-loaded"),
    ("$ ibstat\n$ modprobe mlx5_ib\n$ \n", "error driver-not-loaded"),
    ("[root@n1 ~]# ibstat\n[root@n1 ~]# exit\n", "error driver-not-loaded"),
], ids=range(12))
def test_silence_counts_only_in_a_terminal(text, expected):
    assert first(text) == expected


def lnet(status, net="o2ib1"):
    return f"    - net type: {net}\n      local NI(s):\n        - nid: 10.0.0.1@{net}\n          status: {status}\n"


def test_lnet_s_own_interfaces():
    assert first(lnet("down") + lnet("up", "o2ib2")) == "warning link-down"
    assert first(lnet("up") + lnet("down", "tcp")) is None
    assert first(lnet("down") + lnet("up")) is None


def test_subnet_prefixes_from_rdma_link():
    link = "link mlx5_0/1 subnet_prefix {}:0000:0000:0000 lid {} sm_lid 1 lmc 0 state ACTIVE physical_state LINK_UP\n"
    assert first(FORMS["prompts"].format(link.format("fe80", 4), link.format("fec0", 5))) == "warning sm-config"
    assert first(FORMS["prompts"].format(link.format("fe80", 4), link.format("fe80", 5))) is None


def test_one_address_in_ifconfig_which_shows_no_guid():
    one = ("ib0: flags=4163<UP,BROADCAST,RUNNING,MULTICAST>  mtu 2044\n  inet 10.0.0.1  netmask 255.255.255.0\n"
           "  infiniband 00:00:10:87:FE:80" + ":00" * 14 + "  txqueuelen 256  (InfiniBand)\n")
    assert first(FORMS["prompts"].format(one, one)) == "warning ip-config"
    assert first(FORMS["prompts"].format(one, one.replace("10.0.0.1", "10.0.0.2"))) is None
    assert first(f"[root@n1 ~]# ifconfig\n{one}" * 2) is None
    assert first(f"[root@n1 ~]# ifconfig\n{one}root@0123456789ab:/# ifconfig\n{one}") is None


@pytest.mark.parametrize("prompt", ["\u279c  ~ ", "\u276f ", "+ "], ids=["oh-my-zsh", "starship", "set -x"])
def test_other_prompts(prompt):
    assert first(f"{prompt}ulimit -l\n64\n") == "warning memlock-limit"
