"""`history`, and `explain --history`."""

import json
import os
import time

import pytest
from render.fabrics import HOSTILE, Fabric
from support import causes, report, run

from .rounds import DAY, HOUR, MINUTE, START, kinds, places

UTC = {"env": {**os.environ, "TZ": "UTC"}}


def stamp(seconds, form="%Y-%m-%dT%H:%M:%SZ"):
    return time.strftime(form, time.gmtime(seconds))


@pytest.fixture
def eventful(rounds):
    rounds.step(6, 10 * MINUTE, lambda: rounds.rise("leaf1", 5, symbol_errors=100))
    rounds.step(4, HOUR)
    rounds.drop("leaf2", 1)
    rounds.clear("host8")
    rounds.edit = lambda fabric: fabric.narrow("leaf3", 6)
    rounds.step(2)
    return rounds


def test_what_changed_since(eventful):
    assert kinds(eventful.history()["changes"]) == [
        "start link-errors", "clear link-errors", "restart", "other", "start link-degraded"]
    late = eventful.history("--since", stamp(START + 5 * HOUR + 1))
    assert kinds(late["changes"]) == ["restart", "other", "start link-degraded"] and late["scans"] == 2
    assert kinds(late["open"]) == ["start link-degraded"]
    assert kinds(eventful.history("--until", stamp(START + HOUR))["changes"]) == ["start link-errors"]


def test_rates(eventful):
    rate, = eventful.history("--until", stamp(START + HOUR))["rates"]
    assert (rate["node"], rate["port"], rate["counter"], rate["rise"], rate["per_hour"]) == (
        "leaf1", 5, "SymbolErrorCounter", 600, 600)
    half, = eventful.history("--since", stamp(START + 35 * MINUTE), "--until", stamp(START + HOUR))["rates"]
    assert (half["rise"], half["per_hour"]) == (300, 600)


def test_what_a_port_has_done(eventful):
    far_name, far_port = eventful.far_end("leaf1", 5)
    for asked in ("leaf1", 5), ("LEAF1",), (far_name, far_port), (f"{eventful.net.nodes['leaf1'].guid:#018x}", 5):
        answer = eventful.history(*asked)
        assert kinds(answer["changes"]) == ["start link-errors", "clear link-errors"] and len(answer["rates"]) == 1
    assert kinds(eventful.history("host8")["changes"]) == ["restart"]
    assert eventful.history("leaf1", 6)["changes"] == eventful.history("host1")["changes"] == []


@pytest.mark.parametrize("description, asked", [
    ("MF0;ibsw7:MQM8700/U1", "ibsw7"), ("MF0;core:CS7500/L03/U1", "core"), ("cn7.example.org HCA-1", "cn7"),
    ("cn7.example.org HCA-1", "CN7.example.org"), ("cn7 mlx5_0", "cn7.example.org")])
def test_a_node_is_asked_for_by_its_host_name(rounds, description, asked):
    rounds.edit = lambda fabric: fabric.nodes["leaf1"].update(description=description)
    rounds.step(each=lambda: rounds.rise("leaf1", 5, symbol_errors=100))
    assert [rate["node"] for rate in rounds.history(asked, 5)["rates"]] == [description]


def test_switches_with_one_name_are_told_apart(rounds):
    def unmanaged(fabric):
        for name in rounds.net.switches:
            fabric.nodes[name]["description"] = "Quantum Mellanox Technologies"

    rounds.edit = unmanaged
    flap, = rounds.step(2, each=lambda: rounds.drop("leaf1", 5))
    named = f"Quantum Mellanox Technologies ({rounds.net.nodes['leaf1'].guid:#018x}) port 5"
    assert named in flap["title"] and flap["where"][0]["node"] == "Quantum Mellanox Technologies"
    assert f"\n{named} " in run("history", "--history", rounds.file).stdout


def test_a_host_keeps_its_name_while_it_boots(rounds):
    rounds.drop("leaf1", 1)
    rounds.clear("host4")
    rounds.edit = lambda fabric: fabric.nodes["host4"].update(description="MT4123 ConnectX6   Mellanox Technologies")
    assert [change["title"] for change in rounds.step()] == ["host4 mlx5_0 restarted"]
    assert "restart" in kinds(rounds.history("host4")["changes"])


