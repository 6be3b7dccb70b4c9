"""Puts each kind of nesting through everything that follows it down, on a thread with a small stack.

It is a script, since an overflow ends the process: `python -m support.deep_nesting STACK_KIB KIND`.
"""

import copy
import faulthandler
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import mlirite as ml
from mlirite import artifacts

LIMIT = 1000
DEPTH = LIMIT - 10

deep = ml.Dialect("deep")


@deep.type("box", syntax="`<` $inner `>`")
class BoxType(ml.Type):
    inner: ml.Type


@deep.op("scope", traits=[ml.traits.NoTerminator])
class ScopeOp(ml.Operation):
    body: ml.Region

    @classmethod
    def parse(cls, parser):
        return ml.OperationState(regions=[parser.parse_region()])

    def print(self, printer):
        printer.write(" ")
        printer.print_region(self.body)


def holding(attribute):
    return f'"a.b"() {{x = {attribute}}} : () -> ()'


def giving(type):
    return f'func.func @f(%a: {type}) {{\n"a.b"(%a) : ({type}) -> ()\nreturn\n}}'


def wrapped(start, inner, end, depth):
    return start * depth + inner + end * depth


def in_regions(depth, inner=""):
    return wrapped('"a.b"() ({\n', inner, "}) : () -> ()\n", depth)


def in_ifs(depth):
    inner = '%0 = arith.addi %x, %x : i8\n%1 = arith.addi %x, %x : i8\n"a.b"(%0, %1) : (i8, i8) -> ()\n'
    return "func.func @f(%c: i1, %x: i8) {\n" + wrapped("scf.if %c {\n", inner, "}\n", depth) + "return\n}"


