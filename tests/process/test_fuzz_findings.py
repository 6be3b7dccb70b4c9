"""What the targets in fuzz/ have found, each made small."""

import pytest

import mlirite as ml


@pytest.mark.parametrize(
    "text",
    ["!a<b<1>:c<2>>", "#a<b<1><2>>", "!a.-", "#a.b-", "!a.b<c<1>, d<2>>", "!a.b<(i1) -> i1>", r'!a.b<"\"> <", "\\">'],
)
def test_an_unknown_dialects_text_is_printed_in_a_form_that_reads_back(text):
    assert str(ml.parse_attribute(text)).rstrip() == text


def test_bytecode_refuses_an_op_name_whose_final_dot_it_would_lose():
    with pytest.raises(ml.ArgumentError, match=r"'a\.' op has a name that bytecode cannot tell from 'a'"):
        ml.parse('"a."() : () -> ()').to_bytecode()
    assert '"a.b."()' in str(ml.parse(ml.parse('"a.b."() : () -> ()').to_bytecode()))


def test_bytecode_with_a_nul_in_an_op_name_is_refused():
    data = ml.parse('"a.marker"() : () -> ()').to_bytecode()
    with pytest.raises(ml.BytecodeError, match="name cannot be empty or hold a NUL"):
        ml.parse(data.replace(b"marker", b"mar\0er"))


@pytest.mark.parametrize("result", ["{}", "d0 + {}", "d0 * {}", "d0 floordiv {}"])
def test_the_lowest_affine_constant_reads_back(result):
    given = result.format(f"({1 - 2**63} - 1)")
    module = ml.parse(f'"a.b"() {{map = affine_map<(d0) -> ({given})>}} : () -> ()')
    assert result.format(-(2**63)) in str(module)
    assert str(ml.parse(str(module))) == str(ml.parse(module.to_bytecode())) == str(module)


@pytest.mark.parametrize(
    ("operands", "sizes"), [("%n, %n, %n, %n, %n", "2, 2, 1, 0"), ("%n, %n, %n, %n", "1, 2, 1, 0")]
)
def test_a_parallel_loop_with_uneven_bounds_prints_as_text_that_parses(operands, sizes):
    module = ml.parse(f"""func.func @f(%n: index) {{
      "scf.parallel"({operands}) <{{operandSegmentSizes = array<i32: {sizes}>}}> ({{
      ^body(%i: index):
        scf.reduce
      }}) : ({operands.replace("%n", "index")}) -> ()
      return
    }}""")
    assert ml.parse(str(module)).to_text(generic=True) == module.to_text(generic=True)


@pytest.mark.parametrize(
    "text",
    [
        "sparse<[[1], [1], [1]], [5, 6, 7]> : tensor<3xi8>",
        "sparse<[1, 1], [5, 6]> : tensor<3xi8>",
        "sparse<1, 5> : tensor<3x3xi8>",
        "sparse<[[]], 5> : tensor<i8>",
        "sparse<[[], []], [5, 6]> : tensor<i8>",
        "sparse<> : tensor<i8>",
    ],
)
def test_a_sparse_constant_keeps_its_entries_in_text(text):
    assert str(ml.parse_attribute(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        """"affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>,
                            operandSegmentSizes = array<i32: 0, 0, 0>, step = -1 : index}> ({
           ^body(%i: index):
             affine.yield
           }) : () -> ()""",
        '"llvm.func"() <{function_type = !llvm.func<void (complex<f32>)>, sym_name = "f"}> ({}) : () -> ()',
        '"llvm.func"() <{function_type = !llvm.func<index ()>, sym_name = "f"}> ({}) : () -> ()',
    ],
)
def test_what_custom_syntax_cannot_say_is_printed_generically(text):
    module = ml.parse(text)
    assert ml.parse(str(module)).to_text(generic=True) == module.to_text(generic=True)


