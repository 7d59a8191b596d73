#include "render/causes.h"
#include "base/error.h"
#include "base/list.h"
#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "render/json.h"

static const struct ibdr_usage usage = {
	.synopsis = "causes [OPTION]... [ID]",
	.about = "List the causes that a finding can have, or show one: its symptoms, how to confirm it and how to fix "
		 "it.",
	.examples = "  ibdoctor causes\n"
		    "  ibdoctor causes memlock-limit",
	.most_arguments = 1,
};

static void reject(const struct ibdr_knowledge *knowledge, const char *id, GError **err)
{
	struct ibdr_guess guess = { id };

	IBDR_EACH(const struct ibdr_cause, cause, knowledge->causes)
		ibdr_guess_offer(&guess, cause->id);
	if (guess.best)
		ibdr_fail(err, "there is no cause \"%s\"; did you mean %s? `ibdoctor causes` lists them", id,
			  guess.best);
	else
		ibdr_fail(err, "there is no cause \"%s\"; `ibdoctor causes` lists them", id);
}

int ibdr_command_causes(char **argv)
{
	g_auto(GStrv) arguments = NULL;
	g_auto(GStrv) site_dirs = NULL;
	g_autoptr(GError) error = NULL;
	gboolean json = FALSE;
	const GOptionEntry entries[] = {
		{ "json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON", NULL },
		{ "knowledge", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &site_dirs, "Add the rules in this folder", "DIR" },
		{ 0 },
	};

	if (!ibdr_usage_parse(&usage, (const GOptionEntry *const[]){ entries, NULL }, argv, &arguments, &error))
		return ibdr_usage_fail(error);

	g_autoptr(ibdr_knowledge) knowledge = ibdr_knowledge_load(site_dirs, &error);
	const struct ibdr_cause *cause =
		knowledge && arguments[0] ? ibdr_knowledge_cause(knowledge, arguments[0]) : NULL;

	if (knowledge && arguments[0] && !cause)
		reject(knowledge, arguments[0], &error);
	if (!knowledge || error)
		return ibdr_usage_fail(error);
	if (json) {
		g_autoptr(json_t) object = cause ? ibdr_causes_json(cause) : ibdr_causes_list_json(knowledge);

		ibdr_json_print(stdout, object);
	} else if (cause) {
		ibdr_causes_page(stdout, cause);
	} else {
		ibdr_causes_list(stdout, knowledge);
	}
	return 0;
}
