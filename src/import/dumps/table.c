#include "import/dumps/table.h"

#include <string.h>

#include "base/text.h"

static const char *const effective_ber_columns[] = { "effectiveber", "effber" };

void ibdr_dump_table_split(struct ibdr_dump_table *table, const char *text, char separator)
{
	for (table->filled = 0; table->filled < IBDR_MOST_COLUMNS; text++) {
		while (*text == ' ' || (*text == '\t' && separator != '\t'))
			text++;

		const char *quote = *text == '"' ? strchr(text + 1, '"') : NULL;

		while (quote && quote[1] && quote[1] != separator && strchr(quote + 1, '"'))
			quote = strchr(quote + 1, '"');

		const char *end = strchrnul(quote ? quote : text, separator);

		table->cells[table->filled++] = quote ? ibdr_span_trim(text + 1, quote) : ibdr_span_trim(text, end);
		if (!*(text = end))
			return;
	}
}

void ibdr_dump_table_clear(struct ibdr_dump_table *table)
{
	g_clear_pointer(&table->columns, g_hash_table_unref);
	table->width = 0;
}

void ibdr_dump_table_name_columns(struct ibdr_dump_table *table)
{
	char name[IBDR_PLAIN_NAME_SIZE];

	ibdr_dump_table_clear(table);
	table->columns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	table->width = table->filled;
	while (table->width && !table->cells[table->width - 1].length)
		table->width--;
	for (guint i = 0; i < table->width; i++) {
		ibdr_dump_plain_name(table->cells[i], name);
		g_hash_table_insert(table->columns, g_strdup(name), GUINT_TO_POINTER(i + 1));
	}
}

static bool is_blank(struct ibdr_span span)
{
	return !span.length || (span.length == 2 && IBDR_SCANS(span.text, "NA")) || IBDR_SCANS(span.text, "N/A");
}

void ibdr_dump_table_need(const struct ibdr_dump_table *table, const char *columns, enum ibdr_cell_need need,
			  guint8 *needs, GString *lacking)
{
	g_auto(GStrv) choices = g_strsplit(columns ? columns : "", " ", -1);
	char plain[IBDR_PLAIN_NAME_SIZE];

	for (char **choice = choices; *choice; choice++) {
		guint place = 0;

		for (const char *name = *choice; *name && !place;) {
			size_t length = strcspn(name, "|");

			ibdr_dump_plain_name((struct ibdr_span){ name, length }, plain);
			place = GPOINTER_TO_UINT(g_hash_table_lookup(table->columns, plain));
			name += length + (name[length] == '|');
		}
		if (!place)
			g_string_append_printf(lacking, "%s%.*s", lacking->len ? ", " : "", (int)strcspn(*choice, "|"),
					       *choice);
		else if (needs)
			needs[place - 1] = (guint8)need;
	}
}

/* Tools for tables write 4.0 in a column that has blanks. */
static bool is_whole_number(struct ibdr_span cell)
{
	const char *at = cell.text, *end = at + cell.length;

	if (!cell.length || !(ibdr_scan(&at, "0x%x", NULL) || ibdr_scan(&at, "%u", NULL)))
		return false;
	if (at < end && (*at == '.' || *at == ',') && end - at <= 3)
		at += 1 + strspn(at + 1, "0");
	return at == end;
}

bool ibdr_dump_table_meets(const struct ibdr_dump_table *table, const guint8 *needs)
{
	for (guint i = 0; i < table->width; i++) {
		struct ibdr_span cell = table->cells[i];

		/* A spreadsheet shows ### for what does not fit, and #VALUE! for what it could not work out. */
		if (needs[i] && (!cell.length || *cell.text == '#'))
			return false;
		if (needs[i] > IBDR_CELL_FILLED && !is_whole_number(cell) &&
		    (needs[i] == IBDR_CELL_NUMBER || !is_blank(cell)))
			return false;
	}
	return true;
}

struct ibdr_span ibdr_dump_table_cell(const struct ibdr_dump_table *table, const char *column)
{
	guint place = GPOINTER_TO_UINT(g_hash_table_lookup(table->columns, column));

