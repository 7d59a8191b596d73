/* What a site writes by hand. The first byte says which kind of file follows. */
#include <string.h>

#include "base/nodeset.h"
#include "base/times.h"
#include "targets.h"

/* Rules are tried on their own text, which holds their examples. */
static void read_rules(const char *text, size_t size)
{
	g_autofree char *folder = g_shell_quote(g_getenv("FUZZ_SCRATCH"));

	g_free(fuzz_save("site.yaml", text, size));
	fuzz_run("ibdoctor explain --knowledge %s %s/site.yaml", folder, folder);
}

static void read_names(const char *option, const char *text, size_t size)
{
	static const char paste[] = "Switch 4 \"S-0002c90200000010\" # \"leaf0\" base port 0 lid 1 lmc 0\n"
				    "[1] \"H-0002c90300000020\"[1](2c90300000021) # \"host0\" lid 2 1xSDR\n"
				    "host0:1:1 [0] NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> "
				    "with error 12, opcode 0, len 0, vendor err 129\n";
	g_autofree char *folder = g_shell_quote(g_getenv("FUZZ_SCRATCH"));

	g_free(fuzz_save("names", text, size));
	g_free(fuzz_save("input", paste, strlen(paste)));
	fuzz_run("ibdoctor explain %s %s/names %s/input", option, folder, folder);
}

static void read_argument(const char *text)
{
	g_autoptr(GPtrArray) names = ibdr_nodeset_expand(text, 1000);
	gint64 time;

	if (names) {
		g_assert_cmpuint(names->len, <=, 1000);
		g_free(ibdr_nodeset_fold(names, 10));
	}
	ibdr_time_parse(text, 1700000000L * G_USEC_PER_SEC, &time, NULL);
}

void fuzz_settings(const guint8 *data, size_t size)
{
	if (!size--)
		return;

	const char *text = (const char *)data + 1;
	g_autofree char *argument = g_strndup(text, size);

	if (*data == 'r')
		read_rules(text, size);
	else if (*data == 'h')
		read_names("--hosts", text, size);
	else if (*data == 'm')
		read_names("--node-name-map", text, size);
	else
		read_argument(argument);
}
