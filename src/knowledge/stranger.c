#include "knowledge/stranger.h"

#include <string.h>

/* How far from a call's name its errno may stand. */
#define REACH 260

enum search {
	RDMA_WORD,
	FAINT_SUBJECT,
	FAINT_FAILURE,
	ROUTINE,
	FAILURE,
	RDMA_ERROR,
	FAILURE_IN_WORDS,
	CALL_FAILED,
	ERRNO_TEXT,
	ERRNO_NUMBER,
	STATE,
	DEVICE,
	REJECT,
	VENDOR,
	SEARCHES
};

#define FAILURE_WORD                                                                                                   \
	"\\b(?<!no )(?<!\\b0 )(?<!without )(?:fail(?:ed|s|ure)?|errors?|err|errno|can ?not|can.?t|couldn.?t|"          \
	"could not|unable|fatal|nccl warn|timed out|denied|refused|abort(?:ed|ing)?|invalid|unsupported|"              \
	"not supported|not found|unreachable|no such|returned (?:null|-?[1-9]\\d*))"                                   \
	"\\b(?! ?[:=] ?0\\b)(?![.]\\w|-\\w)"

/* Matches nothing, and keeps the alternatives after it from matching inside such text. */
#define PASS_OVER(text) "(?:" text ")(*SKIP)(*FAIL)|"

/* A word of failure in an option, a setting, a comment, a table's heading or a metric at zero tells of none. */
#define NO_REPORT                                                                                                      \
	PASS_OVER("(?<!\\S)--[a-z][\\w=-]*|=no\\b|(?<!\\S)# (?!\\[).*|packets +errors +dropped.*|"                     \
		  "\\b\\w++\\{[^{}]*+\\} 0$")

/* What RDMA's short terms also stand for: a user's group, a file's or domain's ending, a GPU's parts, and so on. */
#define NAMESAKE                                                                                                       \
	"\\buid\\b.{0,16}\\bgid|process gid|\\w\\.(?:fi|dat)\\b|sa_family|(?:evp|fips)_pkey|"                          \
	"dcgm_fi|\\w-smi\\b|\\bsm(?:_\\d| arch| \\d+ warp)|lid (?:device|switch)|sw_lid|"                              \
	"(?-i:\\bvma\\b)|\\bnid(?:\\d+| \\d+(?![\\d.@])|=)"

/* The programs, parts and terms that a person would take for RDMA's. The long ones count inside a name too. */
#define FAINT_SUBJECT_WORD                                                                                             \
	"rdma|verbs|infiniband|mlx|mellanox|connectx|ofed|o2ib|ipoib|opensm|[nr]ccl\\b|nvshmem|libfabric|dapl|"        \
	"mvapich|peer_?mem|openfabrics|subnet.manager|sr-?iov|numvfs|memlock|umad|gpudirect|"                          \
	"\\bERR [0-9A-F]{4}:|\\.(?:c|cc|h|inl):\\d+ +(?:fatal: |assertion)|"                                           \
	"(?<![a-z0-9])(?:ib[vp]?\\d*|ibs\\w+|ib(?:acm|stat|diag|net|link|ping|route|query|port|check)\\w*|"            \
	"osm|smi?|sa|uc[xpstmc]|ofi|fi|psmx?[23]?|opx|efa|hfi1?|hns|mthca|qedr\\d*|bnxt|iwarp|iwpmd|isert?|"           \
	"srpt?|lnet\\w*|nid|mv2|mpi_rank|btl|mtl|pml|hcoll|sharp|gloo|acmp?|scif|vma|dat|vbuf|mst|mft|"                \
	"flint|icmd|roce\\w*|hcas?|qps?|cq[es]?|srq|wqe|mr|pd|xrc|odp|[ds]?lid|s?gid|guid|p_?key|[lr]key|"             \
	"bar1|gdr\\w*|mcast|multicast|fabric)(?![a-z0-9])"

