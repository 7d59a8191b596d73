causes:
  - id: wrong-device
    group: Port and addressing
    title: The program chose the wrong device or port
    about: >-
      Unless told otherwise, most programs take the first device, or all of them. That may be a port with no cable, an
      Ethernet port or a rail on another fabric. A configured name may also not exist on this host.
    symptoms:
      - A device is not found, or its port is down, while another port is active
      - It works once the device is named
    confirm:
      - 'ibstat  # which ports are Active, with which link layer, and is the chosen one among them?'
      - rdma link show
    fix: >-
      Name an active port on the right fabric at both ends: -d for perftest, -C and -P for the diagnostic tools,
      NCCL_IB_HCA, UCX_NET_DEVICES or verbsPorts.

  - id: no-smi
    group: Port and addressing
    title: The chosen port may not send subnet-management packets
    about: >-
      Tools such as sminfo and ibnetdiscover, and OpenSM itself, need the port's subnet-management interface. Virtual
      functions, some DPU host functions and multi-plane ports lack it. They carry data as usual, but the driver
      refuses management packets.
    symptoms:
      - '_do_madrpc: send failed; Operation not permitted'
      - Failed to resolve self, on a port that is Active
    confirm:
      - 'ibstat | grep -E "^CA|Port [0-9]|Capability"  # a mask with bit 0x400 set marks a port that cannot'
      - 'smpquery -C DEVICE -P 1 -D nodeinfo 0  # succeeds on a port that can'
    fix: >-
      Name a physical function with -C DEVICE -P PORT, or run the tool on a host that has one. infiniband-diags 56 and
      later choose such a port themselves.

  - id: vf-config
    group: Port and addressing
    gives: [link-down, sm-missing]
    title: The virtual function is not set up
    about: >-
      An InfiniBand virtual function needs its own node and port GUIDs, a link policy that lets it come up, and a
      subnet manager with virtualization on. SR-IOV must also be enabled in the BIOS and in the adapter's firmware.
    symptoms:
      - A virtual function is Down while its physical port is Active
      - Its GUID is all zeros, or its LID is 65535
    confirm:
      - 'ip link show PF_INTERFACE  # on the host: each VF''s GUIDs and link-state'
      - mlxconfig -d DEVICE query SRIOV_EN NUM_OF_VFS
    fix: >-
      Set node_guid, port_guid and state auto with ip link set PF_INTERFACE vf N, then rebind the function. Set
      virt_enabled 2 in the subnet manager.

  - id: link-layer-mode
    group: Port and addressing
    gives: [sm-missing, link-down, no-smi]
    title: The port runs the wrong link layer
    about: >-
      Many adapters can run each port as InfiniBand or as Ethernet. In the wrong mode the link stays down, or comes up
      as RoCE, where there are no LIDs, no subnet manager and no IPoIB.
    symptoms:
      - 'ibstat shows Link layer: Ethernet on a port cabled to an InfiniBand switch, or the reverse'
      - OpenSM and the fabric tools cannot use the port
    confirm:
      - ibstat | grep -E '^CA|State|Link layer'
      - 'mlxconfig -d DEVICE query | grep LINK_TYPE  # 1 is InfiniBand, 2 is Ethernet'
    fix: >-
      Set the mode with mlxconfig -d DEVICE set LINK_TYPE_P1=1 (2 for Ethernet) and reboot. If Ethernet is meant, set
      the program up for RoCE; InfiniBand's management tools do not apply.

  - id: gid-index
    group: Port and addressing
    title: The GID index or RoCE version is wrong
    about: >-
      On RoCE each entry of the GID table stands for one IP address and one RoCE version. Both ends must use entries
      that reach each other, and only RoCE v2 crosses routers. The numbering differs among hosts and containers, and
      changes when addresses do.
    symptoms:
      - Moving a queue pair to RTR fails, or the very first message runs out of retries
      - ping works between the same hosts
    confirm:
      - 'show_gids  # at both ends; or read /sys/class/infiniband/DEVICE/ports/1/gids and gid_attrs'
    fix: >-
      At each end choose the RoCE v2 entry that holds the interface's IP address: -x for perftest, -g for the pingpong
      tests, UCX_IB_GID_INDEX or NCCL_IB_GID_INDEX (leave it unset from NCCL 2.21).

  - id: mtu-mismatch
    group: Port and addressing
    title: The ends or the path disagree on MTU
    about: >-
      RDMA packets are never fragmented. If one end sends larger packets than the other end or a switch takes,
      connections form and small messages pass, but large ones are lost.
    symptoms:
      - Small messages work, and large ones hang or fail
      - IPoIB drops packets as too long, or cannot join its broadcast group
    confirm:
      - 'ibv_devinfo | grep -E ''hca_id|active_mtu''; ip link  # compare both ends'
      - 'ping -M do -s 8972 PEER  # tests a 9000-byte Ethernet path'
    fix: >-
      Use one MTU at both ends, and at least that on every switch between. For IPoIB, use the same mode on all hosts
      and stay within the partition's MTU.

  - id: roce-lossless
    group: Port and addressing
    title: The RoCE network drops packets under load
    about: >-
      RoCE copes badly with loss. It relies on priority flow control or ECN, set for the same traffic class on every
      adapter and switch. Where they disagree, light traffic works and heavy traffic stalls.
    symptoms:
      - Retry errors or poor bandwidth only at scale
      - packet_seq_err, out_of_sequence and discard counters rise
    confirm:
      - 'mlnx_qos -i INTERFACE; ethtool -S INTERFACE | grep -E ''pause|discard''  # compare with the switch'
    fix: >-
      Give hosts and switches the same trust mode, PFC priority and ECN settings, and make the program use that
      traffic class.

  - id: ip-config
    group: Port and addressing
    title: An IP address, route or firewall is wrong
    about: >-
      RDMA programs find each other over IP: through a TCP socket, or through rdma_cm, which maps an address to an
      RDMA device. RoCE also needs routes and ARP for the data itself. An address on the wrong interface, a firewall
      or several interfaces in one subnet break this.
    symptoms:
      - Address or route resolution fails or times out
      - Connection refused, or No route to host, before any RDMA traffic
    confirm:
      - 'ip route get PEER; ping -c3 PEER  # the route must leave by the RDMA interface'
      - rdma link show; ip -br addr
    fix: >-
      Use the addresses of the RDMA interfaces at both ends, bring those interfaces up and open the firewall. With
      several interfaces in one subnet, add source routing and set arp_ignore.

  - id: pkey
    group: Port and addressing
    title: The ports do not share a partition
    about: >-
      InfiniBand ports can talk only within a partition that both belong to, and at least one must be a full member.
      The subnet manager hands out the keys. Most programs use the key at index 0, which may not be the right one.
    symptoms:
      - Ports are Active, but traffic between certain hosts times out
      - An IPoIB child interface has no carrier, or the SM logs bad P_Key traps
    confirm:
      - 'grep -v 0x0000 /sys/class/infiniband/*/ports/*/pkeys/*  # at both ends; the top bit marks a full member'
    fix: >-
      Add both ports to the partition as full members in the SM's partitions.conf, and tell the program which key to
      use.
