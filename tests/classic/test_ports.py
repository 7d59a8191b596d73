"""sminfo, perfquery and ibping against the stock tools: on ibsim, and on the scripted device for what ibsim lacks."""

import json
import random
import re
import shlex
import signal
import struct
import subprocess

import pytest

import support
from testbed.agents import CLASS_INFO, GET, PMA, SM_INFO
from testbed.fabric import Sim
from testbed.ibtools import tool_environment, tool_root
from testbed.scripted import IS_SM_DISABLED, LOST, LocalPort, Scripted, response
from testbed.stock import assert_same, ours
from testbed.topology import fat_tree2

OTHER_ATTRIBUTES = ("-X -S -D -E -T -c --oprcvcounters --flowctlcounters --vloppackets --vlopdata --rcvcc "
                    "--vlxmitflowctlerrors --vlxmitcounters --swportvlcong --slrcvfecn --slrcvbecn --vlxmittimecc "
                    "--xmitcc").split()
PING, PORT_INFO_EXTENDED = 0x32, 0x33


def blur(text):
    """Hides what the commands themselves change in ibsim, and times."""
    labels = r"activity count |Port(?:Xmit|Rcv|Unicast\w+)(?:Data|Pkts):\.+|time |rtt \S+ = "
    return re.sub(rf"({labels})[\d./]+", r"\1N", text)


@pytest.fixture(scope="module")
def sim():
    """The master SM is on host0, a standby on host1. leaf1 has errors, host6 no link, and host5 no route."""
    with Sim(fat_tree2(4, 8)) as fabric:
        fabric.start_sm("host0", priority=5)
        fabric.start_sm("host1")
        fabric.lids = {name: fabric.lid(name) for name in fabric.net.nodes}
        for port, value in (1, 60000), (3, 9000):
            fabric.cmd(f'PerformanceSet "leaf1"[{port}] PortCounters.SymbolErrorCounter={value}')
        fabric.cmd('Unlink "host6"[1]')
        fabric.set_route("0,1", fabric.lids["host5"], 255)
        yield fabric


def expand(sim, command):
    guids = {f"{name}_guid": hex(node.guid + (not node.is_switch)) for name, node in sim.net.nodes.items()}
    return command.format(**sim.lids, **guids)


def compare(sim, command, host="host0"):
    command = expand(sim, command)
    mine = sim.run(*ours(command), host=host)
    assert_same(sim.run(*shlex.split(command), host=host), mine, blur)
    return mine


@pytest.mark.parametrize("command", [
    "ibstat", "ibstat -p", "sminfo", "sminfo {host1}", "sminfo -L {host0} 0", "sminfo -G {host1_guid}",
    "sminfo -D 0,1,2", "perfquery -l {leaf1} 255",
    "sminfo -D 0", "sminfo -C ibsim0 -P1 -t 500 -y 0 -e", "perfquery", "perfquery -x", "perfquery -a",
    "perfquery {leaf1}", "perfquery {leaf1} 1", "perfquery --extended {leaf1} 3", "perfquery -G {host3_guid} 1",
    "perfquery -s {host0} -G {leaf1_guid} 1", "perfquery -a {leaf1}", "perfquery -al {leaf1}",
    "perfquery {leaf1} 1,3", "perfquery -a {leaf1} 1,3", "perfquery -a {leaf1} 2-4", "perfquery -xa {leaf1} 1-4",
    "perfquery -l {leaf1} 1-3", "perfquery -a {host3}", "perfquery -E {leaf1} 1", "perfquery -D {leaf1} 1"])
def test_answers_match(sim, command):
    assert compare(sim, command).stdout


@pytest.mark.parametrize("command, cause", [
    ("sminfo {host3}", '"host3", at LID \\d+, can be reached, but no subnet manager answers'),
    ("sminfo {host6}", '"leaf3" port 1 has no link'),
    ("sminfo -D 0,1,9", '"leaf0" port 9'),
    ("sminfo -G 0x1234", "knows no port with GUID"),
    ("sminfo -C mlx5_9", "which has ibsim0 port 1"),
    ("sminfo 0xc000", "is not a LID"),
    ("sminfo --nothing", "--nothing is not an option"),
    ("perfquery {host5} 1", '"leaf0" has no route to LID'),
    ("perfquery {leaf1} 9", "port"),
    ("perfquery {leaf1} 3-1", "last port"),
    ("ibping", "give the LID")])
def test_failures_have_the_stock_status_and_a_cause(sim, command, cause):
    done = compare(sim, command)
    assert done.returncode and re.search(cause, done.stderr), done.stderr


