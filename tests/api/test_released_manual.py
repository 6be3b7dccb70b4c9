"""Every example of the last release's manual still runs. That manual comes from git's history."""

import shutil
import subprocess
from pathlib import Path

import pytest
from support.manual import commands_of, pages_of, run_in_shell, run_lit_example_of, run_python, run_script_of, script_of

RELEASE = "57e6a23"  # 0.1.0
ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """A folder with the README, the manual and the examples of the release."""
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "archive", "--output", folder / "manual.zip", RELEASE, "README.md", "docs", "examples"]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT, capture_output=True).returncode != 0:
        pytest.skip(f"needs a clone that has the commit {RELEASE}")
    shutil.unpack_archive(folder / "manual.zip", folder)
    return folder


def beside_examples(release, folder):
    shutil.copytree(release / "examples", folder / "examples")
    return folder


# That page needs JAX, and a skip must not hide the others.
@pytest.mark.parametrize("migrating", [False, True], ids=["manual", "migrating"])
def test_python_examples_run(release, migrating, tmp_path):
    pages = [page for page in pages_of(release) if script_of(page) and (page.name == "migrating.md") == migrating]
    assert pages
    for page in pages:
        run_script_of(page, beside_examples(release, tmp_path / page.stem))


@pytest.mark.parametrize("tablegen", [False, True], ids=["manual", "import-ods"])
def test_commands_run(release, tablegen, tmp_path):
    pages = [page for page in pages_of(release) if commands_of(page) and (page.name == "import-ods.md") == tablegen]
    assert pages
    for page in pages:
        run_in_shell(commands_of(page), beside_examples(release, tmp_path / page.stem))


def test_the_lit_example_passes(release, tmp_path):
    run_lit_example_of(release / "docs" / "mlirite-opt.md", tmp_path)


@pytest.mark.parametrize("script", ["edit_jax_model.py", "extract_from_model.py"])
def test_example_scripts_run(release, script, tmp_path):
    assert run_python(release / "examples" / script, folder=tmp_path)
