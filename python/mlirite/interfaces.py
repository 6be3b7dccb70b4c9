"""MLIR's usual interfaces. An op has one by the trait that it names, as a bundled op, or by an implementation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from . import traits
from ._arguments import expect
from ._attributes import SymbolRefAttr
from ._core import Attribute, Operation, Region, Type, Value, define
from ._define.interface import IMPLYING_RULES, Interface
from ._types import FunctionType
from ._unstated_interfaces import UNSTATED

if TYPE_CHECKING:
    from ._define.operation_name import OperationName

__all__ = [
    "BranchOpInterface",
    "CallOpInterface",
    "ConditionallySpeculatable",
    "DestinationStyleOpInterface",
    "FunctionOpInterface",
    "InferTypeOpInterface",
    "LoopLikeOpInterface",
    "MemoryEffectOpInterface",
    "RegionBranchOpInterface",
    "RegionBranchTerminatorOpInterface",
    "RegionSuccessor",
    "SymbolOpInterface",
]


def _value(op: Operation, name: str) -> Any:
    found = op.properties.get(name)
    return getattr(op.attributes.get(name) if found is None else found, "value", None)


class SymbolOpInterface(Interface):
    """An op with the trait `Symbol`."""

    _traits: ClassVar = (traits.Symbol,)

    @property
    def symbol_name(self) -> str | None:
        """Without its `@`; `None` if the op has none."""
        return _value(self.op, "sym_name")  # type: ignore[no-any-return]

    @property
    def visibility(self) -> str:
        """`"public"`, `"private"` or `"nested"`."""
        return str(_value(self.op, "sym_visibility") or "public")

    @property
    def can_discard_on_use_empty(self) -> bool:
        """Whether it may go if it is private and unused. `NotDiscardable` or an exporting linkage says no."""
        return define.can_discard_on_use_empty(self.op)


class FunctionOpInterface(SymbolOpInterface):
    """An op with the trait `FunctionLike`."""

    _traits: ClassVar = (traits.FunctionLike,)

    @property
    def signature(self) -> FunctionType:
        """The types of the arguments and results. That of `llvm.func` is a type of its dialect."""
        return _value(self.op, "function_type")  # type: ignore[no-any-return]

    @property
    def callable_region(self) -> Region | None:
        """The body; `None` for a declaration."""
        body = self.op.regions[0]
        return body if body.blocks else None


class CallOpInterface(Interface):
    """An op with the trait `CallLike`. It calls its property `callee`, or else its first operand."""

    _traits: ClassVar = (traits.CallLike,)

    @property
    def callable(self) -> SymbolRefAttr | Value:
        """The symbol of a direct call, or the value of an indirect one."""
        callee = self.op.properties.get("callee")
        return callee if isinstance(callee, SymbolRefAttr) else self.op.operands[0]

    @property
    def argument_operands(self) -> Sequence[Value]:
        """The values that are passed."""
        operands = list(self.op.operands)
        if self.op.info.has_trait(traits.CustomCallingConvention):
            operands = operands[: define.call_arguments(self.op)[1]]
        return operands[isinstance(self.callable, Value) :]

    def resolve_callable(self) -> Operation | None:
        """The op that a direct call names, in the nearest symbol table."""
        reference, found = self.callable, self.op.parent
        if isinstance(reference, Value):
            return None
        while found is not None and not found.info.might_have_trait(traits.SymbolTable):
            found = found.parent
        for name in (reference.root, *reference.nested):
            found = None if found is None else found.symbols.get(name)
        return found


class BranchOpInterface(Interface):
    """An op with the trait `BranchLike`."""

    _traits: ClassVar = (traits.BranchLike,)

    def successor_operands(self, index: int) -> Sequence[Value]:
        """The values that become the arguments of that successor."""
        return define.successor_operands(self.op, range(len(self.op.successors))[index])


class RegionSuccessor(NamedTuple):
    """Where control may go in a region branch, and the values that are given there."""

    region: Region | None
    """`None` for the op itself, which then ends."""
    inputs: Sequence[Value]
    """A run of the arguments of the region's entry block, or of the op's results."""


class RegionBranchOpInterface(Interface):
    """An op that runs its regions, and only passes values into, between and out of them.

    Conversion and `sccp` go by it. An implementation defines `successor_regions`.
    """

    _is_asked_by_passes = True

    def successor_regions(self, region: Region | None) -> Sequence[RegionSuccessor]:
        """Where control may go from the end of `region`, or with `None` from the start of the op."""
        successors = define.successor_regions(self.op, region)
        if successors is None:
            raise NotImplementedError(f"{type(self).__name__} must define successor_regions")
        return [RegionSuccessor(*it) for it in successors]

    def entry_successor_regions(self, constants: Sequence[Attribute | None]) -> Sequence[RegionSuccessor]:
        """Those of `successor_regions(None)` that are left, given the value of each operand that is a constant."""
        if type(self).successor_regions is RegionBranchOpInterface.successor_regions:
            successors = define.entry_successor_regions(self.op, constants)
            if successors is not None:
                return [RegionSuccessor(*it) for it in successors]
        return self.successor_regions(None)

    def entry_operand_range(self, region: Region | None) -> range:
        """The positions of the operands that the op passes if it starts with that successor: by default the last."""
        if type(self).successor_regions is RegionBranchOpInterface.successor_regions:
            return range(*define.entry_operands(self.op) or (0, 0))
        count = len(self.op.operands)
        passed = next((len(inputs) for target, inputs in self.successor_regions(None) if target == region), 0)
        return range(max(count - passed, 0), count)


class RegionBranchTerminatorOpInterface(Interface):
    """A terminator that passes operands to the successors of its region. One with `ReturnLike` passes all."""

    _traits: ClassVar = (traits.ReturnLike,)
    _is_asked_by_passes = True

    @property
    def forwarded_operand_range(self) -> range:
        """The positions of those operands."""
        return range(*define.forwarded_operands(self.op))


class LoopLikeOpInterface(Interface):
    """An op with the trait `LoopLike`. Invariant ops are hoisted out of its `loop_regions`."""

    _traits: ClassVar = (traits.LoopLike,)
    _is_asked_by_passes = True

    @property
    def loop_regions(self) -> Sequence[Region]:
        """The regions that may run more than once."""
        return list(self.op.regions)

    @property
    def loop_induction_vars(self) -> Sequence[Value]:
        """The counters, outermost first. This and the other lists are empty if the loop has none or does not say."""
        return define.loop_parts(self.op)["induction_vars"]  # type: ignore[no-any-return]

    @property
    def loop_lower_bounds(self) -> Sequence[Value | Attribute] | None:
        """Where each counter starts; `None` unless each is a plain value or constant."""
        return define.loop_parts(self.op)["lower_bounds"]  # type: ignore[no-any-return]

    @property
    def loop_upper_bounds(self) -> Sequence[Value | Attribute] | None:
        """Like `loop_lower_bounds`, for the bound that each counter stays below."""
        return define.loop_parts(self.op)["upper_bounds"]  # type: ignore[no-any-return]

    @property
    def loop_steps(self) -> Sequence[Value | Attribute] | None:
        """Like `loop_lower_bounds`, for what is added to each counter."""
        return define.loop_parts(self.op)["steps"]  # type: ignore[no-any-return]

    @property
    def loop_inits(self) -> Sequence[Value]:
        """The carried values before the first iteration."""
        return define.loop_parts(self.op)["inits"]  # type: ignore[no-any-return]

    @property
    def region_iter_args(self) -> Sequence[Value]:
        """The block arguments that hold the carried values."""
        return define.loop_parts(self.op)["iter_args"]  # type: ignore[no-any-return]

    @property
    def yielded_values(self) -> Sequence[Value]:
        """The carried values at the end of an iteration."""
        return define.loop_parts(self.op)["yielded"]  # type: ignore[no-any-return]

    @property
    def loop_results(self) -> Sequence[Value]:
        """The carried values after the last iteration."""
        return define.loop_parts(self.op)["results"]  # type: ignore[no-any-return]

    def is_defined_outside(self, value: Value) -> bool:
        """Whether `value` is defined outside the loop's regions."""
        expect(value, Value)
        owner = value.owner
        home = owner if isinstance(owner, Operation) else owner.parent
        is_own_result = isinstance(owner, Operation) and owner == self.op
        return is_own_result or home is None or not (home == self.op or self.op.is_ancestor_of(home))


