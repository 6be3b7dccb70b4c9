"""Making ops with `Builder`."""

import pytest

import mlirite as ml
from mlirite.dialects import arith, cf, func, scf


@pytest.fixture
def block():
    signature = ml.FunctionType([ml.i32, ml.i32, ml.i1], [ml.i32])
    function = ml.Builder.at_end(ml.Module().body).create(func.FuncOp, "f", signature)
    return function.regions[0].append_block(signature.inputs)


def test_a_whole_function(block):
    builder, (a, b, flag) = ml.Builder.at_end(block), block.arguments
    zero, one = (builder.create(arith.ConstantOp, value, ml.i32) for value in (0, 1))
    loop = builder.create(scf.ForOp, zero, a, one, [b], ml.i32)
    body = loop.regions[0].append_block([ml.i32, ml.i32])
    inner = ml.Builder.at_end(body)
    less = inner.create(arith.CmpIOp, "slt", *body.arguments)
    inner.create(scf.YieldOp, inner.create(arith.SelectOp, less, *body.arguments))
    total = builder.create(arith.AddIOp, lhs=loop, rhs=a, overflow_flags=arith.IntegerOverflowFlags.nsw)
    call = builder.create(func.CallOp, "f", total, b, flag, ml.i32)
    exit_block = block.region.append_block([ml.i32])
    builder.create(cf.CondBranchOp, flag, exit_block, [call], exit_block, [a])
    ml.Builder.at_end(exit_block).create(func.ReturnOp, exit_block.arguments)
    expected = """
    func.func @f(%a: i32, %b: i32, %flag: i1) -> i32 {
      %zero = arith.constant 0 : i32
      %one = arith.constant 1 : i32
      %loop = scf.for %i = %zero to %a step %one iter_args(%x = %b) -> i32 : i32 {
        %less = arith.cmpi slt, %i, %x : i32
        %least = arith.select %less, %i, %x : i32
        scf.yield %least : i32
      }
      %total = arith.addi %loop, %a overflow<nsw> : i32
      %call = call @f(%total, %b, %flag) : (i32, i32, i1) -> i32
      cf.cond_br %flag, ^exit(%call : i32), ^exit(%a : i32)
    ^exit(%r: i32):
      return %r : i32
    }"""
    assert block.parent.parent.to_text() == ml.parse(expected).to_text()


@pytest.mark.parametrize(
    ("arguments", "value"),
    [
        ((3,), "3 : i64"),
        ((True,), "true"),
        ((3, ml.index), "3 : index"),
        ((ml.f32, 3), "3.0 : f32"),
        ((ml.IntegerAttr(3, ml.i8),), "3 : i8"),
        ((1.5, ml.VectorType([2], ml.f16)), "dense<1.5> : vector<2xf16>"),
        (([1, 2], ml.RankedTensorType([2], ml.i8)), "dense<[1, 2]> : tensor<2xi8>"),
    ],
)
def test_constants(block, arguments, value):
    op = ml.Builder.at_end(block).create(arith.ConstantOp, *arguments)
    assert op.properties["value"] == ml.parse_attribute(value)
    op.verify()


def test_an_op_of_an_unknown_dialect(block):
    op = ml.Builder.at_end(block).create("far.op", *block.arguments[:2], ml.f32, size=2, attributes={"a": 1}, regions=1)
    assert str(op) == '%0 = "far.op"(%arg0, %arg1) <{size = 2 : i64}> ({\n}) {a = 1 : i64} : (i32, i32) -> f32'
    strict = ml.Module(context=ml.Context(allow_unregistered_dialects=False))
    with pytest.raises(ValueError, match="lacks the dialect 'far'"):
        ml.Builder.at_end(strict.body).create("far.op")


