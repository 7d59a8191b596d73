"""docs/commands.md and docs/causes.md."""

import itertools
import re
from operator import itemgetter

from .program import EXIT_STATUS, NOTICE, Command, Option, Program


def prose(text: str) -> str:
    """Escapes all but the spans in backquotes."""
    return re.sub(r"`[^`]*`|[\\*<|]|\b_|_\b", lambda found: found[0] if len(found[0]) > 1 else "\\" + found[0], text)


def block(lines: list[str]) -> str:
    return "\n".join(["```", *lines, "```"])


def table(heading: str, rows: list[tuple[str, str]]) -> str:
    return "\n".join([heading, "|---|---|", *(f"| {first} | {prose(second)} |" for first, second in rows)])


def option_table(options: list[Option]) -> str:
    return table("| Option | Meaning |", [(f"`{option}`".replace("|", "\\|"), option.about) for option in options])


def page(title: str, parts: list[str]) -> str:
    return "\n\n".join([f"<!-- {NOTICE} -->\n# {title}", *parts]) + "\n"


def command_parts(command: Command, shared: list[Option]) -> list[str]:
    has_shared = set(shared) <= set(command.options)
    own = [option for option in command.options if not has_shared or option not in shared]
    return [f"## {command.name}", block([command.synopsis]), prose(command.about),
            *([option_table(own)] if own else []),
            *(["It also takes the [shared options](#shared-options)."] if has_shared else []), block(command.examples)]


def commands(program: Program) -> str:
    shared = program.shared_options()
    return page("Commands", [
        f"With no command, `ibdoctor` runs `node`. Exit status: {EXIT_STATUS}",
        table("| Command | Job |", [(f"[`{each.name}`](#{each.name})", each.summary) for each in program.commands]),
        "## Shared options", option_table(shared),
        *(part for command in program.commands for part in command_parts(command, shared)),
        "## The classic commands",
        "`ibdoctor COMMAND --help` and `man ibdoctor-classic` list their options.",
        table("| Command | Job |", [(f"`{each.name}`", each.summary) for each in program.classic]),
    ])


def causes(program: Program) -> str:
    parts = ["Every finding has one of these causes. `ibdoctor causes ID` shows the same in a terminal."]
    groups = [(group, list(members)) for group, members in itertools.groupby(program.causes, itemgetter("group"))]
    parts.append("\n".join(f"- **{group}:** " + ", ".join(f"[{cause['id']}](#{cause['id']})" for cause in members)
                           for group, members in groups))
    for group, members in groups:
        parts.append(f"## {group}")
        for cause in members:
            parts += [f"### {cause['id']}", f"**{prose(cause['title'])}.** {prose(cause['about'])}",
                      "\n".join(f"- {prose(symptom)}" for symptom in cause["symptoms"]),
                      "Confirm:", block(cause["confirm"]), f"Fix: {prose(cause['fix'])}"]
    return page("Causes", parts)
