#include "knowledge/match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void ibdr_match_start(struct ibdr_match *match, const struct ibdr_rule *signature, size_t start, size_t end)
{
	match->signature = signature;
	match->start = start;
	match->end = end;
	match->literal_length = match->score = match->count = match->used = 0;
}

const char *ibdr_match_get(const struct ibdr_match *match, const char *name)
{
	for (guint i = 0; i < match->count; i++)
		if (*match->fields[i].name == *name && !strcmp(match->fields[i].name, name))
			return match->values + match->fields[i].value;
	return NULL;
}

void ibdr_match_add(struct ibdr_match *match, const char *name, const char *value, size_t length)
{
	if (!length || match->count == IBDR_MOST_FIELDS || match->used + length >= sizeof(match->values) ||
	    ibdr_match_get(match, name))
		return;
	match->fields[match->count].name = name;
	match->fields[match->count++].value = (guint16)match->used;
	*(char *)mempcpy(match->values + match->used, value, length) = '\0';
	match->used += (guint)length + 1;
}

static const char *convert(const struct ibdr_placeholder *type, const struct ibdr_knowledge *knowledge, char *word,
			   size_t size)
{
	bool hex = type->conversion == IBDR_AS_HEX_VENDOR || (word[0] == '0' && g_ascii_tolower(word[1]) == 'x');
	const struct ibdr_term *term = NULL;
	const char *call = NULL;

	switch (type->conversion) {
	case IBDR_AS_CALL:
		call = ibdr_knowledge_call(knowledge, word, strlen(word));
		return call ? call : word;
	case IBDR_AS_TERM:
		if (g_ascii_strncasecmp(word, "Unknown error ", strlen("Unknown error ")) == 0)
			word += strlen("Unknown error ");
		term = ibdr_term_by_spelling(type->vocabulary, word);
		break;
	case IBDR_AS_HEX_TERM:
		term = ibdr_term_by_number(type->vocabulary, strtol(word, NULL, 16));
		break;
	case IBDR_AS_NUMBER:
		if (hex)
			snprintf(word, size, "%llu", strtoull(word, NULL, 16));
		break;
	case IBDR_AS_VENDOR:
	case IBDR_AS_HEX_VENDOR:
		snprintf(word, size, "0x%llx", strtoull(word, NULL, hex ? 16 : 10));
		break;
	case IBDR_AS_IS:
		break;
	}
	return term ? term->name : word;
}

void ibdr_match_add_typed(struct ibdr_match *match, const struct ibdr_placeholder *type,
			  const struct ibdr_knowledge *knowledge, const char *text, size_t length)
{
	char word[80];

	if (type->conversion != IBDR_AS_IS && length && length < sizeof(word)) {
		*(char *)mempcpy(word, text, length) = '\0';
		/* A bare -1 is how a call fails, not why. */
		if (type->vocabulary == &ibdr_errnos && !strcmp(word, "-1"))
			return;
		text = convert(type, knowledge, word, sizeof(word));
		length = strlen(text);
	}
	ibdr_match_add(match, type->field ? type->field : type->name, text, length);
}
