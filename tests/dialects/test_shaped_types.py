"""Builders infer the result types of the ops of tensor, memref, bufferization and linalg."""

import pytest
from support.spelling import array

import mlirite as ml
from mlirite.dialects import memref, tensor
from mlirite.interfaces import InferTypeOpInterface

DYNAMIC = -(2**63)
MATRIX, ROWS, BUFFER = "tensor<4x6xf32>", "tensor<?x6xf32>", "memref<4x6xf32>"
STRIDED = "memref<4x6xf32, strided<[12, 2], offset: ?>, 1>"


def cut(offsets, sizes, strides):
    return {"static_offsets": array(*offsets), "static_sizes": array(*sizes), "static_strides": array(*strides)}


# An op's name, the types of each group of its operands, its properties and the result types.
INFERRED = [
    ("tensor.extract_slice", [MATRIX, [], ["index"], []], cut([0, 1], [1, DYNAMIC], [1, 2]), ["tensor<1x?xf32>"]),
    ("tensor.insert_slice", [MATRIX, ROWS, [], [], []], cut([0, 0], [4, 6], [1, 1]), [ROWS]),
    ("tensor.collapse_shape", ["tensor<2x3x?x5xf32>"], {"reassociation": "[[0, 1], [2, 3]]"}, ["tensor<6x?xf32>"]),
    (
        "tensor.expand_shape",
        ["tensor<?xf32>", ["index"]],
        {"reassociation": "[[0, 1]]", "static_output_shape": array(DYNAMIC, 6)},
        [ROWS],
    ),
    ("tensor.concat", [[MATRIX, "tensor<3x?xf32>"]], {"dim": "0"}, ["tensor<7x6xf32>"]),
    ("tensor.from_elements", [["i8", "i8", "i8"]], {}, ["tensor<3xi8>"]),
    ("tensor.gather", [MATRIX, "tensor<5x1xindex>"], {"gather_dims": array(1)}, ["tensor<5x4x1xf32>"]),
    (
        "tensor.scatter",
        ["tensor<5x4xf32>", MATRIX, "tensor<5x1xindex>"],
        {"scatter_dims": array(1), "unique": "unit"},
        [MATRIX],
    ),
    (
        "memref.subview",
        [BUFFER, [], [], []],
        cut([1, 2], [2, 2], [1, 2]),
        ["memref<2x2xf32, strided<[6, 2], offset: 8>>"],
    ),
    (
        "memref.subview",
        [STRIDED, [], [], ["index"]],
        cut([0, 0], [2, 1], [DYNAMIC, 1]),
        ["memref<2x1xf32, strided<[?, 2], offset: ?>, 1>"],
    ),
    ("memref.collapse_shape", [BUFFER], {"reassociation": "[[0, 1]]"}, ["memref<24xf32>"]),
    ("memref.collapse_shape", [STRIDED], {"reassociation": "[[0, 1]]"}, ["memref<24xf32, strided<[2], offset: ?>, 1>"]),
    (
        "memref.expand_shape",
        [STRIDED, []],
        {"reassociation": "[[0], [1, 2]]", "static_output_shape": array(4, 2, 3)},
        ["memref<4x2x3xf32, strided<[12, 6, 2], offset: ?>, 1>"],
    ),
    (
        "memref.transpose",
        [BUFFER],
        {"permutation": "affine_map<(i, j) -> (j, i)>"},
        ["memref<6x4xf32, strided<[1, 6]>>"],
    ),
    (
        "memref.reinterpret_cast",
        [BUFFER, ["index"], [], []],
        cut([DYNAMIC], [3], [2]),
        ["memref<3xf32, strided<[2], offset: ?>>"],
    ),
    ("memref.extract_strided_metadata", [STRIDED], {}, ["memref<f32, 1>", *["index"] * 5]),
    ("memref.distinct_objects", [[BUFFER, STRIDED]], {}, [BUFFER, STRIDED]),
    ("bufferization.alloc_tensor", [[], ROWS, None], {}, [ROWS]),
    ("bufferization.clone", [BUFFER], {}, [BUFFER]),
    ("bufferization.dealloc", [[BUFFER], ["i1"], [BUFFER, BUFFER]], {}, ["i1", "i1"]),
    ("bufferization.to_tensor", [STRIDED], {}, [MATRIX]),
    ("bufferization.to_tensor", ["memref<*xf32>"], {}, ["tensor<*xf32>"]),
    ("bufferization.materialize_in_destination", [MATRIX, ROWS], {}, [ROWS]),
    ("bufferization.materialize_in_destination", [MATRIX, BUFFER], {"writable": "unit"}, []),
    ("linalg.softmax", [MATRIX, ROWS], {"dimension": "1"}, [ROWS]),
    (
        "linalg.pack",
        [MATRIX, "tensor<4x2x3xf32>", None, []],
        {"inner_dims_pos": array(1), "static_inner_tiles": array(3)},
        ["tensor<4x2x3xf32>"],
    ),
    (
        "linalg.unpack",
        ["tensor<4x2x3xf32>", MATRIX, []],
        {"inner_dims_pos": array(1), "static_inner_tiles": array(3)},
        [MATRIX],
    ),
]

