"""The manual's examples run, and its links lead somewhere."""

import re
import shutil
from pathlib import Path

import pytest
from support.manual import (
    PYTHON_BLOCK,
    commands_of,
    pages_of,
    run_in_shell,
    run_lit_example_of,
    run_script_of,
    script_of,
)

ROOT = Path(__file__).resolve().parents[2]
PAGES = pages_of(ROOT)
# Its commands, and those after a prompt in the README, use the files that its Python writes.
GUIDE = "model-guide.md"
# The programs of the page on migrating stand alone, and `test_migrating.py` runs each.
SCRIPTS = [page for page in PAGES if script_of(page) and page.name != "migrating.md"]


@pytest.mark.parametrize("page", SCRIPTS, ids=lambda page: page.name)
def test_examples_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    output = run_script_of(page, tmp_path)
    if page.name == "README.md":
        assert output.splitlines() == re.findall(r"^print\(.*  # (.*)", script_of(page), re.MULTILINE)
    if page.name == GUIDE:
        run_in_shell(
            commands_of(page) + "".join(re.findall(r"^\$ (.*\n)", PAGES[0].read_text("utf-8"), re.M)), tmp_path
        )


@pytest.mark.parametrize(
    "page", [it for it in PAGES if commands_of(it) and it.name != GUIDE], ids=lambda page: page.name
)
def test_commands_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    run_in_shell(commands_of(page), tmp_path)


def test_the_lit_example_passes(tmp_path):
    run_lit_example_of(ROOT / "docs" / "mlirite-opt.md", tmp_path)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = PYTHON_BLOCK.sub("", page.read_text(encoding="utf-8"))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), (name, anchor)


def test_the_readme_lists_every_page():
    index = PAGES[0].read_text(encoding="utf-8").partition("## Manual")[2]
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in index] == []
