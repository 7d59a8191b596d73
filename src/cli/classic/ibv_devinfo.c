#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "cli/classic/commands.h"
#include "cli/classic/host.h"
#include "collect/probe/describe.h"
#include "render/classic/devinfo.h"

/* The stock tool's exit status has a bit for each. */
enum { NOT_READ = 1, NO_SUCH_PORT = 4 };

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibv_devinfo [OPTION]...",
		  .about = "Show the RDMA devices as verbs programs see them.",
		  .examples = "  ibdoctor ibv_devinfo\n"
			      "  ibdoctor ibv_devinfo -v -d mlx5_0 -i 1" },
	.shared = "",
	.misused = IBDR_CLASSIC_FAILED,
};

struct choice {
	char *device, *host;
	int port;
	gboolean names, verbose;
};

static struct ibdr_host *describe(struct ibdr_classic *run, const struct choice *choice, GError **err)
{
	g_autoptr(GPtrArray) messages = g_ptr_array_new_with_free_func(g_free);
	enum ibdr_describe_depth depth = choice->verbose ? IBDR_DESCRIBE_EVERYTHING : IBDR_DESCRIBE_USUAL;
	struct ibdr_host *host = ibdr_probe_describe(run->evidence, choice->device, choice->port,
						     choice->names ? IBDR_DESCRIBE_NAMES : depth, messages, err);

	IBDR_EACH(const char, message, messages)
		ibdr_classic_warn(run, "%s", message);
	run->host_at_fault = !host;
	return host;
}

static struct ibdr_host *recall(struct ibdr_classic *run, const struct choice *choice, GError **err)
{
	struct ibdr_host *host = ibdr_classic_saved_host(run, choice->host, err);

	IBDR_EACH(struct ibdr_device, device, (host ? host->devices : NULL))
		ibdr_devinfo_derive(device, choice->verbose);
	g_ptr_array_set_size(run->evidence->gaps, 0);
	return host;
}

/* One device that fails does not cost the others. */
static int show_devices(struct ibdr_classic *run, const struct ibdr_host *host, const struct choice *choice,
			json_t *json)
{
	int status = 0;

	IBDR_EACH(const struct ibdr_device, device, host->devices) {
		if (choice->device && !ibdr_text_equal(choice->device, device->name))
			continue;
		if (!run->from && !ibdr_facts_count(device->attributes))
			continue;
		if (choice->port && !ibdr_device_find_port(device, choice->port)) {
			ibdr_classic_warn(run, "%s has no port %d", device->name, choice->port);
			status |= NO_SUCH_PORT;
		} else if (json) {
			json_array_append_new(json, ibdr_devinfo_json(device, choice->port, choice->verbose));
		} else {
			ibdr_devinfo_print(stdout, device, choice->port, choice->verbose);
		}
	}
	IBDR_EACH(const struct ibdr_gap, gap, run->evidence->gaps) {
		ibdr_classic_warn(run, "%s: %s", gap->what, gap->why);
		status |= NOT_READ;
	}
	if (status & NOT_READ)
		g_free(ibdr_classic_blame_host(run));
	return status;
}

static int show(struct ibdr_classic *run, const struct ibdr_host *host, const struct choice *choice)
{
	g_autoptr(json_t) devices = run->json ? json_array() : NULL;
	int status = 0;

	if (!choice->names)
		status = show_devices(run, host, choice, devices);
	else if (!run->json)
		ibdr_devinfo_print_names(stdout, host);
	else
		IBDR_EACH(const struct ibdr_device, device, host->devices)
			json_array_append_new(devices, json_pack("{so}", "name", ibdr_json_text(device->name)));
	if (run->json)
		ibdr_classic_print_json(run, json_pack("{sO}", "devices", devices));
	return status;
}

static int answer(struct ibdr_classic *run, const struct choice *choice)
{
	g_autoptr(GError) error = NULL;
	const struct ibdr_host *host = run->from ? recall(run, choice, &error) : describe(run, choice, &error);

	if (host && !choice->names && !host->devices->len) {
		run->host_at_fault = true;
		ibdr_fail(&error, "verbs shows no RDMA device");
	} else if (host && !choice->names && choice->device) {
		ibdr_classic_device(run, host, choice->device, &error);
	}
	return !host || error ? ibdr_classic_fail(run, error) : show(run, host, choice);
}

int ibdr_classic_ibv_devinfo(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	struct choice choice = { 0 };
	const GOptionEntry entries[] = {
		{ "ib-dev", 'd', 0, G_OPTION_ARG_FILENAME, &choice.device, "Show only this device", "DEVICE" },
		{ "ib-port", 'i', 0, G_OPTION_ARG_INT, &choice.port, "Show only this port", "PORT" },
		{ "list", 'l', 0, G_OPTION_ARG_NONE, &choice.names, "List the devices' names" },
		{ "verbose", 'v', 0, G_OPTION_ARG_NONE, &choice.verbose, "Show every attribute, and the GIDs" },
		IBDR_CLASSIC_HOST_OPTION(&choice.host),
		{ 0 },
	};
	int status = ibdr_classic_start(&run, &usage, entries, argv, &error) ? answer(&run, &choice)
									     : ibdr_classic_fail(&run, error);

	g_free(choice.device);
	g_free(choice.host);
	return status;
}
