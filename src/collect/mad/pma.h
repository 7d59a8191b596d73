/* The layout of the performance agent's attributes. */
#pragma once
#include <infiniband/mad.h>

#include "model/counters.h"

enum { ALL_PORTS = 0xff, PORT_SELECT_BYTE = 1 };
enum { HAS_SUM = 0x100, HAS_WIDE = 0x200, HAS_WIDE_WITHOUT_CASTS = 0x400, HAS_WAIT = 0x1000, HAS_QP1 = 0x8000 };
enum { HAS_FEC_COUNTERS = 0x4000 };
enum { HAS_WIDE_ERRORS = 0x2 }; /* in CapabilityMask2 */

/* Its field in PortCountersExtended, or in PortCounters, where it may have none: IB_NO_FIELD. */
enum MAD_FIELDS ibdr_counters_field(enum ibdr_counter counter, bool wide);
