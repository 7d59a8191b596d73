#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#define UNIT_TEST(name) static void name(void **state G_GNUC_UNUSED)
