#include "base/text.h"
#include "check/probe/parts.h"
#include "model/pkey.h"

/* PCIe a generation behind, or one flow on a bond of two, still gives half of the link's rate. */
#define SLOW_PERCENT 40

struct path {
	const struct ibdr_probe *probe;
	struct ibdr_report *report;
	const struct ibdr_probe_end *own, *far;
	const struct ibdr_probe_step *step; /* the one that went unanswered, if any */
	bool on_infiniband;
};

static bool find_path(struct path *path, const struct ibdr_probe *probe, struct ibdr_report *report)
{
	*path = (struct path){ probe, report, ibdr_probe_end_of(probe, "verbs", false),
			       ibdr_probe_end_of(probe, "verbs", true) };
	path->on_infiniband = path->own && ibdr_text_equal(path->own->transport, "InfiniBand");
	return path->own && path->far;
}

static struct ibdr_finding *add(const struct path *path, const char *cause, enum ibdr_confidence confidence,
				const char *title, const char *why)
{
	bool verbs_fail = path->step && ibdr_text_equal(path->step->stage, "verbs");
	struct ibdr_finding *finding =
		ibdr_report_add(path->report, cause, verbs_fail ? IBDR_ERROR : IBDR_WARNING, confidence, "%s", title);

	finding->why = g_strdup(why);
	ibdr_probe_at_end(finding, path->probe, path->own);
	ibdr_probe_at_end(finding, path->probe, path->far);
	if (path->step)
		ibdr_probe_saw_step(finding, path->probe, path->step);
	return finding;
}

static const char *name_of(const struct path *path, const struct ibdr_probe_end *end)
{
	return ibdr_probe_name(path->probe, end->on_peer);
}

static void saw_pkeys(struct ibdr_finding *finding, const struct path *path)
{
	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "P_Keys: %s has %s; %s has %s", name_of(path, path->own),
			 *path->own->pkeys ? path->own->pkeys : "none", name_of(path, path->far),
			 *path->far->pkeys ? path->far->pkeys : "none");
}

static bool on_one_subnet(const struct path *path)
{
	return path->own->sm_lid == path->far->sm_lid;
}

static void check_infiniband(const struct path *path)
{
	bool dropped = ibdr_probe_stopped_at(path->probe, "why", "pkey-counter");
	struct ibdr_finding *finding;

	if (!on_one_subnet(path) && !dropped) {
		finding = add(
			path, "wrong-device", IBDR_LIKELY, "The two ports are on different InfiniBand subnets",
			"They answer to different subnet managers, and a LID means nothing outside its own subnet.");
		ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "SM LID: %u on %s, %u on %s", path->own->sm_lid,
				 name_of(path, path->own), path->far->sm_lid, name_of(path, path->far));
		ibdr_finding_next(finding, "ibdoctor sminfo  # on both hosts; then choose ports of one fabric with -C");
		ibdr_probe_add_rival(path->report, "sm-conflict", "One fabric has two master subnet managers");
	} else if (dropped || !ibdr_pkeys_can_talk(path->own->pkey, path->far->pkey)) {
		finding = add(path, "pkey", IBDR_CONFIRMED, "The two ports share no partition in which they may talk",
			      "Both need the same P_Key, and at least one must be a full member (bit 0x8000).");
		saw_pkeys(finding, path);
		if (dropped)
			ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "the listener's count of P_Key violations rose");
	} else {
		finding = add(path, "routing", IBDR_POSSIBLE, "The fabric does not carry packets between the two ports",
			      "Both ports are active under one SM LID, and not even the first small message arrives.");
		finding->ruled_out =
			g_strdup("a dead peer, which still answers over TCP; nor the hosts' P_Keys, which match.");
		ibdr_finding_next(finding,
				  "ibdoctor fabric  # checks the routes and cables, here between LIDs %u and %u",
				  path->own->lid, path->far->lid);
		ibdr_probe_add_rival(path->report, "link-errors", "A cable or switch on the way drops the packets");
		ibdr_probe_add_rival(path->report, "wrong-device",
				     "The ports are on separate fabrics whose SMs have the same LID");
	}
}

static void check_other_gid(const struct path *path, const struct ibdr_probe_end *own, const struct ibdr_probe_end *far)
{
	g_autofree char *title = g_strdup_printf("GID index %u (%s) does not reach the peer, and index %u does",
						 path->own->gid_index, path->own->transport, own->gid_index);
	g_autofree char *own_text = ibdr_probe_describe_end(own), *far_text = ibdr_probe_describe_end(far);
	struct ibdr_finding *finding = add(path, "gid-index", IBDR_CONFIRMED, title,
					   "The same two ports exchange data when they use other GIDs.");

	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "passed: %s to %s", own_text, far_text);
	finding->fix =
		g_strdup_printf("Use GID index %u on %s and %u on %s, or repair the network of the GIDs that fail.",
				own->gid_index, name_of(path, own), far->gid_index, name_of(path, far));
}

