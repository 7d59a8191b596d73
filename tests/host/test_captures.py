"""A tree says the same as --root, as a folder and as an archive, and nothing in it leads outside."""
import json
import os
import random
import shutil
import subprocess
import tarfile

import pytest
from support import alarms, causes, explain, report, run
from testbed.sysfs import DOWN, Tree, pcie_link

IBSTAT = """CA 'mlx5_0'
\tCA type: MT4123
\tNumber of ports: 1
\tFirmware version: 20.39.1002
\tNode GUID: 0x0002c90300000010
\tPort 1:
\t\tState: {}
\t\tPhysical state: LinkUp
\t\tRate: 200
\t\tBase lid: 7
\t\tSM lid: 1
\t\tLink layer: InfiniBand
"""
UNPLUGGED = 'mlx5_core 0000:02:00.0: Port module event[error]: module 0, Cable error, Bad or shorted cable/module'
NO_MEMORY = 'ibv_reg_mr failed: Cannot allocate memory'


def pack(folder, archive, order=sorted, top=None):
    with tarfile.open(archive, 'w:' + archive.suffix[1:].replace('tar', '')) as tar:
        for path in order(list(folder.rglob('*'))):
            tar.add(path, f'{top or folder.name}/{path.relative_to(folder)}', recursive=False)
    return archive


def gist(result):
    return result['verdict'], result.get('tables'), [
        (finding['cause'], finding['title'], finding['where'], [proof['text'] for proof in finding['evidence']])
        for finding in result['findings']]


def snapshot(*arguments):
    return json.loads(run(*arguments, '--save', '-').stdout)


def sosreport(folder, name, state='Active'):
    """As sos makes it: command output and single files, with no sys/class/infiniband."""
    tree = Tree(folder / f'sosreport-{name}-2026-03-02-abcdefg', name)
    for absent in 'usr', 'etc/libibverbs.d', 'sys/class/infiniband':
        shutil.rmtree(tree.root / absent)
    tree.put('sos_commands', {
        'infiniband/ibstat': IBSTAT.format(state),
        'pci/lspci_-nnvv': '3b:00.0 Infiniband controller [0207]: Mellanox Technologies MT28908 [15b3:101b]\n'
                           '\tKernel driver in use: mlx5_core'})
    tree.put('sys/class/net/ib0', {'flags': '0x1003'})
    tree.put('', {'version.txt': 'sosreport: 4.7.0', 'usr/share/doc/faq': NO_MEMORY, 'sos_logs/sos.log': NO_MEMORY})
    tree.link('lspci', 'sos_commands/pci/lspci_-nnvv')
    return tree


def test_every_way_in_gives_the_same_report(tree, tmp_path):
    tree.gpu_pair(acs_control=0x1d)
    tree.adapter(link=pcie_link(lanes=4))
    tree.process(900, 'slurmd', memlock=65536, uid=0)
    tree.node('uverbs1', 0o600)
    expected = report('host', '--root', tree.root, '--save', tmp_path / 'snapshot')
    assert set(causes(expected)) == {'memlock-limit', 'pcie-acs-iommu', 'pcie-degraded', 'device-permission'}
    archives = [pack(tree.root, tmp_path / 'a.tar.gz'), pack(tree.root, tmp_path / 'b.tar', top='.'),
                pack(tree.root, tmp_path / 'c.tar', lambda paths: random.Random(1).sample(paths, len(paths))),
                pack(tree.root, tmp_path / 'd.tar', top='var/tmp/node7')]
    for source in tree.root, tmp_path / 'snapshot', *archives:
        assert gist(report('explain', source)) == gist(expected), source
    assert gist(explain(archives[0].read_bytes())) == gist(report('host', '--root', archives[0])) == gist(expected)


def test_a_healthy_sosreport(tmp_path):
    tree = sosreport(tmp_path, 'node7')
    tree.put('var/log', {'messages': 'Mar  2 10:00:00 node7 kernel: Out of memory: Killed process 4711 (python)'})
    for arguments in ('explain', tree.root), ('explain', pack(tree.root, tmp_path / 'a.tar.xz')), (
            'host', '--root', tree.root):
        result = report(*arguments)
        assert (result['verdict'], result['findings'], result['unchecked']) == ('ok', [], [])
        assert result['tables'][0]['rows'][0][:3] == ['mlx5_0/1', '-', 'Active']


