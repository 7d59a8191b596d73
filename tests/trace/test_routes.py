"""Failing pairs and a fabric give the bad part, and nothing else."""

import base64
import json
import random
import re
from datetime import datetime, timezone

import pytest

from support import IBDOCTOR, alarms, parse_report, report, run
from testbed.fabric import Sim
from testbed.storms import START, Cluster
from testbed.topology import Net, fat_tree2, fat_tree3


def trace(cluster, log, *more, snapshot=None):
    return report("explain", snapshot or cluster.snapshot, "-", *more, stdin=log)


def blamed(cluster, parsed):
    return [cluster.blamed(finding) for finding in alarms(parsed) if finding["where"] and not finding.get("rival")]


def storm(cluster, seed, kinds=("cable",), count=30, strays=2):
    rng = random.Random(seed)
    bad = [cluster.choose(kind, rng) for kind in kinds]
    pairs = [pair for part in bad for pair in cluster.victims(part, count, rng)] + cluster.strays(strays, rng)
    rng.shuffle(pairs)
    return bad, pairs


def words(finding):
    return " ".join([finding["title"], finding.get("why", ""), *(proof["text"] for proof in finding["evidence"])])


@pytest.mark.parametrize("trials", [20, pytest.param(400, marks=pytest.mark.slow)])
def test_a_silently_bad_cable_is_the_one_finding(cluster, trials):
    right = 0
    for seed in range(trials):
        bad, pairs = storm(cluster, seed)
        found = [(cluster.blamed(f), f["cause"], f["confidence"]) for f in alarms(trace(cluster, cluster.log(pairs)))]
        right += found == [(bad[0], "link-errors", "likely")]
    assert right >= 0.95 * trials


@pytest.mark.parametrize("kinds", [["host"], ["switch"], ["cable", "cable"], ["cable", "host"], ["host", "switch"]])
def test_other_parts_and_two_at_once(cluster, kinds):
    for seed in range(2):
        bad, pairs = storm(cluster, seed, kinds)
        found = blamed(cluster, trace(cluster, cluster.log(pairs)))
        assert len(found) == len(bad) and set(found) == set(bad)


@pytest.mark.slow
def test_likely_is_right_four_times_in_five_on_thin_evidence(cluster):
    verdicts = []
    for seed in range(400):
        bad, pairs = storm(cluster, seed, [["cable", "host", "switch"][seed % 3]], count=2 + seed % 4, strays=seed % 5)
        verdicts += [cluster.blamed(finding) in bad for finding in alarms(trace(cluster, cluster.log(pairs)))
                     if finding["where"] and finding["confidence"] == "likely"]
    assert len(verdicts) > 50 and sum(verdicts) >= 0.8 * len(verdicts)


@pytest.mark.parametrize("program", ["NCCL", "UCX", "Open MPI", "Lustre"])
def test_each_program(cluster, save, program):
    bad, pairs = storm(cluster, 1)
    parsed = trace(cluster, cluster.log(pairs, program), "--hosts", save(cluster.hosts_file()))
    assert [cluster.blamed(finding) for finding in alarms(parsed)] == bad
    assert "tracing" not in [gap["what"] for gap in parsed["unchecked"]]


def test_addresses_come_from_host_snapshots_when_adapters_have_factory_names(cluster, save):
    bad, pairs = storm(cluster, 2)
    data, nodes = cluster.load()
    for name in cluster.hosts:
        nodes[name]["description"] = "MT4123 ConnectX6 Mellanox Technologies"
    nameless = save(data)
    assert not blamed(cluster, trace(cluster, cluster.log(pairs), snapshot=nameless))
    hosts = [{"name": name, "netdevs": [{"name": "ib0", "addresses": [f"{address}/16"]}], "devices": [
        {"name": "mlx5_0", "ports": [{"number": 1, "netdev": "ib0", "guid": nodes[name]["ports"][1]["guid"]}]}]}
        for name, address in cluster.addresses.items()]
    surveys = save({"schema": data["schema"], "hosts": hosts})
    assert blamed(cluster, trace(cluster, cluster.log(pairs, "Lustre"), surveys, snapshot=nameless)) == bad
    guids = save("".join(f"{address} {name} {nodes[name]['guid']}\n" for name, address in cluster.addresses.items()))
    assert blamed(cluster, trace(cluster, cluster.log(pairs, "NCCL"), "--hosts", guids, snapshot=nameless)) == bad


