# LNet does not load or start, or a mount fails.
program: Lustre
signatures:
  - match:
      - 'Can''t query IPoIB interface {netdev}'
      - 'Can''t get {IP address|flags} for interface {ipoib}'
      - 'ko2iblnd: No matching interfaces'
      - 'couldn''t query intf {ipoib}'
    causes: {ip-config: 55, wrong-device: 20, link-down: 12, driver-not-loaded: 8}
    says: LNet's interface is down or has no address
    why: o2iblnd finds its device through an IP interface, which must be up first.
    source: Lustre 2.10 and 2.12 lnet/klnds/o2iblnd/o2iblnd.c, lnet/lnet/lib-socket.c, lnet/utils/lnetconfig/liblnetconfig.c
    example:
      - 'LNetError: 42:0:(o2iblnd.c:2912:kiblnd_create_dev()) Can''t query IPoIB interface ib0: it''s down'
      - 'LNetError: 42:0:(o2iblnd.c:3327:kiblnd_startup()) ko2iblnd: No matching interfaces'
      - '      descr: "couldn''t query intf ib0"'
  - match: 'Failed to bind {netdev}:{*} to device'
    causes: {wrong-device: 35, ip-config: 25, stack-mismatch: 20, driver-not-loaded: 15}
    says: LNet's interface {netdev} does not belong to an RDMA device
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c
    example: 'LNetError: 42:0:(o2iblnd.c:2800:kiblnd_dev_failover()) Failed to bind ib0:10.0.0.1 to device(0000000000000000): -19'
  - match: 'Can''t load LND o2ib'
    causes: {stack-mismatch: 80, driver-not-loaded: 17}
    says: The ko2iblnd module does not load
    why: Lustre was built for another RDMA stack than the one installed.
    next: modprobe ko2iblnd; dmesg | tail
    source: Lustre lnet/lnet/api-ni.c
    example: 'LNetError: Can''t load LND o2ib, module ko2iblnd, rc=256'
  - match:
      - 'Error {errno} starting up LNI o2ib'
      - 'Can''t initialize device: rc'
    causes: {ip-config: 42, wrong-device: 18, link-down: 14, driver-not-loaded: 12, stack-mismatch: 10}
    says: LNet could not start its o2ib network
    why: The interface named in its configuration is missing, down or without an address.
    next: ip -br addr; ibstat; lnetctl net show
    role: echo
    source: Lustre lnet/lnet/api-ni.c, lnet/klnds/o2iblnd/o2iblnd.c
    example:
      - 'LNetError: 105-4: Error -100 starting up LNI o2ib'
      - 'LNetError: ko2iblnd: Can''t initialize device: rc = -19'
  - match: 'no route to {peer:[0-9.]+}@o2ib{_:[0-9]*}'
    causes: {transport-config: 60, ip-config: 25, peer-died: 10}
    says: LNet has no network or router that leads to {peer}
    source: Lustre lnet/lnet/lib-move.c
    example: 'LNetError: 42:0:(peer.c:100:lnet_find_route()) no route to 10.0.0.2@o2ib from <?>'
  - match:
      - 'No NID found for {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'for {peer:[0-9.]+}@o2ib{_:[0-9]*}: No matching NI'
    causes: {transport-config: 72, ip-config: 12, stack-mismatch: 8}
    says: This node has no o2ib network in LNet
    why: Without a networks= option or lnet.conf, LNet starts TCP alone.
    next: lctl list_nids; grep -r lnet /etc/modprobe.d
    source: Lustre 2.5 lustre/ptlrpc/events.c, lnet/lnet/lib-move.c
    example: 'LustreError: 42:0:(events.c:535:ptlrpc_uuid_to_peer()) No NID found for 10.0.0.1@o2ib'
  - match:
      - '{can''t|cannot} compile with {OpenIB gen2|kernel OpenIB gen2} headers'
      - 'configure: error: bad --with-o2ib path'
      - 'klnds/o2iblnd/{_:\S*\.[ch]:\d+:\d+}: {fatal |}error:'
    causes: {stack-mismatch: 92}
    says: This Lustre release does not build against this RDMA stack
    fix: Give --with-o2ib the OFED headers that were built for this kernel, or take a newer Lustre.
    source: Lustre 2.12 lnet/autoconf/lustre-lnet.m4
    example: 'configure: error: can''t compile with OpenIB gen2 headers under /usr/src/ofa_kernel/default'
  - match:
      - 'could not insert ''lustre'': Network is down'
      - 'LNET configure error 100'
      - 'cannot add network: Network is down'
    role: echo
    causes: {ip-config: 42, stack-mismatch: 18, wrong-device: 14, link-down: 12, driver-not-loaded: 10}
    says: LNet could not start a network
    why: The interface named in its configuration is missing, down or without an address; dmesg says which.
    source: Lustre lnet/utils/portals.c
    example:
      - "modprobe: ERROR: could not insert 'lustre': Network is down"
      - 'LNET configure error 100: Network is down'
  - match:
      - 'could not insert ''{lustre|lnet|ptlrpc}'': {Invalid argument|Unknown symbol|Exec format error}'
      - 'LNET configure error 22'
      - 'cannot add network: Invalid argument'
    causes: {stack-mismatch: 68, transport-config: 14, module-option: 12}
    says: Lustre's modules do not load
    why: Mostly ko2iblnd was built for another kernel or OFED; a mistake in lnet's networks option does the same.
    next: dmesg | tail
    source: Lustre lnet/lnet/api-ni.c and lnet/utils/portals.c
    example: "modprobe: ERROR: could not insert 'lustre': Invalid argument"
  - match: 'mount.lustre: mount {peer:[0-9.]+}@o2ib{word} at {word} failed: No such device'
    role: echo
    causes: {stack-mismatch: 48, driver-not-loaded: 24, ip-config: 18}
    says: Lustre's modules are not loaded
    next: modprobe lustre; dmesg | tail
    source: Lustre lustre/utils/mount_lustre.c
    example: 'mount.lustre: mount 10.0.0.1@o2ib:/fs at /mnt failed: No such device'
  - match: 'mount.lustre: mount {peer:[0-9.]+}@o2ib{word} at {word} failed: No such file or directory'
    role: echo
    causes: {transport-config: 55, not-rdma: 30, ip-config: 10}
    says: This node has no o2ib network in LNet, or the file system has another name
    next: lctl list_nids; dmesg | tail
    source: Lustre lustre/utils/mount_lustre.c
    example: 'mount.lustre: mount 10.0.0.1@o2ib:/fs at /mnt failed: No such file or directory'
  - match: 'mount.lustre: mount {peer:[0-9.]+}@o2ib{word} at {word} failed: {Input/output error|Connection timed out|Cannot send after}'
    role: echo
    causes: {ip-config: 32, peer-died: 20, transport-config: 20, module-option: 12, stack-mismatch: 6}
    says: Lustre's management server {peer} does not answer
    next: lctl ping {peer}@o2ib; dmesg | tail
    source: Lustre lustre/utils/mount_lustre.c
    example: 'mount.lustre: mount 10.0.0.1@o2ib:/fs at /mnt failed: Input/output error'
  - match:
      - 'Can''t set fmr pool size ({int}) < ntx'
      - 'Invalid ib_mtu {int}, expected'
      - 'max message size {int} too big ({int} max)'
      - 'Bad connection reply from {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'peer{_ni|}''s port ({word} is not privileged'
    causes: {module-option: 78, transport-config: 14}
    says: ko2iblnd's options do not fit each other, or the peer's
    next: 'grep -r . /sys/module/ko2iblnd/parameters  # on both ends'
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c, o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd.c:2240:kiblnd_net_init_pools()) Can''t set fmr pool size (256) < ntx / 4(512)'
  - match:
      - 'Error parsing ''{networks|routes|ip2nets}="'
      - 'Please specify EITHER ''networks'' or ''ip2nets'''
      - 'Can''t parse networks: string too long'
      - 'Error {word} parsing ip2nets'
      - '{tiny|small|large}_router_buffers={word} invalid when routing enabled'
    causes: {module-option: 56, transport-config: 42}
    says: LNet cannot make sense of its module options
    next: grep -r lnet /etc/modprobe.d
    source: Lustre lnet/lnet/config.c, api-ni.c, router.c
    example: 'LNetError: 111-1: Error parsing ''networks="o2ib0(ib0"'''
  - match: ['ip2nets does not match any local IP interfaces', 'No local IP interfaces for ip2nets to match']
    causes: {ip-config: 48, module-option: 24, transport-config: 22}
    says: No address of this host matches LNet's ip2nets
    why: The interface had no address yet when LNet started, or the pattern leaves this host out.
    next: ip -br address; grep -r ip2nets /etc/modprobe.d
    source: Lustre lnet/lnet/config.c
    example: 'LNetError: 11a-a: ip2nets does not match any local IP interfaces'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: don''t reconnect ({can''t negotiate|unsupported|map_on_demand must be}'
    causes: {module-option: 82, middleware-bug: 10}
    says: This host and {peer} cannot agree on ko2iblnd's queue depth or fragments
    next: 'grep -r . /sys/module/ko2iblnd/parameters  # peer_credits and map_on_demand, on both ends'
    source: Lustre 2.12 lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:2587:kiblnd_check_reconnect()) 10.0.0.3@o2ib: don''t reconnect (unsupported queue depth), 12, 12'
  - match: 'Bad dest nid {word} ({it''s my nid but on a different|should have been sent direct}'
    causes: {transport-config: 62, ip-config: 28}
    says: A peer sends to this host on another LNet network than the one it is on
    next: 'lnetctl net show; lnetctl peer show  # on both ends'
    source: Lustre 2.12 lnet/lnet/lib-move.c
    example: 'LNetError: 42:0:(lib-move.c:4236:lnet_parse()) 10.0.0.7@o2ib, src 10.0.0.7@o2ib: Bad dest nid 10.1.0.2@o2ib1 (should have been sent direct)'
  - match: 'Failed to bind {netdev}:{*} to device{*}: {rc = |}-99{$}'
    causes: {ip-config: 72, wrong-device: 14, stack-mismatch: 8}
    says: The address of {netdev} is not one that LNet can bind for RDMA
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c
    example: 'LNetError: 42:0:(o2iblnd.c:2779:kiblnd_dev_failover()) Failed to bind ib0:10.0.0.9 to device(          (null)): -99'
  - match: 'opening /dev/lnet failed: No such'
    causes: {driver-not-loaded: 66, stack-mismatch: 28}
    says: The lnet module is not loaded
    next: modprobe lnet; dmesg | tail
    source: Lustre lib/libcfs/l_ioctl.c
    example: 'opening /dev/lnet failed: No such file or directory'
checks:
  - when: [lnet.down]
    cause: link-down
    severity: warning
    confidence: possible
    says: LNet has marked its interface {lnet.down} as down
    why: It does so when the port loses its link or the interface its address, and on a router when no peer has used that network for a while.
    next: 'ibstat; ip -br addr  # is the port Active, and does its interface have that address?'
    source: Lustre lnet/utils/lnetconfig/liblnetconfig.c
    example: |
      - net type: o2ib
        local NI(s):
          - nid: 10.0.0.9@o2ib
            status: down
    expect: link-down
