/* What can be compared between hosts, and how likely a difference in it is to matter. */
#pragma once
#include "model/host.h"

/* A difference that weighs less is only mentioned. */
#define IBDR_WEIGHT_THAT_MATTERS 30

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which its table reads best */
struct ibdr_property_kind {
	const char *key;    /* of a fact or a trait; a * stands for the subject */
	const char *label;  /* a * stands for the subject; NULL for what must differ between any two hosts */
	guint weight;       /* up to 100 */
	const char *causes; /* its own, then, after bars, those whose findings tell the same story */
	const char *show;   /* a command that shows it; a * stands for the subject */
	const char *absent; /* the value on a host that lacks the key, if that says something */
	const char *listed; /* the fact that makes `absent` known; NULL for any survey */
	bool in_kib, more_is_better;
};

/* NULL for a key that is not compared. Sets *subject to a new string, or to NULL if the kind has none. */
const struct ibdr_property_kind *ibdr_property_kind_find(const char *key, char **subject);

/* Puts the subject in the place of a pattern's star. */
char *ibdr_property_fill(const char *pattern, const char *subject);

/* What a host's devices and interfaces show, as keys and values like its facts. */
typedef void ibdr_trait_reader(const char *key, const char *value, struct ibdr_origin origin, void *data);

/* A device whose name `model` lacks takes the name of one that `host` lacks, so that the two are compared. */
void ibdr_host_traits(const struct ibdr_host *host, const struct ibdr_host *model, ibdr_trait_reader *read, void *data);

/* An InfiniBand port that is active, as far as is known. Old tools name no link layer, and only the SM's LID tells. */
bool ibdr_host_port_is_managed(const struct ibdr_host_port *port);

/* The interfaces of active ports. Where a paste ties none to a port: those that could be, and are not off. */
GPtrArray *ibdr_host_rdma_interfaces(const struct ibdr_host *host);

/* "fe80:0000:0000:0000", or NULL. */
char *ibdr_host_port_prefix(const struct ibdr_host_port *port);

/* Sorts a list of strings, and joins the distinct ones with commas. */
char *ibdr_words_join(GPtrArray *words);
