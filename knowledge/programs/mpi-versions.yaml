# Bugs of known releases. A paste seldom has a version banner, but the paths in its backtraces name the release.
program: MPI release

signatures:
  - match: '/openmpi{-|/|_}{version:[1-6]\.\d{1,2}\.\d{1,2}}'
    role: fact
    facts: {version.openmpi: '{version}'}
    source: the install paths of Spack, EasyBuild, OpenHPC and MLNX_OFED
    example: '[node1:04711] [ 3] /opt/openmpi-4.0.1/lib/libmpi.so.40(MPI_Init+0x6e)[0x7f3c1d7188aa]'

clues:
  - when: [tag = openib-init, version.openmpi < 2.1.4, '!seen.tag.openib-locked']
    weigh: {middleware-bug: 10}
    says: Open MPI {version.openmpi} may be too old for this adapter
    why: Before 2.1.4 and 3.0.2, its openib transport refuses a port that runs at HDR speed.
    fix: Use Open MPI 4.1 or later, with UCX.
    source: Open MPI changelog of 2.1.4 and 3.0.2; opal/mca/common/verbs/common_verbs_port.c
    example: |
      mpirun (Open MPI) 1.10.7
      WARNING: There was an error initializing an OpenFabrics device.
    expect: middleware-bug

  - when: [tag = openib-query, version.openmpi < 3.1.4]
    weigh: {middleware-bug: 5}
    says: Open MPI {version.openmpi} queries the adapter with a mask that newer MLNX_OFED refuses
    fix: Upgrade to Open MPI 3.0.4, 3.1.4 or later.
    source: Open MPI changelog of 3.0.4 and 3.1.4
    example: |
      mpirun (Open MPI) 3.1.2
      [node1][[4711,1],0][btl_openib_component.c:1670:init_one_device] error obtaining device attributes for mlx5_0 errno says Invalid argument
    expect: middleware-bug

  - when: [program = UCX, 'message ~ Invalid active_speed.*: 128|Invalid active_width.*: 16']
    weigh: {middleware-bug: 6}
    says: This UCX is older than the link's speed or width
    why: UCX knows two-lane links (HDR100) from 1.10.1 and NDR from 1.13.0.
    fix: Upgrade UCX, also where it comes inside a container or another package.
    source: UCX NEWS and the history of src/uct/ib/base/ib_iface.c
    example: 'ib_iface.c:1680 UCX  ERROR Invalid active_speed on mlx5_0:1: 128'
    expect: middleware-bug

  - when: [program = UCX, call = create_srq, errno = EINVAL|EOPNOTSUPP, version.ucx < 1.17]
    add: {middleware-bug: 30}
    source: UCX NEWS of 1.17.0, on adapters without shared receive queues
    example: |
      # UCT version=1.11.2 revision ef2bbcf
      rc_iface.c:526  UCX  ERROR ibv_create_srq() failed: Operation not supported
