#include "check/baseline/comparison.h"

GPtrArray *ibdr_changes_find(const struct ibdr_fabric *before, const struct ibdr_fabric *after)
{
	g_auto(ibdr_comparison) comparison = { 0 };

	ibdr_comparison_start(&comparison, before, after);
	ibdr_compare_topology(&comparison);
	ibdr_compare_managers(&comparison);
	ibdr_compare_settings(&comparison);
	return g_ptr_array_ref(comparison.changes);
}

static guint count_common_nodes(const struct ibdr_fabric *a, const struct ibdr_fabric *b)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_node, node, a->nodes) {
		bool found = ibdr_fabric_find_node(b, node->guid);

		IBDR_EACH(const struct ibdr_port, port, node->ports)
			found = found || ibdr_fabric_find_node(b, port->guid);
		count += found;
	}
	return count;
}

const struct ibdr_fabric *ibdr_fabric_counterpart(const GPtrArray *fabrics, const struct ibdr_fabric *fabric)
{
	const struct ibdr_fabric *best = NULL;
	guint most = 0;

	IBDR_EACH(const struct ibdr_fabric, other, fabrics) {
		guint common = count_common_nodes(fabric, other) + count_common_nodes(other, fabric);

		if (common > most) {
			best = other;
			most = common;
		}
	}
	return best;
}
