/* What the readers of command output share: the line in hand, the command that printed it, and each host's progress. */
#pragma once
#include "import/importer.h"
#include "import/tools/pattern.h"

/* Bounds what one host of a paste can hold, and so the time that look-ups take. */
#define IBDR_MOST_ITEMS 4096

#define IBDR_DEVICE_NAME "[a-z][\\w.-]{1,62}"
#define IBDR_PCI_ADDRESS "(?:[0-9a-f]{4,5}:)?[0-9a-f]{2}:[0-9a-f]{2}\\.[0-7]"

/* Output of several lines. */
enum ibdr_listing {
	IBDR_LISTING_NONE,
	IBDR_LISTING_ADAPTERS, /* a field a line: ibstat, ibstatus, ibv_devinfo */
	IBDR_LISTING_DEVICES,  /* a device or a port a line */
	IBDR_LISTING_NETDEVS,
	IBDR_LISTING_MODULES,
	IBDR_LISTING_PCI,
	IBDR_LISTING_DEVNODES,
};

struct ibdr_typed_command {
	char *text; /* NULL before the first */
	guint serial;
	struct ibdr_origin origin;
	const char *host;
	enum ibdr_listing lists; /* what it lists in full, but for `grep` */
	GRegex *grep;
	bool prompted, answered;
};

/* Where one host's output has got to. pdsh interleaves the lines of many. */
struct ibdr_cursor {
	const char *name;
	struct ibdr_host *host; /* if not the latest of that name */
	guint command;          /* the serial of the command that the next two count from */
	guint strays, values;   /* lines that no reader knew; bare values read */
	bool is_open;           /* it is among the open cursors */
	bool limit_changed;
	bool in_results; /* below the heading of perftest's table */
	double unit;     /* of that table's bandwidths, in Gb/s; 0 if it has latencies */
	char *section;   /* of mmlsconfig */
	char *unclaimed; /* the name of a function that lshw shows without a driver; "" until that is read */
	char *setting;   /* a variable of a pod whose value is on the next line */
	char *nid;       /* an o2ib interface of LNet, whose status is on the next line */

	struct ibdr_open_listing {
		enum ibdr_listing kind;
		struct ibdr_origin origin;
		guint rows, gap; /* gap: stray lines since the last row */
		guint records;   /* PCI functions, or GIDs */
		guint fields;    /* a bit for each enum ibdr_port_field that the port has shown */
		bool is_mellanox;
		bool of_verbs;       /* it is libibverbs' list, not the kernel's */
		bool is_surely_rdma; /* by the spelling of a state, or by its command */
		bool shows_addresses;
		bool commanded;  /* it follows its command */
		bool captioned;  /* it follows a caption that names another host's role */
		bool headed;     /* it began with a heading */
		bool whole;      /* its own content shows that nothing is missing */
		bool cut;        /* something was left out */
		bool unfinished; /* the last record has not reached its end */
		/* Devices and interfaces wait here until it is known whose they are. */
		struct ibdr_host *stage;
		struct ibdr_device *device;
		struct ibdr_host_port *port;
		struct ibdr_netdev *netdev;
		struct ibdr_pci *pci;
	} listing;
};

struct ibdr_paste {
	struct ibdr_evidence *evidence;
	const struct ibdr_line *line;
	const char *text; /* the line with single spaces, in `buffer` */
	GString *buffer;
	struct ibdr_groups groups;
	struct ibdr_typed_command command;
	enum ibdr_answer shows_output;   /* whether the writer kept what commands printed */
	GPtrArray *silent_commands;      /* listings' commands with no output, while that is not known */
	char *told_command;              /* the latest that the line source gave */
	guint64 master_guid, master_lid; /* the first master that sminfo showed, of whichever host */
	char *perftest_version;          /* likewise */
	struct ibdr_captions {
		char *role;        /* the latest of "Server:", "On node B" and the like */
		GHashTable *hosts; /* of the earlier roles */
		bool is_new;       /* it is none of those, and no listing has followed it */
		bool after_rule;   /* the last line was of dashes */
		char *name;        /* on the last line, if it came after such a one */
		const char *host;  /* interned: the hosts of the block of `clush -b` or dshbak that is open */
	} captions;
	struct ibdr_cursor *cursor;
	GPtrArray *cursors;
	GPtrArray *open_cursors; /* those that have begun a listing since the command */
	GHashTable *cursors_by_name;
};

#define IBDR_IN(paste, text, expression) IBDR_FIND(&(paste)->groups, text, 0, expression)
#define IBDR_MATCH(paste, expression) IBDR_IN(paste, (paste)->text, expression)
#define GROUP(n) (paste->groups.at[n])

/* The line closely follows a command that matches. */
#define IBDR_ANSWERS(paste, expression)                                                                                \
	(ibdr_paste_follows_command(paste) && IBDR_IN(paste, (paste)->command.text, expression))

bool ibdr_paste_follows_command(const struct ibdr_paste *paste);

