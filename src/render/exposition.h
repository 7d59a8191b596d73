/* Prometheus's text format. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* Append `name="value"` to a list of labels. */
void ibdr_labels_add(GString *labels, const char *name, const char *value);
void ibdr_labels_add_number(GString *labels, const char *name, guint number);
void ibdr_labels_add_guid(GString *labels, const char *name, guint64 guid);

/* The samples of one metric, which must be written together. Its heading waits for the first. */
struct ibdr_family {
	FILE *out;
	const char *name, *help;
	bool started;
};

/* `labels` may be "". */
void ibdr_family_put(struct ibdr_family *family, const char *labels, guint64 value);
