#pragma once
#include "base/list.h"
#include "base/text.h"
#include "model/hardware.h"
#include "model/report.h"

/* A port with its device. */
struct ibdr_local {
	const struct ibdr_device *device;
	const struct ibdr_host_port *port;
	char *name; /* "mlx5_0 port 1" */
};

/*
 * One host under the checks. Any field of it may be unknown, and only a `listed.*` fact makes absence mean something.
 */
struct ibdr_inspection {
	const struct ibdr_host *host;
	struct ibdr_report *report;
	GPtrArray *ports;          /* struct ibdr_local: those that can carry a program's traffic here */
	bool has_events;           /* logs came with it, and say more than a thin listing can */
	bool wants_device;         /* a program found no device */
	bool wants_infiniband;     /* its owner runs tools that need InfiniBand */
	bool wants_cm, wants_smps; /* something failed for want of rdma_cm, or of leave to send SMPs */
};

/* NULL if unknown. */
const struct ibdr_fact *ibdr_inspection_find(const struct ibdr_inspection *inspection, const char *prefix,
					     const char *name);
const char *ibdr_inspection_get(const struct ibdr_inspection *inspection, const char *prefix, const char *name);

/* IBDR_NOWHERE if the fact is unknown. */
struct ibdr_origin ibdr_inspection_origin(const struct ibdr_inspection *inspection, const char *key);

/* `otherwise` if the fact is unknown or no number. */
gint64 ibdr_inspection_number(const struct ibdr_inspection *inspection, const char *prefix, const char *name,
			      gint64 otherwise);

static inline bool ibdr_inspection_is(const struct ibdr_inspection *inspection, const char *key)
{
	return ibdr_text_equal(ibdr_facts_get(inspection->host->facts, key), "yes");
}

/* How many facts have keys that start so. */
guint ibdr_inspection_count(const struct ibdr_inspection *inspection, const char *prefix);

/* Whether the module is known not to be loaded. */
bool ibdr_inspection_lacks_module(const struct ibdr_inspection *inspection, const char *name);

/* The port's interface, or NULL. */
const struct ibdr_netdev *ibdr_inspection_netdev(const struct ibdr_inspection *inspection,
						 const struct ibdr_local *local);

/* The ports of `list` that pass `test`, in a new list. */
typedef bool ibdr_local_test(const struct ibdr_inspection *inspection, const struct ibdr_local *local);
GPtrArray *ibdr_inspection_select(const struct ibdr_inspection *inspection, const GPtrArray *list,
				  ibdr_local_test *test);
ibdr_local_test ibdr_local_is_active, ibdr_local_is_infiniband, ibdr_local_is_roce, ibdr_local_is_virtual;

/* Active, or from a listing that gives no states. */
ibdr_local_test ibdr_local_may_be_active;

/* Of one kind, and so comparable: the same layer and board or, where boards are unknown, model. */
bool ibdr_local_is_like(const struct ibdr_local *a, const struct ibdr_local *b);

/* The GID that programs should use on a RoCE port: RoCE v2 before v1, IPv4 before IPv6. NULL if all are link-local. */
const struct ibdr_gid *ibdr_gid_choose(const struct ibdr_host_port *port);

/* "mlx5_0 port 1", "mlx5_0 port 1 and mlx5_1 port 1", or "5 ports". */
char *ibdr_locals_name(const GPtrArray *locals);

/* Adds the port to the finding's places, and its state to the evidence. */
void ibdr_inspection_cite_port(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
			       const struct ibdr_local *local);
void ibdr_inspection_cite_ports(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
				const GPtrArray *locals);
void ibdr_inspection_at(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
			const struct ibdr_local *local);

void ibdr_inspect_drivers(const struct ibdr_inspection *inspection);
void ibdr_inspect_firmware(const struct ibdr_inspection *inspection);
void ibdr_inspect_access(const struct ibdr_inspection *inspection);
void ibdr_inspect_software(const struct ibdr_inspection *inspection);
void ibdr_inspect_states(const struct ibdr_inspection *inspection);
void ibdr_inspect_links(const struct ibdr_inspection *inspection);
void ibdr_inspect_addresses(const struct ibdr_inspection *inspection);
void ibdr_inspect_interfaces(const struct ibdr_inspection *inspection);
void ibdr_inspect_pcie(const struct ibdr_inspection *inspection);
void ibdr_inspect_limits(const struct ibdr_inspection *inspection);
void ibdr_inspect_middleware(const struct ibdr_inspection *inspection);
void ibdr_inspect_fragments(const struct ibdr_inspection *inspection);
void ibdr_inspection_add_table(const struct ibdr_inspection *inspection);
