import subprocess
from pathlib import Path

import pytest

from testbed import guests


@pytest.fixture(scope='session')
def nodes():
    """Two connected guests, booted once for all tests. Leave them as you found them."""
    with guests.boot(2) as pair:
        yield pair


@pytest.fixture
def guest(nodes):
    return nodes[0]


@pytest.fixture
def compiled(guest):
    """Builds a C file of this folder, and gives its path in the guest."""
    def build(name, *flags, compiler='cc'):
        if not (guest.share / name).exists():
            source = Path(__file__).with_name(f'{name}.c')
            subprocess.run([compiler, source, '-o', guest.share / name, *flags], check=True)
            guest.check(f'cp $SHARE/{name} /run/bin/')
        return f'/run/bin/{name}'

    return build
