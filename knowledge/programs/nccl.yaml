program: NCCL

signatures:
  - match: Got completion with error {status}, opcode {int}, len {int}, vendor err {vendor}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129'

  - match: Got completion from peer {peer}{|<{int}>} with error {status}, opcode {int}, len {int}, vendor err {vendor}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129'

  - match: Got completion from peer {peer}{|<{int}>} with status={status} opcode={int} len={int} vendor err {vendor}{| {*}hca {device}}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB: Got completion from peer 10.0.0.2<4711> with status=12 opcode=0 len=0 vendor err 129 (Recv) hca mlx5_1'

  - match: Got completion from peer {peer}{|<{int}>} with status={_:\w+}({status}) opcode={*}vendor{_| }err{=| }{vendor}{| {*}hca {device}}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB: Got completion from peer 10.0.0.2<4711> with status=IBV_WC_RETRY_EXC_ERR(12) opcode=IBV_WC_SEND(0) reqSize=0 vendor_err=129 req_type=Send hca mlx5_1'

  - match: Call to ibv_modify_qp failed with {errno} {*}on dev {device}:{port}, curr state {word} next state {state}{|, local GID index {gid_index}, local GID {gid}, remote GID {peer_gid}}
    fields: {call: modify_qp}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_2:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.1.0.1, remote GID ::ffff:10.2.0.1

  - match: NCCL INFO Call to ibv_modify_qp failed with {*}on dev {*}curr state {*}next state {*}local GID index {*}local GID {*}remote GID {*}retrying {int}/{int} after
    role: warning
    causes: {ip-config: 55, gid-index: 30, wrong-device: 15}
    says: NCCL is retrying a RoCE connection whose peer does not answer
    why: The kernel could not resolve the remote GID's address from this port.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL INFO Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_2:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.1.0.1, remote GID ::ffff:10.2.0.1, retrying 1/34 after 100 msec of sleep

  - match: Call to ibv_modify_qp failed with error {errno}
    fields: {call: modify_qp, state: RTR}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN Call to ibv_modify_qp failed with error Invalid argument

  - match: Call to {call:ibv_(?!modify_qp|set_ece|query_ece|fork_init)\w+} failed with error {errno}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory

  - match: Call to ibv_reg_mr{|_iova2} failed{$}
    role: error
    fields: {call: reg_mr}
    causes: {memlock-limit: 62, gpu-direct: 25, resource-exhaustion: 8}
    says: NCCL could not register memory, most likely for the locked-memory limit
    why: This NCCL prints no errno; the usual reason is a job or container that kept the default limit.
    next: 'ulimit -l  # inside the job or container; it should say unlimited'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN Call to ibv_reg_mr failed

  - match: Call to ibv_create_{qp|cq} failed{$}
    role: error
    causes: {memlock-limit: 60, resource-exhaustion: 15, stack-mismatch: 12, wrong-device: 10}
    says: NCCL could not create a queue, most likely for the locked-memory limit
    why: Queues are pinned memory, and a 64 KiB limit runs out after a few.
    next: 'ulimit -l  # inside the job or container'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN Call to ibv_create_qp failed

  - match: Call to ibv_open_device failed{$}
    role: error
    causes: {device-not-exposed: 45, device-permission: 25, stack-mismatch: 20}
    says: NCCL sees an RDMA device that it cannot open
    why: sysfs lists the device, but its node in /dev/infiniband is missing or barred.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN Call to ibv_open_device failed

  - match: 'NET/IB : Unable to open device {device}'
    role: warning
    causes: {device-not-exposed: 50, device-permission: 25, stack-mismatch: 20}
    says: NCCL cannot open {device}
    why: sysfs lists the device, but its node in /dev/infiniband is missing or barred.
    next: 'ls -l /dev/infiniband  # inside the job or container'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : Unable to open device mlx5_0'

  - match: 'NET/IB : Unable to query {device|port}'
    role: warning
    causes: {stack-mismatch: 45, firmware-fault: 30, device-not-exposed: 15}
    says: NCCL opened a device that does not answer queries
    why: The userspace provider and the kernel driver disagree, or the adapter has failed.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : Unable to query device mlx5_0'

  - match: Call to ibv_{set|query}_ece failed with error {Operation|Protocol} not supported
    role: harmless
    says: NCCL probed for enhanced connection options and runs without them
    source: NCCL 2.19 to 2.30 src/misc/ibvwrap.cc
    example: NCCL INFO Call to ibv_query_ece failed with error Operation not supported errno 95

  - match: Call to ibv_{set|query}_ece failed with error {text}
    role: warning
    causes: {stack-mismatch: 40, middleware-bug: 30, firmware-fault: 25}
    says: The adapters could not agree on enhanced connection options
    why: The two ends differ in driver or firmware support for ECE.
    next: 'NCCL_ECE_ENABLE=0  # rerun with this'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN Call to ibv_set_ece failed with error Invalid argument

  - match: 'NET/IB : No device found'
    role: warning
    fields: {tag: nccl-no-device}
    causes: {device-not-exposed: 45, provider-missing: 25, driver-not-loaded: 10, transport-config: 8, wrong-device: 8}
    says: NCCL found no usable RDMA device
    why: libibverbs gave it no active port, as in a container without /dev/infiniband or without the provider library.
    next: 'ibv_devinfo  # inside the job or container'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL INFO NET/IB : No device found.'

  - match: Failed to open libibverbs.so[.1]
    role: warning
    fields: {tag: no-libibverbs}
    causes: {provider-missing: 92, not-rdma: 8}
    says: NCCL cannot load libibverbs, so it cannot use RDMA
    why: The library is not installed where the job runs.
    next: 'ldconfig -p | grep libibverbs  # inside the job or container'
    fix: 'Install libibverbs and its providers (Debian: libibverbs1 ibverbs-providers) in the image.'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL INFO Failed to open libibverbs.so[.1]

  - match: dlvsym failed on {_:ibv_(?!reg_mr_iova2|reg_dmabuf|query_ece|set_ece)\w+}
    role: warning
    causes: {stack-mismatch: 80, provider-missing: 20}
    says: NCCL loaded a libibverbs that lacks a basic symbol
    why: Another or broken copy of the library comes first in the search path.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN dlvsym failed on ibv_get_device_list - undefined symbol version IBVERBS_1.1

  - match:
      - dlvsym failed on {mlx5dv_|ibv_reg_mr_iova2|ibv_reg_dmabuf|ibv_query_ece|ibv_set_ece}{text}
      - Failed to open {libmlx5.so[.1]|mlx5dv symbols}
      - Call to mlx5dv_{word} failed with error {Protocol|Operation} not supported
    role: harmless
    says: NCCL probed for an optional verbs feature and runs without it
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL INFO dlvsym failed on mlx5dv_get_data_direct_sysfs_path - /usr/lib/libmlx5.so: undefined symbol'

  - match: 'NET/IB : {|{device}:{port} }Got async {|error }event{| }: {async}'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example:
      - 'NCCL WARN NET/IB : mlx5_3:1 Got async event : port error'
      - 'NCCL WARN NET/IB : Got async event : local catastrophic error'

  - match: 'NET/IB : {device}:{port} Got non-fatal async event: {async}'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : mlx5_3:1 Got non-fatal async event: port error(10)'

  - match: 'NET/IB : {device}:{port} async fatal event{| on {*}}: {async}'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : mlx5_3:1 async fatal event on QP (0x7f10): local access violation work queue error'

  - match: 'NET/IB : {device}:{port} GID table changed'
    role: warning
    causes: {gid-index: 75, link-errors: 15}
    says: The GID table of {device} changed under the job
    why: An address was added to or removed from its network interface.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : mlx5_0:1 GID table changed'

  - match: communicator encountered a fatal error (detected in
    role: echo
    causes: {link-errors: 30, firmware-fault: 25, peer-died: 25}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL WARN communicator encountered a fatal error (detected in ncclIbTest)

  - match:
      - 'NET/IB : Attempted to {merge|connect} incompatible devices'
      - device is incompatible with the local {*}Try selecting NICs
      - Can't merge net devices with different link_layer
    role: fault
    causes: {wrong-device: 85, link-layer-mode: 15}
    says: NCCL paired an InfiniBand port with a RoCE port
    why: It uses every active port unless told otherwise, and the two kinds cannot talk.
    next: ibstat | grep -E "^CA|Link layer"
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : Attempted to connect incompatible devices: [0]mlx5_0:1/IB and [1]mlx5_2:1/RoCE. Try selecting NICs of only one link type using NCCL_IB_HCA'

  - match:
      - has a different number of devices={int} as remote
      - There are mismatched physical devices between local
      - Detected mixed local Net device counts across ranks
    role: warning
    causes: {wrong-device: 65, link-down: 20, transport-config: 15}
    says: The ranks do not use matching sets of adapters
    why: A port is down or left out on one node, or NCCL fused ports differently on each.
    next: 'ibstat  # compare the nodes'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : Local mergedDev mlx5_0+mlx5_1 has a different number of devices=2 as remote mlx5_0 1'

  - match: remote FLID configured as zero even when endpoints are on different subnets
    role: warning
    causes: {sm-config: 45, wrong-device: 40}
    says: The two ports have different subnet prefixes and no routable LID
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN Warning: remote FLID configured as zero even when endpoints are on different subnets, using dlid as fallback'

  - match: 'NET/IB: {open|read} failed in ncclIbRoceGetVersionNum'
    role: error
    causes: {gid-index: 45, device-not-exposed: 30, middleware-bug: 25}
    says: NCCL read the type of an empty GID slot
    why: In a container, GIDs of other namespaces read as invalid.
    next: 'show_gids  # inside the container'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB: read failed in ncclIbRoceGetVersionNum: Invalid argument'

  - match:
      - 'NET/IB : No IP interface found'
      - 'Bootstrap : no socket interface found'
      - 'NET/Socket : no interface found'
      - No usable listening interface found
      - No interface found in the same subnet as remote address
    role: fault
    causes: {ip-config: 92, transport-config: 8}
    says: NCCL found no IP interface for its bootstrap
    why: NCCL_SOCKET_IFNAME names no interface that is up and has an address on this node.
    next: 'ip -br addr  # on every node, inside the container'
    fix: Set NCCL_SOCKET_IFNAME to an interface that every node has.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN Bootstrap : no socket interface found'

  - match:
      - collective mismatch error{|,} local size
      - 'message truncated : receiv{ing|ed} {int} bytes instead of'
      - Mismatched collective detected
    role: error
    causes: {not-rdma: 60, transport-config: 20, middleware-bug: 10}
    says: The ranks disagree on a collective's size
    why: They called different collectives, or run different NCCL versions or settings; the network delivered the message.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : req 0/1 tag 3 peer 10.0.0.2<4711> collective mismatch error, local size 4096 remote size 1024'

  - match:
      - 'posted incorrect receive info: size'
      - 'NET/IB: could not find mr'
      - 'NET/IB : unable to allocate requests'
    role: error
    causes: {middleware-bug: 60, not-rdma: 30}
    says: NCCL's InfiniBand transport met an internal error
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : unable to allocate requests'

  - match: 'Unable to use GIN: Peermem is not supported'
    role: warning
    causes: {gpu-direct: 95}
    says: 'GPU memory cannot be registered: neither nvidia_peermem nor DMA-BUF is available'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN Unable to use GIN: Peermem is not supported, nor DMA-BUF.'

  - match: GPU Direct RDMA Disabled for HCA {int} '{device}' (no module)
    role: warning
    facts: {gpu: yes}
    causes: {gpu-direct: 90}
    says: 'GPUDirect RDMA is off: the peer-memory module is not loaded'
    why: NCCL copies through host memory instead, which is slower.
    next: lsmod | grep -E 'nvidia_peermem|nv_peer_mem'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL INFO NET/IB : GPU Direct RDMA Disabled for HCA 0 ''mlx5_0'' (no module)'

  - match: GPU Direct RDMA Disabled for HCA {int}
    role: warning
    facts: {gpu: yes}
    causes: {gpu-direct: 85}
    says: NCCL is not using GPUDirect RDMA
    why: It found neither the peer-memory module nor DMA-BUF support.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL INFO NET/IB : GPU Direct RDMA Disabled for HCA 0 ''mlx5_0'''

  - match:
      - GPU Direct RDMA Disabled for GPU {*}(distance
      - GPU Direct RDMA {|(nvidia-peermem) |(DMABUF) }Enabled for
    role: fact
    facts: {gpu: yes}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL INFO GPU Direct RDMA Disabled for GPU 1b000 / HCA 1 (distance 7 > 4)

  - match:
      - '{socketStartConnect|socketPollConnect|Net }: Connect to {peer}{|<{int}>} {failed :|returned} {reason:[^,]*}'
      - 'NCCL WARN Connect to {peer}{|<{int}>} failed : {text}'
      - socketPollConnect to {peer}{|<{int}>} failed with error
    role: error
    fields: {tag: nccl-connect}
    causes: {ip-config: 80, peer-died: 13, not-rdma: 7}
    says: NCCL's TCP bootstrap cannot reach {peer}
    why: NCCL chose an interface that the other nodes cannot reach, or a firewall blocks its random ports; RDMA was not yet in use.
    next: ip route get {peer}
    fix: Set NCCL_SOCKET_IFNAME to the interface that joins the nodes, and open the firewall between them.
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example:
      - 'NCCL WARN socketStartConnect: Connect to 172.17.0.1<40123> failed : Software caused connection abort'
      - 'NCCL WARN socketPollConnect: connect to 10.0.0.2<4711> returned No route to host, exceeded error retry count after 35 attempts'

  - match:
      - '{socketStartConnect|socketPollConnect}: exceeded {retries|timeouts}'
      - socketPollConnect poll() {failed|returned}
      - exceeded error retry count
    role: error
    causes: {ip-config: 72, peer-died: 20}
    says: NCCL's TCP bootstrap never reached its peer
    why: The wrong interface, a firewall, or a rank that has already exited.
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: 'NCCL WARN socketStartConnect: exceeded timeouts (3)'

  - match: Call to connect returned {*}retrying
    role: warning
    causes: {ip-config: 65, peer-died: 25}
    says: NCCL keeps retrying a TCP connection
    why: The peer's address is unreachable or nothing listens there yet.
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: NCCL INFO Call to connect returned Connection refused, retrying

  - match:
      - 'Call to connect failed : {text}'
      - Call to connect timeout
    role: error
    causes: {ip-config: 80, peer-died: 15}
    says: NCCL's TCP bootstrap cannot reach its peer
    why: It chose an interface that the other nodes cannot reach.
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: 'NCCL WARN Call to connect failed : Connection refused'

  - match: Connection closed by remote peer{| {peer}}
    role: echo
    causes: {peer-died: 55, not-rdma: 20, ip-config: 15}
    says: The NCCL rank on {peer:another node} went away
    why: Its socket closed, so the first error is in that rank's log.
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: 'NCCL WARN socketProgress: Connection closed by remote peer node2<50122>'

  - match:
      - 'Call to {recv from|send to} {peer}{|<{int}>} failed : {text}'
      - 'NCCL WARN Call to {recv|write|send} failed : {text}'
    role: echo
    causes: {peer-died: 55, ip-config: 25, not-rdma: 15}
    says: The NCCL rank on {peer:another node} went away
    why: Its socket was reset, so the first error is in that rank's log.
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: 'NCCL WARN socketProgressOpt: Call to recv from 10.0.0.2<4711> failed : Connection reset by peer'

  - match: socketFinalizeAccept{*}wrong {type|magic}
    role: error
    causes: {transport-config: 40, ip-config: 35, middleware-bug: 20}
    says: The NCCL ranks disagree on what a connection is for
    why: The nodes chose different networks (one IB, one sockets) or NCCL versions, or a stranger connected.
    next: 'grep -E ''Using network|NCCL version'' LOG  # must agree on all nodes'
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: 'NCCL WARN socketFinalizeAccept: wrong type 3 != 4'

  - match:
      - 'Call to bind failed : {text}'
      - 'Net : error encountered when getting address info'
      - Invalid NCCL_COMM_ID
    role: error
    causes: {ip-config: 65, not-rdma: 30}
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
    causes: {peer-died: 35, not-rdma: 25, ip-config: 15, memlock-limit: 10}
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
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
    source: NCCL 2.4 to 2.30 src/misc/socket.cc, src/bootstrap.cc and src/proxy.cc
    example: 'NCCL WARN Duplicate GPU detected : rank 0 and rank 1 both on CUDA device 1b000'

  - match: Mismatched NCCL version detected
    role: fault
    causes: {stack-mismatch: 50, transport-config: 30, not-rdma: 20}
    says: The nodes run different NCCL versions
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL WARN Mismatched NCCL version detected : rank 0 version 22105 rank 8 version 22703'

  - match:
      - Error while {creating|attaching to} shared memory segment
      - failed to extend /dev/shm/nccl
      - Call to posix_fallocate failed
      - failed to create shared memory file
      - Unable to allocate shared memory
    role: fault
    causes: {not-rdma: 95}
    says: NCCL ran out of shared memory
    why: '/dev/shm is too small (64 MB by default in a container) or is cleaned under the job; this is not RDMA.'
    next: df -h /dev/shm
    fix: Start the container with --shm-size=1g or --ipc=host.
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: NCCL WARN Error while creating shared memory segment /dev/shm/nccl-AbCdEf (size 9637888)

  - match:
      - NCCL WARN Cuda failure {text}
      - NCCL WARN HIP failure {text}
    role: error
    fields: {tag: crash}
    facts: {gpu: yes}
    causes: {not-rdma: 88, gpu-direct: 6}
    says: 'A GPU call failed inside NCCL: {text}'
    why: The error comes from the GPU runtime, not the network.
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: NCCL WARN Cuda failure 'out of memory'

  - match:
      - Failed to bind NVLink SHARP (NVLS) Multicast memory
      - MNNVL (cliqueSize {*}is available but not
      - NCCL WARN nvml{word} failed
    role: error
    causes: {not-rdma: 92}
    says: NVLink or the GPU driver failed
    why: 'This is inside the node: look at the fabric manager and the GPU driver, not at InfiniBand.'
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 1 ''invalid argument''.'

  - match:
      - failed to open CUDA IPC handle
      - failed to peer with device
      - cudaIpcGetMemHandle failed
    role: error
    causes: {not-rdma: 75, pcie-acs-iommu: 18}
    says: Two GPUs of one node cannot share memory
    why: CUDA peer-to-peer failed; RDMA is not involved.
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL WARN failed to open CUDA IPC handle : 30 unknown error'

  - match:
      - 'Error: network {word} not found'
      - Failed to initialize any NET plugin
      - Network returned 0 device
    role: error
    causes: {transport-config: 45, device-not-exposed: 25, provider-missing: 25}
    says: The network that NCCL was told to use is not available
    why: NCCL_NET names a transport whose plugin or devices this node lacks.
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL WARN Error: network IB not found.'

  - match:
      - Could not find a path for {*}falling back
      - Could not find real path of
      - Attribute {word} of node {word} not found
      - Could not find NET with id
      - No path found between
    role: warning
    causes: {middleware-bug: 40, not-rdma: 30, transport-config: 30}
    says: NCCL could not work out the node's PCI topology
    why: A virtual machine or a wrong NCCL_TOPO_FILE hides it.
    source: recalled from public reports
    example: NCCL WARN Could not find real path of /sys/class/pci_bus/0001:00/../../0001:00:00.0

  - match: Missing "iommu=pt" from kernel command line
    role: warning
    causes: {pcie-acs-iommu: 80}
    says: The IOMMU is not in passthrough mode, which RCCL needs for peer-to-peer DMA
    next: cat /proc/cmdline
    source: recalled from public reports
    example: NCCL WARN Missing "iommu=pt" from kernel command line which can lead to system instablity or hang!

  - match:
      - NUMA auto balancing enabled which can lead
      - Missing "HSA_FORCE_FINE_GRAIN_PCIE=1" from environment
    role: harmless
    says: RCCL's tuning advice is not a failure
    source: recalled from public reports
    example: NCCL WARN NUMA auto balancing enabled which can lead to variability in the RCCL performance!

  - match: '{NCCL|RCCL} version{| :} {version}'
    role: fact
    facts: {version.nccl: '{version}', gpu: yes}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: NCCL version 2.18.5+cuda12.2

  - match:
      - NCCL INFO {name:(?:NCCL|RCCL)_\w+} set by environment to {value:\S+?(?=\.?(?:\s|$))}
      - NCCL INFO {name:NCCL_\w+} set to {value:\S+}
    role: fact
    facts: {'env.{name}': '{value}'}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: NCCL INFO NCCL_IB_GID_INDEX set by environment to 3.

  - match: 'NET/IB : Using {_:(?:\[\d+\][\w.-]+:\d+/IB(?:/SHARP)? ?)+(?! ?\[\d|/)}'
    role: fact
    facts: {link_layer: infiniband, gpu: yes}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/IB [RO]; OOB ib0:10.0.0.1<0>'

  - match: 'NET/IB : Using {_:(?:\[\d+\][\w.-]+:\d+/RoCE ?)+(?! ?\[\d)}'
    role: fact
    facts: {link_layer: ethernet, gpu: yes}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE [RO]; OOB eth0:10.0.0.1<0>'

  - match: 'NET/IB : Using {_:(?=.*:\d/IB)(?=.*:\d/RoCE)[^;]*}'
    role: fact
    facts: {nccl.ports: mixed, gpu: yes}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_2:1/RoCE [RO]; OOB eth0:10.0.0.1<0>'

  - match: NCCL INFO Using network {name}
    role: fact
    facts: {nccl.network: '{name}', gpu: yes}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: NCCL INFO Using network IB

  - match: 'Bootstrap{| }: Using {|[0]}{name:[\w.-]+}:{{address:[0-9a-f.:]+}|}'
    role: fact
    facts: {nccl.bootstrap: '{name}', address: '{address}'}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL INFO Bootstrap : Using eth0:10.0.0.1<0>'

  - match: via NET/IB{*}/GDRDMA
    role: fact
    facts: {nccl.gdr: yes, gpu: yes}
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL INFO Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0/GDRDMA'

  - match: NCCL INFO {NET/Plugin|TUNER/Plugin|PROFILER/Plugin|ENV/Plugin|GIN/Plugin|Plugin Path|P2P plugin|Failed to initialize NET plugin}{text}
    role: fact
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'

  - match:
      - NCCL INFO {_:[\w./-]+\.(?:cc|h|cu|cpp|c):\d+} -> {int}
      - 'NCCL INFO HINT: {text}'
      - 'NCCL INFO {NET/IB: Dev|NET/IB: NCCL Dev|NET/IB: ncclIb|NET/IB : Made virtual|NET/Socket : Using|NET/IB: Data Direct}'
    role: fact
    source: NCCL 2.4 to 2.30 src/init.cc, src/net.cc, src/misc and src/transport
    example: NCCL INFO transport/net_ib.cc:1234 -> 2

  - match:
      - Test NCCL failure {text}
      - Failed, NCCL error {text}
    role: echo
    causes: {ip-config: 25, not-rdma: 25, memlock-limit: 12, transport-config: 10}
    says: An NCCL call failed, and this output does not say why
    next: 'NCCL_DEBUG=INFO  # rerun with this, and look for the first WARN line'
    source: recalled from public reports
    example: 'node1: Test NCCL failure common.cu:958 ''unhandled system error'''

  - match: Test CUDA failure {text}
    role: error
    causes: {not-rdma: 90}
    says: A CUDA call failed in the test itself
    source: recalled from public reports
    example: 'node1: Test CUDA failure common.cu:892 ''invalid device ordinal'''

  - match: 'Out of bounds values : {_:[1-9]\d*} FAILED'
    role: error
    causes: {middleware-bug: 35, pcie-acs-iommu: 25, gpu-direct: 20, not-rdma: 15}
    says: The collective returned wrong data
    source: recalled from public reports
    example: '# Out of bounds values : 16 FAILED'

  - match:
      - 'SHARP group create: {text}'
      - SHARP {regmr|allreduce|Allgather|reduce_scatter} failed
    role: warning
    causes: {resource-exhaustion: 35, transport-config: 30, sm-config: 25}
    says: NCCL could not use SHARP in the switches
    next: 'NCCL_COLLNET_ENABLE=0  # rerun with this'
    source: Mellanox/nccl-rdma-sharp-plugins src
    example: 'NCCL WARN SHARP group create: No resource(-4)'

  - match: Call to mlx5dv_reg_dmabuf_mr failed with error {errno}
    fields: {call: reg_dmabuf_mr}
    source: Mellanox/nccl-rdma-sharp-plugins src
    example: NCCL WARN Call to mlx5dv_reg_dmabuf_mr failed with error Invalid argument

  - match: SHARP int8,uint8,bfloat16 Datatypes not supported
    role: harmless
    says: NCCL reduces those types without SHARP
    source: Mellanox/nccl-rdma-sharp-plugins src
    example: NCCL WARN SHARP int8,uint8,bfloat16 Datatypes not supported

clues:
  - when: [program = NCCL, nccl.ports = mixed, status = RETRY_EXC_ERR]
    add: {wrong-device: 25}
    weigh: {wrong-device: 4}
    says: NCCL is using both InfiniBand and RoCE ports, which cannot reach each other
    why: Without NCCL_IB_HCA it takes every active port, including storage and management ones.
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: recalled from public reports
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_2:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: wrong-device

  - when: [program = NCCL, nccl.ports = mixed, call = modify_qp]
    add: {wrong-device: 25}
    weigh: {wrong-device: 4}
    says: NCCL is using both InfiniBand and RoCE ports, which cannot be connected
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: recalled from public reports
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_2:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN Call to ibv_modify_qp failed with error Invalid argument
    expect: wrong-device

  - when: [program = NCCL, 'message ~ local ?Gid (fe80:|::,|:: )', 'layer != infiniband']
    add: {gid-index: 15}
    weigh: {gid-index: 3}
    says: NCCL is using a link-local or empty GID, which no router forwards
    next: 'show_gids  # choose the RoCE v2 entry with the IPv4 address'
    source: recalled from public reports
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129 (Recv) localGid fe80::1 remoteGid fe80::2

  - when: [program = NCCL, 'message ~ localGid ::ffff:']
    add: {roce-lossless: 15, ip-config: 15}
    weigh: {gid-index: 0.5, link-errors: 0.5, sm-missing: 0.1}
    source: recalled from public reports
    example: 'NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129 (Recv) localGid ::ffff:10.1.0.1 remoteGid ::ffff:10.2.0.1'

  - when: [program = NCCL, status = RETRY_EXC_ERR, layer = ethernet, '!env.NCCL_IB_GID_INDEX', version.nccl < 2.21]
    weigh: {gid-index: 1.8}
    says: NCCL {version.nccl} uses GID 0 unless told otherwise, and that GID is not routable
    why: Only 2.21 and later choose a RoCE v2 GID by themselves.
    next: show_gids
    fix: Set NCCL_IB_GID_INDEX to the RoCE v2 IPv4 entry, often 3.
    source: recalled from public reports
    example: |
      NCCL version 2.14.3+cuda11.7
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [program = NCCL, call = modify_qp, env.NCCL_IB_GID_INDEX, errno = EINVAL|ENODATA|ENODEV]
    weigh: {gid-index: 2}
    says: NCCL_IB_GID_INDEX={env.NCCL_IB_GID_INDEX} is not a usable GID on every port
    next: 'show_gids  # inside the container, where the indexes differ'
    source: recalled from public reports
    example: |
      NCCL INFO NCCL_IB_GID_INDEX set by environment to 3.
      NCCL WARN Call to ibv_modify_qp failed with error No data available

  - when: [program = NCCL, status = LOC_PROT_ERR|REM_OP_ERR]
    add: {pcie-acs-iommu: 15}
    weigh: {pcie-acs-iommu: 2, verbs-misuse: 0.2}
    source: recalled from public reports
    example: 'NCCL WARN NET/IB : Got completion with error 4, opcode 0, len 0, vendor err 81'

  - when: [program = NCCL, status = REM_ACCESS_ERR|REM_INV_REQ_ERR|LOC_LEN_ERR]
    add: {middleware-bug: 10, peer-died: 10}
    weigh: {verbs-misuse: 0.3}
    source: recalled from public reports
    example: 'NCCL WARN NET/IB : Got completion with error 10, opcode 0, len 0, vendor err 136'

  - when: [tag = nccl-no-device, env.NCCL_IB_HCA]
    weigh: {wrong-device: 6}
    says: NCCL_IB_HCA={env.NCCL_IB_HCA} matches no active port
    source: recalled from public reports
    example: |
      NCCL INFO NCCL_IB_HCA set to mlx5_9
      NCCL INFO NET/IB : No device found.

  - when: [tag = nccl-no-device, seen.tag.no-libibverbs]
    role: echo
    weigh: {provider-missing: 20}
    source: recalled from public reports
    example: |
      NCCL INFO Failed to open libibverbs.so[.1]
      NCCL INFO NET/IB : No device found.
    expect: provider-missing

  - when: [tag = nccl-connect, 'nccl.bootstrap ~ ^(docker|virbr|br-|lo$|veth|cni|flannel|usb|idrac)']
    weigh: {ip-config: 4}
    says: NCCL chose {nccl.bootstrap} for its bootstrap, which other nodes cannot reach
    source: recalled from public reports
    example: |
      NCCL INFO Bootstrap : Using virbr0:192.168.122.1<0>
      NCCL WARN Net : Connect to 192.168.122.1<4711> failed : Connection refused

checks:
  - when: [env.NCCL_IB_DISABLE = 1, nccl.network = Socket]
    cause: transport-config
    severity: warning
    confidence: possible
    says: NCCL_IB_DISABLE=1 makes NCCL use TCP sockets instead of RDMA
    fix: Unset NCCL_IB_DISABLE if the nodes have RDMA.
    source: recalled from public reports
    example: |
      NCCL INFO NCCL_IB_DISABLE set by environment to 1.
      NCCL INFO Using network Socket
