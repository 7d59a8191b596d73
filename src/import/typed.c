#include "import/typed.h"

#include <string.h>

#include "base/list.h"
#include "base/secret.h"
#include "base/text.h"
#include "import/tools/pattern.h"

#define LONGEST_COMMAND 300
#define MOST_REFUSALS 100

#define TOOL                                                                                                           \
	"echo|cat|ip|ifconfig|modprobe|insmod|rdma (?:link|dev|sys\\w*|res\\w*|stat\\w*)|nvme "                        \
	"(?:connect|discover)\\S*|"                                                                                    \
	"mount|ethtool|devlink|lctl|lnetctl|mlnx_qos|mlxconfig|mstconfig|systemctl"

bool ibdr_line_is_typed(const struct ibdr_prefix *line)
{
	if (line->message != line->unquoted || !g_ascii_islower(*line->message) || strstr(line->message, ": "))
		return false;

	struct ibdr_groups groups = { 0 };
	bool is_typed = IBDR_FIND(&groups, line->message, 0, "^(?:sudo|" TOOL ")(?: |$)");

	ibdr_groups_clear(&groups);
	return is_typed;
}

bool ibdr_typed_has_recovered(struct ibdr_typed *typed)
{
	return typed->refusals && !typed->refused && g_hash_table_remove(typed->refusals, typed->command);
}

void ibdr_typed_withdraw(const struct ibdr_typed *typed, struct ibdr_evidence *evidence)
{
	IBDR_EACH(struct ibdr_event, event, evidence->events)
		event->stale |= ibdr_text_equal(ibdr_event_get(event, "typed"), typed->command);
}

void ibdr_typed_set(struct ibdr_typed *typed, const struct ibdr_prefix *line)
{
	bool sudo = g_str_has_prefix(line->message, "sudo ");

	g_free(typed->command);
	typed->refused = false;
	typed->command = g_strndup(line->message + (sudo ? strlen("sudo ") : 0), LONGEST_COMMAND);
	typed->prompt = sudo || line->prompt_sign == '#' ? "root" : line->prompt_sign == '$' ? "user" : NULL;
}

void ibdr_typed_clear(struct ibdr_typed *typed)
{
	g_clear_pointer(&typed->command, g_free);
	g_clear_pointer(&typed->refusals, g_hash_table_unref);
}

const struct ibdr_match *ibdr_typed_attach(struct ibdr_typed *typed, const struct ibdr_match *match,
					   struct ibdr_match *copy)
{
	if (!typed->command || !ibdr_match_get(match, "answers"))
		return match;

	g_autofree char *command = ibdr_secret_hide(typed->command);

	if (!typed->refusals)
		typed->refusals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	if (g_hash_table_size(typed->refusals) < MOST_REFUSALS)
		g_hash_table_add(typed->refusals, g_strdup(typed->command));
	typed->refused = true;
	memcpy(copy, match, ibdr_match_size(match));
	ibdr_match_add(copy, "typed", command, strlen(command));
	if (typed->prompt)
		ibdr_match_add(copy, "prompt", typed->prompt, strlen(typed->prompt));
	return copy;
}
