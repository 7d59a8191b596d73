program: PSM

signatures:
  - match:
      - PSM{|2|3} no {hfi|nic} units are available
      - Did not detect any RDMA devices
    role: error
    causes: {transport-config: 46, driver-not-loaded: 30, device-not-exposed: 18}
    says: PSM found no adapter
    why: Its driver is not loaded, or the node has none and MPI should not have chosen PSM.
    source: opa-psm2 psm_context.c; libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: node1.4711PSM2 no hfi units are available (err=23)

  - match:
      - PSM{|2|3} no {hfi|nic} units are active
      - Couldn't get lid&gid from any unit/port
      - 'Unit/port: {int}:{int} is not active'
      - Port state is not active for {device} port {port}
    role: error
    causes: {sm-missing: 42, link-down: 42, transport-config: 10}
    says: PSM found no active port
    next: opainfo
    source: opa-psm2 psm_context.c, psm_ep.c; libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: node1.4711PSM2 no hfi units are active (err=23)

  - match:
      - PSM2 can't open hfi unit
      - assign_context command failed
    role: error
    causes: {resource-exhaustion: 50, transport-config: 18, driver-not-loaded: 12, memlock-limit: 10, device-permission: 8}
    says: PSM2 could not get a hardware context
    why: More ranks than contexts are running, or an earlier job still holds them.
    next: cat /sys/class/infiniband/hfi1_0/nfreectxts
    source: opa-psm2 psm_context.c, psm_hal_gen1/opa_proto_gen1.c
    example: 'node1.4711hfi_userinit: assign_context command failed: Device or resource busy'

  - match:
      - PSM3 can't open nic unit
      - Couldn't find any unfiltered units
    role: echo
    causes: {transport-config: 50, memlock-limit: 18, wrong-device: 15, ip-config: 12}
    says: PSM3 cannot use this adapter
    why: libfabric tries PSM3 on any verbs device, even where another provider is meant.
    fix: Choose the provider with FI_PROVIDER, or the port with PSM3_NIC.
    source: libfabric prov/psm3/psm3/psm_context.c, prov/psm3/psm3/psm_ep.c
    example: 'node1:rank0: PSM3 can''t open nic unit: 0 (err=23)'

  - match: 'Unable to create UD QP on {device}{|: {errno}}'
    fields: {call: create_qp}
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0: Unable to create UD QP on mlx5_0: Cannot allocate memory'

  - match: 'Unable to alloc {send|recv} buffer MR on {device}: {errno}'
    fields: {call: reg_mr}
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0: Unable to alloc send buffer MR on mlx5_0: Cannot allocate memory'

  - match: 'Unable to create {send|recv} CQ of size {int} on {device}: {errno}'
    fields: {call: create_cq}
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0: Unable to create recv CQ of size 5103 on mlx5_0: Cannot allocate memory'

  - match: 'Failed to modify {UD|RC} QP to {state} on {device}: {errno}'
    fields: {call: modify_qp}
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0: Failed to modify UD QP to INIT on mlx5_0: Operation not permitted'

  - match: 'Unable to create AH for {device}: {errno}'
    fields: {call: create_ah}
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0: Unable to create AH for irdma0: Connection timed out'

  - match:
      - please use PSM{2|3}_PKEY to specify a valid pkey
      - Can't get a valid pkey value from pkey table
      - Couldn't set device pkey
    role: fault
    causes: {pkey: 95}
    says: PSM's partition key is not in the port's table
    source: opa-psm2 psm_ep.c
    example: Wrong pkey 0x8001, please use PSM2_PKEY to specify a valid pkey

  - match: Locally detected duplicate LIDs
    role: fault
    causes: {duplicate-address: 90, sm-config: 8}
    says: Two hosts of the job have the same LID
    source: opa-psm2 ptl_ips/ips_proto_connect.c
    example: 'Network connectivity problem: Locally detected duplicate LIDs 0x0001 on hosts 10.0.0.1 and 10.0.0.2. (Exiting)'

  - match: Trying to connect {*}on a different subnet
    role: error
    causes: {wrong-device: 45, ip-config: 35, sm-config: 15}
    says: PSM paired ports on different subnets
    fix: Choose the same network on all nodes (PSM3_NIC, HFI_UNIT), or set PSM3_ALLOW_ROUTERS=1.
    source: opa-psm2 ptl_ips/ips_proto_connect.c
    example: Trying to connect to a HFI (subnet id - 0xfe80000000000001)on a different subnet - 0xfe80000000000000

  - match:
      - CUDA version of hfi1 driver is loaded with non-CUDA
      - Requires hfi1 driver with GPU-Direct feature enabled
      - Connect protocol {*}is obsolete and incompatible
      - User major version {hex} not same as driver major
    role: fault
    causes: {stack-mismatch: 75, gpu-direct: 25}
    says: The PSM library and its driver or peer do not match
    source: opa-psm2 psm_context.c, ptl_ips/ips_proto.c, ptl_ips/ips_proto_connect.c
    example: 'FATAL ERROR: CUDA version of hfi1 driver is loaded with non-CUDA version of psm2 library.'

  - match: '_wait_for_device: The /dev/{hfi1|ipath}{*}failed to appear'
    role: error
    causes: {transport-config: 55, driver-not-loaded: 30, device-not-exposed: 12}
    says: MPI waited for an Omni-Path or TrueScale device that is not there
    why: It tries PSM even on nodes without that adapter; with one, the driver is not loaded.
    fix: Leave PSM out (--mca mtl ^psm,psm2,ofi), or load hfi1.
    source: PSM ipath/ipath_service.c; opa-psm2 opa/opa_service.c
    example: 'node1.4711hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds: Connection timed out'

  - match: '_userinit: mmap of {*}failed: {Resource temporarily unavailable|Cannot allocate memory}'
    role: error
    causes: {memlock-limit: 88, resource-exhaustion: 10}
    says: PSM could not lock its receive queue in memory
    source: PSM ipath/ipath_proto.c; opa-psm2 psm_hal_gen1/opa_user_gen1.h
    example: 'node1.4711hfi_userinit: mmap of rcvhdrq at dabbad0004030000 failed: Resource temporarily unavailable'

  - match:
      - No free InfiniPath contexts available
      - can't open /dev/ipath, network down
    role: error
    causes: {resource-exhaustion: 50, link-down: 20, sm-missing: 15, transport-config: 12}
    says: PSM could not get a context on the adapter
    why: All are in use, or the port is not active.
    source: PSM psm_context.c
    example: node1.4711can't open /dev/ipath, network down (err=26)

  - match: Failed to {get|set} {device} (unit {int}) cpu set
    role: warning
    fields: {stops: job}
    causes: {transport-config: 55, middleware-bug: 30}
    says: libfabric chose PSM3 on a device that it cannot use
    fix: Set FI_PROVIDER to the provider that you mean.
    source: libfabric 1.15 prov/psm3/psm3/hal_sockets/sockets_hal_inline_i.h
    example: 'node1:rank0.a.out: Failed to get eth0 (unit 0) cpu set'

  - match:
      - Received eager message(s) {*}from an unknown process
      - Detected connection timeout
    role: error
    causes: {peer-died: 30, link-errors: 25, middleware-bug: 20, ip-config: 20}
    says: PSM lost contact with another rank
    source: opa-psm2 psm_ep_connect.c
    example: 'Detected connection timeout: node2'

  - match: 'failed {word} on {device} port {port} epid {*}status: ''{*}'' ({status})'
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0.a.out: failed Send on mlx5_0 port 1 epid LID=12 status: ''transport retry counter exceeded'' (12) QP 4711'

  - match:
      - PSM3_ADDR_FMT={int} specified, but selected port is
      - Invalid Device Unit ID {int} ({int} units found)
      - Invalid value for PSM3_MULTIRAIL_MAP
    role: error
    causes: {wrong-device: 55, transport-config: 40}
    says: A PSM setting does not fit this node's ports
    next: env | grep -E '^(PSM|HFI_)'
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c; opa-psm2 psm_ep.c
    example: 'node1.4711Invalid Device Unit ID 1 (1 units found) (err=3)'

  - match:
      - Unable to open rendezvous module for port
      - Rendezvous module lacks enable_user_mr capability
    role: error
    causes: {driver-not-loaded: 50, transport-config: 25, module-option: 20}
    says: PSM3's RDMA mode needs the rv kernel module
    fix: Load rv, or set PSM3_RDMA=0.
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0.a.out: Unable to open rendezvous module for port 1 of irdma0.'

  - match: 'SDMA completion error: {int} (fd='
    role: error
    causes: {link-errors: 30, kernel-regression: 22, middleware-bug: 20, link-down: 15}
    says: The Omni-Path driver aborted a send
    next: dmesg -T | grep hfi1
    source: opa-psm2 ptl_ips/ips_proto.c
    example: 'node1.4711SDMA completion error: 5 (fd=3, index=12)'

  - match:
      - 'hfi_userinit{|_internal}: failed, trying again'
      - Unable to allocate UD {send|recv} buffer pool
      - Requested QP size might be too big
    role: echo
    causes: {resource-exhaustion: 40, memlock-limit: 35, transport-config: 15}
    says: PSM could not open its endpoint
    source: opa-psm2 psm_hal_gen1; libfabric prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1.4711hfp_gen1_context_open: hfi_userinit: failed, trying again (1/3)'

  - match: 'in psm{|2}_ep_open: is SMA running?'
    role: error
    causes: {sm-missing: 68, link-down: 26}
    says: The Omni-Path port has no address
    source: opa-psm2 psm_ep.c, psm_hal_gen1 and ptl_ips
    example: 'node1.4711Can''t get HFI LID in psm2_ep_open: is SMA running? (err=23)'

  - match:
      - 'PSM2 found 0 available contexts'
      - 'Calculation of subcontext count exceeded'
      - 'Incompatible settings for PSM2_MAX_CONTEXTS_PER_JOB'
    role: error
    causes: {resource-exhaustion: 68, transport-config: 16, module-option: 12}
    says: The adapter has too few free contexts for these ranks
    source: opa-psm2 psm_ep.c, psm_hal_gen1 and ptl_ips
    example: 'node1.4711PSM2 found 0 available contexts on opa device(s). (err=21)'

  - match:
      - 'The max epid version supported in this version of PSM2'
      - 'Unknown version of EPID'
      - '{CTXT_INFO|BASE_INFO} command failed'
      - PSM2 and driver version mismatch
    role: error
    causes: {stack-mismatch: 80, middleware-bug: 10}
    says: PSM2 does not match its driver or its peer's PSM2
    source: opa-psm2 psm_ep.c, psm_hal_gen1 and ptl_ips
    example: 'node1.4711hfi_userinit: CTXT_INFO command failed: Invalid argument'

  - match:
      - 'Connection error: Service Level mismatch'
      - 'please specify correct sl via HFI_SL'
      - 'is not one of the recognized PTL devices'
      - 'Unable to start run as PSM would require cuda'
      - 'Unable to initialize PSM2 CUDA support'
    role: error
    causes: {transport-config: 80, sm-config: 10}
    says: A PSM setting cannot be used here
    source: opa-psm2 psm_ep.c, psm_hal_gen1 and ptl_ips
    example: 'node1.4711Connection error: Service Level mismatch (local:0, remote:1)'

  - match: 'Unable to PIN GPU pages(Out of BAR1 space)'
    role: error
    causes: {gpu-direct: 70, resource-exhaustion: 26}
    says: The GPU's BAR1 window is full
    source: opa-psm2 psm_ep.c, psm_hal_gen1 and ptl_ips
    example: 'node1.4711Unable to PIN GPU pages(Out of BAR1 space) (errno: 12)'

  - match:
      - 'mismatched PSM3_RDMA config, remote end'
      - 'attempting to run multi-node job without ''nic'' in PSM3_DEVICES'
      - 'PSM3_QP_PER_NIC ({int}) * num_rails'
      - 'Invalid Device Address Index {int}'
    role: error
    causes: {transport-config: 90, wrong-device: 6}
    says: A PSM3_ setting cannot be used here, or differs between ranks
    source: libfabric 1.22 prov/psm3/psm3
    example: 'node1:rank0.a.out: mismatched PSM3_RDMA config, remote end not in mode 1'

  - match:
      - ': unknown link {speed|width} 0x{hex}'
    role: warning
    fields: {stops: job}
    causes: {middleware-bug: 50, transport-config: 42}
    says: PSM3 does not know this link's speed or width
    fix: On Mellanox adapters, run with FI_PROVIDER=^psm3; else upgrade libfabric.
    source: libfabric 1.22 prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0.a.out: unknown link speed 0x80'

  - match: 'PSM3 was compiled for hwloc API'
    role: warning
    fields: {stops: job}
    causes: {stack-mismatch: 90}
    says: PSM3 loaded another hwloc than it was built with
    source: libfabric 1.22 prov/psm3/psm3/psm_nic_select.c
    example: 'node1:rank0.a.out: PSM3 was compiled for hwloc API 2.4.0 but found library API 1.11.0 at /usr/lib64/libhwloc.so.'

  - match:
      - 'Requested SRQ size might be too big'
      - 'Requested TX depth was {int} and RX depth'
      - 'RC QP Send Q too small'
    role: echo
    causes: {transport-config: 45, memlock-limit: 30, resource-exhaustion: 20}
    source: libfabric 1.22 prov/psm3/psm3/hal_verbs/verbs_ep.c
    example: 'node1:rank0.a.out: Requested TX depth was 4081 and RX depth was 4095 .'

  - match:
      - 'rv_{connect|create_conn} failed: {text}'
      - 'unable to get ah from path'
    role: error
    causes: {ip-config: 40, transport-config: 20, gid-index: 15, resource-exhaustion: 12}
    says: PSM3 could not connect to a peer
    source: libfabric 1.22 prov/psm3/psm3/hal_verbs
    example: 'node1:rank0.a.out: rv_create_conn failed: Connection timed out'

  - match:
      - OFED Plus path lookup failed
      - Make sure service ibacm is running
      - Unable to initialize OFED Plus library
    causes: {sm-missing: 30, transport-config: 28, sm-config: 22, pkey: 12}
    says: PSM could not get a path record
    why: It was told to ask ibacm and the subnet manager, and one of them did not answer.
    next: systemctl status ibacm; sminfo
    source: opa-psm2 ptl_ips/ips_opp_path_rec.c
    example: 'node1.4711OFED Plus path lookup failed. Unable to resolve high priority network path for LID 0x1 <---> 0x2'

  - match:
      - PSM2 memory shortage detected
      - Ran out of 'getreq' descriptors
      - Exhausted {int} MQ i{send|recv} request descriptors
    causes: {resource-exhaustion: 55, transport-config: 28, not-rdma: 12}
    says: More messages are outstanding than PSM has descriptors for
    fix: Set PSM2_MEMORY=large, or post fewer requests at a time.
    source: opa-psm2 ptl_ips/ips_proto_mq.c, ips_proto_expected.c and psm_mq_utils.c
    example: 'node1.4711PSM2 memory shortage detected. Please consider modifying PSM2_MEMORY setting'

  - match: Couldn't get {gid|lid} for unit {int}:{int}
    causes: {sm-missing: 48, link-down: 34, wrong-device: 10}
    says: PSM's port has no address
    source: opa-psm2 psm_ep.c
    example: "node1.4711Couldn't get lid for unit 0:1"

  - match: Could not detect network connectivity
    role: fact
    facts: {psm.no-link: yes}
    source: opa-psm2 psm_error.c
    example: '  Error: Could not detect network connectivity'

  - match: 'Fatal {CQ|QP|SRQ|Port|Device|NIC} Async Event on {device} port {port}: {async}'
    source: libfabric prov/psm3/psm3/hal_verbs/verbs_rcvthread.c
    example: 'node1:rank0.a.out: Fatal CQ Async Event on mlx5_0 port 1: CQ error'

  - match:
      - 'Mismatched {address format|protocol}: remote EP'
      - is incompatible with local epid {address format|protocol}
    causes: {wrong-device: 50, transport-config: 26, link-layer-mode: 10, ip-config: 10}
    says: The ranks chose different kinds of adapter or address for PSM3
    fix: Set PSM3_NIC and PSM3_ADDR_FMT alike on every node.
    source: libfabric prov/psm3/psm3/psm_ep_connect.c and ptl_ips/ips_proto_connect.c
    example: 'node1:rank0.a.out: Mismatched address format: remote EP (10.0.0.2): IPv4 (4) Local EP: IB (3)'

