"""One job over many files."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from . import _core
from ._jobs import start
from ._jobs.inputs import PathLike
from ._jobs.job import Job, Outcomes

if TYPE_CHECKING:
    from ._define import Dialect

__all__ = ["Batch", "BatchResult", "batch"]


@dataclass(frozen=True, slots=True)
class BatchResult:
    """What became of one input."""

    path: Path
    """The input."""
    value: Any = None
    """What the function returned. A pipeline gives the output's path or, with no `out_dir`, the module."""
    error: BaseException | None = None
    """Why this input failed, or `None`."""
    output: Path | None = None
    """The file that was written, or that was there already."""
    skipped: bool = False
    """The job did not run, because the output was up to date or the input was named before."""


class Batch:
    """The results of `batch`, in the order of the inputs. Work goes on only a little ahead of the reader."""

    _is_untouched = False

    def __init__(self, count: int, outcomes: Outcomes, is_pipeline: bool) -> None:
        self.count = count
        """How many results there are in all."""
        self._outcomes = outcomes
        self._is_pipeline = is_pipeline
        self._is_untouched = count > 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> BatchResult:
        self._is_untouched = False
        task, (value, error) = next(self._outcomes)
        if error is not None:
            return BatchResult(Path(task.source), error=error)
        output = None if task.target is None else Path(task.target)
        value = output if self._is_pipeline and output else value
        return BatchResult(Path(task.source), value, None, output, task.is_done)

    def close(self) -> None:
        """Stops the work that is left."""
        self._is_untouched = False
        self._outcomes.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        if self._is_untouched:
            warnings.warn("a batch does nothing until its results are read", RuntimeWarning, stacklevel=2)

    def __repr__(self) -> str:
        return f"<Batch of {self.count} files>"


def batch(
    paths: PathLike | Iterable[PathLike],
    job: str | Callable[[_core.Module], object] = "",
    *,
    out_dir: PathLike | None = None,
    suffix: str | None = None,
    resume: bool = False,
    workers: int | None = None,
    processes: bool = False,
    executor: Executor | None = None,
    dialects: Iterable[Dialect] | None = None,
    load: Iterable[PathLike] = (),
    lazy: bool = False,
    verify: bool = True,
    keep_deleted: bool = False,
) -> Batch:
    """Runs a pass pipeline, or a function of a module, on files, folders and globs.

    With `out_dir`, each module is then saved there under its path below the inputs' common folder, with `suffix` in
    place of its own. `resume` skips an input whose output the same job made from it as it is now. Work runs on
    `workers` threads, or processes, or on `executor`. Each runs the Python files in `load`, which define dialects and
    passes. A failure costs only its own result. `keep_deleted` is as for `Operation.save`.
    """
    work = Job.of(job, dialects, load, lazy, verify, keep_deleted)
    count, outcomes = start(work, paths, out_dir, suffix, resume, workers, processes, executor)
    return Batch(count, outcomes, isinstance(job, str))
