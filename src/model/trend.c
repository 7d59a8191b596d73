#include "model/trend.h"

static void trend_free(void *data)
{
	struct ibdr_trend *trend = data;

	g_free(trend->node);
	g_array_unref(trend->samples);
	g_free(trend);
}

GPtrArray *ibdr_trends_new(void)
{
	return g_ptr_array_new_with_free_func(trend_free);
}

struct ibdr_trend *ibdr_trends_add(GPtrArray *trends, const char *node, guint64 guid, guint8 port,
				   enum ibdr_counter counter)
{
	struct ibdr_trend *trend = g_new(struct ibdr_trend, 1);

	*trend = (struct ibdr_trend){ g_strdup(node), guid, port, counter,
				      g_array_new(FALSE, FALSE, sizeof(struct ibdr_sample)) };
	g_ptr_array_add(trends, trend);
	return trend;
}

void ibdr_trend_add_sample(struct ibdr_trend *trend, gint64 time, guint64 value)
{
	struct ibdr_sample sample = { time, value };

	g_array_append_val(trend->samples, sample);
}
