import pkgutil
import subprocess
import sys

import pytest

import mlirite as ml

PUBLIC = [it.name for it in pkgutil.walk_packages(ml.__path__, "mlirite.") if "._" not in it.name]


@pytest.mark.parametrize("name", PUBLIC)
def test_any_public_module_can_be_the_first_import(name):
    done = subprocess.run([sys.executable, "-c", f"__import__({name!r})"], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
