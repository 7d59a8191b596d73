#include "render/text.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "render/terminal.h"

#define TEXT_COLUMN 9
#define FULL_FINDINGS 4
#define BRIEF_FINDINGS 20
#define SHORT_LIST 5
#define QUOTE_LENGTH 260

struct page {
	struct ibdr_terminal terminal;
	bool verbose;
};

static void put_row(const struct page *page, const char *label, const char *text)
{
	if (text && *text)
		ibdr_terminal_print(&page->terminal,
				    (struct ibdr_paragraph){ .indent = 2, .label = label, .column = TEXT_COLUMN },
				    text);
}

static void put_heading(const struct page *page, const char *label, enum ibdr_style style, const char *text,
			const char *tag)
{
	ibdr_terminal_print(&page->terminal,
			    (struct ibdr_paragraph){ .label = label,
						     .label_style = style,
						     .style = style == IBDR_PLAIN ? IBDR_PLAIN : IBDR_BOLD,
						     .column = TEXT_COLUMN,
						     .tag = tag },
			    text);
}

static guint shown_of(const struct page *page, const GPtrArray *list, guint most)
{
	return page->verbose || list->len <= most + 1 ? list->len : most;
}

static void put_rest(const struct page *page, guint hidden)
{
	g_autofree char *text = g_strdup_printf("and %u more (--verbose shows all)", hidden);

	if (hidden)
		put_row(page, "", text);
}

/* Between two characters. */
static void cut_short(GString *text)
{
	const char *end = g_utf8_find_prev_char(text->str, text->str + QUOTE_LENGTH + 1);

	g_string_append(g_string_truncate(text, end ? (gsize)(end - text->str) : QUOTE_LENGTH), "...");
}

static void put_proofs(const struct page *page, const char *label, const GPtrArray *proofs, guint most)
{
	guint shown = shown_of(page, proofs, most);

	for (guint i = 0; i < shown; i++) {
		const struct ibdr_proof *proof = proofs->pdata[i];
		g_autoptr(GString) text = g_string_new(proof->text);
		g_autoptr(GString) tag = g_string_new(NULL);

		if (!page->verbose && text->len > QUOTE_LENGTH)
			cut_short(text);
		if (proof->count > 1)
			g_string_append_printf(text, "  (%" G_GUINT64_FORMAT " times)", proof->count);
		if (proof->origin.source) {
			const char *slash =
				proof->origin.line && !page->verbose ? strrchr(proof->origin.source, '/') : NULL;

			g_string_append(tag, slash ? slash + 1 : proof->origin.source);
		}
		if (proof->origin.line)
			g_string_append_printf(tag, ":%" G_GUINT64_FORMAT, proof->origin.line);
		ibdr_terminal_print(&page->terminal,
				    (struct ibdr_paragraph){ .indent = 2,
							     .label = i ? "" : label,
							     .column = TEXT_COLUMN,
							     .tag = tag->len ? tag->str : NULL },
				    text->str);
	}
	put_rest(page, proofs->len - shown);
}

static void put_places(const struct page *page, const GPtrArray *places)
{
	g_autoptr(GString) text = g_string_new(NULL);
	guint shown = shown_of(page, places, SHORT_LIST);

	for (guint i = 0; i < shown; i++) {
		g_autofree char *place = ibdr_place_describe(places->pdata[i]);

		g_string_append_printf(text, "%s%s", i ? "; " : "", place);
	}
	if (shown < places->len)
		g_string_append_printf(text, "; and %u more", places->len - shown);
	put_row(page, "Where", text->str);
}

static void put_commands(const struct page *page, const GPtrArray *commands, guint most)
{
	for (guint i = 0; i < MIN(commands->len, most); i++)
		ibdr_terminal_print(
			&page->terminal,
			(struct ibdr_paragraph){
				.indent = 2, .label = i ? "" : "Next", .column = TEXT_COLUMN, .unbroken = true },
			commands->pdata[i]);
}

static void put_title(const struct page *page, const struct ibdr_finding *finding)
{
	static const char *const labels[] = { "NOTE", "WARNING", "FAULT" };
	static const enum ibdr_style styles[] = { IBDR_PLAIN, IBDR_YELLOW, IBDR_RED };
	g_autofree char *title =
		finding->severity == IBDR_INFO
			? g_strdup(finding->title)
			: g_strdup_printf("%s (%s)", finding->title, ibdr_confidence_name(finding->confidence));

	put_heading(page, finding->rival ? "OR" : labels[finding->severity],
		    finding->rival ? IBDR_BOLD : styles[finding->severity], title, finding->cause);
}

