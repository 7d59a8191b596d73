#include "import/tools/paste.h"

/* Warnings and a job's banner may come between a command and its answer. */
#define MOST_STRAYS_BEFORE_ANSWER 3

bool ibdr_paste_follows_command(const struct ibdr_paste *paste)
{
	return paste->command.text && paste->cursor->strays <= MOST_STRAYS_BEFORE_ANSWER;
}

static void cursor_free(void *data)
{
	struct ibdr_cursor *cursor = data;

	g_free(cursor->section);
	g_free(cursor->setting);
	g_free(cursor->nid);
	g_free(cursor->unclaimed);
	g_free(cursor);
}

void ibdr_paste_turn_to(struct ibdr_paste *paste, const char *name)
{
	if (!paste->cursors) {
		paste->cursors = g_ptr_array_new_with_free_func(cursor_free);
		paste->cursors_by_name = g_hash_table_new(NULL, NULL);
	}

	struct ibdr_cursor *cursor = g_hash_table_lookup(paste->cursors_by_name, name);

	if (!cursor) {
		cursor = g_new0(struct ibdr_cursor, 1);
		cursor->name = name;
		g_ptr_array_add(paste->cursors, cursor);
		g_hash_table_insert(paste->cursors_by_name, (void *)name, cursor);
	}
	if (cursor->command != paste->command.serial) {
		cursor->command = paste->command.serial;
		cursor->strays = cursor->values = 0;
		cursor->in_results = false;
		g_clear_pointer(&cursor->section, g_free);
	}
	paste->cursor = cursor;
}

void ibdr_typed_command_clear(struct ibdr_typed_command *command)
{
	g_clear_pointer(&command->text, g_free);
	g_clear_pointer(&command->grep, g_regex_unref);
}

void ibdr_paste_clear(struct ibdr_paste *paste)
{
	g_clear_pointer(&paste->cursors, g_ptr_array_unref);
	g_clear_pointer(&paste->cursors_by_name, g_hash_table_unref);
	ibdr_typed_command_clear(&paste->command);
	g_clear_pointer(&paste->silent_commands, g_ptr_array_unref);
	g_free(paste->told_command);
	g_free(paste->perftest_version);
	g_clear_pointer(&paste->captions.hosts, g_hash_table_unref);
	g_free(paste->captions.role);
	g_free(paste->captions.name);
	ibdr_groups_clear(&paste->groups);
	if (paste->buffer)
		g_string_free(paste->buffer, TRUE);
	*paste = (struct ibdr_paste){ 0 };
}

struct ibdr_host *ibdr_paste_host(struct ibdr_paste *paste)
{
	struct ibdr_cursor *cursor = paste->cursor;

	if (cursor->listing.stage)
		ibdr_listing_close(paste);
	return cursor->host ? cursor->host : ibdr_evidence_host(paste->evidence, cursor->name);
}

bool ibdr_paste_fact(struct ibdr_paste *paste, const char *value, const char *key_format, ...)
{
	va_list arguments;

	va_start(arguments, key_format);
	g_autofree char *key = g_strdup_vprintf(key_format, arguments);
	va_end(arguments);

	ibdr_facts *facts = ibdr_paste_host(paste)->facts;

	if (ibdr_facts_count(facts) < 4 * IBDR_MOST_ITEMS)
		ibdr_facts_set(facts, key, value, paste->line->origin);
	return true;
}

const char *ibdr_paste_known(struct ibdr_paste *paste, const char *key)
{
	return ibdr_facts_get(ibdr_paste_host(paste)->facts, key);
}

guint64 ibdr_paste_number(const char *text, guint64 most)
{
	guint64 number = g_ascii_strtoull(text, NULL, g_ascii_strncasecmp(text, "0x", 2) == 0 ? 16 : 10);

	return number <= most ? number : 0;
}
