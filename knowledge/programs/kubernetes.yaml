program: Kubernetes

signatures:
  - match: missing RDMA device spec for device
    role: error
    causes: {driver-not-loaded: 62, device-not-exposed: 18, transport-config: 12}
    says: The device plugin skipped an adapter whose device nodes are missing
    why: It needs rdma_cm, umad and uverbs nodes, which rdma_ucm, ib_umad and ib_uverbs create.
    next: lsmod | grep -E 'rdma_ucm|ib_umad|ib_uverbs'
    source: k8s-rdma-shared-dev-plugin pkg/resources
    example: 'error creating new device: "missing RDMA device spec for device 0000:3b:00.0, RDMA device \"issm\" not found"'

  - match:
      - no devices in device pool, creating empty resource server
      - no Rdma Devices were found for resource
      - no devices in device pool, skipping creating resource server
    role: warning
    causes: {device-not-exposed: 50, wrong-device: 25, driver-not-loaded: 20}
    says: The device plugin's selectors match no RDMA device, so pods get none
    source: k8s-rdma-shared-dev-plugin pkg/resources
    example: 'Warning: no devices in device pool, creating empty resource server for hca_shared_devices_a'

  - match:
      - incorrect RDMA subsystem network namespace
      - RDMA subsystem namespace awareness mode is set to
      - can not get RDMA subsystem network namespace mode
    role: error
    causes: {module-option: 50, device-not-exposed: 42}
    says: The kernel's RDMA namespace mode does not suit this plugin
    why: The RDMA CNI needs exclusive, and the shared-device plugin needs shared.
    next: rdma system
    fix: Set ib_core's netns_mode (0 is exclusive).
    source: k8s-rdma-shared-dev-plugin pkg/resources; rdma-cni cmd/rdma/main.go
    example: RDMA subsystem namespace awareness mode is set to shared, expecting it to be set to exclusive

  - match:
      - VF {word} GUID is not valid
      - failed to add {node|port} guid
      - GUID must be provided by ib-kubernetes
      - please check mellanox ib-kubernetes
    role: error
    causes: {vf-config: 86, sm-config: 6}
    says: The pod's virtual function has no valid GUID
    source: ib-sriov-cni pkg/sriov/sriov.go and cmd/ib-sriov-cni/main.go
    example: infiniBand SRI-OV CNI failed to configure VF "VF ib3 GUID is not valid"

  - match:
      - infiniBand SRI-OV CNI failed
      - SRIOV-CNI failed to {load netconf|configure VF}
    role: warning
    causes: {vf-config: 65, device-not-exposed: 25}
    says: The SR-IOV CNI could not give the pod its virtual function
    source: ib-sriov-cni cmd/ib-sriov-cni/main.go
    example: 'infiniBand SRI-OV CNI failed to load netconf: invalid link_state value: on'

  - match:
      - failed to get RDMA devices for PCI device
      - failed to get RDMA device for device ID
      - failed to move RDMA dev{|ice}
    role: error
    causes: {device-not-exposed: 55, vf-config: 22, driver-not-loaded: 18}
    says: The pod's function has no RDMA device to hand over
    source: rdma-cni cmd/rdma/main.go and pkg/rdma/rdma.go
    example: 'failed to get RDMA devices for PCI device: 0000:3b:00.2. No RDMA devices found'

  - match: Insufficient {_:(?:rdma/|vpc\.amazonaws\.com/efa|mellanox\.com/|nvidia\.com/(?![\w.-]*gpu|mig|nvswitch|(?:g[abhpv]|tu|ad)\d{3})|openshift\.io/)[\w.-]*}
    role: error
    fields: {tag: pod-unplaced}
    causes: {device-not-exposed: 70, driver-not-loaded: 12, vf-config: 12}
    says: No node offers the RDMA resource that the pod asks for
    why: The device plugin advertises none, or under another name.
    next: 'kubectl describe node NODE  # see Allocatable'
    source: Kubernetes 1.20 pkg/scheduler/framework/plugins/noderesources/fit.go
    example: '0/3 nodes are available: 3 Insufficient rdma/hca_shared_devices_a.'

  - match:
      - 'Last State: Terminated {*}OOMKilled'
      - 'Reason:{_: }OOMKilled'
    role: error
    fields: {tag: crash}
    facts: {container: yes}
    causes: {not-rdma: 85, peer-died: 15}
    says: The container ran out of memory
    source: Kubernetes 1.20 pkg/kubelet/dockershim/docker_container.go; kubectl pkg/describe/describe.go
    example: 'Reason:       OOMKilled'

  - match:
      - Failed to {restart|reload} {HCA|openibd|NVIDIA NIC} driver
      - failed to restart openibd service
    role: error
    causes: {driver-not-loaded: 50, stack-mismatch: 40}
    says: The OFED driver could not replace the loaded modules
    why: Storage modules such as rpcrdma or ib_isert still use them.
    source: doca-driver-build entrypoint/internal/driver/driver.go; the first form is recalled
    example:
      - Failed to restart HCA driver
      - 'failed to restart driver: failed to restart openibd service: exit status 1'

  - match: ['sriov_numvfs: cannot allocate memory', 'fail to set NumVfs']
    role: error
    causes: {vf-config: 75, firmware-fault: 15}
    says: The node could not create its virtual functions
    why: SR-IOV is off in the BIOS or firmware, or PCI address space is short.
    source: sriov-network-operator pkg/host/internal/sriov/sriov.go
    example: 'SetSriovNumVfs(): fail to set NumVfs file: write /sys/bus/pci/devices/0000:3b:00.0/sriov_numvfs: cannot allocate memory'

  - match:
      - docker run {_:-}
      - '{singularity|apptainer} {exec|run} {_:-}'
      - kubectl {exec|logs} {word}
      - 'k8s.v1.cni.cncf.io/networks'
      - NVIDIA Release {version} (build
      - --container-image
      - kubectl {describe|get} pod
      - /var/run/secrets/kubernetes.io
      - KUBERNETES_SERVICE_HOST=
      - 'Bootstrap{| }: Using {|[0]}eth0:{10.244.|10.233.|172.17.0.}'
    role: fact
    facts: {container: yes}
    source: the commands, annotation, mounts and banner of a container; the default pod networks of Flannel, Kubespray and Docker
    example: NVIDIA Release 24.03 (build 85286408)

  - match: Detected MOFED driver {*}but this container {has version|does not support it}
    role: warning
    facts: {container: yes}
    causes: {stack-mismatch: 66, not-rdma: 15}
    says: The container's RDMA libraries were made for another driver than the host's
    fix: Use an image whose libraries come from rdma-core, which works with any driver.
    source: >-
      nvidia_entrypoint.sh of NVIDIA's container images, 2019; hpc-container-maker recipes/osu_benchmarks/entrypoint.sh
    example:
      - 'ERROR: Detected MOFED driver 4.6-1.0.1, but this container has version 4.4-1.0.0.'
      - 'ERROR: Detected MOFED driver 4.6-1.0.1, but this container does not support it.'

  - match:
      - Mellanox network driver detected, but NVIDIA peer memory driver not
      - MOFED driver was detected, but nv_peer_mem driver was not detected
    role: warning
    facts: {container: yes}
    causes: {gpu-direct: 55, not-rdma: 25}
    says: The host has no peer-memory module, so GPUDirect RDMA needs dma-buf
    next: 'lsmod | grep nvidia_peermem  # on the host'
    source: nvidia_entrypoint.sh of NVIDIA's container images, 2019; the first form is later, and recalled
    example:
      - 'NOTE: Mellanox network driver detected, but NVIDIA peer memory driver not'
      - 'NOTE: MOFED driver was detected, but nv_peer_mem driver was not detected.'

  - match: MOFED driver for multi-node communication was not detected
    role: harmless
    facts: {container: yes}
    says: The container's banner looks only for NVIDIA's own driver; the kernel's works too
    source: nvidia_entrypoint.sh of NVIDIA's container images, 2019
    example: 'NOTE: MOFED driver for multi-node communication was not detected.'

  - match: '{^}{Singularity|Apptainer}> {_:\w}'
    role: fact
    facts: {container: yes}
    source: the default prompts of singularity shell and apptainer shell
    example: 'Singularity> ibv_devinfo'

  - match:
      - NumVfs ({int}) is larger than TotalVfs
      - fail to reset NumVfs file
    causes: {vf-config: 88, firmware-fault: 6}
    says: The adapter will not give the number of virtual functions that was asked for
    next: mlxconfig -d DEVICE query SRIOV_EN NUM_OF_VFS; cat /sys/class/infiniband/*/device/sriov_totalvfs
    fix: Raise NUM_OF_VFS in the firmware and reboot, or ask for fewer.
    source: sriov-network-operator pkg/host/internal/sriov
    example: 'cannot config SRIOV device: NumVfs (16) is larger than TotalVfs (8)'

  - match:
      - no guid {pool for pci address|allocation found for VF id}
      - failed to create {the |}ib guid pool
      - no matching link found for pf guid
    causes: {vf-config: 90}
    says: The operator has no GUID to give a virtual function
    fix: Cover every VF of this adapter in the node's InfiniBand GUID configuration.
    source: sriov-network-operator pkg/host/internal/infiniband
    example: 'no guid allocation found for VF id: 4 on pf 0000:3b:00.0'

  - match: RDMA modules are not loaded, you may need to install rdma-core
    role: warning
    causes: {driver-not-loaded: 88}
    says: The node has not loaded the RDMA modules
    source: sriov-network-operator pkg/host/internal/kernel
    example: 'ERROR rdmaModulesAreLoaded(): RDMA modules are not loaded, you may need to install rdma-core package'

  - match:
      - RDMA-CNI is expected to be called as part of a plugin chain
      - network configuration attribute is required for rdma CNI
      - 'load config: vf pci addr is required'
    causes: {device-not-exposed: 55, vf-config: 28, transport-config: 14}
    says: The pod's network was not given a device
    why: The attachment must name the device plugin's resource, the pod must request it, and the RDMA CNI must follow the SR-IOV one.
    next: 'kubectl get network-attachment-definitions -o yaml  # look for the resourceName annotation'
    source: rdma-cni cmd/rdma, ib-sriov-cni pkg/config
    example: 'error adding container to network "ib-net": RDMA-CNI is expected to be called as part of a plugin chain'

  - match:
      - cannot find RDMA link from name
      - could not find VF PCI device according to administrative mac
    causes: {device-not-exposed: 55, vf-config: 35}
    says: The RDMA CNI cannot find the pod's device
    source: rdma-cni pkg/rdma, pkg/utils
    example: 'error adding container to network "ib-net": cannot find RDMA link from name: mlx5_4'

  - match:
      - 'load config: failed to {get VF information|detect VF {word} name}'
      - failed to get VF {word} name after rebind
      - error getting VF netdevice with name
    causes: {vf-config: 58, driver-not-loaded: 20, device-not-exposed: 18}
    says: The virtual function has no network interface on the host
    next: ls /sys/bus/pci/devices/ADDRESS/net; lsmod | grep ib_ipoib
    source: ib-sriov-cni pkg/config, pkg/sriov
    example: 'load config: failed to detect VF 0000:3b:00.2 name with error, "no such file or directory"'

  - match: Allocate failed due to {*}{cannot allocate unhealthy devices|devices unavailable for} {_:(?:rdma/|vpc\.amazonaws\.com/efa|mellanox\.com/|nvidia\.com/(?![\w.-]*gpu|mig|nvswitch|(?:g[abhpv]|tu|ad)\d{3})|openshift\.io/)[\w.-]*}
    causes: {device-not-exposed: 72, driver-not-loaded: 12, vf-config: 10}
    says: The kubelet has no healthy RDMA device to give the pod
    why: After a restart of the node, pods can start before the device plugin has registered.
    next: 'kubectl describe node NODE  # look under Allocatable'
    source: >-
      Kubernetes 1.20 pkg/kubelet/cm/devicemanager/manager.go; the kubelet of 1.34; the names are network-operator's
    example:
      - Allocate failed due to no healthy devices present; cannot allocate unhealthy devices rdma/hca, which is unexpected
      - 'Allocate failed due to requested number of devices unavailable for nvidia.com/mlnxnics. Requested: 1, Available: 0, which is unexpected'

  - match: '{^}{rdma/|vpc.amazonaws.com/efa|nvidia.com/hostdev|nvidia.com/mlnx|nvidia.com/rdma|nvidia.com/roce|mellanox.com/}{_:[\w.-]*}:{_: +}0{$}'
    role: warning
    causes: {device-not-exposed: 58, driver-not-loaded: 20, vf-config: 10, wrong-device: 8}
    says: The node's count of an RDMA resource is 0, so no pod can get it
    why: The device plugin's selectors match no adapter, or the RDMA modules were not loaded when it started.
    next: 'kubectl logs POD  # of the device plugin on that node'
    source: the Capacity and Allocatable lists of kubectl describe node
    example: '  rdma/hca_shared_devices_a:  0'

  - match:
      - 'failed to update "{word} resou{|r}ces: {text}'
      - failed to be registered at Kubelet
      - 'Error: {error discovering host devices|initializing resource servers|starting resource servers}'
    role: warning
    causes: {device-not-exposed: 55, middleware-bug: 20, transport-config: 18}
    says: The device plugin could not offer its devices to the kubelet
    fix: Check its configuration, and restart its pod.
    source: k8s-rdma-shared-dev-plugin pkg/resources/server.go and cmd/k8s-rdma-shared-dp/main.go
    example: 'error: failed to update "rdma/shared" resouces: rpc error: code = Unavailable desc = transport is closing'

  - match:
      - RDMA resources for {word} not found. Are RDMA modules loaded
      - rdma is required in the configuration but the device is not rdma device
      - No RDMA devices available for RDMA capable device
    role: warning
    causes: {driver-not-loaded: 56, device-not-exposed: 24, vf-config: 12}
    says: The SR-IOV device plugin finds no RDMA device files for a function
    next: 'lsmod | grep -E "ib_uverbs|ib_umad|rdma_ucm"; rdma link  # on the node'
    source: sriov-network-device-plugin pkg/devices and pkg/infoprovider
    example: 'W0805 07:30:53.785843 1 pciNetDevice.go:70] RDMA resources for 0000:3b:00.2 not found. Are RDMA modules loaded?'

  - match:
      - Exiting.. one or more invalid configuration(s) given
      - 'no resource{|s} configuration{ found|; exiting}'
      - Cannot specify both "selectors" and "devices" fields
      - neither "selectors" nor "devices" fields
    causes: {device-not-exposed: 66, not-rdma: 26}
    says: The device plugin refuses its configuration, so the node offers no RDMA resource
    next: kubectl logs -n NAMESPACE PLUGIN_POD
    source: k8s-rdma-shared-dev-plugin and sriov-network-device-plugin, cmd and pkg/resources
    example: '2025/01/10 10:00:00 Exiting.. one or more invalid configuration(s) given: no resources configuration found'

  - match:
      - 'LoadConf(): {VF pci addr is required|failed to get VF information}'
      - does not have a interface name or a dpdk driver
      - failed to get VF device information
      - failed to set vf {int} {link state|vlan|min_tx_rate}
    causes: {vf-config: 62, device-not-exposed: 26, driver-not-loaded: 8}
    says: The SR-IOV CNI was given no usable virtual function
    why: The pod must ask for the resource that the network's resourceName annotation names, and the function must be bound to its driver.
    source: sriov-cni and ib-sriov-cni pkg/config and pkg/sriov
    example: 'error adding container to network "sriov1": LoadConf(): VF pci addr is required'

clues:
  - when:
      - '!container'
      - pod-name
    weigh: {device-not-exposed: 2.6, memlock-limit: 1.4, provider-missing: 1.6, stack-mismatch: 1.2, driver-not-loaded: 0.55}
    source: Docker names a host by its id; Kubernetes adds five characters without vowels, and its training operators a role and an index
    example:
      - "root@train-worker-0:/# ibv_devinfo\nNo IB devices found"
      - "[root@rdma-test-pod1 /]# ibv_devinfo\nFailed to open device"
      - 'serve-7d9f8b6c5d-x2k4q:31:40 [0] NCCL WARN Call to ibv_get_device_list failed'
    expect: device-not-exposed

  - when: [tag = pod-unplaced, 'message ~ (?<nodes>\d+) Insufficient (nvidia\.com/gpu|amd\.com/gpu|cpu|memory)\b.*\b\k<nodes> Insufficient (rdma|vpc|mellanox|openshift)']
    add: {not-rdma: 110}
    says: No node has room for the pod
    why: As many nodes lack its other resources as lack the RDMA one, so other pods probably hold them all.
    next: 'kubectl describe node NODE  # compare Allocatable with Allocated resources'
    source: kube-scheduler counts the nodes that lack each resource
    example: '0/4 nodes are available: 4 Insufficient nvidia.com/gpu, 4 Insufficient rdma/hca.'
    expect: not-rdma
