#include "bundle/scrubber.h"

#include <string.h>

#include "base/list.h"
#include "base/nodeset.h"
#include "base/text.h"
#include "bundle/addresses.h"
#include "bundle/mender.h"
#include "bundle/names.h"
#include "bundle/runs.h"
#include "knowledge/regex.h"

#define MOST_IN_RANGE 4096 /* a longer range is replaced as one word */
#define MOST_LETTER_RUNS 2 /* in a number with units; more make a serial number, such as 7X4K2M3 */
#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define NODE_RANGE "\\G[a-z][\\w-]*(?:\\[\\d+(?:[-,]\\d+)*\\](?:[\\w-]*[a-z0-9])?)+"
/* Any two letters are a country's, but for the endings of files. nvidia.com/gpu is a resource in Kubernetes. */
#define DOMAIN                                                                                                         \
	"\\G(?!(?:nvidia|amd)\\.com/"                                                                                  \
	"gpu)(?:[\\w-]+\\.)+(?:com|org|net|edu|gov|mil|local|internal|lan|corp|cloud|cluster|"                         \
	"(?!cc|cu|fw|go|gz|ko|py|rs|sh|so|xz)[a-z]{2})(?![\\w(]|\\.\\w)"
#define FILE_ENDINGS "log|txt|out|err|json|tar|tgz|gz|xz|zst|bz2|zip|conf|sh|py|latest"

struct ibdr_scrubber {
	ibdr_aliases *aliases;
	ibdr_lexicon *lexicon;
	ibdr_names *names;
	ibdr_addresses *addresses;
	ibdr_mender *mender;
	ibdr_regex *range, *domain;
};

struct job {
	ibdr_scrubber *scrubber;
	enum ibdr_text_kind kind;
	GHashTable *spared;
	GString *out;
};

ibdr_scrubber *ibdr_scrubber_new(ibdr_aliases *aliases)
{
	ibdr_scrubber *scrubber = g_new(ibdr_scrubber, 1);
	ibdr_lexicon *lexicon = ibdr_lexicon_new();

	*scrubber = (ibdr_scrubber){
		.aliases = aliases,
		.lexicon = lexicon,
		.names = ibdr_names_new(aliases, lexicon),
		.addresses = ibdr_addresses_new(aliases),
		.mender = ibdr_mender_new(),
		.range = ibdr_regex_new(NODE_RANGE, NULL),
		.domain = ibdr_regex_new(DOMAIN, NULL),
	};
	return scrubber;
}

void ibdr_scrubber_free(ibdr_scrubber *scrubber)
{
	ibdr_regex_free(scrubber->range);
	ibdr_regex_free(scrubber->domain);
	ibdr_addresses_free(scrubber->addresses);
	ibdr_mender_free(scrubber->mender);
	ibdr_names_free(scrubber->names);
	ibdr_lexicon_free(scrubber->lexicon);
	g_free(scrubber);
}

/* Calls `take` for each stretch of the text between addresses, whose replacements go to the job's output. */
static void split_at_addresses(const struct job *job, const char *text, void (*take)(const struct job *, const char *))
{
	g_autoptr(GString) address = g_string_new(NULL);
	g_autofree char *mended = job->kind == IBDR_TEXT_ANY ? ibdr_mender_mend(job->scrubber->mender, text) : NULL;
	size_t from = 0, bounds[2];

	text = mended ? mended : text;
	while (ibdr_addresses_find(job->scrubber->addresses, text, from, job->kind >= IBDR_TEXT_VERSION, bounds,
				   address)) {
		g_autofree char *before = g_strndup(text + from, bounds[0] - from);

		take(job, before);
		g_string_append(job->out, address->str);
		from = bounds[1];
	}
	take(job, text + from);
}

static void learn_words(const struct job *job, const char *text)
{
	ibdr_names *names = job->scrubber->names;

	if (job->kind == IBDR_TEXT_HOST || job->kind == IBDR_TEXT_SWITCH)
		ibdr_names_add_node(names, text, job->kind == IBDR_TEXT_HOST ? IBDR_ALIAS_HOST : IBDR_ALIAS_SWITCH);
	else if (job->kind == IBDR_TEXT_USER || job->kind == IBDR_TEXT_SERIAL)
		ibdr_names_add(names, text, job->kind == IBDR_TEXT_USER ? IBDR_ALIAS_USER : IBDR_ALIAS_WORD);
	else if (job->kind == IBDR_TEXT_DEVICE)
		ibdr_names_add_device(names, text);
	else if (job->kind == IBDR_TEXT_ANY)
		ibdr_names_add_marked(names, text);
}

void ibdr_scrubber_learn(ibdr_scrubber *scrubber, const char *text, enum ibdr_text_kind kind)
{
	g_autoptr(GString) unused = g_string_new(NULL);

	split_at_addresses(&(struct job){ scrubber, kind, NULL, unused }, text, learn_words);
}

static bool consists_of(const char *word, const char *characters)
{
	return !word[strspn(word, characters)];
}

static bool is_needed(const struct job *job, const char *word)
{
	return job->spared && g_hash_table_contains(job->spared, word);
}