#define FAINT_FAILURE_WORD                                                                                             \
	"[a-z]Error\\b|_ERR|-E-|\\bBUG\\b|\\b(?:too|warn(?:ing)?|not?) |n't\\b|"                                       \
	"\\b(?:assert|segfault|exceed|corrupt|mismatch|reject|drop[ps]|degraded|missing|wrong|bad|busy|lost|"          \
	"timeout|insufficient|incompatible|duplicate|unknown|unavailable)[a-z]{0,4}\\b(?! ?[:=] ?0\\b)"

/* A placeholder's name in a group makes it that field. A vocabulary's spellings stand for the "%s". */
static const struct {
	const char *expression;
	const struct ibdr_vocabulary *vocabulary;
} searches[SEARCHES] = {
	[RDMA_WORD] = { "" },
	[FAINT_SUBJECT] = { PASS_OVER(NAMESAKE) FAINT_SUBJECT_WORD },
	[FAINT_FAILURE] = { NO_REPORT FAILURE_WORD "|" FAINT_FAILURE_WORD },
	[ROUTINE] = { "(?-i)\\b(?:INFO|DEBUG|TRACE|DIAG)\\b|\\[I\\]|-I-|<(?:info|debug)>" },
	[FAILURE] = { FAILURE_WORD "|\\b(?!success|ok\\b)%s|\\b(?:ret|rc|res|status) ?[:=] ?-?[1-9]"
				   "|\\b(?:ibv|rdma)_\\w+(?:\\(\\))?: -[1-9]\\d*$",
		      &ibdr_errnos },
	[RDMA_ERROR] = { NO_REPORT FAILURE_WORD },
	[FAILURE_IN_WORDS] = { NO_REPORT "(?<!\\b0) (?:failed|cannot|could not|unable|aborted)\\b" },
	[CALL_FAILED] = { "^[^ ]*(?: ?\\(.*?\\))?(?!\\+0x|\\.[ch]\\b)(?! ?(?:succe|done|ok\\b))" },
	[ERRNO_TEXT] = { "\\b(?!ok\\b)(?<errno>%s)", &ibdr_errnos },
	[ERRNO_NUMBER] = { "\\b(?:errno|error(?:[ _]?(?:code|no|number))?|err(?:code)?|ret(?:urn(?:ed|s)?)?(?: "
			   "?(?:code|val(?:ue)?))?|rc|res|"
			   "status|code|fail(?:ed|ure)(?: with)?)(?: is)?[ "
			   ":=(\\[,]+(?<errno>(?!-1\\b|0\\b)-?\\d{1,3})(?![\\w]|[.:]\\d)" },
	[STATE] = { "(?:\\bto |-> ?|\\bnext state |[a-z]2|_to_|\\(|\\bstate[ "
		    "=:]+|qps_)(?<state>RTR|RTS|INIT)(?![a-z0-9])(?!.{0,20}(?:to |> ?|state )RT[RS]\\b)" },
	[DEVICE] = { "\\b(?<device>(?:mlx[45]|hfi1|bnxt_re|efa|erdma|ionic|cxgb4|mana)_(?:bond_)?\\d+|(?:mthca|qib|"
		     "irdma|rxe|siw|qedr|bnxt_re|scif)\\d+)"
		     "(?:(?::|/| port )(?<port>[1-9])\\b)?(?![\\w.])" },
	[REJECT] = { "\\b(?:status|error|reason|err)[ :=(]+(?<reject>-?\\d+)\\b" },
	[VENDOR] = { "\\bvend(?:or)?[ _]?(?:err(?:or)?)?[ :=]+(?<vendor>0x[0-9a-f]+)\\b" },
};

