#include "knowledge/flat.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <yaml.h>

#define DEEPEST 8
#define ENTRY_DEPTH 3

struct flattener {
	FILE *out;
	int depth;
	bool in_map[DEEPEST + 1], at_key[DEEPEST + 1];
	bool skipping; /* the value of an unused key */
};

static bool is_unused_key(const char *key)
{
	return !strcmp(key, "example") || !strcmp(key, "source") || !strcmp(key, "expect");
}

static void put(const struct flattener *state, enum ibdr_token type, const char *text)
{
	if (!state->skipping)
		fprintf(state->out, "%c%s%c", type, text, 0);
}

static void value_done(struct flattener *state)
{
	if (state->depth == ENTRY_DEPTH && !state->at_key[state->depth])
		state->skipping = false;
	state->at_key[state->depth] = state->in_map[state->depth] && !state->at_key[state->depth];
}

/* Returns what is wrong, or NULL. */
static const char *take(struct flattener *state, const yaml_event_t *event)
{
	bool is_map = event->type == YAML_MAPPING_START_EVENT;
	char line[24];

	if (event->type == YAML_ALIAS_EVENT)
		return "aliases are not supported";
	if (event->type == YAML_SCALAR_EVENT) {
		const char *text = (const char *)event->data.scalar.value;

		if (state->depth == ENTRY_DEPTH && state->at_key[state->depth] && is_unused_key(text))
			state->skipping = true;
		put(state, IBDR_TOKEN_SCALAR, text);
		value_done(state);
	} else if (is_map || event->type == YAML_SEQUENCE_START_EVENT) {
		if (state->depth == DEEPEST)
			return "nested too deeply";
		snprintf(line, sizeof(line), "%zu", event->start_mark.line + 1);
		put(state, is_map ? IBDR_TOKEN_MAP : IBDR_TOKEN_LIST, is_map ? line : "");
		state->depth++;
		state->in_map[state->depth] = state->at_key[state->depth] = is_map;
	} else if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
		put(state, IBDR_TOKEN_END, "");
		state->depth -= state->depth > 0;
		value_done(state);
	}
	return NULL;
}

int ibdr_flatten_yaml(const char *path, const char *name, FILE *out, char *problem, size_t problem_size)
{
	FILE *in = fopen(path, "re");
	struct flattener state = { .out = out };
	const char *wrong = NULL;
	yaml_parser_t parser;
	size_t line = 0;

	if (!in) {
		snprintf(problem, problem_size, "%s: %s", path, strerror(errno));
		return -1;
	}
	yaml_parser_initialize(&parser);
	yaml_parser_set_input_file(&parser, in);
	put(&state, IBDR_TOKEN_FILE, name);
	for (bool done = false; !done && !wrong;) {
		yaml_event_t event;

		if (!yaml_parser_parse(&parser, &event)) {
			wrong = parser.problem ? parser.problem : "unreadable";
			line = parser.problem_mark.line;
			break;
		}
		wrong = take(&state, &event);
		line = event.start_mark.line;
		done = event.type == YAML_STREAM_END_EVENT;
		yaml_event_delete(&event);
	}
	if (wrong)
		snprintf(problem, problem_size, "%s:%zu: %s", path, line + 1, wrong);
	yaml_parser_delete(&parser);
	fclose(in);
	return wrong ? -1 : 0;
}
