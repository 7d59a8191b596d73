#include "model/pkey.h"

bool ibdr_pkeys_can_talk(guint a, guint b)
{
	return a & IBDR_PKEY_PARTITION && !((a ^ b) & IBDR_PKEY_PARTITION) && (a | b) & IBDR_PKEY_FULL;
}

guint ibdr_port_pkey_count(const struct ibdr_port *port)
{
	return port->pkeys ? port->pkeys->len / 2 : 0;
}

guint ibdr_port_pkey_at(const struct ibdr_port *port, guint index)
{
	return (guint)port->pkeys->data[2 * index] << 8 | port->pkeys->data[2 * index + 1];
}

bool ibdr_port_has_pkey(const struct ibdr_port *port, guint pkey)
{
	for (guint i = 0; i < ibdr_port_pkey_count(port); i++)
		if (ibdr_port_pkey_at(port, i) == pkey)
			return true;
	return false;
}

bool ibdr_port_in_partition(const struct ibdr_port *port, guint pkey)
{
	return ibdr_port_has_pkey(port, pkey | IBDR_PKEY_FULL) || ibdr_port_has_pkey(port, pkey & IBDR_PKEY_PARTITION);
}
