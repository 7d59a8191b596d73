/*
 * The text is sampled, not read: six bytes at every second place. Each anchor is known by one window of seven bytes, or
 * of five if it is short, and registers the two pieces of that window, so one of them is always sampled.
 */
#include "knowledge/prefilter.h"

#include <string.h>

#define STEP 2
#define LONG_WINDOW 7
#define SHORT_WINDOW 5
#define QUICK_BITS 15
#define FINE_BITS 20
#define BUCKET_BITS 15
#define CROWDED 5
#define FIRST_BATCH 32
#define BATCH 64

/* Setting this bit of every byte folds letter case. */
#define FOLD G_GUINT64_CONSTANT(0x2020202020202020)

struct anchor {
	const char *text;
	guint16 length, offset; /* of its window */
	guint32 id;
	guint64 window;
	guint32 next; /* in its bucket: an index plus 1 */
};

struct ibdr_prefilter {
	GArray *anchors;
	struct {
		/* Every sample meets this: its first four bytes choose a word, and all six a bit of that. */
		guint32 quick[1 << QUICK_BITS];
		/* The few that pass meet a sparse map of the whole windows. */
		guint32 fine[(1 << FINE_BITS) / 32];
		guint32 buckets[1 << BUCKET_BITS];
	} maps;
};

static inline guint64 folded(const char *at)
{
	guint64 bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return GUINT64_FROM_LE(bytes) | FOLD;
}

static inline guint64 first_bytes(guint64 bytes, size_t count)
{
	return bytes & ((G_GUINT64_CONSTANT(1) << 8 * count) - 1);
}

/* A product's low bytes depend only on its factors' low bytes, so this holds hashes of four bytes and of six. */
static inline guint64 hash(guint64 bytes)
{
	return bytes * G_GUINT64_CONSTANT(0x7f4a7c159e3779b1);
}

static inline guint32 quick_word(guint64 bytes)
{
	return (guint32)hash(bytes) >> (32 - QUICK_BITS);
}

static inline guint32 quick_bit(guint64 bytes)
{
	return (hash(bytes) >> (8 * (LONG_WINDOW - 1) - 5)) % 32;
}

static inline guint64 fine_place(guint64 bytes)
{
	return bytes * G_GUINT64_CONSTANT(0xc2b2ae3d27d4eb4f) >> (64 - FINE_BITS);
}

static inline guint64 bucket_of(guint64 window)
{
	return fine_place(window) >> (FINE_BITS - BUCKET_BITS);
}

static inline guint32 passes_quick(const ibdr_prefilter *filter, guint64 bytes)
{
	return filter->maps.quick[quick_word(bytes)] >> quick_bit(bytes) & 1;
}

static inline guint32 passes_fine(const ibdr_prefilter *filter, guint64 window)
{
	return filter->maps.fine[fine_place(window) / 32] >> fine_place(window) % 32 & 1;
}

ibdr_prefilter *ibdr_prefilter_new(void)
{
	ibdr_prefilter *filter = g_new0(ibdr_prefilter, 1);

	filter->anchors = g_array_sized_new(FALSE, FALSE, sizeof(struct anchor), 8192);
	return filter;
}

