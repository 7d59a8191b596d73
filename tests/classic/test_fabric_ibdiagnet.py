"""ibdiagnet: its stages, its options, and what ibdmchk and `explain` make of its files."""

import json
import os
import re

import pytest

import support
from classic.twins import comparable, ours, small_net, stock
from testbed.fabric import Sim
from testbed.scripted import LocalPort, Scripted
from testbed.topology import fat_tree2, ring


def diagnet(device, folder, *options):
    return ours(device, "ibdiagnet", "-o", folder, "--pm_pause_time", "0", *options)


def troubles(done):
    """The rows of the summary that are not clean: (warnings, errors) by stage."""
    rows = re.findall(r"(?m)^-I- (\w[\w /]+?)  +(\d+) +(\d+) +$", done.stdout)
    assert rows, done.stdout + done.stderr
    return {stage: (int(warnings), int(errors)) for stage, warnings, errors in rows if (warnings, errors) != ("0", "0")}


def summary(report):
    return [(finding["cause"], finding["where"]) for finding in support.alarms(report)]


def ibdmchk(sim, folder):
    """Its verdict. It then crashes, so the exit status says nothing."""
    files = [word for flag, suffix in (("-s", "lst"), ("-f", "fdbs"), ("-m", "mcfdbs"))
             for word in (flag, folder / f"ibdiagnet2.{suffix}")]
    text = sim.run("stdbuf", "-oL", "ibdmchk", *files).stdout
    assert f"Defined {len(sim.net.nodes)}/{len(sim.net.nodes)} systems/nodes" in text, text
    if "missing paths" in text:
        return ["routing"]
    assert "credit loops" in text, text
    return [] if "no credit loops found" in text else ["credit-loop"]


@pytest.mark.parametrize("net, wrong_port, causes", [
    (fat_tree2(8, 16), None, []), (fat_tree2(8, 16), 255, ["routing"]), (fat_tree2(8, 16), 3, ["routing"]),
    (ring(4), None, []), (ring(5), None, ["credit-loop"])])
def test_ibdmchk_and_explain_reach_our_verdict_from_our_files(tmp_path, net, wrong_port, causes):
    with Sim(net) as sim:
        sim.start_sm()
        if wrong_port:
            sim.set_route("0,1", sim.lid("host9"), wrong_port)
        result = json.loads(diagnet(sim, tmp_path, "-r", "--json").stdout)
        assert support.causes(result["report"]) == ibdmchk(sim, tmp_path) == causes
    assert sorted(result["files"]) == sorted(path.name for path in tmp_path.iterdir())
    assert summary(support.report("explain", tmp_path)) == summary(result["report"])


def sick():
    """One fault for each of four stages. The errors grow with every reading."""
    device = Scripted(fat_tree2(8, 16, "4xNDR"))
    for end in ("leaf1", 5), device.net.nodes["leaf1"].links[5]:
        device.port_info[end]["width"] = 1
    device.firmware["host7"] = (20, 31, 1014)
    device.pkeys["host9"] = [0x8010]

    def corrupt(request):
        if request.node == "leaf2" and not request.is_smp:
            device.counters["leaf2", 6]["symbol"] = device.counters["leaf2", 6].get("symbol", 70000) + 500

    device.script = corrupt
    return device


def test_each_finding_is_in_its_stage_and_in_the_database(tmp_path):
    done = diagnet(sick(), tmp_path, "--pm_pause_time", "0.01")
    assert set(troubles(done)) == {"Port Counters", "Speed / Width checks", "Partition Keys"} and done.returncode == 0
    assert "Links at 1x100          : 1\n" in done.stdout and "20.31.1014" in done.stdout
    assert (tmp_path / "ibdiagnet2.log").read_text() == done.stdout
    live = json.loads(diagnet(sick(), tmp_path, "--pm_pause_time", "0.01", "--json").stdout)["report"]
    for saved in tmp_path / "ibdiagnet2.db_csv", tmp_path:
        assert sorted(summary(support.report("explain", saved)), key=str) == sorted(summary(live), key=str)
    again = support.run("ibdiagnet", "-f", tmp_path / "ibdiagnet2.db_csv", "-o", tmp_path / "again")
    assert troubles(again) == troubles(done)


