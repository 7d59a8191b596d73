"""Faults that a guest cannot have, and their harmless look-alikes, on captured trees."""
import shutil

import pytest
from support import alarms, causes, report, run
from testbed.sysfs import CONNECTX_6_VF, DOWN, INIT, LIBRARIES, MODULES, Tree, pcie_link

VF = {'part': CONNECTX_6_VF, 'cap_mask': '0x2651ec48'}


def host(tree, *options):
    return report('host', '--root', tree.root, *options)


def only(tree, cause, *options):
    """The one alarm, which may have rivals."""
    found = [finding for finding in alarms(host(tree, *options)) if not finding.get('rival')]
    assert [finding['cause'] for finding in found] == [cause], found
    return found[0]


def notes(tree, *options):
    """The findings of a host that must be healthy."""
    result = host(tree, *options)
    assert result['verdict'] == 'ok', result
    return {finding['cause']: finding for finding in result['findings']}


def devices(finding):
    return [place['device'] for place in finding['where']]


def with_log(tree, log):
    return report('explain', tree.root, '-', stdin=log)


def test_a_healthy_host_gets_its_table_and_nothing_else(tree):
    tree.adapter()
    tree.ipoib('ib0')
    tree.roce()
    tree.adapter(**DOWN)
    result = host(tree)
    assert (result['verdict'], result['findings'], result['unchecked']) == ('ok', [], [])
    assert result['tables'][0]['rows'] == [
        ['mlx5_0/1', 'ib0', 'Active', '200 HDR', 'IB', '7', '20.39.1002', '0', 'x16 16GT/s'],
        ['mlx5_1/1', 'eth1', 'Active', '200', 'RoCE', 'GID 3', '20.39.1002', '0', 'x16 16GT/s'],
        ['mlx5_2/1', '-', 'Down (Polling)', '-', 'IB', '-', '20.39.1002', '0', 'x16 16GT/s']]


def test_no_hardware_takes_one_line(tree):
    done = run('host', '--root', tree.root)
    assert done.returncode == 3 and done.stdout.count('\n') == 1 and 'ibdoctor explain' in done.stdout


@pytest.mark.parametrize('port, cause', [
    (DOWN, 'link-down'), (INIT, 'sm-missing'), ({'rate': '2.5 Gb/sec (1X SDR)'}, 'link-degraded'),
    ({'pkeys/0': '0x7fff'}, 'pkey'), ({'counters/symbol_error': 65535}, 'link-errors')])
def test_the_only_port(tree, port, cause):
    tree.adapter(**port)
    assert only(tree, cause)['where'] == [
        {'node': 'node7', 'guid': '0x0002c90300000010', 'device': 'mlx5_0', 'port': 1}]


@pytest.mark.parametrize('odd, cause', [
    (DOWN, 'link-down'), ({'rate': '100 Gb/sec (4X EDR)'}, 'link-degraded'),
    ({'device': {'fw_ver': '20.28.1002'}}, 'firmware-fault'), ({'link': pcie_link(lanes=8)}, 'pcie-degraded')])
def test_the_odd_one_among_siblings(tree, odd, cause):
    for number in range(8):
        tree.adapter(**(odd if number == 5 else {}))
    assert devices(only(tree, cause)) == ['mlx5_5']


def test_another_board_on_another_fabric_may_differ(tree):
    for _ in range(4):
        tree.adapter()
    tree.adapter(device={'board_id': 'MT_0000000010', 'fw_ver': '16.35.2000'}, rate='100 Gb/sec (4X EDR)', sm_lid='0x9')
    assert notes(tree) == {}