static bool has_needed_word(const struct job *job, const char *text)
{
	for (const char *at = ibdr_next_word(text), *end; job->spared && *at; at = ibdr_next_word(end)) {
		end = ibdr_word_end(at);

		g_autofree char *word = g_strndup(at, (gsize)(end - at));

		if (is_needed(job, word))
			return true;
	}
	return false;
}

static bool is_known_word(const struct job *job, const char *word)
{
	return is_needed(job, word) || ibdr_lexicon_has(job->scrubber->lexicon, word) ||
	       ibdr_lexicon_is_device(job->scrubber->lexicon, word);
}

/* Whether what stands between its digits is known, as in 100Gb, 4x and 2304mlnx44. */
static bool has_known_letters(const struct job *job, const char *word, size_t longest_unknown)
{
	g_auto(GStrv) runs = g_strsplit_set(word, DIGITS, -1);
	guint count = 0;

	for (char **run = runs; *run; run++) {
		if (strlen(*run) > longest_unknown && !ibdr_lexicon_has(job->scrubber->lexicon, *run))
			return false;
		count += **run != '\0';
	}
	return count <= MOST_LETTER_RUNS || job->kind == IBDR_TEXT_VERSION;
}

/* The low half of a GUID, or what follows the vendor's part of a MAC address. */
static bool put_tail(const struct job *job, const char *word)
{
	guint64 value = g_ascii_strtoull(word, NULL, 16);
	int mark = g_str_has_prefix(word, "0x") ? 2 : 0;

	if (!ibdr_alias_tail(job->scrubber->aliases, &value, value >> 24 ? 4 : 3))
		return false;
	g_string_append_printf(job->out, "%.*s%0*x", mark, word, (int)strlen(word) - mark, (guint)value);
	return true;
}

/* One run of letters and digits. Long numbers have gone with the addresses. */
static void put_word(const struct job *job, const char *word)
{
	bool is_hex = consists_of(g_str_has_prefix(word, "0x") ? word + 2 : word, HEX_DIGITS);
	bool is_number = g_ascii_isdigit(*word) ? is_hex || has_known_letters(job, word, 1)
						: is_hex && (strlen(word) <= 2 || consists_of(word, "fF"));

	if (is_hex && put_tail(job, word))
		return;
	if (is_number || !word[1] || is_known_word(job, word) ||
	    (job->kind == IBDR_TEXT_VERSION && has_known_letters(job, word, 2)))
		g_string_append(job->out, word);
	else
		g_string_append(job->out, is_hex ? ibdr_alias_hex_word(job->scrubber->aliases, word)
						 : ibdr_alias_name(job->scrubber->aliases, word, IBDR_ALIAS_WORD));
}

/* Known words make up identifiers such as ibv_create_qp and mlx5_0-1, but also names such as gpu-node-7. */
static bool may_be_name(const struct job *job, char **words, const char *compound)
{
	bool has_number = false;

	for (char **word = words; *word; word++)
		has_number |= consists_of(*word, DIGITS);
	if (has_needed_word(job, compound) || !words[0] || !words[1] || g_ascii_isdigit(*compound) ||
	    job->kind == IBDR_TEXT_VERSION || (strpbrk(words[0], DIGITS) && is_known_word(job, words[0])))
		return false;
	return has_number || strchr(compound, '-');
}

/* What is not replaced as one name may still hold an address: ib0_10_1_2_200. */
static void put_each_word(const struct job *job, const char *at)
{
	while (*at) {
		size_t length =
			ibdr_run_replace_start(job->scrubber->aliases, at, 0, job->kind >= IBDR_TEXT_VERSION, job->out);

		if (!length) {
			g_autofree char *word = g_strndup(at, length = strcspn(at, "-_"));

			if (length)
				put_word(job, word);
		}
		at += length;
		if (*at == '-' || *at == '_')
			g_string_append_c(job->out, *at++);
	}
}

static void put_compound(const struct job *job, const char *compound)
{
	g_auto(GStrv) words = g_strsplit_set(compound, "-_", -1);
	g_autofree char *device = ibdr_names_device(job->scrubber->names, compound);

	if (device) {
		g_string_append(job->out, device);
	} else if (job->kind == IBDR_TEXT_PRODUCT || is_known_word(job, compound) ||
		   ibdr_lexicon_is_product(job->scrubber->lexicon, compound)) {
		g_string_append(job->out, compound);
	} else if (may_be_name(job, words, compound)) {
		g_string_append(job->out, ibdr_alias_name(job->scrubber->aliases, compound, IBDR_ALIAS_WORD));
	} else {
		put_each_word(job, compound);
	}
}

static bool is_spared(const struct job *job, const char *text, size_t length)
{
	g_autofree char *word = g_strndup(text, length);

	return is_needed(job, word) || (job->kind >= IBDR_TEXT_DEVICE && is_known_word(job, word));
}

static size_t find_name(const struct job *job, const char *text, const char **alias)
{
	size_t length = ibdr_names_find(job->scrubber->names, text, alias);

	return length && !is_spared(job, text, length) ? length : 0;
}

