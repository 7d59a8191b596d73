"""ibstat, ibstatus, ibv_devinfo and ibdev2netdev against the stock tools, on adapters that exist only as files."""

import json
import random
import shlex
import subprocess

import pytest

import support
from testbed.ibtools import compiled, preloading, tool_environment, tool_root, without_adapters
from testbed.stock import assert_same, ours

PREFIX = b"\xfe\x80" + bytes(6)
RATES = ["2.5 Gb/sec (1X SDR)", "10 Gb/sec (4X)", "40 Gb/sec (4X FDR10)", "56 Gb/sec (4X FDR)", "25 Gb/sec (1X EDR)",
         "100 Gb/sec (2X HDR)", "400 Gb/sec (4X NDR)", "800 Gb/sec (4X XDR)"]
STATES = [("1: DOWN", "2: Polling"), ("1: DOWN", "3: Disabled"), ("1: DOWN", "4: PortConfigurationTraining"),
          ("1: DOWN", "7: Phy Test"), ("2: INIT", "5: LinkUp"), ("3: ARMED", "5: LinkUp"), ("4: ACTIVE", "5: LinkUp")]


def write_tree(root, files):
    for name, value in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{value}\n")
    return root


def random_host(seed):
    """Files below the root."""
    draw, files = random.Random(seed), {}
    for name, node_type, ports in ("mlx5_2", "1: CA", [1]), ("mlx5_10", "1: CA", [1]), ("mlx4_0", "1: CA", [1, 2]), (
            "siw0", "4: RNIC", [1]), ("switch0", "2: switch", [0]):
        guid = draw.randbytes(8).hex(":", 2)
        device = {"node_type": node_type, "node_guid": guid, "sys_image_guid": guid, "fw_ver": "20.39.1002"}
        device |= {"hca_type": "MT4123", "hw_rev": "a0"} if name.startswith("mlx") else {}
        for number in ports:
            (state, physical), infiniband = draw.choice(STATES), draw.random() < 0.6 and name != "siw0"
            port = {"state": state, "phys_state": physical, "rate": draw.choice(RATES), "sm_sl": 0, "pkeys/0": "0xffff",
                    "link_layer": "InfiniBand" if infiniband else "Ethernet",
                    "cap_mask": f"{draw.getrandbits(32):#010x}",
                    "lid": hex(draw.choice([0, 17, 0xffff]) * infiniband),
                    "sm_lid": hex(draw.randrange(3) * infiniband),
                    "lid_mask_count": draw.randrange(8) * infiniband,
                    "gids/0": (PREFIX + (bytes(8) if name == "mlx5_2" else draw.randbytes(8))).hex(":", 2)}
            device |= {f"ports/{number}/{key}": value for key, value in port.items()}
        files |= {f"sys/class/infiniband/{name}/{key}": value for key, value in device.items()}
    return files


def run(argv, library, **variables):
    env = tool_environment() | preloading([compiled(library, "-shared", "-fPIC")]) | variables
    return subprocess.run(without_adapters(argv), env=env, capture_output=True, text=True, check=False)


def on_tree(root, argv):
    return run(argv, "fakeumad", FAKE_UMAD_ROOT=str(root))


def stock_on_tree(root, command):
    name, *arguments = shlex.split(command)
    if name == "ibstat":
        return on_tree(root, [name, *arguments])
    script = (tool_root() / "usr/sbin/ibstatus").read_text().replace('"/sys/class/', f'"{root}/sys/class/')
    return subprocess.run(["sh", "-c", script, name, *arguments], capture_output=True, text=True, check=False,
                          env=tool_environment() | {"LC_ALL": "C"})


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    return write_tree(tmp_path_factory.mktemp("host"), random_host(0))


@pytest.mark.parametrize("command", [
    "ibstat -l", "ibstat -s", "ibstat -p", "ibstat -lp", "ibstat mlx4_0", "ibstat mlx4_0 2", "ibstat mlx4_0 2 -s",
    "ibstat --list mlx5_2", "ibstat --port_list mlx4_0", "ibstat -v switch0 0", "ibstat mlx4_0 3", "ibstat nothing",
    "ibstat siw0", "ibstat -x", "ibstatus mlx4_0", "ibstatus mlx4_0:2 siw0", "ibstatus mlx5_2 nothing"])
def test_each_option_matches(tree, command):
    assert_same(stock_on_tree(tree, command), on_tree(tree, ours(command)))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("command", ["ibstat", "ibstatus"])
def test_any_host_matches_live_and_from_its_files(tmp_path, command, seed):
    stock = stock_on_tree(write_tree(tmp_path, random_host(seed)), command)
    assert stock.stdout.count("mlx") >= 3
    assert_same(stock, on_tree(tmp_path, ours(command)))
    assert_same(stock, support.run(command, "--from", tmp_path))


def test_a_snapshot_answers_as_the_host_did(tree, tmp_path):
    support.run("host", "--root", tree, "--save", tmp_path / "saved.json")
    for command in "ibstat", "ibstatus":
        assert_same(stock_on_tree(tree, command), support.run(command, "--from", tmp_path / "saved.json"))


