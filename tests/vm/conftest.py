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
