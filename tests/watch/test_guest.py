"""`watch --host` on a real kernel's Soft-RoCE device, and on a disk that is really full."""

import pytest
from testbed import guests

from .rounds import kinds, lines

SCRIPT = """
set +e
step() {
    ibdoctor watch --host --history /run/small/h.db --count 3 --interval 0.5 --hold 0 --json
    echo "--"
}
mkdir /run/small; mount -t tmpfs -o size=512k none /run/small; step
cat /dev/zero >/run/small/filler 2>/dev/null; ip link set eth0 down; step
rm /run/small/filler; step
ip link set eth0 up; step
"""


@pytest.mark.slow
def test_a_link_that_goes_down_while_the_disk_is_full():
    with guests.boot(2) as (guest, _):
        done = guest.run(SCRIPT)
    steps = [kinds(lines(text)) for text in done.stdout.split("--\n")[:-1]]
    assert steps == [[], [], ["start link-down"], ["clear link-down"]], done
    assert done.stderr.count("disk is full") == 1