/* Makes the cursor of that host the current one. */
void ibdr_paste_turn_to(struct ibdr_paste *paste, const char *name);
void ibdr_paste_clear(struct ibdr_paste *paste);
void ibdr_typed_command_clear(struct ibdr_typed_command *command);

/* The host that the line is about. Any listing that is still staged has ended. */
struct ibdr_host *ibdr_paste_host(struct ibdr_paste *paste);

/* Records a fact, seen on this line, under a formatted key. Always true. */
bool ibdr_paste_fact(struct ibdr_paste *paste, const char *value, const char *key_format, ...) G_GNUC_PRINTF(3, 4);
const char *ibdr_paste_known(struct ibdr_paste *paste, const char *key);

/* A decimal number, or hex after 0x; 0 if there is none or it is above `most`. */
guint64 ibdr_paste_number(const char *text, guint64 most);

/* command.c. A NULL text only ends the last command. */
void ibdr_paste_start_command(struct ibdr_paste *paste, const char *text, bool prompted);
/* The line is neither a command nor blank. */
void ibdr_paste_note_answer(struct ibdr_paste *paste);
/* What the prompt says of who ran the command, and where. */
void ibdr_read_prompt(struct ibdr_paste *paste);
bool ibdr_paste_is_bare_command(struct ibdr_paste *paste);
/* Takes a line such as "(no output)" for an empty listing. */
bool ibdr_paste_says_no_output(struct ibdr_paste *paste);
bool ibdr_paste_is_filtered(const struct ibdr_paste *paste);
bool ibdr_paste_would_show(const struct ibdr_paste *paste, const char *row);

/* captions.c: follows the lines that say whose output comes next. */
void ibdr_read_captions(struct ibdr_paste *paste);

/* listing.c */
struct ibdr_open_listing *ibdr_listing_continue(struct ibdr_paste *paste, enum ibdr_listing kind);
void ibdr_listing_note_stray(struct ibdr_paste *paste);
void ibdr_listing_close(struct ibdr_paste *paste);

/* stage.c: moves a listing's stage to the host that it belongs to. */
void ibdr_stage_commit(struct ibdr_paste *paste, const struct ibdr_open_listing *listing);
#define IBDR_UNNAMED_DEVICE "DEVICE"

/* ports.c: what several readers say about a port. */
enum ibdr_port_field {
	IBDR_PORT_STATE,
	IBDR_PORT_PHYS,
	IBDR_PORT_LAYER,
	IBDR_PORT_RATE,
	IBDR_PORT_WIDTH,
	IBDR_PORT_SPEED,
	IBDR_PORT_LID,
	IBDR_PORT_SM_LID,
	IBDR_PORT_LMC,
	IBDR_PORT_CAPS,
	IBDR_PORT_GUID,
	IBDR_PORT_MTU,
	IBDR_PORT_DEFAULT_GID,
};
/* False if the value is not one of that field. */
bool ibdr_port_read_field(struct ibdr_host_port *port, enum ibdr_port_field field, const char *value);
/* NULL for an empty slot or a bad address. `version` is "1", "2" or "". */
struct ibdr_gid *ibdr_port_read_gid(struct ibdr_host_port *port, const char *index, const char *address,
				    const char *version);
/* These set the origin of what they create. */
struct ibdr_device *ibdr_paste_device(const struct ibdr_paste *paste, struct ibdr_host *host, const char *name);
struct ibdr_host_port *ibdr_paste_port(const struct ibdr_paste *paste, struct ibdr_device *device, guint64 number);
struct ibdr_netdev *ibdr_paste_netdev(const struct ibdr_paste *paste, struct ibdr_host *host, const char *name);

/* The readers. Each is true if the line is surely its own; it may take facts from a line and still leave it. */
bool ibdr_read_adapters(struct ibdr_paste *paste);
bool ibdr_read_device_rows(struct ibdr_paste *paste);
bool ibdr_read_netdevs(struct ibdr_paste *paste);
bool ibdr_read_limits(struct ibdr_paste *paste);
bool ibdr_read_system(struct ibdr_paste *paste);
bool ibdr_read_modules(struct ibdr_paste *paste);
bool ibdr_read_pci(struct ibdr_paste *paste);
bool ibdr_read_files(struct ibdr_paste *paste);
bool ibdr_read_gpfs(struct ibdr_paste *paste);
bool ibdr_read_lnet(struct ibdr_paste *paste);
bool ibdr_read_perftest(struct ibdr_paste *paste);
bool ibdr_read_settings(struct ibdr_paste *paste);

/* system.c: a release that a sentence or a command names, which need not be the one installed. */
void ibdr_read_mentions(struct ibdr_paste *paste);

/* system.c: what port '1' or '2' of a card is set to run as. Always true. */
bool ibdr_paste_link_type(struct ibdr_paste *paste, char port, const char *type);

/* True if the line held several lines of adapter output. It may hold a message as well. */
bool ibdr_read_joined_adapters(struct ibdr_paste *paste);

/* Whether a closing listing leaves nothing out. */
bool ibdr_modules_finish(struct ibdr_paste *paste, const struct ibdr_open_listing *listing);
