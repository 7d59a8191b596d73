#!/usr/bin/python3
"""`ibdoctor host` on a tree with eight adapters and eight GPUs."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

import common
from testbed import sysfs

ADAPTERS = 8
PROCESSES = 200
RUNS = 31
TARGET = 0.020


def build_tree(folder: Path) -> Path:
    tree = sysfs.Tree(folder)
    for _ in range(ADAPTERS):
        tree.gpu_pair()
    tree.ipoib("ib0")
    for pid in range(1, PROCESSES + 1):
        tree.process(pid, "slurmd" if pid == 1 else "python")
    return folder


def firmware_reads(command: common.Command) -> int:
    """On real hardware, each counter and each P_Key that is read is a call to the adapter's firmware."""
    trace = subprocess.run(["strace", "-y", "-e", "trace=openat", *command], capture_output=True, text=True, check=True)
    results = [line.rpartition(" = ")[2] for line in trace.stderr.splitlines()]
    return sum("/counters/" in result or "/pkeys/" in result for result in results)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = build_tree(Path(folder))
        command: common.Command = [common.IBDOCTOR, "host", "--root", root]
        reads = firmware_reads(command)
        timing = common.measure(command, RUNS)
    common.print_table(
        f"Checking a host with {ADAPTERS} adapters, {ADAPTERS} GPUs and {PROCESSES} processes (captured tree)",
        ["Command", "Time", "CPU", "Target", "Counters and P_Keys read per port"],
        [("ibdoctor host --root", *map(common.seconds, (timing.wall, timing.cpu, TARGET)), reads // ADAPTERS)],
    )


if __name__ == "__main__":
    main()
