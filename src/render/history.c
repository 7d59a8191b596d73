/* Changes and histories, as text and as JSON. */
#include "render/history.h"

#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "render/json.h"
#include "render/terminal.h"
#include "render/text.h"

#define TITLE_COLUMN (int)sizeof("2026-03-02 14:30:05  WARNING ")
#define SHOWN_CHANGES 40
#define SHOWN_RATES 15
/* Scans further apart than this many times their mean are worth a remark. */
#define LONG_PAUSE 5

static void set_time(json_t *object, const char *key, gint64 time)
{
	g_autofree char *text = ibdr_time_format_iso(time);

	if (time)
		json_object_set_new(object, key, json_string(text));
}

static void set_number(json_t *object, const char *key, gint64 number)
{
	if (number)
		json_object_set_new(object, key, json_integer(number));
}

json_t *ibdr_json_entry(const struct ibdr_entry *entry)
{
	json_t *object = json_pack("{ssss}", "schema", "ibdoctor.change/1", "change", ibdr_entry_name(entry->kind));
	g_autoptr(json_t) finding = ibdr_json_finding(entry->finding);

	set_number(object, "id", entry->id);
	set_time(object, "time", entry->time);
	set_number(object, "fault", entry->fault);
	set_time(object, "started", entry->started);
	json_object_update(object, finding);
	return object;
}

static json_t *entries_json(const GPtrArray *entries)
{
	json_t *array = json_array();

	IBDR_EACH(const struct ibdr_entry, entry, entries)
		json_array_append_new(array, ibdr_json_entry(entry));
	return array;
}

json_t *ibdr_json_account(const struct ibdr_account *account)
{
	json_t *object = json_pack("{sssI}", "schema", "ibdoctor.history/1", "scans", (json_int_t)account->scans);
	json_t *rates = json_array(), *links = json_array();

	set_time(object, "first_scan", account->first_scan);
	set_time(object, "last_scan", account->last_scan);
	IBDR_EACH(const struct ibdr_rate, rate, account->rates) {
		json_t *row = ibdr_record_to_json(&ibdr_place_type, rate->place);

		json_object_set_new(row, "counter", ibdr_json_text(rate->counter));
		json_object_set_new(row, "rise", json_integer((json_int_t)rate->growth));
		json_object_set_new(row, "while_down", json_integer((json_int_t)rate->while_down));
		json_object_set_new(row, "per_hour", json_real(rate->per_hour));
		set_time(row, "last", rate->last_time);
		json_array_append_new(rates, row);
	}
	IBDR_EACH(const char, line, account->ports)
		json_array_append_new(links, ibdr_json_text(line));
	json_object_set_new(object, "links", links);
	json_object_set_new(object, "open", entries_json(account->open));
	json_object_set_new(object, "changes", entries_json(account->changes));
	json_object_set_new(object, "rates", rates);
	return object;
}

static void put_line(const struct ibdr_terminal *terminal, const struct ibdr_entry *entry)
{
	static const char *const words[IBDR_ENTRY_KINDS] = {
		[IBDR_ENTRY_WORSE] = "WORSE",
		[IBDR_ENTRY_CLEAR] = "CLEARED",
		[IBDR_ENTRY_FAILOVER] = "SM",
		[IBDR_ENTRY_SCAN_FAILED] = "UNKNOWN",
	};
	const struct ibdr_finding *finding = entry->finding;
	bool grave = finding->severity == IBDR_ERROR;
	const char *word = entry->kind == IBDR_ENTRY_START ? (grave ? "FAULT" : "WARNING") : words[entry->kind];
	g_autofree char *time = ibdr_time_format(entry->time);
	g_autofree char *label = g_strjoin("  ", time, word, NULL);
	enum ibdr_style style = !word                             ? IBDR_PLAIN
				: entry->kind == IBDR_ENTRY_CLEAR ? IBDR_GREEN
				: grave                           ? IBDR_RED
								  : IBDR_YELLOW;

	ibdr_terminal_print(terminal,
			    (struct ibdr_paragraph){ .label = label,
						     .label_style = style,
						     .column = TITLE_COLUMN,
						     .tag = entry->fault ? finding->cause : NULL,
						     .unbroken = true },
			    finding->title);
}

static void put_details(const struct ibdr_terminal *terminal, const struct ibdr_entry *entry, bool verbose)
{
	if (entry->kind != IBDR_ENTRY_CLEAR)
		ibdr_text_finding_body(terminal->out, entry->finding, verbose);
	else if (entry->finding->why)
		ibdr_terminal_print(terminal, (struct ibdr_paragraph){ .column = TITLE_COLUMN }, entry->finding->why);
}

