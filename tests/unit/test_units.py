import subprocess
from pathlib import Path

import pytest
from support import BUILD


@pytest.mark.parametrize("name", sorted(path.stem for path in Path(__file__).parent.glob("*.c")))
def test_unit(name):
    done = subprocess.run([BUILD / "tests" / f"unit-{name}"], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