def test_sosreports_within_an_archive_are_hosts_of_their_own(tmp_path):
    (tmp_path / 'case').mkdir()
    for name, state in ('node1', 'Active'), ('node2', 'Initializing'), ('node3', 'Active'):
        tree = sosreport(tmp_path, name, state)
        pack(tree.root, tmp_path / 'case' / f'{tree.root.name}.tar.gz')
    finding = alarms(report('explain', pack(tmp_path / 'case', tmp_path / 'all.tar', top='sosreport-all')))[0]
    assert (finding['cause'], [place['node'] for place in finding['where']]) == ('sm-missing', ['node2'])
    assert finding['evidence'][0]['source'].endswith('sos_commands/infiniband/ibstat')


def test_the_logs_in_a_capture_and_beside_it_are_read(tmp_path):
    tree = sosreport(tmp_path, 'node7')
    tree.put('', {'job.log': NO_MEMORY, 'var/adm/ras/mmfs.log.2026.03.01.node7':
                  '2026-03-02_10:00:00.000+0000: [E] VERBS RDMA rdma write error IBV_WC_RETRY_EXC_ERR to 10.0.0.2 '
                  '(node2) on mlx5_0 port 1 fabnum 0 vendor_err 129'})
    (tree.root / 'var/adm/ras/mmfs.log.latest').symlink_to('/var/adm/ras/mmfs.log.2026.03.01.node7')
    for source in tree.root, pack(tree.root, tmp_path / 'a.tar'):
        events = snapshot('explain', source)['events']
        assert sorted(os.path.basename(event['origin']['source']) for event in events) == ['job.log', 'mmfs.log.latest']


def test_folders_with_system_names_are_not_yet_a_capture(tmp_path):
    for name in 'var/log/job.log', 'etc/nccl.conf', 'run/1/out':
        (tmp_path / 'logs' / name).parent.mkdir(parents=True)
        (tmp_path / 'logs' / name).write_text(NO_MEMORY + '\n')
    for source in tmp_path / 'logs', pack(tmp_path / 'logs', tmp_path / 'a.tar'):
        assert len(snapshot('explain', source)['events']) == 3


@pytest.mark.parametrize('port, stale', [({}, True), (DOWN, False)])
def test_a_logged_fault_is_stale_once_the_port_is_active(tree, port, stale):
    tree.adapter(**port)
    tree.put('var/log', {'dmesg': f'[   12.000000] {UNPLUGGED}'})
    [event] = snapshot('explain', tree.root)['events']
    assert event.get('stale', False) == stale
    assert causes(report('explain', tree.root))[:1] == ([] if stale else ['link-down'])


def test_an_archive_that_is_cut_off_says_so(tree, tmp_path):
    tree.adapter()
    whole = pack(tree.root, tmp_path / 'a.tar').read_bytes()
    for length in range(1000, len(whole.rstrip(b'\0')), 5003):
        result = explain(whole[:length])
        assert result['unchecked'] and not alarms(result), result


@pytest.mark.parametrize('path', ['sys/class/infiniband/mlx5_0/fw_ver', 'proc/sys/kernel/hostname', 'var/log/messages',
                                  'etc/nccl.conf', 'sos_commands/kernel', 'sys/module'])
@pytest.mark.parametrize('absolute', [True, False])
def test_no_link_leads_out_of_the_tree(tree, tmp_path, path, absolute):
    tree.adapter()
    text = f'NCCL_IB_HCA=outside\noutside: {NO_MEMORY}'
    tree.put(tmp_path / 'beyond', {'file': text, 'dmesg': text, 'ib_core/version': text})
    link = tree.root / path
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    target = tmp_path / 'beyond' / ('' if path.endswith(('kernel', 'module')) else 'file')
    link.symlink_to(target if absolute else os.path.relpath(target, link.parent.resolve()))
    assert link.exists()
    for arguments in ('host', '--root', tree.root), ('explain', pack(tree.root, tmp_path / 'a.tar')):
        saved = run(*arguments, '--save', '-').stdout
        assert 'mlx5_0' in saved and 'outside' not in saved


