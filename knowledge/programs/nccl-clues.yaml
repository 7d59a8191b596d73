# What NCCL's failures mean, given the rest of its log.
program: NCCL

clues:
  - when: [program = NCCL, 'message ~ local ?GID ::ffff:(?<net>\d+\.\d+\.\d+\.)\d+,? remote ?GIDs? ?::ffff:(?!\k<net>)', '!phase']
    weigh: {ip-config: 1.4, wrong-device: 1.6}
    says: There may be no route from {gid} to {peer_gid}
    why: NCCL pairs ports of different rails. That needs a route from each port's own address, and switches that join the rails.
    fix: Add a source route for each port, or keep to one rail with NCCL_CROSS_NIC=0 and NCCL_IB_HCA.
    source: NCCL 2.30 src/misc/ibvwrap.cc, its hint on rails
    example: |
      NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129 (Recv) localGid ::ffff:10.1.0.1 remoteGid ::ffff:10.2.0.1
    expect: ip-config

  - when: [tag = nccl-no-device, 'env.NCCL_IB_HCA ~ ^=?\w+_\d']
    weigh: {wrong-device: 5}
    says: NCCL_IB_HCA={env.NCCL_IB_HCA} may match no active port
    source: NCCL 2.30 src/transport/net_ib/init.cc, which passes over ports that are not active or not listed
    example: |
      NCCL INFO NCCL_IB_HCA set to mlx5_9
      NCCL INFO NET/IB : No device found.

  - when: [tag = nccl-no-device, 'env.NCCL_IB_HCA ~ ^=?(ib\d|eth|en[opsx]|bond|net\d|["''])']
    weigh: {wrong-device: 40}
    says: NCCL_IB_HCA={env.NCCL_IB_HCA} is not the name of an RDMA device
    fix: Give the names that ibv_devices prints, such as mlx5_0, without quotes.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: |
      NCCL INFO NCCL_IB_HCA set to ib0
      NCCL INFO NET/IB : No device found.
    expect: wrong-device

  - when: [tag = nccl-no-device, ports.active > 0]
    weigh: {provider-missing: 1.6, driver-not-loaded: 0.4}
    says: A port is active, yet libibverbs shows NCCL none; its provider library may be missing
    source: NCCL 2.30 src/transport/net_ib/init.cc, which takes its devices from libibverbs
    example: |
      NCCL INFO NET/IB : No device found.
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
    expect: provider-missing

  - when: ['tag = nccl-no-device|nccl-no-network', 'env.FI_PROVIDER ~ efa|cxi', '!seen.program.aws-ofi-nccl']
    weigh: {transport-config: 12}
    says: NCCL did not load its libfabric plugin, without which it cannot use this adapter
    fix: Install aws-ofi-nccl, and put its libnccl-net.so on LD_LIBRARY_PATH.
    source: aws-ofi-nccl README.md
    example: |
      export FI_PROVIDER=efa
      NCCL INFO NET/IB : No device found.
    expect: transport-config

  - when: ['tag = nccl-no-device|nccl-no-network', seen.tag.no-libibverbs]
    add: {provider-missing: 20}
    weigh: {provider-missing: 8}
    says: NCCL cannot load libibverbs, so it finds no RDMA device
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: |
      NCCL INFO Failed to open libibverbs.so[.1]
      NCCL WARN Error: network IB not found.
    expect: provider-missing

  - when: [tag = nccl-no-network, seen.tag.nccl-no-device, '!seen.tag.no-libibverbs']
    role: echo
    source: NCCL 2.18 src/net.cc
    example: |
      NCCL INFO NET/IB : No device found.
      NCCL WARN Error: network IB not found.
    expect: device-not-exposed

  - when: ['tag = nccl-no-device|no-libibverbs', nccl.network = Socket, nccl.rdma]
    role: error
    why: Other nodes of the job do use RDMA, and NCCL cannot join a node that uses sockets to them.
    source: >-
      NCCL 2.27 src/init.cc, where each process picks its own network, and src/misc/socket.cc, which refuses a socket of
      another type
    example: |
      gpu1:31:40 [0] NCCL INFO Using network IB
      gpu2:31:40 [0] NCCL INFO Failed to open libibverbs.so[.1]
      gpu2:31:40 [0] NCCL INFO Using network Socket
    expect: provider-missing

  - when: [tag = nccl-mismatch, nccl.sockets, nccl.rdma]
    add: {transport-config: 20, device-not-exposed: 10, provider-missing: 10}
    weigh: {transport-config: 2, not-rdma: 0.1, ip-config: 0.2}
    says: Some nodes use RDMA and others sockets, and NCCL cannot join the two
    next: 'ibv_devinfo  # on the nodes that say "Using network Socket"'
    source: >-
      NCCL 2.27 src/init.cc, where each process picks its own network, and src/misc/socket.cc, which refuses a socket of
      another type
    example: |
      gpu1:31:40 [0] NCCL INFO Using network IB
      gpu2:31:40 [0] NCCL INFO Using network Socket
      gpu2:31:40 [0] NCCL WARN socketFinalizeAccept: wrong type 3 != 4
    expect: transport-config

  - when: ['tag = nccl-no-device|no-libibverbs', nccl.one-node, '!nccl.many-nodes', '!env.NCCL_IB_HCA']
    role: harmless
    says: NCCL has no RDMA, which a job on one node does not need
    source: NCCL src/transport.cc
    example: |
      NCCL INFO NET/IB : No device found.
      NCCL INFO comm 0x55d0 rank 0 nRanks 8 nNodes 1 localRanks 8 localRank 0 MNNVL 0
    expect: ok

  - when: ['tag = nccl-no-device|no-libibverbs|ofi-no-provider', nccl.network != Socket]
    role: harmless
    says: NCCL tried one network, and went on with {nccl.network}
    source: NCCL 2.18 src/net.cc
    example: |
      NCCL INFO NET/IB : No device found.
      NCCL INFO Using network AWS Libfabric
    expect: ok

  - when: [tag = nccl-no-open, nccl.ports, '!nccl.sockets']
    role: harmless
    says: NCCL skipped adapters that were not given to this job, and uses {nccl.ports}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: |
      NCCL WARN NET/IB : Unable to open device mlx5_4
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB ; OOB eth0:10.0.0.1<0>
    expect: ok

  - when: [tag = nccl-connect, 'message ~ to (172\.17\.|192\.168\.122\.|169\.254\.|127\.|fe80:)|No route to host|unreachable|timed out|timeouts']
    weigh: {ip-config: 2.5}
    source: a rank that has exited refuses a connection; these addresses and errors mean that it never arrived
    example: |
      NCCL WARN Net : Connect to 172.17.0.1<4711> failed : Connection refused

  - when: [tag = nccl-connect, seen.tag.nccl-verbs]
    role: echo
    source: a rank that fails in verbs closes its sockets
    example: |
      NCCL WARN Call to ibv_modify_qp failed with error Invalid argument
      NCCL WARN Net : Connect to 10.0.0.2<4711> failed : Connection refused
    expect: gid-index

  - when: [tag = nccl-connect, seen.tag.crash, 'message ~ refused|abort|retries']
    role: echo
    source: a rank that crashes closes its sockets
    example: |
      RuntimeError: CUDA error: an illegal memory access was encountered
      NCCL WARN Net : Connect to 10.0.0.2<4711> failed : Connection refused
    expect: not-rdma

  - when: ['tag = nccl-connect|nccl-closed', nccl.private-bootstrap]
    weigh: {ip-config: 8}
    says: NCCL chose {nccl.private-bootstrap} for its bootstrap, which other nodes cannot reach
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL INFO Bootstrap : Using virbr0:192.168.122.1<0>
      NCCL WARN Net : Connection closed by remote peer 10.0.0.2<4711>
    expect: ip-config

  - when: [tag = nccl-closed, nccl.bootstrap, '!nccl.started', '!phase']
    weigh: {ip-config: 1.8, peer-died: 0.7}
    source: a connection lost before start-up ends has more often taken the wrong interface
    example: |
      NCCL INFO Bootstrap : Using eth0:10.0.0.1<0>
      NCCL WARN Net : Connection closed by remote peer 10.0.0.2<4711>

  - when: [tag = nccl-passing, nccl.started]
    role: harmless
    says: NCCL got past this, and finished starting
    source: NCCL src/init.cc
    example: |
      NCCL INFO Call to connect returned Connection refused, retrying
      NCCL INFO comm 0x55d0 rank 0 nranks 16 cudaDev 0 busId 1b000 - Init COMPLETE
    expect: ok

  - when: ['tag = nccl-no-device|no-libibverbs', seen.tag.crash, '!nccl.rdma']
    role: harmless
    says: NCCL used sockets for lack of an RDMA device, which is slower but did not stop the job
    source: NCCL 2.18 src/net.cc
    example: |
      NCCL INFO NET/IB : No device found.
      Signal 7 (SIGBUS) received by PID 311
    expect: not-rdma

  - when: ['tag = nccl-no-device|no-libibverbs', seen.tag.exception, '!nccl.rdma']
    role: harmless
    says: NCCL used sockets for lack of an RDMA device, which is slower but did not stop the job
    source: NCCL 2.18 src/net.cc
    example: |
      NCCL INFO NET/IB : No device found.
      KeyError: 'input_ids'
    expect: not-rdma

  - when: [tag = nccl-no-device, seen.tag.nccl-no-open]
    role: fact
    source: a device is listed only if its provider is there
    example: |
      NCCL WARN NET/IB : Unable to open device mlx5_0
      NCCL INFO NET/IB : No device found.
    expect: device-not-exposed

  - when: [tag = nccl-no-device, seen.tag.no-libibverbs]
    role: fact
    source: NCCL src/transport/net_ib
    example: |
      NCCL INFO Failed to open libibverbs.so[.1]
      NCCL INFO NET/IB : No device found.
    expect: provider-missing

  - when: [tag = nccl-no-open, 'devnode.uverbs0 ~ 6[0-6]0$']
    weigh: {device-permission: 8}
    source: Linux drivers/infiniband/core/uverbs_main.c, which makes the node 0666
    example: |
      NCCL WARN NET/IB : Unable to open device mlx5_0
      $ ls -l /dev/infiniband
      crw------- 1 root root 231, 192 Mar  1 10:00 uverbs0
    expect: device-permission

  - when: [tag = no-libibverbs, ports.active > 0]
    weigh: {provider-missing: 3}
    source: a node with an active port is meant to use it
    example: |
      NCCL INFO Failed to open libibverbs.so[.1]
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
    expect: provider-missing

  - when: [tag = nccl-no-device, 'env.NCCL_IB_HCA ~ ^=?mlx5_\w+:([02-9])']
    weigh: {wrong-device: 4}
    says: NCCL_IB_HCA names a port other than 1, the only one that an mlx5 device has
    source: Linux drivers/infiniband/hw/mlx5/main.c, which makes a device of each port
    example: |
      NCCL INFO NCCL_IB_HCA set to mlx5_0:2
      NCCL INFO NET/IB : No device found.
    expect: wrong-device

  - when: [program = NCCL, call = reg_mr, errno = ENOMEM, limit.memlock = unlimited, nccl.gdr]
    weigh: {gpu-direct: 8}
    says: The memory that cannot be registered is probably the GPU's
    why: The locked-memory limit is off, and a full BAR1 window gives the same error.
    next: nvidia-smi -q | grep -A3 BAR1
    source: NCCL 2.30 src/transport/net.cc, which registers GPU buffers on a GDRDMA channel
    example: |
      NCCL INFO Channel 00/0 : 8[0] -> 0[0] [receive] via NET/IB/0/GDRDMA
      NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory
      $ ulimit -l
      unlimited
    expect: gpu-direct

  - when: [tag = provider-file, nccl.ports, '!nccl.sockets']
    role: harmless
    says: libibverbs could not load the provider of some other adapter; NCCL found its own
    source: rdma-core libibverbs/dynamic_driver.c, which tries every provider that is configured
    example: |
      libibverbs: Warning: couldn't load driver 'libvmw_pvrdma-rdmav25.so': libvmw_pvrdma-rdmav25.so: cannot open shared object file
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [RO]; OOB ib0:10.1.1.1<0>
    expect: ok

  - when: [program = NCCL|PyTorch, 'message ~ invalid usage|ncclInvalidUsage', leading = ip-config]
    weigh: {ip-config: 0.2, transport-config: 3, not-rdma: 1.5}
    source: NCCL src/plugin/net.cc and src/init.cc return it for a network that NCCL_NET names in vain, and for wrong calls
    example: "gpu1: Test NCCL failure common.cu:1012 'invalid usage (run with NCCL_DEBUG=WARN for details)'"