# These verify only once they have a body.
WITH_REGIONS = [
    (
        "tensor.pad",
        [MATRIX, ["index"], []],
        {"static_low": array(1, DYNAMIC), "static_high": array(2, 0)},
        ["tensor<7x?xf32>"],
    ),
    ("linalg.fill", [["f32"], [ROWS]], {}, [ROWS]),
    ("linalg.copy", [[BUFFER], [BUFFER]], {}, []),
    ("linalg.transpose", [MATRIX, "tensor<6x4xf32>"], {"permutation": array(1, 0)}, ["tensor<6x4xf32>"]),
    (
        "linalg.reduce",
        [[MATRIX, MATRIX], ["tensor<4xf32>", "tensor<4xi8>"]],
        {"dimensions": array(1)},
        ["tensor<4xf32>", "tensor<4xi8>"],
    ),
]

REFUSED = [
    ("tensor.extract_slice", [MATRIX, [], [], []], cut([0], [1], [1]), "expected 2 values in 'static_offsets', got 1"),
    ("tensor.extract_slice", [MATRIX, [], [], []], cut([0, 0], [1, -3], [1, 1]), "expected sizes to be non-negative"),
    ("tensor.collapse_shape", [MATRIX], {"reassociation": "[[0, 1, 2]]"}, "to cover the expanded rank"),
    ("tensor.collapse_shape", [MATRIX], {"reassociation": "[[1, 0]]"}, "to be valid and contiguous"),
    ("tensor.concat", [[MATRIX, "tensor<3x5xf32>"]], {"dim": "0"}, "size mismatch along non-concatenated dimension 1"),
    ("tensor.concat", [[MATRIX]], {"dim": "2"}, "must be less than the tensor rank"),
    ("tensor.concat", [[]], {"dim": "0"}, "requires at least one input"),
    ("tensor.from_elements", [[MATRIX]], {}, "cannot hold"),
    ("tensor.gather", [MATRIX, "tensor<5x1xindex>"], {"gather_dims": array(2)}, "smaller than the rank"),
    ("tensor.pad", [MATRIX, [], []], {"static_low": array(1), "static_high": array(2, 0)}, "expected 2 values"),
    ("memref.collapse_shape", ["memref<4x6xf32, strided<[7, 1]>>"], {"reassociation": "[[0, 1]]"}, "non-contiguous"),
    (
        "memref.expand_shape",
        [STRIDED, []],
        {"reassociation": "[[0], [1, 2]]", "static_output_shape": array(4)},
        "to cover",
    ),
    ("memref.transpose", [BUFFER], {"permutation": "affine_map<(i) -> (i)>"}, "permutation map of same rank"),
]


def start(*types):
    arguments = ", ".join(f"%a{position}: {text}" for position, text in enumerate(types))
    module = ml.parse(f"func.func @f({arguments}) {{ return }}")
    end = next(module.walk("func.return"))
    return module, ml.Builder.before(end), list(end.block.arguments)


def build(name, groups, properties):
    listed = [[group] if isinstance(group, str) else group or [] for group in groups]
    module, builder, values = start(*(text for group in listed for text in group))
    taken = iter(values)
    operands = [next(taken) if isinstance(group, str) else group and [next(taken) for _ in group] for group in groups]
    return module, builder.create(name, *operands, **{key: ml.parse_attribute(it) for key, it in properties.items()})


@pytest.mark.parametrize("case", INFERRED + WITH_REGIONS, ids=lambda case: case[0])
def test_result_types_are_inferred(case):
    module, op = build(*case[:3])
    assert [str(result.type) for result in op.results] == case[3]
    assert list(InferTypeOpInterface(op).inferred_result_types) == [result.type for result in op.results]
    if case in INFERRED:
        module.verify()


def test_mlir_accepts_the_inferred_types(mlir_opt):
    mlir_opt("// -----\n".join(str(build(*case[:3])[0]) + "\n" for case in INFERRED), "--split-input-file")


@pytest.mark.parametrize("case", REFUSED, ids=lambda case: case[0])
def test_inputs_that_do_not_fit_are_refused(case):
    with pytest.raises(ml.VerifyError, match=case[3]):
        build(*case[:3])


def test_a_slice_with_a_given_type_may_drop_dimensions():
    module, builder, [x, buffer] = start(MATRIX, BUFFER)
    where = {"static_offsets": [1, 0], "static_sizes": [1, 6], "static_strides": [1, 1]}
    builder.create(tensor.ExtractSliceOp, x, **where, result=ml.parse_type("tensor<6xf32>"))
    builder.create(memref.SubViewOp, buffer, **where, result=ml.parse_type("memref<6xf32, strided<[1], offset: 6>>"))
    module.verify()
