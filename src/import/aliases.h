#pragma once
#include "model/evidence.h"

/* Reads a file in the form of /etc/hosts, whose lines may also hold GUIDs: all of it or, on failure, none. */
bool ibdr_aliases_read(struct ibdr_evidence *evidence, const char *path, GError **err);
