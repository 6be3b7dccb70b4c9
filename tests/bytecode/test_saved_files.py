"""What users saved with a release opens, whole, in every later one.

Add files to `saved/` at a release, and never change one. A file's name starts with its release. Where one module is
saved in several forms, `RELEASE-generic.mlir` is the one that the others are compared with.
"""

import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest

import mlirite as ml
from mlirite import artifacts

FOLDER = Path(__file__).parents[1] / "saved"


def generic(module):
    return module.to_text(generic=True, debug_info=True)


def generic_twin(path):
    return path.with_name(f"{path.name.split('-')[0]}-generic.mlir")


def each_of(pattern):
    paths = sorted(FOLDER.glob(pattern))
    assert paths, pattern
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.relative_to(FOLDER).as_posix())


@pytest.fixture(scope="module")
def poly():
    return runpy.run_path(str(FOLDER.parents[1] / "examples" / "poly.py"))["poly"]


@each_of("**/*.mlir*")
def test_each_file_opens_with_nothing_left_undecoded(path, poly):
    module = ml.load(path, dialects=[poly])
    assert str(ml.parse(module.to_text(), dialects=[poly])) == str(module)


@pytest.mark.parametrize("lazy", [False, True])
@each_of("*.mlir*")
def test_a_saved_file_opens_with_its_meaning(path, lazy):
    module, reference = ml.load(path, lazy=lazy), ml.load(generic_twin(path))
    assert list(module.symbols) == ["declared", "branches", "loops"]
    assert module.attributes["all.elements"][-1].numpy().tolist() == [1, 2]
    # Neither of these forms keeps every location.
    if "portable" in path.name or "custom" in path.name:
        assert str(module) == str(reference)
    else:
        assert generic(module) == generic(reference)


@each_of("python/*-poly.mlirbc")
def test_a_file_of_a_python_dialect_opens_with_it_and_without(path, poly):
    module = ml.load(path, dialects=[poly])
    assert next(module.walk("poly.constant")).value.coefficients == (1.0, 1.0)
    assert str(module) == str(ml.load(path.with_suffix(".mlir"), dialects=[poly]))
    assert [op.name for op in ml.load(path).walk()] == [op.name for op in module.walk()]


@each_of("python/*.pickle")
def test_a_saved_pickle_opens(path):
    module, attributes, type, error = pickle.loads(path.read_bytes())
    reference = ml.load(FOLDER / f"{path.stem}-generic.mlir")
    assert generic(module) == generic(reference)
    assert str(ml.DictAttr(attributes)) == str(reference.attributes.to_attribute())
    assert type == ml.FunctionType([ml.index, ml.f32], [ml.f32])
    assert (error.__class__, error.diagnostics[0].file, error.diagnostics[0].line) == (ml.VerifyError, "f.mlir", 2)


TORCH = """
util.global private @scale = #stream.parameter.named<"model"::"scale"> : tensor<2xf32>
util.func @same(%list: !util.list<?>) -> %list {
  util.return %list : !util.list<?>
}
!row = !torch.vtensor<[2],f32>
!rows = !torch.vtensor<[?,2],f32>
func.func @forward(%x: !rows, %extra: !torch.optional<list<tensor>>) -> !rows {
  %stored = util.global.load @scale : tensor<2xf32>
  %scale = torch_c.from_builtin_tensor %stored : tensor<2xf32> -> !row
  %shift = torch.vtensor.literal(dense<[0.5, 1.5]> : tensor<2xf32>) : !row
  %times = torch.constant.int -3
  %sum = torch.aten.add.Tensor %scale, %shift, %times : !row, !row, !torch.int -> !row
  %y = torch.operator "onnx.Mul"(%x, %sum) : (!rows, !row) -> !rows
  return %y : !rows
}
"""


@pytest.mark.parametrize("lazy", [False, True])
@each_of("torch/*")
def test_what_was_saved_without_a_dialect_opens_with_it(path, lazy):
    module = ml.load(path, lazy=lazy)
    assert all(op.is_registered for op in module.walk())
    assert module.to_text(generic=True) == ml.parse(TORCH).to_text(generic=True)


def test_a_class_that_is_not_loaded_yet_waits_to_be_compared_with_its_objects():
    path = FOLDER / "dialects" / "torch-class.mlirbc"
    assert str(ml.load(path, lazy=True)) == str(ml.load(path))


GPU = """
func.func private @types(
  !gpu.mma_matrix<16x8xf16, "AOp">, !pdl.range<value>, !xegpu.mem_desc<8x8xf16, #xegpu.mem_layout<stride = [1, 8]>>,
  !xegpu.tensor_desc<8x16xf16>, !xegpu.tensor_desc<8x16xf16, #xegpu.sg_map<wi_layout = [1, 16]>>
) attributes {mapping = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>}
gpu.binary @blob [#gpu.object<#nvvm.target, "code">]
transform.sequence failures(propagate) {
^bb0(%all: !transform.any_op):
  foreach %all : !transform.any_op {
  ^bb0(%one: !transform.any_op):
    %0 = transform.apply_registered_pass "cse" to %one : (!transform.any_op) -> !transform.any_op
    transform.print %0 : !transform.any_op
  }
}
"""