static void put_body(const struct page *page, const struct ibdr_finding *finding)
{
	put_places(page, finding->where);
	put_proofs(page, "Seen", finding->evidence, finding->severity == IBDR_INFO ? 1 : SHORT_LIST - 1);
	put_row(page, "Why", finding->why);
	put_row(page, "Not", finding->ruled_out);
	put_commands(page, finding->next, G_MAXUINT);
	put_row(page, "Fix", finding->fix);
}

void ibdr_text_finding_body(FILE *out, const struct ibdr_finding *finding, bool verbose)
{
	put_body(&(struct page){ ibdr_terminal_open(out), verbose }, finding);
}

static void put_finding(const struct page *page, const struct ibdr_finding *finding)
{
	put_title(page, finding);
	if (finding->rival && !page->verbose) {
		put_places(page, finding->where);
		put_commands(page, finding->next, 1);
		return;
	}
	put_body(page, finding);
}

static void put_findings(const struct page *page, const GPtrArray *findings)
{
	guint shown = shown_of(page, findings, BRIEF_FINDINGS), full = 0;

	for (guint i = 0; i < shown; i++) {
		const struct ibdr_finding *finding = findings->pdata[i];

		full += !finding->rival;
		if (i && !finding->rival && (page->verbose || full <= FULL_FINDINGS + 1))
			fputc('\n', page->terminal.out);
		if (page->verbose || full <= FULL_FINDINGS)
			put_finding(page, finding);
		else
			put_title(page, finding);
	}
	put_rest(page, findings->len - shown);
}

static void put_gaps(const struct page *page, const char *label, const GPtrArray *gaps)
{
	guint shown = shown_of(page, gaps, SHORT_LIST);

	for (guint i = 0; i < shown; i++) {
		const struct ibdr_gap *gap = gaps->pdata[i];
		g_autofree char *text = g_strdup_printf("%s: %s", gap->what, gap->why);

		put_heading(page, i ? "" : label, IBDR_PLAIN, text, NULL);
	}
	put_rest(page, gaps->len - shown);
}

static void put_notes(const struct page *page, const struct ibdr_report *report)
{
	const struct ibdr_fabric_size *size = &report->fabric;
	g_autofree char *fabric = g_strdup_printf(
		"%u switch%s, %u adapter%s, %u link%s", size->switches, size->switches == 1 ? "" : "es", size->adapters,
		ibdr_text_plural(size->adapters), size->links, ibdr_text_plural(size->links));

	if (size->switches || size->adapters)
		put_heading(page, "Fabric", IBDR_PLAIN, fabric, NULL);
	IBDR_EACH(const char, note, report->notes)
		put_heading(page, "Note", IBDR_PLAIN, note, NULL);
}

void ibdr_text_report(FILE *out, const struct ibdr_report *report, bool verbose)
{
	struct page page = { ibdr_terminal_open(out), verbose };
	enum ibdr_verdict verdict = ibdr_report_verdict(report);
	bool only_gaps = verdict == IBDR_VERDICT_UNKNOWN && !report->findings->len && !report->unexplained->len;

	IBDR_EACH(const struct ibdr_table, table, report->tables) {
		ibdr_terminal_table(&page.terminal, table);
		fputc('\n', out);
	}
	if (verdict == IBDR_VERDICT_OK)
		put_heading(&page, "OK", IBDR_GREEN,
			    report->unchecked->len ? "No fault found in what could be checked" : "No fault found",
			    NULL);
	else if (verdict == IBDR_VERDICT_UNKNOWN && !(only_gaps && report->unchecked->len))
		put_heading(&page, "UNKNOWN", IBDR_BOLD,
			    report->unexplained->len ? "These lines look like RDMA errors, and no rule explains them"
			    : report->findings->len  ? "This is too little to show a fault"
						     : "Nothing here could be checked",
			    NULL);
	if (verdict == IBDR_VERDICT_UNKNOWN)
		put_proofs(&page, "Seen", report->unexplained, 2 * SHORT_LIST);
	put_findings(&page, report->findings);
	if (report->findings->len && (report->unchecked->len || report->notes->len || report->unexplained->len ||
				      report->fabric.switches || report->fabric.adapters))
		fputc('\n', out);
	if (verdict != IBDR_VERDICT_UNKNOWN && report->unexplained->len) {
		put_heading(&page, "Also", IBDR_PLAIN, "These lines look like RDMA errors, and no rule explains them",
			    NULL);
		put_proofs(&page, "Seen", report->unexplained, 3);
	}
	put_gaps(&page, only_gaps ? "UNKNOWN" : "Skipped", report->unchecked);
	put_notes(&page, report);
}