def test_nccl_tells_its_own_addresses(cluster):
    bad, pairs = storm(cluster, 3)
    start = "".join(f"{name}:1:1 [0] NCCL INFO Bootstrap : Using ib0:{address}<0>\n"
                    for name, address in cluster.addresses.items())
    assert blamed(cluster, trace(cluster, start + cluster.log(pairs, "NCCL"))) == bad


def test_a_peer_named_by_its_gid(cluster, save):
    bad, pairs = storm(cluster, 4)
    rules = save("program: Site\nsignatures:\n  - match: 'no answer from gid {peer_gid}'\n"
                 "    fields: {status: RETRY_EXC_ERR}\n    source: a test\n    example: no answer from gid fe80::1\n")
    rules.rename(rules.with_suffix(".yaml"))
    log = "".join(f"{a}: no answer from gid fe80::2:c903:0:{cluster.net.nodes[b].guid + 1 & 0xffff:x}\n"
                  for a, b in pairs)
    assert blamed(cluster, trace(cluster, log, "--knowledge", rules.parent)) == bad


def test_a_file_for_each_host(cluster, tmp_path):
    bad, pairs = storm(cluster, 5)
    for pair in pairs:
        (tmp_path / pair[0]).mkdir(exist_ok=True)
        with open(tmp_path / pair[0] / "mmfs.log", "a") as log:
            log.write(cluster.line("GPFS", pair).split(": ", 1)[1])
    assert blamed(cluster, report("explain", cluster.snapshot, tmp_path)) == bad


def test_unknown_addresses_are_a_gap_with_its_remedy(cluster):
    parsed = trace(cluster, cluster.log(storm(cluster, 1)[1], "NCCL"))
    assert not blamed(cluster, parsed)
    assert ["--hosts" in gap["why"] for gap in parsed["unchecked"] if gap["what"] == "tracing"] == [True]


@pytest.mark.parametrize("text, message", [("10.0.0.1 node1\n10.0.0.2 $(x)\n", ":2:"), ("node1\n", "two names")])
def test_a_bad_hosts_file_is_refused(save, text, message):
    done = run("explain", "--hosts", save(text), "-")
    assert done.returncode == 3 and message in done.stderr


def test_a_saved_snapshot_traces_alike(cluster, save, tmp_path):
    bad, pairs = storm(cluster, 6)
    trace(cluster, cluster.log(pairs, "Lustre"), "--hosts", save(cluster.hosts_file()), "--save", tmp_path / "all")
    assert blamed(cluster, report("explain", tmp_path / "all")) == bad


