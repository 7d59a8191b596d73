"""Bare ibdoctor and the local probe, on real kernel verbs with one fault at a time."""
import signal

import pytest
import support
from support import alarms, causes
from testbed.guests import AS_USER, LOW_MEMLOCK, PRIVATE_NODES

COMMANDS = ['ibdoctor', 'ibdoctor probe']
LIBRARIES = '/usr/lib/x86_64-linux-gnu'


def without(pattern):
    """Remove files for one script only: an overlay of their folder takes the change."""
    folder = pattern.rpartition('/')[0]
    return f'''layer=$(mktemp -d); mkdir $layer/upper $layer/work
        mount -t overlay -o lowerdir={folder},upperdir=$layer/upper,workdir=$layer/work gone {folder}
        rm {pattern};'''


IN_CGROUP = '''echo +rdma >/sys/fs/cgroup/cgroup.subtree_control; mkdir -p /sys/fs/cgroup/job
    echo "rxe0 hca_object=2" >/sys/fs/cgroup/job/rdma.max; echo $$ >/sys/fs/cgroup/job/cgroup.procs;'''
FAULTS = {
    'low memlock': (f'{LOW_MEMLOCK} {AS_USER}', 'memlock-limit'),
    'no memlock': (f'prlimit --memlock=0 {AS_USER}', 'memlock-limit'),
    'device mode': (f'{PRIVATE_NODES} {AS_USER}', 'device-permission'),
    'hidden nodes': ('mount -t tmpfs none /dev/infiniband;', 'device-not-exposed'),
    'no provider': (without(f'{LIBRARIES}/libibverbs/librxe-*'), 'provider-missing'),
    'no provider file': (without('/etc/libibverbs.d/rxe.driver'), 'provider-missing'),
    'no libibverbs': (without(f'{LIBRARIES}/libibverbs.so*'), 'provider-missing'),
    'cgroup limit': (IN_CGROUP, 'resource-exhaustion'),
}


def assert_only(report, cause):
    """One fault is one finding, though it may have rivals."""
    assert [finding['cause'] for finding in alarms(report) if not finding.get('rival')] == [cause], report


@pytest.fixture(autouse=True)
def empty_kernel_log(guest):
    guest.check('dmesg --clear')


@pytest.mark.parametrize('command', COMMANDS)
def test_healthy(guest, command):
    report = guest.report(command)
    assert (report['verdict'], report['unchecked']) == ('ok', []), report


def test_the_probe_says_what_it_used(guest):
    assert guest.report('ibdoctor probe')['tables'][0]['rows'] == [
        ['rxe0:1', 'RoCE v2, GID 1 (10.0.0.1), MTU 1024', 'ok', 'ok']]


@pytest.mark.parametrize('method', ['cm', 'ud'])
def test_the_ladders_of_iwarp_and_efa(guest, method):
    assert guest.report(f'ibdoctor probe --method {method}')['verdict'] == 'ok'


@pytest.mark.parametrize('command', COMMANDS)
@pytest.mark.parametrize('fault', FAULTS)
def test_a_fault_of_the_host(guest, fault, command):
    before, cause = FAULTS[fault]
    report = guest.report(f'{before} {command}')
    assert_only(report, cause)
    assert report['verdict'] == 'fault'


def test_the_errno_that_libibverbs_hides_is_shown(guest):
    finding = alarms(guest.report(f'{PRIVATE_NODES} {AS_USER} ibdoctor probe'))[0]
    assert any('open_device failed on rxe0: Permission denied' in proof['text'] for proof in finding['evidence'])


@pytest.mark.parametrize('fault', ['low memlock', 'device mode', 'hidden nodes'])
def test_pid_sees_what_only_that_process_suffers(guest, fault):
    before, cause = FAULTS[fault]
    sufferer = guest.start(f"{before} sh -c 'echo $$ >/dev/shm/pid; exec sleep 1d' || true")
    pid = guest.check('until [ -s /dev/shm/pid ]; do sleep 0.05; done; cat /dev/shm/pid; rm /dev/shm/pid').strip()
    reports = guest.report('ibdoctor host'), guest.report(f'ibdoctor host --pid {pid}')
    guest.check(f'kill {pid}')
    sufferer.wait()
    assert reports[0]['verdict'] == 'ok'
    assert_only(reports[1], cause)


def test_a_missing_module(guest):
    with guest.changed('echo /bin/false >/proc/sys/kernel/modprobe; rmmod rdma_ucm',
                       'echo /sbin/modprobe >/proc/sys/kernel/modprobe; modprobe rdma_ucm; '
                       'chmod 666 /dev/infiniband/rdma_cm'):
        for command in COMMANDS:
            assert_only(guest.report(command), 'driver-not-loaded')


