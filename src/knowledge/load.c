/* Builds the rules from flattened YAML. Texts are not copied: they point into the tokens. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "knowledge/flat.h"
#include "knowledge/knowledge.h"

#define MEMORY_BLOCK (128 * 1024UL)

struct loader {
	struct ibdr_knowledge *knowledge;
	const char *at; /* the next token */
	const char *file, *program;
	guint line;
	bool site;
	GError *error;
};

enum value_type { TEXT, TEXTS, FLAG, ROLE, SETTINGS, CONDITIONS, SHARES, ONE_CAUSE };

struct key {
	const char *name;
	enum value_type type;
	size_t offset;
};

// clang-format off
#define RULE(name, type, member) { name, type, offsetof(struct ibdr_rule, member) }
#define CAUSE(type, member) { #member, type, offsetof(struct ibdr_cause, member) }
// clang-format on

static const struct key rule_keys[] = {
	RULE("match", TEXTS, match),
	RULE("says", TEXT, says),
	RULE("why", TEXT, why),
	RULE("causes", SHARES, causes),
	RULE("role", ROLE, role),
	RULE("fields", SETTINGS, fields),
	RULE("next", TEXTS, next),
	RULE("facts", SETTINGS, facts),
	RULE("fix", TEXT, fix),
	RULE("when", CONDITIONS, when),
	RULE("not", TEXT, ruled_out),
	RULE("weigh", SHARES, weigh),
	RULE("add", SHARES, add),
	RULE("cause", ONE_CAUSE, causes),
	RULE("severity", TEXT, severity),
	RULE("confidence", TEXT, confidence),
	RULE("confirms", FLAG, confirms),
	RULE("fallback", FLAG, fallback),
	RULE("loose", FLAG, loose),
	RULE("program", TEXT, program),
	{ 0 },
};

static const struct key cause_keys[] = {
	CAUSE(TEXT, id),       CAUSE(TEXT, group),  CAUSE(TEXT, title),
	CAUSE(TEXT, about),    CAUSE(TEXT, fix),    CAUSE(TEXTS, symptoms),
	CAUSE(TEXTS, confirm), CAUSE(TEXTS, gives), { 0 },
};

/* Serves as the empty list of every type. */
static const struct ibdr_condition none;

static void G_GNUC_PRINTF(2, 3) complain(struct loader *loader, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	g_autofree char *problem = g_strdup_vprintf(format, args);
	va_end(args);
	if (!loader->error)
		ibdr_fail(&loader->error, "%s:%u: %s", loader->file, loader->line, problem);
}

static void *allocate(struct loader *loader, size_t size)
{
	struct ibdr_knowledge *knowledge = loader->knowledge;

	size = (size + 7) & ~(size_t)7;
	if (!knowledge->room || size > knowledge->room_size) {
		knowledge->room_size = MAX(size, MEMORY_BLOCK);
		knowledge->room = g_malloc0(knowledge->room_size);
		g_ptr_array_add(knowledge->memory, knowledge->room);
	}
	knowledge->room += size;
	knowledge->room_size -= size;
	return knowledge->room - size;
}

static const char *advance(struct loader *loader)
{
	const char *text = loader->at + 1;

	loader->at = text + strlen(text) + 1;
	return text;
}

static void skip_value(struct loader *loader)
{
	int depth = 0;

	do {
		depth += (*loader->at == IBDR_TOKEN_MAP || *loader->at == IBDR_TOKEN_LIST) -
			 (*loader->at == IBDR_TOKEN_END);
		advance(loader);
	} while (depth > 0);
}

/* Steps into a list or map, and returns how many values it holds. Past the last, call advance() once. */
static guint enter(struct loader *loader, enum ibdr_token type)
{
	if (*loader->at != (char)type) {
		complain(loader, "expected %s", type == IBDR_TOKEN_MAP ? "keys with values" : "a list");
		return 0;
	}
	advance(loader);

	struct loader ahead = *loader;
	guint count = 0;

	for (; *ahead.at != IBDR_TOKEN_END; count++)
		skip_value(&ahead);
	return count;
}