class MemoryEffectOpInterface(Interface):
    """An op that says what it does to memory. Passes go by an implementation's `effects`, before the op's traits."""

    _traits: ClassVar = (traits.NoMemoryEffect, traits.MemRead, traits.MemWrite, traits.MemAlloc, traits.MemFree)
    _is_asked_by_passes = True

    @property
    def effects(self) -> frozenset[str]:
        """Of `"read"`, `"write"`, `"allocate"` and `"free"`. Those of the ops in its regions are not among them."""
        return frozenset(name for name, _ in define.native_effects(self.op))

    def effects_on(self, value: Value) -> frozenset[str]:
        """Those of `effects` that the op may have on the memory of `value`, one of its operands or results."""
        expect(value, Value)
        instances = define.native_effects(self.op)
        elsewhere = {name for name, _ in instances} - {name for name, on in instances if on is None or on == value}
        return frozenset(self.effects) - elsewhere


class ConditionallySpeculatable(Interface):
    """An op that says whether it may run where the program would not. Passes go by that, before the op's traits."""

    _traits: ClassVar = (traits.AlwaysSpeculatable, traits.RecursivelySpeculatable)
    _is_asked_by_passes = True

    @property
    def is_speculatable(self) -> bool:
        """Whether it has no undefined behaviour and always ends. The ops in its regions are asked too."""
        return define.is_speculatable(self.op)


