program: libfabric

signatures:
  - match:
      - 'fi_getinfo{|()}: {-61|{*}ret=-61}'
      - fi_getinfo{*}No data available
    role: error
    causes: {transport-config: 45, ip-config: 20, provider-missing: 12, device-not-exposed: 12}
    says: No libfabric provider matches the request
    why: The provider is not built or sees no device; verbs also needs an IP address on the port for connected endpoints.
    next: FI_LOG_LEVEL=info fi_info -p verbs
    source: recalled from public reports
    example: 'fi_getinfo(): common/shared.c:1010, ret=-61 (No data available)'

  - match: '{fi_mr_reg|fi_mr_regattr}(): {*}ret={errno}'
    fields: {call: reg_mr}
    source: recalled from public reports
    example: 'fi_mr_reg(): common/shared.c:520, ret=-12 (Cannot allocate memory)'

  - match: '{fi_domain|fi_endpoint|fi_enable|fi_cq_open}(): {*}ret=-12'
    role: error
    causes: {memlock-limit: 55, resource-exhaustion: 35}
    says: libfabric could not pin memory for an endpoint
    source: recalled from public reports
    example: 'fi_enable(): common/shared.c:1310, ret=-12 (Cannot allocate memory)'

  - match: '{fi_domain|fi_endpoint|fi_enable|fi_cq_open|fi_av_insert}(): {*}ret=-'
    role: error
    causes: {transport-config: 40, middleware-bug: 25, verbs-misuse: 20}
    says: The libfabric provider refused the endpoint's attributes
    source: recalled from public reports
    example: 'fi_endpoint(): common/shared.c:1120, ret=-22 (Invalid argument)'

  - match: '{fi_connect|fi_eq_sread|fi_listen|fi_pep_bind}(): {*}ret=-'
    role: warning
    causes: {ip-config: 50, peer-died: 25, transport-config: 15}
    says: A libfabric connection failed
    source: recalled from public reports
    example: 'fi_eq_sread(): common/shared.c:1200, ret=-111 (Connection refused)'

  - match: '{^}libfabric:{*}<{info|debug|trace}> {text}'
    role: fact
    source: recalled from public reports
    example: 'libfabric:4711:core:core:fi_getinfo_():1138<info> registering provider: verbs (118.10)'

  - match:
      - 'fi_getinfo: provider {word} returned -61 (No data available)'
      - ofi_hmem_init{*}Failed to initialize hmem iface
      - Failed to dlopen lib{cudart|cuda|gdrapi|nvidia-ml|ze_loader}
    role: harmless
    says: libfabric passed over a provider or GPU library that it does not need
    source: recalled from public reports
    example: 'libfabric:4711:core:core:fi_getinfo_():1138<warn> fi_getinfo: provider usnic returned -61 (No data available)'

  - match:
      - 'rxm_{*}fi_eq_readerr: err: {text}'
      - rxm_handle_comp_error{*}fi_cq_readerr
    role: echo
    causes: {peer-died: 45, ip-config: 25, middleware-bug: 15}
    source: recalled from public reports
    example: 'libfabric:4711:ofi_rxm:ep_ctrl:rxm_eq_sread():111<warn> fi_eq_readerr: err: Connection refused (111)'

  - match:
      - Invalid {tx|rx}_size
      - '{tx|rx}_attr->size is greater than supported'
    role: warning
    causes: {transport-config: 60, verbs-misuse: 30}
    says: The requested queue size is more than the device allows
    source: recalled from public reports
    example: libfabric:verbs:core:ofi_check_rx_attr():711<warn> rx_attr->size is greater than supported

  - match:
      - A process has executed an operation involving a call
      - to the fork() system call to create a child process
    role: error
    causes: {fork-unsafe: 92}
    says: The process forked, and libfabric's EFA provider aborted it
    fix: Set FI_EFA_FORK_SAFE=1.
    source: recalled from public reports
    example: |
      A process has executed an operation involving a call
      to the fork() system call to create a child process.

  - match:
      - Unresponsive receiver
      - Unreachable remote
    role: error
    fields: {tag: efa-unresponsive}
    causes: {ip-config: 48, peer-died: 42}
    says: An EFA peer does not answer
    why: At start-up the security group must allow all traffic to and from itself; later, the peer has died.
    source: recalled from public reports
    example: 'Error: 15 (Unresponsive receiver. My EFA addr: fi_addr_efa://[fe80::1]:0:1)'

  - match: The peer is not reachable by the EFA device
    role: error
    causes: {ip-config: 80, peer-died: 18}
    says: EFA traffic does not reach the peer
    why: The security group lacks a rule to itself in both directions, or the instances are in different subnets.
    source: libfabric prov/efa and prov/verbs
    example: This error is detected locally. The peer is not reachable by the EFA device.

  - match:
      - The connection was previously established via handshake
      - typically encountered when the peer process is no longer present
      - The peer is reachable by the EFA device but libfabric failed
    role: error
    causes: {peer-died: 85, firmware-fault: 8}
    says: An EFA peer that used to answer has gone
    source: libfabric prov/efa and prov/verbs
    example: This error is detected locally. The connection was previously established via handshake, which indicates the error is likely due to a hardware failure

  - match: Please consider matching the local and remote libfabric versions
    role: error
    causes: {stack-mismatch: 60, transport-config: 35}
    says: The two ends run different libfabric versions
    source: libfabric prov/efa and prov/verbs
    example: Please consider matching the local and remote libfabric versions, or turning off the zero-copy recv feature

  - match: 'Unable to register MR{| of {size} bytes}: {errno}'
    fields: {call: reg_mr}
    source: libfabric prov/efa and prov/verbs
    example: 'libfabric:4711:efa:mr:efa_mr_reg_impl():850<warn> Unable to register MR of 4096 bytes: Cannot allocate memory, flags 0'

  - match: Using libibverbs fork support and huge pages is not supported
    role: error
    causes: {transport-config: 50, fork-unsafe: 50}
    says: EFA cannot combine fork support with huge pages
    source: libfabric prov/efa and prov/verbs
    example: Using libibverbs fork support and huge pages is not supported by the EFA provider.

  - match: '<warn> {call:(?:ibv|rdma)_\w+}{| failed}: {errno}'
    source: libfabric prov/efa and prov/verbs
    example: 'libfabric:4711:verbs:core:vrb_get_rai_id():301<warn> rdma_resolve_addr: No such device (19)'
