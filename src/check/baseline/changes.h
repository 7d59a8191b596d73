/* What has changed between two views of a fabric. What either view does not show is no change. */
#pragma once
#include "model/fabric.h"

enum ibdr_change_kind {
	IBDR_CHANGE_SWITCH_LOST, /* with all that lay behind it */
	IBDR_CHANGE_HOST_LOST,
	IBDR_CHANGE_NODE_SILENT,
	IBDR_CHANGE_LINK_DOWN,
	IBDR_CHANGE_RECABLED, /* moved or swapped */
	IBDR_CHANGE_NODE_REPLACED,
	IBDR_CHANGE_NODE_ADDED,
	IBDR_CHANGE_LINK_ADDED,
	IBDR_CHANGE_LINK_WAITING,
	IBDR_CHANGE_LINK_SLOWER,
	IBDR_CHANGE_LINK_FASTER,
	IBDR_CHANGE_ERRORS,
	IBDR_CHANGE_SWITCH_ERRORS, /* on most of its links */
	IBDR_CHANGE_DISCARDS,
	IBDR_CHANGE_PKEY_VIOLATIONS,
	IBDR_CHANGE_NO_MASTER,
	IBDR_CHANGE_NEW_MASTER,
	IBDR_CHANGE_STANDBY_LOST,
	IBDR_CHANGE_STANDBY_ADDED,
	IBDR_CHANGE_PKEY_LOST,
	IBDR_CHANGE_MTU_LOWER,
	IBDR_CHANGE_LID,
	IBDR_CHANGE_FIRMWARE,
	IBDR_CHANGE_RENAMED,
	IBDR_CHANGE_KINDS
};

/* One fault, or one deliberate act. It points into both fabrics. */
struct ibdr_change {
	enum ibdr_change_kind kind;
	char *text;                /* "The link from leaf1 port 5 to spine0 port 2 is down" */
	GPtrArray *details;        /* further lines of text */
	GPtrArray *parts;          /* the ports to act on, of either fabric; port 0 stands for its node */
	GPtrArray *before, *after; /* every port concerned, in each fabric */
};

/* The struct ibdr_change, in an array that owns them. */
GPtrArray *ibdr_changes_find(const struct ibdr_fabric *before, const struct ibdr_fabric *after);

/* The one of `fabrics` that has most nodes in common with `fabric`; NULL if none has any. */
const struct ibdr_fabric *ibdr_fabric_counterpart(const GPtrArray *fabrics, const struct ibdr_fabric *fabric);
