#pragma once
#include <stdio.h>

#include "model/host.h"

/* Gives a device that was read from sysfs or from text the `attributes` that follow from what is known of it. */
void ibdr_devinfo_derive(struct ibdr_device *device, bool verbose);

/* These show the attributes that are there. `port` is 0 for all. */
void ibdr_devinfo_print(FILE *out, const struct ibdr_device *device, guint port, bool verbose);
json_t *ibdr_devinfo_json(const struct ibdr_device *device, guint port, bool verbose);

void ibdr_devinfo_print_names(FILE *out, const struct ibdr_host *host);
