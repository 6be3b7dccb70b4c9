"""Builders infer the result types of StableHLO and CHLO ops, and jaxlib agrees with them and with sdy's verifier."""

from pathlib import Path

import pytest
from support.spelling import array

import mlirite as ml
from mlirite.dialects import stablehlo
from mlirite.interfaces import InferTypeOpInterface


def tensor(text, bounds=None):
    return f"tensor<{text}, #stablehlo.bounds<{bounds}>>" if bounds else f"tensor<{text}>"


def per_axis(axis):
    return f"!quant.uniform<i8:f32:{axis}, {{5.000000e-01,2.500000e-01}}>"


MATRIX, SCALAR, ROWS = tensor("2x3xf32"), tensor("f32"), tensor("?x3xf32", "4, ?")
GATHER = "#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>"
DOT = "#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>"

# An op's name, its operand types, its properties and the result types. jaxlib infers these too.
INFERRED = [
    ("stablehlo.multiply", [tensor("?x3xf32"), tensor("2x?xf32")], {}, [MATRIX]),
    ("stablehlo.maximum", [ROWS, tensor("?x3xf32", "2, ?")], {}, [tensor("?x3xf32", "2, ?")]),
    ("stablehlo.abs", [tensor("2xcomplex<f64>")], {}, [tensor("2xf64")]),
    ("stablehlo.complex", [MATRIX, MATRIX], {}, [tensor("2x3xcomplex<f32>")]),
    ("stablehlo.is_finite", [ROWS], {}, [tensor("?x3xi1", "4, ?")]),
    (
        "stablehlo.compare",
        [MATRIX, MATRIX],
        {"comparison_direction": "#stablehlo<comparison_direction LT>"},
        [tensor("2x3xi1")],
    ),
    ("stablehlo.select", [tensor("i1"), ROWS, MATRIX], {}, [MATRIX]),
    ("stablehlo.clamp", [SCALAR, MATRIX, SCALAR], {}, [MATRIX]),
    ("stablehlo.transpose", [ROWS], {"permutation": array(1, 0)}, [tensor("3x?xf32", "?, 4")]),
    ("stablehlo.broadcast", [MATRIX], {"broadcast_sizes": array(5)}, [tensor("5x2x3xf32")]),
    ("stablehlo.concatenate", [[MATRIX, MATRIX]], {"dimension": "1"}, [tensor("2x6xf32")]),
    ("stablehlo.concatenate", [[ROWS, MATRIX]], {"dimension": "0"}, [tensor("?x3xf32", "6, ?")]),
    ("stablehlo.concatenate", [[ROWS, tensor("?x3xf32")]], {"dimension": "0"}, [tensor("?x3xf32")]),
    (
        "stablehlo.slice",
        [ROWS],
        {"start_indices": array(1, 0), "limit_indices": array(4, 3), "strides": array(2, 1)},
        [MATRIX],
    ),
    (
        "stablehlo.pad",
        [ROWS, SCALAR],
        {"edge_padding_low": array(1, -1), "edge_padding_high": array(0, 0), "interior_padding": array(1, 2)},
        [tensor("?x6xf32", "8, ?")],
    ),
    ("stablehlo.dynamic_slice", [MATRIX, [tensor("i32")] * 2], {"slice_sizes": array(1, 2)}, [tensor("1x2xf32")]),
    (
        "stablehlo.gather",
        [MATRIX, tensor("?x1xi32", "7, ?")],
        {"dimension_numbers": GATHER, "slice_sizes": array(1, 3)},
        [tensor("?x3xf32", "7, ?")],
    ),
    ("stablehlo.set_dimension_size", [MATRIX, tensor("i32")], {"dimension": "1"}, [tensor("2x?xf32", "?, 3")]),
    ("stablehlo.get_dimension_size", [ROWS], {"dimension": "0"}, [tensor("i32")]),
    (
        "stablehlo.fft",
        [tensor("2x8xf32")],
        {"fft_type": "#stablehlo<fft_type RFFT>", "fft_length": array(8)},
        [tensor("2x5xcomplex<f32>")],
    ),
    (
        "stablehlo.batch_norm_training",
        [MATRIX, tensor("3xf32"), tensor("3xf32")],
        {"epsilon": "0.5 : f32", "feature_index": "1"},
        [MATRIX, tensor("3xf32"), tensor("3xf32")],
    ),
    ("stablehlo.tuple", [[MATRIX, "!stablehlo.token"]], {}, [f"tuple<{MATRIX}, !stablehlo.token>"]),
    ("stablehlo.get_tuple_element", [f"tuple<{MATRIX}, {SCALAR}>"], {"index": "1 : i32"}, [SCALAR]),
    ("stablehlo.replica_id", [], {}, [tensor("ui32")]),
    ("chlo.broadcast_add", [tensor("2x1xf32"), tensor("3xf32")], {}, [MATRIX]),
    ("chlo.broadcast_add", [tensor("2xf32"), tensor("?x3xf32")], {"broadcast_dimensions": array(0)}, [MATRIX]),
    ("chlo.broadcast_complex", [tensor("*xf32"), SCALAR], {}, [tensor("*xcomplex<f32>")]),
    ("chlo.is_inf", [MATRIX], {}, [tensor("2x3xi1")]),
    ("chlo.top_k", [ROWS], {"k": "2"}, [tensor("?x2xf32", "4, ?"), tensor("?x2xi32", "4, ?")]),
]
# jaxlib leaves the elements of these to the caller.
OURS_ALONE = [
    ("stablehlo.dot_general", [ROWS, tensor("3x5xf32")], {"dot_dimension_numbers": DOT}, [tensor("?x5xf32", "4, ?")]),
    (
        "stablehlo.convolution",
        [tensor("1x9x4xf32"), tensor("3x4x6xf32")],
        {
            "dimension_numbers": "#stablehlo.conv<[b, 0, f]x[0, i, o]->[b, f, 0]>",
            "window_strides": array(2),
            "batch_group_count": "1",
            "feature_group_count": "1",
        },
        [tensor("1x6x4xf32")],
    ),
]
# JAX's context lacks the dialect of these types.
QUANTIZED = [
    ("stablehlo.uniform_dequantize", [tensor(f"2x3x{per_axis(0)}")], {}, [MATRIX]),
    (
        "stablehlo.transpose",
        [tensor(f"2x3x{per_axis(0)}")],
        {"permutation": array(1, 0)},
        [tensor(f"3x2x{per_axis(1)}")],
    ),
]
# These are valid only once their regions are filled.
WITH_REGIONS = [
    ("stablehlo.reduce", [[ROWS], [SCALAR]], {"dimensions": array(1)}, [tensor("?xf32", "4")]),
    ("stablehlo.reduce_window", [[ROWS], [SCALAR]], {"window_dimensions": array(2, 3)}, [tensor("?x1xf32", "3, ?")]),
    ("stablehlo.sort", [[MATRIX, tensor("2x3xi8")]], {}, [MATRIX, tensor("2x3xi8")]),
    ("stablehlo.while", [[MATRIX, SCALAR]], {}, [MATRIX, SCALAR]),
]


