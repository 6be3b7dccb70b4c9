"""Finds the public API in the sources, the stubs and the commands.

Run this file to add what is new to `public_api.txt`, and to write `docs/api.md` again.
"""

import ast
import functools
import importlib
import inspect
import itertools
import re
from pathlib import Path

import mlirite
from mlirite import _cli
from mlirite._opt import flags
from mlirite._rewrite.passes import BUNDLED

PACKAGE = Path(mlirite.__file__).parent
PROMISED = Path(__file__).with_suffix(".txt")
REFERENCE = Path(__file__).parents[1] / "docs" / "api.md"
HEADER = """\
# What the user docs promise, one name, parameter or flag a line. `python tests/public_api.py` adds what is new.
#
# A program that follows the released user docs keeps working. Break one only where users gain: give the upgrade step
# in CHANGELOG.md, and delete the line here. Everything else changes freely, also a line that no release has had.
#
# What users saved with a release opens, whole, in every later one. The files in saved/ check that.
"""

# Each part of the package, with the title of its section in the reference.
SECTIONS = {
    "": "Modules and their parts",
    "_types": "Types",
    "_attributes": "Attributes",
    "_elements": "Attributes",
    "_affine": "Attributes",
    "_locations": "Locations",
    "_errors": "Errors",
    "_build": "Building regions",
    "_bytecode": "Bytecode",
    "_define": "Defining dialects",
    "_syntax": "Custom syntax",
    "_rewrite": "Folding, patterns and passes",
    "_conversion": "Type conversion",
    "_analysis": "Analyses",
}
SUBMODULES = ("traits", "constraints", "interfaces", "terms", "irdl", "artifacts")
SUBMODULES += ("lowerings.tuples", "lowerings.complex_pairs", "lowerings.wide_int")
SUBMODULES += ("precision.bf16", "precision.int8")
CORE_DIALECTS = ("builtin", "func", "arith", "cf", "scf", "ub")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@functools.cache
def statements(path):
    return ast.parse(path.read_text(encoding="utf-8")).body


def text_of(node):
    """The string that stands alone after an assignment, as its docstring."""
    return node.value.value if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) else None


def described(body):
    """The node and the docstring of each function and annotated name. Any overload may have the docstring."""
    found = {}
    for node, after in itertools.pairwise([*body, None]):
        if isinstance(node, FUNCTIONS) and not any(isinstance(it, ast.Attribute) for it in node.decorator_list):
            found[node.name] = node, ast.get_docstring(node) or found.get(node.name, (None, None))[1]
        elif isinstance(node, ast.AnnAssign):
            found[node.target.id] = node, text_of(after)
        elif isinstance(node, ast.Assign) and text_of(after):
            found[node.targets[0].id] = None, text_of(after)
    return found


def set_by(constructor):
    """Likewise for the fields that a constructor sets and describes."""
    for node, after in itertools.pairwise(getattr(constructor, "body", [])):
        if text_of(after):
            target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
            yield target.attr, (node if isinstance(node, ast.AnnAssign) else None, text_of(after))


def find(thing):
    """The last definition of a class or function: in its source or, if it is native, in a stub."""
    try:
        paths = [Path(inspect.getsourcefile(thing))]
    except (TypeError, OSError):
        paths = []
    paths += [PACKAGE / "_errors.py", *sorted(PACKAGE.glob("_core/*.pyi"))]
    nodes = (node for path in paths for node in reversed(statements(path)))
    return next((node for node in nodes if getattr(node, "name", None) == thing.__name__), None)


def is_property(node):
    return any(ast.unparse(it) in ("property", "cached_property") for it in node.decorator_list)


def members(cls):
    """The nodes that define the public members of `cls`, with those of its private bases, and their docstrings."""
    found = {}
    for base in reversed([*itertools.takewhile(lambda it: it is cls or it.__name__.startswith("_"), cls.__mro__)]):
        found |= described(getattr(find(base), "body", []))
    constructor, _ = found.get("__new__") or found.get("__init__") or (None, None)
    found = dict(set_by(constructor)) | found
    return constructor, {name: it for name, it in found.items() if not name.startswith("_")}


def public_names():
    """The section, the name below `mlirite` and the object of each public name."""
    areas = {name: area for area in mlirite._AREAS for name in importlib.import_module(f"mlirite.{area}").__all__}
    areas |= {name: "_attributes" for name in mlirite.__all__ if name.endswith("Attr")} | {
        "Type": "_types",
        "Attribute": "_attributes",
    }
    titles = [*dict.fromkeys(SECTIONS.values()), "Other tools"]
    names = [(SECTIONS.get(areas.get(name, ""), titles[-1]), name, getattr(mlirite, name)) for name in mlirite.__all__]
    yield from sorted((it for it in names if not inspect.ismodule(it[2])), key=lambda it: titles.index(it[0]))
    for submodule in SUBMODULES:
        module = importlib.import_module(f"mlirite.{submodule}")
        yield from ((f"mlirite.{submodule}", f"{submodule}.{name}", it) for name, it in own_names(module))


