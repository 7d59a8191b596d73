#include "check/fabric/audit.h"

/* Mixed releases work together, so this alone is no alarm. */
static const struct ibdr_fault_kind skew = {
	"firmware-fault",
	IBDR_INFO,
	IBDR_CONFIRMED,
	.many = "models each run more than one firmware release",
};

static void check_model(struct ibdr_audit *audit, const GPtrArray *nodes)
{
	const struct ibdr_node *newest = nodes->pdata[0];
	g_autoptr(GHashTable) by_release = ibdr_grouping_new(g_str_hash, g_str_equal);
	g_autoptr(GPtrArray) older = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_node, node, nodes)
		if (ibdr_text_compare_natural(node->firmware, newest->firmware) > 0)
			newest = node;
	IBDR_EACH(struct ibdr_node, node, nodes)
		if (!ibdr_text_equal(node->firmware, newest->firmware))
			g_ptr_array_add(older, node);
	if (!older->len)
		return;

	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &skew, "%u of %u like %s %s firmware older than %s", older->len, nodes->len,
			       newest->kind == IBDR_SWITCH ? "switches" : "adapters", older->len == 1 ? "runs" : "run",
			       newest->firmware);

	IBDR_EACH(const struct ibdr_node, node, older) {
		ibdr_finding_at_node(finding, node);
		ibdr_grouping_add(by_release, node->firmware,
				  g_ptr_array_index(node->ports, node->kind != IBDR_SWITCH && node->ports->len > 1));
	}
	IBDR_EACH(const struct ibdr_node, node, older) {
		const GPtrArray *ports = g_hash_table_lookup(by_release, node->firmware);

		if (ports)
			ibdr_audit_saw(audit, finding, NULL, "%s on %s", node->firmware,
				       ibdr_audit_names(audit, ports));
		g_hash_table_remove(by_release, node->firmware);
	}
}

void ibdr_check_firmware(struct ibdr_audit *audit)
{
	g_autoptr(GHashTable) models = ibdr_grouping_new(g_str_hash, g_str_equal);
	g_autoptr(GPtrArray) in_order = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes) {
		if (!node->firmware || (!node->device_id && !node->board) || ibdr_node_is_aggregator(node))
			continue;

		const char *model = ibdr_audit_text(audit, "%x %s", node->device_id, node->board ? node->board : "");
		GPtrArray *nodes = ibdr_grouping_add(models, model, node);

		if (nodes->len == 1)
			g_ptr_array_add(in_order, nodes);
	}
	IBDR_EACH(const GPtrArray, nodes, in_order)
		check_model(audit, nodes);
}
