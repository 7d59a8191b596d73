program: UCX

signatures:
  - match:
      - network device{|s} '{device}{|:{port}}'{*} {is|are} not available
      - 'UCX{_: +}WARN{_: +}device ''{device}{|:{port}}'' is not available'
    role: error
    fields: {tag: ucx-no-device}
    causes: {wrong-device: 36, transport-config: 30, device-not-exposed: 15, provider-missing: 10, link-down: 3, sm-missing: 2}
    says: UCX_NET_DEVICES names {device}, which UCX cannot use here
    why: The port is absent or down on this node, or this UCX was built without verbs.
    next: ucx_info -d | grep Device; ibv_devinfo
    source: UCX 1.20 src/ucp/core/ucp_context.c; UCX 1.4 src/ucp/core/ucp_context.c
    example: 'UCX  WARN  network device ''mlx5_0:1'' is not available, please use one or more of: ''eth0''(tcp), ''lo''(tcp)'

  - match: transport{|s} '{name:[^'\s]+}'{*} {is|are} not available
    role: warning
    fields: {tag: ucx-no-transport, stops: start}
    causes: {transport-config: 68, device-not-exposed: 13, provider-missing: 10, link-down: 3, sm-missing: 2}
    says: UCX_TLS names {name}, which this UCX does not have here
    why: It was built without that transport, or sees no device for it.
    next: ucx_info -d | grep Transport
    source: UCX 1.20 src/ucm/malloc/malloc_hook.c
    example:
      - 'UCX  WARN  transport ''rc'' is not available, please use one or more of: mm, posix, self, shm, sm, sysv, tcp'
      - 'UCX  WARN  transports ''dc'',''rc'' are not available, please use one or more of: mm, posix, self, tcp'

  - match: no usable transports/devices
    role: error
    fields: {tag: ucx-no-transport}
    causes: {transport-config: 55, wrong-device: 22, device-not-exposed: 15}
    says: UCX's settings leave it no transport
    why: No device that it sees offers a transport that UCX_TLS and UCX_NET_DEVICES both allow.
    next: ucx_info -d | grep -E 'Transport|Device'
    source: UCX 1.20 src/ucp/core/ucp_context.c
    example: UCX  ERROR no usable transports/devices (asked rc on network:mlx5_0:1 )

  - match: no {active messages|remote registered memory access|remote allocated memory access|auxiliary|copy across memory types|atomic|tag_offload|remote memory access|keepalive} {|{*} }transport to {text}
    role: error
    fields: {tag: ucx-unreachable}
    causes: {transport-config: 58, wrong-device: 15, device-not-exposed: 10, middleware-bug: 8}
    says: UCX has no transport in common with its peer
    why: UCX_TLS or the build leaves out what this adapter offers (Intel MPI's mlx provider wants dc), or the nodes see different devices.
    next: 'ucx_info -d | grep -E ''Transport|Device''  # on both nodes'
    fix: Unset UCX_TLS, or set it to transports that both have, such as rc,ud,sm,self.
    source: UCX 1.20 src/ucp/wireup/select.c
    example: 'select.c:630 UCX  ERROR no active messages transport to <no debug data>: posix/memory - Destination is unreachable, self/memory - Destination is unreachable'

  - match:
      - failed to register address {*}(cuda{*}on md[
      - failed to register address {*}(rocm{*}on md[
    role: error
    facts: {gpu: yes}
    causes: {gpu-direct: 80, memlock-limit: 8, middleware-bug: 8}
    says: UCX could not register GPU memory
    source: UCX 1.20 src/ucp/core/ucp_mm.c
    example: 'UCX  ERROR failed to register address 0x7f10 (cuda) length 4096 on md[4]=mlx5_0: Input/output error (md supports: host|cuda)'

  - match:
      - failed to register address {*}on md[
      - failed to register region {*}Input/output error
      - Failed to allocate memory pool {|(name={word} }chunk
      - failed to register user buffer datatype
      - failed to allocate {int} bytes using md
    role: echo
    causes: {memlock-limit: 45, gpu-direct: 25, resource-exhaustion: 15, middleware-bug: 10}
    says: UCX could not register memory
    source: UCX 1.20 src/ucp/core/ucp_mm.c, src/ucs/memory/rcache.c, src/ucs/datastruct/mpool.c
    example: 'UCX  ERROR failed to register address 0x7f10 (host) length 4096 on md[4]=mlx5_0: Input/output error'

  - match:
      - UCP {version|API version} is incompatible
    role: warning
    fields: {stops: job}
    causes: {stack-mismatch: 72, not-rdma: 14, transport-config: 12}
    says: The program loaded an older UCX than it was built with
    next: ldd PROGRAM | grep libuc
    source: UCX 1.20 src/ucp/core/ucp_context.c
    example: 'UCX  WARN  UCP version is incompatible, required: 1.15, actual: 1.12 (release 1)'

  - match:
      - exceeded transports/devices limit
      - too many {ep|rkey} configurations
    role: error
    causes: {transport-config: 55, middleware-bug: 40}
    says: The node has more devices than this UCX can handle
    fix: Narrow UCX_NET_DEVICES, or upgrade UCX.
    source: UCX 1.20 src/ucp/core/ucp_context.c, src/ucp/core/ucp_worker.c
    example: UCX  ERROR exceeded transports/devices limit (71 requested, up to 64 are supported)

  - match:
      - 'connect(fd={int}, dest_addr={peer}{|:{int}}) failed: {text}'
      - connection establishment for socket fd {*}was unsuccessful
      - reached maximum number of connection retries
    role: error
    causes: {ip-config: 68, peer-died: 15, transport-config: 15}
    says: UCX's TCP transport cannot reach {peer:its peer}
    why: It tries every interface, including container bridges that lead nowhere.
    fix: Name the right interface in UCX_NET_DEVICES.
    source: UCX 1.20 src/ucs/sys/sock.c, src/uct/tcp/tcp_cm.c
    example: 'UCX  ERROR connect(fd=41, dest_addr=172.17.0.1:40123) failed: Connection refused'

  - match:
      - 'UCX{_: +}ERROR{_: +}{recv|send|sendv}({|fd=}{int}) failed'
      - 'error during flush: {Endpoint timeout|Connection reset}'
      - 'disconnect failed: {Endpoint timeout|Connection reset}'
      - Connection reset by remote peer
      - error '{Endpoint timeout|Connection reset by remote peer}' on {*}will not be handled
      - 'ud_iface.c:{int} Fatal: transport error: Endpoint timeout'
    role: echo
    causes: {peer-died: 55, middleware-bug: 15, link-errors: 10}
    says: A UCX peer went away
    source: UCX 1.20 src/ucp/rma/flush.c, src/ucp/core/ucp_ep.c, src/ucs/type/status.c
    example: 'sock.c:344  UCX  ERROR recv(fd=41) failed: Connection reset by peer'

  - match: 'UCX{_: +}ERROR{_: +}bind(fd={*}failed'
    role: error
    causes: {ip-config: 55, not-rdma: 35}
    says: UCX cannot bind its TCP address
    source: UCX 1.20 src/ucs/sys/sock.c
    example: 'UCX  ERROR bind(fd=41 addr=10.0.0.1:13337) failed: Address already in use'

  - match:
      - the maximal number of files that could be opened simultaneously was reached
      - unable to create handler for new connection
      - 'UCX{_: +}ERROR{_: +}{Failed to create event fd|pipe() returned {int}|failed to create socket|Failed to create unix domain socket for signal}: Too many open files'
    role: error
    causes: {not-rdma: 60, resource-exhaustion: 40}
    says: The process ran out of file descriptors
    next: ulimit -n
    source: UCX 1.20 src/ucs/sys/sock.c; UCX 1.8 src/uct/tcp/sockcm/sockcm_iface.c
    example: 'UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached'

  - match:
      - 'UCX{_: +}ERROR{_: +}open(file_name=/proc/{*}failed'
      - process_vm_{readv|writev}({*}Operation not permitted
    role: error
    causes: {not-rdma: 48, transport-config: 28, security-policy: 22}
    says: UCX's shared-memory transport may not look into the other process
    why: Ranks in separate containers or user namespaces lack ptrace rights; this is not RDMA.
    fix: Set UCX_POSIX_USE_PROC_LINK=n and UCX_TLS=^cma, or share the namespace.
    source: UCX 1.10 src/uct/sm/scopy/cma/cma_ep.c and src/uct/sm/mm/posix/mm_posix.c
    example: 'mm_posix.c:194 UCX  ERROR open(file_name=/proc/4711/fd/21 flags=0x0) failed: Permission denied'

  - match:
      - 'UCX{_: +}ERROR{_: +}{shmget|shmat|shm_open}({*}{_:failed}'
      - Not enough memory to write total of
    role: error
    causes: {not-rdma: 65, resource-exhaustion: 15, transport-config: 15}
    says: UCX ran out of shared memory
    next: df -h /dev/shm; ipcs -l
    source: UCX 1.20 src/uct/sm/mm/posix/mm_posix.c
    example: 'UCX  ERROR shmget(size=2097152 flags=0x7b0) for mm_recv_desc failed: No space left on device'

  - match: process_vm_{readv|writev}({*}Bad address
    role: error
    causes: {transport-config: 55, not-rdma: 25, middleware-bug: 15}
    says: UCX treated a buffer as host memory that is not
    why: A GPU buffer reached a UCX without CUDA support, or the buffer is invalid.
    source: UCX 1.10 src/uct/sm/scopy/cma/cma_ep.c
    example: 'cma_ep.c:81 process_vm_readv(pid=4711 length=4096) returned -1: Bad address'

  - match: '{_:\w\.(?:c|inl|h):\d+} Assertion {`|''}{*}failed'
    role: error
    causes: {middleware-bug: 78, not-rdma: 8, stack-mismatch: 8}
    says: UCX failed one of its own assertions
    next: 'ucx_info -v  # try the newest release'
    source: UCX 1.20 src/ucs/debug/assert.h
    example: '[node1:4711:0:4711]       ud_ep.c:552  Assertion `ep->dest_ep_id == ctl->conn_req.ep_id'' failed'

  - match: '{_:\b(?:uc[pts]|rc|dc|ud|ib|wireup|proto|rndv|mm|rcache|mpool|pgtable|async|eager|tag|tcp|cma|cuda|rocm|gdr|rdmacm|sockcm|srd|datatype|rma|amo|flush|address|select|memtype|arbiter|callbackq)(?:_\w+)?\.(?:c|inl):\d+} {Fatal|Bug}: {text}'
    role: error
    fallback: yes
    causes: {middleware-bug: 55, transport-config: 15, stack-mismatch: 12, not-rdma: 8}
    says: 'UCX aborted: {text}'
    next: 'ucx_info -v  # try the newest release'
    source: UCX 1.20 src/ucs/debug/assert.h
    example: '[node1:4711:0:4711]      rcache.c:247  Fatal: failed to insert region 0x55d1 [0x7f10..0x7f20]: Element already exists'

  - match: 'cannot find remote protocol for: {text}'
    role: error
    causes: {transport-config: 66, middleware-bug: 20, gpu-direct: 10}
    says: UCX has no protocol for this kind of memory on its transports
    why: For GPU buffers, UCX_TLS must also name cuda_copy or rocm_copy.
    next: env | grep ^UCX_; ucx_info -d | grep Transport
    source: UCX 1.20 src/ucp/proto/proto_reconfig.c
    example: 'proto_reconfig.c:104  UCX  ERROR cannot find remote protocol for: ucp_context_0 inter-node cfg#2 | tagged message by ucp_tag_send*(multi) from cuda/GPU0'

  - match: CPU affinity is not set (bound to
    role: harmless
    says: ucx_perftest is not bound to a core, which only makes its figures vary
    source: UCX 1.20 src/tools/perf/perftest.c
    example: 'perftest.c:899  UCX  WARN  CPU affinity is not set (bound to 64 cpus). Performance may be impacted.'

  - match:
      - 'UCX{_: +}WARN{_: +}unused env{|ironment} variable'
      - was not returned to mpool
      - unexpected tag-receive descriptor {*}was not matched
    role: harmless
    says: UCX's housekeeping warning does not affect the transfer
    source: UCX 1.20 src/ucs/datastruct/mpool.c, src/ucp/tag/tag_match.c
    example: 'UCX  WARN  unused env variable: UCX_HOME (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)'

  - match: 'UCX {DEBUG|TRACE|INFO} {text}'
    role: fact
    fallback: yes
    source: UCX 1.20 src/ucs/debug/log.c
    example: '[1700000000.1] [node1:4711:0] ib_md.c:1234 UCX DEBUG mlx5_0: cuda GPUDirect RDMA is disabled'

  - match:
      - '# Memory domain: {word}'
      - 'error handling: {buffer|peer failure|none}{*}{$}'
      - '# Connection manager: {word}'
    role: fact
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#       error handling: buffer (zcopy), remote access, peer failure, ep_check'

  - match: '{configured with|Configured with}: {*}--without-verbs'
    role: fact
    facts: {ucx.verbs: 'no'}
    source: UCX 1.20 src/tools/info/version_info.c
    example: '# Configured with: --prefix=/opt/ucx --without-verbs'

  - match: '< failed to open {interface|memory domain|connection manager}'
    role: echo
    causes: {memlock-limit: 25, transport-config: 22, stack-mismatch: 18, driver-not-loaded: 12, device-not-exposed: 10}
    says: ucx_info could not open one of its transports
    next: UCX_LOG_LEVEL=debug ucx_info -d
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#   < failed to open interface >'

  - match:
      - 'uct_iface_open({word}) failed: {text}'
      - 'ucp_worker_create{|()} failed: {text}'
    role: echo
    facts: {phase: startup}
    causes: {memlock-limit: 30, transport-config: 25, stack-mismatch: 15, resource-exhaustion: 15}
    says: UCX could not open one of its transports
    source: UCX 1.20 src/ucp/core/ucp_worker.c
    example: '[1700000000.1] [node1:4711:0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(rc_verbs/mlx5_0:1) failed: Input/output error'

  - match:
      - endpoint reconfiguration not supported yet
      - no remote ep address for lane[
      - remote lane {int} is used more than once
      - incompatible client server connection establishment protocol
    role: error
    causes: {middleware-bug: 45, transport-config: 28, wrong-device: 14, stack-mismatch: 10}
    says: The two ends chose different UCX lanes
    why: They see different devices or run different UCX releases, and this release cannot reconcile that.
    next: 'ucx_info -v; ucx_info -d | grep Device  # compare the nodes'
    fix: Give all nodes one UCX release and the same UCX_NET_DEVICES.
    source: UCX 1.20 src/ucp/wireup/wireup.c
    example: '[node1:4711:0:4711] wireup.c:1094 Fatal: endpoint reconfiguration not supported yet'

  - match: on a device {device}{|:{port}} which was not present during UCP initialization
    role: error
    causes: {wrong-device: 55, ip-config: 25, transport-config: 18}
    says: A connection arrived on {device}, which UCX_NET_DEVICES leaves out
    source: UCX 1.20 src/ucp/wireup/wireup_cm.c
    example: 'wireup_cm.c:1178 UCX  ERROR listener 0x55d1: got connection request from 10.0.0.2:4711 on a device mlx5_1:1 which was not present during UCP initialization'

  - match:
      - 'xpmem_get(segid={hex}) failed'
      - failed to attach xpmem apid
      - KNEM {inline copy|failed to create region|ABI mismatch}
      - mm ep failed to connect to remote FIFO id
      - 'Could not open the KNEM device file at /dev/knem{:|.} {_:\w}'
      - KNEM create region failed
      - xpmem failed to register process address space
    role: error
    causes: {not-rdma: 42, transport-config: 35, middleware-bug: 15}
    says: UCX's transport between ranks of one node failed
    why: This is shared memory, not the network.
    next: 'UCX_TLS=^xpmem,knem  # rerun with this'
    source: UCX 1.20 src/uct/sm/mm/xpmem/mm_xpmem.c, src/uct/sm/mm/base/mm_ep.c
    example: 'mm_xpmem.c:135 UCX  ERROR failed to attach xpmem apid 0x1a offset 0x7f10 length 4096: No such file or directory'

  - match:
      - 'dlopen(''{*}libuct_ib.so{*}failed: lib{ibverbs|mlx5}'
    role: warning
    fields: {tag: ucx-module, stops: start}
    causes: {provider-missing: 48, transport-config: 30, stack-mismatch: 20}
    says: UCX cannot load its InfiniBand module
    next: ldd $(dirname $(which ucx_info))/../lib*/ucx/libuct_ib.so
    source: UCX 1.20 src/ucs/sys/module.c
    example: 'module.c:254 UCX DEBUG dlopen(''/usr/lib/ucx/libuct_ib.so.0'', mode=0x1) failed: libibverbs.so.1: cannot open shared object file: No such file or directory'

  - match: '{UCT version=|Library version: |UCX INFO Version }{version}'
    role: fact
    facts: {version.ucx: '{version}'}
    source: UCX 1.10 src/tools/info/build_info.c; 1.20 version_info.c and src/ucp/core/ucp_context.c
    example: '# UCT version=1.8.0 revision c30b7da'

  - match: '#{_: +}Transport: {name:self|tcp|cma}'
    role: fact
    facts: {'ucx.transport.{name}': yes}
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#      Transport: tcp'

  - match: '#{_: +}Transport: {_:(?:rc|ud|dc|srd)(?:_\w+)?\b}'
    role: fact
    facts: {ucx.transport.rdma: yes}
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#      Transport: rc_verbs'
