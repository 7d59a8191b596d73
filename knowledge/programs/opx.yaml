# libfabric's provider for Omni-Path and CN5000. It tries every adapter, so most of these can precede a start that works.
program: OPX

signatures:
  - match:
      - 'FATAL: detected no HFIs, cannot continue'
      - No HFI units found
    role: warning
    fields: {stops: job}
    causes: {transport-config: 42, driver-not-loaded: 32, device-not-exposed: 22}
    says: libfabric's opx provider finds no Omni-Path adapter
    next: lspci | grep -i omni; ls /dev/hfi1*
    source: libfabric prov/opx/src/fi_opx_hfi1.c
    example: 'libfabric:4711:1700000000::opx:fabric:fi_opx_hfi1_context_open():420<warn> FATAL: detected no HFIs, cannot continue'

  - match:
      - Unable to open a context on HFI unit
      - 'FATAL: Found {int} active HFI device{|s}, unable to open'
    role: warning
    fields: {stops: job}
    causes: {resource-exhaustion: 58, memlock-limit: 14, device-permission: 10, stack-mismatch: 10}
    says: No context could be opened on the Omni-Path adapter
    why: Each rank takes one, and the driver makes about as many as there are cores.
    next: cat /sys/class/infiniband/hfi1_*/nfreectxts
    fix: Run fewer ranks on each node, set FI_OPX_CONTEXT_SHARING=1, or raise hfi1's num_user_contexts.
    source: libfabric prov/opx/src/fi_opx_hfi1.c
    example: 'libfabric:4711:1700000000::opx:fabric:fi_opx_hfi1_context_open():560<warn> FATAL: Found 1 active HFI device, unable to open it.'

  - match:
      - No LID found for HFI unit
      - 'Error: {selected|HFI} unit {int} is not active'
    role: warning
    fields: {stops: job}
    causes: {link-down: 38, sm-missing: 36, wrong-device: 22}
    says: The Omni-Path port is not active
    next: opainfo
    source: libfabric prov/opx/src/fi_opx_hfi1.c
    example: 'libfabric:4711:1700000000::opx:fabric:fi_opx_hfi1_context_open():470<warn> Error: selected unit 1 is not active'

  - match:
      - hfi1 driver version {word} is less than minimum required
      - OPX and driver version mismatch
      - but the installed HFI driver is not HMEM enabled
    role: warning
    fields: {stops: job}
    causes: {stack-mismatch: 72, gpu-direct: 20}
    says: The hfi1 driver lacks what this opx provider needs
    source: libfabric prov/opx/src/fi_opx_ep.c and opa_proto.c
    example: 'libfabric:4711:1700000000::opx:ep_data:fi_opx_endpoint_rx_tx():2900<warn> Error: FI_HMEM is enabled, but the installed HFI driver is not HMEM enabled!'
