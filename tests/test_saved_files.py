"""What any release of mlirite wrote keeps opening. Add files to `saved/` at a release, and never change one."""

from pathlib import Path

import pytest

import mlirite as ml

SAVED = sorted((Path(__file__).parent / "saved").iterdir())


def generic(module):
    return module.to_text(generic=True, debug_info=True)


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.name)
def test_a_saved_file_opens_with_its_meaning(path, lazy):
    expected = path.with_name(f"{path.name.split('-')[0]}-generic.mlir")
    module, reference = ml.load(path, lazy=lazy), ml.load(expected)
    assert list(module.symbols) == ["declared", "branches", "loops"]
    assert module.attributes["all.elements"][-1].numpy().tolist() == [1, 2]
    # Neither of these forms keeps every location.
    if "portable" in path.name or "custom" in path.name:
        assert str(module) == str(reference)
    else:
        assert generic(module) == generic(reference)
