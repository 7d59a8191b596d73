program: IPoIB
signatures:
  - match: 'multicast join failed for {word} status -22'
    causes: {sm-config: 52, pkey: 18, mtu-mismatch: 14, link-degraded: 10}
    says: The subnet manager refused IPoIB's multicast join
    why: The group does not exist in this partition, or its rate or MTU is above what this port can do.
    next: saquery -g; grep 'ERR 1B' /var/log/opensm.log | tail
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: 'ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -22'
  - match: 'multicast join failed for {word} status {-110|-11|-16}'
    causes: {sm-missing: 68, sm-config: 12, link-errors: 8, sm-conflict: 6}
    says: The subnet manager did not answer IPoIB's multicast join
    why: Without that join the interface has no carrier.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: 'ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -110'
  - match:
      - 'multicast join failed for {word} status {errno}'
      - 'ib_sa_join_multicast failed'
      - 'ib_sa_path_rec_get failed'
    causes: {sm-missing: 45, sm-config: 35, pkey: 10}
    says: IPoIB could not get an answer from the subnet manager
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example:
      - 'ib0: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -5'
      - 'ib0: ib_sa_join_multicast failed, status -22'
      - 'ib0: ib_sa_path_rec_get failed: -11'
  - match:
      - 'sendonly multicast join failed for {word} status'
      - 'multicast join failed for ff12:601b:ffff:0000:0000:0000:0000:00{02|16}, status -22'
    role: harmless
    says: IPoIB tried to send to a multicast group that has no listener
    source: recalled from public reports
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
      - 'NETDEV WATCHDOG: {netdev:ib[a-z0-9.]*}{*}: transmit {queue|timed out}'
      - 'transmit timeout: latency {int} msecs'
    causes: {kernel-regression: 30, firmware-fault: 22, congestion: 22, link-errors: 16}
    says: IPoIB's send queue has stalled
    why: 'Sends are not completing: the fabric gives no credits, or the driver or firmware has lost them.'
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c; some forms recalled
    example:
      - 'NETDEV WATCHDOG: ib0 (mlx4_core): transmit queue'
      - 'ib0: transmit timeout: latency 1500 msecs'
  - match:
      - 'queue stopped {int}, tx_head'
      - 'receives not completed'
      - 'sends not completed'
      - 'RX drain timing out'
    role: echo
    causes: {kernel-regression: 30, firmware-fault: 30, congestion: 20, link-errors: 15}
    says: IPoIB gave up waiting for the adapter
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example:
      - 'ib0: queue stopped 1, tx_head 100, tx_tail 36'
      - 'ib0: timing out; 3 sends 0 receives not completed'
      - 'ib0: timing out; 3 sends not completed'
      - 'ib0: RX drain timing out'
  - match:
      - 'failed {cm |}{send|recv} event (status={status}, wrid={int} vend_err {vendor_hex})'
      - 'cm recv error (status={status}, wrid={int} vend_err {vendor_hex})'
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c; some forms recalled
    example:
      - 'ib0: failed cm send event (status=12, wrid=1 vend_err 81)'
      - 'ib0: cm recv error (status=12, wrid=1 vend_err 81)'
  - match: 'P_Key {hex} is not found'
    causes: {pkey: 92, sm-missing: 5}
    says: The subnet manager has not given this port the interface's P_Key
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c; some forms recalled
    example: 'ib0.8001: P_Key 0x8001 is not found'
  - match: 'failed to modify QP to {state}: {errno}'
    fields: {call: modify_qp}
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_cm.c
    example: 'ib0: failed to modify QP to RTR: -22'
  - match:
      - 'ipoib_transport_dev_init failed'
      - 'failed to init HW resource'
      - 'couldn''t register ipoib port'
      - 'failed to initialize device: ib'
    causes: {resource-exhaustion: 35, firmware-fault: 20, stack-mismatch: 20, module-option: 15}
    says: IPoIB could not create its interface
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c; some forms recalled
    example:
      - 'ib0: ipoib_transport_dev_init failed'
      - 'ib0: failed to init HW resource'
      - 'mlx5_0: couldn''t register ipoib port 1; error -12'
      - 'mlx5_0: failed to initialize device: ib0 port 1 (ret = -12)'
  - match: 'ADDRCONF(NETDEV_UP): {netdev:ib[a-z0-9.]*}: link is not ready'
    facts: {ipoib.waiting: yes}
    role: fact
    source: recalled from public reports
    example: 'IPv6: ADDRCONF(NETDEV_UP): ib0: link is not ready'
  - match: 'ADDRCONF(NETDEV_CHANGE): {netdev:ib[a-z0-9.]*}: link becomes ready'
    facts: {ipoib.ready: yes}
    role: fact
    source: recalled from public reports
    example: 'IPv6: ADDRCONF(NETDEV_CHANGE): ib0: link becomes ready'
  - match:
      - 'Device {netdev:ib[a-z0-9.]*} does not seem to be present'
      - 'Cannot find device "{netdev:ib[0-9][0-9.]*}"'
      - 'Device "{netdev:ib[0-9][0-9.]*}" does not exist'
      - '{netdev:ib[0-9][0-9.]*}: error fetching interface information'
      - '{netdev:ib[0-9][0-9.]*}: ERROR while getting interface flags'
    causes: {driver-not-loaded: 52, link-layer-mode: 25, wrong-device: 12, stack-mismatch: 8}
    says: There is no interface {netdev}
    why: ib_ipoib is not loaded, the port runs as Ethernet, or udev gave the interface another name.
    next: modprobe ib_ipoib; ip -br link; ibstat | grep 'Link layer'
    source: recalled from public reports
    example:
      - 'ERROR    : [/etc/sysconfig/network-scripts/ifup-ib] Device ib0 does not seem to be present, delaying initialization.'
      - 'Cannot find device "ib0"'
      - 'Device "ib0" does not exist'
      - 'ib0: error fetching interface information: No such device'
      - 'ib0: ERROR while getting interface flags: No such device'
  - match: 'duplicate IP address detected'
    causes: {ip-config: 90}
    says: Another host on the IPoIB network has this address
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example: 'ib0: duplicate IP address detected'
  - match: 'Setting connected mode is not supported'
    causes: {module-option: 80, transport-config: 15}
    says: This interface cannot use connected mode
    why: Enhanced IPoIB on mlx5 has datagram mode only.
    fix: Use datagram mode, or load ib_ipoib with ipoib_enhanced=0.
    source: recalled from public reports
    example: 'ib0: Setting connected mode is not supported'
  - match: '{IPoIB|InfiniBand} device does not support connected mode'
    causes: {module-option: 70, ip-config: 20}
    says: This interface cannot use connected mode
    why: Enhanced IPoIB on mlx5 has datagram mode only.
    fix: Set the connection's transport mode to datagram.
    source: recalled from public reports
    example: 'NetworkManager[900]: <warn> device (ib0): IPoIB device does not support connected mode'
checks:
  - when: [ipoib.waiting = yes, '!ipoib.ready', '!ports.active']
    cause: sm-missing
    severity: warning
    confidence: possible
    says: IPoIB was brought up and never got a carrier
    why: It needs an active port and a subnet manager that grants its broadcast join.
    next: 'ibstat  # Initializing means no subnet manager; Down means no link'
    source: recalled from public reports
    example: 'IPv6: ADDRCONF(NETDEV_UP): ib0: link is not ready'
