/*
 * What verbs says of each device, as lines of a word and the rest:
 *
 *	device NAME, port NUMBER     what the lines after it are about
 *	MEMBER VALUE                 a member of ibv_device_attr_ex or ibv_port_attr; numbers are decimal
 *	gid INDEX TYPE ADDRESS
 *	failed ERRNO CALL
 */
#include <endian.h>
#include <errno.h>
#include <glib.h>
#include <infiniband/verbs.h>
#include <stdio.h>
#include <string.h>

#include "probe/options.h"
#include "probe/survey.h"

#define SAY(of, member) say(#member, (of).member)

static void say(const char *name, guint64 value)
{
	printf("%s %" G_GUINT64_FORMAT "\n", name, value);
}

static void say_text(const char *name, const char *text)
{
	printf("%s %.*s\n", name, (int)strcspn(text, "\n"), text);
}

static bool worked(int error, const char *call)
{
	if (error)
		printf("failed %d %s\n", error < 0 ? errno : error, call);
	return !error;
}

static void describe_limits(const struct ibv_device_attr *device)
{
	SAY(*device, max_mr_size), SAY(*device, page_size_cap), SAY(*device, device_cap_flags);
	SAY(*device, max_qp), SAY(*device, max_qp_wr), SAY(*device, max_sge), SAY(*device, max_sge_rd);
	SAY(*device, max_cq), SAY(*device, max_cqe), SAY(*device, max_mr), SAY(*device, max_pd);
	SAY(*device, max_qp_rd_atom), SAY(*device, max_ee_rd_atom), SAY(*device, max_res_rd_atom);
	SAY(*device, max_qp_init_rd_atom), SAY(*device, max_ee_init_rd_atom), SAY(*device, atomic_cap);
	SAY(*device, max_ee), SAY(*device, max_rdd), SAY(*device, max_mw), SAY(*device, max_ah);
	SAY(*device, max_raw_ipv6_qp), SAY(*device, max_raw_ethy_qp), SAY(*device, max_mcast_grp);
	SAY(*device, max_mcast_qp_attach), SAY(*device, max_total_mcast_qp_attach);
	SAY(*device, max_fmr), SAY(*device, max_map_per_fmr);
	SAY(*device, max_srq), SAY(*device, max_srq_wr), SAY(*device, max_srq_sge);
	SAY(*device, max_pkeys), SAY(*device, local_ca_ack_delay);
}

static void describe_extensions(const struct ibv_device_attr_ex *device)
{
	say("general_odp_caps", device->odp_caps.general_caps);
	SAY(device->odp_caps.per_transport_caps, rc_odp_caps), SAY(device->odp_caps.per_transport_caps, uc_odp_caps);
	SAY(device->odp_caps.per_transport_caps, ud_odp_caps), SAY(*device, xrc_odp_caps);
	SAY(*device, completion_timestamp_mask), SAY(*device, hca_core_clock), SAY(*device, raw_packet_caps);
	SAY(*device, device_cap_flags_ex), SAY(*device, max_wq_type_rq), SAY(*device, max_dm_size);
	SAY(*device, tso_caps.max_tso), SAY(*device, tso_caps.supported_qpts);
	SAY(*device, rss_caps.max_rwq_indirection_tables), SAY(*device, rss_caps.max_rwq_indirection_table_size);
	SAY(*device, rss_caps.rx_hash_function), SAY(*device, rss_caps.rx_hash_fields_mask);
	SAY(*device, rss_caps.supported_qpts), SAY(*device, packet_pacing_caps.supported_qpts);
	SAY(*device, packet_pacing_caps.qp_rate_limit_min), SAY(*device, packet_pacing_caps.qp_rate_limit_max);
	SAY(*device, tm_caps.max_rndv_hdr_size), SAY(*device, tm_caps.max_num_tags), SAY(*device, tm_caps.flags);
	SAY(*device, tm_caps.max_ops), SAY(*device, tm_caps.max_sge);
	SAY(*device, cq_mod_caps.max_cq_count), SAY(*device, cq_mod_caps.max_cq_period);
}

