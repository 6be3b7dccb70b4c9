"""CPU time of everyday work at N and at ten times N. Exits with 1 if any grows more than 25 times.

Each case sets up, yields, and then does the timed work. Arguments pick cases by a part of their names.
"""

import pickle
import sys
import time

import numpy as np

import mlirite as ml
from mlirite.dialects import arith, func

MAX_GROWTH = 25
MIN_SECONDS = 0.1


def lines(count, line):
    return "".join(line(i) + "\n" for i in range(count))


def listed(count, item):
    return ", ".join(item(i) for i in range(count))


def call_chain(n):
    def function(i):
        call = f"%y = call @f{i + 1}(%x) : (i32) -> i32" if i < n - 1 else "%y = arith.addi %x, %x : i32"
        body = f"{call} %z = arith.muli %y, %x : i32 return %z : i32"
        return f"func.func {'private' if i else ''} @f{i}(%x: i32) -> i32 {{ {body} }}"

    return ml.parse(lines(n, function))


def block(n):
    body = lines(n, lambda i: f"%v{i + 1} = arith.addi %v{i}, %v0 : i32")
    return ml.parse(f"func.func @f(%v0: i32) {{ {body} return }}").symbols["f"].regions[0].blocks[0]


def calls(n):
    body = lines(n, lambda i: f"%v{i + 1} = call @g(%v{i}) : (i32) -> i32")
    return f"func.func @m(%v0: i32) -> i32 {{ {body} return %v{n} : i32 }}"


def sccp_returns_times_calls(n=400):
    cases = "".join(f", {i}: ^b{i}" for i in range(1, n))
    blocks = lines(n, lambda i: f"^b{i}: %c{i} = arith.constant {i} : i32 return %c{i} : i32")
    module = ml.parse(
        f"func.func private @g(%x: i32) -> i32 {{ cf.switch %x : i32, [default: ^b0{cases}] {blocks} }}{calls(n)}"
    )
    yield
    module.run_passes("sccp")


def canonicalize_adjacent_ifs(n=500):
    sides = "{{ %a = arith.muli %v{0}, %v0 : i32 scf.yield %a : i32 }} else {{ scf.yield %v{0} : i32 }}"
    body = lines(n, lambda i: f"%v{i + 1} = scf.if %c -> i32 {sides.format(i)}")
    module = ml.parse(f"func.func @f(%c: i1, %v0: i32) -> i32 {{ {body} return %v{n} : i32 }}")
    yield
    module.run_passes("canonicalize")


def inline_chain(n=150):
    module = call_chain(n)
    yield
    module.run_passes("inline")


def rename_each_symbol(n=150):
    module = call_chain(n)
    yield
    for i in range(n):
        ml.rename_symbol(module.symbols[f"f{i}"], f"g{i}")


def users_of_each_symbol(n=150):
    module = call_chain(n)
    yield
    for function in module.body.operations:
        ml.symbol_users(function)


def count_symbols_while_inserting(n=400):
    module = ml.Module()
    yield
    for _ in range(n):
        ml.Builder.at_end(module.body).create(func.FuncOp, f"f{len(module.symbols)}", ml.FunctionType([], []))


def str_of_each_op(n=1000):
    operations = block(n).operations
    yield
    for op in operations:
        str(op)


def is_before_after_each_insert(n=3000):
    body = block(n)
    x, first, last = body.arguments[0], body.operations[0], body.terminator
    yield
    for _ in range(n):
        ml.Builder.after(first).create(arith.AddIOp, x, x).is_before(last)


def each_element_of_an_array(n=600):
    array = ml.DenseArrayAttr(list(range(n)), ml.i32)
    yield
    for i in range(n):
        array[i]


def save_unnamed_resources(n=500):
    module = ml.Module()
    for i in range(n):
        ml.Builder.at_end(module.body).create(arith.ConstantOp, ml.DenseResourceElementsAttr(np.full(2, i, "f4")))
    yield
    module.to_bytecode()


def diff_of_every_third_op(n=200):
    def version(k):
        return ml.parse(
            "func.func @f() {"
            + lines(n, lambda i: f"%v{i} = arith.constant {i if i % 3 else -i * k} : i32")
            + "return }"
        )

    old, new = version(1), version(2)
    ml.diff(ml.Module(), ml.Module())
    yield
    ml.diff(old, new)