def own_names(module):
    def is_own(name, thing):
        home = getattr(thing, "__module__", "")
        return not name.startswith("_") and (home == module.__name__ or name.endswith("Op"))

    names = getattr(module, "__all__", None) or [name for name, thing in vars(module).items() if is_own(name, thing)]
    return [(name, getattr(module, name)) for name in names]


def is_definition(thing):
    return inspect.isclass(thing) or inspect.isroutine(thing)


def parameters(prefix, node):
    """A parameter that can be given by position is listed with that."""
    if isinstance(node, FUNCTIONS):
        arguments = [it.arg for it in node.args.posonlyargs + node.args.args if it.arg not in ("self", "cls")]
        yield from (f"{prefix}({position}: {name})" for position, name in enumerate(arguments))
        yield from (f"{prefix}({it.arg}=)" for it in node.args.kwonlyargs)
        yield from (f"{prefix}({it.arg}=)" for it in node.args.args if it.arg in arguments)


def command_lines():
    """Each command with each of its flags. The passes are flags of `mlirite-opt`."""
    passes = [f"--{name}" for name in (*dict(mlirite._core.rewrite.passes()), *BUNDLED)]
    yield from (f"$ mlirite-opt {re.match(r'[-a-z]+', flag)[0]}" for flag in (*flags._flags(), *passes))
    for command in _cli._COMMANDS:
        parser = _cli._parser(command, [command])._subparsers._group_actions[0].choices[command]
        yield from (f"$ mlirite {command} {flag}" for action in parser._actions for flag in action.option_strings)


def inventory():
    """A line for each public name, member, parameter and flag."""
    lines = set(command_lines())
    for _, name, thing in public_names():
        lines.add(name)
        if inspect.isclass(thing):
            constructor, found = members(thing)
            lines.update(parameters(name, constructor))
            for member, (node, _) in found.items():
                lines.update([f"{name}.{member}", *parameters(f"{name}.{member}", node)])
        elif inspect.isroutine(thing):
            lines.update(parameters(name, find(thing)))
    for dialect in CORE_DIALECTS:
        module = importlib.import_module(f"mlirite.dialects.{dialect}")
        for name, thing in own_names(module):
            fields = [it for base in getattr(thing, "__mro__", ()) for it in inspect.get_annotations(base)]
            if inspect.isfunction(thing):
                source = f"def f{inspect.signature(thing)}: ..."
                lines.update(parameters(f"dialects.{dialect}.{name}", ast.parse(source).body[0]))
            lines.update(
                f"dialects.{dialect}.{name}{part}" for part in ("", *(f".{it}" for it in fields if it[0] != "_"))
            )
    return lines


def signature(name, node):
    if node is None:
        return name
    if isinstance(node, ast.AnnAssign) or is_property(node):
        annotation = ast.unparse(getattr(node, "annotation", None) or node.returns)
        return f"{name}: {annotation[5:-1] if annotation.startswith('Part[') else annotation}"
    bare = ast.parse(ast.unparse(node)).body[0].args
    for argument in ast.walk(bare):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    for arguments in (bare.posonlyargs, bare.args):
        arguments[:] = [it for it in arguments if it.arg not in ("self", "cls")]
    return f"{name}({ast.unparse(bare)})"


def row(name, node, text):
    cells = f"`{signature(name, node)}`", " ".join((text or "").split())
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def describe(name, constant):
    """A constant has its docstring in the module that annotates it."""
    if isinstance(constant, mlirite.Type):
        return f"The type `{constant}`."
    module, _, name = name.rpartition(".")
    paths = [PACKAGE / f"{module.replace('.', '/')}.py"] if module else sorted(PACKAGE.glob("_*/*.py"))
    return next((found[name][1] for path in paths if name in (found := described(statements(path)))), None)


def entry(name, thing):
    """The rows of one name."""
    node = find(thing) if is_definition(thing) else None
    if not inspect.isclass(thing):
        return [row(name, node, ast.get_docstring(node) if node else describe(name, thing))]
    constructor, found = members(thing)
    heading = (
        row(name, constructor, node and ast.get_docstring(node)).replace("| `", "| **`", 1).replace("` |", "`** |", 1)
    )
    return [heading, *(row(f"{name}.{member}", *it) for member, it in found.items())]


def reference():
    lines = [
        "# API reference",
        "",
        "Every public name, as it is reached from `import mlirite`. The stubs give the types of all parameters.",
        "This page is written by `python tests/public_api.py`.",
    ]
    current = None
    for section, name, thing in public_names():
        if section != current:
            lines += ["", f"## {section}", "", "| Name | Meaning |", "| --- | --- |"]
        current = section
        lines += entry(name, thing)
    return "\n".join([*lines, ""])


def promised():
    return {line for line in PROMISED.read_text().splitlines() if not line.startswith("#")}


if __name__ == "__main__":
    PROMISED.write_text(HEADER + "".join(f"{line}\n" for line in sorted(promised() | inventory())))
    REFERENCE.write_text(reference(), encoding="utf-8")
