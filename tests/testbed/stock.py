"""Runs a classic command and its stock original in the same way, and compares what they print."""

from __future__ import annotations

import difflib
import re
import shlex
import subprocess
from collections.abc import Callable

from support import BUILD, assert_sanitizers_quiet

Done = subprocess.CompletedProcess[str]


def ours(command: str) -> list[str]:
    """`command`, run through its link."""
    name, *arguments = shlex.split(command)
    return [str(BUILD / "classic" / name), *arguments]


def assert_same(theirs: Done, mine: Done, blur: Callable[[str], str] = str) -> None:
    """The stock tools print their failures on standard output, and ibdoctor the cause on standard error."""
    expected = re.sub(r".*(iberror:|Fatal error).*\n", "", theirs.stdout)
    assert_sanitizers_quiet(mine.stderr)
    changes = difflib.unified_diff(blur(expected).split("\n"), blur(mine.stdout).split("\n"), n=1, lineterm="")
    assert blur(mine.stdout) == blur(expected), "\n".join([str(mine.args), mine.stderr, *changes])
    assert mine.returncode == theirs.returncode, (mine, theirs)
    assert mine.stderr or not mine.returncode, "a failure must give its cause"
