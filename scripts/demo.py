"""What scripts/demo shows. Its one argument is the build folder."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from testbed.fabric import Sim
from testbed.ibtools import tool_root
from testbed.topology import fat_tree2

INCIDENT = Path("examples/openmpi-rtr-invalid-argument.txt")
FAULTS = {
    "The cable in leaf1 port 5 is pulled out": 'Unlink "leaf1"[5]',
    "host22 hangs": 'Error "host22" 100',
    "The cable in leaf6 port 8 has counted symbol errors":
        'PerformanceSet "leaf6"[8] PortCounters.SymbolErrorCounter=4200',
}


def say(text: str) -> None:
    print(f"\n\033[1m{text}\033[0m" if sys.stdout.isatty() else f"\n{text}", flush=True)


def expect_fault(status: int) -> None:
    if status != 2:
        raise SystemExit(f"ibdoctor should have found a fault, and ended with status {status}")


def show_fabric(ibdoctor: Path, page: Path) -> None:
    print("Unpacking the simulator and OpenSM. They are not installed, and cannot reach a real adapter.", flush=True)
    tool_root()
    net = fat_tree2(radix=8, hosts=32)
    net.set_rate("host13", 1, "4xEDR")
    with Sim(net) as sim:
        sim.start_sm()
        say(f"A simulated HDR fabric of {len(net.hosts)} hosts and {len(net.switches)} switches, with these faults:")
        print("  host13's link is set to EDR")
        for story, command in FAULTS.items():
            print(f"  {story}")
            sim.cmd(command)
        say(f"$ ibdoctor fabric --html {page.name}")
        expect_fault(sim.spawn(ibdoctor, "fabric", "--html", page).wait())
    say(f"The same report, with a map of the fabric: {page.as_uri()}")


def show_incident(ibdoctor: Path) -> None:
    say(f"A real incident, which needs no fabric to explain:\n$ cat {INCIDENT}")
    print(INCIDENT.read_text().rstrip())
    say(f"$ ibdoctor explain {INCIDENT}")
    expect_fault(subprocess.run([ibdoctor, "explain", INCIDENT], check=False).returncode)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    show_fabric(build / "ibdoctor", build / "demo.html")
    show_incident(build / "ibdoctor")


if __name__ == "__main__":
    main()
