"""`explain` on what the stock tools and OpenSM write for a simulated fabric."""

import random
import re

import pytest

from fabric import faults
from fabric.faults import broken, cable, summary
from support import causes, explain, report, run
from testbed.fabric import Sim
from testbed.scans import Snapshot, links_of
from testbed.topology import fat_tree2, ring

TOPOLOGIES = ["ibnetdiscover", "ibnetdiscover -f", "ibnetdiscover -g", "ibnetdiscover -s", "ibnetdiscover -p",
              "iblinkinfo", "iblinkinfo -l", "iblinkinfo -p"]
SUITE = ["ibnetdiscover", "dump_fts", "ibqueryerrors"]


def session(sim, *commands):
    """The commands and their output, as a terminal shows them."""
    runs = ((command, sim.run(*command.split())) for command in commands)
    return "".join(f"[root@admin ~]# {command}\n{done.stderr}{done.stdout}" for command, done in runs)


@pytest.fixture(scope="module")
def flawed():
    """A narrow link, a link with errors and a missing route."""
    net = fat_tree2(8, 32)
    kinds = [faults.OneLane(net, "host5", 5, ""), faults.SymbolErrors(net, "host9", 6, ""),
             faults.MissingRoute(net, "host13", 5, "host20")]
    with broken(net, kinds, config={"log_flags": "0x43"}) as sim:
        sim.found = [(fault.cause, fault.where()) for fault in kinds]
        yield sim


@pytest.mark.parametrize("command", TOPOLOGIES)
def test_every_form_gives_the_same_cables_and_fault(flawed, command):
    text = session(flawed, command)
    assert Snapshot(run("explain", "--save", "-", stdin=text).stdout).links() == links_of(flawed.net)
    assert summary(explain(text)) == flawed.found[:1]


@pytest.mark.parametrize("commands", [
    SUITE, SUITE[::-1], ["iblinkinfo", "dump_fts -n", "ibqueryerrors -r"],
    ["ibnetdiscover -p", "dump_fts -a", "ibqueryerrors --data"]])
def test_dumps_join_into_one_fabric_in_one_paste_or_as_files(flawed, commands, tmp_path):
    for command in commands:
        (tmp_path / command.split()[0]).write_text(flawed.run(*command.split()).stdout)
    for found in explain(session(flawed, *commands)), report("explain", tmp_path):
        assert sorted(summary(found), key=lambda finding: finding[0]) == flawed.found
        assert found["fabric"] == {"switches": 12, "adapters": 32, "routers": 0, "links": 64}


def test_ibroute_for_each_switch(flawed):
    commands = [f"ibroute {flawed.lid(name)}" for name in flawed.net.switches]
    assert summary(explain(session(flawed, "ibnetdiscover", *commands), "--skip", "rates")) == flawed.found[2:]


@pytest.mark.parametrize("lids", ["0 10", "1 10", "20 30"])
def test_tables_of_a_range_of_lids_show_no_holes(flawed, lids):
    found = explain(session(flawed, "ibnetdiscover", f"dump_fts {lids}"), "--skip", "rates")
    assert all(finding in flawed.found for finding in summary(found))
    assert sum("routes" in gap["what"] for gap in found["unchecked"]) == 1


def test_tables_alone_ask_for_the_cables(flawed):
    assert "`ibnetdiscover`" in explain(session(flawed, "dump_fts -n"))["unchecked"][0]["why"]


def test_one_healthy_port_is_ok(flawed):
    assert explain(session(flawed, "smpquery -D portinfo 0 1"))["verdict"] == "ok"


def test_every_form_shows_that_no_manager_runs():
    with Sim(fat_tree2(4, 8)) as sim:
        for command in "ibnetdiscover", "ibnetdiscover -p", "iblinkinfo", "iblinkinfo -l":
            assert summary(explain(session(sim, command))) == [("sm-missing", set())], command


def test_discovery_from_a_port_with_no_link():
    with broken(fat_tree2(4, 8), []) as sim:
        sim.cmd('Unlink "host0"[1]')
        assert summary(explain(session(sim, "ibnetdiscover"))) == [("link-down", {("host0", 1)})]


def test_errors_alone_name_their_cable(flawed):
    assert summary(explain(session(flawed, "ibqueryerrors -r"))) == flawed.found[1:2]
    assert summary(explain(session(flawed, "ibqueryerrors"))) == [("link-errors", {("leaf2", 6)})]


def test_perfquery_joins_the_topology_by_lid(flawed):
    text = session(flawed, "ibnetdiscover", f"perfquery {flawed.lid('leaf2')} 6")
    assert summary(explain(text, "--skip", "rates")) == flawed.found[1:2]


@pytest.mark.parametrize("tables", ["opensm-lfts.dump", "opensm.fdbs"])
def test_opensm_s_dumps(flawed, tables):
    [folder] = flawed.dir.glob("sm-*")
    found = report("explain", folder / "opensm-subnet.lst", folder / tables, folder / "opensm.mcfdbs")
    assert summary(found) == flawed.found[:1] and found["fabric"]["links"] == 64
    assert not any("routes" in gap["what"] for gap in found["unchecked"])


