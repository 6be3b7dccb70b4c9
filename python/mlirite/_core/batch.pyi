from collections.abc import Callable
from typing import Self, TypeVar, final

_T = TypeVar("_T")

__all__ = ["StopSignal", "thread_count"]

def thread_count() -> int:
    """The cores, or `MLIRITE_THREADS`."""

@final
class StopSignal:
    def __new__(cls) -> Self: ...
    def set(self) -> None: ...
    def is_set(self) -> bool: ...
    def watch(self, work: Callable[[], _T]) -> _T:
        """Calls `work`. Native calls in it start no threads, and fail soon after the signal is set."""
