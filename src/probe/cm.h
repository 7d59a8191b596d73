/* Joining queue pairs through rdma_cm. One object can listen, connect, or both: then it connects to itself. */
#pragma once
#include <rdma/rdma_cma.h>

#include "probe/channel.h"

typedef struct ibdr_cm {
	ibdr_channel *channel; /* set first; clear the ibdr_cm before its channel */
	struct rdma_event_channel *events;
	struct rdma_cm_id *listening, *accepted, *connecting;
} ibdr_cm;

/* Builds the channel, and listens on its end's address. Only a caller that knows channel->self is accepted. */
bool ibdr_cm_listen(ibdr_cm *cm);
/* Handles one event, once cm->events->fd is readable. */
void ibdr_cm_serve(ibdr_cm *cm);
/* Connects to channel->peer on that end, and builds the channel unless listening already has. */
bool ibdr_cm_connect(ibdr_cm *cm, const struct ibdr_end *peer);

void ibdr_cm_clear(ibdr_cm *cm);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_cm, ibdr_cm_clear)
