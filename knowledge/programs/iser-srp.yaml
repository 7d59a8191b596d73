program: iSER and SRP
signatures:
  - match:
      - '{iser|isert}: {*}failure: {*} ({status}) vend_err {vendor_hex}'
      - 'ib_srp: failed {word} status {*} ({status})'
      - 'ib_srp: failed {send|receive} status {status}{$}'
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c; some forms recalled
    example:
      - 'iser: iser_err_comp: command failure: transport retry counter exceeded (12) vend_err 81'
      - 'ib_srp: failed send status transport retry counter exceeded (12) for CQE 0000000012345678'
      - 'ib_srp: failed send status 12'
  - match:
      - 'Got failed path rec status {errno}'
      - 'Path record query failed'
    causes: {sm-missing: 50, peer-died: 20, pkey: 18}
    says: SRP got no path to its target from the subnet manager
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c; some forms recalled
    example:
      - 'scsi host7: ib_srp: Got failed path rec status -110'
      - 'scsi host7: ib_srp: Path record query failed'
  - match:
      - 'SRP LOGIN {*}REJECTED'
      - 'Rejected login {because|for initiator}'
      - 'rejected SRP_LOGIN_REQ {because|for initiator}'
    causes: {transport-config: 65, resource-exhaustion: 15, not-rdma: 15}
    says: The SRP target refused the login
    why: The path works; the target has no ACL for this initiator, or the port is not enabled.
    source: Linux 6.1 drivers/infiniband/ulp/srpt/ib_srpt.c; some forms recalled
    example:
      - 'scsi host7: ib_srp: SRP LOGIN from fe80::1 to fe80::2 REJECTED, reason 0x00010001'
      - 'ib_srpt Rejected login because'
      - 'ib_srpt rejected SRP_LOGIN_REQ because'
  - match:
      - 'ib_srp: connection closed'
      - 'ib_srp: reconnect succeeded'
      - 'ib_srp: Sending CM DREQ failed'
      - 'ib_srp: REJ received'
      - 'SRP abort called'
      - 'SRP reset_device called'
      - 'iser_cma_handler: {*}{rejected|error|timewait}'
    role: echo
    causes: {peer-died: 45, link-errors: 25, ip-config: 12}
    says: The storage target's RDMA connection was lost
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c; some forms recalled
    example:
      - 'scsi host7: ib_srp: connection closed'
      - 'scsi host7: ib_srp: reconnect succeeded'
      - 'scsi host7: ib_srp: Sending CM DREQ failed'
      - 'scsi host7: ib_srp: REJ received'
      - 'scsi host7: SRP abort called'
      - 'scsi host7: SRP reset_device called'
      - 'iser: iser_cma_handler: Connection rejected'
  - match: 'isert_setup_id: rdma_bind_addr() failed: {errno}'
    fields: {call: bind_addr}
    source: recalled from public reports
    example: 'isert: isert_setup_id: rdma_bind_addr() failed: -19'
  - match: 'Could not load transport iser'
    causes: {driver-not-loaded: 60, stack-mismatch: 35}
    says: The ib_iser module is not loaded
    source: recalled from public reports
    example: 'iscsiadm: Could not load transport iser'
