program: ibacm
signatures:
  - match:
      - 'ERROR - unable to get device list'
      - 'ERROR - unable to open any devices'
      - 'ERROR - no devices'
    role: warning
    causes: {driver-not-loaded: 50, link-layer-mode: 25, provider-missing: 15}
    says: ibacm found no InfiniBand device
    why: It serves InfiniBand ports only, and is not needed for RoCE.
    source: rdma-core 65 ibacm/src/acm.c
    example:
      - 'acm_open_devices: ERROR - unable to get device list'
      - 'main: ERROR - unable to open any devices'
      - 'acm_open_devices: ERROR - no devices'
  - match:
      - 'ERROR - join response status'
      - 'ERROR - send join failed'
    causes: {sm-missing: 40, sm-config: 35, pkey: 20}
    says: The subnet manager refused ibacm's multicast join
    source: rdma-core 65 ibacm/prov/acmp/src/acmp.c
    example:
      - 'acmp_process_join_resp: ERROR - join response status 0x600'
      - 'acmp_send_join: ERROR - send join failed 0x1'
  - match:
      - 'notice - failing request'
      - 'ib_acm_resolve_{ip|name|lid|gid} failed'
    causes: {ip-config: 35, sm-missing: 30, transport-config: 20}
    says: ibacm could not resolve an address
    why: With its default protocol every peer must run ibacm too.
    source: rdma-core 65 ibacm/prov/acmp/src/acmp.c
    example:
      - 'acmp_process_timeouts: notice - failing request'
      - 'ib_acm_resolve_ip failed: Connection timed out'
  - match:
      - 'ioctl IPv{4|6} ifconf error'
      - 'notice - generating {word} file'
    role: fact
    source: rdma-core 22 ibacm/src/acm_util.c, acm.c
    example:
      - 'acm_if_iter_sys: ioctl IPv6 ifconf error: Invalid argument'
      - 'acm_open_addr_file: notice - generating /etc/rdma/ibacm_addr.cfg file'
  - match:
      - 'maybe there is no SM running on fabric'
      - 'SM LID is 0, maybe no {SM|opensm} is running'
    causes: {sm-missing: 65, link-down: 30}
    says: srp_daemon cannot reach a subnet manager
    source: rdma-core 65 srp_daemon/srp_daemon.c
    example:
      - 'srp_daemon: maybe there is no SM running on fabric or IB port is down'
      - 'srp_daemon: SM LID is 0, maybe no SM is running'
  - match:
      - 'no EP for pkey'
      - 'Unable to find pkey_index for pkey'
      - 'no pkeys found for'
    causes: {pkey: 85, sm-missing: 8}
    says: The partition is not in the port's P_Key table
    source: rdma-core ibacm/src/acm.c and srp_daemon/srp_daemon.c
    example: 'Failed to add ''10.1.0.5'' no EP for pkey'
  - match: 'maybe ib_srp is not loaded'
    causes: {driver-not-loaded: 92}
    says: The ib_srp module is not loaded
    source: rdma-core srp_daemon/srp_daemon.c
    example: 'unable to open /sys/class/infiniband_srp/srp-mlx4_0-1/add_target, maybe ib_srp is not loaded'
  - match: 'No response to inform info registration'
    fields: {tag: srp-traps}
    role: warning
    causes: {sm-missing: 55, sm-config: 25, pkey: 12}
    says: The subnet manager does not answer
    source: rdma-core srp_daemon/srp_handle_traps.c
    example: 'srp_daemon[812]: No response to inform info registration'
  - match: unable to assign EP name for pkey
    role: harmless
    says: ibacm has no address for this partition, which is normal where no IPoIB interface uses it
    source: rdma-core ibacm/src/acm.c
    example: 'acm_ep_up: ERROR - unable to assign EP name for pkey 0x7fff'
  - match: ['notice - {unknown|could not find} local end point address']
    role: warning
    causes: {ip-config: 42, middleware-bug: 30, pkey: 20}
    says: ibacm does not know the local address that it was asked about
    fix: Restart ibacm once the IPoIB interfaces have their addresses.
    source: rdma-core ibacm/src/acm.c
    example: 'acm_svr_resolve_path: notice - unknown local end point address'
  - match: '{rdma-hw.target|rdma-ndd.service|iwpmd.service|ibacm.service|srp_daemon.service} is a disabled or a static unit'
    role: fact
    source: Debian's deb-systemd-invoke, on installing rdma-core; udev starts these units
    example: 'rdma-hw.target is a disabled or a static unit, not starting it.'
    expect: ok
  - match: '{_:\b}{ibacm|opensm|srp_daemon|iwpmd|rdma-ndd|ibdiagnet|ibnetdiscover|iblinkinfo|ibqueryerrors}[{int}]: segfault at'
    causes: {middleware-bug: 66, stack-mismatch: 24}
    says: A fabric daemon or tool has crashed
    source: Linux arch/x86/mm/fault.c; rdma-core's history of ibacm
    example: 'kernel: ibacm[4711]: segfault at bc ip 0000000000402e59 sp 00007fc77c267bf8 error 4 in ibacm[400000+c000]'