@pytest.mark.parametrize('refusing', [VF, {'has_smi': 0}])
def test_no_smi(tree, refusing):
    tree.adapter(**refusing)
    tree.adapter(has_smi=1)
    note = notes(tree)['no-smi']
    assert devices(note) == ['mlx5_0'] and note['next'] == ['sminfo -C mlx5_1 -P 1']
    result = with_log(tree, 'ibwarn: [42] _do_madrpc: send failed; Operation not permitted\n')
    assert causes(result)[0] == 'no-smi' and 'sminfo -C mlx5_1 -P 1' in str(result['findings'][0]['next'])


@pytest.mark.parametrize('new_ib_type', [0, 1])
def test_ibscif(tree, new_ib_type):
    tree.adapter()
    tree.put('sys/module/ibscif/parameters', {'new_ib_type': new_ib_type})
    tree.put('sys/class/infiniband/scif0', {
        'node_type': '5: <unknown>' if new_ib_type else '4: RNIC', 'ports/1/state': '4: ACTIVE',
        'ports/1/link_layer': 'Unknown' if new_ib_type else 'Ethernet'})
    if new_ib_type:
        assert notes(tree) == {}
    else:
        assert 'new_ib_type=1' in only(tree, 'module-option')['fix']


def test_the_mtt_of_mlx4(tree):
    tree.adapter()
    tree.put('sys/module/mlx4_core/parameters', {'log_num_mtt': 20, 'log_mtts_per_seg': 3})
    finding = only(tree, 'module-option')
    assert '32 GiB' in finding['title'] and 'log_num_mtt=24' in finding['fix']
    tree.put('sys/module/mlx4_core/parameters', {'log_num_mtt': 24})
    assert notes(tree) == {}


def test_the_bad_rhel_kernel(tmp_path):
    bad, good = (Tree(tmp_path / build, kernel=f'3.10.0-{build}.el7.x86_64') for build in ('862.11.6', '862.14.4'))
    bad.adapter()
    good.adapter()
    only(bad, 'kernel-regression')
    assert notes(good) == {}
    log = '[node7][[1,1],0][connect/btl_openib_connect_udcm.c:1236:udcm_rc_qp_to_rtr] error modifing QP to RTR '
    assert causes(with_log(bad, log + 'errno says Invalid argument\n'))[0] == 'kernel-regression'


def test_a_slow_link_above_a_pcie_switch(tree):
    switch = tree.bridge(tree.bridge(), pcie_link(speed=5))
    tree.adapter(tree.bridge(switch))
    assert switch[-12:] in only(tree, 'pcie-degraded')['next'][0]


@pytest.mark.parametrize('rate, too_slow', [('200 Gb/sec (4X HDR)', True), ('100 Gb/sec (4X EDR)', False)])
def test_an_older_slot_matters_only_if_the_port_is_faster(tree, rate, too_slow):
    tree.adapter(tree.bridge(link=pcie_link(speed=8, top_speed=8)), pcie_link(speed=8), rate=rate)
    if too_slow:
        assert 'The slot can do no more' in only(tree, 'pcie-degraded')['fix']
    else:
        assert notes(tree) == {}


def test_pcie_errors(tree):
    tree.put(tree.adapter() + '/../../device', {'aer_dev_correctable': 'BadTLP 90210\nTOTAL_ERR_COR 90210'})
    assert '90210' in only(tree, 'pcie-degraded')['evidence'][0]['text']


def test_acs_between_a_gpu_and_its_adapter(tree):
    tree.gpu_pair()
    assert notes(tree) == {}
    tree.gpu_pair(acs_control=0x1d)
    assert devices(only(tree, 'pcie-acs-iommu')) == ['0000:09:00.0', '0000:0b:00.0']


def test_acs_without_gpus_is_normal(tree):
    tree.adapter(tree.bridge(tree.bridge(tree.bridge()), acs_control=0x1d))
    assert notes(tree) == {}


def test_acs_that_cannot_be_read_is_no_pass(tree):
    tree.gpu_pair()
    for config in tree.root.glob('sys/devices/**/config'):
        config.write_bytes(bytes(64))
    assert [gap['what'] for gap in host(tree)['unchecked']] == ['PCIe ACS']


