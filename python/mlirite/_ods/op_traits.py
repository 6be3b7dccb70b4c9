"""The traits of an op that mlirite has too."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from . import transforms
from .fields import ANY, Kind
from .records import Record, full_name, without_namespaces
from .scope import Scope
from .source import Brackets, Expression, Text, call, quoted

# By the name of the C++ class.
_SIMPLE = {
    "AffineScope": "AffineScope",
    "AttrSizedOperandSegments": "AttrSizedOperandSegments",
    "AttrSizedResultSegments": "AttrSizedResultSegments",
    "AutomaticAllocationScope": "AutomaticAllocationScope",
    "Elementwise": "Elementwise",
    "HasOnlyGraphRegion": "HasOnlyGraphRegion",
    "IsCommutative": "Commutative",
    "IsIdempotent": "Idempotent",
    "IsInvolution": "Involution",
    "IsIsolatedFromAbove": "IsolatedFromAbove",
    "IsTerminator": "Terminator",
    "NoRegionArguments": "NoRegionArguments",
    "NoTerminator": "NoTerminator",
    # Only C++ says which regions are graph regions. Taking all for such refuses no valid IR.
    "RegionKindInterface::Trait": "HasOnlyGraphRegion",
    "ReturnLike": "ReturnLike",
    "SameOperandsAndResultShape": "SameOperandsAndResultShape",
    "SameOperandsAndResultType": "SameOperandsAndResultType",
    "SameTypeOperands": "SameTypeOperands",
    "SameVariadicOperandSize": "SameVariadicOperandSize",
    "SameVariadicResultSize": "SameVariadicResultSize",
    "SingleBlock": "SingleBlock",
    "SymbolTable": "SymbolTable",
}
# Ops that a file may name without including their definitions.
_WELL_KNOWN = {"ModuleOp": "builtin.module", "smt::YieldOp": "smt.yield", "transform::YieldOp": "transform.yield"}
_SPECULATION = {
    "AlwaysSpeculatableImplTrait": "AlwaysSpeculatable",
    "RecursivelySpeculatableImplTrait": "RecursivelySpeculatable",
}
_EFFECTS = {"Read": "MemRead", "Write": "MemWrite", "Allocate": "MemAlloc", "Free": "MemFree"}
_AGREEMENTS = ("AllElementTypesMatch", "AllShapesMatch", "AllRanksMatch")
# These concern all operands, and the results too where that is true.
_WHOLE_AGREEMENTS = {
    "SameOperandsElementType": ("AllElementTypesMatch", False),
    "SameOperandsAndResultElementType": ("AllElementTypesMatch", True),
    "SameOperandsAndResultRank": ("AllRanksMatch", True),
}


def flattened(traits: list[Record]) -> Iterator[Record]:
    for trait in traits:
        if trait.is_a("TraitList"):
            yield from flattened(trait.records("traits"))
        else:
            yield trait
            yield from flattened(trait.records("dependentTraits") + trait.records("baseInterfaces"))


def _effect_name(effect: Record) -> str:
    return _EFFECTS[without_namespaces(effect.text("effect"))]


class OpTraits:
    """`properties` gives what each property holds, and `values` the arity of each operand and result.

    C++ says what a call, a branch or a loop does with its fields. With `follows_upstream`, it does what MLIR's own do.
    """

    def __init__(self, op: Record, properties: dict[str, Kind], values: dict[str, str], follows_upstream: bool) -> None:
        self._op, self._properties, self._values = op, properties, values
        self._follows_upstream = follows_upstream
        self._code = op.text("extraClassDeclaration") + op.text("extraClassDefinition")
        self._records = list(flattened(op.records("traits")))
        self._names = {record.text("trait").removeprefix("::mlir::OpTrait::") for record in self._records}
        self.left_out: list[str] = []

    def has_interface(self, name: str) -> bool:
        return f"{name}::Trait" in self._names

    def successor_operands(self) -> dict[str, str]:
        """The operand field that a branch passes to each successor field; empty unless all are known."""
        successors = [name for _, name in self._op.record_arguments("successors")]
        passed = [name for name, arity in self._values.items() if arity == "variadic" and name.endswith("Operands")]
        is_known = self._follows_upstream and self.has_interface("BranchOpInterface") and len(passed) == len(successors)
        return dict(zip(successors, passed, strict=True)) if is_known else {}

    def expressions(self, scope: Scope) -> list[Expression]:
        audit = scope.options.audit_traits
        names = {_SIMPLE[name] for name in self._names & _SIMPLE.keys()}
        names = audit(full_name(self._op), names | self._effects() | self._speculation() | self._roles())
        if "LoopLike" in names and "RecursiveMemoryEffects" not in names:
            # Its body may run elsewhere, so nothing is hoisted out of it.
            names.add("GovernsNestedOps")
        if names >= {"NoMemoryEffect", "AlwaysSpeculatable"}:
            names = names - {"NoMemoryEffect", "AlwaysSpeculatable"} | {"Pure"}
        calls = [it for record in self._records if (it := self._with_arguments(scope, record))]
        calls += [] if scope.options.has_native_verifiers else self._whole_agreements()
        calls += self._default_result()
        declaration = self._op.text("extraClassDeclaration")
        if default := re.search(r'getDefaultDialect\(\)\s*\{\s*return\s*"(\w+)"', declaration):
            calls.append(call("traits.DefaultDialect", quoted(default[1])))
        return [*(f"traits.{name}" for name in sorted(names)), *dict.fromkeys(calls)]

    def unstated_interfaces(self, audit: Callable[[str, set[str]], set[str]]) -> list[str]:
        """The interfaces for effects and speculation that the op has upstream, and that no trait of it brings."""
        names = {_SIMPLE[name] for name in self._names & _SIMPLE.keys()}
        names = audit(full_name(self._op), names | self._effects() | self._speculation())
        brought_by = {
            "ConditionallySpeculatable": {*_SPECULATION.values()},
            "MemoryEffectOpInterface": {"NoMemoryEffect", *_EFFECTS.values()},
        }
        upstream = set(filter(self.has_interface, brought_by))
        # ODS adds this one to an op with an effect on a field.
        if self._effects_on("arguments") or self._effects_on("results"):
            upstream.add("MemoryEffectOpInterface")
        return [it for it, traits in brought_by.items() if it in upstream and not names & traits]

    def _holds(self, name: str) -> str | None:
        return self._properties[name].annotation if name in self._properties else None

    def _is_constant(self) -> bool:
        """Folds take `value` for the result, which they cannot where it may be any attribute."""
        has_one_result = list(self._values.values()) == ["single"]
        return "ConstantLike" in self._names and has_one_result and self._properties.get("value", ANY) != ANY

    def _default_result(self) -> list[Expression]:
        """What C++ infers for a constant, and for an op whose types are all compatible, as far as it is plain."""
        results = self._op.record_arguments("results")
        if (
            len(results) != 1
            or set(self._values.values()) != {"single"}
            or not self.has_interface("InferTypeOpInterface")
        ):
            return []
        *operands, result = self._values
        constraints = {value.name for value, _ in (*self._op.record_arguments("arguments"), *results)}
        is_uniform = len(constraints) == 1 and self._names >= {
            "Elementwise",
            "IsCommutative",
            "SameOperandsAndResultShape",
        }
        if operands and (is_uniform or "CompatibleOperandsAndResultType" in self._names):
            return [call("traits.DefaultResultType", quoted(result), quoted(operands[0]))]
        is_typed = self._holds("value") in ("ml.Attribute", "ml.DenseElementsAttr")
        is_related = any(record.is_a("AllTypesMatch") for record in self._records)
        if self._is_constant() and is_typed and not is_related:
            return [call("traits.DefaultResultType", quoted(result), quoted("value"))]
        return []

    def _is_written_in_cpp(self, interface: str, method: str) -> bool:
        declared = (it.text("trait") for it in self._records if it.is_a("DeclareInterfaceMethods"))
        return f"{interface}::Trait" in declared or self._overrides(method)

    def _overrides(self, method: str) -> bool:
        is_declared = any(method in record.texts("alwaysOverriddenMethods") for record in self._records)
        return is_declared or bool(re.search(rf"\b{method}\s*\(", self._code))

    def _effects(self) -> set[str]:
        """None at all unless they are all known, since an op with no such trait may do anything."""
        lists = [record for record in self._records if record.is_a("MemoryEffects")]
        on_results = self._effects_on("results")
        elsewhere = [effect for record in lists for effect in record.records("effects")] + self._effects_on("arguments")
        effects = on_results + elsewhere
        has_bare_interface = self.has_interface("MemoryEffectOpInterface") and not (lists or effects)
        if has_bare_interface or self._is_written_in_cpp("MemoryEffectOpInterface", "getEffects"):
            self.left_out.append("memory effects")
            return set()
        names = set(map(_effect_name, effects))
        # Only an allocation of its own result goes away with an unused op.
        if "MemAlloc" in map(_effect_name, elsewhere):
            names.add("MemWrite")
        if "HasRecursiveMemoryEffects" in self._names:
            return names | {"RecursiveMemoryEffects"}
        return names or ({"NoMemoryEffect"} if lists else set())

    def _effects_on(self, dag: str) -> list[Record]:
        fields = self._op.record_arguments(dag)
        return [it for field, _ in fields for it in field.records("decorators") if it.is_a("MemoryEffect")]

    def _speculation(self) -> set[str]:
        if self._is_written_in_cpp("ConditionallySpeculatable", "getSpeculatability"):
            return set()
        return {_SPECULATION[name] for name in self._names & _SPECULATION.keys()}

    def _roles(self) -> set[str]:
        """Traits that give a meaning to properties with fixed names."""
        roles = self._symbol_roles()
        if self._is_constant():
            roles.add("ConstantLike")
        if self.successor_operands():
            roles.add("BranchLike")
        if self._follows_upstream and self.has_interface("LoopLikeOpInterface"):
            roles.add("LoopLike")
        if self._follows_upstream and self.has_interface("CallOpInterface") and "callee" in self._properties:
            roles |= {"CallLike", "CustomCallingConvention"}
        return roles

    def _symbol_roles(self) -> set[str]:
        if not self.has_interface("SymbolOpInterface"):
            return set()
        has_name = self._holds("sym_name") == "str"
        roles = {"Symbol"} if has_name else set()
        if (
            self.has_interface("FunctionOpInterface")
            and "function_type" in self._properties
            and len(self._op.record_arguments("regions")) == 1
        ):
            # One that does not say what a declaration is may have public ones.
            is_usual = (
                has_name
                and self._holds("function_type") == "ml.FunctionType"
                and self._overrides("isDeclaration")
                and not self._overrides("verifyBody")
            )
            roles = {"FunctionLike"} if is_usual else {"FunctionLike", "CustomCallingConvention"}
        if roles and (self._overrides("canDiscardOnUseEmpty") or self._overrides("getVisibility")):
            roles.add("NotDiscardable")
        return roles

    def _with_arguments(self, scope: Scope, record: Record) -> Expression | None:
        template = re.fullmatch(r"(HasParent|SingleBlockImplicitTerminator)<(.*)>::Impl", record.text("trait"), re.S)
        trait: Expression | None = None
        if template:
            names = [self._op_name(cpp_name) for cpp_name in template[2].split(",")]
            trait = call(f"traits.{template[1]}", *map(quoted, names)) if all(names) else None
        elif record.is_a("AllTypesMatch") and self._are_single(*record.texts("values")):
            trait = call("traits.AllTypesMatch", *map(quoted, record.texts("values")))
        elif record.is_a("TypesMatchWith"):
            trait = self._relation(scope, record)
        elif record.is_a(*_AGREEMENTS) and self._values.keys() >= set(record.texts("values")):
            if scope.options.has_native_verifiers:
                return None
            trait = call(f"traits.{next(filter(record.is_a, _AGREEMENTS))}", *map(quoted, record.texts("values")))
        if trait is None and (template or record.is_a("PredTrait")):
            self.left_out.append(record.label)
        return trait

    def _op_name(self, cpp_name: str) -> str:
        op = self._op.dump.find(cpp_name, "Op", self._op.text("cppNamespace"))
        return full_name(op) if op else _WELL_KNOWN.get(re.sub(r"^(::)?mlir::", "", cpp_name.strip()), "")

    def _are_single(self, *names: str) -> bool:
        return all(self._values.get(name) == "single" or name in self._properties for name in names)

    def _relation(self, scope: Scope, record: Record) -> Expression | None:
        source, target = record.text("lhs"), record.text("rhs")
        steps = transforms.steps(scope, self._op, record.text("transformer"))
        if steps is None or not self._are_single(source) or target not in self._values:
            return None
        if self._values[target] == "variadic" and not transforms.gives_list(steps):
            return None
        summary = Text(" ".join(record.text("summary").split()))
        transform = Brackets("[", tuple(map(quoted, steps)), "]") if len(steps) > 1 else steps and quoted(steps[0])
        return call("traits.TypesMatchWith", summary, quoted(source), quoted(target), transform or None)

    def _whole_agreements(self) -> Iterator[Expression]:
        operands = list(self._values)[: len(self._values) - len(self._op.record_arguments("results"))]
        for name, (trait, has_results) in _WHOLE_AGREEMENTS.items():
            fields = list(self._values) if has_results else operands
            if name in self._names and fields and "SameOperandsAndResultType" not in self._names:
                yield call(f"traits.{trait}", *map(quoted, fields))
