"""What runs a batch. It imports little, since start-up is the part of a command that workers cannot share."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from .._core.batch import thread_count
from .._errors import ArgumentError
from .inputs import Inputs, PathLike
from .job import Job, Outcomes
from .plan import plan_tasks
from .threads import run_on_threads

if TYPE_CHECKING:
    from concurrent.futures import Executor


def start(
    job: Job,
    paths: PathLike | Iterable[PathLike],
    out_dir: PathLike | None,
    suffix: str | None,
    resume: bool,
    workers: int | None,
    processes: bool,
    executor: Executor | None,
) -> tuple[int, Outcomes]:
    """How many inputs there are, and what becomes of each. `mlirite.batch` explains the arguments."""
    if workers is not None and workers < 1:
        raise ArgumentError(f"workers must be at least 1, not {workers}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"expected an Executor, not {type(executor).__name__}")
    if processes and executor is not None:
        raise ArgumentError("give processes=True or an executor, not both")
    if out_dir == "":
        # An unset shell variable gives an empty path. As the current folder, it could overwrite the inputs.
        raise ArgumentError("the name of the output folder is empty; the current folder is '.'")
    if out_dir is None and (resume or suffix):
        raise ArgumentError(f"{'resume' if resume else 'suffix'} needs an output folder")
    if suffix and (not suffix.startswith(".") or os.path.basename(suffix) != suffix):
        raise ArgumentError(f"expected a suffix such as '.mlirbc', not {suffix!r}")

    job.check()
    if out_dir is not None:
        job = job.with_fingerprint()
    inputs = Inputs(paths, leave_out=out_dir)
    count, tasks = len(inputs), plan_tasks(inputs, out_dir, suffix, job.fingerprint if resume else None)
    if executor is not None:
        from .executors import run_on_executor

        return count, run_on_executor(executor, job, tasks, count, workers)
    if processes:
        from .processes import run_in_processes

        return count, run_in_processes(job, tasks, workers or thread_count())
    return count, run_on_threads(job, tasks, count, workers or thread_count())
