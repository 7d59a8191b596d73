#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "collect/host/store.h"

#define PAGE 4096

/* The folders down to the last one used stay open, since the next file is nearly always beside the last. */
struct folder_store {
	struct ibdr_store store;
	GString *path;
	GArray *descriptors; /* the top, then one for each part of `path` */
};

static int innermost(const struct folder_store *self)
{
	return g_array_index(self->descriptors, int, self->descriptors->len - 1);
}

static void leave(struct folder_store *self)
{
	const char *slash = strrchr(self->path->str, '/');

	close(innermost(self));
	g_array_set_size(self->descriptors, self->descriptors->len - 1);
	g_string_truncate(self->path, slash ? (gsize)(slash - self->path->str) : 0);
}

/* Opens the folder that holds `path`, and points *name at the rest. A link swapped in on the way fails the walk. */
static int enter(struct ibdr_store *store, const char *path, const char **name)
{
	struct folder_store *self = (struct folder_store *)store;

	while (self->path->len && (!g_str_has_prefix(path, self->path->str) || path[self->path->len] != '/'))
		leave(self);
	*name = *path ? path + self->path->len + 1 : ".";
	for (const char *end; (end = strchr(*name, '/')); *name = end + 1) {
		g_autofree char *part = g_strndup(*name, (gsize)(end - *name));
		int descriptor = openat(innermost(self), part, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);

		if (descriptor < 0)
			return -1;
		g_array_append_val(self->descriptors, descriptor);
		g_string_append(g_string_append_c(self->path, '/'), part);
	}
	return innermost(self);
}

static int open_entry(struct ibdr_store *store, const char *path, int flags)
{
	const char *name;
	int folder = enter(store, path, &name);

	return folder < 0 ? -1 : openat(folder, name, flags | O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
}

static bool folder_stat(struct ibdr_store *store, const char *path, struct stat *status)
{
	const char *name;
	int folder = enter(store, path, &name);

	return folder >= 0 && fstatat(folder, name, status, AT_SYMLINK_NOFOLLOW) == 0;
}

static char *folder_target(struct ibdr_store *store, const char *path)
{
	char target[PATH_MAX];
	const char *name;
	int folder = enter(store, path, &name);
	ssize_t length = folder < 0 ? -1 : readlinkat(folder, name, target, sizeof(target));

	return length > 0 ? g_strndup(target, (gsize)length) : NULL;
}

/* Files in /proc and /sys do not know their size. */
static GBytes *folder_read(struct ibdr_store *store, const char *path, size_t offset, size_t most)
{
	int file = open_entry(store, path, O_NONBLOCK | O_NOCTTY);

	if (file < 0)
		return NULL;

	size_t room = MIN(most, PAGE), length = 0;
	char *data = g_malloc(room);
	ssize_t got = 0;

	while (length < most && (got = pread(file, data + length, room - length, (off_t)(offset + length))) > 0) {
		length += (size_t)got;
		if (length == room) {
			room = MIN(most, room * 8);
			data = g_realloc(data, room);
		}
	}
	close(file);
	if (got >= 0)
		return g_bytes_new_take(data, length);
	g_free(data);
	return NULL;
}

static GPtrArray *folder_list(struct ibdr_store *store, const char *path)
{
	int descriptor = open_entry(store, path, O_DIRECTORY);
	DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);

	if (!folder) {
		if (descriptor >= 0)
			close(descriptor);
		return NULL;
	}

	GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

	for (const struct dirent *entry; (entry = readdir(folder));)
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			g_ptr_array_add(names, g_strdup(entry->d_name));
	closedir(folder);
	return names;
}

static void folder_free(struct ibdr_store *store)
{
	struct folder_store *self = (struct folder_store *)store;

	while (self->descriptors->len)
		leave(self);
	g_array_unref(self->descriptors);
	g_string_free(self->path, TRUE);
	g_free(self);
}

struct ibdr_store *ibdr_store_open_folder(const char *folder, GError **err)
{
	/* ibsim's library shows its simulated sysfs to opendir(), and not to open64(). */
	DIR *opened = opendir(folder);
	int top = opened ? fcntl(dirfd(opened), F_DUPFD_CLOEXEC, 0) : -1;

	if (top < 0)
		ibdr_fail_errno(err, errno, "cannot open %s", folder);
	if (opened)
		closedir(opened);
	if (top < 0)
		return NULL;

	struct folder_store *self = g_new(struct folder_store, 1);

	self->store = (struct ibdr_store){ folder_stat, folder_target, folder_read, folder_list, folder_free };
	self->path = g_string_new(NULL);
	self->descriptors = g_array_new(FALSE, FALSE, sizeof(int));
	g_array_append_val(self->descriptors, top);
	return &self->store;
}
