"""An ordinary command's error is read together with the command that it answers."""

import pytest
from support import causes, explain

MORE_FUNCTIONS = "echo 4 > /sys/class/infiniband/mlx5_0/device/sriov_numvfs"
REFUSAL = "bash: echo: write error: Invalid argument"


@pytest.mark.parametrize(
    "prompt", ["", "# ", "[root@n1 ~]# ", "ann@n1:~$ sudo ", "\u279c  ~ ", "\u279c  src git:(main) \u2717 ", "\u276f "]
)
def test_the_prompt_does_not_matter(prompt):
    text = f"{prompt}rdma link add rxe0 type rxe netdev eth0\nerror: Invalid argument\n"
    assert causes(explain(text))[0] == "driver-not-loaded"


@pytest.mark.parametrize("prompt", ["", "# "])
def test_a_later_command_s_error_is_not_blamed_on_an_earlier_one(prompt):
    assert causes(explain(f"{prompt}{MORE_FUNCTIONS}\n{prompt}echo x > /proc/sys/vm/swappiness\n{REFUSAL}\n")) == []


def test_the_same_error_from_two_commands_is_two_faults():
    text = f"# {MORE_FUNCTIONS}\n{REFUSAL}\n# echo 0x8000 > /sys/class/net/ib0/create_child\n{REFUSAL}\n"
    assert {"vf-config", "pkey"} <= set(causes(explain(text)))


def test_a_slow_link_without_its_heading_is_only_a_note():
    parsed = explain("LnkCap: Port #0, Speed 16GT/s, Width x16\nLnkSta: Speed 8GT/s (downgraded), Width x16 (ok)\n")
    assert [(finding["cause"], finding["severity"]) for finding in parsed["findings"]] == [("pcie-degraded", "info")]
