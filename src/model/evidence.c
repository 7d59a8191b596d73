#include "model/evidence.h"

#include "base/error.h"
#include "base/intern.h"
#include "base/list.h"
#include "base/secret.h"
#include "base/text.h"

/* A report with thousands of gaps helps nobody, and searching them would be slow. */
#define GAPS_SEARCHED 200

static bool gap_loaded(void *record, GError **err)
{
	const struct ibdr_gap *gap = record;

	return (gap->what && gap->why) || ibdr_fail(err, "a gap lacks its text");
}

static const struct ibdr_field ibdr_gap_fields[] = {
	IBDR_FIELD(ibdr_gap, what),
	IBDR_FIELD(ibdr_gap, why),
	IBDR_FIELD(ibdr_gap, host),
	IBDR_FIELD(ibdr_gap, damage),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_gap, .loaded = gap_loaded);

struct ibdr_gap *ibdr_gaps_add(GPtrArray *gaps, const char *what, const char *why_format, ...)
{
	va_list args;

	va_start(args, why_format);
	g_autofree char *why = g_strdup_vprintf(why_format, args);
	va_end(args);

	for (guint i = 0; i < MIN(gaps->len, GAPS_SEARCHED); i++) {
		struct ibdr_gap *known = gaps->pdata[i];

		if (ibdr_text_equal(known->what, what) && ibdr_text_equal(known->why, why))
			return known;
	}

	struct ibdr_gap *gap = IBDR_ADD(gaps, ibdr_gap);

	gap->what = g_strdup(what);
	gap->why = g_steal_pointer(&why);
	return gap;
}

static const struct ibdr_field ibdr_alias_fields[] = {
	IBDR_FIELD(ibdr_alias, names),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_alias);

static void index_host(struct ibdr_evidence *evidence, struct ibdr_host *host)
{
	if (!evidence->hosts_by_name)
		evidence->hosts_by_name = g_hash_table_new(g_str_hash, g_str_equal);
	g_hash_table_insert(evidence->hosts_by_name, (void *)(host->name ? host->name : ""), host);
}

static bool evidence_loaded(void *record, GError **err)
{
	struct ibdr_evidence *evidence = record;

	IBDR_EACH(struct ibdr_host, host, evidence->hosts)
		index_host(evidence, host);
	IBDR_EACH(const struct ibdr_pair, pair, evidence->pairs)
		if (pair->event >= evidence->events->len)
			return ibdr_fail(err, "a pair names an event that is not there");
	return true;
}

static void evidence_clear(void *record)
{
	g_clear_pointer(&((struct ibdr_evidence *)record)->hosts_by_name, g_hash_table_unref);
}

static const struct ibdr_field ibdr_evidence_fields[] = {
	IBDR_FIELD(ibdr_evidence, time),
	IBDR_FIELD(ibdr_evidence, rdma_lines),
	IBDR_LIST(ibdr_evidence, hosts, ibdr_host),
	IBDR_LIST(ibdr_evidence, fabrics, ibdr_fabric),
	IBDR_LIST(ibdr_evidence, events, ibdr_event),
	IBDR_LIST(ibdr_evidence, pairs, ibdr_pair),
	IBDR_LIST(ibdr_evidence, probes, ibdr_probe),
	IBDR_LIST(ibdr_evidence, trials, ibdr_trial),
	IBDR_LIST(ibdr_evidence, aliases, ibdr_alias),
	IBDR_LIST(ibdr_evidence, gaps, ibdr_gap),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_evidence, .clear = evidence_clear, .loaded = evidence_loaded);

bool ibdr_evidence_is_cut_short(const struct ibdr_evidence *evidence)
{
	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		if (fabric->cut_short)
			return true;
	IBDR_EACH(const struct ibdr_gap, gap, evidence->gaps)
		if (gap->damage)
			return true;
	return false;
}

struct ibdr_host *ibdr_evidence_find_host(const struct ibdr_evidence *evidence, const char *name)
{
	return evidence->hosts_by_name ? g_hash_table_lookup(evidence->hosts_by_name, name ? name : "") : NULL;
}

struct ibdr_host *ibdr_evidence_host(struct ibdr_evidence *evidence, const char *name)
{
	struct ibdr_host *host = ibdr_evidence_find_host(evidence, name);

	return host ? host : ibdr_evidence_add_host(evidence, name);
}

struct ibdr_host *ibdr_evidence_add_host(struct ibdr_evidence *evidence, const char *name)
{
	struct ibdr_host *host = IBDR_ADD(evidence->hosts, ibdr_host);

	host->name = ibdr_intern(name);
	index_host(evidence, host);
	return host;
}

struct ibdr_event *ibdr_evidence_add_event(struct ibdr_evidence *evidence, const char *program, const char *text,
					   struct ibdr_origin origin)
{
	struct ibdr_event *event = IBDR_ADD(evidence->events, ibdr_event);

	event->program = ibdr_intern(program);
	event->text = ibdr_secret_hide(text);
	event->origin = origin;
	event->count = 1;
	return event;
}

static void move_list(GPtrArray *to, GPtrArray *from, GDestroyNotify free_item)
{
	IBDR_EACH(char, item, from)
		g_ptr_array_add(to, item);
	g_ptr_array_set_free_func(from, NULL);
	g_ptr_array_set_size(from, 0);
	g_ptr_array_set_free_func(from, free_item);
}

void ibdr_evidence_merge(struct ibdr_evidence *evidence, struct ibdr_evidence *from)
{
	IBDR_EACH(struct ibdr_host, host, from->hosts)
		index_host(evidence, host);
	IBDR_EACH(struct ibdr_pair, pair, from->pairs)
		pair->event += evidence->events->len;
	for (const struct ibdr_field *field = ibdr_evidence_fields; field->name; field++)
		if (field->type == IBDR_FIELD_LIST)
			move_list(G_STRUCT_MEMBER(GPtrArray *, evidence, field->offset),
				  G_STRUCT_MEMBER(GPtrArray *, from, field->offset), field->record->free);
	evidence_clear(from);
	evidence->time = MAX(evidence->time, from->time);
	evidence->rdma_lines += from->rdma_lines;
}
