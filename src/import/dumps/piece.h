#pragma once
#include "import/dumps/scan.h"
#include "import/importer.h"

#define IBDR_IBDIAGNET_CLOSER "# File closed at"

/*
 * What one dump says of a fabric. Each reader's state starts with one; ibdr_dumps_join() later makes subnets of them.
 * Where a dump gives only a port's GUID, that stands for the node's too.
 */
struct ibdr_piece {
	struct ibdr_fabric *fabric; /* NULL until there is a node */
	GHashTable *by_label;       /* the nodes that have no GUID */
	const char *source;
	gint64 time;
	GPtrArray *damage;  /* struct ibdr_gap, or NULL */
	bool dated, closed; /* ibdiagnet's first and last lines were seen */
	bool opened;        /* by a version that writes a last line */
	bool headless;      /* the last line came without the first */
	bool refused;       /* the file is past a limit; what is read goes to a spare node */
	size_t nodes, bytes;
};

/* Notes the comments that open and close each of ibdiagnet's files, and leaves them to the other readers too. */
void ibdr_piece_watch(struct ibdr_piece *piece, const struct ibdr_line *line);
void ibdr_piece_set_time(struct ibdr_piece *piece, const char *text, const char *format);

/* These find or create. */
struct ibdr_node *ibdr_piece_node(struct ibdr_piece *piece, const struct ibdr_line *line, enum ibdr_node_kind kind,
				  guint64 guid) __attribute__((returns_nonnull));
struct ibdr_node *ibdr_piece_labelled_node(struct ibdr_piece *piece, const struct ibdr_line *line, const char *label)
	__attribute__((returns_nonnull));
struct ibdr_port *ibdr_piece_port(struct ibdr_piece *piece, const struct ibdr_line *line, struct ibdr_node *node,
				  guint64 number) __attribute__((returns_nonnull));

/* Counts memory against the file's limit; false once that is passed. */
bool ibdr_piece_spend(struct ibdr_piece *piece, size_t bytes);

/* Notes a sure sign that the file is not as its tool wrote it. What is left may show a fault, but not that there is
 * none. */
void ibdr_piece_damage(struct ibdr_piece *piece, const char *source, const char *problem_format, ...)
	G_GNUC_PRINTF(3, 4);

/* The same for a line that is the dump's, and cannot be read. Only the first problem is named. */
void ibdr_piece_damage_line(struct ibdr_piece *piece, const struct ibdr_line *line);

static inline bool ibdr_piece_is_cut_off(const struct ibdr_piece *piece)
{
	return piece->opened && !piece->closed;
}

/* Hands the piece over, and starts an empty one. `whole` if nothing of its subnet's topology is missing. */
void ibdr_piece_finish(struct ibdr_piece *piece, struct ibdr_evidence *evidence, bool whole);

/* An importer's `end`, for dumps that never hold a topology. */
void ibdr_piece_end(void *state, struct ibdr_evidence *evidence);

/* Whether each link was listed from both ends, given how many ends were. */
bool ibdr_piece_is_mirrored(const struct ibdr_piece *piece, guint ends);

/* Whether every switch's ports were listed without a gap, as the tools that also show unused ports do. */
bool ibdr_piece_lists_all_ports(const struct ibdr_piece *piece);

void ibdr_piece_add_sm(struct ibdr_piece *piece, guint64 guid, guint64 lid, enum ibdr_sm_state state, guint64 priority);

/* The first description stands. */
void ibdr_dump_describe(struct ibdr_node *node, struct ibdr_span description);

/* Gives a port, or its switch, an address. A GUID of 0 or this LID leaves what is there. */
#define IBDR_NOT_SHOWN G_MAXUINT64
void ibdr_dump_address(struct ibdr_port *port, guint64 guid, guint64 lid);

/* Connects two ports that are physically up, unless they are one or either cannot hold a cable. */
void ibdr_dump_connect(struct ibdr_port *a, struct ibdr_port *b);

/* Reads "4xEDR", "4x EDR" or "4X 25.78125 Gbps". */
bool ibdr_dump_read_rate(const char **at, struct ibdr_port *port);
enum ibdr_speed ibdr_dump_speed(const char *text);

/* "Switch", "SW", "Ca", "Rt" and so on. */
enum ibdr_node_kind ibdr_dump_read_kind(const char **at);

/* Reads "... lid 19 lmc 0" anywhere in `text`. */
void ibdr_dump_read_lids(const char *text, struct ibdr_port *port);
