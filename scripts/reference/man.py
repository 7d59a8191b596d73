"""The man pages."""

import re

from .program import EXIT_STATUS, NOTICE, Command, Program


def roff(text: str) -> str:
    text = re.sub(r"`([^`]*)`", r"\\fB\1\\fR", text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq"))
    return "\\&" + text if text.startswith(".") else text


def item(label: str, text: str) -> list[str]:
    return [".TP", f"\\fB{roff(label)}\\fR", roff(text)]


def example(lines: list[str]) -> list[str]:
    return [".nf", *map(roff, lines), ".fi"]


def options(command: Command) -> list[str]:
    return [line for option in command.options for line in item(str(option), option.about)]


def page(name: str, summary: str, body: list[str], see_also: list[str]) -> str:
    return "\n".join([f'.\\" {NOTICE}', f'.TH {name.upper()} 1 "" ibdoctor', ".SH NAME",
                      roff(f"{name} - {summary[0].lower()}{summary[1:]}"), *body,
                      ".SH SEE ALSO", ", ".join(f"\\fB{roff(other)}\\fR(1)" for other in see_also)]) + "\n"


def command_page(command: Command) -> str:
    return page(f"ibdoctor-{command.name}", command.summary, [
        ".SH SYNOPSIS", roff(command.synopsis), ".SH DESCRIPTION", roff(command.about),
        ".SH OPTIONS", *options(command), ".SH EXAMPLES", *example(command.examples)], ["ibdoctor"])


def classic_page(program: Program) -> str:
    body = [".SH DESCRIPTION",
            roff("Run them as `ibdoctor COMMAND`, or put the folder `libexec/ibdoctor/classic` first in PATH.")]
    for command in program.classic:
        body += [f".SS {roff(command.name)}", roff(command.synopsis), ".PP", roff(command.about), *options(command),
                 ".PP", *example(command.examples)]
    return page("ibdoctor-classic", "The classic InfiniBand commands, live or from a saved file", body, ["ibdoctor"])


def main_page(program: Program) -> str:
    return page("ibdoctor", "Find out why InfiniBand or RDMA is broken", [
        ".SH SYNOPSIS", "ibdoctor [COMMAND] [OPTION]...", ".SH DESCRIPTION", roff(program.about),
        ".SH COMMANDS", roff("With no command, it runs `node`."),
        *(line for command in program.commands for line in item(command.name, command.summary)),
        ".PP", roff("The classic commands: " + ", ".join(command.name for command in program.classic) + "."),
        ".SH OPTIONS", *item("-h, --help", "List the commands or, after one, its options"),
        *item("-V, --version", "Print the version"),
        ".SH EXIT STATUS", roff(EXIT_STATUS), ".SH EXAMPLES", *example(program.examples),
    ], [*(f"ibdoctor-{command.name}" for command in program.commands), "ibdoctor-classic"])


def pages(program: Program) -> dict[str, str]:
    return {"ibdoctor.1": main_page(program), "ibdoctor-classic.1": classic_page(program),
            **{f"ibdoctor-{command.name}.1": command_page(command) for command in program.commands}}