def test_a_port_that_is_down(guest):
    with guest.link_down():
        for command in [*COMMANDS, 'ibdoctor probe 10.0.0.2']:
            assert_only(guest.report(command), 'link-down')


@pytest.mark.parametrize('command', ['ibdoctor probe --gid-index 5', 'NCCL_IB_GID_INDEX=5 ibdoctor'])
def test_an_empty_gid(guest, command):
    assert_only(guest.report(command), 'gid-index')


@pytest.mark.parametrize('command', COMMANDS)
def test_an_address_in_another_network_namespace(guest, command):
    assert_only(guest.report(f'unshare --net {command}'), 'device-not-exposed')


def test_a_port_without_an_address(guest):
    with guest.changed('ip address del 10.0.0.1/24 dev eth0', 'ip address add 10.0.0.1/24 dev eth0'):
        for command in COMMANDS:
            assert_only(guest.report(command), 'gid-index')


@pytest.mark.parametrize('options', ['-C mlx5_9', '-C rxe0 -P 2'])
def test_a_port_that_is_not_there(guest, options):
    assert_only(guest.report(f'ibdoctor probe {options}'), 'wrong-device')


def test_a_device_that_hangs_or_crashes_costs_only_itself(guest, compiled):
    shim = compiled('broken-provider', '-shared', '-fPIC')
    with guest.changed('ip link add d0 type dummy; ip link set d0 up; rdma link add rxe1 type rxe netdev d0',
                       'rdma link del rxe1; ip link del d0'):
        for number, cause in (signal.SIGALRM, 'firmware-fault'), (signal.SIGILL, 'stack-mismatch'):
            report = guest.report(f'BROKEN_DEVICE=rxe1 BROKEN_BY={number:d} ASAN_OPTIONS=verify_asan_link_order=0 '
                                  f'LD_PRELOAD={shim} ibdoctor probe')
            assert_only(report, cause)
            assert alarms(report)[0]['where'][0]['device'] == 'rxe1'
            assert report['tables'][0]['rows'][0][2:] == ['ok', 'ok']


def test_a_real_change_of_credentials(guest, compiled):
    """The kernel logs it once in a boot."""
    message = guest.check(compiled('change-credentials', '-libverbs'))
    assert message == 'ibv_create_qp err 13\n'
    assert causes(support.explain(message + guest.check('dmesg')))[0] == 'credential-change'
    assert causes(guest.report('ibdoctor'))[0] == 'credential-change'
    with guest.link_down():
        assert causes(guest.report('ibdoctor'))[0] == 'link-down'


def gpfs_log(when):
    line = ('[E] VERBS RDMA rdma write error IBV_WC_RETRY_EXC_ERR to 10.0.0.2 (node2) on rxe0 port 1 fabnum 0 '
            'vendor_err 129')
    return f'''mkdir -p /var/adm; mount -t tmpfs none /var/adm; mkdir /var/adm/ras
        echo "$(date -d '{when}' +%F_%T.000%z): {line}" >/var/adm/ras/mmfs.log.latest;'''


def test_a_fresh_error_that_no_local_check_can_refute_counts(guest):
    finding = alarms(guest.report(f'{gpfs_log("2 minutes ago")} ibdoctor'))[0]
    assert (finding['severity'], finding['evidence'][0]['source']) == ('warning', '/var/adm/ras/mmfs.log.latest')


def test_an_old_error_does_not(guest):
    assert guest.report(f'{gpfs_log("5 hours ago")} ibdoctor')['verdict'] == 'ok'


def test_nor_does_a_fresh_one_that_the_live_state_refutes(guest):
    log = '''mount -t tmpfs none /var/log
        echo "$(date '+%b %d %T') 000001 [ABC] 0x01 -> SM port is down" >/var/log/opensm.log;'''
    report = guest.report(f'{log} ibdoctor')
    assert report['verdict'] == 'ok' and 'SM port is down' in str(report['findings'])


def test_unrelated_kernel_messages_are_no_alarm(guest):
    lines = ['Out of memory: Killed process 4711 (python) total-vm:9000kB',
             'a.out[12]: segfault at 0 ip 0 sp 0 error 4',
             'nfs: connect failed: -111', 'e1000e 0000:00:19.0 eth5: NIC Link is Down']
    report = guest.report(''.join(f"echo '{line}' >/dev/kmsg;" for line in lines) + 'ibdoctor')
    assert (report['verdict'], report['findings']) == ('ok', [])


@pytest.mark.parametrize('command', ['ibdoctor', 'ibdoctor probe'])
def test_no_hardware_takes_one_line(guest, command):
    with guest.changed('rdma link del rxe0', 'rdma link add rxe0 type rxe netdev eth0'):
        result = guest.run(command)
    assert result.returncode == 3 and result.stdout.count('\n') == 1 and 'ibdoctor explain' in result.stdout