def test_the_iommu(tree):
    gpu = tree.gpu_pair()
    tree.put(gpu, {'iommu_group/type': 'identity'})
    assert notes(tree) == {}
    tree.put(gpu, {'iommu_group/type': 'DMA-FQ'})
    only(tree, 'pcie-acs-iommu')


def test_peer_memory(tree):
    tree.gpu_pair()
    tree.modules([*MODULES, 'nvidia'])
    assert list(notes(tree)) == ['gpu-direct']
    tree.modules([*MODULES, 'nvidia', 'nvidia_peermem'])
    assert notes(tree) == {}


def test_a_virtual_function_without_a_guid(tree):
    tree.adapter(**VF, **{**DOWN, 'phys_state': '5: LinkUp', 'gids/0': 'fe80' + ':0000' * 7},
                 device={'node_guid': '0000:0000:0000:0000'})
    assert 'no GUID' in only(tree, 'vf-config')['title']
    tree.adapter()
    assert list(notes(tree)) == ['vf-config'], 'on the hypervisor it only waits for its guest'


def test_many_virtual_functions_fit_one_screen(tree):
    tree.adapter()
    for _ in range(30):
        tree.adapter(**VF)
    result = host(tree)
    assert result['verdict'] == 'ok' and len(result['tables'][0]['rows']) == 20


@pytest.mark.parametrize('driver, modules, cause', [
    (None, ['xfs'], 'driver-not-loaded'), (None, ['mlx5_core'], 'firmware-fault'),
    ('mlx5_core', ['mlx5_core'], 'driver-not-loaded')])
def test_an_adapter_without_a_device(tree, driver, modules, cause):
    card = tree.card(driver=driver)
    tree.modules(modules)
    assert devices(only(tree, cause)) == [card[-12:]]


def test_an_adapter_that_a_guest_has(tree):
    tree.adapter()
    tree.card(driver='vfio-pci')
    assert notes(tree) == {}


@pytest.mark.parametrize('module, folder', [('ib_uverbs', 'infiniband_verbs'), ('ib_umad', 'infiniband_mad')])
def test_a_missing_module(tree, module, folder):
    tree.adapter()
    tree.modules(set(MODULES) - {module})
    shutil.rmtree(tree.root / 'sys/class' / folder)
    assert module in only(tree, 'driver-not-loaded')['title']


def test_ofed_mixed_with_the_distribution(tree):
    tree.adapter()
    tree.modules(MODULES, out_of_tree=MODULES)
    assert notes(tree) == {}
    tree.modules(MODULES, out_of_tree=['ib_core', 'mlx5_ib'])
    only(tree, 'stack-mismatch')


def test_a_provider_from_another_release(tree):
    tree.adapter()
    providers = tree.root / LIBRARIES / 'libibverbs'
    (providers / 'libmlx5-rdmav34.so').rename(providers / 'libmlx5-rdmav25.so')
    assert 'libmlx5-rdmav25.so' in only(tree, 'stack-mismatch')['evidence'][0]['text']


def test_a_container(tree):
    tree.adapter()
    tree.adapter(**DOWN)
    tree.put('', {'.dockerenv': ''})
    (tree.root / 'dev/infiniband/uverbs1').unlink()
    assert devices(notes(tree)['device-not-exposed']) == ['mlx5_1']
    shutil.rmtree(tree.root / 'dev/infiniband')
    assert 'container' in only(tree, 'device-not-exposed')['title']


def test_roce_without_an_address(tree):
    tree.roce(addressed=False)
    assert only(tree, 'gid-index')['fix'] == 'Give eth0 an IP address.'


def test_roce_losses_count_against_the_traffic(tree):
    port = tree.roce(**{'hw_counters/packet_seq_err': 50_000, 'counters/port_rcv_packets': 10**12})
    assert notes(tree) == {}
    tree.put(port, {'counters/port_rcv_packets': 10**7})
    only(tree, 'roce-lossless')


