#include "diagnose/scope.h"

#include "base/text.h"
#include "diagnose/listings.h"
#include "knowledge/template.h"

static struct ibdr_value find_of_event(const struct ibdr_scope *scope, const char *name)
{
	const struct ibdr_event *event = scope->event;
	const struct ibdr_spread *spread = &scope->spread;

	if (!strcmp(name, "program"))
		return (struct ibdr_value){ event->program };
	if (!strcmp(name, "message"))
		return (struct ibdr_value){ event->text };
	if (!strcmp(name, "host"))
		return (struct ibdr_value){ event->host };
	if (!strcmp(name, "pod-name"))
		return (struct ibdr_value){ event->host && ibdr_name_is_pod(event->host) ? "yes" : NULL };
	if (!strcmp(name, "leading"))
		return (struct ibdr_value){ scope->leading };
	if (!strcmp(name, "age"))
		return ibdr_scope_number(scope, event->age, (guint64)event->age / G_USEC_PER_SEC);
	if (!strcmp(name, "count"))
		return ibdr_scope_number(scope, true, spread->count);
	if (!strcmp(name, "repeats"))
		return ibdr_scope_number(scope, true, event->count);
	if (!strcmp(name, "interval"))
		return ibdr_scope_number(scope, event->time && event->count > 1,
					 (guint64)(event->last_time - event->time) / G_USEC_PER_SEC /
						 MAX(event->count - 1, 1));
	if (!strcmp(name, "peers"))
		return ibdr_scope_number(scope, spread->peers, spread->peers);
	if (!strcmp(name, "hosts"))
		return ibdr_scope_number(scope, spread->hosts, spread->hosts);
	if (!strcmp(name, "senders"))
		return ibdr_scope_number(scope, spread->senders, spread->senders);
	if (!strcmp(name, "burst"))
		return ibdr_scope_number(scope, spread->burst, spread->burst);
	return (struct ibdr_value){ 0 };
}

struct ibdr_value ibdr_scope_find(const struct ibdr_scope *scope, const char *name)
{
	struct ibdr_value value = { ibdr_scope_field(scope, name) };

	if (!value.text && scope->event)
		value = find_of_event(scope, name);
	if (value.text || ibdr_listings_find(scope, name, &value))
		return value;
	if (g_str_has_prefix(name, "seen."))
		return (struct ibdr_value){ ibdr_world_has_seen(scope->world, name) ? "yes" : NULL };
	return ibdr_scope_fact(scope, name);
}

static bool is_like(ibdr_world *world, const char *text, const char *expression)
{
	ibdr_regex *regex = ibdr_world_regex(world, expression);

	return regex && ibdr_regex_search(regex, text, strlen(text), 0);
}

static bool holds(const struct ibdr_scope *scope, const struct ibdr_condition *condition)
{
	const char *text = ibdr_scope_find(scope, condition->name).text;
	enum ibdr_operator test = condition->test;

	if (!text || test == IBDR_KNOWN || test == IBDR_NOT_KNOWN)
		return test == (text ? IBDR_KNOWN : IBDR_NOT_KNOWN);
	if (test == IBDR_IS || test == IBDR_IS_NOT)
		return ibdr_text_is_one_of(text, condition->value) == (test == IBDR_IS);
	if (test == IBDR_LIKE || test == IBDR_UNLIKE)
		return is_like(scope->world, text, condition->value) == (test == IBDR_LIKE);
	if (!g_ascii_isdigit(*text) && strcmp(text, "unlimited") != 0)
		return false;

	int order = ibdr_text_compare_natural(text, condition->value);

	return order < 0 ? test == IBDR_BELOW || test == IBDR_UP_TO
	       : order   ? test == IBDR_ABOVE || test == IBDR_FROM
			 : test == IBDR_UP_TO || test == IBDR_FROM;
}

bool ibdr_scope_holds(const struct ibdr_scope *scope, const struct ibdr_condition *conditions)
{
	for (; conditions->name; conditions++)
		if (!holds(scope, conditions))
			return false;
	return true;
}

static const char *look_up(const void *scope, const char *name)
{
	return ibdr_scope_find(scope, name).text;
}

char *ibdr_scope_fill(const struct ibdr_scope *scope, const char *template)
{
	return template ? ibdr_template_fill(template, look_up, scope) : NULL;
}

static const char *look_up_word(const void *scope, const char *name)
{
	return ibdr_text_as_word(look_up(scope, name), NULL);
}

char *ibdr_scope_fill_command(const struct ibdr_scope *scope, const char *template)
{
	return ibdr_template_fill(template, look_up_word, scope);
}
