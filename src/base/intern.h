/* One lasting copy of each name, so that names compare by address. GLib's leaks a copy of its table as that grows. */
#pragma once

/* NULL gives NULL. */
const char *ibdr_intern(const char *text);

/* The same, but NULL also for a name that is not there yet. */
const char *ibdr_intern_find(const char *text);
