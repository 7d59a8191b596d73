#include "render/classic/sminfo.h"

static const char *const state_names[] = {
	[IBDR_SM_SILENT] = "???",
	[IBDR_SM_NOT_ACTIVE] = "SMINFO_NOTACT",
	[IBDR_SM_DISCOVERING] = "SMINFO_DISCOVER",
	[IBDR_SM_STANDBY] = "SMINFO_STANDBY",
	[IBDR_SM_MASTER] = "SMINFO_MASTER",
};

void ibdr_sminfo_print(FILE *out, const struct ibdr_sm *sm)
{
	fprintf(out, "sminfo: sm lid %u sm guid 0x%" G_GINT64_MODIFIER "x, activity count %u priority %u state %d %s\n",
		sm->lid, sm->guid, sm->activity, sm->priority, (int)sm->state - 1, state_names[sm->state]);
}

json_t *ibdr_sminfo_json(const struct ibdr_sm *sm)
{
	return json_pack("{sisosIsisiss}", "lid", sm->lid, "guid", ibdr_json_guid(sm->guid), "activity",
			 (json_int_t)sm->activity, "priority", sm->priority, "state", (int)sm->state - 1, "state_name",
			 state_names[sm->state]);
}
