program: dynamic linker
signatures:
  - match: '{library:lib(?:ibverbs|rdmacm|ibumad|ibmad|ibnetdisc|mlx[45]|efa|ibcm|osmcomp|osmvendor)[.]so[.0-9]*}: cannot open shared object file'
    fields: {tag: library-missing}
    causes: {provider-missing: 82, stack-mismatch: 16}
    says: '{library} is not installed where the program runs'
    why: The dynamic linker cannot find it; in a container it must be in the image.
    source: the messages of ld.so, ld and GCC
    example: './app: error while loading shared libraries: libibverbs.so.1: cannot open shared object file: No such file or directory'
  - match: '{library:lib(?:ibverbs|rdmacm|ibumad|ibmad|ibnetdisc|mlx[45]|efa)[.]so[.0-9]*} => not found'
    causes: {provider-missing: 85, stack-mismatch: 13}
    says: '{library} is not installed where the program runs'
    source: the messages of ld.so, ld and GCC
    example: 'libibverbs.so.1 => not found'
  - match:
      - 'version {_:[^A-Za-z ]}{IBVERBS_|RDMACM_1.|MLX5_1.|MLX4_1.|IBUMAD_1.|IBMAD_1.|IBNETDISC_|EFA_1.}{*} not found'
      - 'version {IBVERBS_|RDMACM_1.|MLX5_1.|IBUMAD_1.|IBMAD_1.}{*} not defined in file'
    role: fault
    causes: {stack-mismatch: 96}
    says: The program was built against another release of the RDMA libraries
    why: The library that it found lacks a symbol version that it needs.
    next: ldd PROGRAM | grep -E 'ibverbs|rdmacm|mlx'
    source: the messages of ld.so, ld and GCC
    example:
      - './app: /lib64/libibverbs.so.1: version `IBVERBS_1.8'' not found (required by ./app)'
      - 'symbol ibv_reg_dmabuf_mr, version IBVERBS_1.12 not defined in file'
  - match: 'undefined symbol: {symbol:_?(?:ibv|rdma|mlx[45]dv|umad|mad|efadv|verbs|ibnd)_[a-z0-9_]*}'
    causes: {stack-mismatch: 85, provider-missing: 6, transport-config: 6}
    says: The RDMA library that was loaded has no {symbol}
    why: The program was built against a newer or a vendor's rdma-core.
    source: the messages of ld.so, ld and GCC
    example: 'undefined symbol: ibv_reg_mr_iova2'
  - match: 'undefined reference to {_:[^A-Za-z ]}{symbol:_?(?:ibv|rdma|mlx5dv|umad)_[a-z0-9_]*}'
    causes: {stack-mismatch: 45, provider-missing: 30, not-rdma: 20}
    says: The link step finds no {symbol}
    why: Either -libverbs or -lrdmacm is missing from the command, or the headers are newer than the library.
    source: the messages of ld.so, ld and GCC
    example: 'undefined reference to `ibv_get_device_list'
  - match:
      - '{infiniband/verbs.h|rdma/rdma_cma.h|infiniband/mlx5dv.h|infiniband/umad.h}: No such file or directory'
      - '{infiniband/verbs.h|rdma/rdma_cma.h|infiniband/mlx5dv.h|infiniband/umad.h}'' file not found'
      - 'cannot find -l{ibverbs|rdmacm|ibumad|mlx5}'
    causes: {provider-missing: 90, stack-mismatch: 6}
    says: The RDMA development packages are not installed
    fix: Install rdma-core-devel, or libibverbs-dev and librdmacm-dev.
    source: the messages of ld.so, ld and GCC
    example:
      - 'infiniband/verbs.h: No such file or directory'
      - 'infiniband/verbs.h'' file not found'
      - '/usr/bin/ld: cannot find -libverbs'
  - match: '{libibverbs|librdmacm|libmlx5}.so.1: no version information available'
    role: warning
    causes: {stack-mismatch: 90}
    says: The program was built against another build of the RDMA libraries
    source: the messages of ld.so, ld and GCC
    example: 'libibverbs.so.1: no version information available'
  - match:
      - 'implicit declaration of function {_:[^a-z ]+}{symbol:(?:ibv|rdma|mlx5dv)_[a-z0-9_]*}'
      - '{symbol:(?:ibv|mlx5dv)_[a-z0-9_]*}{_:[^a-z ]+} was not declared in this scope'
      - '{symbol:(?:ibv|mlx5dv)_[a-z0-9_]*}{_:[^a-z ]+} undeclared (first use'
      - '{symbol:infiniband/(?:verbs_exp|mlx5_hw|driver)[.]h}: No such file or directory'
    causes: {stack-mismatch: 82, provider-missing: 8, verbs-misuse: 5}
    says: The installed RDMA headers have no {symbol}
    why: The code was written for another rdma-core, or for the ibv_exp interface that MLNX_OFED dropped in release 5.
    source: the messages of GCC
    example:
      - "rdma.c:120:9: error: implicit declaration of function 'ibv_exp_query_device'"
      - "net.cc:88:20: error: 'IBV_ACCESS_RELAXED_ORDERING' was not declared in this scope"
      - 'rdma.c:14:10: fatal error: infiniband/verbs_exp.h: No such file or directory'
  - match:
      - 'configure: error: {_:[^.]*?}{libibverbs|librdmacm|libibumad|ibverbs}{_:[^.]*?} not found'
      - 'Could NOT find {IBVerbs|verbs|RDMACM}'
    causes: {provider-missing: 85, stack-mismatch: 8}
    says: The RDMA development packages are not installed
    fix: Install rdma-core-devel, or libibverbs-dev, librdmacm-dev and libibumad-dev.
    source: perftest configure.ac; CMake's FindPackageHandleStandardArgs
    example: 'configure: error: libibverbs not found'
  - match:
      - 'Error: Package: {libibverbs|librdmacm|libibumad|rdma-core|infiniband-diags}'
      - 'Depends: {ibverbs-providers|libibverbs1|librdmacm1|libibumad3} (= {*} but'
      - 'Version of {libibverbs1|ibverbs-providers|librdmacm1|libibumad3}{_:\S*} on system is'
      - 'Protected multilib versions: {libibverbs|librdmacm|libibumad|rdma-core}'
      - 'conflicts with {rdma-core|libibverbs|mlnx-ofa_kernel}'
      - 'cannot install both {rdma-core|libibverbs}'
      - '{requires|Requires:|nothing provides} {libibverbs|librdmacm|libibumad|libibmad|libmlx5|libefa|libosmcomp}.so.{int}({_:[A-Z]}'
    causes: {stack-mismatch: 92}
    says: RDMA packages from different sources cannot be installed together
    fix: Take all of them from NVIDIA's OFED or all from the distribution, and exclude the other's.
    source: yum, dnf and apt; rdma-core pins its libraries to one version
    example:
      - 'Error: Package: libibverbs-22.4-6.el7_9.x86_64 (updates)'
      - 'libibverbs-dev : Depends: ibverbs-providers (= 39.0-1) but 2307mlnx47-1.2310055 is to be installed'
  - match: 'undefined symbol: {symbol}{,|} version {IBVERBS_|RDMACM_1|IBMAD_1|IBUMAD_1|IBNETDISC_|OPENSM_1|OSMCOMP_|OSMVENDOR_|MLX5_1}'
    causes: {stack-mismatch: 94}
    says: The program was built against another version of an RDMA library
    source: the messages of glibc's ld.so
    example:
      - 'ibstat: symbol lookup error: ibstat: undefined symbol: xdump, version IBMAD_1.3'
      - 'opensm: symbol lookup error: opensm: undefined symbol: osm_log_v2, version OPENSM_1.5'
  - match: 'error while loading shared libraries: {library:lib(?:ibdiag|ibdm|ibis|ibsysapi|opensm)[-.\w]*}'
    causes: {stack-mismatch: 70, provider-missing: 25}
    says: A fabric tool lacks its library, {library}
    fix: Reinstall the tool and its libraries from one release, and run ldconfig.
    source: the messages of glibc's ld.so
    example: 'ibdiagnet: error while loading shared libraries: libibdiag-2.1.1.so: cannot open shared object file: No such file or directory'
  - match:
      - '{Unable to locate package|No match for argument:|Unable to find a match:} {package:(?:lib(?:ibverbs|rdmacm|mlx|ibumad|ibmad)|ibverbs|rdma-?c|infiniband|mlnx-|doca-)[\w.-]*}'
      - 'Package ''{package:(?:lib(?:ibverbs|rdmacm|mlx|ibumad|ibmad)|ibverbs|rdma-?c|infiniband|mlnx-|doca-)[\w.-]*}'' has no installation candidate'
    causes: {provider-missing: 60, stack-mismatch: 30}
    says: No repository here has {package}
    why: The name belongs to another release or to NVIDIA's repository. The providers are now in ibverbs-providers, or libibverbs.
    source: apt 2.6, dnf 4.14
    example: ['E: Unable to locate package libmlx5-1', "E: Package 'libmlx4-1' has no installation candidate"]
  - match: 'package {package:libibverbs|librdmacm|libibumad|rdma-core} is not installed'
    role: warning
    causes: {provider-missing: 84, driver-not-loaded: 8}
    says: '{package} is not installed'
    source: rpm(8)
    example: 'package libibverbs is not installed'
