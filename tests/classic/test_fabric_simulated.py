"""The fabric-wide commands beside Debian's, on ibsim with a real OpenSM."""

import json
import re

import pytest

import support
from classic.twins import assert_same, comparable, ours, small_net, stock
from testbed.fabric import Sim
from testbed.topology import fat_tree2

LISTINGS = [
    "ibhosts", "ibswitches", "ibnetdiscover", "ibnetdiscover -p", "iblinkinfo", "iblinkinfo -l", "iblinkinfo -d",
    "iblinkinfo -p -d -l", "iblinkinfo -D 0,1", "ibroute -n -a -D 0,1 1",
]
COUNTERS = {
    '"leaf1"[3]': ["SymbolErrorCounter=9", "PortXmitDiscards=19"], '"leaf1"[1]': ["PortRcvErrors=3"],
    '"host1"[1]': ["PortXmitWait=900000"], '"dual"[2]': ["PortRcvSwitchRelayErrors=2"],
    '"spine0"[6]': ["LinkDownedCounter=2"],
}


def without_traffic(text):
    """Each query moves these counters."""
    return re.sub(r"(Data|Pkts) == [1-9]\d* \([\d.]+[KM]?", r"\1", text)


def fill(sim, line):
    """{host0} is a LID, and {host0_guid} a port GUID."""
    nodes = sim.net.nodes
    return re.sub(r"\{(\w+?)(_guid)?\}", lambda found: str(
        hex(nodes[found[1]].guid + (not nodes[found[1]].is_switch)) if found[2] else sim.lid(found[1])), line)


@pytest.fixture(scope="module")
def healthy():
    """It has old errors on its counters, and two LIDs to a host."""
    with Sim(small_net()) as sim:
        sim.start_sm(config={"lmc": 1})
        for port, values in COUNTERS.items():
            for value in values:
                sim.cmd(f"PerformanceSet {port} PortCounters.{value}")
        (sim.dir / "map").write_text(fill(sim, '# racks\n{leaf1_guid} "rack 2"\n'))
        (sim.dir / "limits").write_text("SymbolErrorCounter=10\n# none\nPortRcvErrors=3\n")
        (sim.dir / "pairs").write_text(fill(sim, "{host0} {host2}\n# and back\n{host2} {host0}\n"))
        yield sim


@pytest.fixture(scope="module")
def faulty():
    """A capped link, a dead host, a pulled cable and a link in Init. Each tool saved the fabric before."""
    net = small_net()
    net.set_rate("leaf0", 2, "4xFDR")  # the stock cache forgets FDR10
    with Sim(net) as sim:
        sim.start_sm()
        stock(sim, "ibnetdiscover", "--cache", "stock.cache")
        for file in "ours.cache", "ours.json":
            ours(sim, "ibnetdiscover", "--cache", file)
        sim.run("ibportstate", "-D", "0,1", "4", "espeed", "2")
        for command in 'Error "host1" 100', 'Unlink "leaf1"[4]', 'Unlink "dual"[2]', 'ReLink "dual"[2]':
            sim.cmd(command)
        yield sim