void ibdr_prefilter_free(ibdr_prefilter *filter)
{
	g_array_unref(filter->anchors);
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

static size_t window_size(const struct anchor *anchor)
{
	return anchor->length >= LONG_WINDOW ? LONG_WINDOW : SHORT_WINDOW;
}

static guint64 window_at(const struct anchor *anchor, size_t offset)
{
	char padded[sizeof(guint64)] = { 0 };
	size_t size = window_size(anchor);

	return first_bytes(folded(memcpy(padded, anchor->text + offset, size)), size);
}

/* In the quick map's word. A short window's piece has four bytes, which any two may follow. */
static guint32 bits_of_piece(const struct anchor *anchor, guint64 piece)
{
	return window_size(anchor) == LONG_WINDOW ? 1U << quick_bit(piece) : G_MAXUINT32;
}

/* How often the samples of a text met each bit of the quick map. */
typedef guint8 frequencies_of_word[32];

/* A window costs time if many anchors share it, and more if the text often passes for its pieces. */
static int cost(const ibdr_prefilter *filter, const struct anchor *anchor, size_t offset,
		frequencies_of_word *frequencies)
{
	guint64 window = window_at(anchor, offset), piece = window;
	int total = CROWDED * STEP * (int)passes_fine(filter, window);

	for (int i = 0; frequencies && i < STEP; i++, piece >>= 8)
		for (guint32 bits = bits_of_piece(anchor, piece); bits; bits &= bits - 1)
			total += frequencies[quick_word(piece)][__builtin_ctz(bits)];
	return total;
}

static size_t choose_window(const ibdr_prefilter *filter, const struct anchor *anchor, frequencies_of_word *frequencies)
{
	size_t best = 0, window = window_size(anchor);
	int score = 0, best_score = G_MININT;

	/* Choosing takes longer than reading a paste, and anchors differ more at the end than at the start. */
	if (!frequencies && !memchr(anchor->text + anchor->length - window, ' ', window))
		return anchor->length - window;
	for (size_t i = 0; i < anchor->length; i++) {
		score += rarity(anchor->text[i]) - (i >= window ? rarity(anchor->text[i - window]) : 0);
		if (i + 1 < window || score <= best_score)
			continue;

		size_t start = i + 1 - window;
		int worth = score - cost(filter, anchor, start, frequencies);

		if (worth > best_score && !memmem(anchor->text + start, window, "  ", 2)) {
			best_score = worth;
			best = start;
		}
	}
	return best;
}

static void enter(ibdr_prefilter *filter, guint index, frequencies_of_word *frequencies)
{
	struct anchor *anchor = &g_array_index(filter->anchors, struct anchor, index);

	anchor->offset = (guint16)choose_window(filter, anchor, frequencies);
	anchor->window = window_at(anchor, anchor->offset);

	guint64 place = fine_place(anchor->window), piece = anchor->window;
	guint32 *bucket = &filter->maps.buckets[bucket_of(anchor->window)];

	for (int i = 0; i < STEP; i++, piece >>= 8)
		filter->maps.quick[quick_word(piece)] |= bits_of_piece(anchor, piece);
	filter->maps.fine[place / 32] |= 1U << place % 32;
	anchor->next = *bucket;
	*bucket = index + 1;
}

void ibdr_prefilter_add(ibdr_prefilter *filter, const char *text, size_t length, guint id)
{
	/* A space at either end may be the end of the line. */
	for (; length > SHORT_WINDOW && *text == ' '; length--)
		text++;
	while (length > SHORT_WINDOW && text[length - 1] == ' ')
		length--;

	struct anchor anchor = { .text = text, .length = (guint16)MIN(length, G_MAXUINT16), .id = id };

	if (length < SHORT_WINDOW)
		return;
	g_array_append_val(filter->anchors, anchor);
	enter(filter, filter->anchors->len - 1, NULL);
}

void ibdr_prefilter_tune(ibdr_prefilter *filter, const char *text, size_t length)
{
	frequencies_of_word *frequencies = g_malloc0_n(1 << QUICK_BITS, sizeof(*frequencies));

	for (size_t at = 0; at < length; at++) {
		guint64 bytes = folded(text + at);
		guint8 *frequency = &frequencies[quick_word(bytes)][quick_bit(bytes)];

		*frequency += *frequency < G_MAXUINT8;
	}
	memset(&filter->maps, 0, sizeof(filter->maps));
	for (guint i = 0; i < filter->anchors->len; i++)
		enter(filter, i, frequencies);
	g_free(frequencies);
}

static inline bool is_blank(char c)
{
	return c == ' ' || c == '\t';
}

/* Compares `count` bytes of the anchor with the text, both running in `direction`, up to `limit`. */
static inline bool agrees(const char *anchor, ptrdiff_t count, const char *text, const char *limit, int direction)
{
	for (; direction > 0 && count > 8 && limit - text > 8 && anchor[7] != ' ' && folded(anchor) == folded(text);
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

static bool stops_at(const struct search *search, const char *at, guint64 window)
{
	const struct anchor *anchors = (void *)search->filter->anchors->data, *anchor;

	for (guint32 i = search->filter->maps.buckets[bucket_of(window)]; i; i = anchor->next) {
		anchor = &anchors[i - 1];

		const char *middle = anchor->text + anchor->offset;

		if (anchor->window == window && agrees(middle, anchor->length - anchor->offset, at, search->end, 1) &&
		    (!anchor->offset || agrees(middle - 1, anchor->offset, at, search->text, -1)) &&
		    search->found(search->data, anchor->id, at))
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

#pragma GCC unroll 8
	for (const char *at = text + count * STEP; at > text;) {
		at -= STEP;
		suspects = 2 * suspects + passes_quick(filter, folded(at));
	}
	return suspects;
}

/* A bit each for the long and the short window that would start at `at`. */
static inline guint32 windows_at(const ibdr_prefilter *filter, const char *at)
{
	guint64 bytes = folded(at);

	return passes_fine(filter, first_bytes(bytes, LONG_WINDOW)) |
	       passes_fine(filter, first_bytes(bytes, SHORT_WINDOW)) << 1;
}

/* The piece is the first or the second of its window. Returns the start of the window at which the search stops. */
static inline const char *examine(const struct search *search, const char *piece)
{
	const char *before = piece - (piece > search->text);
	guint32 windows = (before < piece ? windows_at(search->filter, before) : 0) | windows_at(search->filter, piece)
											      << 2;

	for (; windows; windows &= windows - 1) {
		int which = __builtin_ctz(windows);
		const char *at = which < 2 ? before : piece;

		if (stops_at(search, at, first_bytes(folded(at), which % 2 ? SHORT_WINDOW : LONG_WINDOW)))
			return at;
	}
	return NULL;
}

const char *ibdr_prefilter_search(const ibdr_prefilter *filter, const char *text, const char *end,
				  ibdr_prefilter_found *found, void *data)
{
	const struct search search = { filter, text, end, found, data };

	/* The first batch is small, so that little is wasted where every line has an anchor. */
	for (size_t count = FIRST_BATCH; text < end; text += count * STEP, count = BATCH) {
		count = MIN(count, (size_t)(end - text + STEP - 1) / STEP);
		for (guint64 suspects = sample(filter, text, count); suspects; suspects &= suspects - 1) {
			const char *stop = examine(&search, text + (size_t)__builtin_ctzll(suspects) * STEP);

			if (stop)
				return stop;
		}
	}
	return NULL;
}
