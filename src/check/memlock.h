/* The locked-memory limit. */
#pragma once

#include <glib.h>

#define IBDR_AMPLE_MEMLOCK_KIB (1 << 20) /* below this, ordinary jobs run out */

/* "64 KiB", "8 MiB" */
static inline char *ibdr_memlock_text(guint64 kib)
{
	return kib && kib % 1024 == 0 ? g_strdup_printf("%" G_GUINT64_FORMAT " MiB", kib / 1024)
				      : g_strdup_printf("%" G_GUINT64_FORMAT " KiB", kib);
}
