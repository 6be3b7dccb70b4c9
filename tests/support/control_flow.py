"""Seeded programs full of branches, loops and calls on small integers, in the shapes that patterns look for."""

import random

from support.evaluator import PREDICATES


class _Writer:
    def __init__(self, rng, callees):
        self.rng, self.callees, self.lines, self.count = rng, callees, [], 0

    def fresh(self, count=1, sigil="%v"):
        self.count += count
        return [f"{sigil}{number}" for number in range(self.count - count, self.count)]

    def define(self, text, count=1):
        names = self.fresh(count)
        self.lines.append(f"{', '.join(names)} = {text}" if names else text)
        return names

    def pick(self, scope, count, kind="i8"):
        return [self.rng.choice(scope[kind][-5:] if self.rng.random() < 0.7 else scope[kind]) for _ in range(count)]

    def passed(self, scope, count):
        return f"{', '.join(self.pick(scope, count))} : {types(count)}" if count else ""

    def body(self, scope, depth, arguments=()):
        scope = {"i8": [*scope["i8"], *arguments], "i1": list(scope["i1"])}
        for _ in range(self.rng.choice((0, 0, 1, 1, 2, 4)) if depth else 9):
            self.step(scope, depth + 1)
        return scope

    def region(self, scope, depth, count, arguments=(), end="}"):
        self.lines += [f"scf.yield {self.passed(self.body(scope, depth, arguments), count)}", end]

    def step(self, scope, depth):
        rng, (a, b), (flag,) = self.rng, self.pick(scope, 2), self.pick(scope, 1, "i1")
        nested = [self.conditional] * 3 + [self.counted, self.repeated, self.switch, self.blocks]
        if depth < 4 and rng.random() < 0.45:
            scope["i8"] += rng.choice(nested)(scope, depth, rng.randrange(4))
            return
        kind, text = rng.choice(
            [
                ("i8", f"arith.constant {rng.randrange(-1, 4)} : i8"),
                ("i8", f"arith.{rng.choice(('addi', 'subi', 'muli', 'xori'))} {a}, {b} : i8"),
                ("i8", f"arith.addi {a}, {b} : i8"),
                ("i8", f"arith.select {flag}, {a}, {b} : i8"),
                ("i8", f"func.call @{rng.choice(self.callees)}({a}, {b}, {flag}) : (i8, i8, i1) -> i8")
                if self.callees
                else ("i8", f"arith.extui {flag} : i1 to i8"),
                ("i1", f"arith.cmpi {rng.choice(PREDICATES)}, {a}, {b} : i8"),
                ("i1", f"arith.xori {flag}, %true : i1"),
                (None, f'"test.emit"({a}, {flag}) : (i8, i1) -> ()'),
            ]
        )
        scope.get(kind, []).extend(self.define(text, int(kind is not None)))

    def conditional(self, scope, depth, count):
        results = self.define(f"scf.if {self.pick(scope, 1, 'i1')[0]} -> ({types(count)}) {{", count)
        if count or self.rng.random() < 0.5:
            self.region(scope, depth, count, end="} else {")
        self.region(scope, depth, count)
        return results

    def counted(self, scope, depth, count):
        counter, *carried = self.fresh(count + 1)
        lower, upper = (self.rng.choice(("%zero", "%one", "%three", "%a")) for _ in range(2))
        starts = f"iter_args({assign(carried, self.pick(scope, count))}) -> ({types(count)})" if count else ""
        step = self.rng.choice(("%one", "%three"))
        results = self.define(f"scf.for {counter} = {lower} to {upper} step {step} {starts} : i8 {{", count)
        self.region(scope, depth, count, [counter, *carried])
        return results

    def repeated(self, scope, depth, count):
        """The first value counts up, so that the loop ends."""
        before, after = self.fresh(count + 1), self.fresh(self.rng.choice((count + 1, 1, 3)))
        starts = assign(before, ["%zero", *self.pick(scope, count)])
        results = self.define(f"scf.while ({starts}) : ({types(count + 1)}) -> ({types(len(after))}) {{", len(after))
        inner = self.body(scope, depth, before)
        inner["i1"] = self.define(f"arith.cmpi slt, {before[0]}, %three : i8")
        if self.rng.random() < 0.4:
            inner["i8"] += self.conditional(inner, depth + 1, self.rng.randrange(3))
        passed = [before[0], *self.pick(inner, len(after) - 1)]
        if len(after) == len(before) and self.rng.random() < 0.5:
            passed = list(before)
        order = self.rng.sample(range(len(after)), len(after))
        self.lines += [
            f"scf.condition({inner['i1'][0]}) {', '.join(passed[it] for it in order)} : {types(len(after))}",
            f"}} do {{ ^bb0({declare(after[it] for it in order)}):",
        ]
        again = self.define(f"arith.cmpi {self.rng.choice(('slt', 'sge', 'eq'))}, {after[0]}, %three : i8")
        inner = self.body({**scope, "i1": scope["i1"] + again}, depth, after)
        values = self.define(f"arith.addi {after[0]}, %one : i8") + self.pick(inner, count)
        self.lines += [f"scf.yield {', '.join(values)} : {types(count + 1)}", "}"]
        return results

    def switch(self, scope, depth, count):
        (index,) = self.define(f"arith.index_cast {self.pick(scope, 1)[0]} : i8 to index")
        results = self.define(f"scf.index_switch {index} {'-> ' * bool(count)}{types(count)} case 1 {{", count)
        self.region(scope, depth, count, end="} default {")
        self.region(scope, depth, count)
        return results

    def blocks(self, scope, depth, count):
        """A graph of blocks. Each sees only the entry's values and its own, and a few branch back."""
        results = self.define(f"scf.execute_region -> ({types(count)}) {{", count)
        labels = {label: self.fresh(self.rng.randrange(3)) for label in self.fresh(self.rng.randrange(5), "^b")}
        shared = self.body(scope, depth)
        self.leave(shared, labels, count)
        for position, (label, arguments) in enumerate(labels.items()):
            self.lines.append(f"{label}({declare(arguments)}):")
            onward = list(labels.items())[0 if self.rng.random() < 0.1 else position + 1 :]
            self.leave(self.body(shared, depth + 1, arguments), dict(onward), count)
        self.lines.append("}")
        return results

    def leave(self, scope, labels, count):
        def target():
            label, arguments = self.rng.choice(list(labels.items()))
            return f"{label}({self.passed(scope, len(arguments))})" if arguments else label

        roll = self.rng.random()
        if not labels or roll < 0.15:
            self.lines.append(f"scf.yield {self.passed(scope, count)}")
        elif roll < 0.45:
            self.lines.append(f"cf.br {target()}")
        elif roll < 0.8:
            self.lines.append(f"cf.cond_br {self.pick(scope, 1, 'i1')[0]}, {target()}, {target()}")
        else:
            cases = "".join(f", {value}: {target()}" for value in self.rng.sample(range(3), self.rng.randrange(3)))
            flag = self.rng.choice(("%a", *self.pick(scope, 1)))
            self.lines.append(f"cf.switch {flag} : i8, [default: {target()}{cases}]")


def types(count):
    return ", ".join(["i8"] * count)


def declare(names):
    return ", ".join(f"{name}: i8" for name in names)


def assign(names, values):
    return ", ".join(f"{name} = {value}" for name, value in zip(names, values, strict=True))


def program(seed):
    """`@main(i8, i8, i1) -> i8`, and two private functions that it may call."""
    rng, lines, names = random.Random(seed), [], ["leaf", "middle", "main"]
    for position, name in enumerate(names):
        writer = _Writer(rng, names[:position])
        scope = writer.body({"i8": ["%zero", "%one", "%a", "%b"], "i1": ["%true", "%false", "%c"]}, 0)
        lines += [
            f"func.func {'private ' * (name != 'main')}@{name}(%a: i8, %b: i8, %c: i1) -> i8 {{",
            *(f"%{truth} = arith.constant {truth}" for truth in ("true", "false")),
            *(f"%{word} = arith.constant {value} : i8" for word, value in (("zero", 0), ("one", 1), ("three", 3))),
            *writer.lines,
            f'"test.emit"({", ".join(writer.pick(scope, 2))}) : (i8, i8) -> ()',
            f"return {scope['i8'][-1]} : i8\n}}",
        ]
    return "\n".join(lines)
