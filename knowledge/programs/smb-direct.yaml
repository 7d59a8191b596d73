program: SMB Direct
signatures:
  - match: 'smbd_create_id:{*}rdma_resolve_{addr|route}() {failed|completed} {errno}'
    fields: {call: resolve_addr}
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example: 'CIFS: VFS: smbd_create_id:570 rdma_resolve_addr() failed -19'
  - match: '_smbd_get_connection:{*}rdma_connect failed port='
    causes: {peer-died: 35, transport-config: 30, ip-config: 25}
    says: The SMB server did not accept an RDMA connection
    why: The client tries port 5445 and then 445, so one such line is normal.
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example: 'CIFS: VFS: _smbd_get_connection:1600 rdma_connect failed port=5445'
  - match:
      - 'CONFIG_CIFS_SMB_DIRECT is not enabled'
      - 'SMB Direct requires Version >=3.0'
    causes: {transport-config: 80, driver-not-loaded: 15}
    says: This kernel or mount cannot use SMB Direct
    source: recalled from public reports
    example:
      - 'CIFS: VFS: CONFIG_CIFS_SMB_DIRECT is not enabled'
      - 'CIFS: VFS: SMB Direct requires Version >=3.0'
  - match: 'Fast Registration Work Requests{*}not supported'
    causes: {wrong-device: 55, transport-config: 35}
    says: This RDMA device lacks a feature that SMB Direct needs
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example: 'CIFS: VFS: Fast Registration Work Requests (FRWR) is not supported'
  - match: 'ksmbd: smb_direct: {Recv|Send|read/write} error. {*} ({status})'
    source: Linux 6.1 fs/smb/server/transport_rdma.c; some forms recalled
    example: 'ksmbd: smb_direct: Recv error. status=''WR flushed (5)'
  - match:
      - 'Can''t create RDMA QP'
      - 'Can''t create RDMA CQ'
      - 'Can''t init RDMA pool'
      - 'Can''t init client rdma pool'
    causes: {kernel-regression: 35, resource-exhaustion: 30, verbs-misuse: 20}
    says: ksmbd could not set up an RDMA connection
    source: Linux 6.1 fs/smb/server/transport_rdma.c; some forms recalled
    example:
      - 'ksmbd: smb_direct: Can''t create RDMA QP: -22'
      - 'ksmbd: smb_direct: Can''t create RDMA CQ: -22'
      - 'ksmbd: smb_direct: Can''t init RDMA pool: -22'
      - 'ksmbd: smb_direct: Can''t init client rdma pool: -22'
