/*
 * Walks the evidence by its field tables, so that a field added later is redacted too: a text of which nothing is said
 * here is treated as any message is, and bytes of which nothing is said are dropped.
 */
#include "bundle/redact.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "bundle/bytes.h"
#include "bundle/needed.h"
#include "bundle/scrubber.h"

#define PORT_INFO_PREFIX 8 /* GidPrefix follows M_Key */
#define PLAIN_BYTES "pkeys|sl_to_vl|mlids|path|switch_info|lft|rcv_details|discard_details"

struct walk {
	ibdr_aliases *aliases;
	ibdr_scrubber *scrubber;
	ibdr_matcher *matcher;
	enum { LEARN_NODES, LEARN_THE_REST, REPLACE } pass;
	GHashTable *done; /* kind and text, to its replacement: pairs repeat a few texts very often */
};

/* Of the fields of records and of events. */
static enum ibdr_text_kind kind_of_field(const char *name)
{
	static const char *const kinds[] = {
		[IBDR_TEXT_HOST] = "host|peer|peer_name|peer_host|description|alias|names|last_peer_name",
		[IBDR_TEXT_USER] = "user",
		[IBDR_TEXT_SERIAL] = "serial",
		[IBDR_TEXT_DEVICE] = "device|peer_device|local_device|netdev|master|parent",
		[IBDR_TEXT_TERM] =
			"program|type|mode|use|transport|stage|name|result|call|state|errno|status|cm|async|tag|"
			"counter|function|pkeys",
		[IBDR_TEXT_VERSION] = "version|kernel|revision|rate_text",
		[IBDR_TEXT_PRODUCT] = "model|board|firmware|driver|module|part|part_number|product|length|vendor",
	};

	for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
		if (kinds[kind] && ibdr_text_is_one_of(name, kinds[kind]))
			return kind;
	return IBDR_TEXT_ANY;
}

static enum ibdr_text_kind kind_of_member(const struct ibdr_record_type *type, const char *name, const json_t *record)
{
	enum ibdr_text_kind kind = kind_of_field(name);

	if (ibdr_text_equal(name, "name") && type != &ibdr_probe_step_type)
		return type == &ibdr_pci_type                                   ? IBDR_TEXT_PRODUCT
		       : type == &ibdr_device_type || type == &ibdr_netdev_type ? IBDR_TEXT_DEVICE
										: IBDR_TEXT_HOST;
	if (kind == IBDR_TEXT_HOST && type == &ibdr_node_type &&
	    json_integer_value(json_object_get(record, "kind")) == IBDR_SWITCH)
		return IBDR_TEXT_SWITCH;
	return kind;
}

static bool starts_with_one_of(const char *key, const char *choices)
{
	g_autofree char *first = g_strndup(key, strcspn(key, "."));

	return ibdr_text_is_one_of(first, choices);
}

static enum ibdr_text_kind kind_of_fact(const char *key)
{
	if (starts_with_one_of(key, "kernel|os|arch|ofed|version|package"))
		return IBDR_TEXT_VERSION;
	if (starts_with_one_of(key, "module|build|listed|unloaded|access|sm|selinux|container|vm|vf|gpu|link_layer|"
				    "phase|mlxconfig|limit|daemon|ipc_lock"))
		return IBDR_TEXT_TERM;
	return IBDR_TEXT_ANY;
}

/* Returns the replacement, which the walk owns; NULL while it is learning. */
static const char *visit_text(const struct walk *walk, const char *text, enum ibdr_text_kind kind)
{
	bool is_node = kind == IBDR_TEXT_HOST || kind == IBDR_TEXT_SWITCH;
	g_autofree char *key = g_strdup_printf("%d %s", kind, text);
	char *known = NULL;

	if (walk->pass != REPLACE && is_node != (walk->pass == LEARN_NODES))
		return NULL;
	if (g_hash_table_lookup_extended(walk->done, key, NULL, (void **)&known))
		return known;
	if (walk->pass == REPLACE)
		known = ibdr_scrubber_scrub(walk->scrubber, text, kind, NULL);
	else
		ibdr_scrubber_learn(walk->scrubber, text, kind);
	g_hash_table_insert(walk->done, g_steal_pointer(&key), known);
	return known;
}

static void visit_string(const struct walk *walk, json_t *string, enum ibdr_text_kind kind)
{
	const char *replacement = string ? visit_text(walk, json_string_value(string), kind) : NULL;

	if (replacement)
		json_string_set(string, replacement);
}

