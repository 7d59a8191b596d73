/* Cables, addresses and routes as they were: a compressed snapshot from each round in which they changed. */
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "check/baseline/changes.h"
#include "model/snapshot.h"
#include "store/fingerprint.h"
#include "store/round.h"

#define MOST_SNAPSHOT_BYTES (1U << 31)

/* The differences that links.c and managers.c do not tell. */
#define TOLD_HERE                                                                                                      \
	(IBDR_BIT(IBDR_CHANGE_RECABLED) | IBDR_BIT(IBDR_CHANGE_NODE_REPLACED) | IBDR_BIT(IBDR_CHANGE_LINK_SLOWER) |    \
	 IBDR_BIT(IBDR_CHANGE_LINK_FASTER) | IBDR_BIT(IBDR_CHANGE_STANDBY_LOST) |                                      \
	 IBDR_BIT(IBDR_CHANGE_STANDBY_ADDED) | IBDR_BIT(IBDR_CHANGE_PKEY_LOST) | IBDR_BIT(IBDR_CHANGE_MTU_LOWER) |     \
	 IBDR_BIT(IBDR_CHANGE_LID) | IBDR_BIT(IBDR_CHANGE_FIRMWARE) | IBDR_BIT(IBDR_CHANGE_RENAMED))

static la_ssize_t keep_bytes(G_GNUC_UNUSED struct archive *archive, void *bytes, const void *data, size_t size)
{
	g_byte_array_append(bytes, data, (guint)size);
	return (la_ssize_t)size;
}

static ssize_t compress_bytes(void *archive, const char *data, size_t size)
{
	return archive_write_data(archive, data, size) < 0 ? 0 : (ssize_t)size;
}

static bool write_compressed(const struct ibdr_evidence *evidence, GByteArray *bytes, GError **err)
{
	struct archive *archive = archive_write_new();
	struct archive_entry *entry = archive_entry_new();
	FILE *out = fopencookie(archive, "w", (cookie_io_functions_t){ .write = compress_bytes });

	archive_entry_set_filetype(entry, AE_IFREG);

	bool written = out && !archive_write_set_format_raw(archive) && !archive_write_add_filter_gzip(archive) &&
		       !archive_write_set_options(archive, "compression-level=1") &&
		       !archive_write_set_bytes_in_last_block(archive, 1) &&
		       !archive_write_open(archive, bytes, NULL, keep_bytes, NULL) &&
		       !archive_write_header(archive, entry) && ibdr_snapshot_write(out, evidence, NULL);

	written &= out && fclose(out) == 0 && !archive_write_close(archive);
	if (!written)
		ibdr_fail(err, "cannot compress a snapshot: %s",
			  archive_error_string(archive) ? archive_error_string(archive) : g_strerror(errno));
	archive_entry_free(entry);
	archive_write_free(archive);
	return written;
}

static bool read_compressed(struct ibdr_evidence *evidence, const void *data, gsize size, GError **err)
{
	struct archive *archive = archive_read_new();
	struct archive_entry *entry;
	g_autoptr(GString) text = g_string_new(NULL);
	char block[65536];
	la_ssize_t count = -1;

	archive_read_support_filter_gzip(archive);
	archive_read_support_format_raw(archive);
	if (!archive_read_open_memory(archive, data, size) && !archive_read_next_header(archive, &entry))
		while (text->len < MOST_SNAPSHOT_BYTES &&
		       (count = archive_read_data(archive, block, sizeof(block))) > 0)
			g_string_append_len(text, block, count);
	archive_read_free(archive);

	g_auto(ibdr_json_stream) stream = { .at = text->str, .end = text->str + text->len };

	return count ? ibdr_fail(err, "a snapshot in it is damaged") : ibdr_snapshot_read(evidence, &stream, err);
}

