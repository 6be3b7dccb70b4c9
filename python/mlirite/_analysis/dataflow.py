"""The base classes of dataflow analyses. The extension drives them, with the machinery of `sccp`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from .._arguments import expect
from .._core import BlockArgument, Operation, Use, Value
from .._core.analysis import solve

_Fact = TypeVar("_Fact")


class _Analysis(ABC, Generic[_Fact]):
    _is_forward: ClassVar[bool]

    widen_after: int = 8
    """How often a fact may change by what comes along one edge, before `widen` is asked."""
    max_updates: int = 1000
    """After this many such changes, `run` raises `ArgumentError`."""

    @abstractmethod
    def unknown(self, value: Value) -> _Fact:
        """The fact that holds for `value` whatever happens. A fact is anything but `None`, and never changes."""

    @abstractmethod
    def join(self, a: _Fact, b: _Fact) -> _Fact:
        """The least fact that covers both. It equals `a` if that covers `b`."""

    def widen(self, value: Value, old: _Fact, new: _Fact) -> _Fact:
        """A fact that covers `new` and soon stops growing, for a lattice with long chains. By default `new` itself."""
        return new

    def run(self, op: Operation, *, verify: bool = True) -> dict[Value, _Fact]:
        """The facts of the values inside `op`, which the analysis may read but not edit."""
        return solve(self, op, self._is_forward, verify)


class ForwardAnalysis(_Analysis[_Fact]):
    """Finds a fact for each value from those that it is computed from. A value that is never computed gets none."""

    _is_forward = True

    @abstractmethod
    def transfer(self, op: Operation, operands: list[_Fact]) -> Sequence[_Fact | None] | None:
        """A list with the fact of each result, from those of the operands. `None`, for all or for one, is unknown."""

    def entry(self, argument: BlockArgument, operands: list[_Fact]) -> _Fact:
        """The fact of an argument such as a loop's counter, from those of its op's operands. By default unknown."""
        return self.unknown(argument)

    def constant(self, value: Value, fact: _Fact) -> object:
        """The one number or attribute that `fact` leaves, or `None`. Branches that it rules out are not followed."""
        return None


class BackwardAnalysis(_Analysis[_Fact]):
    """Finds a fact for each value from what its users need of it."""

    _is_forward = False

    @abstractmethod
    def unused(self, value: Value) -> _Fact:
        """The least fact: that of a value which nothing uses."""

    @abstractmethod
    def transfer(self, op: Operation, results: list[_Fact]) -> Sequence[_Fact | None] | None:
        """A list with what `op` needs of each operand, given its results. `None`, for all or for one, is unknown."""

    def exit(self, use: Use) -> _Fact:
        """The fact of a terminator's operand that cannot be followed, such as a public result. By default unknown."""
        expect(use, Use)
        return self.unknown(use.value)
