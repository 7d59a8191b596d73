#include "collect/cluster/cluster.h"

#include <string.h>

#include "base/intern.h"
#include "base/list.h"
#include "base/text.h"
#include "collect/cluster/poll.h"

struct gathering {
	const struct ibdr_cluster_request *request;
	guint asked;
	GHashTable *answers; /* struct ibdr_evidence by the node's name */
};

static void rename_one(const char **name, const char *from, const char *to)
{
	if (*name == from)
		*name = to;
}

void ibdr_cluster_rename(struct ibdr_evidence *answer, const char *from, const char *to)
{
	IBDR_EACH(struct ibdr_host, host, answer->hosts)
		rename_one(&host->name, from, to);
	IBDR_EACH(struct ibdr_event, event, answer->events)
		rename_one(&event->host, from, to);
	IBDR_EACH(struct ibdr_pair, pair, answer->pairs)
		rename_one(&pair->host, from, to);
	IBDR_EACH(struct ibdr_gap, gap, answer->gaps)
		rename_one(&gap->host, from, to);
	IBDR_EACH(struct ibdr_probe, probe, answer->probes) {
		rename_one(&probe->host, from, to);
		rename_one(&probe->peer_host, from, to);
	}
}

GPtrArray *ibdr_cluster_arguments(const struct ibdr_cluster_request *request)
{
	GPtrArray *arguments = g_ptr_array_new_with_free_func(g_free);

	g_ptr_array_add(arguments, g_strdup("cluster"));
	g_ptr_array_add(arguments, g_strdup("--answer"));
	g_ptr_array_add(arguments, g_strdup_printf("--timeout=%d", request->launcher->timeout));
	if (request->device)
		g_ptr_array_add(arguments, g_strconcat("--device=", request->device, NULL));
	if (request->port)
		g_ptr_array_add(arguments, g_strdup_printf("--port=%d", request->port));
	return arguments;
}

static void keep_answer(const char *name, struct ibdr_evidence *answer, void *data)
{
	struct gathering *gathering = data;
	struct ibdr_evidence *kept = ibdr_evidence_new();

	ibdr_evidence_merge(kept, answer);
	g_hash_table_insert(gathering->answers, (char *)name, kept);
	gathering->request->progress("nodes have answered", g_hash_table_size(gathering->answers), gathering->asked);
}

static struct ibdr_host *surveyed_host(const struct ibdr_evidence *answer)
{
	IBDR_EACH(struct ibdr_host, host, answer->hosts)
		if (host->surveyed && host->name)
			return host;
	return NULL;
}

/* The user's name for a node, unless that is only an address, or its own name with a domain. */
static const char *shown_name(const struct ibdr_evidence *evidence, const char *name, const char *own)
{
	bool own_is_better =
		g_hostname_is_ip_address(name) || (g_str_has_prefix(name, own) && name[strlen(own)] == '.');

	return own_is_better && !ibdr_evidence_find_host(evidence, own) && !ibdr_text_equal(own, "localhost")
		       ? own
		       : ibdr_intern(name);
}

static void add_member(struct ibdr_evidence *evidence, GPtrArray *members, const char *name,
		       struct ibdr_evidence *answer)
{
	const struct ibdr_host *host = surveyed_host(answer);

	if (!host) {
		ibdr_gaps_add(evidence->gaps, name, "its answer describes no host");
		return;
	}

	struct ibdr_member *member = g_new(struct ibdr_member, 1);

	*member = (struct ibdr_member){ ibdr_intern(name), host->name, host };
	g_ptr_array_add(members, member);
	ibdr_cluster_rename(answer, member->own_name, shown_name(evidence, name, member->own_name));
	IBDR_EACH(struct ibdr_gap, gap, answer->gaps)
		gap->host = host->name;
	ibdr_evidence_merge(evidence, answer);
}

GPtrArray *ibdr_cluster_collect(struct ibdr_evidence *evidence, const GPtrArray *names,
				const struct ibdr_cluster_request *request)
{
	g_autoptr(GPtrArray) arguments = ibdr_cluster_arguments(request);
	g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, ibdr_evidence_free);
	struct gathering gathering = { request, names->len, answers };
	GPtrArray *members = g_ptr_array_new_with_free_func(g_free);

	request->progress("nodes have answered", 0, names->len);
	ibdr_poll_run(&(struct ibdr_poll){ .launcher = request->launcher,
					   .names = names,
					   .arguments = arguments,
					   .answered = keep_answer,
					   .data = &gathering,
					   .interrupted = request->interrupted,
					   .about = "",
					   .gaps = evidence->gaps });
	/* In the order asked, so that the report does not depend on who was quickest. */
	IBDR_EACH(const char, name, names) {
		struct ibdr_evidence *answer = g_hash_table_lookup(answers, name);

		if (answer)
			add_member(evidence, members, name, answer);
		g_hash_table_remove(answers, name);
	}
	return members;
}
