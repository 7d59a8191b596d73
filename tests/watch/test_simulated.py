"""`watch` on ibsim, with a real OpenSM."""

import random
import re
import signal
import time

import pytest
from support import IBDOCTOR, PATIENCE, run, wait_for
from testbed.agents import LFT, NODE_INFO
from testbed.fabric import Sim
from testbed.scripted import Scripted
from testbed.topology import fat_tree2

from .rounds import kinds, lines, places, query


@pytest.fixture
def sim():
    with Sim(fat_tree2(8, 24)) as running:
        yield running


class Watch:
    """A `watch` that runs until it is stopped."""

    def __init__(self, sim, *options):
        self.file, self.output = sim.dir / "history.db", sim.dir / "output"
        with open(self.output, "ab") as out:
            self.process = sim.spawn(IBDOCTOR, "watch", "--json", "--history", self.file, *options, host="host2",
                                     stdout=out, stderr=out)

    def rounds(self):
        tables = self.file.exists() and query(self.file, "SELECT 1 FROM sqlite_master WHERE name = 'round'")
        return query(self.file, "SELECT count(*) FROM round")[0][0] if tables else 0

    def wait(self, count=3):
        self.reach(self.rounds() + count)

    def reach(self, goal):
        wait_for(lambda: self.rounds() >= goal or self.process.poll() is not None, f"round {goal}", pause=0.01)
        assert self.process.poll() is None, self.output.read_text()

    def told(self):
        return lines(self.output.read_text())


def set_counter(sim, name, port, counter, value):
    sim.cmd(f'PerformanceSet "{name}"[{port}] PortCounters.{counter}={value}')


def once(sim, *options):
    done = sim.run(IBDOCTOR, "watch", "--json", "--history", "history.db", "--count", "1", *options, host="host2")
    assert not done.stderr, done.stderr
    return lines(done.stdout)


def test_a_growing_counter_and_a_flap_are_each_reported_once(sim):
    sim.start_sm()
    watch = Watch(sim, "--interval", "0.02", "--on-change", "cat >>calls")
    watch.wait()
    for step in range(1, 4):
        set_counter(sim, "leaf1", 5, "SymbolErrorCounter", 400 * step)
        set_counter(sim, "leaf2", 6, "LinkDownedCounter", step)
        watch.wait()
    watch.process.terminate()
    assert watch.process.wait() == 0
    errors, flap = told = watch.told()
    assert kinds(told) == ["start link-errors"] * 2 and told == lines((sim.dir / "calls").read_text())
    assert ("leaf1", 5) in places(errors) and ("leaf2", 6) in places(flap) and "flapping" in flap["title"]


def test_a_link_that_scans_catch_down_flaps_and_a_host_that_reboots_does_not(sim):
    manager, told = sim.start_sm(), once(sim)
    for _ in range(4):
        for command in "Unlink", "ReLink":
            for cable in '"leaf1"[5]', '"leaf3"[1]':
                sim.cmd(f"{command} {cable}")
            manager.sweep()
            sim.cmd('PerformanceSet "host12"[1] PortCountersExtended.PortXmitData=0')
            told += once(sim)
            sim.cmd('PerformanceSet "host12"[1] PortCountersExtended.PortXmitData=900000')
        told += once(sim)
    flap, = [change for change in told if change["change"] != "restart"]
    assert "flapping" in flap["title"] and ("leaf1", 5) in places(flap)
    assert {change["title"] for change in told if change is not flap} == {"host12 restarted"}


def test_a_failover_is_reported_once(sim):
    master = sim.start_sm(priority=10)
    standby = sim.start_sm("host9", priority=1, config={"sminfo_polling_timeout": 1000 * PATIENCE})
    told = once(sim)
    sim.kill(master.proc)
    told += once(sim)
    # A standby that is quick to take over would do so from a master that is only slow.
    sim.kill(standby.proc)
    sim.start_sm("host9", priority=1)
    told += once(sim) + once(sim)
    assert kinds(told) == ["failover sm-missing"] and "host9 has taken over from host0" in told[0]["title"]


