"""The lit suite: cases that are only IR in and IR out. docs/testing.md says how to write one."""
# ruff: noqa: F821 (lit defines `config` and `lit_config`)

import os
import shutil
import sys
import sysconfig
from pathlib import Path

import lit.formats

HERE = Path(__file__).resolve().parent
# Real tools judge our expectations. Each one that is installed is a feature of the same name.
REFERENCE_TOOLS = {"mlir-opt-22": "Debian: mlir-22-tools", "iree-opt": "make peers"}

config.name = "mlirite"
config.suffixes = [".mlir"]
config.excludes = ["Inputs"]
config.test_format = lit.formats.ShTest()
config.test_source_root = str(HERE)
config.test_exec_root = str(HERE.parents[1] / "target" / "lit")

# mlirite-opt and filecheck come from the environment that runs lit, whether or not it is activated.
path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])
config.environment["PATH"] = path
config.substitutions.append((r"\bFileCheck\b", "filecheck"))
config.substitutions.append(("%same-verdicts", f'"{sys.executable}" "{HERE / "same_verdicts.py"}"'))

for tool, source in REFERENCE_TOOLS.items():
    if shutil.which(tool, path=path):
        config.available_features.add(tool)
    else:
        lit_config.note(f"skipping the comparisons that need {tool} ({source})")
