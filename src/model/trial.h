#pragma once
#include "model/record.h"

enum ibdr_trial_outcome { IBDR_TRIAL_WORKED, IBDR_TRIAL_SLOW, IBDR_TRIAL_FAILED };

/* A test of the path between two hosts. It has failed only if packets were lost on the way. */
struct ibdr_trial {
	const char *host, *device, *peer_host, *peer_device;
	guint8 port, peer_port;
	guint16 lid, peer_lid;
	enum ibdr_trial_outcome outcome;
	guint32 mbps;
};
IBDR_DECLARE_RECORD(ibdr_trial)
