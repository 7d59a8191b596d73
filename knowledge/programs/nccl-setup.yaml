# NCCL's TCP bootstrap, its set-up within a node, and nccl-tests.
program: NCCL

signatures:
  - match:
      - 'NET/IB : No IP interface found'
      - 'Bootstrap : no socket interface found'
      - 'NET/Socket : no interface found'
      - no device found {matching|after excluding} {*}verify NCCL_OOB_NET_IFNAME
      - No usable listening interface found
      - No interface found in the same subnet as remote address
    role: fault
    causes: {ip-config: 92, transport-config: 8}
    says: NCCL found no IP interface for its bootstrap
    why: NCCL_SOCKET_IFNAME names no interface that is up and has an address on this node.
    next: 'ip -br addr  # on every node, inside the container'
    fix: Set NCCL_SOCKET_IFNAME to an interface that every node has.
    source: NCCL 2.8 src/bootstrap.cc, src/transport/net_ib.cc and net_socket.cc
    example: 'NCCL WARN Bootstrap : no socket interface found'

  - match:
      - '{socketStartConnect|socketPollConnect|Net }: Connect to {peer}{|<{int}>} {failed :|returned} {reason:[^,]*}'
      - 'NCCL WARN Connect to {peer}{|<{int}>} failed : {reason:[^,]*}'
      - socketPollConnect to {peer}{|<{int}>} failed with error
      - '{socketStartConnect|socketPollConnect}: exceeded {retries|timeouts}'
      - '{socketStartConnect|socketPollConnect}: connect returned {reason:[^,]*}, exceeded error retry count'
      - '{socketStartConnect|socketPollConnect|Net }: Connect to {_:[0-9a-f:]+%\S+} {failed :|returned} {reason:[^,]*}'
      - socketPollConnect poll() {failed|returned}
      - 'Call to connect {failed : {reason:[^,]*}|timeout}'
    role: error
    fields: {tag: nccl-connect}
    causes: {ip-config: 76, peer-died: 14, not-rdma: 7}
    says: NCCL's TCP bootstrap cannot reach {peer:its peer}
    why: NCCL chose an interface that the other nodes cannot reach, or a firewall blocks its random ports; RDMA was not yet in use.
    next: 'ip route get {peer:PEER}  # it should leave by the interface that joins the nodes'
    fix: Set NCCL_SOCKET_IFNAME to the interface that joins the nodes, and open the firewall between them.
    source: NCCL 2.4 and 2.8 src/include/socket.h; 2.14 to 2.30 src/misc/socket.cc
    example:
      - 'gpu1:31:40 [0] misc/socket.cc:484 NCCL WARN socketStartConnect: Connect to 172.17.0.1<40123> failed : Software caused connection abort'
      - 'gpu1:31:40 [0] misc/socket.cc:586 NCCL WARN socketPollConnect: connect to 10.0.0.2<4711> returned No route to host, exceeded error retry count after 35 attempts'
      - 'gpu1:31:40 [0] misc/socket.cc:480 NCCL WARN socketStartConnect: exceeded timeouts (3)'

  - match:
      - Call to connect returned {*}retrying
      - 'NCCL INFO {socketStartConnect|socketPollConnect}: connect {|to {peer}{|<{int}>} }returned {*}retrying'
    role: warning
    fields: {tag: nccl-passing}
    causes: {ip-config: 65, peer-died: 25}
    says: NCCL keeps retrying a TCP connection
    why: The peer's address is unreachable or nothing listens there yet.
    source: NCCL 2.4 and 2.8 src/include/socket.h; 2.14 to 2.30 src/misc/socket.cc
    example:
      - gpu1:31:40 [0] NCCL INFO Call to connect returned Connection refused, retrying
      - 'gpu1:31:40 [0] NCCL INFO socketPollConnect: connect to 10.0.0.2<4711> returned Connection refused, retrying (1/34) after sleep for 100 msec'

  - match:
      - Connection closed by remote peer{| {peer}}
      - 'Call to {recv from|send to} {peer}{|<{int}>} failed : {text}'
      - 'NCCL WARN Call to {recv|write|send} failed : {text}'
    role: echo
    fields: {tag: nccl-closed}
    causes: {peer-died: 56, ip-config: 20, not-rdma: 14, transport-config: 4}
    says: The NCCL rank on {peer:another node} went away
    why: Its socket was closed or reset, so the first error is in that rank's log.
    source: NCCL 2.4 and 2.8 src/include/socket.h; 2.14 to 2.30 src/misc/socket.cc
    example: 'NCCL WARN socketProgress: Connection closed by remote peer node2<50122>'

  - match: 'socketFinalizeAccept{| from {word}}: wrong {|socket }type'
    role: error
    fields: {tag: nccl-mismatch}
    causes: {transport-config: 45, ip-config: 18, stack-mismatch: 14, device-not-exposed: 8, middleware-bug: 8}
    says: The nodes chose different NCCL networks
    why: One side opened a connection for its verbs transport and the other for sockets, or their NCCL versions differ.
    next: 'grep -E ''Using network|NCCL version'' LOG  # must agree on all nodes'
    source: NCCL 2.18 to 2.30 src/misc/socket.cc
    example: 'gpu1:31:40 [0] misc/socket.cc:420 NCCL WARN socketFinalizeAccept: wrong type 3 != 4'

  - match: 'socketFinalizeAccept{| from {word}}: {wrong magic|socket magic mismatch|didn''t receive a valid magic}'
    role: warning
    causes: {ip-config: 45, not-rdma: 25, middleware-bug: 15}
    says: Something other than this job connected to an NCCL port
    why: NCCL drops the connection. A port scanner, a proxy or another job at the same address does this.
    source: NCCL 2.18 to 2.30 src/misc/socket.cc
    example: 'gpu1:31:40 [0] misc/socket.cc:410 NCCL WARN socketFinalizeAccept: wrong magic 20544547 != 564ab9f2fc4b9d6c'

  - match:
      - 'Call to bind failed : {text}'
      - 'Net : error encountered when getting address info'
      - is neither AF_INET(
      - Invalid NCCL_COMM_ID
    role: error
    causes: {ip-config: 58, not-rdma: 25, stack-mismatch: 10}
    says: NCCL cannot use its bootstrap address
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: 'NCCL WARN Call to bind failed : Cannot assign requested address'

  - match:
      - Failed to execute operation {word} from rank
      - '[Service thread] {Error encountered progressing|Could not receive type|Accept failed}'
      - Proxy Call to rank {int} failed
      - Socket recv failed while polling for opId
      - 'NET/Socket : socket progress error'
    role: echo
    causes: {peer-died: 25, ip-config: 15, not-rdma: 15, memlock-limit: 10}
    says: NCCL's proxy thread failed after an earlier error
    source: NCCL 2.18 src/proxy.cc
    example: NCCL WARN [Proxy Service 0] Failed to execute operation Connect from rank 0, retcode 2

  - match:
      - 'Bootstrap Root : {mismatch in|rank {int} of}'
      - Duplicate GPU detected
      - Multiple Ranks are using the same GPU
      - Invalid rank requested
    role: fault
    causes: {not-rdma: 95}
    says: The job gave its ranks conflicting numbers or GPUs
    why: This is a launch mistake; the network plays no part.
    fix: Give each rank its own rank number and GPU (torch.cuda.set_device(LOCAL_RANK)).
    source: NCCL 2.8 src/bootstrap.cc and src/init.cc
    example: 'NCCL WARN Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1b000'

  - match: Mismatched NCCL version detected
    role: fault
    causes: {stack-mismatch: 50, transport-config: 30, not-rdma: 20}
    says: The nodes run different NCCL versions
    source: NCCL 2.27 src/init.cc
    example: 'NCCL WARN Mismatched NCCL version detected : rank 0 version 22105 rank 8 version 22703'

  - match:
      - Error while {creating|attaching to} shared memory segment
      - failed to extend /dev/shm/nccl
      - Call to posix_fallocate failed
      - failed to create shared memory file
      - Unable to allocate shared memory ({int} bytes)
      - 'UDS: {Binding to socket|Sending data over socket|Receiving data over socket|Socket creation error}'
    role: fault
    causes: {not-rdma: 92, middleware-bug: 4}
    says: NCCL ran out of shared memory
    why: '/dev/shm is too small (64 MB by default in a container) or is cleaned under the job; this is not RDMA.'
    next: df -h /dev/shm
    fix: Start the container with --shm-size=1g or --ipc=host.
    source: NCCL 2.4 to 2.30 src/include/shm.h, src/misc/shmutils.cc and ipcsocket.cc
    example: NCCL WARN Error while creating shared memory segment /dev/shm/nccl-AbCdEf (size 9637888)

  - match: unlink shared memory {*}failed, error
    causes: {not-rdma: 92, middleware-bug: 4}
    says: NCCL's file in /dev/shm was removed under the job
    why: systemd removes a user's shared memory when their last login on the node ends; this is not RDMA.
    next: grep RemoveIPC /etc/systemd/logind.conf
    fix: Set RemoveIPC=no in /etc/systemd/logind.conf, and restart systemd-logind.
    source: NCCL src/misc/shmutils.cc, docs/userguide troubleshooting
    example: 'NCCL WARN unlink shared memory /dev/shm/nccl-AbCdEf failed, error: No such file or directory'

  - match:
      - Cuda failure {text:(?:\d+ )?'.*}
      - NCCL WARN HIP failure {text}
      - Failed to CUDA {|host }{calloc|malloc|alloc} {text}
    role: error
    fields: {tag: crash}
    facts: {gpu: yes}
    causes: {not-rdma: 78, middleware-bug: 8, gpu-direct: 5, peer-died: 5}
    says: 'A GPU call failed inside NCCL: {text}'
    why: The error comes from the GPU runtime, not the network.
    source: NCCL 2.4 to 2.30 src/include/checks.h and alloc.h
    example: NCCL WARN Cuda failure 'out of memory'

  - match:
      - Failed to bind NVLink SHARP (NVLS) Multicast memory
      - MNNVL (cliqueSize {*}is available but not
      - NCCL WARN nvml{word} failed
    role: error
    causes: {not-rdma: 92}
    says: NVLink or the GPU driver failed
    why: 'This is inside the node: look at the fabric manager and the GPU driver, not at InfiniBand.'
    source: NCCL 2.27 src/transport/nvls.cc, src/mnnvl.cc and src/misc/nvmlwrap.cc
    example: 'NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 1 ''invalid argument''.'

  - match:
      - failed to open CUDA IPC handle
      - failed to peer with device
      - '{cuda|hip}IpcGetMemHandle failed'
      - P2P is disabled between NVLINK connected GPUs
    role: error
    causes: {not-rdma: 75, pcie-acs-iommu: 18}
    says: Two GPUs of one node cannot share memory
    why: CUDA peer-to-peer failed; RDMA is not involved.
    source: NCCL 2.8 and 2.18 src/transport/p2p.cc and src/graph/paths.cc
    example: 'NCCL WARN failed to open CUDA IPC handle : 30 unknown error'

  - match:
      - 'Error: network {*} not found'
      - Failed to initialize any NET plugin
      - Network returned 0 device
    role: error
    fields: {tag: nccl-no-network}
    causes: {transport-config: 45, device-not-exposed: 25, provider-missing: 25}
    says: The network that NCCL was told to use is not available
    why: NCCL_NET names a transport whose plugin or devices this node lacks.
    source: NCCL 2.18 src/net.cc; 2.27 src/plugin/net.cc
    example: 'NCCL WARN Error: network IB not found.'

  - match:
      - Could not find a path for pattern {int}, falling back
      - Could not find real path of
    role: warning
    fields: {tag: nccl-passing}
    causes: {not-rdma: 35, middleware-bug: 30, transport-config: 25}
    says: NCCL could not work out the node's PCI topology
    why: A virtual machine or a wrong NCCL_TOPO_FILE hides it.
    source: NCCL 2.8 src/graph/search.cc and src/transport/net_ib.cc
    example: gpu1:31:40 [0] graph/xml.cc:332 NCCL WARN Could not find real path of /sys/class/pci_bus/0001:00/../../0001:00:00.0

  - match:
      - Attribute {word} of node {word} not found
      - Could not find NET with id
      - Could not find any local path from gpu
      - Could not find intermediate GPU between
      - requires NIC {int} but that NIC is not available
      - 'TOPO/NET : {Tried to merge too many NICs|Could not force merge NICs|Only matched}'
      - 'Error : {tried to create too many nodes|too many Topo links|ring {int} does not}'
    role: error
    causes: {middleware-bug: 42, transport-config: 24, wrong-device: 18, not-rdma: 12}
    says: NCCL cannot map the node's GPUs to its adapters
    why: Its topology code fails on this layout, on a stale NCCL_TOPO_FILE, or on nodes with different sets of adapters.
    next: 'NCCL_TOPO_DUMP_FILE=topo.xml  # rerun with this, and compare the nodes'
    source: NCCL 2.8 to 2.27 src/graph
    example: gpu1:31:40 [0] graph/topo.cc:1460 NCCL WARN Could not find any local path from gpu 0 to net.

  - match: Missing "iommu=pt" from kernel command line
    role: warning
    causes: {pcie-acs-iommu: 65, not-rdma: 15}
    says: The IOMMU is not in passthrough mode, which RCCL needs for peer-to-peer DMA
    next: cat /proc/cmdline
    source: RCCL src/init.cc
    example: NCCL WARN Missing "iommu=pt" from kernel command line which can lead to system instablity or hang!

  - match:
      - NUMA auto balancing enabled which can lead
      - Missing "HSA_FORCE_FINE_GRAIN_PCIE=1" from environment
    role: harmless
    says: RCCL's tuning advice is not a failure
    source: RCCL src/init.cc
    example: NCCL WARN NUMA auto balancing enabled which can lead to variability in the RCCL performance!

  - match:
      - Test NCCL failure {word}
      - Failed, NCCL error {word}
    role: echo
    causes: {ip-config: 12, not-rdma: 10, transport-config: 5}
    says: An NCCL call failed, and this output does not say why
    next: 'NCCL_DEBUG=INFO  # rerun with this, and look for the first WARN line'
    source: nccl-tests src/common.h; NCCL docs/examples
    example: "gpu1: Test NCCL failure common.cu:958 'internal error - please report this issue to the NCCL developers'"

  - match: Test CUDA failure {text}
    role: error
    causes: {not-rdma: 90}
    says: A CUDA call failed in the test itself
    source: nccl-tests src/common.h
    example: 'node1: Test CUDA failure common.cu:892 ''invalid device ordinal'''

  - match: 'Out of bounds values : {_:[1-9]\d*} FAILED'
    role: error
    causes: {middleware-bug: 35, pcie-acs-iommu: 25, gpu-direct: 20, not-rdma: 15}
    says: The collective returned wrong data
    source: nccl-tests src/util.cu
    example: '# Out of bounds values : 16 FAILED'

  - match: 'Message truncated : received {int} bytes instead of'
    role: error
    fields: {tag: nccl-mismatch}
    causes: {stack-mismatch: 36, transport-config: 28, not-rdma: 20, middleware-bug: 8}
    says: The ranks disagree on NCCL's start-up messages
    why: They run different NCCL versions, or with different NCCL_ settings.
    next: 'grep ''NCCL version'' LOG; env | grep ^NCCL_  # must agree on all nodes'
    source: NCCL 2.8 to 2.27 src/bootstrap.cc
    example: 'gpu1:31:40 [0] bootstrap.cc:75 NCCL WARN Message truncated : received 1024 bytes instead of 256'

  - match:
      - 'Net : No valid {<IPv4_or_hostname>:<port>|[IPv6]:port} pair found'
      - 'Net : unsupported IP family'
    causes: {ip-config: 80, transport-config: 15}
    says: NCCL cannot parse the address of its bootstrap root
    fix: Set NCCL_COMM_ID to HOST:PORT, or unset it.
    source: NCCL 2.30 src/misc/socket.cc
    example: 'gpu1:31:31 [0] misc/socket.cc:270 NCCL WARN Net : No valid <IPv4_or_hostname>:<port> pair found'

  - match:
      - 'ncclSocket{Connect|Accept}: wrong socket state'
      - 'ncclSocket{Send|Recv|SendRecv}: socket state ({word}) is not ready'
      - 'ncclSocketReady: unexpected socket state'
      - Unexpected connections are not empty
    role: echo
    causes: {ip-config: 36, peer-died: 32, middleware-bug: 24}
    says: One of NCCL's TCP connections was not ready when it was needed
    source: NCCL 2.30 src/misc/socket.cc, src/bootstrap.cc
    example: 'gpu1:31:40 [0] misc/socket.cc:810 NCCL WARN ncclSocketSend: socket state (9) is not ready'

  - match: 'Message truncated : received {int},{int} bytes instead of'
    causes: {stack-mismatch: 45, not-rdma: 25, transport-config: 20}
    says: Two ranks disagree on the size of a bootstrap message
    why: They run different NCCL versions or settings, or make different calls.
    source: NCCL 2.30 src/bootstrap.cc
    example: 'gpu1:31:31 [0] bootstrap.cc:230 NCCL WARN Message truncated : received 1024,1024 bytes instead of 256,256'

  - match:
      - Invalid config {word} attribute value
      - Invalid device count requested
      - Attempt to use communicator before the previous operation returned
      - comm {hex} has already been destroyed
      - ncclConfig_t argument not initialized via
      - improper usage of ncclCommInitRank
      - '[Proxy {Progress|Service|Service UDS}] Failed to set CUDA device'
      - Failed to {create|set} CUDA context on device
    causes: {not-rdma: 78, middleware-bug: 14}
    says: NCCL was called wrongly, or could not use its GPU; the network played no part
    source: NCCL 2.18 and 2.30 src/init.cc and proxy.cc
    example: 'gpu1:31:31 [0] init.cc:1500 NCCL WARN Invalid config blocking attribute value 7'

  - match:
      - 'commReclaim: {cleanup comm|comm} {hex}'
      - 'commDestroySync: comm {hex} rank'
      - ncclProxy{CallBlockingUDS|ClientGetFd|ClientQueryFdBlocking} call to tpRank
      - NCCL WARN Comm {hex} is in abort state
      - NCCL WARN GIN Error detected
    role: echo
    causes: {not-rdma: 40, peer-died: 24, middleware-bug: 24}
    says: NCCL could not clean up after an earlier failure
    source: NCCL 2.18 and 2.30 src/init.cc and proxy.cc
    example: 'gpu1:31:40 [0] init.cc:1900 NCCL WARN commReclaim: cleanup comm 0x55a0 rank 3 failed in destroy/abort, error 3'

  - match:
      - Could not open XML {topology|graph} file
      - XML {Topology|Graph} has wrong version
      - Specified fused NIC {*}too many devices
      - Fusing NET devices from different NUMA domains
    role: warning
    fields: {tag: nccl-passing}
    causes: {transport-config: 74, middleware-bug: 16}
    says: NCCL cannot use the topology that it was given
    next: env | grep -E 'NCCL_(TOPO|GRAPH)_FILE|NCCL_NET_(FORCE_)?MERGE'
    source: NCCL 2.7 to 2.30 src/graph/xml.cc, search.cc and topo.cc
    example: 'gpu1:31:31 [0] graph/xml.cc:330 NCCL WARN Could not open XML topology file /etc/topo.xml : No such file or directory'

  - match:
      - 'Error : {XML parser is limited to|too many XML nodes|too many XML subnodes}'
      - 'Error : could not find CPU close to GPU'
      - Could not find {NIC for rank {int} in NVLS graph|rev link for}
      - Failed to find reverse path from remNode
      - No path computed to go from
      - Proxy append {mismatch|on running operation|out of bounds}
      - has no transport for {word} peer {int} on channel
    causes: {middleware-bug: 64, transport-config: 16, not-rdma: 14}
    says: NCCL could not model this machine's topology
    why: Many adapters or virtual functions, or a virtual machine's flat PCI tree, are beyond some releases.
    fix: Try the newest NCCL, or name fewer adapters in NCCL_IB_HCA.
    source: NCCL 2.7 to 2.30 src/graph and src/proxy.cc
    example: 'gpu1:31:31 [0] graph/xml.h:77 NCCL WARN Error : too many XML nodes (max 256)'

  - match: 'NCCL WARN {|NET/MLX5: }lib wrapper not initialized'
    causes: {stack-mismatch: 45, provider-missing: 35, middleware-bug: 15}
    says: NCCL called a verbs function that it had not been able to load
    next: ldconfig -p | grep -E 'libibverbs|libmlx5'
    source: NCCL 2.7 to 2.30 src/misc/ibvwrap.cc and mlx5dvwrap.cc
    example: 'gpu1:31:31 [0] misc/ibvwrap.cc:110 NCCL WARN lib wrapper not initialized.'

  - match:
      - DMA_BUF_SUPPORT Failed due to OS kernel support
      - CONFIG_DMABUF_MOVE_NOTIFY and CONFIG_PCI_P2PDMA should be set
    role: warning
    fields: {tag: nccl-passing}
    facts: {gpu: yes}
    causes: {gpu-direct: 76, not-rdma: 12}
    says: The kernel was built without what RCCL needs to register GPU memory through dma-buf
    source: RCCL src/misc/rocmwrap.cc
    example: 'gpu1:31:31 [0] NCCL INFO DMA_BUF_SUPPORT Failed due to OS kernel support'
