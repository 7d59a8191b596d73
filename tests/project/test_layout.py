import re

import pytest
from support import ROOT

ROWS = re.findall(r"^\| `(\w+)` \|[^|]*\|([^|]*)\|$", (ROOT / "docs/architecture.md").read_text(), re.M)
ALLOWED = {folder: {folder, *re.findall(r"`(\w+)`", others)} for folder, others in ROWS}


@pytest.mark.parametrize("folder", sorted(path.name for path in (ROOT / "src").iterdir() if path.is_dir()))
def test_includes_run_as_the_architecture_page_says(folder):
    text = "".join(path.read_text() for path in (ROOT / "src" / folder).rglob("*.[ch]"))
    assert set(re.findall(r'#include "(\w+)/', text)) <= ALLOWED[folder]


def test_every_page_is_in_the_readme_and_every_link_leads_somewhere():
    pages = sorted((ROOT / "docs").glob("*.md"))
    assert [page.name for page in pages if f"(docs/{page.name})" not in (ROOT / "README.md").read_text()] == []
    for page in [ROOT / "README.md", *pages]:
        for link in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
