"""Finds the public API in the sources and stubs.

Run this file to add what is new to `public_api.txt`, and to write `docs/api.md` again.
"""

import ast
import functools
import importlib
import inspect
from pathlib import Path

import mlirite

PACKAGE = Path(mlirite.__file__).parent
PROMISED = Path(__file__).with_suffix(".txt")
REFERENCE = Path(__file__).parents[1] / "docs" / "api.md"

# Each part of the package, with the title of its section in the reference.
SECTIONS = {
    "": "Modules and their parts",
    "_types": "Types",
    "_attributes": "Attributes",
    "_elements": "Attributes",
    "_affine": "Attributes",
    "_locations": "Locations",
    "_errors": "Errors",
    "_bytecode": "Bytecode",
    "_define": "Defining dialects",
    "_syntax": "Custom syntax",
    "_rewrite": "Folding, patterns and passes",
    "_conversion": "Type conversion",
}
SUBMODULES = ("traits", "constraints", "irdl")
CORE_DIALECTS = ("builtin", "func", "arith", "cf", "scf", "ub")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@functools.cache
def definitions(path):
    return [node for node in ast.parse(path.read_text(encoding="utf-8")).body if hasattr(node, "name")]


def find(thing):
    """The last definition of a class or function: in its source or, if it is native, in a stub."""
    try:
        paths = [Path(inspect.getsourcefile(thing))]
    except (TypeError, OSError):
        paths = []
    paths += [PACKAGE / "_errors.py", *sorted(PACKAGE.glob("_core/*.pyi"))]
    found = (node for path in paths for node in reversed(definitions(path)) if node.name == thing.__name__)
    return next(found, None)


def is_property(node):
    return any(ast.unparse(it) in ("property", "cached_property") for it in node.decorator_list)


def members(cls):
    """The nodes that define the public members of `cls`, with those of its private bases, and their docstrings."""
    found = {}
    for base in reversed([it for it in cls.__mro__ if it is cls or it.__name__.startswith("_")]):
        body = getattr(find(base), "body", [])
        for node, after in zip(body, [*body[1:], None], strict=False):
            if isinstance(node, FUNCTIONS) and not any(isinstance(it, ast.Attribute) for it in node.decorator_list):
                found[node.name] = node, ast.get_docstring(node)
            elif isinstance(node, ast.AnnAssign):
                is_documented = isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant)
                found[node.target.id] = node, after.value.value if is_documented else None
    constructor = found.get("__new__") or found.get("__init__")
    return constructor and constructor[0], {name: it for name, it in found.items() if not name.startswith("_")}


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


def inventory():
    """A line for each public name, member and parameter."""
    lines = set()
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
        lines.update(f"dialects.{dialect}.{name}" for name, _ in own_names(module))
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


def describe(constant):
    return f"The type `{constant}`." if isinstance(constant, mlirite.Type) else None


def entry(name, thing):
    """The rows of one name."""
    node = find(thing) if is_definition(thing) else None
    if not inspect.isclass(thing):
        return [row(name, node, ast.get_docstring(node) if node else describe(thing))]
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


if __name__ == "__main__":
    promised = set(PROMISED.read_text().splitlines()) if PROMISED.exists() else set()
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(promised | inventory())))
    REFERENCE.write_text(reference(), encoding="utf-8")
