#include "import/prefix.h"

#include <string.h>

#include "base/text.h"

#define MOST_PREFIXES 6

/* Each reader returns the place after its prefix, or NULL if the text does not start with one. */

static const char *skip_blanks(const char *at)
{
	while (*at == ' ' || *at == '\t')
		at++;
	return at;
}

static const char *skip_digits(const char *at)
{
	while (g_ascii_isdigit(*at))
		at++;
	return at;
}

static const char *skip_name(const char *at)
{
	while (g_ascii_isalnum(*at) || *at == '.' || *at == '-')
		at++;
	return at;
}

static bool ends_word(char c)
{
	return c == ' ' || c == '\t' || c == '\0';
}

static void set_host(struct ibdr_prefix *prefix, const char *start, const char *end)
{
	if (!prefix->host && end > start && end - start <= IBDR_LONGEST_HOST) {
		prefix->host = start;
		prefix->host_length = (size_t)(end - start);
	}
}

/* The digits that end at `end`. */
static void set_rank(struct ibdr_prefix *prefix, const char *start, const char *end)
{
	const char *digits = end;

	while (digits > start && g_ascii_isdigit(digits[-1]))
		digits--;
	if (digits < end)
		prefix->rank = (guint)g_ascii_strtoull(digits, NULL, 10) + 1;
}

/* "node12:" is pdsh's label, and "mlx5:", "ib0:" and "libpsm2.so.2:" are not. */
static bool looks_like_host(const char *start, const char *end)
{
	static const char stems[] =
		"|mlx|ib|eth|en|eno|ens|enp|ibs|ibp|ibo|em|bond|hfi|qib|rxe|siw|scif|mic|irdma|cxgb|i|psm|"
		"qedr|mthca|ko|o|python|rank|uverbs|umad|issm|sd|nvme|tcp|ipv|inet|port|vl|docker|virbr|"
		"net|lnet|cpu|cr|r|dr|x|sha|md|p|lib|rocep|rdmap|ofa-v|nic|veth|br|vlan|team|";
	const char *digit = start;
	char stem[10] = "|";

	while (digit < end && !g_ascii_isdigit(*digit))
		digit++;
	if (digit == start) {
		int dots = 0;

		for (; digit < end && (g_ascii_isdigit(*digit) || *digit == '.'); digit++)
			dots += *digit == '.';
		return digit == end && dots == 3;
	}
	if (digit == end || !g_ascii_isalpha(*start) || memmem(start, (size_t)(end - start), ".so", 3))
		return false;
	if ((size_t)(digit - start) > sizeof(stem) - sizeof("||"))
		return true;
	for (const char *at = start; at <= digit; at++)
		stem[at - start + 1] = at < digit ? g_ascii_tolower(*at) : '|';
	/* A rack-and-slot name such as r12n03 or x1000c0s1 is longer than a register or a driver. */
	return !strstr(stems, stem) || (digit - start == 1 && end - start > 4);
}

/* node12: */
static const char *pdsh_label(const char *at, struct ibdr_prefix *prefix)
{
	const char *end = skip_name(at);

	if (*end != ':' || !ends_word(end[1]) || prefix->host || !looks_like_host(at, end) ||
	    g_str_has_prefix(at, "OFED-"))
		return NULL;
	set_host(prefix, at, end);
	return end + 1;
}

/* srun's "12: ", but not the start of "3: ib0: <UP>" or "4: ACTIVE" */
static const char *rank_label(const char *at, struct ibdr_prefix *prefix)
{
	const char *end = skip_digits(at);

	if (end == at || end - at > 6 || *end != ':' || !ends_word(end[1]))
		return NULL;

	const char *rest = skip_blanks(end + 1), *after_word = rest + strcspn(rest, " \t");

	if (after_word > rest && after_word[-1] == ':' && *skip_blanks(after_word) == '<')
		return NULL;
	if (end - at == 1 && ibdr_text_is_one_of(rest, "DOWN|INIT|ARMED|ACTIVE|Sleep|Polling|Disabled|LinkUp|"
						       "PortConfigurationTraining|LinkErrorRecovery|Phy Test|CA|RNIC"))
		return NULL;
	set_rank(prefix, at, end);
	return end + 1;
}

