"""What is written by default opens in MLIR 22, jaxlib and IREE."""

import shutil
import subprocess

import numpy as np
import pytest

import mlirite as ml

# Each of these ops has gained a property since MLIR 22.
DRIFTED = """
func.func @f(%x: f32, %m: memref<4xf32>, %i: index, %c: i1) -> f32 {
  %0 = arith.addf %x, %x fastmath<fast> : f32
  %1 = memref.load %m[%i] {nontemporal = true} : memref<4xf32>
  %2 = affine.load %m[2] : memref<4xf32>
  %3 = arith.extui %c : i1 to i8
  %4 = call @f(%0, %m, %i, %c) : (f32, memref<4xf32>, index, i1) -> f32
  cf.cond_br %c, ^a(%1 : f32), ^a(%4 : f32)
^a(%r: f32):
  return %r : f32
}"""


def in_iree(data):
    if not shutil.which("iree-opt"):
        pytest.skip("needs iree-opt (pip: iree-base-compiler)")
    done = subprocess.run(["iree-opt"], input=data, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def in_jaxlib(data):
    with pytest.importorskip("jax._src.interpreters.mlir").make_ir_context():
        return str(pytest.importorskip("jaxlib.mlir.ir").Module.parse(data))


def with_resources(*alignments):
    module = ml.Module()
    for size, alignment in enumerate(alignments, 1):
        module.attributes[f"x.w{size}"] = ml.DenseResourceElementsAttr(np.arange(size), alignment=alignment)
    return module


def test_properties_whose_layout_differs_between_releases(mlir_opt):
    data = ml.parse(DRIFTED).to_bytecode()
    assert str(ml.parse(data)) == str(ml.parse(DRIFTED))
    assert mlir_opt(data) == mlir_opt(DRIFTED)
    assert in_iree(data) == in_iree(mlir_opt(DRIFTED, "--mlir-print-op-generic"))


def test_llvm_attributes_whose_encoding_differs_between_releases():
    text = b"module attributes {x.a = #llvm.loop_annotation<mustProgress = true, unroll = <count = 2 : i32>>} {}"
    assert in_iree(ml.parse(text).to_bytecode()) == in_iree(text)


@pytest.mark.parametrize("reader", ["mlir", "iree", "jaxlib"])
def test_aligned_resources_open_from_any_buffer(reader, mlir_opt):
    data = with_resources(64, 4096, 1).to_bytecode()
    read = {"mlir": mlir_opt, "iree": in_iree, "jaxlib": in_jaxlib}[reader]
    assert ml.parse(read(data)).attributes["x.w2"].numpy().tolist() == [0, 1]


def test_every_alignment_comes_back():
    alignments = [1 << power for power in range(13)]
    module = ml.parse(with_resources(*alignments).to_bytecode())
    constants = [module.attributes[f"x.w{size}"] for size in range(1, 14)]
    assert [it.alignment for it in constants] == alignments
    assert [it.numpy()[-1] for it in constants] == list(range(13))


@pytest.mark.parametrize("alignment", [8192, 1 << 31])
def test_an_alignment_above_a_page_is_refused(alignment):
    with pytest.raises(ml.ArgumentError, match=f"alignment of {alignment} bytes"):
        with_resources(alignment).to_bytecode()


def test_resources_with_one_key_each_get_their_own():
    module = ml.Module()
    for number, key in enumerate(["w", "w_2", "w", "w", "w_1"]):
        module.attributes[f"x.w{number}"] = ml.DenseResourceElementsAttr([number], key=key)
    saved = ml.parse(module.to_bytecode()).attributes.values()
    assert [(it.key, it.numpy()[0]) for it in saved] == list(
        zip(["w", "w_2", "w_1", "w_3", "w_1_1"], range(5), strict=True)
    )


POINTERS = """
llvm.func @f(%p: !llvm.ptr, %x: i32) {
  %0 = llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %1 = llvm.add %x, %x overflow<nsw> : i32
  llvm.return
}"""


@pytest.mark.parametrize("copy", [lambda it: it, ml.Module.clone, lambda it: ml.extract(it, "f")])
def test_native_properties_go_back_to_their_release(copy):
    expected = in_iree(POINTERS.encode())
    original = subprocess.run(["iree-opt", "--emit-bytecode"], input=expected, capture_output=True, check=True).stdout
    data = original
    for _ in range(2):
        data = copy(ml.parse(data)).to_bytecode()
        assert in_iree(data) == expected
        assert str(ml.parse(data)) == str(ml.parse(original))


def test_a_lazy_save_keeps_a_distinct_attribute_that_new_text_shares(mlir_opt):
    source = "".join(f'func.func @{name}() {{ "a.b"() {{x = distinct[0]<>}} : () -> () return }}' for name in "ab")
    module = ml.parse(mlir_opt(source, "--emit-bytecode"), lazy=True)
    op = next(module.symbols["a"].walk("a.b"))
    op.attributes["y"] = type(ml.parse_attribute("#llvm.access_group<id = distinct[0]<>>"))(op.attributes["x"])
    assert str(ml.parse(module.to_bytecode())).count("distinct[0]") == 3