@pytest.mark.parametrize("command", ["ibstat mlx4_0", "ibstatus mlx4_0"])
def test_pasted_output_comes_back_the_same(tree, command):
    stock = stock_on_tree(tree, command)
    assert_same(stock, support.run(*command.split(), "--from", "-", stdin=stock.stdout),
                lambda text: text.replace("(4X)", "(4X SDR)"))


def test_what_a_paste_does_not_say_is_left_out(tree):
    paste = stock_on_tree(tree, "ibstatus mlx4_0").stdout
    answer = support.run("ibstat", "--from", "-", stdin=paste).stdout
    assert "Base lid" in answer and "Firmware" not in answer and "Capability" not in answer
    answer = support.run("ibv_devinfo", "--from", "-", stdin=paste).stdout
    assert "port_lid" in answer and "vendor_id" not in answer


def test_one_of_several_saved_hosts_must_be_chosen(tmp_path):
    pastes = [stock_on_tree(write_tree(tmp_path / str(n), random_host(n)), "ibstat mlx4_0").stdout for n in (1, 2)]
    done = support.run("ibstat", "--from", "-", stdin="".join(pastes))
    assert done.returncode == 255 and "--host" in done.stderr and not done.stdout
    chosen = support.run("ibstat", "--from", "-", "--host", "2", stdin="".join(pastes)).stdout
    assert chosen.splitlines()[:7] == pastes[1].splitlines()[:7] != pastes[0].splitlines()[:7]


@pytest.mark.parametrize("command", ["ibstat", "ibstatus"])
def test_a_host_without_devices_says_so(tmp_path, command):
    done = on_tree(tmp_path, ours(command))
    assert_same(stock_on_tree(tmp_path, command), done)
    assert "no RDMA device" in done.stderr


def test_json_holds_the_same_values(tree):
    files = random_host(0)
    [device] = json.loads(on_tree(tree, ours("ibstat --json mlx4_0 2")).stdout)["devices"]
    [port] = device["ports"]
    assert (device["name"], device["firmware"], port["port"]) == ("mlx4_0", "20.39.1002", 2)
    assert port["rate"] == files["sys/class/infiniband/mlx4_0/ports/2/rate"]
    assert port["lid"] == int(files["sys/class/infiniband/mlx4_0/ports/2/lid"], 16)
    assert "mlx4_0, mlx5_10" in json.loads(on_tree(tree, ours("ibstatus --json nothing")).stdout)["error"]


def test_text_from_a_device_cannot_steer_the_terminal(tmp_path):
    write_tree(tmp_path, random_host(0) | {"sys/class/infiniband/mlx4_0/fw_ver": "1\x1b[2J"})
    assert "Firmware version: 1\ufffd[2J" in on_tree(tmp_path, ours("ibstat")).stdout


def devinfo_pair(arguments, seed):
    command = f"ibv_devinfo {arguments}"
    return [run(argv, "fakeverbs", FAKE_VERBS_SEED=str(seed)) for argv in (command.split(), ours(command))]


@pytest.mark.parametrize("seed", range(12))
def test_devinfo_matches_for_any_attributes(seed):
    stock, mine = devinfo_pair("-v", seed)
    assert stock.stdout.count("hca_id") == 2
    assert_same(stock, mine)


@pytest.mark.parametrize("arguments", ["", "-l", "-d cxgb4_0", "--ib-dev=mlx5_1 -i1 -v", "-i 2", "-i 3", "-d nothing"])
def test_devinfo_options_match(arguments):
    assert_same(*devinfo_pair(arguments, 1))


def test_devinfo_names_the_device_that_fails_and_shows_the_rest():
    stock, mine = devinfo_pair("", -1)
    assert_same(stock, mine)
    assert "mlx5_1: ibv_open_device failed: Permission denied" in mine.stderr


def test_devinfo_json():
    stock, _ = devinfo_pair("-v", 3)
    device = json.loads(run(ours("ibv_devinfo -v --json"), "fakeverbs", FAKE_VERBS_SEED="3").stdout)["devices"][0]
    assert f"port_lid:\t\t{device['ports'][0]['lid']}\n" in stock.stdout
    assert (device["name"], device["transport_type"], device["num_comp_vectors"]) == ("mlx5_1", "InfiniBand", 63)


@pytest.mark.parametrize("option, lines", [
    ([], "mlx5_0 port 1 ==> ib0 (Up)\nmlx5_1 port 1 ==> ens1f1 (Down)\n"),
    (["-v"], "0000:81:00.0 mlx5_0 (MT4123 - NA)  fw 20.28.1002 port 1 (DOWN  ) ==> ib0 (Down)\n")])
def test_ibdev2netdev_reads_its_own_format(option, lines):
    assert support.run("ibdev2netdev", *option, "--from", "-", stdin=lines).stdout == lines
