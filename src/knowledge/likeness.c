/* Each signature votes for its causes with the cube of its TF-IDF cosine to the message. */
#include "knowledge/likeness.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/list.h"

/* "registered" and "registration" are one word. */
#define STEM_LENGTH 6
#define STEM_BITS 16

struct sample {
	const struct ibdr_rule *signature;
	guint first, end; /* in `stems` */
	double length;
};

struct ibdr_likeness {
	GArray *samples;
	GArray *stems; /* guint16 hashes, each once for a sample */
	struct stem {
		guint32 frequency, last_sample; /* that holds it, plus 1 */
		float weight;                   /* its squared rarity */
	} by_hash[1 << STEM_BITS];
};

static bool starts_inner_word(const char *at)
{
	return g_ascii_islower(at[-1]) && g_ascii_isupper(*at) && g_ascii_islower(at[1]);
}

/* Reads the next word of two or more letters. Returns the place after it, or NULL if there is none. */
static const char *next_stem(const char *at, guint16 *stem)
{
	for (guint length = 0, hash = 0; at; at++) {
		if (g_ascii_isalpha(*at) && !(length && starts_inner_word(at))) {
			hash = length++ < STEM_LENGTH ? (hash + (guint)(*at | 0x20)) * 0x9e3779b1U : hash;
		} else if (length > 1) {
			*stem = (guint16)(hash >> (32 - STEM_BITS));
			return at;
		} else if (*at) {
			length = hash = 0;
		} else {
			break;
		}
	}
	return NULL;
}

/* `text` may be NULL. */
static void add_words(ibdr_likeness *likeness, const char *text)
{
	guint32 number = likeness->samples->len + 1;

	for (guint16 stem; (text = next_stem(text, &stem));) {
		if (likeness->by_hash[stem].last_sample == number)
			continue;
		likeness->by_hash[stem].last_sample = number;
		likeness->by_hash[stem].frequency++;
		g_array_append_val(likeness->stems, stem);
	}
}

static void weigh_stems(ibdr_likeness *likeness)
{
	for (struct stem *stem = likeness->by_hash; stem < likeness->by_hash + (1 << STEM_BITS); stem++) {
		float rarity = stem->frequency ? logf((float)likeness->samples->len / (float)stem->frequency) : 0;

		stem->weight = rarity * rarity;
	}
}

/* Over the sample's stems that `among` has; NULL has all. */
static double sum_rarities(const ibdr_likeness *likeness, const struct sample *sample, const bool *among)
{
	double sum = 0;

	for (guint i = sample->first; i < sample->end; i++) {
		guint16 stem = g_array_index(likeness->stems, guint16, i);

		if (!among || among[stem])
			sum += likeness->by_hash[stem].weight;
	}
	return sum;
}

ibdr_likeness *ibdr_likeness_new(const struct ibdr_knowledge *knowledge)
{
	ibdr_likeness *likeness = g_new0(ibdr_likeness, 1);

	likeness->samples = g_array_new(FALSE, FALSE, sizeof(struct sample));
	likeness->stems = g_array_new(FALSE, FALSE, sizeof(guint16));
	IBDR_EACH(const struct ibdr_rule, signature, knowledge->signatures) {
		struct sample sample = { signature, likeness->stems->len };

		if (!signature->causes->cause)
			continue;
		for (const char *const *pattern = signature->match; *pattern; pattern++)
			add_words(likeness, *pattern);
		add_words(likeness, signature->program);
		add_words(likeness, signature->says);
		sample.end = likeness->stems->len;
		g_array_append_val(likeness->samples, sample);
	}
	weigh_stems(likeness);
	IBDR_EACH_ELEMENT(struct sample, sample, likeness->samples)
		sample->length = sqrt(sum_rarities(likeness, sample, NULL));
	return likeness;
}

void ibdr_likeness_free(ibdr_likeness *likeness)
{
	g_array_unref(likeness->samples);
	g_array_unref(likeness->stems);
	g_free(likeness);
}

static double vote_of(const ibdr_likeness *likeness, const struct sample *sample, const bool *in_message)
{
	double closeness = sample->length > 0 ? sum_rarities(likeness, sample, in_message) / sample->length : 0;

	return closeness * closeness * closeness;
}

void ibdr_likeness_add_shares(const ibdr_likeness *likeness, const char *message, double weight, double *shares)
{
	bool *in_message = g_new0(bool, 1 << STEM_BITS);
	double votes = 0;

	for (guint16 stem; (message = next_stem(message, &stem));)
		in_message[stem] = true;
	IBDR_EACH_ELEMENT(const struct sample, sample, likeness->samples)
		votes += vote_of(likeness, sample, in_message);
	IBDR_EACH_ELEMENT(const struct sample, sample, likeness->samples) {
		double part = votes > 0 ? weight * vote_of(likeness, sample, in_message) / votes : 0;

		for (const struct ibdr_share *share = sample->signature->causes; share->cause; share++)
			shares[share->cause->index] += part * MIN(share->value, 100) / 100;
	}
	g_free(in_message);
}
