#!/usr/bin/python3
"""`ibdoctor fabric --pause 0` beside the stock tools, on simulated fat trees with a real OpenSM."""

from __future__ import annotations

import argparse
import contextlib
import json
import re
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from common import IBDOCTOR, Command, print_table, seconds
from testbed.fabric import SHIM_FLAGS, SM, Sim
from testbed.ibtools import compiled, tool_root
from testbed.topology import fat_tree2, fat_tree3

TREES = {648: (fat_tree2, 36), 4000: (fat_tree3, 40), 11664: (fat_tree3, 36)}
OURS: list[Command] = [[IBDOCTOR, "fabric", "--pause", "0"]]
STOCK: list[Command] = [["iblinkinfo"], ["ibqueryerrors"], ["dump_fts", "-n"]]
DELAYS_US = (0, 200)


def run_one(sim: Sim, command: Command, env: Mapping[str, str]) -> float:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = sim.spawn(*command, env={**sim.env(), **env}, stdout=output, stderr=output)
        status = process.wait()
        elapsed = time.perf_counter() - start
        sim.kill(process)
    if status not in (0, 1):
        raise SystemExit(f"{command[0]} ended with status {status}")
    return elapsed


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


@contextlib.contextmanager
def routed_tree(hosts: int, **config: object) -> Iterator[tuple[Sim, SM]]:
    build, radix = TREES[hosts]
    with Sim(build(radix, hosts)) as sim:
        yield sim, sim.start_sm(engine="ftree", config=config)


def check_and_weigh(sim: Sim, *options: str | Path) -> str:
    """Our peak memory, in a scan that must have checked the whole fabric and found it healthy."""
    done = sim.run("/usr/bin/time", "-q", "-f", "%M", "-o", "peak", IBDOCTOR, "fabric", "--json", *options)
    report = json.loads(done.stdout)
    skipped = {gap["what"] for gap in report["unchecked"]} - {"firmware"}  # ibsim has no vendor agent
    if report["verdict"] != "ok" or report["fabric"]["adapters"] != len(sim.net.hosts) or skipped:
        raise SystemExit(f"the scan is wrong:\n{done.stdout[:2000]}")
    return f"{int(Path(sim.dir, 'peak').read_text()) / 1024:.0f} MB"


def against_ibdiagnet(sim: Sim) -> list[str]:
    """Its own script would look for its parts where they are installed. With -r, it crashes."""
    libraries = next(tool_root().glob("usr/lib/*/ibdiagnet*")).parent
    env = sim.env(preload=[compiled("ibis", *SHIM_FLAGS)]) | {"TCLLIBPATH": str(libraries)}
    script = "echo 'set argv0 ibdiagnet; package require ibdiagnet' | ibis -o . >ibdiagnet.out"
    row = race(sim, OURS, [["sh", "-c", script]], env, runs=1)
    output = (sim.dir / "ibdiagnet.out").read_text()
    if not re.search(f"{len(sim.net.nodes)} nodes .* discovered.*-I- Done", output, re.DOTALL):
        raise SystemExit(f"ibdiagnet did not finish:\n{output[-2000:]}")
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, nargs="+", choices=TREES, default=list(TREES))
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown (1 at 11,664)")
    options = parser.parse_args()
    speeds, costs, rivals = [], [], []
    for hosts in options.hosts:
        with routed_tree(hosts) as (sim, _):
            costs.append([hosts, count_packets(sim, OURS), count_packets(sim, STOCK),
                          check_and_weigh(sim, "--pause", "0")])
            for delay in DELAYS_US:
                env = sim.shim_env(delay_us=delay) if delay else {}
                runs = 1 if hosts == max(TREES) else options.runs
                speeds.append([hosts, f"{delay} µs", *race(sim, OURS, STOCK, env, runs)])
            if hosts == min(TREES):
                rivals.append([hosts, *against_ibdiagnet(sim)])
    print_table("A whole fabric: scan and checks, against iblinkinfo + ibqueryerrors + dump_fts -n",
                ["Hosts", "Added to each reply", "ibdoctor", "Stock tools", "Speed-up"], speeds)
    print_table("The same against ibdiagnet 1.5.7, which leaves out the routes; one run",
                ["Hosts", "ibdoctor", "ibdiagnet", "Speed-up"], rivals)
    print_table("Packets and memory", ["Hosts", "ibdoctor's packets", "Stock tools' packets", "ibdoctor's peak"], costs)


if __name__ == "__main__":
    main()
