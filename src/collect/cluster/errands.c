#include "collect/cluster/errands.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "collect/probe/probe.h"

/* The first line is the token. Each other holds these, with tabs between. */
enum column {
	CALLER,
	CALLER_DEVICE,
	CALLER_PORT,
	LISTENER,
	LISTENER_DEVICE,
	LISTENER_PORT,
	ADDRESS,
	TCP_PORT,
	COLUMNS
};

struct errand {
	GStrv columns;
	struct ibdr_probe_request request;
	struct ibdr_evidence *evidence;
	GThread *thread;
};

GString *ibdr_errands_new(void)
{
	g_autofree char *token = g_uuid_string_random();

	return g_string_new(token);
}

static void add_column(GString *errands, char separator, const char *text)
{
	g_autofree char *plain = g_strdelimit(g_strdup(text), "\t\n", '?');

	g_string_append_printf(errands, "%c%s", separator, plain);
}

void ibdr_errands_add(GString *errands, struct ibdr_errand_end caller, struct ibdr_errand_end listener,
		      const char *address, guint tcp_port)
{
	const struct ibdr_errand_end ends[] = { caller, listener };

	for (int i = 0; i < 2; i++) {
		add_column(errands, i ? '\t' : '\n', ends[i].host);
		add_column(errands, '\t', ends[i].device);
		g_string_append_printf(errands, "\t%u", ends[i].port);
	}
	add_column(errands, '\t', address);
	g_string_append_printf(errands, "\t%u", tcp_port);
}

char *ibdr_errands_option(const GString *errands)
{
	g_autofree char *encoded = g_base64_encode((const guchar *)errands->str, errands->len);

	return g_strconcat("--errands=", encoded, NULL);
}

static void *run_errand(void *data)
{
	struct errand *errand = data;

	return ibdr_probe_collect(errand->evidence, &errand->request);
}

static struct errand *start_errand(GStrv columns, bool listens, const char *host, const char *token, int seconds)
{
	struct errand *errand = g_new(struct errand, 1);
	/* The two sides start at different moments; what is left must do for the steps and the answer. */
	int wait = MAX(1, seconds / 3);

	*errand = (struct errand){
		.columns = columns,
		.request = { .mode = listens ? IBDR_PROBE_LISTENER : IBDR_PROBE_CLIENT,
			     .routine = true,
			     .host = host,
			     .device = columns[listens ? LISTENER_DEVICE : CALLER_DEVICE],
			     .port = atoi(columns[listens ? LISTENER_PORT : CALLER_PORT]),
			     .peer = listens ? NULL : columns[ADDRESS],
			     .token = token,
			     .tcp_port = atoi(columns[TCP_PORT]),
			     .wait = wait,
			     .timeout = MAX(1, seconds / 2) },
		.evidence = ibdr_evidence_new(),
	};
	errand->thread = g_thread_new("probe", run_errand, errand);
	return errand;
}

bool ibdr_errands_run(struct ibdr_evidence *evidence, const char *value, int seconds, GError **err)
{
	gsize length;
	g_autofree guchar *bytes = g_base64_decode(value, &length);
	g_autofree char *text = g_strndup((char *)bytes, length);
	g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
	g_autofree char *host = g_strndup(g_get_host_name(), strcspn(g_get_host_name(), "."));
	g_autoptr(GPtrArray) errands = g_ptr_array_new_with_free_func(g_free);

	for (guint i = 1; lines[0] && *lines[0] && lines[i]; i++) {
		g_auto(GStrv) columns = g_strsplit(lines[i], "\t", -1);
		bool whole = g_strv_length(columns) == COLUMNS, listens = whole && !strcmp(columns[LISTENER], host);

		if (listens || (whole && !strcmp(columns[CALLER], host)))
			g_ptr_array_add(errands,
					start_errand(g_steal_pointer(&columns), listens, host, lines[0], seconds));
	}
	IBDR_EACH(struct errand, errand, errands) {
		g_thread_join(errand->thread);
		ibdr_evidence_merge(evidence, errand->evidence);
		ibdr_evidence_free(errand->evidence);
		g_strfreev(errand->columns);
	}
	return errands->len || ibdr_fail(err, "this round of the mesh has no pair for %s", host);
}
