program: GDRCopy

signatures:
  - match:
      - 'gdr_open error: Is gdrdrv driver installed and loaded'
      - gdrcopy requires gdrdrv or CUDA driver with dmabuf mmap support
      - 'ERR: error opening driver (errno='
    facts: {gpu: yes}
    role: warning
    causes: {gpu-direct: 58, driver-not-loaded: 24, device-not-exposed: 16}
    says: GDRCopy cannot open its driver
    next: lsmod | grep gdrdrv; ls -l /dev/gdrdrv
    fix: Load gdrdrv on the host, and pass /dev/gdrdrv to the container.
    source: gdrcopy src/gdrapi.c, tests/common.hpp
    example: 'gdr_open error: Is gdrdrv driver installed and loaded?'

  - match:
      - The minimum required gdrdrv driver version is
      - gdrdrv driver requires libgdrapi version
      - gdrdrv {might be too old|is too old and does not support}
      - 'gdrdrv: {Unknown symbol|disagrees about version of symbol|no symbol version for} nvidia_p2p_'
    causes: {stack-mismatch: 62, gpu-direct: 35}
    says: The gdrdrv module does not match its library or the GPU driver
    fix: Install one GDRCopy release on the host and in the container, and rebuild gdrdrv against the running GPU driver.
    source: gdrcopy src/gdrapi.c; Linux kernel/module
    example:
      - 'ERR:  gdrdrv driver requires libgdrapi version 2.4 or above but the current libgdrapi version is 2.1'
      - 'gdrdrv: Unknown symbol nvidia_p2p_get_pages (err -2)'

  - match:
      - nvidia_p2p_get_pages(va={*}) failed [ret =
      - Assertion "(gdr_pin_buffer(
      - GPUDirect RDMA is not supported on this GPU
      - '{This GPU does|Your GPU might} not support GPUDirect RDMA'
    facts: {gpu: yes}
    causes: {gpu-direct: 90}
    says: The GPU driver would not pin GPU memory
    why: GeForce cards lack GPUDirect RDMA; on others the BAR1 space may be used up, or the buffer is managed memory.
    next: nvidia-smi -q | grep -A3 -E 'Product Name|BAR1'
    source: gdrcopy src/gdrdrv/gdrdrv.c, tests/common.cpp
    example: gdrdrv:__gdrdrv_pin_buffer:nvidia_p2p_get_pages(va=7f1000000000 len=65536 p2p_token=0 va_space=0 callback=ffffffffc0a1b000) failed [ret = -22]
