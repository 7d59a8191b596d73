#include "bundle/names.h"

#include <string.h>

#include "base/text.h"
#include "knowledge/regex.h"

#define MOST_WORDS 12 /* in a name */
#define LEAST_SERIAL 4

/* cn7-ib, cn7ib0 and ib-cn7 are all cn7. */
#define CORE_OF_NAME                                                                                                   \
	"^(?:ib\\d?[-_](?=[a-z]))?(?<core>.+?)"                                                                        \
	"(?:[-_](?:ib|ipoib|opa|hca|eth|mic|roce|rdma|hsn|mlx[45]_)-?\\d*|(?<=..)(?:ipo)?ib\\d?)?$"
#define LOGIN "[a-z][a-z0-9._-]*"
#define MARKED_NAME                                                                                                    \
	"(?:/(?:home\\d*|users?|u|people|scratch|work)/|\\b(?:user(?:name)?|logname|login|owner)(?: ?= ?|: )[\"']?|"   \
	"\\b[ug]id=\\d+\\(|\\bfor user |(?<![\\w.])~)(?<user>" LOGIN ")|"                                              \
	"(?<![\\w.-])(?<user>[a-z][a-z0-9.-]*)@(?!o2ib|tcp|ibverbs|rdmacm|glibc|mlx5)(?<host>" LOGIN ")|"              \
	"\\b(?:host(?:name)?|nodename)(?: ?= ?|: )[\"']?(?<host>" LOGIN ")"

struct ibdr_names {
	ibdr_aliases *aliases;
	const ibdr_lexicon *lexicon;
	GHashTable *known; /* in lower case, to its replacement */
	GHashTable *stems; /* of devices, in lower case */
	ibdr_regex *core, *marked;
};

ibdr_names *ibdr_names_new(ibdr_aliases *aliases, const ibdr_lexicon *lexicon)
{
	ibdr_names *names = g_new(ibdr_names, 1);

	*names = (ibdr_names){
		.aliases = aliases,
		.lexicon = lexicon,
		.known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.core = ibdr_regex_new(CORE_OF_NAME, NULL),
		.marked = ibdr_regex_new(MARKED_NAME, NULL),
	};
	return names;
}

void ibdr_names_free(ibdr_names *names)
{
	g_hash_table_unref(names->known);
	g_hash_table_unref(names->stems);
	ibdr_regex_free(names->core);
	ibdr_regex_free(names->marked);
	g_free(names);
}

const char *ibdr_word_end(const char *text)
{
	while (g_unichar_isalnum(g_utf8_get_char(text)) || g_unichar_ismark(g_utf8_get_char(text)))
		text = g_utf8_next_char(text);
	return text;
}

const char *ibdr_compound_end(const char *text)
{
	const char *end = ibdr_word_end(text);

	while (end > text && (*end == '-' || *end == '_') && ibdr_word_end(end + 1) > end + 1)
		end = ibdr_word_end(end + 1);
	return end;
}

const char *ibdr_next_word(const char *text)
{
	while (*text && ibdr_word_end(text) == text)
		text = g_utf8_next_char(text);
	return text;
}

static bool is_number(const char *word)
{
	return !word[strspn(word, "0123456789")];
}

static void remember(ibdr_names *names, const char *name, const char *alias)
{
	g_hash_table_insert(names->known, g_ascii_strdown(name, -1), g_strdup(alias));
}

void ibdr_names_add(ibdr_names *names, const char *name, enum ibdr_alias_kind kind)
{
	name = ibdr_next_word(name);
	if (*name && !ibdr_text_is_one_of(name, "root|localhost|localdomain") &&
	    !(is_number(name) && strlen(name) < LEAST_SERIAL))
		remember(names, name, ibdr_alias_name(names->aliases, name, kind));
}

static void add_core(ibdr_names *names, const char *part, bool is_host, enum ibdr_alias_kind kind, GString *out)
{
	const size_t *found = ibdr_regex_search(names->core, part, strlen(part), 0);
	size_t start = found ? found[2] : 0, end = found ? found[3] : strlen(part), before = out->len;
	g_autofree char *core = g_strndup(part + start, end - start);

	g_string_append_printf(out, "%.*s%s%s", (int)start, part, ibdr_alias_name(names->aliases, core, kind),
			       part + end);
	/* An ordinary word in a description is not that node wherever it stands. */
	if (is_host || !ibdr_lexicon_has(names->lexicon, core)) {
		ibdr_names_add(names, core, kind);
		remember(names, part, out->str + before);
	}
}

