program: NFS over RDMA
signatures:
  - match: 'rpcrdma: connection to {peer}:{int} closed ({errno})'
    fields: {tag: nfs-closed}
    role: warning
    causes: {peer-died: 42, link-errors: 22, kernel-regression: 16, ip-config: 10}
    says: The NFS/RDMA connection to {peer} closed
    why: An idle mount does this after five minutes; under load it means that the server or path failed.
    source: Linux 4.4 net/sunrpc/xprtrdma/verbs.c
    example: 'rpcrdma: connection to 10.0.0.2:20049 closed (-103)'
  - match: 'rpcrdma: connection to {peer}:{int} on {device}, memreg'
    role: fact
    source: Linux 4.11 net/sunrpc/xprtrdma/verbs.c
    example: 'rpcrdma: connection to 10.0.0.2:20049 on mlx5_0, memreg ''frwr'', 128 credits, 16 responders'
  - match: 'rpcrdma: connection to {peer}:{int} on {device} rejected'
    causes: {transport-config: 40, driver-not-loaded: 25, peer-died: 20}
    says: The NFS server {peer} refused the RDMA connection
    why: An invalid service ID means that nothing listens for RDMA on that port.
    next: 'cat /proc/fs/nfsd/portlist  # on the server: look for "rdma 20049"'
    fix: Load rpcrdma on the server and set rdma=y under [nfsd] in /etc/nfs.conf.
    source: Linux 4.11 net/sunrpc/xprtrdma/verbs.c
    example: 'rpcrdma: connection to 10.0.0.2:20049 on mlx5_0 rejected: invalid service ID'
  - match:
      - 'an incorrect mount option was specified'
      - 'requested NFS version or transport protocol is not supported'
      - 'mount.nfs{4|}: {Protocol not supported|Protocol error|Protocol family not supported}'
      - 'mount.nfs{4|}: mount(2): Protocol error'
    facts: {nfs.mount: refused}
    role: fact
    source: nfs-utils utils/mount/error.c
    example:
      - 'mount.nfs: an incorrect mount option was specified'
      - 'mount.nfs: requested NFS version or transport protocol is not supported'
      - 'mount.nfs: Protocol not supported'
      - 'mount.nfs: Protocol error'
  - match:
      - 'proto=rdma'
      - 'rdma,port=20049'
      - '{_:mount .*}-o rdma{_:[ ,]}'
    facts: {nfs.rdma: yes}
    role: fact
    source: nfs-utils utils/mount/nfs.man
    example:
      - '$ mount -t nfs -o proto=rdma srv:/export /mnt'
      - '$ mount -t nfs -o rdma,port=20049 srv:/export /mnt'
  - match:
      - 'echo: write error: Protocol not supported'
      - 'Unable to request RDMA services'
    causes: {driver-not-loaded: 52, stack-mismatch: 42}
    says: The NFS server has no RDMA transport
    why: rpcrdma is not loaded; OFED leaves it out unless installed with --with-nfsrdma.
    source: nfs-utils utils/nfsd/nfssvc.c
    example:
      - |
        $ echo rdma 20049 > /proc/fs/nfsd/portlist
        -bash: echo: write error: Protocol not supported
      - 'rpc.nfsd: Unable to request RDMA services: Protocol not supported'
  - match: '{rpcrdma|svcrdma}: {Send|Recv|receive|fastreg|localinv|read|write|read ctx|write ctx}: {*} ({status}/{vendor})'
    source: Linux 4.11 net/sunrpc/xprtrdma/verbs.c, frwr_ops.c, svc_rdma_transport.c; the forms with ctx are later, and recalled
    example:
      - 'rpcrdma: Recv: local length error (1/0x68)'
      - 'svcrdma: read ctx: remote access error (10/0x88)'
      - 'svcrdma: receive: local length error (1/0x68)'
  - match:
      - 'svcrdma: failed to {create QP|accept}'
      - 'svcrdma: error creating'
      - 'svcrdma: Error {errno} posting RDMA_READ'
    causes: {resource-exhaustion: 35, kernel-regression: 30, verbs-misuse: 10, stack-mismatch: 15}
    says: The NFS server could not set up an RDMA connection
    source: Linux 4.11 net/sunrpc/xprtrdma/svc_rdma_transport.c, svc_rdma_recvfrom.c
    example:
      - 'svcrdma: failed to create QP, ret=-12'
      - 'svcrdma: error creating PD for connect request'
      - 'svcrdma: Error -107 posting RDMA_READ'
  - match: 'rpcrdma: removing device {device}'
    role: echo
    causes: {driver-not-loaded: 40, firmware-fault: 40}
    says: The RDMA device went away under an NFS mount
    source: Linux 6.1 net/sunrpc/xprtrdma/verbs.c
    example: 'rpcrdma: removing device mlx5_0 for 10.0.0.2:20049'
  - match: 'mount.nfs{4|}: {mount(2): |}Connection refused'
    facts: {nfs.mount: no-listener}
    role: fact
    source: nfs-utils utils/mount/error.c
    example: 'mount.nfs: mount(2): Connection refused'
  - match: 'mount.nfs{4|}: {mount(2): |}{Connection timed out|No route to host|Network is unreachable|No such device}'
    facts: {nfs.mount: unanswered}
    role: fact
    source: nfs-utils utils/mount/error.c
    example: 'mount.nfs: Connection timed out'
  - match: 'nfs: server {word} not responding'
    facts: {nfs.server: silent}
    role: fact
    source: Linux 6.1 net/sunrpc/clnt.c
    example: 'nfs: server 10.0.0.1 not responding, still trying'
