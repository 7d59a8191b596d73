/* Tests a rule's conditions and fills in its words. docs/knowledge.md lists the names that they may use. */
#pragma once
#include "diagnose/world.h"
#include "knowledge/knowledge.h"

struct ibdr_value ibdr_scope_find(const struct ibdr_scope *scope, const char *name);

bool ibdr_scope_holds(const struct ibdr_scope *scope, const struct ibdr_condition *conditions);

/* NULL for a NULL template. */
char *ibdr_scope_fill(const struct ibdr_scope *scope, const char *template);

/* The same, but a value that a shell would take for code counts as unknown. */
char *ibdr_scope_fill_command(const struct ibdr_scope *scope, const char *template);
