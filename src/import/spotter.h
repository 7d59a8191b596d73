/* Finds the messages in lines of text. It keeps nothing of a file, so each thread can have one. */
#pragma once
#include "import/prefix.h"
#include "import/recorder.h"

typedef struct ibdr_spotter ibdr_spotter;

/* A longer line is read in pieces of this size. */
#define IBDR_LONGEST_LINE (64 * 1024UL)
/* Mail and terminals wrap lines at a width in this range. */
#define IBDR_LEAST_WRAP 60
#define IBDR_MOST_WRAP 135

ibdr_spotter *ibdr_spotter_new(const struct ibdr_knowledge *knowledge);
void ibdr_spotter_free(ibdr_spotter *spotter);

/* Makes ibdr_spotter_skip() quicker on text like this sample. */
void ibdr_spotter_tune(ibdr_spotter *spotter, const char *text, size_t length);

/* The start of the first line that may hold a message or an importer's opener; else `end`. */
const char *ibdr_spotter_skip(const ibdr_spotter *spotter, const char *text, const char *end);

/* A line without what pasting added. Its text lasts until the next is cleaned. */
struct ibdr_clean_line {
	struct ibdr_prefix prefix;
	size_t width, message_length;
};

struct ibdr_clean_line ibdr_spotter_clean(ibdr_spotter *spotter, const char *text, size_t length);

/* Whether the line may be the rest of those that wait. If they are a sentence, it then is prose too. */
bool ibdr_spotter_continues(const ibdr_spotter *spotter, const struct ibdr_clean_line *line, bool *is_prose);

/* The line waits, to be matched together with the rest of it. See struct ibdr_passage for `picked`. */
void ibdr_spotter_add(ibdr_spotter *spotter, const struct ibdr_clean_line *line, guint64 number, bool is_prose,
		      bool picked);

/* The sighting lacks what only the file tells: its source and age, and a host unless the line names one. */
typedef void ibdr_sighting_taker(void *data, const struct ibdr_match *match, const struct ibdr_sighting *sighting);

/* Matches the lines that wait. Returns whether they held an opener. */
bool ibdr_spotter_match(ibdr_spotter *spotter, ibdr_sighting_taker *take, void *data);
