"""The classic commands that show a host, against the stock ones on a real kernel."""
import subprocess

from testbed.ibtools import tool_root
from testbed.stock import assert_same

COMMANDS = ['ibstat', 'ibstatus', 'ibv_devinfo -v']


def compare(guest, commands):
    """All in one job, since each costs a round trip to the guest."""
    stock = f'env PATH={tool_root()}/usr/sbin:$PATH'
    lines = [f'{prefix} {command} && echo "@@0" || echo "@@$?"'
             for command in commands for prefix in (stock, 'ibdoctor')]
    parts = ('0\n' + guest.check('\n'.join(lines))).split('@@')
    results = [subprocess.CompletedProcess(line, int(after.split('\n')[0]), text.split('\n', 1)[1], '')
               for line, text, after in zip(lines, parts, parts[1:])]
    for theirs, mine in zip(results[::2], results[1::2]):
        assert theirs.stdout
        assert_same(theirs, mine)


def test_a_working_port_matches(guest):
    compare(guest, [*COMMANDS, 'ibv_devinfo'])
    assert guest.check('ibdoctor ibdev2netdev') == 'rxe0 port 1 ==> eth0 (Up)\n'


def test_a_port_without_a_link_matches(guest):
    with guest.link_down():
        compare(guest, ['ibstat', 'ibv_devinfo'])


def test_missing_device_nodes_are_given_as_the_cause(guest):
    done = guest.run('mount -t tmpfs none /dev/infiniband; ibdoctor ibv_devinfo')
    assert done.returncode == 255 and 'device-not-exposed' in done.stderr, done


def test_ibdev2netdev_finds_the_ipoib_parent_and_the_product(guest):
    guid = '00:02:c9:03:00:00:00:11'
    files = {
        'infiniband/mlx5_0/node_type': '1: CA', 'infiniband/mlx5_0/hca_type': 'MT4123',
        'infiniband/mlx5_0/fw_ver': '20.1.2', 'infiniband/mlx5_0/ports/1/state': '2: INIT',
        'infiniband/mlx5_0/ports/1/gids/0': 'fe80:0000:0000:0000:0002:c903:0000:0011',
        '0000:3b:00.0/vpd': r'\202\012\000ConnectX-6\220\020\000EC\002A1PN\010MCX653  \170',
        'net/ib0/type': 32, 'net/ib0/carrier': 1, 'net/ib0/address': '00:' * 12 + guid,
        'net/ib0.8001/type': 32, 'net/ib0.8001/parent': 'ib0', 'net/ib0.8001/address': '00:' * 12 + guid}
    folders = ' '.join({name.rsplit('/', 1)[0] for name in files})
    writes = '\n'.join(f"printf '{text}\\n' >{name}" for name, text in files.items())
    assert guest.check(f'''mount -t tmpfs none /sys/class; cd /sys/class; mkdir -p {folders}
        {writes}
        ln -s ../../0000:3b:00.0 infiniband/mlx5_0/device
        ibdoctor ibdev2netdev -v''') == (
        '0000:3b:00.0 mlx5_0 (MT4123 - MCX653     ) ConnectX-6      fw 20.1.2 port 1 (INIT  ) ==> ib0 (Up)\n')
