"""The history file: its versions, its limits and a full disk."""

import contextlib
import resource
import sqlite3
from pathlib import Path

import pytest
from support import causes, report, run
from testbed.sysfs import Tree

from .rounds import DAY, HOUR, MINUTE, Rounds, kinds, lines, query

VERSION_1 = Path(__file__).with_name("version-1.sql")


def schema(path):
    return query(path, "SELECT type, name, sql FROM sqlite_master ORDER BY name")


def test_a_file_of_version_1_is_read_and_continued(rounds, tmp_path):
    """Written by the first release, on the fabric of `Rounds`. Never change the fixture."""
    (tmp_path / "old").mkdir()
    old = Rounds(tmp_path / "old")
    with contextlib.closing(sqlite3.connect(old.file)) as database:
        database.executescript(VERSION_1.read_text())
    answer = old.history()
    assert kinds(answer["changes"]) == ["start link-errors", "restart", "failover sm-missing"]
    assert answer["open"][0]["severity"] == "error" and answer["open"][0]["where"][0]["port"] == 5
    assert (answer["rates"][0]["counter"], answer["rates"][0]["rise"]) == ("SymbolErrorCounter", 300)
    assert causes(report("explain", "--history", old.file, "--at", answer["last_scan"])) == ["link-errors"]
    old.time += HOUR
    old.managers = {"host9": 4}
    assert kinds(old.step(3, HOUR)) == ["counter-reset", "clear link-errors"]
    assert schema(old.file) == schema(rounds.file), "a change of the schema needs a new version"


@pytest.mark.parametrize("damage, message", [
    (lambda path: query(path, "PRAGMA user_version = 99"), "newer format (version 99)"),
    (lambda path: query(path, "PRAGMA application_id = 7"), "not an ibdoctor history"),
    (lambda path: path.write_text("a log line\n" * 100), "not an ibdoctor history"),
    (lambda path: path.write_bytes(path.read_bytes()[:9000]), "malformed"),
])
def test_other_files_are_refused_untouched(rounds, damage, message):
    damage(rounds.file)
    snapshot, = rounds.snapshots()
    before, neighbours = rounds.file.read_bytes(), set(rounds.folder.iterdir())
    for command in ["watch", snapshot], ["history"], ["explain", "--at", "now"]:
        done = run(*command, "--history", rounds.file)
        assert done.returncode == 3 and message in done.stderr
    assert rounds.file.read_bytes() == before and set(rounds.folder.iterdir()) == neighbours


def test_damaged_rows_cost_only_themselves(rounds):
    rounds.rise("leaf1", 5, symbol_errors=300)
    rounds.step()
    for damage in ("change SET finding = '{'", "fault SET finding = '[]'", "state SET snapshot = x'1f8b00'",
                   f"port SET last_read = {-2 ** 63} WHERE id % 3 = 0",
                   "port SET reading = '/= a/=b symbol_error', peer = 3 WHERE id % 5 = 0"):
        query(rounds.file, f"UPDATE {damage}")
    rounds.edit = lambda fabric: fabric.narrow("leaf3", 6)
    assert "start link-degraded" in kinds(rounds.step())
    assert "damaged" in run("history", "--history", rounds.file, "-v").stdout


def test_asking_creates_nothing(tmp_path):
    done = run("history", "--history", tmp_path / "none.db")
    assert done.returncode == 3 and "No such file" in done.stderr and not list(tmp_path.iterdir())


def test_a_name_is_only_a_name(rounds):
    assert run("watch", "--history", ":memory:", *rounds.snapshots(), cwd=rounds.folder).returncode == 0
    assert query(rounds.folder / ":memory:", "SELECT count(*) FROM round") == [(1,)]


@pytest.mark.parametrize("arguments, message", [
    (["--host"], "history of a fabric"), (["--interval", "often"], "not a length of time"),
    (["--keep", "1m"], "--keep at least"), (["--count", "-1"], "above 0"), (["--metrics", "-"], "a file of its own")])
def test_bad_options(rounds, arguments, message):
    done = rounds.watch(*arguments, *rounds.snapshots())
    assert done.returncode == 3 and message in done.stderr


def test_an_output_cannot_replace_the_history(rounds):
    done = rounds.watch("--html", f"{rounds.folder}/./history.db", *rounds.snapshots())
    assert "would overwrite it" in done.stderr and rounds.history()["scans"] == 1


def test_snapshots_out_of_order_are_refused(rounds):
    done = rounds.watch(*reversed(rounds.snapshots(2)))
    assert done.returncode == 3 and "oldest first" in done.stderr and rounds.history()["scans"] == 2


