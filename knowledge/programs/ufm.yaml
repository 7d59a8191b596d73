# Events of NVIDIA's fabric manager.
program: UFM
signatures:
  - match: '{Symbol-Error|Link-Error-Recovery|Link-Downed|PortRcvErrors|LocalLinkIntegrityErrors} counter {rate|delta} threshold exceeded'
    role: warning
    causes: {link-errors: 90}
    says: A port counts link errors faster than its threshold allows
    source: recalled from public reports
    example: 'WARNING [Hardware] IBPort [default(12) / Switch: leaf03 / 17] Symbol-Error counter rate threshold exceeded. Threshold is 200, received value is 6120.'
  - match:
      - 'Congested Bandwidth (in percents) threshold reached'
      - 'PortXmitDiscards counter rate threshold exceeded'
    role: warning
    causes: {congestion: 72, link-errors: 18}
    says: A port cannot send as fast as packets reach it
    source: recalled from public reports
    example: 'MINOR [Hardware] IBPort [default(12) / Switch: leaf03 / 17] Congested Bandwidth (in percents) threshold reached. Threshold is 10'