def test_a_size_that_turns_out_negative_is_an_error_that_changes_nothing():
    module = ml.parse("""func.func @main() -> tensor<?xi32> {
      %shape = call @shape() : () -> tensor<1xi64>
      %iota = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<?xi32>
      return %iota : tensor<?xi32>
    }
    func.func private @shape() -> tensor<1xi64> {
      %shape = stablehlo.constant dense<-1> : tensor<1xi64>
      return %shape : tensor<1xi64>
    }""")
    before = str(module)
    with pytest.raises(ml.VerifyError, match=r":3:\d+: error: .* would have a dimension of size -1"):
        ml.simplify(module)
    assert str(module) == before


def test_simplify_keeps_just_the_loops_that_an_acc_loop_stands_for():
    module = ml.parse("""func.func @f(%n: index) {
      acc.loop {
        scf.for %i = %n to %n step %n {
          scf.for %j = %n to %n step %n {
            scf.for %k = %n to %n step %n {}
          }
        }
        acc.yield
      } attributes {auto_ = [#acc.device_type<none>], collapse = [2], collapseDeviceType = [#acc.device_type<none>]}
      return
    }""")
    ml.simplify(module)
    assert str(module).count("scf.for") == 2


def test_extracting_takes_the_tosa_variables_that_are_used():
    module = ml.parse("""tosa.variable @used = dense<1> : tensor<2xi32>
    tosa.variable @unused = dense<2> : tensor<2xi32>
    func.func @f() -> tensor<2xi32> {
      %read = tosa.variable_read @used : tensor<2xi32>
      return %read : tensor<2xi32>
    }""")
    part = ml.extract(ml.parse(module.to_bytecode(), lazy=True), "f")
    part.verify()
    assert list(part.symbols) == ["used", "f"]
    assert "used" in ml.extract_subgraph([], list(module.walk("tosa.variable_read"))).symbols
    ml.rename_symbol(part.symbols["used"], "renamed")
    assert "tosa.variable_read @renamed" in part.to_text()


def test_an_llvm_function_whose_type_is_kept_as_text_prints_generically():
    text = '"llvm.func"() <{function_type = !llvm.func<void (f33)>, sym_name = "f"}> ({}) : () -> ()'
    assert "function_type = !llvm.func<void (f33)>" in ml.parse(text, verify=False).to_text()


def test_simplify_refuses_vhlo_that_is_invalid_as_stablehlo():
    ty = "!vhlo.tensor_v1<2x!vhlo.f32_v1>"
    module = ml.parse(f""""vhlo.func_v1"() <{{arg_attrs = #vhlo.array_v1<[]>, res_attrs = #vhlo.array_v1<[]>,
        function_type = #vhlo.type_v1<!vhlo.func_v1<({ty}) -> {ty}>>,
        sym_name = #vhlo.string_v1<"main">, sym_visibility = #vhlo.string_v1<"public">}}> ({{
    ^entry(%x: {ty}):
      %y = "vhlo.reverse_v1"(%x) <{{dimensions = #vhlo.tensor_v1<dense<3> : tensor<1xi64>>}}> : ({ty}) -> {ty}
      "vhlo.return_v1"(%y) : ({ty}) -> ()
    }}) : () -> ()""")
    with pytest.raises(ml.VerifyError, match=r"stablehlo\.reverse"):
        ml.simplify(module)


def test_distinct_attributes_that_share_a_number_but_not_a_value_print_apart():
    data = ml.parse('"a.b"() {a = distinct[0]<"x">, b = distinct[1]<"y">} : () -> ()').to_bytecode()
    module = ml.parse(data.replace(b"%d" % (2**62 + 1), b"%d" % 2**62))
    for copy in ml.parse(module.to_text()), ml.parse(module.to_bytecode()):
        assert 'a = distinct[0]<"x">, b = distinct[1]<"y">' in copy.to_text(local_scope=True)


def test_an_op_with_an_unknown_case_keeps_a_property_and_an_attribute_of_one_name():
    text = '"llvm.funk"() <{sym_name = "new"}> ({}) {CConv = #llvm.cconv<fastcc>, sym_name = "old"} : () -> ()'
    data = ml.parse(text).to_bytecode().replace(b"funk", b"func").replace(b"fastcc", b"nextcc")
    (op,) = ml.parse(data).body.operations
    assert (op.properties["sym_name"].value, op.attributes["sym_name"].value) == ("new", "old")


