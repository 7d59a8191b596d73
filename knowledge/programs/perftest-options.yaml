# Options that the device or the other end does not support.
program: perftest
signatures:
  - match:
      - 'Failed to negotiate parameters'
      - 'Couldn''t parse line <'
      - 'Current implementation is not compatible with versions older than'
    causes: {transport-config: 50, stack-mismatch: 25, middleware-bug: 15}
    says: The two ends of the test do not agree
    why: Both must run the same perftest version with the same options.
    source: perftest src/perftest_communication.c
    example:
      - 'Failed to negotiate parameters'
      - 'ethernet_read_keys: Couldn''t parse line <0000:0048>'
  - match:
      - 'Conflicting CPU frequency values detected'
      - 'differs from nominal'
    role: harmless
    says: The CPU's clock speed varies, which affects only the test's timing; -F hides the message
    source: perftest src/get_clock.c
    example:
      - 'Conflicting CPU frequency values detected: 1200.000000 != 2400.000000. CPU Frequency is not max.'
      - 'Warning: measured timestamp frequency 2399.9 differs from nominal 1200 MHz'
  - match:
      - 'BW peak won''t be measured in this run'
      - 'Requested mtu is higher than active mtu'
      - 'Device not recognized to implement inline feature'
      - 'Max msg size in UD is MTU'
    role: harmless
    says: The test adjusted an option to suit the device
    source: perftest src/perftest_parameters.c
    example:
      - 'BW peak won''t be measured in this run'
      - 'Requested mtu is higher than active mtu'
      - 'Device not recognized to implement inline feature'
      - 'Max msg size in UD is MTU 4096'
  - match:
      - 'The device isn''t {ODP|completion timestamp} capable'
      - '{^}{XRC|DC|SRD|Raw Ethernet|On-Demand Paging} {is |}not supported'
      - 'On-Demand Paging capabilities'
      - 'Send is not supported for RC transport'
    causes: {transport-config: 70, verbs-misuse: 15, firmware-fault: 10}
    says: The device lacks the feature that the test asked for
    source: perftest src/perftest_resources.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'The device isn''t ODP capable'
      - 'XRC is not supported'
      - 'Couldn''t query device for On-Demand Paging capabilities.'
      - 'Send is not supported for RC transport'
  - match:
      - 'DMA-BUF is not supported on this GPU'
      - 'cuMemGetHandleForAddressRange{*} {error|fail}'
    causes: {gpu-direct: 92}
    says: This GPU or its driver cannot export memory as DMA-BUF
    why: That needs the open kernel driver and a data-centre GPU.
    source: perftest src/cuda_memory.c
    example:
      - 'DMA-BUF is not supported on this GPU'
      - 'cuMemGetHandleForAddressRange error=801'
  - match:
      - 'Unsupported memory type'
      - 'unrecognized option {_:\W}--use_{cuda|rocm}'
    causes: {transport-config: 65, gpu-direct: 30}
    says: This perftest was built without support for that GPU
    fix: Build perftest again on a host that has the GPU's headers.
    source: perftest src/perftest_parameters.c
    example: [' Unsupported memory type', "ib_write_bw: unrecognized option '--use_cuda=0'"]
  - match: '{^}{option:[a-z_]+} mismatch: local={word} remote='
    causes: {transport-config: 85, verbs-misuse: 10}
    says: The two ends of the test differ in {option}
    why: Both must be started with the same options.
    source: perftest src/perftest_parameters.c
    example: 'connection_type mismatch: local=RC, remote=UD'
  - match:
      - '{DC|XRC|SRD} does not support RDMA_CM'
      - 'The device does not support On-Demand Paging'
      - '{Read|Write} verb is not supported with this EFA device'
      - 'The post send properties are not supported on'
    causes: {transport-config: 75, verbs-misuse: 15, firmware-fault: 6}
    says: This device or connection type does not support the option given
    source: perftest src/perftest_parameters.c
    example:
      - 'DC does not support RDMA_CM'
      - 'The device does not support On-Demand Paging'
      - 'Read verb is not supported with this EFA device'
      - 'The post send properties are not supported on RC.'
  - match:
      - 'OFED stack does not support DMA-BUF'
      - 'DMABUF requested but not supported in this build'
    causes: {gpu-direct: 60, stack-mismatch: 30}
    says: This RDMA stack cannot register DMA-BUF memory
    why: That needs Linux 5.12 and rdma-core 34, or later.
    source: perftest src/perftest_resources.c
    example:
      - 'OFED stack does not support DMA-BUF'
      - 'DMABUF requested but not supported in this build'
  - match:
      - 'new post send flow is not supported, falling back'
      - 'Blueflame is not supported in the system'
    role: harmless
    says: The test falls back to another way of posting sends
    source: perftest src/perftest_parameters.c
    example:
      - 'new post send flow is not supported, falling back to ibv_post_send'
      - 'Warning: Blueflame is not supported in the system'
  - match:
      - 'Failed to allocate hugepage region'
      - 'Please configure hugepages'
      - 'Couldn''t allocate work buf'
      - 'Failed to load CUDA runtime library'
      - 'No such device ID ({int}) exists in system'
    causes: {not-rdma: 80, transport-config: 12}
    says: The test could not get its buffer, before any use of RDMA
    source: perftest src/{host,cuda}_memory.c
    example: 'Failed to allocate hugepages. Please configure hugepages'
  - match:
      - 'ODP {Atomics are|Read is|Recv is|Send is|Write is} not supported for'
      - 'OOO unsupported by HCA on'
      - 'Packet Pacing isn''t supported'
      - 'SRD connection not possible in'
    causes: {transport-config: 75, verbs-misuse: 12, firmware-fault: 8}
    says: The adapter lacks a feature that the test's options ask for
    source: perftest src/perftest_resources.c
    example: ' ODP Write is not supported for RC transport.'
  - match: ['Calling ibv_reg_dmabuf_mr(offset=', 'using DMA-BUF for GPU buffer']
    facts: {gpu: yes, test.dmabuf: yes}
    role: fact
    source: perftest src/perftest_resources.c, src/cuda_memory.c
    example: 'Calling ibv_reg_dmabuf_mr(offset=0, size=131072, addr=0x7f0000000000, fd=42) for QP #0'
  - match:
      - 'Specified PKey Index, {int}, greater than allowed'
      - 'Unable to validata PKey Index'
      - 'failed to set pkey index'
    role: warning
    causes: {pkey: 88}
    says: The P_Key index is not in the port's table
    source: perftest src/perftest_parameters.c
    example: 'Specified PKey Index, 200, greater than allowed max, 127'
  - match:
      - 'connection {only|not} possible in {SEND|READ}'
      - '{XRC|SRD} not detected in libibverbs'
      - '{ODP is not available on|DMA-BUF cannot be used without} {word}'
      - 'No data direct support'
      - 'Couldn''t get data direct sysfs path'
      - 'isn''t supported for Raw Ethernet tests'
      - 'Max {message|RDMA request} size in {UD|SRD} cannot be greater'
      - 'Requested size larger than port MTU'
      - 'The device doesn''t support implicit ODP'
      - 'Inline feature not available on'
    causes: {transport-config: 70, verbs-misuse: 20}
    says: The test's options do not suit this device or connection type
    source: perftest src/perftest_parameters.c
    example:
      - ' UD connection only possible in SEND verb'
      - 'No data direct support'
  - match:
      - 'Couldn''t {create|open|Open the} XRC {resources|SRQ|Domain}'
      - 'Error opening XRC domain'
    causes: {transport-config: 50, stack-mismatch: 30, device-permission: 10}
    says: The device or its driver does not offer XRC
    source: perftest src/perftest_resources.c
    example: 'Error opening XRC domain'
  - match: 'Couldn''t init GPU context'
    causes: {not-rdma: 80, gpu-direct: 15}
    says: The test could not start CUDA, before any use of RDMA
    source: perftest src/cuda_memory.c
    example: 'Couldn''t init GPU context: 1'
  - match: 'raw_ethernet_{bw|lat|burst_lat|fs_rate} -'
    facts: {test.raw: yes}
    role: fact
    source: perftest README
    example: 'raw_ethernet_bw --client -d mlx5_0'
  - match:
      - 'Invalid Command line. {you must|if you would|Please}'
      - Invalid Connection type. Please choose from
      - '{Post list size|Number of iterations} must be a multiple of'
      - '{Multiple QPs|Bidirectional is|MultiCast feature|Setting Outstanding reads} only available'
      - Duration mode {doesn't work with|currently doesn't support}
      - please check that DURATION > 2*MARGIN
      - margin is not long enough
      - Perftest {doesn't support|supports} {device memory|CUDA|MLU|using a null}
      - run_infinitely {does not support|exists only in|mode is not supported}
      - --data_validation {is incompatible with|is only supported|requires}
      - Message size cannot be changed for Atomic tests
    causes: {transport-config: 62, verbs-misuse: 22, not-rdma: 14}
    says: perftest refuses this combination of options
    why: It stopped while reading its command line, which says nothing about the adapter or the fabric.
    source: perftest src/perftest_parameters.c
    example: Perftest doesn't support device memory latency test with write verb
  - match: Raw Etherent test can only run on Ethernet link
    causes: {link-layer-mode: 55, wrong-device: 38}
    says: The raw Ethernet test was started on an InfiniBand port
    source: perftest src/perftest_parameters.c
    example: Raw Etherent test can only run on Ethernet link! exiting ...
  - match:
      - '{^}flow steering is not supported'
      - 'please run: echo options mlx4_core log_num_mgm_entry_size'
    causes: {module-option: 88, firmware-fault: 6}
    says: Flow steering is off in mlx4_core
    fix: Load mlx4_core with log_num_mgm_entry_size=-1.
    source: perftest src/raw_ethernet_resources.c
    example: flow steering is not supported.
  - match: 'Correlation coefficient r^2: {word} < 0.9'
    role: warning
    causes: {not-rdma: 84, middleware-bug: 12}
    says: perftest could not measure the processor's clock
    why: The process was interrupted, or the clock is unsteady, as in a busy virtual machine.
    source: perftest src/get_clock.c
    example: 'Correlation coefficient r^2: 0.412 < 0.9'
  - match: CPU is not PCIe relaxed ordering compliant
    role: harmless
    says: perftest suggests --disable_pcie_relaxed for this processor; the test still runs
    source: perftest src/perftest_parameters.c
    example: 'WARNING: CPU is not PCIe relaxed ordering compliant.'
  - match:
      - '{^}Failed to init memory{$}'
      - '{^}{cuCtxCreate() error=|cuCtxCreate_v2() error=|cuMemAlloc error=|cuInit(0) returned|cuDeviceGetByPCIBusId failed}'
    role: echo
    causes: {not-rdma: 52, gpu-direct: 40}
    says: perftest could not set up the GPU or its buffer
    source: perftest src/cuda_memory.c and perftest_resources.c
    example: cuMemAlloc error=2
