/* The TCP connection over which two helpers agree on what to try. Functions that return int give 0 or an errno. */
#pragma once
#include <sys/socket.h>

#include "probe/wire.h"

enum { IBDR_CONTROL_MS = 10000 };

/* from and netdev may be NULL. */
int ibdr_control_connect(const struct sockaddr *to, socklen_t length, const struct sockaddr *from, const char *netdev,
			 int timeout_ms, int *fd);
int ibdr_control_send(int fd, const struct ibdr_message *message);
/* EPROTO for anything but a valid message, ECONNRESET if the other side has gone. */
int ibdr_control_receive(int fd, int timeout_ms, struct ibdr_message *message);
int ibdr_control_expect(int fd, int timeout_ms, enum ibdr_wire_type type, struct ibdr_message *message);

/* The token itself never travels. */
void ibdr_control_prove(const char *token, const uint8_t challenge[IBDR_WIRE_DIGEST], uint8_t proof[IBDR_WIRE_DIGEST]);
/* Sends our offer, having marked the ends that this connection runs through. */
int ibdr_control_offer(int fd, struct ibdr_offer *offer);
