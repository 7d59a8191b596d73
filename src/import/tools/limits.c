/* The locked-memory limit, as shells, /proc, prlimit, systemd and docker show it. */
#include "import/tools/paste.h"

#define AMOUNT "(unlimited|infinity|-1|\\d{1,20})"
#define KIB 1024
#define NO_LIMIT G_MAXUINT64

static guint64 to_kib(const char *amount, double kib_per_unit)
{
	double kib = g_ascii_strtod(amount, NULL) * kib_per_unit;

	/* Old systemd prints no limit as 2^64 - 1 bytes. */
	return g_ascii_isdigit(*amount) && kib < 1e15 ? (guint64)kib : NO_LIMIT;
}

/* Of several readings, such as a login shell's and a job's, the lowest is the one that can make something fail. */
static bool record(struct ibdr_paste *paste, const char *key, guint64 kib)
{
	const char *known = ibdr_paste_known(paste, key);
	g_autofree char *value = kib == NO_LIMIT ? g_strdup("unlimited") : g_strdup_printf("%" G_GUINT64_FORMAT, kib);

	if (!known || paste->cursor->limit_changed || kib < to_kib(known, 1))
		ibdr_paste_fact(paste, value, "%s", key);
	paste->cursor->limit_changed = false;
	return true;
}

static bool record_own(struct ibdr_paste *paste, guint64 kib)
{
	return record(paste, "limit.memlock", kib);
}

/* The limit is a daemon's if the command names one. */
static bool record_process(struct ibdr_paste *paste, guint64 kib, bool needs_name)
{
	const char *command = paste->command.text;

	if (!command || !IBDR_IN(paste, command, "\\b(?:pidof|pgrep|systemctl show)(?: -p \\S+| -\\S+)* ([\\w-]+)"))
		return !needs_name && record_own(paste, kib);

	g_autofree char *key = g_strdup_printf("daemon.%s.memlock", GROUP(1));

	return record(paste, key, kib);
}

static bool read_command(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "^ulimit -[SH]?l " AMOUNT "$"))
		paste->cursor->limit_changed = true;
	return false;
}

bool ibdr_read_limits(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "--ulimit[ =]['\"]?memlock=" AMOUNT))
		record_own(paste, to_kib(GROUP(1), 1.0 / KIB));
	if (paste->line->is_command)
		return read_command(paste);
	if (IBDR_MATCH(paste, "^(?:max locked memory \\(k\\w+, -l\\)|(?:-l: )?locked(?:-in-| )memory ?(?:size "
			      ")?\\(k\\w+\\)(?: \\(-l\\))?|"
			      "locked address space \\(k\\w+\\) \\(-l\\)|ulimit -l ?(?::|=|=>|->)) ?" AMOUNT "$"))
		return record_own(paste, to_kib(GROUP(1), 1));
	if (IBDR_MATCH(paste, "^memorylocked " AMOUNT " ?(?:([km])\\w*)?$"))
		return record_own(paste, to_kib(GROUP(1), g_ascii_tolower(*GROUP(2)) == 'm' ? KIB : 1));
	if (IBDR_MATCH(paste,
		       "^(?:Max locked memory|MEMLOCK max locked-in-memory address space) " AMOUNT " \\w+ bytes$"))
		return record_process(paste, to_kib(GROUP(1), 1.0 / KIB), false);
	if (IBDR_MATCH(paste, "^LimitMEMLOCK(?:Soft)?=" AMOUNT "$"))
		return record_process(paste, to_kib(GROUP(1), 1.0 / KIB), true);
	if (ibdr_paste_follows_command(paste) && IBDR_MATCH(paste, "^" AMOUNT "$")) {
		guint64 kib = to_kib(GROUP(1), 1);

		/* Another number in a compound command's output could be any limit's. */
		return IBDR_ANSWERS(paste, "\\bulimit (?:-[SH] )?-[SH]?l[SH]?(?: -[SH])? ?(?:$|[;'\"&|)`])") &&
		       !IBDR_ANSWERS(paste,
				     "\\bulimit -[SH]?[a-gi-km-rt-z]|\\bulimit -(?-i:s)|\\b(?:nproc|cat|wc)\\b") &&
		       record_own(paste, kib);
	}
	/* The other rows of `ulimit -a` and of /proc/PID/limits. */
	return IBDR_MATCH(paste, "^[a-z -]+ \\((?:[\\w ]+, )?-\\w\\) " AMOUNT "$|^Max [a-z ]+ " AMOUNT " " AMOUNT
				 "(?: \\w+)?$");
}