@pytest.mark.parametrize("line", LISTINGS + [
    *(f"ibnetdiscover {flags}" for flags in ("-f", "-l", "-H", "-S", "-R", "-g", "-m", "-o 1 -t 500 -C ibsim0 -P 1",
                                             "--node-name-map map", "-p --node-name-map map")),
    *(f"iblinkinfo {flags}" for flags in ("-p", "--cas-only", "--switches-only -l", "-D 0", "-D 0,1,9",
                                          "--node-name-map map")),
    *(f"ibqueryerrors {flags}" for flags in ("", "-c", "-s SymbolErrorCounter,PortXmitWait,Nothing", "-r", "--switch",
                                             "--ca", "--router", "--threshold-file limits", "-D 0,1,3,3 -r",
                                             "-G {host1_guid}", "-S {host2_guid}", "--skip-sl -R --node-name-map map")),
    *(f"ibroute {flags}" for flags in ("{leaf1}", "-a {leaf1}", "-n {leaf1}", "{leaf1} 3 5", "{leaf1} 7", "{leaf1} 5 3",
                                       "{leaf1} 3 200", "{leaf1} 200", "-D 0,1", "-G {leaf1_guid} --node-name-map map",
                                       "-M {leaf1}", "-M -a {leaf1} 0xc000 0xc003", "{host1}", "", "-D 0,1,9")),
    *(f"ibtracert {flags}" for flags in ("{host0} {host2}", "{host0} 9", "-n {host0} {host2}", "{leaf1} {host0}",
                                         "{host2} {leaf0}", "{host0} {host0}", "{leaf1} {leaf1}", "{dual} {host1}",
                                         "-G {host1_guid} {host2_guid} --node-name-map map", "--ports-file pairs",
                                         "-m 0xc000 {host0} {host2}", "{host0}")),
])
def test_a_healthy_fabric(healthy, line):
    assert_same(healthy, fill(healthy, line))


@pytest.mark.parametrize("flags", ["--data", "--counters", "--counters --ca -r"])
def test_traffic(healthy, flags):
    assert "PortXmitData" in assert_same(healthy, f"ibqueryerrors {flags}", without_traffic).stdout


def test_seen_from_a_switch(healthy):
    assert_same(healthy, "ibnetdiscover", host="leaf1")


@pytest.mark.parametrize("line", LISTINGS + ["ibroute -D 0,1 1 4", "ibtracert {host0} {leaf0}", "ibtracert 1 {host1}"])
def test_a_faulty_fabric(faulty, line):
    assert_same(faulty, fill(faulty, line))


def test_counters_that_cannot_be_read(faulty):
    done = assert_same(faulty, "ibqueryerrors --ca -s PortRcvErrors,PortXmitDiscards")
    assert "PMA query failures" in done.stdout and '"leaf0" port 2 has a link' in done.stderr


@pytest.mark.parametrize("line", ["ibnetdiscover --diff", "iblinkinfo --diff", "iblinkinfo -l --diffcheck state --diff",
                                  "iblinkinfo -d --filterdownports", "iblinkinfo --load-cache"])
def test_against_a_saved_fabric(faulty, line):
    theirs = comparable(stock(faulty, *line.split(), "stock.cache").stdout)
    for run, file in (ours, "stock.cache"), (ours, "ours.cache"), (ours, "ours.json"), (stock, "ours.cache"):
        done = run(faulty, *line.split(), file)
        assert done.stdout and comparable(done.stdout) == theirs and done.returncode == 0, (run, file)


def test_a_fabric_without_an_sm():
    with Sim(small_net()) as sim:
        for line in "ibnetdiscover", "iblinkinfo", "ibroute -D 0,1":
            assert_same(sim, line)
        done = ours(sim, "ibqueryerrors")
        assert done.returncode == 255 and not done.stdout and "is Init" in done.stderr


def test_one_node_by_guid_is_its_part_of_the_whole(healthy):
    """The stock tools reach a GUID by a kind of route that ibsim drops."""
    whole = comparable(ours(healthy, "iblinkinfo").stdout)
    for flags, names in ("-G {leaf1_guid}", ["leaf1"]), ("-S {host1_guid} -a", ["host1", "leaf0"]):
        part = list(filter(None, comparable(ours(healthy, "iblinkinfo", *fill(healthy, flags).split()).stdout)))
        assert set(part) <= set(whole) and [re.search(r"(\w+):\n", block)[1] for block in part] == names


def test_a_host_s_own_link_names_the_right_switch_port(healthy):
    """The stock tool names a wrong one."""
    assert re.search(r' 2\[  \] "leaf0"', ours(healthy, "iblinkinfo", "-D", "0,1,2").stdout)


