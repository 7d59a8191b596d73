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


def test_an_unknown_option_s_value_is_not_repeated():
    done = run("fabric", "--m_key=0x1234", "--json")
    assert "--m_key" in done.stderr and "1234" not in done.stdout + done.stderr


def test_each_unreadable_file_is_named_for_itself():
    assert [line.split(": ")[1] for line in run("explain", "no1", "no2", "no1").stderr.splitlines()] == [
        "no1", "no2", "no1"]


def test_a_port_may_be_named_before_the_command_and_is_not_ignored_in_silence():
    done = run("-C", "mlx5_0", "-P", "1", "explain", stdin="ibv_reg_mr failed: errno 12")
    assert done.returncode == 2 and "-C and -P change nothing" in done.stderr


def test_a_message_given_as_an_argument():
    assert "| ibdoctor explain" in run("explain", "ibv_create_qp err 13").stderr
    assert "| ibdoctor explain" not in run("explain", "absent.log").stderr


def test_a_folder_of_links_is_not_called_empty(tmp_path):
    (tmp_path / "pod.log").write_text("ibv_create_qp err 13\n")
    (tmp_path / "containers").mkdir()
    (tmp_path / "containers/pod.log").symlink_to("../pod.log")
    assert "only links" in run("explain", tmp_path / "containers").stderr
    assert "only links" not in run("explain", tmp_path).stdout


def test_a_listing_that_was_read_is_not_called_nothing():
    assert "Too little" in run("explain", stdin="mlx5_0 port 1 ==> ib0 (Up)\n").stdout
    assert "Nothing to diagnose" in run("explain", stdin="hello\n").stdout
