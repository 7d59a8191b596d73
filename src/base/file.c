#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

bool ibdr_file_flush(FILE *out, const char *name, GError **err)
{
	if (fflush(out) != 0)
		return ibdr_fail_errno(err, errno, "cannot write %s", name);
	return !ferror(out) || ibdr_fail(err, "cannot write %s: a write failed", name);
}

static bool write_and_close(int fd, const char *path, ibdr_file_writer *write, const void *data, GError **err)
{
	FILE *out = fd < 0 ? NULL : fdopen(fd, "w");

	if (!out)
		return ibdr_fail_errno(err, errno, "cannot write %s", path);

	bool written = write(out, data, err) && ibdr_file_flush(out, path, err);

	if (written && fsync(fd) != 0 && errno != EINVAL && errno != EROFS)
		written = ibdr_fail_errno(err, errno, "cannot write %s", path);
	if (fclose(out) != 0 && written)
		written = ibdr_fail_errno(err, errno, "cannot write %s", path);
	return written;
}

bool ibdr_file_is_standard_output(const char *path)
{
	return ibdr_text_equal(path, "-") || ibdr_text_equal(path, "/dev/stdout");
}

/* The names of descriptors may lead to regular files, and root could replace /dev/stderr itself. */
static bool is_written_in_place(const char *path)
{
	struct stat found;

	return g_str_has_prefix(path, "/dev/std") || g_str_has_prefix(path, "/dev/fd/") ||
	       g_str_has_prefix(path, "/proc/") || (stat(path, &found) == 0 && !S_ISREG(found.st_mode));
}

static bool write_file(const char *path, int allowed, ibdr_file_writer *write, const void *data, GError **err)
{
	if (ibdr_file_is_standard_output(path))
		return write(stdout, data, err) && ibdr_file_flush(stdout, "standard output", err);
	if (is_written_in_place(path))
		return write_and_close(open(path, O_WRONLY | O_APPEND | O_CLOEXEC), path, write, data, err);

	struct stat old;
	bool exists = stat(path, &old) == 0;
	int mode = (exists ? (int)old.st_mode : 0666) & allowed;
	g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
	int fd = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, mode);

	/* A mode that the user gave the file, so that a web server can read it, outlasts the umask. */
	if (fd >= 0 && exists && old.st_uid == geteuid())
		fchmod(fd, (mode_t)mode);

	bool written = write_and_close(fd, path, write, data, err);

	if (written && rename(draft, path) != 0)
		written = ibdr_fail_errno(err, errno, "cannot write %s", path);
	if (!written && fd >= 0)
		g_unlink(draft);
	return written;
}

bool ibdr_file_write(const char *path, ibdr_file_writer *write, const void *data, GError **err)
{
	return write_file(path, 0777, write, data, err);
}

bool ibdr_file_write_private(const char *path, ibdr_file_writer *write, const void *data, GError **err)
{
	return write_file(path, 0600, write, data, err);
}

char *ibdr_file_program(GError **err)
{
	const char *script = g_getenv("IBDOCTOR_PATH");

	return script && g_path_is_absolute(script) ? g_strdup(script) : g_file_read_link("/proc/self/exe", err);
}

int ibdr_folder_open(const char *path, GError **err)
{
	g_autofree char *entry = g_strdup(path);
	struct stat found, around;
	int fd = -1;

	/* With a slash at the end, lstat() would follow a link. */
	for (size_t end = strlen(entry); end > 1 && entry[end - 1] == '/';)
		entry[--end] = '\0';

	g_autofree char *parent = g_path_get_dirname(entry);

	if (g_mkdir_with_parents(parent, 0755) != 0 || (mkdir(entry, 0755) != 0 && errno != EEXIST) ||
	    lstat(entry, &found) != 0 || stat(parent, &around) != 0)
		ibdr_fail_errno(err, errno, "cannot make the folder %s", path);
	else if (around.st_mode & S_IWOTH && found.st_uid != geteuid() && found.st_uid != around.st_uid)
		ibdr_fail(err, "%s belongs to another user, in a folder where anyone may write; name another", path);
	else if ((fd = open(entry, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0)
		ibdr_fail_errno(err, errno, "cannot open the folder %s", path);
	return fd;
}

bool ibdr_folder_write(int folder, const char *name, ibdr_file_writer *write, const void *data, GError **err)
{
	g_autofree char *draft = g_strdup_printf("%s.%08x", name, g_random_int());
	int fd = openat(folder, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
	bool written = write_and_close(fd, name, write, data, err);

	if (written && renameat(folder, draft, folder, name) != 0)
		written = ibdr_fail_errno(err, errno, "cannot write %s", name);
	if (!written && fd >= 0)
		unlinkat(folder, draft, 0);
	return written;
}

bool ibdr_file_replaces(const char *output, const char *other)
{
	struct stat a, b;

	if (!output || !other || ibdr_file_is_standard_output(output) || is_written_in_place(output))
		return false;
	return ibdr_text_equal(output, other) ||
	       (stat(output, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino);
}
