/* Answers "what has changed since then?" and "what has this port done?". */
#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "store/round.h"

#define TREND_SPAN (7 * G_TIME_SPAN_DAY)
#define MOST_TRENDS 12
#define TREND_STEPS 120

/* "cn7" of "cn7.example.org mlx5_0", and "leaf3" of a managed switch's "MF0;leaf3:MQM8700/U1". */
static bool is_on_host(const char *name, const char *wanted)
{
	const char *semicolon = g_str_has_prefix(name, "MF") ? strchr(name, ';') : NULL;
	const char *host = semicolon ? semicolon + 1 : name;
	size_t length = strcspn(host, semicolon ? ".:" : ". ");

	return length == strcspn(wanted, ".") && !g_ascii_strncasecmp(host, wanted, length);
}

/* An adapter's description is its host's name and then the device's. */
static bool is_called(const char *name, const char *wanted)
{
	const char *space = strchr(name, ' ');

	return !g_ascii_strcasecmp(name, wanted) || (space && !strcmp(space + 1, wanted)) ||
	       (!strchr(wanted, ' ') && is_on_host(name, wanted));
}

static bool is_asked(const struct ibdr_question *question, const struct ibdr_watched *port)
{
	guint64 guid = ibdr_text_to_guid(question->node);

	return (question->port == IBDR_NO_PORT || question->port == port->number) &&
	       (is_called(port->name, question->node) || (guid && guid == port->guid));
}

static bool names_port(const struct ibdr_place *place, const struct ibdr_watched *port)
{
	if (place->port != IBDR_NO_PORT && place->port != port->number)
		return false;
	if (place->guid && place->guid == port->guid)
		return true;
	if (place->device)
		return is_called(port->name, place->device);
	return !place->guid && place->node && is_called(port->name, place->node);
}

/* Keeps the changes at these ports, and those of the whole node at the far end of one. */
static void keep_concerning(GPtrArray *changes, const GPtrArray *asked)
{
	for (guint i = changes->len; i-- > 0;) {
		const struct ibdr_entry *change = changes->pdata[i];
		bool concerns = false;

		IBDR_EACH(const struct ibdr_place, place, change->finding->where)
			IBDR_EACH(const struct ibdr_watched, port, asked)
				concerns = concerns || names_port(place, port) ||
					   (port->peer && names_port(place, port->peer));
		if (!concerns)
			g_ptr_array_remove_index(changes, i);
	}
}

static void add_rates(ibdr_history *history, const struct ibdr_watched *port, struct ibdr_account *account)
{
	gint64 start = MAX(account->first_scan, port->first_read);
	gint64 before = ibdr_last_scan(history, account->first_scan - 1);
	gint64 end = port->last_read ? MIN(account->last_scan, port->last_read) : account->last_scan;

	/* The first scan counts what rose since the one before it. */
	if (before && port->first_read <= before)
		start = before;
	IBDR_DB_EACH(history, row,
		     "SELECT counter, total(amount), total(amount * excused), max(time) FROM growth "
		     "WHERE port = ? AND time BETWEEN ? AND ? GROUP BY counter",
		     "lll", port->id, account->since, account->until) {
		struct ibdr_rate *rate = IBDR_ADD(account->rates, ibdr_rate);
		int counter = ibdr_counter_find(ibdr_db_text(row, 0));

		rate->place = ibdr_place_new();
		*rate->place = (struct ibdr_place){ g_strdup(ibdr_watched_name(port)), NULL, port->guid, port->number };
		rate->counter = g_strdup(counter < 0 ? "LinkDrops" : ibdr_counter_kinds[counter].name);
		rate->growth = (guint64)ibdr_db_integer(row, 1);
		rate->while_down = counter == IBDR_LINK_DOWNED ? 0 : (guint64)ibdr_db_integer(row, 2);
		rate->last_time = ibdr_db_integer(row, 3);
		rate->per_hour = end > start ? (double)rate->growth * G_TIME_SPAN_HOUR / (double)(end - start) : 0;
	}
}

static int fastest_first(const void *first, const void *second)
{
	const struct ibdr_rate *a = *(void *const *)first, *b = *(void *const *)second;

	/* Ticks of waiting would outnumber any errors. */
	int order = IBDR_COMPARE(ibdr_counter_find(a->counter) == IBDR_XMIT_WAIT,
				 ibdr_counter_find(b->counter) == IBDR_XMIT_WAIT);

	return order ? order : IBDR_COMPARE(b->growth - b->while_down, a->growth - a->while_down);
}

static void count_scans(ibdr_history *history, struct ibdr_account *account)
{
	IBDR_DB_EACH(history, row,
		     "SELECT time FROM round WHERE time BETWEEN ? AND ? AND verdict IS NOT NULL ORDER BY time", "ll",
		     account->since, account->until) {
		gint64 time = ibdr_db_integer(row, 0);

		if (!account->scans++) {
			account->first_scan = time;
		} else if (time - account->last_scan > account->longest_pause) {
			account->longest_pause = time - account->last_scan;
			account->longest_pause_ends = time;
		}
		account->last_scan = time;
	}
}

static char *describe_state(const struct ibdr_watched *port)
{
	g_autofree char *link = ibdr_watched_link(port);
	g_autofree char *since = ibdr_time_format(port->link_changed);

	return g_strdup_printf("The link %s %s %s%s%s", link, port->link_changed ? "has been" : "is",
			       port->up ? "up" : "down", port->link_changed ? " since " : "",
			       port->link_changed ? since : "");
}