/* The slot in "MQM8700/U1", or the adapter in "cn7 HCA-1" and in "localhost HCA-1". */
static bool is_component(const ibdr_names *names, const char *part, char before, bool follows_name)
{
	if (before == '/' && follows_name && strlen(part) <= 3)
		return true;
	return (follows_name || before == ' ') && ibdr_lexicon_is_device(names->lexicon, part);
}

void ibdr_names_add_node(ibdr_names *names, const char *text, enum ibdr_alias_kind kind)
{
	g_autoptr(GString) alias = g_string_new(NULL);
	const char *start = ibdr_next_word(text), *end = start;
	bool named = false;

	for (const char *at = start; *at; at = ibdr_next_word(end)) {
		g_string_append_len(alias, end, at - end);
		end = ibdr_compound_end(at);

		g_autofree char *part = g_strndup(at, (gsize)(end - at)), *device = NULL;

		if (is_number(part) || ibdr_lexicon_is_product(names->lexicon, part) ||
		    (at > text && is_component(names, part, at[-1], named))) {
			g_string_append(alias, part);
			continue;
		}
		if (named && kind == IBDR_ALIAS_HOST && at - 1 == strchr(start, ' ') && g_ascii_isdigit(end[-1])) {
			ibdr_names_add_device(names, part);
			device = ibdr_names_device(names, part);
		}
		if (device)
			g_string_append(alias, device);
		else
			add_core(names, part, !named && kind == IBDR_ALIAS_HOST,
				 named && at[-1] == '.' ? IBDR_ALIAS_WORD : kind, alias);
		named = true;
	}

	g_autofree char *whole = g_strndup(start, (gsize)(end - start));

	if (named)
		remember(names, whole, alias->str);
}

void ibdr_names_add_marked(ibdr_names *names, const char *text)
{
	size_t length = strlen(text);

	for (const size_t *found = NULL;
	     (found = ibdr_regex_search(names->marked, text, length, found ? found[1] : 0));) {
		for (guint group = 1; group < ibdr_regex_group_count(names->marked) + 1; group++) {
			const size_t *bounds = found + 2UL * group;

			if (bounds[0] == IBDR_GROUP_UNSET)
				continue;

			size_t end = bounds[1];

			while (!g_ascii_isalnum(text[end - 1]))
				end--;

			g_autofree char *name = g_strndup(text + bounds[0], end - bounds[0]);

			if (ibdr_lexicon_is_device(names->lexicon, name))
				continue;
			if (ibdr_text_equal(ibdr_regex_group_name(names->marked, group), "user"))
				ibdr_names_add(names, name, IBDR_ALIAS_USER);
			else
				ibdr_names_add_node(names, name, IBDR_ALIAS_HOST);
		}
	}
}

static char *stem_of(const char *word)
{
	size_t length = strlen(word);

	while (length && g_ascii_isdigit(word[length - 1]))
		length--;
	return strlen(word) - length < LEAST_SERIAL ? g_ascii_strdown(word, (gssize)length) : NULL;
}

void ibdr_names_add_device(ibdr_names *names, const char *name)
{
	g_autofree char *word = g_strndup(name, (gsize)(ibdr_compound_end(name) - name));
	char *stem = ibdr_lexicon_is_device(names->lexicon, word) ? NULL : stem_of(word);

	if (stem)
		g_hash_table_add(names->stems, stem);
}

char *ibdr_names_device(const ibdr_names *names, const char *word)
{
	g_autofree char *stem = stem_of(word);

	if (!stem || !*stem || !g_hash_table_contains(names->stems, stem))
		return NULL;
	if (ibdr_lexicon_has(names->lexicon, stem))
		return g_strdup(word);
	return g_strconcat(ibdr_alias_stem(names->aliases, stem), word + strlen(stem), NULL);
}

size_t ibdr_names_find(const ibdr_names *names, const char *text, const char **alias)
{
	size_t longest = 0;
	const char *end = text;

	for (int words = 0; words < MOST_WORDS && *(end = ibdr_next_word(end)); words++) {
		end = ibdr_word_end(end);

		g_autofree char *key = g_ascii_strdown(text, end - text);
		const char *found = g_hash_table_lookup(names->known, key);

		if (found) {
			*alias = found;
			longest = (size_t)(end - text);
		}
	}
	return longest;
}