def test_odd_entries_cost_only_themselves(tree):
    port = tree.adapter()
    tree.link('sys/class/infiniband/scif0', 'sys/devices/virtual/gone')
    (tree.root / 'sys/class/infiniband/loop0').symlink_to('loop0')
    (tree.root / port / 'rate').unlink()
    os.mkfifo(tree.root / port / 'rate')
    tree.put('sys/class/infiniband', {
        'efa_0/node_type': '7: unspecified', 'efa_0/ports/1/state': '4: ACTIVE', 'efa_0/ports/1/link_layer': 'Unknown',
        'qib0/ports/1/state': '4: ACTIVE', 'qib0/ports/1/rate': '40 Gb/sec (4X QDR)', 'bare0/fw_ver': '1'})
    tree.put(tree.root / 'etc/libibverbs.d', {'efa.driver': 'driver efa', 'ipathverbs.driver': 'driver ipathverbs'})
    tree.put('usr/lib64/libibverbs', {'libefa-rdmav34.so': 'ELF', 'libipathverbs-rdmav34.so': 'ELF'})
    result = report('host', '--root', tree.root)
    assert result['verdict'] == 'ok'
    assert [row[0] for row in result['tables'][0]['rows']] == ['efa_0/1', 'mlx5_0/1', 'qib0/1']
    assert [gap['what'] for gap in result['unchecked']] == ['bare0', 'loop0', 'scif0']


def test_damaged_files_still_give_a_report(tree):
    tree.gpu_pair()
    tree.roce()
    tree.ipoib('ib0')
    tree.process(10, 'slurmd', NCCL_IB_HCA='mlx5')
    files = sorted(path for path in tree.root.rglob('*') if path.is_file())
    chance = random.Random(1)
    for _ in range(25):
        for path in chance.sample(files, 6):
            path.write_bytes(chance.choice([b'', b'-1', b'9' * 40, b'0x', b'(', b'\x1b[2J\xff', chance.randbytes(500)]))
        report('host', '--root', tree.root, '--pid', 10)
        assert '\x1b' not in run('host', '--root', tree.root, '--verbose').stdout


def test_links_that_were_packed_without_their_targets(tree):
    tree.adapter()
    shutil.rmtree(tree.root / 'sys/devices')
    result = report('host', '--root', tree.root)
    assert (result['verdict'], result['findings']) == ('unknown', []) and 'leads nowhere' in str(result['unchecked'])


def test_a_root_that_is_not_there(tmp_path):
    done = run('host', '--root', tmp_path / 'absent')
    assert done.returncode == 3 and 'No such file' in done.stderr


def test_pid_reads_a_live_process():
    with subprocess.Popen(['prlimit', '--memlock=32768', 'sh', '-c', 'echo; read line'], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, env={'PATH': os.defpath, 'UCX_TLS': 'rc'}) as process:
        process.stdout.readline()
        facts = snapshot('host', '--pid', process.pid)['hosts'][0]['facts']
    assert [facts[key][0] for key in ('limit.memlock', 'env.UCX_TLS', 'process.name')] == ['32', 'rc', 'sh']


@pytest.mark.parametrize('stamp, verdict', [
    ('2025-01-03T10:00:00Z node7 kernel:', 'ok'), ('2025-02-20T10:00:00Z node7 kernel:', 'fault'),
    ('[  812.5]', 'fault'),
])
def test_a_message_from_a_month_before_a_sosreport_is_only_a_note(tmp_path, stamp, verdict):
    tree = Tree(tmp_path / 'sosreport-node7-2025-03-01-abcdefg')
    tree.adapter()
    tree.put('var/log', {'messages': f'{stamp} ibv_reg_mr failed: Cannot allocate memory'})
    assert json.loads(run('explain', '--json', tree.root).stdout)['verdict'] == verdict
