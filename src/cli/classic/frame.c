#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "cli/classic/parts.h"
#include "render/json.h"

bool ibdr_classic_start(struct ibdr_classic *run, const struct ibdr_classic_usage *usage, const GOptionEntry *entries,
			char **argv, GError **err)
{
	run->usage = usage;
	run->name = g_strndup(usage->help.synopsis, strcspn(usage->help.synopsis, " "));
	run->evidence = ibdr_evidence_new();
	run->evidence->time = g_get_real_time();
	run->paths = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
	if (!ibdr_classic_parse(run, entries, argv, err)) {
		run->json = g_strv_contains((const char *const *)argv, "--json");
		run->misused = true;
		return false;
	}
	ibdr_classic_read_names(run);
	return !run->from || ibdr_classic_read(run->evidence, run->from, err);
}

bool ibdr_classic_number(struct ibdr_classic *run, const char *text, const char *what, guint64 least, guint64 most,
			 guint64 *number, GError **err)
{
	bool hex = !g_ascii_strncasecmp(text, "0x", 2);
	guint base = hex ? 16 : text[0] == '0' ? 8 : 10;

	if (g_ascii_string_to_unsigned(text + (hex ? 2 : 0), base, least, most, number, NULL))
		return true;
	run->misused = true;
	if (most > G_MAXUINT16)
		return ibdr_fail(err, "\"%s\" is not %s", text, what);
	return ibdr_fail(err, "\"%s\" is not %s (%u to %u)", text, what, (guint)least, (guint)most);
}

static bool read_path(struct ibdr_classic *run, const char *text, struct ibdr_scan_target *target, GError **err)
{
	g_auto(GStrv) steps = g_strsplit(text, ",", -1);
	GByteArray *path = g_byte_array_new();
	guint count = g_strv_length(steps);
	guint64 port = 0;

	g_ptr_array_add(run->paths, path);
	target->path = path;
	/* The stock tools pass over the first number, whatever it is. */
	for (guint i = 0; i < count; i++) {
		if (i > IBDR_MAD_MAX_HOPS || !ibdr_classic_number(run, steps[i], "", 0, G_MAXUINT8, &port, NULL))
			count = 0;
		else if (i)
			g_byte_array_append(path, &(guint8){ port }, 1);
	}
	return count || ibdr_fail(err, "\"%s\" is not a directed route of up to %d hops, such as 0,1,5", text,
				  IBDR_MAD_MAX_HOPS);
}

static bool read_address(struct ibdr_classic *run, const char *text, enum ibdr_addressing addressing,
			 struct ibdr_scan_target *target, GError **err)
{
	guint64 lid = 0;

	if (addressing == IBDR_BY_PATH)
		return read_path(run, text, target, err);
	if (addressing == IBDR_BY_GUID)
		return ibdr_classic_number(run, text, "a port GUID, such as 0x0002c90300001235", 1, G_MAXUINT64,
					   &target->guid, err);
	if (!ibdr_classic_number(run, text, "a LID", 1, IBDR_LAST_UNICAST_LID, &lid, err))
		return false;
	target->lid = lid;
	return true;
}

bool ibdr_classic_address(struct ibdr_classic *run, const char *text, enum ibdr_addressing addressing,
			  struct ibdr_scan_target *target, GError **err)
{
	*target = (struct ibdr_scan_target){ 0 };

	bool good = !text || read_address(run, text, addressing, target, err);

	run->misused = false; /* to the stock tools, it is a destination that cannot be resolved */
	return good;
}

void ibdr_classic_write_json(const struct ibdr_classic *run, FILE *out, json_t *body)
{
	g_autoptr(json_t) whole = json_pack("{ssss}", "schema", "ibdoctor.classic/1", "command", run->name);

	json_object_update(whole, body);
	json_decref(body);
	ibdr_json_print(out, whole);
}

int ibdr_classic_print_json(const struct ibdr_classic *run, json_t *body)
{
	ibdr_classic_write_json(run, stdout, body);
	return 0;
}

void ibdr_classic_warn(const struct ibdr_classic *run, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);

	g_autofree char *message = g_strdup_vprintf(format, arguments);
	g_autofree char *text = ibdr_text_printable(message);

	va_end(arguments);
	fflush(stdout);
	fprintf(stderr, "%s: %s\n", run->name, text);
}

char *ibdr_classic_blame_host(const struct ibdr_classic *run)
{
	char *cause = ibdr_classic_host_cause();

	if (cause)
		ibdr_classic_warn(run, "%s", cause);
	return cause;
}

int ibdr_classic_fail(struct ibdr_classic *run, const GError *error)
{
	const struct ibdr_classic_usage *usage = run->usage;

	ibdr_scanning_end(&run->scanning);
	ibdr_classic_warn(run, "%s", error->message);

	g_autofree char *cause = run->host_at_fault ? ibdr_classic_blame_host(run) : NULL;

	if (run->json)
		ibdr_classic_print_json(run, json_pack("{soso*}", "error", ibdr_json_text(error->message), "cause",
						       cause ? ibdr_json_text(cause) : NULL));
	if (run->misused)
		return usage->misused ? usage->misused : IBDR_CLASSIC_MISUSED;
	return usage->failed ? usage->failed : IBDR_CLASSIC_FAILED;
}

/* The program ends next, and to free a large fabric port by port would take an eighth of its time. */
static struct ibdr_evidence *volatile abandoned;

void ibdr_classic_clear(struct ibdr_classic *run)
{
	g_clear_pointer(&run->scanner, ibdr_scanner_free);
	ibdr_scanning_clear(&run->scanning);
	g_free(run->name);
	g_strfreev(run->arguments);
	g_strfreev(run->from);
	g_free(run->node_name_map);
	g_clear_pointer(&run->names, g_hash_table_unref);
	g_free(run->device);
	ibdr_evidence_free(abandoned); /* of an earlier command in this process, as in a fuzzer */
	abandoned = run->evidence;
	g_clear_pointer(&run->paths, g_ptr_array_unref);
}
