"""Captured system trees, laid out as Linux lays out /sys and /proc. A new one is a healthy host with no adapter."""
import os
import struct
from pathlib import Path

MODULES = ['mlx5_core', 'mlx5_ib', 'ib_core', 'ib_uverbs', 'ib_umad', 'ib_cm', 'rdma_cm', 'rdma_ucm']
ERROR_COUNTERS = ['symbol_error', 'link_error_recovery', 'link_downed', 'port_rcv_errors', 'port_xmit_discards',
                  'local_link_integrity_errors', 'excessive_buffer_overrun_errors']
CONNECTX_6, CONNECTX_6_VF = 0x101b, 0x101c
DOWN = {'state': '1: DOWN', 'phys_state': '2: Polling', 'rate': '10 Gb/sec (4X SDR)', 'lid': '0xffff', 'sm_lid': '0x0'}
INIT = {'state': '2: INIT', 'lid': '0xffff', 'sm_lid': '0x0'}
NO_GID = ':'.join(['0000'] * 8)
LIBRARIES = 'usr/lib64'


def pcie_link(lanes=16, speed=16, most_lanes=16, top_speed=16):
    return {'current_link_width': lanes, 'current_link_speed': f'{speed}.0 GT/s PCIe',
            'max_link_width': most_lanes, 'max_link_speed': f'{top_speed}.0 GT/s PCIe'}


def config_space(acs_control):
    """Advanced error reporting, then ACS."""
    space = bytearray(4096)
    struct.pack_into('<I', space, 0x100, 0x0001 | 1 << 16 | 0x148 << 20)
    struct.pack_into('<IHH', space, 0x148, 0x000d | 1 << 16, 0x5f, acs_control)
    return bytes(space)


