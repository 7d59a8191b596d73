import os

import pytest
from testbed import sites


@pytest.fixture(scope='session')
def site(tmp_path_factory):
    if os.geteuid():
        pytest.skip('sshd and slurmd need root')
    with sites.start(tmp_path_factory.mktemp('site')) as started:
        yield started
