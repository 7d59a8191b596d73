#include "base/list.h"
#include "base/text.h"
#include "cli/classic/parts.h"
#include "collect/host/host.h"
#include "diagnose/diagnose.h"

/* Other findings, such as a low limit on locked memory, may be true and yet not why the command failed. */
#define HIDES_PORTS                                                                                                    \
	"driver-not-loaded|device-not-exposed|device-permission|provider-missing|stack-mismatch|firmware-fault"

char *ibdr_classic_host_cause(void)
{
	g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
	g_autoptr(ibdr_knowledge) knowledge = ibdr_knowledge_load(NULL, NULL);

	if (!knowledge || !ibdr_host_collect_live(evidence, 0, NULL))
		return NULL;

	g_autoptr(ibdr_report) report = ibdr_diagnose(evidence, knowledge, &(struct ibdr_check_options){ 0 });

	IBDR_EACH(const struct ibdr_finding, finding, report->findings)
		if (finding->severity != IBDR_INFO && ibdr_text_is_one_of(finding->cause, HIDES_PORTS))
			return g_strdup_printf("%s (%s: %s). %s", finding->title,
					       ibdr_confidence_name(finding->confidence), finding->cause,
					       finding->fix ? finding->fix : "");
	return NULL;
}
