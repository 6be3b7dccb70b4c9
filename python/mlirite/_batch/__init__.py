"""One job over many files."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from .. import _core
from .._core.batch import thread_count
from .._errors import ArgumentError
from .inputs import Inputs, PathLike
from .job import Job, Outcome
from .plan import Task, plan
from .processes import run_in_processes
from .submit import run_on_executor, run_on_threads

if TYPE_CHECKING:
    from .._define import Dialect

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

    def __init__(self, count: int, outcomes: Generator[tuple[Task, Outcome], None, None], is_pipeline: bool) -> None:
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
) -> Batch:
    """Runs a pass pipeline, or a function of a module, on files, folders and globs.

    With `out_dir`, each module is then saved there under its path below the inputs' common folder, with `suffix` in
    place of its own. `resume` skips an input whose output is not older than it. Work runs on `workers` threads, or
    processes, or on `executor`. Each runs the Python files in `load`, which define dialects and passes. A failure costs
    only its own result.
    """
    if not isinstance(job, str) and not callable(job):
        raise TypeError(f"expected a pass pipeline or a function, not {type(job).__name__}")
    if workers is not None and workers < 1:
        raise ArgumentError(f"workers must be at least 1, not {workers}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"expected an Executor, not {type(executor).__name__}")
    if processes and executor is not None:
        raise ArgumentError("give processes=True or an executor, not both")
    if out_dir == "":
        # As from an unset shell variable. It would mean here, and so could overwrite the inputs.
        raise ArgumentError("the name of the output folder is empty; the current folder is '.'")
    if out_dir is None and (resume or suffix):
        raise ArgumentError(f"{'resume' if resume else 'suffix'} needs an output folder")
    if suffix and (not suffix.startswith(".") or os.path.basename(suffix) != suffix):
        raise ArgumentError(f"expected a suffix such as '.mlirbc', not {suffix!r}")

    scripts = tuple(map(os.path.abspath, [load] if isinstance(load, str | os.PathLike) else load))
    work = Job(job, None if dialects is None else tuple(dialects), scripts, lazy, verify)
    work.check()
    inputs = Inputs(paths, leave_out=out_dir)
    tasks = plan(inputs, out_dir, suffix, resume)
    if executor is not None:
        outcomes = run_on_executor(executor, work, tasks, len(inputs), workers)
    elif processes:
        outcomes = run_in_processes(work, tasks, workers or thread_count())
    else:
        outcomes = run_on_threads(work, tasks, len(inputs), workers or thread_count())
    return Batch(len(inputs), outcomes, isinstance(job, str))
