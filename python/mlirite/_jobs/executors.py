"""Running a job on an `Executor`."""

from __future__ import annotations

import itertools
import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from concurrent.futures.process import BrokenProcessPool

from .._core.batch import thread_count
from .chunks import in_chunks, in_order
from .job import Job, Outcome, Outcomes
from .plan import Task
from .processes import run_in_processes

_Pending = deque[tuple[list[Task], Future[list[Outcome]]]]

# An executor does not tell its size.
_ASSUMED_WORKERS = 32


def run_on_executor(executor: Executor, job: Job, tasks: Iterator[Task], count: int, workers: int | None) -> Outcomes:
    def submit(chunk: list[Task]) -> Future[list[Outcome]]:
        # The workers may have started in another folder.
        chunk = [it._replace(source=os.path.abspath(it.source), target=_absolute(it.target)) for it in chunk]
        try:
            return executor.submit(job.run_remotely, chunk)
        except BrokenExecutor as error:
            failed: Future[list[Outcome]] = Future()
            failed.set_exception(error)
            return failed

    width = workers or _ASSUMED_WORKERS
    chunks = in_chunks(tasks, count, width)
    pending: _Pending = deque()
    try:
        for chunk, future in in_order(submit, chunks, width, pending):
            error = future.exception()
            if error is None:
                yield from zip(chunk, future.result(), strict=True)
            elif isinstance(error, BrokenProcessPool):
                # One worker's crash breaks such a pool for good, so we start our own processes instead.
                pending.appendleft((chunk, future))
                yield from _take_over(job, pending, chunks, workers or thread_count())
            else:
                # A worker died, or a value did not pickle. Retrying one file at a time shows which one failed.
                yield from ((task, _only_outcome(submit([task]))) for task in chunk)
    finally:
        for _, future in pending:
            future.cancel()


def _absolute(path: str | None) -> str | None:
    return None if path is None else os.path.abspath(path)


def _only_outcome(future: Future[list[Outcome]]) -> Outcome:
    error = future.exception()
    return future.result()[0] if error is None else (None, error)


def _take_over(job: Job, pending: _Pending, chunks: Iterator[list[Task]], workers: int) -> Outcomes:
    while pending:
        chunk, future = pending.popleft()
        if future.exception() is None:
            yield from zip(chunk, future.result(), strict=True)
        else:
            yield from run_in_processes(job, iter(chunk), workers)
    yield from run_in_processes(job, itertools.chain.from_iterable(chunks), workers)
