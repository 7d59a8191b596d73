/* Changed bytes seldom leave a snapshot readable. These changes follow the record tables, and so make odd models. */
#include <stdlib.h>
#include <string.h>

#include "model/evidence.h"
#include "targets.h"

static json_t *odd_text(GRand *lots)
{
	static const char *const texts[] = {
		"",         "0",
		"-1",       "18446744073709551615",
		"host0",    "node1",
		"mlx5_0",   "ib0",
		"10.0.0.2", "%s%n",
		"a b.",     "failed",
		"passed",   "\033[2J\"<\\\n",
		"é|é",      "/",
		"AAEC/w==",
	};

	return json_string(texts[PICK(G_N_ELEMENTS(texts))]);
}

static json_t *odd_number(const struct ibdr_field *field, GRand *lots)
{
	guint64 most = field->most ? field->most : G_MAXUINT64 >> (64 - 8 * field->size);
	guint64 numbers[] = { 0, 1, MIN(PICK(16), most), 0xc000 & most, most / 2, most };
	guint64 number = numbers[PICK(G_N_ELEMENTS(numbers))];
	g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, number);

	/* The largest time that is read. */
	if (field->type == IBDR_FIELD_SIGNED && number >> 32)
		return json_integer((PICK(2) ? 1LL : -1LL) * (1LL << 58));
	if (field->type == IBDR_FIELD_SIGNED)
		return json_integer(number > most / 2 ? -(json_int_t)(most / 2) - 1 : (json_int_t)number);
	return field->type == IBDR_FIELD_GUID ? json_integer((json_int_t)(number / 2)) : json_string(text);
}

static json_t *odd_value(const struct ibdr_field *field, GRand *lots)
{
	switch (field->type) {
	case IBDR_FIELD_BOOL:
		return json_true();
	case IBDR_FIELD_SIGNED:
	case IBDR_FIELD_UNSIGNED:
	case IBDR_FIELD_GUID:
		return odd_number(field, lots);
	case IBDR_FIELD_DOUBLE:
		return json_real((double[]){ -1, 1e-300, 1e-7, 1e300 }[PICK(4)]);
	case IBDR_FIELD_STRING:
	case IBDR_FIELD_NAME:
	case IBDR_FIELD_BYTES:
		return odd_text(lots);
	case IBDR_FIELD_STRINGS:
		return json_pack("[o]", odd_text(lots));
	case IBDR_FIELD_LIST:
		return json_pack("[{}]");
	default:
		return json_object();
	}
}

/* With `present`, one that holds records or facts here; NULL if there is none. */
static const struct ibdr_field *pick_field(const json_t *object, const struct ibdr_record_type *type, bool present,
					   GRand *lots)
{
	const struct ibdr_field *chosen = NULL;
	size_t seen = 0;

	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		const json_t *value = json_object_get(object, field->name);

		if ((!present || json_object_size(value) || (field->record && json_array_size(value))) && !PICK(++seen))
			chosen = field;
	}
	return chosen;
}

static void change_fact(json_t *facts, GRand *lots)
{
	void *fact = json_object_iter(facts);

	for (size_t skipped = PICK(json_object_size(facts)); skipped; skipped--)
		fact = json_object_iter_next(facts, fact);
	json_object_iter_set_new(facts, fact, odd_text(lots));
}

static void change(json_t *object, const struct ibdr_record_type *type, GRand *lots)
{
	const struct ibdr_field *inner = PICK(5) ? pick_field(object, type, true, lots) : NULL;
	const struct ibdr_field *field = inner ? inner : pick_field(object, type, false, lots);
	json_t *value = json_object_get(object, field->name);
	size_t index = PICK(MAX(json_array_size(value), 1));

	if (!inner && value && PICK(2))
		json_object_del(object, field->name);
	else if (!inner)
		json_object_set_new(object, field->name, odd_value(field, lots));
	else if (json_is_object(value) && !field->record)
		change_fact(value, lots);
	else if (json_is_object(value))
		change(value, field->record, lots);
	else if (PICK(12))
		change(json_array_get(value, index), field->record, lots);
	else if (PICK(2))
		json_array_append_new(value, json_deep_copy(json_array_get(value, index)));
	else
		json_array_remove(value, index);
}

/* NULL if there is none. */
static const char *pick_snapshot(const GString *input, GRand *lots)
{
	const char *chosen = NULL;
	size_t seen = 0;

	for (const char *at = input->str; (at = strstr(at, FUZZ_SNAPSHOT_START)); at++)
		if (!PICK(++seen))
			chosen = at;
	return chosen;
}

static bool reshape_snapshot(GString *input, GRand *lots)
{
	const char *start = pick_snapshot(input, lots);
	json_error_t end;
	g_autoptr(json_t) snapshot = start ? json_loads(start, JSON_DISABLE_EOF_CHECK, &end) : NULL;

	if (!snapshot)
		return false;
	for (size_t count = 1 + PICK(6); count; count--)
		change(snapshot, &ibdr_evidence_type, lots);

	char *text = json_dumps(snapshot, JSON_COMPACT);
	gssize at = start - input->str;

	g_string_insert(g_string_erase(input, at, end.position), at, text);
	free(text);
	return true;
}

bool fuzz_reshape(GString *input, GRand *lots)
{
	return PICK(5) && ((PICK(4) && fuzz_reshape_history(input, lots)) || reshape_snapshot(input, lots));
}
