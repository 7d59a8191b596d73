program: WinOF
signatures:
  - match: 'Subnet Administrator {failed query for|is not responding}'
    causes: {sm-missing: 80, sm-config: 12}
    says: The Windows IPoIB driver gets no answer from a subnet manager
    source: recalled from public reports
    example: 'Mellanox ConnectX-3 IPoIB Adapter: Subnet Administrator failed query for broadcast group information.'
  - match:
      - 'Execution of FW command failed'
      - 'FW health report{_:\b}'
    causes: {firmware-fault: 85, stack-mismatch: 8}
    says: The adapter's firmware has failed
    source: recalled from public reports
    example:
      - 'Native_3_0_0: Execution of FW command failed. op 0x49, status 0x1'
      - 'Mellanox ConnectX-4 Adapter: FW health report  - ver 0x1, hw 0x2'
