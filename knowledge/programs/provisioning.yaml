# What prepares a node or a guest for RDMA: Azure's agent, xCAT, libvirt, and NVIDIA's fabric manager and GPU operator.
program: Provisioning

signatures:
  - match:
      - 'RDMA: failed to set all IP over IB addresses'
      - 'RDMA: device processing failed: ib is not available'
    causes: {driver-not-loaded: 60, ip-config: 20, middleware-bug: 12}
    says: Azure's agent did not find the IPoIB interfaces that it has addresses for
    why: ib_ipoib was not loaded while it waited, or the names of the interfaces do not start with ib.
    next: ip -br addr; lsmod | grep ib_ipoib
    source: WALinuxAgent azurelinuxagent/pa/rdma/rdma.py
    example:
      - 'ERROR Daemon RDMA: failed to set all IP over IB addresses'
      - 'ERROR Daemon RDMA: device processing failed: ib is not available'

  - match:
      - 'RDMA device wait timed out'
      - 'RDMA: device processing failed: The device did not show up'
    causes: {driver-not-loaded: 66, device-not-exposed: 18, stack-mismatch: 12}
    says: Azure's agent waited in vain for an RDMA device
    next: lspci | grep -i mellanox; ls /sys/class/infiniband
    fix: Use an HPC image, or install the InfiniBand driver extension.
    source: WALinuxAgent azurelinuxagent/pa/rdma/rdma.py
    example: 'ERROR Daemon RDMA device wait timed out'

  - match: 'Could not find rdma{IPv4|Mac}Address attribute on Instance element'
    role: harmless
    says: Azure gave this machine no single RDMA address, as is usual on sizes with several adapters or none
    source: WALinuxAgent azurelinuxagent/pa/rdma/rdma.py
    example: 'ERROR Daemon Could not find rdmaIPv4Address attribute on Instance element of SharedConfig.xml document'

  - match: 'Not found the driver dameon: rdma or openibd'
    causes: {driver-not-loaded: 70, middleware-bug: 22}
    says: xCAT found neither the rdma nor the openibd service running, and left IPoIB unconfigured
    why: No RDMA stack is installed, or it is a recent rdma-core, which loads its modules without such a service.
    next: systemctl status rdma openibd; lsmod | grep ib_ipoib
    source: xcat-core xCAT/postscripts/configib
    example: 'Not found the driver dameon: rdma or openibd'

  - match: '[Error] service openibd restart failed'
    role: echo
    causes: {stack-mismatch: 50, driver-not-loaded: 42}
    says: xCAT installed OFED and could not load its modules
    next: /etc/init.d/openibd restart; dmesg | tail
    source: xcat-core, the postscript mlnxofed_ib_install
    example: '[Error] service openibd restart failed.'

  - match: 'Unable to configure VF {int} of PF ''{ipoib}'' because the PF is not online'
    causes: {vf-config: 78, ip-config: 16}
    says: libvirt will not set up a virtual function while {netdev} is switched off
    fix: Bring {netdev} up on the host. Attach an InfiniBand function as a plain PCI hostdev, not as an interface.
    source: libvirt 9.0 src/util/virnetdev.c
    example: 'error: internal error: Unable to configure VF 0 of PF ''ib0'' because the PF is not online. Please change host network config to put the PF online.'

  - match: 'Kernel module "ib_umad" has not been loaded'
    role: fault
    causes: {driver-not-loaded: 95}
    says: NVIDIA's fabric manager needs ib_umad, which is not loaded
    why: From the B200 on, it reaches the NVLink switches with InfiniBand management packets, even on a host without InfiniBand.
    next: modprobe ib_umad; systemctl restart nvidia-fabricmanager
    fix: Add ib_umad to a file in /etc/modules-load.d.
    source: nvidia-fabricmanager-start.sh, recalled
    example: 'nvidia-fabricmanager-start.sh[2100]: Kernel module "ib_umad" has not been loaded, fabric manager cannot be started'

  - match: waiting for the mlx5_core and ib_umad kernel modules to be loaded
    role: warning
    fields: {tag: gpu-driver-waits}
    causes: {driver-not-loaded: 88}
    says: The GPU driver's container waits for mlx5_core and ib_umad, which its fabric manager needs
    next: 'lsmod | grep -E ''mlx5_core|ib_umad''  # on the node'
    fix: Load both on the node, or let the network operator's driver pod finish.
    source: NVIDIA gpu-driver-container ubuntu22.04/nvidia-driver
    example: waiting for the mlx5_core and ib_umad kernel modules to be loaded

  - match: waiting for mellanox ofed and nvidia drivers to be installed
    role: warning
    fields: {tag: gpu-driver-waits}
    causes: {driver-not-loaded: 50, gpu-direct: 22, not-rdma: 22}
    says: nvidia-peermem is not loaded yet, because the OFED driver or the GPU driver is not ready
    why: That is usual for some minutes after a node starts.
    next: 'ls -A /run/mellanox/drivers /run/nvidia/validations  # on the node: .driver-ready and .driver-ctr-ready'
    fix: If OFED is installed on the host and not by the network operator, set driver.rdma.useHostMofed=true.
    source: NVIDIA gpu-driver-container ubuntu22.04/nvidia-driver
    example: waiting for mellanox ofed and nvidia drivers to be installed

  - match:
      - successfully loaded nvidia-peermem module
      - nvidia-peermem module already loaded
      - Starting NVIDIA fabric manager daemon for NVLink5
    role: fact
    facts: {gpu-operator.ready: yes}
    source: NVIDIA gpu-driver-container ubuntu22.04/nvidia-driver
    example: successfully loaded nvidia-peermem module, now waiting for signal

clues:
  - when: [tag = gpu-driver-waits, gpu-operator.ready = yes]
    role: fact
    source: NVIDIA gpu-driver-container ubuntu22.04/nvidia-driver
    example: |
      waiting for mellanox ofed and nvidia drivers to be installed
      successfully loaded nvidia-peermem module, now waiting for signal
    expect: ok