static void answer_for_ports(ibdr_history *history, const struct ibdr_question *question,
			     const struct ibdr_ports *ports, struct ibdr_account *account)
{
	g_autoptr(GPtrArray) asked = g_ptr_array_new();
	GError *error = NULL;

	IBDR_EACH(struct ibdr_watched, port, ports->all)
		if (is_asked(question, port))
			g_ptr_array_add(asked, port);
	if (!asked->len) {
		if (question->port == IBDR_NO_PORT)
			ibdr_fail(&error, "it knows no node \"%s\"; give a name, a host name or a node GUID",
				  question->node);
		else
			ibdr_fail(&error, "it knows no port %d of a node \"%s\"", question->port, question->node);
		ibdr_db_fail(history, error);
	}
	keep_concerning(account->open, asked);
	keep_concerning(account->changes, asked);
	IBDR_EACH(const struct ibdr_watched, port, asked) {
		add_rates(history, port, account);
		if (port->peer && !is_asked(question, port->peer))
			add_rates(history, port->peer, account);
		if (!port->is_switch || question->port != IBDR_NO_PORT || (port->peer && !port->up))
			g_ptr_array_add(account->ports, describe_state(port));
	}
}

bool ibdr_history_account(ibdr_history *history, const struct ibdr_question *question, struct ibdr_account *account,
			  GError **err)
{
	g_auto(ibdr_ports) ports = { 0 };

	*account = (struct ibdr_account){ question->since, question->until,
					  .rates = g_ptr_array_new_with_free_func(ibdr_rate_free),
					  .ports = g_ptr_array_new_with_free_func(g_free) };
	ibdr_db_begin(history);
	ibdr_ports_load(&ports, history);
	count_scans(history, account);
	account->open = ibdr_entries_load(
		history,
		ibdr_db_query(history,
			      "SELECT 0, started, 'start', id, started, finding FROM fault WHERE confirmed ORDER BY id",
			      ""));
	account->changes =
		ibdr_entries_load(history, ibdr_db_query(history,
							 "SELECT " IBDR_ENTRY_COLUMNS
							 " FROM change WHERE time BETWEEN ? AND ? ORDER BY id",
							 "ll", question->since, question->until));
	if (question->node)
		answer_for_ports(history, question, &ports, account);
	IBDR_EACH(const struct ibdr_watched, port, ports.all)
		if (!question->node && port->last_growth && port->last_growth >= question->since)
			add_rates(history, port, account);
	g_ptr_array_sort(account->rates, fastest_first);
	return ibdr_db_end(history, err);
}

/* The line is the sum of the growth, so a reset does not show in it. */
static void add_trend(ibdr_history *history, GPtrArray *trends, sqlite3_stmt *row, gint64 since, gint64 until)
{
	int counter = ibdr_counter_find(ibdr_db_text(row, 1));
	gint64 start = MAX(since, ibdr_db_integer(row, 5)), step = MAX((until - start) / TREND_STEPS, 1), drawn = start;
	guint64 sum = 0;

	if (counter < 0)
		return;

	struct ibdr_trend *trend =
		ibdr_trends_add(trends, ibdr_db_text(row, 2), ibdr_text_to_guid(ibdr_db_text(row, 3)),
				(guint8)sqlite3_column_int(row, 4), counter);

	ibdr_trend_add_sample(trend, start, 0);
	IBDR_DB_EACH(
		history, point,
		"SELECT max(time), total(amount), min(time) FROM growth WHERE port = ?1 AND counter = ?2 AND time > ?3 "
		"GROUP BY (time - ?3) / ?4 ORDER BY 1",
		"lsll", ibdr_db_integer(row, 0), ibdr_db_text(row, 1), start, step) {
		gint64 flat_until = ibdr_last_scan(history, ibdr_db_integer(point, 2) - 1);

		if (flat_until > drawn)
			ibdr_trend_add_sample(trend, flat_until, sum);
		sum += (guint64)ibdr_db_integer(point, 1);
		drawn = ibdr_db_integer(point, 0);
		ibdr_trend_add_sample(trend, drawn, sum);
	}
	if (drawn < until)
		ibdr_trend_add_sample(trend, until, sum);
}

GPtrArray *ibdr_history_trends(ibdr_history *history, GError **err)
{
	g_autoptr(GPtrArray) trends = ibdr_trends_new();

	ibdr_db_begin(history);

	gint64 until = ibdr_last_scan(history, G_MAXINT64);
	gint64 first = IBDR_DB_NUMBER(history, "SELECT min(time) FROM round", "");
	gint64 since = MAX(until - TREND_SPAN, first);

	/* Each port is ranked by its last day of errors: all of a large fabric's week would take long to read. */
	IBDR_DB_EACH(history, row,
		     "SELECT id, counter, name, node, number, first_read FROM port CROSS JOIN growth ON port = id "
		     "WHERE last_growth > ?1 AND time > max(?1, last_growth - ?3) AND counter != '" IBDR_DROPS
		     "' GROUP BY id, counter "
		     "ORDER BY counter = 'port_xmit_wait', total(amount * NOT excused) DESC, id LIMIT ?2",
		     "lil", since, MOST_TRENDS, G_TIME_SPAN_DAY)
		add_trend(history, trends, row, since, until);
	return ibdr_db_end(history, err) ? g_steal_pointer(&trends) : NULL;
}
