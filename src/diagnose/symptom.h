#pragma once
#include "diagnose/scope.h"

/* The events that say the same, wherever they happened, with the causes that may give them. */
struct ibdr_symptom {
	GPtrArray *events, *pairs;
	struct ibdr_scope scope; /* of the event about which most is known */
	const struct ibdr_rule *signature, *meaning;
	GPtrArray *clues;    /* the rules that hold */
	enum ibdr_role role; /* unset if no rule gives it a cause */
	double *shares;      /* by the cause's index; what they lack to 1 belongs to causes that no rule names */
	double weight;
};

/* In the order in which they first happened. */
GPtrArray *ibdr_symptoms_gather(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
				ibdr_world *world);

/* For symptoms that no signature knows: mixes in the causes of the known messages that are most like them. */
void ibdr_symptoms_liken(const GPtrArray *symptoms, const struct ibdr_knowledge *knowledge);

/* The rule whose `causes` apply; NULL if there is none. */
const struct ibdr_rule *ibdr_symptom_basis(const struct ibdr_symptom *symptom);

/* The cause that a rule's words speak of. */
const struct ibdr_cause *ibdr_symptom_subject(const struct ibdr_symptom *symptom, const struct ibdr_rule *rule);

/* Multiplies the odds of one cause. */
void ibdr_symptom_favour(struct ibdr_symptom *symptom, const struct ibdr_knowledge *knowledge,
			 const struct ibdr_cause *cause, double factor);
