program: strace
signatures:
  - match: '/dev/infiniband/umad{int}>, {_:(?:(?! = ).)*} = -1 {EPERM|EINVAL}'
    fields: {tag: smp-refused}
    causes: {no-smi: 92, security-policy: 3}
    says: The port that the tool chose may not send management packets
    why: The device opened, and the driver then refused the packet.
    source: strace(1); Linux 6.1 drivers/infiniband/core/user_mad.c
    example: 'write(3</dev/infiniband/umad20>, "\0\0"..., 320) = -1 EPERM'
  - match: '/dev/infiniband/{uverbs{int}|rdma_cm}>, {_:(?:(?! = ).)*} = -1 EACCES'
    causes: {credential-change: 88, security-policy: 10}
    says: The kernel refuses commands on a device that the process has open
    why: It does so after a fork or a change of credentials.
    source: strace(1); Linux 6.1 drivers/infiniband/core/uverbs_main.c
    example: 'write(3</dev/infiniband/uverbs0>, "\30\0"..., 64) = -1 EACCES'
  - match:
      - '/dev/infiniband/{node}", O_{_:[^=]*} = -1 EACCES'
      - '/dev/infiniband/{node}{''|"|}: Permission denied'
    causes: {device-permission: 85, security-policy: 10}
    says: This user may not open /dev/infiniband/{node}
    source: strace(1); Linux 6.1 drivers/infiniband/core/uverbs_main.c
    example:
      - 'openat(AT_FDCWD, "/dev/infiniband/uverbs0", O_RDWR) = -1 EACCES'
      - '/dev/infiniband/uverbs0'': Permission denied'
  - match:
      - '/dev/infiniband/{node}", O_{_:[^=]*} = -1 EPERM'
      - '/dev/infiniband/{node}{''|"|}: Operation not permitted'
    causes: {device-not-exposed: 70, security-policy: 15, device-permission: 12}
    says: A device cgroup forbids /dev/infiniband/{node}
    why: The file is visible, as when it is mounted as a volume, but the container was not given the device.
    source: strace(1); Linux 6.1 drivers/infiniband/core/uverbs_main.c
    example:
      - 'openat(AT_FDCWD, "/dev/infiniband/uverbs0", O_RDWR) = -1 EPERM'
      - '/dev/infiniband/uverbs0'': Operation not permitted'
  - match:
      - '/dev/infiniband/{node}", O_{_:[^=]*} = -1 ENOENT'
      - '/dev/infiniband/{node:(?:uverbs|umad|rdma_cm|issm)[0-9]*}{''|"|}: No such file or directory'
    causes: {driver-not-loaded: 50, device-not-exposed: 45}
    says: /dev/infiniband/{node} does not exist
    why: Its module is not loaded, or the container was not given it.
    source: strace(1); Linux 6.1 drivers/infiniband/core/uverbs_main.c
    example:
      - 'openat(AT_FDCWD, "/dev/infiniband/uverbs0", O_RDWR) = -1 ENOENT'
      - '/dev/infiniband/rdma_cm'': No such file or directory'
  - match: '/sys/class/infiniband_verbs/abi_version", O_{_:[^=]*} = -1 ENOENT'
    causes: {driver-not-loaded: 82, device-not-exposed: 14}
    says: The ib_uverbs module is not loaded
    source: strace(1); Linux 6.1 drivers/infiniband/core/uverbs_main.c
    example: 'openat(AT_FDCWD, "/sys/class/infiniband_verbs/abi_version", O_RDONLY) = -1 ENOENT'
  - match:
      - 'RDMA_VERBS_IOCTL, {word} = -1 {ENOSPC|ENOTTY|EPROTONOSUPPORT}'
      - '/sys/class/infiniband{_:[^"]*}", O_{_:[^=]*} = -1 ENOENT'
    role: fact
    source: strace(1); Linux 6.1 drivers/infiniband/core/uverbs_main.c
    example:
      - 'ioctl(3, RDMA_VERBS_IOCTL, 0x7ffc00000000) = -1 ENOSPC'
      - 'openat(AT_FDCWD, "/sys/class/infiniband/mlx5_0/ports/1/has_smi", O_RDONLY) = -1 ENOENT'
  - match:
      - '/lib{ibverbs|rdmacm|ibumad}.so{_:[.0-9]*}", O_{_:[^=]*} = -1 ENOENT'
      - '-rdmav{int}.so", O_{_:[^=]*} = -1 ENOENT'
    role: fact
    source: ld.so(8), which tries each folder of its path in turn
    example: 'openat(AT_FDCWD, "/usr/lib64/tls/libibverbs.so.1", O_RDONLY|O_CLOEXEC) = -1 ENOENT (No such file or directory)'
  - match: '{_:(?:cannot access |\bls: [^/:]*)\W?}/dev/infiniband{_:/?(?![\w.-])[^/:]*}: No such file'
    role: echo
    causes: {driver-not-loaded: 48, device-not-exposed: 46}
    says: /dev/infiniband does not exist
    source: ls(1)
    example: "ls: cannot access '/dev/infiniband': No such file or directory"
