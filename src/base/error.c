#include "base/error.h"

#define IBDR_ERROR g_quark_from_static_string("ibdoctor")

bool ibdr_fail(GError **err, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	g_propagate_error(err, g_error_new_valist(IBDR_ERROR, 0, format, args));
	va_end(args);
	return false;
}

bool ibdr_fail_errno(GError **err, int code, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	g_autofree char *what = g_strdup_vprintf(format, args);
	va_end(args);
	g_set_error(err, IBDR_ERROR, code, "%s: %s", what, g_strerror(code));
	return false;
}
