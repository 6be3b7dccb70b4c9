"""Parsing and verifying 100,000 ops of a Python dialect, beside arith and beside the same dialect in xDSL."""

from __future__ import annotations

import os
import random
import time
from collections.abc import Callable
from importlib.util import find_spec

import mlirite as ml

OPS, OPS_PER_FUNCTION = 100_000, 200
# xDSL's time is linear, and the whole file would take it most of a minute.
XDSL_OPS = 10_000
BINARY = "$lhs `,` $rhs attr-dict `:` type($out)"
CONSTANT = "attr-dict $value"


def program(dialect: str, count: int) -> str:
    """The same ops in either dialect, whose names have the same length."""
    chance, lines = random.Random(1), []
    for function in range(count // OPS_PER_FUNCTION):
        lines += [f"func.func @f{function}(%v0: i32) -> i32 {{"]
        for n in range(1, OPS_PER_FUNCTION - 1):
            name, lhs, rhs = chance.choice(["constant", "addi", "muli", "xori"]), n - 1, chance.randrange(n)
            rest = chance.randrange(1000) if name == "constant" else f"%v{lhs}, %v{rhs}"
            lines.append(f"  %v{n} = {dialect}.{name} {rest} : i32")
        lines += [f"  func.return %v{n} : i32", "}"]
    return "\n".join(lines)


def our_dialect(*, with_verifiers: bool) -> ml.Dialect:
    class Constant(ml.Operation):
        value: ml.IntegerAttr
        out: ml.Result = ml.same_type_as("value")

    class Binary(ml.Operation):
        lhs: ml.Operand = ml.same_type_as("out")
        rhs: ml.Operand = ml.same_type_as("out")
        out: ml.Result[ml.IntegerType]

    def verify(op: Constant | Binary) -> None:
        if op.out.type.width > 64:
            raise ml.VerifyError("is too wide")

    plain = ml.Dialect("plain")
    for name in ("constant", "addi", "muli", "xori"):
        base, syntax = (Constant, CONSTANT) if name == "constant" else (Binary, BINARY)
        methods = {"verify": verify} if with_verifiers else {}
        plain.op(name, traits=[ml.traits.Pure], syntax=syntax)(type(name, (base,), methods))
    return plain


def xdsl_reader(*, with_verifiers: bool) -> Callable[[str], object]:
    from xdsl import irdl
    from xdsl.context import Context
    from xdsl.dialects.builtin import AnyAttr, Builtin, IntegerAttr, IntegerType
    from xdsl.dialects.func import Func
    from xdsl.ir import Dialect
    from xdsl.parser import Parser
    from xdsl.traits import Pure
    from xdsl.utils.exceptions import VerifyException

    def verify(op: irdl.IRDLOperation) -> None:
        if op.out.type.width.data > 64:
            raise VerifyException("is too wide")

    def define(name: str) -> type:
        one_type = irdl.VarConstraint("T", irdl.base(IntegerType) & AnyAttr())
        members = {"name": f"plain.{name}", "traits": irdl.traits_def(Pure()), "out": irdl.result_def(one_type)}
        if name == "constant":
            members |= {"value": irdl.prop_def(IntegerAttr.constr(one_type)), "assembly_format": CONSTANT}
        else:
            members |= {"lhs": irdl.operand_def(one_type), "rhs": irdl.operand_def(one_type), "assembly_format": BINARY}
        members |= {"verify_": verify} if with_verifiers else {}
        return irdl.irdl_op_definition(type(name, (irdl.IRDLOperation,), members))

    context = Context()
    for dialect in (Builtin, Func, Dialect("plain", [define(name) for name in ("constant", "addi", "muli", "xori")])):
        context.load_dialect(dialect)
    return lambda text: Parser(context, text).parse_module().verify()


def nanoseconds_per_op(read: Callable[[str], object], dialect: str, count: int, runs: int) -> float:
    text, times = program(dialect, count), []
    for _ in range(runs):
        start = time.process_time()
        module = read(text)
        times.append(time.process_time() - start)
        del module
    return min(times) / count * 1e9


def main() -> None:
    os.environ["MLIRITE_THREADS"] = "1"
    arith = nanoseconds_per_op(ml.parse, "arith", OPS, 9)
    print(f"arith: {arith:.0f} ns an op")
    for title, with_verifiers in (("declarative Python dialect", False), ("with a Python verifier on every op", True)):
        context = ml.Context([our_dialect(with_verifiers=with_verifiers)])
        ours = nanoseconds_per_op(lambda text, context=context: ml.parse(text, context=context), "plain", OPS, 9)
        line = f"{title}: {ours:.0f} ns an op, {ours / arith:.2f}x arith's time"
        if find_spec("xdsl"):
            theirs = nanoseconds_per_op(xdsl_reader(with_verifiers=with_verifiers), "plain", XDSL_OPS, 2)
            line += f", {theirs / ours:.0f}x as fast as xDSL ({theirs:.0f} ns)"
        print(line)


if __name__ == "__main__":
    main()
