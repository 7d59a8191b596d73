# The names under which each step of RDMA set-up appears in messages, in lower case.
calls:
  get_device_list: [ibv_get_device_list, rdma_get_devices, ibv_get_devices]
  open_device: [ibv_open_device, mlx5dv_open_device, ibv_cmd_get_context]
  query_device: [ibv_query_device, ibv_query_device_ex, ibv_exp_query_device, mlx5dv_query_device]
  query_port: [ibv_query_port, ibv_exp_query_port, ib_query_port]
  query_gid: [ibv_query_gid, ibv_query_gid_ex, ibv_query_gid_type, ibv_query_gid_table, ibv_exp_query_gid_attr,
              rdma_query_gid, ib_query_gid]
  query_pkey: [ibv_query_pkey, ibv_get_pkey_index, ib_find_pkey, ib_query_pkey]
  alloc_pd: [ibv_alloc_pd, ib_alloc_pd, ibv_alloc_td, ibv_alloc_parent_domain, ibv_open_xrcd]
  reg_mr: [ibv_reg_mr, ibv_reg_mr_iova, ibv_reg_mr_iova2, ibv_exp_reg_mr, ibv_rereg_mr, ibv_cmd_reg_mr, rdma_reg_msgs,
           rdma_reg_read, rdma_reg_write, fi_mr_reg, fi_mr_regattr, fi_mr_regv, mlx5dv_devx_umem_reg,
           mlx5dv_devx_umem_reg_ex, wrap_ibv_reg_mr, ib_umem_get, ib_reg_user_mr]
  reg_dmabuf_mr: [ibv_reg_dmabuf_mr, mlx5dv_reg_dmabuf_mr]
  alloc_mr: [ib_alloc_mr, ib_mr_pool_init, ibv_alloc_mw, ibv_alloc_dm, mlx5dv_create_mkey]
  destroy: [ibv_dereg_mr, ibv_dealloc_pd, ibv_destroy_cq, ibv_destroy_qp, ibv_destroy_srq, ibv_destroy_ah,
            ibv_close_device, ibv_destroy_comp_channel, rdma_destroy_id, rdma_disconnect]
  create_cq: [ibv_create_cq, ibv_create_cq_ex, ibv_exp_create_cq, ibv_resize_cq, mlx5dv_create_cq, ib_create_cq,
              ib_alloc_cq]
  create_comp_channel: [ibv_create_comp_channel]
  create_qp: [ibv_create_qp, ibv_create_qp_ex, ibv_exp_create_qp, ibv_cmd_create_qp, rdma_create_qp, rdma_create_qp_ex,
              mlx5dv_create_qp, efadv_create_qp_ex, efadv_create_driver_qp, ib_create_qp]
  create_srq: [ibv_create_srq, ibv_create_srq_ex, rdma_create_srq, ib_create_srq]
  create_ah: [ibv_create_ah, ibv_create_ah_from_wc, ib_create_ah, rdma_create_ah]
  create_flow: [ibv_create_flow, ibv_exp_create_flow]
  modify_qp: [ibv_modify_qp, ibv_exp_modify_qp, ib_modify_qp, ibv_cmd_modify_qp]
  post_send: [ibv_post_send, ibv_exp_post_send, ibv_wr_complete, rdma_post_send, rdma_post_write, rdma_post_read,
              ib_post_send]
  post_recv: [ibv_post_recv, ibv_post_srq_recv, rdma_post_recv, ib_post_recv]
  poll_cq: [ibv_poll_cq, ibv_start_poll]
  attach_mcast: [ibv_attach_mcast, rdma_join_multicast, rdma_join_multicast_ex]
  fork_init: [ibv_fork_init]
  alloc_uar: [mlx5dv_devx_alloc_uar]
  devx_create: [mlx5dv_devx_obj_create, mlx5dv_devx_obj_modify, mlx5dv_devx_general_cmd]
  create_event_channel: [rdma_create_event_channel]
  create_id: [rdma_create_id]
  getaddrinfo: [rdma_getaddrinfo]
  bind_addr: [rdma_bind_addr, rdma_bind]
  listen: [rdma_listen]
  resolve_addr: [rdma_resolve_addr, rdma_create_ep]
  resolve_route: [rdma_resolve_route]
  connect: [rdma_connect, rdma_connect_locked]
  accept: [rdma_accept]
  umad_init: [umad_init]
  umad_open_port: [umad_open_port, umad_get_port, umad_get_ca]
  umad_register: [umad_register, umad_register2, umad_register_oui]
  umad_send: [umad_send]
  umad_recv: [umad_recv]
