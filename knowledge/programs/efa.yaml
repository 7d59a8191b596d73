# Checking an installation of AWS's Elastic Fabric Adapter.
program: EFA

signatures:
  - match: fi_info -p efa
    role: fact
    facts: {efa.asked: yes}
    source: libfabric man/fi_info.1.md
    example: '$ fi_info -p efa -t FI_EP_RDM'

  - match: EFA libfabric provider not detected
    causes: {device-not-exposed: 52, driver-not-loaded: 20, provider-missing: 14, transport-config: 12}
    says: The EFA installer's test finds no EFA device
    next: lspci | grep -i efa; lsmod | grep efa; ibv_devices
    source: efa_test.sh, recalled from public reports
    example: 'Error: EFA libfabric provider not detected.'

clues:
  - when: [tag = no-provider, efa.asked]
    weigh: {device-not-exposed: 6, driver-not-loaded: 3, provider-missing: 1.5, transport-config: 0.6, ip-config: 0.1}
    says: libfabric finds no EFA device
    why: The instance was started without an EFA interface, or the container was not given /dev/infiniband.
    next: lspci | grep -i efa; ls /dev/infiniband; fi_info -l
    source: libfabric man/fi_efa.7.md; the provider needs no IP address
    example: |
      $ fi_info -p efa
      fi_getinfo: -61
    expect: device-not-exposed
