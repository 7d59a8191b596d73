program: Linux kernel
signatures:
  - match:
      - '{RIP:|RIP [<|IP: [<|pc :}{*}+0x{word} [{mlx5_ib|mlx5_core|mlx4_ib|mlx4_core|mlx4_en|ib_core|ib_uverbs|ib_umad|ib_cm|ib_ipoib|rdma_cm|rdma_ucm}]'
      - '{RIP:|RIP [<|IP: [<|pc :}{*}+0x{word} [{ib_iser|ib_isert|ib_srp|ib_srpt|rpcrdma|nvme_rdma|nvmet_rdma|rds_rdma|rdma_rxe|bnxt_re|irdma|hfi1|ib_qib|siw|hns_roce_hw_v2|iw_cm|iw_cxgb4|i40iw|qedr|efa|erdma|mana_ib|rdmavt|ib_mthca|ib_mad|ib_sa|nvidia_peermem|nv_peer_mem}]'
      - 'kernel BUG at {*}drivers/infiniband/'
      - 'kernel BUG at {*}ofa_kernel'
    fields: {tag: oops}
    causes: {kernel-regression: 78, stack-mismatch: 12, firmware-fault: 6}
    says: The kernel crashed or warned inside RDMA code
    why: A trace that stops in the driver is a driver bug, whatever set it off.
    next: 'uname -r; modinfo -n ib_core  # look for a fix in newer releases'
    source: >-
      Linux 6.12 arch/x86/kernel/dumpstack.c, arch/arm64/kernel/process.c, lib/bug.c; 3.11 arch/x86/kernel/dumpstack.c,
      arch/x86/mm/fault.c
    example:
      - 'RIP: 0010:dereg_mr+0x1c/0x3d0 [mlx5_ib]'
      - 'IP: [<ffffffffa05c1234>] iser_task_rsp+0x24/0x2a0 [ib_iser]'
      - 'pc : rxe_requester+0x1c/0x3d0 [rdma_rxe]'
      - 'kernel BUG at drivers/infiniband/core/verbs.c:1234!'
  - match:
      - 'WARNING: {*}at {*}drivers/infiniband/'
      - 'WARNING: {*}at {*}drivers/net/ethernet/mellanox/'
      - 'WARNING: {_:\S*}drivers/{infiniband|net/ethernet/mellanox}/{word} at'
    fields: {tag: oops}
    causes: {kernel-regression: 75, firmware-fault: 12, stack-mismatch: 8}
    says: The kernel warned of a bug in RDMA code
    source: Linux 6.12 and 7.1 kernel/panic.c
    example:
      - 'WARNING: CPU: 3 PID: 42 at drivers/infiniband/core/verbs.c:347 ib_dealloc_pd_user+0x9c/0xb0'
      - 'WARNING: CPU: 3 PID: 42 at drivers/net/ethernet/mellanox/mlx5/core/cmd.c:1621 mlx5_cmd_comp_handler+0x9c/0xb0'
      - 'WARNING: drivers/infiniband/core/verbs.c:347 at ib_dealloc_pd_user+0x9c/0xb0, CPU#3: kworker/3:1/42'
  - match: 'BUG: KASAN: {word} in {function:(?:ib|rdma|cma(?!_alloc|_release)|ucma|rxe|siw|mlx[45]|ipoib|cm)_[a-z0-9_]*}'
    fields: {tag: oops}
    role: fault
    causes: {kernel-regression: 95}
    says: The kernel found a memory error in {function}
    source: Linux 6.12 mm/kasan/report.c
    example: 'BUG: KASAN: slab-use-after-free in cma_cancel_operation'
  - match:
      - '+0x{word} [{mlx5_ib|mlx5_core|mlx4_ib|mlx4_core|mlx4_en|ib_core|ib_uverbs|ib_umad|ib_cm|ib_ipoib|rdma_cm|rdma_ucm}]'
      - '+0x{word} [{ib_iser|ib_isert|ib_srp|ib_srpt|rpcrdma|nvme_rdma|nvmet_rdma|rds_rdma|rdma_rxe|bnxt_re|irdma|hfi1|ib_qib|siw|hns_roce_hw_v2|iw_cm|iw_cxgb4|i40iw|qedr|efa|erdma|mana_ib|rdmavt|ib_mthca|ib_mad|ib_sa|nvidia_peermem|nv_peer_mem}]'
      - 'Workqueue: {word} {word} [{ib_core|ib_cm|rdma_cm|iw_cm|ib_ipoib|mlx5_ib|mlx4_ib|rdma_rxe|nvme_rdma|nvmet_rdma|rpcrdma|ib_srp|ib_iser}]'
    fields: {tag: rdma-frame}
    role: echo
    causes: {kernel-regression: 55, firmware-fault: 20, resource-exhaustion: 12}
    says: A kernel trace passes through RDMA code
    source: Linux 6.12 arch/x86/kernel/dumpstack.c, kernel/workqueue.c
    example:
      - ' ib_uverbs_close+0x1c/0x3d0 [ib_uverbs]'
      - ' [<ffffffffa05c1234>] ? rpcrdma_ep_connect+0x1c/0x3d0 [rpcrdma]'
      - 'Workqueue: ib_cm cm_work_handler [ib_cm]'
  - match:
      - '{uverbs_|ucma_|rdma_|ib_mad_|ib_device_|ib_register_|ib_umem_|ib_cq_|ib_process_cq|mlx4_ib_|mlx5_ib_|ipoib_|i40iw_|hns_roce_}{_:[\w.]*\+0x[0-9a-f]+/0x}'
      - '{rxe_rcv|rxe_re|rxe_comp|rxe_qp_|rxe_mr_|rxe_net|siw_qp_|siw_cm_|siw_tx_|cma_work_|cma_ib_|cma_iw_|cm_work_handler}{_:[\w.]*\+0x[0-9a-f]+/0x}'
      - '{_:\w }drivers/infiniband/{_:\S+\.[ch]:\d+(?: \[inline\])?}{$}'
      - 'Workqueue: {ib-comp-|ib-unreg-|ib_cm |rdma_cm |iw_cm_wq|rxe_wq|infiniband }'
    fallback: yes
    fields: {tag: rdma-frame}
    role: echo
    causes: {kernel-regression: 55, firmware-fault: 20, resource-exhaustion: 12}
    says: A kernel trace passes through RDMA code
    source: Linux 6.12 kernel/kallsyms.c, which names no module for built-in code, and scripts/decode_stacktrace.sh
    example:
      - ' ib_uverbs_write+0xaa5/0xdf0'
      - ' rxe_receiver+0xf36/0x1dd0'
      - ' cma_listen_on_all drivers/infiniband/core/cma.c:2557 [inline]'
      - 'Workqueue: rxe_wq do_work'
  - match: 'Modules linked in:'
    role: fact
    source: Linux 6.12 kernel/module/main.c
    example: 'Modules linked in: rdma_ucm ib_uverbs mlx5_ib ib_core mlx5_core'
  - match: 'page allocation failure'
    facts: {kernel.trace: allocation}
    role: fact
    source: Linux 6.12 mm/page_alloc.c
    example: 'kworker/u8:2: page allocation failure: order:4, mode:0x8020'
  - match:
      - 'kernel NULL pointer dereference'
      - 'unable to handle {kernel paging request|page fault}'
      - 'general protection fault{:|, probably}'
      - 'kernel BUG at {lib|mm}/'
      - 'BUG: {scheduling while atomic|sleeping function called}'
      - 'Oops: Kernel access of bad area'
      - 'refcount_t: {underflow|addition on 0}'
      - 'possible {circular locking dependency|recursive locking} detected'
      - 'list_{del|add} corruption'
      - 'BUG: {KASAN|KMSAN|KCSAN|KFENCE|Bad page state|Unable to handle kernel}'
      - 'Internal error: Oops'
    facts: {kernel.trace: crash}
    role: fact
    source: Linux 6.12 arch/x86/mm/fault.c, arch/x86/kernel/traps.c, kernel/watchdog.c, kernel/sched/core.c, lib/refcount.c, lib/list_debug.c
    example:
      - 'BUG: kernel NULL pointer dereference, address: 0000000000000008'
      - 'BUG: unable to handle kernel paging request at ffff880000000000'
      - 'BUG: KASAN: use-after-free in __list_add_valid+0x93/0xa0'
      - 'Internal error: Oops: 0000000096000004 [#1] SMP'
      - 'list_del corruption. prev->next should be ffff9a00, but was ffff8b00'
  - match: 'soft lockup - CPU#'
    facts: {kernel.trace: crash, kernel.stuck: yes}
    role: fact
    source: Linux 6.12 kernel/watchdog.c
    example: 'watchdog: BUG: soft lockup - CPU#3 stuck for 22s!'
  - match:
      - 'WARNING: CPU: {int} PID: {int} at {kernel|lib|mm|include|drivers/iommu}/'
      - 'WARNING: {kernel|lib|mm|include|drivers/iommu}/{word} at'
    facts: {kernel.warned: yes}
    role: fact
    source: Linux 6.12 and 7.1 kernel/panic.c
    example:
      - 'WARNING: CPU: 1 PID: 77 at mm/gup.c:99 pin_user_pages+0x10/0x40'
      - 'WARNING: kernel/dma/debug.c:620 at add_dma_entry+0x1bb/0x280, CPU#6: a.out/77'
  - match:
      - 'segfault at {*}in lib{mlx4|mlx5|ibverbs|rdmacm|irdma|bnxt_re|rxe}'
      - 'general protection {*}in lib{mlx4|mlx5|ibverbs|rdmacm}'
    causes: {verbs-misuse: 40, stack-mismatch: 28, middleware-bug: 18, fork-unsafe: 10}
    says: A program crashed inside a verbs library
    why: It passed a freed or null object, or the library and its provider come from different releases.
    source: Linux 7.1 arch/x86/mm/fault.c, arch/x86/kernel/traps.c
    example:
      - 'a.out[42]: segfault at 10 ip 00007f0000001000 sp 00007ffc00000000 error 4 in libmlx4.so.1[7f0000000000+4a000]'
      - 'traps: a.out[42] general protection fault ip:7f0000001000 sp:7ffc00000000 error:0 in libmlx4.so.1[7f0000000000+4a000]'
  - match: 'RIP: {*}+0x{word} [ko2iblnd]'
    causes: {middleware-bug: 62, stack-mismatch: 25, kernel-regression: 10}
    says: The kernel crashed in Lustre's RDMA driver
    source: Linux 6.12 arch/x86/kernel/dumpstack.c
    example: 'RIP: 0010:kiblnd_cm_callback+0x1c/0x3d0 [ko2iblnd]'
  - match: 'Kernel panic - not syncing: Fatal exception'
    facts: {kernel.trace: crash}
    role: echo
    causes: {not-rdma: 70, kernel-regression: 20}
    says: The kernel crashed, and the trace shows no RDMA code
    why: RDMA modules in the list of those loaded are no sign that they took part.
    source: Linux 6.12 arch/x86/kernel/dumpstack.c
    example: |
      RIP: 0010:ext4_do_writepages+0x1c/0x3d0 [ext4]
      Modules linked in: rdma_ucm(OE) ib_ipoib(OE) mlx5_ib(OE) ib_core(OE) mlx5_core(OE)
      Kernel panic - not syncing: Fatal exception
    expect: not-rdma
  - match:
      - 'RIP: 0010:{_:_*(?:ib|rdma|cma(?!_alloc|_release)|ucma|uverbs|rxe|siw|mlx[45]_ib|ipoib|iwcm|rpcrdma|svc_rdma|nvmet?_rdma|smbd|smb_direct|rds_ib|smc_ib)_[a-z0-9_.]*}+0x'
      - 'detected field-spanning write {*}drivers/infiniband/'
      - 'UBSAN: {word} in {_:\S*}drivers/infiniband/'
    fields: {tag: oops}
    causes: {kernel-regression: 84, stack-mismatch: 10}
    says: The kernel crashed or warned inside RDMA code
    why: A trace that stops in the driver is a driver bug, whatever set it off.
    next: 'uname -r; modinfo -n ib_core  # look for a fix in newer releases'
    source: Linux 6.12 arch/x86/kernel/dumpstack.c, include/linux/fortify-string.h, lib/ubsan.c
    example:
      - 'RIP: 0010:rxe_qp_do_cleanup+0x8a/0x6f0'
      - 'memcpy: detected field-spanning write (size 56) of single field "eseg->inline_hdr.start" at drivers/infiniband/hw/mlx5/wr.c:131 (size 2)'
      - 'UBSAN: array-index-out-of-bounds in /build/linux/drivers/infiniband/hw/hfi1/sdma.c:3124:17'
  - match: '{mlx5_cmd_exec|mlx5_cmd_do|__mlx4_cmd}+0x{word} [{mlx5_core|mlx4_core}]'
    fields: {tag: rdma-frame}
    facts: {kernel.waits: firmware}
    role: echo
    causes: {kernel-regression: 45, firmware-fault: 40}
    says: A kernel trace passes through a firmware command
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c'
    example: ' mlx5_cmd_exec+0x1e/0x50 [mlx5_core]'
  - match: blocked {|in I/O wait }for more than {int} seconds
    facts: {kernel.trace: hung}
    role: fact
    source: Linux 6.12 and 7.1 kernel/hung_task.c
    example:
      - 'INFO: task ibv_devinfo:8812 blocked for more than 120 seconds.'
      - 'INFO: task fio:8812 blocked in I/O wait for more than 120 seconds.'
  - match: 'sysrq: {SysRq : |}Show {Blocked State|State|backtrace}'
    facts: {kernel.dump: requested}
    role: fact
    source: Linux Documentation/admin-guide/sysrq.rst
    example: 'sysrq: Show Blocked State'
  - match: '{^}[<0>] '
    facts: {kernel.dump: thread}
    role: fact
    source: Linux 6.12 fs/proc/base.c
    example: '[<0>] vfs_read+0x1a/0x2f0'
  - match: 'Watchdog detected hard LOCKUP'
    role: fact
    facts: {kernel.lockup: hard}
    source: Linux kernel/watchdog.c
    example: 'NMI watchdog: Watchdog detected hard LOCKUP on cpu 5'

