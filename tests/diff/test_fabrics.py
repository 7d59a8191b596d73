"""One change to a fabric is one finding, alone and beside the ordinary checks."""

import copy
import json
import random

import pytest

from fabric.faults import KINDS, cable, places, summary
from support import IBDOCTOR, alarms, causes, parse_report, report, run
from testbed.fabric import Sim
from testbed.topology import fat_tree2

DUMPS = {"ibnetdiscover": ["ibnetdiscover"], "ports": ["ibnetdiscover", "-p"], "iblinkinfo": ["iblinkinfo"]}


def tree():
    return fat_tree2(8, 32)


def scan(sim, path, *options):
    return parse_report(sim.run(IBDOCTOR, "fabric", "--json", "--pause", "0", "--save", path, *options))


def dump(sim, name, path):
    path.write_text(sim.run(*DUMPS[name]).stdout)
    return path


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """The healthy tree as a snapshot and as each dump."""
    folder = tmp_path_factory.mktemp("good")
    with Sim(tree()) as sim:
        sim.start_sm()
        scan(sim, folder / "snapshot")
        return {"snapshot": folder / "snapshot", **{name: dump(sim, name, folder / name) for name in DUMPS}}


def swap(sim, a, b):
    far_a, far_b = (sim.net.nodes[name].links[port] for name, port in (a, b))
    for name, port in a, b:
        sim.cmd(f'Unlink "{name}"[{port}]')
    for (name, port), (far, far_port) in (a, far_b), (b, far_a):
        sim.cmd(f'Link "{name}"[{port}] "{far}"[{far_port}]')
    return {a, b, far_a, far_b}


def pull(sim, name, port):
    sim.cmd(f'Unlink "{name}"[{port}]')
    return cable(sim.net, name, port)


def switch_off(sim, name):
    sim.cmd(f'Unlink "{name}"')
    return {(name, None)}


CHANGES = {
    "lost cable": ("link-down", lambda sim: pull(sim, "leaf2", 6)),
    "lost host": ("link-down", lambda sim: pull(sim, "host9", 1)),
    "lost leaf": ("link-down", lambda sim: switch_off(sim, "leaf4")),
    "lost spine": ("link-down", lambda sim: switch_off(sim, "spine2")),
    "swapped hosts": ("miscabling", lambda sim: swap(sim, ("leaf1", 2), ("leaf5", 3))),
    "swapped on one switch": ("miscabling", lambda sim: swap(sim, ("leaf3", 5), ("leaf3", 6))),
    "swapped uplinks": ("miscabling", lambda sim: swap(sim, ("leaf3", 5), ("leaf6", 7))),
}


@pytest.mark.parametrize("name", CHANGES)
def test_one_change_is_one_finding(good, tmp_path, name):
    cause, change = CHANGES[name]
    with Sim(tree()) as sim:
        manager = sim.start_sm()
        wanted = [(cause, change(sim))]
        assert summary(scan(sim, tmp_path / "unswept", "--baseline", good["snapshot"])) == wanted
        sim.kill(manager.proc)
        sim.start_sm()
        assert summary(scan(sim, tmp_path / "bad", "--baseline", good["ibnetdiscover"])) == wanted
        dumps = [dump(sim, kind, tmp_path / kind) for kind in DUMPS]
    for before, after in zip([*good.values(), good["snapshot"], good["iblinkinfo"]], [*dumps, *[tmp_path / "bad"] * 3]):
        assert summary(report("diff", before, after)) == wanted, (before, after)
    assert summary(report("explain", tmp_path / "bad", "--baseline", good["snapshot"])) == wanted


@pytest.mark.parametrize("kind", [kind if i % 6 == 0 else pytest.param(kind, marks=pytest.mark.slow)
                                  for i, kind in enumerate(KINDS)], ids=lambda kind: kind.__name__)
def test_a_baseline_does_not_double_a_fault(good, tmp_path, kind):
    net = tree()
    fault = kind(net, "host5", 5, "host20")
    fault.build()
    with Sim(net) as sim:
        sim.start_sm()
        fault.inject(sim)
        assert causes(scan(sim, tmp_path / "bad", "--baseline", good["snapshot"])) == [fault.cause]


def test_views_of_one_fabric_do_not_differ(good):
    for before in good.values():
        for after in good.values():
            parsed = report("diff", before, after)
            assert (parsed["verdict"], parsed["findings"]) == ("ok", []), (before, after)


class Edit:
    """The good snapshot, to change by hand."""

    def __init__(self, good):
        self.good, self.data = good["snapshot"], json.loads(good["snapshot"].read_text())
        self.fabric = self.data["fabrics"][0]
        self.nodes = {node["description"]: node for node in self.fabric["nodes"]}

    def port(self, name, number):
        return self.nodes[name]["ports"][number]

    def far(self, name, number):
        port = self.port(name, number)
        return self.fabric["nodes"][port["peer_node"] - 1]["description"], port["peer_port"]

    def connect(self, a, b):
        for near, (name, number) in (a, b), (b, a):
            self.port(*near).update(peer_node=list(self.nodes).index(name) + 1, peer_port=number)

    def diff(self, *options):
        return report("diff", self.good, "-", *options, stdin=json.dumps(self.data))


