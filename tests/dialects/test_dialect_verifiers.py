"""The verifiers of StableHLO, and the rarer ones of other dialects. Each case is valid until one part is swapped."""

import re

import pytest

import mlirite as ml


def region(arguments, returned):
    """A StableHLO region that takes scalars of these element types and returns one."""
    named = ", ".join(f"%r{at}: <{element}>" for at, element in enumerate(arguments.split()))
    return f'{{ ^bb0({named}): %v = "a.b"() : () -> <{returned}>  stablehlo.return %v : <{returned}> }}'


def program(case):
    """`case` is `name attributes-and-regions : (operand types) -> result types`, with `<2xf32>` for a tensor."""
    head, _, signature = re.sub(r"(?<![\w.])<([\d?x]*[if]\d+|[\dx]*complex<f32>)>", r"tensor<\1>", case).rpartition(
        " : ("
    )
    name, _, rest = head.partition(" ")
    types = ml.parse_type(f"({signature}").inputs
    operands = ", ".join(f"%a{at}" for at in range(len(types)))
    arguments = ", ".join(f"%a{at}: {ty}" for at, ty in enumerate(types))
    return f'func.func @f({arguments}) {{\n"{name}"({operands}) {rest} : ({signature}\nreturn }}'


ADD = f"({region('f32 f32', 'f32')})"
GROUPS = "replica_groups = dense<[[0, 1]]> : <1x2xi64>"
GATHER = "#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>"
SCATTER = (
    "#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], "
    "index_vector_dim = 1>"
)
DOT = "#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>"
CONVOLUTION = (
    "batch_group_count = 1, feature_group_count = 2, window_strides = array<i64: 2>, padding = dense<1> : <1x2xi64>, "
    "dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>"
)

