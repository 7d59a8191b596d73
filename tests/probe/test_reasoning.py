"""What ibdoctor makes of its helper's reports, for hardware and mishaps that the guests cannot have."""
import errno
import json
import shutil
import subprocess

import pytest
import support
from support import alarms, causes

RETRY_EXC_ERR, ETIMEDOUT = 12, 110


@pytest.fixture(scope='module')
def installed(tmp_path_factory):
    """A copy of ibdoctor in bin/, and the place of its helper."""
    prefix = tmp_path_factory.mktemp('prefix')
    (prefix / 'libexec/ibdoctor').mkdir(parents=True)
    (prefix / 'bin').mkdir()
    return shutil.copy(support.IBDOCTOR, prefix / 'bin'), prefix / 'libexec/ibdoctor/ibdoctor-probe'


@pytest.fixture
def probe(installed):
    program, helper = installed

    def run(records, *arguments, ending=''):
        lines = ''.join(json.dumps(record) + '\n' for record in records)
        helper.write_text(f"#!/bin/sh\ncat <<'END'\n{lines}END\n{ending}\n")
        helper.chmod(0o755)
        return support.parse_report(subprocess.run([*support.RUNNER, program, 'probe', '--json', *arguments],
                                                   capture_output=True, text=True, check=False))

    yield run
    helper.unlink(missing_ok=True)


def step(name, result='passed', **more):
    call = {'send': 'poll_cq', 'sweep': 'poll_cq', 'bandwidth': 'poll_cq', 'pd': 'alloc_pd'}.get(name)
    return {'record': 'step', 'device': 'mlx5_0', 'port': 1, 'stage': 'verbs', 'name': name, 'result': result,
            **({'call': call} if call else {}), **more}


def end(**more):
    return {'record': 'end', 'use': 'verbs', 'device': 'mlx5_0', 'port': 1, 'transport': 'InfiniBand', 'state': 4,
            'phys_state': 5, 'lid': 7, 'sm_lid': 1, 'mtu': 4096, 'rate_mbps': 200000, 'wanted': True,
            'pkeys': '0xffff', 'pkey': 0xffff, **more}


def path(own=None, far=None, **both):
    return [{'record': 'host', 'on_peer': True, 'name': 'far', 'memlock': 'unlimited'},
            end(**both | (own or {})), end(on_peer=True, **both | (far or {}))]


def healthy(mbps):
    return [step('send'), step('sweep'), {'record': 'speed', 'round_trip_ns': 2100, 'mbps': mbps}]


SILENCE = [step('send', 'failed', status=RETRY_EXC_ERR, code=0x81, size=64)]
ROCE = {'transport': 'RoCE v2', 'gid': '::ffff:10.0.0.1', 'address': '10.0.0.1', 'gid_index': 3}
BETWEEN_HOSTS = {
    'full speed': (path() + healthy(196000), []),
    'PCIe a generation behind': (path() + healthy(104000), []),
    'the slower port sets the rate': (path(far={'rate_mbps': 56000}) + healthy(48000), []),
    'slow': (path() + healthy(30000), ['pcie-degraded']),
    'other partitions': (path(far={'pkey': 0x8002, 'pkeys': '0x8002'}) + SILENCE, ['pkey']),
    'both limited': (path(pkey=0x7fff, pkeys='0x7fff') + SILENCE, ['pkey']),
    'one limited': (path(own={'pkey': 0x7fff}) + SILENCE, ['routing']),
    'violations counted': (path() + SILENCE + [step('pkey-counter', 'failed', stage='why')], ['pkey']),
    'a later partition': (path(pkey=0x8005, pkey_index=1) + healthy(196000), ['pkey']),
    'other subnets': (path(far={'sm_lid': 9}) + SILENCE, ['wrong-device']),
    'dead host': (path() + SILENCE + [step('control', 'failed', stage='why', error=ETIMEDOUT)], ['peer-died']),
    'loss on InfiniBand': (path() + [step('send'), step('sweep', 'failed', status=12, size=65536)], ['link-errors']),
    'loss on RoCE': (path(**ROCE) + [step('send'), step('bandwidth', 'failed', status=12)], ['roce-lossless']),
    'no IP path': (path(**ROCE) + SILENCE + [step('ip-path', 'failed', stage='why', error=113)], ['ip-config']),
    'EFA': (path(transport='datagram') + [step('send', 'failed', error=ETIMEDOUT)], ['ip-config']),
    'unlike ports': (path(far=ROCE, use='offered') + [step('pair', 'failed')], ['link-layer-mode']),
    'wrong data': (path() + [step('verify', 'failed')], ['pcie-acs-iommu']),
}


