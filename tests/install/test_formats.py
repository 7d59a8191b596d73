"""Stored snapshots always open, and the schemas tell good documents from bad."""

import json
from pathlib import Path

import jsonschema
import pytest
from schemas import validate
from support import ROOT, alarms, report, run

VERSION_1 = Path(__file__).with_name("snapshot-1.json")


def test_version_1_opens_whole():
    """Never change the file: it has every field that the first release wrote."""
    stored = validate("snapshot", json.loads(VERSION_1.read_text()))
    again = json.loads(run("explain", "--save", "-", VERSION_1).stdout)
    for key in stored.keys() - {"time", "written_by"}:
        assert again[key] == stored[key], key


def test_version_1_keeps_its_meaning():
    opened = report("explain", VERSION_1)
    assert opened["fabric"] == {"switches": 3, "adapters": 3, "routers": 0, "links": 7}
    assert ("memlock-limit", "confirmed") in [(finding["cause"], finding["confidence"]) for finding in alarms(opened)]
    assert {"mlx5_0/1", "Active", "200 HDR", "IB"} <= set(opened["tables"][0]["rows"][0])


@pytest.mark.parametrize("kind, good, bad", [
    ("report", '"severity": "error"', '"severity": "fatal"'), ("report", '"where"', '"place"'),
    ("report", '"guid": "0x', '"guid": "'), ("snapshot", '"kind": 2', '"kind": 9'),
    ("snapshot", '"lid": ', '"local_id": '), ("snapshot", '"surveyed": true', '"surveyed": "yes"'),
])
def test_the_tests_refuse_a_wrong_document(kind, good, bad):
    text = json.dumps(report("explain", VERSION_1)) if kind == "report" else VERSION_1.read_text()
    with pytest.raises(jsonschema.ValidationError):
        validate(kind, json.loads(text.replace(good, bad, 1)))


def test_the_example_of_the_manual_is_a_report():
    validate("report", json.loads((ROOT / "docs/formats.md").read_text().split("```json")[1].split("```")[0]))