struct ibdr_evidence *ibdr_state_load(ibdr_history *history, gint64 time, GError **err)
{
	IBDR_DB_EACH(history, row, "SELECT snapshot FROM state WHERE time <= ? ORDER BY time DESC LIMIT 1", "l", time) {
		g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
		const void *data = sqlite3_column_blob(row, 0);

		return read_compressed(evidence, data, (gsize)sqlite3_column_bytes(row, 0), err)
			       ? g_steal_pointer(&evidence)
			       : NULL;
	}
	return NULL;
}

/* Exchanges each pointer to counters with the next of `held`, which grows with NULLs. Twice undoes it. */
static void swap_counters(const struct ibdr_evidence *evidence, GPtrArray *held)
{
	g_autoptr(GPtrArray) places = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
			IBDR_EACH(struct ibdr_port, port, node->ports) {
				g_ptr_array_add(places, &port->counters);
				g_ptr_array_add(places, &port->earlier_counters);
			}
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		IBDR_EACH(const struct ibdr_device, device, host->devices)
			IBDR_EACH(struct ibdr_host_port, port, device->ports)
				g_ptr_array_add(places, &port->counters);
	g_ptr_array_set_size(held, (int)places->len);
	for (guint i = 0; i < places->len; i++) {
		struct ibdr_counters **place = places->pdata[i], *counters = *place;

		*place = held->pdata[i];
		held->pdata[i] = counters;
	}
}

static void note_routes(GPtrArray *changes, const struct ibdr_fabric *before, const struct ibdr_fabric *after)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_node, node, after->nodes) {
		const struct ibdr_node *old = node->lft ? ibdr_fabric_find_node(before, node->guid) : NULL;

		count += old && old->lft &&
			 memcmp(old->lft->data, node->lft->data, MIN(old->lft->len, node->lft->len)) != 0;
	}
	if (count)
		ibdr_entries_add(changes, IBDR_ENTRY_OTHER, "The routes changed on %u switch%s", count,
				 count == 1 ? "" : "es");
}

static void note_differences(GPtrArray *changes, const struct ibdr_fabric *before, const struct ibdr_fabric *after)
{
	g_autoptr(GPtrArray) differences = ibdr_changes_find(before, after);

	IBDR_EACH(const struct ibdr_change, difference, differences) {
		if (!(TOLD_HERE & IBDR_BIT(difference->kind)))
			continue;

		struct ibdr_finding *finding = ibdr_entries_add(changes, IBDR_ENTRY_OTHER, "%s", difference->text);

		IBDR_EACH(const char, detail, difference->details)
			ibdr_finding_saw(finding, IBDR_HISTORY_ORIGIN, "%s", detail);
		IBDR_EACH(const struct ibdr_port, port, difference->parts)
			ibdr_finding_at(finding, ibdr_node_name(port->node), port->node->guid, NULL,
					port->number ? port->number : IBDR_NO_PORT);
	}
	note_routes(changes, before, after);
}

void ibdr_round_save_state(struct ibdr_round *round)
{
	gint64 print = ibdr_evidence_fingerprint(round->evidence);

	if (IBDR_DB_NUMBER(round->history, "SELECT fingerprint = ? FROM state ORDER BY time DESC LIMIT 1", "l", print))
		return;

	/* A damaged snapshot costs only the differences. */
	g_autoptr(ibdr_evidence) before = ibdr_state_load(round->history, round->time, NULL);
	g_autoptr(GByteArray) bytes = g_byte_array_new();
	g_autoptr(GPtrArray) counters = g_ptr_array_new();
	GError *error = NULL;

	IBDR_EACH(const struct ibdr_fabric, fabric, round->evidence->fabrics) {
		const struct ibdr_fabric *old = before ? ibdr_fabric_counterpart(before->fabrics, fabric) : NULL;

		if (old)
			note_differences(round->changes, old, fabric);
	}
	swap_counters(round->evidence, counters);
	if (write_compressed(round->evidence, bytes, &error))
		IBDR_DB_RUN(round->history, "INSERT INTO state VALUES (?, ?, ?)", "llb", round->time, print, bytes);
	else
		ibdr_db_fail(round->history, error);
	swap_counters(round->evidence, counters);
}
