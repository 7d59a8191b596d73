# The runtime of Global Arrays, under NWChem and Molpro. It reports a failure as the assertion that did not hold.
program: ARMCI
signatures:
  - match: 'ARMCI DASSERT fail. {*}openib.c:{*}memhndl{_: ?}!='
    fields: {call: reg_mr}
    source: Global Arrays 5.9 armci/src/devices/openib/openib.c
    example: '(rank:0 hostname:n1 pid:4711):ARMCI DASSERT fail. src/devices/openib/openib.c:armci_pin_contig_hndl():1163 cond:(memhdl->memhndl!=((void *)0))'
    expect: memlock-limit
  - match: 'ARMCI DASSERT fail. {*}openib.c:armci_create_qp()'
    fields: {call: create_qp}
    source: Global Arrays 5.9 armci/src/devices/openib/openib.c
    example: '(rank:0 hostname:n1 pid:4711):ARMCI DASSERT fail. src/devices/openib/openib.c:armci_create_qp():752 cond:(*qp!=((void *)0))'
  - match: 'ARMCI DASSERT fail. {*}openib.c:{*}status{_: ?== ?}IBV_WC_SUCCESS'
    role: echo
    causes: {peer-died: 52, link-errors: 14, middleware-bug: 12, congestion: 8}
    says: One of ARMCI's transfers failed
    why: Most often another rank has ended first.
    next: 'grep -m 5 -i error OUTPUT  # the first error of any rank'
    source: Global Arrays 5.9 armci/src/devices/openib/openib.c
    example: '(rank:-10 hostname:n1 pid:4711):ARMCI DASSERT fail. src/devices/openib/openib.c:armci_call_data_server():2209 cond:(pdscr->status==IBV_WC_SUCCESS)'
    expect: peer-died
  - match: 'ARMCI DASSERT fail. {*}signaltrap.c:Sig{Term|Chld|Int|Hup}Handler'
    role: echo
    fields: {tag: terminated}
    causes: {not-rdma: 50, peer-died: 35}
    source: Global Arrays 5.9 armci/src/common/signaltrap.c
    example: '(rank:3 hostname:n1 pid:4711):ARMCI DASSERT fail. src/common/signaltrap.c:SigTermHandler():477 cond:0'
  - match: 'ARMCI DASSERT fail. {*}signaltrap.c:Sig{Segv|Bus|Fpe|Ill}Handler'
    role: warning
    fields: {tag: segfault}
    causes: {not-rdma: 66, middleware-bug: 24}
    says: A process crashed on a signal
    why: ARMCI reports every such crash, so its name here does not make it ARMCI's.
    source: Global Arrays 5.9 armci/src/common/signaltrap.c
    example: '(rank:0 hostname:n1 pid:4711):ARMCI DASSERT fail. src/common/signaltrap.c:SigSegvHandler():315 cond:0'
    expect: not-rdma
