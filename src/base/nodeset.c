#include "base/nodeset.h"

#include <string.h>

#include "base/list.h"

/* A name split around its last number. */
struct numbered {
	const char *name;
	int start, digits;
	guint64 number;
};

static struct numbered split(const char *name)
{
	int end = (int)strlen(name);

	while (end > 0 && !g_ascii_isdigit(name[end - 1]))
		end--;

	int start = end;

	while (start > 0 && end - start < 18 && g_ascii_isdigit(name[start - 1]))
		start--;
	return (struct numbered){ name, start, end - start, g_ascii_strtoull(name + start, NULL, 10) };
}

static int compare_family(const struct numbered *a, const struct numbered *b)
{
	int order = strncmp(a->name, b->name, (size_t)MIN(a->start, b->start));

	if (!order)
		order = IBDR_COMPARE(a->start, b->start);
	if (!order)
		order = IBDR_COMPARE(a->digits > 0, b->digits > 0);
	return order ? order : strcmp(a->name + a->start + a->digits, b->name + b->start + b->digits);
}

static int compare(const void *first, const void *second)
{
	const struct numbered *a = first, *b = second;
	int order = compare_family(a, b);

	if (!order)
		order = IBDR_COMPARE(a->digits, b->digits);
	return order ? order : IBDR_COMPARE(a->number, b->number);
}

/* Whether `b` can extend a range that starts at `first` and has reached `a`. */
static gboolean continues(const struct numbered *first, const struct numbered *a, const struct numbered *b)
{
	gboolean same_padding = b->digits == first->digits || b->name[b->start] != '0';

	return compare_family(a, b) == 0 && (compare(a, b) == 0 || (b->number == a->number + 1 && same_padding));
}

char *ibdr_nodeset_fold(const GPtrArray *names, guint most)
{
	g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(struct numbered));
	GString *out = g_string_new(NULL);
	gboolean open = FALSE;

	IBDR_EACH(const char, name, names) {
		struct numbered item = split(name);

		g_array_append_val(sorted, item);
	}
	g_array_sort(sorted, compare);

	const struct numbered *items = (void *)sorted->data;

	for (guint first = 0, last, runs = 1; first < sorted->len; first = last + 1, runs++) {
		const struct numbered *item = &items[first];

		for (last = first; last + 1 < sorted->len && continues(item, &items[last], &items[last + 1]);)
			last++;

		gboolean more = last + 1 < sorted->len, range = items[last].number != item->number;
		gboolean family_goes_on = more && runs != most && compare_family(item, &items[last + 1]) == 0;

		if (!open) {
			open = range || family_goes_on;
			g_string_append_printf(out, "%.*s%s", item->start, item->name, open ? "[" : "");
		}
		g_string_append_len(out, item->name + item->start, item->digits);
		if (range)
			g_string_append_printf(out, "-%.*s", items[last].digits, items[last].name + item->start);
		if (!family_goes_on) {
			g_string_append_printf(out, "%s%s", open ? "]" : "", item->name + item->start + item->digits);
			open = FALSE;
		}
		if (more)
			g_string_append(out, runs == most ? ",..." : ",");
		if (runs == most)
			break;
	}
	return g_string_free(out, FALSE);
}

static gboolean expand(GString *name, const char *rest, GPtrArray *names, guint most)
{
	const char *open = strchr(rest, '['), *close = open ? strchr(open, ']') : NULL;

	if (!close) {
		g_ptr_array_add(names, g_strconcat(name->str, rest, NULL));
		return !open && names->len <= most;
	}

	size_t length = g_string_append_len(name, rest, open - rest)->len;

	for (char *at = (char *)open; at < close;) {
		int digits = (int)strspn(++at, "0123456789");
		guint64 first = g_ascii_strtoull(at, &at, 10),
			last = *at == '-' ? g_ascii_strtoull(at + 1, &at, 10) : first;

		if (!digits || last < first || last - first >= most || (*at != ',' && at != close))
			return FALSE;
		for (guint64 step = 0; step <= last - first; step++) {
			g_string_append_printf(g_string_truncate(name, length), "%0*" G_GUINT64_FORMAT, digits,
					       first + step);
			if (!expand(name, close + 1, names, most))
				return FALSE;
		}
	}
	return TRUE;
}

GPtrArray *ibdr_nodeset_expand(const char *pattern, guint most)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GString) name = g_string_new(NULL);

	return expand(name, pattern, names, most) ? g_steal_pointer(&names) : NULL;
}
