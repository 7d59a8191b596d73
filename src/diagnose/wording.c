#include "diagnose/wording.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "check/memlock.h"

#define MOST_PROOFS 30
#define MOST_PLACES 64
/* More remote ends than this did not each fail by themselves. */
#define MOST_FAILED_PEERS 2

static void replace(char **text, const struct ibdr_scope *scope, const char *template)
{
	if (!template)
		return;
	g_free(*text);
	*text = ibdr_scope_fill(scope, template);
}

void ibdr_word_from_rule(struct ibdr_finding *finding, const struct ibdr_rule *rule, const struct ibdr_scope *scope)
{
	replace(&finding->title, scope, rule->says);
	replace(&finding->why, scope, rule->why);
	replace(&finding->ruled_out, scope, rule->ruled_out);
	replace(&finding->fix, scope, rule->fix);
	if (rule->next[0])
		g_ptr_array_set_size(finding->next, 0);
	for (const char *const *command = rule->next; *command; command++)
		g_ptr_array_add(finding->next, ibdr_scope_fill_command(scope, *command));
}

/* The more a rule knows, the later it speaks. */
static bool word_from_symptom(struct ibdr_finding *finding, const struct ibdr_cause *cause,
			      const struct ibdr_symptom *symptom)
{
	const struct ibdr_rule *own[] = { symptom->meaning, symptom->signature };
	bool titled = false;

	for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
		if (own[i] && ibdr_symptom_subject(symptom, own[i]) == cause) {
			ibdr_word_from_rule(finding, own[i], &symptom->scope);
			titled |= own[i]->says != NULL;
		}
	IBDR_EACH(const struct ibdr_rule, clue, symptom->clues) {
		if (ibdr_symptom_subject(symptom, clue) == cause) {
			ibdr_word_from_rule(finding, clue, &symptom->scope);
			titled |= clue->says != NULL;
		} else if (!finding->rival && !finding->ruled_out && !clue->says) {
			replace(&finding->ruled_out, &symptom->scope, clue->ruled_out);
		}
	}
	return titled;
}

void ibdr_word_cause(struct ibdr_finding *finding, const struct ibdr_cause *cause, const GPtrArray *symptoms)
{
	const struct ibdr_symptom *chief = symptoms->pdata[0];
	bool titled = false;

	/* An echo's words tell of the echo, so they do not stand for a real error's cause. */
	IBDR_EACH(const struct ibdr_symptom, symptom, symptoms)
		if (!titled && (symptom == chief || symptom->role != IBDR_ROLE_ECHO))
			titled = word_from_symptom(finding, cause, symptom);
	if (!finding->why && !titled)
		finding->why = g_strdup(cause->about);
}

void ibdr_word_harmless(struct ibdr_finding *finding, const struct ibdr_symptom *symptom)
{
	const struct ibdr_rule *own[] = { symptom->meaning, symptom->signature };

	for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
		if (own[i] && own[i]->role == IBDR_ROLE_HARMLESS)
			ibdr_word_from_rule(finding, own[i], &symptom->scope);
	IBDR_EACH(const struct ibdr_rule, clue, symptom->clues)
		if (clue->role == IBDR_ROLE_HARMLESS)
			ibdr_word_from_rule(finding, clue, &symptom->scope);
	ibdr_word_proof(finding->evidence, symptom);
}

void ibdr_word_proof(GPtrArray *proofs, const struct ibdr_symptom *symptom)
{
	const struct ibdr_event *event = symptom->scope.event;

	/* One line may hold several messages. */
	IBDR_EACH(const struct ibdr_proof, known, proofs)
		if (known->origin.line == event->origin.line && !strcmp(known->text, event->text))
			return;
	*IBDR_ADD(proofs, ibdr_proof) =
		(struct ibdr_proof){ event->origin, g_strdup(event->text), symptom->scope.spread.count };
}

