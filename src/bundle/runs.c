#include "bundle/runs.h"

#include <string.h>

#include "bundle/bytes.h"

#define MOST_PIECES (IBDR_IPOIB_SIZE + 1)
#define LEAST_TAIL 3 /* bytes: what follows the vendor's part of a MAC address */
#define LAST_MINUTE 59

/* How each number of a run is read. */
static const struct form {
	guint base, size, digits;
	bool swapped;
} forms[] = {
	{ 16, 1, 2 }, { 10, 1, 3 }, { 16, 2, 4 }, { 16, 3, 6 }, { 16, 4, 8 }, { 16, 4, 8, true }, { 10, 4, 10 },
};

struct run {
	const struct form *form;
	const char *start;
	char separator;
	size_t count, size; /* numbers, and bytes */
	struct piece {
		const char *digits, *end;
	} pieces[MOST_PIECES];
	guint8 bytes[MOST_PIECES * sizeof(guint32)];
};

static const size_t address_sizes[] = { IBDR_IPOIB_SIZE, IBDR_GID_SIZE, IBDR_GUID_SIZE, IBDR_MAC_SIZE };

static guint64 in_order(const struct form *form, guint64 value)
{
	return form->swapped ? __builtin_bswap32((guint32)value) : value;
}

static bool is_padded(const struct run *run, size_t index)
{
	return run->pieces[index].end - run->pieces[index].digits == run->form->digits;
}

static bool read_piece(struct run *run, const char *at)
{
	const struct form *form = run->form;
	const char *digits = form->base == 16 && !g_ascii_strncasecmp(at, "0x", 2) ? at + 2 : at, *end = digits;
	guint64 value = 0;

	for (; end - digits < form->digits && (guint)g_ascii_xdigit_value(*end) < form->base; end++)
		value = value * form->base + (guint)g_ascii_xdigit_value(*end);
	run->pieces[run->count] = (struct piece){ digits, end };

	/* A word may be glued to the last number, but the start of a word is no number. */
	bool may_be_glued = run->separator != ' ' && (form->base == 10 || is_padded(run, run->count)) &&
			    g_ascii_isalpha(end[strspn(end, "abcdefABCDEF")]);

	if (end == digits || value >> 8 * form->size || g_ascii_isdigit(*end) ||
	    (g_ascii_isalpha(*end) && !may_be_glued))
		return false;
	ibdr_bytes_put(run->bytes + run->size, form->size, in_order(form, value));
	run->size += form->size;
	run->count++;
	return true;
}

/* The halves of a GUID may have names: hi=0x2c903 lo=0xa7b4c5. */
static const char *skip_label(const char *at)
{
	const char *end = at + strspn(at, G_CSET_a_2_z G_CSET_A_2_Z "_");

	if (end == at || (*end != '=' && *end != ':'))
		return at;
	end += 1 + (end[1] == ' ');
	return g_str_has_prefix(end, "0x") ? end : at;
}

static void read_run(struct run *run, const struct form *form, const char *at)
{
	run->form = form;
	run->start = at;
	run->separator = '\0';
	run->count = run->size = 0;
	while (run->count < MOST_PIECES && read_piece(run, at)) {
		at = run->pieces[run->count - 1].end;
		if (!*at || (run->separator ? *at != run->separator : !strchr(":._-, ", *at)))
			return;
		run->separator = *at;
		at += g_str_has_prefix(at, ", ") ? 2 : 1;
		if (form->size == sizeof(guint32))
			at = skip_label(at);
	}
}

/* Writes the numbers that hold the first `size` bytes, and what stood between them. */
static size_t write_run(const struct run *run, size_t size, GString *out)
{
	const struct form *form = run->form;
	const char *at = run->start;
	int least = form->base == 16 ? (int)form->digits : run->separator == ':' ? 2 : 1;

	for (size_t i = 0; i < size / form->size; at = run->pieces[i++].end) {
		g_string_append_len(out, at, run->pieces[i].digits - at);
		g_string_append_printf(out, form->base == 16 ? "%0*x" : "%0*u", least,
				       (guint)in_order(form, ibdr_bytes_get(run->bytes + i * form->size, form->size)));
	}
	return (size_t)(at - run->start);
}

static size_t replace_bytes(ibdr_aliases *aliases, struct run *run, size_t size, GString *out)
{
	ibdr_bytes_replace(aliases, run->bytes, size);
	return write_run(run, size, out);
}

static size_t replace_ipv4(ibdr_aliases *aliases, struct run *run, size_t offset, GString *out)
{
	guint8 *bytes = run->bytes + offset;

	ibdr_bytes_put(bytes, IBDR_IPV4_SIZE, ibdr_alias_ipv4(aliases, (guint32)ibdr_bytes_get(bytes, IBDR_IPV4_SIZE)));
	return write_run(run, offset + IBDR_IPV4_SIZE, out);
}

static size_t count_padded(const struct run *run, size_t count)
{
	size_t padded = 0;

	for (size_t i = 0; i < count; i++)
		padded += is_padded(run, i);
	return padded;
}

/* A hex letter, or the x of 0x. */
static bool shows_hex(const struct run *run, size_t count)
{
	for (const char *at = run->start; at < run->pieces[count - 1].end; at++)
		if (g_ascii_isalpha(*at))
			return true;
	return false;
}

