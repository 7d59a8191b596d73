#!/usr/bin/python3
"""`explain` on a one-line paste, and on 1 GB logs beside rg with the same patterns and grep with three words."""

from __future__ import annotations

import os
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml
from common import IBDOCTOR, ROOT, Command, measure, peak_megabytes, print_table, seconds

SIZE = 1 << 30
BLOCK_LINES = 200_000
ROUTINE = [
    "{stamp} node{n} systemd[1]: Started Session {m} of user u{n}.",
    "{stamp} node{n} sshd[{m}]: Accepted publickey for u{n} from 10.1.{n}.7 port {m} ssh2: ED25519 SHA256:{x}",
    "{stamp} node{n} slurmd[{m}]: launch task StepId={m}.0 request from UID:1000 GID:1000 HOST:10.1.0.{n} PORT:{m}",
    "{stamp} node{n} kernel: audit: type=1400 audit({m}.{n}:{n}): operation=open profile=snap name=/proc/{m}/status",
    "[rank{n}]: iteration {m}/500000 | consumed samples: {m} | elapsed time per iteration (ms): {n}.4 | lm loss: 2.{m}",
    "{stamp} [I] Command: mmlsquota -j fs{n} --block-size auto; Accepted and connected to 10.1.2.{n} cn{n} <c0n{n}>",
    "{stamp} node{n} app[{m}]: WARNING: checkpoint {x} took {n} s, write failed once and was retried",
]
FAILURE = (
    "2024-03-03_10:00:{s:02}.600+0200: [E] VERBS RDMA closed connection to 10.1.2.{n} (cn{n}) on mlx5_0 port 1 "
    "fabnum 0 index {n} cookie {m} RDMA write error IBV_WC_RETRY_EXC_ERR"
)


def write_log(path: Path, failing_share: float) -> None:
    rng = random.Random(1)
    block = "".join(
        (FAILURE if rng.random() < failing_share else rng.choice(ROUTINE)).format(
            stamp=f"Mar  3 10:{i // 4000:02}:{i % 60:02}",
            s=i % 60,
            n=rng.randrange(1, 250),
            m=rng.randrange(1 << 16),
            x=f"{rng.getrandbits(96):x}",
        )
        + "\n"
        for i in range(BLOCK_LINES)
    ).encode()
    with path.open("wb") as log:
        for _ in range(SIZE // len(block) + 1):
            log.write(block)
        # Else the kernel writes it back during the first command's runs.
        log.flush()
        os.fsync(log.fileno())


def to_regex(pattern: str) -> str:
    """The pattern for rg, with each placeholder as any text."""

    def braces(found: re.Match[str]) -> str:
        inside = found[1]
        is_choice = "|" in inside and not re.match(r"[a-z_]+:[^ |]", inside)
        return "\1" + inside.replace("|", "\2") + "\3" if is_choice else "\4"

    pattern = re.sub(r"\\[{}]", "\4", pattern)
    while (simpler := re.sub(r"\{([^{}]*)\}", braces, pattern)) != pattern:
        pattern = simpler
    escaped = re.sub(r"[\\.+*?()|\[\]^$]", r"\\\g<0>", pattern.strip("\4"))
    as_bytes = escaped.encode().decode("ascii", "backslashreplace")
    return as_bytes.translate({1: "(?:", 2: "|", 3: ")", 4: ".*"})


def patterns() -> Iterator[str]:
    for path in (ROOT / "knowledge").glob("*/*.yaml"):
        for signature in yaml.load(path.read_text(), yaml.CBaseLoader).get("signatures", []):
            match = signature["match"]
            # A loose pattern has no literal text, and would make rg print every line.
            if "loose" not in signature:
                yield from map(to_regex, match if isinstance(match, list) else [match])


def compare(folder: Path, title: str, failing_share: float) -> list[object]:
    log = folder / "big.log"
    write_log(log, failing_share)
    ours: Command = [IBDOCTOR, "explain", log]
    limits = ["--dfa-size-limit=1G", "--regex-size-limit=1G"]
    rg: Command = ["rg", "--no-unicode", *limits, "-if", folder / "patterns", log]
    grep: Command = ["grep", "-iE", "verbs|ibv_|rdma", log]
    routine = subprocess.run([*rg[:-1], "-"], input=b"step 1 converged\n", check=False)
    assert routine.returncode == 1, "rg must accept the patterns, and find nothing in a routine line"
    times = [measure(command, runs=3).wall for command in (ours, rg, grep)]
    return [title, *map(seconds, times), f"{peak_megabytes(ours):.0f} MB"]


def main() -> None:
    examples = [ROOT / "examples" / name for name in ("gpfs-create-qp-err-13.txt", "dapl-network-unreachable.txt")]
    print_table(
        "explain, pastes",
        ["Input", "Time"],
        ([path.name, seconds(measure([IBDOCTOR, "explain", path], runs=51).wall)] for path in examples),
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "patterns").write_text("\n".join(patterns()))
        mixes = [("1 in 10,000", 1e-4), ("1 in 100", 0.01), ("all", 1.0)]
        print_table(
            "explain, 1 GB of log",
            ["Lines that are RDMA errors", "ibdoctor", "rg -i -f", "grep -iE", "Peak memory"],
            (compare(folder, *mix) for mix in mixes),
        )


if __name__ == "__main__":
    main()
