# Creating queues, bringing them up, and posting to them.
meanings:
  - when: [call = create_cq|create_qp|create_srq]
    causes: {memlock-limit: 36, resource-exhaustion: 22, verbs-misuse: 20, stack-mismatch: 9, transport-config: 4,
             firmware-fault: 3, wrong-device: 2}
    says: A queue could not be created; the locked-memory limit may be too low
    why: Queues are pinned memory, and count against the limit like any registration.
    source: Linux drivers/infiniband/hw/mlx5/qp.c
    example: 'ibv_create_qp failed'
  - when: [call = create_cq|create_qp|create_srq, errno = ENOMEM]
    causes: {memlock-limit: 58, resource-exhaustion: 28, verbs-misuse: 7, module-option: 3}
    says: The locked-memory limit leaves no room for another queue
    why: >-
      Queues are pinned memory, and count against the limit like any registration. Jobs and containers take the limit
      from their daemon, not from your shell.
    source: Linux drivers/infiniband/hw/mlx5/qp.c
    example: 'ibv_create_cq failed: Cannot allocate memory'
    expect: memlock-limit
  - when: [call = create_cq|create_qp|create_srq, errno = EINVAL]
    causes: {verbs-misuse: 52, stack-mismatch: 17, transport-config: 10, middleware-bug: 9, wrong-device: 4, firmware-fault: 3}
    says: The queue's size or attributes are beyond what {device:the adapter} supports
    why: The number of entries, scatter elements or inline bytes is 0 or over the device's limit.
    next: 'ibv_devinfo -v | grep -E ''max_(qp_wr|sge|cqe|srq)''  # compare with what the program asks for'
    source: rdma-core providers/mlx5/verbs.c
    example: 'ibv_create_qp: Invalid argument'
    expect: verbs-misuse
  - when: [call = create_cq|create_qp|create_srq|create_flow, errno = EOPNOTSUPP|ENOSYS|EPROTONOSUPPORT]
    causes: {transport-config: 40, stack-mismatch: 24, wrong-device: 16, verbs-misuse: 9, middleware-bug: 6}
    says: '{device:This adapter} does not support the kind of queue that the program uses'
    why: EFA has no RC, iWARP has no UD, and only some adapters have XRC, DC or shared receive queues.
    source: rdma-core providers
    example: 'ibv_create_qp failed: Operation not supported'
  - when: [call = create_qp|create_flow, errno = EPERM]
    causes: {device-permission: 50, memlock-limit: 20, security-policy: 15}
    says: This process lacks the capability for this kind of queue
    why: Raw-packet queues and flow rules need CAP_NET_RAW.
    fix: Run it with CAP_NET_RAW, or use an RC or UD queue pair.
    source: Linux drivers/infiniband/core/uverbs_cmd.c create_qp
    example: 'ibv_create_qp failed: Operation not permitted'
  - when: [call = create_flow]
    causes: {module-option: 35, verbs-misuse: 28, device-permission: 14, transport-config: 10}
    says: A flow rule was refused; on mlx4, flow steering may be off
    source: ibv_create_flow(3)
    example: 'ibv_create_flow failed'
  - when: ['call = create_qp|create_cq|create_srq|alloc_pd|reg_mr|query_port|query_device|create_comp_channel', errno = EACCES]
    causes: {credential-change: 62, security-policy: 14, device-permission: 9, middleware-bug: 6, verbs-misuse: 3}
    says: The process forked or changed credentials after it opened {device:the device}
    why: >-
      Error 13 is EACCES. The kernel refuses verbs commands written by a thread whose credentials are not the very ones
      that opened the device, even for root. A fresh process works while this one keeps failing.
    not: 'a cable, a switch or the peer: the call failed inside this host.'
    next:
      - 'dmesg | grep -i ''changed security contexts''  # logged once per boot, so look in older logs too'
      - 'ibdoctor probe  # if this passes, only the running process is affected'
    source: Linux include/rdma/ib.h ib_safe_file_access
    example: 'ibv_create_qp failed, errno 13'
    expect: credential-change

  - when: [call = modify_qp|create_ah]
    causes: {gid-index: 42, ip-config: 14, verbs-misuse: 13, wrong-device: 12, stack-mismatch: 4, kernel-regression: 3,
             sm-missing: 3, link-layer-mode: 2, mtu-mismatch: 2, pkey: 1}
    says: The address of the connection was refused; the GID index may be wrong
    why: RoCE needs a GID index that names a filled slot, with an address from which the peer can be reached.
    source: Linux drivers/infiniband/core/verbs.c rdma_check_ah_attr
    example: 'ibv_modify_qp failed'
  - when: [call = modify_qp|create_ah, errno = EINVAL]
    causes: {gid-index: 42, verbs-misuse: 17, wrong-device: 12, kernel-regression: 9, stack-mismatch: 5, ip-config: 4,
             mtu-mismatch: 3, middleware-bug: 2, pkey: 1}
    says: The kernel refused the connection's address; the GID index may be wrong or missing
    why: >-
      RoCE needs a global route header whose GID index names a filled slot of the same address family as the peer's. A
      program written for InfiniBand, or one that mixes the two kinds of port, gives none.
    not: 'a cable or the subnet manager: the kernel checks this without them.'
    source: Linux drivers/infiniband/core/verbs.c rdma_check_ah_attr
    example: 'ibv_modify_qp to RTR failed: Invalid argument'
    expect: gid-index
  - when: [call = modify_qp|create_ah, errno = ENODATA|ENODEV|ENOENT|ENXIO|EADDRNOTAVAIL]
    causes: {gid-index: 66, device-not-exposed: 14, ip-config: 10, wrong-device: 6}
    says: GID index {gid_index:in use} is empty, or its interface is not visible to this process
    why: Slots are filled from IP addresses, and differ between hosts and containers. They move when addresses change.
    source: Linux drivers/infiniband/core/cache.c rdma_get_gid_attr
    example: 'ibv_modify_qp failed: No data available'
    expect: gid-index
  - when: [call = modify_qp|create_ah, errno = ETIMEDOUT]
    causes: {ip-config: 48, gid-index: 22, wrong-device: 21, link-down: 3, peer-died: 2}
    says: The peer's RoCE address does not answer ARP from this port
    why: >-
      On RoCE the kernel looks up the peer's MAC address at this step, and waits one second. The two ports are on
      different networks, or the route or GID leads elsewhere.
    next: 'ping -I NETDEV PEER_ADDRESS  # from the interface of {device:the port} to the address in the peer''s GID'
    source: Linux drivers/infiniband/core/addr.c rdma_addr_find_l2_eth_by_grh
    example: 'ibv_modify_qp failed: Connection timed out'
    expect: ip-config
  - when: [call = modify_qp|create_ah, errno = ENETUNREACH|EHOSTUNREACH]
    causes: {gid-index: 40, ip-config: 36, wrong-device: 18}
    says: There is no IP route from the chosen GID to the peer's
    why: On an Ethernet port the kernel routes the peer's GID as an IP address, from the address in the local GID.
    source: Linux drivers/infiniband/core/addr.c addr_resolve
    example: 'ibv_modify_qp failed: Network is unreachable'
  - when: [call = modify_qp, errno = EACCES]
    causes: {security-policy: 55, credential-change: 32, pkey: 8}
    says: SELinux denies this process the partition or the port
    source: Linux drivers/infiniband/core/security.c
    example: 'ibv_modify_qp failed: Permission denied'
  - when: [call = modify_qp, errno = EPERM]
    causes: {verbs-misuse: 40, device-permission: 25, security-policy: 15}
    says: A Q_Key with its top bit set needs privileges
    source: Linux drivers/infiniband/core/uverbs_cmd.c modify_qp
    example: 'ibv_modify_qp failed: Operation not permitted'
  - when: [call = modify_qp|create_ah, errno = ENOMEM]
    causes: {resource-exhaustion: 65, memlock-limit: 10, gid-index: 8}
    says: The adapter has no room for another address or connection
    source: ibv_create_ah(3)
    example: 'ibv_create_ah failed: Cannot allocate memory'
  - when: [call = modify_qp, state = INIT, errno != EACCES|EPERM]
    causes: {verbs-misuse: 32, pkey: 22, wrong-device: 18, stack-mismatch: 12, kernel-regression: 5}
    says: The port number, P_Key index or attribute mask for INIT is not valid
    source: ibv_modify_qp(3)
    example: 'ibv_modify_qp to INIT failed: Invalid argument'
  - when: [call = modify_qp, state = RTS, errno = EINVAL]
    causes: {verbs-misuse: 55, gid-index: 12, stack-mismatch: 10, middleware-bug: 8, kernel-regression: 4}
    says: The attributes for RTS are not valid, or the queue pair had not reached RTR
    source: ibv_modify_qp(3)
    example: 'ibv_modify_qp to RTS failed: Invalid argument'

  - when: [call = post_send|post_recv]
    causes: {verbs-misuse: 58, middleware-bug: 14, peer-died: 10, stack-mismatch: 6, firmware-fault: 3}
    says: A work request was refused
    why: It has too many scatter elements or inline bytes, or its queue pair is not in a state to take it.
    source: ibv_post_send(3)
    example: 'ibv_post_send failed: Invalid argument'
    expect: verbs-misuse
  - when: [call = post_send|post_recv, errno = ENOMEM]
    causes: {verbs-misuse: 80, middleware-bug: 13}
    says: The work queue is full
    why: Entries are freed only when a signalled completion is polled. This error is not about memory.
    not: the locked-memory limit.
    fix: Signal a send at least once per queue length, poll its completion, and keep no more in flight than the queue holds.
    source: rdma-core providers/mlx5/qp.c mlx5_wq_overflow
    example: 'ibv_post_send failed: Cannot allocate memory'
    expect: verbs-misuse
  - when: [call = poll_cq]
    role: echo
    causes: {peer-died: 25, verbs-misuse: 25, link-errors: 20, firmware-fault: 12}
    says: Polling for completions failed
    source: ibv_poll_cq(3)
    example: 'ibv_poll_cq failed'
  - when: [call = destroy]
    role: warning
    causes: {verbs-misuse: 50, middleware-bug: 22, firmware-fault: 8, peer-died: 8}
    says: An RDMA object could not be freed, since another still uses it
    source: ibv_dealloc_pd(3)
    example: 'ibv_dealloc_pd failed: Device or resource busy'

  - when: ['call = open_device|alloc_pd|reg_mr|create_cq|create_qp|create_srq|create_ah|create_comp_channel', errno = EAGAIN|ENOSPC|EMFILE|ENFILE]
    causes: {resource-exhaustion: 82, memlock-limit: 6, module-option: 5}
    says: A limit on RDMA objects has been reached
    why: The rdma cgroup, the adapter's tables or the limit on open files allows no more.
    next: 'rdma resource; cat /sys/fs/cgroup/$(cut -d: -f3 /proc/self/cgroup)/rdma.max'
    source: Linux kernel/cgroup/rdma.c rdmacg_try_charge
    example: 'ibv_alloc_pd failed: Resource temporarily unavailable'
    expect: resource-exhaustion
  - when: ['call = open_device|query_device|query_port|alloc_pd|reg_mr|create_cq|create_qp|create_srq|modify_qp|destroy', errno = EIO|ENOLINK]
    causes: {firmware-fault: 66, pcie-degraded: 10, driver-not-loaded: 6, kernel-regression: 6, gpu-direct: 3}
    says: '{device:The adapter} has failed or was reset'
    why: The kernel gives an I/O error when firmware commands fail, and for a device that went away while it was open.
    next: 'dmesg -T | grep -iE ''health|assert|AER|temp|catas'''
    source: Linux drivers/net/ethernet/mellanox/mlx5/core/cmd.c
    example: 'ibv_create_cq failed: Input/output error'
    expect: firmware-fault

clues:
  - when: ['call = modify_qp|create_ah', layer = infiniband]
    weigh: {gid-index: 0.2, ip-config: 0.2}
    source: InfiniBand addresses by LID, and needs no IP route
    example: |
      ibv_modify_qp to RTR failed: Invalid argument
      hca_id: mlx5_0
        port: 1
          state: PORT_ACTIVE (4)
          link_layer: InfiniBand
  - when: ['call = modify_qp|create_ah', layer = ethernet, 'errno != ETIMEDOUT|EACCES|EPERM|ENOMEM']
    weigh: {gid-index: 2}
    source: Linux drivers/infiniband/core/verbs.c rdma_check_ah_attr
    example: 'ibv_modify_qp on rxe0 failed: Invalid argument'
    expect: gid-index
