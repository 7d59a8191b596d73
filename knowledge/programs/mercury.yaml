program: Mercury

signatures:
  - match:
      - 'fi_getinfo({*}) failed, rc: -61'
      - No provider found for "{word}" provider on domain
    role: error
    fields: {tag: no-provider}
    causes: {transport-config: 45, wrong-device: 30, ip-config: 15}
    says: libfabric has no such provider and domain for Mercury or DAOS
    next: fi_info -p verbs
    source: Mercury src/na/na_ofi.c
    example: 'na_ofi_domain_open(): No provider found for "verbs;ofi_rxm" provider on domain "mlx5_9"'

  - match: 'fi_mr_reg{|v|attr}({*}) failed, rc: {errno}'
    fields: {call: reg_mr}
    source: Mercury src/na/na_ofi.c
    example: 'na_ofi_mem_register(): fi_mr_regv() failed, rc: -12 (Cannot allocate memory)'

  - match: 'fi_{domain()|endpoint()|enable()|enable() endpoint} failed, rc: -12'
    role: error
    causes: {memlock-limit: 58, resource-exhaustion: 32}
    says: libfabric could not pin memory for Mercury's endpoint
    source: Mercury src/na/na_ofi.c
    example: 'na_ofi_basic_ep_open(): fi_enable() failed, rc: -12 (Cannot allocate memory)'
