"""The extension holds snapshots of the bundled dialects, which must say what their classes say."""

import runpy
from pathlib import Path

import pytest

SCRIPT = runpy.run_path(str(Path(__file__).resolve().parents[2] / "scripts" / "snapshots.py"))


@pytest.mark.parametrize("name", SCRIPT["bundled_names"]())
def test_the_snapshot_is_fresh(name):
    is_fresh = SCRIPT["path_of"](name).read_text(encoding="ascii") == SCRIPT["snapshot"](name)
    assert is_fresh, "run: python scripts/snapshots.py"