clues:
  - when: [program = PSM, 'device ~ ^mlx', errno != ENOMEM]
    add: {transport-config: 120}
    says: libfabric chose PSM3, Intel's Ethernet transport, on the Mellanox adapter {device}
    fix: Set FI_PROVIDER=^psm3, or with Open MPI --mca pml ucx --mca btl ^ofi --mca mtl ^ofi.
    source: fi_psm3(7)
    example: 'node1:rank0.a.out: Failed to modify UD QP to INIT on mlx5_0: Operation not permitted'
    expect: transport-config

  - when: [program = PSM, 'message ~ ipath|hfi', 'device.names ~ mlx', 'device.names !~ qib|hfi|ipath']
    add: {transport-config: 200}
    says: MPI tried PSM on a host whose adapters are Mellanox's
    fix: Choose UCX or verbs, as with --mca pml ucx or FI_PROVIDER=mlx.
    source: PSM and PSM2 drive only TrueScale and Omni-Path adapters
    example: |
      hca_id: mlx4_0
       port: 1
       state: PORT_ACTIVE (4)
      node1.4711can't open /dev/ipath, network down (err=26)
    expect: transport-config

  - when: [program = PSM, 'message ~ assign_context command failed: Invalid argument']
    add: {transport-config: 50, middleware-bug: 70}
    why: A shortage of contexts gives "busy". This error comes from how the job asked to share them.
    next: 'PSM2_SHAREDCONTEXTS=0  # rerun with this, or with a newer PSM2'
    source: Charm++ src/arch/ofi/README; Linux drivers/infiniband/hw/hfi1/file_ops.c
    example: 'node1.4711hfi_userinit: assign_context command failed: Invalid argument'
    expect: middleware-bug

  - when: [program = Open MPI, 'message ~ PSM2? was unable to open', psm.no-link]
    weigh: {link-down: 3, sm-missing: 3}
    says: PSM found no port that is up
    source: opa-psm2 psm_error.c
    example: |
      PSM2 was unable to open an endpoint. Please make sure that the network link is
        Error: Could not detect network connectivity
    expect: link-down
