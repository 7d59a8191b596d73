"""Files as people save and paste them give the same result as clean ones."""

import bz2
import gzip
import html
import io
import json
import lzma
import os
import quopri
import random
import subprocess
import tarfile
import textwrap
import zipfile

import pytest
from support import IBDOCTOR, ROOT, RUNNER, causes, explain, report, run

CLEAN = {path.stem: path.read_text() for path in (ROOT / "examples").glob("*.txt") if "html" not in path.stem}
STORM = CLEAN["gpfs-retry-storm"]


def each_line(prefix="", suffix=""):
    return lambda text: "".join(f"{prefix}{line}{suffix}\n" for line in text.splitlines())


FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "no last line end": str.rstrip,
    "quoted": each_line("> > "),
    "indented": each_line("\t  ", "  "),
    "double spaced": each_line(suffix="\n"),
    "colour": each_line("\x1b[1;31m", "\x1b[0m"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "html": lambda text: "<div>" + html.escape(text).replace("\n", "<br>") + "</div>",
    "markdown": lambda text: f"Hi all, I get this:\n\n```\n{text}\n```\nThanks, any ideas?\n",
    "mail": lambda text: b"Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(text.encode()),
    "wrapped": lambda text: "\n".join(
        textwrap.fill(line, 72, break_long_words=False, break_on_hyphens=False) for line in text.splitlines()
    ),
    "pdsh": each_line("node17: "),
    "slurm": each_line(" 12: "),
    "syslog": each_line("Mar  3 10:00:01 node17 job[99]: "),
    "journal": each_line("2024-03-03T10:00:01+0000 node17 job[99]: "),
    "kubectl": each_line("[pod/trainer-0/main] 2024-03-03T10:00:01.123456789Z "),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", CLEAN)
def test_pasted_forms(name, form):
    assert causes(explain(FORMS[form](CLEAN[name])))[:1] == causes(explain(CLEAN[name]))[:1]


@pytest.mark.parametrize("english, translations", [
    ("ls: cannot access '/sys/class/infiniband': No such file or directory", [
        "ls: 无法访问/sys/class/infiniband: 没有那个文件或目录",
        "ls: '/sys/class/infiniband' にアクセスできません: そのようなファイルやディレクトリはありません",
        "ls: '/sys/class/infiniband'에 접근할 수 없음: 그런 파일이나 디렉터리가 없습니다",
        "ls: Zugriff auf '/sys/class/infiniband' nicht möglich: Datei oder Verzeichnis nicht gefunden"]),
    ("ls: cannot access '/dev/infiniband/': No such file or directory", [
        "ls: impossible d'accéder à '/dev/infiniband/': Aucun fichier ou dossier de ce type",
        "ls: невозможно получить доступ к '/dev/infiniband/': Нет такого файла или каталога"]),
    ("# echo connected > /sys/class/net/ib0/mode\nbash: echo: write error: Invalid argument", [
        "# echo connected > /sys/class/net/ib0/mode\nbash: echo: 写入错误：无效的参数",
        "# echo connected > /sys/class/net/ib0/mode\nbash: echo: erreur d'écriture : Argument invalide",
        "# echo connected > /sys/class/net/ib0/mode\nbash: echo: Schreibfehler: Das Argument ist ungültig."]),
    ("rdma_resolve_addr: No such device", ["rdma_resolve_addr: Kein passendes Gerät gefunden"]),
    ("bash: ibstat: command not found", ["bash: ibstat: 未找到命令...", "bash: ibstat\xa0: commande introuvable"]),
])
def test_translated_error_texts(english, translations):
    def titles(text):
        return [(finding["severity"], finding["title"]) for finding in explain(text)["findings"]]

    assert titles(english)
    for translation in translations:
        assert titles(translation) == titles(english), translation


@pytest.mark.parametrize("form", ["```json\n{}```\n", "// from node7\n{}", "[root@node7 ~]# cat node.json\r\n{}"])
def test_a_pasted_snapshot(form):
    parsed = explain(form.format(run("explain", "--save", "-", stdin=STORM).stdout))
    assert causes(parsed) == causes(explain(STORM)) and parsed["unchecked"] == explain(STORM)["unchecked"]


def tarred(data, mode="w:gz", name="logs/mmfs.log"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as archive:
        member = tarfile.TarInfo(name)
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mmfs.log", data)
    return packed.getvalue()


PACKERS = {
    "gz": gzip.compress,
    "xz": lzma.compress,
    "bz2": bz2.compress,
    "zst": lambda data: subprocess.run(["zstd"], input=data, capture_output=True, check=True).stdout,
    "tar": lambda data: tarred(data, "w"),
    "zip": zipped,
    "gz in tar.gz": lambda data: tarred(gzip.compress(data)),
}


@pytest.mark.parametrize("packer", PACKERS)
def test_packed_forms(packer):
    assert explain(PACKERS[packer](STORM.encode()))["findings"][0]["evidence"][0]["count"] == 6


def test_a_cut_off_archive_is_reported_and_read_as_far_as_it_goes():
    packed = gzip.compress(STORM.encode() + random.Random(1).randbytes(400000).hex("\n", 30).encode())
    parsed = explain(packed[: len(packed) * 3 // 4])
    assert causes(parsed)[0] == "link-errors"
    assert "only in part" in parsed["unchecked"][0]["why"]


def test_archives_nested_too_deep_are_refused():
    data = STORM.encode()
    for _ in range(6):
        data = tarred(data)
    assert "nested more than" in explain(data)["unchecked"][0]["why"]


def test_a_missing_file_is_an_error_and_the_others_are_still_read(tmp_path):
    (tmp_path / "log").write_text(STORM)
    done = run("explain", tmp_path / "absent", tmp_path / "log")
    assert "absent: No such file or directory" in done.stderr
    assert "link-errors" in done.stdout and done.returncode == 2


def test_a_folder_is_read_without_following_links_or_opening_pipes(tmp_path):
    logs = tmp_path / "logs"
    (logs / "node1").mkdir(parents=True)
    (logs / "node1" / "mmfs.log").write_text(STORM)
    (tmp_path / "outside").write_text("ibv_open_device: Permission denied")
    (logs / "link").symlink_to(tmp_path / "outside")
    os.mkfifo(logs / "pipe")
    assert causes(report("explain", logs)) == causes(explain(STORM))


@pytest.mark.parametrize(("data", "why"), [(bytes(range(256)) * 40, "not text"), (b"", "no RDMA")])
def test_input_that_is_no_log_gets_a_clear_answer(data, why):
    parsed = explain(data)
    assert parsed["verdict"] == "unknown" and why in parsed["unchecked"][0]["why"]


def test_line_numbers_and_counts_hold_deep_in_a_long_log():
    filler = "step 1 of the solver converged, residual 0.25\n"
    text = (filler * 40000 + "app: ibv_reg_mr failed: errno 12\n") * 3
    proof = explain(text)["findings"][0]["evidence"][0]
    assert (proof["line"], proof["count"]) == (40001, 3)


@pytest.mark.parametrize("seed", range(3))
def test_threads_keep_counts_and_places_where_messages_and_listings_mix(seed):
    rng, lines, first, counts, down = random.Random(seed), ["step 1 converged"] * 70000, {}, {}, []
    while len(lines) < 150000:
        kind = rng.choice(["filler", "ibv_reg_mr", "ibv_create_cq", "listing"])
        if kind == "listing":
            down.append(f"mlx5_{len(down)}")
            lines += [f"CA '{down[-1]}'", "\tCA type: MT4123", "\tNumber of ports: 1", "\tPort 1:", "\t\tState: Down"]
            continue
        count = rng.choice([1, 7, 300, 9000])
        first.setdefault(kind, len(lines) + 1)
        counts[kind] = counts.get(kind, 0) + count
        lines += [f"{kind} failed: errno 12"] * count
    saved = json.loads(run("explain", "--save", "-", stdin="\n".join(lines)).stdout)
    assert {event["text"].split()[0]: (event["origin"]["line"], event["count"]) for event in saved["events"]} == {
        kind: (first[kind], counts[kind]) for kind in first if kind != "filler"
    }
    assert [device["name"] for device in saved["hosts"][0]["devices"]] == down


def test_a_message_is_found_in_a_line_of_megabytes():
    assert causes(explain("x " * 2000000 + "ibv_reg_mr failed: errno 12 " + "y " * 1000))[0] == "memlock-limit"


def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        command = [*RUNNER, IBDOCTOR, "explain"]
        done = subprocess.run(command, input=STORM, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 3 and "No space left" in done.stderr
