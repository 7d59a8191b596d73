#include "collect/cluster/poll.h"

#include <string.h>

#include "base/grouping.h"
#include "base/list.h"
#include "base/nodeset.h"
#include "base/text.h"
#include "collect/cluster/names.h"
#include "collect/cluster/parcel.h"
#include "collect/probe/helper.h"

#define MOST_ATTEMPTS 4
#define SINFO_SECONDS 30
#define LONGEST_COMPLAINT 300

struct node {
	const char *name;
	bool in_slurm, greeted, settled;
	GString *parcel;
	char *said;      /* the last other line that came from it */
	char *complaint; /* the launcher's first about it */
};

struct session {
	const struct ibdr_poll *poll;
	struct node *nodes;
	GHashTable *by_name;
	GHashTable *by_rank; /* srun labels lines by task */
	char *general;       /* the launcher's first complaint that names no node */
};

/* With the node's own name taken out, so that like reasons fold. */
static void keep_text(char **text, const struct node *node, const char *line)
{
	g_autofree char *start = g_strndup(line, LONGEST_COMPLAINT);
	g_auto(GStrv) parts = g_strsplit(g_strstrip(start), strlen(node->name) > 3 ? node->name : "\n", -1);

	g_free(*text);
	*text = g_strjoinv("NODE", parts);
}

static void settle(struct node *node)
{
	node->settled = true;
	if (node->parcel)
		g_string_free(g_steal_pointer(&node->parcel), TRUE);
}

static void hear(const struct session *session, struct node *node, const char *text)
{
	g_autoptr(GError) error = NULL;

	if (g_str_has_prefix(text, IBDR_GREETING)) {
		node->greeted = true;
		/* What came before was the login's. */
		g_clear_pointer(&node->said, g_free);
	} else if (ibdr_parcel_owns(text)) {
		if (!node->parcel)
			node->parcel = g_string_new(NULL);

		g_autoptr(ibdr_evidence) answer = ibdr_parcel_receive(node->parcel, text, &error);

		if (answer || error)
			settle(node);
		if (error)
			keep_text(&node->said, node, error->message);
		if (!answer)
			return;
		g_hash_table_remove(session->by_name, node->name);
		session->poll->answered(node->name, answer, session->poll->data);
	} else if (text[strspn(text, " \t\r")]) {
		keep_text(&node->said, node, text);
	}
}

/* "clush: node7: command timeout", "srun: error: Task launch for StepId=4.0 failed on node node7: ..." */
static void hear_launcher(struct session *session, const char *line)
{
	/* pdsh names the host that it runs on first. */
	const char *at = g_str_has_prefix(line, "pdsh@") ? line + strcspn(line, ":") : line;

	for (size_t length; *at; at += MAX(length, 1)) {
		g_autofree char *word = g_strndup(at, length = strspn(at, IBDR_NAME_CHARACTERS));
		struct node *node = g_hash_table_lookup(session->by_name, word);

		if (node && !node->complaint)
			keep_text(&node->complaint, node, at[length] == ':' ? at + length + 1 : line);
		if (node)
			return;
	}
	if (*line && (!session->general || (!strcasestr(session->general, "error") && strcasestr(line, "error"))))
		ibdr_text_set(&session->general, line);
}

static void read_line(const char *line, bool is_stderr, void *data)
{
	struct session *session = data;
	const char *start = line + strspn(line, " ");
	size_t length = strspn(start, IBDR_NAME_CHARACTERS);
	g_autofree char *label = start[length] == ':' ? g_strndup(start, length) : NULL;
	const char *text = label ? start + length + 1 + (start[length + 1] == ' ') : NULL;
	bool by_rank = session->poll->launcher->kind == IBDR_SRUN;

	if (label && by_rank && g_str_has_prefix(text, IBDR_GREETING))
		g_hash_table_insert(session->by_rank, g_strdup(label),
				    g_hash_table_lookup(session->by_name, text + strlen(IBDR_GREETING)));

	struct node *node = label ? g_hash_table_lookup(by_rank ? session->by_rank : session->by_name, label) : NULL;

	if (node && !node->settled)
		hear(session, node, text);
	else if (!node && is_stderr)
		hear_launcher(session, line);
}

