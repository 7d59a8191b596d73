program: aws-ofi-nccl

signatures:
  - match:
      - '{aws-ofi-nccl|NET/OFI} initialization failed'
      - Unable to find a protocol that worked
      - NET/OFI {Failed to initialize {sendrecv|rdma} protocol|Initializing plugin failed}
    role: warning
    fields: {tag: ofi-no-provider}
    causes: {transport-config: 40, device-not-exposed: 35, provider-missing: 15}
    says: NCCL's libfabric plugin found no usable provider
    why: This is harmless where there is no EFA or Slingshot adapter; otherwise the job cannot see it.
    next: 'fi_info -p efa  # inside the job or container'
    source: aws-ofi-nccl 1.7 to 1.21 src/nccl_ofi_net.cpp
    example: NCCL WARN NET/OFI aws-ofi-nccl initialization failed

  - match:
      - No eligible providers were found
      - NET/OFI Couldn't find any optimal provider
      - NET/OFI Only EFA provider is supported
    role: warning
    fields: {tag: ofi-no-provider}
    causes: {device-not-exposed: 45, transport-config: 35, provider-missing: 15}
    says: libfabric offers NCCL no EFA provider
    why: The instance or container has no EFA device, or libfabric was built without it.
    next: fi_info -p efa
    source: aws-ofi-nccl 1.1 src/nccl_ofi_net.c; 1.21 src/nccl_ofi_ofiutils.cpp
    example: NCCL INFO NET/OFI No eligible providers were found

  - match: 'NET/OFI Unable to register memory (type = 2) for device {int}. RC: {_:-(?!12|28)\d+}{text}'
    role: error
    causes: {gpu-direct: 66, middleware-bug: 14, stack-mismatch: 10}
    says: libfabric could not register GPU memory
    why: Type 2 is CUDA memory. The kernel driver or this build of libfabric lacks GPUDirect support.
    source: aws-ofi-nccl 1.1 src/nccl_ofi_net.c
    example: 'gpu1:31:40 [0] register_mr_buffers:465 NCCL WARN NET/OFI Unable to register memory (type = 2) for device 0. RC: -14, Error: Bad address'

  - match: 'NET/OFI {Unable to|Couldn''t} register memory{*}RC: {errno}'
    fields: {call: reg_mr}
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Unable to register memory (type = 1) for device 0. RC: -12, Error: Cannot allocate memory'

  - match: 'NET/OFI Couldn''t {open|enable|allocate|create} {*}RC: -12'
    role: error
    causes: {memlock-limit: 60, resource-exhaustion: 30}
    says: libfabric could not pin memory for its queues
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Couldn''t open CQ. RC: -12, ERROR: Cannot allocate memory'

  - match: 'NET/OFI Couldn''t {open|enable|allocate|create} {*}RC:'
    role: error
    causes: {transport-config: 30, resource-exhaustion: 25, device-not-exposed: 20, stack-mismatch: 20}
    says: NCCL's plugin could not open a libfabric endpoint
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Couldn''t open a fabric access domain. RC: -38, ERROR: Function not implemented'

  - match: NET/OFI {Request|Remote write|Operation with NULL context} {|{hex} }{|({word}) }completed with error
    role: echo
    causes: {peer-died: 45, ip-config: 30, middleware-bug: 15}
    says: A libfabric transfer failed
    source: aws-ofi-nccl 1.7 to 1.21 src/nccl_ofi_sendrecv.cpp and nccl_ofi_rdma.cpp
    example: 'NCCL WARN NET/OFI Request 0x7f10 completed with error. RC: 5. Error: unknown error. Completed length: 0'

  - match:
      - GDR disabled on GDR-supported instance type
      - Device with GDR support not available
    role: error
    causes: {gpu-direct: 85}
    says: GPUDirect RDMA is off on an instance that supports it
    source: aws-ofi-nccl 1.7 src/platform-aws.c
    example: NCCL WARN NET/OFI GDR disabled on GDR-supported instance type p4d.24xlarge

  - match: EFA provider requires at least libfabric version
    role: fault
    causes: {stack-mismatch: 90}
    says: libfabric is too old for this plugin
    source: aws-ofi-nccl 1.21 src/nccl_ofi_net.cpp
    example: NCCL WARN NET/OFI EFA provider requires at least libfabric version 1.22.0.

  - match: NCCL INFO NET/OFI {Selected|Using|Initializing|Setting|Configuring|Running|Internode}
    role: fact
    source: aws-ofi-nccl src
    example: NCCL INFO NET/OFI Selected Provider is efa (found 4 nics)

  - match: This error indicates that the security group on either this instance or the peer
    role: error
    causes: {ip-config: 90, peer-died: 6}
    says: The security group does not let EFA traffic through
    fix: Allow all traffic to and from the group itself, in both its inbound and its outbound rules.
    source: aws-ofi-nccl 1.21 src/nccl_ofi_rdma.cpp
    example: '* This error indicates that the security group on either this instance or the peer instance'

  - match: NET/OFI Selected provider is {tcp|sockets}
    role: warning
    causes: {transport-config: 40, device-not-exposed: 40, provider-missing: 15}
    says: NCCL's libfabric plugin fell back to TCP
    next: 'fi_info -p efa  # inside the job or container'
    source: aws-ofi-nccl 1.7 to 1.21 src/nccl_ofi_net.cpp
    example: gpu1:31:40 [0] NCCL INFO NET/OFI Selected Provider is tcp (found 2 nics)

  - match:
      - FI_OPT_EFA_EMULATED_WRITE is true when the communication protocol is RDMA write
      - but the Libfabric endpoint does not support 128 byte in-order
      - NCCL_OFI_NIC_DUP_CONNS set on platform that supports GPUDirect
    role: error
    causes: {transport-config: 68, stack-mismatch: 24}
    says: The protocol that was asked for needs a feature that this EFA device or driver lacks
    fix: Unset NCCL_PROTO and the OFI_NCCL_ settings, and update the EFA installer's packages.
    source: aws-ofi-nccl 1.7 src/platform-aws.c and src/nccl_ofi_net.c
    example: gpu1:31:40 [0] validate_rdma_write:210 NCCL WARN NET/OFI FI_OPT_EFA_EMULATED_WRITE is true when the communication protocol is RDMA write.

  - match:
      - NET/OFI Failed to {find CUDA Runtime library|load CUDA runtime symbol|resolve CUDA function|query CUDA {runtime|driver} version}
      - NET/OFI CUDA initialization failed
    role: warning
    fields: {tag: ofi-no-provider}
    causes: {stack-mismatch: 60, not-rdma: 25, transport-config: 12}
    says: The OFI plugin cannot use this CUDA runtime
    fix: Use a plugin built for the CUDA version that the job loads.
    source: aws-ofi-nccl src/nccl_ofi_cuda.cpp
    example: gpu1:31:31 [0] nccl_net_ofi_gpu_init:90 NCCL WARN NET/OFI Failed to query CUDA runtime version.

  - match:
      - NET/OFI Failed to set FI_OPT_CUDA_API_PERMITTED
      - NET/OFI Disabling shared memory failed
      - NET/OFI {Couldn't get|Could not set|Retrieving option endpoint} FI_OPT_
      - '{FI_OPT_CUDA_API_PERMITTED is|FI_OPT_EFA_EMULATED_WRITE} not declared'
    role: warning
    causes: {stack-mismatch: 52, gpu-direct: 22, transport-config: 20}
    says: libfabric lacks an endpoint option that the OFI plugin needs
    why: The plugin was built against another libfabric, or this one has no GPU support.
    next: fi_info --version; ldd libnccl-net*.so | grep fabric
    source: aws-ofi-nccl src/nccl_ofi_ofiutils.cpp, src/platform-aws.cpp
    example: 'gpu1:31:31 [0] nccl_ofi_ofiutils_ep_create:310 NCCL WARN NET/OFI Failed to set FI_OPT_CUDA_API_PERMITTED. RC: -95, ERROR: Operation not supported'

  - match:
      - NET/OFI Failed to {create NCCL OFI topology|write {NCCL |}topology|retrieve PCI {attributes|speed}}
      - NET/OFI Unable to {initialize|load} hardware topology
      - NET/OFI hwloc failed detecting PCI NIC info
      - Retrieval of topology node corresponding to libfabric NIC failed
    role: warning
    fields: {tag: ofi-no-provider}
    causes: {middleware-bug: 35, stack-mismatch: 28, device-not-exposed: 27}
    says: The OFI plugin cannot place the adapters in the PCI topology
    next: 'lstopo --whole-io | grep -i rdma  # run it inside the container'
    source: aws-ofi-nccl src/nccl_ofi_topo.cpp
    example: gpu1:31:31 [0] set_user_data:690 NCCL WARN NET/OFI Retrieval of topology node corresponding to libfabric NIC failed with error

  - match:
      - NET/OFI Info count ({int}) and num_rails
      - NET/OFI Did not find a device with expected index
      - NET/OFI lookup of rail for index
    role: warning
    causes: {device-not-exposed: 50, wrong-device: 22, middleware-bug: 22}
    says: The OFI plugin sees only some of the instance's EFA devices
    next: fi_info -p efa -t FI_EP_RDM | grep -c domain
    source: aws-ofi-nccl src/platform-aws.cpp
    example: gpu1:31:31 [0] sort_rails:820 NCCL WARN NET/OFI Info count (3) and num_rails (4) do not match.  Aborting reorder.

  - match:
      - NET/OFI Caught exception in {plugin {init|listen|connect|accept}|rdma_init|sendrecv_init}
      - NET/OFI {Initializing a new domain for device|Creating new endpoint for domain} {word} failed
      - NET/OFI Couldn't bind EP-{CQ|AV}
      - NET/OFI Error accessing {plugin|device|endpoint}
    role: warning
    fields: {tag: ofi-no-provider}
    causes: {transport-config: 32, memlock-limit: 22, device-not-exposed: 20, middleware-bug: 18}
    says: The OFI plugin could not set up an endpoint
    source: aws-ofi-nccl src/nccl_ofi_api.cpp, src/nccl_ofi_net.cpp
    example: gpu1:31:31 [0] get_domain:910 NCCL WARN NET/OFI Initializing a new domain for device rdmap16s27 failed

  - match: Passed fd handle, but not compiled with DMA-BUF support
    causes: {gpu-direct: 60, transport-config: 35}
    says: NCCL offered a DMA-BUF, and the OFI plugin was built without support for it
    source: aws-ofi-nccl src/nccl_ofi_api.cpp
    example: gpu1:31:40 [0] nccl_net_ofi_regMrDmaBuf:410 NCCL WARN NET/OFI Passed fd handle, but not compiled with DMA-BUF support.

  - match: 'NET/OFI Failed to close {word} {text}'
    role: warning
    causes: {middleware-bug: 50, not-rdma: 30, peer-died: 12}
    says: The OFI plugin closed a libfabric object that was still in use
    source: aws-ofi-nccl include/ofi/resource_wrapper.h
    example: 'gpu1:31:31 [0] NCCL WARN NET/OFI Failed to close fid_domain: Device or resource busy'

  - match:
      - Unexpected number of remote {|control }rails for dev {text}
      - NET/OFI {Invalid number of {|control }rails|Unexpected topo group size|Insufficient Libfabric devices}
      - 'Rail count mismatch (local:'
    causes: {device-not-exposed: 48, wrong-device: 28, middleware-bug: 12, transport-config: 8}
    says: The two ends do not have the same number of EFA devices for each GPU
    why: A pod that asks for only some of a node's EFA devices gets ones that need not lie next to its GPUs.
    next: 'fi_info -p efa -t FI_EP_RDM | grep domain  # compare the ends, inside the containers'
    fix: Give every rank's container all of its node's EFA devices, on instances of one type.
    source: aws-ofi-nccl src/nccl_ofi_rdma.cpp; NIXL src/plugins/libfabric
    example: gpu1:31:40 [0] finish_connect:1010 NCCL WARN NET/OFI Unexpected number of remote rails for dev 1. Expected 4 but got 2

  - match:
      - NET/OFI Could not register memory on {data |ctrl |}rail
      - NET/OFI Could not register dummy buffer for flush
      - NET/OFI {Failed call to reg_mr|freelist extension registration failed|Allocating initial freelist entries failed}
      - NET/OFI Unable to map MR buffer
    role: echo
    causes: {memlock-limit: 44, gpu-direct: 30, resource-exhaustion: 20}
    says: The OFI plugin could not register its buffers
    source: aws-ofi-nccl src/nccl_ofi_rdma.cpp, nccl_ofi_freelist.cpp and nccl_ofi_net.cpp
    example: gpu1:31:40 [0] reg_mr_on_device:2600 NCCL WARN NET/OFI Could not register memory on rail 0 with flag 0

  - match: Unable to insert remote address into address vector{text}
    causes: {ip-config: 45, wrong-device: 20, transport-config: 16, middleware-bug: 12}
    says: libfabric cannot address the peer
    why: EFA reaches only instances in the same availability zone, and both ends must use one provider.
    source: aws-ofi-nccl src/nccl_ofi_rdma.cpp and nccl_ofi_sendrecv.cpp
    example: 'gpu1:31:40 [0] create_send_comm:1900 NCCL WARN NET/OFI Unable to insert remote address into address vector for device 0. RC: -22'

  - match:
      - NET/OFI Unable to {retrieve completion queue entries|read from fi_cq_readerr}
      - NET/OFI Closing {send|recv}_comm {hex} with inflight requests
      - NET/OFI {Context progress failed|Send close message complete with error}
    role: echo
    causes: {peer-died: 48, middleware-bug: 22, not-rdma: 16}
    says: The OFI plugin stopped with transfers unfinished
    source: aws-ofi-nccl src/nccl_ofi_rdma.cpp and nccl_ofi_sendrecv.cpp
    example: gpu1:31:40 [0] recv_close:3800 NCCL WARN NET/OFI Closing recv_comm 0x7f10 with inflight requests. Invalidating domain

  - match: NET/OFI {No IDs available|Cannot open more connection|Can not support more than}
    causes: {resource-exhaustion: 58, middleware-bug: 32}
    says: The OFI plugin ran out of communicators, keys or requests
    source: aws-ofi-nccl src/nccl_ofi_idpool.cpp and nccl_ofi_sendrecv.cpp
    example: 'gpu1:31:40 [0] allocate_id:60 NCCL WARN NET/OFI No IDs available (max: 262144)'

  - match: 'NET/OFI {Unable to|Couldn''t} register memory{*}RC: -28, Error: No space left'
    causes: {resource-exhaustion: 68, gpu-direct: 14, middleware-bug: 12}
    says: The adapter has no room for another memory registration
    source: aws-ofi-nccl src/nccl_ofi_sendrecv.cpp
    example: 'NCCL WARN NET/OFI Unable to register memory (type = 2) for device 0. RC: -28, Error: No space left on device'

clues:
  - when: [tag = no-provider, seen.tag.ofi-no-provider]
    weigh: {device-not-exposed: 5, ip-config: 0.1}
    says: libfabric itself finds no EFA device here
    source: aws-ofi-nccl README.md
    example: |
      NCCL WARN NET/OFI Only EFA provider is supported
      fi_getinfo: -61
    expect: device-not-exposed
