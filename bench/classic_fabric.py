#!/usr/bin/python3
"""The fabric-wide classic commands beside the stock ones at their defaults, with 200 µs added to each reply."""

from __future__ import annotations

import argparse

from common import IBDOCTOR, print_table
from fabric import TREES, count_packets, race, routed_tree
from testbed.ibtools import tool_root

DELAY_US = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, nargs="+", choices=TREES, default=[648, 4000])
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    options = parser.parse_args()
    rows = []
    for hosts in options.hosts:
        with routed_tree(hosts) as (sim, _):
            switch, first, last = (str(sim.lid(name)) for name in ("leaf1", "host1", f"host{hosts - 1}"))
            for words in (["ibhosts"], ["ibswitches"], ["ibnetdiscover"], ["iblinkinfo"], ["ibqueryerrors"],
                          ["ibroute", switch], ["ibtracert", first, last]):
                # ibhosts and ibswitches are scripts, which look for ibnetdiscover in IBPATH.
                ours, stock = [[str(IBDOCTOR), *words]], [["env", f"IBPATH={tool_root()}/usr/sbin", *words]]
                rows.append([hosts, words[0], *race(sim, ours, stock, sim.shim_env(delay_us=DELAY_US), options.runs),
                             count_packets(sim, ours), count_packets(sim, stock)])
    print_table(f"The fabric-wide classic commands, with {DELAY_US} µs added to each reply",
                ["Hosts", "Command", "ibdoctor", "Stock", "Speed-up", "ibdoctor's packets", "Stock packets"], rows)


if __name__ == "__main__":
    main()