/* Whether it looks like an address, whatever its value. */
static bool has_address_shape(const struct run *run, size_t count, bool glued)
{
	size_t padded = count_padded(run, count);
	bool colons = run->separator == ':';

	if (run->form->base == 10)
		return run->form->size == 1 && count >= IBDR_GID_SIZE && padded && colons;
	if (run->form->size > 2 || (glued && padded < count))
		return false;
	if (run->form->size == 1 && (colons || g_str_has_prefix(run->start, "0x")))
		return true;
	/* A PCI address has one long number. */
	return shows_hex(run, count) && (padded == count || (run->separator != ' ' && count >= 4 && padded >= 2));
}

static bool ends_here(const struct run *run)
{
	const char *end = run->pieces[run->count - 1].end;

	return *end != run->separator || *end == ' ' || !(g_ascii_isdigit(end[1]) || end[1] == ':');
}

/* What is left of an IPv4-mapped GID at the start of a wrapped line. */
static bool is_mapped_tail(const struct run *run)
{
	return run->size == 2 + IBDR_IPV4_SIZE && run->separator == ':' && ibdr_bytes_get(run->bytes, 2) == 0xffff;
}

static bool is_in_known_network(const ibdr_aliases *aliases, const guint8 *bytes)
{
	return bytes[IBDR_IPV4_SIZE - 1] &&
	       ibdr_aliases_know_ipv4(aliases, (guint32)ibdr_bytes_get(bytes, IBDR_IPV4_SIZE));
}

static size_t replace_whole(ibdr_aliases *aliases, struct run *run, char before, GString *out)
{
	bool is_list = before == '[' && run->count == IBDR_GID_SIZE && *run->pieces[run->count - 1].end == ']';

	if (is_mapped_tail(run))
		return replace_ipv4(aliases, run, 2, out);
	for (size_t i = 0; i < G_N_ELEMENTS(address_sizes); i++)
		if (run->size == address_sizes[i] &&
		    (ibdr_bytes_are_address(aliases, run->bytes, run->size) || (is_list && run->form->base == 10) ||
		     has_address_shape(run, run->count, g_ascii_isalpha(before))))
			return replace_bytes(aliases, run, run->size, out);
	if (run->size < LEAST_TAIL || run->size > IBDR_GUID_SIZE || run->form->base != 16 ||
	    count_padded(run, run->count) < run->count)
		return 0;
	if (run->size == IBDR_IPV4_SIZE && run->separator == ':' && is_in_known_network(aliases, run->bytes))
		return replace_ipv4(aliases, run, 0, out);

	guint64 value = ibdr_bytes_get(run->bytes, run->size);

	if (!ibdr_alias_tail(aliases, &value, run->size))
		return 0;
	ibdr_bytes_put(run->bytes, run->size, value);
	return write_run(run, run->size, out);
}

size_t ibdr_run_replace_whole(ibdr_aliases *aliases, const char *text, size_t at, GString *out)
{
	struct run run;
	size_t used = 0;

	for (size_t i = 0; i < G_N_ELEMENTS(forms) && !used; i++) {
		read_run(&run, &forms[i], text + at);
		if (run.count > 1 && ends_here(&run))
			used = replace_whole(aliases, &run, *(at ? text + at - 1 : ""), out);
	}
	return used;
}

/* Such as gpu-10-1-2-100, which is replaced as a whole. */
static bool is_in_name(const char *text, const char *at)
{
	while (at > text && (g_ascii_isalnum(at[-1]) || at[-1] == '-' || at[-1] == '_'))
		at--;
	return g_ascii_isalpha(*at);
}

static bool starts_with_ipv4(const ibdr_aliases *aliases, const struct run *run, const char *text, bool versions)
{
	const guint8 *bytes = run->bytes;
	bool is_decimal = run->form->base == 10, is_joined = run->separator == '-' || run->separator == '_';

	if (run->size < IBDR_IPV4_SIZE || run->form->size > 2 || !bytes[0] || bytes[0] == 0xff ||
	    (is_decimal && run->separator == '.') || (is_joined && is_in_name(text, run->start)))
		return false;
	if (is_in_known_network(aliases, bytes))
		return is_decimal || shows_hex(run, IBDR_IPV4_SIZE / run->form->size);
	if (versions || !is_decimal || (!is_joined && run->separator != ':'))
		return false;
	/* A rank or a device's number may come first. */
	if (run->count > IBDR_IPV4_SIZE && (bytes[0] < 10 || is_in_known_network(aliases, bytes + 1)))
		return false;
	/* Dates and times are joined in the same ways, and milliseconds may follow a colon. */
	return MAX(MAX(bytes[0], bytes[1]), MAX(bytes[2], is_joined ? bytes[3] : 0)) > LAST_MINUTE;
}

static size_t replace_start(ibdr_aliases *aliases, struct run *run, GString *out)
{
	for (size_t i = 0; i < G_N_ELEMENTS(address_sizes); i++) {
		size_t size = address_sizes[i], count = size / run->form->size;
		bool may_be_guid = size == IBDR_GUID_SIZE && run->form->size == 2 && run->separator == ':';

		if (size <= run->size && size % run->form->size == 0 &&
		    (ibdr_bytes_are_address(aliases, run->bytes, size) ||
		     (may_be_guid && has_address_shape(run, count, true))))
			return replace_bytes(aliases, run, size, out);
	}
	return 0;
}

size_t ibdr_run_replace_start(ibdr_aliases *aliases, const char *text, size_t at, bool versions, GString *out)
{
	struct run run;
	size_t used = 0;

	for (size_t i = 0; i < G_N_ELEMENTS(forms) && !used; i++) {
		read_run(&run, &forms[i], text + at);
		used = replace_start(aliases, &run, out);
		if (!used && starts_with_ipv4(aliases, &run, text, versions))
			used = replace_ipv4(aliases, &run, 0, out);
	}
	return used;
}
