"""Long blocks, and attributes whose shared parts spell out to a hundred megabytes."""

import itertools
import pickle
import random

import pytest

import mlirite as ml
from mlirite._inspect.alignment import common_items


def doubled(leaf, holder="[{0}, {0}]", sigil="#"):
    aliases = "".join(f"{sigil}a{i + 1} = {holder.format(f'{sigil}a{i}')}\n" for i in range(24))
    return ml.parse(
        f'{sigil}a0 = {leaf}\n{aliases}"a.b"() <{{value = {sigil}a24}}> : () -> ({"!a24" * (sigil == "!")})'
    )


@pytest.mark.parametrize(
    "form",
    [("1", "2"), ("distinct[0]<1>", "distinct[0]<2>", "{{a = {0}, b = {0}}}"), ("i1", "i2", "tuple<{0}, {0}>", "!")],
)
def test_shared_parts_are_looked_at_once(form):
    old, same, other = (doubled(leaf, *form[2:]) for leaf in (form[0], form[0], form[1]))
    assert ml.diff(old, same) == []
    (difference,) = ml.diff(old, other)
    assert difference.details[-1].startswith("value: ")
    assert ml.graph(old).nodes[0].lines[1].endswith("…")
    attribute = old.body.operations[0].properties["value"]
    assert len(repr(attribute)) < 11_000
    assert repr(attribute).endswith("…)")
    if "distinct" not in form[0]:
        assert {pickle.loads(pickle.dumps(attribute))} == {same.body.operations[0].properties["value"]}


def longest(left, right):
    row = [0] * (len(right) + 1)
    for item in left:
        above, row = row, [0]
        for j, other in enumerate(right):
            row.append(above[j] + 1 if item == other else max(above[j + 1], row[j]))
    return row[-1]


@pytest.mark.parametrize("seed", range(60))
def test_equal_items_pair_up_in_order(seed):
    dice, size = random.Random(seed), 30 if seed % 2 else 400
    left, right = (dice.choices(range(dice.choice([2, 5, 300])), k=dice.randrange(size)) for _ in range(2))
    pairs = common_items(left, right)
    assert all(left[i] == right[j] for i, j in pairs)
    assert all(a < c and b < d for (a, b), (c, d) in itertools.pairwise(pairs))
    assert size > 30 or len(pairs) == longest(left, right)


def test_many_changes_in_a_long_block_are_each_one_difference():
    def version(numbers):
        return ml.parse("".join(f"%v{i} = arith.constant {it} : i32 " for i, it in enumerate(numbers)))

    changed = ml.diff(version(range(900)), version(i if i % 3 else -i - 1 for i in range(900)))
    assert [it.kind for it in changed] == ["changed"] * 300
    moved = ml.diff(version(range(900)), version([*range(100, 900), *range(100)]))
    assert [it.kind for it in moved] == ["removed"] * 100 + ["added"] * 100
