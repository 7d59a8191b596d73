/* ibping's server: the only code that sends anything but a Get, and then only the answer to one. */
#pragma once
#include "collect/mad/transport.h"

typedef void ibdr_pong_ready(const struct ibdr_mad_port *port, void *data);

/* Answers pings on the first active port that `device` and `number` allow. Returns only on failure. */
bool ibdr_pong_serve(const char *device, int number, guint32 oui, ibdr_pong_ready *ready, void *data, GError **err);
