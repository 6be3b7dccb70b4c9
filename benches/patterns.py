#!/usr/bin/env python3
"""Times one pattern, `x + x` to `x << 1`, as Python, as a declarative rule, and in xDSL.

Each driver runs until nothing changes, and does nothing else: no folding and no verifying.
"""

import gc
import time

from xdsl.context import Context
from xdsl.dialects import arith as xdsl_arith
from xdsl.dialects import builtin, func
from xdsl.parser import Parser
from xdsl.pattern_rewriter import PatternRewriteWalker, RewritePattern, op_type_rewrite_pattern

import mlirite as ml
from mlirite.dialects import arith
from mlirite.terms import op

FUNCTIONS, MATCHES = 50, 100
RUNS = 5


def source():
    """In each function, every fourth op matches; another is an addition that does not."""
    lines = []
    for function in range(FUNCTIONS):
        lines.append(f"func.func @f{function}(%v0: i32, %y: i32) -> i32 {{")
        for i in range(MATCHES):
            lines += [
                f"%a{i} = arith.addi %v{i}, %v{i} : i32",
                f"%b{i} = arith.muli %a{i}, %y : i32",
                f"%c{i} = arith.addi %b{i}, %y : i32",
                f"%v{i + 1} = arith.xori %c{i}, %y : i32",
            ]
        lines.append(f"func.return %v{MATCHES} : i32\n}}")
    return "\n".join(lines)


@ml.pattern(arith.AddIOp)
def in_python(add, rewriter):
    if add.lhs != add.rhs:
        return False
    one = rewriter.create(arith.ConstantOp, ml.IntegerAttr(1, add.lhs.type))
    return rewriter.create(arith.ShLIOp, add.lhs, one)


@ml.rule
def declarative(x):
    return op(arith.AddIOp, x, x), op(arith.ShLIOp, x, 1)


class InXdsl(RewritePattern):
    @op_type_rewrite_pattern
    def match_and_rewrite(self, add: xdsl_arith.AddiOp, rewriter):
        if add.lhs == add.rhs:
            one = xdsl_arith.ConstantOp(builtin.IntegerAttr(1, add.lhs.type))
            rewriter.replace(add, [one, xdsl_arith.ShLIOp(add.lhs, one)])


def best_time(load, rewrite, runs=RUNS):
    times = []
    for _ in range(runs):
        module = load()
        gc.collect()
        start = time.process_time()
        rewrite(module)
        times.append(time.process_time() - start)
        assert sum(it.name == "arith.shli" for it in module.walk()) == FUNCTIONS * MATCHES
    return min(times)


def main():
    text, context = source(), Context()
    for dialect in (builtin.Builtin, xdsl_arith.Arith, func.Func):
        context.load_dialect(dialect)
    parsed = Parser(context, text).parse_module()
    theirs = best_time(parsed.clone, PatternRewriteWalker(InXdsl()).rewrite_module, runs=2)
    for pattern, target in ((in_python, 10), (declarative, 100)):
        ours = best_time(
            lambda: ml.parse(text),
            lambda module, pattern=pattern: ml.apply_patterns_greedily(
                module, [pattern], fold=False, merge_constants=False, verify=False
            ),
        )
        figures = f"mlirite {ours * 1e3:.1f} ms  xdsl {theirs * 1e3:.1f} ms"
        print(f"pattern_{pattern.name:12} {theirs / ours:7.1f}x (target {target}x)  {figures}")


if __name__ == "__main__":
    main()
