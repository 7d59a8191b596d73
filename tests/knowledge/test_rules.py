"""Every entry of the knowledge has a source, and takes part in the diagnosis of each of its examples."""

import json
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest
import yaml
from support import BUILD, ROOT, RUNNER, causes, explain, report

FILES = sorted(path.relative_to(ROOT / "knowledge") for path in (ROOT / "knowledge").glob("*/*.yaml"))
RULE_FILES = [path for path in FILES if path.parent.name != "causes" and path.stem != "calls"]
LOGS = Path(__file__).parent / "program_logs"


@cache
def entries(path):
    """Each entry, with its line."""
    text = (ROOT / "knowledge" / path).read_text()
    document = yaml.load(text, yaml.CBaseLoader)
    return [
        (node.start_mark.line + 1, entry)
        for key, nodes in yaml.compose(text, yaml.CBaseLoader).value
        if key.value in ("signatures", "meanings", "clues", "checks")
        for node, entry in zip(nodes.value, document[key.value])
    ]


def examples(path):
    for line, entry in entries(path):
        assert entry["source"], f"{path}:{line}"
        for text in entry["example"] if isinstance(entry["example"], list) else [entry["example"]]:
            yield line, entry, text


def explain_all(texts):
    command = [*RUNNER, BUILD / "tests" / "knowledge-driver"]
    done = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def complaint(path, line, entry, result):
    if not any(rule.endswith(f"{path}:{line}") for rule in result["rules"]):
        return f"it takes no part; these do: {result['rules']}"
    quiet = "match" in entry and entry.get("role") in ("harmless", "fact") and "facts" not in entry
    expected = entry.get("expect", "ok" if quiet else None)
    if expected and (causes(result) or ["ok"])[0] != expected:
        return f"expected {expected}, got {causes(result)}"
    if result.get("unexplained") and "\n" not in entry["example"] and path.stem not in ("guesses", "phrases"):
        return f"unexplained: {result['unexplained']}"
    for finding in result["findings"]:
        if re.search(r"\{[a-z_.]+(:[^}]*)?\}", finding["title"] + finding.get("why", "")):
            return f"a placeholder is left in {finding['title']}"
    return None


@pytest.mark.parametrize("path", RULE_FILES, ids=str)
def test_examples(path):
    cases = list(examples(path))
    results = explain_all([text for _, _, text in cases])
    complaints = [
        f"{path}:{line}: {text!r}: {complaint(path, line, entry, result)}"
        for (line, entry, text), result in zip(cases, results)
        if complaint(path, line, entry, result)
    ]
    if complaints or not cases:
        pytest.fail("\n".join(complaints), pytrace=False)


def test_the_fast_scan_of_a_long_log_finds_what_a_paste_does():
    lines = [
        text.strip()
        for path in RULE_FILES
        for _, entry, text in examples(path)
        if "match" in entry and "\n" not in text.strip()
    ]
    text = "\n\n".join(lines)
    filler = "step 1 of the solver converged, residual 0.25\n" * 30000
    pasted, skimmed = explain_all([text, filler + text])
    assert len(pasted["rules"]) > 900
    signatures = {f"{path}:{line}" for path in RULE_FILES for line, entry in entries(path) if "match" in entry}
    lost = {"/".join(rule.split("/")[-2:]) for rule in set(pasted["rules"]) - set(skimmed["rules"])}
    assert lost & signatures == set()


@pytest.mark.parametrize("log", sorted(LOGS.glob("*/*")), ids=lambda log: str(log.relative_to(LOGS)))
def test_whole_logs_get_the_cause_that_their_folder_names(log):
    parsed = report("explain", log)
    assert (causes(parsed) or [parsed["verdict"]])[0] == log.parent.name


def test_a_site_adds_rules_and_wins_ties(tmp_path):
    (tmp_path / "site.yaml").write_text(
        "program: Ours\n"
        "signatures:\n  - {match: 'fabric gizmo {device} exploded', causes: {link-down: 90}, says: 'Gizmo {device}'}\n"
        "meanings:\n  - {when: [call = reg_mr, errno = ENOMEM], causes: {module-option: 90}}\n"
    )
    assert explain("fabric gizmo mlx5_4 exploded", "--knowledge", tmp_path)["findings"][0]["title"] == "Gizmo mlx5_4"
    assert causes(explain("ibv_reg_mr failed: errno 12", "--knowledge", tmp_path))[0] == "module-option"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("signatures:\n  - {match: some text, causes: {no-such: 1}}\n", 'site.yaml:2: there is no cause "no-such"'),
        ("signatures:\n  - {match: 'some text {_:(}'}\n", "site.yaml:2"),
        ("signatures:\n  - {macth: some text}\n", 'there is no key "macth"'),
        ("clues:\n  - when: ['a ~ (']\n", "site.yaml:2"),
        ("signatures: [\n", "site.yaml"),
    ],
)
def test_a_mistake_in_a_site_rule_is_reported_with_its_place(tmp_path, text, problem):
    (tmp_path / "site.yaml").write_text(text)
    parsed = explain("anything", "--knowledge", tmp_path)
    assert parsed["verdict"] == "unknown"
    assert problem in parsed["unchecked"][0]["why"]


def test_sampling_the_progress_lines_of_a_long_log_loses_no_failure():
    progress = "iteration 900/5000 | consumed samples: 921600 | lm loss: 2.1"
    failure = "NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129"
    start = "NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>\n"
    assert causes(explain(start + f"{progress}\n" * 50000 + f"{progress} {failure}\n"))[0] == "roce-lossless"


def test_a_launcher_that_only_reports_the_failure_is_not_a_second_fault():
    failure = "RuntimeError: NCCL error: unhandled system error\n"
    launcher = "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\n"
    assert causes(explain(failure + launcher)) == causes(explain(failure))
