"""The printer: its text is MLIR's, whatever the options and however many threads write it."""

import pytest

import mlirite as ml

SOURCE = """
#far = loc("far.py":1:2 to 3:4)
module attributes {t.unique = distinct[7]<"x">, t.plain = distinct[9]<>, "t.odd name" = "caf\\C3\\A9\\0A\\22"} {
  func.func private @declared(i32 {t.a}) -> (f32 {t.b = 1 : i8}) loc(callsite("inner"(#far) at unknown))
  func.func @names(%a: i32 loc("a"), %b: index) -> i32 {
    %0 = arith.constant 1 : i32
    %1 = arith.constant 1 : i32
    %2 = arith.constant -123456789012 : i64
    %3 = arith.constant 0.1 : f64
    %4 = arith.constant true
    %5:2 = arith.addui_extended %0, %1 : i32, i1
    %6:3 = "t.three"() : () -> (i1, i2, i3) loc(fused<"why">[#far, "other.py":5:6])
    %7 = arith.select %4, %0, %0 : i32
    %8 = arith.select %4, %0, %1 : i32
    %9 = arith.select %4, %1, %0 : i32
    %10 = scf.for %i = %b to %b step %b iter_args(%sum = %a) -> i32 {
      %one = arith.constant 1 : i32
      %next = arith.addi %sum, %one overflow<nsw, nuw> : i32
      scf.yield %next : i32
    }
    cf.cond_br %6#0, ^left(%10 : i32), ^left(%5#0 : i32)
  ^unreached:
    cf.br ^left(%a : i32)
  ^left(%r: i32):
    return %r : i32
  }
  "t.constants"() {
    floats = [1.0e-40 : f32, 0x7FC00000 : f32, 3.14159265358979, 1.5 : bf16, -0.0],
    dense = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>, splat = dense<1.0> : tensor<100x100xf16>,
    flags = dense<[true, false, true]> : vector<3xi1>, empty = dense<> : tensor<0x4xi32>,
    pairs = dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>, words = dense<["a", "b", "c"]> : tensor<3x!t.s>,
    sparse = sparse<[[0, 1], [1, 2], [2, 0]], [7, 8, 9]> : tensor<3x3xi32>, array = array<i16: 1, -2>,
    weights = dense_resource<blob> : tensor<4xi16>, nested = @a::@"b c"
  } : () -> ()
  "t.maps"() {
    map = affine_map<(i, j)[n] -> (i - 2 * j + n, (i + j) mod 4, -i, j floordiv 2 - 1)>,
    set = affine_set<(i)[n] : (i - n >= 0, i == 0)>
  } : () -> (memref<4x?xf32, affine_map<(i, j) -> (j, i)>, 1>, memref<2xi1, strided<[?], offset: 3>>,
             vector<[4]x2xui8>, tensor<*xf8E5M2>, (i1) -> (() -> ()), !t<"not pretty">)
}
{-# dialect_resources: { builtin: { blob: "0x020000000100020003000400" } } #-}
"""


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ([], {}),
        (["--mlir-print-op-generic"], {"generic": True}),
        (["--mlir-print-debuginfo"], {"debug_info": True}),
        (["--mlir-print-op-generic", "--mlir-print-debuginfo"], {"generic": True, "debug_info": True}),
        (["--mlir-print-local-scope", "--mlir-print-debuginfo"], {"local_scope": True, "debug_info": True}),
        (["--mlir-elide-elementsattrs-if-larger=2"], {"elide_elements_above": 2}),
        (["--mlir-elide-resource-strings-if-larger=8"], {"elide_resources_above": 8}),
        (["--mlir-print-elementsattrs-with-hex-if-larger=2"], {"hex_above": 2}),
        (["--mlir-print-skip-regions"], {"skip_regions": True}),
    ],
)
def test_text_is_mlirs(mlir_opt, flags, options):
    # Later releases read these bits as a splat, so we list them.
    expected = (
        mlir_opt(SOURCE, *flags).decode().replace('"0x05"> : vector<3xi1>', "[true, false, true]> : vector<3xi1>")
    )
    assert ml.parse(SOURCE, name="<stdin>").to_text(**options).strip() == expected.strip()


def test_text_reads_back_as_itself():
    text = ml.parse(SOURCE).to_text(debug_info=True)
    assert ml.parse(text).to_text(debug_info=True) == text


def test_ops_that_look_alike_keep_their_own_operands():
    assert [line.split(" = ")[1] for line in str(ml.parse(SOURCE)).splitlines() if "select" in line] == [
        "arith.select %true, %c1_i32, %c1_i32 : i32",
        "arith.select %true, %c1_i32, %c1_i32_0 : i32",
        "arith.select %true, %c1_i32_0, %c1_i32 : i32",
    ]


def large(*extras):
    """Over a megabyte in 300 functions, with `extras` in a few of the later ones. It is in the printer's own form."""
    lines = ["module {"]
    for function in range(300):
        lines += [f"  func.func @f{function}(%arg0: i32) {{", "    %0 = arith.addi %arg0, %arg0 : i32"]
        lines += [f"    %{i + 1} = arith.muli %{i}, %arg0 overflow<nsw> : i32" for i in range(99)]
        if function % 50 == 49 and function // 50 < len(extras):
            lines.append(f'    "t.use"() {{value = {extras[function // 50]}}} : () -> ()')
        lines += ["    return", "  }"]
    return "\n".join([*lines, "}"])


@pytest.mark.parametrize("threads", ["1", "3"])
@pytest.mark.parametrize(
    "text",
    [
        large(),
        large("distinct[0]<>", "distinct[1]<>", "distinct[0]<>"),
        large("dense_resource<b> : tensor<1xi8>", "dense_resource<a> : tensor<1xi8>"),
        "#map = affine_map<(d0) -> (d0)>\n" + large(*["1 : i8"] * 5, "#map"),
        large(*["1 : i8"] * 5, '#t<"é">'),
    ],
    ids=["plain", "distinct", "resources", "late alias", "not ASCII"],
)
def test_large_text_is_the_same_on_any_number_of_threads(monkeypatch, threads, text):
    monkeypatch.setenv("MLIRITE_THREADS", threads)
    assert (str(ml.parse(text)) == text) is True


def test_large_generic_text_is_the_same_on_any_number_of_threads(monkeypatch):
    module, texts = ml.parse(large()), set()
    for threads in "13":
        monkeypatch.setenv("MLIRITE_THREADS", threads)
        texts.add(module.to_text(generic=True, debug_info=True))
    assert len(texts) == 1


def test_a_constant_larger_than_the_buffer(tmp_path):
    constant = f'dense<"0x{bytes(range(256)).hex().upper() * 9000}"> : tensor<{256 * 9000}xi8>'
    text = f'module {{\n  "t.a"() {{a = {constant}}} : () -> ()\n  "t.a"() {{a = {constant}}} : () -> ()\n}}'
    assert (str(ml.parse(text)) == text) is True
    ml.parse(text).save(tmp_path / "saved.mlir")
    assert ((tmp_path / "saved.mlir").read_text() == text + "\n") is True


def test_unregistered_properties_use_no_alias_that_is_defined_later():
    module = ml.parse('"far.op"() <{y = loc(fused<"D">["a":1:2])}> : () -> () loc("a":1:2)')
    text = module.to_text(debug_info=True)
    assert '<{y = loc(fused<"D">["a":1:2])}> : () -> () loc(#loc1)' in text
    assert ml.parse(text).to_text(debug_info=True) == text