def test_a_port_without_a_link_or_a_manager_is_named():
    with Sim(fat_tree2(4, 2)) as sim:
        sim.lids = {}
        sim.cmd('Unlink "host1"[1]')
        compare(sim, "ibstat")
        assert "no subnet manager has set it up" in compare(sim, "sminfo").stderr
        assert "ibsim0 port 1 has no link" in sim.run(*ours("perfquery"), host="host1").stderr


def test_saved_answers_match_live_ones(sim, tmp_path):
    saved = tmp_path / "saved.json"
    sim.run(support.IBDOCTOR, "fabric", "--pause", "0", "--save", saved)

    def values(text):  # a snapshot holds neither masks nor what the agent does not support
        return re.sub(r" \(CapMask.*|CounterSelect.*\n|(QP1Dropped|PortXmitWait).*\n", "", blur(text))

    for command in ("sminfo", "sminfo {host1}", "sminfo -G {host1_guid}", "perfquery", "perfquery {leaf1} 1",
                    "perfquery -x -G {leaf1_guid} 3", "perfquery -a {leaf1} 1-4"):
        words = expand(sim, command).split()
        assert_same(sim.run(*words), support.run(*words, "--from", saved), values)
    assert "only the usual counters" in support.run("perfquery", "-E", "--from", saved).stderr
    assert "has no LID 999" in support.run("perfquery", "999", "--from", saved).stderr


def test_json(sim):
    manager = json.loads(sim.run(*ours("sminfo --json")).stdout)
    assert (manager["command"], manager["lid"], manager["priority"]) == ("sminfo", sim.lids["host0"], 5)
    readings = json.loads(sim.run(*ours(expand(sim, "perfquery --json {leaf1} 1,3"))).stdout)["readings"]
    assert [(r["port"], r["counters"]["SymbolErrorCounter"]) for r in readings] == [(1, 60000), (3, 9000)]
    assert "no route" in json.loads(sim.run(*ours(expand(sim, "perfquery --json {host5}"))).stdout)["error"]


@pytest.mark.parametrize("server", ["ibping", *ours("ibping")], ids=["stock", "ours"])
def test_each_ping_client_works_with_each_server(sim, server):
    process = sim.start_ping_server("host7", server)
    try:
        flood = expand(sim, "ibping -f -c 5 {host7}")
        assert "5 received, 0% packet loss" in compare(sim, flood).stdout
        assert "Pong from" in compare(sim, "ibping -c1 -G {host7_guid}").stdout
        assert json.loads(sim.run(*ours(flood), "--json").stdout)["received"] == 5
        endless = sim.spawn(*ours(expand(sim, "ibping {host7}")), stdout=subprocess.PIPE)
        endless.stdout.readline()
        endless.send_signal(signal.SIGINT)
        assert b"0% packet loss" in endless.stdout.read() and endless.wait() == 0
        sim.kill(endless)
    finally:
        sim.kill(process)


def test_lost_pings_are_counted_and_explained(sim):
    done = compare(sim, "ibping -f -c 2 -t 20 {host6}")
    assert "100% packet loss" in done.stdout and done.stderr.count('"leaf3" port 1 has no link') == 1


