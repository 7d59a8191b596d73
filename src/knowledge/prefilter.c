/*
 * The text is sampled, not read: 8 bytes at every fourth place, and 4 bytes at every second for short anchors.
 * An anchor registers as many neighbouring pieces as the step is long, so one of them is always sampled.
 */
#include "knowledge/prefilter.h"

#include <string.h>

#define LONG_PIECE 8
#define LONG_STEP 4
#define SHORT_PIECE 4
#define SHORT_STEP 2
#define LONG_WINDOW (LONG_PIECE + LONG_STEP - 1)
#define SHORT_WINDOW (SHORT_PIECE + SHORT_STEP - 1)
#define LONG_BITS 20
#define SHORT_BITS 15
#define FINE_BITS 20
#define BUCKET_BITS 15
#define CROWDED 5
#define FIRST_BATCH 16
#define BATCH 64

/* Setting this bit of every byte folds letter case. */
#define FOLD G_GUINT64_CONSTANT(0x2020202020202020)

struct piece {
	guint64 bytes;
	const char *anchor;
	guint16 length, offset;
	guint32 id;
	guint32 next; /* in its bucket: an index plus 1 */
};

struct anchor {
	const char *text;
	guint16 length;
	guint32 id;
};

struct ibdr_prefilter {
	GArray *anchors, *pieces;
	struct {
		guint32 buckets[1 << BUCKET_BITS];
		/* Every sample meets a quick map. The few that pass meet the fine one, which is sparse. */
		guint32 quick_long[(1 << LONG_BITS) / 32];
		guint8 quick_short[1 << SHORT_BITS];
		/* Of long pieces, and of whole short windows: four letters alone are too often part of a common word.
		 */
		guint32 fine[(1 << FINE_BITS) / 32];
	} maps;
};

static inline guint64 long_bytes(const char *at)
{
	guint64 bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return GUINT64_FROM_LE(bytes) | FOLD;
}

static inline guint32 short_bytes(const char *at)
{
	guint32 bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return GUINT32_FROM_LE(bytes) | (guint32)FOLD;
}

static inline guint64 window_bytes(const char *at)
{
	return long_bytes(at) & ((G_GUINT64_CONSTANT(1) << 8 * SHORT_WINDOW) - 1);
}

static inline guint64 hash(guint64 bytes)
{
	return bytes * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
}

static inline guint64 long_place(guint64 bytes)
{
	return hash(bytes) >> (64 - LONG_BITS);
}

static inline guint32 short_place(guint32 bytes)
{
	return bytes * 0x9e3779b1U >> (32 - SHORT_BITS);
}

static inline guint64 fine_place(guint64 bytes)
{
	return bytes * G_GUINT64_CONSTANT(0xc2b2ae3d27d4eb4f) >> (64 - FINE_BITS);
}

static inline guint32 has_bit(const guint32 *map, guint64 place)
{
	return map[place / 32] >> place % 32 & 1;
}

static void set_bit(guint32 *map, guint64 place)
{
	map[place / 32] |= 1U << place % 32;
}

static inline guint32 passes_fine(const ibdr_prefilter *filter, guint64 bytes)
{
	return has_bit(filter->maps.fine, fine_place(bytes));
}

ibdr_prefilter *ibdr_prefilter_new(void)
{
	ibdr_prefilter *filter = g_new0(ibdr_prefilter, 1);

	filter->anchors = g_array_sized_new(FALSE, FALSE, sizeof(struct anchor), 4096);
	filter->pieces = g_array_sized_new(FALSE, FALSE, sizeof(struct piece), 8192);
	return filter;
}

void ibdr_prefilter_free(ibdr_prefilter *filter)
{
	g_array_unref(filter->anchors);
	g_array_unref(filter->pieces);
	g_free(filter);
}

/* How seldom a byte turns up in logs. Spaces score worst, because their number may differ from the pattern's. */
static int rarity(char c)
{
	static const guint8 letters[] = {
		2, 5, 3, 3, 1, 3, 4, 4, 2, 7, 5, 2, 4, 2, 2, 4, 8, 2, 2, 1, 4, 6, 5, 7, 5, 7
	};

	if (g_ascii_isalpha(c))
		return letters[(c | 0x20) - 'a'];
	return c == ' ' ? 0 : c == '_' ? 6 : 3;
}

