#pragma once
#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "model/json_stream.h"

/*
 * The evidence is made of plain structs, each described by a table of its fields. The table is all that creating,
 * freeing, saving and loading need. Zero always means "not known", and is left out of snapshots.
 */
enum ibdr_field_type {
	IBDR_FIELD_BOOL,
	IBDR_FIELD_SIGNED,   /* int or gint64 */
	IBDR_FIELD_UNSIGNED, /* 1, 2, 4 or 8 bytes, or an enum */
	IBDR_FIELD_GUID,
	IBDR_FIELD_DOUBLE,
	IBDR_FIELD_STRING,  /* char *, owned */
	IBDR_FIELD_NAME,    /* const char *, from ibdr_intern() */
	IBDR_FIELD_STRINGS, /* GPtrArray of owned strings, never NULL */
	IBDR_FIELD_BYTES,   /* GByteArray *, or NULL */
	IBDR_FIELD_FACTS,   /* ibdr_facts *, never NULL */
	IBDR_FIELD_INLINE,  /* a record within this one */
	IBDR_FIELD_POINTER, /* an owned record, or NULL */
	IBDR_FIELD_LIST,    /* GPtrArray of owned records, never NULL */
};

struct ibdr_field {
	const char *name; /* also its key in snapshots: renaming a member changes the format */
	enum ibdr_field_type type;
	size_t offset, size;
	const struct ibdr_record_type *record;
	guint64 most; /* of an UNSIGNED, if less than its size allows */
};

struct ibdr_record_type {
	size_t size;
	const struct ibdr_field *fields; /* ends with an empty one */
	GDestroyNotify free;
	void (*clear)(void *record);                /* optional: releases what the table does not list */
	bool (*loaded)(void *record, GError **err); /* optional: validates a loaded record and rebuilds its links */
};

#define IBDR_FIELD_AS(kind, of, member, ...)                                                                           \
	{                                                                                                              \
		.name = #member, .type = (kind), .offset = offsetof(struct of, member),                                \
		.size = sizeof(__typeof__(((struct of *)0)->member)), __VA_ARGS__                                      \
	}
// clang-format off
#define IBDR_FIELD(of, member) IBDR_FIELD_AS(_Generic(((struct of *)0)->member, \
	bool: IBDR_FIELD_BOOL, int: IBDR_FIELD_SIGNED, gint64: IBDR_FIELD_SIGNED, guint8: IBDR_FIELD_UNSIGNED, \
	guint16: IBDR_FIELD_UNSIGNED, guint32: IBDR_FIELD_UNSIGNED, guint64: IBDR_FIELD_UNSIGNED, \
	double: IBDR_FIELD_DOUBLE, char *: IBDR_FIELD_STRING, const char *: IBDR_FIELD_NAME, \
	GPtrArray *: IBDR_FIELD_STRINGS, GByteArray *: IBDR_FIELD_BYTES, struct ibdr_facts *: IBDR_FIELD_FACTS), \
	of, member, )
// clang-format on
#define IBDR_GUID(of, member) IBDR_FIELD_AS(IBDR_FIELD_GUID, of, member, )
#define IBDR_ENUM(of, member, last) IBDR_FIELD_AS(IBDR_FIELD_UNSIGNED, of, member, .most = (last))
#define IBDR_INLINE(of, member, kind) IBDR_FIELD_AS(IBDR_FIELD_INLINE, of, member, .record = &kind##_type)
#define IBDR_POINTER(of, member, kind) IBDR_FIELD_AS(IBDR_FIELD_POINTER, of, member, .record = &kind##_type)
#define IBDR_LIST(of, member, kind) IBDR_FIELD_AS(IBDR_FIELD_LIST, of, member, .record = &kind##_type)

/* In a header: declares NAME_type, NAME_new() and NAME_free() for `struct NAME`, and g_autoptr(NAME). */
#define IBDR_DECLARE_RECORD(name)                                                                                      \
	typedef struct name name;                                                                                      \
	extern const struct ibdr_record_type name##_type;                                                              \
	struct name *name##_new(void) G_GNUC_MALLOC __attribute__((returns_nonnull));                                  \
	void name##_free(void *record);                                                                                \
	G_DEFINE_AUTOPTR_CLEANUP_FUNC(name, name##_free)

/* In a source file, after `static const struct ibdr_field NAME_fields[]`. Further arguments set the optional hooks. */
#define IBDR_DEFINE_RECORD(name, ...)                                                                                  \
	struct name *name##_new(void)                                                                                  \
	{                                                                                                              \
		return ibdr_record_new(&name##_type);                                                                  \
	}                                                                                                              \
	void name##_free(void *record)                                                                                 \
	{                                                                                                              \
		ibdr_record_free(&name##_type, record);                                                                \
	}                                                                                                              \
	const struct ibdr_record_type name##_type = { sizeof(struct name), name##_fields, name##_free, __VA_ARGS__ }

void *ibdr_record_new(const struct ibdr_record_type *type) __attribute__((returns_nonnull));
void ibdr_record_free(const struct ibdr_record_type *type, void *record);

/* Creates a record at the end of a list, which owns it. */
void *ibdr_record_add(GPtrArray *list, const struct ibdr_record_type *type) __attribute__((returns_nonnull));
#define IBDR_ADD(list, name) ((struct name *)ibdr_record_add((list), &name##_type))

json_t *ibdr_record_to_json(const struct ibdr_record_type *type, const void *record);
bool ibdr_record_from_json(const struct ibdr_record_type *type, void *record, const json_t *json, GError **err);

/* Writes `,"key":value` for each field, holding only one item of a list in memory at a time. */
bool ibdr_record_write_fields(const struct ibdr_record_type *type, const void *record, FILE *out);

/* Takes the values of the keys that a record's table lacks, which are otherwise passed over. */
struct ibdr_other_keys {
	bool (*read)(ibdr_json_stream *stream, const char *key, void *data);
	void *data;
};

/* Fills a new record from the object that comes next. `others` may be NULL. */
bool ibdr_record_read(const struct ibdr_record_type *type, void *record, ibdr_json_stream *stream,
		      const struct ibdr_other_keys *others, GError **err);

/* A JSON string from any bytes. */
json_t *ibdr_json_text(const char *text);
json_t *ibdr_json_guid(guint64 guid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)
