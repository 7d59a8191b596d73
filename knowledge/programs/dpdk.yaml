program: DPDK
signatures:
  - match:
      - '{net_mlx5|mlx5_net|mlx5_common|common_mlx5|mlx5_pci|net_mlx4}: {*}no Verbs device matches'
      - '{net_mlx5|mlx5_net|mlx5_common|common_mlx5|mlx5_pci|net_mlx4}: {*}Verbs device not found'
    causes: {driver-not-loaded: 50, provider-missing: 20, device-not-exposed: 18, stack-mismatch: 8}
    says: DPDK found no verbs device for the adapter
    why: Its mlx5 driver works through the kernel's mlx5_ib and ib_uverbs, so the card must not be bound to vfio-pci.
    source: DPDK drivers/common/mlx5/linux/mlx5_common_os.c
    example:
      - 'net_mlx5: no Verbs device matches PCI device 0000:3b:00.0, are kernel drivers loaded?'
      - 'net_mlx5: Verbs device not found: 0000:3b:00.0'
  - match: 'cannot list devices, is ib_uverbs loaded'
    causes: {driver-not-loaded: 88, device-not-exposed: 8}
    says: The ib_uverbs module is not loaded
    source: DPDK drivers/net/mlx5/linux/mlx5_os.c
    example: 'net_mlx5: cannot list devices, is ib_uverbs loaded'
  - match:
      - 'cannot load glue library'
      - 'cannot initialize PMD due to missing run-time dependency on rdma-core'
    causes: {provider-missing: 80, stack-mismatch: 17}
    says: DPDK cannot load libibverbs and libmlx5
    source: DPDK drivers/common/mlx5/linux/mlx5_common_os.c
    example:
      - 'net_mlx5: cannot load glue library: libibverbs.so.1: cannot open shared object file'
      - 'net_mlx5: cannot initialize PMD due to missing run-time dependency on rdma-core libraries (libibverbs, libmlx5)'
  - match: 'port {int} is not configured in Ethernet mode'
    role: fault
    causes: {link-layer-mode: 96}
    says: DPDK needs the port in Ethernet mode
    source: DPDK drivers/net/mlx5/linux/mlx5_os.c
    example: 'net_mlx5: port 0 is not configured in Ethernet mode'
  - match:
      - 'Failed to create TIS using DevX'
      - 'TIS allocation failure'
      - 'Failed to create SQ using DevX'
      - 'Failed to create RQ using DevX'
    causes: {device-permission: 35, firmware-fault: 28, stack-mismatch: 22, device-not-exposed: 10}
    says: The adapter refused DPDK's request for a raw queue
    why: That needs CAP_NET_RAW, and firmware recent enough for this DPDK.
    source: DPDK drivers/common/mlx5/mlx5_devx_cmds.c, drivers/net/mlx5/mlx5.c
    example:
      - 'mlx5_common: Failed to create TIS using DevX'
      - 'mlx5_common: TIS allocation failure'
      - 'net_mlx5: Failed to create SQ using DevX'
      - 'net_mlx5: Failed to create RQ using DevX'
  - match: '{net_mlx5|mlx5_net}: probe of PCI device {pci:[0-9a-f:]+[.][0-7]} aborted after encountering an error: {errno}'
    causes: {stack-mismatch: 28, device-permission: 22, firmware-fault: 18, memlock-limit: 12, device-not-exposed: 10}
    says: DPDK could not start the adapter at {pci}
    source: DPDK drivers/net/mlx5/linux/mlx5_os.c
    example: 'net_mlx5: probe of PCI device 0000:3b:00.0 aborted after encountering an error: Cannot allocate memory'
  - match: 'Unexpected CQE error syndrome {syndrome}'
    source: DPDK drivers/net/mlx5/mlx5_tx.c
    example: 'mlx5_net: Unexpected CQE error syndrome 0x04 CQN = 1 SQN = 2'
  - match: 'mlx5_common: Failed to {initialize device context|load driver}'
    role: echo
    causes: {driver-not-loaded: 35, device-not-exposed: 18, provider-missing: 15, stack-mismatch: 15, device-permission: 10}
    says: DPDK could not open the adapter
    source: DPDK drivers/common/mlx5/mlx5_common.c
    example: 'mlx5_common: Failed to initialize device context.'
  - match: 'cannot use device, are drivers up to date?'
    causes: {stack-mismatch: 44, driver-not-loaded: 32, device-permission: 10, provider-missing: 8}
    says: DPDK found the adapter, but could not open it
    source: DPDK drivers/net/mlx4/mlx4.c
    example: 'PMD: net_mlx4: cannot use device, are drivers up to date?'
  - match: 'cannot access device, is mlx{4|5}_ib loaded?'
    causes: {driver-not-loaded: 76, provider-missing: 12, device-not-exposed: 8}
    says: The adapter has no verbs device
    source: DPDK drivers/net/mlx4/mlx4.c
    example: 'PMD: net_mlx4: cannot access device, is mlx4_ib loaded?'
