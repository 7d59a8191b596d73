# What the routine lines of an NCCL_DEBUG=INFO log tell about the job.
program: NCCL

signatures:
  - match: ['{NCCL|RCCL} version{| :} {version}', 'is using nccl=={version}']
    role: fact
    facts: {version.nccl: '{version}', gpu: yes}
    source: NCCL src/init.cc; vLLM vllm/distributed/device_communicators/pynccl.py
    example: NCCL version 2.18.5+cuda12.2

  - match:
      - NCCL INFO {name:(?:NCCL|RCCL)_\w+} set by environment to {value:\S+?(?=\.?(?:\s|$))}
      - NCCL INFO {name:NCCL_\w+} set to {value:\S+}
    role: fact
    facts: {'env.{name}': '{value}'}
    source: NCCL src/misc/param.cc
    example: NCCL INFO NCCL_IB_GID_INDEX set by environment to 3.

  - match: 'NET/IB : Using {ports:(?![^;]*/RoCE)\[0\][^;]*/IB(?:/SHARP)?}'
    role: fact
    facts: {link_layer: infiniband, nccl.infiniband: yes, nccl.ports: '{ports}', gpu: yes}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'gpu1:31:40 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/IB [RO]; OOB ib0:10.0.0.1<0>'

  - match: 'NET/IB : Using {ports:(?![^;]*/IB)\[0\][^;]*/RoCE}'
    role: fact
    facts: {link_layer: ethernet, nccl.roce: yes, nccl.ports: '{ports}', gpu: yes}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'gpu1:31:40 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE [RO]; OOB eth0:10.0.0.1<0>'

  - match: 'NET/IB : Using {ports:(?=[^;]*/IB)(?=[^;]*/RoCE)[^;]*/(?:IB|RoCE)}'
    role: fact
    facts: {nccl.infiniband: yes, nccl.roce: yes, nccl.ports: '{ports}', gpu: yes}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'gpu1:31:40 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_2:1/RoCE [RO]; OOB eth0:10.0.0.1<0>'

  - match: ['NCCL INFO Using network Socket', 'NCCL INFO NET/Socket : Using']
    role: fact
    facts: {nccl.network: Socket, nccl.sockets: yes, gpu: yes}
    source: NCCL src/init.cc and src/transport/net_socket.cc
    example: gpu1:31:40 [0] NCCL INFO Using network Socket

  - match: NCCL INFO Using network {name:(?!Socket)\w.*}
    role: fact
    facts: {nccl.network: '{name}', nccl.rdma: yes, gpu: yes}
    source: NCCL src/init.cc
    example: gpu1:31:40 [0] NCCL INFO Using network IB

  - match: 'nNodes 1 localRanks'
    role: fact
    facts: {nccl.one-node: yes}
    source: NCCL 2.27 src/init.cc
    example: gpu1:31:40 [0] NCCL INFO comm 0x55d0 rank 0 nRanks 8 nNodes 1 localRanks 8 localRank 0 MNNVL 0

  - match: 'nNodes {_:[2-9]|\d\d+} localRanks {int} localRank'
    role: fact
    facts: {nccl.many-nodes: yes}
    source: NCCL 2.27 src/init.cc
    example: gpu1:31:40 [0] NCCL INFO comm 0x55d0 rank 0 nRanks 16 nNodes 2 localRanks 8 localRank 0 MNNVL 0

  - match: 'nThread {int} nGpus {int} minBytes {int} maxBytes'
    role: fact
    facts: {nccl.benchmark: yes, gpu: yes}
    source: nccl-tests src/util.cu
    example: '# nThread 1 nGpus 1 minBytes 8 maxBytes 134217728 step: 2(factor) warmup iters: 5 iters: 20 agg iters: 1 validation: 1 graph: 0'

  - match: '{^}{size:\d+} {int} {float|half|bfloat16} {sum|none} {_:-?\d}'
    role: fact
    facts: {nccl.passed-bytes: '{size}'}
    source: nccl-tests src/util.cu
    example: '        1024           256     float     sum      -1    31.20    0.03    0.06      0    30.90    0.03    0.06      0'

  - match: 'Out of bounds values : 0 OK'
    role: fact
    facts: {nccl.finished: yes}
    source: nccl-tests src/util.cu
    example: '# Out of bounds values : 0 OK'

  - match: 'Bootstrap{| }: Using {|[0]}{name:(?!docker|virbr|br-|usb|idrac|enx)[\w.-]+}:{{address:[0-9a-f.:]+}|}'
    role: fact
    facts: {nccl.bootstrap: '{name}', address: '{address}'}
    source: NCCL src/bootstrap.cc
    example: 'gpu1:31:31 [0] NCCL INFO Bootstrap : Using eth0:10.0.0.1<0>'

  - match: 'Bootstrap{| }: Using {|[0]}{name:(?:docker|virbr|br-|usb|idrac|enx)[\w.-]*}:'
    role: fact
    facts: {nccl.bootstrap: '{name}', nccl.private-bootstrap: '{name}'}
    source: NCCL src/bootstrap.cc; the names of bridges within a host and of the USB link to its BMC
    example: 'gpu1:31:31 [0] NCCL INFO Bootstrap : Using virbr0:192.168.122.1<0>'

  - match: '- Init COMPLETE'
    role: fact
    facts: {nccl.started: yes}
    source: NCCL src/init.cc
    example: gpu1:31:40 [0] NCCL INFO comm 0x55d0 rank 0 nranks 16 cudaDev 0 busId 1b000 - Init COMPLETE

  - match:
      - /libnccl{.so.2|-net.so|-net-ofi.so}(
      - /librccl{.so.1|-net.so}(
      - '{ncclTopo|ncclProxy|ncclNetPlugin|ncclNetInit|nccl_p2p_ib_|nccl_net_ofi_|ncclIbInit|ncclIbTest|initTransportsRank}{_:\w*\(\) }'
    role: fact
    facts: {backtrace.transport: yes}
    source: the formats of backtrace_symbols(3) and of UCX's handler
    example: ' 3  /usr/lib/x86_64-linux-gnu/libnccl.so.2(+0x7a123) [0x7f3c1d7188aa]'

  - match: via NET/IB{*}/GDRDMA
    role: fact
    facts: {nccl.gdr: yes, gpu: yes}
    source: NCCL src/transport/net.cc
    example: 'NCCL INFO Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0/GDRDMA'

  - match: NCCL INFO {NET/Plugin|TUNER/Plugin|PROFILER/Plugin|ENV/Plugin|GIN/Plugin|Plugin Path|P2P plugin|Failed to initialize NET plugin}{text}
    role: fact
    source: NCCL 2.18 src/net.cc; 2.27 src/plugin
    example: 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'

  - match:
      - NCCL INFO {_:[\w./-]+\.(?:cc|h|cu|cpp|c):\d+} -> {int}
      - 'NCCL INFO HINT: {text}'
      - 'NCCL INFO {NET/IB: ncclIb|NET/IB : Made virtual|NET/IB: Data Direct}'
    role: fact
    source: NCCL src/include/checks.h and src/transport/net_ib
    example: NCCL INFO transport/net_ib.cc:1234 -> 2

  - match: 'Dev {int} {_:Port} {int} qpn {int} mtu {mtu:\d} {|query_ece={*} }GID {int} ({_:0/}'
    role: fact
    facts: {link_layer: ethernet, 'nccl.mtu-{mtu}': yes}
    source: NCCL 2.4 to 2.27 src/transport/net_ib.cc, which prints a GID only for an Ethernet port
    example: 'gpu1:31:40 [0] NCCL INFO NET/IB: Dev 0 Port 1 qpn 311 mtu 3 GID 3 (0/B00000AFFFF0000)'

  - match: 'Dev {int} {_:Port} {int} qpn {int} mtu {mtu:\d} {|query_ece={*} }GID {int} (80FE/'
    role: fact
    facts: {link_layer: ethernet, 'nccl.mtu-{mtu}': yes, nccl.link-local: yes}
    source: NCCL 2.4 to 2.27 src/transport/net_ib.cc, which prints fe80 in the host's byte order
    example: 'gpu1:31:40 [0] NCCL INFO NET/IB: Dev 0 Port 1 qpn 311 mtu 3 GID 0 (80FE/100FEFF0002)'

  - match: 'NCCL INFO {misc/socket.cc|include/socket.h|bootstrap.cc}:{int} -> {2|6}{_:\b}'
    role: echo
    causes: {ip-config: 58, peer-died: 26, not-rdma: 8}
    says: NCCL's TCP connections between the ranks failed
    why: >-
      These lines trace a failed socket call. NCCL sets up over TCP, on the first interface that it likes, even when the
      data will go over RDMA. The WARN line above them has the address and the errno.
    next: 'NCCL_SOCKET_IFNAME=INTERFACE  # rerun with one on which all nodes reach each other'
    source: NCCL src/include/checks.h, src/misc/socket.cc and src/bootstrap.cc
    example: 'gpu1:311:402 [0] NCCL INFO bootstrap.cc:270 -> 2'

  - match: '{[send]|[receive]} via NET/{name:IB\w*|Socket}/{int}{$}'
    role: fact
    facts: {nccl.through-host: '{name}', gpu: yes}
    source: NCCL 2.4 to 2.30 src/transport/net.cc, which adds /GDRDMA where the adapter reads GPU memory
    example: 'gpu1:31:40 [0] NCCL INFO Channel 00/0 : 8[0] -> 0[0] [receive] via NET/IB/0'

  - match: '] via P2P/{IPC|CUMEM|direct pointer}'
    role: fact
    facts: {nccl.p2p: yes, gpu: yes}
    source: NCCL 2.4 to 2.30 src/transport/p2p.cc
    example: 'gpu1:31:40 [0] NCCL INFO Channel 00/0 : 0[0] -> 1[1] via P2P/CUMEM'
