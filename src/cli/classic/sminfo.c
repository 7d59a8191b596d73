#include "render/classic/sminfo.h"

#include "base/error.h"
#include "base/list.h"
#include "cli/classic/commands.h"
#include "cli/classic/frame.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "sminfo [OPTION]... [ADDRESS]",
		  .about = "Show the subnet manager that this port knows, or the one at an address.",
		  .examples = "  ibdoctor sminfo\n"
			      "  ibdoctor sminfo -D 0,1,5",
		  .most_arguments = 2 },
	.shared = "CPDLGtyevdzV",
	.refused =
		(const struct ibdr_classic_refusal[]){
			{ "state", 's', IBDR_CLASSIC_WOULD("change the subnet manager's state") },
			{ "priority", 'p', IBDR_CLASSIC_WOULD("change the subnet manager's priority") },
			{ "activity", 'a', IBDR_CLASSIC_WOULD("change the subnet manager's activity count") },
			{ 0 } },
};

static const struct ibdr_sm *find_manager(struct ibdr_classic *run, GError **err)
{
	struct ibdr_scan_request request = { .want = IBDR_SCAN_MANAGERS };
	const struct ibdr_port *port;

	if (!ibdr_classic_address(run, run->arguments[0], run->addressing, &request.target, err) ||
	    !(port = ibdr_classic_fetch(run, &request, err)))
		return NULL;
	request.target.lid = port->sm_lid;
	if (!run->arguments[0] && !(port = ibdr_classic_fetch(run, &request, err)))
		return NULL;
	IBDR_EACH(const struct ibdr_sm, sm, run->fabric->sms)
		if (sm->guid == port->guid && sm->state != IBDR_SM_SILENT)
			return sm;
	ibdr_fail(err, "no subnet manager answers on \"%s\"", ibdr_node_name(port->node));
	return NULL;
}

int ibdr_classic_sminfo(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	const struct ibdr_sm *sm = NULL;

	if (!ibdr_classic_start(&run, &usage, NULL, argv, &error) || !(sm = find_manager(&run, &error)))
		return ibdr_classic_fail(&run, error);
	if (run.json)
		return ibdr_classic_print_json(&run, ibdr_sminfo_json(sm));
	ibdr_sminfo_print(stdout, sm);
	return 0;
}