/* With a word of failure, these make a line worth listing. */
static const char *const rdma_words[] = {
	"ibv_a",      "ibv_c",      "ibv_d",     "ibv_e",          "ibv_f",      "ibv_g",      "ibv_m",     "ibv_o",
	"ibv_p",      "ibv_q",      "ibv_r",     "ibv_w",          "rdma_",      "rdma ",      "rdma:",     " rdma",
	"rdmacm",     "verbs",      "mlx5_",     "mlx4_",          "mlx5:",      "mlx5dv",     "ibwarn",    "ibpanic",
	"infiniband", "ipoib",      "o2ibl",     "roce ",          "rocev2",     "umad_",      "openib",    "opensm",
	"libfabric",  "ucx error",  "nccl warn", "net/ib",         "queue pair", "ib_core",    "hfi1_",     "irdma",
	"bnxt_re",    "ib device",  "ib port",   "create qp",      "modify qp",  "ib_uverbs",  "ib_umad",   "ib_cm:",
	"[qedr_",     "qedr:",      "iw_cxgb",   "i40iw",          "hns_roce",   "ocrdma",     "ib_mthca",  "ib_qib",
	"erdma",      "mana_ib",    "rxe0:",     "siw0:",          "ib_srp",     "ib_iser",    "acm_ep",    "acmp_",
	"ibacm",      "p_key",      " pkey",     "gid index",      "fabtests",   "fi_getinfo", "fi_cq_",    "fi_eq_",
	"ofi_rxm",    "ucx  error", "nvshmem",   "kiblnd",         "lneterror",  "dapl ",      "udapl",     "psm2_",
	"psm3_",      "ibdiag",     "iberror",   "subnet manager", "mellanox",   "connectx",   "gpudirect", "to rtr",
	"to rts",
};

struct ibdr_stranger {
	const struct ibdr_knowledge *knowledge;
	ibdr_regex *regexes[SEARCHES];
};

ibdr_stranger *ibdr_stranger_new(const struct ibdr_knowledge *knowledge)
{
	ibdr_stranger *stranger = g_new0(ibdr_stranger, 1);

	stranger->knowledge = knowledge;
	return stranger;
}

void ibdr_stranger_free(ibdr_stranger *stranger)
{
	for (int i = 0; i < SEARCHES; i++)
		ibdr_regex_free(stranger->regexes[i]);
	g_free(stranger);
}

void ibdr_stranger_list_words(const ibdr_stranger *stranger, void (*take)(void *data, const char *word), void *data)
{
	GHashTableIter calls;
	void *name;

	for (size_t i = 0; i < G_N_ELEMENTS(rdma_words); i++)
		take(data, rdma_words[i]);
	for (g_hash_table_iter_init(&calls, stranger->knowledge->calls); g_hash_table_iter_next(&calls, &name, NULL);)
		if (!g_str_has_prefix(name, "ibv_") && !g_str_has_prefix(name, "rdma_"))
			take(data, name);
}

static ibdr_regex *compile(enum search which)
{
	g_auto(GStrv) parts = g_strsplit(searches[which].expression, "%s", 2);
	g_autoptr(GString) expression = g_string_new(parts[0]);

	if (searches[which].vocabulary) {
		ibdr_vocabulary_append_regex(searches[which].vocabulary, expression);
		g_string_append(expression, parts[1]);
	}
	for (size_t i = 0; which == RDMA_WORD && i < G_N_ELEMENTS(rdma_words); i++)
		g_string_append_printf(expression, "%s\\Q%s\\E", i ? "|" : "", rdma_words[i]);
	return ibdr_regex_new(expression->str, NULL);
}

static const size_t *search(ibdr_stranger *stranger, enum search which, const char *text, size_t start, size_t end)
{
	if (!stranger->regexes[which])
		stranger->regexes[which] = compile(which);
	return start < end ? ibdr_regex_search(stranger->regexes[which], text + start, end - start, 0) : NULL;
}

static bool collect(ibdr_stranger *stranger, enum search which, const char *text, size_t start, size_t end,
		    struct ibdr_match *match)
{
	const size_t *at = search(stranger, which, text, start, end);
	const ibdr_regex *regex = stranger->regexes[which];

	for (size_t group = 1; at && group <= ibdr_regex_group_count(regex); group++)
		if (at[2 * group] != IBDR_GROUP_UNSET)
			ibdr_match_add_typed(match, ibdr_placeholder_find(ibdr_regex_group_name(regex, (guint)group)),
					     stranger->knowledge, text + start + at[2 * group],
					     at[2 * group + 1] - at[2 * group]);
	return at != NULL;
}

