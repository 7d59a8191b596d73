/* A snapshot on its way through a launcher, which may cut long lines and mix them with other nodes' and with noise. */
#pragma once
#include <stdio.h>

#include "model/evidence.h"

bool ibdr_parcel_send(FILE *out, const struct ibdr_evidence *evidence, GError **err);

/* Whether a line is part of a parcel. */
bool ibdr_parcel_owns(const char *line);

/* Adds such a line to `parcel`. After the last it gives the evidence, or sets *err; before that, neither. */
struct ibdr_evidence *ibdr_parcel_receive(GString *parcel, const char *line, GError **err);
