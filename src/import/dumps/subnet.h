#pragma once
#include "model/evidence.h"

/* A fabric that is being put together, with its nodes by every address that a dump may know them by. */
struct ibdr_subnet {
	struct ibdr_fabric *fabric;
	GHashTable *by_port_guid, *by_lid; /* of ports */
};

struct ibdr_subnet *ibdr_subnet_new(struct ibdr_fabric *fabric);
void ibdr_subnet_free(void *subnet);

/* The node that another dump's node is: by a GUID or, where either has none, by LID and name. NULL if none. */
struct ibdr_node *ibdr_subnet_match(const struct ibdr_subnet *subnet, const struct ibdr_node *other);

/* Whether a LID of the other node is taken. */
bool ibdr_subnet_clashes(const struct ibdr_subnet *subnet, const struct ibdr_node *other);

/* Moves all of `piece` into an empty subnet, which is quicker than absorbing it. */
void ibdr_subnet_adopt(struct ibdr_subnet *subnet, struct ibdr_fabric *piece);

/*
 * Moves into the subnet whatever it does not know yet of some nodes of `piece`, and of the links among them.
 * A subnet that is whole gains no nodes and no links. False if the two disagree on what is connected.
 */
bool ibdr_subnet_absorb(struct ibdr_subnet *subnet, const struct ibdr_fabric *piece, const GPtrArray *nodes,
			GPtrArray *gaps);
