"""Writes the stubs of the bundled dialects: `python scripts/function_stubs.py [DIALECT...]`.

A stub shows type checkers the classes of its module, and the functions that are made at run time. Which result types
a function needs is asked of the extension, so build that first.
"""

import enum
import inspect
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import mlirite as ml
from mlirite._build.signatures import Parameter
from mlirite._define.fields import Field, collect_fields, item_annotation, union_members
from mlirite._define.lowering import field_constraint, type_constraint
from mlirite._define.markers import KIND_AND_ARITY
from mlirite._names import snake_case

FOLDER = Path(__file__).resolve().parent.parent / "python" / "mlirite" / "dialects"
MARKERS = {kind: marker.__name__ for marker, kind in KIND_AND_ARITY.items()}
ALIASES = "mlirite._build.aliases"
# A longer list of keywords is of no help in a signature.
MAX_KEYWORDS = 32
TYPE_CLASSES = {
    "vector": ml.VectorType,
    "ranked_tensor": ml.RankedTensorType,
    "unranked_tensor": ml.UnrankedTensorType,
    "ranked_memref": ml.MemRefType,
    "unranked_memref": ml.UnrankedMemRefType,
    "integer": ml.IntegerType,
    "index": ml.IndexType,
    "float": ml.FloatType,
    "function": ml.FunctionType,
    "complex": ml.ComplexType,
    "tuple": ml.TupleType,
}
# What a builder converts to an attribute of each class.
CONVERTED = {
    ml.IntegerAttr: "{int}",
    ml.FloatAttr: "{float}",
    ml.StringAttr: "{str}",
    ml.SymbolRefAttr: "{str}",
    ml.TypeAttr: "{Type}",
    ml.ArrayAttr: "{Sequence}[{Any}]",
    ml.DictAttr: "{Mapping}[{str}, {Any}]",
}
HOMES = {
    "collections.abc": "Mapping Sequence",
    "typing": "Any Literal Self TypeAlias",
    "builtins": "bool float int str tuple",
}
HOMES[ALIASES] = "AttributeLike Elements Index Indices Types ValueLike Values"


def common(classes: list[type]) -> type:
    return next(base for base in classes[0].__mro__ if all(issubclass(it, base) for it in classes))


def type_class(constraint: Any) -> type:
    """The narrowest class of all types that fit a lowered constraint."""
    match constraint:
        case {"described": {"inner": inner}} | {"variable": {"inner": inner}}:
            return type_class(inner)
        case {"any_of": parts}:
            return common([type_class(part) for part in parts])
        case {"all_of": parts}:
            return max(map(type_class, parts), key=lambda cls: len(cls.__mro__))
        case {"shaped": {"kinds": kinds}}:
            return common([TYPE_CLASSES[kind] for kind in kinds])
        case {"plain_shaped": {"kind": kind}}:
            return TYPE_CLASSES[kind]
        case {"dialect": {"name": name}} if ml._core.define.is_bundled(name.partition(".")[0]):
            return getattr(ml.Context().lookup_type(name), "cls", ml.Type)
    return TYPE_CLASSES.get(constraint if isinstance(constraint, str) else next(iter(constraint)), ml.Type)


def class_of_group(field: Field) -> type:
    specs = (*getattr(field.annotation, "__args__", ()), field.options.get("constraint"), ml.Type)
    return type_class({"all_of": [type_constraint(spec) for spec in specs if spec is not None]})


def keywords_in(constraint: Any) -> list[str]:
    """The spellings of the enum in a lowered constraint."""
    if isinstance(constraint, dict) and "enum" in constraint:
        return [name for name, _ in constraint["enum"]["cases"]]
    parts = constraint.values() if isinstance(constraint, dict) else constraint if isinstance(constraint, list) else ()
    return next(filter(None, map(keywords_in, parts)), [])


def docstring(text: str | None, indent: str = "    ") -> list[str]:
    escaped = " ".join((text or "").split()).replace("\\", "\\\\")
    return [f'{indent}"""{escaped}"""'] if escaped else []


