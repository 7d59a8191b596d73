/* Hosts against each other. */
#pragma once
#include "model/report.h"

/*
 * What differs between a host that works and one that does not: a finding for each difference that may matter, the
 * likeliest with the highest impact, and one remark for the rest. What must differ, such as a GUID, is left out.
 */
void ibdr_compare_hosts(const struct ibdr_host *good, const struct ibdr_host *bad, struct ibdr_report *report);

/* Where the checks of a host and of a fabric have found one fault on that host's link, keeps one finding. */
void ibdr_compare_views(const struct ibdr_evidence *evidence, struct ibdr_report *report);

/*
 * With two or more surveyed hosts: folds what the other checks have said over sets of nodes, checks that the hosts
 * agree on what a fabric shares, and finds the odd ones within each kind of hardware. Call it after the other checks.
 */
void ibdr_compare_cluster(const struct ibdr_evidence *evidence, struct ibdr_report *report);

/* With the pasted listings of two or more hosts: what they must share and do not, and what they share and must not. */
void ibdr_compare_listings(const struct ibdr_evidence *evidence, struct ibdr_report *report);
