program: oneCCL

signatures:
  - match:
      - 'open_providers: can''t find suitable provider'
      - can't create providers for name
      - 'atl_ofi_prov_init: can''t init provider'
      - failed to initialize ATL{_:\b}
      - 'fi_getinfo error{: ret|, prov_name}'
      - 'filter: can not find network providers'
    role: warning
    causes: {transport-config: 55, provider-missing: 22, device-not-exposed: 12}
    says: oneCCL found no libfabric provider that it can use
    next: fi_info -l; env | grep -E '^(FI_PROVIDER|CCL_ATL)'
    fix: Source oneCCL's setvars.sh, which sets FI_PROVIDER_PATH, and name a provider that fi_info lists.
    source: oneCCL src/atl/ofi
    example: '2025:03:01-10:00:00:( 4711) |CCL_ERROR| atl_ofi.cpp:1030 open_providers: can''t find suitable provider'

  - match: can not open network providers with hmem support
    role: warning
    causes: {gpu-direct: 70, transport-config: 25}
    says: No provider takes GPU memory, so oneCCL copies through the host
    source: oneCCL src/atl/ofi/atl_ofi.cpp
    example: 2025:03:01-10:00:00:( 4711) |CCL_WARN| can not open network providers with hmem support

  - match: 'fi_cq_readerr: err: {int}, prov_err: {status}'
    source: oneCCL src/atl/ofi/atl_ofi.cpp
    example: '2025:03:01-10:00:00:( 4711) |CCL_ERROR| atl_ofi.cpp:940 prov_ep_handle_cq_err: fi_cq_readerr: err: 5, prov_err: transport retry counter exceeded(12)'

  - match: did not find MPI-launcher specific variables, switch to ATL/OFI
    role: harmless
    says: oneCCL was not started by mpirun, and uses libfabric directly
    source: oneCCL src/common/env
    example: 2025:03:01-10:00:00:( 4711) |CCL_WARN| did not find MPI-launcher specific variables, switch to ATL/OFI, to force enable ATL/MPI set CCL_ATL_TRANSPORT=mpi
