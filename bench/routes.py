#!/usr/bin/python3
"""Route and credit-loop analysis beside ibdmchk, and peak memory, on simulated fat trees with a real OpenSM."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from common import IBDOCTOR, Command, measure, print_table, seconds, time_once
from fabric import TREES, check_and_weigh, routed_tree
from testbed.ibtools import tool_environment

DUMP_TABLES = {"log_flags": "0x43"}
RUNS = 5


def time_ibdmchk(dumps: Path, hosts: int) -> float:
    """CPU seconds. It crashes after its verdict, so that is read from its output."""
    files = "-s opensm-subnet.lst -f opensm.fdbs -m opensm.mcfdbs"
    timing = time_once(["sh", "-c", f"exec stdbuf -oL ibdmchk {files} > verdict"], tool_environment(), dumps)
    verdict = (dumps / "verdict").read_text(errors="replace")
    if not re.search(f"Scanned:{hosts * (hosts - 1)} .*no credit loops found", verdict, re.DOTALL):
        raise SystemExit(f"ibdmchk did not finish:\n{verdict[-2000:]}")
    return timing.cpu


def compare(hosts: int) -> list[list[str]]:
    with routed_tree(hosts, **DUMP_TABLES) as (sim, manager):
        snapshot = sim.dir / "snapshot.json"
        check_and_weigh(sim, "--pause", "0", "--save", snapshot)
        sim.kill(manager.proc)
        theirs = time_ibdmchk(manager.dir, hosts)
        whole: Command = [IBDOCTOR, "explain", snapshot]
        dumps: Command = [IBDOCTOR, "explain", manager.dir / "opensm-subnet.lst", manager.dir / "opensm.fdbs"]
        ours = {
            "ibdoctor: load a snapshot, and run every check": measure(whole, RUNS).cpu,
            "ibdoctor: read the same text dumps, and run every check": measure(dumps, RUNS).cpu,
        }
    return [[job, seconds(cpu), f"{theirs / cpu:.0f}×"] for job, cpu in ({"ibdmchk": theirs} | ours).items()]


def weigh(hosts: int) -> list[str]:
    with routed_tree(hosts) as (sim, _):
        return [f"{hosts:,}", *(check_and_weigh(sim, "--pause", pause) for pause in "01")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, choices=TREES, default=4000, help="for the comparison")
    parser.add_argument("--largest", type=int, choices=TREES, default=11664, help="for peak memory")
    options = parser.parse_args()
    print_table(f"Every route and credit loops, {options.hosts:,} hosts", ["Job", "CPU time", "Speed-up"],
                compare(options.hosts))
    print_table("Peak memory of `ibdoctor fabric`", ["Hosts", "--pause 0", "Default"], [weigh(options.largest)])


if __name__ == "__main__":
    main()