static void replace_message(const struct walk *walk, json_t *string)
{
	const char *text = json_string_value(string), *replacement = visit_text(walk, text, IBDR_TEXT_ANY);
	g_autoptr(GHashTable) needed = ibdr_needed_words(walk->matcher, text, replacement);
	g_autofree char *gentler = needed ? ibdr_scrubber_scrub(walk->scrubber, text, IBDR_TEXT_ANY, needed) : NULL;

	json_string_set(string, gentler ? gentler : replacement);
}

/* Keys of facts in which a site's own name stands between a fixed start and a setting. */
static const struct named_key {
	const char *start;
	enum ibdr_text_kind kind;
} named_keys[] = {
	{ "gpfs.node.", IBDR_TEXT_HOST },
	{ "sysctl.net.ipv4.conf.", IBDR_TEXT_DEVICE },
};

static char *visit_named_key(const struct walk *walk, const struct named_key *form, const char *key)
{
	const char *start = key + strlen(form->start), *dot = strrchr(start, '.');
	g_autofree char *name = dot ? g_strndup(start, (gsize)(dot - start)) : g_strdup(start);
	const char *alias = visit_text(walk, name, form->kind);

	return g_strconcat(form->start, alias ? alias : name, dot, NULL);
}

static char *visit_key(const struct walk *walk, const char *key)
{
	for (size_t i = 0; i < G_N_ELEMENTS(named_keys); i++)
		if (g_str_has_prefix(key, named_keys[i].start))
			return visit_named_key(walk, &named_keys[i], key);

	enum ibdr_text_kind kind = starts_with_one_of(key, "param|module|build|sysctl|gpfs") ? IBDR_TEXT_PRODUCT
				   : starts_with_one_of(key, "package|version")              ? IBDR_TEXT_VERSION
											     : IBDR_TEXT_TERM;
	const char *replacement = visit_text(walk, key, kind);

	return g_strdup(replacement ? replacement : key);
}

static json_t *visit_facts(const struct walk *walk, const char *field, json_t *facts)
{
	json_t *replaced = json_object(), *entry;
	const char *key;

	json_object_foreach(facts, key, entry) {
		bool of_host = ibdr_text_equal(field, "facts");
		g_autofree char *new_key = of_host ? visit_key(walk, key) : g_strdup(key);

		visit_string(walk, json_is_array(entry) ? json_array_get(entry, 0) : entry,
			     of_host ? kind_of_fact(key) : kind_of_field(key));
		visit_string(walk, json_array_get(entry, 1), IBDR_TEXT_ANY);
		json_object_set(replaced, new_key, entry);
	}
	return replaced;
}

static guint64 guid_in(const json_t *record, const char *name)
{
	const char *text = json_string_value(json_object_get(record, name));

	return ibdr_text_to_guid(text);
}

static guint64 alias_of_guid(const struct walk *walk, const char *name, const json_t *record)
{
	guint64 value = guid_in(record, name);

	if (ibdr_text_is_one_of(name, "subnet_prefix|mgid_high"))
		return ibdr_alias_prefix(walk->aliases, value);
	if (ibdr_text_equal(name, "mgid_low"))
		return ibdr_alias_suffix(walk->aliases, guid_in(record, "mgid_high"), value);
	return ibdr_alias_guid(walk->aliases, value);
}

/* NULL for bytes that must go. */
static json_t *replace_bytes(const struct walk *walk, const char *name, json_t *string)
{
	if (ibdr_text_is_one_of(name, PLAIN_BYTES))
		return json_incref(string);

	gsize size = 0;
	g_autofree guint8 *bytes = g_base64_decode(json_string_value(string), &size);

	if (ibdr_text_equal(name, "info") && size >= PORT_INFO_PREFIX + IBDR_GUID_SIZE) {
		guint8 gid[IBDR_GID_SIZE] = { 0 };

		memcpy(gid, bytes + PORT_INFO_PREFIX, IBDR_GUID_SIZE);
		ibdr_bytes_replace(walk->aliases, gid, sizeof(gid));
		memset(bytes, 0, PORT_INFO_PREFIX);
		memcpy(bytes + PORT_INFO_PREFIX, gid, IBDR_GUID_SIZE);
	} else if (ibdr_text_equal(name, "members")) {
		for (gsize at = 0; at < size; at += IBDR_GUID_SIZE)
			ibdr_bytes_replace(walk->aliases, bytes + at,
					   size - at < IBDR_GUID_SIZE ? size - at : IBDR_GUID_SIZE);
	} else {
		return NULL;
	}

	g_autofree char *text = g_base64_encode(bytes, size);

	return json_string(text);
}

static void visit_record(const struct walk *walk, const struct ibdr_record_type *type, json_t *record);

