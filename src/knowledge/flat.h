#pragma once
#include <stddef.h>
#include <stdio.h>

/*
 * YAML in a form that needs no parsing at start-up: a run of tokens, each a type byte, a text and a NUL.
 * The text of a file is its name, that of a map is its line number, and that of a scalar is its value.
 */
enum ibdr_token {
	IBDR_TOKEN_FILE = 'F',
	IBDR_TOKEN_MAP = '{',
	IBDR_TOKEN_LIST = '[',
	IBDR_TOKEN_END = '}',
	IBDR_TOKEN_SCALAR = 'S',
};

/*
 * Appends the tokens of a YAML file to `out`, less the keys that only tests and readers use.
 * Returns 0, or -1 with the reason in `problem`. It uses no GLib, because the build machine runs it too.
 */
int ibdr_flatten_yaml(const char *path, const char *name, FILE *out, char *problem, size_t problem_size);

/* The files under knowledge/, flattened by the build. Ends with an extra NUL. */
extern const char ibdr_built_in_knowledge[];
