"""Running two programs to see whether they compute the same."""

from __future__ import annotations

import copy
import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import mlirite as ml

from .._arguments import expect
from .labels import find_symbol, place_of, printable, symbol_path
from .versioned import as_stablehlo

if TYPE_CHECKING:
    from .tolerance import Tolerance

# The size of a dimension that neither module fixes. It is not 1, which would hide a wrong broadcast.
_DYNAMIC_SIZE = 4
# The bounds of the integers of a second trial. A lone one may count the rounds of a loop, so it is small and positive.
_INTEGERS, _LONE_INTEGERS = (-100, 100), (2, 8)


@dataclass
class Verdict:
    mismatch: str | None
    """How the results differ, if they do."""
    op: ml.Operation | None = None
    """The first op of the new program that differs."""
    largest_error: float = 0
    nan_results: tuple[str, ...] = ()
    """The results that held only NaNs in every trial."""

    def __str__(self) -> str:
        if self.mismatch is None:
            margin = f"within {self.largest_error:.3g}" if self.largest_error else "exactly"
            caveat = "".join(f", but {it} is all NaN; try other inputs" for it in self.nan_results[:1])
            return f"the results agree {margin}{caveat}"
        if self.op is None:
            return printable(self.mismatch)
        inside = "".join(f" in @{name}" for name in symbol_path(self.op)[-1:])
        blame = f"the first op that differs is {self.op.name}{inside}, at {place_of(self.op)}"
        return f"{printable(self.mismatch)}\n{printable(blame)}"


def assert_same_results(
    old: ml.Operation,
    new: ml.Operation,
    *arguments: Any,
    function: str = "main",
    rtol: float | None = None,
    atol: float | None = None,
    seed: int = 0,
    externals: Mapping[str, Callable[..., Any]] | None = None,
) -> None:
    """Runs both modules, by default on seeded random arguments. `AssertionError` names the first op that differs.

    Floats may differ by `atol + rtol * abs(old)`. By default `rtol` allows a few roundings, such as 1e-5 for `f32`,
    and `atol` is `rtol` times a typical magnitude of the result. NaNs equal each other, and integers must be equal.
    """
    verdict = compare_results(old, new, arguments, function, rtol, atol, seed, externals)
    if verdict.mismatch is not None:
        raise AssertionError(str(verdict))


def compare_results(
    old: ml.Operation,
    new: ml.Operation,
    arguments: Sequence[Any],
    function: str,
    rtol: float | None,
    atol: float | None,
    seed: int,
    externals: Mapping[str, Callable[..., Any]] | None = None,
) -> Verdict:
    """`...` among the arguments stands for a random one."""
    import numpy as np

    from .._run.values import dtype_named, random_value
    from .array_files import with_own_type
    from .tolerance import Tolerance

    expect(old, ml.Operation)
    expect(new, ml.Operation)
    tolerance, chance = Tolerance(rtol, atol), np.random.default_rng(abs(seed))
    old, new = as_stablehlo(old), as_stablehlo(new)
    interpreters = [ml.Interpreter(module, externals=externals) for module in (old, new)]
    types = _common_type(*(it._inputs(function) for it in interpreters))
    inputs = [find_symbol(it, function).properties["function_type"].value.inputs for it in (old, new)]
    if types is ...:
        took, takes = (", ".join(map(str, it)) for it in inputs)
        return Verdict(f"@{function} takes ({takes}), and took ({took})")
    memrefs = [at for at, type in enumerate(inputs[0]) if isinstance(type, ml.MemRefType)]
    given = list(arguments) or [...] * len(types)
    for at, (value, type) in enumerate(zip(given, types, strict=False)):
        if isinstance(value, np.ndarray) and isinstance(type, tuple):
            given[at] = with_own_type(value, dtype_named(type[0]))
    drawn = {at: random_value(types[at], chance) for at in range(min(len(given), len(types))) if given[at] is ...}
    verdict, telling = Verdict(None), dict[tuple[Any, ...], bool]()
    trials = [drawn]
    if any(map(_has_integers, drawn.values())):
        trials.append({at: _other_integers(it, chance) for at, it in drawn.items()})
    for randoms in trials:
        values = [randoms.get(at, value) for at, value in enumerate(given)]
        try:
            before = _outputs(interpreters[0], function, values, memrefs)
        except (ml.RunError, ml.ArgumentError, MemoryError):
            if randoms is drawn:
                raise
            # The arguments do not suit the program, as an index that is out of bounds does not.
            continue
        after = _outputs(interpreters[1], function, values, memrefs)
        for name in dict.fromkeys([*before, *after]):
            mismatch, error = _compared(before.get(name, ...), after.get(name, ...), tolerance)
            if mismatch:
                fresh = functools.partial(_with_copies, values, memrefs)
                op = _first_difference((old, new), function, fresh, externals, name, tolerance)
                return Verdict(f"{_title(name)} of @{function} {mismatch}", op, error)
            verdict.largest_error = max(verdict.largest_error, error)
        nans = {name: array != array for name, array in before.items() if array is not None and array.size}
        telling |= {name: telling.get(name, False) or not it.all() for name, it in nans.items()}
        # NaNs agree whatever made them. They often come from a negative variance, so positive arguments are tried too.
        if drawn and randoms is drawn and any(it.any() for it in nans.values()):
            trials.append({at: _positive(it) for at, it in drawn.items()})
    verdict.nan_results = tuple(_title(name) for name, is_telling in telling.items() if not is_telling)
    return verdict


