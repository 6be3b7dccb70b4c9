from collections.abc import Sequence
from typing import TypeAlias

_Pair: TypeAlias = tuple[float, float]

__all__ = ["lay_out"]

def lay_out(sizes: Sequence[_Pair], edges: Sequence[tuple[int, int]]) -> tuple[list[_Pair], list[list[_Pair]]]:
    """The top left corner of each box, and for each edge a start followed by the three points of each Bézier piece."""
