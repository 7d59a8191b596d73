#pragma once

/* Undoes what breaks up an address on its way into a log: escapes of URLs, JSON and shells, and wrapped lines. */
typedef struct ibdr_mender ibdr_mender;

ibdr_mender *ibdr_mender_new(void);
void ibdr_mender_free(ibdr_mender *mender);

char *ibdr_mender_mend(ibdr_mender *mender, const char *text);
