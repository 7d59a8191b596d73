program: IPoIB
signatures:
  - match: 'multicast join failed for {word} status -22'
    fields: {tag: join-refused}
    causes: {sm-config: 52, pkey: 18, mtu-mismatch: 14, link-degraded: 10}
    says: The subnet manager refused IPoIB's multicast join
    why: The group does not exist in this partition, or its rate or MTU is above what this port can do.
    next: saquery -g; grep 'ERR 1B' /var/log/opensm.log | tail
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: 'ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -22'
  - match: 'multicast join failed for {word} status {-110|-11|-16}'
    fields: {tag: join-unanswered}
    causes: {sm-missing: 68, sm-config: 12, link-errors: 8, sm-conflict: 6}
    says: The subnet manager did not answer IPoIB's multicast join
    why: Without that join the interface has no carrier.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: 'ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -110'
  - match:
      - 'multicast join failed for {word} status {errno}'
      - 'ib_sa_join_multicast failed'
      - 'ib_sa_path_rec_get failed'
      - 'PathRec status {errno:-[0-9]+} for GID'
    causes: {sm-missing: 45, sm-config: 35, pkey: 10}
    says: IPoIB could not get an answer from the subnet manager
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example:
      - 'ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -5'
      - 'ib0: ib_sa_join_multicast failed, status -22'
      - 'ib0: ib_sa_path_rec_get failed: -11'
      - 'ib0: PathRec status -110 for GID fe80:0000:0000:0000:0002:c903:0001:0002'
  - match:
      - 'sendonly multicast join failed for {word} status'
      - 'multicast join failed for ff12:601b:ffff:0000:0000:0000:0000:00{02|16}, status -22'
    role: harmless
    says: IPoIB tried to send to a multicast group that has no listener
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example:
      - 'ib0: sendonly multicast join failed for ff12:401b:ffff:0000:0000:0000:0000:0016, status -22'
      - 'ib0: multicast join failed for ff12:601b:ffff:0000:0000:0000:0000:0002, status -22'
  - match:
      - 'enabling connected mode will cause multicast packet drops'
      - 'mtu > {int} will cause multicast packet drops'
    role: harmless
    says: IPoIB prints this whenever connected mode or a large MTU is set
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example:
      - 'ib0: enabling connected mode will cause multicast packet drops'
      - 'ib0: mtu > 2044 will cause multicast packet drops'
  - match: 'packet len {int} (> {int}) too long to send, dropping'
    causes: {mtu-mismatch: 92}
    says: IPoIB drops packets larger than the path's MTU
    why: This host uses connected mode or a larger MTU than the peer or the partition.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c
    example: 'ib0: packet len 4096 (> 2048) too long to send, dropping'
  - match:
      - 'NETDEV WATCHDOG: {ipoib}{*}: transmit {queue|timed out}'
      - 'transmit timeout: latency {int} msecs'
      - '{ipoib}: NETDEV WATCHDOG: CPU: {int}: transmit queue'
    causes: {kernel-regression: 30, firmware-fault: 22, congestion: 22, link-errors: 16}
    says: IPoIB's send queue has stalled
    why: 'Sends are not completing: the fabric gives no credits, or the driver or firmware has lost them.'
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c; 6.12 net/sched/sch_generic.c
    example:
      - 'NETDEV WATCHDOG: ib0 (mlx4_core): transmit queue 0 timed out'
      - 'ib0: transmit timeout: latency 1500 msecs'
      - 'mlx5_core 0000:3b:00.0 ib0: NETDEV WATCHDOG: CPU: 3: transmit queue 0 timed out 5120 ms'
  - match:
      - 'queue stopped {int}, tx_head'
      - 'receives not completed'
      - 'sends not completed'
      - 'RX drain timing out'
    role: echo
    causes: {kernel-regression: 30, firmware-fault: 30, congestion: 20, link-errors: 15}
    says: IPoIB gave up waiting for the adapter
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c, ipoib_ib.c, ipoib_cm.c
    example:
      - 'ib0: queue stopped 1, tx_head 100, tx_tail 36'
      - 'ib0: timing out; 3 sends 0 receives not completed'
      - 'ib0: timing out; 3 sends not completed'
      - 'ib0: RX drain timing out'
  - match:
      - 'failed {cm |}{send|recv} event (status={status}, wrid={int} vend_err {vendor_hex})'
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c, ipoib_ib.c
    example:
      - 'ib0: failed cm send event (status=12, wrid=1 vend_err 81)'
  - match: 'P_Key {hex} is not found'
    causes: {pkey: 92, sm-missing: 5}
    says: The subnet manager has not given this port the interface's P_Key
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_ib.c
    example: 'ib0.8001: P_Key 0x8001 is not found'
  - match: '{ipoib}: P_Key {hex} is Invalid'
    causes: {pkey: 75, sm-missing: 18}
    says: '{netdev} has no usable P_Key'
    why: Its entry of the port's P_Key table is zero.
    source: Linux 7.1 drivers/infiniband/ulp/ipoib/ipoib_ib.c
    example: 'ib0: P_Key 0x8000 is Invalid'
  - match: '{ipoib}: failed to modify QP to {state}{:|, ret =} {errno}'
    causes: {firmware-fault: 32, sm-config: 20, pkey: 18, kernel-regression: 18}
    says: IPoIB could not start its queue pair on {netdev}
    why: The driver takes the path and the P_Key from the subnet manager, so no program's settings are at fault.
    next: 'dmesg -T | grep -B 5 "modify QP"  # the adapter''s own error stands above it'
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c; MLNX_OFED 4.9 ipoib_ib.c
    example: ['ib0: failed to modify QP to RTR: -22', 'ib0: failed to modify QP to init, ret = -5']
    expect: firmware-fault
  - match:
      - 'ipoib_transport_dev_init failed'
      - 'failed to init HW resource'
      - 'ipoib_intf_alloc failed'
      - 'couldn''t register ipoib port'
      - 'failed to initialize device: ib'
    causes: {resource-exhaustion: 35, firmware-fault: 20, stack-mismatch: 20, module-option: 15}
    says: IPoIB could not create its interface
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example:
      - 'ib0: ipoib_transport_dev_init failed'
      - 'ib0: failed to init HW resource'
      - 'mlx5_0: couldn''t register ipoib port 1; error -12'
      - 'mlx5_0: failed to initialize device: ib0 port 1 (ret = -12)'
  - match: 'ADDRCONF(NETDEV_UP): {ipoib}: link is not ready'
    facts: {'ipoib.waiting.{netdev}': yes}
    role: fact
    source: Linux 6.12 net/ipv6/addrconf.c
    example: 'IPv6: ADDRCONF(NETDEV_UP): ib0: link is not ready'
  - match:
      - 'ADDRCONF(NETDEV_CHANGE): {ipoib}: link becomes ready'
      - 'device ({ipoib}): carrier: link connected'
    facts: {ipoib.ready: yes}
    role: fact
    source: Linux 6.12 net/ipv6/addrconf.c; NetworkManager src/core/devices/nm-device.c
    example: 'IPv6: ADDRCONF(NETDEV_CHANGE): ib0: link becomes ready'
  - match:
      - 'Device {ipoib} does not seem to be present'
      - 'Cannot find device "{ipoib}"'
      - 'Device "{ipoib}" does not exist'
      - '{ipoib}: error fetching interface information'
      - '{ipoib}: ERROR while getting interface flags'
    fields: {tag: no-ipoib}
    causes: {driver-not-loaded: 52, link-layer-mode: 25, wrong-device: 12, stack-mismatch: 8}
    says: There is no interface {netdev}
    why: ib_ipoib is not loaded, the port runs as Ethernet, or udev gave the interface another name.
    next: modprobe ib_ipoib; ip -br link; ibstat | grep 'Link layer'
    source: initscripts network-scripts/ifup; iproute2 6.15 ip/; net-tools 2.10 ifconfig.c, lib/interface.c
    example:
      - 'ERROR    : [/etc/sysconfig/network-scripts/ifup-ib] Device ib0 does not seem to be present, delaying initialization.'
      - 'Cannot find device "ib0"'
      - 'Device "ib0" does not exist'
      - 'ib0: error fetching interface information: Device not found'
      - 'ib0: ERROR while getting interface flags: No such device'
  - match: 'Rejecting connection: mtu {int} <='
    causes: {mtu-mismatch: 85}
    says: A peer offered a connected-mode MTU that is too small
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c
    example: 'ib0: Rejecting connection: mtu 0 <= 4'
  - match:
      - '{ipoib}: {ipoib_cm_tx_init: |}failed to allocate {tx ring|rx ring|receive buffer}'
      - '{ipoib}: failed to create tx qp'
    causes: {resource-exhaustion: 72, module-option: 14, kernel-regression: 10}
    says: IPoIB has no memory for another connection's rings
    fix: Use datagram mode, or lower ib_ipoib's send_queue_size and recv_queue_size.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c, ipoib_main.c
    example: 'ib0: failed to create tx qp: -12'
  - match: 'couldn''t attach QP to multicast group'
    causes: {resource-exhaustion: 40, kernel-regression: 20, module-option: 15, vf-config: 12, firmware-fault: 8}
    says: The adapter has no room for another multicast group
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: 'ib0: couldn''t attach QP to multicast group ff12:401b:ffff:0000:0000:0000:0000:0001'
  - match: 'InfiniBand device does not support connected mode'
    causes: {module-option: 70, ip-config: 20}
    says: This interface cannot use connected mode
    why: Enhanced IPoIB on mlx5 has datagram mode only.
    fix: Set the connection's transport mode to datagram.
    source: NetworkManager src/libnmc-base/nm-client-utils.c
    example: 'NetworkManager[900]: <warn> device (ib0): InfiniBand device does not support connected mode'
  - match: 'No suitable device found for this connection (device {ipoib} not available'
    causes: {ip-config: 55, sm-missing: 18, link-down: 14, link-layer-mode: 8}
    says: NetworkManager cannot put this profile on {netdev}
    why: The profile's type, name or hardware address does not fit the interface, or the interface has no carrier.
    next: nmcli device; ibstat
    source: NetworkManager src/core/nm-manager.c
    example: 'Error: Connection activation failed: No suitable device found for this connection (device ib0 not available because device has no carrier).'
  - match:
      - 'ifup-ib] Error, some other host {*}already uses address'
      - 'Device {ipoib} has different MAC address than expected'
    causes: {ip-config: 90}
    says: The IPoIB interface's address settings are wrong
    why: Another host has its IP address, or its HWADDR line belongs to another adapter.
    source: initscripts network-scripts/ifup-eth, whose words ifup-ib shares
    example:
      - 'ERROR    : [/etc/sysconfig/network-scripts/ifup-ib] Error, some other host already uses address 10.0.0.5.'
      - 'ERROR    : [/etc/sysconfig/network-scripts/ifup-ib] Device ib0 has different MAC address than expected, ignoring.'
  - match:
      - 'can''t add {ipoib} to bridge'
      - 'cannot enslave link {ipoib} to'
    causes: {ip-config: 55, link-layer-mode: 40}
    says: '{netdev} is an IPoIB interface, which cannot join an Ethernet bridge'
    fix: Route to it, give guests virtual functions, or run the port as Ethernet.
    source: bridge-utils 1.7 brctl/brctl_cmd.c; ifupdown2 3.0
    example: 'can''t add ibp1s0 to bridge vmbr1: Invalid argument'
  - match:
      - 'Type (32) supports only active-backup mode'
    causes: {ip-config: 92}
    says: IPoIB interfaces can be bonded in active-backup mode only
    source: Linux 5.10 drivers/net/bonding/bond_main.c
    example:
      - 'bond0: (slave ib0): Type (32) supports only active-backup mode'
  - match: 'MTU must be smaller than the underlying link layer MTU'
    role: warning
    causes: {mtu-mismatch: 75, module-option: 12, sm-config: 10}
    says: The MTU asked for is more than IPoIB's datagram mode can carry here
    why: The limit is the MTU of the partition's broadcast group, less 4.
    fix: Give the partition mtu=5 in partitions.conf for 4092; more needs connected mode.
    source: 'Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c'
    example: 'ib0: MTU must be smaller than the underlying link layer MTU - 4 (2044)'
  - match:
      - '{ipoib}: {IPoIB/CM:|}post_send failed, error'
      - 'completion event with wrid {int} (> {int})'
      - 'dev_queue_xmit failed to re{-|}queue packet'
      - 'ipoib_mcast_leave on an in-flight join'
      - 'too many frags after skb linearize'
    causes: {kernel-regression: 62, firmware-fault: 16, stack-mismatch: 8, congestion: 8}
    says: IPoIB has lost track of its own queues
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_ib.c, ipoib_cm.c, ipoib_multicast.c
    example: 'ib0: post_send failed, error -12'
  - match: 'Failed to create a rescuer kthread for wq "{ipoib_wq|mlx5e}": -EINTR'
    role: fault
    causes: {driver-not-loaded: 85, kernel-regression: 10}
    says: The loading of IPoIB was killed half way, so its interfaces are missing
    why: systemd stops rdma-load-modules@.service when it leaves the initrd, if that is still running.
    fix: Reload ib_ipoib. Update rdma-core, or leave the RDMA modules out of the initrd.
    source: rdma-core kernel-boot/rdma-load-modules@.service.in, and its history
    example: 'workqueue: Failed to create a rescuer kthread for wq "ipoib_wq": -EINTR'
  - match:
      - 'ether type (32) is different from other slaves'
      - '(slave {ipoib}): {Error: |}Device type is different from other slaves'
    causes: {ip-config: 62, link-layer-mode: 34}
    says: A bond cannot hold both an InfiniBand and an Ethernet port
    source: Linux 6.12 drivers/net/bonding/bond_main.c; the first form is older
    example: 'bond0: (slave ib1): ether type (32) is different from other slaves (1), can not enslave it'
  - match: 'IPv6: {ipoib}: IPv6 duplicate address'
    role: warning
    causes: {ip-config: 50, duplicate-address: 30, kernel-regression: 12}
    says: Another port answers for the IPv6 address of {netdev}
    source: Linux 6.12 net/ipv6/addrconf.c
    example: 'IPv6: ib0: IPv6 duplicate address fe80::202:c903:0:1 detected!'
  - match: '{arp|ndisc}_cache: neighbor table overflow'
    role: warning
    causes: {ip-config: 86, not-rdma: 10}
    says: The kernel's neighbour table is full, so new peers cannot be resolved
    fix: Raise net.ipv4.neigh.default.gc_thresh1, 2 and 3 above the number of addresses on the network.
    source: Linux 6.12 net/core/neighbour.c
    example: 'neighbour: arp_cache: neighbor table overflow!'
  - match: 'ifup-ib: line {int}: echo: write error: Invalid argument'
    causes: {module-option: 58, mtu-mismatch: 16, pkey: 12, ip-config: 10}
    says: ifup-ib could not set the interface's mode
    why: With enhanced IPoIB, mlx5 has no connected mode.
    fix: Set CONNECTED_MODE=no, or load ib_ipoib with ipoib_enhanced=0.
    source: rdma-core 15 redhat/rdma.ifup-ib
    example: '/etc/sysconfig/network-scripts/ifup-ib: line 102: echo: write error: Invalid argument'
  - match: '{ipoib} infiniband unavailable'
    facts: {sysfs.carrier: 0}
    role: fact
    source: nmcli(1), where a device without carrier is unavailable
    example: 'ib0     infiniband  unavailable  --'
  - match: 'icmp_seq={int} Destination Host Unreachable'
    facts: {ping.answer: none}
    role: fact
    source: iputils 20240905 ping/ping.c
    example: 'From 10.1.0.1 icmp_seq=1 Destination Host Unreachable'
