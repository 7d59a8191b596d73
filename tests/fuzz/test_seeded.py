"""A short round of each fuzz target, the same every time. scripts/fuzz runs the long, guided ones."""

import json
import os
import subprocess

import pytest
from support import BUILD, PATIENCE, RUNNER
from testbed.topology import fat_tree2

from . import seeds

ROUNDS = {"logs": 500, "tools": 300, "dumps": 200, "snapshots": 200, "settings": 100, "mad": 150, "wire": 500,
          "probe": 200, "cluster": 100, "history": 60}


def fuzz(target, count, paths, scratch):
    """A failing input is left in `scratch`, as "last"."""
    done = subprocess.run([*RUNNER, BUILD / "tests/fuzz/fuzzer", str(count), *paths], capture_output=True,
                          timeout=PATIENCE, check=False,
                          env={**os.environ, "FUZZ_TARGET": target, "FUZZ_SCRATCH": str(scratch)})
    errors = done.stderr.decode(errors="replace")
    assert done.returncode == 0 and "runtime error" not in errors, f"{scratch}/last: {errors[-3000:]}"
    return done.stdout


@pytest.mark.parametrize("target", seeds.TARGETS)
def test_changed_seeds(target, tmp_path):
    fuzz(target, ROUNDS[target], seeds.write(target, tmp_path / "seeds"), tmp_path)


def test_recorded_replies_lead_the_scanner_through_the_whole_fabric(tmp_path):
    (tmp_path / "seed").write_bytes(seeds.transcript(1, fat_tree2(4, 3)))
    parsed = json.loads(fuzz("mad", 0, [tmp_path / "seed"], tmp_path))
    assert (parsed["fabric"]["switches"], parsed["fabric"]["adapters"]) == (3, 3) and not parsed["unchecked"]
