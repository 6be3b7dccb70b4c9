"""Runs the Python files that a command is given with `--load`."""

import os
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader

from ._define.dialect import Dialect

# What each file held when it was run.
_sources: dict[str, bytes] = {}


def load_scripts(paths: list[str]) -> list[Dialect]:
    """Runs each new or changed file as a module that can import its neighbours, and gives their dialects."""
    dialects: dict[str, Dialect] = {}
    for path in map(os.path.abspath, paths):
        found = [it for it in vars(_import(path)).values() if isinstance(it, Dialect)]
        dialects |= {dialect.name: dialect for dialect in found}
    return list(dialects.values())


def _import(path: str) -> object:
    folder, file = os.path.split(path)
    name = os.path.splitext(file)[0]
    with open(path, "rb") as script:
        source = script.read()
    # A file may be called like a module that is in use, such as `math.py`.
    while name in sys.modules:
        if getattr(sys.modules[name], "__file__", None) == path:
            if _sources.setdefault(path, source) == source:
                return sys.modules[name]
            break
        name += "_"
    if folder not in sys.path:
        sys.path.append(folder)
    loader = SourceFileLoader(name, path)
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    try:
        # Python's cache of compiled files would miss a change within a second.
        exec(loader.source_to_code(source, path), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    _sources[path] = source
    return module
