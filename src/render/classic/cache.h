#pragma once
#include "base/file.h"
#include "render/classic/nodes.h"

/* The file of the stock `ibnetdiscover --cache`, from the struct ibdr_fabric_view of a live scan. */
ibdr_file_writer ibdr_cache_write;
