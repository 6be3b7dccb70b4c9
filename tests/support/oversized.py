"""Short inputs that ask for far too much, each with a part of the right answer.

`python -m support.oversized NAME` prints the answer to one, under a cap of 2 GiB.
"""

import functools
import sys

import mlirite as ml
from support.bytecode_files import assemble, op, top, varint, varints
from support.deep_nesting import holding

WIDEST = 2**24 - 1
WIDE = f"i{WIDEST}"
HUGE = "tensor<1000000x1000000x1000xi32>"
ARRAY, INTEGER, FUSED, UNKNOWN = 0, 8, 13, 15
TUPLE = 15


def doubling(leaf, times):
    aliases = "".join(f"#a{i + 1} = [#a{i}, #a{i}]\n" for i in range(times))
    return f"#a0 = {leaf}\n{aliases}{holding(f'#a{times}')}"


def bytecode(attrs=(), types=(), *, regions=0):
    """A module whose op has the last attribute, in a fused location, and the last type. The first attribute is #1."""
    attrs = [varint(UNKNOWN), *attrs]
    attrs.append(varints(FUSED, 1, 0, len(attrs) - 1))
    inner = op(1, len(attrs) - 1, result_type=len(types) - 1 if types else None)
    body = ([inner], int(bool(types)))
    for _ in range(regions):
        body = ([op(1, 0, body=body)], 0)
    return assemble(
        strings=[b"builtin", b"module", b"a", b"b"],
        dialects=[(0, None), (2, None)],
        op_names=[(0, 1, False), (1, 3, False)],
        attrs=[(0, it) for it in attrs],
        types=[(0, it) for it in types],
        ir=top(op(0, 0, body=body)),
    )


def integer_type(width):
    return varints(0, width << 2)


def in_array(entries):
    return [*entries, varints(ARRAY, len(entries), *range(1, len(entries) + 1))]


def folded(body):
    module = ml.parse(f"func.func @f() {{\n{body}\nreturn\n}}")
    module.run_passes("canonicalize")
    return module


def repeat(step, start, times):
    return functools.reduce(lambda value, _: step(value), range(times), start)


def use(value, type):
    return f'"a.b"({value}) : ({type}) -> ()'


SQUARES = "".join(f"%{i + 1} = arith.muli %{i}, %{i} : {WIDE}\n" for i in range(2000))
BYTES = f'%0 = arith.constant dense<"0x{"0102" * 5000}"> : tensor<10000xi8>\n'
SPLAT = f"%0 = arith.constant dense<3> : {HUGE}\n%1 = arith.muli %0, %0 : {HUGE}\n{use('%1', HUGE)}"
DIM, SYMBOL = ml.AffineExpr.dim(0), ml.AffineExpr.symbol(0)
DEEP, PARTS, BITS, MEMORY = "1000 levels deep", "parts when written out", "limited to 16777215 bits", "at most 256 MiB"

CASES = {
    "text: long aliases": ("too large to print", lambda: str(ml.parse(doubling(f'"{"x" * 2**16}"', 20)))),
    "text: results": ("but was provided 4000000000", lambda: ml.parse('%r:4000000000 = "a.b"() : () -> i1')),
    "text: wide integers": (MEMORY, lambda: ml.parse(holding([f"{i} : {WIDE}" for i in range(2000)]).replace("'", ""))),
    "fold: wide integers": (
        "arith.muli",
        lambda: folded(f"%0 = arith.constant 3 : {WIDE}\n{SQUARES}{use('%2000', WIDE)}"),
    ),
    "fold: wide elements": (
        "arith.extsi",
        lambda: folded(
            f"{BYTES}%1 = arith.extsi %0 : tensor<10000xi8> to tensor<10000x{WIDE}>\n"
            + use("%1", f"tensor<10000x{WIDE}>")
        ),
    ),
    "fold: a splat": ("dense<9>", lambda: ml.parse(folded(SPLAT).to_bytecode())),
    "bytecode: regions": (DEEP, lambda: ml.parse(bytecode(regions=5000))),
    "bytecode: attributes": (DEEP, lambda: ml.parse(bytecode([varints(ARRAY, 1, i) for i in range(50_000)]))),
    "bytecode: types": (
        DEEP,
        lambda: ml.parse(bytecode(types=[integer_type(1), *(varints(TUPLE, 1, i) for i in range(50_000))])),
    ),
    "bytecode: shared parts": (PARTS, lambda: ml.parse(bytecode([varints(ARRAY, 2, i, i) for i in range(64)]))),
    "bytecode: width": (BITS, lambda: ml.parse(bytecode(types=[integer_type(WIDEST + 1)]))),
    "bytecode: wide integers": (
        MEMORY,
        lambda: ml.parse(
            bytecode(in_array([varints(INTEGER, 0, 1, 2 * i) for i in range(2000)]), [integer_type(WIDEST)])
        ),
    ),
    "python: arrays": (DEEP, lambda: ml.ArrayAttr(repeat(lambda it: [it], [], 50_000))),
    "python: affine chains": (DEEP, lambda: ml.AffineMapAttr(1, 1, [repeat(lambda it: it // SYMBOL, DIM, 2000)])),
    "python: affine sums": ("at most 100000", lambda: repeat(lambda it: it + it, DIM, 64)),
    "python: dimensions": ("at most 65536", lambda: str(ml.AffineMapAttr(2**32 - 1, 0, []))),
    "python: shared parts": (PARTS, lambda: repeat(lambda it: ml.TupleType([it, it]), ml.i1, 64)),
    "python: shared lists": (PARTS, lambda: ml.ArrayAttr(repeat(lambda it: [it, it], [], 64))),
    "python: width": (BITS, lambda: ml.IntegerType(WIDEST + 1)),
    "python: wide integers": (MEMORY, lambda: ml.DenseElementsAttr(range(2000), ml.IntegerType(WIDEST))),
    "python: a splat's list": ("too many for a list", lambda: ml.DenseElementsAttr(1, ml.parse_type(HUGE)).values),
    "python: a splat's array": ("(0, 0, 0)", lambda: ml.DenseElementsAttr(1, ml.parse_type(HUGE)).numpy().strides),
}

if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    try:
        print(CASES[sys.argv[1]][1]())
    except ml.Error as error:
        print(error)
