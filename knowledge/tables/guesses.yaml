# Where an error that mentions RDMA has no rule, who printed it and its words still suggest where to look.
meanings:
  - when: [tag = unexplained, '!call', '!status']
    role: guess
    causes: {transport-config: 5, middleware-bug: 5, stack-mismatch: 4, wrong-device: 4, ip-config: 4, verbs-misuse: 3}
    source: the causes of incidents in general
    example: 'zork: RDMA frobnicator failed'

clues:
  - when: [faint]
    role: guess
    source: such a line is no ground for an alarm
    example: 'zork: the HCA has a bad MTU'
  - when: [tag = unexplained, call]
    role: guess
    source: a phrase may only mention the step
    example: 'zork: RDMA failure while creating the second QP'
  - when: [tag = unexplained, 'message ~ mlx[45]_(core|ib|en)|ib_mthca|hfi1|ib_qib|qedr|bnxt_re|irdma|i40iw|cxgb4|hns_roce|ocrdma|^infiniband |\bib\d+:|ib_core']
    add: {firmware-fault: 16, kernel-regression: 14, module-option: 8, stack-mismatch: 3}
    source: a driver's errors are about its firmware, its own code or its options
    example: 'mlx4_core 0000:03:00.0: frobnicator failed'
  - when: [tag = unexplained, 'message ~ rdma_rxe|\b(rxe|siw)\d*:|rpcrdma|svcrdma|nvmet?_rdma|ib_iser|ib_srp|smb_direct']
    add: {kernel-regression: 20, peer-died: 6}
    source: software devices and the kernel's storage protocols have no firmware
    example: 'rdma_rxe: frobnicator failed'
  - when: [tag = unexplained, 'message ~ o2ibl|kiblnd|lneterror']
    add: {module-option: 14, peer-died: 14, middleware-bug: 10}
    source: LNet's errors
    example: 'LNetError: frobnicator failed'
  - when: [tag = unexplained, 'message ~ opensm|osm_|subnet manager|\bERR [0-9A-F]{4}:']
    add: {sm-config: 22, sm-missing: 10, link-errors: 6}
    source: OpenSM's errors
    example: 'opensm: frobnicator failed'
  - when: [tag = unexplained, 'message ~ ucx|nccl|openib|libfabric|fabtests|\bfi_|ofi|nvshmem|psm[23]|dapl|acmp?_']
    add: {middleware-bug: 10, transport-config: 9}
    source: a library's rare errors are more often its own
    example: 'fabtests: frobnicator failed'
  - when: [tag = unexplained, 'message ~ (upgrade|update|newer|later|too old|minimum|outdated).{0,30}\b(fw|firmware)|\b(fw|firmware)\b.{0,30}(upgrade|update|too old|outdated|not support|error|fatal|crash|timeout)']
    add: {firmware-fault: 70}
    source: its words
    example: 'zork: RDMA feature not supported, needs newer firmware'
  - when: [tag = unexplained, 'message ~ inline|max_(send_|recv_)?(sge|wr)|\b[lr]key\b|access flags|too (large|long|big)|exceeds?\b|wrong state']
    add: {verbs-misuse: 50, middleware-bug: 15}
    source: its words
    example: 'zork: RDMA error, inline size over the limit'
  - when: [tag = unexplained, 'message ~ out of|too many|exhaust|no (more|space|free)|alloc|ENOMEM|-12\b|ENOSPC']
    add: {resource-exhaustion: 28, memlock-limit: 14}
    source: its words
    example: 'zork: RDMA error, out of widgets'
  - when: [tag = unexplained, 'message ~ (failed to|unable to|cannot|can.t|could not) allocate|(err(or|no)?|ret) ?[=:]? ?-(12|28)\b|temporarily unavailable']
    add: {resource-exhaustion: 45}
    source: its words
    example: 'zork: RDMA error, failed to allocate a widget'
  - when: [tag = unexplained, 'message ~ symbol|\babi\b|version|mismatch|incompatible']
    add: {stack-mismatch: 45}
    source: its words
    example: 'zork: RDMA error, ABI mismatch'
  - when: [tag = unexplained, 'message ~ \.so\b|dlopen|shared object|library']
    add: {provider-missing: 32, stack-mismatch: 18}
    source: its words
    example: 'zork: RDMA library failed to load'
  - when: [tag = unexplained, 'message ~ address|resolv|(?<!ib)route|bind|listen|interface|netdev|ipoib|\bip\b|connect(?!x)|eq_read|unreachable']
    add: {ip-config: 30, peer-died: 5}
    source: its words
    example: 'zork: RDMA interface frobnication failed'
  - when: [tag = unexplained, 'message ~ disconnect|reset by peer|closed|peer|remote|broken pipe']
    add: {peer-died: 30}
    source: its words
    example: 'zork: RDMA error, remote went away'
  - when: [tag = unexplained, 'message ~ time[d ]{0,2}out|retry|retries']
    add: {link-errors: 16, peer-died: 12, congestion: 10}
    source: its words
    example: 'zork: RDMA frobnicator timed out'
  - when: [tag = unexplained, 'message ~ permission|not permitted|denied|EACCES|EPERM']
    add: {device-permission: 36, device-not-exposed: 12, security-policy: 10}
    source: its words
    example: 'zork: RDMA frobnicator denied'
  - when: [tag = unexplained, 'message ~ \bvfs?\b|sr-?iov|virtual function|vport|eswitch']
    add: {vf-config: 55}
    source: its words
    example: 'zork: RDMA frobnicator failed on the VF'
  - when: [tag = unexplained, 'message ~ cuda|\bgpu|rocm|nvshmem']
    add: {gpu-direct: 26, pcie-acs-iommu: 6}
    source: its words
    example: 'zork: RDMA frobnicator failed for the GPU'
  - when: [tag = unexplained, 'message ~ modprobe|module (\S+ )?not|not loaded|insmod']
    add: {driver-not-loaded: 45, stack-mismatch: 12}
    source: its words
    example: 'zork: RDMA failed, frob is not loaded'
  - when: [tag = unexplained, 'message ~ \bpcie?\b|\bbar ?\d|\baer\b|iommu|dmar']
    add: {pcie-degraded: 26, pcie-acs-iommu: 18}
    source: its words
    example: 'zork: RDMA frobnicator failed on PCIe'
  - when: [tag = unexplained, 'message ~ multicast|mcast|path ?rec|\bsa\b|\bsm\b|\blid\b']
    add: {sm-missing: 22, sm-config: 22, pkey: 6}
    source: its words
    example: 'zork: RDMA multicast frobnication failed'
  - when: [tag = unexplained, 'message ~ cable|transceiver|no link|link (is )?down']
    add: {link-down: 36, link-errors: 20}
    source: its words
    example: 'zork: RDMA failed, check the cable'
  - when: [tag = unexplained, 'message ~ assert|internal error|unexpected|\bbug\b']
    add: {middleware-bug: 32}
    source: its words
    example: 'zork: RDMA frobnicator failed unexpectedly'