static void check_filtered(const struct path *path)
{
	bool is_iwarp = ibdr_text_equal(path->own->transport, "iWARP");
	struct ibdr_finding *finding =
		add(path, "ip-config", IBDR_LIKELY,
		    is_iwarp ? "A firewall blocks iWARP's TCP connections between the two hosts"
			     : "A firewall drops RoCE packets (UDP port 4791) between the two hosts",
		    "The probes' own TCP port is reachable between the same two addresses, and RDMA packets get no "
		    "answer.");

	finding->ruled_out =
		g_strdup("a dead peer, a route or the MTU: the peer still answers, and the message was small.");
	ibdr_finding_next(finding, "nft list ruleset  # on both hosts; then the switches' ACLs and any security group");
	finding->fix = g_strdup(is_iwarp ? "Allow TCP between the two addresses, on the ports that rdma_cm hands out."
					 : "Allow UDP port 4791 in both directions, on the hosts and on the way.");
	if (!is_iwarp && !path->own->software)
		ibdr_probe_add_rival(path->report, "roce-lossless", "The switches pause or drop RoCE's traffic class");
}

static void check_ethernet(const struct path *path)
{
	const struct ibdr_probe *probe = path->probe;
	const struct ibdr_probe_step *no_ip = ibdr_probe_stopped_at(probe, "why", "ip-path");
	const struct ibdr_probe_end *own = ibdr_probe_end_of(probe, "other-gid", false);
	const struct ibdr_probe_end *far = ibdr_probe_end_of(probe, "other-gid", true);
	bool unresolved = !ibdr_text_is_one_of(path->step->name, "send|cm-connect");
	struct ibdr_finding *finding;
	/* A filter on IPv4 may well let a link-local IPv6 GID pass, and that is no reason to use one. */
	bool only_link_local_passes = own && !own->address && path->own->address;

	if (own && far && ibdr_probe_passed(probe, NULL, 0, "other-gid", "send") && !only_link_local_passes) {
		check_other_gid(path, own, far);
	} else if (ibdr_text_equal(path->own->transport, "datagram")) {
		finding = add(path, "ip-config", IBDR_LIKELY,
			      "The network does not carry datagrams between the two adapters",
			      "EFA traffic stays within one availability zone, and needs a rule that ordinary traffic "
			      "does not.");
		finding->fix = g_strdup("Give the security group rules that allow all traffic to and from itself.");
	} else if (!path->own->address || !path->far->address) {
		add(path, "gid-index", IBDR_LIKELY, "The link-local GIDs do not reach each other",
		    "A link-local GID works only within one Ethernet segment. Use one that stands for an IP address.");
	} else if (no_ip || unresolved) {
		g_autofree char *title = g_strdup_printf("There is no IP path from %s to %s, which RDMA needs",
							 path->own->address, path->far->address);

		finding = add(path, "ip-config", no_ip && unresolved ? IBDR_CONFIRMED : IBDR_LIKELY, title,
			      "RDMA over Ethernet follows the routes and neighbours of the interface that its GID "
			      "belongs to.");
		if (no_ip)
			ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "TCP between these addresses: %s",
					 g_strerror(no_ip->error));
		ibdr_finding_next(
			finding, "ping -c 3 -I %s %s",
			ibdr_text_as_word(path->own->netdev, ibdr_text_as_word(path->own->address, "INTERFACE")),
			ibdr_text_as_word(path->far->address, "PEER"));
		ibdr_probe_add_rival(path->report, "wrong-device",
				     "The two ports are on networks that are not meant to meet");
	} else if (ibdr_text_equal(path->own->transport, "RoCE v1")) {
		add(path, "gid-index", IBDR_LIKELY, "RoCE v1 does not get through where IP does",
		    "RoCE v1 is not IP and crosses no router. Use a RoCE v2 GID.");
	} else {
		check_filtered(path);
	}
}

static void check_mtu(const struct path *path)
{
	guint fails = path->step->size;
	bool proven = ibdr_probe_passed(path->probe, NULL, 0, "smaller-mtu", "sweep");
	g_autofree char *title =
		g_strdup_printf("The path drops packets of %u bytes, though both ports' MTU allows them", fails);
	struct ibdr_finding *finding =
		add(path, "mtu-mismatch", proven ? IBDR_CONFIRMED : IBDR_LIKELY, title,
		    "Small messages pass, so programs connect and then hang or time out on their first large one.");

	if (proven)
		ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "the same message passed in packets of %u bytes",
				 fails / 2);
	if (path->on_infiniband)
		ibdr_finding_next(finding, "ibdoctor fabric");
	else
		ibdr_finding_next(finding, "ping -c 3 -M do -s %u %s  # fails while a hop's MTU is too small",
				  fails + 64, ibdr_text_as_word(path->far->address, "PEER"));
	finding->fix = g_strdup_printf(
		"Raise the MTU of every switch and router on the way, or lower both hosts' RDMA MTU to %u.", fails / 2);
}

