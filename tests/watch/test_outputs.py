"""The hook, the files of each round, and watching one host."""

import json
import re
import shutil

from support import run
from testbed.sysfs import Tree

from .rounds import HOUR, MINUTE, kinds, lines


def test_the_hook_gets_each_finding_as_data(rounds):
    name = "$(touch hit) `touch hit` '; touch hit; \"\n"
    rounds.edit = lambda fabric: fabric.nodes["leaf1"].update(description=name)
    rounds.rise("leaf1", 5, symbol_errors=300)
    rounds.drop("leaf2", 1)
    rounds.clear("host8")
    done = rounds.watch("--json", "--on-change", "tee -a calls", *rounds.snapshots(4, HOUR), cwd=rounds.folder)
    calls = lines((rounds.folder / "calls").read_text())
    assert kinds(calls) == ["start link-errors", "clear link-errors"] and name in calls[0]["title"]
    assert calls == [change for change in lines(done.stdout) if change["change"] != "restart"]
    assert not (rounds.folder / "hit").exists()


def test_a_hook_that_fails_or_hangs_stops_nothing(rounds):
    for leaf, command, limit, message in (1, "exit 7", "1h", "status 7"), (2, "sleep 1d", "0.1", "killed after 0.1 s"):
        rounds.rise(f"leaf{leaf}", 5, symbol_errors=300)
        done = rounds.watch("--json", "--on-change", command, "--hook-timeout", limit, *rounds.snapshots(2))
        assert done.returncode == 2 and done.stderr.count(message) == 1 and len(lines(done.stdout)) == 1


def test_a_change_that_a_kill_kept_from_the_hook_is_delivered_later(rounds):
    rounds.rise("leaf1", 5, symbol_errors=300)
    assert rounds.watch("--on-change", "kill -9 $PPID", *rounds.snapshots()).returncode == -9
    assert kinds(rounds.step()) == ["start link-errors"] and rounds.step() == []


def test_metrics_keep_the_real_counters_and_the_page_has_trends(rounds):
    metrics, page = rounds.folder / "metrics", rounds.folder / "page.html"
    rounds.step(3, 10 * MINUTE, lambda: rounds.rise("leaf1", 5, symbol_errors=100))
    rounds.clear("leaf1")
    rounds.rise("leaf1", 5, symbol_errors=7)
    rounds.drop("leaf2", 5, 3)
    rounds.watch("--metrics", metrics, "--html", page, *rounds.snapshots())
    labels = f'{{guid="{rounds.net.nodes["leaf1"].guid:#018x}",port="5"}}'
    assert f"infiniband_switch_port_symbol_error_total{labels} 7\n" in metrics.read_text()
    assert 'ibdoctor_findings{cause="link-errors",severity="error"} 2\n' in metrics.read_text()
    data = json.loads(re.search(r'type="application/json"[^>]*>(.*?)</script>', page.read_text(), re.S)[1])
    name, _, port, _, points = data["trends"][0]
    assert (name, port, [total for _, total in points]) == ("leaf1", 5, [0, 100, 200, 300, 307])


def test_one_host(tmp_path):
    def step(**files):
        tree.put(port, files)
        return kinds(lines(run("watch", "--root", tree.root, "--history", tmp_path / "h.db", "--count", 2,
                               "--interval", 0, "--hold", 0, "--json").stdout))

    tree = Tree(tmp_path / "root")
    tree.adapter()
    port = tree.adapter()
    assert step() == []
    assert step(state="1: DOWN", phys_state="2: Polling") == ["start link-down"]
    assert step(state="4: ACTIVE", phys_state="5: LinkUp") == ["clear link-down"]
    assert step(**{"counters/symbol_error": 500}) == ["start link-errors"]
    assert step(**{"counters/symbol_error": 0}) == ["counter-reset"]
    assert "SymbolErrorCounter  500" in run("history", "--history", tmp_path / "h.db", "mlx5_1").stdout
    shutil.move(tree.root, tmp_path / "away")
    tree.root.write_text("")
    port = str(tmp_path / "elsewhere")
    assert step() == ["scan-failed"]
    tree.root.unlink()
    shutil.move(tmp_path / "away", tree.root)
    assert step() == ["scan-resumed"]


def test_a_device_without_a_guid_goes_by_its_name(tmp_path):
    def step(errors):
        tree.put(port, {"counters/symbol_error": errors})
        return lines(run("watch", "--root", tree.root, "--history", tmp_path / "h.db", "--count", 1, "--json").stdout)

    tree = Tree(tmp_path / "root")
    port = tree.adapter(device={"node_guid": "0000:0000:0000:0000"})
    (tree.root / "sys/class/infiniband/mlx5_0").rename(tree.root / "sys/class/infiniband/efa_0")
    (place,), = [change["where"] for change in step(0) + step(500)]
    assert place["device"] == "efa_0" and "guid" not in place
