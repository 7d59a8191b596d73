"""The commands, options and causes, read from the built program."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("IBDOCTOR_BUILD", "build")
NOTICE = "Written by scripts/refresh-docs from the program itself. Do not edit."
EXIT_STATUS = "0 ok, 1 warning, 2 fault, 3 unknown: too little could be checked, or wrong usage."


@dataclass(frozen=True)
class Option:
    flags: tuple[str, ...]
    argument: str
    about: str

    @property
    def choices(self) -> list[str]:
        """Of an argument such as rc|cm|ud."""
        return self.argument.split("|") if re.fullmatch(r"[a-z]+(\|[a-z]+)+", self.argument) else []

    def __str__(self) -> str:
        return f"{', '.join(self.flags)} {self.argument}".strip()


@dataclass
class Command:
    name: str
    summary: str
    synopsis: str
    about: str
    options: list[Option]
    examples: list[str]


def ask(*arguments: str) -> str:
    return subprocess.check_output([BUILD / "ibdoctor", *arguments], text=True)


def snapshot_schema() -> str:
    """With each innermost object on one line."""
    text = subprocess.check_output([BUILD / "tests/snapshot-schema"], text=True)
    return re.sub(r"\{\n([^{}]*)\}", lambda found: "{" + " ".join(found[1].split()) + "}", text)


def section(text: str, heading: str) -> list[str]:
    """The indented lines under a heading of a help text."""
    found = re.search(rf"^{heading}.*:\n((?:  .*\n)+)", text, re.MULTILINE)
    if not found:
        raise SystemExit(f"This help has no part called {heading}:\n{text}")
    return [line[2:].rstrip() for line in found[1].splitlines()]


def read_option(line: str) -> Option:
    form, about = re.split(" {2,}", line.strip(), maxsplit=1)
    flags, _, argument = form.replace(", -", ",-").partition(" ")
    return Option(tuple(flags.split(",")), argument, about)


def read_command(name: str, summary: str = "") -> Command:
    text = ask(name, "--help")
    synopsis, about = text.removeprefix("Usage: ").split("\n\nOptions:")[0].split("\n\n", 1)
    about = " ".join(about.split())
    return Command(name, summary or re.split(r"[.:](?: |$)", about)[0], synopsis, about,
                   [read_option(line) for line in section(text, "Options")], section(text, "Examples"))


class Program:
    def __init__(self) -> None:
        text = ask("--help")
        self.about = " ".join(text.split("\n\n")[0].split())
        self.examples = section(text, "Examples")
        self.commands = [read_command(line.split()[0], line.split("  ")[-1].strip())
                         for line in section(text, "Commands")]
        self.classic = [read_command(name) for name in " ".join(section(text, "The classic commands")).split()]
        self.causes: list[dict[str, Any]] = json.loads(ask("causes", "--json"))["causes"]

    def shared_options(self) -> list[Option]:
        """Those of every diagnosing command."""
        explain, host = (command for command in self.commands if command.name in ("explain", "host"))
        return [option for option in host.options if option in explain.options]
