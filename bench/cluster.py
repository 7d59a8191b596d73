#!/usr/bin/python3
"""Merging the snapshots of 10,000 nodes, a few of which are odd."""

from __future__ import annotations

import json
import subprocess
import tempfile
from pathlib import Path

from common import IBDOCTOR, measure, peak_megabytes, print_table, seconds
from testbed import hosts

NODES = 10_000
LOW_MEMLOCK, OLD_KERNEL = (3, 117), 4000


def write_snapshots(folder: Path, adapters: int) -> None:
    folder.mkdir()
    for number in range(1, NODES + 1):
        found = hosts.snapshot(f"node{number:05}", number, adapters)
        facts = found["hosts"][0]["facts"]
        if number in LOW_MEMLOCK:
            facts["limit.memlock"][0] = "64"
        if number == OLD_KERNEL:
            facts["kernel"][0] = "5.14.0-362.8.1.el9_3.x86_64"
        (folder / f"node{number:05}.json").write_text(json.dumps(found, separators=(",", ":")))


def row(label: str, path: Path) -> list[object]:
    command: list[str | Path] = [IBDOCTOR, "explain", "--json", path]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    titles = [finding["title"].split(":")[0] for finding in report["findings"]]
    assert titles == ["node[00003,00117]", "node04000"], titles
    size = sum(file.stat().st_size for file in (path.iterdir() if path.is_dir() else [path]))
    timing = measure(command, runs=3)
    memory = f"{peak_megabytes(command):.0f} MB"
    return [label, f"{size / 1e6:.0f} MB", seconds(timing.wall), seconds(timing.cpu), memory]


def main() -> None:
    rows = []
    for adapters in 1, 4, 8:
        with tempfile.TemporaryDirectory() as name:
            folder, saved = Path(name) / "nodes", Path(name) / "cluster.json"
            write_snapshots(folder, adapters)
            subprocess.run([IBDOCTOR, "explain", folder, "--save", saved], stdout=subprocess.DEVNULL, check=False)
            rows += [row(f"{adapters} a node, a file each", folder), row(f"{adapters} a node, one file", saved)]
    print_table(f"explain, on {NODES:,} nodes' snapshots", ["Adapters", "Input", "Time", "CPU", "Peak memory"], rows)


if __name__ == "__main__":
    main()
