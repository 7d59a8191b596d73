program: Mercury

signatures:
  - match:
      - na_ofi_{*}fi_getinfo() failed
      - No provider found for "{word}" provider on domain
    role: error
    causes: {transport-config: 45, wrong-device: 30, ip-config: 15}
    says: libfabric has no such provider and domain for Mercury or DAOS
    next: fi_info -p verbs
    source: recalled from public reports
    example: 'na_ofi_domain_open(): No provider found for "verbs;ofi_rxm" provider on domain "mlx5_9"'

  - match: 'fi_mr_reg{|v|attr}() failed, rc: {errno}'
    fields: {call: reg_mr}
    source: recalled from public reports
    example: 'na_ofi_mem_register(): fi_mr_regv() failed, rc: -12 (Cannot allocate memory)'
