#include "import/dumps/table.h"

#include <string.h>

#include "base/text.h"

static const char *const effective_ber_columns[] = { "effectiveber", "effber" };

void ibdr_dump_table_split(struct ibdr_dump_table *table, const char *text, char separator)
{
	for (table->filled = 0; table->filled < IBDR_MOST_COLUMNS; text++) {
		text += strspn(text, " \t");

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
	for (guint i = 0; i < table->width; i++) {
		ibdr_dump_plain_name(table->cells[i], name);
		g_hash_table_insert(table->columns, g_strdup(name), GUINT_TO_POINTER(i + 1));
	}
}

static bool is_blank(struct ibdr_span span)
{
	return !span.length || (span.length == 2 && IBDR_SCANS(span.text, "NA")) || IBDR_SCANS(span.text, "N/A");
}

struct ibdr_span ibdr_dump_table_cell(const struct ibdr_dump_table *table, const char *column)
{
	guint place = GPOINTER_TO_UINT(g_hash_table_lookup(table->columns, column));

	if (!place || place > table->filled || is_blank(table->cells[place - 1]))
		return (struct ibdr_span){ "", 0 };
	return table->cells[place - 1];
}

bool ibdr_span_number(struct ibdr_span span, guint64 *number)
{
	return span.length && (IBDR_SCANS(span.text, "0x%x", number) || IBDR_SCANS(span.text, "%u", number));
}

guint64 ibdr_dump_table_number(const struct ibdr_dump_table *table, const char *column)
{
	guint64 number = 0;

	ibdr_span_number(ibdr_dump_table_cell(table, column), &number);
	return number;
}

static void read_rate(const struct ibdr_dump_table *table, const char *column, double *rate)
{
	double value = g_ascii_strtod(ibdr_dump_table_cell(table, column).text, NULL);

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

void ibdr_dump_set_cable(struct ibdr_port *port, const char *name, struct ibdr_span value)
{
	static const char *const names[] = { "vendor",      "pn",
					     "sn",          "length|lengthdesc",
					     "temperature", "alarmtemperaturehighthresh|hightemperaturealarm" };
	guint field = 0;
	guint64 degrees;

	while (field < G_N_ELEMENTS(names) && !ibdr_text_is_one_of(name, names[field]))
		field++;
	if (field == G_N_ELEMENTS(names) || is_blank(value))
		return;
	if (!port->cable)
		port->cable = ibdr_cable_new();

	struct ibdr_cable *cable = port->cable;
	char **texts[] = { &cable->vendor, &cable->part, &cable->serial, &cable->length };
	int *numbers[] = { &cable->temperature, &cable->temperature_limit };

	if (field < G_N_ELEMENTS(texts)) {
		g_free(*texts[field]);
		*texts[field] = g_strndup(value.text, MIN(value.length, IBDR_PLAIN_NAME_SIZE));
	} else if (IBDR_SCANS(value.text, "%u", &degrees) && degrees <= G_MAXINT8) {
		*numbers[field - G_N_ELEMENTS(texts)] = (int)degrees;
	}
}
