# The command line of NVIDIA's managed InfiniBand switches.
program: MLNX-OS
signatures:
  - match: '{^}IB1/{word} {*}{ Initialize| Init}{_: +}LinkUp{$}'
    role: warning
    causes: {sm-missing: 78, sm-config: 14}
    says: A switch port has link, and no subnet manager has configured it
    next: 'show ib sm  # on the switch; "ib sm" in configuration mode starts its own'
    source: recalled from public reports
    example: 'IB1/1   -   infiniband-default   56.0 Gbps   4X   Initialize   LinkUp'
    expect: sm-missing
  - match: 'Logical port state{_: *}: Initialize'
    role: warning
    causes: {sm-missing: 78, sm-config: 14}
    says: A switch port has link, and no subnet manager has configured it
    next: 'show ib sm  # on the switch; "ib sm" in configuration mode starts its own'
    source: recalled from public reports
    example: 'Logical port state          : Initialize'
    expect: sm-missing