@pytest.mark.parametrize('case', BETWEEN_HOSTS)
def test_between_hosts(probe, case):
    records, expected = BETWEEN_HOSTS[case]
    report = probe(records, 'far')
    assert [finding['cause'] for finding in alarms(report) if not finding.get('rival')] == expected
    assert report['verdict'] != 'unknown'


@pytest.mark.parametrize('name, call, error, more, cause', [
    ('large-mr', 'reg_mr', errno.ENOMEM, {'size': 16 << 20}, 'memlock-limit'),
    ('pd', 'alloc_pd', errno.EIO, {}, 'firmware-fault'),
    ('cq', 'create_cq', errno.EINVAL, {}, 'stack-mismatch'),
    ('qp', 'create_qp', errno.EAGAIN, {}, 'resource-exhaustion'),
    ('init', 'modify_qp', errno.EACCES, {'state': 'INIT'}, 'security-policy'),
    ('rtr', 'modify_qp', errno.EINVAL, {'state': 'RTR'}, 'kernel-regression')])
def test_a_failed_call_means_what_it_means_in_a_log(probe, name, call, error, more, cause):
    report = probe([*path()[1:], step(name, 'failed', call=call, error=error, on_peer=True, **more)], 'far')
    assert causes(report)[0] == cause and 'verbs-misuse' not in causes(report)
    line = report['findings'][0]['evidence'][0]['text']
    assert line.startswith(call) and f'(errno {error})' in line
    assert causes(support.explain(line))[0] == cause


def test_bandwidth_is_set_against_the_rate(probe):
    assert probe(path() + healthy(196000), 'far')['tables'][1]['rows'][0][2:] == ['2.1 us', '196.0 Gb/s (98% of 200)']


def test_a_snapshot_gives_the_same_findings(probe, tmp_path):
    live = probe(BETWEEN_HOSTS['both limited'][0], 'far', '--save', tmp_path / 'saved')
    assert support.report('explain', tmp_path / 'saved')['findings'] == live['findings']


def test_an_unused_port_is_no_fault(probe):
    assert probe([end(), step('send'), end(device='mlx5_1', state=1, phys_state=2)])['verdict'] == 'ok'


def test_the_port_closest_to_working_explains_an_idle_host(probe):
    report = probe([end(state=1, phys_state=2), end(device='mlx5_1', state=2)])
    assert causes(report) == ['sm-missing'] and [at['device'] for at in alarms(report)[0]['where']] == ['mlx5_1']


def test_silence_in_loopback_blames_no_cable(probe):
    assert causes(probe([end(), *SILENCE])) == ['firmware-fault', 'pcie-acs-iommu']


@pytest.mark.parametrize('ending, cause', [('kill -ALRM $$', 'firmware-fault'), ('exec sleep 1d', 'firmware-fault'),
                                           ('ulimit -c 0; kill -SEGV $$', 'stack-mismatch'),
                                           ('ulimit -c 0; kill -SYS $$', 'security-policy')])
def test_a_helper_that_hangs_or_crashes(probe, ending, cause):
    def attempt(seconds):
        return alarms(probe([step('pd', 'begun')], '--timeout', str(seconds), ending=ending))

    finding = support.with_enough_time(attempt, bool, 1 if 'sleep' in ending else support.PATIENCE)[0]
    assert finding['cause'] == cause and finding['evidence'][0]['text'].startswith('alloc_pd')


@pytest.mark.parametrize('records, ending', [
    ([step('pd', 'begun')], 'kill -KILL $$'),
    ([], 'echo "x: libibverbs.so.1: version IBVERBS_1.11 not found (required by /x/ibdoctor-probe)" >&2; exit 1'),
    ([], 'echo not json'), ([], ''), ([{'record': 'step'}, {'record': 'end'}], 'echo x')])
def test_trouble_of_our_own_is_no_finding(probe, records, ending):
    report = probe(records, ending=ending)
    assert report['verdict'] == 'unknown' and not report['findings']


def test_the_helper_is_not_taken_from_the_path_or_the_current_folder(installed, tmp_path):
    planted = tmp_path / 'ibdoctor-probe'
    planted.write_text('#!/bin/sh\n: >ran\n')
    planted.chmod(0o755)
    done = subprocess.run([*support.RUNNER, installed[0], 'probe'], cwd=tmp_path, env={'PATH': f'{tmp_path}:/usr/bin'},
                          capture_output=True, text=True, check=False)
    assert done.returncode == 3 and 'install it' in done.stdout and not (tmp_path / 'ran').exists()


@pytest.mark.parametrize('arguments', [['--listen', 'peer'], ['--gid-index', '-1'], ['--tcp-port', '70000'], [''],
                                       ['--method', 'x'], ['--token', ''], ['--bind', '::1'], ['--timeout', '0']])
def test_wrong_usage(arguments):
    done = support.run('probe', *arguments)
    assert done.returncode == 3 and done.stderr and not done.stdout