def flat(groups):
    return [item for group in groups for item in (group if isinstance(group, list) else [group])]


def function_text(types):
    arguments = ", ".join(f"%x{at}: {it}" for at, it in enumerate(types))
    return f"func.func @f({arguments}) {{ return }}"


def start(*types):
    """A module, a builder in its function, and that function's arguments."""
    module = ml.parse(function_text(types))
    end = next(module.walk("func.return"))
    return module, ml.Builder.before(end), list(end.block.arguments)


def build(name, groups, properties):
    module, builder, arguments = start(*flat(groups))
    rest = iter(arguments)
    operands = [[next(rest) for _ in group] if isinstance(group, list) else next(rest) for group in groups]
    values = {key: ml.parse_attribute(text) for key, text in properties.items()}
    return module, builder.create(name, *operands, **values)


@pytest.mark.parametrize("case", INFERRED + OURS_ALONE + QUANTIZED + WITH_REGIONS, ids=lambda case: case[0])
def test_builders_infer(case):
    name, groups, properties, expected = case
    module, op = build(name, groups, properties)
    assert [str(result.type) for result in op.results] == expected
    if case not in WITH_REGIONS:
        module.verify()


@pytest.fixture(scope="module")
def jaxlib():
    mlir = pytest.importorskip("jax._src.interpreters.mlir", reason="needs JAX")
    with mlir.make_ir_context(), mlir.ir.Location.unknown():
        yield mlir.ir


