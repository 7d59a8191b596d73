"""The archive: what is in it, how it is written, and how `explain` opens it."""

import io
import json
import os
import resource
import tarfile
import zipfile
from pathlib import Path

import pytest
from bundle.bundles import Bundle, unpack
from support import IBDOCTOR, ROOT, causes, parse_report, report, run
from testbed.scripted import Scripted
from testbed.topology import fat_tree2

LOG = ROOT / "examples/gpfs-retry-storm.txt"
VERSION_1 = Path(__file__).with_name("version-1.tar.gz")


def saved(path):
    snapshot = json.loads(run("explain", "--save", "-", path).stdout)
    del snapshot["time"]
    return snapshot


def test_it_holds_the_report_the_lines_and_the_snapshot(tmp_path):
    bundle = Bundle(tmp_path, "--no-node", LOG)
    assert list(bundle.files) == ["manifest.json", "report.txt", "report.json", "log-lines.txt", "snapshot.json"]
    assert json.loads(bundle.files["manifest.json"]).items() >= {("schema", "ibdoctor.bundle/1"), ("redacted", False)}
    assert json.loads(bundle.files["report.json"]) == bundle.report == bundle.explain() == report("explain", LOG)
    assert "(cn157) on mlx5_0 port 1" in bundle.files["log-lines.txt"]
    assert "6 such lines" in bundle.files["log-lines.txt"]


def test_two_messages_of_one_line_stay_two(tmp_path):
    line = "mlx5_core 0000:3b:00.0: print_health_info:497:(pid 0): synd 0x10: High temperature\n"
    bundle = Bundle(tmp_path, "--no-node", "-", stdin=line)
    assert len(bundle.snapshot["events"]) == 2 and bundle.explain() == bundle.report


def test_a_message_of_no_one_program_is_explained_again(tmp_path):
    bundle = Bundle(tmp_path, "--no-node", "-", stdin="on_completion: status is not IBV_WC_SUCCESS.\n")
    assert causes(bundle.report) and bundle.explain() == bundle.report


def test_nothing_counts_twice_packed_or_unpacked(tmp_path):
    bundle = Bundle(tmp_path, "--no-node", LOG)
    (tmp_path / "unpacked").mkdir()
    for name, text in bundle.files.items():
        (tmp_path / "unpacked" / name).write_bytes(text.replace("\n", "\r\n").encode())
    assert saved(bundle.path) == saved(tmp_path / "unpacked") == saved(LOG)
    assert "give the whole bundle" in run("explain", tmp_path / "unpacked/log-lines.txt").stderr


@pytest.mark.parametrize("name, check", [("a.zip", zipfile.is_zipfile), ("a.tar.xz", lambda p: tarfile.open(p, "r:xz")),
                                         ("a.tar", lambda p: tarfile.open(p, "r:"))])
def test_the_ending_chooses_the_format(tmp_path, name, check):
    run("bundle", "--no-node", "-o", tmp_path / name, LOG)
    assert check(tmp_path / name)
    assert saved(tmp_path / name) == saved(LOG)


def test_it_is_private_and_names_no_owner(tmp_path):
    (tmp_path / "case.tar.gz").touch(0o644)
    bundle = Bundle(tmp_path, "--redact", "--names", tmp_path / "names", "--no-node", LOG)
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600, 0o600]
    with tarfile.open(bundle.path) as archive:
        assert {(entry.uid, entry.uname, entry.gname) for entry in archive} == {(0, "", "")}
    aliases = {line.split("\t")[1]: line.split("\t")[0] for line in (tmp_path / "names").read_text().splitlines()}
    assert f"to {aliases['10.1.2.73']} ({aliases['cn157']}) on" in bundle.files["log-lines.txt"]


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "old.tgz").write_text("old")
    done = run("bundle", "--no-node", "-o", tmp_path / "old.tgz", LOG,
               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)))
    assert done.returncode == 3 and "cannot write" in done.stderr and "wrote" not in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("arguments, message", [
    ("job.log", "-o FILE"), ("-o - job.log", "name a file"), ("-o ./job.log job.log", "would be overwritten"),
    ("-o a --names b", "needs --redact"), ("--redact -o a --names a", "the same file"), ("--no-node -o a", "name some"),
    ("-o none/a job.log", "cannot write none/a"),
])
def test_wrong_usage_writes_nothing(tmp_path, arguments, message):
    (tmp_path / "job.log").write_text("text")
    done = run("bundle", *arguments.split(), cwd=tmp_path)
    assert done.returncode == 3 and message in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["text"]


def test_version_1_always_opens():
    opened = report("explain", VERSION_1)
    assert not opened["unchecked"]
    assert causes(opened)[0] == "memlock-limit"
    assert saved(VERSION_1)["events"] == json.loads(unpack(VERSION_1)["snapshot.json"])["events"]


def test_a_newer_format_is_named(tmp_path):
    manifest = b'{"schema": "ibdoctor.bundle/2"}'
    entry = tarfile.TarInfo("ibdoctor-bundle/manifest.json")
    entry.size = len(manifest)
    with tarfile.open(tmp_path / "new.tgz", "w:gz") as archive:
        archive.addfile(entry, io.BytesIO(manifest))
    done = run("explain", tmp_path / "new.tgz")
    assert done.returncode == 3 and "newer ibdoctor" in done.stderr


def test_this_node_is_as_bare_ibdoctor_sees_it(tmp_path):
    bundle = Bundle(tmp_path)
    assert causes(bundle.explain()) == causes(report())
    assert bundle.snapshot["hosts"][0]["name"] == os.uname().nodename.split(".")[0]


@pytest.mark.skipif(Path("/sys/class/infiniband").exists(), reason="this machine has RDMA")
def test_a_machine_without_rdma_stays_out_of_a_bundle_of_files(tmp_path):
    assert Bundle(tmp_path, LOG).report == report("explain", LOG)


def test_a_scanned_fabric_keeps_its_shape_and_loses_its_names(tmp_path):
    net = fat_tree2(8, 24)
    path = tmp_path / "fabric.tgz"
    done = Scripted(net).run(IBDOCTOR, "bundle", "--no-node", "--fabric", "--redact", "--json", "-o", path)
    made = parse_report(done)
    assert made["fabric"] == report("explain", path)["fabric"] and made["fabric"]["adapters"] == len(net.hosts)
    assert not made["unchecked"] and not causes(made)
    text = "".join(unpack(path).values())
    assert not [node.name for node in net.nodes.values() if node.name in text or f"{node.guid:016x}" in text]
