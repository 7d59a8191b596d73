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


@pytest.mark.parametrize("command", [
    "explain mine --html mine", "explain mine --save link", "explain - --hosts mine --metrics mine",
    "explain - --history mine --dot ./mine", "diff mine - --save mine", "explain - --html mine --metrics link",
    "fabric --m-key-file mine --metrics mine", "bundle --no-node - -o mine --save mine"])
def test_an_output_replaces_no_other_file_of_the_command(command, saved, tmp_path):
    (tmp_path / "mine").write_text(saved)
    (tmp_path / "link").symlink_to("mine")
    done = run(*command.split(), stdin=saved, cwd=tmp_path)
    assert done.returncode == 3 and "overwrit" in done.stderr and (tmp_path / "mine").read_text() == saved


def test_a_baseline_can_be_renewed_and_outputs_can_share_a_device(saved, tmp_path):
    (tmp_path / "last").write_text(saved)
    done = run("explain", "-", "--baseline", "last", "--save", "last", "--html", os.devnull, "--dot", os.devnull,
               stdin=saved, cwd=tmp_path)
    assert not done.stderr and "written_by" in (tmp_path / "last").read_text()


def test_an_open_descriptor_is_written_in_place(saved, tmp_path):
    with open(tmp_path / "log", "a") as log:
        print("earlier", file=log, flush=True)
        run("explain", "--metrics", f"/dev/fd/{log.fileno()}", stdin=saved, pass_fds=[log.fileno()])
    assert (tmp_path / "log").read_text().startswith("earlier\n# HELP")
    assert run("explain", "--json", "--metrics", "/dev/stdout", stdin=saved).stdout.count('"verdict"') == 0


def test_a_replaced_file_keeps_its_mode(saved, tmp_path):
    (tmp_path / "page").touch()
    (tmp_path / "page").chmod(0o644)
    run("explain", "--html", tmp_path / "page", stdin=saved, umask=0o077)
    assert (tmp_path / "page").stat().st_mode & 0o777 == 0o644 and (tmp_path / "page").stat().st_size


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