static void read_state(const char *line, bool is_stderr, void *data)
{
	struct session *session = data;
	g_auto(GStrv) words = g_strsplit(line, " ", 2);
	struct node *node = !is_stderr && words[0] && words[1] ? g_hash_table_lookup(session->by_name, words[0]) : NULL;

	if (node)
		node->in_slurm = true;
	/* A reservation among the user's options may open a node that is reserved. */
	if (node && !node->settled && !ibdr_text_is_one_of(words[1], "idle|mixed") &&
	    !(session->poll->launcher->options && ibdr_text_is_one_of(words[1], "reserved|maint"))) {
		node->said = g_strdup_printf("Slurm starts no job on a node that is %s; try --engine clush or pdsh",
					     words[1]);
		settle(node);
	}
}

static bool list_allocation(struct session *session, const char *allocation)
{
	g_autoptr(GPtrArray) names = ibdr_names_expand((char *[]){ (char *)allocation, NULL }, NULL, NULL);

	IBDR_EACH(const char, name, names) {
		struct node *node = g_hash_table_lookup(session->by_name, name);

		if (node)
			node->in_slurm = true;
	}
	return names != NULL;
}

static bool list_states(struct session *session)
{
	g_autofree char *sinfo = g_find_program_in_path("sinfo");
	char *argv[] = { sinfo, "--all", "--noheader", "--Node", "--format=%N %T", NULL };
	struct ibdr_helper_ending ending;

	return sinfo && ibdr_helper_run(argv, NULL, SINFO_SECONDS, read_state, session, &ending, NULL) &&
	       !ending.timed_out && !ending.wait_status;
}

/* For one node that it cannot have, srun would run on none. */
static void set_aside_unavailable(struct session *session)
{
	const char *allocation = ibdr_launcher_allocation();

	if (!(allocation ? list_allocation(session, allocation) : list_states(session)))
		return;
	for (struct node *node = session->nodes; node < session->nodes + session->poll->names->len; node++) {
		if (!node->in_slurm) {
			node->said = g_strdup(allocation ? "not in this allocation; try --engine clush or pdsh"
							 : "Slurm knows no such node");
			settle(node);
		}
	}
}

/* Returns whether the launcher gave up on all because of some, so that another try without those may help. */
static bool launch(struct session *session)
{
	const struct ibdr_poll *poll = session->poll;
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	g_autoptr(GError) error = NULL;
	struct ibdr_helper_ending ending;
	guint seconds, blamed = 0, left = 0;

	for (guint i = 0; i < poll->names->len; i++)
		if (!session->nodes[i].settled)
			g_ptr_array_add(names, (char *)session->nodes[i].name);
	if (!names->len)
		return false;

	g_auto(GStrv) argv = ibdr_launcher_command(poll->launcher, names, poll->arguments, poll->all_at_once, &seconds);
	/* Lets the step share its nodes with a running one. As an option, older releases would refuse it. */
	g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "SLURM_OVERLAP", "1", TRUE);

	/* Or clush would hold answers back in its buffer. */
	environment = g_environ_setenv(environment, "PYTHONUNBUFFERED", "1", TRUE);
	g_hash_table_remove_all(session->by_rank);
	if (!ibdr_helper_run(argv, environment, seconds, read_line, session, &ending, &error)) {
		ibdr_text_set(&session->general, error->message);
		return false;
	}
	for (struct node *node = session->nodes; node < session->nodes + poll->names->len; node++) {
		if (!node->settled && node->complaint && !node->greeted) {
			blamed++;
			settle(node);
		}
		left += !node->settled;
	}
	if (ending.timed_out)
		ibdr_text_set(&session->general, "it did not end in time, and was stopped");
	return blamed && left && poll->launcher->kind == IBDR_SRUN && !poll->interrupted();
}