def test_a_part_that_another_release_spells_otherwise_does_not_hide_the_rest():
    text = '#llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>, description = "d">>'
    data = ml.parse(f'"a.b"() {{it = {text}}} : () -> ()').to_bytecode().replace(b"description", b"explanation")
    scope = ml.parse(data).body.operations[0].attributes["it"]
    assert isinstance(scope.domain, ml.OpaqueAttr)
    assert str(scope) == text.replace("description", "explanation")


def test_an_op_with_a_newer_property_keeps_an_attribute_of_that_name():
    module = ml.parse('%0 = "arith.subi"() <{value = 1 : i8}> {value = 2 : i64} : () -> i8')
    assert str(ml.parse(module.to_bytecode())) == str(module)


def test_an_op_that_uses_its_own_result_does_not_run():
    module = ml.parse("""ml_program.subgraph @main(%x: tensor<i64>) -> tensor<i64> {
      %y = arith.addi %x, %y : tensor<i64>
      ml_program.output %y : tensor<i64>
    }""")
    with pytest.raises(ml.RunError, match=r":2:12: error: 'arith\.addi' op uses its own result"):
        ml.run(module, 1)


def test_a_dma_with_spare_subscripts_is_not_lowered_to_one_with_strides():
    module = ml.parse("""func.func @f(%a: memref<4xf32>, %b: memref<4xf32, 1>, %tag: memref<1xi32>, %n: index) {
      affine.dma_start %a[0], %b[0], %tag[0, 1, 2], %n : memref<4xf32>, memref<4xf32, 1>, memref<1xi32>
      return
    }""")
    with pytest.raises(ml.RewriteError, match="as many subscripts as it has dimensions"):
        module.run_passes("lower-affine")


@pytest.mark.parametrize("inner", ["!a.b<{}>", "!a<{}:c>", "!a.b<{}, affine_set<(d0) : (d0 // <\n>= 0)>>"])
@pytest.mark.parametrize("length", [1, 200])
def test_the_types_of_dialects_nest_whatever_their_length(inner, length):
    text = inner.format("x" * length)
    for _ in range(3):
        text = f"!async.value<tuple<{text}, {text}>>"
    assert ml.parse_type(text) == ml.parse_type(str(ml.parse_type(text)))
    assert str(ml.parse_type(text)) == text


def test_canonicalize_leaves_an_op_whose_body_yields_its_own_result():
    module = ml.parse("""ml_program.subgraph @main() -> i32 {
      %y = scf.execute_region -> i32 { scf.yield %y : i32 }
      ml_program.output %y : i32
    }""")
    before = str(module)
    module.run_passes("canonicalize")
    assert str(module) == before


