/* ibstat, ibstatus and ibdev2netdev. Of a host that was pieced together from text, they leave out what is unknown. */
#pragma once
#include <stdio.h>

#include "model/host.h"

/* Prints `text`, which may hold anything, so that it cannot steer a terminal. */
void ibdr_classic_print_text(FILE *out, const char *before, const char *text, const char *after);

/* Its heading, and then its ports if `ports`. */
void ibdr_ibstat_print_device(FILE *out, const struct ibdr_host *host, const struct ibdr_device *device, bool ports);
void ibdr_ibstat_print_port(FILE *out, const struct ibdr_host *host, const struct ibdr_device *device,
			    const struct ibdr_host_port *port);
void ibdr_ibstat_print_guids(FILE *out, const struct ibdr_device *device);

void ibdr_ibstatus_print(FILE *out, const struct ibdr_device *device, const struct ibdr_host_port *port);

void ibdr_ibdev2netdev_print(FILE *out, const struct ibdr_host *host, bool verbose);
json_t *ibdr_ibdev2netdev_json(const struct ibdr_host *host);

/* With only one port, if `only` is not NULL. */
json_t *ibdr_adapter_json(const struct ibdr_device *device, const struct ibdr_host_port *only);
