"""The stock InfiniBand programs, unpacked rather than installed, and kept away from real adapters."""

from __future__ import annotations

import functools
import hashlib
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGES = ["opensm", "ibsim-utils", "libumad2sim0", "infiniband-diags", "ibutils"]
DEVICE_NODES = Path("/dev/infiniband")


@functools.cache
def tool_root() -> Path:
    """The folder that holds the unpacked packages."""
    script = HERE.parent.parent / "scripts/unpack-packages"
    return Path(subprocess.run([script, *PACKAGES], check=True, stdout=subprocess.PIPE, text=True).stdout.strip())


def tool_environment() -> dict[str, str]:
    """This process's environment, with the unpacked programs and libraries first."""
    root = tool_root()
    libraries = [*root.glob("usr/lib/*-linux-*"), root / "usr/lib"]
    return {
        **os.environ,
        "PATH": f"{root}/usr/sbin:{root}/usr/bin:{os.environ.get('PATH', os.defpath)}",
        "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
    }


def compiled(name: str, *flags: str) -> Path:
    """Build NAME.c of this folder, once for each version of its source."""
    source = HERE / f"{name}.c"
    version = hashlib.sha256(source.read_bytes() + (HERE / "preload.h").read_bytes()).hexdigest()[:12]
    target = tool_root().parent / f"{name}-{version}"
    if not target.exists():
        partial = target.with_suffix(f".{os.getpid()}")
        subprocess.run(["cc", "-O2", "-Wall", "-o", partial, source, *flags], check=True)
        partial.replace(target)
    return target


def preloading(libraries: Sequence[str | Path]) -> dict[str, str]:
    """Variables that load `libraries` first, even into a sanitized build. umad2sim reads past its own messages."""
    sanitizer = f"{os.environ.get('ASAN_OPTIONS', '')}:verify_asan_link_order=0:suppressions={HERE}/asan.supp"
    return {"LD_PRELOAD": ":".join(map(str, libraries)), "ASAN_OPTIONS": sanitizer}


def without_adapters(argv: Sequence[str | Path], nodes: Path = DEVICE_NODES) -> list[str]:
    """`argv`, changed so that it cannot open a real adapter even if the simulator's library fails to load.

    Where device nodes exist, the command gets a mount namespace that hides them, or does not run at all.
    """
    hide = 'LD_PRELOAD= mount -t tmpfs none "$0" && exec "$@"'
    guard = ["unshare", "--map-root-user", "--mount", "sh", "-c", hide, nodes] if nodes.exists() else []
    return [str(word) for word in (*guard, *argv)]
