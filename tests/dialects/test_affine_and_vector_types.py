"""Builders infer the result types of `affine` and `vector` ops."""

import inspect

import pytest

import mlirite as ml
from mlirite.dialects import affine, vector

ROW, MATRIX, SCALABLE, MASK = "vector<4xf32>", "vector<2x4xf32>", "vector<2x[4]xf32>", "vector<4xi1>"
BUFFER, TENSOR, OFFSETS = "memref<8xf32>", "tensor<8xf32>", "vector<4xi32>"
SAME = ml.AffineMapAttr.identity(1)
ADD = vector.CombiningKind.add
TRANSFER = {"permutation_map": SAME, "in_bounds": [True]}
DOT = {
    "indexing_maps": [SAME, SAME, ml.AffineMapAttr(1, 0, [])],
    "iterator_types": [vector.IteratorTypeAttr(vector.IteratorType.reduction)],
}

# An op, the types of its operands, its properties and the result types.
INFERRED = [
    (vector.ExtractOp, [SCALABLE, []], {"static_position": [1]}, ["vector<[4]xf32>"]),
    (vector.ExtractOp, [MATRIX, ["index"]], {"static_position": [1, -(2**63)]}, ["f32"]),
    (vector.InsertOp, [ROW, MATRIX, []], {"static_position": [1]}, [MATRIX]),
    (vector.ExtractStridedSliceOp, [SCALABLE], {"offsets": [1], "sizes": [1], "strides": [1]}, ["vector<1x[4]xf32>"]),
    (vector.InsertStridedSliceOp, [ROW, MATRIX], {"offsets": [1, 0], "strides": [1]}, [MATRIX]),
    (vector.ScalableInsertOp, [ROW, "vector<[4]xf32>"], {"pos": 0}, ["vector<[4]xf32>"]),
    (vector.ShuffleOp, [MATRIX, MATRIX], {"mask": [0, 3, 1]}, ["vector<3x4xf32>"]),
    (vector.ShuffleOp, ["vector<f32>"] * 2, {"mask": [0, 1]}, ["vector<2xf32>"]),
    (vector.TransposeOp, [SCALABLE], {"permutation": [1, 0]}, ["vector<[4]x2xf32>"]),
    (vector.InterleaveOp, [SCALABLE] * 2, {}, ["vector<2x[8]xf32>"]),
    (vector.DeinterleaveOp, [MATRIX], {}, ["vector<2x2xf32>"] * 2),
    (vector.ToElementsOp, [ROW], {}, ["f32"] * 4),
    (vector.FMAOp, [ROW] * 3, {}, [ROW]),
    (vector.ReductionOp, [ROW], {"kind": ADD}, ["f32"]),
    (vector.MultiDimReductionOp, [MATRIX, ROW], {"kind": ADD, "reduction_dims": [0]}, [ROW]),
    (vector.ScanOp, [MATRIX, ROW], {"kind": ADD, "reduction_dim": 0, "inclusive": True}, [MATRIX, ROW]),
    (vector.ContractionOp, [ROW, ROW, "f32"], DOT, ["f32"]),
    (vector.OuterProductOp, ["vector<2xf32>", "vector<[4]xf32>"], {}, [SCALABLE]),
    (vector.OuterProductOp, [ROW, "f32"], {}, [ROW]),
    (vector.MaskedLoadOp, [BUFFER, ["index"], MASK, ROW], {}, [ROW]),
    (vector.ExpandLoadOp, [BUFFER, ["index"], MASK, ROW], {}, [ROW]),
    (vector.GatherOp, [BUFFER, ["index"], OFFSETS, MASK, ROW], {}, [ROW]),
    (vector.ScatterOp, [BUFFER, ["index"], OFFSETS, MASK, ROW], {}, []),
    (vector.ScatterOp, [TENSOR, ["index"], OFFSETS, MASK, ROW], {}, [TENSOR]),
    (vector.TransferWriteOp, [ROW, BUFFER, ["index"]], TRANSFER, []),
    (vector.TransferWriteOp, [ROW, TENSOR, ["index"]], TRANSFER, [TENSOR]),
    (vector.TypeCastOp, ["memref<2xvector<4xf32>, 1>"], {}, [f"memref<{MATRIX}, 1>"]),
    (vector.VectorScaleOp, [], {}, ["index"]),
    (affine.AffineLoadOp, [BUFFER, ["index"]], {"map": SAME}, ["f32"]),
    (affine.AffineDelinearizeIndexOp, ["index", []], {"static_basis": [2, 3, 4]}, ["index"] * 3),
    (affine.AffineLinearizeIndexOp, [["index"] * 2, []], {"static_basis": [4]}, ["index"]),
]


def build(kind, groups, properties):
    types = [it for group in groups for it in (group if isinstance(group, list) else [group])]
    module = ml.parse(f"func.func @f({', '.join(f'%a{at}: {it}' for at, it in enumerate(types))}) {{ return }}")
    end = next(module.walk("func.return"))
    rest = iter(end.block.arguments)
    operands = [[next(rest) for _ in group] if isinstance(group, list) else next(rest) for group in groups]
    fields = [name for name, annotation in annotations(kind) if "Operand" in str(annotation)]
    return module, ml.Builder.before(end).create(kind, **dict(zip(fields, operands, strict=False)), **properties)


def annotations(kind):
    return [item for cls in reversed(kind.__mro__) for item in inspect.get_annotations(cls).items()]


@pytest.mark.parametrize("case", INFERRED, ids=lambda case: case[0].__name__)
def test_builders_infer(case):
    module, op = build(*case[:3])
    assert [str(result.type) for result in op.results] == case[3]
    module.verify()


def test_a_loop_has_the_types_of_its_initial_values():
    bound = ml.AffineMapAttr(0, 1, [ml.AffineExpr.symbol(0)])
    properties = {"lowerBoundMap": bound, "upperBoundMap": bound, "step": 1}
    _, loop = build(affine.AffineForOp, [["index"], ["index"], ["f32", ROW]], properties)
    assert [str(result.type) for result in loop.results] == ["f32", ROW]


@pytest.mark.parametrize(
    ("kind", "groups", "properties", "message"),
    [
        (vector.ExtractOp, [ROW, []], {"static_position": [0, 0]}, "the position is longer"),
        (vector.ExtractStridedSliceOp, [ROW], {"offsets": [0], "sizes": [0], "strides": [1]}, "must be positive"),
        (vector.TransposeOp, [MATRIX], {"permutation": [1, 1]}, "each of the vector's dimensions once"),
        (vector.ShuffleOp, [ROW, ROW], {"mask": []}, "the mask is empty"),
        (vector.DeinterleaveOp, ["vector<3xf32>"], {}, "must be even"),
        (vector.ToElementsOp, ["vector<65536x65536xf32>"], {}, "too many elements"),
        (vector.TypeCastOp, ["memref<?xf32>"], {}, "static, positive sizes"),
    ],
)
def test_inputs_that_imply_no_type(kind, groups, properties, message):
    with pytest.raises(ml.VerifyError, match=message):
        build(kind, groups, properties)
