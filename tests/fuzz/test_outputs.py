"""An output that cannot be written is an error and costs no earlier file; nothing is run from the current folder."""

import json
import os
import resource
import signal
import subprocess

import pytest
from support import IBDOCTOR, RUNNER, run
from testbed import hosts

FILES = ["explain - --save", "explain - --html", "explain - --metrics", "explain - --dot", "bundle --no-node - -o",
         "ibnetdiscover --from - --cache"]
PRINTERS = ["explain -", "explain - --json", "causes", "--help", *(f"{command} -" for command in FILES[:4])]
CLASSIC = ["ibstat", "ibstatus", "ibv_devinfo", "ibnetdiscover", "iblinkinfo --json", "ibswitches"]


@pytest.fixture(scope="module")
def saved():
    return json.dumps(hosts.snapshot("node1", 1))


def with_little_room():
    resource.setrlimit(resource.RLIMIT_FSIZE, (64, 64))


@pytest.mark.parametrize("command", FILES)
def test_a_full_disk_leaves_the_earlier_file(command, saved, tmp_path):
    target = tmp_path / "out"
    target.write_text("earlier")
    done = run(*command.split(), target, stdin=saved, preexec_fn=with_little_room)
    assert done.returncode >= 3 and "cannot write" in done.stderr
    assert list(tmp_path.iterdir()) == [target] and target.read_text() == "earlier"


def test_a_full_disk_leaves_no_file_of_ibdiagnet(saved, tmp_path):
    done = run("ibdiagnet", "--from", "-", "-o", tmp_path, stdin=saved, preexec_fn=with_little_room)
    assert done.returncode and "cannot write" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", [*PRINTERS, *(f"{command} --from -" for command in CLASSIC)])
def test_standard_output_is_full_or_closed(command, saved):
    def print_to(descriptor):
        with open(descriptor, "w") as out:
            return subprocess.run([*RUNNER, IBDOCTOR, *command.split()], input=saved, stdout=out,
                                  stderr=subprocess.PIPE, text=True, check=False)

    full = print_to("/dev/full")
    assert full.returncode == 3 and "cannot write" in full.stderr

    reader, writer = os.pipe()
    os.close(reader)
    closed = print_to(writer)
    if "--from" in command:  # as the stock tools end
        assert closed.returncode == -signal.SIGPIPE
    else:
        assert closed.returncode == 3 and "cannot write" in closed.stderr


@pytest.mark.parametrize("path", [".", "", "/nonexistent:", "bin:/nonexistent"])
def test_no_program_is_found_through_a_relative_path(path, tmp_path):
    (tmp_path / "bin").mkdir()
    for folder in tmp_path, tmp_path / "bin":
        (folder / "srun").write_text("#!/bin/sh\n: >ran\n")
        (folder / "srun").chmod(0o755)
    done = run("cluster", "--engine", "srun", "-w", "node1", cwd=tmp_path, env={"PATH": path})
    assert "the PATH has no srun" in done.stderr and not (tmp_path / "ran").exists()


def test_no_rule_is_loaded_from_the_current_folder(tmp_path):
    (tmp_path / "knowledge").mkdir()
    for folder in tmp_path, tmp_path / "knowledge":
        (folder / "site.yaml").write_text("{ broken")
    assert run("causes", cwd=tmp_path).returncode == 0
    assert run("explain", stdin="ibv_reg_mr failed: errno 12", cwd=tmp_path).returncode == 2
