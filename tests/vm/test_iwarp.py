"""Real iWARP, which connects through rdma_cm alone. Debian has no siw module, so the first run builds one."""
import contextlib
import subprocess

import pytest
from support import PATIENCE, causes
from testbed import guests

pytestmark = pytest.mark.slow


@pytest.fixture(scope='module')
def iwarp_nodes():
    subprocess.run([guests.HERE / 'build-siw'], check=True)
    with guests.boot(2) as pair:
        for guest in pair:
            guest.check('rdma link del rxe0; modprobe siw; rdma link add siw0 type siw netdev eth0')
        yield pair


def test_a_healthy_node(iwarp_nodes):
    report = iwarp_nodes[0].report('ibdoctor')
    assert (report['verdict'], report['unchecked']) == ('ok', []), report
    assert report['tables'][0]['rows'][0][4] == 'iWARP' and '1 of 1' in str(report['notes'])


@pytest.mark.parametrize('blocked, expected', [(False, []), (True, ['ip-config'])])
def test_two_hosts(iwarp_nodes, blocked, expected):
    caller, listener = iwarp_nodes
    with listener.dropping('tcp dport != 18525') if blocked else contextlib.nullcontext():
        served = listener.start('ibdoctor probe --listen --json')
        reports = caller.report(f'ibdoctor probe 10.0.0.2 --wait {PATIENCE}'), served.report()
    for report in reports:
        assert causes(report) == expected and report['verdict'] != 'unknown', report