def passes_on(text, pipeline="canonicalize"):
    module = ml.parse(text)
    yield
    module.run_passes(pipeline)


def switch(n, target, blocks, end="^e(%r: i32): return %r : i32"):
    return f"""func.func @f(%x: i32, %c: i1) -> i32 {{
      cf.switch %x : i32, [default: ^e(%x : i32), {listed(n, lambda i: f"{i}: {target(i)}")}] {blocks} {end} }}"""


def forwarding_switch(n):
    blocks = lines(n, lambda i: f"^b{i}: %c{i} = arith.constant {i} : i32 cf.br ^e(%c{i} : i32)")
    return switch(n, lambda i: f"^b{i}", blocks)


def branches(n):
    body = lines(n, lambda i: f"^b{i}: %v{i} = arith.addi %x, %x : i32 cf.cond_br %c, ^b{i + 1}, ^b{n}")
    return ml.parse(f"func.func @f(%x: i32, %c: i1) {{ cf.br ^b0 {body} ^b{n}: return }}").symbols["f"].regions[0]


def shared_attribute(n, ops=1):
    """Its text doubles with each of the first levels."""
    aliases = lines(n, lambda i: f"#a{i + 1} = [#a{i}, #a{i if i < n // 40 else 0}]")
    return ml.parse(f"#a0 = [1]\n{aliases}" + lines(ops, lambda _: f'"a.b"() <{{value = #a{n}}}> : () -> ()'))


def canonicalize_ifs_with_ops_between(n=500):
    def step(i):
        sides = f"{{ %a = arith.muli %w{i}, %v0 : i32 scf.yield %a : i32 }} else {{ scf.yield %w{i} : i32 }}"
        return f"%w{i} = arith.addi %v{i}, %z : i32 %v{i + 1} = scf.if %c -> i32 {sides}"

    body = f"%z = arith.constant 0 : i32 {lines(n, step)} return %v{n} : i32"
    yield from passes_on(f"func.func @f(%c: i1, %v0: i32) -> i32 {{ {body} }}")


def canonicalize_ifs_bottom_up(n=500):
    body = lines(n, lambda _: 'scf.if %c { "a.b"(%c) : (i1) -> () }')
    yield from passes_on(f"func.func @f(%c: i1) {{ {body} return }}", "canonicalize{top-down=false}")


def canonicalize_wide_switch(n=400):
    yield from passes_on(forwarding_switch(n))


def sccp_wide_switch(n=400):
    yield from passes_on(forwarding_switch(n), "sccp")


def merge_blocks_of_a_switch(n=400):
    blocks = lines(
        n,
        lambda i: f'^b{i}(%p{i}: i32): %c{i} = arith.constant {i} : i32 "a.b"(%c{i}) : (i32) -> () cf.br ^e(%x : i32)',
    )
    yield from passes_on(switch(n, lambda i: f"^b{i}(%x : i32)", blocks), "canonicalize{region-simplify=aggressive}")


def switch_into_a_forwarding_chain(n=300):
    blocks = lines(n, lambda i: f"^b{i}: cf.br ^b{i + 1}") + f'^b{n}: "a.b"() : () -> () cf.br ^e(%x : i32)'
    yield from passes_on(switch(n, lambda i: f"^b{i}", blocks))


def switch_into_switches(n=300):
    blocks = lines(n, lambda i: f"^b{i}: cf.switch %x : i32, [default: ^e(%x : i32), {i}: ^z]")
    yield from passes_on(switch(n, lambda i: f"^b{i}", f'{blocks} ^z: "a.b"() : () -> () cf.br ^e(%x : i32)'))


def join_blocks_from_the_last(n=500):
    body = lines(n, lambda i: f'^b{n - 1 - i}: "a.b"() : () -> () cf.br ^b{n - i}')
    yield from passes_on(f"func.func @f() {{ cf.br ^b0 {body} ^b{n}: return }}")


