#include "render/classic/ibroute.h"

#include <infiniband/mad.h>

#include "base/list.h"
#include "base/text.h"
#include "model/route.h"

enum { LAST_MULTICAST_LID = 0xfffe, PORTS_PER_MASK = 16 };

static guint last_multicast_lid(const struct ibdr_table_view *view)
{
	const GByteArray *info = view->node->switch_info;

	if (!info)
		return ibdr_node_last_mlid(view->node);

	guint last = IBDR_LAST_UNICAST_LID + mad_get_field(info->data, 0, IB_SW_MCAST_FDB_CAP_F);
	guint top = mad_get_field(info->data, 0, IB_SW_MCAST_FDB_TOP_F);

	return top >= IBDR_LAST_UNICAST_LID && !view->all ? MIN(last, top) : last;
}

void ibdr_table_view_bound(struct ibdr_table_view *view)
{
	guint last =
		view->multicast ? MIN(last_multicast_lid(view), LAST_MULTICAST_LID) : MAX(view->node->lft->len, 1) - 1;

	view->last = view->last ? MIN(view->last, last) : last;
	if (view->multicast)
		view->first = MAX(view->first, IBDR_FIRST_MULTICAST_LID);
}

GArray *ibdr_table_view_lids(const struct ibdr_table_view *view)
{
	GArray *lids = g_array_new(false, false, sizeof(guint16));

	for (guint lid = view->first; lid <= view->last; lid++)
		if (ibdr_route_exit(view->node, lid))
			g_array_append_vals(lids, &(guint16){ lid }, 1);
	return lids;
}

static guint entry(const struct ibdr_node *node, guint lid)
{
	return lid < node->lft->len ? node->lft->data[lid] : IBDR_NO_ROUTE;
}

/* The further LIDs of the port that was `named` last are given as its paths. */
static void print_destination(FILE *out, guint lid, bool valid, const struct ibdr_port *owner,
			      const struct ibdr_port **named)
{
	bool again = owner && owner == *named;
	guint base = again ? ibdr_port_lid(owner) : 0;

	if (!valid && (again || !lid)) {
		fprintf(out, ": (path #%u - illegal port)", lid - base);
	} else if (!valid) {
		fputs(": (illegal port)", out);
	} else if (again) {
		fprintf(out, ": (path #%u out of %u: portguid " IBDR_GUID_FORMAT ")", lid - base + 1,
			ibdr_port_last_lid(owner) - base + 1, owner->guid);
	} else if (!owner) {
		fputs(": (unknown node and type)", out);
	} else {
		g_autofree char *label = ibdr_node_label(owner->node);

		fprintf(out, ": (%s portguid " IBDR_GUID_FORMAT ": '%s')", ibdr_kind_words(owner->node)->route,
			owner->guid, label);
		*named = owner;
	}
}

static guint print_unicast(FILE *out, const struct ibdr_table_view *view)
{
	g_autofree struct ibdr_port **owners = ibdr_fabric_index_lids(view->fabric);
	const struct ibdr_port *named = NULL;
	guint count = 0;

	fputs("  Lid  Out   Destination\n       Port     Info \n", out);
	for (guint lid = view->first; lid <= MIN(view->last, IBDR_LAST_UNICAST_LID); lid++) {
		bool valid = ibdr_route_exit(view->node, lid) != NULL;

		if (!valid && !view->all)
			continue;
		fprintf(out, "0x%04x %03u ", lid, entry(view->node, lid));
		if (!view->plain)
			print_destination(out, lid, valid, owners[lid], &named);
		fputc('\n', out);
		count++;
	}
	return count;
}

static bool is_forwarded(const struct ibdr_node *node, guint mlid)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (ibdr_port_forwards(port, mlid))
			return true;
	return false;
}

static void print_port_numbers(FILE *out, guint count)
{
	if (count > 10) {
		fprintf(out, "%12s", "");
		for (guint number = 0; number < count; number++)
			fprintf(out, "%c ", number % 10 ? ' ' : '0' + number / 10 % 10);
		fputc('\n', out);
	}
	fputs("     Ports: ", out);
	for (guint number = 0; number < count; number++)
		fprintf(out, "%u ", number % 10);
	fputs("\n MLid\n", out);
}

static void print_members(FILE *out, const struct ibdr_table_view *view, guint mlid)
{
	guint mask = 0;

	fprintf(out, "0x%04x      ", mlid);
	IBDR_EACH(const struct ibdr_port, port, view->node->ports) {
		guint bit = port->number % PORTS_PER_MASK;

		mask = (bit ? mask : 0) | (guint)ibdr_port_forwards(port, mlid) << bit;
		if (!view->plain)
			fputs(mask >> bit ? "x " : "  ", out);
		else if (bit == PORTS_PER_MASK - 1 || port->number + 1U == view->node->ports->len)
			fprintf(out, "%04x", mask);
	}
	fputc('\n', out);
}

static guint print_multicast(FILE *out, const struct ibdr_table_view *view)
{
	guint count = 0;

	if (view->plain)
		fputs(" MLid       Port Mask\n", out);
	else
		print_port_numbers(out, view->node->ports->len);
	for (guint mlid = view->first; mlid <= view->last; mlid++)
		if (view->all || is_forwarded(view->node, mlid)) {
			print_members(out, view, mlid);
			count++;
		}
	return count;
}

void ibdr_table_view_print(FILE *out, const struct ibdr_table_view *view)
{
	const char *noun = view->multicast ? "mlids" : "lids";
	g_autofree char *label = ibdr_node_label(view->node);

	fprintf(out, "%s %s [0x%x-0x%x] of switch %s guid " IBDR_GUID_FORMAT " (%s):\n",
		view->multicast ? "Multicast" : "Unicast", noun, view->first, view->last, view->address,
		view->node->guid, label);

	guint count = view->multicast ? print_multicast(out, view) : print_unicast(out, view);

	fprintf(out, "%u %s%s dumped \n", count, view->all ? "" : "valid ", noun);
}

static json_t *members_json(const struct ibdr_node *node, guint mlid)
{
	json_t *ports = json_array();

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (ibdr_port_forwards(port, mlid))
			json_array_append_new(ports, json_integer(port->number));
	return json_pack("{siso}", "lid", mlid, "ports", ports);
}

static json_t *route_json(const struct ibdr_node *node, guint lid, const struct ibdr_port *owner)
{
	const struct ibdr_port *exit = ibdr_route_exit(node, lid);

	return json_pack(
		"{sisoso*}", "lid", lid, "port", exit ? json_integer(exit->number) : json_null(), "destination",
		!owner ? NULL
		       : json_pack("{sssoso}", "type", ibdr_kind_words(owner->node)->json, "port_guid",
				   ibdr_json_guid(owner->guid), "name", ibdr_json_text(ibdr_node_name(owner->node))));
}

json_t *ibdr_table_view_json(const struct ibdr_table_view *view)
{
	g_autofree struct ibdr_port **owners = ibdr_fabric_index_lids(view->fabric);
	json_t *entries = json_array();

	for (guint lid = view->first; lid <= view->last; lid++) {
		if (view->multicast && (view->all || is_forwarded(view->node, lid)))
			json_array_append_new(entries, members_json(view->node, lid));
		else if (lid <= IBDR_LAST_UNICAST_LID && (view->all || ibdr_route_exit(view->node, lid)))
			json_array_append_new(entries, route_json(view->node, lid, view->plain ? NULL : owners[lid]));
	}
	return json_pack("{soso}", "switch", ibdr_node_json(view->node), view->multicast ? "multicast" : "unicast",
			 entries);
}