def test_the_lst_pm_and_sm_files_hold_the_fabric_too(tmp_path):
    with Sim(small_net()) as sim:
        sim.start_sm()
        sim.cmd('PerformanceSet "dual"[2] PortCounters.PortRcvErrors=7')
        diagnet(sim, tmp_path)
        files = [word for suffix in ("lst", "pm", "sm") for word in ("--from", tmp_path / f"ibdiagnet2.{suffix}")]
        for line in "ibhosts", "ibqueryerrors --ca":
            assert support.run(*line.split(), *files).stdout == ours(sim, *line.split()).stdout
    assert "SMINFO_MASTER" in support.run("sminfo", "1", *files).stdout


@pytest.mark.parametrize("options, expected", [
    ("-lw 4x -ls 25", {}), ("--ls 50", {"Speed / Width checks"}), ("-lw 8x -pm -c 10 -v", {"Speed / Width checks"}),
    ("--ls=50 --skip speed_width_check,virt", {}), ("-P all=3", {"Port Counters"}), ("-P all=4", {}),
    ("--counter port_xmit_discard=3,vl15_dropped=1", {"Port Counters"}), ("-P all=1 -skip part pm", {})])
def test_options_of_both_versions(tmp_path, options, expected):
    device = Scripted(fat_tree2(4, 4, "4xEDR"))
    device.counters["leaf1", 1].update(discards=3, xmit_wait=99, xmit_data=99)
    assert set(troubles(diagnet(device, tmp_path, *options.split()))) == set(expected)


@pytest.mark.parametrize("options", ["-i mlx5_1 -p 1", "-i 2", "-g 0x0002c90300000061"])
def test_the_local_port_is_chosen(tmp_path, options):
    device = Scripted(fat_tree2(4, 4))
    device.ports.append(LocalPort("mlx5_1", "host3"))
    assert diagnet(device, tmp_path, *options.split()).returncode == 0
    assert {request.device for request in device.requests} == {"mlx5_1"}


@pytest.mark.parametrize("options, status", [
    ("--skip x", 2), ("-P nothing=1", 2), ("-P all", 2), ("-lw 3x", 2), ("pm", 2), ("--pm_pause_time -1", 2),
    ("-t missing.topo", 3), ("--ls 56", 2), ("-i 3", 4), ("-i mlx4_0", 4)])
def test_bad_options_send_nothing(tmp_path, options, status):
    device = Scripted(fat_tree2(4, 4))
    done = diagnet(device, tmp_path, *options.split())
    assert (done.returncode, done.stdout) == (status, "") and done.stderr and not device.requests


def test_a_written_topology_is_compared_with_a_later_fabric(tmp_path):
    net, plan = fat_tree2(4, 3), tmp_path / "plan.topo"
    assert not troubles(diagnet(Scripted(net), tmp_path, "-wt", plan))
    assert comparable(plan.read_text()) == comparable(stock(Scripted(net), "ibnetdiscover").stdout)
    assert not troubles(diagnet(Scripted(net), tmp_path, "-t", plan))
    del net.nodes["leaf1"].links[1], net.nodes["host2"].links[1]
    net.link("host2", 1, "leaf1", 2)
    assert not troubles(diagnet(Scripted(net), tmp_path))
    moved = diagnet(Scripted(net), tmp_path, "-t", plan)
    assert set(troubles(moved)) == {"Links Check"} and "host2" in moved.stdout


def test_a_plan_by_names_is_refused_not_passed(tmp_path):
    (tmp_path / "plan.topo").write_text("MQM8700 leaf0 CFG: main=4x\n   P1 -4x-50G-> HCA_1 host0 U1/P1\n")
    done = diagnet(Scripted(fat_tree2(4, 4)), tmp_path, "-t", tmp_path / "plan.topo")
    assert (done.returncode, done.stdout) == (3, "") and "-w" in done.stderr


