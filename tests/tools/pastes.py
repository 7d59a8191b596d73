"""Command output of the shapes that the tools print, and a way to see what `explain` made of it."""

import json

from support import run


def hosts(text):
    done = run("explain", "-", "--save", "-", stdin=text)
    return json.JSONDecoder().raw_decode(done.stdout)[0].get("hosts", [])


def host(text):
    found = hosts(text)
    assert len(found) == 1, found
    return found[0]


def facts_of(one_host):
    return {key: fact[0] for key, fact in one_host.get("facts", {}).items()}


def facts(text):
    return {key: value for found in hosts(text) for key, value in facts_of(found).items()}


def bare(value):
    """Without line numbers, which differ between two forms of the same paste."""
    if isinstance(value, dict):
        value = {**value, "facts": facts_of(value)} if "facts" in value else value
        return {key: bare(item) for key, item in value.items() if key not in ("origin", "line", "source")}
    return [bare(item) for item in value] if isinstance(value, list) else value


def ibstat(name="mlx5_0", guid=0x10, state="Active", phys="LinkUp", lid=7, sm=1, layer="InfiniBand", model="MT4123"):
    return f"""CA '{name}'
\tCA type: {model}
\tNumber of ports: 1
\tFirmware version: 20.31.1014
\tHardware version: 0
\tNode GUID: 0x0002c9030000{guid:04x}
\tSystem image GUID: 0x0002c9030000{guid:04x}
\tPort 1:
\t\tState: {state}
\t\tPhysical state: {phys}
\t\tRate: 200
\t\tBase lid: {lid}
\t\tLMC: 0
\t\tSM lid: {sm}
\t\tCapability mask: 0x2651e848
\t\tPort GUID: 0x0002c9030000{guid:04x}
\t\tLink layer: {layer}
"""


IBSTATUS = """Infiniband device 'mlx4_0' port 1 status:
\tdefault gid:\t fe80:0000:0000:0000:0002:c903:0000:0011
\tbase lid:\t 0x18
\tsm lid:\t\t 0x1
\tstate:\t\t 4: ACTIVE
\tphys state:\t 5: LinkUp
\trate:\t\t 56 Gb/sec (4X FDR)
\tlink_layer:\t InfiniBand

Infiniband device 'mlx4_0' port 2 status:
\tdefault gid:\t fe80:0000:0000:0000:0002:c903:0000:0012
\tbase lid:\t 0x0
\tsm lid:\t\t 0x0
\tstate:\t\t 1: DOWN
\tphys state:\t 2: Polling
\trate:\t\t 10 Gb/sec (4X)
\tlink_layer:\t InfiniBand
"""

DEVINFO = """hca_id:\tmlx5_0
\ttransport:\t\t\tInfiniBand (0)
\tfw_ver:\t\t\t\t20.31.1014
\tnode_guid:\t\t\t0002:c903:0000:0010
\tvendor_id:\t\t\t0x02c9
\tvendor_part_id:\t\t\t4123
\tboard_id:\t\t\tMT_0000000223
\tphys_port_cnt:\t\t\t1
\tmax_qp:\t\t\t\t262144
\tdevice_cap_flags:\t\t0xed721c36
\t\t\t\t\tBAD_PKEY_CNTR
\t\t\t\t\tPORT_ACTIVE_EVENT
\t\tport:\t1
\t\t\tstate:\t\t\tPORT_ACTIVE (4)
\t\t\tmax_mtu:\t\t4096 (5)
\t\t\tactive_mtu:\t\t1024 (3)
\t\t\tsm_lid:\t\t\t0
\t\t\tport_lid:\t\t0
\t\t\tport_lmc:\t\t0x00
\t\t\tlink_layer:\t\tEthernet
\t\t\tmax_vl_num:\t\tinvalid value (0)
\t\t\tactive_width:\t\t4X (2)
\t\t\tactive_speed:\t\t25.0 Gbps (32)
\t\t\tphys_state:\t\tLINK_UP (5)
\t\t\tGID[  0]:\t\tfe80:0000:0000:0000:0202:c9ff:fe00:0010, RoCE v1
\t\t\tGID[  3]:\t\t::ffff:10.0.0.1, RoCE v2
"""

IP_ADDR = """1: lo: <LOOPBACK,UP,LOWER_UP> mtu 65536 qdisc noqueue state UNKNOWN group default qlen 1000
    link/loopback 00:00:00:00:00:00 brd 00:00:00:00:00:00
    inet 127.0.0.1/8 scope host lo
4: ib0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 2044 qdisc mq state UP group default qlen 256
    link/infiniband 00:00:10:29:fe:80:00:00:00:00:00:00:00:02:c9:03:00:00:00:10 brd 00:ff:ff:ff:ff:12:40:1b
    inet 10.0.0.1/24 brd 10.0.0.255 scope global ib0
       valid_lft forever preferred_lft forever
    inet6 fe80::202:c903:0:10/64 scope link
5: ib0.8001@ib0: <NO-CARRIER,BROADCAST,MULTICAST,UP> mtu 4092 qdisc mq state DOWN group default qlen 256
    link/infiniband 00:00:10:2a:fe:80:00:00:00:00:00:00:00:02:c9:03:00:00:00:10 brd 00:ff:ff:ff:ff:12:40:1b
"""

LSPCI = """3b:00.0 Infiniband controller [0207]: Mellanox Technologies MT28908 Family [ConnectX-6] [15b3:101b]
\tSubsystem: Mellanox Technologies Device [15b3:0007]
\tNUMA node: 0
\t\tDevSta:\tCorrErr+ NonFatalErr- FatalErr- UnsupReq+ AuxPwr- TransPend-
\t\tLnkCap:\tPort #0, Speed 16GT/s, Width x16, ASPM not supported
\t\tLnkSta:\tSpeed 8GT/s (downgraded), Width x8 (downgraded)
\tKernel driver in use: mlx5_core
\tKernel modules: mlx5_core

3c:00.0 PCI bridge: PLX Technology, Inc. PEX 8747 (rev ca) (prog-if 00 [Normal decode])
\t\tACSCtl:\tSrcValid+ TransBlk- ReqRedir+ CmpltRedir+ UpstreamFwd+ EgressCtrl- DirectTrans-
"""
