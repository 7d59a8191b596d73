"""Runs a fabric-wide stock tool and ours side by side, on the simulator or the scripted transport."""

import difflib
import re

from support import IBDOCTOR, assert_sanitizers_quiet
from testbed.fabric import Sim
from testbed.ibtools import tool_environment, tool_root
from testbed.topology import fat_tree2

# The first line of what is printed about one node. Nodes may come in any order; their lines may not.
NODE_START = re.compile(r"(?m)^(?=(?:[<>] )?(?:vendid=|(?:CA|Switch|Router): |0x\w{16} \")|\w+\t ?: 0x|(?:SW|CA|RT) +\d"
                        r"|Errors for |Data Counters for |## Summary|Chassis \d|Non-Chassis|# Chassis CAs)")


def small_net():
    """Two leaves, a two-port adapter, an unused switch port, and links of three rates."""
    net = fat_tree2(4, 3)
    net.nodes["spine0"].nports = 6
    net.link(net.add("dual", 2), 1, "leaf1", 2)
    net.link("dual", 2, "spine0", 5)
    net.set_rate("leaf0", 3, "1xQDR")
    net.set_rate("leaf0", 2, "4xFDR10")
    net.nodes["host2"].desc = "host2 HCA-1"
    return net


def stock(device, name, *arguments, **options):
    environment = tool_environment()
    folder = tool_root() / "usr/sbin"
    command = [f"IBPATH={folder}", folder / name, *map(str, arguments)]
    if not isinstance(device, Sim):
        command.insert(0, f"LD_LIBRARY_PATH={environment['LD_LIBRARY_PATH']}")
    return device.run("env", *command, **options)


def ours(device, name, *arguments, **options):
    done = device.run(IBDOCTOR, name, *map(str, arguments), **options)
    assert_sanitizers_quiet(done.stderr)
    return done


def comparable(text):
    """Without what docs/classic.md lists as differences."""
    text = re.sub(r"(?m)(generated on|Total MADs used:|max hops discovered:) .*|^.*: iberror: .*\n", r"\1", text)
    text = text.replace("## (null)", "## Thresholds: ")
    return sorted(block.rstrip("\n") for block in NODE_START.split(text))


def assert_same(device, line, mask=lambda text: text, **options):
    theirs, mine = (run(device, *line.split(), **options) for run in (stock, ours))
    wanted, got = ("\n".join(comparable(mask(done.stdout))).split("\n") for done in (theirs, mine))
    assert got == wanted, "\n".join([*difflib.unified_diff(wanted, got, "stock", "ours", n=1), mine.stderr])
    assert mine.returncode == theirs.returncode, mine.stderr
    return mine
