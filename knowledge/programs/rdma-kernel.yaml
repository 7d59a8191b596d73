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
    source: recalled from public reports
    example:
      - 'WARNING: CPU: 3 PID: 4242 at drivers/infiniband/core/uverbs_main.c:745 ib_uverbs_write+0x1c/0x3d0 [ib_uverbs]'
      - 'WARNING: CPU: 3 PID: 4242 at drivers/infiniband/core/uverbs_main.c:745 ucma_write+0x1c/0x3d0 [ib_uverbs]'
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
      - 'ib_query_gid failed ({errno})'
    causes: {firmware-fault: 60, kernel-regression: 20, vf-config: 10}
    says: The kernel could not query the port
    source: Linux 6.1 drivers/infiniband/core/cache.c; some forms recalled
    example:
      - 'infiniband mlx5_0: ib_query_port failed (-5)'
      - 'infiniband mlx5_0: ib_query_pkey failed (-5)'
      - 'infiniband mlx5_0: ib_query_gid failed (-5)'
  - match: 'Invalid directed route'
    causes: {wrong-device: 60, middleware-bug: 25}
    says: A directed route does not start at the port that it was sent from
    source: Linux 6.1 drivers/infiniband/core/mad.c
    example: 'infiniband mlx5_0: Invalid directed route'
  - match: 'QP {int} not supported{$}'
    role: warning
    causes: {link-layer-mode: 60, no-smi: 35}
    says: A tool tried subnet management on a port that has none
    source: Linux 6.1 drivers/infiniband/core/cm.c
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
      - 'unregister_netdevice: waiting for {netdev:ib[a-z0-9.]*[0-9]} to become free'
    causes: {kernel-regression: 85, middleware-bug: 8}
    says: The kernel leaked a reference to an RDMA device
    source: Linux 6.1 drivers/infiniband/core/cache.c; some forms recalled
    example:
      - 'infiniband mlx5_0: GID entry ref leak for dev mlx5_0 index 2 ref=1'
      - 'restrack: BUG: RESTRACK detected leak of resources'
      - 'unregister_netdevice: waiting for ib0 to become free'
  - match:
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [mlx5_ib]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [mlx5_core]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [mlx4_ib]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [mlx4_core]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [ib_core]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [ib_uverbs]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [ib_umad]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [ib_cm]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [ib_ipoib]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [ib_isert]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [ib_srpt]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [rdma_cm]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [rdma_ucm]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [rdma_rxe]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [rpcrdma]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [nvme_rdma]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [nvmet_rdma]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [bnxt_re]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [irdma]'
      - 'RIP{:|} {*}{function:[a-z_][a-z0-9_.]*}+0x{word} [hfi1]'
      - 'kernel BUG at {*}drivers/infiniband/'
      - 'kernel BUG at {*}ofa_kernel'
    fields: {tag: oops}
    causes: {kernel-regression: 78, stack-mismatch: 12, firmware-fault: 6}
    says: The kernel crashed or warned inside RDMA code
    why: A trace that stops in the driver is a driver bug, whatever set it off.
    next: 'uname -r; modinfo -n {module:ib_core}  # look for a fix in newer releases'
    source: Linux 6.1 drivers/infiniband/core/cm_trace.h; some forms recalled
    example:
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [mlx5_ib]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [mlx5_core]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [mlx4_ib]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [mlx4_core]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [ib_core]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [ib_uverbs]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [ib_umad]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [ib_cm]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [ib_ipoib]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [ib_isert]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [ib_srpt]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [rdma_cm]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [rdma_ucm]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [rdma_rxe]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [rpcrdma]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [nvme_rdma]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [nvmet_rdma]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [bnxt_re]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [irdma]'
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [hfi1]'
      - 'kernel BUG at /build/linux/drivers/infiniband/core/verbs.c:1234!'
      - 'kernel BUG at /var/tmp/OFED_topdir/BUILD/mlnx-ofa_kernel-5.4/obj/default/drivers/infiniband/core/cma.c:100!'
  - match:
      - 'WARNING: {*}at {*}drivers/infiniband/'
      - 'WARNING: {*}at {*}drivers/net/ethernet/mellanox/'
    fields: {tag: oops}
    causes: {kernel-regression: 75, firmware-fault: 12, stack-mismatch: 8}
    says: The kernel warned of a bug in RDMA code
    source: Linux 6.1 drivers/infiniband/core/cm_trace.h; some forms recalled
    example:
      - 'WARNING: CPU: 3 PID: 42 at drivers/infiniband/core/verbs.c:347 ib_dealloc_pd_user+0x9c/0xb0'
      - 'WARNING: CPU: 3 PID: 42 at drivers/net/ethernet/mellanox/core/verbs.c:347 ib_dealloc_pd_user+0x9c/0xb0'
  - match: 'BUG: KASAN: {word} in {function:(?:ib|rdma|cma|ucma|rxe|siw|mlx[45]|ipoib|cm)_[a-z0-9_]*}'
    fields: {tag: oops}
    role: fault
    causes: {kernel-regression: 95}
    says: The kernel found a memory error in {function}
    source: recalled from public reports
    example: 'BUG: KASAN: slab-use-after-free in cma_cancel_operation'
  - match:
      - '+0x{word} [mlx5_ib]'
      - '+0x{word} [mlx5_core]'
      - '+0x{word} [mlx4_ib]'
      - '+0x{word} [mlx4_core]'
      - '+0x{word} [ib_core]'
      - '+0x{word} [ib_uverbs]'
      - '+0x{word} [ib_umad]'
      - '+0x{word} [ib_cm]'
      - '+0x{word} [ib_ipoib]'
      - '+0x{word} [ib_isert]'
      - '+0x{word} [ib_srpt]'
      - '+0x{word} [rdma_cm]'
      - '+0x{word} [rdma_ucm]'
      - '+0x{word} [rdma_rxe]'
      - '+0x{word} [rpcrdma]'
      - '+0x{word} [nvme_rdma]'
      - '+0x{word} [nvmet_rdma]'
      - '+0x{word} [bnxt_re]'
      - '+0x{word} [irdma]'
      - '+0x{word} [hfi1]'
    fields: {tag: rdma-frame}
    role: echo
    causes: {kernel-regression: 55, firmware-fault: 20, resource-exhaustion: 12}
    says: A kernel trace passes through RDMA code
    source: recalled from public reports
    example:
      - 'free_resources+0x1c/0x3d0 [mlx5_ib]'
      - 'free_resources+0x1c/0x3d0 [mlx5_core]'
      - 'free_resources+0x1c/0x3d0 [mlx4_ib]'
      - 'free_resources+0x1c/0x3d0 [mlx4_core]'
      - 'free_resources+0x1c/0x3d0 [ib_core]'
      - 'free_resources+0x1c/0x3d0 [ib_uverbs]'
      - 'free_resources+0x1c/0x3d0 [ib_umad]'
      - 'free_resources+0x1c/0x3d0 [ib_cm]'
      - 'free_resources+0x1c/0x3d0 [ib_ipoib]'
      - 'free_resources+0x1c/0x3d0 [ib_isert]'
      - 'free_resources+0x1c/0x3d0 [ib_srpt]'
      - 'free_resources+0x1c/0x3d0 [rdma_cm]'
      - 'free_resources+0x1c/0x3d0 [rdma_ucm]'
      - 'free_resources+0x1c/0x3d0 [rdma_rxe]'
      - 'free_resources+0x1c/0x3d0 [rpcrdma]'
      - 'free_resources+0x1c/0x3d0 [nvme_rdma]'
      - 'free_resources+0x1c/0x3d0 [nvmet_rdma]'
      - 'free_resources+0x1c/0x3d0 [bnxt_re]'
      - 'free_resources+0x1c/0x3d0 [irdma]'
      - 'free_resources+0x1c/0x3d0 [hfi1]'
  - match: 'Modules linked in:'
    role: fact
    source: recalled from public reports
    example: 'Modules linked in: rdma_ucm ib_uverbs mlx5_ib ib_core mlx5_core'
  - match: 'page allocation failure'
    facts: {kernel.trace: allocation}
    role: fact
    source: recalled from public reports
    example: 'kworker/u8:2: page allocation failure: order:4, mode:0x8020'
  - match:
      - 'kernel NULL pointer dereference'
      - 'unable to handle {kernel paging request|page fault}'
      - 'soft lockup - CPU#'
    facts: {kernel.trace: crash}
    role: fact
    source: recalled from public reports
    example:
      - 'BUG: kernel NULL pointer dereference, address: 0000000000000008'
      - 'BUG: unable to handle kernel paging request at ffff880000000000'
      - 'watchdog: BUG: soft lockup - CPU#3 stuck for 22s!'
  - match:
      - 'segfault at {*}in lib{mlx4|mlx5|ibverbs|rdmacm|irdma|bnxt_re|rxe}'
      - 'general protection {*}in lib{mlx4|mlx5|ibverbs|rdmacm}'
    causes: {verbs-misuse: 40, stack-mismatch: 28, middleware-bug: 18, fork-unsafe: 10}
    says: A program crashed inside a verbs library
    why: It passed a freed or null object, or the library and its provider come from different releases.
    source: recalled from public reports
    example:
      - 'a.out[42]: segfault at 10 ip 00007f0000001000 sp 00007ffc00000000 error 4 in libmlx4.so.1[7f0000000000+4a000]'
      - 'traps: a.out[42] general protection fault ip:7f0000001000 sp:7ffc00000000 error:0 in libmlx4.so.1[7f0000000000+4a000]'
  - match:
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: AER: PCIe Bus Error: severity=Correct'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: PCIe Bus Error: severity=Correct'
    role: warning
    causes: {pcie-degraded: 92}
    says: The adapter's PCIe link at {pci} has correctable errors
    why: A few are harmless; a stream of them means a poor contact or slot.
    source: recalled from public reports
    example:
      - 'mlx5_core 0000:3b:00.0: AER: PCIe Bus Error: severity=Corrected, type=Physical Layer, (Receiver ID)'
      - 'mlx5_core 0000:3b:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer, (Receiver ID)'
  - match:
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: AER: PCIe Bus Error: severity=Uncorrect'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: PCIe Bus Error: severity=Uncorrect'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: Unable to change power state from'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: can''t change power state from'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: Refused to change power state'
      - '{mlx5|mlx4}_pci_err_detected'
    causes: {pcie-degraded: 68, firmware-fault: 22, pcie-acs-iommu: 7}
    says: The adapter's PCIe link has failed
    why: The bus reported an error that it could not correct, or the card no longer answers on it.
    source: Linux 6.1 drivers/pci/pci.c; some forms recalled
    example:
      - 'mlx5_core 0000:3b:00.0: AER: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer'
      - 'mlx5_core 0000:3b:00.0: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer'
      - 'mlx5_core 0000:3b:00.0: Unable to change power state from D3cold to D0, device inaccessible'
      - 'mlx5_core 0000:3b:00.0: can''t change power state from D3cold to D0, device inaccessible'
      - 'mlx5_core 0000:3b:00.0: Refused to change power state D3cold to D0, device inaccessible'
      - 'mlx5_core 0000:3b:00.0: mlx5_pci_err_detected was called'
  - match: '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: AMD-Vi: Event logged [IO_PAGE_FAULT'
    causes: {pcie-acs-iommu: 82, kernel-regression: 12, firmware-fault: 4}
    says: The IOMMU blocked a transfer by the adapter at {pci}
    why: The adapter used an address that the IOMMU has not mapped, as happens with GPU memory.
    source: recalled from public reports
    example: 'mlx5_core 0000:3b:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x0010 address=0x38000000000 flags=0x0020]'
  - match:
      - 'Request device [{_:(?:0x)?(?!00:)[0-9a-f:.x]+}] {*}fault addr'
      - 'Event logged [IO_PAGE_FAULT device='
    facts: {iommu.faults: yes}
    role: fact
    source: Linux 6.1 drivers/iommu/intel/dmar.c
    example:
      - 'DMAR: [DMA Read] Request device [3b:00.0] PASID ffffffff fault addr 38000000000 [fault reason 06] PTE Read access is not set'
      - 'AMD-Vi: Event logged [IO_PAGE_FAULT device=41:00.0 domain=0x0010 address=0x38000000000 flags=0x0020]'
  - match:
      - 'tclass=infiniband_{pkey|endport}'
      - 'avc: denied {*}{/dev/infiniband|infiniband_device_t|infiniband_mgmt_device_t|tclass=netlink_rdma_socket}'
      - 'apparmor="DENIED"{*}{/dev/infiniband|/etc/libibverbs.d|/sys/class/infiniband}'
    fields: {tag: avc}
    role: fault
    causes: {security-policy: 96}
    says: A security policy denied access to the RDMA device
    why: The kernel's audit log records the denial.
    source: recalled from public reports
    example:
      - 'avc:  denied  { access } for pid=42 comm="ib_write_bw" pkey=0xffff tclass=infiniband_pkey'
      - 'avc: denied  read write for pid=42 comm="opensm" /dev/infiniband'
      - 'apparmor="DENIED" operation="open" name="/dev/infiniband'
  - match:
      - 'rdma_rxe: loaded'
      - 'SoftiWARP attached'
      - 'Registered rdma {backchannel |}transport module'
      - 'registered transport (iser)'
    role: fact
    source: Linux 6.1 drivers/infiniband/sw/siw/siw_main.c; some forms recalled
    example:
      - 'rdma_rxe: loaded'
      - 'SoftiWARP attached'
      - 'RPC: Registered rdma backchannel transport module'
      - |
        Loading iSCSI transport class v2.0-870.
        iscsi: registered transport (iser)
  - match: 'Unable to pin memory region err = {errno}'
    fields: {call: reg_mr}
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe_mr.c
    example: 'rdma_rxe: rxe_mr_init_user: Unable to pin memory region err = -12'
    expect: memlock-limit
  - match:
      - 'no qp matches qpn'
      - 'bad ICRC from'
      - 'Unknown layer 3 protocol'
    causes: {gid-index: 35, kernel-regression: 30, peer-died: 20}
    says: Soft-RoCE dropped a packet that it could not match or verify
    source: recalled from public reports
    example:
      - 'rdma_rxe: no qp matches qpn 0x11'
      - 'rdma_rxe: bad ICRC from 0x11'
      - 'rdma_rxe: Unknown layer 3 protocol: 0'
  - match:
      - 'rdma_rxe: {*}no route to'
      - 'rdma_rxe: {*}Host not reachable'
      - 'rdma_rxe: {*}no dgid found'
    causes: {ip-config: 60, gid-index: 35}
    says: Soft-RoCE has no route to the peer
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe_net.c; some forms recalled
    example:
      - 'rdma_rxe: rxe_init_packet: no route to 10.0.0.2'
      - 'rdma_rxe: Host not reachable'
      - 'rdma_rxe: no dgid found'
  - match:
      - 'rdma_rxe: {*}invalid send wr'
      - 'rdma_rxe: {*}invalid recv wr'
      - 'rdma_rxe: {*}invalid send sge'
      - 'rdma_rxe: {*}invalid recv sge'
      - 'rdma_rxe: {*}invalid max inline'
      - 'rdma_rxe: {*}invalid mask or state'
      - 'rdma_rxe: {*}invalid mtu'
      - 'rdma_rxe: {*}invalid max_rd_atomic'
      - 'rdma_rxe: {*}invalid port'
      - 'rdma_rxe: {*}invalid sgid index'
    causes: {verbs-misuse: 80, gid-index: 10}
    says: Soft-RoCE rejected a queue pair's settings
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe_qp.c
    example:
      - 'rdma_rxe: rxe_qp_chk_attr: invalid send wr = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid recv wr = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid send sge = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid recv sge = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid max inline = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid mask or state = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid mtu = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid max_rd_atomic = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid port = 20000 > 16384'
      - 'rdma_rxe: rxe_qp_chk_attr: invalid sgid index = 20000 > 16384'
  - match:
      - 'rdma_rxe: {*}failed to add'
      - 'rdma_rxe: {*}already configured on'
      - 'rxe creation allowed on top of a real device only'
    causes: {wrong-device: 45, kernel-regression: 20, stack-mismatch: 20}
    says: Soft-RoCE could not attach to that interface
    source: Linux 6.1 drivers/infiniband/hw/bnxt_re/ib_verbs.c
    example:
      - 'rdma_rxe: rxe_newlink: failed to add eth0'
      - 'rdma_rxe: rxe_newlink: already configured on eth0'
      - 'rdma_rxe: rxe creation allowed on top of a real device only'
  - match: 'rdma link add {*}error: {Invalid argument|No such file or directory}'
    causes: {driver-not-loaded: 60, stack-mismatch: 25, wrong-device: 10}
    says: The kernel has no driver for this kind of software RDMA link
    why: rdma_rxe or siw is not built for this kernel, or OFED has replaced it with a stub.
    source: recalled from public reports
    example: '$ rdma link add rxe0 type rxe netdev eth0 error: Invalid argument'
  - match:
      - 'Invalid userspace driver version detected'
      - 'Driver version mismatch'
    role: fault
    causes: {stack-mismatch: 95}
    says: The RDMA library and the kernel driver come from different releases
    source: Linux 6.1 drivers/infiniband/hw/irdma/verbs.c; some forms recalled
    example:
      - 'irdma: Invalid userspace driver version detected. Detected version 4, should be 5'
      - 'hfi1 0000:3b:00.0: hfi1_0: Driver version mismatch'
  - match:
      - 'cmdq[{hex}]={hex} timedout'
      - 'cmdq[{hex}]={hex} timed out'
      - 'FW STALL Detected'
      - 'Failed to modify HW QP'
      - 'Failed to create HW QP'
      - 'Failed to destroy HW QP'
      - 'Couldn''t change QP1 state to INIT'
      - 'Couldn''t start port'
    causes: {firmware-fault: 72, kernel-regression: 16, stack-mismatch: 8}
    says: The Broadcom adapter's RoCE firmware does not answer
    why: This mostly means firmware too old for the kernel's bnxt_re.
    fix: Update the firmware. If RDMA is not needed, turn it off in the adapter or blacklist bnxt_re.
    source: Linux 6.1 drivers/infiniband/hw/bnxt_re/ib_verbs.c; some forms recalled
    example:
      - 'bnxt_en 0000:3b:00.0: QPLIB: cmdq[0x1]=0x3 timedout (20000)msec'
      - 'bnxt_en 0000:3b:00.0: QPLIB: cmdq[0x1]=0x3 timed out (20000)msec'
      - 'bnxt_en 0000:3b:00.0: FW STALL Detected. cmdq[0xe]=0x3 waited (102721 > 100000) msec active 1'
      - 'bnxt_en 0000:3b:00.0 (null): Failed to modify HW QP'
      - 'bnxt_en 0000:3b:00.0 (null): Failed to create HW QP'
      - 'bnxt_en 0000:3b:00.0 (null): Failed to destroy HW QP'
      - 'infiniband bnxt_re0: Couldn''t change QP1 state to INIT: -110'
      - 'infiniband bnxt_re0: Couldn''t start port: -110'
  - match: 'cmdq[{hex}]={hex} status {hex}'
    causes: {firmware-fault: 45, verbs-misuse: 20, stack-mismatch: 18, gid-index: 10}
    says: The Broadcom adapter's firmware rejected a command
    source: recalled from public reports
    example: 'bnxt_en 0000:3b:00.0: QPLIB: cmdq[0x1]=0x3 status 0x1'
  - match: 'probe error: RoCE is not supported on this device'
    role: warning
    causes: {firmware-fault: 55, link-layer-mode: 25, wrong-device: 15}
    says: RoCE is turned off in this Broadcom adapter's firmware
    source: Linux 6.1 drivers/infiniband/hw/bnxt_re/main.c
    example: 'bnxt_en 0000:3b:00.0: bnxt_re: probe error: RoCE is not supported on this device'
  - match:
      - 'hardware initialization FAILED'
      - 'probe of irdma'
      - 'irdma{*}: probe of {word} failed'
      - '[Fatal CQP Error]'
      - 'Request Reset{$}'
    causes: {firmware-fault: 45, stack-mismatch: 35, resource-exhaustion: 10}
    says: The Intel adapter's RDMA engine failed
    why: irdma needs the ice driver and firmware of the same release.
    source: Linux 6.1 drivers/infiniband/hw/irdma/hw.c; some forms recalled
    example:
      - 'irdma: hardware initialization FAILED! init_state=3 status=-110'
      - 'irdma: probe of irdma! init_state=3 status=-110'
      - 'irdma.gen_2: probe of ice.roce.0 failed'
      - 'irdma0: [Fatal CQP Error]'
      - 'infiniband irdma0: Request Reset'
  - match: 'abnormal ae_id = {hex}'
    causes: {verbs-misuse: 35, roce-lossless: 20, peer-died: 20, gid-index: 15}
    says: The Intel adapter aborted a queue pair
    source: Linux 6.1 drivers/infiniband/hw/irdma/hw.c
    example: 'infiniband irdma0: abnormal ae_id = 0x50a bool qp=1 qp_id = 4, ae_source=5'
  - match: 'modify qp: problems with GID index'
    causes: {gid-index: 85}
    says: The QLogic adapter cannot use that GID index
    source: Linux 6.1 drivers/infiniband/hw/qedr/verbs.c
    example: '[qedr_modify_qp:2400(qedr0)]modify qp: problems with GID index 3 (rc=-22)'
  - match:
      - '[qedr_add:{*}{fail|error}'
      - 'RDMA not supported on this device'
      - 'Device not responding - tid'
    causes: {firmware-fault: 60, stack-mismatch: 20, wrong-device: 12}
    says: The adapter's RDMA function did not start or answer
    source: Linux 6.1 drivers/infiniband/hw/cxgb4/device.c; some forms recalled
    example:
      - 'qede 0000:3b:00.0: [qedr_add:900(qedr0)]fail'
      - 'iw_cxgb4: 0000:3b:00.4: RDMA not supported on this device'
      - 'iw_cxgb4: 0000:3b:00.4: Device not responding - tid 1 qpid 1024'
  - match: 'AE qpid {int} opcode {int} status {hex}'
    causes: {verbs-misuse: 60, peer-died: 20}
    says: The Chelsio adapter aborted a queue pair
    source: recalled from public reports
    example: 'iw_cxgb4: AE qpid 1024 opcode 0 status 0x1 type 1 len 0x0 wrid.hi 0x0 wrid.lo 0x1'
  - match: 'Failed to process command {command} (opcode {int}) comp_status {int} err {errno}'
    causes: {resource-exhaustion: 55, verbs-misuse: 20, gpu-direct: 12, firmware-fault: 8}
    says: The EFA device refused {command}
    why: EFA has low limits on registered memory and queue pairs.
    source: Linux 6.1 drivers/infiniband/hw/efa/efa_com.c
    example: 'efa 0000:00:06.0 efa_0: Failed to process command REG_MR (opcode 7) comp_status 7 err -12'
  - match:
      - 'Admin queue is closed'
      - 'The device didn''t send any completion for admin cmd'
      - 'EFA {ctrl |}version is lower than the minimal'
    causes: {firmware-fault: 75, stack-mismatch: 15}
    says: The EFA device does not answer its driver
    fix: Stop and start the instance, so that it moves to other hardware.
    source: Linux 6.1 drivers/infiniband/hw/efa/efa_com.c
    example:
      - 'efa 0000:00:06.0 efa_0: Admin queue is closed'
      - 'efa 0000:00:06.0 efa_0: The device didn''t send any completion for admin cmd'
      - 'efa 0000:00:06.0: EFA ctrl version is lower than the minimal version the driver supports'
  - match:
      - 'unable to obtain working firmware'
      - 'Direct firmware load for hfi1_'
      - '8051 start {*}timeout'
      - '8051 host command {*}timeout'
      - 'Fatal Hardware Error'
    causes: {firmware-fault: 85, driver-not-loaded: 10}
    says: The adapter's firmware is missing or does not run
    source: Linux 6.1 drivers/infiniband/hw/hfi1/firmware.c; some forms recalled
    example:
      - 'hfi1 0000:3b:00.0: hfi1_0: unable to obtain working firmware'
      - 'hfi1 0000:3b:00.0: Direct firmware load for hfi1_dc8051.fw failed with error -2'
      - 'hfi1 0000:3b:00.0: hfi1_0: 8051 start timeout, current state 0x0'
      - 'hfi1 0000:3b:00.0: hfi1_0: 8051 host command timeout, current state 0x0'
      - 'ib_qib 0000:3b:00.0: infiniband qib0: Fatal Hardware Error (freeze mode), no longer usable'
  - match:
      - 'PCIe link speed or width did not match target'
      - 'PCIe width {int} (x8 HCA), performance reduced'
    role: warning
    causes: {pcie-degraded: 95}
    says: The adapter's PCIe link trained below its target
    source: Linux 6.1 drivers/infiniband/hw/hfi1/pcie.c; some forms recalled
    example:
      - 'hfi1 0000:3b:00.0: hfi1_0: PCIe link speed or width did not match target'
      - 'ib_qib 0000:3b:00.0: infiniband qib0: PCIe width 4 (x8 HCA), performance reduced'
  - match:
      - 'QSFP cable temperature too'
      - 'QSFP cable rx signal'
      - 'QSFP cable RX power too'
      - 'QSFP cable TX power too'
      - 'Link is outside of downgrade allowed, downing link'
    causes: {link-errors: 70, link-degraded: 15, link-down: 10}
    says: The Omni-Path link's cable is out of its limits
    source: Linux 6.1 drivers/infiniband/hw/hfi1/chip.c; some forms recalled
    example:
      - 'hfi1 0000:3b:00.0: hfi1_0: QSFP cable temperature too low'
      - 'hfi1 0000:3b:00.0: hfi1_0: QSFP cable rx signal low'
      - 'hfi1 0000:3b:00.0: hfi1_0: QSFP cable RX power too low'
      - 'hfi1 0000:3b:00.0: hfi1_0: QSFP cable TX power too low'
      - 'hfi1 0000:3b:00.0: hfi1_0: Link is outside of downgrade allowed, downing link'
  - match:
      - 'No free contexts'
      - 'Out of contexts'
      - 'no receive contexts available'
    causes: {resource-exhaustion: 90}
    says: The adapter has no free hardware contexts
    source: Linux 6.1 drivers/infiniband/hw/hfi1/netdev_rx.c; some forms recalled
    example:
      - 'hfi1 0000:3b:00.0: hfi1_0: No free contexts'
      - 'hfi1 0000:3b:00.0: hfi1_0: Out of contexts'
      - 'hfi1 0000:3b:00.0: hfi1_0: no receive contexts available'
  - match: 'nv_get_p2p_free_callback:{*}ERROR detected invalid context'
    role: warning
    causes: {gpu-direct: 50, kernel-regression: 30, stack-mismatch: 15}
    says: nvidia-peermem was called for GPU memory that it had already released
    source: recalled from public reports
    example: 'nvidia-peermem nv_get_p2p_free_callback:127 ERROR detected invalid context, skipping further processing'
  - match:
      - 'nv_mem_get_pages:{*}while calling nvidia_p2p_get_pages'
      - 'nvidia_p2p_dma_map_pages{*}{failed|error}'
      - 'while calling nvidia_p2p_'
    causes: {gpu-direct: 88, pcie-acs-iommu: 8}
    says: The GPU driver would not pin GPU memory for the adapter
    why: Its BAR1 space is used up, or the buffer is managed memory or on a GPU without GPUDirect RDMA.
    next: nvidia-smi -q | grep -A3 BAR1
    source: nv_peer_memory nv_peer_mem.c
    example:
      - 'nv_mem nv_mem_get_pages: error -22 while calling nvidia_p2p_get_pages()'
      - 'nv_mem nv_dma_map:nvidia_p2p_dma_map_pages() failed'
      - 'error -12 while calling nvidia_p2p_get_pages()'
  - match: 'new_ib_type=0'
    facts: {param.ibscif.new_ib_type: 0}
    role: fact
    source: recalled from public reports
    example: 'ibscif: new_ib_type=0'
  - match: 'got different BTH P_Key'
    role: warning
    causes: {pkey: 85}
    says: A connection request arrived with another P_Key than its path names
    source: Linux 6.1 drivers/infiniband/core/cma.c
    example: 'RDMA CMA: got different BTH P_Key (0xffff) and primary path P_Key (0x7fff)'
  - match: '''frwr'' mode is not supported by device {device}'
    causes: {wrong-device: 55, transport-config: 35}
    says: '{device} lacks the fast memory registration that NFS over RDMA needs'
    source: recalled from public reports
    example: 'rpcrdma: ''frwr'' mode is not supported by device mlx5_0'
  - match:
      - 'enabling unsafe global rkey'
      - 'speed is unknown, defaulting to'
      - '{^}infiniband {word} {set active|added}'
    role: fact
    source: Linux 6.1 drivers/infiniband/core/verbs.c; some forms recalled
    example:
      - 'nvme_rdma: enabling unsafe global rkey'
      - 'mlx5_0: speed is unknown, defaulting to 1000'
      - 'infiniband rxe0: set active'
  - match: 'nv_mem_client_init -- error while registering'
    causes: {stack-mismatch: 55, gpu-direct: 40}
    says: The GPU peer-memory module could not register with ib_core
    source: nv_peer_memory nv_peer_mem.c
    example: 'nv_mem nv_mem_client_init -- error while registering client'
  - match:
      - '{_:mlx[45]_core} {pci:[0-9a-f:]+[.][0-7]}: BAR {int}: no space for'
      - '{_:mlx[45]_core} {pci:[0-9a-f:]+[.][0-7]}: BAR {int}: failed to assign'
    role: warning
    causes: {vf-config: 50, pcie-degraded: 40}
    says: The BIOS left too little PCI memory space for the adapter or its virtual functions
    source: Linux 6.1 drivers/pci/setup-res.c; some forms recalled
    example:
      - 'mlx5_core 0000:3b:00.0: BAR 0: no space for [mem size 0x02000000 64bit pref]'
      - 'mlx5_core 0000:3b:00.0: BAR 0: failed to assign [mem size 0x02000000 64bit pref]'
  - match: 'sriov_numvfs{*}write error'
    causes: {vf-config: 80, firmware-fault: 12}
    says: The virtual functions could not be created
    why: SR-IOV must be enabled in the BIOS and in the adapter's firmware.
    source: Linux 6.1 drivers/pci/iov.c
    example: '$ echo 8 > /sys/class/infiniband/mlx5_0/device/sriov_numvfs -bash: echo: write error: Cannot allocate memory'
clues:
  - when: [tag = rdma-frame, kernel.trace = allocation]
    role: error
    weigh: {resource-exhaustion: 20}
    says: The kernel ran out of contiguous memory for an RDMA driver
    fix: Raise vm.min_free_kbytes, or use smaller rings or IPoIB's datagram mode.
    source: recalled from public reports
    example: |
      kworker/u8:2: page allocation failure: order:4, mode:0x8020
       ipoib_cm_tx_init+0x50/0x3e0 [ib_ipoib]
  - when: [tag = rdma-frame, kernel.trace = crash]
    role: error
    weigh: {kernel-regression: 2}
    says: The kernel crashed or locked up with RDMA code on its stack
    source: recalled from public reports
    example: |
      BUG: kernel NULL pointer dereference, address: 0000000000000008
       ib_uverbs_close+0x1c/0x3d0 [ib_uverbs]
  - when: [status, iommu.faults = yes]
    add: {pcie-acs-iommu: 40}
    weigh: {pcie-acs-iommu: 3}
    says: The IOMMU logged faults while RDMA transfers failed
    source: recalled from public reports
    example: |
      DMAR: [DMA Read] Request device [3b:00.0] fault addr 38000000000 [fault reason 06] PTE Read access is not set
      Failed status 4: wr_id 0 syndrom 0x51
  - when: [tag = avc, 'message ~ permissive=1']
    role: harmless
    says: SELinux is permissive, so it logged this access and allowed it
    source: recalled from public reports
    example: 'avc:  denied  { access } for pid=42 comm="ib_write_bw" pkey=0xffff tclass=infiniband_pkey permissive=1'
