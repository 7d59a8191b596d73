#include <string.h>

#include "base/list.h"
#include "cli/classic/commands.h"
#include "cli/classic/host.h"
#include "render/classic/adapters.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibstatus [OPTION]... [DEVICE[:PORT]]...",
		  .about = "Show the addresses, state and rate of this host's RDMA ports.",
		  .examples = "  ibdoctor ibstatus\n"
			      "  ibdoctor ibstatus mlx5_0:1 mlx5_1",
		  .most_arguments = -1 },
	.shared = "",
	.misused = IBDR_CLASSIC_FAILED,
};

/* Adds to `json`, or prints if that is NULL. */
static void show(const struct ibdr_device *device, const struct ibdr_host_port *only, json_t *json)
{
	if (json) {
		json_array_append_new(json, ibdr_adapter_json(device, only));
		return;
	}
	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		if (!only || port == only)
			ibdr_ibstatus_print(stdout, device, port);
}

static bool show_named(struct ibdr_classic *run, const struct ibdr_host *host, const char *word, json_t *json,
		       GError **err)
{
	g_autofree char *name = g_strndup(word, strcspn(word, ":"));
	const char *colon = strrchr(word, ':');
	const struct ibdr_device *device = ibdr_classic_device(run, host, name, err);
	const struct ibdr_host_port *port = device && colon ? ibdr_classic_port(run, device, colon + 1, err) : NULL;

	if (!device || (colon && !port))
		return false;
	show(device, port, json);
	return true;
}

int ibdr_classic_ibstatus(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	g_autofree char *host_name = NULL;
	const struct ibdr_host *host = NULL;
	const GOptionEntry entries[] = { IBDR_CLASSIC_HOST_OPTION(&host_name), { 0 } };

	if (!ibdr_classic_start(&run, &usage, entries, argv, &error) ||
	    !(host = ibdr_classic_host(&run, host_name, NULL, false, &error)) ||
	    (!host->devices->len && !ibdr_classic_no_devices(&run, &error)))
		return ibdr_classic_fail(&run, error);

	g_autoptr(json_t) devices = run.json ? json_array() : NULL;

	IBDR_EACH(const struct ibdr_device, device, (run.arguments[0] ? NULL : host->devices))
		show(device, NULL, devices);
	for (char **word = run.arguments; *word; word++)
		if (!show_named(&run, host, *word, devices, &error))
			return ibdr_classic_fail(&run, error);
	return run.json ? ibdr_classic_print_json(&run, json_pack("{sO}", "devices", devices)) : 0;
}
