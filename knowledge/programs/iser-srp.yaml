program: iSER and SRP
signatures:
  - match:
      - '{iser|isert}: {*}failure: {*} ({status}) vend_err {vendor_hex}'
      - 'ib_srp: failed {word} status {*} ({status})'
      - 'ib_srp: failed {send|receive} status {status}{$}'
    source: Linux 6.1 drivers/infiniband/ulp/iser/iser_verbs.c, isert/ib_isert.c, srp/ib_srp.c
    example:
      - 'iser: iser_err_comp: command failure: transport retry counter exceeded (12) vend_err 81'
      - 'ib_srp: failed send status transport retry counter exceeded (12) for CQE 0000000012345678'
      - 'ib_srp: failed send status 12'
  - match:
      - 'Got failed path rec status {errno}'
      - 'Path record query failed'
    causes: {sm-missing: 50, peer-died: 20, pkey: 18}
    says: SRP got no path to its target from the subnet manager
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c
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
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c, srpt/ib_srpt.c
    example:
      - 'scsi host7: ib_srp: SRP LOGIN from fe80::1 to fe80::2 REJECTED, reason 0x00010001'
      - 'ib_srpt Rejected login for initiator fe80:0000:0000:0000:0002:c903:0000:0001: ret = -13.'
      - 'ib_srpt rejected SRP_LOGIN_REQ because target port mlx4_0_1 has not yet been enabled'
  - match:
      - 'ib_srp: connection closed'
      - 'ib_srp: Sending CM DREQ failed'
      - 'ib_srp: REJ received'
      - 'ib_srp: reconnect failed'
      - 'ib_srp: Connection {int}/{int} {to {word} |}failed'
      - 'SRP abort called'
      - 'SRP reset_device called'
    role: echo
    causes: {peer-died: 45, link-errors: 25, ip-config: 12}
    says: The storage target's RDMA connection was lost
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c
    example:
      - 'scsi host7: ib_srp: connection closed'
      - 'scsi host7: ib_srp: Sending CM DREQ failed'
      - 'scsi host7: ib_srp: REJ received'
      - 'scsi host7: SRP abort called'
      - 'scsi host7: SRP reset_device called'
  - match: 'isert_setup_id: rdma_bind_addr() failed: {errno}'
    fields: {call: bind_addr}
    source: Linux 6.1 drivers/infiniband/ulp/isert/ib_isert.c
    example: 'isert: isert_setup_id: rdma_bind_addr() failed: -19'
  - match: 'Could not load transport iser'
    causes: {driver-not-loaded: 60, stack-mismatch: 35}
    says: The ib_iser module is not loaded
    source: open-iscsi usr/iscsiadm.c
    example: 'iscsiadm: Could not load transport iser'
  - match:
      - 'ib_srp: FR pool allocation failed'
      - 'ib_srp: Out of MRs'
      - 'Failed to allocate ib_fast_reg_mr'
    causes: {resource-exhaustion: 62, module-option: 28}
    says: The adapter has too few memory keys for these storage queues
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c, iser/iser_verbs.c
    example: 'scsi host7: ib_srp: FR pool allocation failed (-12)'
  - match: 'IB device does not support memory registrations'
    causes: {wrong-device: 45, vf-config: 20, stack-mismatch: 20}
    says: This RDMA device lacks the fast memory registration that iSER needs
    source: Linux 6.1 drivers/infiniband/ulp/iser/iser_verbs.c
    example: 'iser: iser_create_device_ib_res: IB device does not support memory registrations'
  - match: '{iser_cma_handler|isert_cma_handler}: {_:[a-z ]+} ({cm:[0-9]+}): status'
    source: Linux 6.1 drivers/infiniband/ulp/iser/iser_verbs.c, isert/ib_isert.c
    example: 'iser: iser_cma_handler: address error (1): status -110 conn 00000000a1b2c3d4 id 00000000b2c3d4e5'
    expect: ip-config
  - match: 'iser_cma_handler: Connection rejected: invalid service ID'
    fields: {cm: REJECTED, reject: 8}
    causes: {peer-died: 42, transport-config: 40, ip-config: 14}
    says: No iSER target listens at that address
    why: The host answered; its target is down, or iSER is not enabled on the portal.
    source: 'Linux 6.1 drivers/infiniband/ulp/iser/iser_verbs.c'
    example: 'iser: iser_cma_handler: Connection rejected: invalid service ID'
  - match: 'initiator reported error (12 - iSCSI driver not found'
    causes: {driver-not-loaded: 60, stack-mismatch: 32}
    says: The iSCSI transport's module, ib_iser for RDMA, is not loaded
    source: open-iscsi usr/iscsi_err.c
    example: 'iscsiadm: initiator reported error (12 - iSCSI driver not found. Please make sure it is loaded, and retry the operation)'
  - match:
      - 'Fail to register to traps, maybe there is no {opensm|SM} running'
    fields: {tag: srp-traps}
    role: warning
    causes: {sm-missing: 55, link-down: 25, wrong-device: 10}
    says: srp_daemon gets no answer from a subnet manager
    source: rdma-core srp_daemon/srp_daemon.c and srp_handle_traps.c
    example: 'srp_daemon[1201]: Fail to register to traps, maybe there is no opensm running on fabric or IB port is down'
  - match:
      - 'ib_srpt MAD registration failed for'
      - 'ib_srpt srpt_add_one({word} failed'
    role: harmless
    says: The SRP target cannot serve this device, which matters only if it is meant to
    source: 'Linux 6.1 drivers/infiniband/ulp/srpt/ib_srpt.c'
    example: 'ib_srpt MAD registration failed for i40iw0-1.'
  - match: ['ib_srpt: {*}received unrecognized IB event', 'Note: this is expected if SR-IOV is enabled']
    role: harmless
    says: The SRP target ignores this, and goes on
    source: Linux 6.1 drivers/infiniband/ulp/srpt/ib_srpt.c
    example: 'ib_srpt: received unrecognized IB event 18'
  - match: 'Cannot change iser'
    causes: {driver-not-loaded: 46, stack-mismatch: 26, ip-config: 24}
    says: The target cannot turn iSER on for this portal
    why: ib_isert does not load, or the portal's address does not belong to an RDMA port.
    next: modprobe ib_isert; dmesg | tail
    source: rtslib-fb rtslib/target.py
    example: 'Cannot change iser'
clues:
  - when: [tag = srp-traps, ports.active > 0]
    role: harmless
    says: srp_daemon started before its port was up, or watches a port that is not in use
    source: rdma-core srp_daemon/srp_daemon.c
    example: |
      srp_daemon[1201]: Fail to register to traps, maybe there is no opensm running on fabric or IB port is down
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
    expect: ok