def test_ipoib_in_a_partition_that_the_port_lacks(tree):
    tree.adapter()
    tree.ipoib('ib0')
    tree.ipoib('ib0.8005', parent='ib0', pkey='0x8005', carrier=0)
    assert devices(only(tree, 'pkey')) == ['ib0.8005']


def test_two_ports_in_one_subnet(tree):
    tree.roce()
    tree.roce()
    tree.put('sos_commands/networking', {'ip_-d_address': ''.join(
        f'{n + 2}: eth{n}: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc mq state UP\n'
        f'    link/ether 02:00:00:00:00:0{n} brd ff:ff:ff:ff:ff:ff\n    inet 10.0.{n}.7/16 scope global eth{n}\n'
        for n in range(2))})
    tree.put('proc/sys/net/ipv4/conf/all', {'arp_ignore': 0, 'arp_filter': 0})
    assert '10.0.0.0/16' in only(tree, 'ip-config')['title']
    tree.put('proc/sys/net/ipv4/conf/all', {'arp_ignore': 1})
    assert notes(tree) == {}


@pytest.mark.parametrize('daemon', ['slurmd', 'pbs_mom'])
def test_the_limit_of_a_batch_daemon(tree, daemon):
    tree.adapter()
    tree.process(900, daemon, uid=0)
    tree.process(901, 'sshd', memlock=65536, uid=0)
    assert notes(tree) == {}
    tree.process(900, daemon, memlock=65536, uid=0)
    finding = only(tree, 'memlock-limit')
    assert daemon in finding['title'] and '64 KiB' in finding['title'] and 'LimitMEMLOCK' in finding['fix']


def test_mmfsd_is_exempt_while_it_is_privileged(tree):
    tree.adapter()
    tree.process(900, 'mmfsd', memlock=65536, uid=0)
    assert list(notes(tree)) == ['memlock-limit']
    tree.process(900, 'mmfsd', memlock=65536)
    only(tree, 'memlock-limit')


def test_pid_judges_that_process(tree):
    tree.adapter()
    tree.process(10, 'bash')
    tree.process(11, 'python', memlock=65536)
    tree.process(12, 'orted', cgroup='/slurm/job5/step0')
    tree.put('sys/fs/cgroup/slurm/job5', {'rdma.max': 'mlx5_0 hca_handle=max hca_object=100',
                                          'rdma.current': 'mlx5_0 hca_handle=1 hca_object=99'})
    assert notes(tree) == notes(tree, '--pid', 10) == {}
    assert 'python' in only(tree, 'memlock-limit', '--pid', 11)['title']
    assert 'slurm/job5/rdma.' in only(tree, 'resource-exhaustion', '--pid', 12)['next'][0]
    absent = run('host', '--root', tree.root, '--pid', 13)
    assert absent.returncode == 3 and 'no process 13' in absent.stderr


@pytest.fixture(scope='module')
def mixed_host(tmp_path_factory):
    """mlx5_0 is InfiniBand, mlx5_1 is down, and mlx5_2 is RoCE."""
    tree = Tree(tmp_path_factory.mktemp('mixed'))
    tree.adapter()
    tree.adapter(**DOWN)
    tree.roce()
    tree.put('etc', {'dat.conf': '\n'.join(
        f'ofa-v2-mlx5_{n}-1 u2.0 nonthreadsafe default libdaploscm.so.2 dapl.2.0 "mlx5_{n} 1" ""' for n in range(2))})
    return tree


