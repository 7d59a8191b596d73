# Events of NVIDIA's fabric manager.
program: UFM
signatures:
  - match: '{Symbol-Error|Link-Error-Recovery|Link-Downed|PortRcvErrors|LocalLinkIntegrityErrors} counter {rate|delta} threshold exceeded'
    role: warning
    causes: {link-errors: 90}
    says: A port counts link errors faster than its threshold allows
    source: UFM's event log as IBM CAST quotes it, for Link-Downed; the other counters' names are recalled
    example:
      - 'WARNING [Hardware] IBPort [default(34) / Switch: leaf01 / NA / 16] [dev_id: 0002c90300000010]: Link-Downed counter delta threshold exceeded. Threshold is 0, calculated delta is 1.'
      - 'WARNING [Hardware] IBPort [default(12) / Switch: leaf03 / 17] Symbol-Error counter rate threshold exceeded. Threshold is 200, received value is 6120.'
  - match:
      - 'Congested Bandwidth (in percents) threshold reached'
      - 'PortXmitDiscards counter rate threshold exceeded'
    role: warning
    causes: {congestion: 72, link-errors: 18}
    says: A port cannot send as fast as packets reach it
    source: recalled from public reports
    example: 'MINOR [Hardware] IBPort [default(12) / Switch: leaf03 / 17] Congested Bandwidth (in percents) threshold reached. Threshold is 10'
  - match: 'Link went down: (Switch:{_:[^()]+\)[^()]+}(Switch:'
    role: warning
    causes: {link-down: 48, link-errors: 40, node-unresponsive: 10}
    says: A link between two switches went down
    source: UFM's event 329, as Imbue's cluster-health reads it
    example: 'Link went down: (Switch:leaf1:1/17/1)0002c90300000010:33 - (Switch:spine1:1/4/2)0002c90300000020:8, cable S/N: MT0000FT00001'
  - match: 'is considered by SM as unhealthy due to FLAPPING'
    causes: {link-errors: 88, firmware-fault: 6}
    says: The subnet manager marked a port unhealthy, because its link keeps going down
    source: UFM's event 702, as Imbue's cluster-health reads it
    example: 'Peer Port leaf1:1/19/2 is considered by SM as unhealthy due to FLAPPING.'
    expect: link-errors