@pytest.mark.parametrize(
    "text",
    [
        # An optional operand or string, and the next op.
        'func.func @f() { "vector.print"() : () -> ()\n%a, %b:2 = "a.b"() : () -> (i1, i1, i1)\nreturn }',
        'irdl.dialect @d { irdl.type @t { %0 = irdl.base @d::@t {}\n"a.b"() : () -> () } }',
        # What custom syntax has no place for.
        """func.func @f(%n: index) { scf.parallel (%i) = (%n) to (%n) step (%n) { "scf.reduce"() {a.b} : () -> () }
          return }""",
        """func.func @f(%tag: memref<1xi32>, %n: f64) {
          "affine.dma_wait"(%tag, %n) {tag_map = affine_map<() -> (0)>} : (memref<1xi32>, f64) -> ()
          return }""",
        """func.func @f(%m: vector<2xi1>) {
          "vector.mask"(%m, %m) ({ vector.yield }) : (vector<2xi1>, vector<2xi1>) -> ()
          return }""",
        '"tosa.variable"() <{sym_name = "v", type = tensor<2xf32>, var_shape = dense<4> : tensor<1xindex>}> : () -> ()',
        """irdl.dialect @d { irdl.type @t { %0 = irdl.any
          "irdl.parameters"(%0) <{names = ["00"]}> : (!irdl.attribute) -> () } }""",
        """func.func @f(%x: tensor<4xf32>) {
          %y = linalg.map ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) (%in: f32, %out: f32) {
            %z = "a.b c"(%in) : (f32) -> f32
            linalg.yield %z : f32
          }
          return }""",
        """func.func @f(%x: tensor<2xf32>, %c: tensor<i1>) {
          %y = "stablehlo.while"(%x) ({ ^entry(%a: tensor<?xf32>): stablehlo.return %c : tensor<i1> }, {
            ^entry(%a: tensor<?xf32>): stablehlo.return %a : tensor<?xf32> }) : (tensor<2xf32>) -> tensor<?xf32>
          return }""",
        '%0 = "spirv.Constant"() <{value = dense<[1, 2]> : vector<2xi32>}> : () -> !spirv.array<2 x i32>',
        'func.func @f(%x: tensor<2xf32>) { "stablehlo.tuple"(%x) : (tensor<2xf32>) -> tuple<tensor<?xf32>>  return }',
        '%0 = "chlo.constant"() <{value = #a.b}> : () -> tensor<2xi32>',
        # Text that the printer must not give another meaning.
        '"a.b"() {c = #a.d<#map>, e = affine_map<(d0) -> (d0)>} : () -> ()',
        '"a.b"() {c = !async.value<!a.x- >} : () -> ()',
        '"a.b"() : () -> ()\n{-# external_resources: {"a tool": {key: "data"}} #-}',
    ],
)
def test_custom_text_reads_back(text):
    module = ml.parse(text)
    assert ml.parse(module.to_text()).to_text(generic=True) == module.to_text(generic=True)


def test_the_counters_of_a_parallel_loop_are_indices():
    text = ml.parse("func.func @f() { affine.parallel (%i) = (0) to (4) {}\nreturn }").to_text(generic=True)
    with pytest.raises(ml.VerifyError, match="induction variables to be of index type"):
        ml.parse(text.replace("%arg0: index", "%arg0: f32"))


def test_simplify_keeps_the_only_op_that_binds_a_matched_value():
    module = ml.parse("""pdl.pattern : benefit(1) {
      %op = operation "a.b"
      %first = result 0 of %op
      rewrite {
        %binding = range %first : !pdl.value
        %dead = range : !pdl.range<type>
      }
    }""")
    ml.simplify(module)
    assert [len(op.operands) for op in module.walk("pdl.range")] == [1]


@pytest.mark.parametrize(("operator", "sign"), [("floordiv", 1), ("ceildiv", -1)])
def test_lowering_keeps_a_quotient_by_a_negative_symbol(operator, sign):
    module = ml.parse(f"""func.func @main(%a: index, %b: index) -> index {{
      %0 = affine.apply affine_map<(d0)[s0] -> (d0 {operator} s0)>(%a)[%b]
      return %0 : index
    }}""")
    pairs = [(a, b) for a in range(-7, 8) for b in (-3, -1, 2)]
    expected = [sign * (sign * a // b) for a, b in pairs]
    assert [ml.run(module, *pair) for pair in pairs] == expected
    module.run_passes("lower-affine")
    assert [ml.run(module, *pair) for pair in pairs] == expected


def test_a_mutable_global_is_not_loaded_as_a_constant():
    with pytest.raises(ml.VerifyError, match="cannot load as const from mutable global @g"):
        ml.parse("""ml_program.global private mutable @g(0 : i8) : i8
        func.func @f() { %0 = ml_program.global_load_const @g : i8  return }""")


def test_a_tensor_of_unknown_elements_is_not_cast_by_convert():
    module = ml.parse("""func.func @f(%x: tensor<!a.b>) -> tensor<?x!a.b> {
      %n = stablehlo.constant dense<2> : tensor<1xi32>
      %y = stablehlo.dynamic_broadcast_in_dim %x, %n, dims = [] : (tensor<!a.b>, tensor<1xi32>) -> tensor<?x!a.b>
      return %y : tensor<?x!a.b>
    }""")
    module.run_passes("stablehlo-canonicalize-dynamism")
    assert not list(module.walk("stablehlo.convert"))
