#!/usr/bin/python3
"""The classic commands that ask one node, against the stock ones, on ibsim with 200 µs for each reply."""

from __future__ import annotations

import statistics
import subprocess
from collections.abc import Iterator

import common
from testbed.fabric import Sim
from testbed.ibtools import compiled, preloading, tool_environment, without_adapters
from testbed.stock import ours
from testbed.topology import Net, fat_tree2, fat_tree3

RUNS = 31
DELAY_US = 200
COLUMNS = ["Command", "Stock", "ibdoctor", "Difference", "Of the best runs", "In CPU time"]


def compare(command: str, env: dict[str, str], sim: Sim | None = None) -> list[str]:
    """The two take turns, so that both meet the same noise."""
    contenders = [without_adapters(command.split()), without_adapters(ours(command))]
    folder = sim.dir if sim else None
    for argv in contenders:
        subprocess.run(argv, env=env, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    runs = list(zip(*([common.time_once(argv, env, folder) for argv in contenders] for _ in range(RUNS))))
    stock, mine = (statistics.median(timing.wall for timing in timings) for timings in runs)
    stock_best, my_best = (min(timing.wall for timing in timings) for timings in runs)
    stock_cpu, my_cpu = (statistics.median(timing.cpu for timing in timings) for timings in runs)
    gaps = mine - stock, my_best - stock_best, my_cpu - stock_cpu
    return [f"`{command}`", common.seconds(stock), common.seconds(mine), *(f"{gap * 1000:+.1f} ms" for gap in gaps)]


def on_fabric(net: Net) -> Iterator[list[str]]:
    with Sim(net) as sim:
        sim.start_sm()
        far = net.hosts[-1]
        host, switch, guid = sim.lid(far), sim.lid(net.nodes[far].links[1][0]), net.nodes[far].guid + 1
        env = sim.env(net.hosts[1]) | sim.shim_env(delay_us=DELAY_US)
        sim.start_ping_server(far)
        for command in ("ibstat", "sminfo", "perfquery", f"perfquery -x {host} 1", f"perfquery -G {guid:#x} 1",
                        f"perfquery -a -l {switch}", f"ibping -f -c 1 {host}"):
            yield compare(command, env, sim)


def main() -> None:
    for net in fat_tree2(36, 648), fat_tree3(40, 4000):
        common.print_table(f"One node of {len(net.hosts)} hosts", COLUMNS, on_fabric(net))
    env = tool_environment() | preloading([compiled("fakeverbs", "-shared", "-fPIC")]) | {"FAKE_VERBS_SEED": "1"}
    common.print_table("Verbs, with two stand-in adapters", COLUMNS,
                       (compare(command, env) for command in ("ibv_devinfo", "ibv_devinfo -v")))


if __name__ == "__main__":
    main()
