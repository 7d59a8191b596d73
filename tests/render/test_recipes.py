"""The Slurm, NHC and Nagios scripts, with the real ibdoctor reading a paste in place of the host."""

import os
import subprocess

import pytest
from support import IBDOCTOR, ROOT, RUNNER

PORT = ("CA 'mlx5_0'\nPort 1:\nState: {}\nPhysical state: LinkUp\nBase lid: {lid}\nSM lid: {lid}\n"
        "Link layer: InfiniBand\n")
HEALTHY, NO_SM, NOTHING = PORT.format("Active", lid=1), PORT.format("Initializing", lid=0), "hello\n"


@pytest.fixture
def recipe(tmp_path):
    def run_with(paste, *command, state="idle"):
        (tmp_path / "paste").write_text(paste)
        programs = {"ibdoctor": f"exec {' '.join(RUNNER)} '{IBDOCTOR}' explain '{tmp_path}/paste'",
                    "sinfo": f"echo {state}", "scontrol": "printf '%s\\n' \"$@\""}
        for name, body in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}", "SLURMD_NODENAME": "n7"}
        done = subprocess.run(command, cwd=ROOT / "contrib", env=env, capture_output=True, text=True, check=False)
        return done.returncode, done.stdout.splitlines()

    return run_with


def test_slurm(recipe):
    *update, reason = recipe(NO_SM, "./slurm-health-check")[1]
    assert update == ["update", "NodeName=n7", "State=DRAIN"]
    assert reason.startswith("Reason=ibdoctor: ") and "sm-missing" in reason
    for paste, state in (HEALTHY, "idle"), (NOTHING, "idle"), (NO_SM, "drain"):
        assert recipe(paste, "./slurm-health-check", state=state) == (0, [])


def test_nhc(recipe):
    command = "bash", "-c", 'die() { echo "$2"; }; . ./ibdoctor.nhc; check_ibdoctor'
    status, (message,) = recipe(NO_SM, *command)
    assert status == 1 and "sm-missing" in message
    assert recipe(HEALTHY, *command) == (0, [])


@pytest.mark.parametrize("paste, status, word", [(HEALTHY, 0, "OK"), (NO_SM, 2, "FAULT"), (NOTHING, 3, "UNKNOWN")],
                         ids=["ok", "fault", "unknown"])
def test_nagios(recipe, paste, status, word):
    code, lines = recipe(paste, "./check_ibdoctor", "host")
    assert (code, lines[0].split()[0]) == (status, word)
