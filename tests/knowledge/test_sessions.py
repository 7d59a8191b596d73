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


@pytest.mark.parametrize(("second_answer", "expected"), [("", []), (f"{REFUSAL}\n", ["vf-config"])])
def test_a_refusal_is_over_once_the_same_command_works(second_answer, expected):
    text = f"# {MORE_FUNCTIONS}\n{REFUSAL}\n# {MORE_FUNCTIONS}\n{second_answer}# date\n"
    assert [finding["cause"] for finding in explain(text)["findings"] if finding["severity"] != "info"][:1] == expected


@pytest.mark.parametrize(("kernel", "expected"), [("5.15.0-94-generic", ["stack-mismatch"]), ("5.15.0-91-generic", [])])
def test_ofed_that_is_built_only_for_other_kernels_is_noted(kernel, expected):
    rows = "".join(f"mlnx-ofed-kernel/5.8, 5.15.0-{build}-generic, x86_64: installed\n" for build in (88, 91))
    assert [note["cause"] for note in explain(f"# uname -r\n{kernel}\n# dkms status\n{rows}")["findings"]] == expected


def test_a_port_s_file_is_read_from_inside_its_folder():
    assert causes(explain("[root@n1 1]# cat state\n2: INIT\n"))[0] == "sm-missing"


@pytest.mark.parametrize(
    ("file", "value", "expected"),
    [
        ("phys_state", "3: Disabled", ["link-down"]),
        ("phys_state", "5: LinkUp", []),
        ("rate", "10 Gb/sec (4X SDR)", ["link-degraded"]),
        ("rate", "100 Gb/sec (4X EDR)", []),
    ],
)
def test_a_lone_odd_value_is_a_note(file, value, expected):
    parsed = explain(f"$ cat /sys/class/infiniband/mlx4_0/ports/1/{file}\n{value}\n")
    assert [finding["cause"] for finding in parsed["findings"]] == expected
    assert causes(parsed) == []


def test_a_slow_link_without_its_heading_is_only_a_note():
    parsed = explain("LnkCap: Port #0, Speed 16GT/s, Width x16\nLnkSta: Speed 8GT/s (downgraded), Width x16 (ok)\n")
    assert [(finding["cause"], finding["severity"]) for finding in parsed["findings"]] == [("pcie-degraded", "info")]
