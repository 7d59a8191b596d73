#include "model/link.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

struct spelling {
	const char *name, *others;
};

static const struct spelling states[] = {
	{ "Unknown", "" },
	{ "Down", "1|PORT_DOWN" },
	{ "Init", "2|PORT_INIT|Initializing|Initialize|INI" },
	{ "Armed", "3|PORT_ARMED|ARM" },
	{ "Active", "4|5|PORT_ACTIVE|ACT|ACTIVE_DEFER|PORT_ACTIVE_DEFER" },
};

static const struct spelling physical_states[] = {
	{ "Unknown", "" },
	{ "Sleep", "1" },
	{ "Polling", "2|POLL" },
	{ "Disabled", "3" },
	{ "Training", "4|PortConfigurationTraining|PORT_CONFIGURATION_TRAINING" },
	{ "LinkUp", "5|LINK_UP" },
	{ "LinkErrorRecovery", "6|LINK_ERROR_RECOVERY" },
	{ "PhyTest", "7|PHY_TEST|Phy" },
};

static const struct {
	const char *name;
	double nominal, signalling;
} speeds[] = {
	{ "unknown", 0, 0 },      { "SDR", 2.5, 2.5 },    { "DDR", 5, 5 },         { "QDR", 10, 10 },
	{ "FDR10", 10, 10.3125 }, { "FDR", 14, 14.0625 }, { "EDR", 25, 25.78125 }, { "HDR", 50, 53.125 },
	{ "NDR", 100, 106.25 },   { "XDR", 200, 212.5 },
};

const char *ibdr_state_name(enum ibdr_state state)
{
	return states[state < G_N_ELEMENTS(states) ? state : 0].name;
}

const char *ibdr_phys_name(enum ibdr_phys phys)
{
	return physical_states[phys < G_N_ELEMENTS(physical_states) ? phys : 0].name;
}

const char *ibdr_speed_name(enum ibdr_speed speed)
{
	return speeds[speed <= IBDR_XDR ? speed : 0].name;
}

static char *first_word(const char *text)
{
	text += strspn(text, " \t");
	return g_strndup(text, strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"));
}

static guint parse(const char *text, const struct spelling *table, guint count)
{
	g_autofree char *word = first_word(text);

	for (guint i = 1; i < count; i++)
		if (ibdr_text_is_one_of(word, table[i].name) || ibdr_text_is_one_of(word, table[i].others))
			return i;
	return 0;
}

enum ibdr_state ibdr_state_parse(const char *text)
{
	return parse(text, states, G_N_ELEMENTS(states));
}

enum ibdr_phys ibdr_phys_parse(const char *text)
{
	return parse(text, physical_states, G_N_ELEMENTS(physical_states));
}

enum ibdr_speed ibdr_speed_parse(const char *text)
{
	g_autofree char *word = first_word(text);
	double rate = g_ascii_strtod(text, NULL);

	for (enum ibdr_speed speed = IBDR_SDR; speed <= IBDR_XDR; speed++)
		if (ibdr_text_is_one_of(word, speeds[speed].name) || fabs(rate - speeds[speed].nominal) < 0.01 ||
		    fabs(rate - speeds[speed].signalling) < 0.01)
			return speed;
	return IBDR_SPEED_UNKNOWN;
}

guint ibdr_width_parse(const char *text)
{
	return ibdr_text_is_one_of(text, "1x|2x|4x|8x|12x|1|2|4|8|12") ? (guint)ibdr_text_to_number(text) : 0;
}

double ibdr_speed_nominal(enum ibdr_speed speed)
{
	return speeds[speed <= IBDR_XDR ? speed : 0].nominal;
}

double ibdr_speed_signalling(enum ibdr_speed speed)
{
	return speeds[speed <= IBDR_XDR ? speed : 0].signalling;
}

enum { CODE_BITS = 32 };

/* What each bit of a code stands for, or 0. */
static const guint8 lanes_by_bit[CODE_BITS] = { 1, 4, 8, 12, 2 };
static const guint8 speed_by_bit[CODE_BITS] = { IBDR_SDR, IBDR_DDR, IBDR_QDR,          [8] = IBDR_FDR, IBDR_EDR,
						IBDR_HDR, IBDR_NDR, [16] = IBDR_FDR10, [24] = IBDR_XDR };

static guint16 from_code(guint32 code, const guint8 *values)
{
	guint mask = 0;

	for (; code; code >>= 1, values++)
		if (code & 1 && *values)
			mask |= IBDR_BIT(*values);
	return (guint16)mask;
}

static guint32 to_code(guint mask, const guint8 *values)
{
	guint32 code = 0;

	for (guint bit = 0; bit < CODE_BITS; bit++)
		if (values[bit] && mask & IBDR_BIT(values[bit]))
			code |= IBDR_BIT(bit);
	return code;
}

guint16 ibdr_widths_from_code(guint64 code)
{
	return from_code((guint32)code, lanes_by_bit);
}

guint32 ibdr_widths_to_code(guint mask)
{
	return to_code(mask, lanes_by_bit);
}

guint16 ibdr_speeds_from_code(guint64 code)
{
	return from_code((guint32)code, speed_by_bit);
}

guint32 ibdr_speeds_to_code(guint mask)
{
	return to_code(mask, speed_by_bit);
}

guint16 ibdr_mtu_from_code(guint64 code)
{
	return code >= 1 && code <= 5 ? (guint16)(128 << code) : 0;
}

guint8 ibdr_vls_from_code(guint64 code)
{
	static const guint8 counts[] = { 0, 1, 2, 4, 8, 15 };

	return code < G_N_ELEMENTS(counts) ? counts[code] : 0;
}

guint ibdr_mtu_to_code(guint bytes)
{
	return bytes >= 256 ? g_bit_storage(bytes / 256) : 0;
}

guint ibdr_vls_to_code(guint count)
{
	return count > 8 ? 5 : count ? g_bit_storage(count) : 0;
}
