#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "cli/classic/commands.h"
#include "cli/classic/host.h"
#include "render/classic/adapters.h"

enum { LAST_INFINIBAND_NODE_TYPE = 3 };

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibstat [OPTION]... [DEVICE [PORT]]",
		  .about = "Show this host's InfiniBand and RoCE devices, and the state of their ports.",
		  .examples = "  ibdoctor ibstat\n"
			      "  ibdoctor ibstat mlx5_0 1\n"
			      "  ibdoctor ibstat --from sosreport-node7.tar.xz",
		  .most_arguments = 2 },
	.shared = "vdzV",
};

struct form {
	gboolean names, brief, guids;
};

/* The stock tool knows nothing of iWARP or EFA. */
static bool is_listed(const struct ibdr_device *device)
{
	return device->node_type ? device->node_type <= LAST_INFINIBAND_NODE_TYPE
				 : device->transport <= IBDR_TRANSPORT_IB;
}

static bool choose(struct ibdr_classic *run, const struct ibdr_host *host, GPtrArray *chosen, GError **err)
{
	const char *named = run->arguments[0];

	if (!host->devices->len)
		return ibdr_classic_no_devices(run, err);
	if (named && !ibdr_classic_device(run, host, named, err))
		return false;
	IBDR_EACH(struct ibdr_device, device, host->devices)
		if (is_listed(device) && (!named || ibdr_text_equal(named, device->name)))
			g_ptr_array_add(chosen, device);
	return chosen->len || ibdr_fail(err, "%s is neither InfiniBand nor RoCE; `ibdoctor ibstatus` shows it",
					named ? named : ((struct ibdr_device *)host->devices->pdata[0])->name);
}

static void print(const struct ibdr_host *host, const struct ibdr_device *device, const struct ibdr_host_port *port,
		  const struct form *form)
{
	if (form->guids)
		ibdr_ibstat_print_guids(stdout, device);
	else if (form->names)
		ibdr_classic_print_text(stdout, "", device->name, "\n");
	else if (port)
		ibdr_ibstat_print_port(stdout, host, device, port);
	else
		ibdr_ibstat_print_device(stdout, host, device, !form->brief);
}

static int show(struct ibdr_classic *run, const struct ibdr_host *host, const struct form *form)
{
	g_autoptr(GPtrArray) chosen = g_ptr_array_new();
	g_autoptr(GError) error = NULL;
	const char *named = run->arguments[0];
	const char *number = named && !form->names && !form->brief && !form->guids ? run->arguments[1] : NULL;
	const struct ibdr_host_port *port = NULL;

	if (!choose(run, host, chosen, &error)) {
		int status = ibdr_classic_fail(run, error);

		/* An empty list is no failure to the stock tool. */
		return named ? status : 0;
	}
	if (number && !(port = ibdr_classic_port(run, chosen->pdata[0], number, &error)))
		return ibdr_classic_fail(run, error);

	json_t *devices = run->json ? json_array() : NULL;

	IBDR_EACH(const struct ibdr_device, device, chosen)
		if (run->json)
			json_array_append_new(devices, ibdr_adapter_json(device, port));
		else
			print(host, device, port, form);
	return run->json ? ibdr_classic_print_json(run, json_pack("{so}", "devices", devices)) : 0;
}

int ibdr_classic_ibstat(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	g_autofree char *host_name = NULL;
	struct form form = { 0 };
	const struct ibdr_host *host = NULL;
	const GOptionEntry entries[] = {
		{ "list_of_cas", 'l', 0, G_OPTION_ARG_NONE, &form.names, "List the devices' names" },
		{ "short", 's', 0, G_OPTION_ARG_NONE, &form.brief, "Leave out the ports" },
		{ "port_list", 'p', 0, G_OPTION_ARG_NONE, &form.guids, "List the ports' GUIDs" },
		IBDR_CLASSIC_HOST_OPTION(&host_name),
		{ 0 },
	};

	if (!ibdr_classic_start(&run, &usage, entries, argv, &error) ||
	    !(host = ibdr_classic_host(&run, host_name, run.arguments[0], form.names && !form.guids, &error)))
		return ibdr_classic_fail(&run, error);
	return show(&run, host, &form);
}
