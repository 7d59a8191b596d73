/* The ladder on one host: each port talks to itself, so no data goes on the wire. */
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "probe/cm.h"
#include "probe/pairing.h"
#include "probe/survey.h"
#include "probe/traffic.h"

enum { DEVICES_AT_ONCE = 16 };

/*
 * Why the port cannot be expected to reach even itself, or NULL. None of these is a fault on a port that nobody uses.
 */
static const char *obstacle(const struct ibdr_end *end, bool in_partition, const struct ibdr_probe_options *options)
{
	if (!ibdr_end_is_active(end))
		return "the port is not active";
	if (!in_partition)
		return "the port is a full member of no partition";
	if ((end->transport == IBDR_IWARP || (end->transport == IBDR_ROCE && options->gid_index < 0)) &&
	    !ibdr_address_is_set(end->address))
		return "the port has no IP address";
	return NULL;
}

static bool climb_verbs(struct ibdr_trail *trail, struct ibv_context *context, const struct ibdr_end *end,
			enum ibdr_method method, const struct ibdr_probe_options *options)
{
	g_auto(ibdr_channel) channel = { .trail = trail, .end = end, .method = method, .size = IBDR_LOCAL_SIZE };
	uint8_t pkey_index, other_index;
	const char *why_not = obstacle(end, ibdr_pairing_pkeys(end, end, &other_index, &pkey_index), options);

	ibdr_trail_end(end, false, "verbs", pkey_index);
	if (!ibdr_channel_register(&channel, context))
		return false;
	ibdr_channel_try_large_mr(&channel);
	if (!ibdr_channel_create_cq(&channel))
		return false;
	/* A port that is not active may have no P_Key yet, and INIT would fail for that alone. */
	if (why_not) {
		ibdr_trail_skip(trail, IBDR_RUNG_QP, why_not);
		return false;
	}
	if (method == IBDR_METHOD_CM)
		return true;
	if (!ibdr_channel_create_qp(&channel, pkey_index))
		return false;
	channel.peer = channel.self;
	return ibdr_channel_connect(&channel, end, end->mtu) && ibdr_traffic_first(&channel) &&
	       ibdr_traffic_sweep(&channel, end->mtu);
}

static void climb_cm(struct ibdr_trail *trail, const struct ibdr_end *end)
{
	ibdr_channel channel = { .trail = trail, .end = end, .method = IBDR_METHOD_CM, .size = IBDR_LOCAL_SIZE };
	g_auto(ibdr_cm) cm = { .channel = &channel };

	if (!ibdr_address_is_set(end->address)) {
		ibdr_trail_skip(trail, IBDR_RUNG_CM_BIND,
				end->transport == IBDR_ROCE ? "that GID holds no IP address"
							    : "the port has no IP address");
		return;
	}
	if (!ibdr_cm_listen(&cm))
		return;
	channel.peer = channel.self;
	if (ibdr_cm_connect(&cm, end))
		ibdr_traffic_first(&channel);
}

static bool is_best_of_port(const struct ibdr_offer *offer, const struct ibdr_end *end)
{
	for (const struct ibdr_end *better = offer->ends; better < end; better++) {
		if (better->port == end->port)
			return false;
	}
	return end->wanted;
}

static void probe_device(ibdr_survey *survey, struct ibv_device *device, const struct ibdr_probe_options *options)
{
	struct ibdr_trail trail = { 0 };

	ibdr_survey_open(survey, &trail, device, options, false);
	for (const struct ibdr_end *end = survey->offer.ends; end < survey->offer.ends + survey->offer.count; end++) {
		enum ibdr_method method =
			options->method < 0 ? ibdr_end_method(end) : (enum ibdr_method)options->method;

		trail.port = end->port;
		trail.stage = IBDR_STAGE_VERBS;
		if (!is_best_of_port(&survey->offer, end)) {
			if (options->gid_index >= 0)
				ibdr_trail_end(end, false, "offered", 0);
		} else if (climb_verbs(&trail, ibdr_survey_context(survey, end), end, method, options) &&
			   method != IBDR_METHOD_UD) {
			trail.stage = method == IBDR_METHOD_CM ? IBDR_STAGE_VERBS : IBDR_STAGE_CM;
			climb_cm(&trail, end);
		}
	}
}

static void reap(const ibdr_survey *survey, const pid_t *children)
{
	int status = 0;
	pid_t child = wait(&status);

	for (guint i = 0; i < survey->devices->len; i++) {
		if (children[i] == child && status != 0)
			ibdr_trail_death(((struct ibv_device *)survey->devices->pdata[i])->name, status);
	}
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow automatic clean-up
/* A process for each device: they run side by side, and one that hangs or crashes costs only itself. */
void ibdr_local_run(const struct ibdr_probe_options *options)
{
	g_auto(ibdr_survey) survey = { 0 };
	g_autofree pid_t *children = NULL;
	struct ibdr_trail trail = { 0 };
	unsigned int running = 0;

	if (!ibdr_survey_list(&survey, &trail, options))
		return;
	if (survey.devices->len == 1) {
		probe_device(&survey, survey.devices->pdata[0], options);
		return;
	}
	alarm(0);
	children = g_new0(pid_t, survey.devices->len);
	for (guint i = 0; i < survey.devices->len; i++) {
		if (running == DEVICES_AT_ONCE) {
			reap(&survey, children);
			running--;
		}
		children[i] = fork();
		if (children[i] == 0) {
			prctl(PR_SET_PDEATHSIG, SIGKILL);
			probe_device(&survey, survey.devices->pdata[i], options);
			return;
		}
		if (children[i] > 0) {
			running++;
		} else {
			trail.device = ((struct ibv_device *)survey.devices->pdata[i])->name;
			ibdr_trail_skip(&trail, IBDR_RUNG_OPEN, "no process could be started for it");
		}
	}
	while (running--)
		reap(&survey, children);
}
// NOLINTEND(clang-analyzer-unix.Malloc)
