# The Ethernet side of a RoCE port: counters as ethtool -S and hw_counters show them, mlnx_qos and ping.
# Counters are totals of unknown age, so it takes a large one.
signatures:
  - match:
      - '{^}rx_discards_phy: {total:[1-9]\d{4,}}{$}'
      - '{^}rx_prio{int}_discards: {total:[1-9]\d{4,}}{$}'
      - '{^}rx_prio{int}_buf_discard: {total:[1-9]\d{4,}}{$}'
    role: warning
    causes: {roce-lossless: 58, pcie-degraded: 20, congestion: 15}
    says: The adapter has dropped {total} packets for lack of buffer
    why: It does so when flow control is off for the traffic's priority, or when PCIe cannot drain it fast enough.
    next: 'mlnx_qos -i INTERFACE  # is PFC on for the priority that RoCE uses?'
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_stats.c
    example: ['rx_discards_phy: 18823411', 'rx_prio3_discards: 88123', 'rx_prio0_buf_discard: 991234']
    expect: roce-lossless
  - match: '{out_of_sequence|packet_seq_err|local_ack_timeout_err}{_::? ?}{total:[1-9]\d{4,}}'
    role: warning
    causes: {roce-lossless: 66, link-errors: 14, congestion: 14}
    says: Many RDMA packets were lost and sent again
    next: 'rdma statistic show link  # run it twice under load: do the counters still grow?'
    source: Linux 6.1 drivers/infiniband/hw/mlx5/counters.c
    example: ['out_of_sequence: 912331', 'packet_seq_err 88123']
    expect: roce-lossless
  - match: '{^}link {word} {rx_write_requests|sent_pkts}'
    role: fact
    source: iproute2 rdma/stat.c; the first counter of mlx5 and of rxe
    example: 'link mlx5_0/1 rx_write_requests 100 out_of_buffer 0 out_of_sequence 0 rnr_nak_retry_err 0 packet_seq_err 0'
    expect: ok
  - match: '{^}{rx_crc_errors_phy|rx_symbol_err_phy|rx_icrc_encapsulated}: {total:[1-9]\d{3,}}{$}'
    role: warning
    causes: {link-errors: 90}
    says: The adapter has received {total} damaged packets
    next: 'mlxlink -d DEVICE -c -m  # the error rate, and the power at the transceiver'
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_stats.c
    example: 'rx_crc_errors_phy: 1288123'
    expect: link-errors
  - match: '{^}{rx_oversize_pkts_phy|rx_oversize_pkts_buffer}: {total:[1-9]\d{2,}}{$}'
    role: warning
    causes: {mtu-mismatch: 88}
    says: Packets arrive that are larger than this port's MTU
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_stats.c
    example: 'rx_oversize_pkts_phy: 4211'
    expect: mtu-mismatch
  - match: '{^}enabled{_: +}0{_:(?: +0){7}}{$}'
    role: fact
    facts: {pfc: off}
    source: mlnx-tools python/mlnx_qos
    example: "PFC configuration:\n\tpriority    0   1   2   3   4   5   6   7\n\tenabled     0   0   0   0   0   0   0   0"
  - match: ['local error: Message too long, mtu={mtu:\d+}', 'Frag needed and DF set (mtu = {mtu:\d+})']
    role: fact
    facts: {path.mtu: '{mtu}'}
    source: iputils 20240905 ping/ping.c
    example: ['ping: local error: Message too long, mtu=1500', 'From 10.0.0.1 icmp_seq=1 Frag needed and DF set (mtu = 1500)']
  - match: 'Link detected: no ({reason:(?:Autoneg|Link training|Logical mismatch|Bad signal|Cable issue|EEPROM|Calibration|Power budget|Overheat)[^)]*})'
    role: warning
    causes: {link-down: 78, link-layer-mode: 16}
    says: 'The interface has no link: {reason}'
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_ethtool.c
    example: 'Link detected: no (Autoneg, No partner detected)'
    expect: link-down
  - match: '{^}tx_pause_storm_{warning|error}_events: {total:[1-9]\d*}{$}'
    role: warning
    causes: {roce-lossless: 45, congestion: 30, pcie-degraded: 15}
    says: The adapter stalled, and kept pausing its link
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_stats.c
    example: 'tx_pause_storm_error_events: 14'
clues:
  - when: [status = RETRY_EXC_ERR, pfc = off, layer != infiniband, phase != startup]
    weigh: {roce-lossless: 4}
    says: Packets are lost, and priority flow control is off
    source: mlnx-tools python/mlnx_qos
    example: |
      enabled     0   0   0   0   0   0   0   0
      Link type : Ethernet
      Failed status 12: wr_id 0 syndrom 0x81
      scnt=4128, ccnt=4000
    expect: roce-lossless
  - when: [status = RETRY_EXC_ERR, path.mtu < 4200]
    weigh: {mtu-mismatch: 8}
    add: {mtu-mismatch: 5}
    says: The path carries no more than {path.mtu} bytes, and the peer does not answer
    source: Linux 6.1 include/rdma/ib_addr.h (iboe_get_mtu)
    example: |
      ping: local error: Message too long, mtu=1500
      Link type : Ethernet
      Failed status 12: wr_id 0 syndrom 0x81
    expect: mtu-mismatch
checks:
  - when: [ibdev2netdev = down, '!ports.active']
    cause: link-down
    severity: warning
    confidence: possible
    says: No RDMA interface is up
    why: An interface is Down when its port has no link or no subnet manager, and also when it is merely switched off.
    next: 'ibstat  # Polling or Disabled: no link. Initializing: no subnet manager. Active: bring the interface up'
    source: MLNX_OFED's ibdev2netdev, recalled from public reports
    example: 'mlx5_0 port 1 ==> ib0 (Down)'
    expect: link-down
