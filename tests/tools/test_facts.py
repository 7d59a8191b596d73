"""Facts about a host from pasted output. None stands for a fact that must not be recorded."""

import pytest

from .pastes import facts, host

LSMOD_MLX = "mlx5_ib  393216  0\nib_core  348160  3 rdma_cm,ib_uverbs,mlx5_ib\n"
SECTIONS = "[common]\nverbsRdma enable\nverbsPorts mlx4_0/1/0\n[nsd1,nsd2]\nverbsPorts mlx5_0/1 mlx5_1/1\n"

CASES = [
    ("$ ulimit -l\n64", {"limit.memlock": "64"}),
    ("$ srun bash -c 'ulimit -l'\nsrun: job 5 queued\n64\n$ ulimit -l\nunlimited", {"limit.memlock": "64"}),
    ("$ ulimit -l\n64\n$ ulimit -l unlimited\n$ ulimit -l\nunlimited", {"limit.memlock": "unlimited"}),
    ("$ ulimit -n\n1024", {"limit.memlock": None}),
    ("$ ulimit -n; ulimit -l\n1024\nunlimited", {"limit.memlock": None}),
    ("max locked memory       (kbytes, -l) 16384", {"limit.memlock": "16384"}),
    ("Max locked memory         65536                unlimited            bytes", {"limit.memlock": "64"}),
    ("$ cat /proc/$(pidof slurmd)/limits\nMax locked memory 65536 65536 bytes", {"daemon.slurmd.memlock": "64"}),
    ("memorylocked 32 kbytes", {"limit.memlock": "32"}),
    ("$ docker run --ulimit memlock=-1 -e NCCL_IB_HCA=mlx5 image",
     {"limit.memlock": "unlimited", "container": "yes", "env.NCCL_IB_HCA": "mlx5"}),
    ("$ uname -r\n6.1.12", {"kernel": "6.1.12"}),
    ("4.1.5", {"kernel": None}),
    ("Linux n1 5.4.0-42-generic #46-Ubuntu SMP Fri Jul 10 00:24:02 UTC 2020 x86_64 x86_64 GNU/Linux",
     {"kernel": "5.4.0-42-generic", "arch": "x86_64"}),
    ("OS: CentOS release 6.6 (Final) Kernel: 2.6.32-504.el6.x86_64 MPSS: 3.6.1 OFED: OFED-3.18-1",
     {"os": "CentOS release 6.6 (Final)", "kernel": "2.6.32-504.el6.x86_64", "ofed": "OFED-3.18-1"}),
    ('PRETTY_NAME="Rocky Linux 8.9 (Green Obsidian)"', {"os": "Rocky Linux 8.9 (Green Obsidian)"}),
    ("MLNX_OFED_LINUX-5.8-1.0.1.1 (OFED-5.8-1.0.1):", {"ofed": "MLNX_OFED_LINUX-5.8-1.0.1.1"}),
    ("rdma-core-22.4-6.el7_9.x86_64", {"package.rdma-core": "22.4-6.el7_9"}),
    ("ii  ibverbs-providers:amd64  39.0-1  amd64  User space provider drivers",
     {"package.ibverbs-providers": "39.0-1"}),
    ("$ getenforce\nEnforcing", {"selinux": "enforcing"}),
    ("| NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |", {"gpu": "yes"}),
    ("  LINK_TYPE_P1   ETH(2)\n* LINK_TYPE_P2   ETH(2)   IB(1)   ETH(2)",
     {"mlxconfig.LINK_TYPE_P1": "ethernet", "mlxconfig.LINK_TYPE_P2": "infiniband"}),
    ("sminfo: sm lid 1 sm guid 0x2c90300000001, activity count 9 priority 15 state 3 SMINFO_MASTER",
     {"sm.lid": "1", "sm.state": "master"}),
    ("$ lsmod | grep mlx\n" + LSMOD_MLX,
     {"module.ib_uverbs": "loaded", "module.mlx5_core": "loaded", "listed.modules": "yes"}),
    ("$ lsmod | grep mlx\nmlx5_core 1200000 0", {"listed.modules": None, "unloaded.mlx5_ib": "yes"}),
    ("$ lsmod | egrep 'ib_|rdma'\n$ ", {"listed.modules": "yes"}),
    ("$ lsmod | grep -v ib\nxfs 1200000 2", {"listed.modules": None}),
    ("$ lsmod | grep ib\nib_core 348160 8 rdma_cm,mlx5", {"listed.modules": None}),
    ("Module   Size  Used by\nmlx5_core 1200000 0", {"module.mlx5_core": "loaded", "listed.modules": None}),
    ("$ lspci | grep -i mellanox\n$ ", {"listed.pci": "yes"}),
    ("$ lspci | grep -i infiniband\n$ ", {"listed.pci": None}),
    ("$ ls /dev/infiniband\nrdma_cm  umad0", {"devnode.umad0": "present", "listed.devnodes": "yes"}),
    ("$ ls -l /dev/infiniband/uverbs*\ncrw------- 1 root root 231, 192 Jan  1 10:00 /dev/infiniband/uverbs0",
     {"devnode.uverbs0": "600", "listed.devnodes": None}),
    ("$ cat /sys/module/mlx4_core/parameters/log_num_mtt\n20", {"param.mlx4_core.log_num_mtt": "20"}),
    ("$ cat /sys/module/mlx4_core/parameters/log_num_mtt\ncat: no such file", {"param.mlx4_core.log_num_mtt": None}),
    (SECTIONS, {"gpfs.verbsRdma": "enable", "gpfs.verbsPorts": None, "gpfs.common.verbsPorts": "mlx4_0/1/0",
                "gpfs.node.nsd2.verbsPorts": "mlx5_0/1 mlx5_1/1"}),
    ("[root@nsd2 ~]# mmlsconfig\n" + SECTIONS, {"gpfs.verbsPorts": "mlx5_0/1 mlx5_1/1"}),
    ("verbsPorts mlx4_0/1\nverbsPorts mlx5_0/1", {"gpfs.verbsPorts": None}),
    (" ! verbsPorts mlx5_0/1", {"gpfs.verbsPorts": "mlx5_0/1"}),
    ("export UCX_TLS=rc,sm  # was UCX_TLS=tcp\nsetenv I_MPI_FABRICS shm:ofi\nFI_PROVIDER='verbs;ofi_rxm'",
     {"env.UCX_TLS": "rc,sm", "env.I_MPI_FABRICS": "shm:ofi", "env.FI_PROVIDER": "verbs;ofi_rxm"}),
    ("mpirun -np 2 \\\n  --mca btl ^openib -x UCX_NET_DEVICES=mlx5_0:1 \\\n  -genv MV2_IBA_HCA mlx5_1 ./a.out",
     {"env.OMPI_MCA_btl": "^openib", "env.UCX_NET_DEVICES": "mlx5_0:1", "env.MV2_IBA_HCA": "mlx5_1"}),
    ("- name: NCCL_IB_GID_INDEX\n  value: \"3\"", {"env.NCCL_IB_GID_INDEX": "3", "container": "yes"}),
    ("#export NCCL_IB_DISABLE=1", {"env.NCCL_IB_DISABLE": None}),
    ("export NCCL_IB_HCA=$HCAS", {"env.NCCL_IB_HCA": None}),
    ("Have you tried to run it with NCCL_IB_DISABLE=1 to see if that helps?", {"env.NCCL_IB_DISABLE": None}),
    ("FI_CXI_AUTH_KEY=abc\nOMPI_MCA_orte_precondition_transports=1-2\nUCX_IB_PKEY=0x8001\nHOME=/root",
     {"env.FI_CXI_AUTH_KEY": None, "env.OMPI_MCA_orte_precondition_transports": None, "env.UCX_IB_PKEY": "0x8001",
      "env.HOME": None}),
]


@pytest.mark.parametrize("text, expected", CASES, ids=[text[:40] for text, _ in CASES])
def test_facts(text, expected):
    found = facts(text + "\n")
    assert {key: found.get(key) for key in expected} == expected


def test_fact_cites_its_line():
    assert host("\n$ ulimit -l\n64\n")["facts"]["limit.memlock"][2] == 3
