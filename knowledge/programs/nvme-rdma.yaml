program: NVMe over RDMA
signatures:
  - match: 'for CQE {{word} |}failed with status {*} ({status})'
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: RECV for CQE 0x00000000a1b2c3d4 failed with status transport retry counter exceeded (12)'
  - match: 'Connect rejected: status 8 (invalid service ID)'
    fields: {cm: REJECTED, reject: 8}
    causes: {transport-config: 40, ip-config: 28, peer-died: 26}
    says: No NVMe target listens at that address and port
    why: The host answered, so the network works.
    next: 'ls /sys/kernel/config/nvmet/ports/*/subsystems  # on the target; check its address and port'
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: Connect rejected: status 8 (invalid service ID)'
  - match: 'Connect rejected: status {reject} ('
    fields: {cm: REJECTED}
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example:
      - 'nvme nvme0: Connect rejected: status 28 (consumer defined) nvme status 4 (invalid host SQ size).'
  - match: 'rdma connection establishment failed (-110)'
    fields: {tag: nvme-unanswered}
    causes: {ip-config: 50, peer-died: 15, roce-lossless: 10, gid-index: 10, mtu-mismatch: 8}
    says: The NVMe target did not answer over RDMA
    next: 'rping -c -a TARGET -C1  # with rping -s on the target'
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: rdma connection establishment failed (-110)'
  - match: 'rdma connection establishment failed ({errno})'
    role: echo
    causes: {peer-died: 45, ip-config: 35, transport-config: 10}
    says: The NVMe host could not connect to its target
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: rdma connection establishment failed (-104)'
  - match: 'rdma_resolve_addr wait failed ({errno})'
    fields: {call: resolve_addr}
    source: Linux 4.11 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: rdma_resolve_addr wait failed (-110)'
  - match: 'CM error event {cm:[0-9]+}'
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: CM error event 1'
  - match: 'failed to initialize {PI |}MR pool sized'
    causes: {resource-exhaustion: 80, kernel-regression: 10}
    says: The adapter has too few memory keys for this many NVMe queues
    fix: Connect with fewer or shorter queues (--nr-io-queues, --queue-size).
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: failed to initialize PI MR pool sized 128 for QID 1'
  - match: 'binding CM ID to {word} failed ({errno})'
    fields: {call: bind_addr}
    source: Linux 6.1 drivers/nvme/target/rdma.c
    example: 'nvmet_rdma: binding CM ID to 10.0.0.1:4420 failed (-19)'
  - match: 'failed to create_qp ret= {errno}'
    fields: {call: create_qp}
    source: Linux 6.1 drivers/nvme/target/rdma.c
    example: 'nvmet_rdma: failed to create_qp ret= -12'
  - match:
      - 'keep-alive timer ({int} seconds) expired'
      - 'nvme nvme{int}: {starting error recovery|Failed reconnect attempt}'
      - 'nvmet_rdma: failed to connect queue'
    fields: {tag: any-fabric}
    role: echo
    causes: {peer-died: 35, roce-lossless: 25, link-errors: 15, kernel-regression: 10}
    says: The NVMe over Fabrics connection was lost
    source: Linux 6.1 drivers/nvme/host/rdma.c, target/core.c, target/rdma.c
    example:
      - 'nvmet: ctrl 1 keep-alive timer (5 seconds) expired!'
      - 'nvme nvme0: starting error recovery'
      - 'nvme nvme0: Failed reconnect attempt 3'
  - match: 'no handler found for transport rdma'
    causes: {driver-not-loaded: 65, stack-mismatch: 32}
    says: The nvme-rdma module is not loaded
    why: With OFED it must be OFED's own build, installed with --with-nvmf.
    source: Linux 6.1 drivers/nvme/host/fabrics.c
    example:
      - 'nvme_fabrics: no handler found for transport rdma.'
  - match:
      - 'Failed to write to /dev/nvme-fabrics'
      - 'failed to write to nvme-fabrics device'
      - 'could not add new controller: {invalid arguments|invalid interface|connection refused|cannot assign requested}'
    fields: {tag: any-fabric}
    role: echo
    causes: {ip-config: 30, peer-died: 22, driver-not-loaded: 20, transport-config: 12, stack-mismatch: 10}
    says: nvme could not connect to the target
    why: dmesg has the reason.
    source: nvme-cli libnvme/src/nvme/fabrics.c, util.c
    example:
      - 'Failed to write to /dev/nvme-fabrics: Invalid argument'
      - 'could not add new controller: failed to write to nvme-fabrics device'
  - match: 'Failed to open {/dev/nvme-fabrics|nvme-fabrics device}'
    causes: {driver-not-loaded: 85, stack-mismatch: 10}
    says: The nvme-fabrics and nvme-rdma modules are not loaded
    source: nvme-cli libnvme/src/nvme/fabrics.c
    example: 'Failed to open /dev/nvme-fabrics: No such file or directory'
  - match:
      - 'Connect Invalid Data Parameter, {subsysnqn|hostnqn}'
      - 'Connect for subsystem {word} is not allowed'
      - 'connect request for invalid subsystem'
    causes: {not-rdma: 55, transport-config: 40}
    says: The NVMe target does not export that subsystem to this host
    why: The connection itself worked; the NQN is wrong or the host is not on the subsystem's list.
    source: Linux 6.1 drivers/nvme/host/fabrics.c, target/core.c
    example: 'nvme nvme0: Connect Invalid Data Parameter, subsysnqn "nqn.2020-01.example:ns1"'
  - match: 'nvme nvme{int}: Reconnecting in {int} seconds'
    facts: {nvme.reconnecting: yes}
    role: fact
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: Reconnecting in 10 seconds...'
  - match: 'nvme nvme{int}: Successfully reconnected (1 attempt'
    facts: {nvme.target: alive}
    role: fact
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: Successfully reconnected (1 attempts)'
  - match: 'nvmet_rdma: enabling port'
    role: fact
    source: Linux 6.1 drivers/nvme/target/rdma.c
    example: 'nvmet_rdma: enabling port 1 (10.0.0.1:4420)'
  - match: 'nvme nvme{int}: {_:[a-z ]+} ({cm:[0-9]+}): status {int}'
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: address error (1): status -19 id 00000000a1b2c3d4'
  - match: 'nvmet: transport type 1 not supported'
    causes: {driver-not-loaded: 58, stack-mismatch: 38}
    says: The nvmet-rdma module is not loaded
    why: With OFED it must be OFED's own build, installed with --with-nvmf.
    source: Linux 6.1 drivers/nvme/target/core.c
    example: 'nvmet: transport type 1 not supported'
  - match:
      - 'nvme nvme{int}: new ctrl: NQN {word} addr'
      - 'nvmet_rdma: {inline_data_size|T10-PI is not supported}'
    role: fact
    source: Linux 6.1 drivers/nvme/host/rdma.c and target/rdma.c
    example:
      - 'nvme nvme1: new ctrl: NQN "testnqn", addr 10.1.0.2:4420'
      - 'nvmet_rdma: T10-PI is not supported by device mlx4_0. Disabling it'
  - match:
      - '{nvme_tcp|nvmet_tcp}: {queue|failed|enabling}'
      - 'nvme nvme{int}: failed to connect socket'
      - 'nvme {connect|discover|connect-all} {*}{-t |--transport=}tcp'
      - 'nvme_tcp.c:{_: ?\d+}:nvme_tcp_'
    facts: {nvme.tcp: yes}
    role: fact
    source: Linux 6.1 drivers/nvme/host/tcp.c; SPDK lib/nvme/nvme_tcp.c
    example: 'nvme nvme3: failed to connect socket: -111'
  - match: 'failed to create symbolic link {_:\S*}subsystems/{word} {errno:Cannot assign requested address|No such device}{$}'
    role: echo
    causes: {ip-config: 72, driver-not-loaded: 14, wrong-device: 8}
    says: The NVMe target's address does not belong to an RDMA port
    next: rdma link show; ip -br addr
    source: Linux 6.1 drivers/nvme/target/rdma.c
    example: "ln: failed to create symbolic link '/sys/kernel/config/nvmet/ports/1/subsystems/t': No such device"
  - match:
      - 'Bogus remote invalidation for rkey'
      - 'Queueing INV WR for rkey'
      - 'Unexpected nvme completion length'
      - 'got bad command_id {hex} on QP'
      - 'nvmet_rdma: {post_recv cmd failed|sending cmd response failed|invalid SGL|invalid inline data offset}'
      - 'nvme nvme{int}: nvme_rdma_post_{send|recv} failed with error code'
    causes: {kernel-regression: 52, middleware-bug: 20, stack-mismatch: 12, firmware-fault: 10}
    says: The NVMe host and target are out of step with each other
    source: Linux 6.1 drivers/nvme/host/rdma.c, drivers/nvme/target/rdma.c
    example: 'nvme nvme0: Bogus remote invalidation for rkey 0x1a2b'
  - match: ['nvme nvme{int}: Memory registrations not supported', 'nvme nvme{int}: no client data found']
    causes: {wrong-device: 42, stack-mismatch: 30, vf-config: 14}
    says: NVMe cannot use this adapter
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'nvme nvme0: no client data found!'
  - match: 'nvmet_rdma: {malformed ip/port passed|address family {int} not supported|listening to {word} failed}'
    causes: {ip-config: 68, transport-config: 26}
    says: The target's port has an address that it cannot listen on
    source: Linux 6.1 drivers/nvme/target/rdma.c
    example: 'nvmet_rdma: malformed ip/port passed: 10.0.0.1 :4420'
  - match: 'Connect rejected: status 28 (consumer defined) nvme status 6 (resource not found)'
    causes: {resource-exhaustion: 66, kernel-regression: 14, transport-config: 12}
    says: The target could not set up another queue
    fix: Connect with fewer or shorter queues (--nr-io-queues, --queue-size). The target's dmesg says what ran out.
    source: Linux 6.1 drivers/nvme/host/rdma.c, drivers/nvme/target/rdma.c
    example: 'nvme nvme0: Connect rejected: status 28 (consumer defined) nvme status 6 (resource not found).'
  - match: '/sys/kernel/config/nvmet does not exist'
    causes: {driver-not-loaded: 78, stack-mismatch: 18}
    says: The nvmet module is not loaded, or configfs is not mounted
    source: nvmetcli nvmet/nvme.py
    example: '/sys/kernel/config/nvmet does not exist.  Giving up.'
  - match: 'rdma_prtype:{_: +}not specified'
    role: fact
    source: nvme-cli's discovery log, as working targets give it
    example: 'rdma_prtype: not specified'

