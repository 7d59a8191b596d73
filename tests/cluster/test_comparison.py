"""Hosts against each other, from their snapshots: `diff` for two, `explain` for many."""
import json
import random

import pytest
from support import alarms, causes, explain, report
from testbed import hosts


def host(snapshot):
    return snapshot['hosts'][0]


def fact(key, value):
    def change(snapshot):
        host(snapshot)['facts'].pop(key, None)
        if value is not None:
            host(snapshot)['facts'][key] = [value, 'host', 0]
    return change


def port(**fields):
    return lambda snapshot: host(snapshot)['devices'][-1]['ports'][0].update(fields)


def device(**fields):
    return lambda snapshot: [each.update(fields) for each in host(snapshot)['devices']]


def interface(**fields):
    return lambda snapshot: host(snapshot)['netdevs'][0].update(fields)


def prefix(snapshot):
    gid = host(snapshot)['devices'][0]['ports'][0]['gids'][0]
    gid['address'] = 'fec0' + gid['address'][4:]


def roce(*types):
    return port(layer=2, lid=0, sm_lid=0, pkeys=[], gids=[
        {'index': index, 'type': kind, 'address': '0000:0000:0000:0000:0000:ffff:0a00:0001'}
        for index, kind in enumerate(types)])


def lose_first_adapter(snapshot):
    devices = host(snapshot)['devices']
    lost = devices.pop(0)
    host(snapshot)['pci'] = [pci for pci in host(snapshot)['pci'] if pci['address'] != lost['pci_address']]
    for number, each in enumerate(devices):
        each.update(name=f'mlx5_{number}', verbs_node=f'uverbs{number}')
    fact(f'devnode.uverbs{len(devices)}', None)(snapshot)
    snapshot['probes'] = snapshot['fabrics'] = []


def link_ends(snapshot):
    return [node['ports'][-1] for node in snapshot['fabrics'][0]['nodes'][:2]]


def cluster(count, stem='node', first=1, **options):
    return [hosts.snapshot(f'{stem}{number:03}', number, **options) for number in range(first, first + count)]


def merged(snapshots):
    return explain(''.join(json.dumps(snapshot) + '\n' for snapshot in snapshots))


def nodes(finding):
    return sorted({place['node'] for place in finding['where']})


@pytest.fixture
def diff(tmp_path):
    def compare(good, bad):
        (tmp_path / 'good').write_text(json.dumps(good))
        (tmp_path / 'bad').write_text(json.dumps(bad))
        return report('diff', tmp_path / 'good', tmp_path / 'bad')

    return compare


DIFFERENCES = [
    (fact('kernel', '5.14.0-362.8.1.el9_3.x86_64'), 'kernel-regression', '362.8.1'),
    (fact('param.mlx5_core.some_option_2', '7'), 'module-option', 'mlx5_core.some_option_2 is 7'),
    (fact('limit.memlock', '64'), 'memlock-limit', 'memlock is 64 KiB'),
    (fact('daemon.slurmd.memlock', '8192'), 'memlock-limit', '8 MiB'),
    (fact('selinux', 'enforcing'), 'security-policy', 'enforcing'),
    (fact('devnode.uverbs0', '660'), 'device-permission', '660'),
    (fact('env.NCCL_IB_TIMEOUT', None), 'transport-config', 'NCCL_IB_TIMEOUT is not set'),
    (fact('env.UCX_TLS', 'tcp'), 'transport-config', 'UCX_TLS is tcp'),
    (fact('version.mlx5_core', '5.8-1.0.1'), 'stack-mismatch', '5.8-1.0.1'),
    (fact('module.nvidia_peermem', None), 'gpu-direct', 'not loaded'),
    (fact('boot.iommu', 'on'), 'pcie-acs-iommu', 'iommu is on'),
    (device(firmware='20.31.1014'), 'firmware-fault', '20.31.1014'),
    (port(pkeys=['0x7fff']), 'pkey', '0x7fff'),
    (port(rate=100, speed=6), 'link-degraded', '100 Gb/s'),
    (port(sm_lid=9), 'sm-conflict', 'is 9'),
    (prefix, 'sm-config', 'fec0'),
    (interface(mtu=4092), 'mtu-mismatch', '4092'),
]


@pytest.mark.parametrize('change, cause, words', DIFFERENCES)
def test_one_difference_comes_first_among_harmless_ones(diff, change, cause, words):
    good, bad = cluster(2, links=False)
    for harmless in fact('env.NCCL_DEBUG', 'INFO'), fact('module.rpcrdma', 'loaded'), fact('uid', '1001'), change:
        harmless(bad)
    found = diff(good, bad)
    assert causes(found) == [cause] and words in found['findings'][0]['title']
    assert nodes(found['findings'][0]) == ['node002']
    assert len(found['findings'][1]['evidence']) == 3


