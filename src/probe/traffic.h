/* The rungs that move data. One side does them all; over RC the other side's CPU takes no part. */
#pragma once
#include "probe/channel.h"

/* Send, write and read a few bytes, and compare them. Datagrams are sent and must come back. */
bool ibdr_traffic_first(ibdr_channel *channel);
/* Larger and larger messages. After a failure, the step's size is the first that failed. */
bool ibdr_traffic_sweep(ibdr_channel *channel, enum ibv_mtu mtu);
/* One size of the sweep. */
bool ibdr_traffic_try_size(ibdr_channel *channel, uint32_t size);
bool ibdr_traffic_measure(ibdr_channel *channel, struct ibdr_speed *speed);
/* The listener's part with datagrams: send back the one that has come, if any. */
void ibdr_traffic_echo(ibdr_channel *channel);