static guint64 piece_at(const char *at, bool is_long)
{
	return is_long ? long_bytes(at) : short_bytes(at);
}

/* A piece costs time if many anchors share it, and more if it is frequent in the text. */
static int cost(const ibdr_prefilter *filter, const char *window, bool is_long, const guint8 *frequencies)
{
	int total = 0;

	for (size_t i = 0; i < (is_long ? LONG_STEP : SHORT_STEP); i++) {
		guint64 bytes = piece_at(window + i, is_long);

		total += is_long ? CROWDED * (int)passes_fine(filter, bytes) : 0;
		total += frequencies ? frequencies[fine_place(bytes)] : 0;
	}
	return total;
}

static size_t choose_window(const ibdr_prefilter *filter, const struct anchor *anchor, bool is_long,
			    const guint8 *frequencies)
{
	size_t best = 0, window = is_long ? LONG_WINDOW : SHORT_WINDOW;
	int score = 0, best_score = G_MININT;

	/* Choosing takes longer than reading a paste, and anchors differ more at the end than at the start. */
	if (!frequencies && !memmem(anchor->text + anchor->length - window, window, "  ", 2))
		return anchor->length - window;
	for (size_t i = 0; i < anchor->length; i++) {
		score += rarity(anchor->text[i]) - (i >= window ? rarity(anchor->text[i - window]) : 0);
		if (i + 1 < window || score <= best_score)
			continue;

		size_t start = i + 1 - window;
		int worth = score - cost(filter, anchor->text + start, is_long, frequencies);

		if (worth > best_score && !memmem(anchor->text + start, window, "  ", 2)) {
			best_score = worth;
			best = start;
		}
	}
	return best;
}

static void add_pieces(ibdr_prefilter *filter, const struct anchor *anchor, const guint8 *frequencies)
{
	bool is_long = anchor->length >= LONG_WINDOW;
	size_t start = choose_window(filter, anchor, is_long, frequencies);
	char window[LONG_PIECE] = { 0 };

	if (!is_long)
		set_bit(filter->maps.fine,
			fine_place(window_bytes(memcpy(window, anchor->text + start, SHORT_WINDOW))));
	for (size_t offset = start; offset < start + (is_long ? LONG_STEP : SHORT_STEP); offset++) {
		guint64 bytes = piece_at(anchor->text + offset, is_long);
		guint32 *bucket = &filter->maps.buckets[hash(bytes) >> (64 - BUCKET_BITS)];
		struct piece piece = { bytes, anchor->text, anchor->length, (guint16)offset, anchor->id, *bucket };

		if (is_long) {
			set_bit(filter->maps.quick_long, long_place(bytes));
			set_bit(filter->maps.fine, fine_place(bytes));
		} else {
			filter->maps.quick_short[short_place((guint32)bytes)] = true;
		}
		g_array_append_val(filter->pieces, piece);
		*bucket = filter->pieces->len;
	}
}

void ibdr_prefilter_add(ibdr_prefilter *filter, const char *text, size_t length, guint id)
{
	/* A space at either end may be the end of the line. */
	for (; length > SHORT_WINDOW && *text == ' '; length--)
		text++;
	while (length > SHORT_WINDOW && text[length - 1] == ' ')
		length--;

	struct anchor anchor = { text, (guint16)MIN(length, G_MAXUINT16), id };

	if (length < SHORT_WINDOW)
		return;
	g_array_append_val(filter->anchors, anchor);
	add_pieces(filter, &anchor, NULL);
}

void ibdr_prefilter_tune(ibdr_prefilter *filter, const char *text, size_t length)
{
	guint8 *frequencies = g_malloc0(1 << FINE_BITS);

	for (size_t at = 0; at < length; at++)
		for (int is_long = 0; is_long < 2; is_long++) {
			guint8 *frequency = &frequencies[fine_place(piece_at(text + at, is_long))];

			*frequency += *frequency < G_MAXUINT8;
		}
	memset(&filter->maps, 0, sizeof(filter->maps));
	g_array_set_size(filter->pieces, 0);
	for (guint i = 0; i < filter->anchors->len; i++)
		add_pieces(filter, &g_array_index(filter->anchors, struct anchor, i), frequencies);
	g_free(frequencies);
}

