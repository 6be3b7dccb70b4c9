"""The custom syntax of StableHLO, CHLO and sdy. Each text is as jaxlib prints it."""

import pytest

import mlirite as ml

M, S, B = "tensor<4x4xf32>", "tensor<f32>", "tensor<4x4xi1>"
IMAGE, KERNEL = "tensor<1x8x8x3xf32>", "tensor<3x3x3x3xf32>"
ALGORITHM = (
    "<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, "
    "rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>"
)
OPS = f"""\
module {{
  func.func @main(%arg0: {M}, %arg1: {S}, %arg2: {IMAGE}, %arg3: {KERNEL}) {{
    %c = stablehlo.constant dense<true> : tensor<i1>
    %cst = stablehlo.constant {{note}} dense<1.000000e+00> : {M}
    %0 = stablehlo.add %arg0, %cst : {M}
    %1 = stablehlo.add %cst, %arg0 : {M}
    %2 = stablehlo.convert %0 : ({M}) -> tensor<4x4xbf16>
    %3 = stablehlo.compare GT, %0, %1, FLOAT : ({M}, {M}) -> {B}
    %4 = stablehlo.select %3, %0, %1 : {B}, {M}
    %5 = stablehlo.complex %0, %1 : tensor<4x4xcomplex<f32>>
    %6 = stablehlo.slice %0 [0:4:2, 1:3] : ({M}) -> tensor<2x2xf32>
    %7 = stablehlo.concatenate %0, %1, dim = 0 : ({M}, {M}) -> tensor<8x4xf32>
    %8 = stablehlo.reduce_precision %0, format = e5m10 : {M}
    %9 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [0], algorithm = {ALGORITHM} : ({M}, {M}) -> {M}
    %10 = stablehlo.dot_general %0, %1, batching_dims = [0] x [0], contracting_dims = [1] x [1], \
precision = [HIGH, DEFAULT] : ({M}, {M}) -> tensor<4xf32>
    %11 = stablehlo.convolution(%arg2, %arg3) dim_numbers = [b, 0, 1, f]x[1, 0, i, o]->[b, 0, 1, f], \
window = {{stride = [1, 1], pad = [[1, 1], [0, 2]], reverse = [false, true]}} \
{{batch_group_count = 1 : i64, feature_group_count = 1 : i64}} : ({IMAGE}, {KERNEL}) -> {IMAGE}
    %12 = stablehlo.reduce(%0 init: %arg1) applies stablehlo.add across dimensions = [0, 1] : ({M}, {S}) -> {S}
    %13 = stablehlo.reduce(%0 init: %arg1) across dimensions = [0, 1] : ({M}, {S}) -> {S}
     reducer(%arg4: {S}, %arg5: {S})  {{
      stablehlo.return %arg5 : {S}
    }}
    %14 = stablehlo.while(%iterArg = %0) : {M}
    cond {{
      stablehlo.return %c : tensor<i1>
    }} do {{
      stablehlo.return %iterArg : {M}
    }}
    %15 = stablehlo.tuple %0, %arg1 : tuple<{M}, {S}>
    %16:2 = stablehlo.optimization_barrier %0, %arg1 : {M}, {S}
    %17 = stablehlo.create_token : !stablehlo.token
    %18 = stablehlo.after_all %17, %17 : !stablehlo.token
    stablehlo.custom_call @"my call"(%0) {{has_side_effect = true}} : ({M}) -> ()
    %values, %indices = chlo.top_k(%0, k = 2) : {M} -> (tensor<4x2xf32>, tensor<4x2xi32>)
    return
  }}
}}"""
SHARDED = f"""\
module {{
  sdy.mesh @mesh = <["x"=2, "y"=4]>
  func.func @main(%arg0: {M} {{sdy.sharding = #sdy.sharding<@mesh, [{{"x"}}, {{}}]>}}) {{
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{{"x", ?}}p1, {{?}}], replicated={{"y":(1)2}}> : {M}
    %1 = sdy.manual_computation(%arg0) in_shardings=[<@mesh, [{{"x"}}, {{}}]>] \
out_shardings=[<@mesh, [{{"x"}}, {{}}]>] manual_axes={{"x"}} (%arg1: tensor<2x4xf32>) {{
      sdy.return %arg1 : tensor<2x4xf32>
    }} : ({M}) -> {M}
    %2 = sdy.named_computation<"f">(%arg0) (%arg1: {M}) {{
      sdy.return %arg1 : {M}
    }} : ({M}) -> {M}
    %3 = sdy.all_gather [{{"x"}}, {{}}] %arg0 out_sharding=<@mesh, [{{}}, {{}}]> : {M}
    %4 = sdy.all_to_all [{{"x"}}: 0->1] %arg0 out_sharding=<@mesh, [{{}}, {{"x"}}]> : {M}
    %5 = sdy.propagation_barrier %arg0 allowed_direction=FORWARD : {M}
    sdy.sharding_group %arg0 group_id=3 : {M}
    return
  }}
}}"""
ATTRIBUTES = [
    "#stablehlo<precision HIGH>",
    "#stablehlo.gather<offset_dims = [1], start_index_map = [0, 2], index_vector_dim = 1>",
    "#stablehlo.scatter<>",
    "#stablehlo.conv<[f, 0, b]x[o, i, 0]->[0, b, f]>",
    "#stablehlo.bounds<4, ?>",
    "#stablehlo.result_accuracy<rtol = 1.000000e-05, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>",
    "#chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_group_dimensions = [0]>",
    "#sdy.mesh<[], device_ids=[3]>",
    '#sdy.sharding_per_value<[<mesh<["a"=2]>, [{}], unreduced={"a"}>]>',
    "#sdy.op_sharding_rule<([ij, k], [])->([k]) {i=2, j=3, k=4} reduction={i, j}, custom>",
]


