/*
 * Logs tell who failed, not who talked. A job on two leaves, a few servers or the logs of one host make failures
 * share parts with nothing broken. So each such pattern is tried, and weighed by how well it fits the failures' ends.
 */
#pragma once
#include "check/trace/atlas.h"

struct ibdr_traffic {
	double *shares;    /* by part: how much of the traffic crosses it */
	double log_weight; /* of the pattern's prior chance, times that of the ends under it */
};

/* Arrays of struct ibdr_traffic. `everyone` is the crossing of all hosts with all. */
GPtrArray *ibdr_traffic_guess(struct ibdr_atlas *atlas, const GPtrArray *failures, const double *everyone);

/* Tests need no guess: the traffic is the pairs that were tried. */
GPtrArray *ibdr_traffic_of_tests(struct ibdr_atlas *atlas, const GPtrArray *failures, const double *passes);

double *ibdr_traffic_of_everyone(struct ibdr_atlas *atlas);

/* By part: how many of the pairs that worked crossed it. One more entry holds how many there are. */
double *ibdr_traffic_passes(struct ibdr_atlas *atlas, const GPtrArray *worked);
