"""Each fault is reported once when it starts and once when it clears."""

import random

import pytest

from .rounds import DAY, HOUR, MASTER, MINUTE, STANDBY, Rounds, kinds, places


def test_a_healthy_fabric_is_silent(rounds):
    assert rounds.step(5) == [] and rounds.history()["changes"] == []


def test_errors_start_once_and_clear_when_they_have_ended(rounds):
    started = rounds.step(4, each=lambda: rounds.rise("leaf1", 5, symbol_errors=300))
    assert kinds(started) == ["start link-errors"] and places(started[0]) == {("leaf1", 5), rounds.far_end("leaf1", 5)}
    assert rounds.step(5, 10 * MINUTE) == []
    cleared = rounds.step(3, 10 * MINUTE)
    assert kinds(cleared) == ["clear link-errors"] and cleared[0]["fault"] == started[0]["fault"]
    assert rounds.history()["open"] == []


def test_a_counter_reset_is_no_recovery(rounds):
    rounds.rise("leaf1", 5, symbol_errors=300)
    rounds.step()
    rounds.clear("leaf1")
    assert kinds(rounds.step(4, 5 * MINUTE)) == ["counter-reset"]
    rounds.rise("leaf1", 5, symbol_errors=20)
    assert rounds.step() == []
    answer = rounds.history()
    assert kinds(answer["open"]) == ["start link-errors"] and answer["rates"][0]["rise"] == 320


def test_a_new_cable_does_not_inherit_the_errors_of_the_old_one(rounds):
    def corrupt():
        rounds.counters["leaf1", 5]["symbol_errors"] += 500

    assert kinds(rounds.step(each=corrupt)) == ["start link-errors"]
    rounds.pull("leaf1", 5)
    assert sorted(kinds(rounds.step(10))) == ["clear link-errors", "start link-down"]
    rounds.plug("leaf1", 5)
    assert kinds(rounds.step(10)) == ["clear link-down"]
    assert kinds(rounds.step(each=corrupt)) == ["start link-errors"]


def test_old_totals_that_do_not_rise_clear(tmp_path):
    rounds = Rounds(tmp_path)
    rounds.edit = lambda fabric: fabric.port("leaf1", 5)["counters"].update(symbol_errors=5000)
    assert kinds(rounds.step(8)) == ["start link-errors", "clear link-errors"]


def test_a_stuck_counter_does_not_clear(rounds):
    rounds.rise("leaf1", 5, symbol_errors=65535)
    assert kinds(rounds.step(6, HOUR)) == ["start link-errors"]


def test_a_change_of_width_is_neither_growth_nor_reset(rounds):
    rounds.edit = lambda fabric: fabric.port("leaf1", 5)["counters"].update(wide=0, xmit_data=2 ** 32 - 1)
    assert rounds.step() == []
    rounds.edit = lambda fabric: None
    rounds.drop("leaf1", 5, 2)
    assert kinds(rounds.step()) == ["start link-errors"]


def test_a_warning_that_becomes_a_fault_is_told_once(rounds):
    assert kinds(rounds.step(each=lambda: rounds.rise("leaf1", 5, symbol_errors=2))) == ["start link-errors"]
    worse = rounds.step(3, each=lambda: rounds.rise("leaf1", 5, symbol_errors=200))
    assert kinds(worse) == ["worse link-errors"] and worse[0]["severity"] == "error"


def test_stalls_that_come_and_go_are_one_fault_and_plain_waiting_is_none(rounds):
    assert rounds.step(2, each=lambda: rounds.rise("leaf1", 5, xmit_wait=10 ** 7, xmit_data=10 ** 9)) == []
    told = []
    for _ in range(3):
        rounds.rise("leaf1", 5, xmit_wait=10 ** 8)
        told += rounds.step(3, 10 * MINUTE)
    assert kinds(told + rounds.step(2, HOUR)) == ["start congestion", "clear congestion"]


def test_folding_does_not_repeat_a_fault(rounds):
    for leaf in range(6):
        rounds.rise(f"leaf{leaf}", 1, symbol_errors=300)
        started = rounds.step()
        assert kinds(started) == ["start link-errors"]
        assert places(started[0]) == {(f"leaf{leaf}", 1), (f"host{4 * leaf}", 1)}
    assert kinds(rounds.step(9, 10 * MINUTE)) == ["clear link-errors"] * 6


def test_a_few_discards_and_errors_within_the_standard_are_normal_even_after_a_pause(rounds):
    def at_edr(fabric):
        for node in fabric.nodes.values():
            for port in node["ports"]:
                port.update(speed=6)

    rounds.edit = at_edr
    assert rounds.step(12, 10 * MINUTE, lambda: rounds.rise("leaf1", 5, symbol_errors=30, xmit_discards=3)) == []
    rounds.rise("leaf1", 5, symbol_errors=4000)
    rounds.drop("leaf2", 5, 3)
    assert rounds.step(1, DAY) + rounds.step(3) == []
    assert kinds(rounds.step(2, each=lambda: rounds.drop("leaf3", 5))) == ["start link-errors"]


@pytest.mark.parametrize("name, port, enough", [("leaf1", 5, 2), ("leaf1", 1, 3)])
def test_drops_between_scans_are_a_flap(rounds, name, port, enough):
    assert rounds.step(enough - 1, each=lambda: rounds.drop(name, port)) == []
    flap = rounds.step(6, each=lambda: rounds.drop(name, port))
    assert kinds(flap) == ["start link-errors"] and "flapping" in flap[0]["title"] and (name, port) in places(flap[0])
    assert kinds(rounds.step(8, 10 * MINUTE)) == ["clear link-errors"]


