/* Walks folders and archives down to the files in them. Nothing is unpacked to disk. */
#include "import/input.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "import/captures.h"
#include "import/content.h"
#include "import/dumps/dumps.h"

#define DEEPEST_ARCHIVE 3
#define DEEPEST_FOLDER 32
#define MOST_UNPACKED_GIB 64
#define TOO_MUCH "read only in part: it unpacks to more than " G_STRINGIFY(MOST_UNPACKED_GIB) " GiB"
/* /var/log/lastlog is a sparse file, of up to a terabyte. */
#define LARGEST_HOLE (1L << 30)
#define READ_SIZE (128 * 1024UL)

struct ibdr_input {
	struct ibdr_evidence *evidence;
	ibdr_reader *reader;
	struct ibdr_capture_sink sink;
	guint64 unpacked;               /* from the file that is open */
	const struct ibdr_gap *problem; /* the last of the path in hand */
};

/* An archive or a compressed file being read; a plain file counts as an archive of one member. */
struct container {
	ibdr_input *input;
	const struct ibdr_content *outer;
	struct archive *archive;
	char *buffer;
	ibdr_captures *captures;
};

static void give_up(ibdr_input *input, const char *source, const char *why)
{
	input->problem = ibdr_gaps_add(input->evidence->gaps, source, "%s", why ? why : "damaged or cut off");
}

static void read_content(void *data, const struct ibdr_content *content)
{
	ibdr_input *input = data;
	g_autoptr(GError) error = NULL;

	if (!ibdr_content_read(content, input->reader, input->evidence, &error))
		give_up(input, content->source, error->message);
}

ibdr_input *ibdr_input_new(const struct ibdr_knowledge *knowledge, struct ibdr_evidence *evidence)
{
	ibdr_input *input = g_new0(ibdr_input, 1);

	input->evidence = evidence;
	input->reader = ibdr_reader_new(knowledge, evidence);
	input->sink = (struct ibdr_capture_sink){ .evidence = evidence, .read_text = read_content, .data = input };
	return input;
}

void ibdr_input_free(ibdr_input *input)
{
	ibdr_reader_free(input->reader);
	ibdr_dumps_join(input->evidence);
	g_free(input);
}

static void skip_large_hole(int fd)
{
	off_t at = lseek(fd, 0, SEEK_CUR), data = at < 0 ? at : lseek(fd, at, SEEK_DATA);

	if (data < 0 && errno == ENXIO)
		data = lseek(fd, 0, SEEK_END);
	if (data >= 0 && data != at && data - at <= LARGEST_HOLE)
		lseek(fd, at, SEEK_SET);
}

static ssize_t read_descriptor(void *fd, void *buffer, size_t size, GError **err)
{
	skip_large_hole(*(int *)fd);

	ssize_t count = TEMP_FAILURE_RETRY(read(*(int *)fd, buffer, size));

	if (count < 0)
		ibdr_fail_errno(err, errno, "cannot read");
	return count;
}

static bool is_packed(struct archive *archive)
{
	return archive_format(archive) != ARCHIVE_FORMAT_RAW || archive_filter_count(archive) > 1;
}

static ssize_t read_member(void *data, void *buffer, size_t size, GError **err)
{
	struct container *container = data;
	/* A read that meets damage gives nothing, so small ones lose less. */
	ssize_t count = archive_read_data(container->archive, buffer, MIN(size, READ_SIZE));
	const char *problem = archive_error_string(container->archive);

	if (count > 0 && is_packed(container->archive))
		container->input->unpacked += (guint64)count;
	if (count < 0)
		ibdr_fail(err, "read only in part: %s", problem ? problem : "damaged or cut off");
	else if (container->input->unpacked >> 30 >= MOST_UNPACKED_GIB)
		ibdr_fail(err, TOO_MUCH);
	else
		return count;
	return -1;
}

static ssize_t feed_archive(struct archive *archive, void *data, const void **block)
{
	struct container *container = data;
	g_autoptr(GError) error = NULL;
	ssize_t count = container->outer->read(container->outer->data, container->buffer, READ_SIZE, &error);

	if (error)
		archive_set_error(archive, EIO, "%s", error->message);
	*block = container->buffer;
	return count;
}

static void read_container(ibdr_input *input, const struct ibdr_content *content, int depth);

static void read_entry(struct container *container, struct archive_entry *entry, int depth)
{
	ibdr_input *input = container->input;
	struct ibdr_content member = *container->outer;

	member.read = read_member;
	member.data = container;
	if (archive_format(container->archive) == ARCHIVE_FORMAT_RAW) {
		read_content(input, &member);
	} else if (!ibdr_captures_take(container->captures, entry, &member) &&
		   archive_entry_filetype(entry) == AE_IFREG) {
		g_autofree char *source = g_strconcat(member.source, "/", archive_entry_pathname(entry), NULL);

		member.source = source;
		member.named = false;
		read_container(input, &member, depth + 1);
	}
}

/* A member counts by the size that it claims, since it must be unpacked even to be passed over. */
static void admit_entry(struct container *container, struct archive_entry *entry, int depth)
{
	ibdr_input *input = container->input;
	guint64 size = (guint64)MAX(archive_entry_size(entry), 0), total = input->unpacked + size;

	if (size > LARGEST_HOLE && archive_entry_sparse_count(entry)) {
		ibdr_gaps_add(input->evidence->gaps, container->outer->source,
			      "a sparse file of more than 1 GiB was passed over");
		return;
	}
	if (total >> 30 >= MOST_UNPACKED_GIB)
		give_up(input, container->outer->source, TOO_MUCH);
	else
		read_entry(container, entry, depth);
	input->unpacked = MAX(input->unpacked, total);
}

