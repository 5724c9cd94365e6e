import doctest
import importlib
import re

import pytest

from tests.helpers import ROOT
from tools.harness.fuzz import GUESSES, PARAMETERS

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
SITE = "http://127.0.0.1:8000"


@pytest.mark.parametrize(
    "name", ["../README.md", "classes.md", "library.md", "addresses.md", "words.md"]
)
def test_the_docs_examples(name):
    failed, tried = doctest.testfile(
        str(ROOT / "docs" / name),
        module_relative=False,
        encoding="utf-8",
        optionflags=doctest.NORMALIZE_WHITESPACE,
    )
    assert tried
    assert not failed


@pytest.mark.parametrize(
    "module",
    [
        "cardtable",
        "app.domain",
        "app.address.names",
        "app.teaching.classlist.roster",
        "app.table.moves",
        "app.cards.poker",
        "app.selection.mix",
        "app.selection.reading",
    ],
)
def test_the_docstrings_examples(module):
    failed, tried = doctest.testmod(importlib.import_module(module))
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_works(client, page):
    links = re.findall(r"\]\(([^)]+)\)", page.read_text(encoding="utf-8"))
    assert links
    for link in links:
        if link.startswith(SITE):
            assert client.get(link.removeprefix(SITE)).status_code == 200, link
            continue
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.is_file(), link
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()


def test_the_reference_names_every_parameter():
    pages = [ROOT / f"docs/{name}.md" for name in ("addresses", "groups", "trials", "watching")]
    reference = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert {*PARAMETERS, *GUESSES} <= set(re.findall(r"`(\w+)[`=]", reference))
