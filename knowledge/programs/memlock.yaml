# Refusals to raise the locked-memory limit.
program: shell
signatures:
  - match:
      - 'ulimit: max locked memory: {_:[^:]+}: {Operation not permitted|Invalid argument}'
      - 'limit: memorylocked: Can''t {set|remove}{| hard} limit'
      - 'failed to set the MEMLOCK resource limit'
      - '{setrlimit|failed to set|unable to set|could not set|cannot set}{_:\W+}RLIMIT_MEMLOCK{*}Operation not permitted'
      - 'Could not set limit for ''memlock'''
    role: warning
    fields: {tag: memlock-refused}
    causes: {memlock-limit: 92}
    says: The locked-memory limit could not be raised
    why: Without CAP_SYS_RESOURCE no process can go above the hard limit that it inherited.
    next: 'ulimit -Hl  # run it where the message came from'
    fix: >-
      Raise the hard limit where it is set: LimitMEMLOCK=infinity for the batch daemon, memlock in /etc/security/limits.conf
      for logins, --ulimit memlock=-1 for a container.
    source: bash 5.2, util-linux 2.38's prlimit and Linux-PAM 1.5's pam_limits; tcsh sh.func.c; crun src/libcrun/linux.c
    example:
      - '-bash: ulimit: max locked memory: cannot modify limit: Operation not permitted'
      - '-bash: ulimit: max locked memory: 无法修改限制：不允许的操作'
      - 'limit: memorylocked: Can''t remove limit (Operation not permitted)'
      - 'prlimit: failed to set the MEMLOCK resource limit: Operation not permitted'
      - 'Error: crun: setrlimit `RLIMIT_MEMLOCK`: Operation not permitted: OCI permission denied'
      - 'pam_limits(sshd:session): Could not set limit for ''memlock'' to soft=-1, hard=-1: Operation not permitted; uid=0,euid=0'
    expect: memlock-limit
  - match: 'error setting rlimit type 8: operation not permitted'
    fields: {tag: memlock-refused}
    causes: {memlock-limit: 92}
    says: The container runtime may not raise the locked-memory limit
    why: A rootless runtime, or one inside a container, cannot go above the hard limit that it inherited.
    next: grep locked /proc/$(pidof -s containerd)/limits
    fix: Set LimitMEMLOCK=infinity for the runtime's service or, if it is rootless, for user@.service.
    source: runc libcontainer/init_linux.go
    example: |
      $ docker run --ulimit memlock=-1 image
      docker: Error response from daemon: error setting rlimits for ready process: error setting rlimit type 8: operation not permitted: unknown.
    expect: memlock-limit
  - match: ['ulimit: error setting limit', 'limit exceeds hard limit', 'can''t {raise|remove} hard limits']
    fields: {tag: limit-refused, answers: yes}
    source: dash 0.5 and zsh 5.9, which do not say which limit
    example: 'sh: 1: ulimit: error setting limit (Operation not permitted)'
    expect: ok
meanings:
  - when: [tag = limit-refused, 'typed ~ \bulimit -[SH]?l|limit (-h )?memorylocked']
    role: warning
    causes: {memlock-limit: 92}
    says: The locked-memory limit could not be raised
    why: Without CAP_SYS_RESOURCE no process can go above the hard limit that it inherited.
    source: setrlimit(2)
    example: "$ ulimit -l unlimited\nsh: 1: ulimit: error setting limit (Operation not permitted)"
    expect: memlock-limit
clues:
  - when: [seen.tag.memlock-refused, call = reg_mr|create_cq|create_qp|create_srq, errno = ENOMEM]
    weigh: {memlock-limit: 4}
    source: a job that asks for a higher limit needs it
    example: |
      job.sh: line 9: ulimit: max locked memory: cannot modify limit: Operation not permitted
      ibv_create_qp failed: Cannot allocate memory
    expect: memlock-limit
