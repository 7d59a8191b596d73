"""QEMU guests with Soft-RoCE that stay up and run one scenario after another, since a boot costs seconds.

    with guests.boot(2) as (a, b):             # node1 is 10.0.0.1, node2 is 10.0.0.2; each has rxe0 on eth0
        listener = b.start('ibdoctor probe --listen')
        report = a.report('ibdoctor probe 10.0.0.2')
        listener.wait()

A script runs under `sh -e` as root, with the built ibdoctor on its PATH. Its mounts vanish with it, so hide a file
with `mount --bind`; undo any other change with `changed`. The `nodes` and `guest` fixtures share one boot.
"""
import contextlib
import itertools
import json
import os
import shlex
import subprocess
import tempfile
from pathlib import Path

import support

HERE = Path(__file__).resolve().parent
# Each of these goes in front of a command.
AS_USER = 'setpriv --reuid 65534 --regid 65534 --clear-groups'
LOW_MEMLOCK = 'prlimit --memlock=65536'
PRIVATE_NODES = '''cp -a /dev/infiniband /dev/copy; chmod 600 /dev/copy/uverbs*
    mount --bind /dev/copy /dev/infiniband; trap 'rm -r /dev/copy' EXIT;'''


class Job:
    def __init__(self, guest, name):
        self.guest, self.name = guest, name

    def file(self, suffix):
        return self.guest.share / f'{self.name}.{suffix}'

    def done(self):
        return self.file('status').exists() and self.file('status').read_text().endswith('\n')

    def settle(self):
        support.wait_for(lambda: self.done() or self.guest.process.poll() is not None, self.file('status'), pause=0.01)
        assert self.done(), f'{self.guest.name} did not finish {self.name}:\n{self.guest.log.read_text()}'

    def wait(self):
        self.settle()
        script, status, *output = (self.file(suffix).read_text(errors='replace')
                                   for suffix in ('sh', 'status', 'out', 'err'))
        return subprocess.CompletedProcess(script, int(status), *output)

    def report(self):
        """The JSON report that the script printed."""
        result = self.wait()
        assert result.stdout.startswith('{') and 'Sanitizer' not in result.stderr, result
        return json.loads(result.stdout)


class Guest:
    def __init__(self, number, folder, qemu):
        self.name, self.address = f'node{number}', f'10.0.0.{number}'
        self.share = folder / self.name  # $SHARE in the guest
        self.log = folder / f'{self.name}.log'
        self.jobs = itertools.count()
        settings = {'RDMA_VM_NAME': self.name, 'RDMA_VM_SHARE': str(self.share), 'RDMA_VM_QEMU': qemu,
                    'RDMA_VM_TIMEOUT': '3600', 'RDMA_VM_MODULES': 'rdma_rxe ib_uverbs rdma_ucm ib_umad virtio_net'}
        with self.log.open('w') as log:
            self.process = subprocess.Popen([HERE / 'rdma-vm', HERE / 'vm/agent'], cwd=HERE.parents[1], text=True,
                                            stdin=subprocess.PIPE, stdout=log, stderr=log, env=os.environ | settings)

    def start(self, script):
        job = Job(self, f'job{next(self.jobs)}')
        job.file('sh').write_text(f'PATH=/run/bin:$PATH; ulimit -l unlimited\n{script}\n')
        print(job.name, file=self.process.stdin, flush=True)
        return job

    def run(self, script):
        return self.start(script).wait()

    def check(self, script):
        """Run a script that must succeed, and return its output."""
        result = self.run(script)
        assert result.returncode == 0, result
        return result.stdout

    def report(self, script):
        """Run a script that ends in an ibdoctor command, and return the JSON report."""
        return self.start(f'{script} --json').report()

    @contextlib.contextmanager
    def changed(self, change, undo):
        try:
            self.check(change)
            yield
        finally:
            self.check(undo)

    def dropping(self, packets):
        """Drop the incoming packets that match an nftables expression, such as `udp dport 4791`."""
        rules = f'table inet test {{ chain in {{ type filter hook input priority 0; {packets} drop; }}; }}'
        return self.changed(f'nft {shlex.quote(rules)}', 'nft delete table inet test')

    def link_down(self):
        return self.changed('ip link set eth0 down', 'ip link set eth0 up')

    def close(self):
        self.process.terminate()
        self.process.wait()
        self.process.stdin.close()


def network(number, count, folder):
    """QEMU's arguments for one guest. The first guest's QEMU holds the hub, and Unix sockets are the cables."""
    def cable(name, near, far):
        return (f'-netdev dgram,id={name},local.type=unix,local.path={folder}/{near},'
                f'remote.type=unix,remote.path={folder}/{far}')

    card = f'-device virtio-net-pci,netdev=card,romfile=,mac=02:00:00:00:00:{number:02x}'
    if number > 1:
        return f"{cable('card', f'card{number}', f'hub{number}')} {card}"
    ports = [f"{cable(f'cable{n}', f'hub{n}', f'card{n}')} -netdev hubport,id=port{n},hubid=0,netdev=cable{n}"
             for n in range(2, count + 1)]
    return ' '.join([*ports, '-netdev hubport,id=card,hubid=0', card])


def prepare(guest):
    """Copy the programs to where any user can run them, wherever the checkout is, and bring up rxe0."""
    Job(guest, 'boot').settle()
    programs = ' '.join(shlex.quote(str(path)) for path in Path(support.IBDOCTOR).parent.glob('ibdoctor*')
                        if path.is_file())
    return guest.start(f'''
        mkdir /run/bin
        [ -z "{programs}" ] || cp {programs} /run/bin/
        echo 0 >/proc/sys/net/ipv6/conf/eth0/accept_dad
        ip address add {guest.address}/24 dev eth0
        ip link set eth0 up
        rdma link add rxe0 type rxe netdev eth0''')


@contextlib.contextmanager
def boot(count):
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        guests = [stack.enter_context(contextlib.closing(Guest(number, folder, network(number, count, folder))))
                  for number in range(1, count + 1)]
        for job in [prepare(guest) for guest in guests]:
            result = job.wait()
            assert result.returncode == 0, result
        yield guests