clues:
  - when: [tag = rdma-frame, kernel.trace = allocation]
    role: error
    weigh: {resource-exhaustion: 20}
    says: The kernel ran out of contiguous memory for an RDMA driver
    fix: Raise vm.min_free_kbytes, or use smaller rings or IPoIB's datagram mode.
    source: Linux 6.1 mm/page_alloc.c
    example: |
      kworker/u8:2: page allocation failure: order:4, mode:0x8020
       ipoib_cm_tx_init+0x50/0x3e0 [ib_ipoib]
  - when: [tag = rdma-frame, kernel.trace = crash]
    role: error
    weigh: {kernel-regression: 2}
    says: The kernel crashed or locked up with RDMA code on its stack
    source: Linux 6.1 arch/x86/mm/fault.c
    example: |
      BUG: kernel NULL pointer dereference, address: 0000000000000008
       ib_uverbs_close+0x1c/0x3d0 [ib_uverbs]
  - when: [tag = rdma-frame, kernel.trace = crash, '!kernel.lockup', '!kernel.stuck', 'message !~ \? |^Workqueue|mlx[45]_(core|en)']
    weigh: {kernel-regression: 2}
    says: The kernel crashed with RDMA code on its stack
    source: Linux 6.12 arch/x86/kernel/dumpstack.c, which marks doubtful frames with a question mark; the core drivers also carry Ethernet
    example: |
      BUG: kernel NULL pointer dereference, address: 0000000000000008
       ib_free_cq+0x20/0x90 [ib_core]
  - when: [tag = rdma-frame, kernel.warned, '!kernel.trace', 'message !~ \? |mlx[45]_(core|en)']
    role: error
    weigh: {kernel-regression: 2}
    says: The kernel warned of a bug, with RDMA code on its stack
    source: Linux 6.12 include/asm-generic/bug.h, which keeps WARN for what must never happen
    example: |
      Couldn't allocate MR
      WARNING: CPU: 1 PID: 77 at mm/gup.c:99 pin_user_pages+0x10/0x40
       ib_umem_get+0x11/0x200 [ib_uverbs]
    expect: kernel-regression
  - when: [tag = rdma-frame, kernel.trace = hung, kernel.waits = firmware]
    weigh: {firmware-fault: 5}
    says: A task hangs waiting for the adapter's firmware
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c'
    example: |
      INFO: task ibv_devinfo:8812 blocked for more than 120 seconds.
       mlx5_cmd_exec+0x1e/0x50 [mlx5_core]
    expect: firmware-fault
  - when: [tag = rdma-frame, 'message ~ \b(calling|initcall) |\] (pages=|phys=|vmap|ioremap)| pages=\d| <-']
    role: fact
    source: Linux 6.12 init/main.c, mm/vmalloc.c and kernel/trace/trace_output.c, which name functions as a trace does
    example:
      - 'initcall mlx5_ib_init+0x0/0x1000 [mlx5_ib] returned 0 after 1200 usecs'
      - 'calling  rdma_cm_init+0x0/0x1000 @ 1'
      - '0xffffa100-0xffffa200 8192 mlx5_ib_alloc_buf+0x1a/0x2f0 [mlx5_ib] pages=1 vmalloc N0=1'
      - 'a.out-4711 [003] .... 123.456: mlx5_ib_reg_user_mr <-ib_uverbs_reg_mr+0x1a/0x2f0'
    expect: ok
  - when: [tag = rdma-frame, 'message ~ \[<0>\]', '!kernel.trace']
    role: fact
    source: Linux 6.12 fs/proc/base.c; /proc/PID/stack shows a thread that waits for work as it shows one that hangs
    example: '[<0>] ib_uverbs_event_read+0x1a/0x2f0 [ib_uverbs]'
    expect: ok
  - when: [tag = rdma-frame, kernel.dump = requested, '!kernel.trace']
    role: fact
    source: Linux Documentation/admin-guide/sysrq.rst
    example: |
      sysrq: Show State
       ib_umad_read+0x12c/0x4a0 [ib_umad]
    expect: ok
  - when: [tag = oops, kernel.lockup = hard, 'message ~ RIP: ']
    add: {kernel-regression: 1, not-rdma: 60}
    says: A CPU locked up while it ran RDMA code
    why: The trace shows where the CPU was, which may only be the code that an interrupt or a held lock stopped.
    source: Linux Documentation/admin-guide/lockup-watchdogs.rst
    example: |
      NMI watchdog: Watchdog detected hard LOCKUP on cpu 5
      RIP: 0010:mlx5_ib_post_send+0x41/0x90 [mlx5_ib]
    expect: kernel-regression

checks:
  - when: [kernel.dump = thread, seen.tag.rdma-frame, '!kernel.trace']
    cause: kernel-regression
    severity: info
    confidence: possible
    says: A thread is waiting in the kernel's RDMA code
    why: That is normal for one that awaits work. One that cannot be killed points at the driver or the firmware.
    next: 'ps -o stat,wchan -p PID; dmesg | tail  # state D for minutes is a hang'
    source: Linux 6.12 fs/proc/base.c
    example: '[<0>] ib_uverbs_event_read+0x1a/0x2f0 [ib_uverbs]'
