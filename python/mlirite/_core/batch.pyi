from collections.abc import Callable, Sequence
from typing import Self, TypeVar, final

from .rewrite import _Pipeline

_T = TypeVar("_T")

__all__ = ["StopSignal", "thread_count", "transform_files"]

def thread_count() -> int:
    """The cores, or `MLIRITE_THREADS`."""

def transform_files(pipeline: _Pipeline, routes: Sequence[tuple[str, str]]) -> int:
    """Takes each source through `pipeline` to its target, without the GIL, and returns how many are done.

    It stops before the first that fails, needs a Python hook or has no folder to go to.
    """

@final
class StopSignal:
    def __new__(cls) -> Self: ...
    def set(self) -> None: ...
    def is_set(self) -> bool: ...
    def watch(self, work: Callable[[], _T]) -> _T:
        """Calls `work`. Native calls in it start no threads, and fail soon after the signal is set."""
