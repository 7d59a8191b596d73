/* The site's own way to run a command on many nodes. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* The first line from every node starts so; under Slurm, the node's name follows. */
#define IBDR_GREETING "ibdoctor-node="

enum ibdr_launcher_kind { IBDR_CLUSH, IBDR_PDSH, IBDR_SRUN };

typedef struct ibdr_launcher {
	enum ibdr_launcher_kind kind;
	char *path;
	char **options; /* the user's, for the launcher itself; may be NULL */
	char *program;  /* ibdoctor on the nodes; NULL for this one's path or else theirs */
	int timeout;    /* seconds for each node */
} ibdr_launcher;

/* By `name`, if given; else srun inside an allocation; else the first of clush, pdsh and srun on the PATH. */
bool ibdr_launcher_choose(struct ibdr_launcher *launcher, const char *name, GError **err);
const char *ibdr_launcher_name(const struct ibdr_launcher *launcher);

/* The nodes of the Slurm allocation that this process is in, or NULL. */
const char *ibdr_launcher_allocation(void);

/* How many nodes it can be asked to run at the same moment. */
guint ibdr_launcher_width(const struct ibdr_launcher *launcher);

/* A command that runs ibdoctor with `arguments` on the nodes, and is sure to have ended or hung after *seconds. */
GStrv ibdr_launcher_command(const struct ibdr_launcher *launcher, const GPtrArray *names, const GPtrArray *arguments,
			    bool all_at_once, guint *seconds);

void ibdr_launcher_clear(struct ibdr_launcher *launcher);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_launcher, ibdr_launcher_clear)
