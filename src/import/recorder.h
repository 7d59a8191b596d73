#pragma once
#include "knowledge/match.h"
#include "model/evidence.h"

/* Turns matches into events, pairs and facts, in bounded memory however many there are. */
typedef struct ibdr_recorder ibdr_recorder;

/* Where and when a match was seen. */
struct ibdr_sighting {
	const char *text;
	size_t length;
	const char *host; /* NULL if not known */
	struct ibdr_origin origin;
	gint64 time, age;
	guint rank; /* from the line's label, plus 1; 0 if it has none */
	bool quoted;
};

ibdr_recorder *ibdr_recorder_new(struct ibdr_evidence *evidence);
void ibdr_recorder_free(ibdr_recorder *recorder);

void ibdr_recorder_add(ibdr_recorder *recorder, const struct ibdr_match *match, const struct ibdr_sighting *sighting);

/* At the end of a file: an event waits until then, or until the next one, for lines that add details to it. */
void ibdr_recorder_flush(ibdr_recorder *recorder);

/* An interned copy; NULL once so many different names have been seen that they would fill the memory. */
const char *ibdr_recorder_intern(ibdr_recorder *recorder, const char *name);
