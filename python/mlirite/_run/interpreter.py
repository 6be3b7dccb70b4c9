from __future__ import annotations

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .._arguments import did_you_mean, expect
from .._attributes import StringAttr, TypeAttr
from .._core import Operation, Type
from .._core.bytecode import from_vhlo
from .._core.interpret import Program
from .._core.rewrite import _diagnostic
from .._errors import ArgumentError, RunError
from .._types import FunctionType

Externals = Mapping[str, Callable[..., Any]]
Callback = Callable[[Operation, tuple[Any, ...]], object]
_Hook = Callable[[list[Any]], list[Any]]
_NAMES_SHOWN = 5


class Interpreter:
    """Compiles the functions of a module once, to run them many times. Later edits to the module do not reach it.

    `externals` has a Python function for each `custom_call` target and each function without a body. `callback` is
    called with each op that has run and a tuple of its results.
    """

    def __init__(
        self, module: Operation, *, externals: Externals | None = None, callback: Callback | None = None
    ) -> None:
        self._compile(module, None, externals, callback)

    def _compile(
        self, module: Operation, only: str | None, externals: Externals | None, callback: Callback | None
    ) -> None:
        expect(module, Operation)
        self._hooks: list[_Hook] = []

        def number(hook: _Hook | None) -> int | None:
            if hook is None:
                return None
            self._hooks.append(hook)
            return len(self._hooks) - 1

        observer = None if callback is None else lambda op: number(_observer(op, callback))
        module = _without_vhlo(module)
        self._program = Program(module, only, lambda op: number(_external(op, externals or {})), observer)
        self._positions = {name: position for position, name in enumerate(self._program.functions())}
        self._names = list(self._positions or module.symbols)

    def run(self, *arguments: Any, function: str = "main") -> Any:
        """The function's result as an array, a tuple if it has several, or `None` if it has none.

        An array that is given for a memref is written in place.
        """
        results, _ = self._call(function, arguments, is_timed=False)
        return results[0] if len(results) == 1 else results or None

    def _inputs(self, function: str) -> list[Any]:
        if function not in self._positions:
            others = [f"'{name}'" for name in self._names if name != function]
            listed = f"; it has {', '.join(others[:_NAMES_SHOWN])}{', ...' * (len(others) > _NAMES_SHOWN)}"
            hint = did_you_mean(function, self._names) or (listed if others else "")
            raise ArgumentError(f"the module has no function '{function}'{hint}")
        return self._program.inputs(self._positions[function])

    def _call(
        self, function: str, arguments: Sequence[Any], *, is_timed: bool, written: dict[int, Any] | None = None
    ) -> tuple[tuple[Any, ...], list[tuple[str, int, float]]]:
        """With `written`, the arguments stay as they are, and that gets each memref that changed, by its position."""
        from .values import from_plain, plain_arguments, write_back

        plain = plain_arguments(arguments, self._inputs(function), function)
        memrefs: dict[int, Any] = {}
        try:
            results, times = self._program.run(self._positions[function], plain, self._hooks, memrefs, is_timed)
        finally:
            if written is None:
                write_back(arguments, plain, memrefs, function)
            else:
                written.update({at: from_plain(new) for at, new in memrefs.items() if new is not None})
        return from_plain(results), times


def run(
    module: Operation,
    *arguments: Any,
    function: str = "main",
    externals: Externals | None = None,
    callback: Callback | None = None,
) -> Any:
    """Runs one function of `module` once, as an `Interpreter` would."""
    interpreter = Interpreter.__new__(Interpreter)
    interpreter._compile(module, function, externals, callback)
    return interpreter.run(*arguments, function=function)


def fold(op: Any, operands: list[Any]) -> list[Any] | None:
    """What the folder gets from the `evaluate` of `op`. A `RunError` that it raises is left for the run."""
    raised = None

    def evaluate(*arrays: Any) -> Any:
        nonlocal raised
        try:
            return op.evaluate(*arrays)
        except RunError as error:
            raised = error
            raise

    try:
        return _computing(op, evaluate, [result.type for result in op.results])(operands)
    except RunError as error:
        if error is raised:
            return None
        raise


def _without_vhlo(module: Operation) -> Operation:
    blocks = (block for region in module.regions for block in region.blocks)
    if not any(op.name.startswith("vhlo.") for block in blocks for op in block.operations):
        return module
    module.verify()
    converted = module.clone()
    from_vhlo(converted)
    return converted


def _observer(op: Operation, callback: Callback) -> _Hook:
    from .values import from_plain

    def hook(results: list[Any]) -> list[Any]:
        callback(op, from_plain(results))
        return []

    return hook


def _external(op: Operation, externals: Externals) -> _Hook | None:
    """What computes `op`: its own `evaluate`, or what `externals` has for its target, its symbol or its own name."""
    if evaluate := getattr(op, "evaluate", None):
        return _computing(op, evaluate, [result.type for result in op.results])
    symbol = op.properties.get("call_target_name") or op.properties.get("sym_name")
    name = symbol.value if isinstance(symbol, StringAttr) else op.name
    if name not in externals:
        return None
    signature = op.properties.get("function_type")
    if isinstance(signature, TypeAttr) and isinstance(signature.value, FunctionType):
        return _computing(op, externals[name], signature.value.results)
    return _computing(op, externals[name], [result.type for result in op.results])


def _computing(op: Operation, function: Callable[..., Any], types: Sequence[Type]) -> _Hook:
    from .values import from_plain, plain_type, refill, to_plain

    expected, name, place = [plain_type(type) for type in types], op.name, _diagnostic(op, "error", "")

    def failure(message: str) -> RunError:
        located = copy.copy(place)
        located.message = f"'{name}' op {message}"
        return RunError(located)

    def hook(operands: list[Any]) -> list[Any]:
        arrays = from_plain(operands)
        given = function(*arrays)
        refill(operands, arrays)
        results = [given] if len(expected) == 1 else given if expected else []
        if not isinstance(results, tuple | list) or len(results) != len(expected):
            raise failure(f"has {len(expected)} results, but Python gave no tuple of as many")
        try:
            return [to_plain(*pair, f"result {at}") for at, pair in enumerate(zip(results, expected, strict=True))]
        except ArgumentError as error:
            raise failure(f"got a wrong value from Python: {error}") from None

    return hook
