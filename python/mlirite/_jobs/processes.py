"""Running a job in worker processes. Each holds one file at a time, so a death costs that file alone."""

from __future__ import annotations

import multiprocessing
import pickle
import signal
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait

from .._errors import Error
from .job import Job, Outcome, Outcomes
from .plan import Task

_FILES_AHEAD_PER_WORKER = 8


@dataclass
class _Entry:
    task: Task
    outcome: Outcome | None = None


def _serve(job: Job, connection: Connection) -> None:
    # Ctrl-C reaches the whole process group, and the parent ends us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None
    while parent.sentinel not in wait([connection, parent.sentinel]):
        [(value, error)] = job.run_remotely([connection.recv()])
        try:
            connection.send((value, error))
        except (pickle.PickleError, AttributeError, TypeError, Error) as failure:
            connection.send((None, failure if error is None else Error(f"{type(error).__name__}: {error}")))


class _Worker:
    def __init__(self, job: Job) -> None:
        self.connection, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(job, far_end), daemon=True)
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


def run_in_processes(job: Job, tasks: Iterator[Task], workers: int) -> Outcomes:
    entries: deque[_Entry] = deque()
    idle: list[_Worker] = []
    busy: dict[object, tuple[_Worker, _Entry]] = {}

    def start(entry: _Entry) -> None:
        while idle and not idle[-1].process.is_alive():
            idle.pop().end()
        worker = idle.pop() if idle else _Worker(job)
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