def _common_type(old: Any, new: Any) -> Any:
    """The interpreter's type of the arguments that suit both, or `...` if there are none."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        items = list(map(_common_type, old, new))
        return ... if ... in items else items
    if not (isinstance(old, tuple) and isinstance(new, tuple)):
        return None if old is new is None else ...
    if old[0] != new[0] or len(old[1]) != len(new[1]):
        return ...
    sizes = [{*pair} - {None} or {_DYNAMIC_SIZE} for pair in zip(old[1], new[1], strict=True)]
    return ... if any(len(it) > 1 for it in sizes) else (old[0], [it.pop() for it in sizes], *old[2:])


def _has_integers(value: Any) -> bool:
    if isinstance(value, tuple):
        return any(map(_has_integers, value))
    return value is not None and (value.dtype == bool or "int" in value.dtype.name)


def _other_integers(value: Any, chance: Any) -> Any:
    """The first integers are 0 and 1, which reach two rows of a table and equal their squares. Booleans are flipped."""
    import numpy as np

    if isinstance(value, tuple):
        return tuple(_other_integers(it, chance) for it in value)
    if not _has_integers(value):
        return value
    if value.dtype == bool:
        return np.asarray(~value)
    low, high = _LONE_INTEGERS if value.size == 1 else _INTEGERS
    numbers = chance.integers(max(low, 0) if value.dtype.name[0] == "u" else low, high, value.shape)
    return np.asarray(numbers).astype(value.dtype)


def _positive(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_positive, value))
    return value if value is None or "float" not in value.dtype.name else abs(value[...])[...]


def _with_copies(arguments: list[Any], memrefs: list[int]) -> list[Any]:
    """A run writes to its memrefs."""
    return [copy.deepcopy(value) if at in memrefs else value for at, value in enumerate(arguments)]


def _outputs(
    interpreter: ml.Interpreter, function: str, arguments: list[Any], memrefs: list[int]
) -> dict[tuple[Any, ...], Any]:
    """Each array that the function gives or writes to, by the path to it."""
    from .._numpy import to_array

    arguments = _with_copies(arguments, memrefs)
    results, _ = interpreter._call(function, arguments, is_timed=False)
    return dict(_leaves(("result",), results)) | {("argument", at): to_array(arguments[at]) for at in memrefs}


def _leaves(path: tuple[Any, ...], value: Any) -> Iterator[tuple[tuple[Any, ...], Any]]:
    if isinstance(value, tuple):
        yield from (leaf for at, item in enumerate(value) for leaf in _leaves((*path, at), item))
    else:
        yield path, value


def _title(path: tuple[Any, ...]) -> str:
    return f"{path[0]} {'.'.join(map(str, path[1:]))}"


def _compared(old: Any, new: Any, tolerance: Tolerance) -> tuple[str | None, float]:
    """How two arrays differ, and the largest finite difference of their elements."""
    import numpy as np

    from .tolerance import is_inexact, widened

    words = {id(...): "missing", id(None): "a token"}
    before, after = (words.get(id(it)) or f"{it.dtype.name} of shape {list(it.shape)}" for it in (old, new))
    if before != after or old is None:
        return (None if before == after else f"is {after}, and was {before}"), 0
    flat = [widened(it.reshape(-1)) for it in (old, new)]
    rtol, atol = bounds = tolerance.bounds(flat[0], old.dtype)
    wrong = tolerance.mismatches(flat[0], flat[1], bounds) if is_inexact(old.dtype) else (old != new).reshape(-1)
    if tolerance.rtol == 0 and atol == 0:
        for part in (np.real, np.imag):
            wrong |= (part(flat[0]) == 0) & (np.signbit(part(flat[0])) != np.signbit(part(flat[1])))
    with np.errstate(all="ignore"):
        errors = np.abs(flat[1] - flat[0])
    largest = float(errors[np.isfinite(errors)].max(initial=0))
    if not wrong.any():
        return None, largest
    index = np.unravel_index(np.where(wrong, errors, -1).argmax(), old.shape)
    count = (
        f"differs in {wrong.sum():,} of {old.size:,} elements, most at {list(map(int, index))}" if index else "differs"
    )
    allowed = f" (rtol={rtol:.3g}, atol={atol:.3g})" if is_inexact(old.dtype) else ""
    return f"{count}: it is {new[index]!s}, and was {old[index]!s}{allowed}", largest


def _first_difference(
    modules: tuple[ml.Operation, ml.Operation],
    function: str,
    arguments: Callable[[], list[Any]],
    externals: Mapping[str, Callable[..., Any]] | None,
    path: tuple[Any, ...],
    tolerance: Tolerance,
) -> ml.Operation | None:
    from .._numpy import to_array
    from .divergence import Runner, first_difference

    def runner(module: ml.Operation) -> Runner:
        return lambda callback: ml.run(module, *arguments(), function=function, externals=externals, callback=callback)

    if path[0] != "result":
        return None
    blocks = (block for region in find_symbol(modules[1], function).regions for block in region.blocks)
    exits = [last for block in blocks for last in block.operations[-1:] if not last.successors]
    wrong = [value for last in exits for value in last.operands[path[1] : path[1] + 1]]
    arrays = [to_array(it) for it in arguments() if hasattr(it, "__dlpack__")]
    found = first_difference(runner(modules[0]), runner(modules[1]), arrays, wrong, tolerance)
    # Otherwise the function gives a value that the old one had too, but not as this result.
    return found or next((it.defining_op for it in wrong if it.defining_op), None) or next(iter(exits), None)
