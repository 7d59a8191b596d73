program: libfabric

signatures:
  - match:
      - 'fi_getinfo{|()}: {-61|{*}ret=-61}'
      - fi_getinfo{*}No data available
    role: error
    fields: {tag: no-provider}
    causes: {transport-config: 50, ip-config: 16, provider-missing: 10, device-not-exposed: 10, driver-not-loaded: 7}
    says: No libfabric provider matches the request
    why: The provider is not built or sees no device; verbs also needs an IP address on the port for connected endpoints.
    next: FI_LOG_LEVEL=info fi_info -p verbs
    source: libfabric fabtests/include/shared.h
    example: 'fi_getinfo(): common/shared.c:1010, ret=-61 (No data available)'

  - match: '{fi_mr_reg|fi_mr_regattr}(): {*}ret={errno}'
    fields: {call: reg_mr}
    source: libfabric fabtests/include/shared.h
    example: 'fi_mr_reg(): common/shared.c:520, ret=-12 (Cannot allocate memory)'

  - match: '{fi_domain|fi_endpoint|fi_enable|fi_cq_open}(): {*}ret=-12'
    role: error
    causes: {memlock-limit: 55, resource-exhaustion: 35}
    says: libfabric could not pin memory for an endpoint
    source: libfabric fabtests/include/shared.h
    example: 'fi_enable(): common/shared.c:1310, ret=-12 (Cannot allocate memory)'

  - match: '{fi_domain|fi_endpoint|fi_enable|fi_cq_open|fi_av_insert}(): {*}ret=-'
    role: error
    causes: {transport-config: 40, middleware-bug: 25, verbs-misuse: 20}
    says: The libfabric provider refused the endpoint's attributes
    source: libfabric fabtests/include/shared.h
    example: 'fi_endpoint(): common/shared.c:1120, ret=-22 (Invalid argument)'

  - match: '{fi_connect|fi_eq_sread|fi_listen|fi_pep_bind}(): {*}ret=-'
    role: echo
    causes: {ip-config: 50, peer-died: 25, transport-config: 15}
    says: A libfabric connection failed
    source: libfabric 1.15 fabtests/common/shared.c and util/pingpong.c
    example: 'fi_eq_sread(): common/shared.c:1200, ret=-111 (Connection refused)'

  - match: '{^}libfabric:{*}<{info|debug|trace}> {text}'
    role: fact
    source: libfabric 1.15 src/log.c
    example: 'libfabric:4711:core:core:fi_getinfo_():1138<info> registering provider: verbs (118.10)'

  - match:
      - 'fi_getinfo: provider {word} returned -61 (No data available)'
      - ofi_hmem_init{*}Failed to initialize hmem iface
      - 'ofi_monitors_add_cache():{int}<warn> Failed to start'
      - Failed to dlopen lib{cudart|cuda|gdrapi|nvidia-ml|ze_loader}
      - '{gdrcopy initialization failed! gdrcopy will not be used|gdrcopy_dl_hmem_init failed!}'
      - '<warn> Failed to {find hsa_amd_portable_|find nrt_get_dmabuf_fd|perform cudaGetDeviceCount}{text}'
    role: harmless
    says: libfabric passed over a provider or GPU library that it does not need
    source: libfabric src/hmem.c, src/hmem_cuda.c
    example: 'libfabric:4711:core:core:fi_getinfo_():1138<warn> fi_getinfo: provider usnic returned -61 (No data available)'

  - match:
      - 'rxm_{*}fi_eq_readerr: err: {text}'
      - rxm_handle_comp_error{*}fi_cq_readerr
    role: echo
    causes: {peer-died: 45, ip-config: 25, middleware-bug: 15}
    source: libfabric prov/rxm/src/rxm_conn.c
    example: 'libfabric:4711:ofi_rxm:ep_ctrl:rxm_eq_sread():111<warn> fi_eq_readerr: err: Connection refused (111)'

  - match:
      - Invalid value of {tx_size|rx_size|inline_size|gid index|tx_iov_limit|rx_iov_limit}
      - '{tx|rx}_attr->size is greater than supported'
      - env variable detected! The use of this variable has been deprecated
    role: warning
    fields: {stops: job}
    causes: {transport-config: 70, verbs-misuse: 20}
    says: A libfabric setting is outside what the provider allows
    next: env | grep ^FI_
    source: libfabric prov/verbs/src/verbs_init.c, prov/util/src/util_attr.c, prov/efa/src/efa_env.c
    example: libfabric:4711:1700000000::verbs:core:vrb_read_params():720<warn> Invalid value of tx_size

  - match:
      - the Libfabric EFA provider is operating in
      - to the fork() system call to create a child process
    role: error
    causes: {fork-unsafe: 92}
    says: The process forked, and libfabric's EFA provider aborted it
    fix: Set FI_EFA_FORK_SAFE=1.
    source: libfabric prov/efa/src/efa_fork_support.c
    example: |
      A process has executed an operation involving a call
      to the fork() system call to create a child process.

  - match:
      - Unresponsive receiver
      - Unresponsive remote (detected locally)
    role: error
    causes: {peer-died: 46, ip-config: 38, firmware-fault: 6, middleware-bug: 5}
    says: An EFA peer does not answer
    why: Once traffic has flowed, the peer has died. At start-up, the security group must allow all traffic to and from itself.
    source: libfabric 1.18 prov/efa/src/efa_errno.h
    example: 'libfabric:4711:efa:cq:rxr_cq_write_tx_error():243<warn> rxr_cq_write_tx_error: err: 5, prov_err: Unresponsive receiver (13)'

  - match: Unreachable remote
    role: error
    causes: {ip-config: 72, peer-died: 20}
    says: An EFA peer has never answered
    why: The security group must allow all traffic to and from itself, and the instances must share a subnet.
    source: libfabric prov/efa/src/efa_errno.h
    example: 'libfabric:4711:1700000000::efa:cq:efa_rdm_txe_handle_error():737<warn> err: 5, message: Unreachable remote - never received a response (15)'

  - match:
      - Unresponsive remote (was previously responsive)
      - Bad queue pair (QP) number (QP does not exist
      - Invalid receiver queue pair number (QPN)
      - Unresponsive receiver ({connection previously established|reachable by EFA device but}
    role: error
    causes: {peer-died: 80, firmware-fault: 8, middleware-bug: 6}
    says: The process at the other end of an EFA connection has gone
    source: libfabric prov/efa/src/efa_errno.h
    example: 'libfabric:4711:1700000000::efa:cq:efa_rdm_txe_handle_error():737<warn> err: 5, message: Unresponsive remote (was previously responsive) (13)'

  - match: '{Local|Remote} memory registration is invalid, has insufficient access flags'
    role: error
    causes: {verbs-misuse: 45, middleware-bug: 35, peer-died: 10}
    says: An EFA transfer used a key that does not cover its buffer
    source: libfabric prov/efa/src/efa_errno.h
    example: 'libfabric:4711:1700000000::efa:cq:efa_rdm_txe_handle_error():737<warn> err: 22, message: Remote memory registration is invalid, has insufficient access flags or does not match IOVA (7)'

  - match: Failed to register {CUDA|ROCr} buffer with the EFA device
    role: warning
    fields: {stops: job}
    facts: {gpu: yes}
    causes: {gpu-direct: 85}
    says: EFA cannot register GPU memory
    next: lsmod | grep efa_nv_peermem
    source: libfabric prov/efa/src/efa_hmem.c
    example: 'libfabric:4711:1700000000::efa:core:efa_hmem_info_check_p2p_support_cuda():160<warn> Failed to register CUDA buffer with the EFA device, FI_HMEM transfers that require peer to peer support will fail.'

  - match:
      - no valid IPoIB interfaces found
      - it may have a filtered IPoIB interface
      - handling of the socket address fails
    role: fact
    facts: {libfabric.no-address: yes}
    source: libfabric prov/verbs/src/verbs_info.c
    example: 'libfabric:4711:1700000000::verbs:fabric:vrb_init_info():1495<warn> no valid IPoIB interfaces found, FI_EP_MSG endpoint type would not be available'

  - match: Unable to create verbs CQ
    fields: {call: create_cq}
    source: libfabric prov/verbs/src/verbs_cq.c
    example: 'libfabric:4711:1700000000::verbs:cq:vrb_cq_open():570<warn> Unable to create verbs CQ'

  - match: The peer is not reachable by the EFA device
    role: error
    causes: {ip-config: 80, peer-died: 18}
    says: EFA traffic does not reach the peer
    why: The security group lacks a rule to itself in both directions, or the instances are in different subnets.
    source: libfabric prov/efa/src/efa_strerror.c
    example: This error is detected locally. The peer is not reachable by the EFA device.

  - match:
      - The connection was previously established via handshake
      - typically encountered when the peer process is no longer present
      - The peer is reachable by the EFA device but libfabric failed
    role: error
    causes: {peer-died: 85, firmware-fault: 8}
    says: An EFA peer that used to answer has gone
    source: libfabric prov/efa/src/efa_strerror.c
    example: This error is detected locally. The connection was previously established via handshake, which indicates the error is likely due to a hardware failure

  - match: Please consider matching the local and remote libfabric versions
    role: error
    causes: {stack-mismatch: 60, transport-config: 35}
    says: The two ends run different libfabric versions
    source: libfabric prov/efa/src/efa_strerror.c
    example: Please consider matching the local and remote libfabric versions, or turning off the zero-copy recv feature

  - match: 'Unable to register MR{| of {size} bytes}: {errno}'
    fields: {call: reg_mr}
    source: libfabric prov/efa/src/efa_mr.c
    example: 'libfabric:4711:efa:mr:efa_mr_reg_impl():850<warn> Unable to register MR of 4096 bytes: Cannot allocate memory, flags 0'

  - match: Using libibverbs fork support and huge pages is not supported
    role: error
    causes: {transport-config: 50, fork-unsafe: 50}
    says: EFA cannot combine fork support with huge pages
    source: libfabric prov/efa/src/efa_fork_support.c
    example: Using libibverbs fork support and huge pages is not supported by the EFA provider.

  - match: '<warn> {call:(?:ibv|rdma)_\w+}{| failed}: {errno}'
    source: libfabric prov/verbs/src/verbs_init.c, verbs_info.c
    example: 'libfabric:4711:verbs:core:vrb_get_rai_id():301<warn> rdma_resolve_addr: No such device (19)'

  - match: 'protocol: FI_PROTO_{word}'
    role: fact
    facts: {libfabric.listed: yes}
    source: libfabric util/info.c
    example: 'protocol: FI_PROTO_RXM'

  - match: 'dlopen({*}-fi.so): {text}'
    role: fact
    facts: {libfabric.unloaded: yes}
    source: libfabric src/fabric.c, which tries every provider that is installed
    example: 'libfabric:4711:core:core:ofi_reg_dl_prov():692<warn> dlopen(/opt/lib/prov/libpsmx2-fi.so): libpsm2.so.2: cannot open shared object file'

  - match: 'prov_err: Unknown error -15 (15)'
    role: error
    causes: {peer-died: 72, middleware-bug: 14, ip-config: 8}
    says: An EFA peer's queue pair is gone
    source: libfabric 1.15 prov/efa/src/rxr/rxr_cq.c prints the completion status as an errno; rdma-core providers/efa/verbs.c
    example: 'libfabric:4711:efa:cq:rxr_cq_write_tx_error():243<warn> rxr_cq_write_tx_error: err: 5, prov_err: Unknown error -15 (15)'

  - match: 'Unable to allocate {rx_pkt_entry|tx_pkt_entry}'
    role: echo
    causes: {memlock-limit: 65, resource-exhaustion: 25}
    source: libfabric 1.11 prov/efa/src/rxr/rxr_ep.c
    example: 'libfabric:4711:efa:ep_ctrl:rxr_ep_post_buf():274<warn> Unable to allocate rx_pkt_entry'

  - match: 'prov_err: Unknown error -20 (20)'
    role: error
    causes: {ip-config: 48, peer-died: 42, middleware-bug: 6}
    says: An EFA peer does not answer
    why: Either the security group does not allow all traffic to and from itself, or the peer has ended.
    source: libfabric 1.15 prov/efa/src/rxr/rxr_cq.c prints the completion status as an errno; rdma-core providers/efa/verbs.c
    example: 'libfabric:4711:efa:cq:rxr_cq_write_tx_error():243<warn> rxr_cq_write_tx_error: err: 5, prov_err: Unknown error -20 (20)'

  - match:
      - 'cm data {version|endianness|ctrl_version|op_version|eager_size} mismatch'
      - 'cm {version|ctrl_version|op_version} mismatch'
      - 'eager_limit mismatch'
      - 'CM data mismatch was detected'
      - 'Is sender running FI_PROTO_RXM'
    role: error
    causes: {transport-config: 52, stack-mismatch: 40}
    says: The two ends differ in libfabric's version or in its FI_OFI_RXM_ settings
    source: libfabric 1.11 and 1.22 prov/rxm/src/rxm_conn.c
    example: 'libfabric:4711:1700000000::ofi_rxm:ep_ctrl:rxm_verify_connreq():640<warn> eager_limit mismatch'

  - match:
      - 'Unable to register MSG MR'
      - 'Unable to create {|rx |tx }buf pool'
      - 'unable to prepost recv bufs'
      - 'unable to open MSG CQ'
      - 'Unable to create IBV Queue Pair'
    role: echo
    causes: {memlock-limit: 52, resource-exhaustion: 24, gpu-direct: 10, transport-config: 8}
    source: libfabric 1.11 and 1.22 prov/rxm and prov/verbs
    example: 'libfabric:4711:1700000000::ofi_rxm:domain:rxm_mr_regattr():420<warn> Unable to register MSG MR'

  - match:
      - 'passive endpoint domain: {word} does not match device'
      - 'Invalid info->domain_attr->name:'
    role: error
    causes: {wrong-device: 58, ip-config: 28, middleware-bug: 10}
    says: A connection uses another adapter than the one that libfabric opened
    fix: Set FI_VERBS_IFACE, and give adapters that share a subnet their own routes.
    source: libfabric 1.11 and 1.22 prov/verbs/src
    example: 'libfabric:4711:1700000000::verbs:ep_ctrl:vrb_open_ep():1080<warn> Invalid info->domain_attr->name: mlx5_0 and mlx5_1'

  - match:
      - 'unable to set msg PEP to listen state'
      - 'Unable to open msg PEP'
      - 'unable to connect msg_ep'
    role: echo
    causes: {ip-config: 60, transport-config: 18, peer-died: 12}
    source: libfabric 1.11 and 1.22 prov/rxm/src
    example: 'libfabric:4711:1700000000::ofi_rxm:ep_ctrl:rxm_ep_ctrl():2410<warn> unable to set msg PEP to listen state'

  - match:
      - 'Reservation QP create failed'
      - 'Failed to create physical INI QP'
      - 'XRC TGT QP ibv_open_qp failed'
      - 'XRCD file open failed'
      - 'XRC MSG EP connection protocol mismatch'
    role: error
    causes: {transport-config: 52, middleware-bug: 22, resource-exhaustion: 18}
    says: libfabric's XRC transport does not work here
    fix: Set FI_VERBS_PREFER_XRC=0.
    source: libfabric 1.11 and 1.22 prov/verbs/src/verbs_domain_xrc.c
    example: 'libfabric:4711:1700000000::verbs:ep_ctrl:vrb_get_shared_ini_conn():210<warn> Failed to create physical INI QP -22'

  - match:
      - '{_:\bprov/(?:verbs|rxm|efa|util|mlx|psm[23]|ucx)/\S+\.[ch]:\d+: \w+}: Assertion `{text}'
      - '{efa_rdm_pke|efa_rdm_ope|efa_rdm_ep_|ofi_mr_cache|ofi_bufpool|ofi_buf_free|rxm_handle_|rxm_cq_write|vrb_eq_cm_p}{_:\w*}: Assertion {text}'
    role: error
    causes: {middleware-bug: 78, verbs-misuse: 12}
    says: An internal check of libfabric failed
    fix: Try the newest libfabric, or another provider.
    source: the format of assert(3), in libfabric's providers
    example: 'prov/rxm/src/rxm_cq.c:1001: rxm_cq_handle_comp: Assertion `0'' failed.'

  - match:
      - Error reading MSG_ERRQUEUE{text}
      - <warn> disabling zerocopy
      - exceeds device max_cqe {int}, clamping
    role: harmless
    says: libfabric runs without an optional feature
    source: libfabric 1.15 src/common.c; prov/verbs/src/verbs_cq.c
    example: 'libfabric:4711:1700000000::tcp:ep_data:ofi_bsock_async_done():1378<warn> disabling zerocopy'

  - match:
      - number of Tx/Rx contexts exceeds limit
      - Ran out of {buffers from {*}buffer pool|eager inject buffers}
      - '{Rx CQ is fully reserved|CQ credits {int} insufficient}'
    fields: {stops: job}
    role: warning
    causes: {resource-exhaustion: 50, middleware-bug: 20, transport-config: 14, verbs-misuse: 12}
    says: A libfabric provider ran out of contexts, buffers or completion entries
    source: libfabric 1.8 prov/psm2/src/psmx2_trx_ctxt.c; 1.11 and 2.3 prov/rxm/src and prov/verbs/src/verbs_ep.c
    example: 'libfabric:4711:psm2:core:psmx2_trx_ctxt_alloc():273<warn> number of Tx/Rx contexts exceeds limit (24).'

  - match:
      - Endpoint is not bound to {a send|a receive|an event}
      - endpoint {is |}missing recv CQ
      - Endpoint already enabled. Can't set opt now
      - XRC EP_MSG not bound to srx_context
      - 'Message truncated: recv buf length'
      - Atomic RMA MR verify error
      - Cannot register memory for uninitialized iface
    causes: {verbs-misuse: 72, middleware-bug: 14, transport-config: 8}
    says: The program used a libfabric endpoint or buffer wrongly
    source: libfabric 1.11 and 2.3 prov/verbs/src/verbs_ep.c and prov/rxm/src
    example: 'libfabric:4711:verbs:domain:vrb_ep_enable():950<warn> Endpoint is not bound to an event queue'

  - match:
      - Failed to find rndv wait entry for msg_id
      - Invalid cmap {handle state|state:}
      - handle->key not matching given key
      - Unable to save completion, completion lost
      - Reciprocal XRC {Accept failed|connection tag}
      - '{Invalid|Unknown|Deprecated} packet type encountered'
      - No valid address handle at remote side
      - Error opening IPC Cache ret=
    causes: {middleware-bug: 58, peer-died: 14, stack-mismatch: 12, transport-config: 8}
    says: A libfabric provider reached a state that it does not expect
    fix: Run the same, current libfabric on every node.
    source: libfabric 1.11 and 2.3 prov/rxm/src, prov/verbs/src, prov/opx/src and prov/efa/src/efa_errno.h
    example: 'libfabric:4711:ofi_rxm:cq:rxm_rndv_handle_ack():410<warn> Failed to find rndv wait entry for msg_id: 0x12, conn_id: 0x3'

  - match: 'device {device}: there are no active ports'
    role: fact
    facts: {libfabric.no-port: '{device}'}
    source: libfabric prov/verbs/src/verbs_info.c
    example: 'libfabric:4711:verbs:fabric:vrb_get_device_attrs():620<warn> device mlx5_0: there are no active ports'

  - match: '{_:dlopen\(\S+/}lib{name:mlx|verbs|verbs-1[.\d]*}-fi.so): {library:lib[\w.]+}: cannot open shared object file'
    role: fact
    facts: {libfabric.lacks: '{library}'}
    source: libfabric src/fabric.c
    example: 'libfabric:4711:core:core:ofi_reg_dl_prov():692<warn> dlopen(/opt/lib/prov/libmlx-fi.so): libucp.so.0: cannot open shared object file'

  - match:
      - provider {name} is unknown, misspelled or DL provider
      - Instead misspelled provider{text}
    role: warning
    fields: {stops: job}
    causes: {transport-config: 78, provider-missing: 16}
    says: FI_PROVIDER names a provider that this libfabric does not have built in
    next: fi_info -l; env | grep ^FI_PROVIDER
    source: libfabric src/fabric.c
    example: 'libfabric:4711:1700000000::core:core:verify_filter_names():562<warn> provider mlx is unknown, misspelled or DL provider?'

  - match:
      - Requested version is newer than library
      - Provider {word} fi_version {version} < requested
      - the peer is using an older version of
      - received a packet with invalid protocol version
    role: warning
    fields: {stops: job}
    causes: {stack-mismatch: 80, transport-config: 14}
    says: A libfabric here is older than the program or its peer needs
    next: 'ldd PROGRAM | grep fabric; fi_info --version  # on both ends'
    source: libfabric src/fabric.c; prov/efa/src/efa_av.c and rdm/efa_rdm_cq.c
    example: 'libfabric:4711:1700000000::core:core:fi_getinfo_():1300<warn> Requested version is newer than library'

  - match: '{fi_fabric|fi_passive_ep|fi_eq_open}(): {*}ret=-'
    causes: {transport-config: 36, device-not-exposed: 22, ip-config: 20, driver-not-loaded: 12}
    says: The libfabric provider was listed, but cannot be opened
    source: libfabric util/pingpong.c and fabtests/common/shared.c
    example: 'fi_fabric(): util/pingpong.c:1415, ret=-19 (No such device)'

  - match:
      - '{_:pingpong\.c:\d+ *}: failed to connect: {text}'
      - 'eq_readerr {111|110|113} ({text}'
    causes: {ip-config: 58, peer-died: 26, transport-config: 10}
    says: The libfabric test could not reach its server
    next: 'ping -c3 PEER  # start the server first, and give the client the address of its RDMA interface'
    source: libfabric util/pingpong.c and fabtests/include/shared.h
    example: '[error] util/pingpong.c:463 : failed to connect: Connection refused'

clues:
  - when: [tag = no-provider, libfabric.no-address]
    weigh: {ip-config: 14}
    says: libfabric's verbs provider has no port with an IP address
    why: It connects through rdma_cm, which needs an address on the IPoIB or RoCE interface.
    next: ip -br addr; ibdev2netdev
    source: libfabric prov/verbs/src/verbs_info.c
    example: |
      libfabric:4711:1700000000::verbs:fabric:vrb_init_info():1495<warn> no valid IPoIB interfaces found, FI_EP_MSG endpoint type would not be available
      fi_getinfo: -61
    expect: ip-config

  - when: [tag = no-provider, env.FI_PROVIDER]
    weigh: {transport-config: 1.6}
    source: fabric(7)
    example: |
      $ export FI_PROVIDER=mlx
      fi_getinfo: -61

  - when: ['message ~ \(\):\d+<(info|debug|trace)>']
    role: fact
    source: libfabric logs at these levels why it passes over a provider
    example: 'libfabric:4711:1700000000::verbs:core:ofi_check_rx_attr():865<info> rx_attr->size is greater than supported'
    expect: ok

  - when: [program = libfabric, 'message ~ (get_rai_id|getifaddrs|get_qp_cap|get_device_attrs)\(\):\d+<warn>']
    role: warning
    source: these functions try every interface and device while fi_getinfo builds its list
    example: 'libfabric:4711:verbs:core:vrb_get_rai_id():301<warn> rdma_resolve_addr: No such device (19)'

  - when: [tag = no-provider, seen.call.bind_addr]
    weigh: {ip-config: 4}
    source: libfabric prov/verbs/src/verbs_init.c
    example: |
      libfabric:4711:verbs:fabric:vrb_get_rai_id():281<warn> rdma_bind_addr: No such device(19)
      fi_getinfo: -61
    expect: ip-config

  - when: ['message ~ dlopen\(\S+-fi\.so\)', '!seen.tag.no-provider']
    role: fact
    source: libfabric src/fabric.c, which tries every provider that is installed
    example: 'libfabric:4711:core:core:ofi_reg_dl_prov():692<warn> dlopen(/opt/lib/prov/libefa-fi.so): libefa.so.1: cannot open shared object file'
    expect: ok

  - when: [tag = no-provider, limit.memlock <= 1024]
    add: {memlock-limit: 90}
    says: The locked-memory limit of {limit.memlock} KiB is too low for any RDMA provider to start
    source: libfabric prov/verbs/src/verbs_info.c creates a queue pair to learn the adapter's limits
    example: |
      max locked memory       (kbytes, -l) 64
      fi_getinfo: -61
    expect: memlock-limit

  - when: [tag = no-provider, libfabric.no-port, '!ports.active']
    add: {link-down: 45, sm-missing: 35}
    says: libfabric found no active port on {libfabric.no-port}
    source: libfabric prov/verbs/src/verbs_info.c
    example: |
      libfabric:4711:verbs:fabric:vrb_get_device_attrs():620<warn> device mlx5_0: there are no active ports
      fi_getinfo: -61

  - when: [tag = no-provider, 'libfabric.lacks ~ ibverbs|rdmacm']
    weigh: {provider-missing: 12}
    says: libfabric's verbs provider cannot load {libfabric.lacks}
    source: libfabric src/fabric.c
    example: |
      libfabric:4711:core:core:ofi_reg_dl_prov():692<warn> dlopen(/opt/lib/prov/libverbs-fi.so): librdmacm.so.1: cannot open shared object file
      fi_getinfo: -61
    expect: provider-missing

  - when: ['message ~ <warn> Failed to perform cudaGetDeviceCount']
    role: harmless
    source: libfabric src/hmem_cuda.c asks on every node, with or without GPUs
    example: 'libfabric:4711:1700000000::core:core:cuda_hmem_verify_devices():580<warn> Failed to perform cudaGetDeviceCount: cudaErrorNoDevice:no CUDA-capable device is detected'
    expect: ok
