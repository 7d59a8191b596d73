#include "model/entry.h"

#include "base/text.h"

#define KIND(id, name, reach) { name, reach },
static const struct {
	const char *name;
	enum ibdr_reach reach;
} kinds[IBDR_ENTRY_KINDS] = { IBDR_ENTRY_TABLE(KIND) };

static const struct ibdr_field ibdr_rate_fields[] = {
	IBDR_POINTER(ibdr_rate, place, ibdr_place),
	IBDR_FIELD(ibdr_rate, counter),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_rate);

const char *ibdr_entry_name(enum ibdr_entry_kind kind)
{
	return kinds[kind].name;
}

enum ibdr_entry_kind ibdr_entry_find(const char *name)
{
	for (enum ibdr_entry_kind kind = 0; kind < IBDR_ENTRY_KINDS; kind++)
		if (ibdr_text_equal(name, kinds[kind].name))
			return kind;
	return IBDR_ENTRY_OTHER;
}

enum ibdr_reach ibdr_entry_reach(enum ibdr_entry_kind kind)
{
	return kinds[kind].reach;
}

static void change_free(void *data)
{
	struct ibdr_entry *change = data;

	ibdr_finding_free(change->finding);
	g_free(change);
}

GPtrArray *ibdr_entries_new(void)
{
	return g_ptr_array_new_with_free_func(change_free);
}

struct ibdr_entry *ibdr_entries_take(GPtrArray *changes, enum ibdr_entry_kind kind, struct ibdr_finding *finding)
{
	struct ibdr_entry *change = g_new(struct ibdr_entry, 1);

	*change = (struct ibdr_entry){ .kind = kind, .finding = finding };
	g_ptr_array_add(changes, change);
	return change;
}

struct ibdr_finding *ibdr_entries_add(GPtrArray *changes, enum ibdr_entry_kind kind, const char *title_format, ...)
{
	struct ibdr_finding *finding = ibdr_entries_take(changes, kind, ibdr_finding_new())->finding;
	va_list args;

	va_start(args, title_format);
	finding->title = g_strdup_vprintf(title_format, args);
	va_end(args);
	finding->confidence = IBDR_CONFIRMED;
	return finding;
}

void ibdr_account_clear(struct ibdr_account *account)
{
	g_clear_pointer(&account->open, g_ptr_array_unref);
	g_clear_pointer(&account->changes, g_ptr_array_unref);
	g_clear_pointer(&account->rates, g_ptr_array_unref);
	g_clear_pointer(&account->ports, g_ptr_array_unref);
}
