"""Which items of two lists pair up, in time about linear in their lengths.

Lists that differ in few places get a longest common subsequence, by Myers's search. Others are first cut at the items
that each has only once, as a patience diff does.
"""

from __future__ import annotations

import bisect
from collections import Counter
from collections.abc import Hashable, Sequence

# How many insertions and removals one search looks ahead.
_MAX_EDITS = 64
_MAX_CUTS = 3

Pairs = list[tuple[int, int]]


def common_items(left: Sequence[Hashable], right: Sequence[Hashable], cuts: int = _MAX_CUTS) -> Pairs:
    """Positions of equal items, rising on both sides."""
    numbers = {item: number for number, item in enumerate(set(left).intersection(right))}
    ours, theirs = ([at for at, item in enumerate(side) if item in numbers] for side in (left, right))
    pairs = _pair([numbers[left[at]] for at in ours], [numbers[right[at]] for at in theirs], cuts) if numbers else []
    return [(ours[i], theirs[j]) for i, j in pairs]


def _pair(left: list[int], right: list[int], cuts: int) -> Pairs:
    pairs, i, j = _search(left, right, 0, 0)
    if i < len(left) and j < len(right) and cuts and (anchors := _anchors(left, right)):
        pairs, i, j = [], 0, 0
        for end, other_end in [*anchors, (len(left), len(right))]:
            if i < end and j < other_end:
                pairs += ((i + x, j + y) for x, y in common_items(left[i:end], right[j:other_end], cuts - 1))
            pairs.append((end, other_end))
            i, j = end + 1, other_end + 1
        return pairs[:-1]
    while i < len(left) and j < len(right):
        more, i, j = _search(left, right, i, j)
        pairs += more
    return pairs


def _search(left: list[int], right: list[int], start: int, other_start: int) -> tuple[Pairs, int, int]:
    """The pairs on the way that gets furthest from two positions with few edits, and the positions where it ends."""
    # For each number of edits and each diagonal: where its run of equal items starts and ends, and the diagonal before.
    rounds: list[dict[int, tuple[int, int, int]]] = []
    entries = {start - other_start: (start, 0)}
    goal = len(left) - len(right)
    while True:
        reached = {}
        for diagonal, (first, previous) in entries.items():
            end = first
            while end < len(left) and end - diagonal < len(right) and left[end] == right[end - diagonal]:
                end += 1
            reached[diagonal] = first, end, previous
        rounds.append(reached)
        if len(rounds) > _MAX_EDITS or (goal in reached and reached[goal][1] == len(left)):
            break
        entries = {}
        for diagonal, (_, end, _) in reached.items():
            for following, first in ((diagonal + 1, end + 1), (diagonal - 1, end)):
                fits = first <= len(left) and first - following <= len(right)
                if fits and first > entries.get(following, (-1,))[0]:
                    entries[following] = first, diagonal
    best = diagonal = max(reached, key=lambda it: (2 * reached[it][1] - it, -abs(it - goal)))
    pairs: Pairs = []
    for earlier in reversed(rounds):
        first, end, previous = earlier[diagonal]
        pairs += ((at, at - diagonal) for at in reversed(range(first, end)))
        diagonal = previous
    return pairs[::-1], reached[best][1], reached[best][1] - best


def _anchors(left: list[int], right: list[int]) -> Pairs:
    """The longest rising run among the items that each side has once."""
    counts, other_counts = Counter(left), Counter(right)
    positions = {item: at for at, item in enumerate(right) if counts[item] == other_counts[item] == 1}
    ends: list[tuple[int, int]] = []
    before: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in ((at, positions[item]) for at, item in enumerate(left) if item in positions):
        length = bisect.bisect(ends, pair[1], key=lambda end: end[1])
        before[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    run: Pairs = []
    last = ends[-1] if ends else None
    while last is not None:
        run.append(last)
        last = before[last]
    return run[::-1]
