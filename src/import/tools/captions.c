/* Lines above a listing that say whose it is: a person's "Client:", and the headings of clush, dshbak and Ansible. */
#include "base/intern.h"
#include "base/text.h"
#include "import/tools/paste.h"

#define LONGEST_CAPTION 160

/* The role is the first group: alone on its line, or in a sentence that leads into output. */
static bool find_role(struct ibdr_paste *paste)
{
	return IBDR_MATCH(paste,
			  "^\\W*(?:\\w+ (?=on|from))?(?:(?:on|from|at) )?(?:the )?((?:host|node|machine|server|pc) ?"
			  "(?:[a-d]|\\d+)|server|client|sender|receiver|target|initiator|first|second|other)"
			  "(?: side| node| host| machine)?\\W*$") ||
	       IBDR_MATCH(paste, "\\b(?:on|from|of|what) the (?|(first|second|other) "
				 "(?:host|node|machine|server|side|one)|(server|client))\\b.*:$");
}

/* A role is no name, since the messages of the same host do not carry it. It only parts one host from the next. */
static void read_role(struct ibdr_paste *paste)
{
	struct ibdr_captions *captions = &paste->captions;

	if (paste->cursor->name || !find_role(paste) || ibdr_text_is_one_of(captions->role, GROUP(1)))
		return;

	g_autofree char *role = g_ascii_strdown(GROUP(1), -1);
	struct ibdr_cursor *cursor = paste->cursor;

	if (cursor->listing.stage)
		ibdr_listing_close(paste);
	if (!captions->hosts)
		captions->hosts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	if (captions->role && !captions->is_new)
		g_hash_table_insert(captions->hosts, g_strdup(captions->role),
				    cursor->host ? cursor->host : ibdr_evidence_find_host(paste->evidence, NULL));

	struct ibdr_host *known = g_hash_table_lookup(captions->hosts, role);

	cursor->host = known ? known : cursor->host;
	captions->is_new = !known && (captions->role || ibdr_text_is_one_of(role, "second|other"));
	ibdr_text_set(&captions->role, role);
}

static void read_block_heading(struct ibdr_paste *paste)
{
	struct ibdr_captions *captions = &paste->captions;
	g_autofree char *name = g_steal_pointer(&captions->name);
	bool was_rule = captions->after_rule;

	captions->after_rule = IBDR_MATCH(paste, "^-{15,16}$");
	if (captions->after_rule && name)
		captions->host = ibdr_intern(name);
	else if (IBDR_MATCH(paste, "^([\\w.-]+) \\| [A-Z]+ \\| rc=\\d+ >>$"))
		captions->host = ibdr_intern(GROUP(1));
	else if (was_rule && IBDR_MATCH(paste, "^([a-z][a-z.-]*[\\d[][\\w.,[\\]-]*)(?: \\(\\d+\\))?$"))
		captions->name = g_strdup(GROUP(1));
}

void ibdr_read_captions(struct ibdr_paste *paste)
{
	if (paste->line->length > LONGEST_CAPTION)
		return;
	read_block_heading(paste);
	read_role(paste);
}
