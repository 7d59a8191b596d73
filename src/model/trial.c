#include "model/trial.h"

static const struct ibdr_field ibdr_trial_fields[] = {
	IBDR_FIELD(ibdr_trial, host),
	IBDR_FIELD(ibdr_trial, device),
	IBDR_FIELD(ibdr_trial, peer_host),
	IBDR_FIELD(ibdr_trial, peer_device),
	IBDR_FIELD(ibdr_trial, port),
	IBDR_FIELD(ibdr_trial, peer_port),
	IBDR_FIELD(ibdr_trial, lid),
	IBDR_FIELD(ibdr_trial, peer_lid),
	IBDR_ENUM(ibdr_trial, outcome, IBDR_TRIAL_FAILED),
	IBDR_FIELD(ibdr_trial, mbps),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_trial);
