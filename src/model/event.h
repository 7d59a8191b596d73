#pragma once
#include "model/facts.h"

/* Something that happened: a message, or a failed step of the probe. Repeats are counted, not kept. */
struct ibdr_event {
	const char *program;
	const char *host;   /* NULL when the input does not say */
	ibdr_facts *fields; /* call, errno, status, device, peer...: see docs/knowledge.md */
	char *text;         /* the first such message */
	struct ibdr_origin origin;
	guint64 count;
	gint64 time, last_time; /* microseconds since 1970; 0 if not known */
	gint64 age;             /* microseconds from its file's first time stamp, plus 1; 0 if not known */
	bool stale;             /* the live state shows that its fault has gone */
	bool unasked;           /* met in a routine look at this node's logs: by itself, at most a warning */
	bool quoted;            /* met in someone's prose, not in a program's output */

	/* What matched the text. Not stored, so that old snapshots are read with today's knowledge. */
	const struct ibdr_rule *signature;
};
IBDR_DECLARE_RECORD(ibdr_event)

/* Earlier stamps count from a host's boot, and cannot be compared with another's. */
#define IBDR_EARLIEST_DATE (G_GINT64_CONSTANT(1000000000) * G_USEC_PER_SEC)

/* A longer pause ends an incident. */
#define IBDR_INCIDENT_GAP (5 * G_TIME_SPAN_MINUTE)

/* A failure between two ends. Repeats within one incident are one. Kept small: there may be very many. */
struct ibdr_pair {
	const char *source;                      /* the file; it stands for the host if the lines name none */
	const char *host, *device;               /* the local end */
	const char *peer, *peer_name, *peer_gid; /* the remote end, by whichever names the message gave */
	gint64 time, last_time;
	guint32 line;
	guint32 count;
	guint32 event; /* index of an event of the same kind, which tells what failed */
	guint16 peer_lid;
	guint8 port;
};
IBDR_DECLARE_RECORD(ibdr_pair)

/* NULL if the event lacks the field. */
const char *ibdr_event_get(const struct ibdr_event *event, const char *field);
void ibdr_event_set(struct ibdr_event *event, const char *field, const char *value);
