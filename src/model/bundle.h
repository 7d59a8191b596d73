#pragma once

/* A bundle is an archive with a snapshot in it. Its manifest's first key is "schema". */
#define IBDR_BUNDLE_SCHEMA "ibdoctor.bundle/"
#define IBDR_BUNDLE_VERSION 1

/* The first line of each file that repeats the snapshot for people, by which `explain` knows to pass over it. */
#define IBDR_BUNDLE_PAGE_MARK "# ibdoctor bundle: for people to read. `ibdoctor explain` reads snapshot.json instead."
