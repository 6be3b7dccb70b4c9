"""Fixtures for what a fresh clone may lack: real MLIR, and the corpus beside the repository."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("posix") and os.name != "posix":
        pytest.skip("needs the signals, pipes, files or shell of POSIX")


@pytest.fixture(scope="session")
def shared():
    """The folder with the corpus and the workload generator."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "corpus").is_dir():
        pytest.skip("needs the corpus in ../shared")
    return folder


@pytest.fixture(scope="session")
def mlir_opt():
    """Runs real MLIR: `mlir_opt(text_or_bytes, *flags, release=22)` gives its output as bytes."""

    def run(source, *flags, release=22):
        command = f"mlir-opt-{release}"
        if not shutil.which(command):
            pytest.skip(f"needs {command} (Debian: mlir-{release}-tools)")
        data = source.encode() if isinstance(source, str) else source
        done = subprocess.run([command, "--allow-unregistered-dialect", *flags], input=data, capture_output=True)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return done.stdout

    return run
