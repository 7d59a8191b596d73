# Releases that are known to be bad. Distributions backport fixes, so a version alone is only a hint.
checks:
  - when: ['kernel ~ ^3\.10\.0-862\.11\.6']
    cause: kernel-regression
    severity: warning
    confidence: likely
    says: Kernel {kernel} is reported to refuse RDMA connections
    why: >-
      With this RHEL and CentOS 7.5 kernel, moving a queue pair to RTR fails with "Invalid argument" although the links
      are up. 3.10.0-862.14.4 works.
    not: 'the subnet manager or a cable: the kernel refuses the call without consulting them.'
    next: 'ibdoctor probe  # fails at RTR on this kernel, and passes on another'
    fix: Boot 3.10.0-862.14.4 or later, with matching kernel packages on every node.
    source: public reports from August 2018; the exact range of bad builds is not established
    example: |
      $ uname -r
      3.10.0-862.11.6.el7.x86_64
    expect: kernel-regression

clues:
  - when: [call = modify_qp, errno = EINVAL, 'program = Open MPI|Intel MPI|DAPL|MVAPICH|GPFS', '!kernel', '!layer']
    weigh: {kernel-regression: 2}
    source: these programs mostly run on InfiniBand, where a right address leaves little else to refuse
    example: 'udcm_rc_qp_to_rtr] error modifing QP to RTR errno says Invalid argument'
  - when: ['call = modify_qp|connect|accept', 'kernel ~ ^3\.10\.0-862\.11\.6']
    weigh: {kernel-regression: 10}
    add: {kernel-regression: 20}
    source: public reports from August 2018
    example: |
      ibv_modify_qp to RTR failed: Invalid argument
      $ uname -r
      3.10.0-862.11.6.el7.x86_64
    expect: kernel-regression