def test_age_bounds_the_file_and_spares_open_faults(rounds):
    rounds.options = "--keep", "2d"
    rounds.edit = lambda fabric: fabric.narrow("leaf3", 6)
    rounds.step(20, DAY // 2, lambda: rounds.rise("leaf1", 5, vl15_dropped=1))
    answer = rounds.history()
    assert answer["scans"] == 6 and answer["changes"] == [] and answer["rates"][0]["rise"] == 6
    assert kinds(answer["open"]) == ["start link-degraded"]
    assert causes(report("explain", "--history", rounds.file, "--at", answer["first_scan"])) == ["link-degraded"]


def noise(rounds):
    for end in list(rounds.counters):
        rounds.rise(*end, vl15_dropped=1, rcv_relay_errors=1)


def test_size_bounds_the_file(rounds):
    rounds.options = "--max-size", "0.2"
    rounds.step(40, MINUTE, lambda: noise(rounds))
    assert rounds.file.stat().st_size <= 200_000 and 5 < rounds.history()["scans"] < 41


def test_pruning_ends_on_a_file_whose_scans_are_out_of_order(rounds):
    rounds.step(9, MINUTE)
    (size,), = query(rounds.file, "PRAGMA page_size")
    (page,), = query(rounds.file, "SELECT rootpage FROM sqlite_master WHERE name = 'round'")
    data = bytearray(rounds.file.read_bytes())
    start = (page - 1) * size
    fifth = start + int.from_bytes(data[start + 16:start + 18], "big")  # the rows' places follow an 8-byte header
    data[fifth + 2] -= 1  # a high byte of its time
    rounds.file.write_bytes(data)
    done = rounds.watch("--max-size", "0.01", *rounds.snapshots())
    assert "out of order" in done.stderr


def test_a_full_disk_loses_nothing_and_stops_no_metrics(rounds):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    rounds.edit = lambda fabric: fabric.narrow("leaf3", 6)
    rounds.step(20, MINUTE, lambda: noise(rounds))
    size, before, metrics = rounds.file.stat().st_size, rounds.history(), rounds.folder / "metrics"
    noise(rounds)
    rounds.rise("leaf1", 5, symbol_errors=300)
    done = rounds.watch("--json", "--metrics", metrics, *rounds.snapshots(), preexec_fn=fill)
    assert done.returncode == 3 and "held back" in done.stderr and lines(done.stdout) == []
    assert 'ibdoctor_findings{cause="link-errors",severity="error"} 1' in metrics.read_text()
    assert rounds.history() == before and query(rounds.file, "PRAGMA integrity_check") == [("ok",)]
    assert kinds(rounds.step(2)) == ["start link-errors"]


def test_a_clock_that_leaps_ahead_erases_nothing_at_once(rounds):
    rounds.step(3, HOUR, lambda: rounds.rise("leaf1", 5, symbol_errors=300))
    rounds.step(1, 5000 * DAY)
    rounds.step(3)
    assert rounds.history()["scans"] == 8
    rounds.step(2, 4 * DAY)
    assert rounds.history()["scans"] == 6


def test_faults_still_clear_after_the_clock_is_set_back(tmp_path):
    def watch(**files):
        tree.put(port, files)
        return run("watch", "--root", tree.root, "--history", file, "--count", 4, "--interval", 0.05, "--hold", 0.05,
                   "--json")

    tree, file = Tree(tmp_path / "root"), tmp_path / "history.db"
    tree.adapter()
    port = tree.adapter()
    assert kinds(lines(watch().stdout + watch(state="1: DOWN", phys_state="2: Polling").stdout)) == ["start link-down"]
    leap = (1000 * DAY + HOUR) * 10 ** 6
    query(file, f"UPDATE round SET time = time + {leap}")
    query(file, f"UPDATE setting SET value = value + {leap} WHERE name = 'clock'")
    assert kinds(lines(watch(state="4: ACTIVE", phys_state="5: LinkUp").stdout)) == ["clear link-down"]
    assert run("history", "--history", file).stdout.count("up to 1000 days ahead") == 1


def test_a_file_that_is_moved_away_is_named_as_the_cause(rounds):
    rounds.rise("leaf1", 5, symbol_errors=300)
    done = rounds.watch("--on-change", f"mv {rounds.file} away.db", *rounds.snapshots(2), cwd=rounds.folder)
    assert "moved or deleted" in done.stderr and query(rounds.folder / "away.db", "SELECT kind FROM change")