# `GOOD|BAD` between « and » marks the part that is swapped.
STABLEHLO = [
    "add : (<2xf32>, <?x«f32|f16»>) -> <2xf32>",
    "sqrt : (<2x«f32|i32»>) -> <2x«f32|i32»>",
    "abs : (<2xcomplex<f32>>) -> <2x«f32|f64»>",
    "select : (<«2|3»xi1>, <2xf32>, <2xf32>) -> <2xf32>",
    "clamp : (<«|1x»f32>, <2xf32>, <2xf32>) -> <2xf32>",
    "bitcast_convert : (<2xf32>) -> <2x«4|2»xi8>",
    "constant <{value = dense<0> : <2xi8>}> : () -> <«2|3»xi8>",
    "iota <{iota_dimension = «1|2»}> : () -> <2x3xi8>",
    "reshape : (<2x3xi8>) -> <«6|5»xi8>",
    "transpose <{permutation = array<i64: «1, 0|0, 1»>}> : (<2x3xi8>) -> <3x2xi8>",
    "broadcast_in_dim <{broadcast_dimensions = array<i64: «1|0»>}> : (<3xi8>) -> <2x3xi8>",
    "concatenate <{dimension = 0}> : (<2x3xi8>, <1x?xi8>) -> <«3|4»x3xi8>",
    "slice <{start_indices = array<i64: 1>, limit_indices = array<i64: «6|7»>, strides = array<i64: 2>}> "
    ": (<6xi8>) -> <3xi8>",
    "dynamic_slice <{slice_sizes = array<i64: «4|5»>}> : (<4xi8>, <i32>) -> <«4|5»xi8>",
    "dynamic_update_slice : (<4xi8>, <2xi8>, <i32>«|, <i32>») -> <4xi8>",
    "pad <{edge_padding_low = array<i64: 1>, edge_padding_high = array<i64: -2>, interior_padding = array<i64: 2>}> "
    ": (<3xi8>, <i8>) -> <«6|8»xi8>",
    "get_tuple_element <{index = «1|2» : i32}> : (tuple<<i1>, <i8>>) -> <i8>",
    f"dot_general <{{dot_dimension_numbers = {DOT}}}> : (<2x3xf32>, <«3|4»x5xf32>) -> <2x5xf32>",
    f"convolution <{{{CONVOLUTION}}}> : (<1x9x4xf32>, <3x2x6xf32>) -> <1x«5|4»x6xf32>",
    "cholesky : (<2x«2|3»xf32>) -> <2x«2|3»xf32>",
    "fft <{fft_length = array<i64: 8>, fft_type = #stablehlo<fft_type RFFT>}> : (<8xf32>) -> <«5|8»xcomplex<f32>>",
    f"gather <{{dimension_numbers = {GATHER}, slice_sizes = array<i64: «1|2», 3>}}> "
    ": (<5x4xi8>, <7x1xi32>) -> <7x3xi8>",
    f"scatter <{{scatter_dimension_numbers = {SCATTER}}}> {ADD} : (<5x4xf32>, <7x1xi32>, <7x«4|5»xf32>) -> <5x4xf32>",
    f"reduce <{{dimensions = array<i64: «0|1»>}}> {ADD} : (<2x3xf32>, <f32>) -> <3xf32>",
    f"reduce <{{dimensions = array<i64: 0>}}> {ADD} : (<2x«f16|f64»>, <«f16|f64»>) -> <f32>",
    f"reduce_window <{{window_dimensions = array<i64: 3>}}> {ADD} : (<5xf32>, <f32>) -> <«3|5»xf32>",
    f"sort ({region('i8 i8', '«i1|i8»')}) : (<4xi8>) -> <4xi8>",
    f"while ({region('i8', 'i1')}, {region('i8', '«i8|i16»')}) : (<i8>) -> <i8>",
    f"if ({region('', 'i8')}, {region('', '«i8|i16»')}) : (<i1>) -> <i8>",
    f"all_gather <{{all_gather_dim = «0|1», {GROUPS}}}> : (<2x3xi8>) -> <4x3xi8>",
    "all_reduce <{replica_groups = dense<[[0, «1|0»]]> : <1x2xi64>}> " + ADD + " : (<2xf32>) -> <2xf32>",
    f"all_to_all <{{split_dimension = 0, concat_dimension = 1, split_count = 2, {GROUPS}}}> "
    ": (<4x3xi8>) -> <2x«6|3»xi8>",
]
UPSTREAM = [
    "linalg.winograd_filter_transform <{fmr = 1 : i32}> : (<2x3x3x5xf32>, <«6|4»x6x5x2xf32>) -> <«6|4»x6x5x2xf32>",
    "linalg.softmax <{dimension = 0}> : (<4xf32>, <4xf32>) -> <«4|5»xf32>",
    "memref.load <{alignment = «8|6»}> : (memref<f32>) -> f32",
    "memref.expand_shape <{reassociation = [[0, 1]], static_output_shape = array<i64: 2, 3>}> "
    ": (memref<6xf32, strided<[2]>>) -> memref<2x3xf32, strided<[«6|3», 2]>>",
    "tensor.dim : (<«1x|»f32>, index) -> index",
    "vector.type_cast : (memref<2x4xi32>) -> memref<vector<«2|3»x4xi32>>",
    "vector.broadcast : («f32|<f32>») -> vector<2xf32>",
    "vector.reduction <{kind = #vector.kind<add>}> : (vector<4xf32>, «f32|f16») -> f32",
    "vector.scalable.extract <{pos = «8|6»}> : (vector<[16]xf32>) -> vector<4xf32>",
]


def versions(case):
    return [program(re.sub(r"«(.*?)\|(.*?)»", side, case)) for side in (r"\1", r"\2")]


@pytest.mark.parametrize("case", [f"stablehlo.{it}" for it in STABLEHLO] + UPSTREAM, ids=lambda case: case.split()[0])
def test_one_swapped_part_makes_the_op_invalid(case):
    good, bad = versions(case)
    ml.parse(good)
    with pytest.raises(ml.VerifyError, match=f":2:1: error: '{re.escape(case.split()[0])}' op"):
        ml.parse(bad)


def test_mlir_agrees(mlir_opt):
    parts = [
        part for good, bad in map(versions, UPSTREAM) for part in (good, "// expected-error-re @+2 {{{{.*}}}}\n" + bad)
    ]
    output = mlir_opt("\n// -----\n".join(parts), "--split-input-file", "--verify-diagnostics")
    assert output.count(b"func.func") == len(UPSTREAM)