class DestinationStyleOpInterface(Interface):
    """An op whose results start from tensors among its operands, or that writes buffers there: its inits."""

    @property
    def dps_init_range(self) -> range:
        """The positions of the inits. An implementation defines this."""
        positions = define.init_operands(self.op)
        if positions is None:
            raise NotImplementedError(f"{type(self).__name__} must define dps_init_range")
        return range(*positions)

    @property
    def dps_inits(self) -> Sequence[Value]:
        """The inits. If they are tensors, each belongs to the result at its position."""
        return [self.op.operands[position] for position in self.dps_init_range]

    @property
    def dps_inputs(self) -> Sequence[Value]:
        """The other operands."""
        inits = self.dps_init_range
        return [value for position, value in enumerate(self.op.operands) if position not in inits]


class InferTypeOpInterface(Interface):
    """An op whose result types follow from its traits, its fields or its `infer_result_types`."""

    @property
    def inferred_result_types(self) -> Sequence[Type] | None:
        """What its present operands and properties imply; `None` if they leave a type open."""
        return define.inferred_result_types(self.op)


class _TransformInclude(CallOpInterface):
    @property
    def callable(self) -> SymbolRefAttr | Value:
        target = self.op.properties.get("target")
        if not isinstance(target, SymbolRefAttr):
            raise ValueError("'transform.include' names no target")
        return target


class _WasmFunction(FunctionOpInterface):
    @property
    def signature(self) -> FunctionType:
        return _value(self.op, "functionType")  # type: ignore[no-any-return]

    @property
    def visibility(self) -> str:
        return "nested" if self.op.properties.get("exported") is None else "public"


# The fields of these ops have other names than the traits ask for.
_IMPLEMENTATIONS: dict[str, type[Interface]] = {"transform.include": _TransformInclude, "wasmssa.func": _WasmFunction}
_UNSTATED = {interface: frozenset(ops.split()) for interface, ops in UNSTATED.items()}

_IMPLIED = (
    FunctionOpInterface,
    SymbolOpInterface,
    CallOpInterface,
    BranchOpInterface,
    RegionBranchOpInterface,
    RegionBranchTerminatorOpInterface,
    LoopLikeOpInterface,
    MemoryEffectOpInterface,
    ConditionallySpeculatable,
    DestinationStyleOpInterface,
    InferTypeOpInterface,
)


def implied_by(info: OperationName) -> Iterator[type[Interface]]:
    native = info._registered().native_interfaces()
    implementation = _IMPLEMENTATIONS.get(info.name)
    if implementation:
        yield implementation
    for it in _IMPLIED:
        if (
            it.__name__ in native
            or info.name in _UNSTATED.get(it.__name__, ())
            or (implementation and issubclass(implementation, it))
            or any(map(info.has_trait, vars(it).get("_traits", ())))
        ):
            yield it


IMPLYING_RULES.append(implied_by)
