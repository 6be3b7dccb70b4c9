"""The extension reads the bundled dialects from snapshots, which must say what their classes say."""

import pytest

from mlirite._define import export


@pytest.mark.parametrize("name", export.bundled_names())
def test_the_snapshot_is_fresh(name):
    is_fresh = (export.SNAPSHOTS / f"{name}.json").read_text(encoding="ascii") == export.snapshot(name)
    assert is_fresh, "run: python -m mlirite._define.export"
