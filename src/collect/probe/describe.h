#pragma once
#include "model/evidence.h"

enum ibdr_describe_depth { IBDR_DESCRIBE_NAMES, IBDR_DESCRIBE_USUAL, IBDR_DESCRIBE_EVERYTHING };

/*
 * Adds a host with the devices that verbs lists, in its order, and fills in their `attributes`: only of one device and
 * port, if these are not NULL and 0. Each call that fails becomes a gap, whose `what` is the device's name. `messages`
 * gets what the libraries printed. NULL if nothing could be listed.
 */
struct ibdr_host *ibdr_probe_describe(struct ibdr_evidence *evidence, const char *device, int port,
				      enum ibdr_describe_depth depth, GPtrArray *messages, GError **err);