static void leave(struct loader *loader)
{
	if (!loader->error)
		advance(loader);
}

static const char *read_text(struct loader *loader)
{
	if (*loader->at == IBDR_TOKEN_SCALAR)
		return advance(loader);
	complain(loader, "expected a text; put it in quotes if it holds \": \" or starts with a bracket");
	return "";
}

/* A list of texts, or one. */
static const char **read_texts(struct loader *loader, guint *count)
{
	bool single = *loader->at == IBDR_TOKEN_SCALAR;

	*count = single ? 1 : enter(loader, IBDR_TOKEN_LIST);

	const char **texts = allocate(loader, (*count + 1) * sizeof(*texts));

	for (guint i = 0; i < *count; i++)
		texts[i] = read_text(loader);
	if (!single)
		leave(loader);
	return texts;
}

static struct ibdr_setting *read_settings(struct loader *loader, guint *count)
{
	*count = enter(loader, IBDR_TOKEN_MAP) / 2;

	struct ibdr_setting *settings = allocate(loader, (*count + 1) * sizeof(*settings));

	for (guint i = 0; i < *count; i++) {
		settings[i].key = read_text(loader);
		settings[i].value = read_text(loader);
	}
	leave(loader);
	return settings;
}

static const struct ibdr_cause *cause_named(struct loader *loader, const char *id)
{
	const struct ibdr_cause *cause = ibdr_knowledge_cause(loader->knowledge, id);

	if (!cause)
		complain(loader, "there is no cause \"%s\"; `ibdoctor causes` lists them", id);
	return cause;
}

static struct ibdr_share *read_shares(struct loader *loader)
{
	guint count = enter(loader, IBDR_TOKEN_MAP) / 2;
	struct ibdr_share *shares = allocate(loader, (count + 1) * sizeof(*shares));

	for (guint i = 0; i < count; i++) {
		char *end;

		shares[i].cause = cause_named(loader, read_text(loader));
		shares[i].value = g_ascii_strtod(read_text(loader), &end);
		if (*end || !(shares[i].value >= 0 && shares[i].value <= 1e6))
			complain(loader, "a cause's weight must be a number from 0 to a million");
	}
	leave(loader);
	return shares;
}

static void parse_condition(struct loader *loader, const char *text, struct ibdr_condition *condition)
{
	static const char *const operators[] = {
		[IBDR_IS] = "=",    [IBDR_IS_NOT] = "!=", [IBDR_LIKE] = "~",  [IBDR_UNLIKE] = "!~",
		[IBDR_BELOW] = "<", [IBDR_UP_TO] = "<=",  [IBDR_ABOVE] = ">", [IBDR_FROM] = ">="
	};
	bool negated = *text == '!';
	size_t name_length = strcspn(text + negated, " =!~<>");
	const char *sign = text + negated + name_length + strspn(text + negated + name_length, " ");
	size_t sign_length = strspn(sign, "=!~<>");

	condition->name = memcpy(allocate(loader, name_length + 1), text + negated, name_length);
	condition->value = sign + sign_length + strspn(sign + sign_length, " ");
	condition->test = negated ? IBDR_NOT_KNOWN : IBDR_KNOWN;
	for (enum ibdr_operator i = IBDR_IS; i <= IBDR_FROM && !negated; i++)
		if (strlen(operators[i]) == sign_length && !strncmp(sign, operators[i], sign_length))
			condition->test = i;
	if (!name_length || (*sign && condition->test < IBDR_IS))
		complain(loader, "\"%s\" is not a condition", text);
}

static struct ibdr_condition *read_conditions(struct loader *loader)
{
	guint count;
	const char **texts = read_texts(loader, &count);
	struct ibdr_condition *conditions = allocate(loader, (count + 1) * sizeof(*conditions));

	for (guint i = 0; i < count; i++)
		parse_condition(loader, texts[i], &conditions[i]);
	return conditions;
}

