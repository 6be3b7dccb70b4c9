"""Running a job on an `Executor`, our own threads among them."""

from __future__ import annotations

import contextlib
import itertools
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from queue import SimpleQueue

from .._core.batch import StopSignal, thread_count
from .job import Job, Outcome
from .plan import Task
from .processes import run_in_processes

Outcomes = Generator[tuple[Task, Outcome], None, None]
_Pending = deque[tuple[list[Task], Future[list[Outcome]]]]

# Small files travel in chunks, since handing over one costs about as much as processing it.
_CHUNK_FILES = 32
_CHUNK_BYTES = 1 << 20
_CHUNKS_PER_WORKER = 4
# An executor does not tell its size.
_ASSUMED_WORKERS = 32
# How long a thread gets to finish its save when the batch is stopped.
_SECONDS_TO_STOP = 1.0


def run_on_threads(job: Job, tasks: Iterator[Task], count: int, workers: int) -> Outcomes:
    """The threads are daemons, unlike a `ThreadPoolExecutor`'s, so that a slow function cannot outlast Ctrl-C."""
    queue: SimpleQueue[tuple[list[Task], Future[list[Outcome]]] | None] = SimpleQueue()
    stop = StopSignal()

    def serve() -> None:
        for chunk, future in iter(queue.get, None):
            try:
                future.set_result(job.run(chunk, stop))
            except BaseException as error:
                future.set_exception(error)

    def submit(chunk: list[Task]) -> Future[list[Outcome]]:
        future: Future[list[Outcome]] = Future()
        queue.put((chunk, future))
        return future

    threads = [threading.Thread(target=serve, name="mlirite", daemon=True) for _ in range(min(workers, count))]
    chunks = _chunks(tasks, count // workers if isinstance(job.work, str) else 1)
    try:
        for thread in threads:
            thread.start()
        for chunk, future in _in_order(submit, chunks, workers, deque()):
            yield from zip(chunk, future.result(), strict=True)
    finally:
        stop.set()
        for _ in threads:
            queue.put(None)
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for thread in threads:
            if thread.is_alive() and thread is not threading.current_thread():
                thread.join(deadline - time.monotonic())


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
    chunks = _chunks(tasks, count // width)
    pending: _Pending = deque()
    try:
        for chunk, future in _in_order(submit, chunks, width, pending):
            error = future.exception()
            if error is None:
                yield from zip(chunk, future.result(), strict=True)
            elif _is_broken_process_pool(error):
                # One death ends such a pool for good, so processes of our own take over.
                pending.appendleft((chunk, future))
                yield from _take_over(job, pending, chunks, workers or thread_count())
            else:
                # A worker died, or a value did not pickle. One file at a time shows whose fault it was.
                yield from ((task, _only_outcome(submit([task]))) for task in chunk)
    finally:
        for _, future in pending:
            future.cancel()


def _absolute(path: str | None) -> str | None:
    return None if path is None else os.path.abspath(path)


def _is_broken_process_pool(error: BaseException) -> bool:
    from concurrent.futures.process import BrokenProcessPool

    return isinstance(error, BrokenProcessPool)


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


def _in_order(
    submit: Callable[[list[Task]], Future[list[Outcome]]], chunks: Iterator[list[Task]], workers: int, pending: _Pending
) -> Iterator[tuple[list[Task], Future[list[Outcome]]]]:
    """Keeps a few chunks for each worker in `pending`, and hands out the oldest."""
    while True:
        room = _CHUNKS_PER_WORKER * workers - len(pending)
        pending.extend((chunk, submit(chunk)) for chunk in itertools.islice(chunks, room))
        if not pending:
            return
        yield pending.popleft()


def _chunks(tasks: Iterator[Task], files_per_worker: int) -> Iterator[list[Task]]:
    limit = min(_CHUNK_FILES, files_per_worker // _CHUNKS_PER_WORKER)
    chunk, size = [], 0
    for task in tasks:
        chunk.append(task)
        with contextlib.suppress(OSError, ValueError):
            size += os.stat(task.source).st_size
        if len(chunk) >= limit or size >= _CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
