"""When two numbers count as the same."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from .._errors import ArgumentError

# Relative tolerances by the size of a float in bytes. They allow for a few roundings in another order.
_RELATIVE = {1: 0.125, 2: 1e-2, 4: 1e-5, 8: 1e-11}


def is_inexact(dtype: np.dtype[Any]) -> bool:
    return "float" in dtype.name or "complex" in dtype.name


def widened(array: Any) -> Any:
    return array.astype(np.promote_types(array.dtype, np.float64) if array.dtype.char in "FDGg" else np.float64)


@dataclass(frozen=True)
class Tolerance:
    rtol: float | None
    atol: float | None

    def __post_init__(self) -> None:
        if not all(it is None or it >= 0 for it in (self.rtol, self.atol)):
            raise ArgumentError("a tolerance is zero or more")

    def bounds(self, old: Any, dtype: np.dtype[Any]) -> tuple[float, float]:
        """The relative and the absolute tolerance for the widened elements `old` of such a type."""
        if not is_inexact(dtype):
            return 0, 0
        rtol = _RELATIVE.get(dtype.itemsize >> (dtype.kind == "c"), 0) if self.rtol is None else self.rtol
        if self.atol is not None:
            return rtol, self.atol
        # A sum that nearly cancels has the rounding errors of its terms. A mask counts once, however much it covers.
        sizes = np.unique(np.abs(old[np.isfinite(old) & (old != 0)]))
        return rtol, rtol * float(sizes[(sizes.size - 1) // 2]) if sizes.size else 0

    @staticmethod
    def mismatches(old: Any, new: Any, bounds: tuple[float, float]) -> Any:
        """NaNs equal each other, and an infinity only itself."""
        with np.errstate(all="ignore"):
            is_near = np.isfinite(old) & (np.abs(new - old) <= bounds[1] + bounds[0] * np.abs(old))
        return ~(is_near | (old == new) | (np.isnan(old) & np.isnan(new)))
