"""The binary file of `ibnetdiscover --cache`: each tool reads what the other wrote."""

import gzip
import struct

import pytest

import support
from classic.twins import comparable, ours, small_net, stock, unusual
from testbed.agents import PORT_INFO
from testbed.fabric import Sim
from testbed.scripted import LOST, Scripted
from testbed.topology import Net, fat_tree2

HEADER_SIZE, NODE_INFO_AT = 28, 78


def back_to_back():
    net = Net()
    net.link(net.add("host0", 2), 1, net.add("host1", 2), 2)
    return Scripted(net)


def cached(device, folder, writer=stock):
    path = folder / writer.__name__
    assert writer(device, "ibnetdiscover", "--cache", path).returncode == 0
    return path


@pytest.mark.parametrize("make", [unusual, back_to_back])
def test_each_tool_reads_the_other_s_cache(tmp_path, make):
    device = make()
    theirs, mine = cached(device, tmp_path), cached(device, tmp_path, ours)
    for line in "ibnetdiscover -f -g", "ibnetdiscover -p", "iblinkinfo -p":
        words = *line.split(), "--load-cache"
        wanted = stock(device, *words, theirs).stdout
        assert "host1" in wanted
        for reader, file in (ours, theirs), (ours, mine), (stock, mine):
            assert comparable(reader(device, *words, file).stdout) == comparable(wanted), (line, reader, file)


def test_a_guid_changed_by_ibcacheedit_is_the_one_shown(tmp_path):
    device = Scripted(fat_tree2(4, 4))
    switch, host, edited = device.net.nodes["leaf1"].guid, device.net.nodes["host1"].guid, tmp_path / "edited"
    stock(device, "ibcacheedit", "--switchguid", f"{switch:#x}:0x77", "--portguid", f"{host:#x}:{host + 1:#x}:0x99",
          cached(device, tmp_path, ours), edited)
    theirs, mine = (run(device, "ibnetdiscover", "-p", "--load-cache", edited).stdout for run in (stock, ours))
    assert f"{0x77:#018x}" in mine and f"{0x99:#018x}" in mine and comparable(mine) == comparable(theirs)


def test_a_cache_is_evidence_and_a_baseline(tmp_path):
    with Sim(small_net()) as sim:
        sim.start_sm()
        good = cached(sim, tmp_path).rename(tmp_path / "good")
        live = sim.run(support.IBDOCTOR, "fabric", "--pause", "0", "--save", "-").stdout
        sim.cmd('Error "host1" 100')
        bad = cached(sim, tmp_path)
    assert support.causes(support.report("explain", good)) == support.causes(support.report("explain", stdin=live))
    assert "switches" in support.report("explain", good)["fabric"]
    for command in ["explain", bad], ["diff", good, bad]:
        [finding] = [found for found in support.alarms(support.report(*command)) if found["cause"] != "link-degraded"]
        assert ("leaf0", 2) in [(place["node"], place.get("port")) for place in finding["where"]]


def test_a_port_that_the_stock_tool_could_not_read_is_no_lost_link(tmp_path):
    device = Scripted(fat_tree2(4, 4))
    device.script = lambda r: LOST if (r.node, r.attribute) == ("host2", PORT_INFO) else None
    assert support.report("explain", cached(device, tmp_path))["fabric"]["links"] == 8


def test_a_key_in_the_cache_goes_no_further(tmp_path):
    device, key = Scripted(fat_tree2(4, 4)), struct.pack(">Q", 0x1122334455667788)
    device.port_info["host1", 1]["m_key"] = 0x1122334455667788
    assert key in cached(device, tmp_path).read_bytes() and key not in cached(device, tmp_path, ours).read_bytes()
    assert "ESIzRFVm" not in support.run("explain", tmp_path / "stock", "--save", "-").stdout


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return cached(Scripted(fat_tree2(4, 4)), tmp_path_factory.mktemp("cache")).read_bytes()


def test_a_compressed_cache_is_read(tmp_path, whole):
    (tmp_path / "cache.gz").write_bytes(gzip.compress(whole))
    assert len(support.run("ibhosts", tmp_path / "cache.gz").stdout.splitlines()) == 4


@pytest.mark.parametrize("start, end, patch, message", [
    (10, None, b"", "cut off"), (300, None, b"", "cut off"), (-1, None, b"", "cut off"),
    (-1, None, b"\0\0", "follows its last port"), (4, 5, b"\2", "format"), (8, 16, bytes(8), "did not finish"),
    (8, 12, b"\xff" * 4, "200000 nodes"), (12, 16, b"\xff" * 4, "cut off"),
    (HEADER_SIZE + NODE_INFO_AT + 2, HEADER_SIZE + NODE_INFO_AT + 3, b"\x09", "impossible type")])
def test_a_damaged_cache_is_refused_whole(tmp_path, whole, start, end, patch, message):
    (tmp_path / "cache").write_bytes(whole[:start] + patch + (whole[end:] if end else b""))
    done = support.run("ibnetdiscover", "--load-cache", tmp_path / "cache")
    assert (done.returncode, done.stdout) == (255, "") and message in done.stderr
