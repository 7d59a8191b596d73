#include "cli/scanning.h"

#include "base/error.h"
#include "cli/progress.h"

#define QUIET_START_US (G_USEC_PER_SEC / 2)
#define LONGEST_PAUSE_S 86400

static sigset_t interrupt_signal(void)
{
	sigset_t signals;

	sigemptyset(&signals);
	sigaddset(&signals, SIGINT);
	return signals;
}

static bool take_interrupt(void)
{
	sigset_t signals = interrupt_signal();

	return sigtimedwait(&signals, NULL, &(struct timespec){ 0 }) == SIGINT;
}

static bool on_progress(const struct ibdr_scan_progress *progress, void *data)
{
	struct ibdr_scanning *scanning = data;

	if (g_get_monotonic_time() - scanning->began > QUIET_START_US)
		ibdr_progress_show("Scanning: %u nodes, %" G_GUINT64_FORMAT " packets", progress->nodes,
				   progress->packets);
	scanning->interrupted |= take_interrupt();
	return !scanning->interrupted;
}

guint ibdr_scanning_wants(const struct ibdr_check_options *checks)
{
	static const struct {
		const char *check;
		guint want;
	} needs[] = {
		{ "counters", IBDR_SCAN_COUNTERS | IBDR_SCAN_UNSATURATE },
		{ "pkeys", IBDR_SCAN_PARTITIONS },
		{ "multicast", IBDR_SCAN_GROUPS },
		{ "mtu", IBDR_SCAN_GROUPS },
		{ "firmware", IBDR_SCAN_FIRMWARE },
		{ "routes", IBDR_SCAN_ROUTES },
		{ "credit-loops", IBDR_SCAN_ROUTES | IBDR_SCAN_LANES },
	};
	guint want = IBDR_SCAN_MANAGERS | IBDR_SCAN_LAST_PEERS;

	for (gsize i = 0; i < G_N_ELEMENTS(needs); i++)
		if (!ibdr_check_skipped(checks, needs[i].check))
			want |= needs[i].want;
	return want;
}

bool ibdr_scanning_begin(struct ibdr_scanning *scanning, const char *device, int port, GError **err)
{
	struct ibdr_scan_options *options = &scanning->options;
	sigset_t signals = interrupt_signal();

	if ((scanning->m_key_file && !ibdr_scan_read_key(scanning->m_key_file, &options->keys.m_key, err)) ||
	    (scanning->pm_key_file && !ibdr_scan_read_key(scanning->pm_key_file, &options->keys.pm_key, err)))
		return false;
	options->device = device;
	options->port = port;
	options->progress = on_progress;
	options->progress_data = scanning;
	if (!options->notes)
		options->notes = g_ptr_array_new_with_free_func(g_free);
	g_ptr_array_set_size(options->notes, 0);
	scanning->began = g_get_monotonic_time();
	scanning->running = true;
	pthread_sigmask(SIG_BLOCK, &signals, &scanning->old_signals);
	return true;
}

void ibdr_scanning_end(struct ibdr_scanning *scanning)
{
	if (!scanning->running)
		return;
	ibdr_progress_erase();
	scanning->interrupted |= take_interrupt();
	scanning->running = false;
	pthread_sigmask(SIG_SETMASK, &scanning->old_signals, NULL);
}

bool ibdr_scanning_fabrics(struct ibdr_scanning *scanning, const char *device, int port,
			   const struct ibdr_scan_request *request, struct ibdr_evidence *evidence, GError **err)
{
	bool scanned = ibdr_scanning_begin(scanning, device, port, err) &&
		       ibdr_scan_fabrics(evidence, &scanning->options, request, err);

	ibdr_scanning_end(scanning);
	return scanned;
}

bool ibdr_scanning_check_pause(const char *option, double seconds, GError **err)
{
	return (seconds >= 0 && seconds <= LONGEST_PAUSE_S) ||
	       ibdr_fail(err, "%s takes 0 to %d seconds", option, LONGEST_PAUSE_S);
}

void ibdr_scanning_clear(struct ibdr_scanning *scanning)
{
	ibdr_scanning_end(scanning);
	g_free(scanning->m_key_file);
	g_free(scanning->pm_key_file);
	g_clear_pointer(&scanning->options.notes, g_ptr_array_unref);
}
