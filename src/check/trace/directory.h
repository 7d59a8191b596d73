/* Who is who: the names, addresses, LIDs and GIDs in logs, as hosts and their ports in the fabrics. */
#pragma once
#include "model/evidence.h"

#define IBDR_MOST_END_PORTS 32

struct ibdr_machine {
	const char *name;
	bool addressable; /* the name is a host's, and safe in a command */
	GPtrArray *plugs; /* struct ibdr_plug */
};

/* A host's port in a fabric. */
struct ibdr_plug {
	const struct ibdr_port *port;
	const struct ibdr_fabric *fabric;
	struct ibdr_machine *machine;
	const char *device; /* NULL if not known */
};

/* One end of a connection, as far as it is known. */
struct ibdr_end {
	const struct ibdr_machine *machine;
	const struct ibdr_plug *plug;
	const char *device;
	guint8 port;
};

typedef struct ibdr_directory ibdr_directory;

ibdr_directory *ibdr_directory_new(const struct ibdr_evidence *evidence);
void ibdr_directory_free(ibdr_directory *directory);

/* The host with that name or address, which must outlive the directory; it is created if need be. */
const struct ibdr_machine *ibdr_directory_host(ibdr_directory *directory, const char *name);

/* The host that a file comes from, by its path; one of no known name if that does not tell. */
const struct ibdr_machine *ibdr_directory_author(ibdr_directory *directory, const char *source);

/* These give NULL for what they do not know. A LID is looked for in the fabrics that `near` is on. */
const struct ibdr_machine *ibdr_directory_described(const ibdr_directory *directory, const char *description);
const struct ibdr_plug *ibdr_directory_plug(const ibdr_directory *directory, const struct ibdr_port *port);
const struct ibdr_plug *ibdr_directory_address(const ibdr_directory *directory, const char *address_or_gid);
const struct ibdr_plug *ibdr_directory_lid(const ibdr_directory *directory, guint lid, const struct ibdr_end *near);

/* The linked ports of a fabric that an end may be; at most IBDR_MOST_END_PORTS. */
guint ibdr_end_plugs(const struct ibdr_end *end, const struct ibdr_fabric *fabric, const struct ibdr_plug **plugs);
