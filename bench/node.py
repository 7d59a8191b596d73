#!/usr/bin/python3
"""Bare ibdoctor against the three tools that people run in its place, in a guest with Soft-RoCE."""

from __future__ import annotations

import statistics

import common
from testbed import guests, ibtools

RUNS = 9
# The client starts the moment that the server listens: 4853 is port 18515, and 0A the state LISTEN.
PINGPONG = """ibv_rc_pingpong -d rxe0 -g 1 {0} &
    until [[ $(</proc/net/tcp) =~ :4853\\ 0+:0000\\ 0A ]]; do sleep 0.005; done
    ibv_rc_pingpong -d rxe0 -g 1 {0} 127.0.0.1; wait"""


def median_seconds(guest: guests.Guest, contenders: dict[str, str]) -> dict[str, float]:
    """Timed inside the guest and in turns, so that a busy machine slows all alike. The first round fills its caches."""
    one_round = "; ".join(f"{{ time {{ {commands}; }} >/dev/null; }} 2>&1" for commands in contenders.values())
    script = f"""bash -e <<'END'
        export PATH=$PATH:{ibtools.tool_root()}/usr/sbin LD_LIBRARY_PATH={ibtools.tool_root()}/usr/lib/x86_64-linux-gnu
        TIMEFORMAT=%R
        for run in {{0..{RUNS}}}; do {one_round}; done\nEND"""
    times, count = [float(line) for line in guest.check(script).split()], len(contenders)
    return {name: statistics.median(times[count + turn::count]) for turn, name in enumerate(contenders)}


def main() -> None:
    contenders = {
        "ibdoctor": "ibdoctor",
        # Without -e the two ends spin, and on one CPU they would mostly wait for each other.
        "ibstat, ibv_devinfo, ibv_rc_pingpong -e": "ibstat; ibv_devinfo; " + PINGPONG.format("-e"),
        "the same with one message (-n 1)": "ibstat; ibv_devinfo; " + PINGPONG.format("-e -n 1"),
    }
    with guests.boot(1) as (guest,):
        times = median_seconds(guest, contenders)
    common.print_table(
        "Diagnosing one node (emulated CPU, Soft-RoCE)",
        ["Commands", "Time", "Against ibdoctor"],
        [(name, common.seconds(time), f"{time / times['ibdoctor']:.1f}x") for name, time in times.items()],
    )


if __name__ == "__main__":
    main()