/* Replaces each label of a domain name that starts at `text`, and returns its end. */
static const char *put_labels(const struct job *job, const char *text)
{
	for (const char *end; (end = ibdr_compound_end(text)) > text; text = end + 1) {
		g_autofree char *label = g_strndup(text, (gsize)(end - text));
		bool stays = consists_of(label, DIGITS) || ibdr_text_is_one_of(label, FILE_ENDINGS) ||
			     ibdr_lexicon_is_device(job->scrubber->lexicon, label) ||
			     is_spared(job, text, strlen(label));

		if (stays)
			g_string_append(job->out, label);
		else if (has_needed_word(job, label))
			put_compound(job, label);
		else
			g_string_append(job->out, ibdr_alias_name(job->scrubber->aliases, label, IBDR_ALIAS_WORD));
		if (*end != '.')
			return end;
		g_string_append_c(job->out, '.');
	}
	return text;
}

static void put_words(const struct job *job, const char *text);

/* node[1-3] stands for names that may also stand alone. Returns false for what is no range, such as sshd[4711]. */
static bool put_range(const struct job *job, const char *range)
{
	g_autoptr(GPtrArray) members = ibdr_nodeset_expand(range, MOST_IN_RANGE);
	g_autoptr(GPtrArray) replaced = g_ptr_array_new_with_free_func(g_free);
	const char *alias;

	if (members && members->len == 1 && !find_name(job, members->pdata[0], &alias) && !strstr(range, "[00"))
		return false;
	IBDR_EACH(const char, member, members) {
		struct job inner = *job;

		inner.out = g_string_new(NULL);
		split_at_addresses(&inner, member, put_words);
		g_ptr_array_add(replaced, g_string_free(inner.out, FALSE));
	}

	g_autofree char *folded = members ? ibdr_nodeset_fold(replaced, G_MAXUINT) : NULL;

	g_string_append(job->out, folded ? folded : ibdr_alias_name(job->scrubber->aliases, range, IBDR_ALIAS_WORD));
	return true;
}

/* Where a compound stops being one name: at a known name inside it, a device (cn7-ib0) or a version (libfoo-1.2). */
static const char *cut_compound(const struct job *job, const char *text)
{
	const char *end = ibdr_compound_end(text), *alias;
	g_autofree char *whole = g_strndup(text, (gsize)(end - text));

	for (const char *at = ibdr_word_end(text); at < end && !is_known_word(job, whole); at = ibdr_word_end(at + 1)) {
		const char *after_digits = at + 1 + strspn(at + 1, DIGITS);

		if (find_name(job, at + 1, &alias) ||
		    ibdr_lexicon_is_device(job->scrubber->lexicon, whole + (at + 1 - text)) ||
		    (after_digits > at + 1 && *after_digits == '.' && g_ascii_isdigit(after_digits[1])))
			return at;
	}
	return end;
}

/* Lustre gives the kind of a request as in "o250->". */
static bool is_opcode(const char *word, const char *end)
{
	return *word == 'o' && word + 1 + strspn(word + 1, DIGITS) == end && g_str_has_prefix(end, "->");
}

/* Takes what starts with the word at `at`, and returns its end. */
static const char *put_next(const struct job *job, const char *text, const char *at, size_t length)
{
	const size_t *found = ibdr_regex_search(job->scrubber->range, text, length, (size_t)(at - text));
	g_autofree char *range = found ? g_strndup(at, found[1] - found[0]) : NULL;

	if (range && job->kind != IBDR_TEXT_PRODUCT && !has_needed_word(job, range) && put_range(job, range))
		return at + strlen(range);

	const char *alias, *end = at + find_name(job, at, &alias);

	if (end > at) {
		g_string_append(job->out, alias);
		if (*end != '.' || job->kind >= IBDR_TEXT_DEVICE)
			return end;
		g_string_append_c(job->out, '.');
		return put_labels(job, end + 1);
	}
	if (job->kind < IBDR_TEXT_DEVICE && ibdr_regex_search(job->scrubber->domain, text, length, (size_t)(at - text)))
		return put_labels(job, at);
	end = cut_compound(job, at);

	g_autofree char *compound = g_strndup(at, (gsize)(end - at));

	if (is_opcode(at, end))
		g_string_append(job->out, compound);
	else
		put_compound(job, compound);
	return end;
}

static void put_words(const struct job *job, const char *text)
{
	size_t length = strlen(text);

	for (const char *at = text; *at;) {
		if (ibdr_word_end(at) > at) {
			at = put_next(job, text, at, length);
		} else {
			g_string_append_unichar(job->out, g_utf8_get_char(at));
			at = g_utf8_next_char(at);
		}
	}
}

char *ibdr_scrubber_scrub(ibdr_scrubber *scrubber, const char *text, enum ibdr_text_kind kind, GHashTable *spared)
{
	struct job job = { scrubber, kind, spared, g_string_new(NULL) };

	split_at_addresses(&job, text, put_words);
	return g_string_free(job.out, FALSE);
}