@pytest.mark.parametrize('change, cause, words', DIFFERENCES)
def test_one_difference_is_one_finding_in_a_cluster(change, cause, words):
    snapshots = cluster(12, links=False)
    for index in 2, 3, 9:
        change(snapshots[index])
    [finding] = alarms(merged(snapshots))
    assert finding['cause'] == cause and nodes(finding) == ['node003', 'node004', 'node010']
    assert finding['title'].startswith('node[003-004,010]: ') and words in json.dumps(finding)


def test_what_must_differ_is_hidden(diff):
    for adapters in 1, 8:
        found = diff(*cluster(2, adapters=adapters))
        assert found['verdict'] == 'ok' and not found['findings']


def test_a_kernel_ranks_above_what_comes_with_it(diff):
    good, bad = cluster(2)
    for change in (fact('version.ib_core', '1'), fact('param.ib_core.new_option', '1'),
                   fact('param.ib_core.some_option_0', '1'), fact('os', 'Other'), fact('kernel', '6.1.0')):
        change(bad)
    assert causes(diff(good, bad)) == ['kernel-regression', 'module-option', 'stack-mismatch']


def test_gids_differ_by_layout(diff):
    good, bad = cluster(2, links=False)
    roce('IB/RoCE v1', 'RoCE v2')(good)
    roce('RoCE v2', 'IB/RoCE v1')(bad)
    assert causes(diff(good, bad)) == ['gid-index']


def test_devices_with_other_names_are_still_compared(diff):
    good, bad = cluster(2, links=False)
    device(name='ibp2s0', firmware='20.31.1014')(bad)
    assert causes(diff(good, bad)) == ['firmware-fault', 'wrong-device']


def test_what_one_capture_lacks_is_no_difference(diff):
    good, bad = cluster(2, links=False)
    host(bad)['facts'] = {'kernel': host(bad)['facts']['kernel']}
    assert not diff(good, bad)['findings']


def test_a_name_from_a_file_gets_into_no_command(diff):
    good, bad = cluster(2, links=False)
    fact('env.UCX_$(id)', 'x')(bad)
    assert '$(id)' not in str(diff(good, bad)['findings'][0]['next'])


def test_a_healthy_mixed_cluster_is_ok():
    gpus, logins, old = cluster(6, 'gpu', 100, adapters=8), cluster(2, 'login', 200), cluster(5, 'node', 300)
    for snapshot in gpus + logins:
        fact('kernel', '6.8.0')(snapshot)
    for snapshot in old:
        device(model='MT4119', firmware='16.35.3006', board='MT_0000000010')(snapshot)
    found = merged(cluster(20) + gpus + logins + old)
    assert found['verdict'] == 'ok' and not found['unchecked'] and 'fabric' not in found
    assert 'login[200-201]: the kernel is 6.8.0' in found['findings'][0]['evidence'][0]['text']
    assert any(note.startswith('Compared 33 nodes of 3 kinds') for note in found['notes']) and len(found['notes']) == 3


def test_a_low_limit_is_folded_and_set_against_the_rest():
    snapshots = cluster(120)
    for index in 2, 116:
        fact('limit.memlock', '64')(snapshots[index])
    [finding] = alarms(merged(snapshots))
    assert finding['severity'] == 'error'
    assert finding['evidence'][-1]['text'] == 'node[003,117]: memlock is 64 KiB; unlimited on the other 118'


@pytest.mark.parametrize('change', [port(rate=400, speed=8), fact('limit.memlock', '32973312')])
def test_a_node_that_is_as_well_off_or_better_is_no_alarm(change):
    snapshots = cluster(6, links=False)
    change(snapshots[3])
    assert merged(snapshots)['verdict'] == 'ok'


def test_limits_that_follow_the_size_of_memory_are_alike():
    snapshots = cluster(6)
    for number, snapshot in enumerate(snapshots):
        fact('limit.memlock', str(32973312 - 4 * (number == 3)))(snapshot)
    assert not merged(snapshots)['findings']


@pytest.mark.parametrize('adapters', [1, 8])
def test_a_lost_adapter(adapters):
    snapshots = cluster(8, adapters=adapters)
    lose_first_adapter(snapshots[4])
    [finding] = alarms(merged(snapshots))
    assert finding['title'] == f'node005: the number of RDMA devices is {adapters - 1}; {adapters} on the other 7'


def test_a_port_that_is_down_where_its_siblings_are_up():
    snapshots = cluster(8, adapters=2, links=False)
    port(state=1, phys=2, rate=10, lid=0xffff, sm_lid=0, pkeys=[])(snapshots[1])
    [finding] = alarms(merged(snapshots))
    assert finding['cause'] == 'link-down' and nodes(finding) == ['node002']


