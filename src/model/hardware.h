#pragma once
#include "model/host.h"

/* What can be told of a part from its ids and names. */

bool ibdr_pci_is_adapter(const struct ibdr_pci *pci); /* one that is always meant to give an RDMA device */
bool ibdr_pci_is_gpu(const struct ibdr_pci *pci);
bool ibdr_pci_is_given_away(const struct ibdr_pci *pci); /* to a guest, or to DPDK */

/* By a Mellanox PCI device id, which is also the number in a model such as "MT4124". */
bool ibdr_part_is_virtual(guint part);

/* 4123 for "MT4123"; 0 if the model has no such number. */
guint ibdr_device_part(const struct ibdr_device *device);
bool ibdr_device_is_virtual(const struct ibdr_device *device);

/* A Mellanox adapter that can run InfiniBand, as far as its model tells. */
bool ibdr_device_is_vpi(const struct ibdr_device *device);

/* The name of its libibverbs provider, such as "mlx5"; NULL if that is not known. */
const char *ibdr_device_provider(const struct ibdr_device *device);

/* By its name, a device that can only run over Ethernet. */
bool ibdr_name_is_ethernet(const char *name);

/* By a device's name, from the kernel or from udev. Its link layer reads "InfiniBand", which it is not. */
bool ibdr_name_is_omni_path(const char *name);

/* An adapter's description before its host has booted and given it a name: "MT4123 ConnectX6 Mellanox Technologies". */
bool ibdr_description_is_default(const char *description);

/* It has an RDMA device, or a card that should give one. */
bool ibdr_host_has_rdma(const struct ibdr_host *host);

/* IBDR_UNKNOWN if nothing tells. */
enum ibdr_answer ibdr_device_shares_card(const struct ibdr_device *a, const struct ibdr_device *b);

/* It carries no program's traffic to another host, and has the same addresses on each. */
bool ibdr_host_port_is_internal(const struct ibdr_host *host, const struct ibdr_device *device,
				const struct ibdr_host_port *port);

/* Internal ports do not count. */
bool ibdr_host_has_infiniband(const struct ibdr_host *host);