def test_paths_are_shown(healthy):
    shown = ours(healthy, "ibnetdiscover", "-s").stdout
    assert 'DR path slid 0; dlid 0; 0,1,2 -> new Channel Adapter {0002c90300000040} portnum 1 lid' in shown


def test_our_topology_loads_into_ibsim(healthy, monkeypatch):
    assert ours(healthy, "ibnetdiscover", "topology").stdout == ""
    text, net = (healthy.dir / "topology").read_text(), small_net()
    monkeypatch.setattr(net, "text", lambda: text)
    with Sim(net) as copy:
        assert comparable(stock(copy, "ibnetdiscover", host="H-0002c90300000030").stdout) == comparable(text)


@pytest.fixture(scope="module")
def snapshot(healthy):
    healthy.run(support.IBDOCTOR, "fabric", "--pause", "0", "--save", "snapshot.json")
    return healthy.dir / "snapshot.json"


@pytest.mark.parametrize("line", LISTINGS + ["ibroute {leaf1}", "ibtracert {host2} {host1}", "ibqueryerrors -r -c"])
def test_a_snapshot_answers_as_the_fabric_did(healthy, snapshot, line):
    words = fill(healthy, line).split()
    assert comparable(support.run(*words, "--from", snapshot).stdout) == comparable(ours(healthy, *words).stdout)
    assert json.loads(support.run(*words, "--from", snapshot, "--json").stdout)["command"] == words[0]


@pytest.mark.parametrize("line, sources", [
    ("ibnetdiscover", ["ibnetdiscover"]), ("ibswitches", ["ibnetdiscover"]),
    ("ibqueryerrors -c -D 0,1,3,3", ["ibnetdiscover", "ibqueryerrors"]),
    ("ibroute {leaf1}", ["ibnetdiscover", "dump_fts"]), ("ibtracert {host2} {host1}", ["ibnetdiscover", "dump_fts"])])
def test_the_stock_tools_output_answers_too(healthy, line, sources):
    words, saved = fill(healthy, line).split(), healthy.dir / "saved.txt"
    saved.write_text("".join(stock(healthy, source).stdout for source in sources))
    assert comparable(support.run(*words, "--from", saved).stdout) == comparable(ours(healthy, *words).stdout)


def test_json(healthy):
    def read(line):
        return json.loads(ours(healthy, *fill(healthy, line).split(), "--json").stdout)

    [down] = read("iblinkinfo -d")["nodes"]
    assert (down["name"], [(port["port"], port["state"]) for port in down["ports"]]) == ("spine0", [(6, "Down")])
    assert [node["name"] for node in read("ibhosts")["nodes"]] == ["dual", "host0", "host1", "host2 HCA-1"]
    [entry] = read("ibroute {leaf1} {host2} {host2}")["unicast"]
    assert (entry["port"], entry["destination"]["name"]) == (1, "host2 HCA-1")
    [route] = read("ibtracert {host0} {host2}")["routes"]
    assert [hop["node"]["name"] for hop in route["hops"]] == ["host0", "leaf0", "spine0", "leaf1"]
    [node] = read("ibqueryerrors -G {host1_guid}")["nodes"]
    assert node["ports"][0]["counters"] == {"PortXmitWait": 900000}


@pytest.mark.parametrize("name", ["leaf1", "spine0"])
def test_iblinkinfo_finds_a_guid_without_a_subnet_manager(name):
    with Sim(fat_tree2(4, 6)) as sim:
        ours, stock = (sim.run(*program, "-G", hex(sim.net.nodes[name].guid))
                       for program in ([support.IBDOCTOR, "iblinkinfo"], ["iblinkinfo"]))
        assert (ours.returncode, ours.stdout, ours.stderr) == (0, stock.stdout, "")
        assert "0x0000000000000099" in sim.run(support.IBDOCTOR, "iblinkinfo", "-G", "0x99").stderr