/* NCCL's host:pid:tid */
static const char *process_label(const char *at, struct ibdr_prefix *prefix)
{
	const char *end = skip_name(at);

	if (end == at || *end != ':' || !g_ascii_isdigit(end[1]))
		return NULL;

	const char *pid_end = skip_digits(end + 1), *tid_end = *pid_end == ':' ? skip_digits(pid_end + 1) : pid_end;

	if (tid_end <= pid_end + 1 || tid_end[0] != ' ' || tid_end[1] != '[')
		return NULL;
	set_host(prefix, at, end);

	const char *gpu_end = skip_digits(tid_end + 2);

	return *gpu_end == ']' ? gpu_end + 1 : tid_end;
}

/* After a time stamp: "host program[pid]: " */
static const char *syslog_label(const char *at, struct ibdr_prefix *prefix)
{
	const char *host_end = skip_name(at);

	if (!g_ascii_isalpha(*at) || *host_end != ' ')
		return NULL;

	const char *program = skip_blanks(host_end), *end = program + strcspn(program, " \t");
	g_autofree char *host = g_strndup(at, (gsize)(host_end - at));

	if (end - program < 2 || end[-1] != ':' ||
	    ibdr_text_is_one_of(host,
				"info|warn|warning|error|err|debug|fatal|trace|critical|notice|stdout|stderr|UTC"))
		return NULL;
	if (end[-2] != ']' && !ibdr_text_is_one_of(host, "localhost") &&
	    g_ascii_strncasecmp(program, "kernel:", 7) != 0 && !looks_like_host(at, host_end))
		return NULL;
	set_host(prefix, at, host_end);
	return end;
}

static const char *stamp_label(const char *at, const struct ibdr_clock *clock, struct ibdr_prefix *prefix)
{
	bool bracketed = *at == '[';
	gint64 time;
	const char *end = ibdr_timestamp_parse(bracketed ? skip_blanks(at + 1) : at, clock, &time);

	if (!end)
		return NULL;
	/* The outer stamp is a date where the inner one may be seconds since boot. */
	if (!prefix->time)
		prefix->time = MAX(time, 1);
	end += *end == (bracketed ? ']' : ':');

	const char *after_host = bracketed ? NULL : syslog_label(skip_blanks(end), prefix);

	return after_host ? after_host : end;
}

/* [host:pid], [host][[job..., [pod/name/container], [rank0]:, [1,0]<stdout>: */
static const char *bracket_label(const char *at, struct ibdr_prefix *prefix)
{
	const char *end = skip_name(at + 1), *close = memchr(at, ']', strnlen(at, 2 * (size_t)IBDR_LONGEST_HOST));

	if (!close)
		return NULL;
	if (g_str_has_prefix(at, "[pod/")) {
		set_host(prefix, at + strlen("[pod/"), skip_name(at + strlen("[pod/")));
		return close + 1;
	}
	if (g_str_has_prefix(at, "[rank") || g_str_has_prefix(close, "]<std"))
		set_rank(prefix, at, close);
	if (g_ascii_strncasecmp(close, "]<stdout>:", 10) == 0 || g_ascii_strncasecmp(close, "]<stderr>:", 10) == 0)
		return close + 10;
	if (end == close && close[1] == ':' && g_ascii_isdigit(close[-1]))
		return close + 2;

	const char *colon = skip_blanks(end);
	bool has_pid = *colon == ':' && close > colon + 2 && colon + 1 + strspn(colon + 1, G_CSET_DIGITS ": ") == close;
	bool is_source_file = end - at > 3 && (end[-2] == '.' || end[-3] == '.' || g_str_has_prefix(end - 4, ".cpp"));

	if (!g_ascii_isalpha(at[1]) || is_source_file || !(has_pid || g_str_has_prefix(end, "][[")))
		return NULL;
	set_host(prefix, at + 1, end);
	return close + 1;
}

