# A container that does not start. The runtime looks for these files on the host, so what is missing is missing there.
program: Container runtime

signatures:
  - match:
      - '{stat|statfs} /dev/infiniband{_:/?}: no such file or directory'
      - 'adding custom device "/dev/infiniband{_:/?}": {no such file or directory|not a device node}'
      - '{cannot stat `|error mounting "}/dev/infiniband{_:/?[`"]}{*}: no such file or directory'
      - '{bind source path does not exist:|bind: source not found:|Missing source path} {_:"?}/dev/infiniband{_:/?(?![\w/])}'
      - 'mount source /dev/infiniband{_:/?} doesn''t exist'
      - 'hostPath type check failed: /dev/infiniband{_:/?} is not a directory'
    fields: {tag: host-lacks-node}
    causes: {driver-not-loaded: 66, device-not-exposed: 18, not-rdma: 12}
    says: The host has no RDMA device nodes to give the container
    why: Its RDMA modules are not loaded, or it has no adapter, like the virtual machine of Docker Desktop.
    next: 'lspci | grep -iE ''mellanox|infiniband''; lsmod | grep ib_uverbs  # on the host'
    fix: Load the adapter's driver and ib_uverbs on the host. If it has no adapter, leave /dev/infiniband out.
    source: >-
      runc libcontainer/rootfs_linux.go, crun src/libcrun, Apptainer internal/pkg/runtime/engine, Charliecloud bin, LXD
      lxd/device/disk.go, Docker 20.10, Kubernetes 1.20 pkg/volume/hostpath; Podman recalled
    example:
      - 'Error: stat /dev/infiniband: no such file or directory'
      - 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/infiniband": not a device node.'
      - 'Error: crun: cannot stat `/dev/infiniband`: No such file or directory'
      - 'docker: Error response from daemon: invalid mount config for type "bind": bind source path does not exist: /dev/infiniband.'
      - 'ch-run[812]: error: can''t bind: source not found: /dev/infiniband (ch_core.c:123)'
      - 'MountVolume.SetUp failed for volume "ib" : hostPath type check failed: /dev/infiniband is not a directory'
    expect: driver-not-loaded

  - match:
      - '{Error: stat|lstat|adding custom device|failed to stat CDI host device} {_:"?}/dev/infiniband/{node:\w+}{_:"?}: no such file or directory'
      - 'cannot stat `/dev/infiniband/{node:\w+}`: No such file or directory'
      - 'enroot-mount: failed to {mount|create file}: {_:\S*}/dev/infiniband/{node:\w+}{*}: No such file or directory'
      - 'mount source /dev/infiniband/{node:\w+} doesn''t exist'
      - 'bind: source not found: /dev/infiniband/{node:\w+}'
    fields: {tag: host-lacks-node}
    causes: {driver-not-loaded: 66, wrong-device: 16, device-not-exposed: 14}
    says: The host has no /dev/infiniband/{node} to give the container
    why: ib_uverbs makes uverbsN, rdma_ucm makes rdma_cm, and ib_umad makes umadN and issmN.
    next: 'ls -l /dev/infiniband; lsmod | grep -E ''ib_uverbs|rdma_ucm|ib_umad''  # on the host'
    source: >-
      crun src/libcrun, enroot bin/enroot-mount.c, Apptainer internal/pkg/runtime/engine, Charliecloud bin, Docker
      20.10, CDI in Podman 4.3; the plain stat and lstat are recalled
    example:
      - 'Error: stat /dev/infiniband/rdma_cm: no such file or directory'
      - 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/infiniband/uverbs0": no such file or directory.'
      - 'Error: crun: cannot stat `/dev/infiniband/uverbs0`: No such file or directory'
      - 'enroot-mount: failed to mount: /dev/infiniband/rdma_cm at /raid/enroot/job/dev/infiniband/rdma_cm: No such file or directory'
    expect: driver-not-loaded

  - match: 'Skipping /dev/infiniband{_:\S*} bind mount: {_:l?stat \S+} no such file or directory'
    role: warning
    fields: {tag: host-lacks-node}
    causes: {driver-not-loaded: 60, not-rdma: 20, device-not-exposed: 16}
    says: The container started without RDMA device nodes, because the host lacks them
    next: 'ls -l /dev/infiniband; lsmod | grep ib_uverbs  # on the host'
    source: Apptainer internal/pkg/runtime/engine/apptainer/container_linux.go
    example: 'WARNING: Skipping /dev/infiniband bind mount: lstat /dev/infiniband: no such file or directory'

  - match: 'Skipping /dev/infiniband{_:\S*} bind mount: {disallowed by configuration|source and destination must be identical}'
    role: warning
    causes: {device-not-exposed: 88}
    says: Apptainer refused to bind the RDMA device nodes
    fix: Bind /dev/infiniband under its own name, and set mount dev to yes or minimal in apptainer.conf.
    source: Apptainer internal/pkg/runtime/engine/apptainer/container_linux.go
    example: 'WARNING: Skipping /dev/infiniband bind mount: disallowed by configuration'

  - match: 'Skipping /dev/infiniband{_:\S*} bind mount: already mounted'
    role: harmless
    says: The container has /dev/infiniband already
    source: Apptainer internal/pkg/runtime/engine/apptainer/container_linux.go
    example: 'WARNING: Skipping /dev/infiniband bind mount: already mounted'

  - match:
      - 'mount source {path:/\S*lib(?:ibverbs|rdmacm|mlx[45]|ibumad)[^\s:]*} doesn''t exist'
      - 'bind: source not found: {path:/\S*lib(?:ibverbs|rdmacm|mlx[45]|ibumad)[^\s:]*}'
      - 'bind source path does not exist: {path:/\S*lib(?:ibverbs|rdmacm|mlx[45]|ibumad)[^\s:]*}'
      - 'Error: statfs {path:/\S*lib(?:ibverbs|rdmacm|mlx[45]|ibumad)[^\s:]*}: no such file or directory'
    causes: {provider-missing: 58, stack-mismatch: 36}
    says: The host lacks a file of the verbs libraries that the container is to borrow
    why: rdma-core is not installed on this host, or the list of binds was written for another release or distribution.
    next: 'ls /etc/libibverbs.d; ldconfig -p | grep -E ''ibverbs|rdmacm|mlx''  # on the host'
    fix: Correct the list of binds, or install rdma-core in the image and bind no libraries.
    source: >-
      Apptainer internal/pkg/runtime/engine/apptainer/container_linux.go, Charliecloud bin, Docker 20.10; Podman
      recalled
    example:
      - 'FATAL:   container creation failed: mount /etc/libibverbs.d->/etc/libibverbs.d error: while mounting /etc/libibverbs.d: mount source /etc/libibverbs.d doesn''t exist'
      - 'Error: statfs /usr/lib64/libmlx5.so.1: no such file or directory'

  - match: 'skipping mount of {path:/\S*lib(?:ibverbs|rdmacm|mlx[45]|ibumad)[^\s:]*}: {_:stat \S+} no such file or directory'
    role: warning
    causes: {provider-missing: 58, stack-mismatch: 32}
    says: The host lacks a file of the verbs libraries that the container is to borrow
    next: 'ibv_devinfo  # in the container; if it lists the adapter, this bind is not needed'
    source: Apptainer internal/pkg/util/fs/layout/layer
    example: 'WARNING: skipping mount of /etc/libibverbs.d: stat /etc/libibverbs.d: no such file or directory'

  - match: 'destination {path:/\S*lib(?:ibverbs|rdmacm|mlx[45]|ibumad)[^\s:]*} doesn''t exist in container'
    causes: {provider-missing: 78, stack-mismatch: 14}
    says: The host's verbs libraries cannot be bound, because the image has no {path}
    why: Apptainer cannot create a mount point in a writable container, or without overlay and underlay.
    fix: Install rdma-core in the image, or create that path in it.
    source: Apptainer internal/pkg/runtime/engine/apptainer/container_linux.go
    example: 'FATAL:   container creation failed: while mounting /usr/lib64/libibverbs: destination /usr/lib64/libibverbs doesn''t exist in container'

  - match: 'enroot-mount: failed to {mount|create file}: {_:\S*}/sys/class/infiniband{*}: No such file or directory'
    fields: {tag: host-lacks-node}
    causes: {driver-not-loaded: 78, device-not-exposed: 10, not-rdma: 8}
    says: enroot's Mellanox hook needs an RDMA module that the host has not loaded
    why: It mounts files of ib_uverbs, ib_umad and rdma_ucm whenever MELLANOX_VISIBLE_DEVICES is set.
    next: 'lsmod | grep -E ''ib_uverbs|ib_umad|rdma_ucm''  # on the host'
    fix: Load all three. On a host without an adapter, set MELLANOX_VISIBLE_DEVICES=none.
    source: enroot conf/hooks/99-mellanox.sh, bin/enroot-mount.c
    example: 'enroot-mount: failed to mount: /sys/class/infiniband_mad/abi_version at /raid/enroot/job/sys/class/infiniband_mad/abi_version: No such file or directory'

  - match: 'Unknown MELLANOX device id: {word}'
    causes: {wrong-device: 74, driver-not-loaded: 20}
    says: MELLANOX_VISIBLE_DEVICES names a device that this host does not have
    why: It takes all, or numbers from 0 in the order of PCI addresses; it does not take names.
    next: ls /sys/bus/pci/drivers/mlx?_core/*/infiniband_verbs
    fix: Set MELLANOX_VISIBLE_DEVICES=all, or list only numbers below the count of devices.
    source: enroot conf/hooks/99-mellanox.sh
    example: '[ERROR] Unknown MELLANOX device id: 8'

  - match: 'mellanox.sh: line {int}: {umads|issms|ifaces}[{_:\w+}]: unbound variable'
    causes: {middleware-bug: 52, device-not-exposed: 24, driver-not-loaded: 18}
    says: enroot's Mellanox hook expects every adapter to have the same set of files, and one does not
    why: An Ethernet port may have no issm node, and a device in another network namespace is not listed.
    next: ls /sys/class/infiniband /dev/infiniband
    fix: Set MELLANOX_VISIBLE_DEVICES=none and mount /dev/infiniband yourself.
    source: enroot conf/hooks/99-mellanox.sh
    example: '/etc/enroot/hooks.d/99-mellanox.sh: line 88: issms[id]: unbound variable'

  - match: 'mellanox.sh exited with return code'
    role: echo
    causes: {driver-not-loaded: 46, middleware-bug: 18, wrong-device: 14, device-not-exposed: 12}
    says: enroot's Mellanox hook failed, so the container did not start
    why: The line above it in the log says why. The hook needs ib_uverbs, ib_umad and rdma_ucm on the host.
    source: enroot conf/hooks/99-mellanox.sh, src/common.sh
    example: 'slurmstepd: error: pyxis:     [ERROR] /etc/enroot/hooks.d/99-mellanox.sh exited with return code 1'

  - match:
      - 'Parent device {_:["'']}{ipoib}{_:["'']} {doesn''t|does not} exist'
      - 'failed to lookup master "{ipoib}": Link not found'
    fields: {tag: no-ipoib}
    causes: {driver-not-loaded: 38, wrong-device: 36, link-layer-mode: 18}
    says: The host has no interface {netdev} to attach the container to
    why: ib_ipoib is not loaded, the interface has another name on this host, or the port runs as Ethernet.
    next: 'ip -br link; lsmod | grep ib_ipoib  # on the host'
    source: LXD lxd/device/infiniband_physical.go; ipoib-cni pkg/ipoib
    example:
      - 'Error: Failed to start device "ib": Parent device "ib0" doesn''t exist'
      - 'error adding container to network "ipoib": failed to lookup master "ibs1": Link not found'

  - match: 'master device is ({word}) not of type ipoib'
    causes: {wrong-device: 52, link-layer-mode: 42}
    says: The IPoIB network's master is not an IPoIB interface
    next: 'ip -d link show MASTER  # on the node; it should say link/infiniband'
    source: ipoib-cni pkg/ipoib
    example: 'error adding container to network "ib": master device is (device) not of type ipoib'

clues:
  - when: [tag = host-lacks-node, container = yes]
    weigh: {device-not-exposed: 0.33, driver-not-loaded: 2}
    source: the runtime runs on the host, so a container's narrower view does not explain its errors
    example: |
      $ docker run --device /dev/infiniband ubuntu
      docker: Error response from daemon: error gathering device information while adding custom device "/dev/infiniband": no such file or directory.
    expect: driver-not-loaded
  - when: [tag = host-lacks-node, 'node ~ [1-9]\d*$']
    weigh: {wrong-device: 4.5}
    says: The container is to get /dev/infiniband/{node}, which the host does not have
    why: The list of nodes was made for another host, or before a driver reload renumbered them; or an adapter is gone.
    next: 'ls -l /dev/infiniband  # on the host'
    fix: Pass the whole of /dev/infiniband. In Kubernetes, restart the device plugin; with CDI, generate the spec again.
    source: Linux 6.12 drivers/infiniband/core/uverbs_main.c gives each device the lowest free number
    example: 'Error: failed to generate spec: lstat /dev/infiniband/uverbs9: no such file or directory'
    expect: wrong-device
