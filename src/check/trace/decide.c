/* Chooses the probe that tells a suspect from its rivals. */
#include "check/trace/suspects.h"

#define MOST_TRIES 40000
#define MOST_SPREAD_TRIES 1000
#define MOST_ANCHORS 8

/* The chance of the rivals that a pair crosses too; above 1 if it does not test the first suspect. */
static double confusion(struct ibdr_atlas *atlas, const GPtrArray *suspects, const struct ibdr_plug *a,
			const struct ibdr_plug *b)
{
	const struct ibdr_contact contact = { { a->machine, a }, { b->machine, b } };
	double total = 0;

	if (a->machine == b->machine || !a->machine->addressable || !b->machine->addressable ||
	    !ibdr_atlas_follow(atlas, &contact))
		return 2;
	IBDR_EACH(const struct ibdr_suspect, suspect, suspects)
		if (suspect != suspects->pdata[0])
			total += atlas->crossing[suspect->part] > 0 ? suspect->chance : 0;
		else if (atlas->crossing[suspect->part] < IBDR_SURELY_CROSSED)
			return 2;
	return total;
}

/* Ports that have failed across the suspect are on one side of it, and every other host is tried with them. */
bool ibdr_suspects_decide(struct ibdr_atlas *atlas, const ibdr_directory *directory, const GPtrArray *suspects,
			  const struct ibdr_plug **ends)
{
	const GPtrArray *failures = ((const struct ibdr_suspect *)suspects->pdata[0])->failures;
	guint anchors = MIN(2 * failures->len, MOST_ANCHORS);
	guint stride = anchors * atlas->hosts->len / (atlas->doubt ? MOST_SPREAD_TRIES : MOST_TRIES) + 1;
	double least = 0;

	ends[0] = NULL;
	for (guint i = 1; i < suspects->len; i++)
		least += ((const struct ibdr_suspect *)suspects->pdata[i])->chance;
	least = suspects->len > 1 ? least * 0.99 : 1;
	for (guint i = 0; i < anchors && least > 0; i++) {
		const struct ibdr_contact *failure = failures->pdata[i / 2];
		const struct ibdr_plug *plugs[IBDR_MOST_END_PORTS];
		guint count = ibdr_end_plugs(i % 2 ? &failure->to : &failure->from, atlas->audit.fabric, plugs);

		for (guint j = i % stride; j < atlas->hosts->len && least > 0; j += stride) {
			const struct ibdr_plug *other = ibdr_directory_plug(directory, atlas->hosts->pdata[j]),
					       *anchor = plugs[j / stride % count];
			double value = confusion(atlas, suspects, anchor, other);

			if (value < least) {
				least = value;
				ends[0] = anchor;
				ends[1] = other;
			}
		}
	}
	return ends[0] != NULL;
}
