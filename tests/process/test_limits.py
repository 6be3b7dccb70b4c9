"""Past a limit, the refusal is quick and names it. Below it, no stack is too small.

A failure here ends the process or eats its memory, so each test has a process of its own.
"""

import subprocess
import sys
from pathlib import Path

import pytest
from support import deep_nesting, oversized


def run(script, *arguments):
    command = [sys.executable, "-m", script.__name__, *arguments]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


@pytest.mark.parametrize("kind", [*deep_nesting.NESTINGS, *deep_nesting.OTHERS])
def test_the_deepest_nesting_fits_a_small_stack(kind):
    assert run(deep_nesting, "256", kind) == "done\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
@pytest.mark.parametrize("name", oversized.CASES)
def test_oversized_input_gets_an_answer_within_2_gib(name):
    assert oversized.CASES[name][0] in run(oversized, name)
