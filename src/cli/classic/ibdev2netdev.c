#include "base/list.h"
#include "cli/classic/commands.h"
#include "cli/classic/host.h"
#include "collect/host/brief.h"
#include "render/classic/adapters.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibdev2netdev [OPTION]...",
		  .about = "Show the network interface of each RDMA port, and whether it has a carrier.",
		  .examples = "  ibdoctor ibdev2netdev -v" },
	.shared = "",
	.misused = IBDR_CLASSIC_FAILED,
};

static void explain_absences(const struct ibdr_classic *run, const struct ibdr_host *host)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (port->netdev)
				return;
	ibdr_classic_warn(run,
			  run->from ? "the files name no port's network interface"
				    : "no port has a network interface; on InfiniBand, the module ib_ipoib makes them");
}

int ibdr_classic_ibdev2netdev(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	g_autofree char *host_name = NULL;
	gboolean verbose = false;
	const GOptionEntry entries[] = {
		{ "verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose, "Add the PCI address, product, firmware and state" },
		IBDR_CLASSIC_HOST_OPTION(&host_name),
		{ 0 },
	};

	if (!ibdr_classic_start(&run, &usage, entries, argv, &error))
		return ibdr_classic_fail(&run, error);

	struct ibdr_host *host = run.from ? ibdr_classic_saved_host(&run, host_name, &error)
					  : ibdr_host_collect_interfaces(run.evidence, verbose, &error);

	if (!host || (!host->devices->len && !ibdr_classic_no_devices(&run, &error)))
		return ibdr_classic_fail(&run, error);
	ibdr_classic_sort_devices(host);
	explain_absences(&run, host);
	if (run.json)
		return ibdr_classic_print_json(&run, ibdr_ibdev2netdev_json(host));
	ibdr_ibdev2netdev_print(stdout, host, verbose);
	return 0;
}