class Stub:
    def __init__(self, name: str) -> None:
        self.module = import_module(f"mlirite.dialects.{name}")
        self.dialect = self.module._dialect
        own = [it for it in vars(self.module).values() if inspect.isclass(it) and it.__module__ == self.module.__name__]
        self.classes = list(dict.fromkeys(own))
        fields = (field for it in self.dialect._definitions.values() for field in it._fields)
        # An import must not be hidden by a class, a function or a field.
        self.taken = {*(it.__name__ for it in own), *self.dialect._ops_by_function_name()}
        self.taken |= {name for field in fields for name in (field.attribute, snake_case(field.attribute))}
        self.imports: dict[str, set[str]] = {}
        self.aliases: dict[str, str] = {}

    def imported(self, module: str, name: str) -> str:
        alias = name if name not in self.taken else f"_{module.rpartition('.')[2]}_{name}"
        if module.startswith("mlirite.dialects."):
            alias = f"_{module.rpartition('.')[2]}_{name}"
        if module != "builtins" or alias != name:
            self.imports.setdefault(module, set()).add(name if alias == name else f"{name} as {alias}")
        return alias

    def __getitem__(self, name: str) -> str:
        """For `format_map`: a well-known name, which is imported if need be."""
        return self.imported(next((home for home, names in HOMES.items() if name in names.split()), "mlirite"), name)

    def spell(self, template: str) -> str:
        return template.format_map(self)

    def name_of(self, cls: Any) -> str:
        if cls in self.classes:
            return cls.__name__
        is_public = getattr(ml, cls.__name__, None) is cls
        return self.imported("mlirite" if is_public else cls.__module__, cls.__name__)

    def read_as(self, annotation: Any) -> str:
        if item := item_annotation(annotation):
            return f"{self['Sequence']}[{self.read_as(item)}]"
        return " | ".join(map(self.name_of, union_members(annotation) or [annotation]))

    def given_as(self, annotation: Any, field: Field) -> str:
        """What a builder takes for a property that reads as `annotation`."""
        if item := item_annotation(annotation):
            return f"{self['Sequence']}[{self.given_as(item, field)}]"
        if members := union_members(annotation):
            return " | ".join(self.given_as(member, field) for member in members)
        if annotation in (ml.Attribute, ml.DenseElementsAttr):
            return self["AttributeLike" if annotation is ml.Attribute else "Elements"]
        name = self.name_of(annotation)
        if issubclass(annotation, enum.Enum):
            keywords = keywords_in(field_constraint(field))
            if issubclass(annotation, enum.Flag) or not 0 < len(keywords) <= MAX_KEYWORDS:
                return f"{name} | {self['str']}"
            literal = ", ".join(f'"{keyword}"' for keyword in keywords)
            return self.alias(name, f"{name} | {self['Literal']}[{literal}]")
        inner = getattr(annotation, "_fields", ()) if issubclass(annotation, ml.Attribute) else ()
        if len(inner) == 1 and not hasattr(inner[0].annotation, "_fields"):
            return self.alias(name, f"{name} | {self.given_as(inner[0].annotation, inner[0])}")
        return f"{name} | {self.spell(CONVERTED[annotation])}" if annotation in CONVERTED else name

    def alias(self, name: str, union: str) -> str:
        alias = f"_{name.lstrip('_')}Like"
        while self.aliases.setdefault(alias, union) != union:
            alias += "_"
        return alias

    def field(self, field: Field) -> str:
        if field.kind in ("operand", "result"):
            marker, cls = self[MARKERS[field.kind, field.arity]], class_of_group(field)
            return marker if cls is ml.Type else f"{marker}[{self.name_of(cls)}]"
        return self.read_as(field.annotation) + " | None" * (field.arity == "optional")

    def constructor(self, fields: list[Field]) -> str:
        parameters, has_default = [], True
        for field in reversed(fields):
            has_default &= field.arity == "optional" or field.is_unit_flag or field.options.get("default") is not None
            given = self.given_as(field.annotation, field) + " | None" * (field.arity == "optional")
            parameters.insert(0, f", {field.attribute}: {given}{' = ...' * has_default}")
        return f"    def __new__(cls{''.join(parameters)}) -> {self['Self']}: ..."

    def class_(self, cls: Any) -> list[str]:
        bases = [it for it in cls.__bases__ if it.__name__ != cls.__name__] or cls.__bases__[0].__bases__
        head = f"class {cls.__name__}({', '.join(map(self.name_of, bases))}):"
        if issubclass(cls, enum.Enum):
            own = None if cls.__doc__ in (base.__doc__ for base in cls.__mro__[1:]) else cls.__doc__
            return [head, *docstring(own), *(f"    {name} = {it.value}" for name, it in cls.__members__.items())]
        root = next(it for it in (ml.Operation, ml.Type, ml.Attribute) if issubclass(cls, it))
        fields = cls._definition._fields if "_definition" in vars(cls) else collect_fields(cls, root, {})
        body = docstring(vars(cls).get("__doc__"))
        for field in (it for it in fields if it.attribute in inspect.get_annotations(cls)):
            names = dict.fromkeys([field.attribute, snake_case(field.attribute)])
            body += [f"    {name}: {self.field(field)}" for name in names]
        if root is not ml.Operation and "_definition" in vars(cls):
            body.append(self.constructor(fields))
        return [head, *body] if body else [f"{head} ..."]

    def parameter(self, parameter: Parameter) -> str:
        field, is_list = parameter.field, parameter.arity == "variadic"
        if parameter.takes in ("property", "flag"):
            given = self.given_as(field.annotation, field)
        elif field and field.options.get("inner_sizes"):
            given = self.spell("{Sequence}[{Sequence}[{ValueLike}]]")
        else:
            one, many = {
                "operand": ("{ValueLike}", "{Values}"),
                "indices": ("{Index}", "{Indices}"),
                "mixed": ("", "{Indices}"),
                "result": ("{Type}", "{Types}"),
                "successor": ("{Block}", "{Sequence}[{Block}]"),
                "count": ("{int}", ""),
                "location": ("{Location}", ""),
            }[parameter.takes]
            given = self.spell(many if is_list else one)
        default = f"{' | None' * (parameter.default == 'None')} = {parameter.default}" if parameter.default else ""
        return f"{parameter.name}: {given}{default}"

    def value(self, field: Field) -> str:
        cls = class_of_group(field)
        return f"{self['Value']}[{self['Any'] if cls is ml.Type else self.name_of(cls)}]"

    def gives(self, definition: ml.OpDefinition, gives: Any) -> str:
        op = self.name_of(ml.Module if definition.full_name == "builtin.module" else definition.cls)
        results = [field for field in definition._fields if field.kind == "result"]
        if gives == "result":
            return self.value(results[0])
        if gives == "results":
            return f"{self['tuple']}[{', '.join(map(self.value, results))}]"
        if gives == "result or op":
            return self.spell("{Value}[{RankedTensorType}] | {Any}")
        if gives == "op":
            return op
        return f"{self[next(it.__name__ for it in gives.__mro__ if it.__name__ in ml.__all__)]}[{op}]"

    def function(self, name: str, definition: ml.OpDefinition) -> list[str]:
        function = definition.function
        if name != function.__name__:
            return [f"{name} = {function.__name__}"]
        if not hasattr(function, "_parameters"):
            self.imports.setdefault(function.__module__, set()).add(f"{name} as {name}")
            return []
        positional = [self.parameter(it) for it in function._parameters if not it.is_keyword_only]
        keywords = [self.parameter(it) for it in function._parameters if it.is_keyword_only]
        parameters = ", ".join([f"builder: {self['Builder']}", *positional, "*", *keywords])
        return [f"def {name}({parameters}) -> {self.gives(definition, function._gives)}:", *docstring(function.__doc__)]

    def text(self) -> str:
        lines = [line for cls in self.classes for line in self.class_(cls)]
        if self.dialect.name == "builtin":
            lines.append(f"ModuleOp = {self['Module']}")
        functions = sorted(self.dialect._ops_by_function_name().items())
        functions = [line for name, definition in functions for line in self.function(name, definition)]
        lines += [f"{name}: {self['TypeAlias']} = {union}" for name, union in self.aliases.items()]
        imports = [f"from {module} import {', '.join(sorted(names))}" for module, names in sorted(self.imports.items())]
        head = [
            "# Generated by scripts/function_stubs.py.",
            *docstring(self.module.__doc__.partition(", generated")[0], ""),
        ]
        return "\n\n".join("\n".join(part) for part in (head, imports, lines, functions) if part) + "\n"


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.pyi"


def main() -> None:
    for name in sys.argv[1:] or ml._core.bundled_dialects():
        path_of(name).write_text(Stub(name).text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
