/* Answers a scanner's request from a fabric that was saved. */
#pragma once
#include "collect/mad/scan.h"

/* As ibdr_scanner_fetch(): the target's end port, or NULL. */
struct ibdr_port *ibdr_saved_fetch(const struct ibdr_fabric *fabric, const struct ibdr_scan_request *request,
				   GError **err);
