"""The real incidents in examples/."""

import pytest
from support import ROOT, alarms, causes, report, run

EXAMPLES = ROOT / "examples"
CAUSES = {
    "dapl-network-unreachable": "module-option",
    "gpfs-create-qp-err-13": "credential-change",
    "gpfs-retry-storm": "link-errors",
    "gpfs-retry-storm-html-mail": "link-errors",
    "openmpi-rtr-invalid-argument": "kernel-regression",
    "sminfo-not-permitted": "no-smi",
}


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.txt")), ids=lambda path: path.stem)
def test_the_cause_comes_first_with_evidence_and_a_next_step(path):
    parsed = report("explain", path)
    first = parsed["findings"][0]
    assert (parsed["verdict"], first["cause"]) == ("fault", CAUSES[path.stem])
    assert first["evidence"][0]["line"] > 0 and first["next"] and first["fix"]
    assert not parsed.get("unexplained")
    assert len(run("explain", path).stdout.splitlines()) <= 30


@pytest.mark.parametrize("name", CAUSES)
def test_a_snapshot_gives_the_same_findings(name, tmp_path):
    direct = report("explain", EXAMPLES / f"{name}.txt", "--save", tmp_path / "saved.json")
    assert report("explain", tmp_path / "saved.json")["findings"] == direct["findings"]


def test_a_storm_blames_the_shared_port_and_not_its_victims():
    for finding in alarms(report("explain", EXAMPLES / "gpfs-retry-storm.txt")):
        assert finding["confidence"] != "confirmed"
        assert not any(place.get("node", "").startswith("cn") for place in finding["where"])


def test_the_bad_kernel_stays_a_rival_when_the_paste_does_not_name_it():
    line = (EXAMPLES / "openmpi-rtr-invalid-argument.txt").read_text().splitlines()[1]
    assert "kernel-regression" in causes(report("explain", stdin=line))[:3]
