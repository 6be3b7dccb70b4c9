from collections.abc import Sequence
from typing import TypeAlias, final

from . import Attribute, Operation, Type

_Pair: TypeAlias = tuple[float, float]

__all__ = ["Comparison", "lay_out"]

def lay_out(sizes: Sequence[_Pair], edges: Sequence[tuple[int, int]]) -> tuple[list[_Pair], list[list[_Pair]]]:
    """The top left corner of each box, and for each edge a start followed by the three points of each Bézier piece."""

@final
class Comparison:
    """Compares types and attributes of any modules by what they say."""

    def key(self, value: Type | Attribute) -> int:
        """Equal for two types, or two attributes, that read the same. A resource counts by its data."""
    def pair_distincts(self, old: Attribute, new: Attribute) -> bool:
        """For two with one key: whether their distinct attributes pair up one to one, with all that did before."""
    def holds_encoded(self, op: Operation) -> bool:
        """Whether anything in `op`, or anything that was compared before, is in an unknown encoding."""