clues:
  - when:
      - program = dynamic linker
      - message ~ undefined reference
      - symbol ~ ^(ibv_(get_device_list|open_device|alloc_pd|create_(cq|qp))|rdma_(create_(event_channel|id)|connect))$
    weigh: {not-rdma: 4, stack-mismatch: 0.1}
    says: The link command lacks -libverbs or -lrdmacm
    why: Every release has {symbol}, so the library was not linked at all.
    fix: Put -libverbs -lrdmacm after the source and object files.
    source: rdma-core 65 libibverbs/libibverbs.map.in
    example: "a.c:(.text+0x1a): undefined reference to `ibv_get_device_list'"
    expect: not-rdma
checks:
  - when: [packages.mixed = yes, devices = 0]
    cause: stack-mismatch
    severity: error
    confidence: likely
    says: No device is listed, and the verbs libraries come partly from NVIDIA's OFED and partly from the distribution
    fix: Install libibverbs, its providers and librdmacm from one source, and remove the other's.
    source: rdma-core Documentation/versioning.md
    example: |
      ii  ibverbs-providers:amd64  39.0-1   amd64  User space provider drivers for libibverbs
      ii  libibverbs1:amd64   2307mlnx47-1.2310055  amd64  Library for direct userspace use of RDMA
      $ ibv_devices
          device                 node GUID
          ------              ----------------
    expect: stack-mismatch
