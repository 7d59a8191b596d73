#pragma once
#include <stdbool.h>

#include "probe/types.h"

struct ibdr_probe_options {
	char *device;  /* NULL for all */
	int port;      /* 0 for all */
	int gid_index; /* -1 to choose */
	int method;    /* enum ibdr_method, or -1 for what suits the device */
	char *peer, *bind;
	int tcp_port;
	int wait; /* seconds: for a client to come, or for the listener to start */
	const char *token;
};

/* For ibv_devinfo: prints lines, which describe.c explains. `depth` is "names", "usual" or "everything". */
void ibdr_describe_run(const struct ibdr_probe_options *options, const char *depth);

/* The other three jobs of the helper. Each reports through its trail alone. */
void ibdr_local_run(const struct ibdr_probe_options *options);
void ibdr_client_run(const struct ibdr_probe_options *options);
void ibdr_listener_run(const struct ibdr_probe_options *options);
