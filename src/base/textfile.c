#include "base/textfile.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

#define MOST_MEBIBYTES 64
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool read_all(FILE *in, const char *path, GString *text, GError **err)
{
	char block[BUFSIZ];
	size_t length;

	do {
		length = fread(block, 1, sizeof(block), in);
		if (ferror(in))
			return ibdr_fail_errno(err, errno, "cannot read %s", path);
		if (memchr(block, '\0', length))
			return ibdr_fail(err, "%s is not plain text; save it as UTF-8", path);
		if (g_string_append_len(text, block, (gssize)length)->len > MOST_MEBIBYTES << 20)
			return ibdr_fail(err, "%s is larger than %d MiB", path, MOST_MEBIBYTES);
	} while (length == sizeof(block));
	return true;
}

char *ibdr_textfile_read(const char *path, GError **err)
{
	FILE *in = fopen(path, "re");

	if (!in) {
		ibdr_fail_errno(err, errno, "cannot read %s", path);
		return NULL;
	}

	GString *text = g_string_new(NULL);
	bool whole = read_all(in, path, text, err);

	fclose(in);
	if (g_str_has_prefix(text->str, BYTE_ORDER_MARK))
		g_string_erase(text, 0, strlen(BYTE_ORDER_MARK));
	/* Lines that end in a lone carriage return. Beside a line feed, it is white space to every reader. */
	if (!strchr(text->str, '\n'))
		g_strdelimit(text->str, "\r", '\n');
	return g_string_free(text, !whole);
}
