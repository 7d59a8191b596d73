program: Linux RDMA core
signatures:
  - match: 'changed security contexts after opening file descriptor'
    role: fault
    causes: {credential-change: 97}
    says: A process changed credentials after it opened the RDMA device
    why: The kernel now refuses its commands with EACCES, and logs this only once per boot.
    source: Linux 6.1 drivers/infiniband/core/ucma.c
    example: 'uverbs_write: process 4242 (mmfsd) changed security contexts after opening file descriptor, this is not allowed.'
  - match:
      - 'WARNING: {*}at {*}drivers/infiniband/core/{word} {ib_uverbs_write|ucma_write}+0x'
    causes: {credential-change: 85, kernel-regression: 10}
    says: A process changed credentials after it opened the RDMA device
    why: Older kernels and OFED report that with a one-time trace.
    source: Linux 4.4 drivers/infiniband/core/uverbs_main.c, ucma.c
    example:
      - 'WARNING: CPU: 3 PID: 4242 at drivers/infiniband/core/uverbs_main.c:745 ib_uverbs_write+0x1c/0x3d0 [ib_uverbs]'
      - 'WARNING: CPU: 3 PID: 4242 at drivers/infiniband/core/ucma.c:1593 ucma_write+0x1c/0x120 [rdma_ucm]'
  - match: 'unable to add gid {word} error={-28|-12}'
    role: warning
    causes: {resource-exhaustion: 50, gid-index: 42}
    says: The port's GID table is full
    why: Each address on each interface of the port takes two entries.
    source: Linux 6.1 drivers/infiniband/core/cache.c
    example: 'infiniband mlx5_0: ib_cache_gid_add: unable to add gid fe80::1 error=-28'
  - match:
      - 'unable to add gid {word} error={errno}'
      - 'GID add failed port='
    fields: {tag: gid-add}
    role: warning
    causes: {gid-index: 55, firmware-fault: 20, kernel-regression: 15}
    says: The kernel could not add a GID for an address
    source: Linux 6.1 drivers/infiniband/core/cache.c
    example:
      - 'infiniband mlx5_0: unable to add gid fe80::1 error=-22'
      - 'infiniband mlx5_0: GID add failed port=1 index=3'
  - match:
      - 'ib_query_port failed ({errno})'
      - 'ib_query_pkey failed ({errno})'
    role: echo
    causes: {firmware-fault: 60, kernel-regression: 20, vf-config: 10}
    says: The kernel could not query the port
    source: Linux 6.1 drivers/infiniband/core/cache.c
    example:
      - 'infiniband mlx5_0: ib_query_port failed (-5)'
      - 'infiniband mlx5_0: ib_query_pkey failed (-5)'
  - match: 'Invalid directed route'
    causes: {wrong-device: 60, middleware-bug: 25}
    says: A directed route does not start at the port that it was sent from
    source: Linux 6.1 drivers/infiniband/core/mad.c
    example: 'infiniband mlx5_0: Invalid directed route'
  - match: 'QP {int} not supported{$}'
    role: warning
    causes: {link-layer-mode: 60, no-smi: 35}
    says: A tool tried subnet management on a port that has none
    source: Linux 6.1 drivers/infiniband/core/mad.c
    example: 'infiniband mlx5_0: ib_register_mad_agent: QP 0 not supported'
  - match: 'Method {int} already in use'
    causes: {sm-conflict: 70, middleware-bug: 15}
    says: Another process already serves these management packets on the port
    source: Linux 6.1 drivers/infiniband/core/mad.c
    example: 'ib_mad: Method 1 already in use'
  - match:
      - 'did not enable P_Key index support'
      - 'has info on the new ABI'
    role: harmless
    says: An old tool uses the first version of the management interface, which still works
    source: Linux 6.1 drivers/infiniband/core/user_mad.c
    example:
      - 'user_mad: process opensm did not enable P_Key index support'
      - 'user_mad: Documentation/infiniband/user_mad.rst has info on the new ABI'
  - match:
      - 'GID entry ref leak'
      - 'BUG: RESTRACK detected leak of resources'
      - 'cm_destroy_id_wait_timeout: cm_id='
      - 'unregister_netdevice: waiting for {ipoib} to become free'
    causes: {kernel-regression: 85, middleware-bug: 8}
    says: The kernel leaked a reference to an RDMA device
    source: Linux 6.12 drivers/infiniband/core/cache.c, cm.c; net/core/dev.c; 5.10 drivers/infiniband/core/restrack.c
    example:
      - 'infiniband mlx5_0: GID entry ref leak for dev mlx5_0 index 2 ref=1'
      - 'restrack: BUG: RESTRACK detected leak of resources'
      - 'unregister_netdevice: waiting for ib0 to become free'
  - match:
      - 'tclass=infiniband_{pkey|endport}'
      - 'avc: denied {*}{/dev/infiniband|infiniband_device_t|infiniband_mgmt_device_t|tclass=netlink_rdma_socket}'
      - 'apparmor="DENIED"{*}{/dev/infiniband|/etc/libibverbs.d|/sys/class/infiniband}'
    fields: {tag: avc}
    role: fault
    causes: {security-policy: 96}
    says: A security policy denied access to the RDMA device
    why: The kernel's audit log records the denial.
    source: Linux 6.12 security/selinux/avc.c, security/apparmor/audit.c
    example:
      - 'avc:  denied  { access } for pid=42 comm="ib_write_bw" pkey=0xffff tclass=infiniband_pkey'
      - 'avc: denied  { read write } for pid=42 comm="opensm" path="/dev/infiniband/umad0" tclass=chr_file permissive=0'
      - 'apparmor="DENIED" operation="open" name="/dev/infiniband/uverbs0" pid=42 comm="qemu-system-x86"'
  - match:
      - 'rdma_rxe: loaded'
      - 'SoftiWARP attached'
      - 'Registered rdma {backchannel |}transport module'
      - 'registered transport (iser)'
    role: fact
    source: Linux 7.1 drivers/infiniband/sw/siw/siw_main.c, sw/rxe/rxe.c; 6.12 net/sunrpc/xprt.c, drivers/scsi/scsi_transport_iscsi.c
    example:
      - 'rdma_rxe: loaded'
      - 'SoftiWARP attached'
      - 'RPC: Registered rdma backchannel transport module'
      - |
        Loading iSCSI transport class v2.0-870.
        iscsi: registered transport (iser)
  - match: 'got different BTH P_Key'
    role: warning
    causes: {pkey: 85}
    says: A connection request arrived with another P_Key than its path names
    source: Linux 6.1 drivers/infiniband/core/cma.c
    example: 'RDMA CMA: got different BTH P_Key (0xffff) and primary path P_Key (0x7fff)'
  - match: '''frwr'' mode is not supported by device {device}'
    causes: {wrong-device: 55, transport-config: 35}
    says: '{device} lacks the fast memory registration that NFS over RDMA needs'
    source: Linux 6.1 net/sunrpc/xprtrdma/frwr_ops.c
    example: 'rpcrdma: ''frwr'' mode is not supported by device mlx5_0'
  - match:
      - 'enabling unsafe global rkey'
      - 'speed is unknown, defaulting to'
      - '{^}infiniband {word} {set active|added}'
    role: fact
    source: Linux 6.12 drivers/infiniband/core/verbs.c; sw/rxe/rxe.c, rxe_net.c
    example:
      - 'nvme_rdma: enabling unsafe global rkey'
      - 'mlx5_0: speed is unknown, defaulting to 1000'
      - 'infiniband rxe0: set active'
  - match:
      - 'Couldn''t create ib_mad {QP|CQ|PD}'
      - 'Couldn''t change QP{int} state to {INIT|RTR|RTS}'
      - 'infiniband {device}: Couldn''t {open|start} port'
      - 'Couldn''t register device with driver model'
    causes: {firmware-fault: 45, kernel-regression: 22, resource-exhaustion: 13, vf-config: 12}
    says: The RDMA core could not set up the adapter's port
    source: Linux 6.1 drivers/infiniband/core/mad.c, device.c
    example:
      - 'infiniband mlx5_0: Couldn''t create ib_mad QP1'
      - 'infiniband bnxt_re0: Couldn''t change QP1 state to INIT: -110'
      - 'infiniband mlx5_0: Couldn''t open port 1'
  - match:
      - 'infiniband {device}: ib_post_{send|recv} failed: {int}'
      - 'infiniband {device}: ib_{post|create}_send_mad error'
      - Fatal error ({int}) on MAD QP
    role: warning
    causes: {firmware-fault: 40, kernel-regression: 30, resource-exhaustion: 18}
    says: The kernel could not use its own queue for management packets
    why: No program's verbs calls are involved. Look above for an error of the adapter's driver.
    source: Linux 7.1 drivers/infiniband/core/mad.c, agent.c
    example:
      - 'infiniband mlx5_0: ib_post_send failed: -5'
      - 'infiniband mlx4_0: ib_post_send_mad error'
      - 'infiniband mlx5_0: Fatal error (1) on MAD QP (1)'
  - match: 'Max Agents ({int}) reached'
    causes: {resource-exhaustion: 70, middleware-bug: 22}
    says: A program registered more management agents than one open device file allows
    source: Linux 6.1 drivers/infiniband/core/user_mad.c
    example: 'infiniband_mad umad0: ib_umad_reg_agent: Max Agents (32) reached'
  - match: 'rdma_rename {word} NAME_{word} failed with exit code'
    role: harmless
    says: udev left the RDMA device with the kernel's name for it
    source: rdma-core kernel-boot/rdma_rename.c and rdma-persistent-naming.rules
    example: "mlx4_0: Process 'rdma_rename mlx4_0 NAME_FALLBACK' failed with exit code 1."
  - match:
      - 'mlx4_core {tag:[0-9a-f:]+[.][0-7]}: mlx4_ib: Port {port} logical link is down'
      - '{tag:\w+}: Port: {port} Link DOWN{$}'
    role: warning
    causes: {link-errors: 66, link-down: 14, sm-conflict: 8, firmware-fault: 6}
    says: Port {port} of {tag} keeps leaving the active state
    source: Linux 7.1 drivers/infiniband/core/cache.c; the form of NVIDIA's OFED is recalled
    example:
      - 'mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link DOWN'
      - 'mlx4_core 0000:06:00.0: mlx4_ib: Port 1 logical link is down'
    expect: ok
clues:
  - when: [tag = avc, 'message ~ permissive=1']
    role: harmless
    says: SELinux is permissive, so it logged this access and allowed it
    source: Linux 6.12 security/selinux/avc.c, security/apparmor/audit.c
    example: 'avc:  denied  { access } for pid=42 comm="ib_write_bw" pkey=0xffff tclass=infiniband_pkey permissive=1'
  - when:
      - 'status = MW_BIND_ERR|LOC_PROT_ERR|LOC_LEN_ERR|LOC_QP_OP_ERR|REM_ACCESS_ERR|REM_INV_REQ_ERR|REM_OP_ERR'
      - 'program = NFS over RDMA|NVMe over RDMA|iSER and SRP|SMB Direct|RDS|IPoIB'
    add: {kernel-regression: 40}
    weigh: {kernel-regression: 1.5, verbs-misuse: 0.2, middleware-bug: 0.5}
    says: The adapter refused a request that the kernel built
    why: No program's own verbs calls are involved, so the storage driver at one end is the first suspect.
    source: recalled from public reports
    example: 'nvme nvme0: MEMREG for CQE 0x00000000a1b2c3d4 failed with status memory management operation error (6)'
    expect: kernel-regression
  - when: [tag = gid-add, count < 20, 'message !~ error=-110']
    role: harmless
    says: The kernel skipped a GID while an interface changed; that matters only if a program misses that address
    source: 'Linux 6.1 drivers/infiniband/core/roce_gid_mgmt.c, which adds the GIDs again at each change of a bond or link'
    example: '__ib_cache_gid_add: unable to add gid fe80:0000:0000:0000:0e42:a1ff:fe00:0001 error=-22'
    expect: ok
  - when: ['message ~ logical link is down|Port: \d+ Link DOWN$', repeats < 3]
    role: fact
    source: a port goes down once or twice at every boot
    example: 'mlx5_core 0000:41:00.0 mlx5_1: Port: 1 Link DOWN'
    expect: ok
  - when: [leading = memlock-limit, 'message ~ ^(nvme nvme\d|nvmet_rdma|rpcrdma|svcrdma|iser|isert|ib_srpt?|scsi host\d+|ksmbd|ib[\d.]+):|LNetError|beegfs: ']
    weigh: {memlock-limit: 0.02, module-option: 3}
    source: Linux 6.1 drivers/infiniband/core/umem.c; only a program's memory counts against the limit
    example: 'nvmet_rdma: failed to create CQ cqe= 385 ret= -12'
    expect: resource-exhaustion
