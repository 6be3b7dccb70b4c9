"""Custom syntax of tensor, memref, affine, linalg, vector and bufferization."""

import pytest

import mlirite as ml

HEADER = (
    "func.func @f(%arg0: index, %arg1: f32, %arg2: memref<4x4xf32>, %arg3: tensor<4x4xf32>, %arg4: tensor<4xf32>, "
    "%arg5: vector<4xf32>, %arg6: vector<4xi1>, %arg7: tensor<4x4xi8>) {"
)
BUFFER, MATRIX, ROW, VECTOR = "memref<4x4xf32>", "tensor<4x4xf32>", "tensor<4xf32>", "vector<4xf32>"
MAP = "affine_map<(d0)[s0] -> (d0 + s0, 3)>"
SUM = "affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>"

# Each is written as MLIR prints it, but for white space.
OPS = [
    f"%extracted_slice = tensor.extract_slice %arg3[%arg0, 0] [1, 4] [1, 1] : {MATRIX} to {ROW}",
    "%from_elements = tensor.from_elements %arg1, %arg1 : tensor<2xf32>",
    "%0 = bufferization.alloc_tensor(%arg0) size_hint=%arg0 : tensor<?xf32>",
    f"memref.prefetch %arg2[%arg0, %arg0], write, locality<3>, instr : {BUFFER}",
    f"%transpose = memref.transpose %arg2 (d0, d1) -> (d1, d0) : {BUFFER} to memref<4x4xf32, strided<[1, 4]>>",
    "%0 = memref.alloca_scope -> (f32) { memref.alloca_scope.return %arg1 : f32 }",
    f"%0 = affine.min {MAP}(%arg0)[%arg0]",
    f"affine.for %arg8 = max {MAP}(%arg0)[%arg0] to 4 step 2 "
    f"{{ affine.store %arg1, %arg2[%arg8 + symbol(%arg0), %arg8 mod 2] : {BUFFER} }}",
    "%0 = affine.if affine_set<(d0) : (d0 >= 0)>(%arg0) -> f32 "
    "{ affine.yield %arg1 : f32 } else { affine.yield %arg1 : f32 }",
    '%0 = affine.parallel (%arg8) = (max(0, %arg0)) to (symbol(%arg0)) step (2) reduce ("addf") -> (f32) '
    "{ affine.yield %arg1 : f32 }",
    "%0:2 = affine.delinearize_index %arg0 into (%arg0, 4) : index, index",
    f"linalg.fill ins(%arg1 : f32) outs(%arg2 : {BUFFER})",
    f"%0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg4 : {ROW}) outs(%arg4 : {ROW}) -> {ROW}",
    f"%mapped = linalg.map {{ math.exp }} ins(%arg4 : {ROW}) outs(%arg4 : {ROW})",
    f"%reduced = linalg.reduce {{ arith.addf }} ins(%arg3 : {MATRIX}) outs(%arg4 : {ROW}) dimensions = [1]",
    f"%broadcasted = linalg.broadcast ins(%arg4 : {ROW}) outs(%arg3 : {MATRIX}) dimensions = [0]",
    '%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} '
    f"outs(%arg4 : {ROW}) attrs = {{note}} {{ ^bb0(%out: f32): linalg.yield %out : f32 }} -> {ROW}",
    f'%0 = vector.contract {{indexing_maps = [{SUM}], iterator_types = ["reduction"], kind = #vector.kind<add>}} '
    f"%arg5, %arg5, %arg1 : {VECTOR}, {VECTOR} into f32",
    f"%0 = vector.outerproduct %arg5, %arg5 : {VECTOR}, {VECTOR}",
    f"%0 = vector.transfer_write %arg5, %arg3[%arg0, %arg0], %arg6 {{in_bounds = [true]}} : {VECTOR}, {MATRIX}",
    f"%0 = vector.mask %arg6 {{ vector.transfer_read %arg2[%arg0, %arg0], %arg1 : {BUFFER}, {VECTOR} }} "
    f": vector<4xi1> -> {VECTOR}",
    f"%0 = vector.shuffle %arg5, %arg5 [7, 0] : {VECTOR}, {VECTOR}",
    f"%0:4 = vector.to_elements %arg5 : {VECTOR}",
]


def function(body):
    return f"module {{ {HEADER} {body} return }} }}"


@pytest.mark.parametrize("op", OPS, ids=lambda op: next(word for word in op.split() if "." in word))
def test_an_op_survives_generic_form(op):
    generic = ml.parse(function(op)).to_text(generic=True)
    assert ml.parse(generic).to_text(local_scope=True).split() == function(op).split()


def test_mlir_reads_the_same_ops(mlir_opt):
    text = "\n".join(map(function, OPS))
    assert mlir_opt(ml.parse(text).to_text(generic=True)) == mlir_opt(text)


@pytest.mark.parametrize(
    ("op", "body"),
    [
        (
            f"linalg.matmul {{cast = #linalg.type_fn<cast_unsigned>}} ins(%arg7, %arg3 : tensor<4x4xi8>, {MATRIX})",
            "arith.uitofp arith.mulf arith.addf",
        ),
        ("linalg.copy ins(%arg7 : tensor<4x4xi8>)", "arith.sitofp"),
        (f"linalg.reciprocal ins(%arg3 : {MATRIX})", "arith.constant arith.divf"),
        (f"linalg.max ins(%arg3, %arg3 : {MATRIX}, {MATRIX})", "arith.maximumf"),
    ],
)
def test_a_named_op_gets_its_body(op, body):
    module = ml.parse(function(f"%0 = {op} outs(%arg3 : {MATRIX}) -> {MATRIX}"))
    [named] = [it for it in module.walk() if it.name == op.split()[0]]
    assert [it.name for it in named.regions[0].blocks[0].operations] == [*body.split(), "linalg.yield"]


@pytest.mark.parametrize(
    ("op", "message"),
    [
        (f"affine.for %i = {MAP}(%arg0)[%arg0] to 4 {{}}", "requires 'max' prefix"),
        (f"%0 = affine.apply {MAP}(%arg0)", "symbol operand count"),
        (f"%0 = affine.load %arg2[%arg0 * %arg0, 0] : {BUFFER}", "non-affine expression"),
        (f"linalg.matmul ins(%arg2 : {BUFFER}) outs(%arg2 : {BUFFER})", "expects 3 args, got 2"),
        ("linalg.exp ins(%arg7 : tensor<4x4xi8>) outs(%arg7 : tensor<4x4xi8>)", "unsupported operation: exp of 'i8'"),
        ('linalg.generic {iterator_types = ["odd"]} {}', r"unexpected iterator_type \(odd\)"),
        (f"%0 = vector.transfer_read %arg4[%arg0], %arg1 : {ROW}, vector<2x2xf32>", "custom permutation_map"),
    ],
)
def test_bad_syntax_is_refused(op, message):
    with pytest.raises(ml.ParseError, match=message):
        ml.parse(function(op))
