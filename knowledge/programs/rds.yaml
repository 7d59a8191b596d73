program: RDS
signatures:
  - match:
      - '{send|recv} completion on <{*}> had status {status}'
      - '{send|recv} completion on {_:[0-9.]+} had status {status}'
    source: Linux 6.1 net/rds/ib_send.c, ib_recv.c; older kernels name one address
    example:
      - 'RDS/IB: send completion on <::ffff:10.0.0.1,::ffff:10.0.0.2,0> had status 12 (transport retry counter exceeded), vendor err 0x81, disconnecting and reconnecting'
      - 'RDS/IB: send completion on 10.0.0.2 had status 12, disconnecting and reconnecting'
  - match: 'RDS/IB: connection {*}dropped'
    role: echo
    causes: {peer-died: 45, link-errors: 30, congestion: 12}
    says: An RDS connection dropped
    source: Oracle UEK, recalled from public reports
    example: 'RDS/IB: connection <10.0.0.1,10.0.0.2,0> dropped'
  - match:
      - 'RDS/IB: {word} {added|FRMR supported}'
      - 'RDS/IB: Active conn'
      - 'RDS/IB: Passive conn'
    role: fact
    source: Linux 4.11 and 6.12 net/rds/ib.c, ib_cm.c
    example:
      - 'RDS/IB: mlx5_0: added'
      - 'RDS/IB: Active conn connected <::ffff:10.0.0.1,::ffff:10.0.0.2,0> version 4.1'