@pytest.mark.parametrize('count', [1, 6])
def test_a_narrow_link_that_both_the_host_and_its_scan_see_is_one_finding(count):
    snapshots = cluster(count)
    port(lanes=1, rate=50)(snapshots[0])
    for end in link_ends(snapshots[0]):
        end['lanes'] = 1
    [finding] = alarms(merged(snapshots))
    assert finding['cause'] == 'link-degraded' and nodes(finding) == ['leaf0-0', 'node001 mlx5_0']


@pytest.mark.parametrize('count', [1, 30])
def test_a_missing_subnet_manager_is_one_finding(count):
    snapshots = cluster(count)
    for snapshot in snapshots:
        port(state=2, lid=0xffff, sm_lid=0, pkeys=[])(snapshot)
        fabric = snapshot['fabrics'][0]
        snapshot['probes'] = fabric['sms'] = fabric['nodes'][2:] = []
        for end in [*link_ends(snapshot), fabric['nodes'][1]['ports'][0]]:
            end.update(state=2, lid=0, sm_lid=0)
    found = merged(snapshots)
    assert causes(found) == ['sm-missing', 'sm-config'] and len(nodes(found['findings'][0])) == count


def test_an_even_split_is_an_alarm_only_among_many():
    snapshots = cluster(8)
    for snapshot in snapshots[4:]:
        device(firmware='20.31.1014')(snapshot)
    [finding] = alarms(merged(snapshots))
    assert '20.31.1014 on node[005-008]' in finding['title'] and '20.39.1002 on node[001-004]' in finding['title']
    assert merged(snapshots[3:5])['verdict'] == 'ok'


@pytest.mark.parametrize('change, cause', [
    (port(sm_lid=9), 'sm-conflict'), (prefix, 'sm-config'),
    (port(pkeys=['0x7fff', '0x8002']), 'pkey'), (interface(mtu=4092), 'mtu-mismatch')])
def test_a_node_of_a_kind_of_its_own_must_still_agree(change, cause):
    [other] = cluster(1, 'storage', 50, links=False)
    device(model='MT4119')(other)
    change(other)
    [finding] = alarms(merged([*cluster(6, links=False), other]))
    assert finding['cause'] == cause and nodes(finding) == ['storage050']


def test_two_managers_with_one_lid():
    snapshots = cluster(6)
    for part in snapshots[5]['fabrics'][0]['sms'][0], snapshots[5]['fabrics'][0]['nodes'][2]['ports'][1]:
        part['guid'] = '0x0002c90300abcdef'
    [finding] = alarms(merged(snapshots))
    assert finding['cause'] == 'sm-conflict' and nodes(finding) == ['node006']


def test_a_second_fabric_that_some_nodes_join_is_no_disagreement():
    gateways, servers = cluster(2, 'gateway', 20, adapters=2, links=False), cluster(3, 'storage', 30, links=False)
    for snapshot in gateways + servers:
        port(sm_lid=9)(snapshot)
        device(model='MT4119' if snapshot in servers else 'MT4129')(snapshot)
    assert merged(cluster(6, links=False) + gateways + servers)['verdict'] == 'ok'


def test_gaps_fold():
    snapshots = cluster(7)
    for snapshot in snapshots[:3]:
        snapshot['gaps'] = [{'what': 'the kernel log', 'why': 'only root may read it'}]
    for snapshot in snapshots[5:]:
        host(snapshot)['name'] = host(snapshot)['name'].replace('node', 'web')
        lose_first_adapter(snapshot)
    gaps = merged(snapshots)['unchecked']
    assert [gap['what'] for gap in gaps] == ['the kernel log on node[001-003]', 'RDMA']
    assert gaps[1]['why'].startswith('web[006-007] has no RDMA hardware')


@pytest.mark.parametrize('seed', range(4))
def test_every_odd_node_is_named_and_no_other_in_any_order_or_form(tmp_path, seed):
    chance = random.Random(seed)
    snapshots, expected = cluster(40, links=False), set()
    for change, cause, _ in chance.sample(list({each[1]: each for each in DIFFERENCES}.values()), 4):
        for snapshot in chance.sample([each for each in snapshots if host(each)['name'] not in dict(expected)], 2):
            change(snapshot)
            expected.add((host(snapshot)['name'], cause))
    (tmp_path / 'nodes').mkdir()
    for snapshot in snapshots:
        (tmp_path / 'nodes' / host(snapshot)['name']).write_text(json.dumps(snapshot, indent=1, sort_keys=True))
    found = report('explain', tmp_path / 'nodes', '--save', tmp_path / 'all.json')
    assert {(name, finding['cause']) for finding in alarms(found) for name in nodes(finding)} == expected
    assert report('explain', tmp_path / 'all.json') == found
    chance.shuffle(snapshots)
    titles = sorted(each['title'] for each in merged(snapshots)['findings'])
    assert titles == sorted(each['title'] for each in found['findings'])
