"""Metrics and alert rules, judged by the real promtool, and the graph, by the real dot."""

import json
import re
import subprocess

import pytest
from support import ROOT, run

from .fabrics import HOSTILE, NARROW_COUNTERS, Fabric, hostile

LEAF1 = 'guid="0x0002c90200000020"'


@pytest.fixture(scope="module")
def promtool():
    root = subprocess.check_output([ROOT / "scripts/unpack-packages", "prometheus"], text=True).strip()

    def accept(*arguments, text=""):
        done = subprocess.run([f"{root}/usr/bin/promtool", *arguments], input=text, text=True, capture_output=True,
                              check=False)
        assert done.returncode == 0, done.stdout + done.stderr

    return accept


def output(option, fabric):
    return run("explain", "-", option, "-", stdin=fabric.snapshot()).stdout


def samples(text):
    pairs = [line.rsplit(" ", 1) for line in text.splitlines() if not line.startswith("#")]
    assert len(dict(pairs)) == len(pairs), "a series comes twice"
    return {series: int(value) for series, value in pairs}


def busy():
    fabric = Fabric().corrupt("leaf1", 5).narrow("host17", 1)
    for name in "leaf1", "host0":
        fabric.port(name, 1)["counters"] = {"known": NARROW_COUNTERS, "xmit_data": 1000, "rcv_data": 2**32 - 1}
    return fabric


def test_names_and_units(promtool):
    text = output("--metrics", busy())
    promtool("check", "metrics", text=text)
    found = samples(text)
    assert found["ibdoctor_verdict"] == 2
    assert found['ibdoctor_findings{cause="link-errors",severity="error"}'] == 1
    assert found[f'ibdoctor_finding_info{{cause="link-errors",severity="error",node="leaf1",{LEAF1},port="5"}}'] == 1
    assert found[f'infiniband_switch_port_symbol_error_total{{{LEAF1},port="5"}}'] == 512
    assert found[f'infiniband_switch_port_transmit_data_bytes_total{{{LEAF1},port="1"}}'] == 4000
    assert found[f'infiniband_switch_port_rate_bytes_per_second{{{LEAF1},port="1"}}'] == 25e9
    assert found['infiniband_hca_info{guid="0x0002c90300000071",hca="host0 mlx5_0",lid="7"}'] == 1
    assert "receive_data_bytes" not in text, "a traffic counter that is stuck at its top is left out"


def test_hostile_names_and_duplicate_guids(promtool):
    fabric = hostile()
    fabric.nodes["leaf3"]["guid"] = fabric.nodes["leaf2"]["guid"]
    fabric.port("host9", 1)["guid"] = fabric.port("host1", 1)["guid"]
    text = output("--metrics", fabric)
    promtool("check", "metrics", text=text)
    assert not any(series.startswith("EOF") or "\x1b" in series for series in samples(text))


def test_a_host_alone(promtool):
    text = run("explain", "-", "--metrics", "-", stdin="CA 'mlx5_0'\nPort 1:\nState: Down\nPort GUID: 0x11\n").stdout
    promtool("check", "metrics", text=text)
    assert samples(text)['ibdoctor_hca_port_state{guid="0x0000000000000011",port="1"}'] == 1


def test_a_failed_run_replaces_the_last_verdict(tmp_path):
    metrics = tmp_path / "ibdoctor.prom"
    metrics.write_text("ibdoctor_verdict 0\n")
    with metrics.open() as reader:
        assert run("host", "--root", tmp_path / "missing", "--metrics", metrics).returncode == 3
        assert reader.read() == "ibdoctor_verdict 0\n"
    assert samples(metrics.read_text())["ibdoctor_verdict"] == 3
    assert list(tmp_path.iterdir()) == [metrics]


def test_one_output_that_fails_does_not_cost_the_others(tmp_path):
    done = run("explain", "-", "--html", tmp_path / "no/page", "--dot", tmp_path / "graph", stdin=busy().snapshot())
    assert (done.returncode, "no/page" in done.stderr, "FAULT" in done.stdout) == (3, True, True)
    assert (tmp_path / "graph").read_text().startswith("graph ")
    assert "only one" in run("explain", "-", "--html", "-", "--dot", "-").stderr


def test_alert_rules(promtool):
    promtool("test", "rules", ROOT / "tests/render/alerts_test.yml")


def test_rules_and_dashboard_ask_for_metrics_that_exist(promtool, tmp_path):
    panels = json.loads((ROOT / "contrib/grafana-dashboard.json").read_text())["panels"]
    queries = [target["expr"] for panel in panels for target in panel["targets"]]
    rules = [{"record": f"query{i}", "expr": re.sub(r"\$\w+", "5m", query)} for i, query in enumerate(queries)]
    (tmp_path / "rules").write_text(json.dumps({"groups": [{"name": "dashboard", "rules": rules}]}))
    promtool("check", "rules", tmp_path / "rules")
    asked = " ".join(queries) + (ROOT / "contrib/prometheus-alerts.yml").read_text()
    written = {series.split("{")[0] for series in samples(output("--metrics", busy()))}
    assert set(re.findall(r"\b(?:ibdoctor|infiniband)_\w+", asked)) <= written


def test_graph():
    fabric = hostile()
    graph = json.loads(subprocess.check_output(["dot", "-Tjson"], input=output("--dot", fabric).encode()), strict=False)
    assert (len(graph["objects"]), len(graph["edges"])) == (34, 48)
    marked, = [edge for edge in graph["edges"] if edge.get("style") == "dashed"]
    assert (marked["headlabel"], marked["label"]) == ("5", "4x HDR\\nlink-errors")
    drawn = [step["text"] for node in graph["objects"] for step in node["_ldraw_"] if "text" in step]
    assert HOSTILE[0] in drawn and HOSTILE[1].replace("\n", " ") in drawn
    assert any("&lt;b&gt;" in text for text in drawn)
