#include "model/counters.h"

#define KIND(id, member, name, sysfs, bits) { name, sysfs, bits },
const struct ibdr_counter_kind ibdr_counter_kinds[IBDR_COUNTER_COUNT] = { IBDR_COUNTER_TABLE(KIND) };

#define FIELD(id, member, name, sysfs, bits)                                                                           \
	{ #member, IBDR_FIELD_UNSIGNED, offsetof(struct ibdr_counters, value[IBDR_##id]), sizeof(guint64) },
static const struct ibdr_field ibdr_counters_fields[] = {
	IBDR_FIELD(ibdr_counters, time),
	IBDR_FIELD(ibdr_counters, known),
	IBDR_FIELD(ibdr_counters, wide),
	IBDR_COUNTER_TABLE(FIELD){ 0 },
};
IBDR_DEFINE_RECORD(ibdr_counters);

int ibdr_counter_find(const char *name)
{
	for (int i = 0; i < IBDR_COUNTER_COUNT; i++)
		if (!g_ascii_strcasecmp(name, ibdr_counter_kinds[i].name) ||
		    !g_ascii_strcasecmp(name, ibdr_counter_kinds[i].sysfs))
			return i;
	return -1;
}

void ibdr_counters_set(struct ibdr_counters *counters, enum ibdr_counter counter, guint64 value)
{
	counters->known |= 1U << counter;
	counters->value[counter] = value;
}

bool ibdr_counters_has(const struct ibdr_counters *counters, enum ibdr_counter counter)
{
	return counters && counters->known & 1U << counter;
}

bool ibdr_counters_saturated(const struct ibdr_counters *counters, enum ibdr_counter counter)
{
	return ibdr_counters_has(counters, counter) &&
	       counters->value[counter] == ibdr_counter_top(counter, counters->wide & 1U << counter);
}
