"""The help, the man pages and the completions."""

import re
import shlex
import subprocess

import pytest
from support import PATIENCE, ROOT, run

COMPLETION = ROOT / "packaging/completion"
COMMANDS = re.findall(r"^IBDR_COMMAND\((\w+)", (ROOT / "src/cli/commands.def").read_text(), re.MULTILINE)


def test_the_committed_pages_are_current():
    done = subprocess.run([ROOT / "scripts/refresh-docs", "--check"], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", ""), "run scripts/refresh-docs"


@pytest.mark.parametrize("command", COMMANDS)
def test_the_examples_of_each_command_use_real_options(command):
    options, examples = run(command, "--help").stdout.split("\nExamples:\n")
    name = "" if command == "node" else f" {command}"
    uses = re.findall(rf"ibdoctor{name}\b([^#|'$\n]*)", examples)
    assert uses
    for flag in re.findall(r" (--?[a-zA-Z][\w-]*)", "".join(uses)):
        assert re.search(rf" {flag}[ ,]", options), flag


def test_the_man_pages_are_sound():
    pages = sorted(ROOT.glob("packaging/man/*"))
    complaints = subprocess.run(["mandoc", "-Tlint", "-Wwarning", *pages], capture_output=True, text=True).stdout
    assert [line for line in complaints.splitlines() if "missing date" not in line] == []
    assert {f"ibdoctor-{command}.1" for command in COMMANDS} < {page.name for page in pages}


CASES = [("ibdoctor expl", "explain"), ("ibdoctor smin", "sminfo"), ("ibdoctor --jso", "--json"),
         ("ibdoctor bundle --red", "--redact"), ("ibdoctor causes meml", "memlock-limit"),
         ("ibdoctor explain jo", "job.log"), ("ibdoctor fabric --save jo", "job.log"),
         ("ibdoctor host --root r", "root"), ("ibdoctor cluster --engine pd", "pdsh")]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "job.log").touch()
    (tmp_path / "report").touch()
    (tmp_path / "root").mkdir()
    return tmp_path


@pytest.mark.parametrize("line, expected", [*CASES, ("ibdoctor fabric --pause jo", "")])
def test_bash_completes(folder, line, expected):
    words = line.split()
    script = (f". {shlex.quote(str(COMPLETION / 'ibdoctor'))}; COMP_WORDS=({line}); COMP_CWORD={len(words) - 1}; "
              f'_ibdoctor ibdoctor {words[-1]} {words[-2]}; echo "${{COMPREPLY[*]}}"')
    assert subprocess.check_output(["bash", "-c", script], cwd=folder, text=True).strip() == expected


def test_zsh_completes(folder):
    """Types each line and a tab into a real shell, which prints the line instead of running it."""
    script = """
        zmodload zsh/zpty
        zpty shell zsh -fi
        zpty -w shell "fpath=(${(q)1} \\$fpath); autoload compinit; compinit -uD"
        zpty -w shell "ibdoctor() { print GOT\\${:-:} \\$@: }"
        for line in ${@[2,-1]}; do
            zpty -w shell $line$'\\t'
            zpty -r -m shell reply '*GOT: *:*'
            print -r -- ${${reply##*GOT: }%%:*}
        done"""
    got = subprocess.check_output(["zsh", "-fc", script, "zsh", COMPLETION, *(line for line, _ in CASES)], cwd=folder,
                                  text=True, timeout=PATIENCE)
    assert [line.split()[-1].rstrip("/") for line in got.splitlines()] == [expected for _, expected in CASES]