@pytest.mark.parametrize('settings, cause', [
    ('NCCL_IB_HCA=mlx5_0', None),
    ('NCCL_IB_HCA=^mlx5_1', None),
    ('NCCL_IB_HCA=^mlx5', 'wrong-device'),
    ('NCCL_IB_HCA=^=mlx5', None),
    ('UCX_NET_DEVICES=^mlx5_0:1,mlx5_2:1', 'wrong-device'),
    ('NCCL_IB_HCA==mlx5_0:1', None),
    ('NCCL_IB_HCA=mlx4', 'wrong-device'),
    ('NCCL_IB_HCA==mlx5', 'wrong-device'),
    ('NCCL_IB_HCA=mlx5', 'wrong-device'),
    ('UCX_NET_DEVICES=mlx5_0:1,eth2', None),
    ('UCX_NET_DEVICES=all', None),
    ('UCX_NET_DEVICES=mlx5_1:1', 'wrong-device'),
    ('UCX_NET_DEVICES=mlx5_0:2', 'wrong-device'),
    ('OMPI_MCA_btl_openib_if_include=mlx4_0', 'wrong-device'),
    ('NCCL_IB_HCA=mlx5_2 NCCL_IB_GID_INDEX=3', None),
    ('NCCL_IB_HCA=mlx5_0 NCCL_IB_GID_INDEX=3', None),
    ('NCCL_IB_HCA=mlx5_2 NCCL_IB_GID_INDEX=5', 'gid-index'),
    ('NCCL_IB_HCA=mlx5_2 NCCL_IB_GID_INDEX=0', 'gid-index'),
    ('I_MPI_DAPL_PROVIDER=ofa-v2-mlx5_0-1', None),
    ('I_MPI_DAPL_PROVIDER=ofa-v2-mlx5_1-1', 'wrong-device'),
    ('I_MPI_DAPL_PROVIDER=ofa-v2-ib0', 'transport-config'),
])
def test_middleware_settings(mixed_host, settings, cause):
    mixed_host.process(10, 'job', **dict(setting.split('=', 1) for setting in settings.split()))
    assert causes(host(mixed_host, '--pid', 10)) == [cause] * bool(cause)


@pytest.mark.parametrize('name, value, cause', [
    ('UCX_TLS', 'tcp,self,sm', 'transport-config'), ('UCX_TLS', '^ib', 'transport-config'),
    ('UCX_TLS', 'rc_x,tcp', None), ('UCX_TLS', '^tcp', None), ('UCX_TLS', 'cuda_copy,tcp', 'transport-config'),
    ('FI_PROVIDER', 'tcp', 'transport-config'), ('FI_PROVIDER', '^tcp', None),
    ('UCX_NET_DEVICES', 'eth0', 'wrong-device'), ('UCX_NET_DEVICES', 'eth0,mlx5_0:1', None),
])
def test_a_setting_that_means_tcp_gets_a_note(tree, name, value, cause):
    tree.adapter()
    tree.process(10, 'job', **{name: value})
    assert list(notes(tree, '--pid', 10)) == [cause] * bool(cause)


def test_a_job_overrides_the_site(tree):
    tree.adapter()
    tree.put('etc', {'nccl.conf': 'NCCL_IB_HCA=mlx4_0 # the old nodes'})
    tree.process(10, 'job', NCCL_IB_HCA='mlx5_0', NCCL_AUTH_TOKEN='sesame', HOME='/home/sesame')
    assert 'mlx5_0:1' in only(tree, 'wrong-device')['fix']
    assert notes(tree, '--pid', 10) == {}
    assert 'sesame' not in run('host', '--root', tree.root, '--pid', 10, '--save', '-').stdout


@pytest.mark.parametrize('override, verdict', [('', 'fault'), ('[node6,node7]', 'ok'), ('[nsdNodes]', 'warning')])
def test_verbs_ports(tree, override, verdict):
    tree.adapter()
    tree.put('var/mmfs/gen', {'mmfs.cfg': 'verbsRdma enable\nverbsPorts mlx4_0/1\n' +
                                          f'{override}\nverbsPorts mlx5_0/1/0\n[common]' * bool(override)})
    assert host(tree)['verdict'] == verdict
