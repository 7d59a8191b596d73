#!/usr/bin/python3
"""Tracing retry errors to a part: accuracy beside plain vote counting, and speed, on fat trees routed by OpenSM."""

from __future__ import annotations

import argparse
import json
import random
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from common import IBDOCTOR, Command, measure, peak_megabytes, print_table, seconds
from testbed.storms import START, Cluster
from testbed.topology import fat_tree3

RADIX = {128: 8, 432: 12, 4000: 40}
STRAYS = 2
LINES = 1_000_000
# The bad parts, and how many pairs each one fails.
SCENARIOS: list[tuple[Sequence[str], int]] = [
    (["cable"], 5), (["cable"], 10), (["cable"], 30), (["cable"], 100), (["cable", "cable"], 15),
    (["cable", "host"], 15), (["host"], 5), (["host"], 30), (["switch"], 10), (["switch"], 30), ([], 30),
]


def trace(cluster: Cluster, log: str) -> list[dict[str, Any]]:
    """The findings that name a part, without their rivals."""
    done = subprocess.run([IBDOCTOR, "explain", "--json", cluster.snapshot, "-"], input=log, text=True,
                          capture_output=True, check=False)
    return [finding for finding in json.loads(done.stdout)["findings"]
            if finding["where"] and finding["severity"] != "info" and not finding.get("rival")]


def score(cluster: Cluster, kinds: Sequence[str], count: int, trials: int) -> list[object]:
    ours = votes = likely = likely_right = 0
    for seed in range(trials):
        rng = random.Random(seed)
        bad = [cluster.choose(kind, rng) for kind in kinds]
        pairs = [pair for part in bad for pair in cluster.victims(part, count, rng)]
        pairs += cluster.strays(STRAYS if bad else count, rng)
        rng.shuffle(pairs)
        findings = trace(cluster, cluster.log(pairs))
        ours += {cluster.blamed(finding) for finding in findings[:len(bad) or None]} == set(bad)
        votes += bool(bad) and set(cluster.votes(pairs, rng)[:len(bad)]) == set(bad)
        sure = [cluster.blamed(finding) in bad for finding in findings if finding["confidence"] != "possible"]
        likely, likely_right = likely + len(sure), likely_right + sum(sure)
    return [" and ".join(kinds) or "none", count, f"{ours / trials:.0%}", f"{votes / trials:.0%}",
            f"{likely_right} of {likely}"]


def time_storm(cluster: Cluster, log: Path, runs: int) -> list[object]:
    """A million lines within ten minutes: every pair across one cable again and again, and one stray in 100."""
    rng = random.Random(0)
    bad = cluster.choose("cable", rng)
    pairs = cluster.victims(bad, 3000, rng)
    with log.open("w") as out:
        for i in range(LINES):
            pair = rng.choice(pairs) if i % 100 else cluster.strays(1, rng)[0]
            out.write(cluster.line("GPFS", pair, START + 600 * i / LINES))
    command: Command = [IBDOCTOR, "explain", "--json", cluster.snapshot, log]
    first = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)["findings"][0]
    timing = measure(command, runs)
    return [len(cluster.hosts), "yes" if cluster.blamed(first) == bad else "NO", seconds(timing.wall),
            seconds(timing.cpu), f"{peak_megabytes(command):.0f} MB"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, choices=RADIX, default=432, help="for the table of accuracy")
    parser.add_argument("--trials", type=int, default=100, help="0 leaves that table out")
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown; 0 times nothing")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        def build(hosts: int) -> Cluster:
            return Cluster(fat_tree3(RADIX[hosts], hosts), IBDOCTOR, Path(folder, f"{hosts}.json"))

        if options.trials:
            cluster = build(options.hosts)
            print_table(f"Exactly the bad parts first, or none named if there is none: {options.trials} trials on "
                        f"{options.hosts} hosts, with clean counters and {STRAYS} stray pairs",
                        ["Bad parts", "Pairs for each", "ibdoctor", "Vote counting", "Right when `likely`"],
                        (score(cluster, kinds, count, options.trials) for kinds, count in SCENARIOS))
        if options.runs:
            print_table("A million GPFS error lines and a snapshot of the fabric",
                        ["Hosts", "Cable found", "Time", "CPU time", "Peak"],
                        [time_storm(build(4000), Path(folder, "mmfs.log"), options.runs)])


if __name__ == "__main__":
    main()
