#!/usr/bin/python3
"""`ibdoctor watch`: its memory over many scans, and one round with metrics beside ibqueryerrors."""

from __future__ import annotations

import argparse
import contextlib
import re
import sqlite3
import statistics
import time
from collections.abc import Mapping
from pathlib import Path

from common import IBDOCTOR, Command, print_table, seconds
from fabric import run_all
from testbed.fabric import Sim
from testbed.topology import fat_tree2, fat_tree3

WATCH: Command = [IBDOCTOR, "watch", "--history", "history.db", "--metrics", "metrics.prom"]
DELAY_US = 200
LATER_ROUNDS = 12
FIRST_ROUNDS_A_PERIOD = 6  # a later round takes about 0.6 of the first


def rounds(sim: Sim) -> int:
    with contextlib.closing(sqlite3.connect(sim.dir / "history.db", timeout=60)) as history:
        return int(history.execute("SELECT count(*) FROM round").fetchone()[0])


def memory(scans: int) -> None:
    """A counter rises and a link comes and goes all the while, so that every table grows."""
    rows = []
    with Sim(fat_tree2(16, 128)) as sim, open(sim.dir / "output", "wb") as output:
        manager = sim.start_sm()
        run_all(sim, [[*WATCH, "--count", "1"]], {})
        watch = sim.spawn(*WATCH, "--html", "page.html", "--interval", "0.01", stdout=output, host="host1")
        for step, mark in enumerate(range(scans // 20, scans + 1, scans // 20), 1):
            while (done := rounds(sim)) < mark:
                if watch.poll() is not None:
                    raise SystemExit("watch ended")
                sim.cmd(f'PerformanceSet "leaf1"[9] PortCounters.SymbolErrorCounter={done * 20}')
                time.sleep(0.05)
            sim.cmd(f'{"Unlink" if step % 2 else "ReLink"} "leaf2"[10]')
            manager.sweep()
            if step in (2, 5, 10, 15, 20):
                sizes = dict(re.findall(r"(Vm\w+):\s*(\d+)", Path(f"/proc/{watch.pid}/status").read_text()))
                rows.append([mark, *(f"{int(sizes[key]) / 1024:.1f} MB" for key in ("VmRSS", "VmHWM")),
                             len(list(Path(f"/proc/{watch.pid}/fd").iterdir())),
                             f"{(sim.dir / 'history.db').stat().st_size // 1000} kB"])
    print_table("One watch of 128 hosts with two faults, writing metrics and the page",
                ["Scans", "Resident", "Peak", "Open files", "History"], rows)


def watch_for(sim: Sim, count: int, env: Mapping[str, str], *options: str) -> float:
    return run_all(sim, [[*WATCH, "--interval", "0", "--count", str(count), *options]], env)


def later_rounds(sim: Sim, env: Mapping[str, str], first: float) -> list[float]:
    """Rounds that follow each other at once, with the tables due about every tenth, as they are by default."""
    watch_for(sim, LATER_ROUNDS + 2, env, "--tables-every", f"{FIRST_ROUNDS_A_PERIOD * first:.3f}")
    with contextlib.closing(sqlite3.connect(sim.dir / "history.db")) as history:
        starts = [row[0] for row in history.execute("SELECT time FROM round ORDER BY time")][-LATER_ROUNDS - 1:]
    return [(after - before) / 1e6 for before, after in zip(starts, starts[1:])]


def speed(hosts: int, runs: int) -> None:
    times = []
    with Sim(fat_tree3(40, hosts)) as sim:
        sim.start_sm(engine="ftree")
        env = sim.shim_env(delay_us=DELAY_US)
        watch_for(sim, 1, {})
        for _ in range(runs):
            first = watch_for(sim, 1, env)
            later = later_rounds(sim, env, first)
            times.append((statistics.median(later), max(later), first, run_all(sim, [["ibqueryerrors"]], env)))
        metrics = (sim.dir / "metrics.prom").read_text()
        if "ibdoctor_verdict 0\n" not in metrics or metrics.count("hca_port_transmit_data_bytes_total{") != hosts:
            raise SystemExit("the round is wrong")
    medians = [statistics.median(column) for column in zip(*times)]
    names = ["ibdoctor watch, a round with its share of the routes", "the slowest such round",
             "the first round, which reads all routes", "ibqueryerrors"]
    print_table(f"{hosts} hosts, {DELAY_US} µs added to each reply; a round has the checks, the history and metrics",
                ["Run", "Time", "Against ibqueryerrors"],
                [[name, seconds(taken), f"{medians[-1] / taken:.1f}×"] for name, taken in zip(names, medians)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scans", type=int, default=1000, help="0 leaves out the memory")
    parser.add_argument("--hosts", type=int, default=4000, help="0 leaves out the speed")
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    options = parser.parse_args()
    if options.scans:
        memory(options.scans)
    if options.hosts:
        speed(options.hosts, options.runs)


if __name__ == "__main__":
    main()