@pytest.mark.parametrize("lazy", [False, True])
@each_of("gpu/*")
def test_gpu_types_that_were_saved_as_text_open_with_their_parts(path, lazy):
    module = ml.load(path, lazy=lazy)
    assert str(module) == str(ml.parse(GPU))
    assert tuple(module.symbols["types"].function_type.inputs[0].shape) == (16, 8)


@pytest.mark.parametrize("lazy", [False, True])
@each_of("dialects/types-as-text.*")
def test_what_was_kept_as_text_opens_with_its_parameters(path, lazy):
    module = ml.load(path, lazy=lazy)
    sparse, iterator, array, tile, _, node = module.symbols["types"].function_type.inputs
    assert (sparse.encoding.pos_width, iterator.encoding, iterator.lo_lvl) == (32, sparse.encoding, 1)
    assert (list(array.shape), tile.element_type, node.identifier) == ([2, 3], ml.i32, "node")
    assert list(module.attributes["spirv.target_env"].triple.capabilities) == ["Shader"]
    assert 'spirv.Load "Function" %arg0 : !spirv.array<4 x f32, stride=4>' in str(module)


@pytest.mark.parametrize("lazy", [False, True])
@each_of("llvm/0.*")
def test_types_that_were_saved_as_text_open_with_their_meaning(path, lazy):
    module = ml.load(path, lazy=lazy)
    assert str(module).strip() == (FOLDER / "llvm" / "expected.mlir").read_text().strip()
    module.verify()


def opened(path, lazy):
    """The module in `path`, with an artifact as the StableHLO that it stands for."""
    module = ml.load(path, lazy=lazy)
    if "artifact" in path.name:
        assert ml.BytecodeReader(path).producer == f"StableHLO_v{path.stem.rpartition('-')[2]}"
        artifacts.to_stablehlo(module)
    return module


@pytest.mark.parametrize("lazy", [False, True])
@each_of("model/*")
def test_a_model_computes_the_same_and_keeps_its_labels(path, lazy):
    module = opened(path, lazy)
    assert ml.diff(ml.load(path), ml.load(generic_twin(path))) == []
    assert ml.weights(module)["layer.kernel"].numpy().tolist() == [[1, -2], [0.5, 4]]
    assert ml.layer_of(next(module.walk("stablehlo.dot_general"))) == "layer"
    assert ml.run(module, [[1, 2], [2, 0], [-4, 0]]).tolist() == [8, 6, 12]


@each_of("exported/*")
def test_an_exported_model_computes_the_same_and_stays_exported(path, tmp_path):
    x = np.float32([[1, 0, 0, 0], [1, 1, 1, 1]])
    artifacts.load(path).save(tmp_path / "again.jax")
    assert b"cpu" in (tmp_path / "again.jax").read_bytes()
    for file in (path, tmp_path / "again.jax"):
        np.testing.assert_allclose(ml.run(ml.load(file), x), np.tanh([[0, 0.25, 0.5], [0, 1, 2]]), rtol=1e-6)


@each_of("names/*")
def test_values_and_blocks_keep_their_names(path):
    module = pickle.loads(path.read_bytes()) if path.suffix == ".pickle" else ml.load(path, keep_names=True)
    entry, done = module.symbols["f"].regions[0].blocks
    named = [entry.arguments[0], entry.operations[0].result, done, done.arguments[0]]
    assert [it.name for it in named] == ["count", "twice", "done", "answer"]
    assert ml.run(module, 4, function="f") == 8


@pytest.mark.parametrize("lazy", [False, True])
@each_of("sdy/*")
def test_shardings_keep_their_meaning(path, lazy):
    module = opened(path, lazy)
    assert module.to_text(generic=True) == ml.load(generic_twin(path)).to_text(generic=True)
    assert '<@mesh, [{"x", ?}p1, {?}], replicated={"y":(1)2}>' in str(module)
    assert "#sdy.op_sharding_rule<([i, j])->([i, j]) {i=4, j=4}>" in str(module)


@pytest.mark.parametrize("lazy", [False, True])
@each_of("encodings/*")
def test_debug_information_native_properties_and_quantized_types_keep_their_meaning(path, lazy):
    module = ml.load(path, lazy=lazy)
    assert module.to_text(generic=True) == ml.load(generic_twin(path)).to_text(generic=True)
    variable = next(module.walk("llvm.intr.dbg.value")).properties["varInfo"]
    assert (variable.arg, variable.scope.line, variable.scope.compile_unit.is_optimized) == (1, 3, True)
    assert all(it in str(module) for it in ("overflow<nsw>", "getelementptr inbounds", "atomic acquire"))
    per_block = module.symbols["quantized"].function_type.inputs[2]
    assert (list(per_block.scales), list(per_block.zero_points)) == ([1, 2, 3, 0.25], [1, 0, 0, -4])
    assert [(it.scope, it.key) for it in ml.external_weights(module)] == [("model", "state")]
    assert list(module.symbols["forward"].function_type.inputs[0].sizes) == [-1, 2]