clues:
  - when: [tag = join-unanswered, ipoib.ready = yes, count < 4]
    role: harmless
    says: IPoIB repeated a join that came before the subnet manager was ready, and the link came up
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: |
      ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -11
      IPv6: ADDRCONF(NETDEV_CHANGE): ib0: link becomes ready
    expect: ok
  - when: [tag = join-refused, 'message ~ ff12:[46]01b:(?!ffff)']
    weigh: {pkey: 4}
    says: The subnet manager refused IPoIB's join in this partition
    why: The port is not a member of it, or partitions.conf does not give it the ipoib flag.
    source: RFC 4391; the third group of the address is the P_Key
    example: 'ib0.8002: multicast join failed for ff12:401b:8002:0000:0000:0000:ffff:ffff, status -22'
    expect: pkey
  - when: [tag = no-ipoib, layer = ethernet]
    weigh: {link-layer-mode: 10}
    says: There is no interface {netdev}, because the port runs as Ethernet
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example: |
      Cannot find device "ib0"
      hca_id: mlx5_0
        port: 1
          state: PORT_DOWN (1)
          link_layer: Ethernet
    expect: link-layer-mode
  - when: [tag = no-ipoib, module.ib_ipoib = loaded]
    weigh: {driver-not-loaded: 0.3}
    source: recalled from public reports
    example: |
      Cannot find device "ib0"
      $ lsmod
      Module                  Size  Used by
      ib_ipoib              147456  0
  - when: ['tag = join-refused|join-unanswered', vf = yes]
    add: {vf-config: 60}
    weigh: {vf-config: 1.5}
    says: The subnet manager does not accept this virtual function
    why: It has no GUID or P_Key from its host, or the subnet manager runs without virtualization.
    source: 'recalled from public reports'
    example: |
      ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -22
      00:06.0 InfiniBand: Mellanox Technologies MT27500/MT27520 Family [ConnectX-3/ConnectX-3 Pro Virtual Function]
    expect: vf-config
  - when: [tag = join-unanswered, ports.active > 0, count < 3, 'message ~ status -11$']
    role: harmless
    says: IPoIB had to repeat a join, as it does while a subnet manager starts or takes over
    source: 'Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c'
    example: |
      ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -11
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
    expect: ok
checks:
  # Only the first interface: the others are often unplugged on purpose.
  - when: [ipoib.waiting.ib0 = yes, '!ipoib.ready', '!ports.active']
    cause: sm-missing
    severity: warning
    confidence: possible
    says: IPoIB was brought up and never got a carrier
    why: It needs an active port and a subnet manager that grants its broadcast join.
    next: 'ibstat  # Initializing means no subnet manager; Down means no link'
    source: Linux 6.1 net/ipv6/addrconf.c, drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: 'IPv6: ADDRCONF(NETDEV_UP): ib0: link is not ready'
  - when: [ping.answer = none]
    cause: ip-config
    severity: info
    says: Nothing answers at the address that was pinged
    why: The peer's address or netmask is wrong, a link is down or, on IPoIB, one end is not in the partition's broadcast group.
    next: 'ibstat; ip -br addr  # on both ends'
    source: Linux Documentation/infiniband/ipoib.rst
    example: |
      PING 10.1.0.2 (10.1.0.2) from 10.1.0.1 ib0: 56(84) bytes of data.
      From 10.1.0.1 icmp_seq=1 Destination Host Unreachable
