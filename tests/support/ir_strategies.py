"""Hypothesis strategies for types, attributes, locations and whole modules."""

import math

from hypothesis import strategies as st

import mlirite as ml
from mlirite.dialects import arith, cf, func, scf

# Not the wider ones, whose decimal text MLIR reads with the precision of an f64.
FLOAT_NAMES = ["f4E2M1FN", "f6E3M2FN", "f8E4M3FN", "f8E5M2FNUZ", "f8E8M0FNU", "bf16", "f16", "tf32", "f32", "f64"]

names = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1, max_size=5)
shapes = st.lists(st.integers(0, 3), max_size=3)
integer_types = st.builds(
    ml.IntegerType,
    st.sampled_from([1, 2, 7, 8, 32, 63, 64, 65, 200]),
    st.sampled_from(["signless", "signed", "unsigned"]),
)
float_types = st.sampled_from(FLOAT_NAMES).map(ml.FloatType)
number_types = integer_types | float_types | st.just(ml.index)
element_types = number_types | st.builds(ml.ComplexType, float_types) | st.just(ml.OpaqueType("far", "thing<[1]>"))
dynamic_shapes = st.lists(st.none() | st.integers(0, 1 << 40), max_size=3)
types = st.recursive(
    element_types
    | st.just(ml.none)
    | st.builds(ml.VectorType, st.lists(st.integers(1, 9), max_size=2), number_types)
    | st.builds(ml.RankedTensorType, dynamic_shapes, element_types, st.none() | names)
    | st.builds(ml.UnrankedTensorType, element_types)
    | st.builds(ml.MemRefType, dynamic_shapes, number_types, memory_space=st.none() | st.integers(0, 3)),
    lambda inner: (
        st.builds(ml.TupleType, st.lists(inner, max_size=3))
        | st.builds(ml.FunctionType, st.lists(inner, max_size=2), st.lists(inner, max_size=2))
    ),
    max_leaves=4,
)

lines = st.integers(0, (1 << 32) - 1)
locations = st.recursive(
    st.just(ml.UnknownLoc()) | st.builds(ml.FileLineColLoc, names, lines, lines, st.none() | lines),
    lambda inner: (
        st.builds(ml.NameLoc, names, inner)
        | st.builds(ml.CallSiteLoc, inner, inner)
        | st.builds(ml.FusedLoc, st.lists(inner, max_size=3), st.none() | names)
    ),
    max_leaves=3,
)


def bits_of(ty):
    return st.integers(0, (1 << getattr(ty, "width", 64)) - 1)


@st.composite
def numbers(draw, type_strategy=number_types):
    ty = draw(type_strategy)
    bits = draw(bits_of(ty))
    if isinstance(ty, ml.FloatType):
        return ml.FloatAttr.from_bits(bits, ty)
    return ml.IntegerAttr(bits - (1 << ty.width - 1) if getattr(ty, "signedness", "") == "signed" else bits, ty)


@st.composite
def dense_constants(draw):
    element, shape = draw(number_types), draw(shapes | st.just([101]))
    size, count = -(-getattr(element, "width", 64) // 8), math.prod(shape)
    pattern = draw(st.lists(bits_of(element), min_size=1, max_size=4))
    data = b"".join(pattern[index % len(pattern)].to_bytes(size, "little") for index in range(count))
    return ml.DenseElementsAttr.from_bytes(data, ml.RankedTensorType(shape, element))


affine_expressions = st.recursive(
    st.sampled_from([ml.AffineExpr.dim(0), ml.AffineExpr.dim(1), ml.AffineExpr.symbol(0)]),
    lambda inner: st.builds(lambda a, b, k: a * k + b, inner, inner, st.integers(2, 9)),
    max_leaves=2,
)
attributes = st.recursive(
    numbers()
    | dense_constants()
    | locations
    | st.just(ml.UnitAttr())
    | st.builds(ml.StringAttr, st.binary(max_size=5) | names)
    | st.builds(ml.TypeAttr, types)
    | st.lists(names, min_size=1, max_size=3).map(lambda path: ml.SymbolRefAttr(*path))
    | st.builds(ml.DenseArrayAttr, st.lists(st.integers(-128, 127), max_size=3), st.sampled_from([ml.i8, ml.f32]))
    | st.builds(ml.AffineMapAttr, st.just(2), st.just(1), st.lists(affine_expressions, max_size=2))
    | st.builds(ml.StridedLayoutAttr, st.lists(st.none() | st.integers(1, 99), max_size=2), st.none() | lines),
    lambda inner: (
        st.lists(inner, max_size=3).map(ml.ArrayAttr) | st.dictionaries(names, inner, max_size=2).map(ml.DictAttr)
    ),
    max_leaves=4,
)
dictionaries = st.dictionaries(names.map("far.{}".format), attributes, max_size=2)


def fill(draw, block, values, depth):
    """Appends ops that use `values`, whose first two are an `i32` and an `i1`, and returns an `i32`."""
    builder, values = ml.Builder.at_end(block), [*values, *block.arguments]

    def pick(ty=None):
        return draw(st.sampled_from([value for value in values if ty in (None, value.type)]))

    for kind in draw(st.lists(st.sampled_from(["constant", "binary", "compare", "if", "unknown"]), max_size=4)):
        if kind == "constant":
            op = builder.create(arith.ConstantOp, draw(numbers(float_types | st.just(ml.i32))))
        elif kind == "binary":
            op = builder.create(draw(st.sampled_from([arith.AddIOp, arith.XOrIOp])), pick(ml.i32), pick(ml.i32))
        elif kind == "compare":
            op = builder.create(arith.CmpIOp, draw(st.sampled_from(arith.CmpIPredicate)), pick(ml.i32), pick(ml.i32))
        elif kind == "if":
            op = builder.create(scf.IfOp, pick(ml.i1), ml.i32)
            for region in op.regions:
                body = region.append_block()
                result = fill(draw, body, values, depth - 1) if depth else pick(ml.i32)
                ml.Builder.at_end(body).create(scf.YieldOp, result)
        else:
            results, has_region = draw(st.lists(types, max_size=2)), depth > 0 and draw(st.booleans())
            op = builder.create("far.op", pick(), *results, properties=draw(dictionaries), regions=int(has_region))
            if has_region:
                body = op.regions[0].append_block(draw(st.lists(types, max_size=2)), location=draw(locations))
                result = fill(draw, body, values, depth - 1)
                ml.Builder.at_end(body).create("far.end", result)
        op.location = draw(locations)
        op.attributes.update(draw(dictionaries))
        values += op.results
    return pick(ml.i32)


@st.composite
def modules(draw):
    """Valid modules of functions with branches, nested regions and ops of an unknown dialect."""
    module = ml.Module(draw(st.none() | names))
    for name in draw(st.sets(names, min_size=1, max_size=2).map(sorted)):
        signature = ml.FunctionType([ml.i32, ml.i1, *draw(st.lists(types, max_size=2))], [ml.i32])
        region = ml.Builder.at_end(module.body).create(func.FuncOp, name, signature).regions[0]
        block = entry = region.append_block(signature.inputs, location=draw(locations))
        result = fill(draw, entry, [], depth=2)
        if draw(st.booleans()):
            block = region.append_block([ml.i32])
            ml.Builder.at_end(entry).create(cf.CondBranchOp, entry.arguments[1], block, [result], block, [result])
            result = fill(draw, block, entry.arguments, depth=1)
        ml.Builder.at_end(block).create(func.ReturnOp, result)
    return module