bool ibdr_stranger_tells_failure(ibdr_stranger *stranger, const char *text, size_t start, size_t end)
{
	return search(stranger, FAILURE, text, start, end) != NULL;
}

bool ibdr_stranger_states_failure(ibdr_stranger *stranger, const char *text, size_t start, size_t end)
{
	return search(stranger, FAILURE_IN_WORDS, text, start, end) != NULL;
}

bool ibdr_stranger_is_routine(ibdr_stranger *stranger, const char *text, size_t start, size_t end)
{
	return search(stranger, ROUTINE, text, start, end) != NULL;
}

static bool is_name_character(char c)
{
	return g_ascii_isalnum(c) || c == '_';
}

bool ibdr_stranger_find_call(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
			     struct ibdr_match *match)
{
	for (const char *mark; start < end && (mark = memchr(text + start, '_', end - start));) {
		size_t first = (size_t)(mark - text), last = first;

		while (first > start && is_name_character(text[first - 1]))
			first--;
		while (last < end && is_name_character(text[last]))
			last++;

		const char *call = ibdr_knowledge_call(stranger->knowledge, text + first, last - first);
		size_t near_end = MIN(end, last + REACH);

		if (call && search(stranger, CALL_FAILED, text, first, near_end) &&
		    search(stranger, FAILURE, text, MAX(start + REACH / 4, first) - REACH / 4, near_end)) {
			ibdr_match_start(match, NULL, first, last);
			ibdr_match_add(match, "call", call, strlen(call));
			return true;
		}
		start = last;
	}
	return false;
}

static void mark_unexplained(struct ibdr_match *match, bool faint)
{
	ibdr_match_add(match, "tag", IBDR_UNEXPLAINED, strlen(IBDR_UNEXPLAINED));
	if (faint)
		ibdr_match_add(match, IBDR_FAINT, "yes", strlen("yes"));
}

bool ibdr_stranger_is_error(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
			    struct ibdr_match *match)
{
	if (!search(stranger, RDMA_WORD, text, start, end) || !search(stranger, RDMA_ERROR, text, start, end))
		return false;
	ibdr_match_start(match, NULL, start, end);
	mark_unexplained(match, false);
	return true;
}

bool ibdr_stranger_is_faint_error(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
				  struct ibdr_match *match)
{
	if (!search(stranger, FAINT_FAILURE, text, start, end) || !search(stranger, FAINT_SUBJECT, text, start, end) ||
	    ibdr_stranger_is_routine(stranger, text, start, end))
		return false;
	ibdr_match_start(match, NULL, start, end);
	mark_unexplained(match, true);
	return true;
}

void ibdr_stranger_judge_phrase(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
				struct ibdr_match *match)
{
	bool about_rdma = search(stranger, RDMA_WORD, text, start, end);
	bool has_reason = ibdr_match_get(match, "errno") || ibdr_match_get(match, "status");

	if (!has_reason || !(about_rdma || search(stranger, FAINT_SUBJECT, text, start, end)))
		mark_unexplained(match, !about_rdma);
}

void ibdr_stranger_complete(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
			    struct ibdr_match *match)
{
	const char *call = ibdr_match_get(match, "call");
	bool general = ibdr_match_is_general(match);

	start = MAX(start + REACH, match->start) - REACH;
	end = MIN(end, match->end + REACH);
	if (call && !ibdr_match_get(match, "errno") && !collect(stranger, ERRNO_TEXT, text, match->start, end, match) &&
	    !collect(stranger, ERRNO_NUMBER, text, match->start, end, match) && general &&
	    !collect(stranger, ERRNO_TEXT, text, start, match->start, match))
		collect(stranger, ERRNO_NUMBER, text, start, match->start, match);
	if (call && !strcmp(call, "modify_qp") && !ibdr_match_get(match, "state"))
		collect(stranger, STATE, text, start, end, match);
	if (!general)
		return;
	collect(stranger, DEVICE, text, start, end, match);
	if (ibdr_match_get(match, "cm"))
		collect(stranger, REJECT, text, match->start, end, match);
	if (ibdr_match_get(match, "status"))
		collect(stranger, VENDOR, text, start, end, match);
}
