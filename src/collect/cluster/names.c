#include "collect/cluster/names.h"

#include <string.h>

#include "base/error.h"
#include "base/list.h"

#define SEPARATORS ", \t\r\n"
#define LONGEST_NAME 253
#define LARGEST_NUMBER 999999999

struct expansion {
	GPtrArray *names;
	GString *name; /* so far */
	GError **err;
};

static bool expand(struct expansion *expansion, const char *rest);

static bool expand_range(struct expansion *expansion, const char *range, const char *rest)
{
	g_auto(GStrv) ends = g_strsplit(range, "-", 2);
	size_t length = expansion->name->len;
	guint64 first, last;

	if (!ends[0] || !g_ascii_string_to_unsigned(ends[0], 10, 0, LARGEST_NUMBER, &first, NULL) ||
	    !g_ascii_string_to_unsigned(ends[1] ? ends[1] : ends[0], 10, first, LARGEST_NUMBER, &last, NULL))
		return ibdr_fail(expansion->err, "\"%s\" is not a number or a rising range", range);
	for (guint64 number = first; number <= last; number++) {
		g_string_append_printf(expansion->name, "%0*" G_GUINT64_FORMAT, (int)strlen(ends[0]), number);
		if (!expand(expansion, rest))
			return false;
		g_string_truncate(expansion->name, length);
	}
	return true;
}

static bool expand(struct expansion *expansion, const char *rest)
{
	size_t plain = strspn(rest, IBDR_NAME_CHARACTERS);
	const char *name = g_string_append_len(expansion->name, rest, (gssize)plain)->str;

	rest += plain;
	if (expansion->name->len > LONGEST_NAME)
		return ibdr_fail(expansion->err, "a name has at most %d characters", LONGEST_NAME);
	if (!*rest && !g_ascii_isalnum(*name))
		return ibdr_fail(expansion->err, "a name starts with a letter or a digit");
	if (!*rest && expansion->names->len == IBDR_MOST_CLUSTER_NODES)
		return ibdr_fail(expansion->err, "one run takes at most %d nodes", IBDR_MOST_CLUSTER_NODES);
	if (!*rest) {
		g_ptr_array_add(expansion->names, g_strdup(name));
		return true;
	}
	if (*rest == '@' && !*name)
		return ibdr_fail(expansion->err, "for a ClusterShell group, give -w \"$(nodeset -f @GROUP)\"");
	if (*rest != '[')
		return ibdr_fail(expansion->err, "a name holds only letters, digits, dots, hyphens and underscores");

	size_t inside = strcspn(rest + 1, "]");

	if (!inside || !rest[1 + inside])
		return ibdr_fail(expansion->err, "a bracket is empty or not closed");

	g_autofree char *list = g_strndup(rest + 1, inside);
	g_auto(GStrv) ranges = g_strsplit(list, ",", -1);

	for (char **range = ranges; *range; range++)
		if (!expand_range(expansion, g_strstrip(*range), rest + inside + 2))
			return false;
	return true;
}

/* Up to the next separator outside brackets. */
static size_t pattern_length(const char *list)
{
	const char *at = list;

	while (*(at += strcspn(at, SEPARATORS "[")) == '[')
		at += strcspn(at, "]");
	return (size_t)(at - list);
}

static GPtrArray *expand_lists(char *const *lists, GError **err)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GString) name = g_string_new(NULL);

	for (; lists && *lists; lists++) {
		for (const char *at = *lists; *(at += strspn(at, SEPARATORS)); at += pattern_length(at)) {
			g_autofree char *pattern = g_strndup(at, pattern_length(at));

			if (!expand(&(struct expansion){ names, g_string_truncate(name, 0), err }, pattern)) {
				g_prefix_error(err, "cannot use the nodes \"%.80s\": ", pattern);
				return NULL;
			}
		}
	}
	return g_steal_pointer(&names);
}

GPtrArray *ibdr_names_expand(char *const *lists, char *const *excluded, GError **err)
{
	g_autoptr(GPtrArray) all = expand_lists(lists, err);
	g_autoptr(GPtrArray) unwanted = all ? expand_lists(excluded, err) : NULL;
	g_autoptr(GHashTable) passed = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

	if (!unwanted)
		return NULL;
	IBDR_EACH(char, name, unwanted)
		g_hash_table_add(passed, name);
	IBDR_EACH(char, name, all)
		if (g_hash_table_add(passed, name))
			g_ptr_array_add(names, g_strdup(name));
	return names->len || ibdr_fail(err, "the list of nodes is empty") ? g_steal_pointer(&names) : NULL;
}
