"""A plain interpreter for the integer ops of arith, with func, cf, scf and ub, that rewrites are checked against.

Values are unsigned Python integers, and poison is `None`. It shares no code with the folder.
"""

import operator

POISON = None


class Undefined(Exception):
    """The program has undefined behaviour, or runs too long, so it may be changed into anything."""


def signed(value, width):
    value %= 1 << width
    return value - (value >> (width - 1) << width)


def truncating(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


# Each works on the operands read as signed, or as unsigned.
_SIGNED = {
    "divsi": truncating,
    "floordivsi": operator.floordiv,
    "ceildivsi": lambda a, b: -(-a // b),
    "remsi": lambda a, b: a - b * truncating(a, b),
    "maxsi": max,
    "minsi": min,
}
_UNSIGNED = {
    "divui": operator.floordiv,
    "ceildivui": lambda a, b: -(-a // b),
    "remui": operator.mod,
    "maxui": max,
    "minui": min,
    "andi": operator.and_,
    "ori": operator.or_,
    "xori": operator.xor,
}
_WRAPPING = {"addi": operator.add, "subi": operator.sub, "muli": operator.mul}
BINARY = [*_WRAPPING, *_SIGNED, *_UNSIGNED, "shli", "shrui", "shrsi"]
PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]


def _checked(as_signed, as_unsigned, width, flags):
    """The result of an op that may wrap, unless its flags promise that it does not."""
    result = as_unsigned % (1 << width)
    is_broken = ("nsw" in flags and signed(result, width) != as_signed) or ("nuw" in flags and result != as_unsigned)
    return POISON if is_broken else result


def binary(name, a, b, width, flags=""):
    if "div" in name or "rem" in name:
        may_overflow = "divsi" in name and b == (1 << width) - 1 and a in (POISON, 1 << (width - 1))
        if not b or may_overflow:
            raise Undefined
    if a is POISON or b is POISON or (name.startswith("sh") and b >= width):
        return POISON
    if name in _WRAPPING:
        return _checked(_WRAPPING[name](signed(a, width), signed(b, width)), _WRAPPING[name](a, b), width, flags)
    if name == "shli":
        return _checked(signed(a, width) << b, a << b, width, flags)
    if name in ("shrui", "shrsi"):
        shifted = (signed(a, width) if name == "shrsi" else a) >> b
        return POISON if "exact" in flags and a % (1 << b) else shifted % (1 << width)
    if name in _SIGNED:
        return _SIGNED[name](signed(a, width), signed(b, width)) % (1 << width)
    return _UNSIGNED[name](a, b)


def compare(predicate, a, b, width):
    if predicate[0] == "s":
        a, b = signed(a, width), signed(b, width)
    return int(getattr(operator, predicate[-2:])(a, b))


def _width(value):
    return 64 if str(value.type) == "index" else value.type.width


def _simple(op):
    """A function from the operands of an op without regions to its results."""
    name, flags = op.name.removeprefix("arith."), str(op.properties.get("overflowFlags", ""))
    flags += "exact" * ("isExact" in op.properties)
    result = _width(op.results[0])
    width = _width(op.operands[-1]) if op.operands else result
    if name in BINARY:
        return lambda a, b: [binary(name, a, b, width, flags)]
    if name == "select":
        return lambda condition, a, b: [POISON if condition is POISON else a if condition else b]
    if name in ("constant", "ub.poison"):
        constant = [POISON if name == "ub.poison" else int(op.properties["value"].value) % (1 << width)]
        return lambda: constant
    predicate = PREDICATES[op.properties["predicate"].value] if name == "cmpi" else None
    compute = {
        "cmpi": lambda a, b: [compare(predicate, a, b, width)],
        "extui": lambda a: [a],
        "bitcast": lambda a: [a],
        "index_castui": lambda a: [a % (1 << result)],
        "extsi": lambda a: [signed(a, width) % (1 << result)],
        "index_cast": lambda a: [signed(a, width) % (1 << result)],
        "trunci": lambda a: [_checked(signed(a, width), a, result, flags)],
        "addui_extended": lambda a, b: divmod(a + b, 1 << width)[::-1],
        "mului_extended": lambda a, b: divmod(a * b, 1 << width)[::-1],
        "mulsi_extended": lambda a, b: divmod(signed(a, width) * signed(b, width) % (1 << 2 * width), 1 << width)[::-1],
    }[name]
    poisons = [POISON] * len(op.results)
    return lambda *values: poisons if POISON in values else compute(*values)


def _known(value):
    if value is POISON:
        raise Undefined
    return value


class Evaluator:
    """Runs the functions of a module as it is now. `"test.emit"` ops add their operands to `log`."""

    def __init__(self, module):
        self._numbers = {}
        self._functions = {name: self._region(op.regions[0]) for name, op in module.symbols.items()}
        self.log, self._steps_left = [], 0

    def run(self, name, *arguments):
        self.log, self._steps_left = [], 2000
        return list(self._enter(self._functions[name], arguments, {}))

    def _numbered(self, things):
        return [self._numbers.setdefault(thing, len(self._numbers)) for thing in things]

    def _region(self, region):
        return {
            number: (self._numbered(block.arguments), [self._step(op) for op in block.operations])
            for number, block in zip(self._numbered(region.blocks), region.blocks, strict=True)
        }

    def _step(self, op):
        if op.name.startswith(("arith.", "ub.")):
            action = _simple(op), False
        elif op.successors:
            action = self._branch(op), False
        elif op.name.endswith((".return", ".yield", ".condition")):
            action = (lambda *values: (None, values)), False
        else:
            action = self._structured(op), True
        return *action, self._numbered(op.operands), self._numbered(op.results)

    def _enter(self, region, values, scope):
        block = next(iter(region), None)
        while block is not None:
            self._steps_left -= 1
            if self._steps_left < 0:
                raise Undefined
            arguments, steps = region[block]
            scope.update(zip(arguments, values, strict=True))
            for action, needs_scope, operands, results in steps:
                given = [scope[operand] for operand in operands]
                outcome = action(scope, *given) if needs_scope else action(*given)
                scope.update(zip(results, outcome, strict=False))
            block, values = outcome
        return values

    def _branch(self, op):
        """A function from the operands of a branch to its target and the values for it."""
        targets, start = [], int(op.name != "cf.br")
        for number, block in zip(self._numbered(op.successors), op.successors, strict=True):
            targets.append((number, slice(start, start := start + len(block.arguments))))
        cases = op.properties.get("case_values")
        cases = [] if cases is None else [int(it) % (1 << _width(op.operands[0])) for it in cases.value]
        choose = {
            "cf.br": lambda values: 0,
            "cf.cond_br": lambda values: 1 - _known(values[0]),
            "cf.switch": lambda values: cases.index(values[0]) + 1 if _known(values[0]) in cases else 0,
        }[op.name]

        def branch(*values):
            target, passed = targets[choose(values)]
            return target, values[passed]

        return branch

    def _structured(self, op):
        regions, enter = [self._region(region) for region in op.regions], self._enter
        width = _width(op.operands[0]) if op.operands else 0
        callee = op.properties["callee"].value if op.name == "func.call" else None
        cases = [it % (1 << width) for it in op.properties["cases"].value] if op.name == "scf.index_switch" else []

        def counted(scope, lower, upper, step, *values):
            for counter in range(*(signed(_known(it), width) for it in (lower, upper, step))):
                values = enter(regions[0], (counter % (1 << width), *values), scope)
            return values

        def repeated(scope, *values):
            while _known((passed := enter(regions[0], values, scope))[0]):
                values = enter(regions[1], passed[1:], scope)
            return passed[1:]

        def emit(scope, *values):
            self.log += values
            return ()

        return {
            "scf.for": counted,
            "scf.while": repeated,
            "scf.if": lambda scope, condition: enter(regions[1 - _known(condition)], (), scope),
            "scf.index_switch": lambda scope, it: enter(
                regions[cases.index(it) + 1 if _known(it) in cases else 0], (), scope
            ),
            "scf.execute_region": lambda scope: enter(regions[0], (), scope),
            "func.call": lambda scope, *values: enter(self._functions[callee], values, {}),
            "test.emit": emit,
        }[op.name]


def difference(before, after, name, arguments):
    """How `after` fails to do what `before` does, or `None`. Poison may become any value."""
    try:
        expected = before.run(name, *arguments) + before.log
    except Undefined:
        return None
    try:
        found = after.run(name, *arguments) + after.log
    except Undefined:
        return f"@{name}{arguments} became undefined"
    if len(expected) == len(found) and all(
        old is POISON or old == new for old, new in zip(expected, found, strict=True)
    ):
        return None
    return f"@{name}{arguments} gave {expected}, and now gives {found}"
