#pragma once
#include "model/link.h"
#include "model/record.h"

/* What one run of the probe did. docs/probe.md names the steps. */

/* A port with one of its GIDs. */
struct ibdr_probe_end {
	const char *use; /* the stage that used it, or "offered" */
	bool on_peer;
	const char *device, *netdev;
	guint8 port;
	const char *transport; /* "InfiniBand", "RoCE v1", "RoCE v2", "iWARP" or "datagram" */
	guint8 state, phys_state;
	guint16 lid, sm_lid;
	char *gid, *address;
	guint8 gid_index;
	bool wanted; /* the user asked for this GID, or for none */
	guint16 mtu; /* bytes */
	guint32 rate_mbps;
	bool software;
	const char *pkeys; /* "0xffff 0x8001" */
	guint16 pkey;
	guint8 pkey_index;
};
IBDR_DECLARE_RECORD(ibdr_probe_end)

/*
 * The stage is "verbs" or "cm", or an experiment after a failure: "why", "other-gid" or "smaller-mtu". The steps that
 * passed on one port in one stage share a record, whose name lists them with bars between.
 */
struct ibdr_probe_step {
	const char *device;
	guint8 port;
	bool on_peer;
	const char *stage, *name;
	const char *result; /* "passed", "failed", "skipped", "hung" or "crashed" */
	const char *call, *state;
	const char *note; /* why it was skipped */
	guint8 error, status, cm_event;
	guint32 code; /* a vendor error, a reason of rejection, a GID index, or a signal */
	guint32 size;
};
IBDR_DECLARE_RECORD(ibdr_probe_step)

enum ibdr_probe_mode { IBDR_PROBE_LOCAL, IBDR_PROBE_CLIENT, IBDR_PROBE_LISTENER };

struct ibdr_probe {
	enum ibdr_probe_mode mode;
	bool routine; /* part of a wider check, so that one line about it will do */
	const char *host, *peer_host;
	char *peer; /* as the user named it */
	guint16 tcp_port;
	guint32 wait;        /* seconds */
	GPtrArray *ends;     /* struct ibdr_probe_end */
	GPtrArray *steps;    /* struct ibdr_probe_step */
	GPtrArray *messages; /* what the libraries and the loader printed */
	bool not_started;    /* the helper ended before its first step */
	guint32 round_trip_ns, mbps;
};
IBDR_DECLARE_RECORD(ibdr_probe)

/* The end that a stage used between two hosts, or NULL. */
const struct ibdr_probe_end *ibdr_probe_end_of(const struct ibdr_probe *probe, const char *stage, bool on_peer);
/* The first step of that name in a stage that did not pass, or NULL. A NULL stage stands for any. */
const struct ibdr_probe_step *ibdr_probe_stopped_at(const struct ibdr_probe *probe, const char *stage,
						    const char *name);
/* A NULL device stands for any, and then the port does not count. */
bool ibdr_probe_passed(const struct ibdr_probe *probe, const char *device, guint port, const char *stage,
		       const char *name);
/* The name of the host that a step or an end belongs to; may be NULL. */
const char *ibdr_probe_host(const struct ibdr_probe *probe, bool on_peer);

bool ibdr_probe_step_is(const struct ibdr_probe_step *step, const char *result);
/* It failed or died, and not in an experiment. */
bool ibdr_probe_step_is_trouble(const struct ibdr_probe_step *step);
/* Packets were sent and nothing answered. The probe's own experiments explain that, and the shared tables the rest. */
bool ibdr_probe_step_got_no_answer(const struct ibdr_probe_step *step);
/* A verbs or rdma_cm call failed as it would in any program. */
bool ibdr_probe_step_is_event(const struct ibdr_probe_step *step);
/* "modify_qp to RTR failed on mlx5_0 port 1: Invalid argument (errno 22)" */
char *ibdr_probe_step_describe(const struct ibdr_probe_step *step);