def forget_each_constant(n=1000):
    module, folder = ml.parse(lines(n, lambda i: f"%v{i} = arith.constant {i} : i32")), ml.OperationFolder()
    constants = list(module.body.operations)
    yield
    for step in (folder.try_to_fold, folder.notify_removal):
        for op in constants:
            step(op)


def folds_into_a_wide_op(n=500, top_down="true"):
    body = lines(n, lambda i: f"%v{i + 1} = arith.addi %v{i}, %v0 : i32")
    wide = f"%t = tensor.from_elements {listed(n, lambda i: f'%v{i + 1}')} : tensor<{n}xi32>"
    end = f"return %t : tensor<{n}xi32>"
    text = f"func.func @f() -> tensor<{n}xi32> {{ %v0 = arith.constant 1 : i32 {body} {wide} {end} }}"
    yield from passes_on(text, f"canonicalize{{top-down={top_down}}}")


def folds_into_a_wide_op_bottom_up(n=500):
    yield from folds_into_a_wide_op(n, "false")


def sccp_into_a_wide_op(n=500):
    body = lines(n, lambda i: f"%v{i + 1} = arith.addi %v{i}, %v0 : i32")
    types = listed(n, lambda _: "i32")
    end = f"return {listed(n, lambda i: f'%v{i + 1}')} : {types}"
    yield from passes_on(f"func.func @f() -> ({types}) {{ %v0 = arith.constant 1 : i32 {body} {end} }}", "sccp")


def canonicalize_wide_loop(n=500):
    types = listed(n, lambda _: "i32")
    body = lines(n, lambda i: f"%b{i} = arith.addi %a{i}, %{'x' if i % 2 else 'z'} : i32")
    loop = f"""%r:{n} = scf.for %i = %n to %m step %m iter_args({listed(n, lambda i: f"%a{i} = %x")}) -> ({types}) {{
      {body} scf.yield {listed(n, lambda i: f"%b{i}")} : {types} }}"""
    end = f"return {listed(n, lambda i: f'%r#{i}')} : {types}"
    yield from passes_on(
        f"func.func @f(%x: i32, %n: index, %m: index) -> ({types}) {{ %z = arith.constant 0 : i32 {loop} {end} }}"
    )


def drop_every_other_argument(n=2000):
    types, used = listed(n, lambda _: "i32"), lines(n // 2, lambda i: f'"a.b"(%a{2 * i}) : (i32) -> ()')
    edge = f"^b({listed(n, lambda _: '%x')} : {types})"
    target = f"^b({listed(n, lambda i: f'%a{i}: i32')}): {used} cf.br {edge}"
    yield from passes_on(f"func.func @f(%x: i32) {{ cf.br {edge} {target} }}")


def verify_wide_switch(n=2000):
    text = forwarding_switch(n)
    yield
    ml.parse(text).to_text()


def widen(module):
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: [ml.i16, ml.i16] if type == ml.i8 else type)
    yield
    ml.apply_conversion(module, converter)


def convert_many_arguments(n=1000):
    types, values = listed(n, lambda _: "i8"), listed(n, lambda i: f"%a{i}")
    body = f"cf.br ^b({values} : {types}) ^b({listed(n, lambda i: f'%b{i}: i8')}): return {values} : {types}"
    yield from widen(ml.parse(f"func.func @f({listed(n, lambda i: f'%a{i}: i8')}) -> ({types}) {{ {body} }}"))


def convert_wide_switch(n=300):
    cases = listed(n, lambda i: f"{i}: ^b{i}(%y : i8)")
    blocks = lines(n, lambda i: f"^b{i}(%p{i}: i8): return %p{i} : i8")
    body = f"cf.switch %x : i32, [default: ^b0(%y : i8), {cases}] {blocks}"
    yield from widen(ml.parse(f"func.func @f(%x: i32, %y: i8) -> i8 {{ {body} }}"))


def count_symbols_while_erasing(n=400):
    module = ml.parse(lines(n, lambda i: f"func.func private @f{i}()"))
    yield
    while len(module.symbols):
        module.body.operations[0].erase()


def look_up_symbols_in_a_pattern(n=300):
    body = "%z = arith.constant 0 : i32 %a = arith.addi %x, %z : i32 %b = call @f0(%a) : (i32) -> i32 return %b : i32"
    module = ml.parse(lines(n, lambda i: f"func.func @f{i}(%x: i32) -> i32 {{ {body} }}"))
    yield
    ml.apply_patterns_greedily(module, [ml.pattern("func.call")(lambda op, rewriter: "g" in module.symbols)])


