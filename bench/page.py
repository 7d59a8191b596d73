#!/usr/bin/python3
"""The HTML report of a generated fabric of 4,400 hosts with faults: its size, and its speed in headless Chromium."""

from __future__ import annotations

import statistics
import tempfile
import time
from pathlib import Path

from common import IBDOCTOR, measure, print_table, seconds
from render.browser import Browser
from render.fabrics import Fabric
from testbed.topology import fat_tree3

HOSTS = 4400
RUNS = 5
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def busy_seconds(browser: Browser) -> float:
    """The CPU time of the page's thread since it was opened, which other load on the machine does not change."""
    metrics = browser.call("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def time_use(browser: Browser, page: Path) -> list[float]:
    """Seconds until the screen shows the page, a clicked finding and a search; then the CPU time of all three."""
    steps = [lambda: browser.open(page), lambda: browser.click("#findings > :nth-child(3) summary"),
             lambda: browser.type("#ports input", "host4399")]
    times = []
    for step in steps:
        start = time.perf_counter()
        step()
        browser.value(PAINTED)
        times.append(time.perf_counter() - start)
    if browser.problems() or not browser.texts(".routes li") or len(browser.texts("#ports tbody tr")) != 2:
        raise SystemExit("the page is wrong")
    return [*times, busy_seconds(browser)]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        snapshot, page = Path(folder, "snapshot.json"), Path(folder, "report.html")
        snapshot.write_text(Fabric(fat_tree3(40, HOSTS)).corrupt("leaf7", 25).narrow("host17", 1).snapshot())
        writing = measure([IBDOCTOR, "explain", snapshot, "--html", page], runs=3)
        browser = Browser(Path(folder, "chromium"))
        try:
            browser.call("Performance.enable", timeDomain="threadTicks")
            times = [statistics.median(column) for column in zip(*(time_use(browser, page) for _ in range(RUNS)))]
        finally:
            browser.close()
        print_table(f"The page for {HOSTS} hosts",
                    ["Size", "Diagnose and write", "Open", "Click a finding", "Search", "CPU for those three"],
                    [[f"{page.stat().st_size / 1e6:.1f} MB", *map(seconds, [writing.wall, *times])]])


if __name__ == "__main__":
    main()
