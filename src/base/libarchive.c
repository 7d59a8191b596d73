/*
 * Stands in for libarchive, and loads it at its first use. It brings libxml2, ICU and libstdc++ with it, which would
 * double the start-up time of commands that open no file. To use another of its functions, add a line here.
 */
#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <glib.h>
#include <stdlib.h>

#define SONAME "libarchive.so.13"
G_STATIC_ASSERT(ARCHIVE_VERSION_NUMBER / 1000000 == 3);

enum { STATUS_UNKNOWN = 3 };

/* Without the library the program ends, as it would have at its start had it been linked. */
static void *find(gsize *known, const char *name)
{
	if (g_once_init_enter(known)) {
		void *library = dlopen(SONAME, RTLD_LAZY);
		void *function = library ? dlsym(library, name) : NULL;

		if (!function) {
			fprintf(stderr, "ibdoctor: install libarchive: %s\n", dlerror());
			exit(STATUS_UNKNOWN);
		}
		g_once_init_leave(known, GPOINTER_TO_SIZE(function));
	}
	return GSIZE_TO_POINTER(*known);
}

#define REAL(name) ((__typeof__(name) *)find(&known, #name))
#define DEFINE(type, name, parameters, statement)                                                                      \
	type name parameters                                                                                           \
	{                                                                                                              \
		static gsize known;                                                                                    \
		statement;                                                                                             \
	}
#define FUNCTION(type, name, parameters, ...) DEFINE(type, name, parameters, return REAL(name)(__VA_ARGS__))
#define PROCEDURE(name, parameters, ...) DEFINE(void, name, parameters, REAL(name)(__VA_ARGS__))
#define OF_ARCHIVE(type, name) FUNCTION(type, name, (struct archive * archive), archive)
#define OF_ENTRY(type, name) FUNCTION(type, name, (struct archive_entry * entry), entry)

// clang-format off
OF_ARCHIVE(int, archive_errno)
OF_ARCHIVE(const char *, archive_error_string)
OF_ARCHIVE(int, archive_filter_count)
OF_ARCHIVE(int, archive_format)

FUNCTION(struct archive *, archive_read_new, (void))
OF_ARCHIVE(int, archive_read_support_filter_bzip2)
OF_ARCHIVE(int, archive_read_support_filter_gzip)
OF_ARCHIVE(int, archive_read_support_filter_xz)
OF_ARCHIVE(int, archive_read_support_filter_zstd)
OF_ARCHIVE(int, archive_read_support_format_empty)
OF_ARCHIVE(int, archive_read_support_format_raw)
OF_ARCHIVE(int, archive_read_support_format_tar)
OF_ARCHIVE(int, archive_read_support_format_zip_streamable)
FUNCTION(int, archive_read_open, (struct archive *archive, void *data, archive_open_callback *opener,
	 archive_read_callback *reader, archive_close_callback *closer), archive, data, opener, reader, closer)
FUNCTION(int, archive_read_open_memory, (struct archive *archive, const void *buff, size_t size), archive, buff, size)
FUNCTION(int, archive_read_next_header, (struct archive *archive, struct archive_entry **entry), archive, entry)
FUNCTION(la_ssize_t, archive_read_data, (struct archive *archive, void *data, size_t size), archive, data, size)
OF_ARCHIVE(int, archive_read_free)

FUNCTION(struct archive *, archive_write_new, (void))
OF_ARCHIVE(int, archive_write_add_filter_gzip)
OF_ARCHIVE(int, archive_write_add_filter_xz)
OF_ARCHIVE(int, archive_write_set_format_raw)
OF_ARCHIVE(int, archive_write_set_format_ustar)
OF_ARCHIVE(int, archive_write_set_format_zip)
FUNCTION(int, archive_write_set_bytes_in_last_block, (struct archive *archive, int bytes), archive, bytes)
FUNCTION(int, archive_write_set_options, (struct archive *a, const char *opts), a, opts)
FUNCTION(int, archive_write_open, (struct archive *archive, void *data, archive_open_callback *opener,
	 archive_write_callback *writer, archive_close_callback *closer), archive, data, opener, writer, closer)
FUNCTION(int, archive_write_open_FILE, (struct archive *archive, FILE *file), archive, file)
FUNCTION(int, archive_write_header, (struct archive *archive, struct archive_entry *entry), archive, entry)
FUNCTION(la_ssize_t, archive_write_data, (struct archive *archive, const void *data, size_t size), archive, data, size)
OF_ARCHIVE(int, archive_write_close)
OF_ARCHIVE(int, archive_write_free)

FUNCTION(struct archive_entry *, archive_entry_new, (void))
OF_ENTRY(mode_t, archive_entry_filetype)
OF_ENTRY(const char *, archive_entry_hardlink)
OF_ENTRY(mode_t, archive_entry_mode)
OF_ENTRY(const char *, archive_entry_pathname)
OF_ENTRY(la_int64_t, archive_entry_size)
OF_ENTRY(int, archive_entry_sparse_count)
OF_ENTRY(const char *, archive_entry_symlink)
PROCEDURE(archive_entry_set_filetype, (struct archive_entry *entry, unsigned int type), entry, type)
PROCEDURE(archive_entry_set_mode, (struct archive_entry *entry, mode_t mode), entry, mode)
PROCEDURE(archive_entry_set_mtime, (struct archive_entry *entry, time_t time, long ns), entry, time, ns)
PROCEDURE(archive_entry_set_pathname, (struct archive_entry *entry, const char *path), entry, path)
PROCEDURE(archive_entry_set_size, (struct archive_entry *entry, la_int64_t size), entry, size)
PROCEDURE(archive_entry_free, (struct archive_entry *entry), entry)
// clang-format on

void archive_set_error(struct archive *archive, int err, const char *fmt, ...)
{
	static gsize known;
	va_list arguments;

	va_start(arguments, fmt);

	g_autofree char *message = g_strdup_vprintf(fmt, arguments);

	va_end(arguments);
	REAL(archive_set_error)(archive, err, "%s", message);
}