def test_vendor_data_that_is_not_read_is_named(tmp_path):
    done = diagnet(Scripted(fat_tree2(4, 4)), tmp_path, "--get_phy_info", "--extended_speeds", "all", "--pm_per_lane")
    assert done.returncode == 0 and not troubles(done) and "are not read" in done.stderr


@pytest.mark.parametrize("given", ["", "ibdiagnet2.db_csv"])
def test_its_files_never_replace_its_input(tmp_path, given):
    diagnet(Scripted(fat_tree2(4, 4)), tmp_path, "-r")
    before = {path: path.stat().st_ino for path in tmp_path.iterdir()}
    done = support.run("ibdiagnet", "-f", tmp_path / given, "-o", f"{tmp_path}/.")
    assert done.returncode == 2 and "-o" in done.stderr
    assert before == {path: path.stat().st_ino for path in tmp_path.iterdir()}


def test_a_dead_node_is_an_error_and_the_discovery_incomplete(tmp_path):
    with Sim(fat_tree2(4, 4)) as sim:
        sim.start_sm()
        sim.cmd('Error "host3" 100')
        done = diagnet(sim, tmp_path)
    assert done.returncode == 1 and troubles(done) == {"Links Check": (0, 1)}


def test_what_a_saved_topology_lacks_is_not_passed(tmp_path):
    ours(Scripted(fat_tree2(4, 4)), "ibnetdiscover", tmp_path / "topology")
    shown = support.run("ibdiagnet", "-r", "--from", tmp_path / "topology", "-o", tmp_path / "out").stdout
    assert re.findall(r"-I- (\w+).* No data", shown) == ["Subnet", "Port", "Nodes", "Partition", "Routing"]
    for command in ["ibqueryerrors"], ["ibroute", "1"], ["ibtracert", "3", "6"]:
        done = support.run(*command, "--from", tmp_path / "topology")
        assert (done.returncode, done.stdout) == (255, "") and done.stderr


def test_links_in_the_folder_are_replaced_and_old_files_go(tmp_path):
    victim, folder = tmp_path / "victim", tmp_path / "out"
    victim.write_text("mine")
    folder.mkdir()
    (folder / "ibdiagnet2.lst").symlink_to(victim)
    (folder / "ibdiagnet2.fdbs").write_text("last week's")
    os.mkfifo(folder / "ibdiagnet2.pm")
    assert diagnet(Scripted(fat_tree2(4, 4)), folder).returncode == 0
    assert victim.read_text() == "mine" and not (folder / "ibdiagnet2.fdbs").exists()
    assert all(path.is_file() and not path.is_symlink() for path in folder.iterdir())


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make a file that another user owns")
@pytest.mark.parametrize("is_link", [True, False])
def test_another_user_s_folder_in_a_shared_place_is_refused(tmp_path, is_link):
    shared, target = tmp_path / "tmp", tmp_path / "etc"
    for folder in shared, target:
        folder.mkdir()
    shared.chmod(0o1777)
    planted = shared / "ibdiagnet2"
    planted.symlink_to(target) if is_link else planted.mkdir()
    os.lchown(planted, 12345, 12345)
    done = diagnet(Scripted(fat_tree2(4, 4)), f"{planted}/")
    assert done.returncode == 3 and "another user" in done.stderr and not list(planted.resolve().iterdir())


def test_keys_and_hostile_names_do_not_reach_the_files(tmp_path):
    device = Scripted(fat_tree2(4, 4))
    device.net.nodes["host0"].desc = '=1+1",} LID:0001\n\x1b[2J'
    device.port_info["host1", 1]["m_key"] = 0x1122334455
    done = diagnet(device, tmp_path, "-r", "--m_key", "0x1122334455")
    written = done.stdout + "".join(path.read_text() for path in tmp_path.iterdir())
    assert "1122334455" not in written and "\x1b" not in written and '\n"=' not in written
    for suffix in "lst", "db_csv":
        assert support.report("explain", tmp_path / f"ibdiagnet2.{suffix}")["fabric"]["links"] == 8
