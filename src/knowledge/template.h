#pragma once
#include <glib.h>

/* NULL for a name that is not known. */
typedef const char *ibdr_template_lookup(const void *data, const char *name);

/* Fills in {name} and {name:default}. A name with no value and no default is shown in capitals. */
char *ibdr_template_fill(const char *template, ibdr_template_lookup *lookup, const void *data);
