"""The HTML report, in a real browser."""

import re

import pytest
from support import run
from testbed.topology import fat_tree2, fat_tree3, ring
from watch.rounds import Rounds

from .browser import Browser
from .fabrics import HOSTILE, Fabric, hostile


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    running = Browser(tmp_path_factory.mktemp("chromium"))
    yield running
    running.close()


@pytest.fixture
def show(browser, tmp_path):
    def write_and_open(source, scheme="light", edit=str):
        page = tmp_path / "report.html"
        run("explain", "-", "--html", page, stdin=source if isinstance(source, str) else source.snapshot())
        page.write_text(edit(page.read_text()))
        browser.open(page, scheme)
        return page

    yield write_and_open
    assert not browser.problems()


def faulty():
    return Fabric().corrupt("leaf1", 5).narrow("host17", 1)


def details(browser):
    return browser.texts(".details")[0]


def tiers(browser):
    return " ".join(browser.texts(".map .tier"))


def test_verdict_comes_first_then_findings_map_and_tables(browser, show):
    show(faulty())
    assert "FAULT" in browser.texts("h1")[0]
    order = [title for title in browser.texts("h2") if title in ("Findings", "Map", "Ports", "Hosts")]
    assert order == ["Findings", "Map", "Ports", "Hosts"]
    assert tiers(browser) == "Spine 4 Leaf 6"
    assert browser.texts(".node .caption") == ["4 hosts"] * 6
    assert {sign.strip() for sign in browser.texts(".node .sign")} <= {"✖", "▲"} and len(browser.texts(".sign")) == 3


def test_clicking_a_finding_shows_its_cable_and_routes(browser, show):
    fabric = faulty()
    show(fabric)
    browser.press("Escape")
    assert "Choose a finding" in details(browser)
    for place, (name, port) in enumerate([("leaf1", 5), ("host17", 1)], 2):
        browser.click(f"#findings > :nth-child({place}) summary")
        assert name in details(browser) and fabric.net.nodes[name].links[port][0] in details(browser)
        assert f"hurts {fabric.routes_across(name, port)} of 552 " in details(browser)
        assert browser.act(".culprit", "getAttribute('d')") and browser.act(".route", "getAttribute('d')")
        routes = browser.texts(".routes li")
        assert routes and all(name in route and re.search("[✖▲]", route) for route in routes)


def test_keyboard_alone(browser, show):
    show(faulty())
    browser.press("Escape")
    for _ in range(40):
        browser.press("Tab")
        if browser.value("document.activeElement.matches('.node')"):
            break
    start = browser.value("document.activeElement.getAttribute('aria-label')")
    for key in "ArrowDown", "ArrowRight", "Enter":
        browser.press(key)
    label = browser.value("document.activeElement.getAttribute('aria-label')")
    assert label.startswith("leaf") and label != start
    assert details(browser).startswith(label.split(",")[0]) and len(browser.texts(".plate > div")) == 8


def test_tables_search_and_sort(browser, show):
    show(faulty())
    browser.type("#ports input", "symbolerror LEAF1")
    assert len(browser.texts("#ports tbody tr")) == 1
    browser.type("#hosts input", "leaf2")
    for _ in range(2):
        browser.click("#hosts th:nth-child(2) button")
    assert browser.texts("#hosts td:nth-child(2)") == ["host11", "host10", "host9", "host8"]
    browser.click("#hosts td button")
    assert details(browser).startswith("host11 mlx5_0")


def test_follows_the_system_theme_and_the_button(browser, show):
    def brightness():
        return int(re.findall(r"\d+", browser.value("getComputedStyle(document.body).backgroundColor"))[0])

    show(faulty(), "dark")
    assert brightness() < 50
    browser.click("#theme")
    assert brightness() > 200


def test_hostile_names_stay_text(browser, show):
    show(hostile())
    browser.click(".node.marked")
    assert browser.value("[window.hit, document.images.length, document.scripts.length]") == [None, 0, 2]
    shown = browser.texts("main")[0]
    assert HOSTILE[0] in shown and "@data@ &lt;b&gt;" in shown and not {"\u202e", "\x1b"} & set(shown)


def test_hostile_log_lines_stay_text(browser, show):
    show("ibv_reg_mr failed: Cannot allocate memory <svg/onload=window.hit=1>\n")
    assert "<svg/onload" in browser.texts("#findings code")[0]
    assert browser.value("[window.hit, document.querySelectorAll('svg').length]") == [None, 0]


def test_readable_without_scripts(browser, show):
    show(faulty(), edit=lambda page: re.sub(r"(?s)<script>.*</script>", "", page))
    assert browser.act("main", "innerText").startswith("FAULT")


def test_nothing_to_check(browser, show):
    show("hello\n")
    assert "UNKNOWN" in browser.texts("h1")[0]


def odd_tree():
    net = fat_tree2(8, 24)
    for port in range(1, 5):
        del net.nodes[net.nodes["leaf5"].links.pop(port)[0]]
    net.link(net.add("manager"), 1, "spine0", 8)
    return net


def tree_with_an_empty_branch():
    net = fat_tree3(16, 900)
    net.link(net.add("spare-spine", 2, switch=True), 1, "core0_0", 16)
    net.link(net.add("spare-leaf", 2, switch=True), 1, "spare-spine", 2)
    return net


@pytest.mark.parametrize("net, expected", [
    (tree_with_an_empty_branch, "Core 64 Spine 121 Leaf 114"),
    (odd_tree, "Spine 4 Leaf 6"), (lambda: ring(5), "Switch 5"),
    (lambda: fat_tree3(8, 128), "Core 16 Spine 32 Leaf 32"),
], ids=["empty branch", "empty leaf and host on spine", "ring", "three tiers"])
def test_tiers(browser, show, net, expected):
    show(Fabric(net()))
    assert tiers(browser) == expected


@pytest.mark.parametrize("radix, hosts", [(16, 600), pytest.param(40, 4400, marks=pytest.mark.slow)])
def test_large_fabric_stays_small(browser, show, radix, hosts):
    page = show(Fabric(fat_tree3(radix, hosts)).corrupt("leaf7", radix - 1))
    assert page.stat().st_size < 1100 * hosts
    assert browser.value("document.querySelectorAll('*').length") < 10_000
    assert f" of {hosts * (hosts - 1):,} " in details(browser)


def test_trends(browser, tmp_path):
    rounds = Rounds(tmp_path)
    rounds.watch("--html", tmp_path / "page.html", *rounds.snapshots(),
                 *rounds.snapshots(2, each=lambda: rounds.rise("leaf1", 5, symbol_errors=750)))
    browser.open(tmp_path / "page.html")
    assert browser.texts("#trends figcaption") == ["leaf1 port 5SymbolErrorCounter rose by 1,500"]
    assert browser.act("#trends polyline", "points.length") == 3
