#pragma once

/* The names that events use for the numbers of verbs and rdma_cm. Each gives NULL for a number that has none. */
const char *ibdr_errno_name(unsigned int error);   /* "ENOMEM" */
const char *ibdr_status_name(unsigned int status); /* "RETRY_EXC_ERR" */
const char *ibdr_cm_name(unsigned int event);      /* "ADDR_ERROR" */
