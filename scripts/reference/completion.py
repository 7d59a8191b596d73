"""Completion for bash and zsh."""

import re
import shlex

from .program import NOTICE, Command, Option, Program

BASH = """\
# shellcheck shell=bash
# {notice}

# Sets `flags`, and `valued` to those that take an argument, each as FLAG=ARGUMENT.
_ibdoctor_options() {{
    case $1 in
{cases}
    *) return 1 ;;
    esac
}}

_ibdoctor() {{
    local word=$2 previous=$3 command=${{COMP_WORDS[1]}} flags valued argument entry kind=(-f)

    if [[ $COMP_CWORD == 1 && $word != -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W '{commands}' -- "$word")
        return
    fi
    _ibdoctor_options "$command" || _ibdoctor_options node
    [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    [[ $word != = ]] || word=
    for entry in $valued; do
        [[ ${{entry%%=*}} != "$previous" ]] || argument=${{entry#*=}}
    done
    case ${{argument:-$command:$word}} in
    FILE) ;;
    DIR) kind=(-d) ;;
    DEVICE) kind=(-W "$(command ls /sys/class/infiniband 2>/dev/null)") ;;
    *'|'*) kind=(-W "${{argument//|/ }}") ;;
    [[:upper:]]*) return ;;
    *:-*) kind=(-W "$flags --help") ;;
    causes:*) kind=(-W '{causes}') ;;
    probe:*) kind=(-A hostname) ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${{kind[@]}}" -- "$word")
}}

complete -o filenames -F _ibdoctor ibdoctor
"""

ZSH = """\
#compdef ibdoctor
# {notice}

local -a commands=(
{commands}
) devices=(/sys/class/infiniband/*(N:t))
local command=node

if (( CURRENT == 2 )) && [[ $PREFIX != -* ]]; then
    _describe command commands
    return
elif [[ $words[2] != -* ]]; then
    command=$words[2]
    shift words
    (( CURRENT-- ))
fi

case $command in
{cases}
esac
"""


def bash(program: Program) -> str:
    cases = []
    for command in program.commands + program.classic:
        flags = [(flag, option.argument if option.choices else re.sub("[^A-Z_]", "", option.argument.upper()))
                 for option in command.options for flag in option.flags]
        cases += [f"    {command.name})", f"        flags='{' '.join(flag for flag, _ in flags)}'",
                  f"        valued='{' '.join(f'{flag}={argument}' for flag, argument in flags if argument)}'",
                  "        ;;"]
    return BASH.format(notice=NOTICE, cases="\n".join(cases),
                       commands=" ".join(command.name for command in program.commands + program.classic),
                       causes=" ".join(cause["id"] for cause in program.causes))


def zsh_specs(option: Option) -> list[str]:
    about, label = (re.sub(r"[][:\\]", r"\\\g<0>", text) for text in (option.about, option.argument))
    action = {"FILE": "_files", "DIR": "_files -/", "DEVICE": "compadd -a devices"}.get(
        option.argument, f"({' '.join(option.choices)})" if option.choices else " ")
    if not option.argument:
        return [f"{flag}[{about}]" for flag in option.flags]
    return [f"*{flag}{'=' if flag.startswith('--') else '+'}[{about}]:{label}:{action}" for flag in option.flags]


def zsh_case(program: Program, command: Command) -> str:
    rest = {"causes": f"1:cause:({' '.join(cause['id'] for cause in program.causes)})", "probe": "1:peer:_hosts"}
    specs = [*(spec for option in command.options for spec in zsh_specs(option)), "--help[Show the help]",
             rest.get(command.name, "*:file:_files")]
    return " \\\n    ".join([f"{command.name}) _arguments", *map(shlex.quote, specs)]) + " ;;"


def zsh(program: Program) -> str:
    commands = program.commands + program.classic
    return ZSH.format(notice=NOTICE, cases="\n".join(zsh_case(program, command) for command in commands),
                      commands="\n".join("    " + shlex.quote(f"{each.name}:{each.summary}") for each in commands))
