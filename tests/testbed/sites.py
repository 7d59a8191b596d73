"""A small site in namespaces of its own, with real sshd, ClusterShell, pdsh and Slurm. Needs root."""
import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import support

from .sysfs import Tree

PACKAGES = 'clustershell pdsh openssh-client openssh-server slurmctld slurmd slurm-client'.split()
NODES = ['node1', 'node2', 'node3', 'node4']
ABSENT = 'node5'  # has an address and a line in slurm.conf, and runs nothing

SLURM = '''ClusterName=test
SlurmctldHost=head
SlurmUser=root
AuthType=auth/none
CredType=cred/none
MpiDefault=none
ProctrackType=proctrack/pgid
TaskPlugin=task/none
SelectType=select/linear
SlurmdParameters=config_overrides
CommunicationParameters=NoInAddrAny
ReturnToService=2
MailProg=/bin/true
PlugStackConfig=/dev/null
StateSaveLocation=/run/slurm
SlurmdSpoolDir=/run/slurm/%n
SlurmdPidFile=/run/slurm/%n.pid
SlurmctldPidFile=/run/slurm/head.pid
NodeName=node[1-5] CPUs=1
PartitionName=all Nodes=ALL Default=YES
'''


def unpack():
    return Path(subprocess.check_output([support.ROOT / 'scripts/unpack-packages', *PACKAGES], text=True).strip())


def write_ssh_setup(etc, packages):
    """The files under /etc with which root gets from any node to any other."""
    ssh, key = etc / 'ssh', '/etc/ssh/test_key'
    ssh.mkdir(parents=True)
    subprocess.run([packages / 'usr/bin/ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', ssh / 'test_key'],
                   check=True)
    cheap = 'KexAlgorithms curve25519-sha256\n'
    (ssh / 'sshd_config').write_text(f'HostKey {key}\nAuthorizedKeysFile {key}.pub\nStrictModes no\n{cheap}')
    (ssh / 'ssh_config').write_text(f'IdentityFile {key}\nStrictHostKeyChecking no\nUserKnownHostsFile /dev/null\n'
                                    f'LogLevel ERROR\n{cheap}')
    (etc / 'passwd').write_text('root:*:0:0::/run:/bin/sh\nsshd:*:101:65534::/run/sshd:/bin/false\n')


class Site:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        # Without the probe beside it, since the nodes' adapters are only files.
        self.ibdoctor = folder / 'bin/ibdoctor'
        self.ibdoctor.parent.mkdir()
        shutil.copy(support.IBDOCTOR, self.ibdoctor)

    def command(self, *words):
        # Entering a mount namespace leaves any chroot, hence the root.
        namespaces, root = f'/proc/{self.process.pid}/ns', f'/proc/{self.process.pid}/root'
        return ['nsenter', f'--mount={namespaces}/mnt', f'--net={namespaces}/net', f'--uts={namespaces}/uts',
                f'--pid={namespaces}/pid_for_children', f'--root={root}', f'--wd={root}', 'env', '-i',
                'PATH=/usr/bin:/usr/sbin', 'HOME=/run', 'USER=root', 'PDSH_RCMD_TYPE=ssh', *map(str, words)]

    def run(self, *words):
        done = subprocess.run(self.command(*words), capture_output=True, text=True, check=False,
                              timeout=support.PATIENCE, stdin=subprocess.DEVNULL)
        support.assert_sanitizers_quiet(done.stderr + done.stdout)
        return done

    def report(self, *arguments, before=()):
        return support.parse_report(self.run(*before, self.ibdoctor, 'cluster', '--json', *arguments))

    def program(self, name, script):
        """Stands in for ibdoctor on the nodes: runs the script, then the real one."""
        path = self.folder / 'bin' / name
        path.write_text(f'#!/bin/sh\n{script}\nexec {self.ibdoctor} "$@"\n')
        path.chmod(0o755)
        return f'--program={path}'


@contextlib.contextmanager
def start(folder):
    """node3 has older firmware than the rest."""
    packages, etc = unpack(), folder / 'etc'
    write_ssh_setup(etc, packages)
    (etc / 'slurm').mkdir()
    (etc / 'slurm/slurm.conf').write_text(SLURM)
    (etc / 'slurm/cgroup.conf').write_text('CgroupPlugin=cgroup/v1\n')  # named, so that it looks for none
    (folder / 'usr/sbin').mkdir(parents=True)
    (folder / 'usr/sbin/slurmstepd').symlink_to('slurmstepd-wlm')
    (etc / 'nsswitch.conf').write_text('hosts: files\npasswd: files\ngroup: files\n')
    (etc / 'hosts').write_text('127.0.0.1 localhost head\n' + ''.join(
        f'127.0.1.{number} {name}\n' for number, name in enumerate([*NODES, ABSENT], 1)))
    for name in NODES:
        tree = Tree(folder / name)
        tree.adapter(device={'fw_ver': '20.31.1014'} if name == 'node3' else None)
        for module in 'mlx5_core', 'mlx5_ib':
            tree.put(f'sys/module/{module}', {'initstate': 'live'})
    with subprocess.Popen(['unshare', '--mount', '--net', '--uts', '--pid', '--kill-child', '--mount-proc',
                           Path(__file__).with_name('site.sh'), packages, folder, *NODES], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={'PATH': os.environ['PATH']}) as process:
        assert process.stdout.readline() == 'ready\n'
        site = Site(folder, process)
        idle = 'sinfo --noheader --states=idle --responding --format=%D'.split()
        support.wait_for(lambda: site.run(*idle).stdout == f'{len(NODES)}\n', f'Slurm, whose logs are in {folder}', 0.1)
        yield site