void ibdr_text_entry(FILE *out, const struct ibdr_entry *entry, bool verbose)
{
	struct ibdr_terminal terminal = ibdr_terminal_open(out);

	put_line(&terminal, entry);
	if (verbose || ibdr_entry_reach(entry->kind) == IBDR_HOOKED)
		put_details(&terminal, entry, verbose);
}

static void put_scans(FILE *out, const struct ibdr_account *account)
{
	g_autofree char *first = ibdr_time_format(account->first_scan), *last = ibdr_time_format(account->last_scan);
	g_autofree char *pause = ibdr_span_format(account->longest_pause),
			*ended = ibdr_time_format(account->longest_pause_ends);

	if (!account->scans) {
		fputs("There was no scan in that time, so nothing is known of it.\n", out);
		return;
	}
	fprintf(out, "%" G_GINT64_FORMAT " scan%s, from %s to %s.", account->scans,
		ibdr_text_plural((guint64)account->scans), first, last);
	if (account->longest_pause > G_TIME_SPAN_MINUTE &&
	    account->longest_pause / LONG_PAUSE > (account->last_scan - account->first_scan) / account->scans)
		fprintf(out, " There was none in the %s before %s.", pause, ended);
	fputc('\n', out);
}

static void put_entries(const struct ibdr_terminal *terminal, const char *heading, const GPtrArray *entries, guint most,
			bool verbose)
{
	guint first = verbose || entries->len <= most ? 0 : entries->len - most;

	fprintf(terminal->out, "\n%s%s", heading, entries->len ? "" : ": none");
	if (first)
		fprintf(terminal->out, " (the last %u of %u; --verbose shows all)", most, entries->len);
	fputc('\n', terminal->out);
	for (guint i = first; i < entries->len; i++) {
		put_line(terminal, entries->pdata[i]);
		if (verbose)
			put_details(terminal, entries->pdata[i], true);
	}
}

static void put_rates(const struct ibdr_terminal *terminal, const GPtrArray *rates, bool verbose)
{
	g_autoptr(ibdr_report) holder = ibdr_report_new();
	struct ibdr_table *table = ibdr_report_add_table(
		holder, "rates", (const char *const[]){ "PORT", "COUNTER", "ROSE BY", "AN HOUR", "LAST", "", NULL });
	guint shown = verbose ? rates->len : MIN(rates->len, SHOWN_RATES);

	fprintf(terminal->out, "\nErrors%s", rates->len ? "" : ": none");
	if (shown < rates->len)
		fprintf(terminal->out, " (the worst %u of %u; --verbose shows all)", shown, rates->len);
	fputc('\n', terminal->out);
	for (guint i = 0; i < shown; i++) {
		const struct ibdr_rate *rate = rates->pdata[i];
		g_autofree char *last = ibdr_time_format(rate->last_time);

		ibdr_table_cell(table, "%s port %d", rate->place->node, rate->place->port);
		ibdr_table_cell(table, "%s", rate->counter);
		ibdr_table_cell(table, "%" G_GUINT64_FORMAT, rate->growth);
		ibdr_table_cell(table, "%.*f", rate->per_hour < 0.1 ? 3 : rate->per_hour < 10, rate->per_hour);
		ibdr_table_cell(table, "%s", last);
		if (rate->while_down && rate->while_down < rate->growth)
			ibdr_table_cell(table, "%" G_GUINT64_FORMAT " as the link went down or up", rate->while_down);
		else
			ibdr_table_cell(table, "%s", rate->while_down ? "as the link went down or up" : "");
	}
	if (shown)
		ibdr_terminal_table(terminal, table);
}

void ibdr_text_account(FILE *out, const struct ibdr_account *account, bool verbose)
{
	struct ibdr_terminal terminal = ibdr_terminal_open(out);

	put_scans(out, account);
	IBDR_EACH(const char, line, account->ports)
		ibdr_terminal_print(&terminal, (struct ibdr_paragraph){ 0 }, line);
	put_entries(&terminal, "Faults that have not cleared", account->open, G_MAXUINT, verbose);
	if (!account->scans && !account->changes->len)
		return;
	put_entries(&terminal, "Changes", account->changes, SHOWN_CHANGES, verbose);
	put_rates(&terminal, account->rates, verbose);
}
