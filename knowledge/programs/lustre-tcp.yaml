# LNet over plain TCP, which users take for an InfiniBand fault when they have both.
program: Lustre
signatures:
  - match:
      - 'Refusing connection from {word} for {word}@tcp{_:[0-9]*}: No matching NI'
      - 'Connection to {word}@tcp{_:[0-9]*} at host {word} {on port {int} |}{was reset|was refused|was unreachable|took too long}'
      - 'ksocknal_recv_hello()) Error {int} reading HELLO'
    causes: {not-rdma: 62, ip-config: 30, peer-died: 6}
    says: LNet's connection over TCP failed; RDMA is not in use for this peer
    why: A NID that ends in @tcp is served by socklnd. By default LNet takes the first Ethernet interface.
    next: 'lctl list_nids  # on both ends: the NID that the other dials must be among them'
    fix: 'Name the interface, as in "options lnet networks=tcp0(eth1)", and open TCP port 988.'
    source: Lustre lnet/lnet/acceptor.c and lnet/klnds/socklnd/socklnd_cb.c
    example: 'LNetError: 120-3: Refusing connection from 10.0.0.2 for 10.0.0.1@tcp: No matching NI'