def test_a_slower_link(good):
    edit = Edit(good)
    for end in cable(tree(), "leaf1", 7):
        edit.port(*end)["lanes"] = 1
    assert summary(edit.diff()) == [("link-degraded", cable(tree(), "leaf1", 7))]
    assert "1x HDR; it ran at 4x HDR" in edit.diff()["findings"][0]["title"]
    assert edit.diff("--skip", "rates")["verdict"] == "ok"


@pytest.mark.parametrize("counter, growth, wanted", [
    ("symbol_errors", 900, ["link-errors"]), ("link_downed", 1, []), ("link_downed", 20, ["link-errors"]),
    ("xmit_discards", 7, []), ("xmit_discards", 5000, ["congestion"])])
def test_counter_growth(good, counter, growth, wanted):
    edit = Edit(good)
    edit.port("leaf1", 7)["counters"][counter] = growth
    assert summary(edit.diff()) == [(cause, cable(tree(), "leaf1", 7)) for cause in wanted]


def test_a_switch_that_has_restarted_again_and_again_is_one_finding(good):
    edit = Edit(good)
    for far_end in tree().nodes["leaf1"].links.values():
        edit.port(*far_end)["counters"]["link_downed"] = 9
    assert summary(edit.diff()) == [("link-errors", {("leaf1", None)})]


def test_errors_that_were_there_before_are_no_difference(good, tmp_path):
    edit = Edit(good)
    edit.port("leaf1", 7)["counters"]["symbol_errors"] = 900
    edit.good = tmp_path / "old"
    edit.good.write_text(json.dumps(edit.data))
    assert edit.diff()["verdict"] == "ok"


def test_subnet_managers(good):
    edit = Edit(good)
    master, port = edit.fabric["sms"][0], edit.port("host3", 1)
    edit.fabric["sms"] = [{**master, "guid": port["guid"], "lid": port["lid"]}]
    assert summary(edit.diff()) == [("sm-conflict", {("host3", 1), ("host0", 1)})]
    edit.fabric["sms"] = []
    assert summary(edit.diff()) == [("sm-missing", {("host0", 1)})]


@pytest.mark.parametrize("name", ["host3", "leaf2"])
def test_replaced_hardware_is_only_noted(good, name):
    edit = Edit(good)
    for part in [edit.nodes[name], *edit.nodes[name]["ports"]]:
        if "guid" in part:
            part["guid"] = "0x1" + part["guid"][3:]
    parsed = edit.diff()
    assert parsed["verdict"] == "ok" and ["replaced" in finding["title"] for finding in parsed["findings"]] == [True]


def test_a_moved_cable(good, tmp_path):
    edit = Edit(good)
    edit.nodes["leaf1"]["ports"].append(copy.deepcopy(edit.port("leaf1", 2)))
    edit.nodes["leaf1"]["ports"][2] = {"state": 1}
    edit.connect(("leaf1", 9), ("host5", 1))
    assert summary(edit.diff()) == [("miscabling", {("leaf1", 9), ("host5", 1)})]


@pytest.mark.parametrize("seed", range(10))
def test_any_rotation_of_cables_is_one_finding(good, seed):
    edit, rng = Edit(good), random.Random(seed)
    ends = rng.sample([(f"leaf{leaf}", port) for leaf in range(8) for port in range(1, 9)], rng.randint(2, 6))
    fars = [edit.far(*end) for end in ends]
    for end, far in zip(ends, fars[1:] + fars[:1]):
        edit.connect(end, far)
    (finding,) = alarms(edit.diff())
    assert finding["cause"] == "miscabling" and places(finding) == {*ends, *fars}


def test_half_a_dump_loses_no_nodes(good):
    text = good["ibnetdiscover"].read_text()
    parsed = report("diff", good["snapshot"], "-", stdin=text[:len(text) // 3])
    assert not alarms(parsed) and parsed["unchecked"]


def test_unusable_input_is_unknown(good, tmp_path):
    (tmp_path / "text").write_text("nothing here\n")
    (tmp_path / "other").write_text(good["snapshot"].read_text().replace('"0x0002c9', '"0x0003c9'))
    for path, message in ("missing", "No such file"), ("text", "no host and no fabric"):
        for command in ["diff", tmp_path / path], ["explain", "--baseline", tmp_path / path]:
            done = run(*command, good["snapshot"])
            assert done.returncode == 3 and message in done.stderr
    parsed = report("diff", good["snapshot"], tmp_path / "other")
    assert parsed["verdict"] == "unknown" and "no node in common" in parsed["unchecked"][0]["why"]
