"""Running a job in worker processes. Each holds one file at a time, so a death costs that file alone."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any

from .._errors import ArgumentError, Error
from .._platform import IS_WINDOWS
from .job import Job, Outcome, Outcomes
from .plan import Task

_FILES_AHEAD_PER_WORKER = 8
# Before Python 3.13, one call there can wait for no more pipes than this.
_MOST_WORKERS_ON_WINDOWS = 63
_UNPICKLABLE = (pickle.PickleError, AttributeError, TypeError, Error)
# The system libraries of macOS do not work after a fork.
_CAN_FORK = hasattr(os, "fork") and sys.platform != "darwin"


@dataclass
class _Entry:
    task: Task
    outcome: Outcome | None = None


@dataclass
class _PickledJob:
    """A job for a process that is not a copy of this one, with the Python passes that it may run."""

    scripts: tuple[str, ...]
    pickled: bytes
    is_first: bool = True

    @classmethod
    def of(cls, job: Job) -> _PickledJob:
        from .._rewrite.passes import _registered
        from .fingerprint import passes_named_in

        passes = passes_named_in(job.work if isinstance(job.work, str) else " ".join(_registered))
        if not isinstance(job.work, str) and not _CAN_FORK:
            passes = {name: it for name, it in passes.items() if _pickles(it)}
        return cls(job.scripts, pickle.dumps((job, passes)))

    def open(self) -> Job:
        from .._rewrite.passes import _registered
        from .._scripts import load_scripts

        load_scripts(list(self.scripts))
        job, passes = pickle.loads(self.pickled)
        _registered.update(passes)
        assert isinstance(job, Job)
        return job


def _pickles(value: object) -> bool:
    try:
        pickle.dumps(value)
    except _UNPICKLABLE:
        return False
    return True


def _serve(work: Job | _PickledJob, connection: Connection) -> None:
    # Ctrl-C reaches the whole process group, and the parent ends us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        job = work if isinstance(work, Job) else work.open()
    except Exception as failure:
        connection.send(f"{type(failure).__name__}: {failure}")
        return
    if isinstance(work, _PickledJob) and work.is_first:
        connection.send(None)
    parent = multiprocessing.parent_process()
    assert parent is not None
    while parent.sentinel not in wait([connection, parent.sentinel]):
        [(value, error)] = job.run_remotely([connection.recv()])
        try:
            connection.send((value, error))
        except _UNPICKLABLE as failure:
            connection.send((None, failure if error is None else Error(f"{type(error).__name__}: {error}")))


class _Worker:
    def __init__(self, context: Any, work: Job | _PickledJob) -> None:
        self.connection, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(work, far_end), daemon=True)
        self.process.start()
        far_end.close()

    def receive(self, task: Task) -> Outcome:
        try:
            message = self.connection.recv_bytes()
        except (EOFError, OSError):
            self.process.join()
            code = self.process.exitcode or 0
            cause = f"exit code {code}" if code >= 0 else signal.strsignal(-code)
            return None, Error(f"the worker died on {task.source} ({cause})")
        try:
            outcome: Outcome = pickle.loads(message)
        except Exception as error:
            return None, error
        return outcome

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


def _new_workers(job: Job) -> Iterator[_Worker]:
    """They start in the program's chosen way. If the job cannot reach them so, as a lambda cannot, they are forked."""
    context: Any = multiprocessing.get_context()
    work: Job | _PickledJob = job
    if context.get_start_method() != "fork":
        try:
            work = _PickledJob.of(job)
            first = _first_worker(context, work)
        except _UNPICKLABLE as failure:
            if not _CAN_FORK:
                hint = "define it and its passes at the top level of a module, or use threads"
                raise ArgumentError(f"the job cannot be sent to another process ({failure}): {hint}") from failure
            context, work = multiprocessing.get_context("fork"), job
        else:
            work.is_first = False
            yield first
    while True:
        yield _Worker(context, work)


def _first_worker(context: Any, job: _PickledJob) -> _Worker:
    """A worker that has shown that it can open `job`."""
    worker = _Worker(context, job)
    try:
        try:
            failure = worker.connection.recv()
        except (EOFError, OSError):
            failure = "the worker died as it started; a script must run its batch under `if __name__ == '__main__':`"
        if failure is not None:
            raise Error(failure)
    except BaseException:
        worker.end()
        raise
    return worker


def run_in_processes(job: Job, tasks: Iterator[Task], workers: int) -> Outcomes:
    workers = min(workers, _MOST_WORKERS_ON_WINDOWS) if IS_WINDOWS else workers
    entries: deque[_Entry] = deque()
    new_workers = _new_workers(job)
    idle: list[_Worker] = []
    busy: dict[object, tuple[_Worker, _Entry]] = {}

    def start(entry: _Entry) -> None:
        while idle and not idle[-1].process.is_alive():
            idle.pop().end()
        worker = idle.pop() if idle else next(new_workers)
        busy[worker.connection] = worker, entry
        worker.connection.send(entry.task)

    try:
        while True:
            while len(busy) < workers and len(entries) < _FILES_AHEAD_PER_WORKER * workers:
                if (task := next(tasks, None)) is None:
                    break
                entries.append(_Entry(task, None if task.needs_work else (None, task.refusal)))
                if task.needs_work:
                    start(entries[-1])
            if not entries:
                return
            if (outcome := entries[0].outcome) is not None:
                yield entries.popleft().task, outcome
                continue
            for connection in wait([worker.connection for worker, _ in busy.values()]):
                worker, entry = busy[connection]
                entry.outcome = worker.receive(entry.task)
                idle.append(busy.pop(connection)[0])
    finally:
        for worker in [*idle, *(worker for worker, _ in busy.values())]:
            worker.end()