static enum ibdr_role read_role(struct loader *loader)
{
	static const char *const roles[] = { "",      "fault",    "error", "warning", "echo",
					     "guess", "harmless", "fact",  "detail" };
	const char *name = read_text(loader);

	for (enum ibdr_role role = IBDR_ROLE_FAULT; role < G_N_ELEMENTS(roles); role++)
		if (!strcmp(name, roles[role]))
			return role;
	complain(loader, "there is no role \"%s\"", name);
	return IBDR_ROLE_UNSET;
}

static void read_value(struct loader *loader, enum value_type type, void *member)
{
	const void **pointer = member;
	struct ibdr_share *share;
	guint count;

	switch (type) {
	case TEXT:
		*pointer = read_text(loader);
		break;
	case TEXTS:
		*pointer = read_texts(loader, &count);
		break;
	case FLAG:
		*(bool *)member = ibdr_text_is_one_of(read_text(loader), "yes|true");
		break;
	case ROLE:
		*(enum ibdr_role *)member = read_role(loader);
		break;
	case SETTINGS:
		*pointer = read_settings(loader, &count);
		break;
	case CONDITIONS:
		*pointer = read_conditions(loader);
		break;
	case SHARES:
		*pointer = read_shares(loader);
		break;
	case ONE_CAUSE:
		*pointer = share = allocate(loader, 2 * sizeof(*share));
		*share = (struct ibdr_share){ cause_named(loader, read_text(loader)), 100 };
		break;
	}
}

static void read_entry(struct loader *loader, const struct key *keys, void *entry)
{
	for (const struct key *key = keys; key->name; key++)
		if (key->type == TEXTS || key->type >= SETTINGS)
			G_STRUCT_MEMBER(const void *, entry, key->offset) = &none;
	if (*loader->at != IBDR_TOKEN_MAP) {
		complain(loader, "the entry after this line must be keys with values");
		return;
	}
	loader->line = (guint)strtoul(advance(loader), NULL, 10);
	while (!loader->error && *loader->at != IBDR_TOKEN_END) {
		const char *name = read_text(loader);
		const struct key *key = keys;

		while (key->name && strcmp(key->name, name) != 0)
			key++;
		if (key->name)
			read_value(loader, key->type, G_STRUCT_MEMBER_P(entry, key->offset));
		else
			complain(loader, "there is no key \"%s\"", name);
	}
	leave(loader);
}

static void read_cause(struct loader *loader)
{
	struct ibdr_cause *cause = allocate(loader, sizeof(*cause));

	read_entry(loader, cause_keys, cause);
	if (!cause->id || !cause->title || !cause->group || !cause->about || !cause->fix) {
		complain(loader, "a cause needs id, group, title, about and fix");
		return;
	}

	struct ibdr_cause *known = g_hash_table_lookup(loader->knowledge->causes_by_id, cause->id);

	cause->index = known ? known->index : loader->knowledge->causes->len;
	if (known) {
		*known = *cause;
		return;
	}
	g_ptr_array_add(loader->knowledge->causes, cause);
	g_hash_table_insert(loader->knowledge->causes_by_id, (void *)cause->id, cause);
}

static void read_rule(struct loader *loader, GPtrArray *list)
{
	struct ibdr_knowledge *knowledge = loader->knowledge;
	struct ibdr_rule *rule = allocate(loader, sizeof(*rule));

	*rule = (struct ibdr_rule){ .file = loader->file, .program = loader->program, .site = loader->site };
	read_entry(loader, rule_keys, rule);
	rule->line = loader->line;
	rule->fallback |= rule->loose;
	if (list == knowledge->signatures ? !rule->match[0] : !rule->when[0].name)
		complain(loader, "this entry needs \"%s\"", list == knowledge->signatures ? "match" : "when");
	if (list == knowledge->checks && !rule->causes[0].cause)
		complain(loader, "a check needs \"cause\"");
	g_ptr_array_add(list, rule);
}

