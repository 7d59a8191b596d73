"""The usual mistakes at the command line are either understood, or answered with what to type."""

import sqlite3

import pytest
from support import ROOT, parse_report, run

LOG = ROOT / "examples/sminfo-not-permitted.txt"


@pytest.mark.parametrize("arguments, advice", [
    (["explian", "job.log"], "did you mean explain?"),
    (["Fabric"], "did you mean fabric?"),
    (["ibqueryerror"], "did you mean ibqueryerrors?"),
    (["devinfo"], "did you mean ibv_devinfo?"),
    (["saquery"], "`ibdoctor --help` lists them"),
    (["x" * 100000], "`ibdoctor --help` lists them"),
    (["help", "fabirc"], "did you mean fabric?"),
    ([LOG], f"run: ibdoctor explain {LOG}"),
    (["--jsn"], "did you mean --json?"),
    (["fabric", "--pause", "0", "--base=old.json"], "did you mean --baseline?"),
    (["--frobnicate"], "see `ibdoctor node --help`"),
    (["causes", "memlock"], "did you mean memlock-limit?"),
], ids=lambda value: str(value)[:40])
def test_a_mistake_gets_advice(arguments, advice):
    done = run(*arguments)
    assert done.returncode == 3 and advice in done.stderr


@pytest.mark.parametrize("typed, usual", [
    (["help", "fabric"], ["fabric", "--help"]),
    (["--help", "ibstat"], ["ibstat", "--help"]),
    (["version"], ["--version"]),
])
def test_other_ways_to_ask(typed, usual):
    done = run(*typed)
    assert done.returncode == 0 and done.stdout and done.stdout == run(*usual).stdout


def test_flags_may_come_before_the_command():
    assert parse_report(run("--json", "-v", "explain", LOG))["findings"][0]["cause"] == "no-smi"


def test_a_history_given_as_a_log(tmp_path):
    database = sqlite3.connect(tmp_path / "history.db")
    database.execute("CREATE TABLE rounds (time)")
    database.close()
    assert "give it with --history" in run("explain", tmp_path / "history.db").stderr
