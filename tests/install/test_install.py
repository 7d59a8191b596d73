"""`meson install`, the packages, and the libraries that they may count on."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from support import BUILD, IBDOCTOR, ROOT, causes, parse_report, run

EXAMPLE = ROOT / "examples/sminfo-not-permitted.txt"
PROBE = BUILD / "ibdoctor-probe"
RHEL_8 = {"libglib2.0-0": "2.56.4", "libjansson4": "2.14", "libyaml-0-2": "0.1.7", "libpcre2-8-0": "10.32",
          "libarchive13": "3.3.3", "libsmartcols1": "2.32.1", "libsqlite3-0": "3.26.0", "libibumad3": "32",
          "libibmad5": "32", "libibverbs1": "32", "librdmacm1": "32"}


def output(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def diagnosis(program):
    return causes(parse_report(subprocess.run([program, "explain", "--json", EXAMPLE], capture_output=True, text=True)))


def check_tree(prefix):
    assert diagnosis(prefix / "bin/ibdoctor")[0] == "no-smi"
    probed = subprocess.run([prefix / "bin/ibdoctor", "probe", "--save", "-"], capture_output=True, text=True)
    assert '"steps"' in probed.stdout, probed.stderr
    assert output(prefix / "libexec/ibdoctor/classic/sminfo", "--help") == run("sminfo", "--help").stdout
    for pattern in ("share/man/man1/ibdoctor.1*", "share/man/man1/ibdoctor-explain.1*", "share/zsh/*/_ibdoctor",
                    "share/bash-completion/completions/ibdoctor", "share/doc/ibdoctor/schemas/report.schema.json"):
        assert list(prefix.glob(pattern)), pattern
    assert [path.name for path in (prefix / "bin").iterdir()] == ["ibdoctor"]
    assert not list(prefix.rglob("systemd"))


def test_an_installed_tree_works_after_a_move(tmp_path):
    output("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", tmp_path / "root")
    check_tree(next(tmp_path.rglob("bin")).parent.rename(tmp_path / "moved"))


def test_only_the_probe_needs_libibverbs():
    assert not re.search("libibverbs|librdmacm", output("ldd", IBDOCTOR))


def test_one_version_everywhere():
    version = re.search(r"^Version: +(\S+)", (ROOT / "packaging/ibdoctor.spec").read_text(), re.MULTILINE)[1]
    assert run("--version").stdout == f"ibdoctor {version}\n"


def imported_symbols():
    loaded_later = re.findall(r"\barchive_\w+", (ROOT / "src/base/libarchive.c").read_text())
    return {*re.findall(r" [Uw] (\w+)", output("nm", "-Du", IBDOCTOR, PROBE)), *loaded_later}


@pytest.mark.parametrize("package", RHEL_8)
def test_no_call_is_newer_than_rhel_8(package):
    """Debian records the release that each symbol came with."""
    table = output("dpkg-query", "--control-show", package, "symbols")
    used = imported_symbols()
    since = {name: version for name, version in re.findall(r"^ (\w+)@\S+ (?:\d+:)?([\d.]*\d)", table, re.MULTILINE)}
    newest = [*map(int, RHEL_8[package].split(".")), 99]
    assert since
    assert {name: since[name] for name in used & since.keys() if list(map(int, since[name].split("."))) > newest} == {}


def test_no_call_is_newer_than_glibc_2_28():
    library = output("cc", "-print-file-name=libc.so.6").strip()
    releases = {}
    for name, minor in re.findall(r"(\w+)@+GLIBC_2\.(\d+)", output("nm", "-D", "--defined-only", library)):
        releases.setdefault(name, []).append(int(minor))
    newer = {name for name in imported_symbols() if min(releases.get(name, [0])) > 28}
    # These were inline functions before.
    assert {name for name in newer if not re.fullmatch(r"[fl]?stat(at)?(64)?", name)} == set()


def packaged(kind, folder):
    return Path(output(ROOT / "scripts/package", kind, env={**os.environ, "IBDOCTOR_DIST": str(folder)}).strip())


@pytest.mark.slow
def test_the_deb(tmp_path):
    package = packaged("deb", tmp_path)
    output("dpkg-deb", "--raw-extract", package, tmp_path / "root")
    check_tree(tmp_path / "root/usr")
    assert sorted(path.name for path in (tmp_path / "root/DEBIAN").iterdir()) == ["control", "md5sums"]
    assert "libibverbs" not in output("dpkg-deb", "--field", package, "Depends")
    assert "libibverbs" in output("dpkg-deb", "--field", package, "Recommends")


@pytest.mark.slow
def test_the_rpm(tmp_path):
    package = packaged("rpm", tmp_path)
    subprocess.run(["cpio", "-id"], input=subprocess.check_output(["rpm2cpio", package]), cwd=tmp_path, check=True)
    check_tree(tmp_path / "usr")
    assert not output("rpm", "-qp", "--scripts", package)
    assert "libibverbs" not in output("rpm", "-qp", "--requires", package)


@pytest.mark.slow
def test_the_archive(tmp_path):
    output("tar", "-C", tmp_path, "--strip-components=1", "-xf", packaged("archive", tmp_path))
    check_tree(tmp_path)
    needed = re.findall(r"NEEDED.*\[(.*)\]", output("readelf", "--dynamic", *tmp_path.glob("libexec/ibdoctor/real/*")))
    carried = {path.name for path in tmp_path.glob("libexec/ibdoctor/runtime/*")}
    assert {name for name in needed if not name.startswith("ld-")} - carried == {"libibverbs.so.1", "librdmacm.so.1"}
    assert b"libarchive.so" not in (tmp_path / "libexec/ibdoctor/real/ibdoctor").read_bytes()
    # As on a host whose glibc is the older one.
    (tmp_path / "libexec/ibdoctor/runtime/glibc-minor").write_text("999\n")
    check_tree(tmp_path)
