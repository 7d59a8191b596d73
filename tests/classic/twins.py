"""Runs a fabric-wide stock tool and ours side by side, on the simulator or the scripted transport."""

import difflib
import re

from support import IBDOCTOR, assert_sanitizers_quiet
from testbed.fabric import Sim
from testbed.ibtools import tool_environment, tool_root
from testbed.scripted import Scripted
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


def both_ends(device, name, port, **fields):
    for end in (name, port), device.net.nodes[name].links[port]:
        device.port_info[end].update(fields)


def unusual():
    """LIDs: leaf0 1, leaf1 2, host0 3, host1 4 and so on."""
    device = Scripted(fat_tree2(18, 10))
    device.enhanced_port_0 = True
    device.routers.add("host3")
    device.net.nodes["host4"].desc = "red\x1b[31m caf\u00e9"
    device.net.set_rate("leaf0", 6, "2xNDR")
    for name in "leaf1", "spine0", "host9":
        device.system_guids[name] = 0x77
    both_ends(device, "leaf0", 2, ext=2)
    both_ends(device, "leaf0", 3, ext=0, speed=1, width=1)
    both_ends(device, "leaf0", 7, ext=0, speed=2, ext_enabled=0, ext_supported=0)
    both_ends(device, "leaf0", 8, state=3)
    device.port_info["leaf1", 3]["physical"] = 3
    device.port_info["leaf1", 4]["physical"] = 4
    device.port_info["leaf1", 5].update(physical=1, width=0, speed=0, ext=0)
    device.counters["leaf0", 2].update(symbol=70000, xmit_wait=5, xmit_data=2 ** 45 + 2 ** 40, rcv_errors=1, discards=2)
    device.counters["host3", 1]["downed"] = device.counters["leaf1", 0]["downed"] = 1
    device.multicast.update(leaf0={0xC000: {0, 1, 2, 17}, 0xC022: {1}}, spine0={0xC000: {8, 10}},
                            leaf1={0xC000: {1, 10}})
    return device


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
