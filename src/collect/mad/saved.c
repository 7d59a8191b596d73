#include "collect/mad/saved.h"

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "model/route.h"

static struct ibdr_port *find_end_port(const struct ibdr_fabric *fabric, guint16 lid, guint64 guid)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(struct ibdr_port, port, node->ports)
			if (ibdr_port_endpoint(port) == port &&
			    (lid ? ibdr_port_owns_lid(port, lid) : port->guid == guid))
				return port;
	return NULL;
}

static struct ibdr_port *find_any_port(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (port->peer || port->lid)
				return ibdr_port_endpoint(port);
	return NULL;
}

static struct ibdr_port *follow_path(struct ibdr_port *port, const GByteArray *path, GError **err)
{
	for (guint hop = 0; hop < path->len; hop++) {
		const struct ibdr_port *exit = ibdr_node_find_port(port->node, path->data[hop]);

		if (!exit || !exit->peer) {
			ibdr_fail(err, "the saved fabric has no link at \"%s\" port %u", ibdr_node_name(port->node),
				  path->data[hop]);
			return NULL;
		}
		port = ibdr_port_endpoint(exit->peer);
	}
	return port;
}

struct ibdr_port *ibdr_saved_fetch(const struct ibdr_fabric *fabric, const struct ibdr_scan_request *request,
				   GError **err)
{
	const struct ibdr_scan_target *target = &request->target;
	guint64 guid = target->guid ? target->guid : fabric->local_guid;
	struct ibdr_port *port = target->lid || guid ? find_end_port(fabric, target->lid, guid) : NULL;

	if (port)
		return target->path ? follow_path(port, target->path, err) : port;
	if (target->lid)
		ibdr_fail(err, "the saved fabric has no LID %u", target->lid);
	else if (target->guid)
		ibdr_fail(err, "the saved fabric has no port with GUID " IBDR_GUID_FORMAT, target->guid);
	else if (target->path || !request->radius || !(port = find_any_port(fabric)))
		ibdr_fail(err, "the saved fabric does not say from which port it was seen; give a LID or a GUID");
	return port;
}
