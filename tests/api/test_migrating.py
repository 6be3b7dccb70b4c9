"""The programs on the page about migrating run, those of a section build the same function, and ours is short."""

import re
from pathlib import Path

import pytest
from support.manual import PYTHON_BLOCK, run_python

import mlirite as ml

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "migrating.md").read_text(encoding="utf-8")
BUILDING, _, EXCHANGING = PAGE.partition("## Exchanging")
SECTIONS = {text.partition("\n")[0]: PYTHON_BLOCK.findall(text) for text in BUILDING.split("\n### ")[1:]}


def meaning(module):
    """The text, but for constants, which the programs build in different places."""
    module.run_passes("canonicalize,cse")
    return sorted(re.sub(r"%cst\w*|%c\d+_\d+", "%constant", line) for line in module.to_text().splitlines())


def ours(section):
    scope = {}
    exec(SECTIONS[section][0], scope)
    return scope["module"]


@pytest.mark.parametrize("section", SECTIONS)
def test_ours_is_valid_and_has_the_fewest_lines(section):
    ours(section).verify()
    titles, programs = zip(*(it.split("\n", 1) for it in SECTIONS[section]), strict=True)
    assert titles == ("# mlirite", "# Upstream's bindings", "# xDSL")
    lines = [len([line for line in text.splitlines() if line]) for text in programs]
    assert lines[0] == min(lines)
    assert len(programs[0]) < max(map(len, programs))


@pytest.mark.parametrize("peer", [1, 2], ids=["bindings", "xdsl"])
@pytest.mark.parametrize("section", SECTIONS)
def test_a_peer_builds_the_same(section, peer):
    assert meaning(ml.parse(run_python("-c", SECTIONS[section][peer] + "print(module)"))) == meaning(ours(section))


def test_exchanging():
    run_python("-c", "".join(PYTHON_BLOCK.findall(EXCHANGING)))
