import pytest
from testbed.sysfs import Tree


@pytest.fixture
def tree(tmp_path):
    return Tree(tmp_path / 'tree')
