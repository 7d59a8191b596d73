# NCCL's failures inside one node: its arguments, its settings, CUDA and shared memory. PyTorch repeats the last warning
# without its prefix, so the common ones have patterns of their own.
program: NCCL

signatures:
  - match:
      - '{argcheck|enqueue|group|strongstream|cudawrap|nvmlwrap|shmutils|allocator|mem_manager|dev_runtime}.cc:{_:\d+ (?:\(\w+\) )?(?:NCCL|CCOM) WARN }{text}'
      - '{transport/shm.cc|transport/p2p.cc|transport/nvls.cc|include/alloc.h}:{_:\d+ (?:\(\w+\) )?NCCL WARN }{text}'
    fallback: yes
    role: warning
    fields: {tag: nccl-local}
    causes: {not-rdma: 72, middleware-bug: 14, transport-config: 10}
    says: NCCL failed on this node, in code that does not use the network
    source: the files of NCCL 2.7 to 2.30 that check arguments and drive CUDA, NVLink and shared memory
    example: 'gpu1:31:31 [0] misc/argcheck.cc:39 NCCL WARN AllReduce : invalid root 9 (root should be in the 0..8 range)'

  - match:
      - is not a valid pointer{$}
      - mismatchs with NCCL device
      - to self without a matching {recv|send}
      - Blocking and nonblocking communicators are not allowed
      - 'ncclGroupEnd: not in a group call'
      - must either be all uncaptured or all captured by the same graph
      - NCCL cannot be captured in a graph if
      - exceeds device/fn maxSharedMem
      - FP8 reduction support begins with
      - CUDA Driver version found is {int}. Minimum requirement is
      - Failed to find CUDA library {word} (NCCL_CUDA_PATH
      - Failed to open libnvidia-ml.so.1
      - 'Add NVLink error : could not find'
    fields: {tag: nccl-local}
    causes: {not-rdma: 84, middleware-bug: 8, stack-mismatch: 5}
    says: NCCL was called wrongly, or CUDA cannot do what it needs
    source: NCCL 2.18 and 2.30 src/misc, src/enqueue.cc, src/group.cc and src/graph/topo.cc
    example: 'AllReduce : sendbuff allocated on device 1 mismatchs with NCCL device 0'

  - match: '{Socket creation|Call to accept|Accept} failed{| }: Too many open files'
    causes: {not-rdma: 62, resource-exhaustion: 34}
    says: The process has reached its limit of open files
    next: 'ulimit -n  # inside the job or container'
    fix: Raise that limit.
    source: NCCL src/misc/socket.cc
    example: 'gpu1:31:40 [0] misc/socket.cc:720 NCCL WARN ncclSocketInit: Socket creation failed : Too many open files'

  - match:
      - no algorithm/protocol available
      - Unrecognized {element|prefix} token {*}when parsing
      - User requested GIN {resources|connection type|but not all}
      - No GIN-capable devices found
    fields: {tag: nccl-local}
    causes: {transport-config: 74, middleware-bug: 12, not-rdma: 10}
    says: NCCL has no way to do this with the settings and devices that it was given
    next: env | grep -E '^NCCL_(ALGO|PROTO|GIN|NET)'
    source: NCCL 2.18 and 2.30 src/enqueue.cc, src/graph/tuning.cc, src/dev_runtime.cc and src/gin/gin_host.cc
    example: 'gpu1:31:31 [0] enqueue.cc:1210 NCCL WARN Error : no algorithm/protocol available'

  - match: No transport found for rank {int}
    fields: {tag: nccl-local}
    causes: {transport-config: 52, middleware-bug: 24, not-rdma: 18}
    says: NCCL has no transport left between two ranks
    next: env | grep -E '^NCCL_.*(DISABLE|LEVEL|TOPO)'
    source: NCCL src/transport.cc
    example: 'gpu1:31:31 [0] transport.cc:39 NCCL WARN No transport found for rank 0[1a000] -> rank 1[1b000]'

  - match:
      - is being ignored because it is not a power of 2
      - User asked for a {minimum|maximum} of {int} channels
      - is greater than the maximum allowed, setting
      - 'is larger than #channels upper limit'
    role: harmless
    says: NCCL replaced a setting that is out of range
    source: NCCL src/init.cc, src/graph/connect.cc and src/transport/net_socket.cc
    example: 'gpu1:31:31 [0] graph/connect.cc:340 NCCL WARN User asked for a minimum of 64 channels, limiting to 32'

  - match: NCCL library is {too old|not backwards compatible}. This application was compiled with
    causes: {stack-mismatch: 90}
    says: The program was built against another NCCL than the one that it loaded
    source: NCCL 2.30 src/dev_runtime.cc
    example: 'gpu1:31:31 [0] dev_runtime.cc:900 NCCL WARN NCCL library is too old. This application was compiled with NCCL version 2.30.1'

  - match: XML {Parse :|Parse error :|Mismatch :|Import Channel :}
    fields: {tag: nccl-local}
    causes: {not-rdma: 52, transport-config: 36, middleware-bug: 10}
    says: NCCL's topology file is not well formed
    next: 'xmllint --noout "$NCCL_TOPO_FILE"  # NCCL also needs each tag on one line'
    fix: Correct the file, or unset NCCL_TOPO_FILE and NCCL_GRAPH_FILE.
    source: NCCL src/graph/xml.cc and search.cc
    example: 'gpu1:31:31 [0] graph/xml.cc:60 NCCL WARN XML Parse : Expected (double) quote.'

clues:
  - when: [tag = nccl-local, 'message ~ WARN', seen.tag.nccl-gave-up]
    role: error
    source: NCCL warns where it fails, and the caller then reports only the kind of failure
    example: |
      gpu1:31:31 [0] transport/shm.cc:90 NCCL WARN Could not map /dev/shm/nccl-a size 4096
      ncclInternalError: Internal check failed.
    expect: not-rdma
