"""Snapshots as bare ibdoctor saves them on the nodes of a healthy InfiniBand cluster. Edit one to build in a fault."""

from __future__ import annotations

import base64
import functools
import json
import tempfile
from typing import Any

import support

from .sysfs import MODULES, Tree
from .topology import HOST_GUID, SWITCH_GUID

Json = dict[str, Any]
ACTIVE, LINK_UP, HDR, MASTER = 4, 5, 7, 4
NOW = 1_770_000_000_000_000
HOSTS_ON_A_LEAF = 20
LAST_LID = 0xBFFF
# About as many as a node with NVIDIA's drivers shows.
OPTIONS = {'mlx5_core': 6, 'mlx5_ib': 2, 'ib_core': 6, 'ib_ipoib': 8, 'rdma_cm': 1, 'nvidia': 40, 'nvidia_peermem': 2}
ERRORS = ('symbol_errors link_recoveries link_downed rcv_errors rcv_remote_errors rcv_relay_errors xmit_discards '
          'xmit_constraint rcv_constraint link_integrity buffer_overruns vl15_dropped').split()


@functools.cache
def _survey(adapters: int) -> str:
    """What the real collector makes of one node's files."""
    with tempfile.TemporaryDirectory() as folder:
        tree = Tree(folder)
        tree.modules([*MODULES, *OPTIONS])
        for module, count in OPTIONS.items():
            tree.put(f'sys/module/{module}', {'version': '24.10-1.1.4',
                                              **{f'parameters/some_option_{n}': n for n in range(count)}})
        for _ in range(adapters):
            tree.gpu_pair() if adapters > 2 else tree.adapter()
        tree.ipoib('ib0')
        tree.put('sys/fs/selinux', {'enforce': 0})
        tree.process('self', 'ibdoctor', NCCL_IB_TIMEOUT='22', UCX_TLS='rc,sm,self')
        tree.process(900, 'slurmd', uid=0)
        return support.run('host', '--root', folder, '--save', '-').stdout.replace(folder.split('/')[-1], 'host')


def _guid(value: int) -> str:
    return f'{value:#018x}'


def _own_link(name: str, number: int, rail: int, device: Json) -> Json:
    """The adapter, its switch and the SM."""
    port, leaf, place = device['ports'][0], number // HOSTS_ON_A_LEAF, number % HOSTS_ON_A_LEAF + 1
    link = {'state': ACTIVE, 'phys': LINK_UP, 'lanes': 4, 'speed': HDR, 'lanes_supported': 0x16, 'lanes_enabled': 0x16,
            'speeds_supported': 0xee, 'speeds_enabled': 0xee, 'mtu': 4096, 'mtu_cap': 4096, 'vls': 4, 'vl_cap': 8,
            'info': base64.b64encode(bytes(64)).decode(), 'counters': {'time': NOW, **dict.fromkeys(ERRORS, 0)}}
    address = {'subnet_prefix': _guid(0xfe80 << 48), 'sm_lid': 1, 'cap_mask': 0x2651e848}
    manager, switch = HOST_GUID - 1, _guid(SWITCH_GUID + 16 * leaf + rail)
    return {'source': 'scan', 'time': NOW, 'local_device': device['name'], 'local_port': 1, 'local_guid': port['guid'],
            'partial': True, 'sms': [{'guid': _guid(manager), 'lid': 1, 'state': MASTER, 'activity': 1000}], 'nodes': [
                {'kind': 1, 'guid': device['guid'], 'vendor_id': 0x2c9, 'device_id': 4123,
                 'description': f"{name} {device['name']}", 'ports': [{}, {
                     'peer_node': 2, 'peer_port': place, 'number': 1, 'guid': port['guid'], 'lid': port['lid'],
                     **address, **link}]},
                {'kind': 2, 'guid': switch, 'description': f'leaf{leaf}-{rail}', 'ports': [
                    {'guid': switch, 'lid': 2, 'state': ACTIVE, **address},
                    *({'number': n} for n in range(1, place)),
                    {'peer_node': 1, 'peer_port': 1, 'number': place, **link}]},
                {'kind': 1, 'guid': _guid(manager), 'description': 'manager mlx5_0', 'ports': [
                    {}, {'number': 1, 'guid': _guid(manager), 'lid': 1, 'state': ACTIVE, **address}]}]}


def probe_end(device: Json, **more: Any) -> Json:
    return {'use': 'verbs', 'device': device['name'], 'port': 1, 'transport': 'InfiniBand', 'state': ACTIVE,
            'phys_state': LINK_UP, 'lid': device['ports'][0]['lid'], 'sm_lid': 1, 'wanted': True, 'mtu': 4096,
            'gid': device['ports'][0]['gids'][0]['address'], 'rate_mbps': 200_000, 'pkeys': '0xffff',
            'pkey': 0xffff, **more}


def passed_steps(device: Json) -> Json:
    return {'device': device['name'], 'port': 1, 'stage': 'verbs', 'result': 'passed',
            'name': 'gid|pd|mr|cq|qp|init|rtr|rts|send|write|read|verify|sweep'}


def address(device: Json, guid: int, lid: int) -> None:
    digits = f'{guid:016x}'
    device['guid'] = device['system_guid'] = _guid(guid)
    device['ports'][0].update(guid=_guid(guid), lid=lid)
    device['ports'][0]['gids'][0]['address'] = 'fe80:0000:0000:0000:' + ':'.join(digits[i:i + 4] for i in (0, 4, 8, 12))


def snapshot(name: str, number: int, adapters: int = 1, links: bool = True) -> Json:
    """`number` gives the node its GUIDs, LIDs and address. `links` adds what only root can see."""
    found: Json = json.loads(_survey(adapters))
    host = found['hosts'][0]
    host['name'] = name
    host['facts']['memory'][0] = str(263786496 - 4 * number)
    host['netdevs'][0].update(addresses_known=True, addresses=[f'10.0.{number // 250}.{number % 250 + 1}/16'])
    for rail, device in enumerate(host['devices']):
        address(device, HOST_GUID + 16 * number + rail, 3 + (number * adapters + rail) % (LAST_LID - 3))
        device['description'] = f"{name} {device['name']}"
    found['probes'] = [{'routine': True, 'host': name, 'ends': [probe_end(device) for device in host['devices']],
                        'steps': [passed_steps(device) for device in host['devices']]}]
    found['fabrics'] = [_own_link(name, number, rail, device) for rail, device in enumerate(host['devices']) if links]
    return found