static void read_container(ibdr_input *input, const struct ibdr_content *content, int depth)
{
	if (depth > DEEPEST_ARCHIVE) {
		give_up(input, content->source, "archives are nested more than " G_STRINGIFY(DEEPEST_ARCHIVE) " deep");
		return;
	}

	g_autofree char *buffer = g_malloc(READ_SIZE);
	struct container container = { input, content, archive_read_new(), buffer,
				       ibdr_captures_new(&input->sink, content->source) };
	struct archive_entry *entry;

	/* Named one by one, because some of libarchive's other filters run programs. */
	archive_read_support_filter_gzip(container.archive);
	archive_read_support_filter_xz(container.archive);
	archive_read_support_filter_zstd(container.archive);
	archive_read_support_filter_bzip2(container.archive);
	archive_read_support_format_tar(container.archive);
	archive_read_support_format_zip_streamable(container.archive);
	archive_read_support_format_raw(container.archive);
	archive_read_support_format_empty(container.archive);

	int status = archive_read_open(container.archive, &container, NULL, feed_archive, NULL);

	while (status >= ARCHIVE_WARN && input->unpacked >> 30 < MOST_UNPACKED_GIB &&
	       (status = archive_read_next_header(container.archive, &entry)) != ARCHIVE_EOF &&
	       status >= ARCHIVE_WARN) {
		admit_entry(&container, entry, depth);
		if (archive_format(container.archive) == ARCHIVE_FORMAT_RAW)
			break;
	}
	ibdr_captures_finish(container.captures, status == ARCHIVE_EOF);
	if (status < ARCHIVE_WARN)
		give_up(input, content->source, archive_error_string(container.archive));
	archive_read_free(container.archive);
}

static void read_file(ibdr_input *input, const char *source, int fd, bool named)
{
	struct ibdr_content content = { .source = source, .named = named, .read = read_descriptor, .data = &fd };

	input->unpacked = 0;
	read_container(input, &content, 0);
}

static void read_path(ibdr_input *input, const char *path, int depth);

static bool are_all_links(const GPtrArray *paths)
{
	IBDR_EACH(const char, path, paths)
		if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
			return false;
	return paths->len;
}

static void read_folder(ibdr_input *input, const char *path, int depth)
{
	g_autoptr(GError) error = NULL;
	g_autoptr(GDir) folder = g_dir_open(path, 0, &error);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

	if (!folder || depth == DEEPEST_FOLDER) {
		give_up(input, path,
			folder ? "folders are nested more than " G_STRINGIFY(DEEPEST_FOLDER) " deep" : error->message);
		return;
	}

	bool is_capture = ibdr_capture_is_folder(path);

	if (is_capture && !ibdr_capture_read_folder(&input->sink, path, 0, &error))
		give_up(input, path, error->message);
	for (const char *name; (name = g_dir_read_name(folder));)
		if (*name != '.' && !(is_capture && ibdr_capture_owns(name)))
			g_ptr_array_add(paths, g_build_filename(path, name, NULL));
	if (!depth && !is_capture && are_all_links(paths))
		give_up(input, path, "it holds only links, which are followed only if named, as by FOLDER/*");
	ibdr_texts_sort(paths);
	IBDR_EACH(const char, inner, paths)
		read_path(input, inner, depth + 1);
}

static void read_path(ibdr_input *input, const char *path, int depth)
{
	struct stat status;

	/* Inside a folder, a link could lead anywhere, and opening a device or a pipe could hang or do harm. */
	if ((depth ? lstat : stat)(path, &status) != 0) {
		give_up(input, path, g_strerror(errno));
	} else if (S_ISDIR(status.st_mode)) {
		read_folder(input, path, depth);
	} else if (S_ISREG(status.st_mode) || (!depth && S_ISFIFO(status.st_mode))) {
		int fd = open(path, O_RDONLY | O_CLOEXEC);

		if (fd < 0) {
			give_up(input, path, g_strerror(errno));
			return;
		}
		read_file(input, path, fd, !depth);
		close(fd);
	} else if (!depth) {
		give_up(input, path, "this is not a file, a folder or a pipe");
	}
}

bool ibdr_input_read_path(ibdr_input *input, const char *path)
{
	input->problem = NULL;
	if (!strcmp(path, "-") || !strcmp(path, "/dev/stdin"))
		read_file(input, "stdin", STDIN_FILENO, true);
	else
		read_path(input, path, 0);
	return !input->problem;
}

const struct ibdr_gap *ibdr_input_problem(const ibdr_input *input)
{
	return input->problem;
}

struct memory {
	const char *text;
	size_t length;
};

static ssize_t read_memory(void *data, void *buffer, size_t size, GError **err G_GNUC_UNUSED)
{
	struct memory *memory = data;

	size = MIN(size, memory->length);
	memcpy(buffer, memory->text, size);
	memory->text += size;
	memory->length -= size;
	return (ssize_t)size;
}

void ibdr_input_read_text(ibdr_input *input, const char *source, const char *host, const char *text, size_t length)
{
	struct memory memory = { text, length };
	struct ibdr_content content = {
		.source = source, .host = host, .is_log = true, .read = read_memory, .data = &memory
	};

	read_content(input, &content);
}

bool ibdr_input_read_capture(ibdr_input *input, const char *folder, int pid, GError **err)
{
	return ibdr_capture_read_folder(&input->sink, folder, pid, err);
}
