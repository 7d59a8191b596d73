"""What the benchmarks share: timing a command, and printing a table."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("IBDOCTOR_BUILD", "build")
IBDOCTOR = BUILD / "ibdoctor"

# The benchmarks use the tests' simulator and virtual machine.
sys.path.insert(0, str(ROOT / "tests"))

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float


def time_once(command: Command, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> Timing:
    # Output goes to a file, because grep and rg stop early when it is /dev/null.
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL, env=env, cwd=cwd) as process:
            usage = os.wait4(process.pid, 0)[2]
        return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime)


def measure(command: Command, runs: int = 5, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> Timing:
    """The median of several runs, in seconds."""
    timings = [time_once(command, env, cwd) for _ in range(runs)]
    return Timing(statistics.median(t.wall for t in timings), statistics.median(t.cpu for t in timings))


def peak_megabytes(command: Command, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> float:
    """Through GNU time: a child of this process would count Python's own memory."""
    with tempfile.NamedTemporaryFile("r") as result:
        time_once(["/usr/bin/time", "-q", "-f", "%M", "-o", result.name, *command], env, cwd)
        return int(result.read()) / 1024


def seconds(value: float) -> str:
    return f"{value * 1000:.1f} ms" if value < 0.1 else f"{value:.2f} s"


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