	if (!place || place > table->filled || is_blank(table->cells[place - 1]))
		return (struct ibdr_span){ "", 0 };
	return table->cells[place - 1];
}

guint64 ibdr_dump_table_number(const struct ibdr_dump_table *table, const char *column)
{
	guint64 number = 0;

	ibdr_span_number(ibdr_dump_table_cell(table, column), &number);
	return number;
}

/* A spreadsheet writes the decimal mark of its locale. */
static double read_real(struct ibdr_span cell)
{
	char text[G_ASCII_DTOSTR_BUF_SIZE];

	*(char *)mempcpy(text, cell.text, MIN(cell.length, sizeof(text) - 1)) = '\0';
	return g_ascii_strtod(g_strdelimit(text, ",", '.'), NULL);
}

bool ibdr_dump_cell_count(struct ibdr_span cell, guint64 *count)
{
	if (!memchr(cell.text, '+', cell.length))
		return ibdr_span_number(cell, count);

	double value = read_real(cell);
	bool fits = value >= 0 && value < (double)G_MAXINT64;

	if (fits)
		*count = (guint64)value;
	return fits;
}

static void read_rate(const struct ibdr_dump_table *table, const char *column, double *rate)
{
	double value = read_real(ibdr_dump_table_cell(table, column));

	if (value > 0 && value < 1)
		*rate = value;
}

void ibdr_dump_table_read_ber(const struct ibdr_dump_table *table, struct ibdr_port *port)
{
	for (guint i = 0; i < G_N_ELEMENTS(effective_ber_columns); i++)
		read_rate(table, effective_ber_columns[i], &port->effective_ber);
	read_rate(table, "symbolber", &port->symbol_ber);
}

bool ibdr_dump_table_has_ber(const struct ibdr_dump_table *table)
{
	for (guint i = 0; i < G_N_ELEMENTS(effective_ber_columns); i++)
		if (g_hash_table_contains(table->columns, effective_ber_columns[i]))
			return true;
	return g_hash_table_contains(table->columns, "symbolber");
}

static const struct cable_field {
	const char *name;
	size_t offset;
	bool is_temperature;
} cable_fields[] = {
	{ "vendor", offsetof(struct ibdr_cable, vendor) },
	{ "pn", offsetof(struct ibdr_cable, part) },
	{ "sn", offsetof(struct ibdr_cable, serial) },
	{ "length", offsetof(struct ibdr_cable, length) },
	{ "lengthdesc", offsetof(struct ibdr_cable, length) },
	{ "temperature", offsetof(struct ibdr_cable, temperature), true },
	{ "alarmtemperaturehighthresh", offsetof(struct ibdr_cable, temperature_limit), true },
	{ "hightemperaturealarm", offsetof(struct ibdr_cable, temperature_limit), true },
};

static void set_cable_field(struct ibdr_port *port, const struct cable_field *field, struct ibdr_span value)
{
	guint64 degrees;

	if (is_blank(value))
		return;
	if (!port->cable)
		port->cable = ibdr_cable_new();
	if (!field->is_temperature) {
		char **text = G_STRUCT_MEMBER_P(port->cable, field->offset);

		g_free(*text);
		*text = g_strndup(value.text, MIN(value.length, IBDR_LONGEST_PART_NAME));
	} else if (IBDR_SCANS(value.text, "%u", &degrees) && degrees <= G_MAXINT8) {
		G_STRUCT_MEMBER(int, port->cable, field->offset) = (int)degrees;
	}
}

void ibdr_dump_table_read_cable(const struct ibdr_dump_table *table, struct ibdr_port *port)
{
	for (guint i = 0; i < G_N_ELEMENTS(cable_fields); i++)
		set_cable_field(port, &cable_fields[i], ibdr_dump_table_cell(table, cable_fields[i].name));
}

void ibdr_dump_set_cable(struct ibdr_port *port, const char *name, struct ibdr_span value)
{
	for (guint i = 0; i < G_N_ELEMENTS(cable_fields); i++)
		if (ibdr_text_equal(name, cable_fields[i].name))
			set_cable_field(port, &cable_fields[i], value);
}