/* [root@node1 ~]# cmd, user@node1:~$ cmd, node1:~ # cmd, bash-4.2$ cmd, $ cmd */
static const char *shell_prompt(const char *at, struct ibdr_prefix *prefix)
{
	const char *start = at + (*at == '[');
	size_t first = strcspn(start, " \t:]$#%>");
	const char *user_end = memchr(start, '@', first), *host = user_end ? user_end + 1 : start,
		   *sign = start + first;
	bool named = true;

	if (*at == '[') {
		sign += strcspn(sign, "]");
		if (!*sign++ || !(user_end || start[first] == ' '))
			return NULL;
	} else if (*sign == ':' && (sign[1] == '~' || sign[1] == '/' || user_end)) {
		sign += strcspn(sign, " $#%>");
		sign += *sign == ' ';
	} else if (user_end && *sign == ' ') {
		sign += 1 + strcspn(sign + 1, " $#%>");
		sign += *sign == ' ';
	} else if (!user_end) {
		named = false;
		/* A bare # or % more often starts a comment. */
		if (*sign != '$' && !(*sign == '#' && first) &&
		    !(*sign && !first && sign[1] == ' ' &&
		      (g_ascii_islower(sign[2]) || sign[2] == '/' || sign[2] == '.')))
			return NULL;
	}
	if (!*sign || !strchr(named ? "$#%>" : "$#%", *sign) || !(ends_word(sign[1]) || (named && *sign != '>')))
		return NULL;
	if (named)
		set_host(prefix, host, skip_name(host));
	prefix->is_prompt = true;
	prefix->prompt_sign = *sign;
	return sign + 1;
}

/* zsh's themes: an arrow, the folder and git's branch; or an angle alone. Neither shows who types. */
static const char *themed_prompt(const char *at, struct ibdr_prefix *prefix)
{
	static const char arrow[] = "\u279c ", angle[] = "\u276f ", cross[] = "\u2717 ";
	bool has_folder = g_str_has_prefix(at, arrow);

	if (!has_folder && !g_str_has_prefix(at, angle))
		return NULL;
	at = skip_blanks(at + strlen(arrow));
	if (has_folder)
		at = skip_blanks(at + strcspn(at, " "));
	if (g_str_has_prefix(at, "git:("))
		at = skip_blanks(at + strcspn(at, " "));
	prefix->is_prompt = true;
	prefix->prompt_sign = '%';
	return g_str_has_prefix(at, cross) ? at + strlen(cross) : at;
}

/* Ray's (Worker pid=1, ip=10.0.0.1), or the (env) before a prompt */
static const char *round_label(const char *at, struct ibdr_prefix *prefix)
{
	const char *close = memchr(at, ')', strnlen(at, 2 * (size_t)IBDR_LONGEST_HOST));

	if (!close || close[1] != ' ')
		return NULL;
	return memmem(at, (size_t)(close - at), " pid=", 5) ? close + 1 : shell_prompt(close + 2, prefix);
}

static const char *any_label(const char *at, const struct ibdr_clock *clock, struct ibdr_prefix *prefix)
{
	const char *end = stamp_label(at, clock, prefix);

	if (!end && *at == '[')
		end = bracket_label(at, prefix);
	else if (!end && *at == '(')
		end = round_label(at, prefix);
	else if (!end && *at & 0x80)
		end = themed_prompt(at, prefix);
	else if (!end && !(end = rank_label(at, prefix)) && !(end = pdsh_label(at, prefix)))
		end = process_label(at, prefix);
	return end || prefix->time ? end : shell_prompt(at, prefix);
}

struct ibdr_prefix ibdr_prefix_parse(const char *line, const struct ibdr_clock *clock)
{
	while (*line == '>' || *line == '`' || *line == ' ' || *line == '\t')
		line++;

	struct ibdr_prefix prefix = { .unquoted = line, .message = line };
	const char *end;

	for (int i = 0; i < MOST_PREFIXES && !prefix.is_prompt && (end = any_label(prefix.message, clock, &prefix));
	     i++)
		prefix.message = skip_blanks(end);
	return prefix;
}
