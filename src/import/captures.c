#include "import/captures.h"

#include <archive_entry.h>
#include <string.h>

#include "base/list.h"

#define LONGEST_PATH 1024
#define LARGEST_SYSTEM_FILE (8UL << 20)
#define MOST_HELD_MIB 1024
#define ENTRY_COST 512 /* bytes that the tree spends on an entry besides its data */

struct tree {
	char *prefix; /* its folder within the archive, ending in a slash; or "" */
	ibdr_root *root;
	bool is_capture;  /* a folder named etc or var does not yet make it one */
	GPtrArray *early; /* files taken before that was known */
};

struct ibdr_captures {
	const struct ibdr_capture_sink *sink;
	char *source;
	GPtrArray *trees;
	GHashTable *by_prefix;
	guint64 held;
};

static void tree_free(void *data)
{
	struct tree *tree = data;

	g_free(tree->prefix);
	ibdr_root_free(tree->root);
	g_ptr_array_unref(tree->early);
	g_free(tree);
}

ibdr_captures *ibdr_captures_new(const struct ibdr_capture_sink *sink, const char *source)
{
	ibdr_captures *captures = g_new(ibdr_captures, 1);

	*captures = (ibdr_captures){ sink, g_strdup(source), g_ptr_array_new_with_free_func(tree_free),
				     g_hash_table_new(g_str_hash, g_str_equal) };
	return captures;
}

static struct tree *tree_at(ibdr_captures *captures, const char *prefix)
{
	struct tree *tree = g_hash_table_lookup(captures->by_prefix, prefix);

	if (tree)
		return tree;

	g_autofree char *name = g_path_get_basename(prefix);

	tree = g_new(struct tree, 1);
	*tree = (struct tree){ g_strdup(prefix), ibdr_root_new(), g_str_has_prefix(name, "sosreport-"),
			       g_ptr_array_new_with_free_func(g_free) };
	g_ptr_array_add(captures->trees, tree);
	g_hash_table_insert(captures->by_prefix, tree->prefix, tree);
	captures->held += 4UL * ENTRY_COST;
	return tree;
}

/*
 * The tree that a path lies in, if any. Its top is above a system folder, though not always the first on the way: tar
 * stores /var/tmp/node7/sys/class with all its folders.
 */
static struct tree *tree_of(ibdr_captures *captures, const char *path)
{
	struct tree *innermost = NULL;

	for (const char *rest = path, *end; *rest; rest = *end ? end + 1 : end) {
		end = strchrnul(rest, '/');

		g_autofree char *name = g_strndup(rest, (gsize)(end - rest));
		g_autofree char *prefix = ibdr_capture_owns(name) ? g_strndup(path, (gsize)(rest - path)) : NULL;

		if (!prefix)
			continue;
		innermost = tree_at(captures, prefix);
		if (innermost->is_capture || ibdr_capture_is_shown_by(rest) || ibdr_capture_is_system_file(rest))
			break;
	}
	return innermost;
}

static GBytes *read_data(ibdr_captures *captures, const struct ibdr_content *member, size_t most)
{
	GString *data = g_string_new(NULL);
	char block[BUFSIZ];
	g_autoptr(GError) error = NULL;

	for (ssize_t count; data->len < most && (count = member->read(member->data, block, sizeof(block), &error)) > 0;)
		g_string_append_len(data, block, count);
	if (error)
		ibdr_gaps_add(captures->sink->evidence->gaps, captures->source, "%s", error->message);
	captures->held += data->allocated_len;
	return g_string_free_to_bytes(data);
}

static const char *without_start(const char *path)
{
	while (*path == '/' || g_str_has_prefix(path, "./"))
		path++;
	return path;
}

static void hold(ibdr_captures *captures, struct tree *tree, const char *path, struct archive_entry *entry,
		 const struct ibdr_content *member)
{
	const char *twin = archive_entry_hardlink(entry) ? without_start(archive_entry_hardlink(entry)) : NULL;
	const char *target = archive_entry_symlink(entry);
	g_autofree char *twin_path = twin && g_str_has_prefix(twin, tree->prefix)
					     ? g_strconcat("/", twin + strlen(tree->prefix), NULL)
					     : NULL;
	guint64 most = (guint64)MOST_HELD_MIB << 20;
	g_autoptr(GBytes) content = NULL;

	target = twin_path ? twin_path : target;
	if (captures->held < most && target)
		content = g_bytes_new(target, strnlen(target, LONGEST_PATH));
	else if (captures->held < most && archive_entry_filetype(entry) == AE_IFREG)
		content = read_data(captures, member,
				    ibdr_capture_is_text(path) ? most - captures->held : LARGEST_SYSTEM_FILE);
	if (captures->held < most || content)
		ibdr_root_add(tree->root, path, target ? S_IFLNK : archive_entry_mode(entry), content);
	for (const char *slash = path; slash; slash = strchr(slash + 1, '/'))
		captures->held += ENTRY_COST / 4;
	if (captures->held >= most)
		ibdr_gaps_add(captures->sink->evidence->gaps, captures->source,
			      "read only in part: its captures hold more than %d MiB; unpack it and give the folder",
			      MOST_HELD_MIB);
}

bool ibdr_captures_take(ibdr_captures *captures, struct archive_entry *entry, const struct ibdr_content *member)
{
	const char *whole = archive_entry_pathname(entry) ? without_start(archive_entry_pathname(entry)) : "";
	struct tree *tree =
		strlen(whole) < LONGEST_PATH && captures->trees->len < G_MAXUINT16 ? tree_of(captures, whole) : NULL;

	if (!tree)
		return false;

	const char *path = whole + strlen(tree->prefix);
	bool is_link = archive_entry_symlink(entry) != NULL;

	tree->is_capture |= ibdr_capture_is_shown_by(path);
	if (g_str_has_prefix(path, "sos_commands/") && !ibdr_root_stat(tree->root, "sos_commands", "", NULL))
		ibdr_root_add(tree->root, "sos_commands", S_IFDIR, NULL);
	if (is_link || ibdr_capture_is_system_file(path) || (tree->is_capture && ibdr_capture_is_text(path))) {
		hold(captures, tree, path, entry, member);
		if (!tree->is_capture && !is_link)
			g_ptr_array_add(tree->early, g_strdup(path));
		return true;
	}
	return tree->is_capture;
}

void ibdr_captures_finish(ibdr_captures *captures, bool whole)
{
	IBDR_EACH(const struct tree, tree, captures->trees) {
		g_autofree char *source = g_build_filename(captures->source, tree->prefix, NULL);

		if (!whole || captures->held >> 20 >= MOST_HELD_MIB)
			ibdr_root_mark_partial(tree->root);
		if (tree->is_capture)
			ibdr_capture_read_tree(captures->sink, tree->root, source, 0, NULL);
		IBDR_EACH(const char, path, tree->is_capture ? NULL : tree->early)
			ibdr_capture_read_file(captures->sink, tree->root, source, path);
	}
	g_hash_table_unref(captures->by_prefix);
	g_ptr_array_unref(captures->trees);
	g_free(captures->source);
	g_free(captures);
}
