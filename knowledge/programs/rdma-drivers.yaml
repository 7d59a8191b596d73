program: Linux RDMA drivers
signatures:
  - match: 'Unable to pin memory region err = {errno}'
    fields: {call: reg_mr}
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe_mr.c
    example: 'rdma_rxe: rxe_mr_init_user: Unable to pin memory region err = -12'
    expect: memlock-limit
  - match:
      - 'no qp matches qpn'
      - 'bad ICRC from'
      - 'Unknown layer 3 protocol'
    role: warning
    causes: {gid-index: 35, kernel-regression: 30, peer-died: 20}
    says: Soft-RoCE dropped a packet that it could not match or verify
    source: Linux 5.10 drivers/infiniband/sw/rxe/rxe_recv.c, rxe_net.c
    example:
      - 'rdma_rxe: no qp matches qpn 0x11'
      - 'rdma_rxe: bad ICRC from 10.0.0.2'
  - match:
      - 'rdma_rxe: {*}no route to'
      - 'rdma_rxe: {*}Host not reachable'
    causes: {ip-config: 60, gid-index: 35}
    says: Soft-RoCE has no route to the peer
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe_net.c
    example:
      - 'rdma_rxe: rxe_init_packet: no route to 10.0.0.2'
      - 'rdma_rxe: Host not reachable'
  - match:
      - 'rdma_rxe: {*}invalid {send wr|recv wr|send sge|recv sge|max inline|mask or state|max_rd_atomic}'
    causes: {verbs-misuse: 80, gid-index: 10}
    says: Soft-RoCE rejected a queue pair's settings
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe_qp.c
    example:
      - 'rdma_rxe: invalid send wr = 20000 > 16384'
      - 'rdma_rxe: invalid mask or state for qp'
  - match:
      - 'rdma_rxe: {*}failed to add'
      - 'rdma_rxe: {*}already configured on'
      - 'rxe creation allowed on top of a real device only'
    causes: {wrong-device: 45, kernel-regression: 20, stack-mismatch: 20}
    says: Soft-RoCE could not attach to that interface
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe.c
    example:
      - 'rdma_rxe: rxe_newlink: failed to add eth0'
      - 'rdma_rxe: rxe_newlink: already configured on eth0'
      - 'rdma_rxe: rxe creation allowed on top of a real device only'
  - match:
      - 'Invalid userspace driver version detected'
    role: fault
    causes: {stack-mismatch: 95}
    says: The RDMA library and the kernel driver come from different releases
    source: Linux 6.1 drivers/infiniband/hw/irdma/verbs.c
    example:
      - 'irdma: Invalid userspace driver version detected. Detected version 4, should be 5'
  - match:
      - 'cmdq[{hex}]={hex} {timedout|timed out|send failed}'
      - 'FW STALL Detected'
    causes: {firmware-fault: 78, kernel-regression: 14, stack-mismatch: 6}
    says: The Broadcom adapter's RoCE firmware does not answer
    why: This mostly means firmware too old for the kernel's bnxt_re.
    fix: Update the firmware. If RDMA is not needed, turn it off in the adapter or blacklist bnxt_re.
    source: Linux 6.1 and 6.12 drivers/infiniband/hw/bnxt_re/qplib_rcfw.c
    example:
      - 'bnxt_en 0000:3b:00.0: QPLIB: cmdq[0x1]=0x3 timedout (20000)msec'
      - 'bnxt_en 0000:3b:00.0: QPLIB: bnxt_re_is_fw_stalled: FW STALL Detected. cmdq[0xe]=0x3 waited (102721 > 100000) msec active 1'
  - match: 'cmdq[{hex}]={hex} {_:status} {hex}'
    causes: {firmware-fault: 45, verbs-misuse: 20, stack-mismatch: 18, gid-index: 10}
    says: The Broadcom adapter's firmware rejected a command
    source: Linux 6.1 drivers/infiniband/hw/bnxt_re/qplib_rcfw.c
    example: 'bnxt_en 0000:3b:00.0: QPLIB: cmdq[0x1]=0x3 status 0x1'
  - match:
      - 'probe error: RoCE is not supported on this device'
      - 'RDMA {is |}not supported on this device'
    role: harmless
    says: This Ethernet adapter has no RDMA, or has it off in its firmware; that matters only if you want RDMA on it
    source: Linux 6.1 drivers/infiniband/hw/bnxt_re/main.c, hw/cxgb4/device.c
    example:
      - 'bnxt_en 0000:3b:00.0: bnxt_re: probe error: RoCE is not supported on this device'
      - 'iw_cxgb4: 0000:3b:00.4: RDMA not supported on this device'
  - match:
      - 'hardware initialization FAILED{_:[! ]*}init_state'
      - 'irdma{_:[.\w]*}: probe of {word} failed'
      - 'irdma{int}: Requesting a reset'
    causes: {firmware-fault: 45, stack-mismatch: 35, resource-exhaustion: 10}
    says: The Intel adapter's RDMA engine failed
    why: irdma needs the ice driver and firmware of the same release.
    source: Linux 6.1 drivers/infiniband/hw/irdma/hw.c, main.c
    example:
      - 'irdma: hardware initialization FAILED! init_state=3 status=-110'
      - 'irdma.gen_2: probe of ice.roce.0 failed with error -110'
      - 'infiniband irdma0: Requesting a reset'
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
      - 'mailbox timeout: fw not responding'
      - 'not responding (disabling device) - tid'
    causes: {firmware-fault: 78, pcie-degraded: 10}
    says: The adapter's firmware does not answer
    source: Linux 6.1 drivers/infiniband/hw/ocrdma/ocrdma_hw.c, hw/cxgb4/iw_cxgb4.h
    example: 'c4iw_wait_for_reply - Device 0000:3b:00.4 not responding (disabling device) - tid 1 qpid 1024'
  - match: 'AE qpid {int} opcode {int} status {hex}'
    causes: {verbs-misuse: 60, peer-died: 20}
    says: The Chelsio adapter aborted a queue pair
    source: Linux 6.1 drivers/infiniband/hw/cxgb4/ev.c
    example: 'iw_cxgb4: AE qpid 1024 opcode 0 status 0x1 type 1 len 0x0 wrid.hi 0x0 wrid.lo 0x1'
  - match: 'Failed to process command {command} (opcode {int}) comp_status {int} err {errno}'
    fields: {tag: efa-command}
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
      - 'Direct firmware load for hfi1_{dc8051|fabric|sbus|pcie}.fw'
      - 'Direct firmware load for qlogic/sd7220.fw'
      - '8051 start {*}timeout'
      - '8051 host command {*}timeout'
      - 'Fatal Hardware Error (freeze mode)'
      - 'cannot find firmware "hfi1_{dc8051|fabric|sbus|pcie}.fw'
    causes: {firmware-fault: 85, driver-not-loaded: 10}
    says: The adapter's firmware is missing or does not run
    source: Linux 6.1 drivers/infiniband/hw/hfi1/firmware.c, chip.c; hw/qib/qib_iba7322.c
    example:
      - 'hfi1 0000:3b:00.0: hfi1_0: unable to obtain working firmware'
      - 'hfi1 0000:3b:00.0: Direct firmware load for hfi1_dc8051.fw failed with error -2'
      - 'hfi1 0000:3b:00.0: hfi1_0: 8051 start timeout, current state 0x0'
      - 'hfi1 0000:3b:00.0: hfi1_0: 8051 host command timeout, current state 0x0'
      - 'ib_qib 0000:3b:00.0: infiniband qib0: Fatal Hardware Error (freeze mode), no longer usable'
  - match:
      - 'QSFP cable temperature too'
      - 'Link is outside of downgrade allowed, downing link'
    causes: {link-errors: 70, link-degraded: 15, link-down: 10}
    says: The Omni-Path link's cable is out of its limits
    source: Linux 6.1 drivers/infiniband/hw/hfi1/chip.c
    example:
      - 'hfi1 0000:3b:00.0: hfi1_0: QSFP cable temperature too low'
      - 'hfi1 0000:3b:00.0: hfi1_0: Link is outside of downgrade allowed, downing link'
  - match:
      - Direct firmware load for hfi1_platform.dat
      - 'parse_platform_config:File length out of bounds'
    role: harmless
    says: hfi1 falls back to its other sources of board settings
    source: Linux 6.1 drivers/infiniband/hw/hfi1/platform.c; 6.12 firmware.c
    example:
      - 'hfi1 0000:18:00.0: Direct firmware load for hfi1_platform.dat failed with error -2'
      - 'hfi1 0000:18:00.0: hfi1_0: parse_platform_config:File length out of bounds, using alternative format'
  - match:
      - 'Failed to {modify|create|destroy} HW QP'
      - 'bnxt_re{int}: Free MW failed'
    role: echo
    causes: {firmware-fault: 50, verbs-misuse: 15, kernel-regression: 15, gid-index: 10}
    says: The Broadcom adapter failed a command on a queue pair
    source: Linux 6.1 drivers/infiniband/hw/bnxt_re/ib_verbs.c
    example: 'bnxt_en 0000:3b:00.0 bnxt_re0: Failed to modify HW QP'
  - match: 'nv_get_p2p_free_callback:{*}ERROR detected invalid context'
    role: warning
    causes: {gpu-direct: 50, kernel-regression: 30, stack-mismatch: 15}
    says: nvidia-peermem was called for GPU memory that it had already released
    source: open-gpu-kernel-modules kernel-open/nvidia-peermem/nvidia-peermem.c
    example: 'nvidia-peermem nv_get_p2p_free_callback:127 ERROR detected invalid context, skipping further processing'
  - match:
      - 'while calling nvidia_p2p_'
    causes: {gpu-direct: 88, pcie-acs-iommu: 8}
    says: The GPU driver would not pin GPU memory for the adapter
    why: Its BAR1 space is used up, or the buffer is managed memory or on a GPU without GPUDirect RDMA.
    next: nvidia-smi -q | grep -A3 BAR1
    source: nv_peer_memory nv_peer_mem.c
    example:
      - 'nv_mem nv_mem_get_pages:332 error -22 while calling nvidia_p2p_get_pages()'
  - match: 'nv_mem_client_init -- error while registering'
    causes: {stack-mismatch: 55, gpu-direct: 40}
    says: The GPU peer-memory module could not register with ib_core
    source: nv_peer_memory nv_peer_mem.c
    example: 'nv_mem nv_mem_client_init -- error while registering client'
  - match: 'new_ib_type=0'
    facts: {param.ibscif.new_ib_type: 0}
    role: fact
    source: recalled from public reports
    example: 'ibscif: new_ib_type=0'
  - match:
      - 'hfi1_{int}: Board description not found'
      - 'No upstream, Can''t do gen3 transition'
      - 'tempsense not supported by HW'
    role: fact
    source: Linux 6.1 drivers/infiniband/hw/hfi1/chip.c, pcie.c
    example: 'hfi1 0000:18:00.0: hfi1_0: Board description not found'
  - match:
      - 'rdma_rxe module not loaded'
      - '/sys/module/rdma_rxe/parameters/add: {Directory nonexistent|No such file}'
    causes: {driver-not-loaded: 62, stack-mismatch: 34}
    says: rxe_cfg cannot reach the Soft-RoCE module
    why: rdma_rxe is not loaded, or the kernel is too new to be set up by rxe_cfg.
    next: modprobe rdma_rxe && rdma link add rxe0 type rxe netdev INTERFACE
    source: rdma-core 22 providers/rxe/rxe_cfg.in
    example:
      - 'rdma_rxe module not loaded'
      - 'sh: 1: cannot create /sys/module/rdma_rxe/parameters/add: Directory nonexistent'
  - match:
      - 'LNI failure last states:'
      - 'Last {transmitted|received} LNI state complete frame'
      - 'Link speed active {hex} is outside enabled {hex}, downing link'
      - 'physical state did not change to LINK-UP'
      - 'QSFP not responding, giving up'
    causes: {link-down: 62, link-errors: 24, firmware-fault: 8}
    says: The Omni-Path link fails to train
    next: 'opainfo  # the link-down reason'
    source: Linux 6.1 drivers/infiniband/hw/hfi1/chip.c
    example: 'hfi1 0000:18:00.0: hfi1_0: LNI failure last states: local 0x00050230, remote 0x00050230'
  - match:
      - 'Cable {RX|TX} channel {1/2|3/4} {power|bias} too {high|low}'
      - 'QSFP supply voltage too {high|low}'
      - 'Link downgrade is disabled and link has downgraded'
    role: warning
    causes: {link-errors: 68, link-down: 16, link-degraded: 12}
    says: The cable reports that it is failing
    source: Linux 6.1 drivers/infiniband/hw/hfi1/chip.c
    example: 'hfi1 0000:18:00.0: hfi1_0: handle_qsfp_error_conditions: Cable RX channel 1/2 power too low'
  - match:
      - 'Lost 8051 heartbeat'
      - 'Aborted freeze recovery. Please REBOOT'
      - 'hardware mutex stuck - suggest rebooting'
      - 'Fatal Hardware Error, no longer usable'
      - 'HCA unusable until powercycled'
      - 'Got reset, requires re-init (unload and reload driver)'
    causes: {firmware-fault: 84, pcie-degraded: 12}
    says: The adapter has failed, and needs a power cycle
    source: Linux 6.1 drivers/infiniband/hw/hfi1/chip.c, firmware.c; drivers/infiniband/hw/qib/qib_iba7322.c
    example: 'ib_qib 0000:07:00.0: Fatal Hardware Error, no longer usable, SN AB1234'
  - match:
      - 'Read of {chip interrupt|hardware error} status failed'
      - 'Interrupt status all f''s, skipping'
      - 'Revision register read failure, giving up'
      - 'Cannot read chip CSRs'
    causes: {pcie-degraded: 60, firmware-fault: 34}
    says: The adapter's registers cannot be read over PCIe
    source: Linux 6.1 drivers/infiniband/hw/qib/qib_iba7322.c, qib_intr.c; drivers/infiniband/hw/hfi1/pcie.c
    example: 'hfi1 0000:18:00.0: hfi1_0: Cannot read chip CSRs'
  - match:
      - 'check SQ size error!'
      - 'Sanity check sq size failed'
      - 'failed to {check|set} user SQ size'
    causes: {verbs-misuse: 42, middleware-bug: 26, stack-mismatch: 26}
    says: The hns driver refused the size of a send queue
    source: Linux 6.1 drivers/infiniband/hw/hns/hns_roce_qp.c; rdma-core's history of providers/hns
    example: 'hns3 0000:7d:00.0 hns_0: Sanity check sq size failed'
  - match: 'nmlx{4|5}_core: {*}Health: {Miss counters detected|NIC disabled state detected}'
    causes: {firmware-fault: 80, kernel-regression: 10, pcie-degraded: 8}
    says: ESXi's driver found that the adapter's firmware has stopped
    source: recalled from public reports
    example: '<NMLX_ERR> nmlx5_core: 0000:3b:00.0: Health: NIC disabled state detected'
  - match:
      - 'Packet dropped. QP is not in ready state'
      - 'qp->pd and mr->pd don''t match'
      - 'doesn''t match mr key ('
      - 'PDs don''t match for AH and QP'
      - 'rdma_rxe: {*}{range violation|No MR for key|mr not in valid state|> max_srq_|> max_cqe|> max_ib_cqe}'
      - 'siw: fastreg: '
    causes: {verbs-misuse: 72, kernel-regression: 12, peer-died: 8}
    says: The software RDMA device refused a key, a size, or a queue pair that is not ready
    source: Linux 5.4 and 6.1 drivers/infiniband/sw/rxe; drivers/infiniband/sw/siw/siw_qp_tx.c
    example: ['rdma_rxe: range violation', 'rdma_rxe: Packet dropped. QP is not in ready state']
  - match: 'rdma_rxe: {*}Failed to create IPv{4|6} UDP tunnel'
    causes: {ip-config: 48, driver-not-loaded: 26, kernel-regression: 20}
    says: Soft-RoCE cannot open UDP port 4791
    why: Something else holds the port or, on older kernels, IPv6 is switched off.
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe_net.c
    example: 'rdma_rxe: Failed to create IPv6 UDP tunnel'
clues:
  - when: [tag = efa-command, 'command ~ ^(DEREG|DESTROY|DEALLOC)']
    weigh: {resource-exhaustion: 0}
    add: {not-rdma: 45, middleware-bug: 24}
    role: warning
    says: The EFA device refused to free something that is still in use, as when a process ends abruptly
    source: Linux 6.1 drivers/infiniband/hw/efa/efa_com.c; freeing takes no resources
    example: 'efa 0000:00:06.0 efa_0: Failed to process command DESTROY_CQ (opcode 10) comp_status 7 err -22'
    expect: not-rdma
