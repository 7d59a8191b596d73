program: SMB Direct
signatures:
  - match: 'smbd_create_id:{*}rdma_resolve_{addr|route}() {failed|completed} {errno}'
    fields: {call: resolve_addr}
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example: 'CIFS: VFS: smbd_create_id:570 rdma_resolve_addr() failed -19'
  - match:
      - '_smbd_get_connection:{*}rdma_connect failed port=445'
    causes: {transport-config: 38, ip-config: 28, peer-died: 22}
    says: The SMB server did not accept an RDMA connection
    why: The client tries port 5445 first and then 445, and both failed.
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example:
      - 'CIFS: VFS: _smbd_get_connection:1600 rdma_connect failed port=445'
  - match:
      - 'CONFIG_CIFS_SMB_DIRECT is not enabled'
      - 'SMB Direct requires Version >=3.0'
    causes: {transport-config: 80, driver-not-loaded: 15}
    says: This kernel or mount cannot use SMB Direct
    source: Linux 6.1 fs/smb/client/connect.c, fs_context.c
    example:
      - 'CIFS: VFS: CONFIG_CIFS_SMB_DIRECT is not enabled'
      - 'CIFS: VFS: SMB Direct requires Version >=3.0'
  - match: 'Fast Registration Work Requests{*}not supported'
    causes: {wrong-device: 55, transport-config: 35}
    says: This RDMA device lacks a feature that SMB Direct needs
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example: 'CIFS: VFS: Fast Registration Work Requests (FRWR) is not supported'
  - match:
      - 'smb_direct: {Recv|Send|read/write} error. {*}({status})'
    source: Linux 6.1 fs/smb/server/transport_rdma.c
    example:
      - 'ksmbd: smb_direct: Recv error. status=''WR flushed (5)'' opcode=0'
  - match:
      - 'smb_direct: Can''t create RDMA {QP|send CQ|recv CQ|PD}'
      - 'Can''t init RDMA pool'
    causes: {kernel-regression: 35, resource-exhaustion: 30, verbs-misuse: 20}
    says: ksmbd could not set up an RDMA connection
    source: Linux 6.1 fs/smb/server/transport_rdma.c
    example:
      - 'ksmbd: smb_direct: Can''t create RDMA QP: -22'
      - 'ksmbd: smb_direct: Can''t init RDMA pool: -12'
  - match: '_smbd_get_connection:{*}rdma_connect failed port=5445'
    role: harmless
    says: The SMB client tries iWARP's port 5445 first, and then 445
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example: 'CIFS: VFS: _smbd_get_connection:1600 rdma_connect failed port=5445'
  - match:
      - 'consider lowering {send_credit_target|receive_credit_max}'
      - 'device max_{send|recv}_sge = {int} too small'
      - 'max_send_sge/max_recv_sge = {word} too small'
    causes: {kernel-regression: 35, module-option: 30, wrong-device: 25}
    says: SMB Direct asks for larger queues than this device has
    source: Linux 6.1 fs/smb/client/smbdirect.c, fs/smb/server/transport_rdma.c
    example: 'ksmbd: smb_direct: warning: device max_recv_sge = 1 too small'
  - match: 'smb_direct: {ib device added|init RDMA listener}'
    role: fact
    source: Linux 6.1 fs/smb/server/transport_rdma.c
    example: 'ksmbd: smb_direct: ib device added: name mlx5_0'