def canonicalize_each_function(n=300):
    module = call_chain(n)
    yield
    for i in range(n):
        module.symbols[f"f{i}"].run_passes("canonicalize,cse")


def dominance_after_each_insert(n=300):
    blocks, dominance = list(branches(n).blocks), ml.DominanceInfo()
    x = blocks[0].arguments[0]
    yield
    for it in blocks:
        dominance.dominates(blocks[1], it)
        ml.Builder.before(it.terminator).create(arith.AddIOp, x, x)


def str_of_each_value(n=1000):
    operations = block(n).operations
    yield
    for op in operations:
        [str(value) for value in op.operands]


def str_after_each_attribute_edit(n=500):
    operations = block(n).operations
    yield
    for op in operations:
        op.attributes["a.a"] = 1
        str(op)


def str_of_each_value_of_an_unfinished_block(n=500):
    body = block(n)
    body.terminator.erase()
    yield
    for op in body.operations:
        [str(value) for value in op.operands]


def str_of_each_block(n=500):
    blocks = branches(n).blocks
    yield
    for it in blocks:
        str(it)


def str_of_each_op_of_a_module(n=300):
    module = call_chain(n)
    yield
    for op in module.walk():
        str(op)


def verify_each_op_after_an_edit(n=500):
    operations = block(n).operations
    yield
    for op in operations:
        op.attributes["a.a"] = 1
        op.verify()


def clone_each_function(n=300):
    module = call_chain(n)
    yield
    for function in list(module.body.operations):
        function.clone().erase()


def diff_of_unlike_blocks(n=200):
    def version(k):
        body = lines(n, lambda i: f"%v{i + 1} = arith.{('addi', 'muli', 'subi')[i * i // k % 3]} %v{i}, %v0 : i32")
        return ml.parse(f"func.func @f(%v0: i32) {{ {body} return }}")

    old, new = version(7), version(11)
    yield
    ml.diff(old, new)


def diff_of_shared_attributes(n=60):
    old, new, other = shared_attribute(n, n), shared_attribute(n, n), shared_attribute(n - 1, n)
    yield
    assert not ml.diff(old, new)
    assert ml.diff(old, other)


def inspect_shared_attributes(n=60):
    module = shared_attribute(n, n)
    attribute, twin = (it.body.operations[0].properties["value"] for it in (module, shared_attribute(n)))
    yield
    assert attribute == twin
    assert len({op.properties["value"] for op in module.body.operations}) == 1
    repr(attribute), pickle.dumps(attribute), ml.weights(module), ml.graph(module), module.to_bytecode()


def weights_of_one_name(n=300):
    module = ml.Module()
    for i in range(n):
        ml.Builder.at_end(module.body).create(arith.ConstantOp, ml.DenseResourceElementsAttr(np.full(2, i), key="w"))
    yield
    ml.weights(module)


def seconds(case, n):
    steps = case(n)
    next(steps)
    start = time.process_time()
    next(steps, None)
    return time.process_time() - start


def main():
    # A case is a function that needs no arguments. Its first default is its size.
    cases = [it for it in globals().values() if getattr(it, "__module__", None) == __name__]
    cases = [it for it in cases if it.__defaults__ and len(it.__defaults__) == it.__code__.co_argcount]
    too_fast = []
    for case in (it for it in cases if any(word in it.__name__ for word in sys.argv[1:] or [""])):
        n = case.__defaults__[0]
        small, large = (min(seconds(case, size) for _ in range(2)) for size in (n, 10 * n))
        print(f"{case.__name__:36} {large / max(small, 1e-6):5.0f}x  {large:.2f} s at {10 * n}", flush=True)
        if large > max(MAX_GROWTH * small, MIN_SECONDS):
            too_fast.append(case.__name__)
    print(f"{len(too_fast)} grow too fast: {', '.join(too_fast)}" if too_fast else "all grow linearly")
    return bool(too_fast)


if __name__ == "__main__":
    sys.exit(main())
