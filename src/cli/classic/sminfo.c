#include "render/classic/sminfo.h"

#include "base/error.h"
#include "base/list.h"
#include "cli/classic/commands.h"
#include "cli/classic/frame.h"
#include "collect/mad/direct.h"

static const struct ibdr_classic_refusal refused[] = {
	{ "state", 's', IBDR_CLASSIC_WOULD("set the subnet manager's state") },
	{ "priority", 'p', IBDR_CLASSIC_WOULD("set the subnet manager's priority") },
	{ "activity", 'a', IBDR_CLASSIC_WOULD("set the subnet manager's activity count") },
	{ 0 },
};

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "sminfo [OPTION]... [ADDRESS]",
		  .about = "Show the subnet manager that this host's port knows, or the one at an address.",
		  .examples = "  ibdoctor sminfo\n"
			      "  ibdoctor sminfo -D 0,1,5",
		  .most_arguments = 2 },
	.shared = "CPDLGtyevdzV",
	.refused = refused,
};

/* Without an address, that is the master. */
static bool recall(struct ibdr_classic *run, const struct ibdr_scan_target *target, struct ibdr_sm *found, GError **err)
{
	const struct ibdr_scan_request request = { .target = *target, .radius = IBDR_SCAN_WHOLE_FABRIC };
	const struct ibdr_port *port = ibdr_classic_fetch(run, &request, err);

	if (!port)
		return false;
	IBDR_EACH(const struct ibdr_sm, sm, run->fabric->sms) {
		bool there = sm->guid ? sm->guid == port->guid : sm->lid == port->lid;

		if (run->arguments[0] ? there && sm->state != IBDR_SM_SILENT : sm->state == IBDR_SM_MASTER) {
			*found = *sm;
			return true;
		}
	}
	if (!run->fabric->sms_known && !run->fabric->sms->len)
		return ibdr_fail(err, "the saved fabric says nothing of subnet managers");
	if (run->arguments[0])
		return ibdr_fail(err, "no subnet manager answered on \"%s\"", ibdr_node_name(port->node));
	return ibdr_fail(err, "the saved fabric had no master subnet manager");
}

static bool find_manager(struct ibdr_classic *run, struct ibdr_sm *sm, GError **err)
{
	const char *modifier = run->arguments[0] ? run->arguments[1] : NULL;
	struct ibdr_scan_target target;

	if (modifier && !g_str_equal(modifier, "0")) {
		run->misused = true;
		return ibdr_fail(err, "a modifier " IBDR_CLASSIC_WOULD("send the subnet manager an order"));
	}
	if (!ibdr_classic_address(run, run->arguments[0], run->addressing, &target, err))
		return false;
	if (run->from)
		return recall(run, &target, sm, err);
	return ibdr_classic_open(run, err) && ibdr_direct_read_manager(run->scanner, &target, sm, err);
}

int ibdr_classic_sminfo(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	struct ibdr_sm sm = { 0 };

	if (!ibdr_classic_start(&run, &usage, NULL, argv, &error) || !find_manager(&run, &sm, &error))
		return ibdr_classic_fail(&run, error);
	if (run.json)
		return ibdr_classic_print_json(&run, ibdr_sminfo_json(&sm));
	ibdr_sminfo_print(stdout, &sm);
	return 0;
}