class Tree:
    def __init__(self, root, name='node7', kernel='5.14.0-427.13.1.el9_4.x86_64'):
        self.root = Path(root)
        self.buses = self.adapters = 0
        self.put('proc', {'sys/kernel/hostname': f'{name}.example.org', 'sys/kernel/osrelease': kernel,
                          'meminfo': 'MemTotal:       263786496 kB'})
        self.put('dev', {'null': ''})
        self.put('sys/class/misc/rdma_cm', {'dev': '10:58'})
        (self.root / 'sys/class/infiniband').mkdir()
        self.put(LIBRARIES, {'libc.so.6': 'ELF', 'libibverbs.so.1': 'ELF\0IBVERBS_PRIVATE_34\0',
                             'libibverbs/libmlx5-rdmav34.so': 'ELF'})
        self.put('etc/libibverbs.d', {'mlx5.driver': 'driver mlx5'})
        self.modules(MODULES)

    def put(self, folder, files):
        for name, content in files.items():
            path = self.root / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else f'{content}\n'.encode())

    def link(self, path, target):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).symlink_to(os.path.relpath(self.root / target, (self.root / path).parent))

    def modules(self, names, out_of_tree=()):
        lines = [f'{name} 65536 0 - Live 0x0000000000000000{" (OE)" * (name in out_of_tree)}' for name in names]
        self.put('proc', {'modules': '\n'.join(lines)})

    def node(self, name, mode):
        self.put('dev/infiniband', {name: ''})
        (self.root / 'dev/infiniband' / name).chmod(mode)

    def function(self, parent, class_code, vendor, device, driver, link):
        """Adds a PCI function below `parent`, or below the host bridge, and gives its folder."""
        self.buses += 1
        address = f'0000:{self.buses:02x}:00.0'
        folder = f'{parent or "sys/devices/pci0000:00"}/{address}'
        self.put(folder, {'class': f'0x{class_code:06x}', 'vendor': f'0x{vendor:04x}', 'device': f'0x{device:04x}',
                          'numa_node': 0, **(link or pcie_link())})
        self.link(f'sys/bus/pci/devices/{address}', folder)
        if driver:
            self.link(f'{folder}/driver', f'sys/bus/pci/drivers/{driver}')
        return folder

    def bridge(self, parent=None, link=None, acs_control=0):
        folder = self.function(parent, 0x060400, 0x1000, 0xc010, 'pcieport', link)
        self.put(folder, {'config': config_space(acs_control)})
        return folder

    def gpu(self, slot):
        return self.function(slot, 0x030200, 0x10de, 0x20b2, 'nvidia', None)

    def card(self, slot=None, link=None, driver='mlx5_core', part=CONNECTX_6):
        return self.function(slot or self.bridge(), 0x020700, 0x15b3, part, driver, link)

    def adapter(self, slot=None, link=None, part=CONNECTX_6, device=None, **port):
        """Adds mlx5_N with one Active HDR port, whose files `port` overrides. Gives the port's folder."""
        number, card = self.adapters, self.card(slot, link, part=part)
        self.adapters += 1
        name, guid = f'mlx5_{number}', f'0002:c903:0000:{number + 1:03x}0'
        folder = f'{card}/infiniband/{name}'
        self.put(folder, {'node_type': '1: CA', 'node_guid': guid, 'sys_image_guid': guid, 'hca_type': f'MT{part}',
                          'board_id': 'MT_0000000223', 'fw_ver': '20.39.1002', 'node_desc': f'node7 {name}',
                          **(device or {})})
        self.put(f'{folder}/ports/1', {
            'state': '4: ACTIVE', 'phys_state': '5: LinkUp', 'link_layer': 'InfiniBand', 'rate': '200 Gb/sec (4X HDR)',
            'lid': hex(7 + number), 'sm_lid': '0x1', 'cap_mask': '0x2651e848',
            **{f'gids/{slot}': NO_GID for slot in range(1, 8)}, 'gids/0': f'fe80:0000:0000:0000:{guid}',
            'pkeys/0': '0xffff', 'pkeys/1': '0x0000', 'pkeys/2': '0x0000',
            **{f'counters/{counter}': 0 for counter in ERROR_COUNTERS}, **port})
        self.link(f'{folder}/device', card)
        self.link(f'sys/class/infiniband/{name}', folder)
        self.put(f'sys/class/infiniband_verbs/uverbs{number}', {'ibdev': name})
        self.put(f'sys/class/infiniband_mad/umad{number}', {'ibdev': name, 'port': 1})
        for node, mode in (f'uverbs{number}', 0o666), (f'umad{number}', 0o600), ('rdma_cm', 0o666):
            self.node(node, mode)
        return f'{folder}/ports/1'

    def roce(self, addressed=True, **port):
        """As the kernel fills the table: link-local first, each address as v1 and then as v2."""
        netdev = f'eth{self.adapters}'
        addresses = ['fe80:0000:0000:0000:0202:c9ff:fe00:0010']
        addresses += [f'0000:0000:0000:0000:0000:ffff:0a00:{self.adapters:02x}07'] * addressed
        gids = {}
        for slot in range(2 * len(addresses)):
            gids |= {f'gids/{slot}': addresses[slot // 2], f'gid_attrs/ndevs/{slot}': netdev,
                     f'gid_attrs/types/{slot}': 'RoCE v2' if slot % 2 else 'IB/RoCE v1'}
        self.put(f'sys/class/net/{netdev}', {'type': 1, 'flags': '0x1003', 'carrier': 1, 'mtu': 9000})
        return self.adapter(link_layer='Ethernet', lid='0x0', sm_lid='0x0', **gids, **port)

    def ipoib(self, name, **files):
        """An interface on mlx5_0."""
        self.put(f'sys/class/net/{name}', {
            'type': 32, 'flags': '0x1003', 'carrier': 1, 'mtu': 2044, 'mode': 'datagram', 'pkey': '0xffff',
            'address': '00:00:10:29:fe:80:00:00:00:00:00:00:00:02:c9:03:00:00:00:10', **files})

    def process(self, pid, name, memlock='unlimited', uid=1000, cgroup='/', **environment):
        """`memlock` is in bytes. Root has every capability."""
        self.put(f'proc/{pid}', {
            'comm': name, 'cgroup': f'0::{cgroup}',
            'status': f'Name:\t{name}\nUid:' + f'\t{uid}' * 4 + f'\nCapEff:\t{0 if uid else 0x1ffffffffff:016x}',
            'limits': f'Max locked memory         {memlock:<20} {memlock:<20} bytes',
            'environ': ''.join(f'{key}={value}\0' for key, value in environment.items()).encode()})

    def gpu_pair(self, acs_control=0):
        """An adapter and a GPU on one PCIe switch. Gives the GPU's folder."""
        switch = self.bridge(self.bridge(acs_control=0x1d))
        self.adapter(self.bridge(switch, acs_control=acs_control))
        return self.gpu(self.bridge(switch, acs_control=acs_control))