static void describe_gids(struct ibv_context *context, int port, int count)
{
	for (int index = 0; index < count; index++) {
		struct ibv_gid_entry entry;

		if (ibv_query_gid_ex(context, port, index, &entry, 0) || !entry.gid.global.interface_id)
			continue;
		printf("gid %d %u", index, entry.gid_type);
		for (size_t i = 0; i < sizeof(entry.gid.raw); i += 2)
			printf("%c%02x%02x", i ? ':' : ' ', entry.gid.raw[i], entry.gid.raw[i + 1]);
		putchar('\n');
	}
}

static void describe_port(struct ibv_context *context, int number, bool everything)
{
	struct ibv_port_attr port = { 0 };

	if (!worked(ibv_query_port(context, number, &port), "ibv_query_port"))
		return;
	say("port", number);
	SAY(port, state), SAY(port, max_mtu), SAY(port, active_mtu), SAY(port, link_layer);
	SAY(port, sm_lid), SAY(port, lid), SAY(port, lmc);
	if (!everything)
		return;
	SAY(port, max_msg_sz), SAY(port, port_cap_flags), SAY(port, port_cap_flags2), SAY(port, max_vl_num);
	SAY(port, bad_pkey_cntr), SAY(port, qkey_viol_cntr), SAY(port, sm_sl), SAY(port, pkey_tbl_len);
	SAY(port, gid_tbl_len), SAY(port, subnet_timeout), SAY(port, init_type_reply), SAY(port, active_width);
	say("active_speed", ibdr_survey_speed(&port));
	if (context->device->transport_type == IBV_TRANSPORT_IB)
		SAY(port, phys_state);
	describe_gids(context, number, port.gid_tbl_len);
}

static void describe_open_device(struct ibv_context *context, int only_port, bool everything)
{
	struct ibv_device_attr_ex device = { 0 };
	const struct ibv_device_attr *basic = &device.orig_attr;
	g_autofree char *board_file = g_build_filename(context->device->ibdev_path, "board_id", NULL);
	g_autofree char *board = NULL;

	if (!worked(ibv_query_device_ex(context, NULL, &device), "ibv_query_device_ex"))
		return;
	SAY(*context->device, transport_type);
	say_text("fw_ver", basic->fw_ver);
	say("node_guid", be64toh(basic->node_guid));
	say("sys_image_guid", be64toh(basic->sys_image_guid));
	SAY(*basic, vendor_id), SAY(*basic, vendor_part_id), SAY(*basic, hw_ver), SAY(*basic, phys_port_cnt);
	if (g_file_get_contents(board_file, &board, NULL, NULL))
		say_text("board_id", board);
	if (everything) {
		describe_limits(basic);
		describe_extensions(&device);
		SAY(*context, num_comp_vectors);
	}
	for (int port = 1; port <= basic->phys_port_cnt; port++)
		if (!only_port || port == only_port)
			describe_port(context, port, everything);
}

void ibdr_describe_run(const struct ibdr_probe_options *options, const char *depth)
{
	struct ibv_device **list = ibv_get_device_list(NULL);

	if (!worked(list ? 0 : -1, "ibv_get_device_list"))
		return;
	for (struct ibv_device **device = list; *device; device++) {
		say_text("device", (*device)->name);
		if (g_str_equal(depth, "names") || (options->device && !g_str_equal(options->device, (*device)->name)))
			continue;
		/* If it hangs, ibdoctor then knows in which device. */
		fflush(stdout);

		struct ibv_context *context = ibv_open_device(*device);

		if (!worked(context ? 0 : -1, "ibv_open_device"))
			continue;
		describe_open_device(context, options->port, g_str_equal(depth, "everything"));
		ibv_close_device(context);
	}
	ibv_free_device_list(list);
}
