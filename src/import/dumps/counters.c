/* The names that tools give port counters. */
#include <string.h>

#include "base/text.h"
#include "import/dumps/readers.h"

/* Plain names, without "port" before them or "counter", "extended" and a plural's "s" after. */
static const char *const spellings[IBDR_COUNTER_COUNT] = {
	[IBDR_SYMBOL_ERRORS] = "symbolerror",
	[IBDR_LINK_RECOVERIES] = "linkerrorrecovery|linkrecover",
	[IBDR_LINK_DOWNED] = "linkdowned|linkdown",
	[IBDR_RCV_ERRORS] = "rcverror",
	[IBDR_RCV_REMOTE_ERRORS] = "rcvremotephysicalerror|rcvremotephyserror",
	[IBDR_RCV_RELAY_ERRORS] = "rcvswitchrelayerror|rcvswrelayerror",
	[IBDR_XMIT_DISCARDS] = "xmitdiscard|xmtdiscard",
	[IBDR_XMIT_CONSTRAINT] = "xmitconstrainterror|xmtconstrainterror",
	[IBDR_RCV_CONSTRAINT] = "rcvconstrainterror",
	[IBDR_LINK_INTEGRITY] = "locallinkintegrityerror|linkintegrityerror",
	[IBDR_BUFFER_OVERRUNS] = "excessivebufferoverrunerror|excessivebuffererror|excbufoverrunerror",
	[IBDR_QP1_DROPPED] = "qp1dropped",
	[IBDR_VL15_DROPPED] = "vl15dropped",
	[IBDR_XMIT_DATA] = "xmitdata|xmtdata",
	[IBDR_RCV_DATA] = "rcvdata",
	[IBDR_XMIT_PACKETS] = "xmitpkt|xmtpkt",
	[IBDR_RCV_PACKETS] = "rcvpkt",
	[IBDR_XMIT_WAIT] = "xmitwait|xmtwait",
	[IBDR_UNICAST_XMIT] = "unicastxmitpkt",
	[IBDR_UNICAST_RCV] = "unicastrcvpkt",
	[IBDR_MULTICAST_XMIT] = "multicastxmitpkt",
	[IBDR_MULTICAST_RCV] = "multicastrcvpkt",
};

void ibdr_dump_plain_name(struct ibdr_span name, char plain[IBDR_PLAIN_NAME_SIZE])
{
	size_t length = 0;

	for (size_t i = 0; i < name.length && length < IBDR_PLAIN_NAME_SIZE - 1; i++)
		if (g_ascii_isalnum(name.text[i]) || name.text[i] == '#')
			plain[length++] = g_ascii_tolower(name.text[i]);
	plain[length] = '\0';
}

static bool cut_suffix(char *name, const char *suffix)
{
	bool found = g_str_has_suffix(name, suffix);

	if (found)
		name[strlen(name) - strlen(suffix)] = '\0';
	return found;
}

int ibdr_dump_find_counter(struct ibdr_span name, bool *wide)
{
	char plain[IBDR_PLAIN_NAME_SIZE] = "";

	ibdr_dump_plain_name(name, plain);
	*wide = cut_suffix(plain, "extended") || cut_suffix(plain, "ext");
	cut_suffix(plain, "counter");
	cut_suffix(plain, "s");

	const char *core = g_str_has_prefix(plain, "port") ? plain + strlen("port") : plain;

	for (int i = 0; i < IBDR_COUNTER_COUNT; i++)
		if (*core == *spellings[i] && ibdr_text_is_one_of(core, spellings[i]))
			return i;
	return -1;
}

void ibdr_dump_count(struct ibdr_counters **counters, enum ibdr_counter counter, guint64 value, bool wide)
{
	guint bits = ibdr_counter_kinds[counter].bits;

	if (!*counters)
		*counters = ibdr_counters_new();
	wide |= bits < 64 && value >> bits;

	/* Some adapters leave 64-bit counters at zero while the short forms count. */
	if (ibdr_counters_has(*counters, counter) && wide != !!((*counters)->wide & IBDR_BIT(counter)) &&
	    (wide ? value < (*counters)->value[counter] : value <= (*counters)->value[counter]))
		return;
	(*counters)->wide = ((*counters)->wide & ~IBDR_BIT(counter)) | (wide ? IBDR_BIT(counter) : 0);
	ibdr_counters_set(*counters, counter, value);
}
