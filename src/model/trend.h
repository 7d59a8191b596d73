#pragma once
#include "model/counters.h"

struct ibdr_sample {
	gint64 time;   /* microseconds since 1970 */
	guint64 value; /* as read: a fall means that the counter was cleared */
};

/* The history of one counter of one port. */
struct ibdr_trend {
	char *node;   /* a node description or a host name; may be NULL */
	guint64 guid; /* the node's */
	guint8 port;
	enum ibdr_counter counter;
	GArray *samples; /* struct ibdr_sample, oldest first */
};

/* A list that owns its struct ibdr_trend. */
GPtrArray *ibdr_trends_new(void);
struct ibdr_trend *ibdr_trends_add(GPtrArray *trends, const char *node, guint64 guid, guint8 port,
				   enum ibdr_counter counter);
void ibdr_trend_add_sample(struct ibdr_trend *trend, gint64 time, guint64 value);
