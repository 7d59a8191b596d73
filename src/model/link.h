#pragma once
#include <glib.h>
#include <stdbool.h>

/* What hosts' and fabrics' ports share: states, widths and speeds. */

/* The numbers are those of PortInfo and sysfs. */
enum ibdr_state { IBDR_STATE_UNKNOWN, IBDR_STATE_DOWN, IBDR_STATE_INIT, IBDR_STATE_ARMED, IBDR_STATE_ACTIVE };
enum ibdr_phys {
	IBDR_PHYS_UNKNOWN,
	IBDR_PHYS_SLEEP,
	IBDR_PHYS_POLLING,
	IBDR_PHYS_DISABLED,
	IBDR_PHYS_TRAINING,
	IBDR_PHYS_LINK_UP,
	IBDR_PHYS_RECOVERY,
	IBDR_PHYS_TEST,
};

/* Slowest first. A set of speeds is a mask of IBDR_BIT(speed), and a set of widths one of IBDR_BIT(lanes). */
enum ibdr_speed {
	IBDR_SPEED_UNKNOWN,
	IBDR_SDR,
	IBDR_DDR,
	IBDR_QDR,
	IBDR_FDR10,
	IBDR_FDR,
	IBDR_EDR,
	IBDR_HDR,
	IBDR_NDR,
	IBDR_XDR,
};
#define IBDR_BIT(n) (1U << (n))
#define IBDR_MOST_LANES 12
#define IBDR_MOST_GBPS 10000

#define IBDR_CAP_IS_SM 0x2
#define IBDR_CAP_SM_DISABLED 0x400
#define IBDR_LAST_UNICAST_LID 0xbfff

const char *ibdr_state_name(enum ibdr_state state); /* "Active" */
const char *ibdr_phys_name(enum ibdr_phys phys);    /* "LinkUp" */
const char *ibdr_speed_name(enum ibdr_speed speed); /* "EDR" */

/* These accept the spellings of sysfs and the usual tools at the start of `text`, in any letter case. */
enum ibdr_state ibdr_state_parse(const char *text);
enum ibdr_phys ibdr_phys_parse(const char *text);
enum ibdr_speed ibdr_speed_parse(const char *text); /* a name, or Gb/s per lane */

/* The lanes of a width as users type it, with or without the x; 0 for anything else. */
#define IBDR_WIDTH_NAMES "1x, 2x, 4x, 8x or 12x"
guint ibdr_width_parse(const char *text);

double ibdr_speed_nominal(enum ibdr_speed speed);    /* Gb/s per lane as sysfs counts it: 25 for EDR */
double ibdr_speed_signalling(enum ibdr_speed speed); /* 25.78125 for EDR */

/*
 * Masks as PortInfo codes widths, and as ibdiagnet codes speeds: a byte for each of PortInfo's fields and the vendor's.
 */
guint16 ibdr_widths_from_code(guint64 code);
guint16 ibdr_speeds_from_code(guint64 code);
guint32 ibdr_widths_to_code(guint mask);
guint32 ibdr_speeds_to_code(guint mask);

/* Bytes, and numbers of data VLs, as PortInfo codes them. 0 stands for unknown both ways. */
guint16 ibdr_mtu_from_code(guint64 code);
guint8 ibdr_vls_from_code(guint64 code);
guint ibdr_mtu_to_code(guint bytes);
guint ibdr_vls_to_code(guint count);

static inline bool ibdr_lid_is_unicast(guint64 lid)
{
	return lid && lid <= IBDR_LAST_UNICAST_LID;
}

/* The best speed or width in a mask; 0 for none. */
static inline guint ibdr_mask_best(guint mask)
{
	return mask ? (guint)g_bit_nth_msf(mask, -1) : 0;
}
