"""Running a job on threads of our own."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Iterator
from queue import SimpleQueue

from .._core.batch import StopSignal
from .chunks import in_chunks, in_order
from .job import Job, Outcome, Outcomes
from .plan import Task

_Reply = SimpleQueue[list[Outcome] | BaseException]

# How long a thread gets to finish its save when the batch is stopped.
_SECONDS_TO_STOP = 1.0


def run_on_threads(job: Job, tasks: Iterator[Task], count: int, workers: int) -> Outcomes:
    """The threads are daemons, unlike a `ThreadPoolExecutor`'s, so that a slow function cannot outlast Ctrl-C."""
    queue: SimpleQueue[tuple[list[Task], _Reply] | None] = SimpleQueue()
    stop = StopSignal()

    def serve() -> None:
        for chunk, reply in iter(queue.get, None):
            try:
                reply.put(job.run(chunk, stop))
            except BaseException as error:
                reply.put(error)

    def submit(chunk: list[Task]) -> _Reply:
        reply: _Reply = SimpleQueue()
        queue.put((chunk, reply))
        return reply

    threads = [threading.Thread(target=serve, name="mlirite", daemon=True) for _ in range(min(workers, count))]
    chunks = in_chunks(tasks, count, workers) if isinstance(job.work, str) else ([task] for task in tasks)
    try:
        for thread in threads:
            thread.start()
        for chunk, reply in in_order(submit, chunks, workers, deque()):
            outcomes = reply.get()
            if isinstance(outcomes, BaseException):
                raise outcomes
            yield from zip(chunk, outcomes, strict=True)
    finally:
        stop.set()
        for _ in threads:
            queue.put(None)
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for thread in threads:
            if thread.is_alive() and thread is not threading.current_thread():
                thread.join(deadline - time.monotonic())