@pytest.fixture
def device(monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", tool_environment()["LD_LIBRARY_PATH"])
    return Scripted(fat_tree2(4, 4))


def run_both(device, command):
    name, *arguments = command.split()
    return device.run(tool_root() / "usr/sbin" / name, *arguments), device.run(*ours(command))


def without_last_lanes(text):
    """The stock perfquery -T runs out of room for them."""
    return re.sub(r"FECUncorrectableBlockCtrLane1[01].*\n", "", text)


def answer_with_noise(device, mask, mask2=0, fec_mode=0):
    def script(request):
        if request.is_smp and request.attribute == PORT_INFO_EXTENDED:
            return response(request, struct.pack(">IH", 1, fec_mode))
        if request.mgmt_class != PMA:
            return None
        if request.attribute == CLASS_INFO:
            return response(request, struct.pack(">BBHI", 1, 1, mask, mask2 << 5))
        draw = random.Random(request.attribute * 256 + request.mad[65])
        noise = bytes(draw.choice([0, 0, 1, 200]) for _ in range(190))
        return response(request, request.mad[64:66] + noise)

    device.script = script


@pytest.mark.parametrize("option", OTHER_ATTRIBUTES)
def test_every_other_attribute_matches(device, option):
    answer_with_noise(device, 0x1200)
    stock, mine = run_both(device, f"perfquery {option} 1 2")
    assert stock.returncode == 0
    assert_same(stock, mine, without_last_lanes)


@pytest.mark.parametrize("fec_mode", [0, 2, 4])
def test_extended_speeds_follow_the_error_correction(device, fec_mode):
    answer_with_noise(device, 0x5200, fec_mode=fec_mode)
    device.port_info["leaf0", 0] = {"mask2": 0x2}
    stock, mine = run_both(device, "perfquery -T 1 2")
    assert ("RS-FEC" in stock.stdout) == bool(fec_mode)
    assert_same(stock, mine, without_last_lanes)


@pytest.mark.parametrize("mask, mask2", [(0, 0), (0x400, 0), (0x1200, 2), (0x9300, 2)])
@pytest.mark.parametrize("arguments", ["-a 1", "-xa 1", "-x 1 3"])
def test_sums_and_wide_counters_follow_the_capabilities(device, arguments, mask, mask2):
    answer_with_noise(device, mask, mask2)
    assert_same(*run_both(device, f"perfquery {arguments}"))


def test_sminfo_passes_over_a_port_that_may_not_send_smps(device):
    device.ports = [LocalPort("mlx5_0", "host1", has_smi=False), LocalPort("mlx5_1", "host2")]
    stock, mine = run_both(device, "sminfo")
    assert stock.returncode == 255
    assert_same(run_both(device, "sminfo -C mlx5_1")[0], mine)


def test_sminfo_asks_the_administrator_from_a_virtual_function(device):
    expected = run_both(device, "sminfo")[0]
    device.ports = [LocalPort("mlx5_0", "host1", has_smi=False, mask=IS_SM_DISABLED)]
    assert_same(expected, device.run(*ours("sminfo")))


def test_counters_and_pings_need_no_smp_and_everything_is_a_get(device):
    device.script = lambda request: response(request) if request.mgmt_class == PING else None
    for command in "perfquery 1 2", "perfquery", "ibping -f -c 2 -o 0x123456 3":
        assert device.run(*ours(command)).returncode == 0
    assert [request.mgmt_class for request in device.requests] == [PMA] * 4 + [PING] * 2
    assert device.requests[-1].mad[37:40] == b"\x12\x34\x56"
    for command in "perfquery -al 1", "sminfo", "sminfo -D 0":
        assert device.run(*ours(command)).returncode == 0
    assert {request.method for request in device.requests} == {GET}


def test_a_host_without_a_ping_server_is_told_from_a_dead_one(device):
    assert "answers, but runs no server" in device.run(*ours("ibping -c 1 4")).stderr


@pytest.mark.parametrize("command", [
    "perfquery -r 1 1", "perfquery -xR 1", "perfquery --reset 1", "perfquery 1 1 --Reset_only", "sminfo -s 3",
    "sminfo -p15", "sminfo --activity=1", "sminfo 3 1"])
def test_changes_are_refused_before_anything_is_sent(device, command):
    done = device.run(*ours(command))
    assert done.returncode == 2 and "ibdoctor only reads" in done.stderr and not device.opened


def test_the_timeout_gives_three_tries(device):
    device.script = lambda request: LOST if request.attribute == SM_INFO else None
    assert "no subnet manager answers" in device.run(*ours("sminfo -t 5")).stderr
    assert sum(request.attribute == SM_INFO for request in device.requests) >= 3


def test_the_configuration_gives_defaults_and_no_key_is_shown(device, tmp_path):
    device.ports.append(LocalPort("mlx5_1", "host2"))
    (tmp_path / "conf").write_bytes(b"\xef\xbb\xbf# site\r\nCA=mlx5_1\r\nm_key = 0x5ec2e7\r\nsa_key=1\r\n")
    assert device.run(*ours(f"sminfo -z {tmp_path}/conf")).returncode == 0
    assert {(request.device, request.key) for request in device.requests} == {("mlx5_1", 0x5EC2E7)}
    (tmp_path / "conf").write_text("m_key=0x5ec2e7x\n")
    for command in f"sminfo -z {tmp_path}/conf", "sminfo --mkey=0x5ec2e7 --json", "sminfo -y0x5ec2e7 -C none":
        done = device.run(*ours(command))
        assert done.returncode and "5ec2e7" not in done.stdout + done.stderr


def test_help_lists_every_link_and_each_has_help():
    names = [link.name for link in (support.BUILD / "classic").iterdir()]
    assert "ibstat" in names and set(names) <= set(support.run("--help").stdout.split())
    for name in names:
        assert support.run(name, "--help").stdout.startswith(f"Usage: ibdoctor {name} ")
