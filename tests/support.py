"""Runs the built program as users do."""

import json
import os
import subprocess
import time
from pathlib import Path

from schemas import validate

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("IBDOCTOR_BUILD", "build")
IBDOCTOR = BUILD / "ibdoctor"
# For a cross build: the emulator and its options.
RUNNER = os.environ.get("IBDOCTOR_RUNNER", "").split()
STATUS = {"ok": 0, "warning": 1, "fault": 2, "unknown": 3}
# Seconds after which something has hung. No test may need anything to happen sooner.
PATIENCE = 600


def wait_for(condition, what, pause=0.005):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        if pause:
            time.sleep(pause)
    return value


def with_enough_time(attempt, sufficed, seconds):
    """For a time limit of the program's that one part must exceed and the others meet: raises it until they do."""
    while not sufficed(result := attempt(seconds)) and seconds * 4 < PATIENCE:
        seconds *= 4
    return result


def assert_sanitizers_quiet(output: str) -> None:
    assert "Sanitizer" not in output and "runtime error" not in output, output


def run(*arguments, stdin=b"", **options):
    """The finished process, with its output as text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [*RUNNER, str(IBDOCTOR), *map(str, arguments)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=PATIENCE, check=False, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert_sanitizers_quiet(done.stderr)
    if done.stdout.startswith('{"schema":"ibdoctor.snapshot/'):
        validate("snapshot", json.loads(done.stdout))
    return done


def parse_report(done):
    """The JSON report of a finished process, whose exit status must match the verdict."""
    assert done.stdout, done.stderr
    parsed = validate("report", json.loads(done.stdout))
    assert done.returncode == STATUS[parsed["verdict"]], done.stderr
    return parsed


def report(*arguments, **options):
    return parse_report(run(*arguments, "--json", **options))


def explain(text, *arguments):
    return report("explain", "-", *arguments, stdin=text)


def alarms(parsed):
    """The findings that change the verdict."""
    return [finding for finding in parsed["findings"] if finding["severity"] != "info"]


def causes(parsed):
    return [finding["cause"] for finding in alarms(parsed)]
