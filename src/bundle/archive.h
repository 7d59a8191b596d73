#pragma once
#include <stdio.h>

#include "model/report.h"

struct ibdr_bundle {
	const struct ibdr_evidence *evidence;
	const struct ibdr_report *report;
	bool redacted;
	const char *path; /* its ending chooses .zip, .tar.xz or .tar; anything else gives .tar.gz */
};

/* An ibdr_file_writer; `bundle` is a struct ibdr_bundle. */
bool ibdr_bundle_write(FILE *out, const void *bundle, GError **err);
