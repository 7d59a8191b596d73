#include "base/secret.h"

#include <glib.h>
#include <string.h>

#define HIDDEN "<hidden>"
#define VALUE "\\K(?:\"[^\"]*\"|'[^']*'|[^\\s\"',;]+)"
#define SECRET_WORD "(?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|auth|license)[_-]?key)"
#define ABOUT_A_PASSWORD "(?:for|is|has|was|and|or|not|required|expired|incorrect|authentication|failed|file|prompt)"
#define RELATED_VARIABLE                                                                                               \
	"(?:UC[XC]|[NR]CCL|O?MPI(?:CH|R)?|FI|I_MPI|MV[2P]|GLOO|NVSHMEM|PSM[23]?|RDMAV?|MLX[45]|IBV?|DAPL|RLIMIT|VMA|"  \
	"GASNET|HCOLL|SHARP|TORCH_NCCL|LINK_TYPE)_"

/* Each matches the value alone: \K leaves out what comes before it. */
static const char *const secrets[] = {
	SECRET_WORD "(?:_\\w+|\\d)?[\"']?(?: ?= ?|: )" VALUE,
	"(?<![a-z])(?:pass|pwd|pw|psk)(?:\\d?=|[\"']: ?)" VALUE,
	"(?<![a-z])pass(?:w(?:or)?d|phrase)(?::|(?: is)? (?!" ABOUT_A_PASSWORD "\\b))" VALUE,
	"(?:\\bsshpass -p ?|\\bipmitool .*?(?-i:-P) ?|--pass )" VALUE,
	"(?: -u ?| --user[= ]|\\buser(?:name)?=)[\\w.@/\\\\-]+(?:%|:(?!\\d+\\b))" VALUE,
	"(?:--[\\w-]*" SECRET_WORD "|\\bbearer|authorization: \\w+) " VALUE,
	"://[^/:@\\s]+:\\K[^/@\\s]+(?=@)",
	"(?-i:_KEY=)(?<!P_KEY=)" VALUE,
	"precondition_transports[= ]" VALUE,
	/* Those that show what they are: of NVMe over fabrics, AWS, GitHub and Hugging Face, and JSON web tokens. */
	"(?-i:\\b(?:DHHC-1:|NVMeTLSkey-1:|AKIA|ghp_|hf_(?=[A-Za-z]{30})|eyJ))\\K[\\w+/=:.-]{16,}",
	/* The fabric's management keys, in logs, in dumps and on the command lines of the diagnostic tools. */
	"(?:(?<![a-z_])(?:m|sm|sa|pm|vs|cc|am|n2n)[_ -]?key[ :=.(\"']+|\\b(?:local|our) key[ :=]+| -y ?)"
	"\\K(?:0x[0-9a-f]+|[0-9a-f]*[0-9][0-9a-f]*)\\b",
	/* A buffer that strace prints may be a MAD, whose key starts at byte 88. */
	"\"(?=[^\"]{0,8}\\\\[0-7x])[^\"]{80}\\K[^\"]+",
	"(?-i:\\b(?!" RELATED_VARIABLE ")(?:[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|USER|LOGNAME|HOME|PATH|PWD|MAIL)=)"
	"(?!(?:0x[0-9a-f]{1,8}|[-0-9]{1,6})(?![\\w.]))" VALUE,
};

bool ibdr_secret_is_name(const char *name)
{
	static const char *const words[] = { "token",   "secret",  "passw",
					     "auth",    "cred",    "url",
					     "comm_id", "session", "precondition_transports" };

	for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
		if (strcasestr(name, words[i]))
			return true;
	/* A P_Key names a partition, and is no secret. */
	return strcasestr(name, "key") && !strcasestr(name, "pkey");
}

static void *compile(void *unused G_GNUC_UNUSED)
{
	g_autoptr(GString) all = g_string_new(secrets[0]);

	for (size_t i = 1; i < G_N_ELEMENTS(secrets); i++)
		g_string_append_printf(all, "|%s", secrets[i]);
	return g_regex_new(all->str, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
}

/* Most texts have none of these, and so cost no search. */
static bool may_hold_secret(const char *text)
{
	static const char *const signs[] = { "key",    "token",    "secret",        "pass",         "cred",
					     "bearer", " -y",      " -u",           "user",         "pw",
					     "psk",    "ipmitool", "authorization", "precondition", "DHHC",
					     "AKIA",   "ghp_",     "hf_",           "eyJ" };

	for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
		if (strcasestr(text, signs[i]))
			return true;
	for (const char *at = text; (at = strchr(at, '=')); at++)
		if (at > text && !g_ascii_islower(at[-1]))
			return true;
	return strpbrk(text, "@\\");
}

char *ibdr_secret_hide(const char *text)
{
	static GOnce once = G_ONCE_INIT;

	if (!text || !may_hold_secret(text))
		return g_strdup(text);

	char *hidden = g_regex_replace_literal(g_once(&once, compile, NULL), text, -1, 0, HIDDEN, 0, NULL);

	return hidden ? hidden : g_strdup(HIDDEN);
}
