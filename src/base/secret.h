#pragma once
#include <stdbool.h>

/* Whether the name of a variable or a setting suggests that its value grants access to something. */
bool ibdr_secret_is_name(const char *name);

/* A copy with "<hidden>" for keys, tokens, passwords, and the values of variables that have no bearing on RDMA. */
char *ibdr_secret_hide(const char *text);
