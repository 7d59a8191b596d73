"""Keys and unrelated variables are in no snapshot, redacted or not."""

import os

import pytest
from bundle.bundles import Bundle
from support import run
from testbed.sysfs import Tree

SECRET = "5ec2e7a1b2c3d4e5"
ENVIRONMENT = {"HF_TOKEN": SECRET, "PROJECT": SECRET, "NCCL_AUTH_KEY": SECRET, "UCX_LOG_FILE": f"a?token={SECRET}",
               "OMPI_MCA_orte_precondition_transports": SECRET, "NCCL_IB_PKEY": "0x8001"}


@pytest.mark.parametrize("line", [
    "ERR 2F18: Got SM (node02) with sm_key 0x{} that doesn't match our local key 0x{}. Ignoring SMInfo",
    "ERR 1A04: Non-Zero MAD SM_Key: 0x{} != SM_Key: 0x{}",
    *(f"ibv_create_qp failed: Cannot allocate memory {rest}" for rest in [
        "M_Key:.......0x{}", "smpquery -y 0x{} portinfo", "AWS_SECRET_ACCESS_KEY={}", "MY_PROJECT='a {}'",
        "--api-key {}", '{{"password": "{}"}}', "https://me:{}@example.org", "Authorization: Bearer {}",
        "WANDB_KEY={}", '{{"m_key": "0x{}"}}', "nvme connect -t rdma -S DHHC-1:00:{}:", "ghp_{}", "eyJhbGci.{}.x",
        "-o rdma,user=me,pass={}", "password {}", "the password is {}", "Password:{}", "password2={}", "pwd={}",
        '{{"pass": "{}"}}', "sshpass -p {} ssh n1", "smbclient -U me%{}", "curl -u me:{}", "user=me%{}",
        "ipmitool -U me -P {} sel"]),
    'write(3</dev/infiniband/umad0>, "' + "\\0" * 88 + '{}", 320) = -1 EPERM (Operation not permitted)',
    "NCCL INFO NCCL_AUTH_TOKEN set by environment to {}",
])
def test_a_recognised_line_loses_its_secret(line):
    done = run("explain", "--save", "-", stdin=line.format(SECRET, SECRET))
    assert SECRET not in done.stdout
    assert "<hidden>" in done.stdout or '"rdma_lines":1' in done.stdout


@pytest.mark.parametrize("rest", ["bypass=on", "password for me", "pass 2 of 3", "ping -u 10.0.0.1:4791", "user=me"])
def test_what_is_no_secret_is_kept(rest):
    assert rest in run("explain", "--save", "-", stdin=f"ibv_create_qp failed: Cannot allocate memory {rest}").stdout


def test_this_process_s_environment(tmp_path):
    bundle = Bundle(tmp_path, env={**os.environ, **ENVIRONMENT})
    assert bundle.leaks([SECRET, "hf_token", "nccl_ib_pkey"]) == ["nccl_ib_pkey"]


def test_a_captured_environment_and_a_pasted_one(tmp_path):
    tree = Tree(tmp_path / "tree")
    tree.adapter()
    tree.process(42, "python", **ENVIRONMENT)
    paste = "$ env\n" + "".join(f"{name}={value}\n" for name, value in ENVIRONMENT.items())
    for command in ["host", "--root", tree.root, "--pid", 42], ["explain"]:
        done = run(*command, "--save", "-", stdin=paste)
        assert "0x8001" in done.stdout and SECRET not in done.stdout
