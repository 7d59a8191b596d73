/* Puts rules' words, and the symptoms' lines and places, into findings. */
#pragma once
#include "diagnose/symptom.h"
#include "model/report.h"

/* Fills in the parts of the finding that the rule has words for, in place of what was there. */
void ibdr_word_from_rule(struct ibdr_finding *finding, const struct ibdr_rule *rule, const struct ibdr_scope *scope);

/* Takes the words for `cause` from the first of the symptoms whose rules speak of it. */
void ibdr_word_cause(struct ibdr_finding *finding, const struct ibdr_cause *cause, const GPtrArray *symptoms);

/* Takes the words of a symptom that has no cause. */
void ibdr_word_harmless(struct ibdr_finding *finding, const struct ibdr_symptom *symptom);

/* Adds the symptom's line to a list of struct ibdr_proof. */
void ibdr_word_proof(GPtrArray *proofs, const struct ibdr_symptom *symptom);

/* Adds the settings, versions and port states that the conditions test to the finding's evidence. */
void ibdr_word_facts(struct ibdr_finding *finding, const struct ibdr_condition *conditions,
		     const struct ibdr_scope *scope);

/* Adds the lines of the symptoms, and the facts that spoke for `cause`. */
void ibdr_word_evidence(struct ibdr_finding *finding, const struct ibdr_cause *cause, const GPtrArray *symptoms);

/* Adds the parts to act on if `cause` gave the symptom. */
void ibdr_word_places(struct ibdr_finding *finding, const struct ibdr_cause *cause, const struct ibdr_symptom *symptom);