def test_text(eventful):
    text = run("history", "--history", eventful.file, **UTC).stdout
    assert text.startswith(f"13 scans, from {stamp(START, '%F %T')} to ")
    assert f"{stamp(START + 600, '%F %T')}  FAULT    The link from leaf1 port 5 to " in text
    assert text.index("have not cleared") < text.index("CLEARED") < text.index("SymbolErrorCounter  600")
    assert "no scan in that time" in run("history", "--history", eventful.file, "--since", "1h").stdout


@pytest.mark.parametrize("since, scans", [
    ("yesterday", 0), ("today", 0), ("00:00", 0), ("0:00:01", 0), ("2 hours ago", 0), ("-3d", 0), ("2000w", 1),
    ("2026-02-02", 1), ("2026-02-02 02:40", 1), ("2026-02-02 02:40:01", 0), ("2026-02-02T03:40+01:00", 1)])
def test_forms_of_time(rounds, since, scans):
    done = run("history", "--history", rounds.file, "--json", f"--since={since}", **UTC)
    assert json.loads(done.stdout)["scans"] == scans


@pytest.mark.parametrize("arguments, message", [
    (["--since", "soon"], "is not a time"), (["--since", "1h", "--until", "2h"], "later than"),
    (["leaf9"], 'no node "leaf9"'), (["leaf1", "9"], "no port 9"), (["leaf1", "x"], "not a port number"),
    (["' OR 1 --"], "no node"), (["--since", "nan"], "is not a time"), (["--since", "1e99d"], "is not a time")])
def test_bad_questions(rounds, arguments, message):
    done = run("history", "--history", rounds.file, *arguments)
    assert done.returncode == 3 and message in done.stderr


def test_hostile_names_stay_text(rounds):
    def rename(fabric):
        fabric.nodes["leaf1"]["description"] = "".join(HOSTILE)

    rounds.edit = rename
    rounds.rise("leaf1", 5, symbol_errors=100)
    shown = rounds.watch("-v", *rounds.snapshots()).stdout + run("history", "--history", rounds.file, "-v").stdout
    assert HOSTILE[0] in shown and not {"\x1b", "\u202e"} & set(shown)


def retry_log(seconds, peer="host9"):
    return (f"{stamp(seconds, '%Y-%m-%d_%H:%M:%S.000+0000')}: [E] VERBS RDMA rdma read error IBV_WC_RETRY_EXC_ERR to "
            f"10.0.0.{peer[4:]} ({peer}) on mlx5_0 port 1 fabnum 0 vendor_err 129\n")


def test_a_log_meets_the_fabric_as_it_was(eventful):
    def explain(seconds):
        return report("explain", "--history", eventful.file, stdin=retry_log(seconds))

    then = explain(START + 25 * MINUTE)
    assert causes(then)[0] == "link-errors" and ("leaf1", 5) in places(then["findings"][0])
    assert "link-degraded" not in causes(then) and then["fabric"]["adapters"] == 24
    assert "link-degraded" in causes(explain(eventful.time + 30))
    for outside in START - DAY, eventful.time + DAY:
        blind = explain(outside)
        assert "fabric" not in blind and "no scan from shortly before" in str(blind["unchecked"])


def test_failures_are_traced_on_the_routes_of_their_time(rounds):
    def crosses(source, target):
        at, port = source, 1
        while (at := rounds.net.nodes[at].links[port][0]) != target:
            if (at, port := fabric.tables[at][fabric.lids[target]]) in cable:
                return True
        return False

    fabric, cable, hosts = Fabric(rounds.net), {("leaf1", 5), rounds.far_end("leaf1", 5)}, rounds.net.hosts
    log = "".join(f"{a}: {retry_log(START + 30, b)}" for a in hosts for b in hosts if a != b and crosses(a, b))
    rounds.pull("leaf1", 5)
    rounds.step(3)
    found = report("explain", "--history", rounds.file, stdin=log)
    assert places(found["findings"][0]) == cable and "link-down: The link from leaf1 port 5" in str(found["notes"])


def test_the_fabric_at_a_given_time_can_be_saved(eventful, tmp_path):
    for name, seconds in ("good", START + 4 * HOUR), ("bad", eventful.time):
        run("explain", "--history", eventful.file, "--at", stamp(seconds), "--save", tmp_path / name)
    assert causes(report("diff", tmp_path / "good", tmp_path / "bad")) == ["link-degraded"]
