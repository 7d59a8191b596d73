#include "collect/logs.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "model/evidence.h"

#define TAIL_SIZE (1 << 20)
#define MOST_KERNEL_RECORDS 200000 /* so that a flood cannot keep us reading */

/* A record is "PRIORITY,SEQUENCE,MICROSECONDS,FLAGS;TEXT", and lines of properties may follow. */
static void append_kernel_record(GString *text, const char *record, gint64 boot_time)
{
	const char *message = strchr(record, ';');
	int64_t uptime;
	char stamp[32];
	struct tm parts;

	if (!message || sscanf(record, "%*u,%*u,%" SCNd64, &uptime) != 1)
		return;

	time_t when = (boot_time + uptime) / G_USEC_PER_SEC;

	strftime(stamp, sizeof(stamp), "%Y-%m-%dT%H:%M:%S%z ", localtime_r(&when, &parts));
	g_string_append(text, stamp);
	g_string_append_len(text, message + 1, (gssize)strcspn(message + 1, "\n"));
	g_string_append_c(text, '\n');
}

/* Returns 0 or an errno. */
static int read_kernel_log(GString *text)
{
	gint64 boot_time = g_get_real_time() - g_get_monotonic_time();
	int fd = open("/dev/kmsg", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	char record[8192];

	if (fd < 0)
		return errno;
	/* As dmesg does, leave out what `dmesg --clear` has cleared. */
	lseek(fd, 0, SEEK_DATA);
	for (int count = 0; count < MOST_KERNEL_RECORDS; count++) {
		ssize_t length = read(fd, record, sizeof(record) - 1);

		/* EPIPE: records were overwritten while we read. */
		if (length < 0 && errno == EPIPE)
			continue;
		if (length <= 0)
			break;
		record[length] = '\0';
		append_kernel_record(text, record, boot_time);
	}
	close(fd);
	return 0;
}

static int read_tail(const char *path, GString *text)
{
	int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY), error = 0;
	struct stat status;

	if (fd < 0)
		return errno;
	if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) {
		off_t start = MAX(status.st_size - TAIL_SIZE, 0);
		ssize_t length =
			pread(fd, g_string_set_size(text, status.st_size - start)->str, status.st_size - start, start);

		error = length < 0 ? errno : 0;
		g_string_truncate(text, MAX(length, 0));
		if (start)
			g_string_erase(text, 0, (gssize)strcspn(text->str, "\n"));
	}
	close(fd);
	return error;
}

static void hand_over(const char *source, int error, const GString *text, ibdr_log_reader *reader, void *data,
		      GPtrArray *gaps)
{
	if (error == EACCES || error == EPERM)
		ibdr_gaps_add(gaps, source, "this user may not read it; run as root to include it");
	else if (error && error != ENOENT)
		ibdr_gaps_add(gaps, source, "%s", g_strerror(error));
	else if (text->len)
		reader(source, text, data);
}

void ibdr_logs_collect(ibdr_log_reader *reader, void *data, GPtrArray *gaps)
{
	g_autoptr(GString) text = g_string_new(NULL);
	glob_t files = { 0 };

	hand_over("kernel log", read_kernel_log(text), text, reader, data, gaps);
	/* Debian starts an OpenSM for each port, and names its log after the GUID. */
	glob("{/var/adm/ras/mmfs.log.latest,/var/log/opensm*.log}", GLOB_BRACE, NULL, &files);
	for (size_t i = 0; i < files.gl_pathc; i++)
		hand_over(files.gl_pathv[i], read_tail(files.gl_pathv[i], g_string_truncate(text, 0)), text, reader,
			  data, gaps);
	globfree(&files);
}
