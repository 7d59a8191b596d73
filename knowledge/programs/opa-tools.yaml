program: opainfo
signatures:
  - match: '{^}PortState:{_: +}Init (LinkUp)'
    causes: {sm-missing: 76, sm-config: 14, link-errors: 6}
    says: The Omni-Path link is up, but no fabric manager has activated the port
    next: systemctl status opafm  # on the node or switch that should run it
    source: opa-ff IbPrint/stl_sma.c
    example: '   PortState:     Init (LinkUp)'
  - match: '{^}Link Quality: {1 (Bad)|2 (Poor)}'
    causes: {link-errors: 88, link-degraded: 8}
    says: The Omni-Path port rates its own link as bad
    next: opareport -o errors -o slowlinks
    source: opa-ff IbPrint/stl_pm.c
    example: '   Link Quality: 1 (Bad)'
  - match: '{^}Link Quality: {4 (VeryGood)|5 (Excellent)}'
    role: fact
    source: opa-ff IbPrint/stl_sma.c, stl_pm.c
    example: '   Link Quality: 5 (Excellent)'
