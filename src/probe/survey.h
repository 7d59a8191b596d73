/* The first rungs: list the devices, open one, and find the ends that it has. */
#pragma once
#include <glib.h>
#include <infiniband/verbs.h>

#include "probe/options.h"
#include "probe/trail.h"

typedef struct ibdr_survey {
	struct ibv_device **list;
	GPtrArray *devices;  /* of the list, those that the options select, by name */
	GPtrArray *contexts; /* those opened */
	struct ibdr_offer offer;
} ibdr_survey;

bool ibdr_survey_list(struct ibdr_survey *survey, struct ibdr_trail *trail, const struct ibdr_probe_options *options);
/* Adds the device's ends to the offer, which keeps the best first. P_Keys are read only as far as needed. */
bool ibdr_survey_open(struct ibdr_survey *survey, struct ibdr_trail *trail, struct ibv_device *device,
		      const struct ibdr_probe_options *options, bool all_pkeys);
/* Both of the above, for every device. False if no port is active. */
bool ibdr_survey_all(struct ibdr_survey *survey, struct ibdr_trail *trail, const struct ibdr_probe_options *options);
struct ibv_context *ibdr_survey_context(const struct ibdr_survey *survey, const struct ibdr_end *end);
void ibdr_survey_clear(struct ibdr_survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_survey, ibdr_survey_clear)

/* Ends a step that could not open /dev/infiniband/NODE with the errno of open(2), which the libraries hide. */
bool ibdr_survey_fail_node(struct ibdr_trail *trail, const char *node);

/* The code of a port's speed. Its old 8-bit field shows XDR as NDR. */
uint32_t ibdr_survey_speed(const struct ibv_port_attr *port);