checks:
  - when: [env.NCCL_IB_DISABLE = 1, nccl.network = Socket]
    cause: transport-config
    severity: warning
    confidence: possible
    says: NCCL_IB_DISABLE=1 makes NCCL use TCP sockets instead of RDMA
    fix: Unset NCCL_IB_DISABLE if the nodes have RDMA.
    source: NCCL 2.30 docs/userguide/source/env.rst
    example: |
      NCCL INFO NCCL_IB_DISABLE set by environment to 1.
      NCCL INFO Using network Socket

  - when: [nccl.network = Socket, nccl.rdma, nccl.many-nodes]
    cause: transport-config
    severity: warning
    confidence: possible
    says: Some nodes use RDMA and others sockets, and NCCL cannot join the two
    next: 'ibv_devinfo  # on the nodes that say "Using network Socket"'
    source: >-
      NCCL 2.27 src/init.cc, where each process picks its own network, and src/misc/socket.cc, which refuses a socket of
      another type
    example: |
      gpu1:31:40 [0] NCCL INFO Using network IB
      gpu2:31:40 [0] NCCL INFO Using network Socket
      gpu2:31:40 [0] NCCL INFO comm 0x55d0 rank 8 nRanks 16 nNodes 2 localRanks 8 localRank 0 MNNVL 0

  - when: [nccl.private-bootstrap, '!nccl.started', '!nccl.one-node']
    cause: ip-config
    severity: warning
    confidence: possible
    says: NCCL chose {nccl.private-bootstrap} for its bootstrap, which other nodes cannot reach
    why: The log does not show the end of its start-up. On one node alone this interface does no harm.
    fix: Set NCCL_SOCKET_IFNAME to the interface that joins the nodes.
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL INFO Bootstrap : Using virbr0:192.168.122.1<0>
    expect: ip-config

  - when: [pcie.acs = on, nccl.gdr, '!nccl.finished', '!phase', '!vm']
    cause: pcie-acs-iommu
    severity: warning
    confidence: possible
    says: NCCL uses GPUDirect RDMA while PCIe ACS is on, which can slow or hang it
    next: 'NCCL_NET_GDR_LEVEL=0  # if the job works with this, turn ACS off on the PCIe switches'
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL INFO Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0/GDRDMA
      $ lspci -vvv | grep ACSCtl
      ACSCtl: SrcValid+ TransBlk- ReqRedir+ CmpltRedir+ UpstreamFwd+ EgressCtrl- DirectTrans-
    expect: pcie-acs-iommu

  - when: ['nccl.through-host ~ ^IB', '!nccl.gdr']
    cause: gpu-direct
    severity: info
    confidence: possible
    says: NCCL copies through host memory, without GPUDirect RDMA
    why: The peer-memory module is not loaded, or the adapter is too far from the GPU on the PCIe tree.
    next: lsmod | grep nvidia_peermem; nvidia-smi topo -m
    source: NCCL 2.30 src/transport/net.cc
    example: |
      gpu1:31:40 [0] NCCL INFO Channel 00/0 : 8[0] -> 0[0] [receive] via NET/IB/0

  - when: [pcie.acs = on, '!nccl.gdr', nccl.p2p, '!nccl.finished', '!phase', '!vm']
    cause: pcie-acs-iommu
    severity: warning
    confidence: possible
    says: NCCL copies between GPUs directly while PCIe ACS is on, which can slow or hang it
    next: 'NCCL_P2P_DISABLE=1  # if the job works with this, turn ACS off on the PCIe switches'
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL INFO Channel 00/0 : 0[0] -> 1[1] via P2P/IPC
      $ lspci -vvv | grep ACSCtl
      ACSCtl: SrcValid+ TransBlk- ReqRedir+ CmpltRedir+ UpstreamFwd+ EgressCtrl- DirectTrans-
    expect: pcie-acs-iommu

  - when: [iommu.faults = yes, nccl.gdr, '!nccl.finished']
    cause: pcie-acs-iommu
    severity: warning
    confidence: possible
    says: The IOMMU blocks DMA while NCCL uses GPUDirect RDMA
    next: 'NCCL_NET_GDR_LEVEL=0  # if the job works with this, boot with iommu=pt and turn ACS off'
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL INFO Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0/GDRDMA
      DMAR: [DMA Read] Request device [3b:00.0] fault addr 38000000000 [fault reason 06] PTE Read access is not set
    expect: pcie-acs-iommu

  - when: [nccl.through-host = Socket, '!nccl.rdma', '!seen.tag.nccl-no-device', '!seen.tag.no-libibverbs', '!env.NCCL_IB_DISABLE']
    cause: transport-config
    severity: info
    confidence: possible
    says: NCCL's channels run over TCP, not RDMA
    next: 'NCCL_DEBUG=INFO  # its NET/IB lines at start-up say why'
    source: NCCL 2.4 to 2.30 src/transport/net.cc
    example: 'gpu1:31:40 [0] NCCL INFO Channel 00/0 : 8[0] -> 0[0] [receive] via NET/Socket/0'
