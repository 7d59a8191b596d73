"""Through real clush, pdsh and srun."""
import json
import os
import pty
import select
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import support
from support import alarms
from testbed import sites

ENGINES = ['clush', 'pdsh', 'srun']


def gaps(report):
    return {gap['what']: gap['why'] for gap in report['unchecked']}


def answered(report):
    return next(note for note in report['notes'] if 'answered' in note)


@pytest.mark.parametrize('engine', ENGINES)
def test_the_odd_node_is_found_and_absent_ones_cost_only_themselves(site, engine):
    report = site.report('-w', 'node[1-6]', '--engine', engine)
    [finding] = alarms(report)
    assert finding['title'] == 'node3: the firmware of mlx5_0 (MT4123) is 20.31.1014; 20.39.1002 on the other 3'
    assert finding['where'] == [{'node': 'node3'}]
    assert answered(report) == f'4 of 6 nodes answered through {engine}'
    assert set(gaps(report)) == {sites.ABSENT, 'node6', 'verbs on node[1-4]'}
    assert ('starts no job' if engine == 'srun' else 'Connection refused') in gaps(report)[sites.ABSENT]


def test_a_node_that_hangs_or_lacks_the_program(site):
    program = site.program('flawed', 'case $(hostname) in node2) exec sleep 1d;; node4) exec no-such-program;; esac')

    def outcomes(engine):
        def attempt(seconds):
            report = site.report('-w', 'node[1-4]', '--engine', engine, '--timeout', seconds, program)
            return [f'no answer in {seconds} s' in gaps(report)['node2'], '--program' in gaps(report)['node4'],
                    answered(report).startswith('2 of 4')], report

        return support.with_enough_time(attempt, lambda result: all(result[0]), 3)

    # The three waits share their time.
    with ThreadPoolExecutor(len(ENGINES)) as pool:
        for checks, report in pool.map(outcomes, ENGINES):
            assert all(checks), report


def test_noise_and_a_damaged_answer(site):
    program = site.program('noisy', f'''echo "Welcome"; echo "node1: hello" >&2; printf 'no end of line'
        [ $(hostname) != node2 ] || {{ {site.ibdoctor} "$@" | sed 3d; exit; }}''')
    report = site.report('-w', 'node[1-4]', '-x', 'node4', program)
    assert 'lost on the way' in gaps(report)['node2'] and answered(report).startswith('2 of 3')


@pytest.mark.parametrize('engine', ENGINES)
def test_a_path_reaches_the_nodes_as_text(site, engine):
    program = site.program("it's 100%h $(touch made) `x`; y", 'true')
    assert answered(site.report('-w', 'node1', '--engine', engine, program)).startswith('1 of 1')


def test_a_saved_run_reads_the_same(site, tmp_path):
    live = site.report('-w', 'node[1-5]', '--save', tmp_path / 'saved.json')
    again = support.report('explain', tmp_path / 'saved.json')
    assert (again['findings'], again['unchecked']) == (live['findings'], live['unchecked'])


def test_an_address_gives_way_to_the_hosts_name(site):
    assert alarms(site.report('-w', '127.0.1.[1-4]'))[0]['where'] == [{'node': 'node3'}]


def test_an_allocation_is_the_default(site):
    allocation = ['salloc', '--quiet', '--nodelist=node[1-3]', '--nodes=3']
    assert answered(site.report(before=allocation)) == '3 of 3 nodes answered through srun'
    assert 'not in this allocation' in gaps(site.report('-w', 'node[3-4]', before=allocation))['node4']


def test_progress_on_a_terminal_and_ctrl_c(site):
    program = site.program('stuck', '[ $(hostname) != node2 ] || exec sleep 1d')
    ours, theirs = pty.openpty()
    command = site.command(site.ibdoctor, 'cluster', '--json', '-w', 'node[1-2]', program)
    # nsenter itself must outlive the signal, which env then restores for the program.
    command.insert(command.index('env') + 1, '--default-signal=INT')
    with subprocess.Popen(['env', '--ignore-signal=INT', *command], stdout=subprocess.PIPE, stderr=theirs,
                          start_new_session=True) as process:
        shown = b''
        while b'1 of 2 nodes have answered' not in shown and select.select([ours], [], [], support.PATIENCE)[0]:
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        report = json.load(process.stdout)
    os.close(ours)
    os.close(theirs)
    assert b'1 of 2 nodes have answered' in shown
    assert report['verdict'] == 'unknown' and 'interrupt' in gaps(report)['node2']


def test_a_slurmd_that_dies_within_an_allocation(site):
    """Last, since the node stays down."""
    slurmd = (site.folder / 'node4/slurmd.pid').read_text().strip()
    report = site.report(before=['salloc', '--quiet', '--nodes=4', 'sh', '-c', f'kill -9 {slurmd}; exec "$@"', 'sh'])
    assert 'not reached' in gaps(report)['node4'] and answered(report).startswith('3 of 4')
    assert alarms(report)[0]['where'] == [{'node': 'node3'}]
