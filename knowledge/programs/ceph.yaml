program: Ceph
signatures:
  - match:
      - '{to_dead|modify_qp_to_error} failed to transition to ERROR state'
      - to_dead failed to send a beacon
    role: echo
    causes: {peer-died: 40, middleware-bug: 30}
    says: Ceph could not close an RDMA connection cleanly
    source: Ceph 16 src/msg/async/rdma/Infiniband.cc
    example: 'Infiniband modify_qp_to_error failed to transition to ERROR state: (22) Invalid argument'
  - match: failed to do rdma memory registration {size} bytes
    fields: {call: reg_mr}
    source: Ceph 16 src/msg/async/rdma/Infiniband.cc
    example: Infiniband malloc failed to do rdma memory registration 4294967296 bytes.  relase allocated memory now.
    expect: memlock-limit
  - match: CQ Overflow, dev = {word} Need destroy and recreate resource
    fields: {async: CQ_ERR}
    causes: {transport-config: 40, middleware-bug: 35, resource-exhaustion: 15}
    says: Ceph's completion queue overflowed
    source: Ceph 16 src/msg/async/rdma/RDMAStack.cc
    example: RDMAStack handle_async_event Fatal Error, effect all QP bound with same CQ,  CQ Overflow, dev = 0x55d0 Need destroy and recreate resource
  - match: 'work request returned error for buffer({word}) status({status}:'
    source: Ceph 12 src/msg/async/rdma/RDMAStack.cc
    example: 'RDMAStack handle_tx_event work request returned error for buffer(0x1) status(12:RETRY_EXC_ERR)'
  - match:
      - 'connection between server and client not working'
      - 'Responder ACK timeout, possible disconnect'
    fields: {status: RETRY_EXC_ERR}
    causes: {peer-died: 45, roce-lossless: 20, gid-index: 15, link-errors: 12}
    says: Ceph's peer stopped acknowledging
    source: Ceph 12 and 16 src/msg/async/rdma/RDMAStack.cc
    example:
      - 'RDMAStack handle_tx_event connection between server and client not working'
      - 'RDMAStack handle_tx_event Responder ACK timeout, possible disconnect'
  - match: '!!! WARNING !!! For RDMA to work properly user memlock'
    role: warning
    causes: {memlock-limit: 92}
    says: Ceph's locked-memory limit is not unlimited
    fix: Set LimitMEMLOCK=infinity in Ceph's systemd units.
    source: Ceph 12 src/msg/async/rdma/RDMAStack.cc
    example: 'Infiniband verify_prereq !!! WARNING !!! For RDMA to work properly user memlock (ulimit -l) must be big enough to allow large amount of registered memory.'
  - match: 'DeviceList failed to get rdma device list'
    fields: {tag: no-devices}
    causes: {device-not-exposed: 50, driver-not-loaded: 25, provider-missing: 20}
    says: Ceph sees no RDMA device
    why: Its systemd units hide devices with PrivateDevices=yes, and its containers are not given them.
    next: systemctl cat ceph-osd@ | grep PrivateDevices
    source: Ceph 12 src/msg/async/rdma/Infiniband.h
    example: 'Infiniband DeviceList failed to get rdma device list.  (19) No such device'
  - match:
      - 'binding_port port not found'
      - 'FAILED ceph_assert({device|active_port|ib_dev})'
      - 'FAILED assert({device|active_port|ib_dev})'
    causes: {wrong-device: 65, device-not-exposed: 15, link-down: 12}
    says: Ceph did not find the RDMA device or active port that it is set to use
    next: ceph config get osd ms_async_rdma_device_name; ibstat
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example:
      - 'Infiniband binding_port port not found'
      - 'Infiniband.cc: 1000: FAILED ceph_assert(device)'
      - 'Infiniband.cc: 1000: FAILED assert(device)'
  - match:
      - 'Requested local GID was not found in GID table'
    causes: {gid-index: 85}
    says: Ceph did not get the GID that it should use
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example:
      - 'Infiniband Port Requested local GID was not found in GID table'
  - match: 'failed to transition to {state} state: ({int}) {errno}'
    fields: {call: modify_qp}
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example: 'Infiniband modify_qp_to_rtr failed to transition to RTR state: (22) Invalid argument'
  - match: 'failed to create queue pair{ |}({int}) {errno}'
    fields: {call: create_qp}
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example: 'Infiniband init failed to create queue pair (12) Cannot allocate memory'
  - match: 'failed to create receive completion queue: ({int}) {errno}'
    fields: {call: create_cq}
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example: 'Infiniband init failed to create receive completion queue: (12) Cannot allocate memory'
  - match:
      - 'FAILED {ceph_|}assert(m->mr)'
      - 'rdma/Infiniband.cc: {int}: FAILED {ceph_|}assert(m)'
      - 'Infiniband malloc{ |}failed to register'
    fields: {call: reg_mr}
    causes: {memlock-limit: 75, resource-exhaustion: 15}
    says: Ceph could not register its buffers
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example:
      - 'Infiniband.cc: 780: FAILED ceph_assert(m->mr)'
      - '/build/ceph/src/msg/async/rdma/Infiniband.cc: 527: FAILED assert(m)'
      - 'Infiniband malloc failed to register 32768 + 1 buffers'
  - match: 'WARNING: OUT OF RX BUFFERS'
    causes: {resource-exhaustion: 60, transport-config: 35}
    says: Ceph has used all its RDMA receive buffers
    fix: Raise ms_async_rdma_receive_buffers.
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example: 'Infiniband can_alloc WARNING: OUT OF RX BUFFERS: allocated: 32768 requested: 4 limit: 32768'
  - match:
      - '{recv_msg|recv_cm_meta} got bad length'
      - '{recv_msg|recv_cm_meta} got error -104'
    causes: {transport-config: 55, peer-died: 35}
    says: Ceph's peer did not complete the RDMA handshake
    why: Every daemon and client must use the same ms_type.
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example:
      - 'Infiniband recv_msg got bad length (26)'
      - 'Infiniband recv_cm_meta got error -104: (104) Connection reset by peer'
  - match: 'malformed or no GID supplied, using GID index 0'
    role: fact
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example: 'Infiniband Port malformed or no GID supplied, using GID index 0'
  - match: 'src/msg/async/rdma/{word} {int}: {ceph_abort_msg|abort()}'
    role: echo
    causes: {device-not-exposed: 25, wrong-device: 22, memlock-limit: 20, middleware-bug: 20}
    says: Ceph's RDMA messenger aborted
    source: Ceph 16 src/common/assert.cc
    example: '/build/ceph/src/msg/async/rdma/Infiniband.h: 106: ceph_abort_msg("abort() called")'
  - match: 'failed to call ibv_for{k|}_init()'
    causes: {fork-unsafe: 75, middleware-bug: 18}
    says: Ceph could not make its RDMA memory safe for fork()
    why: Memory had been registered before it asked.
    source: Ceph 12 src/msg/async/rdma/Infiniband.cc
    example: 'Infiniband verify_prereq failed to call ibv_for_init(). On RDMA must be called before fork. Application aborts.'
  - match: 'msg/async/rdma/{word} {int}: FAILED {ceph_|}assert({_:(?!device|active_port|ib_dev|m->mr|m\))}'
    role: echo
    causes: {middleware-bug: 45, memlock-limit: 22, wrong-device: 12, resource-exhaustion: 10}
    says: Ceph's RDMA messenger failed an assertion
    source: Ceph 16 src/common/assert.cc
    example: '/build/ceph-14.2.1/src/msg/async/rdma/Infiniband.cc: 1056: FAILED ceph_assert(num)'
