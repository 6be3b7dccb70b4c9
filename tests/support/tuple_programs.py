"""Seeded programs that pass tuples through functions, calls, `scf` and branches."""

import itertools

LEAVES = ["i8", "i32", "f32", "index"]


def random_type(rng, depth=0):
    if depth > 2 or rng.random() < 0.3 + 0.2 * depth:
        return rng.choice(LEAVES)
    return tuple(random_type(rng, depth + 1) for _ in range(rng.randint(0, 3)))


def spell(type):
    return type if isinstance(type, str) else f"tuple<{spell_all(type)}>"


def spell_all(types):
    return ", ".join(map(spell, types))


class Writer:
    """A scope is a list of (name, type). `kinds` names the methods that may write an op."""

    def __init__(self, rng, kinds, signatures):
        self.rng, self.kinds, self.signatures = rng, kinds, signatures
        self.lines, self.names = [], (f"%v{number}" for number in itertools.count())

    def fresh(self, types):
        return [(next(self.names), type) for type in types]

    def define(self, scope, types, text):
        results = self.fresh(types)
        self.lines.append((f"{', '.join(name for name, _ in results)} = " if results else "") + text)
        scope += results

    def value(self, scope, type):
        if fitting := [name for name, it in scope if it == type]:
            return self.rng.choice(fitting)
        if isinstance(type, str):
            self.define(scope, [type], f'"t.source"() : () -> {type}')
        else:
            fields = self.values(scope, type)
            self.define(scope, [type], f'"test.make_tuple"({fields}) : ({spell_all(type)}) -> {spell(type)}')
        return scope[-1][0]

    def values(self, scope, types):
        return ", ".join([self.value(scope, type) for type in types])

    def passed(self, scope, types):
        return f"{self.values(scope, types)} : {spell_all(types)}" if types else ""

    def some_types(self, scope):
        return [self.rng.choice(scope)[1] for _ in range(self.rng.randint(1, 3))]

    def fill(self, scope, depth):
        for _ in range(self.rng.randint(1, 3) if depth < 2 else 0):
            getattr(self, self.rng.choice(self.kinds))(scope, depth + 1)

    def region(self, scope, depth, types, end="scf.yield", then="}"):
        scope = scope.copy()
        self.fill(scope, depth)
        self.lines += [f"{end} {self.passed(scope, types)}", then]

    def call(self, scope, depth):
        index, (inputs, results) = self.rng.choice(list(enumerate(self.signatures)))
        arguments = self.values(scope, inputs)
        self.define(
            scope, results, f"func.call @f{index}({arguments}) : ({spell_all(inputs)}) -> ({spell_all(results)})"
        )

    def element(self, scope, depth):
        name, type = self.rng.choice(scope)
        if isinstance(type, tuple) and type:
            index = self.rng.randrange(len(type))
            signature = f"({spell(type)}) -> {spell(type[index])}"
            self.define(
                scope, [type[index]], f'"test.get_tuple_element"({name}) {{index = {index} : i32}} : {signature}'
            )

    def structured(self, scope, types, text):
        """Opens an op with regions, and gives the scope inside it."""
        outer = scope.copy()
        self.define(scope, types, text)
        return outer

    def if_(self, scope, depth):
        types = self.some_types(scope)
        inner = self.structured(scope, types, f"scf.if %c -> ({spell_all(types)}) {{")
        self.region(inner, depth, types, then="} else {")
        self.region(inner, depth, types)

    def carry(self, scope, types):
        carried = self.fresh(types)
        return carried, ", ".join([f"{name} = {self.value(scope, type)}" for name, type in carried])

    def for_(self, scope, depth):
        types = self.some_types(scope)
        carried, inits = self.carry(scope, types)
        text = f"scf.for {next(self.names)} = %n to %n step %n iter_args({inits}) -> ({spell_all(types)}) {{"
        self.region(self.structured(scope, types, text) + carried, depth, types)

    def while_(self, scope, depth):
        before, after = self.some_types(scope), self.some_types(scope)
        (carried, inits), passed = self.carry(scope, before), self.fresh(after)
        inner = self.structured(scope, after, f"scf.while ({inits}) : ({spell_all(before)}) -> ({spell_all(after)}) {{")
        self.region(inner + carried, depth, after, "scf.condition(%c)", f"}} do {{ ^body({declare(passed)}):")
        self.region(inner + passed, depth, before)

    def index_switch(self, scope, depth):
        types = self.some_types(scope)
        inner = self.structured(scope, types, f"scf.index_switch %n -> {spell_all(types)} case 1 {{")
        self.region(inner, depth, types, then="} default {")
        self.region(inner, depth, types)

    def execute_region(self, scope, depth):
        types = self.some_types(scope)
        inner = self.structured(scope, types, f"scf.execute_region -> ({spell_all(types)}) {{")
        self.branch(inner, depth)
        self.region(inner, depth, types)

    def select(self, scope, depth):
        type = self.rng.choice(scope)[1]
        self.define(scope, [type], f"arith.select %c, {self.values(scope, [type, type])} : {spell(type)}")

    def branch(self, scope, depth):
        types, label = self.some_types(scope), next(self.names).replace("%", "^")
        first, second, third = (f"{label}({self.passed(scope, types)})" for _ in range(3))
        switch = f"cf.switch %c : i1, [default: {first}, 0: {second}, 1: {third}]"
        arguments = self.fresh(types)
        self.lines.append(self.rng.choice([f"cf.br {first}", f"cf.cond_br %c, {first}, {second}", switch]))
        self.lines.append(f"{label}({declare(arguments)}):")
        scope += arguments


def declare(values):
    return ", ".join(f"{name}: {spell(type)}" for name, type in values)


def program(rng, kinds, *, branches=False):
    def types(least):
        return [random_type(rng) for _ in range(rng.randint(least, 3))]

    writer = Writer(rng, kinds, [(types(1), types(0)) for _ in range(4)])
    for index, (inputs, results) in enumerate(writer.signatures):
        scope = writer.fresh(inputs)
        writer.lines.append(f"func.func @f{index}({declare(scope)}) -> ({spell_all(results)}) {{")
        writer.lines.append('%c, %n = "t.source"() : () -> (i1, index)')
        for _ in range(2 * branches):
            writer.fill(scope, 0)
            writer.branch(scope, 0)
        writer.region(scope, 0, results, "return")
    return "\n".join(writer.lines)