def in_layout(depth):
    layout = "affine_map<(i)[s] -> (i" + " + s * s + s" * (depth // 2) + ")>"
    return f"func.func @f(%a: memref<?xi8, {layout}>) {{\n%0:4 = {METADATA.format(layout)}\nreturn\n}}"


METADATA = "memref.extract_strided_metadata %a : memref<?xi8, {}> -> memref<i8>, index, index, index"

NESTINGS = {
    "regions": in_regions,
    "custom regions": in_ifs,
    "modules": lambda n: wrapped("module @m {\n", "", "}\n", n),
    "arrays": lambda n: holding(wrapped("[", "@f", "]", n)),
    "dictionaries": lambda n: holding(wrapped("{a = ", "1", "}", n)),
    "tuples": lambda n: giving(wrapped("tuple<", "i1", ">", n)),
    "functions": lambda n: giving(wrapped("(", "i1", ") -> ()", n)),
    "encodings": lambda n: giving(wrapped("tensor<1xi1, ", "i1", ">", n // 2)),
    "dialect types": lambda n: giving(wrapped("!deep.box<", "i1", ">", n // 2)),
    "versioned types": lambda n: giving(wrapped("!vhlo.tuple_v1<", "!vhlo.bool_v1", ">", n // 3)),
    "locations": lambda n: holding("1") + " loc(" + wrapped('"a"(', "unknown", ")", n) + ")",
    "call sites": lambda n: holding("loc(" + wrapped('callsite("f":1:1 at ', "unknown", ")", n) + ")"),
    "affine brackets": lambda n: holding("affine_map<(i) -> (" + wrapped("(", "i", ")", n) + ")>"),
    "affine chains": lambda n: holding("affine_map<(i)[s] -> ((i" + " floordiv s" * n + ") mod 2)>"),
    "layouts": in_layout,
    "elements": lambda n: holding("dense<" + wrapped("[", "1", "]", n) + "> : tensor<" + "1x" * n + "i8>"),
    "aliases": lambda n: "#a0 = 1\n" + "".join(f"#a{i + 1} = [#a{i}]\n" for i in range(n)) + holding(f"#a{n}"),
    "both": lambda n: in_regions(n, holding(wrapped("tuple<", "", ">", n))),
}


def parse(source, **options):
    return ml.parse(source, dialects=[deep], **options)


def spelled(op):
    return op.to_text(generic=True, debug_info=True)


def use_value(value, twin):
    assert value == twin
    assert hash(value) == hash(twin)
    assert repr(value) == repr(twin)
    assert str(value) == str(twin)
    assert copy.deepcopy(value) == value
    if isinstance(value, ml.ArrayAttr | ml.DictAttr):
        assert ml.ArrayAttr([value.value]) is not None
    if isinstance(value, ml.AffineMapAttr):
        use_value(value.results[0], twin.results[0])
        assert pickle.loads(pickle.dumps(value)) == value
        assert ml.AffineMapAttr(value.dim_count, value.symbol_count, value.results) == value


def use_module(text):
    module = parse(text)
    expected, data = spelled(module), module.to_bytecode()
    assert str(parse(str(module))) == str(module)
    assert spelled(parse(data)) == spelled(parse(data, lazy=True)) == spelled(module.clone()) == expected
    assert spelled(pickle.loads(pickle.dumps(module))) == expected
    assert not ml.diff(module, parse(data))
    assert "a" in module._repr_html_()

    other = parse("")
    for op in module.body.operations:
        ml.Builder.at_end(other.body).clone(op)
    last, twin = (list(it.walk("a.b"))[-1:] for it in (module, other))
    for op, op_twin in zip(last, twin, strict=True):
        values = (
            [it.location, *dict(it.attributes.to_attribute()).values(), *it.operands.types] for it in (op, op_twin)
        )
        for pair in zip(*values, strict=True):
            use_value(*pair)

    other.run_passes("canonicalize,cse,sccp,inline,loop-invariant-code-motion,symbol-dce,strip-debuginfo")
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: type)
    converter.add_conversion(lambda type: ml.i16 if type == ml.i8 else None)
    ml.apply_conversion(other, converter)
    for op in list(other.body.operations):
        op.erase()


def use_hooks():
    """Hooks call one another through the parser and the printer."""
    module = parse(wrapped("deep.scope {\n", "", "}\n", 95), verify=False)
    assert module.to_text(verify=False).count("deep.scope {") == 95


def use_pickles():
    """Less deep, as loading takes time in the square of the depth. `pickle` itself would give up by here."""
    value = ml.parse_attribute(wrapped("[{a = ", wrapped("tuple<", "i1", ">", 100), "}]", 100))
    assert pickle.loads(pickle.dumps(value)) == value
    shared = ml.UnknownLoc()
    for _ in range(64):
        shared = ml.CallSiteLoc(ml.NameLoc("a", shared), ml.NameLoc("b", shared))
    assert pickle.loads(pickle.dumps(shared)) == shared


def use_symbols():
    module = parse("func.func private @f()\n" + NESTINGS["arrays"](DEPTH))
    ml.rename_symbol(module.symbols["f"], "g")
    assert wrapped("[", "@g", "]", DEPTH) in str(module)


def use_artifacts():
    type = wrapped("tuple<", "tensor<i1>", ">", DEPTH // 4)
    result = f"%0 = stablehlo.optimization_barrier %a : tensor<i1>\nreturn %t : {type}"
    module = parse(f"func.func @main(%a: tensor<i1>, %t: {type}) -> {type} {{\n{result}\n}}")
    assert str(artifacts.load(artifacts.to_bytes(module))) == str(module)


OTHERS = {"hooks": use_hooks, "pickles": use_pickles, "symbols": use_symbols, "artifacts": use_artifacts}


def run(kind):
    if kind in OTHERS:
        OTHERS[kind]()
    else:
        use_module(NESTINGS[kind](DEPTH))
    print("done")


if __name__ == "__main__":
    faulthandler.enable()
    threading.stack_size(int(sys.argv[1]) * 1024)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(run, sys.argv[2]).result()
