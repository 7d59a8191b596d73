#include "cli/classic/host.h"

#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "collect/host/brief.h"

enum { HOSTS_NAMED = 8 };

/* A host that the files do not name goes by its place among those with devices. */
struct ibdr_host *ibdr_classic_saved_host(struct ibdr_classic *run, const char *name, GError **err)
{
	g_autoptr(GString) names = g_string_new(NULL);
	struct ibdr_host *last = NULL;
	guint count = 0;

	IBDR_EACH(struct ibdr_host, host, run->evidence->hosts) {
		if (!host->devices->len)
			continue;

		g_autofree char *place = g_strdup_printf("%u", ++count);
		const char *known_as = host->name ? host->name : place;

		if (ibdr_text_equal(name, known_as))
			return host;
		if (count <= HOSTS_NAMED)
			g_string_append_printf(names, "%s%s", last ? ", " : "", known_as);
		last = host;
	}
	if (count == 1 && !name)
		return last;
	if (count)
		ibdr_fail(err, "choose a host with --host; the files show the devices of %s%s", names->str,
			  count > HOSTS_NAMED ? " and more" : "");
	else
		ibdr_fail(err, "%s shows no host's RDMA devices", run->from[0]);
	return NULL;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
	return strcmp((*(struct ibdr_device *const *)a)->name, (*(struct ibdr_device *const *)b)->name);
}

void ibdr_classic_sort_devices(struct ibdr_host *host)
{
	g_ptr_array_sort(host->devices, compare_names);
}

struct ibdr_host *ibdr_classic_host(struct ibdr_classic *run, const char *name, const char *device, bool names_only,
				    GError **err)
{
	struct ibdr_host *host = run->from ? ibdr_classic_saved_host(run, name, err)
					   : ibdr_host_collect_devices(run->evidence, device, names_only);

	if (host)
		ibdr_classic_sort_devices(host);
	return host;
}

bool ibdr_classic_no_devices(struct ibdr_classic *run, GError **err)
{
	run->host_at_fault = !run->from;
	return ibdr_fail(err, "this host shows no RDMA device");
}

struct ibdr_device *ibdr_classic_device(struct ibdr_classic *run, const struct ibdr_host *host, const char *name,
					GError **err)
{
	struct ibdr_device *found = ibdr_host_find_device(host, name);
	g_autoptr(GString) names = g_string_new(NULL);

	if (found)
		return found;
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		g_string_append_printf(names, "%s%s", names->len ? ", " : "", device->name);
	if (names->len)
		ibdr_fail(err, "there is no device \"%s\"; this host has %s", name, names->str);
	else
		ibdr_classic_no_devices(run, err);
	return NULL;
}

struct ibdr_host_port *ibdr_classic_port(struct ibdr_classic *run, const struct ibdr_device *device, const char *number,
					 GError **err)
{
	guint64 value = 0;
	bool is_number = ibdr_classic_number(run, number, "", 0, G_MAXUINT8, &value, NULL);
	struct ibdr_host_port *found = is_number ? ibdr_device_find_port(device, (guint)value) : NULL;
	g_autoptr(GString) numbers = g_string_new(NULL);

	run->misused = false;
	if (found)
		return found;
	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		g_string_append_printf(numbers, "%s%u", numbers->len ? ", " : "", port->number);
	ibdr_fail(err, "%s has no port %s; its ports are: %s", device->name, number, numbers->str);
	return NULL;
}
