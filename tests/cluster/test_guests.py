"""--mesh with real verbs: three guests with Soft-RoCE, reached by pdsh and ssh."""
import shutil

import pytest
from support import PATIENCE, alarms
from testbed import guests, sites


@pytest.fixture(scope='module')
def nodes(tmp_path_factory):
    packages, etc = sites.unpack(), tmp_path_factory.mktemp('guests') / 'etc'
    sites.write_ssh_setup(etc, packages)
    with guests.boot(3) as booted:
        jobs = []
        for guest in booted:
            shutil.copytree(etc, guest.share / 'etc')
            jobs.append(guest.start(f'''
                cp -r $SHARE/etc /; chmod 600 /etc/ssh/test_key; mkdir /run/sshd
                mount -t overlay overlay -o lowerdir={packages}/usr:/usr /usr
                /usr/sbin/sshd'''))
        for job in jobs:
            assert job.wait().returncode == 0, job.wait()

        def cluster(options):
            return booted[0].report(f'''mount -t overlay overlay -o lowerdir={packages}/usr:/usr /usr
                PDSH_RCMD_TYPE=ssh ibdoctor cluster --engine pdsh --engine-option=-t{PATIENCE} \\
                    --timeout {PATIENCE} -w '10.0.0.[1-3]' {options}''')

        yield booted, cluster


def test_one_blocked_path(nodes):
    booted, cluster = nodes
    with booted[2].dropping('ether saddr 02:00:00:00:00:02 udp dport 4791'):
        report = cluster('--mesh')
    assert 'Mesh: 3 pairs in 3 rounds; 2 worked, 0 slow, 1 lost packets' in report['notes'], report
    assert {place['node'] for place in alarms(report)[0]['where']} == {'node2', 'node3'}
    assert report['verdict'] == 'fault'


@pytest.mark.slow
def test_a_healthy_mesh(nodes):
    report = nodes[1]('--mesh')
    assert report['verdict'] == 'ok'
    assert 'Mesh: 3 pairs in 3 rounds; 3 worked, 0 slow, 0 lost packets' in report['notes']
