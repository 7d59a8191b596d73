# NCCL's and RCCL's verbs transport.
program: NCCL

signatures:
  - match:
      - Got completion with error {status}, opcode {int}, len {int}, vendor err {vendor}
      - Got completion from peer {peer}{|<{int}>} with {error |status=}{status}{_:\b}
      - Got completion from peer {peer}{|<{int}>} with error {status}, opcode {int}, len {int}, vendor err {vendor}
      - Got completion from peer {peer}{|<{int}>} with status={|{_:[A-Z_]+}(}{status}{|)} opcode={*}vendor{_| }err{=| }{vendor}
    fields: {tag: nccl-verbs}
    facts: {gpu: yes}
    source: NCCL 2.4, 2.14, 2.21 and 2.28 src/transport/net_ib.cc
    example:
      - 'gpu1:31:40 [0] transport/net_ib.cc:839 NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129'
      - 'gpu1:31:40 [0] transport/net_ib.cc:1192 NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 4, opcode 0, len 0, vendor err 81'
      - 'gpu1:31:40 [0] transport/net_ib.cc:1698 NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with status=12 opcode=0 len=0 vendor err 129 (Recv)'

  - match:
      - Got completion from peer {peer}{|<{int}>} with error {status}, opcode {int}, len {int}, vendor err {vendor} {word} localGid {gid} remoteGid{|s}{| }{peer_gid:[0-9a-f:.]+}
      - Got completion from peer {peer}{|<{int}>} with status={|{_:[A-Z_]+}(}{status}{|)} opcode={*}vendor{_| }err{=| }{vendor} {|{word} }localGid {gid} remoteGid{|s}{| }{peer_gid:[0-9a-f:.]+}{| hca {device}}
    fields: {tag: nccl-verbs}
    facts: {gpu: yes, link_layer: ethernet}
    source: NCCL 2.18 to 2.30 src/transport/net_ib, which prints GIDs only for an Ethernet port
    example:
      - 'gpu1:31:40 [0] transport/net_ib.cc:1295 NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129 (Recv) localGid fe80::1 remoteGid fe80::2'
      - 'gpu1:31:40 [0] transport/net_ib/p2p.cc:700 NCCL WARN NET/IB: Got completion from peer 10.0.0.2<4711> with status=IBV_WC_RETRY_EXC_ERR(12) opcode=IBV_WC_SEND(0) vendor_err=129  localGid ::ffff:10.1.0.1 remoteGids::ffff:10.1.0.2 hca mlx5_1'

  - match: Got completion from peer {peer}{|<{int}>} with status={|{_:[A-Z_]+}(}{status}{|)} opcode={*}vendor{_| }err{=| }{vendor} {|{word} }hca {device}
    fields: {tag: nccl-verbs}
    facts: {gpu: yes, link_layer: infiniband}
    source: NCCL 2.23 to 2.30 src/transport/net_ib, which prints GIDs only for an Ethernet port
    example:
      - 'gpu1:31:40 [0] transport/net_ib.cc:2453 NCCL WARN NET/IB: Got completion from peer 10.0.0.2<4711> with status=12 opcode=0 len=0 vendor err 129 (Recv) hca mlx5_1'
      - 'gpu1:31:40 [0] transport/net_ib.cc:2453 NCCL WARN NET/IB: Got completion from peer 10.0.0.2<4711> with status=IBV_WC_RETRY_EXC_ERR(12) opcode=IBV_WC_SEND(0) reqSize=0 vendor_err=129 req_type=Send hca mlx5_1'

  - match:
      - Got CQE with error (devIndex
      - Got completion with error (devIndex={text}
    role: echo
    causes: {link-errors: 25, peer-died: 20, wrong-device: 15, gid-index: 15}
    says: An NCCL transfer failed; the next line of its log has the status
    source: NCCL 2.29 and 2.30 src/transport/net_ib/p2p.cc
    example: 'gpu1:31:40 [0] transport/net_ib/p2p.cc:790 NCCL WARN NET/IB: Got CQE with error (devIndex=0, req=0x7f10, comm=0x7f20 (recv), wr_id=0, qp_num=311)'

  - match: Call to ibv_modify_qp failed with {errno} {*}on dev {device}:{port}, curr state {word} next state {state}{|, local GID index {gid_index}, local GID {gid}, remote GID {peer_gid}}
    fields: {call: modify_qp, tag: nccl-verbs}
    facts: {gpu: yes}
    source: NCCL 2.27 src/misc/ibvwrap.cc
    example: NCCL WARN Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_2:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.1.0.1, remote GID ::ffff:10.2.0.1

  - match: NCCL INFO Call to ibv_modify_qp failed with {*}on dev {*}curr state {*}next state {*}local GID index {*}local GID {*}remote GID {*}retrying {int}/{int} after
    role: warning
    causes: {ip-config: 48, wrong-device: 30, gid-index: 18}
    says: NCCL is retrying a RoCE connection whose peer does not answer
    why: The kernel could not resolve the remote GID's address from this port.
    source: NCCL 2.27 src/misc/ibvwrap.cc
    example: gpu1:31:40 [0] NCCL INFO Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_2:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.1.0.1, remote GID ::ffff:10.2.0.1, retrying 1/34 after 100 msec of sleep

  - match: Call to ibv_modify_qp failed with error {errno}{| errno {int}}
    fields: {call: modify_qp, state: RTR, tag: nccl-verbs}
    facts: {gpu: yes}
    source: NCCL 2.4 to 2.30 src/misc/ibvwrap.cc
    example: NCCL WARN Call to ibv_modify_qp failed with error Invalid argument

  - match: Call to {call:ibv_(?!modify_qp|set_ece|query_ece|fork_init|open_device)\w+} failed with error {errno}
    fields: {tag: nccl-verbs}
    facts: {gpu: yes}
    source: NCCL 2.4 to 2.30 src/misc/ibvwrap.cc
    example: NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory

  - match: Call to ibv_reg_mr{|_iova2} failed{$}
    role: error
    fields: {call: reg_mr, tag: nccl-verbs}
    causes: {memlock-limit: 66, gpu-direct: 22, resource-exhaustion: 6}
    says: NCCL could not register memory, most likely for the locked-memory limit
    why: This NCCL prints no errno; the usual reason is a job or container that kept the default limit.
    next: 'ulimit -l  # inside the job or container; it should say unlimited'
    source: NCCL 2.4 to 2.10 src/misc/ibvwrap.cc; its troubleshooting guide
    example: NCCL WARN Call to ibv_reg_mr failed

  - match: Call to ibv_create_{qp|cq} failed{$}
    role: error
    fields: {call: create_qp, tag: nccl-verbs}
    causes: {memlock-limit: 66, resource-exhaustion: 10, stack-mismatch: 10, wrong-device: 8}
    says: NCCL could not create a queue, most likely for the locked-memory limit
    why: Queues are pinned memory, and a 64 KiB limit runs out after a few.
    next: 'ulimit -l  # inside the job or container'
    source: NCCL 2.4 to 2.10 src/misc/ibvwrap.cc; its troubleshooting guide
    example: NCCL WARN Call to ibv_create_qp failed

  - match:
      - 'NET/IB : Unable to open device {device}'
      - Call to ibv_open_device failed{| with error {text}}
    role: warning
    fields: {tag: nccl-no-open}
    causes: {device-not-exposed: 62, stack-mismatch: 16, device-permission: 14, resource-exhaustion: 4}
    says: NCCL sees {device:an RDMA device}, and cannot open it
    why: sysfs lists every device of the host, but only those whose node in /dev/infiniband was passed in can be opened.
    next: 'ls -l /dev/infiniband; ibv_devinfo  # inside the job or container'
    source: NCCL 2.4 to 2.30 src/transport/net_ib and src/misc/ibvwrap.cc
    example:
      - 'gpu1:31:40 [0] transport/net_ib.cc:190 NCCL WARN NET/IB : Unable to open device mlx5_0'
      - 'gpu1:31:40 [0] misc/ibvwrap.cc:94 NCCL WARN Call to ibv_open_device failed'

  - match: 'NET/IB : Unable to query {device|port}'
    role: warning
    causes: {stack-mismatch: 45, firmware-fault: 30, device-not-exposed: 15}
    says: NCCL opened a device that does not answer queries
    why: The userspace provider and the kernel driver disagree, or the adapter has failed.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : Unable to query device mlx5_0'

  - match:
      - NCCL INFO Call to ibv_{set|query}_ece failed with error {Operation|Protocol} not supported
      - Call to {ibv_|mlx5dv_}{word} {skipped, internal_name doesn't exist|not supported}
    role: harmless
    says: NCCL probed for enhanced connection options and runs without them
    source: NCCL 2.19 to 2.30 src/misc/ibvwrap.cc
    example:
      - gpu1:31:40 [0] NCCL INFO Call to ibv_query_ece failed with error Operation not supported errno 95
      - gpu1:31:40 [0] NCCL INFO Call to ibv_query_ece skipped, internal_name doesn't exist

  - match: Call to ibv_{set|query}_ece failed with error {text}
    role: error
    fields: {tag: nccl-verbs}
    causes: {middleware-bug: 34, stack-mismatch: 28, firmware-fault: 18, wrong-device: 14}
    says: The adapters could not agree on enhanced connection options
    why: The two ends differ in adapter, driver or firmware support for ECE, and NCCL treats that as fatal.
    next: 'NCCL_ECE_ENABLE=0  # rerun with this'
    source: NCCL 2.19 to 2.30 src/misc/ibvwrap.cc
    example: NCCL WARN Call to ibv_set_ece failed with error Invalid argument

  - match: 'NET/IB : No device found'
    role: warning
    fields: {tag: nccl-no-device}
    causes: {device-not-exposed: 42, provider-missing: 30, driver-not-loaded: 7, wrong-device: 6, transport-config: 5, stack-mismatch: 5}
    says: NCCL found no usable RDMA device, and falls back to TCP
    why: libibverbs gave it no active port, as in a container without /dev/infiniband or without the provider library.
    next: 'ibv_devinfo  # inside the job or container'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL INFO NET/IB : No device found.'

  - match: Failed to open libibverbs.so[.1]
    role: warning
    fields: {tag: no-libibverbs}
    causes: {provider-missing: 70, not-rdma: 15, ip-config: 10}
    says: NCCL cannot load libibverbs, so it cannot use RDMA
    why: The library is not installed where the job runs.
    next: 'ldconfig -p | grep libibverbs  # inside the job or container'
    fix: 'Install libibverbs and its providers (Debian: libibverbs1 ibverbs-providers) in the image.'
    source: NCCL 2.4 src/misc/ibvwrap.cc; 2.18 src/misc/ibvsymbols.cc
    example: NCCL INFO Failed to open libibverbs.so[.1]

  - match: dlvsym failed on {_:ibv_(?!reg_mr_iova2|reg_dmabuf|query_ece|set_ece)\w+}
    role: warning
    causes: {stack-mismatch: 80, provider-missing: 20}
    says: NCCL loaded a libibverbs that lacks a basic symbol
    why: Another or broken copy of the library comes first in the search path.
    source: NCCL 2.4 to 2.30 src/misc/ibvwrap.cc
    example: NCCL WARN dlvsym failed on ibv_get_device_list - undefined symbol version IBVERBS_1.1

  - match:
      - dlvsym failed on {mlx5dv_|ibv_reg_mr_iova2|ibv_reg_dmabuf|ibv_query_ece|ibv_set_ece}{text}
      - Failed to open {libmlx5.so[.1]|mlx5dv symbols}
      - Call to mlx5dv_{word} failed with error {Protocol|Operation} not supported
      - get_data_direct_sysfs_path {failed with error|with device} {text}
    role: harmless
    says: NCCL probed for an optional verbs feature and runs without it
    source: NCCL 2.27 src/misc/ibvsymbols.cc, mlx5dvsymbols.cc and mlx5dvwrap.cc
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
    fields: {async: GID_CHANGE}
    source: NCCL 2.30 src/transport/net_ib/common.cc
    example: 'gpu1:31:40 [0] transport/net_ib/common.cc:170 NCCL WARN NET/IB : mlx5_0:1 GID table changed'

  - match: 'NET/IB : {device}:{port} speed change detected'
    role: warning
    causes: {link-degraded: 50, link-errors: 25, link-down: 20}
    says: The speed of {device} changed under the job
    why: The link retrained, or a member of its bond went down or came back.
    source: NCCL 2.30 src/transport/net_ib/common.cc
    example: 'gpu1:31:40 [0] NCCL INFO NET/IB : mlx5_bond_0:1 speed change detected: 400000 -> 200000 Mbps'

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
    causes: {wrong-device: 86, link-layer-mode: 9, middleware-bug: 4}
    says: NCCL paired an InfiniBand port with a RoCE port
    why: It uses every active port unless told otherwise, and the two kinds cannot talk.
    next: ibstat | grep -E "^CA|Link layer"
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: NCCL 2.21 and 2.27 src/transport/net_ib.cc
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
    causes: {gid-index: 42, middleware-bug: 40, device-not-exposed: 16}
    says: NCCL read the type of an empty GID slot
    why: In a container the GIDs of other namespaces cannot be read, and NCCL before 2.26 gives up at the first of them.
    next: 'show_gids  # inside the container'
    fix: Upgrade NCCL, or set NCCL_IB_GID_INDEX to the container's own RoCE v2 entry.
    source: NCCL 2.23 src/transport/net_ib.cc
    example: 'NCCL WARN NET/IB: read failed in ncclIbRoceGetVersionNum: Invalid argument'

  - match:
      - collective mismatch error{|,} local size
      - 'message truncated : receiving {int} bytes instead of'
      - Mismatched collective detected
    role: error
    fields: {tag: nccl-mismatch}
    causes: {not-rdma: 60, transport-config: 20, middleware-bug: 10}
    says: The ranks disagree on a collective's size
    why: They called different collectives, or run different NCCL versions or settings; the network delivered the message.
    source: NCCL 2.4 to 2.27 src/transport/net_ib.cc, net_socket.cc and src/bootstrap.cc
    example: 'NCCL WARN NET/IB : req 0/1 tag 3 peer 10.0.0.2<4711> collective mismatch error, local size 4096 remote size 1024'

  - match:
      - 'posted incorrect receive info: size'
      - 'NET/IB: could not find mr'
      - 'NET/IB : unable to allocate requests'
      - 'NET/IB : memory register : no MR available'
    role: error
    causes: {middleware-bug: 60, not-rdma: 30}
    says: NCCL's InfiniBand transport met an internal error
    source: NCCL 2.3 to 2.30 src/transport/net_ib
    example: 'NCCL WARN NET/IB : unable to allocate requests'

  - match: 'Unable to use GIN: Peermem is not supported'
    role: warning
    causes: {gpu-direct: 95}
    says: 'GPU memory cannot be registered: neither nvidia_peermem nor DMA-BUF is available'
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: 'NCCL WARN Unable to use GIN: Peermem is not supported, nor DMA-BUF.'

  - match:
      - 'NET/{IB|IBext|IBext_v{int}} : GPU Direct RDMA Disabled for HCA {int} ''{device}'''
      - 'NET/IB : GPU Direct RDMA Disabled for GPU {*}(no module'
    role: warning
    facts: {gpu: yes}
    causes: {gpu-direct: 76, not-rdma: 8}
    says: GPUDirect RDMA is off, so NCCL copies through host memory
    why: NCCL found neither a peer-memory module nor dma-buf support. GeForce cards have neither.
    next: lsmod | grep -E 'nvidia_peermem|nv_peer_mem'
    source: NCCL 2.4 and 2.8 src/transport/net_ib.cc; 2.27 src/graph/topo.cc
    example:
      - 'gpu1:31:40 [0] NCCL INFO NET/IB : GPU Direct RDMA Disabled for HCA 0 ''mlx5_0'' (no module)'
      - 'gpu1:31:40 [0] NCCL INFO NET/IBext_v8 : GPU Direct RDMA Disabled for HCA 0 ''mlx5_0'''

  - match:
      - GPU Direct RDMA Disabled for GPU {*}(distance
      - 'NET/Socket : GPU Direct RDMA Disabled'
      - GPU Direct RDMA {|(nvidia-peermem) |(DMABUF) }Enabled for
    role: fact
    facts: {gpu: yes}
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: NCCL INFO GPU Direct RDMA Disabled for GPU 1b000 / HCA 1 (distance 7 > 4)

  - match:
      - 'SHARP group create: {text}'
      - SHARP {regmr|allreduce|Allgather|reduce_scatter} failed
    role: warning
    causes: {sm-config: 35, transport-config: 30, resource-exhaustion: 22}
    says: NCCL could not use SHARP in the switches
    next: 'NCCL_COLLNET_ENABLE=0  # rerun with this'
    why: SHARP needs sharp_am running beside the subnet manager, switches that support it, and a free tree.
    source: nccl-rdma-sharp-plugins src/sharp_plugin.c
    example: 'NCCL WARN SHARP group create: No resource(-4)'

  - match: Call to mlx5dv_reg_dmabuf_mr failed with error {errno}
    fields: {call: reg_dmabuf_mr}
    source: NCCL 2.27 src/misc/mlx5dvwrap.cc
    example: NCCL WARN Call to mlx5dv_reg_dmabuf_mr failed with error Invalid argument

  - match: SHARP int8,uint8,bfloat16 Datatypes not supported
    role: harmless
    says: NCCL reduces those types without SHARP
    source: Mellanox/nccl-rdma-sharp-plugins src
    example: NCCL WARN SHARP int8,uint8,bfloat16 Datatypes not supported

  - match:
      - No Aggregation Manager (sharp_am) detected
      - failed to {connect to AM|connect to Aggregation Manager|query AM service}
    role: warning
    causes: {sm-config: 58, transport-config: 28}
    says: SHARP was asked for, and its aggregation manager does not answer
    next: 'systemctl status sharp_am  # on the subnet manager''s host'
    fix: Enable SHARP in the subnet manager and start sharp_am, or set NCCL_COLLNET_ENABLE=0.
    source: recalled from public reports
    example: '[gpu1:0:31 - context.c:679] ERROR sharp_create_job failed: No Aggregation Manager (sharp_am) detected(-52)'

  - match: 'NET/IB: mlx5dv_create_qp failed to create QP: {errno}'
    fields: {call: create_qp}
    source: NCCL src/transport/net_ib/connect.cc
    example: 'NCCL WARN NET/IB: mlx5dv_create_qp failed to create QP: Invalid argument'

  - match: 'NET/IB: The error is fatal ({No functional devices left|Fatal error status in work completion})'
    role: echo
    causes: {link-errors: 30, peer-died: 25, link-down: 20}
    says: NCCL could not fail over to another port after a transfer failed
    source: NCCL src/transport/net_ib/p2p_resiliency.cc
    example: 'NCCL WARN NET/IB: The error is fatal (No functional devices left). Cannot continue.'

  - match: 'NET/IB: OOO RQ is force enabled but'
    role: error
    causes: {transport-config: 80, firmware-fault: 12}
    says: Out-of-order receive queues were forced on, and an adapter lacks them
    source: NCCL 2.30 src/transport/net_ib/connect.cc
    example: 'gpu1:31:40 [0] transport/net_ib/connect.cc:420 NCCL WARN NET/IB: OOO RQ is force enabled but not supported on both sides of the connection (device=mlx5_0, localOooRq=1, remOooRq=0)'

  - match:
      - 'NET/IB: Device {int} marked as failed. Initiating recovery'
      - 'NET/IB: Fatal error. Detected {int} failed devices out of'
      - 'NET/IB: Could not find a replacement QP for the failed QP'
      - 'NET/IB: Maximum number of probing attempts'
    role: warning
    causes: {link-errors: 40, link-down: 28, peer-died: 20}
    says: NCCL took an adapter out of use after its transfers failed
    source: NCCL 2.30 src/transport/net_ib/p2p_resiliency.cc
    example: 'gpu1:31:40 [0] transport/net_ib/p2p_resiliency.cc:310 NCCL WARN NET/IB: Device 1 marked as failed. Initiating recovery? No (send comm=0x7f10, outstandingRecovery=0)'

  - match:
      - 'NET/IB: {Sender|Receiver} expected a ''{send|recv}'' request but got'
      - comm could not retreive a request found for a successful completion
      - 'NET/IB: Unknown completion (req='
      - 'NET/IB: sendReq({hex})->events='
      - 'NET/IB: ncclIb{Isend|Irecv}() called when comm->'
      - trying to connect already connected sendComm
      - PXN should not use host buffers for data
    causes: {middleware-bug: 66, stack-mismatch: 12, transport-config: 10}
    says: NCCL's network code reached a state that it does not expect
    fix: Run the same, current NCCL and network plugin on every rank.
    source: NCCL 2.30 src/transport/net_ib/p2p.cc and connect.cc, src/transport/net.cc
    example: 'gpu1:31:40 [0] transport/net_ib/p2p.cc:270 NCCL WARN NET/IB: ncclIbIsend() called when comm->base.ready == 0'

  - match:
      - 'NET/IB : Trying to use non-existent virtual device'
      - 'NET/IB : Requested properties for {vNic|GIN GDAKI NIC} {int}, only'
      - 'NET/IB : Cannot use physical device'
      - 'NET/IB : Can''t make virtual NIC with 0 devices'
      - 'NET/Socket : ncclNetSocketListen dev='
    causes: {wrong-device: 42, middleware-bug: 30, transport-config: 22}
    says: NCCL asked for an adapter that this rank does not have
    why: The nodes list different adapters, or a topology or graph file names one that is absent.
    next: 'ibv_devices; env | grep NCCL_  # compare between the nodes'
    source: NCCL 2.30 src/transport/net_ib/init.cc and connect.cc, src/transport/net_socket.cc
    example: 'gpu1:31:40 [0] transport/net_ib/init.cc:480 NCCL WARN NET/IB : Requested properties for vNic 8, only 4 vNics have been created'

  - match:
      - NCCL_IB_SUBNET_PREFIX_LEN={int} is out of range
      - Comm config netName ({word}) does not match the parent
      - NCCL cannot use {more than {int} plane IDs|a plane ID that is}
      - Cannot use cuda/gdr transports as part of specified UCX_TLS
    causes: {transport-config: 85}
    says: NCCL rejected one of its network settings
    source: NCCL 2.30 src/transport/net_ib and src/plugin/net.cc; nccl-rdma-sharp-plugins src/ucx_plugin.c
    example: 'gpu1:31:40 [0] transport/net_ib/connect.cc:90 NCCL WARN NET/IB: NCCL_IB_SUBNET_PREFIX_LEN=64 is out of range [1,32]'

  - match: plugin has incompatible version {int}, this NCCL build is compatible with
    role: warning
    causes: {stack-mismatch: 75, transport-config: 20}
    says: The network plugin was built for another NCCL, and is not used
    source: NCCL 2.30 src/plugin/net.cc
    example: gpu1:31:31 [0] plugin/net.cc:120 NCCL WARN NCCL_DEVICE_UNPACK plugin has incompatible version 6, this NCCL build is compatible with 7, not using it

  - match:
      - gdr_pin_buffer_v2 not available; GDRCopy
      - GDRCOPY lib wrapper not initialized
    role: warning
    causes: {gpu-direct: 60, stack-mismatch: 30}
    says: NCCL needs a GDRCopy library that is missing or too old
    source: NCCL 2.30 src/misc/gdrwrap.cc
    example: gpu1:31:31 [0] misc/gdrwrap.cc:130 NCCL WARN gdr_pin_buffer_v2 not available; GDRCopy >= 2.5 required

  - match: 'NET/IB : Cannot allocate any more virtual devices'
    causes: {transport-config: 45, middleware-bug: 35, wrong-device: 15}
    says: NCCL's table of merged adapters is full
    fix: Name fewer adapters in NCCL_IB_HCA, or set NCCL_IB_MERGE_NICS=0.
    source: nccl-rdma-sharp-plugins src/p2p_plugin.c
    example: 'gpu1:31:31 [0] p2p_plugin.c:310 NCCL WARN NET/IB : Cannot allocate any more virtual devices (256)'

  - match:
      - 'NCCL WARN {ucx_isend|ucx_irecv|ucx_iflush}: unable to'
      - NCCL WARN Unable to {receive connect msg|send connect message}
      - 'NCCL WARN Failed: UCX error'
    role: echo
    causes: {transport-config: 40, peer-died: 24, middleware-bug: 20}
    says: A call into UCX failed in NCCL's UCX plugin
    source: nccl-rdma-sharp-plugins src/ucx_plugin.c
    example: 'gpu1:31:40 [0] ucx_plugin.c:790 NCCL WARN ucx_isend: unable to send message (Endpoint timeout)'
