"""Handing tasks to workers. Small files travel in chunks, since handing over one costs as much as processing it."""

from __future__ import annotations

import itertools
import os
from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeVar

from .plan import Task

_Receipt = TypeVar("_Receipt")

_CHUNK_FILES = 64
_CHUNK_BYTES = 1 << 20
_CHUNKS_PER_WORKER = 4


def in_order(
    submit: Callable[[list[Task]], _Receipt],
    chunks: Iterator[list[Task]],
    workers: int,
    pending: deque[tuple[list[Task], _Receipt]],
) -> Iterator[tuple[list[Task], _Receipt]]:
    """Keeps a few chunks for each worker in `pending`, and hands out the oldest."""
    while True:
        room = _CHUNKS_PER_WORKER * workers - len(pending)
        pending.extend((chunk, submit(chunk)) for chunk in itertools.islice(chunks, room))
        if not pending:
            return
        yield pending.popleft()


def in_chunks(tasks: Iterator[Task], count: int, workers: int) -> Iterator[list[Task]]:
    """They shrink towards the last of the `count` tasks, so that the workers finish together."""
    while True:
        chunk, size = [], 0
        for task in itertools.islice(tasks, max(1, min(_CHUNK_FILES, count // (workers * _CHUNKS_PER_WORKER)))):
            chunk.append(task)
            size += _size(task.source)
            if size >= _CHUNK_BYTES:
                break
        if not chunk:
            return
        count -= len(chunk)
        yield chunk


def _size(path: str) -> int:
    try:
        return os.stat(path).st_size
    except (OSError, ValueError):
        return 0
