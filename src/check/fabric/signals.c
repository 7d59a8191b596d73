/* Bit error rates, and what transceivers report. */
#include <math.h>

#include "check/fabric/audit.h"

#define MOST_SYMBOL_BER 1e-12
#define MOST_EFFECTIVE_BER 1e-8

static const struct ibdr_fault_kind bad_signal = {
	"link-errors",
	IBDR_WARNING,
	IBDR_CONFIRMED,
	.many = "links have too many bit errors",
	.terse = true,
	.why = "Error correction no longer hides the noise on the link, so packets are lost and sent again.",
};

static const struct ibdr_fault_kind hot_cable = {
	"link-errors",
	IBDR_WARNING,
	IBDR_CONFIRMED,
	.many = "transceivers are too hot",
	.why = "A transceiver above its alarm temperature makes errors, and may shut down.",
	.fix = "Check the fans and the airflow at that port.",
};

static void check_error_rate(struct ibdr_audit *audit, const struct ibdr_port *port)
{
	bool symbol = port->symbol_ber > MOST_SYMBOL_BER;

	if ((!symbol && port->effective_ber <= MOST_EFFECTIVE_BER) || port->state == IBDR_STATE_DOWN)
		return;

	struct ibdr_finding *finding = ibdr_audit_cable_fault(audit, port);
	double rate = symbol ? port->symbol_ber : port->effective_ber,
	       limit = symbol ? MOST_SYMBOL_BER : MOST_EFFECTIVE_BER;

	if (!finding) {
		finding = ibdr_audit_add(audit, &bad_signal, "The link %s has too many bit errors",
					 ibdr_audit_link(audit, port));
		finding->impact = log10(rate / limit);
		ibdr_finding_at_cable(finding, port);
		if (ibdr_port_lid(port))
			ibdr_finding_next(finding, "mlxlink -d lid-%u -p %u -m -c", ibdr_port_lid(port), port->number);
		ibdr_audit_claim(audit, finding, port);
	}
	ibdr_audit_saw(audit, finding, port, "%s: the %s bit error rate is %.1e, and the limit is %.0e",
		       ibdr_audit_port(audit, port), symbol ? "symbol" : "effective", rate, limit);
}

static void check_cable(struct ibdr_audit *audit, const struct ibdr_port *port)
{
	const struct ibdr_cable *cable = port->cable;
	struct ibdr_finding *finding = ibdr_audit_cable_fault(audit, port);

	if (cable->temperature_limit > 0 && cable->temperature >= cable->temperature_limit) {
		if (!finding) {
			finding = ibdr_audit_add(audit, &hot_cable, "The transceiver in %s is too hot",
						 ibdr_audit_port(audit, port));
			ibdr_finding_at_port(finding, port);
		}
		ibdr_audit_saw(audit, finding, port, "It is at %d C, and its alarm is at %d C", cable->temperature,
			       cable->temperature_limit);
	}
	if (finding && cable->serial)
		ibdr_audit_saw(audit, finding, port, "%s holds %s with serial number %s", ibdr_audit_port(audit, port),
			       cable->part ? cable->part : "the cable", cable->serial);
}

void ibdr_check_signals(struct ibdr_audit *audit)
{
	IBDR_EACH(const struct ibdr_port, port, audit->ports) {
		audit->report->checked |= port->effective_ber > 0 || port->symbol_ber > 0 || port->cable;
		check_error_rate(audit, port);
	}
	IBDR_EACH(const struct ibdr_port, port, audit->ports)
		if (port->cable)
			check_cable(audit, port);
}
