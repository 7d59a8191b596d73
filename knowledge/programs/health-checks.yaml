# LBNL's NHC, Azure's checks on top of it, and the tests in Azure's HPC images.
program: Node health check

signatures:
  - match: 'check_hw_ib: No IB port{| {device}:{port}} is ACTIVE'
    causes: {link-down: 42, link-degraded: 22, driver-not-loaded: 12, sm-missing: 10, wrong-device: 10}
    says: The health check found no active port with the name and rate that it expects
    next: 'ibstat  # compare the name, state and rate with nhc.conf'
    source: NHC scripts/lbnl_hw.nhc
    example:
      - 'ERROR:  nhc:  Health check failed:  check_hw_ib:  No IB port mlx5_ib7:1 is ACTIVE (LinkUp 400 Gb/sec).'
      - 'ERROR:  nhc:  Health check failed:  check_hw_ib:  No IB port is ACTIVE (LinkUp 100 Gb/sec).'

  - match: IB link flapping detected
    causes: {link-errors: 90}
    says: The health check saw a link go down repeatedly
    next: dmesg -T | grep -i 'lost carrier'
    source: azurehpc-health-checks customTests/azure_ib_link_flapping.nhc
    example: 'ERROR:  nhc:  Health check failed:  check_ib_link_flapping: IB link flapping detected. Devices: ib3. FaultCode: NHC2005'

  - match: IB BW (expected > {word} Gbps, but measured
    causes: {pcie-degraded: 32, link-degraded: 24, pcie-acs-iommu: 16, gpu-direct: 14, link-errors: 8}
    says: An adapter's bandwidth is below the health check's limit
    next: 'ibdoctor  # checks the PCIe link and the port''s rate'
    source: azurehpc-health-checks customTests/azure_ib_write_bw_gdr.nhc
    example: 'ERROR:  nhc:  Health check failed:  check_ib_bw_non_gdr:  IB=mlx5_ib0, IB BW (expected > 380 Gbps, but measured 190.2 Gbps). FaultCode: NHC2003'

  - match: 'check_ib_bw_gdr: {word} returned error code'
    role: echo
    causes: {gpu-direct: 50, link-down: 18, memlock-limit: 12, device-not-exposed: 10}
    says: The health check's bandwidth test on GPU memory did not run
    source: azurehpc-health-checks customTests/azure_ib_write_bw_gdr.nhc
    example: 'ERROR:  nhc:  Health check failed:  check_ib_bw_gdr: ib_write_bw returned error code 1. FaultCode: NHCNA'

  - match: ': Error - IB Link is DOWN!'
    causes: {link-down: 60, sm-missing: 15, vf-config: 12, driver-not-loaded: 10}
    says: The image's test found no active InfiniBand port
    source: azhpc-images tests/test-definitions.sh
    example: '*** verify_ib_device_status: Error - IB Link is DOWN!'

  - match: ': Error - IB device not found!'
    causes: {device-not-exposed: 75, driver-not-loaded: 15}
    says: The virtual machine has no InfiniBand adapter
    why: Only the sizes with an r in their name have one.
    next: lspci | grep -i mellanox
    source: azhpc-images tests/test-definitions.sh
    example: '*** verify_ib_device_status: Error - IB device not found!'

  - match: ': Error - {IB device not configured|IPoIB is not working}!'
    causes: {ip-config: 50, driver-not-loaded: 40}
    says: The image's test found no working IPoIB interface
    next: lsmod | grep ib_ipoib; ip -br addr
    source: azhpc-images tests/test-definitions.sh
    example: '*** verify_ipoib_status: Error - IPoIB is not working!!'
