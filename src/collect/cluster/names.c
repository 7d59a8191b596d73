#include "collect/cluster/names.h"

#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/nodeset.h"

#define SEPARATORS ", \t\r\n"
#define LONGEST_NAME 253

/* Whether the names are short enough for hosts, judged before any is made. */
static bool is_short(const char *pattern)
{
	size_t length = 0, longest_number = 0;
	bool inside = false;

	for (size_t step; *pattern; pattern += MAX(step, 1)) {
		inside = *pattern == '[' || (inside && *pattern != ']');
		step = inside ? strspn(pattern, G_CSET_DIGITS) : 0;
		length += inside ? MAX(longest_number, step) - longest_number : *pattern != ']';
		longest_number = inside ? MAX(longest_number, step) : 0;
	}
	return length <= LONGEST_NAME;
}

static bool expand(GPtrArray *names, const char *pattern, GError **err)
{
	if (*pattern == '@')
		return ibdr_fail(err, "for a ClusterShell group, give -w \"$(nodeset -f @GROUP)\"");
	if (!is_short(pattern))
		return ibdr_fail(err, "a name has at most %d characters", LONGEST_NAME);

	g_autoptr(GPtrArray) more = ibdr_nodeset_expand(pattern, IBDR_MOST_CLUSTER_NODES - names->len);

	if (!more)
		return ibdr_fail(err, "write ranges as in node[001-004,117], for at most %d nodes",
				 IBDR_MOST_CLUSTER_NODES);
	IBDR_EACH(const char, name, more) {
		if (!g_ascii_isalnum(*name) || name[strspn(name, IBDR_NAME_CHARACTERS)])
			return ibdr_fail(err, "a name starts with a letter or a digit, and may also hold dots, hyphens "
					      "and underscores");
		g_ptr_array_add(names, g_strdup(name));
	}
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

	for (; lists && *lists; lists++) {
		for (const char *at = *lists; *(at += strspn(at, SEPARATORS)); at += pattern_length(at)) {
			g_autofree char *pattern = g_strndup(at, pattern_length(at));

			if (!expand(names, pattern, err)) {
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
