program: QEMU

signatures:
  - match:
      - 'RDMA ERROR: could not resolve {address|rdma route}'
      - 'RDMA ERROR: could not rdma_getaddrinfo address'
      - 'RDMA ERROR: result not equal to event_{addr|route}_resolved'
      - 'RDMA ERROR: Error: could not rdma_bind_addr'
    role: error
    causes: {ip-config: 78, driver-not-loaded: 10}
    says: The migration address does not belong to an RDMA port
    source: QEMU 7.2 and 10.0 migration/rdma.c
    example: 'RDMA ERROR: could not resolve address 10.0.0.2'

  - match: 'RDMA ERROR: could not create {CM channel|rdma event channel}'
    role: error
    causes: {device-not-exposed: 40, driver-not-loaded: 30, device-permission: 22}
    says: QEMU cannot open /dev/infiniband/rdma_cm
    why: libvirt admits it only if cgroup_device_acl lists it.
    source: QEMU 7.2 and 10.0 migration/rdma.c
    example: 'RDMA ERROR: could not create CM channel'

  - match:
      - Failed to register local dest ram block
      - 'rdma migration: error registering {int} control'
      - cannot get {lkey|rkey}{|!}{$}
    role: error
    causes: {memlock-limit: 80, resource-exhaustion: 10}
    says: QEMU could not pin the guest's memory
    source: QEMU 7.2 and 10.0 migration/rdma.c
    example:
      - Failed to register local dest ram block!
      - 'qemu-system-x86_64: cannot get lkey!'