PATTERNS = {
    "everyone": lambda hosts, rng: rng.sample(hosts, 2),
    "a job on two leaves": lambda hosts, rng: rng.sample(hosts[8:16], 2),
    "a job in one pod": lambda hosts, rng: rng.sample(hosts[16:32], 2),
    "a job in two pods": lambda hosts, rng: rng.sample(hosts[16:48], 2),
    "a scattered job": lambda hosts, rng: rng.sample(hosts[::11], 2),
    "eight servers": lambda hosts, rng: rng.sample([rng.choice(hosts[:8]), rng.choice(hosts[8:])], 2),
    "two servers' logs": lambda hosts, rng: (rng.choice(hosts[:2]), rng.choice(hosts[8:])),
}


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("trials", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_what_carries_the_traffic_anyway_is_not_blamed(cluster, pattern, trials):
    accused = 0
    for seed in range(trials):
        rng = random.Random(seed)
        pairs = [tuple(PATTERNS[pattern](cluster.hosts, rng)) for _ in range([30, 300, 12][seed % 3])]
        accused += any(finding["where"] and finding["confidence"] != "possible"
                       for finding in alarms(trace(cluster, cluster.log(pairs))))
    assert accused <= trials // 20


def test_a_cable_beats_the_servers_that_every_pair_has(cluster):
    servers, rng = cluster.hosts[:8], random.Random(0)
    bad = cluster.cable("leaf20", 6)
    pairs = [(client, server) for client in cluster.hosts[8:] for server in servers]
    failing = [pair for pair in pairs if bad in cluster.parts(*pair)] + rng.sample(pairs, 2)
    assert blamed(cluster, trace(cluster, cluster.log(failing))) == [bad]


def test_what_a_few_hosts_share_is_only_noted(cluster):
    pairs = [(host, peer) for host in ("host0", "host41") for peer in cluster.hosts if cluster.leaf(peer) == "leaf20"]
    parsed = trace(cluster, cluster.log(pairs))
    assert not blamed(cluster, parsed)
    assert any(note.startswith("All 8 failing pairs cross the switch leaf20") for note in parsed["notes"])


def test_one_hosts_log_can_show_an_uplink(cluster):
    bad = cluster.cable("leaf0", 6)
    pairs = [("host0", peer) for peer in cluster.hosts[1:] if bad in cluster.parts("host0", peer)]
    assert blamed(cluster, trace(cluster, cluster.log(pairs))) == [bad]


def test_a_host_that_tells_of_nothing_has_died(cluster):
    first, rival = alarms(trace(cluster, cluster.log((host, "host7") for host in cluster.hosts[10::9])))
    assert (first["cause"], first["where"][0]["node"]) == ("peer-died", "host7 mlx5_0")
    assert rival["rival"] and cluster.blamed(rival) == cluster.cable("host7", 1)


@pytest.mark.parametrize("with_fabric", [True, False])
def test_two_hosts_that_all_others_lose_are_both_named(cluster, with_fabric):
    log = cluster.log((host, server) for host in cluster.hosts[40:] for server in ("host1", "host14"))
    parsed = trace(cluster, log) if with_fabric else report("explain", "-", stdin=log)
    assert sorted((f["title"], f["confidence"]) for f in alarms(parsed) if not f.get("rival")) == [
        (f"{name} stopped answering", "possible") for name in ("host1", "host14")]


def test_a_rack_that_tells_of_nothing_may_have_lost_power(cluster):
    rng = random.Random(1)
    pairs = [(rng.choice(cluster.hosts[40:]), rng.choice(cluster.hosts[36:40])) for _ in range(30)]
    first, rival = alarms(trace(cluster, cluster.log(pairs)))
    assert (cluster.blamed(first), first["confidence"]) == ({("leaf9", 0)}, "possible")
    assert (rival["title"], rival["rival"]) == ("host[36-39] stopped answering", True)


def test_a_name_is_never_code_in_a_command(cluster, save):
    data, nodes = cluster.load()
    for name, node in nodes.items():
        node["description"] = f"{name}$(id)\nid mlx5_0;id"
    for kind in "cable", "host", "switch":
        log = cluster.log(storm(cluster, 1, [kind])[1], "UCX")
        guids = save("".join(f"{name} {nodes[name]['guid']}\n" for name in cluster.hosts))
        for more in [], ["--hosts", guids]:
            commands = [command for finding in trace(cluster, log, *more, snapshot=save(data))["findings"]
                        for command in finding["next"]]
            assert commands and not [command for command in commands if re.search(r"\bid\b", command)]


def test_incidents_are_told_apart_in_time(cluster):
    (old,), many = storm(cluster, 7, count=200)
    (new,), few = storm(cluster, 8, count=6, strays=0)
    found = alarms(trace(cluster, cluster.log(few, time=START + 86400 * 3) + cluster.log(many)))
    assert [cluster.blamed(finding) for finding in found] == [old, new]
    assert "All 6 failing pairs" in words(found[1])


def test_a_failure_now_and_then_adds_up(cluster):
    bad, pairs = storm(cluster, 9, count=12)
    log = "".join(cluster.line("GPFS", pair, START + 3600 * hour) for hour, pair in enumerate(pairs))
    assert blamed(cluster, trace(cluster, log)) == bad


def inseparable(cluster):
    """Pairs from one leaf to one host, which cross the same cables."""
    pairs = [(host, "host127") for host in cluster.hosts[:4]]
    return pairs + [(b, a) for a, b in pairs], cluster.cable(*cluster.exits("leaf0", "host127")[1])


def test_parts_that_cannot_be_told_apart_are_rivals_with_a_probe_that_decides(cluster, save):
    route = [cluster.cable(*end) for end in cluster.exits("leaf0", "host127")]
    log = cluster.log((host, "host127") for host in cluster.hosts[:4]) + cluster.log([("host127", "host0")])
    first, *rivals = alarms(trace(cluster, log))
    assert first["confidence"] == "possible" and "cannot tell" in first["why"] and cluster.blamed(first) in route
    assert rivals and all(rival["rival"] for rival in rivals)
    peer, host = re.match(r"ibdoctor probe (\w+)  # on (\w+)", first["next"][1]).groups()
    crossed = cluster.parts(host, peer)
    assert cluster.blamed(first) in crossed and cluster.blamed(rivals[0]) not in crossed
    passed = save({"schema": "ibdoctor.snapshot/1", "probes": [{
        "mode": 1, "host": host, "peer_host": peer, "steps": [{"stage": "verbs", "name": "sweep", "result": "passed"}],
        "ends": [{"use": "verbs", "device": "mlx5_0", "port": 1, "transport": "InfiniBand", "pkeys": "0xffff",
                  "on_peer": far} for far in (False, True)]}]})
    assert cluster.blamed(first) not in blamed(cluster, trace(cluster, log, passed))


def test_rising_counters_decide_and_keep_their_finding(cluster, save):
    pairs, bad = inseparable(cluster)
    data, nodes = cluster.load()
    name, port = min(bad)
    clean = nodes[name]["ports"][port]["counters"]
    nodes[name]["ports"][port].update(earlier_counters=clean,
                                      counters={**clean, "time": clean["time"] + 10**6, "symbol_errors": 412})
    (finding,) = alarms(trace(cluster, cluster.log(pairs), snapshot=save(data)))
    assert (cluster.blamed(finding), finding["confidence"]) == (bad, "confirmed")
    assert "All 4 failing pairs cross it" in words(finding) and "rose by 412" in words(finding)


def test_opensms_log_decides(cluster):
    pairs, bad = inseparable(cluster)
    name, port = min(bad)
    trap = (f"{datetime.fromtimestamp(START, timezone.utc):%Y-%m-%dT%H:%M:%S}Z Received Generic Notice type:1 num:129 "
            f"(Local Link integrity threshold reached) Producer:2 (Switch) from LID:{cluster.lids[name]} Port {port}\n")
    (finding,) = alarms(trace(cluster, cluster.log(pairs) + trap))
    assert cluster.blamed(finding) == bad and "num:129" in words(finding)


def test_a_flap_in_opensms_log_counts(cluster):
    pairs, bad = inseparable(cluster)
    traps = "".join("Received Generic Notice type:1 num:128 (Link state change) Producer:2 (Switch) from "
                    f"LID:{cluster.lids[name]}\n" for name, _ in bad)
    assert blamed(cluster, trace(cluster, cluster.log(pairs) + traps)) == [bad]


def test_a_hole_in_a_table_takes_its_pairs(cluster, save):
    data, nodes = cluster.load()
    table = bytearray(cluster.tables["leaf0"])
    table[cluster.lids["host127"]] = 255
    nodes["leaf0"]["lft"] = base64.b64encode(table).decode()
    (finding,) = alarms(trace(cluster, cluster.log(inseparable(cluster)[0]), snapshot=save(data)))
    assert finding["cause"] == "routing" and "All 4 failing pairs have a route that ends there" in words(finding)


@pytest.mark.parametrize("change, caveat", [({"adaptive_routing": True}, "adaptive"), ({}, "tables")])
def test_without_fixed_routes_the_switch_and_its_cables_are_one_suspect(cluster, save, change, caveat):
    data, nodes = cluster.load()
    for name in cluster.tables:
        nodes[name].update(change)
        if not change:
            del nodes[name]["lft"]
    rng = random.Random(1)
    pairs = [rng.sample([rng.choice(cluster.hosts[36:40]), rng.choice(cluster.hosts[40:])], 2) for _ in range(30)]
    first = alarms(trace(cluster, cluster.log(pairs), snapshot=save(data)))[0]
    assert first["confidence"] == "possible" and caveat in first["why"] and first["next"]
    assert "leaf9" in {name for name, _ in cluster.blamed(first)}


@pytest.mark.parametrize("model, title", [(0xD2F0, "leaf9, or one of its cables, drops"), (0xC738, "leaf9 drops")])
def test_a_switch_that_may_route_adaptively_is_not_blamed_alone(cluster, save, model, title):
    data, nodes = cluster.load()
    nodes["leaf9"]["device_id"] = model
    rng = random.Random(1)
    pairs = [rng.sample([rng.choice(cluster.hosts[36:40]), rng.choice(cluster.hosts[40:])], 2) for _ in range(30)]
    (finding,) = alarms(trace(cluster, cluster.log(pairs), snapshot=save(data)))
    assert title in finding["title"] and ("cable" in finding["fix"]) == ("cable" in title)


def trials(cluster, bad, outcome, rounds=12):
    rng, hosts, found = random.Random(0), list(cluster.hosts), []
    for _ in range(rounds):
        rng.shuffle(hosts)
        found += [{"host": a, "peer_host": b, "outcome": outcome if bad in cluster.parts(a, b) else 0}
                  for a, b in zip(hosts[::2], hosts[1::2])]
    return json.dumps({"schema": "ibdoctor.snapshot/1", "trials": found})


@pytest.mark.parametrize("outcome, cause", [(1, "link-degraded"), (2, "link-errors")])
@pytest.mark.parametrize("kind", ["cable", "host", "switch"])
def test_tested_pairs(cluster, save, kind, outcome, cause):
    bad = cluster.choose(kind, random.Random(3))
    (finding,) = alarms(report("explain", cluster.snapshot, save(trials(cluster, bad, outcome))))
    assert (cluster.blamed(finding), finding["cause"], finding["confidence"]) == (bad, cause, "likely")


def test_hosts_with_several_rails(tmp_path):
    net = Net()
    spines = [net.add(f"spine{i}", 8, switch=True) for i in range(4)]
    for rail in range(2):
        for group in range(4):
            leaf = net.add(f"leaf{rail}_{group}", 8, switch=True)
            for i in range(4):
                adapter = net.add(f"gpu{group * 4 + i}_{rail}")
                net.nodes[adapter].desc = f"gpu{group * 4 + i} mlx5_{rail}"
                net.link(adapter, 1, leaf, i + 1)
                net.link(leaf, i + 5, spines[i], rail * 4 + group + 1)
    cluster = Cluster(net, IBDOCTOR, tmp_path / "fabric.json")
    bad, rail = cluster.cable("leaf1_2", 6), [name for name in net.hosts if name.endswith("_1")]
    log = cluster.log((a, b) for a in rail for b in rail if a != b and bad in cluster.parts(a, b))
    log = re.sub(r"(gpu\d+)_1", r"\1", log).replace("mlx5_0", "mlx5_1")
    assert blamed(cluster, trace(cluster, log)) == [bad]


def test_a_live_scan_with_logs(cluster, save):
    bad, pairs = storm(cluster, 10)
    with Sim(fat_tree3(8, 128)) as sim:
        sim.start_sm(engine="ftree")
        done = sim.run(IBDOCTOR, "fabric", "--pause", "0", "--json", save(cluster.log(pairs)))
    assert blamed(cluster, parse_report(done)) == bad


def test_a_cable_that_has_since_been_routed_around(tmp_path, save):
    cluster = Cluster(fat_tree2(8, 32), IBDOCTOR, tmp_path / "before.json")
    bad = cluster.cable("leaf3", 6)
    log = save(cluster.log(cluster.victims(bad, 30, random.Random(0))))
    with Sim(cluster.net) as sim:
        manager = sim.start_sm(engine="ftree")
        sim.cmd('Unlink "leaf3"[6]')
        manager.sweep()
        done = sim.run(IBDOCTOR, "fabric", "--pause", "0", "--json", "--baseline", cluster.snapshot, log)
    (finding,) = alarms(parse_report(done))
    assert (finding["cause"], cluster.blamed(finding)) == ("link-down", bad) and "failing pairs" in words(finding)