@pytest.mark.parametrize("case", INFERRED + WITH_REGIONS, ids=lambda case: case[0])
def test_jaxlib_infers_the_same(jaxlib, case):
    name, groups, properties, expected = case
    module = jaxlib.Module.parse(function_text(flat(groups)))
    block = module.body.operations[0].regions[0].blocks[0]
    attributes = {key: jaxlib.Attribute.parse(text) for key, text in properties.items()}
    regions = len(build(name, groups, properties)[1].regions)
    with jaxlib.InsertionPoint.at_block_begin(block):
        op = jaxlib.Operation.create(name, None, list(block.arguments), attributes, regions=regions, infer_type=True)
    assert [str(result.type) for result in op.results] == expected


@pytest.mark.parametrize("case", OURS_ALONE, ids=lambda case: case[0])
def test_jaxlib_accepts_what_it_cannot_infer(jaxlib, case):
    module, _ = build(*case[:3])
    assert jaxlib.Module.parse(str(module)).operation.verify()


def test_a_property_can_be_positional():
    _, builder, [x] = start(MATRIX)
    assert str(builder.create(stablehlo.TransposeOp, x, [1, 0]).result.type) == tensor("3x2xf32")


def test_a_constant_operand_makes_the_result_static():
    _, builder, [bound, unknown] = start(SCALAR, tensor("2xi64"))
    known = builder.create(stablehlo.ConstantOp, ml.parse_attribute("dense<[2, 3]> : tensor<2xi64>"))
    uniform = ml.parse_attribute("#stablehlo<rng_distribution UNIFORM>")
    drawn = [builder.create(stablehlo.RngOp, bound, bound, shape, uniform) for shape in (known, unknown)]
    assert [str(op.result.type) for op in drawn] == [MATRIX, tensor("?x?xf32")]


def test_a_given_type_may_be_less_static():
    module, builder, [x] = start(MATRIX)
    op = builder.create(stablehlo.TransposeOp, x, [1, 0], ml.parse_type(tensor("?x2xf32")))
    module.verify()
    assert [str(it) for it in InferTypeOpInterface(op).inferred_result_types] == [tensor("3x2xf32")]


def test_inputs_that_do_not_fit_are_refused_and_nothing_is_built():
    module, builder, [x] = start(MATRIX)
    before = str(module)
    with pytest.raises(ml.VerifyError, match=r"'stablehlo.transpose' op expects permutation to be distinct"):
        builder.create(stablehlo.TransposeOp, x, [1, 1])
    assert str(module) == before


def test_jaxlib_refuses_the_same_shardings(jaxlib):
    for part in (Path(__file__).parents[1] / "lit/dialects/sdy/invalid.mlir").read_text().split("// -----"):
        if "expected-error" in part:
            with pytest.raises(jaxlib.MLIRError):
                jaxlib.Module.parse(part)
        else:
            assert jaxlib.Module.parse(part).operation.verify()


def test_a_wrong_accuracy_is_refused_but_opens_without_verifying():
    text = """func.func @f(%x: tensor<f32>) {
      %y = stablehlo.exponential %x {result_accuracy = #stablehlo.result_accuracy<ulps = 2,
        mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : tensor<f32>
      return
    }"""
    with pytest.raises(ml.VerifyError, match="only in the mode TOLERANCE"):
        ml.parse(text)
    unverified = ml.parse(text, verify=False)
    assert "ulps = 2" in str(unverified)
    with pytest.raises(ml.VerifyError, match="only in the mode TOLERANCE"):
        unverified.verify()
