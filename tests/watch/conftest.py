import pytest

from .rounds import Rounds


@pytest.fixture
def rounds(tmp_path):
    """A healthy fabric that has been seen once."""
    fabric = Rounds(tmp_path)
    assert fabric.step() == []
    return fabric
