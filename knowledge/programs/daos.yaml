program: DAOS

signatures:
  - match:
      - fabric provider "{word}" not supported
      - fabric interface "{word}" doesn't {support provider|have requested domain}
      - is not supported by requested interface
      - no fabric interfaces found with provider
    causes: {transport-config: 45, wrong-device: 22, provider-missing: 18, ip-config: 10}
    says: The interface does not offer the provider that DAOS is set to use
    next: daos_server network scan; fi_info -l
    source: DAOS src/control/lib/hardware/fabric.go, src/control/cmd/daos_agent
    example: 'ERROR: fabric provider "ofi+verbs;ofi_rxm" not supported on network device "eth0"'

  - match:
      - no suitable fabric interface found of type
      - fabric interface "{word}" {not found{_:(?! in)}|is unusable}
      - no usable fabric interfaces requested
      - no fabric interfaces could be found
      - that conflicts with the primary server's device class
    causes: {wrong-device: 45, ip-config: 20, link-down: 12, driver-not-loaded: 12}
    says: DAOS has no usable interface of the kind that it needs
    next: daos_agent net-scan; ip -br addr
    source: DAOS src/control/cmd/daos_agent/fabric.go, src/control/lib/hardware, src/control/server/config/faults.go
    example:
      - 'ERROR: no suitable fabric interface found of type "INFINIBAND"'
      - 'ERROR: server: description = "fabric interface "ib1" not found"'

  - match: no IP addresses for fabric interface
    causes: {ip-config: 90}
    says: The interface that DAOS chose has no IP address
    source: DAOS src/control/cmd/daos_agent/fabric.go
    example: 'ERROR: no IP addresses for fabric interface ib0'

  - match: Could not initialize {HG|NA} class.
    role: echo
    causes: {transport-config: 40, ip-config: 22, wrong-device: 15, memlock-limit: 10}
    says: DAOS could not open its network provider
    source: DAOS src/cart/crt_hg.c
    example: 03/01-10:00:00.10 node1 DAOS[41/41/0] hg   ERR  src/cart/crt_hg.c:870 crt_hg_class_init() Could not initialize HG class.

  - match:
      - 'DER_HG{|_FATAL}({word}): ''{|Fatal }transport layer mercury error'
      - DER_UNREACH(-1006)
    role: echo
    causes: {ip-config: 32, peer-died: 30, transport-config: 24}
    says: A DAOS request failed in the network layer
    source: DAOS src/include/daos_errno.h
    example: '03/01-10:00:00.10 node1 DAOS[41/41/0] rpc  ERR  src/cart/crt_hg.c:1400 crt_hg_req_send_cb() RPC failed; rc: DER_HG(-1020): ''Transport layer mercury error'''