@pytest.mark.parametrize("text", [OPS, SHARDED], ids=["stablehlo", "sdy"])
def test_ops_round_trip(text):
    assert str(ml.parse(ml.parse(text).to_text(generic=True))) == text


@pytest.mark.parametrize("text", ATTRIBUTES)
def test_attributes_round_trip(text):
    assert str(ml.parse_attribute(text)) == text


def test_jaxlib_prints_the_same():
    mlir = pytest.importorskip("jax._src.interpreters.mlir", reason="needs JAX")
    with mlir.make_ir_context():
        for text in (OPS, SHARDED):
            assert str(mlir.ir.Module.parse(ml.parse(text).to_text(generic=True))).strip() == text
        assert [str(mlir.ir.Attribute.parse(text)) for text in ATTRIBUTES] == ATTRIBUTES


def test_other_spellings():
    assert str(ml.parse_attribute("#stablehlo.type_extensions<bounds = [4, ?]>")) == "#stablehlo.bounds<4, ?>"
    no_layout = "#stablehlo.conv<raw input_batch_dimension = 7>"
    assert str(ml.parse_attribute(no_layout)) == no_layout


def test_an_implied_body_has_the_location_of_its_reduction():
    text = OPS.replace(f"-> {S}\n    %13", f"-> {S} loc(#late)\n    %13") + '\n#late = loc("here")'
    reduce = next(op for op in ml.parse(text).walk() if op.name == "stablehlo.reduce")
    assert [str(op.location) for op in reduce.walk()] == ['loc("here")'] * 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("x[1, 0, i, o]", "x[1, 1, i, o]", "each exactly once"),
        ("[b, 0, 1, f]x", "[b, 0, 1, z]x", "expected b, f or the number"),
        ("stride = [1, 1]", "stride = [1], stride = [1]", "Unexpected keyword stride"),
        ("e5m10", "e5", "format e#m#"),
        ("applies stablehlo.add", "applies stablehlo.subtract", "commutative binary-op"),
        (f"%0 : ({M}) -> tensor<4x4xbf16>", f"%0 : ({M}, {M}) -> {M}", "1 operands present, but expected 2"),
        ("tensor<4x4xcomplex<f32>>", M, "complex element type"),
    ],
)
def test_malformed_text(old, new, message):
    with pytest.raises(ml.ParseError, match=message):
        ml.parse(OPS.replace(old, new))