/* NULL for a name whose value would tell a reader nothing. */
static char *describe(const struct ibdr_scope *scope, const char *name, const char *value)
{
	g_auto(GStrv) parts = g_strsplit(name, ".", 2);

	if (!strcmp(name, "limit.memlock")) {
		g_autofree char *size = ibdr_memlock_text(g_ascii_strtoull(value, NULL, 10));

		return g_strdup_printf("max locked memory is %s", g_ascii_isdigit(*value) ? size : value);
	}
	if (!strcmp(name, "test.gbps"))
		return g_strdup_printf("large messages reached %s Gb/s", value);
	if (!strcmp(name, "ibdev2netdev"))
		return g_strdup_printf("ibdev2netdev shows %s",
				       strcmp(value, "up") ? "every interface as Down" : "one as Up");
	if (!strcmp(name, "lnet.down"))
		return g_strdup_printf("%s has the status down", value);
	if (!strcmp(name, "pkey.0"))
		return g_strdup_printf("the first P_Key is %s", value);
	if (!strcmp(name, "device.state"))
		return g_strdup_printf("%s is %s", ibdr_scope_field(scope, "device"), value);
	if (!strcmp(name, "layer") || g_str_has_suffix(name, ".layer"))
		return g_strdup_printf("the link layer is %s", strcmp(value, "ethernet") ? "InfiniBand" : "Ethernet");
	if (ibdr_text_is_one_of(name, "kernel|os|ofed|selinux"))
		return g_strdup_printf("%s: %s", name, value);
	if (ibdr_text_is_one_of(parts[0], "env|param|sysctl|gpfs"))
		return g_strdup_printf("%s=%s", parts[1], value);
	if (ibdr_text_is_one_of(parts[0], "version|package"))
		return g_strdup_printf("%s %s", parts[1], value);
	return NULL;
}

static bool is_cited(const struct ibdr_finding *finding, const char *text)
{
	IBDR_EACH(const struct ibdr_proof, proof, finding->evidence)
		if (!strcmp(proof->text, text))
			return true;
	return false;
}

void ibdr_word_facts(struct ibdr_finding *finding, const struct ibdr_condition *conditions,
		     const struct ibdr_scope *scope)
{
	for (; conditions->name; conditions++) {
		struct ibdr_value value = ibdr_scope_find(scope, conditions->name);
		g_autofree char *text =
			value.text && value.origin.source ? describe(scope, conditions->name, value.text) : NULL;

		if (text && !is_cited(finding, text))
			ibdr_finding_saw(finding, value.origin, "%s", text);
	}
}

static bool speaks_for(const struct ibdr_rule *clue, const struct ibdr_cause *cause)
{
	for (const struct ibdr_share *share = clue->weigh; share->cause; share++)
		if (share->cause == cause)
			return share->value > 1;
	for (const struct ibdr_share *share = clue->add; share->cause; share++)
		if (share->cause == cause)
			return true;
	return clue->ruled_out != NULL;
}

void ibdr_word_evidence(struct ibdr_finding *finding, const struct ibdr_cause *cause, const GPtrArray *symptoms)
{
	IBDR_EACH(const struct ibdr_symptom, symptom, symptoms) {
		if (finding->evidence->len >= MOST_PROOFS && symptom != symptoms->pdata[0])
			break;
		ibdr_word_proof(finding->evidence, symptom);
		IBDR_EACH(const struct ibdr_rule, clue, symptom->clues)
			if (speaks_for(clue, cause))
				ibdr_word_facts(finding, clue->when, &symptom->scope);
	}
}

static void add_place(struct ibdr_finding *finding, const char *node, const char *device, int port)
{
	IBDR_EACH(const struct ibdr_place, place, finding->where)
		if (ibdr_text_equal(place->node, node) && ibdr_text_equal(place->device, device) && place->port == port)
			return;
	if (finding->where->len < MOST_PLACES)
		ibdr_finding_at(finding, node, 0, device, port);
}

void ibdr_word_places(struct ibdr_finding *finding, const struct ibdr_cause *cause, const struct ibdr_symptom *symptom)
{
	const struct ibdr_spread *spread = &symptom->scope.spread;

	if (!strcmp(cause->id, "peer-died")) {
		IBDR_EACH(const struct ibdr_pair, pair, symptom->pairs)
			if (spread->peers <= MOST_FAILED_PEERS)
				add_place(finding, pair->peer_name ? pair->peer_name : pair->peer, NULL, IBDR_NO_PORT);
		return;
	}
	/* Those who only suffer from a fault in the fabric are not parts to act on. */
	if (!strcmp(cause->group, "Fabric") && symptom->role != IBDR_ROLE_FAULT &&
	    (spread->hosts > 1 || g_str_has_prefix(cause->id, "sm-") || symptom->role == IBDR_ROLE_ECHO))
		return;
	IBDR_EACH(const struct ibdr_event, event, symptom->events) {
		const char *device = ibdr_event_get(event, "device"), *port = ibdr_event_get(event, "port");

		add_place(finding, event->host, device, device && port ? (int)ibdr_text_to_number(port) : IBDR_NO_PORT);
	}
}
