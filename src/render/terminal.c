#include "render/terminal.h"

#include <libsmartcols.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/list.h"
#include "base/text.h"

#define USUAL_WIDTH 110
#define LEAST_WIDTH 60
#define MOST_WIDTH 140

struct ibdr_terminal ibdr_terminal_open(FILE *out)
{
	struct ibdr_terminal terminal = { out, USUAL_WIDTH, false };
	struct winsize size;

	if (isatty(fileno(out))) {
		terminal.colour = !g_getenv("NO_COLOR") && !ibdr_text_equal(g_getenv("TERM"), "dumb");
		if (ioctl(fileno(out), TIOCGWINSZ, &size) == 0 && size.ws_col)
			terminal.width = CLAMP(size.ws_col - 1, LEAST_WIDTH, MOST_WIDTH);
	}
	return terminal;
}

/* Returns the columns used. */
static int put(const struct ibdr_terminal *terminal, enum ibdr_style style, const char *text, size_t length)
{
	static const char *const codes[] = { "", "1", "2", "1;31", "1;33", "1;32" };

	if (terminal->colour && style != IBDR_PLAIN)
		fprintf(terminal->out, "\033[%sm%.*s\033[0m", codes[style], (int)length, text);
	else
		fwrite(text, 1, length, terminal->out);
	return (int)g_utf8_strlen(text, (gssize)length);
}

static int pad(const struct ibdr_terminal *terminal, int from, int to)
{
	return from + fprintf(terminal->out, "%*s", MAX(to - from, 0), "");
}

/* The length of the words that fit in `room`; at least one word. */
static size_t fitting(const char *text, size_t room)
{
	size_t end = strnlen(text, room + 1);

	if (end <= room)
		return end;
	for (end = room; end > 0 && text[end] != ' ';)
		end--;
	return end ? end : strcspn(text, " ");
}

void ibdr_terminal_print(const struct ibdr_terminal *terminal, struct ibdr_paragraph form, const char *text)
{
	g_autofree char *clean = g_strstrip(ibdr_text_printable(text));
	g_autofree char *tag = form.tag ? ibdr_text_printable(form.tag) : NULL;
	g_autofree char *label = ibdr_text_printable(form.label ? form.label : "");
	int tag_width = tag ? (int)g_utf8_strlen(tag, -1) : 0;
	int used = pad(terminal, 0, form.indent);
	const char *rest = clean;

	used += put(terminal, form.label_style, label, strlen(label));
	do {
		int room = terminal->width - form.column - (tag && rest == clean ? tag_width + 2 : 0);
		size_t length = form.unbroken ? strlen(rest) : fitting(rest, (size_t)MAX(room, LEAST_WIDTH / 2));

		used = pad(terminal, used, MAX(form.column, used + (used > form.indent)));
		used += put(terminal, form.style, rest, length);
		if (tag && rest == clean) {
			pad(terminal, used, MAX(used + 2, terminal->width - tag_width));
			put(terminal, IBDR_DIM, tag, strlen(tag));
		}
		fputc('\n', terminal->out);
		rest += length + strspn(rest + length, " ");
		used = 0;
	} while (*rest);
}

void ibdr_terminal_table(const struct ibdr_terminal *terminal, const struct ibdr_table *table)
{
	struct libscols_table *layout = scols_new_table();
	struct libscols_line *line = NULL;

	scols_table_set_stream(layout, terminal->out);
	scols_table_set_column_separator(layout, "  ");
	scols_table_set_termforce(layout, SCOLS_TERMFORCE_NEVER);
	IBDR_EACH(const char, heading, table->columns)
		scols_table_new_column(layout, heading, 0, 0);
	for (guint i = 0; i < table->cells->len; i++) {
		if (i % table->columns->len == 0)
			line = scols_table_new_line(layout, NULL);
		scols_line_refer_data(line, i % table->columns->len, ibdr_text_printable(table->cells->pdata[i]));
	}
	scols_print_table(layout);
	scols_unref_table(layout);
}
