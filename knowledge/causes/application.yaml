causes:
  - id: peer-died
    group: Application
    title: The remote process or host failed first
    about: >-
      When a process exits or its host goes down, its queue pairs vanish. Everyone who was talking to it then reports
      retry, flush or connection errors. Those name the survivors; the cause is in the peer's own log.
    symptoms:
      - Errors on many hosts name the same peer
      - A crash, an out-of-memory kill or a reboot just before the first RDMA error
      - A connection is refused because nothing is listening
    confirm:
      - 'ssh PEER ''uptime; dmesg -T | tail -30''  # and read the peer''s own log just before this time'
    fix: Find out why the peer stopped, or never started, and fix that. The RDMA errors need no fix of their own.

  - id: verbs-misuse
    group: Application
    title: The program uses verbs wrongly
    about: >-
      The adapter checks each request against the keys, access flags, lengths and queue sizes that the program set up.
      A request that breaks those rules, or asks for more than the device supports, fails the same way on healthy
      hardware.
    symptoms:
      - Protection, access, length or receiver-not-ready errors
      - Invalid argument at the same step in every run, while the standard tests pass
    confirm:
      - 'ibv_rc_pingpong -d DEVICE -g GID_INDEX  # on both hosts; if it passes, the path is sound and the program is at fault'
      - 'ibv_devinfo -v  # the device''s limits'
    fix: >-
      Check the failing request: keys and access flags, that the buffer is registered and still alive, that a receive
      is posted first, and that sizes are within the device's limits.

  - id: transport-config
    group: Application
    title: The software is set to use the wrong transport
    about: >-
      MPI, UCX, libfabric and storage software choose among transports by how they were built and configured. A
      setting that forces a missing or unsuitable one, or a feature that this device lacks, fails although RDMA itself
      works.
    symptoms:
      - The standard RDMA tests pass, but the program finds no usable transport or falls back to TCP
    confirm:
      - 'env | grep -E ''^(UCX|OMPI|FI|I_MPI|NCCL)_''  # try again without these, and check the program''s own options'
      - 'ucx_info -d; fi_info -l; ompi_info | grep -E ''pml|btl|mtl''  # what was built in'
    fix: Choose a transport that this adapter supports, the same at both ends, or install a build that includes it.

  - id: middleware-bug
    group: Application
    title: A bug in this version of the software
    about: >-
      The fault lies in the library or service above verbs, such as MPI, UCX, NCCL or a file system.
    symptoms:
      - An assertion or crash inside the library
      - Another version works on the same hosts
    confirm:
      - 'ibdoctor probe  # if verbs work, try another release of the software on the same hosts'
    fix: >-
      Update to the latest release of the library, or go back to one that worked. If it still fails, report it to its
      makers.

  - id: not-rdma
    group: Application
    title: The failure is not caused by RDMA
    about: >-
      The program failed for a reason of its own, such as a missing file, a full disk or lack of memory. RDMA messages
      near it are routine, or follow from the program's exit.
    symptoms:
      - The first error names no RDMA call or device
      - It fails the same way over TCP or on one host
    confirm:
      - 'grep -inE -m5 ''error|fatal|killed'' LOG  # start from the earliest error'
    fix: Fix the first error shown. The RDMA set-up needs no change.