static void check_loss(const struct path *path)
{
	static const char why[] =
		"Small messages passed, and more traffic then ran out of retries while the peer was alive.";

	if (path->on_infiniband) {
		ibdr_finding_next(
			add(path, "link-errors", IBDR_POSSIBLE, "The path between the two ports loses packets", why),
			"ibdoctor fabric  # finds the link whose error counters rise");
		ibdr_probe_add_rival(path->report, "congestion", "The path is congested");
	} else {
		add(path, "roce-lossless", IBDR_POSSIBLE, "The network drops RoCE packets under load", why);
		ibdr_probe_add_rival(path->report, "link-errors", "A cable on the way corrupts packets");
	}
}

static void check_cm(const struct path *path)
{
	struct ibdr_finding *finding =
		add(path, "ip-config", IBDR_LIKELY, "Verbs work between the hosts, and rdma_cm does not",
		    "rdma_cm finds the peer through its IP address, which plain verbs do not need.");

	ibdr_finding_next(finding, "ping -c 3 -I %s %s", ibdr_text_as_word(path->own->netdev, "INTERFACE"),
			  ibdr_text_as_word(path->far->address, "PEER"));
	if (path->on_infiniband)
		ibdr_probe_add_rival(path->report, "pkey", "The IPoIB interfaces are in different partitions");
}

void ibdr_probe_check_silence(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			      struct ibdr_report *report)
{
	struct path path;

	if (!find_path(&path, probe, report))
		return;
	path.step = step;
	if (ibdr_text_equal(step->stage, "cm") || (path.on_infiniband && g_str_has_prefix(step->name, "cm-")))
		check_cm(&path);
	else if (ibdr_text_equal(step->name, "sweep") && step->size > 256 &&
		 (step->size <= MIN(path.own->mtu, path.far->mtu)))
		check_mtu(&path);
	else if (ibdr_text_is_one_of(step->name, "write|read|sweep|latency|bandwidth"))
		check_loss(&path);
	else if (path.on_infiniband)
		check_infiniband(&path);
	else
		check_ethernet(&path);
}

static void check_speed(const struct path *path)
{
	guint32 rate = MIN(path->own->rate_mbps, path->far->rate_mbps), mbps = path->probe->mbps;

	if (!mbps || path->own->software || path->far->software || (guint64)mbps * 100 >= (guint64)rate * SLOW_PERCENT)
		return;

	g_autofree char *title =
		g_strdup_printf("RDMA writes reach only %.1f of the link's %g Gb/s", mbps / 1e3, rate / 1e3);
	struct ibdr_finding *finding =
		add(path, "pcie-degraded", IBDR_POSSIBLE, title,
		    "One queue pair with 1 MiB messages normally fills a link, unless something else uses it.");

	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "%u Mb/s", mbps);
	ibdr_finding_next(finding, "ibdoctor host  # on both hosts: checks the PCIe links");
	ibdr_probe_add_rival(path->report, "link-degraded",
			     "A link between the switches is slower than the hosts' own");
	ibdr_probe_add_rival(path->report, path->on_infiniband ? "congestion" : "roce-lossless",
			     path->on_infiniband ? "Other traffic shares the path"
						 : "Other traffic or packet loss slows the path");
}

void ibdr_probe_check_path(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	struct path path;
	struct ibdr_finding *finding;

	if (!find_path(&path, probe, report) || !ibdr_probe_passed(probe, NULL, 0, "verbs", "sweep"))
		return;
	if (g_str_has_prefix(path.own->transport, "RoCE") && path.own->mtu != path.far->mtu) {
		finding =
			add(&path, "mtu-mismatch", IBDR_CONFIRMED, "The two ports have different MTUs",
			    "The probe passed because it used the smaller one. A program that uses its own port's MTU "
			    "fails on the first large message.");
		ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "RDMA MTU: %u on %s, %u on %s", path.own->mtu,
				 name_of(&path, path.own), path.far->mtu, name_of(&path, path.far));
		ibdr_finding_next(finding, "ip link show %s  # on both hosts",
				  ibdr_text_as_word(path.own->netdev, "INTERFACE"));
	}
	if (path.own->pkey_index || path.far->pkey_index) {
		finding = add(&path, "pkey", IBDR_POSSIBLE, "The two ports cannot talk with their first P_Keys",
			      "The probe passed in another partition. Most programs use index 0 unless they are told "
			      "otherwise.");
		saw_pkeys(finding, &path);
		finding->fix = g_strdup_printf("Tell programs to use P_Key 0x%04x.", path.own->pkey);
	}
	check_speed(&path);
}
