# Checking an installation of AWS's Elastic Fabric Adapter.
program: EFA

signatures:
  - match: fi_info -p efa
    role: fact
    facts: {efa.asked: yes}
    source: libfabric man/fi_info.1.md
    example: '$ fi_info -p efa -t FI_EP_RDM'

  - match: EFA libfabric provider not detected
    causes: {device-not-exposed: 52, driver-not-loaded: 20, provider-missing: 14, transport-config: 12}
    says: The EFA installer's test finds no EFA device
    next: lspci | grep -i efa; lsmod | grep efa; ibv_devices
    source: efa_test.sh, recalled from public reports
    example: 'Error: EFA libfabric provider not detected.'

  - match:
      - EFA cannot support FI_HMEM because
      - FI_HMEM cannot be supported because no compatible
      - FI_HMEM capability requires peer to peer support
      - Peer to peer support is currently required, but not available
      - No EFA RDMA read support, transfers using
      - 'None of the copy methods: localread, gdrcopy or cudaMemcpy'
    role: warning
    fields: {stops: job}
    facts: {gpu: yes}
    causes: {gpu-direct: 60, transport-config: 32}
    says: libfabric's EFA provider cannot use GPU memory here
    next: 'fi_info -p efa -c FI_HMEM; env | grep -E "^FI_(EFA|HMEM)"'
    source: libfabric prov/efa/src/efa_user_info.c, efa_hmem.c and rdm
    example: 'libfabric:4711:1700000000::efa:core:efa_user_info_alter_rdm():360<warn> EFA cannot support FI_HMEM because the environment variable FI_EFA_USE_DEVICE_RDMA is 0.'

  - match:
      - 'FI_EFA_USE_DEVICE_RDMA=1 was set by user, but {text}'
      - use_device_rdma, but {EFA device does not|user has disabled|this conflicts}
      - requested but hardware does not support RDMA {read|write}
    causes: {transport-config: 84, stack-mismatch: 10}
    says: RDMA reads or writes were asked of an EFA device, or under a setting, that does not allow them
    fix: Unset FI_EFA_USE_DEVICE_RDMA; only some instance types have these operations.
    source: libfabric prov/efa/src/efa_mr.c and rdm/efa_rdm_ep_fiops.c
    example: FI_EFA_USE_DEVICE_RDMA=1 was set by user, but EFA device has no rdma-read capability.  Application will abort().

  - match:
      - '<warn> {RX entries|TX entries|packet entries|readcopy pkt pool|Map entries for medium size message} exhausted'
    causes: {resource-exhaustion: 52, memlock-limit: 24, middleware-bug: 18}
    says: libfabric's EFA provider could not grow a pool of buffers
    source: libfabric prov/efa/src/rdm
    example: 'libfabric:4711:1700000000::efa:ep_ctrl:efa_rdm_ep_alloc_rxe():150<warn> RX entries exhausted'

  - match: '{Libfabric EFA provider has encountered an internal error|EFA internal error: (}'
    role: echo
    causes: {middleware-bug: 40, peer-died: 28, resource-exhaustion: 12, ip-config: 10}
    says: libfabric's EFA provider aborted the process
    source: libfabric prov/efa/src/efa_base_ep.c
    example: 'Libfabric EFA provider has encountered an internal error:'

  - match: '{_:::efa:\w+:\w+\(\):\d+}<warn> ibv_create_ah failed{text}'
    causes: {ip-config: 56, wrong-device: 16, resource-exhaustion: 14, stack-mismatch: 8}
    says: EFA cannot make an address for the peer
    why: EFA has no GID index to choose. It refuses a peer in another availability zone, or one that is not an EFA device.
    next: 'ec2-metadata --availability-zone  # on both instances'
    source: libfabric prov/efa/src/efa_ah.c
    example: 'libfabric:4711:1700000000::efa:av:efa_ah_alloc():280<warn> ibv_create_ah failed! errno: 22'
    expect: ip-config

  - match: The peer of address {word} becomes unresponsive
    causes: {peer-died: 62, ip-config: 24, firmware-fault: 6}
    says: An EFA peer has stopped answering
    source: libfabric prov/efa/src/rdm/efa_rdm_cq.c
    example: 'libfabric:4711:1700000000::efa:cq:efa_rdm_cq_poll_ibv_cq():600<warn> The peer of address fi_addr_efa://[fe80::1]:1:2 becomes unresponsive'

clues:
  - when: [tag = no-provider, efa.asked]
    weigh: {device-not-exposed: 6, driver-not-loaded: 3, provider-missing: 1.5, transport-config: 0.6, ip-config: 0.1}
    says: libfabric finds no EFA device
    why: The instance was started without an EFA interface, or the container was not given /dev/infiniband.
    next: lspci | grep -i efa; ls /dev/infiniband; fi_info -l
    source: libfabric man/fi_efa.7.md; the provider needs no IP address
    example: |
      $ fi_info -p efa
      fi_getinfo: -61
    expect: device-not-exposed