static inline bool is_blank(char c)
{
	return c == ' ' || c == '\t';
}

/* Compares `count` bytes of the anchor with the text, both running in `direction`, up to `limit`. */
static inline bool agrees(const char *anchor, ptrdiff_t count, const char *text, const char *limit, int direction)
{
	for (; direction > 0 && count > 8 && limit - text > 8 && anchor[7] != ' ' &&
	       long_bytes(anchor) == long_bytes(text);
	     count -= 8) {
		anchor += 8;
		text += 8;
	}
	for (; count > 0; count--, anchor += direction) {
		if (*anchor == ' ') {
			while (text != limit && is_blank(text[direction < 0 ? -1 : 0]))
				text += direction;
			continue;
		}
		if (text == limit || (text[direction < 0 ? -1 : 0] | 0x20) != (*anchor | 0x20))
			return false;
		text += direction;
	}
	return true;
}

struct search {
	const ibdr_prefilter *filter;
	const char *text, *end;
	ibdr_prefilter_found *found;
	void *data;
};

static bool stops_at(const struct search *search, const char *at, guint64 bytes)
{
	const struct piece *pieces = (void *)search->filter->pieces->data, *piece;

	for (guint32 i = search->filter->maps.buckets[hash(bytes) >> (64 - BUCKET_BITS)]; i && at < search->end;
	     i = piece->next) {
		piece = &pieces[i - 1];

		const char *middle = piece->anchor + piece->offset;

		if (piece->bytes == bytes && agrees(middle, piece->length - piece->offset, at, search->end, 1) &&
		    (!piece->offset || agrees(middle - 1, piece->offset, at, search->text, -1)) &&
		    search->found(search->data, piece->id, at))
			return true;
	}
	return false;
}

/*
 * A bit for each of the samples that may be a piece. It has no branch that the text could mispredict, and no store
 * whose address would hold up the next loads.
 */
static guint64 sample(const ibdr_prefilter *filter, const char *text, size_t count)
{
	guint64 suspects = 0;

#pragma GCC unroll 4
	for (const char *at = text + count * LONG_STEP; at > text;) {
		at -= LONG_STEP;

		guint64 bytes = long_bytes(at);

		suspects = 2 * suspects + (has_bit(filter->maps.quick_long, long_place(bytes)) |
					   filter->maps.quick_short[short_place((guint32)bytes)] |
					   filter->maps.quick_short[short_place((guint32)(bytes >> 8 * SHORT_STEP))]);
	}
	return suspects;
}

/* Whether a short window may hold the piece at `at`, as its first or its second. */
static inline guint32 is_in_window(const struct search *search, const char *at)
{
	return passes_fine(search->filter, window_bytes(at)) |
	       passes_fine(search->filter, window_bytes(at - (at > search->text)));
}

/* Returns the place in this step at which the search stops, or NULL. */
static inline const char *examine(const struct search *search, const char *at)
{
	const char *middle = at + SHORT_STEP;
	guint32 is_long = passes_fine(search->filter, long_bytes(at));
	guint32 is_short = is_in_window(search, at), is_middle = is_in_window(search, middle);

	/* One branch that is seldom taken costs less than three. */
	if (!(is_long | is_short | is_middle))
		return NULL;
	if ((is_long && stops_at(search, at, long_bytes(at))) || (is_short && stops_at(search, at, short_bytes(at))))
		return at;
	return is_middle && stops_at(search, middle, short_bytes(middle)) ? middle : NULL;
}

const char *ibdr_prefilter_search(const ibdr_prefilter *filter, const char *text, const char *end,
				  ibdr_prefilter_found *found, void *data)
{
	const struct search search = { filter, text, end, found, data };

	/* The first batch is small, so that little is wasted where every line has an anchor. */
	for (size_t count = FIRST_BATCH; text < end; text += count * LONG_STEP, count = BATCH) {
		count = MIN(count, (size_t)(end - text + LONG_STEP - 1) / LONG_STEP);
		for (guint64 suspects = sample(filter, text, count); suspects; suspects &= suspects - 1) {
			const char *stop = examine(&search, text + (size_t)__builtin_ctzll(suspects) * LONG_STEP);

			if (stop)
				return stop;
		}
	}
	return NULL;
}