clues:
  - when: [tag = nfs-closed, errno = ECONNABORTED, count < 5, '!nfs.server']
    role: harmless
    says: An idle NFS mount closes its connection after five minutes, and opens it again when needed
    source: Linux 6.1 net/sunrpc/xprtrdma/xprt_rdma.h (RPCRDMA_IDLE_DISC_TO)
    example: 'rpcrdma: connection to 10.0.0.2:20049 closed (-103)'
    expect: ok
  - when: [tag = nfs-closed, nfs.server = silent]
    role: error
    source: Linux 6.1 net/sunrpc/clnt.c
    example: |
      rpcrdma: connection to 10.0.0.1:20049 closed (-103)
      nfs: server 10.0.0.1 not responding, still trying
    expect: peer-died
checks:
  - when: [nfs.mount = refused, nfs.rdma = yes, '!ofed']
    cause: driver-not-loaded
    severity: error
    confidence: possible
    says: The NFS mount over RDMA was refused
    why: One end has no rpcrdma module, or the server does not listen for RDMA.
    next: 'modprobe rpcrdma; cat /proc/fs/nfsd/portlist  # at both ends; the server should list rdma 20049'
    fix: >-
      Load rpcrdma at both ends (with OFED, install it with --with-nfsrdma) and set rdma=y in the server's
      /etc/nfs.conf.
    source: recalled from public reports
    example: |
      $ mount -t nfs -o proto=rdma,port=20049 srv:/export /mnt
      mount.nfs: an incorrect mount option was specified
  - when: [nfs.mount = no-listener, nfs.rdma = yes]
    cause: transport-config
    severity: error
    confidence: possible
    says: The NFS server does not listen for RDMA
    why: It answered and refused the port.
    next: 'cat /proc/fs/nfsd/portlist  # on the server; it should list rdma 20049'
    fix: Load rpcrdma on the server, and set rdma=y in its /etc/nfs.conf.
    source: Linux Documentation/admin-guide/nfs/nfs-rdma.rst
    example: |
      $ mount -t nfs -o proto=rdma,port=20049 srv:/export /mnt
      mount.nfs: Connection refused
    expect: transport-config
  - when: [nfs.mount = unanswered, nfs.rdma = yes]
    cause: ip-config
    severity: error
    confidence: possible
    says: The NFS server does not answer over RDMA
    why: The address given must belong to an RDMA port, and the route to it must leave through one.
    next: 'rping -c -a SERVER -C1  # with rping -s on the server'
    source: Linux Documentation/admin-guide/nfs/nfs-rdma.rst
    example: |
      $ mount -t nfs -o proto=rdma,port=20049 srv:/export /mnt
      mount.nfs: Connection timed out
    expect: ip-config
  - when: [nfs.mount = refused, nfs.rdma = yes, ofed]
    cause: stack-mismatch
    severity: error
    confidence: possible
    says: This OFED has no working NFS over RDMA module
    why: It replaces rpcrdma with a stub unless told to build it, and releases 4.0 to 4.6 cannot build it.
    next: modinfo rpcrdma | grep -E 'filename|description'
    fix: Install OFED with --with-nfsrdma, or use the distribution's RDMA stack.
    source: 'recalled from public reports'
    example: |
      $ mount -t nfs -o proto=rdma,port=20049 srv:/export /mnt
      mount.nfs: an incorrect mount option was specified
      $ ofed_info -s
      MLNX_OFED_LINUX-4.6-1.0.1.1:
    expect: stack-mismatch
