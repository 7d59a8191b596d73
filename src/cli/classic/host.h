/* What the classic commands that show a host's devices share. */
#pragma once
#include "cli/classic/frame.h"

/* For a list of GOptionEntry. */
#define IBDR_CLASSIC_HOST_OPTION(name)                                                                                 \
	{                                                                                                              \
		"host", 0, 0, G_OPTION_ARG_FILENAME, (name), "With --from: show this host of several", "NAME"          \
	}

/* The host of the files of --from. `name` may be NULL if only one has devices. */
struct ibdr_host *ibdr_classic_saved_host(struct ibdr_classic *run, const char *name, GError **err);

/* Into the stock order, in which mlx5_10 comes before mlx5_2. */
void ibdr_classic_sort_devices(struct ibdr_host *host);

/* That one, or this one with the devices that ibdr_host_collect_devices() gives. They are in the stock order. */
struct ibdr_host *ibdr_classic_host(struct ibdr_classic *run, const char *name, const char *device, bool names_only,
				    GError **err);

/* The error names the devices, or the ports, that there are. */
struct ibdr_device *ibdr_classic_device(struct ibdr_classic *run, const struct ibdr_host *host, const char *name,
					GError **err);
struct ibdr_host_port *ibdr_classic_port(struct ibdr_classic *run, const struct ibdr_device *device, const char *number,
					 GError **err);

/* Fails because there is no device at all. */
bool ibdr_classic_no_devices(struct ibdr_classic *run, GError **err);
