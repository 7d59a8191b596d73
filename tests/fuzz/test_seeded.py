"""A short round of each fuzz target, the same every time. scripts/fuzz runs the long, guided ones."""

import os
import subprocess

import pytest
from support import BUILD, RUNNER

from . import seeds

ROUNDS = {"logs": 500, "tools": 300, "dumps": 200, "snapshots": 200, "settings": 100, "mad": 150, "wire": 500}


def fuzz(target, count, paths, scratch):
    """A failing input is left in `scratch`, as "last"."""
    done = subprocess.run([*RUNNER, BUILD / "tests/fuzz/fuzzer", str(count), *paths], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, timeout=300, check=False,
                          env={**os.environ, "FUZZ_TARGET": target, "FUZZ_SCRATCH": str(scratch)})
    errors = done.stderr.decode(errors="replace")
    assert done.returncode == 0 and "runtime error" not in errors, f"{scratch}/last: {errors[-3000:]}"


@pytest.mark.parametrize("target", seeds.TARGETS)
def test_changed_seeds(target, tmp_path):
    fuzz(target, ROUNDS[target], seeds.write(target, tmp_path / "seeds"), tmp_path)
