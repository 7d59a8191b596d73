#include "render/classic/ping.h"

#include "render/classic/adapters.h"

static double milliseconds(guint64 microseconds)
{
	return (double)microseconds / 1000;
}

static guint64 average(const struct ibdr_pings *pings)
{
	return pings->answered ? pings->total / pings->answered : 0;
}

void ibdr_ping_print_last(FILE *out, const struct ibdr_pings *pings)
{
	ibdr_classic_print_text(out, "Pong from ", pings->host, "");
	fprintf(out, " (Lid %u): time %.3f ms\n", pings->lid, milliseconds(pings->last));
	fflush(out);
}

void ibdr_ping_print_summary(FILE *out, const struct ibdr_pings *pings)
{
	ibdr_classic_print_text(out, "\n--- ", pings->host, "");
	fprintf(out,
		" (Lid %u) ibping statistics ---\n%" G_GUINT64_FORMAT " packets transmitted, %" G_GUINT64_FORMAT
		" received, %" G_GUINT64_FORMAT "%% packet loss, time %" G_GUINT64_FORMAT " ms\n",
		pings->lid, pings->sent, pings->answered, (pings->sent - pings->answered) * 100 / MAX(pings->sent, 1),
		pings->elapsed / 1000);
	fprintf(out, "rtt min/avg/max = %.3f/%.3f/%.3f ms\n", milliseconds(pings->least), milliseconds(average(pings)),
		milliseconds(pings->most));
}

json_t *ibdr_ping_json(const struct ibdr_pings *pings)
{
	json_t *times = pings->answered ? json_pack("{sIsIsI}", "min", (json_int_t)pings->least, "avg",
						    (json_int_t)average(pings), "max", (json_int_t)pings->most)
					: NULL;

	return json_pack("{siso*sIsIso*}", "lid", pings->lid, "host", pings->host ? ibdr_json_text(pings->host) : NULL,
			 "transmitted", (json_int_t)pings->sent, "received", (json_int_t)pings->answered,
			 "round_trip_us", times);
}