static void read_calls(struct loader *loader)
{
	for (guint calls = enter(loader, IBDR_TOKEN_MAP) / 2, count; calls && !loader->error; calls--) {
		const char *call = read_text(loader);

		for (const char **name = read_texts(loader, &count); *name; name++)
			g_hash_table_insert(loader->knowledge->calls, (void *)*name, (void *)call);
	}
	leave(loader);
}

/* `list` is NULL for causes. */
static void read_entries(struct loader *loader, GPtrArray *list)
{
	if (*loader->at != IBDR_TOKEN_LIST) {
		complain(loader, "expected a list of entries");
		return;
	}
	advance(loader);
	while (!loader->error && *loader->at != IBDR_TOKEN_END) {
		if (list)
			read_rule(loader, list);
		else
			read_cause(loader);
	}
	leave(loader);
}

static void read_section(struct loader *loader)
{
	struct ibdr_knowledge *knowledge = loader->knowledge;
	const char *name = read_text(loader);

	if (!strcmp(name, "program"))
		loader->program = read_text(loader);
	else if (!strcmp(name, "calls"))
		read_calls(loader);
	else if (!strcmp(name, "causes"))
		read_entries(loader, NULL);
	else if (!strcmp(name, "signatures"))
		read_entries(loader, knowledge->signatures);
	else if (!strcmp(name, "meanings"))
		read_entries(loader, knowledge->meanings);
	else if (!strcmp(name, "clues"))
		read_entries(loader, knowledge->clues);
	else if (!strcmp(name, "checks"))
		read_entries(loader, knowledge->checks);
	else
		complain(loader, "there is no section \"%s\"", name);
}

static void read_files(struct loader *loader, const char *tokens)
{
	for (loader->at = tokens; *loader->at && !loader->error;) {
		if (*loader->at == IBDR_TOKEN_FILE) {
			loader->file = advance(loader);
			loader->program = NULL;
			loader->line = 1;
		} else if (*loader->at == IBDR_TOKEN_MAP) {
			for (advance(loader); !loader->error && *loader->at != IBDR_TOKEN_END;)
				read_section(loader);
			leave(loader);
		} else {
			complain(loader, "expected sections such as \"signatures:\"");
		}
	}
}

static void read_site(struct loader *loader, const char *path)
{
	g_autoptr(GDir) dir = g_dir_open(path, 0, &loader->error);
	g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);

	for (const char *name; dir && (name = g_dir_read_name(dir));)
		if (g_str_has_suffix(name, ".yaml") || g_str_has_suffix(name, ".yml"))
			g_ptr_array_add(files, g_build_filename(path, name, NULL));
	if (dir && !files->len)
		ibdr_fail(&loader->error, "%s holds no .yaml file", path);
	ibdr_texts_sort(files);

	IBDR_EACH(const char, file, files) {
		char problem[1024] = "out of memory", *tokens = NULL;
		size_t size;
		FILE *out = open_memstream(&tokens, &size);
		bool flat = out && ibdr_flatten_yaml(file, file, out, problem, sizeof(problem)) == 0;

		if (out)
			fclose(out);
		g_ptr_array_add(loader->knowledge->memory, tokens);
		if (flat)
			read_files(loader, tokens);
		else
			ibdr_fail(&loader->error, "%s", problem);
		if (loader->error)
			return;
	}
}

struct ibdr_knowledge *ibdr_knowledge_load(char *const *site_dirs, GError **err)
{
	g_autoptr(ibdr_knowledge) knowledge = ibdr_knowledge_new();
	struct loader loader = { .knowledge = knowledge };

	read_files(&loader, ibdr_built_in_knowledge);
	loader.site = true;
	for (; site_dirs && *site_dirs && !loader.error; site_dirs++)
		read_site(&loader, *site_dirs);
	if (!loader.error && ibdr_knowledge_validate(knowledge, false, &loader.error))
		return g_steal_pointer(&knowledge);
	g_propagate_error(err, loader.error);
	return NULL;
}
