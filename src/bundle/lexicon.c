#include "bundle/lexicon.h"

#include <string.h>

#include "knowledge/flat.h"
#include "knowledge/regex.h"

#define PCI_PLACE "(?:P\\d+)?(?:[ospfdx]\\d{1,5}|np?\\d+|v\\d+)+"
#define DRIVER                                                                                                         \
	"mlx[45]|mthca|hfi1|qib|ipath|rxe|siw|efa|irdma|i40iw|iw_?cxgb4|cxgb[34]|bnxt_re|qedr|ocrdma|erdma|hns|"       \
	"mana|ionic|usnic|vmw_pvrdma|scif|cxi|ibsim"
#define INTERFACE                                                                                                      \
	"rdma|roce|ib|opa|hsn|eth|em|net|br|virbr|docker|bond|team|vlan|veth|tun|tap|dummy|mic|umad|issm|"             \
	"uverbs|ucm|o2ib|tcp|nvme"
#define DEVICE                                                                                                         \
	"(?:(?:" DRIVER "|" INTERFACE                                                                                  \
	")(?:_bond|_ib|_an|_port)?_?(?:0|[1-9]\\d{0,2})|(?:en|ib|roce|rdma|iw)" PCI_PLACE                              \
	"|p\\dp\\d|hca-\\d+|ofa-v2-(?:mlx[45]_|ib|scif|qib|mthca|cma-roe-eth)\\d(?:-\\d[a-z]?)?)"
#define PRODUCT                                                                                                        \
	"mellanox|nvidia|intel|qlogic|voltaire|infiniband|technologies|aggregation|node|switch|software|iwarp|stack|"  \
	"quantum(?:-[23])?|switchx|switchib|switch-ib|infiniscale(?:-i+v?)?|connectx-?\\d?|connectib|bluefield-?\\d?|" \
	"infinihost(?:ex)?|hca|rxe|localhost|none|mf0|mt(?:4[01]\\d\\d|[245]\\d{4})|"                                  \
	"m?(?:qm[89]\\d{3}|sb7\\d\\d0|sx6\\d{3}|cs[78]5\\d0|is5\\d{3}|q3[24]00)|isr[29]\\d{3}"
/* The program's own texts use such names as examples. */
#define LIKE_A_NAME "(?:node|host|leaf|spine|switch|gpu|cn|nsd|login|server|client|user|rack)[-_]?\\d+"

extern const char ibdr_program_words[];

/* What logs often say around the messages that signatures quote. */
static const char common_words[] =
	"jan feb mar apr may jun jul aug sep oct nov dec mon tue wed thu fri sat sun utc gmt kb mb gb tb kib mib gib "
	"ms us ns sec secs usec msec bin sbin usr lib lib64 etc var tmp opt home src include build run proc sys dev "
	"log txt out err gz xz tar json conf cc cpp cu py so ko stdin root hidden info warn debug trace notice "
	"el6 el7 el8 el9 el10 rhel centos rocky almalinux ubuntu debian sles suse fedora linux gnu lts generic "
	"bookworm trixie enterprise release final core stream amd64 x86_64 aarch64 arm64 ppc64le noarch "
	"in-addr ip6 arpa fabnum cookie index opcode len pid tid qpn psn wqe cqe ctx ret rc thread seconds bytes "
	"traceback line";

struct ibdr_lexicon {
	GHashTable *words;
	ibdr_regex *device, *product, *like_a_name;
};

static bool matches(ibdr_regex *regex, const char *word)
{
	return ibdr_regex_search(regex, word, strlen(word), 0);
}

static void add_word(ibdr_lexicon *lexicon, const char *start, const char *end)
{
	g_autofree char *word = g_ascii_strdown(start, end - start);

	if (!g_hash_table_contains(lexicon->words, word) && !matches(lexicon->like_a_name, word))
		g_hash_table_add(lexicon->words, g_steal_pointer(&word));
}

/* Adds each word, and each run of words that hyphens or underscores join. */
static void add_text(ibdr_lexicon *lexicon, const char *text)
{
	for (const char *at = text, *run = NULL; *at;) {
		const char *word = at;

		while (g_ascii_isalnum(*at))
			at++;
		if (at == word) {
			at += *at == '\\' && at[1] ? 2 : 1;
			continue;
		}
		add_word(lexicon, word, at);
		if (*at && strchr("-_", *at) && g_ascii_isalnum(at[1])) {
			run = run ? run : word;
		} else if (run) {
			add_word(lexicon, run, at);
			run = NULL;
		}
	}
}

ibdr_lexicon *ibdr_lexicon_new(void)
{
	ibdr_lexicon *lexicon = g_new(ibdr_lexicon, 1);

	*lexicon = (ibdr_lexicon){
		.words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.device = ibdr_regex_new("^" DEVICE "$", NULL),
		.product = ibdr_regex_new("^(?:" PRODUCT ")$", NULL),
		.like_a_name = ibdr_regex_new("^" LIKE_A_NAME "$", NULL),
	};
	add_text(lexicon, common_words);
	add_text(lexicon, ibdr_program_words);
	/* Not a site's own rules, which may well name its hosts. */
	for (const char *token = ibdr_built_in_knowledge; *token; token += strlen(token) + 1)
		if (*token == IBDR_TOKEN_SCALAR)
			add_text(lexicon, token + 1);
	return lexicon;
}

void ibdr_lexicon_free(ibdr_lexicon *lexicon)
{
	g_hash_table_unref(lexicon->words);
	ibdr_regex_free(lexicon->device);
	ibdr_regex_free(lexicon->product);
	ibdr_regex_free(lexicon->like_a_name);
	g_free(lexicon);
}

bool ibdr_lexicon_has(const ibdr_lexicon *lexicon, const char *word)
{
	g_autofree char *key = g_ascii_strdown(word, -1);

	return g_hash_table_contains(lexicon->words, key);
}

bool ibdr_lexicon_is_device(const ibdr_lexicon *lexicon, const char *word)
{
	return matches(lexicon->device, word);
}

bool ibdr_lexicon_is_product(const ibdr_lexicon *lexicon, const char *word)
{
	return matches(lexicon->product, word);
}