@pytest.mark.parametrize("command", ["ibnetdiscover", "ibnetdiscover -p", "iblinkinfo", "iblinkinfo -l", "dump_fts"])
def test_a_dump_that_is_cut_short_invents_no_fault(flawed, command):
    text = flawed.run(*command.split()).stdout
    before = session(flawed, "ibnetdiscover") if command == "dump_fts" else ""
    for eighths in range(1, 8):
        cut = len(text) * eighths // 8
        for part in text[:cut], text[cut:]:
            found = summary(explain(before + part))
            assert all(any(cause == real and where & place for real, place in flawed.found) for cause, where in found)


FORMS = {
    "windows": lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "quoted": lambda text: "".join(f"> {line}" for line in text.splitlines(keepends=True)),
    "pdsh": lambda text: "".join(f"admin1: {line}" for line in text.splitlines(keepends=True)),
    "no tabs": lambda text: text.replace("\t", ""),
    "squeezed": lambda text: "\n".join(" ".join(line.split()) for line in text.splitlines()),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "no-break spaces": lambda text: text.expandtabs().replace("  ", " \xa0"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("topology", ["ibnetdiscover", "iblinkinfo"])
def test_pasting_changes_nothing(flawed, topology, form):
    text = "".join(flawed.run(*command.split()).stdout for command in (topology, *SUITE[1:]))
    assert summary(explain(FORMS[form](text))) == summary(explain(text)) != []


@pytest.mark.parametrize("kind, where", [
    (faults.PulledUplink, {("leaf1", 5), ("spine0", 2)}), (faults.PulledHost, {("leaf1", 2)}),
    (faults.DeadHost, {("leaf1", 2)}), (faults.DeadSwitch, {(f"spine{n}", 2) for n in range(4)}),
    (faults.DuplicateLid, {("host5", 1), ("host20", 1)}), (faults.RouteLoop, {("leaf1", None)})])
def test_faults_show_in_the_stock_tools_output(kind, where):
    net = fat_tree2(8, 32)
    with broken(net, [kind(net, "host5", 5, "host20")]) as sim:
        assert summary(explain(session(sim, "ibnetdiscover", "dump_fts -n"))) == [(kind.cause, where)]


def test_adapters_that_the_tools_merged_are_not_called_down():
    net = fat_tree2(8, 32)
    with broken(net, [faults.DuplicateHostGuid(net, "host5", 5, "host20")]) as sim:
        for commands in ["ibnetdiscover", "dump_fts -n"], ["iblinkinfo"]:
            assert causes(explain(session(sim, *commands))) == ["duplicate-address"]


def test_a_switch_that_did_not_give_its_table_is_not_accused_of_having_none():
    net = fat_tree2(8, 32)
    with broken(net, [faults.HalfMuteSwitch(net, "host5", 5, "")]) as sim:
        found = explain(session(sim, "ibnetdiscover", "dump_fts -n"))
    assert "routing" not in causes(found) and any(gap["what"] == "routes" for gap in found["unchecked"])


def test_a_cycle_of_routes_is_only_possible_without_its_lanes():
    with broken(ring(6), []) as sim:
        [finding] = explain(session(sim, "ibnetdiscover", "dump_fts -n"))["findings"]
    assert (finding["cause"], finding["confidence"]) == ("credit-loop", "possible")


def test_two_readings_show_that_errors_rise():
    with broken(fat_tree2(4, 8), []) as sim:
        text = session(sim, "ibnetdiscover")
        for count in 3, 400:
            sim.cmd(f'PerformanceSet "leaf1"[3] PortCounters.SymbolErrorCounter={count}')
            text += session(sim, "ibqueryerrors")
    found = explain(text)
    assert summary(found) == [("link-errors", cable(sim.net, "leaf1", 3))]
    assert "rose by 397" in found["findings"][0]["evidence"][0]["text"]


def test_explain_takes_expectations_and_names(flawed, tmp_path):
    text = session(flawed, "ibnetdiscover")
    (tmp_path / "names").write_text(f'# rack 7\n{flawed.net.nodes["leaf1"].guid:#x} "r7-top"\n')
    assert summary(explain(text, "--node-name-map", tmp_path / "names"))[0][1] == {("r7-top", 5), ("spine0", 2)}
    assert explain(text, "--skip", "rates")["verdict"] == "ok"
    for option in ["--expect-speed", "NDR"], ["--expect-width", "8x"]:
        assert sum(len(where) for _, where in summary(explain(text, *option))) == 2 * 64
    refused = run("explain", "--skip", "rate", stdin=text)
    assert refused.returncode == 3 and "rates" in refused.stderr


@pytest.fixture(scope="module")
def samples(flawed):
    return [flawed.run(*command.split()).stdout for command in (*TOPOLOGIES[::2], "dump_fts -n", "ibqueryerrors -r")]


@pytest.mark.parametrize("seed", [pytest.param(n, marks=[pytest.mark.slow] if n >= 8 else []) for n in range(400)])
def test_damaged_dumps_still_give_a_report(samples, seed):
    rng = random.Random(seed)
    lines = "".join([rng.choice(samples[:4]), *samples[4:]]).splitlines()
    for _ in range(rng.choice([3, 30, 300])):
        at = rng.randrange(len(lines))
        numbers = re.sub(r"\d+", lambda n: rng.choice([n[0]] * 9 + ["0", "1", "255", "65535", "9" * 30]), lines[at])
        lines[at] = rng.choice(["", numbers, numbers, rng.choice(lines), lines[at][:rng.randrange(80)]])
    assert explain("\n".join(lines))["fabric"]["switches"] > 0
