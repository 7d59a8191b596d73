#!/usr/bin/python3
"""`ibdoctor fabric --pause 0` beside the stock tools, on simulated fat trees with a real OpenSM."""

from __future__ import annotations

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from common import IBDOCTOR, Command, print_table, seconds
from testbed.fabric import Sim
from testbed.topology import fat_tree2, fat_tree3

TREES = {648: (fat_tree2, 36), 4000: (fat_tree3, 40), 11664: (fat_tree3, 36)}
OURS: list[Command] = [[IBDOCTOR, "fabric", "--pause", "0"]]
STOCK: list[Command] = [["iblinkinfo"], ["ibqueryerrors"], ["dump_fts", "-n"]]
DELAYS_US = (0, 200)


def run_one(sim: Sim, command: Command, env: Mapping[str, str]) -> float:
    # The stock tools now and then crash on the simulator.
    for _ in range(1 if command[0] == IBDOCTOR else 4):
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            process = sim.spawn(*command, env={**sim.env(), **env}, stdout=output, stderr=output)
            status = process.wait()
            elapsed = time.perf_counter() - start
            sim.kill(process)
        if status in (0, 1):
            return elapsed
    raise SystemExit(f"{command[0]} ended with status {status}")


def run_all(sim: Sim, commands: Sequence[Command], env: Mapping[str, str]) -> float:
    """Seconds for the commands, one after another."""
    return sum(run_one(sim, command, env) for command in commands)


def race(sim: Sim, ours: Sequence[Command], stock: Sequence[Command], env: Mapping[str, str], runs: int) -> list[str]:
    """Our median time, the stock tools', and the speed-up. The two take turns."""
    pairs = [(run_all(sim, ours, env), run_all(sim, stock, env)) for _ in range(runs)]
    mine, theirs = (statistics.median(times) for times in zip(*pairs))
    return [seconds(mine), seconds(theirs), f"{theirs / mine:.1f}×"]


def count_packets(sim: Sim, commands: Sequence[Command]) -> int:
    counts = sim.dir / "counts"
    counts.write_text("")
    run_all(sim, commands, sim.shim_env(count=counts))
    return sum(int(line.split()[2]) for line in counts.read_text().splitlines())


def check_and_weigh(sim: Sim, hosts: int) -> float:
    """Our peak megabytes, from a run that must have seen the whole fabric and found it healthy."""
    done = sim.run("/usr/bin/time", "-q", "-f", "%M", "-o", "peak", *OURS[0], "--json")
    report = json.loads(done.stdout)
    if report["verdict"] != "ok" or report["fabric"]["adapters"] != hosts:
        raise SystemExit(f"the scan is wrong:\n{done.stdout[:2000]}")
    return int(Path(sim.dir, "peak").read_text()) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, nargs="+", choices=TREES, default=list(TREES))
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown (1 at 11,664)")
    options = parser.parse_args()
    speeds, costs = [], []
    for hosts in options.hosts:
        build, radix = TREES[hosts]
        with Sim(build(radix, hosts)) as sim:
            sim.start_sm(engine="ftree")
            costs.append([hosts, count_packets(sim, OURS), count_packets(sim, STOCK),
                          f"{check_and_weigh(sim, hosts):.0f} MB"])
            for delay in DELAYS_US:
                env = sim.shim_env(delay_us=delay) if delay else {}
                runs = 1 if hosts == max(TREES) else options.runs
                speeds.append([hosts, f"{delay} µs", *race(sim, OURS, STOCK, env, runs)])
    print_table("A whole fabric: scan and checks, against iblinkinfo + ibqueryerrors + dump_fts -n",
                ["Hosts", "Added to each reply", "ibdoctor", "Stock tools", "Speed-up"], speeds)
    print_table("Packets and memory", ["Hosts", "ibdoctor's packets", "Stock tools' packets", "ibdoctor's peak"], costs)


if __name__ == "__main__":
    main()