static void forget_attempt(struct session *session)
{
	for (struct node *node = session->nodes; node < session->nodes + session->poll->names->len; node++) {
		if (node->settled)
			continue;
		settle(node);
		g_free(node->said);
		g_free(node->complaint);
		*node = (struct node){ .name = node->name };
	}
	g_clear_pointer(&session->general, g_free);
}

static char *reason(const struct session *session, const struct node *node)
{
	const struct ibdr_launcher *launcher = session->poll->launcher;
	bool timed_out =
		node->complaint && (strstr(node->complaint, "timeout") || strstr(node->complaint, "Alarm clock"));

	if (node->settled && node->said)
		return g_strdup(node->said);
	if (session->poll->interrupted())
		return g_strdup("no answer before the interrupt");
	if (node->greeted && node->said && strstr(node->said, "not found"))
		return g_strdup("ibdoctor is not installed there; install it, or give its path with --program");
	if (node->greeted && node->said && !timed_out)
		return g_strdup_printf("ibdoctor failed there: %s", node->said);
	if (node->greeted && (timed_out || !node->complaint))
		return g_strdup_printf(
			"reached, but no answer in %d s. A stuck driver can do this: read dmesg there, or "
			"raise --timeout",
			launcher->timeout);
	if (node->said || node->complaint)
		return g_strdup_printf("%s: %s", node->greeted ? "ibdoctor failed there" : "not reached",
				       node->said ? node->said : node->complaint);
	return g_strdup_printf("no answer through %s%s%s", ibdr_launcher_name(launcher), session->general ? ": " : "",
			       session->general ? session->general : "");
}

static void report_silent(const struct session *session)
{
	const struct ibdr_poll *poll = session->poll;
	g_autoptr(GHashTable) by_reason = ibdr_grouping_new_named();
	g_autoptr(GPtrArray) reasons = g_ptr_array_new_with_free_func(g_free);

	for (const struct node *node = session->nodes; node < session->nodes + poll->names->len; node++) {
		if (!g_hash_table_contains(session->by_name, node->name))
			continue;

		g_autofree char *why = reason(session, node);
		GPtrArray *names = ibdr_grouping_named(by_reason, why);

		if (!names->len)
			g_ptr_array_add(reasons, g_steal_pointer(&why));
		g_ptr_array_add(names, (char *)node->name);
	}
	IBDR_EACH(const char, why, reasons) {
		g_autofree char *set = ibdr_nodeset_fold(g_hash_table_lookup(by_reason, why), G_MAXUINT);
		g_autofree char *what = g_strconcat(poll->about, set, NULL);
		g_auto(GStrv) parts = g_strsplit(why, "NODE", -1);
		g_autofree char *text = g_strjoinv(strpbrk(set, "[,") ? "NODE" : set, parts);

		ibdr_gaps_add(poll->gaps, what, "%s", text);
	}
}

void ibdr_poll_run(const struct ibdr_poll *poll)
{
	if (!poll->names->len)
		return;

	g_autofree struct node *nodes = g_new0(struct node, poll->names->len);
	g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GHashTable) by_rank = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct session session = { poll, nodes, by_name, by_rank };

	for (guint i = 0; i < poll->names->len; i++) {
		nodes[i].name = poll->names->pdata[i];
		g_hash_table_insert(by_name, (char *)nodes[i].name, &nodes[i]);
	}
	if (poll->launcher->kind == IBDR_SRUN)
		set_aside_unavailable(&session);
	for (int attempt = 1; launch(&session) && attempt < MOST_ATTEMPTS; attempt++)
		forget_attempt(&session);
	report_silent(&session);
	for (guint i = 0; i < poll->names->len; i++) {
		settle(&nodes[i]);
		g_free(nodes[i].said);
		g_free(nodes[i].complaint);
	}
	g_free(session.general);
}
