"""The modules of the package lie in layers, and import one way."""

import ast
import graphlib
import importlib
import subprocess
import sys
from pathlib import Path

import mlirite

PACKAGE = Path(mlirite.__file__).parent

# Lowest first. A module imports only from its own layer and from those before it.
LAYERS = {
    "values": "_errors _arguments _names _part _types _attributes _locations _affine _elements _numpy _foreign_arrays",
    "IR": "_op_classes _exported _pickling _bytecode _syntax",
    "definitions": "constraints traits _build _define _installed _unstated_interfaces interfaces dialects irdl",
    "rewriting": "terms _analysis _rewrite _conversion lowerings _simplify",
    "tools": "_platform _run _scripts _inspect _outline _reduce artifacts precision _jobs _batch _ods",
    "commands": "_opt _cli __main__",
}
RANKS = {name: rank for rank, names in enumerate(LAYERS.values()) for name in names.split()}
FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def nodes_that_run(node):
    """All that can run, inside functions too. What only a type checker reads is left out."""
    is_for_checker = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if is_for_checker else ast.iter_child_nodes(node):
        yield child
        yield from nodes_that_run(child)


def module_of(source, name):
    if f"{source}.{name}" in FILES:
        return f"{source}.{name}"
    return f"mlirite.{mlirite._AREA_OF[name]}" if source == "mlirite" and name in mlirite._AREA_OF else source


def imports_of(module):
    package = module.split(".") if FILES[module].stem == "__init__" else module.split(".")[:-1]
    for node in nodes_that_run(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) - node.level + 1] if node.level else []
            source = ".".join([*start, *filter(None, [node.module])])
            yield from (module_of(source, alias.name) for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in ("ml", "mlirite"):
            yield module_of("mlirite", node.attr)


# The extension lies below all layers. `ml.Name` counts as an import of the module that defines the name.
MODULES = FILES.keys() - {"mlirite"}
GRAPH = {module: MODULES.intersection(imports_of(module)) for module in MODULES}


def top(module):
    return module.split(".")[1]


def test_every_module_has_a_layer():
    assert set(map(top, GRAPH)) == set(RANKS)


def test_no_module_imports_from_a_higher_layer():
    edges = [(module, used) for module in GRAPH for used in GRAPH[module]]
    assert [(module, used) for module, used in edges if RANKS[top(used)] > RANKS[top(module)]] == []


def test_no_modules_import_each_other():
    graphlib.TopologicalSorter(GRAPH).prepare()


def test_no_packages_import_each_other():
    packages = {name: set() for name in RANKS}
    for module, used in GRAPH.items():
        packages[top(module)] |= {top(it) for it in used} - {top(module)}
    graphlib.TopologicalSorter(packages).prepare()


def test_the_package_serves_the_names_of_each_area():
    for area, names in mlirite._AREAS.items():
        assert sorted(names.split()) == sorted(importlib.import_module(f"mlirite.{area}").__all__)


def test_importing_the_package_imports_no_layer():
    script = "import sys, mlirite; print(*sorted(it for it in sys.modules if it.startswith(('mlirite.', 'rich'))))"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in loaded if not name.startswith("mlirite._core")] == ["mlirite._op_classes"]
