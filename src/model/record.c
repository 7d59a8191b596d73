#include "model/record.h"

#include "model/facts.h"

static void initialise(const struct ibdr_record_type *type, void *record)
{
	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		void **member = G_STRUCT_MEMBER_P(record, field->offset);

		if (field->type == IBDR_FIELD_STRINGS)
			*member = g_ptr_array_new_with_free_func(g_free);
		else if (field->type == IBDR_FIELD_LIST)
			*member = g_ptr_array_new_with_free_func(field->record->free);
		else if (field->type == IBDR_FIELD_FACTS)
			*member = ibdr_facts_new();
		else if (field->type == IBDR_FIELD_INLINE)
			initialise(field->record, member);
	}
}

static void clear(const struct ibdr_record_type *type, void *record)
{
	if (type->clear)
		type->clear(record);
	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		void **member = G_STRUCT_MEMBER_P(record, field->offset);

		if (field->type == IBDR_FIELD_STRING)
			g_free(*member);
		else if (field->type == IBDR_FIELD_STRINGS || field->type == IBDR_FIELD_LIST)
			g_ptr_array_unref(*member);
		else if (field->type == IBDR_FIELD_BYTES && *member)
			g_byte_array_unref(*member);
		else if (field->type == IBDR_FIELD_FACTS)
			ibdr_facts_free(*member);
		else if (field->type == IBDR_FIELD_INLINE)
			clear(field->record, member);
		else if (field->type == IBDR_FIELD_POINTER)
			ibdr_record_free(field->record, *member);
	}
}

void *ibdr_record_new(const struct ibdr_record_type *type)
{
	void *record = g_malloc0(type->size);

	initialise(type, record);
	return record;
}

void ibdr_record_free(const struct ibdr_record_type *type, void *record)
{
	if (record)
		clear(type, record);
	g_free(record);
}

void *ibdr_record_add(GPtrArray *list, const struct ibdr_record_type *type)
{
	void *record = ibdr_record_new(type);

	g_ptr_array_add(list, record);
	return record;
}