def test_an_op_from_the_parts_of_another(block):
    builder = ml.Builder.at_end(block)
    op = builder.create("far.op", block.arguments, [ml.f32, ml.i8], size=2, attributes={"a": 1})
    twin = builder.create(op.name, op.operands, op.results.types, properties=op.properties, attributes=op.attributes)
    assert str(twin).replace("%1", "%0") == str(op)
    twin.attributes["inner"] = op.properties
    assert twin.attributes["inner"].value == {"size": 2}


def test_ops_come_in_the_order_in_which_they_are_made(block):
    anchor = ml.Builder.at_end(block).create("t.anchor")
    builders = [
        ml.Builder.at_start(block),
        ml.Builder.after(anchor),
        ml.Builder.before(anchor),
        ml.Builder.at_end(block),
    ]
    for count in range(2):
        for name, builder in zip("sabe", builders, strict=True):
            builder.create(f"t.{name}{count}")
    assert " ".join(op.name[2:] for op in block.operations) == "s0 s1 b0 b1 anchor a0 a1 e0 e1"


def test_a_builder_outlives_its_neighbour(block):
    first, second = (ml.Builder.at_end(block).create(name) for name in ("t.first", "t.second"))
    builder = ml.Builder.before(second)
    second.erase()
    assert builder.create("t.third").previous_op == first


def test_repeating_a_call_follows_its_arguments(block):
    builder, (a, b, flag) = ml.Builder.at_end(block), block.arguments
    for operands in ([a, b], [b, a], [flag, flag], [a, a]):
        op = builder.create(arith.AddIOp, *operands)
        assert (op.operands, op.result.type, str(op.overflowFlags)) == (
            operands,
            operands[0].type,
            "#arith.overflow<none>",
        )
        op.overflowFlags = arith.IntegerOverflowFlags.nsw
    stale = builder.create(arith.AddIOp, a, a).result
    stale.owner.erase()
    with pytest.raises(ml.ErasedError):
        builder.create(arith.AddIOp, a, stale)
    with pytest.raises(ValueError, match="another module"):
        builder.create(arith.AddIOp, a, ml.Builder.at_end(ml.Module().body).create("t.op", ml.i32).result)


def test_locations(block):
    here = ml.NameLoc("here")
    anchor = ml.Builder.at_end(block).create("t.anchor", location=here)
    builders = ml.Builder.before(anchor), ml.Builder.after(anchor), ml.Builder.at_start(block)
    assert [builder.create("t.op").location for builder in builders] == [here] * 3


@pytest.mark.parametrize(
    ("build", "error", "message"),
    [
        (lambda create, a: create("arith.nonsense"), ValueError, "has no op"),
        (lambda create, a: create(int), TypeError, "the name or the class of an op"),
        (lambda create, a: create(arith.AddIOp, a), ValueError, "one value for 'rhs'"),
        (lambda create, a: create(arith.AddIOp, a, a, a), TypeError, "takes 2 operands"),
        (lambda create, a: create(arith.AddIOp, a, 1), TypeError, "cannot tell"),
        (lambda create, a: create(arith.AddIOp, a, a, lsh=a), TypeError, "only: lhs, rhs"),
        (lambda create, a: create(arith.CmpIOp, a, a), TypeError, "needs its property 'predicate'"),
        (lambda create, a: create(arith.CmpIOp, "less", a, a), ValueError, "eq, ne, slt"),
        (lambda create, a: create(arith.ExtSIOp, a), ValueError, "cannot infer"),
        (lambda create, a: create(arith.ConstantOp, 1 << 40, ml.i32), ValueError, "does not fit"),
        (lambda create, a: create("t.op", location="here"), TypeError, "expected a Location"),
        (lambda create, a: create("t.op", regions=-1), ValueError, "out of range"),
    ],
)
def test_a_mistake_is_explained_and_leaves_nothing(block, build, error, message):
    value = block.arguments[0]
    with pytest.raises(error, match=message):
        build(ml.Builder.at_end(block).create, value)
    assert (len(block.operations), value.is_used) == (0, False)
