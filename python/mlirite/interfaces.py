"""MLIR's usual interfaces. An op has each of them if it has the trait that the interface names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from . import traits
from ._arguments import expect
from ._attributes import SymbolRefAttr
from ._core import Operation, Region, Value, define
from ._define.interface import IMPLYING_RULES, Interface
from ._types import FunctionType

if TYPE_CHECKING:
    from ._define.operation_name import OperationName

__all__ = [
    "BranchOpInterface",
    "CallOpInterface",
    "FunctionOpInterface",
    "LoopLikeOpInterface",
    "MemoryEffectOpInterface",
    "SymbolOpInterface",
]


def _value(op: Operation, name: str) -> Any:
    return getattr(op.properties.get(name), "value", None)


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
        discardable = getattr(self.op.attributes.get("sym_visibility"), "value", "public")
        return str(_value(self.op, "sym_visibility") or discardable)


class FunctionOpInterface(SymbolOpInterface):
    """An op with the trait `FunctionLike`."""

    _traits: ClassVar = (traits.FunctionLike,)

    @property
    def signature(self) -> FunctionType:
        """The types of the arguments and results."""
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
        return list(self.op.operands)[isinstance(self.callable, Value) :]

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


class LoopLikeOpInterface(Interface):
    """An op with the trait `LoopLike`."""

    _traits: ClassVar = (traits.LoopLike,)

    @property
    def loop_regions(self) -> Sequence[Region]:
        """The regions that may run more than once."""
        return list(self.op.regions)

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
    _states_effects = True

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


def implied_by(info: OperationName) -> Iterator[type[Interface]]:
    kinds = (FunctionOpInterface, SymbolOpInterface, CallOpInterface, BranchOpInterface, LoopLikeOpInterface)
    yield from (kind for kind in kinds if any(map(info.has_trait, kind._traits)))
    if any(map(info.has_trait, MemoryEffectOpInterface._traits)) or info._registered().has_effects_hook():
        yield MemoryEffectOpInterface


IMPLYING_RULES.append(implied_by)