/* Returns what takes the value's place, as a new reference; NULL if nothing does. */
static json_t *visit_field(const struct walk *walk, const struct ibdr_record_type *type, const struct ibdr_field *field,
			   json_t *record, json_t *value)
{
	size_t index;
	json_t *item;

	switch (field->type) {
	case IBDR_FIELD_BOOL:
	case IBDR_FIELD_SIGNED:
	case IBDR_FIELD_UNSIGNED:
	case IBDR_FIELD_DOUBLE:
		break;
	case IBDR_FIELD_GUID: {
		guint64 alias = alias_of_guid(walk, field->name, record);

		if (walk->pass == REPLACE)
			return alias ? ibdr_json_guid(alias) : NULL;
		break;
	}
	case IBDR_FIELD_STRING:
	case IBDR_FIELD_NAME:
		if (walk->pass == REPLACE && type == &ibdr_event_type && ibdr_text_equal(field->name, "text"))
			replace_message(walk, value);
		else
			visit_string(walk, value, kind_of_member(type, field->name, record));
		break;
	case IBDR_FIELD_STRINGS:
		json_array_foreach(value, index, item)
			visit_string(walk, item, kind_of_member(type, field->name, record));
		break;
	case IBDR_FIELD_BYTES:
		return walk->pass == REPLACE ? replace_bytes(walk, field->name, value) : json_incref(value);
	case IBDR_FIELD_FACTS:
		return visit_facts(walk, field->name, value);
	case IBDR_FIELD_INLINE:
	case IBDR_FIELD_POINTER:
		visit_record(walk, field->record, value);
		break;
	case IBDR_FIELD_LIST:
		json_array_foreach(value, index, item)
			visit_record(walk, field->record, item);
		break;
	}
	return json_incref(value);
}

static void visit_record(const struct walk *walk, const struct ibdr_record_type *type, json_t *record)
{
	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		json_t *value = json_object_get(record, field->name);
		json_t *replacement = value ? visit_field(walk, type, field, record, value) : NULL;

		if (replacement)
			json_object_set_new(record, field->name, replacement);
		else if (value)
			json_object_del(record, field->name);
	}
}

static void learn_own_names(ibdr_scrubber *scrubber)
{
	const char *users[] = { g_getenv("USER"), g_getenv("LOGNAME"), g_getenv("SUDO_USER") };

	if (g_utf8_validate(g_get_host_name(), -1, NULL))
		ibdr_scrubber_learn(scrubber, g_get_host_name(), IBDR_TEXT_HOST);
	for (size_t i = 0; i < G_N_ELEMENTS(users); i++)
		if (users[i] && g_utf8_validate(users[i], -1, NULL))
			ibdr_scrubber_learn(scrubber, users[i], IBDR_TEXT_USER);
}

struct ibdr_evidence *ibdr_redact(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
				  ibdr_aliases *aliases, GError **err)
{
	g_autoptr(json_t) json = ibdr_record_to_json(&ibdr_evidence_type, evidence);
	g_autoptr(ibdr_scrubber) scrubber = ibdr_scrubber_new(aliases);
	g_autoptr(ibdr_matcher) matcher = ibdr_matcher_new(knowledge);
	g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	g_autoptr(ibdr_evidence) redacted = ibdr_evidence_new();
	struct walk walk = { aliases, scrubber, matcher, LEARN_NODES, done };

	for (; walk.pass <= REPLACE; walk.pass++) {
		if (walk.pass == LEARN_THE_REST)
			learn_own_names(scrubber);
		g_hash_table_remove_all(done);
		visit_record(&walk, &ibdr_evidence_type, json);
	}
	return ibdr_record_from_json(&ibdr_evidence_type, redacted, json, err) ? g_steal_pointer(&redacted) : NULL;
}

static char *list_causes(const struct ibdr_report *report, const struct ibdr_knowledge *known)
{
	GString *causes = g_string_new(NULL);

	IBDR_EACH(const struct ibdr_finding, finding, report->findings)
		if (finding->severity != IBDR_INFO)
			g_string_append_printf(causes, "%s%s", causes->len ? ", " : "",
					       ibdr_knowledge_cause(known, finding->cause) ? finding->cause
											   : "one of this site's own");
	return g_string_free(causes, FALSE);
}

void ibdr_redact_check_causes(const struct ibdr_report *original, struct ibdr_report *report,
			      const struct ibdr_knowledge *built_in)
{
	g_autofree char *before = list_causes(original, built_in), *after = list_causes(report, built_in);

	if (!ibdr_text_equal(before, after))
		ibdr_gaps_add(report->unchecked, "redaction", "it changed the causes, which were: %s",
			      *before ? before : "none");
}
