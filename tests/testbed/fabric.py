"""A simulated InfiniBand fabric: ibsim, a real OpenSM and the stock tools. Needs no root.

    with Sim(fat_tree2(radix=8, hosts=32)) as sim:
        sim.start_sm()
        sim.cmd('Unlink "leaf0"[5]')
        print(sim.run("iblinkinfo", host="host3").stdout)
"""

from __future__ import annotations

import ctypes
import os
import re
import select
import shutil
import signal
import subprocess
import tempfile
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from support import PATIENCE, wait_for

from .ibtools import compiled, preloading, tool_environment, tool_root, without_adapters
from .topology import Net

SHIM_FLAGS = "-shared", "-fPIC", "-libumad"
_PRCTL = ctypes.CDLL(None).prctl
_PR_SET_PDEATHSIG = 1


class SimError(RuntimeError):
    """ibsim or opensm died, timed out or refused a command."""


def _die_with_parent() -> None:
    _PRCTL(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _kill(proc: subprocess.Popen[bytes]) -> None:
    """Kill a process that `Sim.spawn` started, and its children."""
    with proc:  # closes its pipes and waits
        if proc.returncode is None:  # not reaped yet, so the id is still ours
            os.killpg(proc.pid, signal.SIGKILL)


def _wait_for_log(proc: subprocess.Popen[bytes], log: Path, pattern: str, start: int = 0) -> None:
    """Wait until the log, from character `start` on, matches `pattern`."""
    def logged() -> bool:
        return bool(re.search(pattern, log.read_text(errors="replace")[start:]))

    wait_for(lambda: logged() or proc.poll() is not None, f"{pattern!r} in {log}")
    if not logged():
        raise SimError(f"it exited before logging {pattern!r}:\n{log.read_text(errors='replace')[-2000:]}")


@dataclass
class SM:
    """One opensm. `dir` holds its log, cache and dump files."""

    proc: subprocess.Popen[bytes]
    dir: Path

    def log(self) -> str:
        return (self.dir / "opensm.log").read_text(errors="replace")

    def sweep(self) -> None:
        """Force a heavy sweep on a master and wait for it."""
        start = len(self.log())
        self.proc.send_signal(signal.SIGHUP)
        _wait_for_log(self.proc, self.dir / "opensm.log", "SUBNET UP", start)


class Sim:
    """A private ibsim. Leaving the `with` block kills all that it started."""

    def __init__(self, net: Net) -> None:
        self.net = net
        self._sock = f"ibsim-{uuid.uuid4().hex[:16]}"
        self._procs: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Sim:
        self.dir = Path(tempfile.mkdtemp(prefix="ibsim-")).resolve()
        nodes = self.net.nodes.values()
        argv = ["ibsim", "-s", "-I", "-L", "49152"]  # -I: allow duplicate GUIDs
        argv += ["-N", str(len(nodes)), "-S", str(len(self.net.switches) + 1)]
        argv += ["-P", str(sum(n.nports + 1 for n in nodes)), "net"]
        try:
            (self.dir / "net").write_text(self.net.text())
            with open(self.dir / "ibsim.log", "wb") as log:
                self.ibsim = self.spawn(
                    *argv, env={**self._bare_env(), "LD_PRELOAD": ""}, bufsize=0,
                    stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log,
                )
            self.cmd("")  # the first prompt comes before the sockets are bound
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exc: object) -> None:
        while self._procs:
            _kill(self._procs.pop())
        shutil.rmtree(self.dir, ignore_errors=True)

    def cmd(self, line: str) -> str:
        """Run one ibsim console command to completion and return its output."""
        if len(line) > 125 or "\n" in line:
            raise ValueError("a console command is one line of at most 125 characters")
        assert self.ibsim.stdin and self.ibsim.stdout
        out, end = bytearray(), b"sim> #endsim> "
        try:
            self.ibsim.stdin.write(f"{line}\n#end\n".encode())  # comments are echoed
            while not out.endswith(end):
                if not select.select([self.ibsim.stdout], [], [], PATIENCE)[0]:
                    raise SimError(f"ibsim did not answer {line!r}")
                if not (chunk := self.ibsim.stdout.read(1 << 16)):
                    raise BrokenPipeError
                out += chunk
        except BrokenPipeError:
            raise SimError("ibsim died:\n" + (self.dir / "ibsim.log").read_text()[-2000:]) from None
        text = out[: -len(end)].decode(errors="replace")
        if re.match(r"# (?!Net status)|command '", text):
            raise SimError(f"{line}: {text.strip()}")
        return text

    def _bare_env(self, host: str | None = None, preload: Sequence[str | Path] = ()) -> dict[str, str]:
        env = {k: v for k, v in tool_environment().items() if not k.startswith(("IBSIM_", "SIM_"))}
        return env | {
            "IBSIM_SOCKNAME": self._sock,
            "SIM_HOST": host or self.net.hosts[0],
            **preloading([*preload, next(tool_root().glob("usr/lib/*/umad2sim/libumad2sim.so"))]),
        }

    def env(self, host: str | None = None, preload: Sequence[str | Path] = ()) -> dict[str, str]:
        """Environment for a client on `host` (default: the first host).

        `preload` libraries go between steady.c and libumad2sim. Run the client in a writable
        directory such as `self.dir`: the fake sysfs is made at ./sys-<pid>.
        """
        return self._bare_env(host, [compiled("steady", *SHIM_FLAGS), *preload]) | {"MAD_PATIENCE": "100"}

    def spawn(self, *argv: str | Path, host: str | None = None, **popen: Any) -> subprocess.Popen[bytes]:
        """Start a background client. It is killed if the calling thread ends."""
        popen = {"env": self.env(host), "cwd": self.dir, "stdin": subprocess.DEVNULL} | popen
        proc = subprocess.Popen(without_adapters(argv), start_new_session=True, preexec_fn=_die_with_parent, **popen)
        self._procs.append(proc)
        return proc

    def run(
        self, *argv: str | Path, host: str | None = None, env: Mapping[str, str] | None = None,
    ) -> subprocess.CompletedProcess[str]:
        """Run a client to its end; `env` is added to `self.env(host)`."""
        pipe = subprocess.PIPE
        proc = self.spawn(*argv, env={**self.env(host), **(env or {})}, stdout=pipe, stderr=pipe)
        try:
            out, err = (b.decode(errors="replace") for b in proc.communicate(timeout=PATIENCE))
        finally:
            self.kill(proc)
        return subprocess.CompletedProcess(argv, proc.returncode, out, err)

    def kill(self, proc: subprocess.Popen[bytes]) -> None:
        """Kill a client and free its slot (ibsim has 10, and dead clients keep theirs).

        Killing an SM clears its port's IsSM bit, as the kernel would.
        """
        _kill(proc)
        for slot, pid in re.findall(r"Client (\d+): pid (\d+)", self.cmd("Attached")):
            if not os.path.exists(f"/proc/{pid}"):
                self.cmd(f"X {slot}")

    def start_sm(
        self, host: str | None = None, *, engine: str = "minhop", priority: int = 0,
        once: bool = False, config: Mapping[str, object] | None = None, partitions: str = "",
    ) -> SM:
        """Start opensm on `host` and wait until it is master or standby.

        By default it sweeps only on `SM.sweep()`, so injected faults stay put.
        `once` kills it after the first sweep. `config` overrides opensm.conf keys.
        """
        home = Path(tempfile.mkdtemp(prefix="sm-", dir=self.dir))
        (home / "partitions.conf").write_text(partitions or "Default=0x7fff,ipoib:ALL=full;\n")
        port_guid = self.net.nodes[host or self.net.hosts[0]].guid + (host not in self.net.switches)
        options: dict[str, object] = {
            "guid": hex(port_guid),  # it can bind to no port but the simulated one
            "routing_engine": engine, "sm_priority": priority,
            "sweep_interval": 0, "sweep_on_trap": False, "fsync_high_avail_files": False,
            "log_file": home / "opensm.log", "force_log_flush": True, "dump_files_dir": home,
            "partition_config_file": home / "partitions.conf", **(config or {}),
        }
        (home / "opensm.conf").write_text("".join(
            f"{k} {str(v).upper() if isinstance(v, bool) else v}\n" for k, v in options.items()
        ))
        (home / "opensm.log").touch()
        env = self._bare_env(host) | {"OSM_CACHE_DIR": str(home), "OSM_TMP_DIR": str(home)}
        with open(home / "stdout", "wb") as out:
            sm = SM(self.spawn("opensm", "-F", f"{home}/opensm.conf", env=env, stdout=out, stderr=out), home)
        _wait_for_log(sm.proc, home / "opensm.log", "SUBNET UP|Entering STANDBY")
        if once:
            self.kill(sm.proc)
        return sm

    def start_ping_server(self, host: str, program: str = "ibping") -> subprocess.Popen[bytes]:
        """Start `ibping -S` and wait until it listens: libumad2sim crashes on a packet that comes earlier."""
        env = self.env(host) | {"SIM_SET_ISSM": "1"}  # ibsim hands requests only to clients that claim to be an SM
        # With -dd the stock server logs each call of libibumad, and with -v ours says when it answers.
        log = self.dir / f"ibping-{uuid.uuid4().hex}.log"
        with open(log, "wb") as out:
            proc = self.spawn(program, "-S", "-v", "-dd", env=env, stdout=out, stderr=out)
        _wait_for_log(proc, log, "umad_recv|answering on")
        return proc

    def lid(self, name: str) -> int:
        """The LID of a switch, or of a host's first port; 0 if it has none."""
        found = re.search(r"\t lid (\d+) lmc", self.cmd(f'Dump "{name}"'))
        return int(found[1]) if found else 0

    def set_route(self, path: str, lid: int, port: int) -> None:
        """Change one entry in the table of the switch at directed `path`, such as "0,1"; port 255 is no route."""
        done = self.run(compiled("setlft", "-libmad"), path, str(lid), str(port))
        if done.returncode:
            raise SimError(f"setlft failed: {done.stderr}")

    def shim_env(self, *, delay_us: int = 0, count: Path | None = None) -> dict[str, str]:
        """`env` for `run` that delays each reply, or appends "class attribute count" lines to `count`."""
        shim = [compiled("madshim", *SHIM_FLAGS)]
        return {
            "LD_PRELOAD": self.env(preload=shim)["LD_PRELOAD"],
            "MAD_DELAY_US": str(delay_us), **({"MAD_COUNT": str(count)} if count else {}),
        }