clues:
  - when: [program = NVMe over RDMA, nvme.reconnecting = yes, cm]
    weigh: {peer-died: 2, transport-config: 0.3, ip-config: 0.5, gid-index: 0.4}
    says: The NVMe target was connected before, and has gone
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: |
      nvme nvme0: Reconnecting in 10 seconds...
      nvme nvme0: Connect rejected: status 8 (invalid service ID).
    expect: peer-died
  - when: [program = NVMe over RDMA, nvme.target = alive]
    weigh: {peer-died: 0.3}
    source: Linux 6.1 drivers/nvme/host/rdma.c; a target that takes the first reconnect has not been down
    example: |
      nvme nvme1: starting error recovery
      nvme nvme1: Successfully reconnected (1 attempts)
  - when: [tag = nvme-unanswered, nvme.reconnecting = yes]
    weigh: {peer-died: 3, ip-config: 0.4, gid-index: 0.3, mtu-mismatch: 0.4}
    says: The NVMe target was connected before, and no longer answers
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: |
      nvme nvme0: Reconnecting in 10 seconds...
      nvme nvme0: rdma connection establishment failed (-110)
    expect: peer-died
  - when: [tag = any-fabric, nvme.tcp = yes]
    add: {not-rdma: 300}
    says: The NVMe connection that failed uses TCP
    source: Linux 6.1 drivers/nvme/host/tcp.c
    example: |
      nvme nvme3: failed to connect socket: -111
      nvme nvme3: Failed reconnect attempt 1
    expect: not-rdma
  - when: [tag = any-fabric, 'message ~ (fabrics|controller): Invalid argument']
    weigh: {driver-not-loaded: 2, stack-mismatch: 2.5, transport-config: 1.5, ip-config: 0.4, peer-died: 0}
    says: The kernel refused the request before it sent anything
    why: nvme-rdma is not loaded, or nvme-cli passed an option that this kernel or OFED does not know.
    next: modprobe nvme-rdma; dmesg | tail -3
    source: Linux 6.1 drivers/nvme/host/fabrics.c
    example: 'Failed to write to /dev/nvme-fabrics: Invalid argument'
    expect: driver-not-loaded
  - when: [tag = any-fabric, 'message ~ (fabrics|controller): (Connection timed out|No route|No such device|invalid interface|cannot assign)']
    weigh: {ip-config: 2, driver-not-loaded: 0.3, stack-mismatch: 0.2}
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'Failed to write to /dev/nvme-fabrics: Connection timed out'
    expect: ip-config
  - when: [tag = any-fabric, 'message ~ (fabrics|controller): Connection (reset|refused)']
    weigh: {transport-config: 2.4, driver-not-loaded: 0.6, stack-mismatch: 0.4}
    source: Linux 6.1 drivers/nvme/host/rdma.c, where a rejection and a failed address lookup both give ECONNRESET
    example: 'Failed to write to /dev/nvme-fabrics: Connection reset by peer'
  - when: [tag = any-fabric, 'message ~ fabrics: (Cannot allocate memory|Invalid cross-device)']
    add: {resource-exhaustion: 70, kernel-regression: 40}
    source: Linux 6.1 drivers/nvme/host/rdma.c, which sets up a queue for each processor
    example: 'Failed to write to /dev/nvme-fabrics: Cannot allocate memory'
    expect: resource-exhaustion
  - when: [tag = any-fabric, 'message ~ fabrics: Operation already in progress']
    role: harmless
    says: This host is already connected to that subsystem
    source: Linux 6.1 drivers/nvme/host/rdma.c
    example: 'Failed to write to /dev/nvme-fabrics: Operation already in progress'
    expect: ok
