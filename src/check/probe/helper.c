#include <signal.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "check/probe/parts.h"

static const char *message_with(const struct ibdr_probe *probe, const char *words)
{
	IBDR_EACH(const char, message, probe->messages)
		if (strstr(message, words))
			return message;
	return NULL;
}

/* The loader's message without the helper's path in front. */
static const char *loader_says(const char *message)
{
	const char *colon = strstr(message, ": ");

	return colon ? colon + 2 : message;
}

static void add_loader_finding(const struct ibdr_probe *probe, const char *message, struct ibdr_finding *finding)
{
	ibdr_finding_at(finding, probe->host, 0, NULL, IBDR_NO_PORT);
	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "%s", loader_says(message));
	ibdr_finding_next(finding, "ldconfig -p | grep -E 'libibverbs|librdmacm'; echo \"$LD_LIBRARY_PATH\"");
}

void ibdr_probe_check_start(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	const char *no_verbs = message_with(probe, "loading shared libraries: libibverbs");
	const char *no_cm = message_with(probe, "loading shared libraries: librdmacm");
	const char *clash = message_with(probe, "not found (required by ");
	const char *last = probe->messages->len ? probe->messages->pdata[probe->messages->len - 1] : NULL;
	struct ibdr_finding *finding = ibdr_probe_known_alarm(probe, report, "provider-missing");

	if (no_verbs && finding) {
		finding->severity = IBDR_ERROR;
		finding->confidence = IBDR_CONFIRMED;
		ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "%s", loader_says(no_verbs));
		return;
	}
	if (no_verbs) {
		finding = ibdr_report_add(report, "provider-missing", IBDR_ERROR, IBDR_CONFIRMED,
					  "libibverbs is missing or cannot be loaded");
		finding->why = g_strdup("Programs reach RDMA adapters only through this library.");
		finding->fix =
			g_strdup("Install libibverbs and librdmacm (RHEL, SLES), or libibverbs1, ibverbs-providers "
				 "and librdmacm1 (Debian, Ubuntu).");
		add_loader_finding(probe, no_verbs, finding);
		return;
	}
	if (no_cm) {
		finding = ibdr_report_add(report, "provider-missing", IBDR_WARNING, IBDR_CONFIRMED,
					  "librdmacm is missing or cannot be loaded");
		finding->why = g_strdup("Programs that connect through rdma_cm need it, and so does the probe.");
		finding->fix = g_strdup("Install librdmacm (RHEL, SLES) or librdmacm1 (Debian, Ubuntu).");
		add_loader_finding(probe, no_cm, finding);
	} else if (clash && !strstr(strstr(clash, "(required by "), "ibdoctor-probe")) {
		add_loader_finding(probe, clash,
				   ibdr_report_add(report, "stack-mismatch", IBDR_ERROR, IBDR_LIKELY,
						   "The RDMA libraries are from different releases"));
	}
	if (last)
		ibdr_gaps_add(report->unchecked, "verbs", "ibdoctor-probe cannot start here: %s", loader_says(last));
	else if (!probe->steps->len)
		ibdr_gaps_add(report->unchecked, "verbs", "ibdoctor-probe did nothing; install it again");
}

static bool is_verbs_step(const struct ibdr_probe_step *step)
{
	return !ibdr_text_is_one_of(step->name, "lookup|bind|wait|reach|greet|pair|control|ip-path");
}

static bool was_stopped_from_outside(const struct ibdr_probe_step *step)
{
	return step->code == SIGKILL || step->code == SIGTERM || step->code == SIGINT || step->code == SIGHUP;
}

void ibdr_probe_check_death(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			    struct ibdr_report *report)
{
	static const struct ending {
		const char *cause, *title, *why, *next, *rival, *rival_title;
		enum ibdr_confidence confidence;
	} hung = {
		"firmware-fault",
		"A verbs call hangs; the adapter's firmware may have stopped answering",
		"The call takes milliseconds on a healthy host. Every program that makes it will hang too.",
		"dmesg | grep -iE 'timeout|health|firmware|blocked for more'",
		"kernel-regression",
		"The kernel's RDMA driver is deadlocked",
		IBDR_POSSIBLE,
	}, crashed = {
		"stack-mismatch",
		"A verbs call crashes; the libraries may not match each other or the kernel",
		"The probe makes only plain calls, so other programs are apt to crash in the same place.",
		"ibdoctor host  # looks for mixed OFED and distribution packages",
		"kernel-regression",
		"The driver or its provider library has a bug",
		IBDR_POSSIBLE,
	}, forbidden = {
		"security-policy",
		"A seccomp filter kills programs that use verbs",
		"The process ended by SIGSYS, which a seccomp filter sends for a system call that it forbids.",
		"grep Seccomp /proc/self/status; ausearch -m SECCOMP -ts recent",
		.confidence = IBDR_LIKELY,
	};
	const struct ending *ending = ibdr_probe_step_is(step, "hung") ? &hung
				      : step->code == SIGSYS           ? &forbidden
								       : &crashed;
	bool is_new;

	if (!is_verbs_step(step) || was_stopped_from_outside(step)) {
		g_autofree char *text = ibdr_probe_step_describe(step);

		ibdr_gaps_add(report->unchecked, "the rest of the probe", "it was cut short (%s); run it again", text);
		return;
	}

	struct ibdr_finding *finding =
		ibdr_probe_finding(report, ending->cause, IBDR_ERROR, ending->confidence, ending->title, &is_new);

	ibdr_probe_at_step(finding, probe, step);
	ibdr_probe_saw_step(finding, probe, step);
	if (!is_new)
		return;
	finding->why = g_strdup(ending->why);
	ibdr_finding_next(finding, "%s", ending->next);
	if (ending->rival)
		ibdr_probe_add_rival(report, ending->rival, ending->rival_title);
}
