"""Excerpts of command output, with their headings cut off."""

import pytest
from support import causes, explain

WIDTHS = "LinkWidthSupported:......1X or 4X\nLinkWidthActive:.........4X\n"
SPEEDS = "LinkSpeedSupported:......2.5 Gbps or 5.0 Gbps or 10.0 Gbps\nLinkSpeedActive:.........%s Gbps\n"
PORT = "CA '%s'\nPort 1:\nState: Active\nPhysical state: LinkUp\nRate: 200\nLink layer: Ethernet\n"
HALF_RATE = "#bytes #iterations BW peak[MB/sec] BW average[MB/sec] MsgRate[Mpps]\n65536 5000 11520.11 11519.09 0.18\n"
RETRIES = "Failed status transport retry counter exceeded (12) for wr_id 2\n"

CASES = [
    (WIDTHS + SPEEDS % "2.5", "link-degraded"),
    (WIDTHS + SPEEDS % "10.0", None),
    ("LinkWidthActive:.........1X\nLinkSpeedActive:.........10.0 Gbps\n", "link-degraded"),
    ("LinkState:...............Down\nLinkWidthActive:.........1X\n", "link-down"),
    (WIDTHS + SPEEDS % "10.0" + "LinkSpeedExtSupported:...14.0625 Gbps or 53.125 Gbps\n", None),
    ("# Port info: Lid 4 port 1\nLinkState:.......Down\nPhysLinkState:...Polling\n", "link-down"),
    ("SymbolErrorCounter:......65535\nPortRcvErrors:...........4211\n", "link-errors"),
    ("SymbolErrorCounter:......0\nLinkDownedCounter:.......1\n", None),
    ("state: PORT_INIT (2)\nstate: PORT_DOWN (1)\n", "sm-missing"),
    ("state: PORT_ACTIVE (4)\nstate: PORT_DOWN (1)\n", None),
    ("State: Down\n", None),
    ("State: Active\nPhysical state: LinkUp\nRate: 2\nLink layer: InfiniBand\n", "link-degraded"),
    (PORT % "mlx5_0" + HALF_RATE, "pcie-degraded"),
    (PORT % "mlx5_bond_0" + HALF_RATE, None),
    (PORT % "rxe0" + HALF_RATE, None),
    ("$ cat /sys/class/infiniband/*/ports/*/state\n2: INIT\n", "sm-missing"),
    ("port_state=PORT_DOWN (1)\nport_phys_state=POLLING (2)\n", "link-down"),
    ("mlx5_0 port 1 ==> ib0 (Up)\nmlx5_1 port 1 ==> ib1 (Down)\n", None),
    ("$ cat /sys/class/infiniband/mlx5_0/ports/1/pkeys/*\n0x7fff\n0x800b\n" + RETRIES, "pkey"),
    ("$ cat /sys/class/infiniband/mlx5_0/ports/1/pkeys/*\n0x800b\n0x7fff\n" + RETRIES, "link-errors"),
    ("$ cat /sys/bus/pci/devices/0000:03:00.0/mlx4_port1\neth\ncan't open UMAD port ((null):0)\n", "link-layer-mode"),
    (
        "CA 'mlx5_2'\nCA type: MT4124\nNode GUID: 0x1122334477667790\nPort 1:\nState: Down\nPhysical state: LinkUp\n"
        "Link layer: InfiniBand\nvirt_enabled 0\n",
        "sm-config",
    ),
]


@pytest.mark.parametrize("text, cause", CASES, ids=[text[:40] for text, _ in CASES])
def test_excerpt(text, cause):
    assert (causes(explain(text)) or [None])[0] == cause


def test_advice_on_an_excerpt_invents_no_address():
    assert "0x0000" not in str(explain(WIDTHS + SPEEDS % "2.5")["findings"][0]["next"])


@pytest.mark.parametrize("model, confidence", [("MT4124", "likely"), ("MT4123", "possible")])
def test_only_a_virtual_model_is_called_a_virtual_function(model, confidence):
    first = explain(f"CA 'mlx5_2'\nCA type: {model}\nPort 1:\nState: Down\nPhysical state: LinkUp\n")["findings"][0]
    assert (first["cause"], first["confidence"]) == ("vf-config", confidence)
    assert ("virtual function" in first["title"]) == (confidence == "likely")
