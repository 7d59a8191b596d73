#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef bool ibdr_file_writer(FILE *out, const void *data, GError **err);

/*
 * Writes a file whole or not at all: `path` keeps its old content until the new one is safely on disk.
 * "-" is standard output; a device, a pipe or an open descriptor such as /dev/stderr is written in place.
 */
bool ibdr_file_write(const char *path, ibdr_file_writer *write, const void *data, GError **err);

/* The same, for the owner's eyes only, whatever the mode of a file that it replaces. */
bool ibdr_file_write_private(const char *path, ibdr_file_writer *write, const void *data, GError **err);

/*
 * Makes a folder if need be, and returns its descriptor or -1. In a place where anyone may write, such as /var/tmp,
 * a folder or link that another user made is refused.
 */
int ibdr_folder_open(const char *path, GError **err);

/* As ibdr_file_write(), but whatever has that name in the folder is replaced, never followed or written into. */
bool ibdr_folder_write(int folder, const char *name, ibdr_file_writer *write, const void *data, GError **err);

/* `path` may be NULL. */
bool ibdr_file_is_standard_output(const char *path);

/* Whether writing `output` would replace `other`, by its name or through any link. Either may be NULL. */
bool ibdr_file_replaces(const char *output, const char *other);

/* Reports any write to `out` that has failed so far. */
bool ibdr_file_flush(FILE *out, const char *name, GError **err);

/* The path that starts this program. Where a script does, through a loader, it names itself in IBDOCTOR_PATH. */
char *ibdr_file_program(GError **err);
