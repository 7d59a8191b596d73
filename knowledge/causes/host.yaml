causes:
  - id: memlock-limit
    group: Host
    title: The locked-memory limit is too low
    about: >-
      RDMA pins the memory that it registers, and the queues themselves, and the kernel charges all of it to the
      process's locked-memory limit. Common defaults are 64 KiB and 8 MiB. A job inherits the limit from the daemon
      that started it, so a login shell can show unlimited while the job does not.
    symptoms:
      - ibv_reg_mr, ibv_create_cq or ibv_create_qp fails with Cannot allocate memory
      - It works as root, from a login shell or with few ranks, and fails under the batch system or in a container
    confirm:
      - 'ulimit -l  # run it inside the job or container; it should say unlimited'
      - 'grep ''locked memory'' /proc/PID/limits  # the limit of the failing process, or of slurmd'
    fix: >-
      Set memlock to unlimited where the process starts: /etc/security/limits.d for logins, LimitMEMLOCK=infinity for
      systemd units such as slurmd, --ulimit memlock=-1 or the IPC_LOCK capability for containers. Then restart that
      daemon.

  - id: driver-not-loaded
    group: Host
    title: An RDMA kernel module is not loaded
    about: >-
      An adapter needs its core driver (mlx5_core), its RDMA driver (mlx5_ib) and the modules that face programs:
      ib_uverbs for verbs, ib_umad for the diagnostic tools, rdma_ucm for rdma_cm and ib_ipoib for IP. If one is
      missing, programs see no device although lspci does.
    symptoms:
      - 'No IB devices found, or Failed to get IB devices list: Function not implemented'
      - /sys/class/infiniband is empty, or /dev/infiniband lacks uverbsN, umadN or rdma_cm
    confirm:
      - 'lsmod | grep -E ''mlx|ib_|rdma''  # look for the adapter''s RDMA driver, ib_uverbs, ib_umad and rdma_ucm'
      - 'lspci -k | grep -iA3 -E ''mellanox|infiniband''  # is the adapter there, and is a driver in use?'
    fix: >-
      Load the missing module with modprobe, and install rdma-core or enable openibd so that it loads at boot. If
      modprobe fails, dmesg says why; cloud kernels keep these modules in linux-modules-extra.

  - id: device-not-exposed
    group: Host
    title: The container or VM does not see the RDMA device
    about: >-
      The host has the device, but the program runs where it is hidden. A container needs the nodes under
      /dev/infiniband, leave to open them and, for RoCE, the network interface that owns the GIDs. A virtual machine
      needs the adapter or a virtual function passed through.
    symptoms:
      - ibv_devinfo works on the host and finds nothing in the container
      - ibstat, which reads sysfs, lists the device, but verbs programs cannot open it
      - The GID table is empty inside a pod
    confirm:
      - 'ls -l /dev/infiniband; ibv_devinfo  # run both inside the container, and compare with the host'
      - 'rdma system show  # in exclusive mode a device belongs to one network namespace'
    fix: >-
      Pass the device in: docker run --device /dev/infiniband, or request the RDMA resource in the pod's spec. For
      RoCE, also use the host's network or give the pod its own RDMA interface.

  - id: device-permission
    group: Host
    title: The user may not open the RDMA device
    about: >-
      Programs reach the adapter through files under /dev/infiniband. uverbsN and rdma_cm should be open to all users;
      umadN is for root only, by design. Raw-packet queues also need CAP_NET_RAW.
    symptoms:
      - The same command works as root
      - Permission denied on open, or can't open UMAD port
    confirm:
      - 'ls -l /dev/infiniband; id  # uverbsN and rdma_cm should be crw-rw-rw-'
    fix: >-
      Run the fabric tools as root. For verbs programs, restore rdma-core's udev rules so that uverbsN and rdma_cm get
      mode 0666.

  - id: provider-missing
    group: Host
    title: The userspace library for this adapter is missing
    about: >-
      libibverbs drives each kind of adapter through a provider library, such as libmlx5, which it finds through
      /etc/libibverbs.d. Without the provider it skips the device. Without libibverbs itself, middleware falls back to
      TCP or does not start.
    symptoms:
      - ibstat lists the device and ibv_devinfo does not
      - no userspace device-specific driver found, or libibverbs.so.1 cannot be opened
    confirm:
      - 'ls /etc/libibverbs.d; ldconfig -p | grep -E ''ibverbs|rdmacm|mlx''  # run it where the program runs'
    fix: >-
      Install libibverbs and its providers where the program runs, container images included: ibverbs-providers and
      librdmacm1 on Debian and Ubuntu, libibverbs and librdmacm on RHEL.

  - id: stack-mismatch
    group: Host
    gives: [driver-not-loaded]
    title: The kernel, OFED and RDMA libraries do not match
    about: >-
      The RDMA modules must be built for the running kernel and for each other, and the libraries must come from one
      release. A kernel update without rebuilding OFED, a module built against the in-box stack, or a library bundled
      with a program or image breaks that.
    symptoms:
      - disagrees about version of symbol, Unknown symbol or Invalid module format
      - version IBVERBS_1.8 not found, or a provider that fails to load
      - It began after an update
    confirm:
      - 'uname -r; ofed_info -s; modinfo -n ib_core mlx5_ib  # all modules should come from one stack, built for this kernel'
      - 'ldd PROGRAM | grep -E ''ibverbs|rdmacm|mlx''  # all libraries should come from one place'
    fix: >-
      Use one stack throughout, the distribution's or OFED. Rebuild OFED and whatever depends on it for the running
      kernel, remove leftover packages, rebuild the initramfs and reboot.

  - id: kernel-regression
    group: Host
    gives: [driver-not-loaded, sm-missing]
    title: A bug in this kernel or driver release
    about: >-
      Some kernel and driver releases break calls that worked before, or crash in RDMA code. Nothing is wrong with the
      fabric or the program.
    symptoms:
      - It began with a kernel or OFED update, and the old kernel still works
      - An oops or warning with RDMA functions in its trace
    confirm:
      - 'uname -r; rpm -q --last kernel  # then boot the previous kernel on one node and try again'
    fix: Move to a release that has the fix, or go back to the last one that worked.

  - id: firmware-fault
    group: Host
    gives: [driver-not-loaded, link-down]
    title: The adapter or its firmware has failed
    about: >-
      The driver sends commands to firmware on the adapter. Firmware that has crashed, is too old for the driver or is
      set up wrongly makes them time out or fail. An adapter that overheats or lacks power shuts down in the same way.
    symptoms:
      - Command timeouts, health compromised or catastrophic error in dmesg
      - The device vanishes, or every call on it fails with Input/output error
    confirm:
      - 'dmesg -T | grep -iE ''mlx|firmware|health|temperature''  # the first error matters'
      - 'ibv_devinfo | grep -E ''hca_id|fw_ver|board_id''  # compare with a node that works'
    fix: >-
      Power-cycle the host and install the firmware that the driver's release notes name. If the fault returns, check
      cooling and the slot, then replace the adapter.

  - id: credential-change
    group: Host
    title: The process changed credentials after it opened the device
    about: >-
      The kernel takes verbs commands sent with write() only from a thread that still holds the credentials that
      opened the device. After a fork, setuid, setgroups or change of capabilities, every such command fails with
      EACCES, even for root.
    symptoms:
      - Permission denied (13) from a verbs call in a process that already has the device open
      - Fresh test programs work while the daemon keeps failing
    confirm:
      - 'dmesg | grep ''changed security contexts''  # the kernel logs this only once per boot'
    fix: >-
      Restart the process so that it opens the device again. In code, open the device after forking or dropping
      privileges. rdma-core 22 or later on a kernel with the verbs ioctl interface avoids the check.

  - id: security-policy
    group: Host
    gives: [driver-not-loaded]
    title: A security policy denies the RDMA call
    about: >-
      SELinux can deny access to the device files, to a partition or to subnet management. AppArmor, seccomp and
      kernel lockdown can block the same calls, whatever the file modes say.
    symptoms:
      - Permission denied or Operation not permitted, even for root
      - It works from a shell and fails as a service
    confirm:
      - 'getenforce; ausearch -m avc -ts recent  # look for denials that name the program'
    fix: >-
      Allow the access in the policy (audit2allow drafts an SELinux module), or update the policy package. Use
      permissive mode only as a test.

  - id: module-option
    group: Host
    gives: [driver-not-loaded]
    title: A kernel-module parameter is wrong
    about: >-
      Module parameters set table sizes, port types and modes when a driver loads. A wrong one, or one left over from
      another driver version, changes how the device works or stops the module from loading.
    symptoms:
      - Hosts with the same hardware and software behave differently
      - unknown parameter in dmesg
    confirm:
      - 'grep -r . /etc/modprobe.d /proc/cmdline  # compare with a node that works'
    fix: Correct the option in /etc/modprobe.d, rebuild the initramfs, and reload the module or reboot.

  - id: resource-exhaustion
    group: Host
    title: The adapter or host has run out of an RDMA resource
    about: >-
      Queue pairs, memory keys, translation entries, doorbell pages and interrupt vectors are finite, and are shared
      by all processes on the adapter. Memory maps, kernel memory and the rdma cgroup set further limits.
    symptoms:
      - Cannot allocate memory although the locked-memory limit is unlimited
      - It fails only at scale, with large buffers or after a long run
    confirm:
      - 'rdma resource show; ibv_devinfo -v | grep -E ''max_(qp|cq|mr|pd):''  # compare use with the limits'
      - sysctl vm.max_map_count; free -h
    fix: >-
      Use fewer connections or registrations, end the process that leaks them, or raise the limit that was reached
      (log_num_mtt on mlx4, vm.max_map_count, rdma.max).

  - id: fork-unsafe
    group: Host
    title: The process forked while it had registered memory
    about: >-
      After fork() pages are copied on write, so on older kernels the parent can lose the very pages that the adapter
      uses. With fork protection on, the child cannot touch those pages at all.
    symptoms:
      - Crashes or wrong data soon after system(), popen() or starting worker processes
    confirm:
      - 'RDMAV_FORK_SAFE=1 PROGRAM  # see whether the failure goes away'
    fix: >-
      Set RDMAV_FORK_SAFE=1 or call ibv_fork_init() before any other verb, start workers with spawn instead of fork,
      or use Linux 5.12 or later.

  - id: gpu-direct
    group: Host
    title: GPU memory cannot be registered for RDMA
    about: >-
      The adapter reaches GPU memory through a peer-memory module (nvidia-peermem) or through DMA-BUF. If neither
      works, or the GPU's BAR is too small, registering a GPU buffer fails while host buffers work.
    symptoms:
      - ibv_reg_mr fails with Bad address or Invalid argument, for GPU buffers only
      - It works with GPUDirect RDMA turned off
    confirm:
      - 'lsmod | grep -E ''nvidia_peermem|nv_peer_mem''  # one should be loaded, unless DMA-BUF is used'
      - 'ib_write_bw --use_cuda=0  # compare with a run from host memory'
    fix: >-
      Load nvidia-peermem; it must be built after OFED is installed, so reinstall the GPU driver if it will not load.
      Or use DMA-BUF, which needs the open GPU driver and Linux 5.12 or later.

  - id: pcie-acs-iommu
    group: Host
    title: PCIe ACS or the IOMMU blocks the adapter's DMA
    about: >-
      Access Control Services send traffic between PCIe devices up to the IOMMU, which rejects addresses that it has
      not mapped. GPUDirect transfers then fail, hang or crawl.
    symptoms:
      - Local protection errors or hangs with GPU buffers, while host buffers work
      - DMAR or AMD-Vi faults that name the adapter
    confirm:
      - 'lspci -vvv | grep ACSCtl; dmesg | grep -E ''DMAR|AMD-Vi''  # as root; ReqRedir+ on a bridge means that ACS redirects'
    fix: >-
      On bare metal, turn ACS off on the PCIe switches and boot with iommu=pt or with the IOMMU off. In a virtual
      machine, enable ATS on the adapter.

  - id: pcie-degraded
    group: Host
    title: The adapter's PCIe link is slow or faulty
    about: >-
      An adapter is no faster than its slot. A link that trained with fewer lanes or at a lower speed caps bandwidth,
      and one with errors stalls the adapter or drops it off the bus.
    symptoms:
      - Bandwidth levels off well below the port's rate
      - AER errors, or limited PCIe bandwidth, in dmesg
    confirm:
      - 'lspci -vv -s ADDRESS | grep -E ''LnkCap|LnkSta''  # as root; speed and width should agree'
    fix: >-
      Reseat the adapter and its riser, or move it to a slot with enough lanes. Check the slot's speed and bifurcation
      in the BIOS.
