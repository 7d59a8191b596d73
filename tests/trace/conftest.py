import json
from itertools import count

import pytest

from support import IBDOCTOR
from testbed.storms import Cluster
from testbed.topology import fat_tree3


@pytest.fixture(scope="package")
def cluster(tmp_path_factory):
    """128 hosts on three levels."""
    return Cluster(fat_tree3(8, 128), IBDOCTOR, tmp_path_factory.mktemp("trace") / "fabric.json")


@pytest.fixture
def save(tmp_path):
    """Writes text or a snapshot to a new file."""
    numbers = count()

    def write(content):
        path = tmp_path / f"input-{next(numbers)}"
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    return write