def test_tables_are_read_again_after_a_change_or_when_due(sim):
    def table_reads(*options):
        counts = sim.dir / "counts"
        counts.write_text("")
        done = sim.run(IBDOCTOR, "watch", "--history", "other.db", "--interval", "0", "--save", "saved", *options,
                       env=sim.shim_env(count=counts))
        assert done.returncode == 0 and (sim.dir / "saved").read_text().count('"lft"') == len(sim.net.switches)
        assert "gave no version" in (sim.dir / "saved").read_text()
        return int(re.search(r"0x81 0x19 (\d+)", counts.read_text())[1])

    manager = sim.start_sm()
    assert 3 * table_reads("--count", "1") == table_reads("--count", "3", "--tables-every", "0")
    assert table_reads("--count", "3", "--tables-every", "9999d") == table_reads("--count", "1")
    watch = Watch(sim, "--interval", "0.02", "--hold", "0")
    watch.wait()
    sim.cmd('Unlink "leaf1"[5]')
    watch.wait(4)
    manager.sweep()
    watch.wait(4)
    assert watch.told()[0]["cause"] == "link-down" and ("leaf1", 5) in places(watch.told()[0])
    assert "The routes changed" in run("history", "--history", watch.file).stdout


def test_routes_are_read_in_turns_and_a_wrong_one_is_found(tmp_path):
    """The table goes wrong once every switch has had a turn. The hook then ends the watch."""
    device, scans, turns = Scripted(fat_tree2(4, 8)), [], []

    def follow(request):
        if request.is_smp and request.attribute == NODE_INFO and not request.hops:
            if not turns and set().union(*scans[1:]) == set(device.tables):
                turns.extend(scans[1:])
                device.tables["leaf2"][device.lids["host1"]] = 255
            scans.append(set())
        elif request.is_smp and request.attribute == LFT:
            scans[-1].add(request.node)

    device.script = follow
    done = device.run(IBDOCTOR, "watch", "--json", "--history", tmp_path / "history.db", "--interval", "0.02",
                      "--tables-every", "1", "--on-change", "kill $PPID")
    assert kinds(lines(done.stdout)) == ["start routing"] and scans[0] == scans[-1] == set(device.tables)
    assert any(0 < len(turn) < len(device.tables) for turn in turns)


def test_one_writer_at_a_time_and_ctrl_c(sim):
    sim.start_sm()
    watch = Watch(sim, "--interval", "1d")
    watch.reach(1)
    assert "another `ibdoctor watch`" in sim.run(IBDOCTOR, "watch", "--history", watch.file).stderr
    assert run("history", "--history", watch.file).stdout.startswith("1 scan,")
    watch.process.send_signal(signal.SIGINT)
    assert watch.process.wait() == 0 and watch.told() == []


@pytest.mark.parametrize("kills", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_kills_at_random_moments_lose_nothing(sim, kills):
    sim.start_sm()
    chance, recorded, began = random.Random(7), set(), time.monotonic()
    once(sim)
    life = 3 * (time.monotonic() - began)
    for number in range(1, kills + 1):
        set_counter(sim, "leaf1", 5, "SymbolErrorCounter", 100 * number)
        watch = Watch(sim, "--interval", "0", "--metrics", "metrics")
        time.sleep(chance.uniform(0, life))
        sim.kill(watch.process)
        assert run("history", "--history", watch.file).returncode == 0
        assert query(watch.file, "PRAGMA integrity_check") == [("ok",)]
        now = set(query(watch.file, "SELECT time FROM round"))
        assert recorded <= now
        recorded = now
    told = once(sim) + watch.told()
    assert query(watch.file, "SELECT counter, sum(amount) FROM growth GROUP BY 1") == [("symbol_error", 100 * kills)]
    assert query(watch.file, "SELECT kind FROM change") == [("start",)] and {change["id"] for change in told} == {1}
