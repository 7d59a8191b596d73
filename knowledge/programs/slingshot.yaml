# HPE Slingshot: libfabric's cxi provider, libcxi, and Cray MPICH above them. The adapter has no verbs interface.
program: Slingshot

signatures:
  - match:
      - '{Cassini|H/W} Event Queue overflow detected'
      - Control EQ drops detected
    causes: {resource-exhaustion: 72, congestion: 14, middleware-bug: 10}
    says: The Slingshot adapter's event queue overflowed
    why: Messages arrived faster than this rank took their events, as when many ranks send to one.
    next: env | grep ^FI_CXI
    fix: Raise FI_CXI_DEFAULT_CQ_SIZE, and lower FI_CXI_CQ_FILL_PERCENT.
    source: libfabric prov/cxi/src/cxip_evtq.c, cxip_ctrl.c
    example: 'libfabric:4711:1700000000::cxi:core:cxip_evtq_progress():531<warn> nid001: H/W Event Queue overflow detected.'

  - match:
      - LE {resources not recovered|exhaustion} during flow control
      - Receive LE resources exhausted
      - Append err, priority LE exhaustion
      - 'Error: {|{int} (}NO_SPACE{_:[).]+} Completed length'
    causes: {resource-exhaustion: 66, transport-config: 28}
    says: The Slingshot adapter ran out of entries for matching messages
    why: There are more posted receives or unexpected messages than its hardware lists hold.
    next: env | grep ^FI_CXI
    fix: Set FI_CXI_RX_MATCH_MODE to hybrid or software.
    source: libfabric prov/cxi/src/cxip_msg_hpc.c, cxip_msg_rnr.c
    example: 'libfabric:4711:1700000000::cxi:core:cxip_ux_onload_cb():2657<warn> nid001: RXC (0x8b1:0) PtlTE 49:[Fatal] LE resources not recovered during flow control. FI_CXI_RX_MATCH_MODE=[hybrid|software] is required'

  - match:
      - Flow control {EQ full|UX LE resources|overflow no match|request list full}
      - Transitioning to SW EP due to too many
    role: warning
    fields: {stops: job}
    causes: {resource-exhaustion: 62, congestion: 20, transport-config: 12}
    says: The Slingshot adapter ran short of receive resources, and slowed its senders
    next: env | grep ^FI_CXI
    fix: Raise FI_CXI_DEFAULT_CQ_SIZE, FI_CXI_OFLOW_BUF_SIZE or FI_CXI_REQ_BUF_SIZE, whichever the message concerns.
    source: libfabric prov/cxi/src/cxip_msg_hpc.c
    example: 'libfabric:4711:1700000000::cxi:ep_data:cxip_recv_pte_cb():2810<warn> nid001: RXC (0x8b1:0) PtlTE 49: Flow control EQ full'

  - match:
      - 'cxil_map: write error'
      - 'cxil_map {failed:|lni:} {text}'
      - Failed to acquire mapping ({hex}, {int}){text}
    causes: {gpu-direct: 42, middleware-bug: 22, resource-exhaustion: 16, verbs-misuse: 12}
    says: The Slingshot driver refused to register a buffer
    why: Most often it is GPU memory that the driver cannot pin, or that was freed while a cached registration remained.
    next: 'dmesg | grep -i cxi  # then try FI_MR_CACHE_MONITOR=userfaultfd, or FI_MR_CACHE_MAX_COUNT=0'
    source: libcxi src/libcxi.c; libfabric prov/cxi/src/cxip_iomm.c
    example: 'cxil_map: write error'

  - match: '{_:(?:error - |err: \d+, |Error: (?:\d+ \()?)}UNDELIVERABLE{_:[).]}'
    causes: {peer-died: 42, link-errors: 36, node-unresponsive: 10, congestion: 8}
    says: The Slingshot adapter gave up resending to a peer
    why: The peer's node went down, or a link on the way stayed down for longer than the retries last.
    next: 'sacct -j JOB -o state,nodelist  # did a node fail? If not, ask for the fabric''s link flaps at this time'
    source: libcxi retry_handler; libfabric prov/cxi/src/cxip_cq.c gives the adapter's return code as the error's text
    example: 'MPIDI_OFI_handle_cq_error(1067): OFI poll failed (ofi_events.c:1069:MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)'

  - match: '{_:(?:error - |err: \d+, |Error: (?:\d+ \()?)}{PTLTE_NOT_FOUND|ENTRY_NOT_FOUND}{_:[).]}'
    role: echo
    causes: {peer-died: 66, middleware-bug: 20, transport-config: 8}
    says: The endpoint or buffer that a Slingshot message was sent to is gone
    source: libfabric prov/cxi/src/cxip_cq.c gives the adapter's return code as the error's text
    example: 'MPIDI_OFI_handle_cq_error(1067): OFI poll failed (ofi_events.c:1069:MPIDI_OFI_handle_cq_error:Input/output error - PTLTE_NOT_FOUND)'

  - match:
      - '{_:\b}VNI_NOT_FOUND{_:[).]}'
      - cxip_gen_auth_key failed{text}
      - Failed to find valid default rgroup and vni
      - '{VNI not found|Failed to find {word}|Failed to find service ID} in SLINGSHOT_{text}'
      - cxil_get_svc with {word} and {text}
    fields: {stops: job}
    role: warning
    causes: {transport-config: 62, device-not-exposed: 16, peer-died: 12}
    says: The job step has no Slingshot service or VNI that its peers share
    why: The launcher grants them to each step, and by default not to a step on one node.
    next: 'env | grep ^SLINGSHOT_; cxi_service list  # inside the step'
    fix: Start the ranks with the site's launcher; for Slurm, add --network=single_node_vni,job_vni.
    source: libfabric prov/cxi/src/cxip_nic.c, cxip_dom.c, cxip_if.c; Slurm's srun(1)
    example: 'libfabric:4711:1700000000::cxi:domain:cxip_domain():1238<warn> nid001: cxip_gen_auth_key failed: -38:Function not implemented'

  - match:
      - '{Unable|Failed} to allocate {LNI|CP|CMDQ|TX CMDQ|RX CMDQ|TX EQ resources|TGT EQ resources}, ret: {text}'
      - 'Failed to allocate {PTE|RX PTE|control PTE|domain command queue}: -{text}'
      - No room to allocate CP for VNI
    causes: {resource-exhaustion: 66, transport-config: 22, middleware-bug: 6}
    says: The job's share of the Slingshot adapter's queues is used up
    why: Each endpoint takes some, and the launcher divides them among the steps on a node.
    next: cxi_service list -v
    source: libfabric prov/cxi/src/cxip_if.c, cxip_cmdq.c, cxip_pte.c, cxip_ctrl.c
    example: 'libfabric:4711:1700000000::cxi:ep_ctrl:cxip_ep_cmdq():104<warn> nid001: Unable to allocate CMDQ, ret: -28'

  - match:
      - Failed to open CXI Device{text}
      - cxil_get_device_list failed
      - No CXI devices were found
    role: warning
    fields: {stops: job}
    causes: {device-not-exposed: 50, driver-not-loaded: 22, stack-mismatch: 16}
    says: The Slingshot adapter cannot be opened
    next: 'ls -l /dev/cxi*; cxi_stat  # inside the job or container'
    source: libfabric prov/cxi/src/cxip_if.c; Mooncake src/topology.cpp
    example: 'libfabric:4711:1700000000::cxi:domain:cxip_get_if():160<warn> nid001: Failed to open CXI Device, ret: -2'

  - match:
      - 'Security Issue: Using unrestricted service ID{text}'
      - Failed to read netdev {link|speed}{text}
      - 'Slingshot Network Summary: 0 network timeouts'
    role: fact
    source: libfabric prov/cxi/src/cxip_dom.c, cxip_if.c; Cray MPICH's intro_mpi(3)
    example: 'MPICH Slingshot Network Summary: 0 network timeouts'

  - match: 'Slingshot Network Summary: {_:[1-9]\d*} network timeouts'
    role: warning
    causes: {link-errors: 68, congestion: 22}
    says: Slingshot packets were lost and resent during this job
    why: A link that flaps does this. The job's results are right, but it ran more slowly.
    next: 'MPICH_OFI_CXI_COUNTER_REPORT=3  # rerun with this to see which adapters'
    source: Cray MPICH's intro_mpi(3)
    example: 'MPICH Slingshot Network Summary: 4 network timeouts'

  - match:
      - GPU_SUPPORT_ENABLED is requested, but GTL library is not linked
      - 'process_vm_readv: Bad address'
    causes: {transport-config: 78, not-rdma: 14}
    says: MPI was given GPU buffers, and its GPU support is off or not linked
    fix: With Cray MPICH, link with the craype-accel module loaded, and set MPICH_GPU_SUPPORT_ENABLED=1.
    source: Cray MPICH, as CSCS's documentation quotes it; the second form is recalled
    example: 'MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