def test_a_host_that_reboots_again_and_again_does_not_flap(rounds):
    told = []
    for seen_down in True, False, True, False:
        rounds.pull("leaf1", 1)
        rounds.rise("leaf1", 1, symbol_errors=400, xmit_discards=900)
        told += rounds.step(3) if seen_down else []
        rounds.plug("leaf1", 1)
        rounds.drop("leaf1", 1, 2)
        rounds.clear("host4")
        told += rounds.step(2)
        rounds.drop("leaf1", 1)  # the driver takes over from the firmware
        told += rounds.step(3, 4 * MINUTE)
    assert kinds(told) == ["restart"] * 4 and told[0]["title"] == "host4 mlx5_0 restarted"


def test_a_low_rate_during_a_boot_is_no_fault_unless_it_stays(rounds):
    rounds.drop("leaf1", 1)
    rounds.clear("host4")
    rounds.edit = lambda fabric: fabric.narrow("host4", 1)
    assert kinds(rounds.step(4, 2 * MINUTE)) == ["restart"]
    assert kinds(rounds.step(4, 2 * MINUTE)) == ["start link-degraded"]


def test_a_flap_is_seen_where_a_tool_keeps_resetting_the_counters(rounds):
    def reset_and_drop():
        left = next(traffic)
        for end in ("leaf1", 5), rounds.far_end("leaf1", 5):
            rounds.counters[end].update(xmit_data=left, link_downed=2)

    traffic = iter([50000, 20000])
    assert kinds(rounds.step(2, each=reset_and_drop)) == ["start link-errors"]


def test_a_restart_is_seen_even_if_the_counters_come_late(rounds):
    rounds.drop("leaf1", 1, 3)
    rounds.clear("host4")
    rounds.edit = lambda fabric: fabric.port("host4", 1).pop("counters")
    assert rounds.step() == []
    rounds.edit = lambda fabric: None
    assert kinds(rounds.step()) == ["restart"]


def test_a_host_that_stays_away_is_reported_and_at_last_forgotten(rounds):
    rounds.pull("leaf1", 1)
    assert rounds.step(7, 2 * MINUTE) == []
    gone = rounds.step(5, 2 * MINUTE)
    assert kinds(gone) == ["start link-down"] and "host4" in gone[0]["title"]
    forgotten = rounds.step(5, DAY // 3)
    assert kinds(forgotten) == ["clear link-down"] and "unused" in forgotten[0]["why"]


def test_a_switch_cable_that_is_pulled_and_put_back(rounds):
    rounds.pull("leaf1", 5)
    down = rounds.step(4)
    assert kinds(down) == ["start link-down"] and ("leaf1", 5) in places(down[0])
    rounds.plug("leaf1", 5)
    assert kinds(rounds.step(8)) == ["clear link-down"]


def test_a_dead_switch_is_one_fault_and_hides_those_behind_it(rounds):
    def narrow(fabric):
        fabric.narrow("host5", 1)

    rounds.edit = narrow
    assert kinds(rounds.step()) == ["start link-degraded"]
    for port in range(5, 9):
        rounds.pull("leaf1", port)
    dead = rounds.step(10, 3 * MINUTE)
    assert kinds(dead) == ["start link-down"] and "leaf1" in dead[0]["title"]
    assert dead[0]["next"][0].startswith("iblinkinfo -G 0x")
    for port in range(5, 9):
        rounds.plug("leaf1", port)
    for port in range(1, 5):
        rounds.drop("leaf1", port)
    rounds.clear("leaf1")
    assert kinds(rounds.step(8)) == ["restart", "clear link-down"]


def test_failover_through_a_round_without_a_master(rounds):
    rounds.managers = {"host0": MASTER, "host9": STANDBY}
    rounds.step()
    rounds.managers = {"host9": STANDBY}
    assert rounds.step() == []
    rounds.managers = {"host9": MASTER}
    told = rounds.step(3)
    assert kinds(told) == ["failover sm-missing"]
    assert told[0]["title"] == "The subnet manager on host9 mlx5_0 has taken over from host0 mlx5_0"


def test_a_missing_manager_is_confirmed_by_a_second_look(rounds):
    rounds.managers = {}
    assert rounds.step() == []
    assert kinds(rounds.step(3)) == ["start sm-missing"]
    rounds.managers = {"host0": MASTER}
    assert kinds(rounds.step(7)) == ["clear sm-missing"]


@pytest.mark.parametrize("amounts, worse", [((2, 10, 60, 400), True), ((0, 0, 300, 300), False), ((90,) * 4, False)])
def test_a_cable_that_gets_worse(rounds, amounts, worse):
    told = []
    for amount in amounts:
        told += rounds.step(4, DAY // 4, lambda: rounds.rise("leaf1", 5, rcv_errors=amount))
    warnings = [change for change in told if "getting worse" in change["title"]]
    assert len(warnings) == worse and kinds(told).count("start link-errors") == 1


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))])
def test_starts_and_clears_pair_up(rounds, seed):
    chance = random.Random(seed)

    def misfortune():
        name, port = f"leaf{chance.randrange(1, 6)}", chance.randrange(1, 9)
        acts = [lambda: rounds.rise(name, port, symbol_errors=chance.randrange(500)), lambda: rounds.clear(name),
                lambda: rounds.drop(name, port, chance.randrange(4)), lambda: rounds.pull(name, port)]
        rounds.plug(name, port) if (name, port) in rounds.pulled else chance.choice(acts)()

    told = rounds.step(40, 7 * MINUTE, misfortune)
    for cable in list(rounds.pulled):
        rounds.plug(*cable)
    told += rounds.step(4, HOUR)
    starts, clears = ([change["fault"] for change in told if change["change"] == kind] for kind in ("start", "clear"))
    assert starts and sorted(starts) == sorted(clears) == sorted(set(starts))
    assert rounds.history()["open"] == []
