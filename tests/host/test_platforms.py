"""Healthy hosts of kinds that no guest resembles, on captured trees."""
import json

import pytest
from host.test_faults import host, notes, only
from support import run
from testbed.sysfs import LIBRARIES, pcie_link

CONNECTX_8, CONNECTX_9, GENERIC_VF = 0x1023, 0x1025, 0x101e


@pytest.mark.parametrize('control, redirects', [(0x11, False), (0x01, False), (0x1d, True), (0x21, True)])
def test_only_redirection_counts_as_acs(tree, control, redirects):
    """pci=disable_acs_redir= leaves source validation and upstream forwarding on."""
    tree.gpu_pair(acs_control=control)
    assert only(tree, 'pcie-acs-iommu') if redirects else not notes(tree)


def test_a_guest_is_known_by_its_processor_and_its_bridges_are_not_judged(tree):
    tree.gpu_pair(acs_control=0x1d)
    tree.adapter(tree.bridge(link=pcie_link(32, 32, 32, 32)), link=pcie_link(top_speed=32))
    tree.put('proc', {'cpuinfo': 'processor\t: 0\nflags\t\t: fpu rdrand hypervisor lahf_lm'})
    assert not notes(tree)


@pytest.mark.parametrize('with_gpu', [True, False])
def test_the_link_above_a_switch_need_not_carry_a_gpus_traffic(tree, with_gpu):
    gen6 = pcie_link(speed=64, top_speed=64)
    switch = tree.bridge(tree.bridge(link=pcie_link(speed=32, top_speed=32)), link=pcie_link(speed=32, top_speed=64))
    tree.adapter(tree.bridge(switch, link=gen6), link=gen6, part=CONNECTX_8, rate='800 Gb/sec (4X XDR)')
    if with_gpu:
        tree.gpu(tree.bridge(switch, link=gen6))
    assert not notes(tree) if with_gpu else only(tree, 'pcie-degraded')


@pytest.mark.parametrize('part', [CONNECTX_8, CONNECTX_9, GENERIC_VF])
def test_a_speed_that_the_kernel_does_not_know_is_not_sdr(tree, part):
    tree.adapter(part=part, rate='10 Gb/sec (4X SDR)')
    assert 'link-degraded' not in notes(tree)


def test_a_partition_after_a_hole_in_the_table_is_found(tree):
    tree.adapter(**{'pkeys/0': '0x7fff', 'pkeys/3': '0x0000', 'pkeys/4': '0x8012'})
    assert not notes(tree)


@pytest.mark.parametrize('listing', ['ld.so.conf', 'ld.so.conf.d/vendor.conf'])
def test_a_vendors_provider_on_the_loaders_path_is_found(tree, listing):
    tree.adapter()
    (tree.root / LIBRARIES / 'libibverbs/libmlx5-rdmav34.so').unlink()
    tree.put('usr/local/lib', {'libmlx5-rdmav34.so': 'ELF'})
    only(tree, 'provider-missing')
    tree.put('etc', {listing: 'include ld.so.conf.d/*.conf\n/usr/local/lib'})
    assert not notes(tree)


def test_efa_needs_no_rdma_cm(tree):
    tree.adapter(device={'node_type': '7: unspecified'}, link_layer='Unknown', lid='0x0', sm_lid='0x0')
    (tree.root / 'dev/infiniband/rdma_cm').unlink()
    assert not notes(tree)


def test_rpm_packages_are_known_by_their_files(tree, tmp_path):
    tree.adapter()
    tree.put('var/lib/rpm', {'Packages': ''})
    (tree.root / LIBRARIES / 'libibverbs.so.1').unlink()
    for name, link in [('libibverbs.so.1.14.48.0', '-48.0-1.el8_10.x86_64.debug'), ('librdmacm.so.1.3.48.0', '.debug'),
                       ('libucs.so.0.0.0', '-1.15.0-2.el8.aarch64.debug'), ('libnccl.so.2.21.5', '-tests'),
                       ('libfabric.so.1.21.0', '')]:
        tree.put(LIBRARIES, {name: f'ELF\0IBVERBS_PRIVATE_34\0{name}-text\0{name}{link}\0'})
        tree.link(f'{LIBRARIES}/{".".join(name.split(".")[:3])}', f'{LIBRARIES}/{name}')
    run('host', '--root', tree.root, '--save', tmp_path / 'host.json')
    facts = json.loads((tmp_path / 'host.json').read_text())['hosts'][0]['facts']
    assert {key: fact[0] for key, fact in facts.items() if key.startswith('package.')} == {
        'package.rdma-core': '48.0-1.el8_10', 'package.librdmacm': '48.0', 'package.ucx': '1.15.0-2.el8',
        'package.libnccl': '2.21.5', 'package.libfabric': 'installed'}


def test_acs_that_was_set_at_boot_is_only_a_note(tree):
    tree.gpu_pair(acs_control=0x1d)
    tree.put('proc', {'cmdline': 'ro pci=config_acs=xx111x0@0000:03:00.0'})
    assert set(notes(tree)) == {'pcie-acs-iommu'}


def test_representors_are_not_ports(tree):
    ports = tree.roce().removesuffix('/1')
    for number in range(2, 40):
        tree.put(f'{ports}/{number}', {'state': '1: DOWN', 'phys_state': '3: Disabled', 'link_layer': 'Ethernet'})
        (tree.root / ports / str(number) / 'gids').mkdir()
    assert [row[0] for row in host(tree)['tables'][0]['rows']] == ['mlx5_0/1']
