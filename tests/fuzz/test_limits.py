"""Input past a limit of docs/limits.md is refused, with the reason."""

import gzip
import json
import os
import subprocess
import tarfile

import pytest
from support import ROOT, causes, explain, report, run

STORM = (ROOT / "examples/gpfs-retry-storm.txt").read_bytes()


def reasons(parsed):
    return " ".join(gap["why"] for gap in parsed["unchecked"])


def snapshot(**members):
    return json.dumps({"schema": "ibdoctor.snapshot/1", **members})


def header(name, size):
    member = tarfile.TarInfo(name)
    member.size = size
    return member.tobuf(tarfile.GNU_FORMAT)


def switches(count, ports):
    return "".join(f'Switch {ports} "S-{n + 1:016x}" # "leaf" base port 0 lid 1 lmc 0\n' for n in range(count))


REFUSED = {
    "nesting": (lambda: '{"schema":"ibdoctor.snapshot/1","new":' + "[" * 100_000, "nested too deeply"),
    "nodes of a snapshot": (lambda: snapshot(fabrics=[{"nodes": [{}] * 200_001}]), "more than 200000 nodes"),
    "ports of a node": (lambda: snapshot(fabrics=[{"nodes": [{"ports": [{}] * 257}]}]), "more than 255 ports"),
    "LID": (lambda: snapshot(fabrics=[{"nodes": [{"ports": [{"lid": 65536}]}]}]), "lid: wrong type or range"),
    "time": (lambda: snapshot(time=-2**63), "time: wrong type or range"),
    "nodes of a dump": (lambda: switches(200_001, 0), "more than 200000 nodes"),
    "interfaces": (lambda: "$ ip link\n" + "".join(
        f"{n}: ib{n}: <BROADCAST,UP> mtu 2044 qdisc mq state UP\n" for n in range(1, 4200)), "first 4096 devices"),
}
SLOWLY_REFUSED = {
    "records": (lambda: snapshot(fabrics=[{"nodes": [{"ports": [{}] * 255}] * 30_000}]), "2 GiB of records"),
    "ports of a dump": (lambda: switches(20_000, 254), "1 GiB of ports and tables"),
}


@pytest.mark.parametrize("name", [*REFUSED, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOWLY_REFUSED)])
def test_refusals(name):
    make, why = (REFUSED | SLOWLY_REFUSED)[name]
    assert why in reasons(explain(make()))


def test_a_member_that_claims_too_much_ends_the_archive_at_once():
    parsed = explain(gzip.compress(header("log", len(STORM)) + STORM + bytes(-len(STORM) % 512)
                                   + header("core", 65 << 30) + bytes(range(256)) * 100))
    assert "more than 64 GiB" in reasons(parsed)
    assert causes(parsed) == causes(explain(STORM))


def test_the_holes_of_a_sparse_file_are_not_read(tmp_path):
    logs = tmp_path / "log"
    logs.mkdir()
    with open(logs / "lastlog", "wb") as sparse:
        sparse.write(b"pts/0\n")
        sparse.truncate(1 << 40)
    with open(logs / "truncated.log", "wb") as sparse:
        sparse.seek(1 << 40)
        sparse.write(STORM)
    assert causes(report("explain", logs)) == causes(explain(STORM))

    (logs / "truncated.log").write_bytes(STORM)
    subprocess.run(["tar", "--sparse", "--sort=name", "-cf", "log.tar", "log"], cwd=tmp_path, check=True)
    parsed = report("explain", tmp_path / "log.tar")
    assert causes(parsed) == causes(explain(STORM)) and "sparse file" in reasons(parsed)


def test_folders_nested_too_deep(tmp_path):
    os.makedirs(tmp_path.joinpath(*"d" * 40))
    assert "nested more than 32 deep" in reasons(report("explain", tmp_path))


def test_rules_nested_too_deep(tmp_path):
    (tmp_path / "site.yaml").write_text("signatures: " + "[" * 100_000)
    done = run("explain", "--knowledge", tmp_path)
    assert done.returncode == 3 and "site.yaml:1" in done.stderr


def test_a_node_set_that_stands_for_too_many():
    done = run("cluster", "-w", "node[1-99999]x[1-99999]", env={"PATH": "/nonexistent"})
    assert done.returncode == 3 and "50000" in done.stderr


def test_an_archive_leaves_nothing_on_disk(tmp_path):
    work = tmp_path / "work"
    work.mkdir()
    archive = gzip.compress(header("../log", len(STORM)) + STORM + bytes(2048))
    assert causes(report("explain", stdin=archive, cwd=work, env={**os.environ, "TMPDIR": str(work)}))
    assert list(tmp_path.rglob("*")) == [work]
