#pragma once
#include "base/file.h"
#include "model/fabric.h"

struct ibdr_cache_view {
	const struct ibdr_fabric *fabric; /* from a live scan, which keeps each PortInfo */
	const struct ibdr_port *origin;   /* the port from which it was seen */
};

/* The file of the stock `ibnetdiscover --cache`, from a struct ibdr_cache_view. */
ibdr_file_writer ibdr_cache_write;
