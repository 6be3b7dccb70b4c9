"""MLIR's interfaces: what bundled ops answer, and that passes go by implementations in Python."""

import pytest
from support.finding import first

import mlirite as ml
from mlirite import interfaces as ifs
from mlirite import traits

flow = ml.Dialect("flow")


@flow.op("repeat", traits=[traits.RecursiveMemoryEffects])
class RepeatOp(ml.Operation, ifs.RegionBranchOpInterface, ifs.LoopLikeOpInterface):
    """The body gets a counter, and then the carried values."""

    count: ml.Operand
    inits: ml.VariadicOperand
    outs: ml.VariadicResult
    body: ml.Region

    def successor_regions(self, region):
        carried = list(self.body.blocks[0].arguments)[1:]
        return [ifs.RegionSuccessor(self.body, carried), ifs.RegionSuccessor(None, self.outs)]


@flow.op("next", traits=[traits.Terminator, traits.Pure])
class NextOp(ml.Operation, ifs.RegionBranchTerminatorOpInterface):
    stop: ml.Operand
    carried: ml.VariadicOperand

    @property
    def forwarded_operand_range(self):
        return range(1, len(self.operands))


@flow.op("guess", traits=[traits.NoMemoryEffect])
class GuessOp(ml.Operation, ifs.ConditionallySpeculatable):
    safe: bool
    out: ml.Result

    @property
    def is_speculatable(self):
        return self.safe


@flow.op("pinned", traits=[traits.Pure])
class PinnedOp(ml.Operation):
    out: ml.Result


@flow.legal_to_inline
def _(op):
    return not isinstance(op, PinnedOp)


def parse(text):
    return ml.parse(text, dialects=[flow])


def open_tuples(module):
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: list(type.types) if isinstance(type, ml.TupleType) else type)
    ml.apply_conversion(module, converter, full=True)
    return str(module)


REPEAT = """
func.func @f(%n: index, %stop: i1, %p: tuple<i8, f32>, %e: tuple<>) -> tuple<i8, f32> {
  %r:2 = "flow.repeat"(%n, %e, %p) ({
  ^bb0(%i: index, %a: tuple<>, %b: tuple<i8, f32>):
    "flow.next"(%stop, %a, %b) : (i1, tuple<>, tuple<i8, f32>) -> ()
  }) : (index, tuple<>, tuple<i8, f32>) -> (tuple<>, tuple<i8, f32>)
  return %r#1 : tuple<i8, f32>
}"""


class TestConversion:
    def test_carried_values_of_a_python_op(self):
        expected = parse("""
        func.func @f(%n: index, %stop: i1, %x: i8, %y: f32) -> (i8, f32) {
          %r:2 = "flow.repeat"(%n, %x, %y) ({
          ^bb0(%i: index, %a: i8, %b: f32):
            "flow.next"(%stop, %a, %b) : (i1, i8, f32) -> ()
          }) : (index, i8, f32) -> (i8, f32)
          return %r#0, %r#1 : i8, f32
        }""")
        assert open_tuples(parse(REPEAT)) == str(expected)

    def test_carried_values_of_affine_ops(self):
        module = parse("""
        func.func @f(%n: index, %p: tuple<i8, f32>) -> tuple<i8, f32> {
          %r = affine.for %i = 0 to %n iter_args(%a = %p) -> tuple<i8, f32> {
            %s = affine.if affine_set<(d0) : (d0 == 0)>(%i) -> tuple<i8, f32> {
              affine.yield %a : tuple<i8, f32>
            } else {
              affine.yield %p : tuple<i8, f32>
            }
            affine.yield %s : tuple<i8, f32>
          }
          return %r : tuple<i8, f32>
        }""")
        expected = parse("""
        func.func @f(%n: index, %x: i8, %y: f32) -> (i8, f32) {
          %r:2 = affine.for %i = 0 to %n iter_args(%a = %x, %b = %y) -> (i8, f32) {
            %s:2 = affine.if affine_set<(d0) : (d0 == 0)>(%i) -> (i8, f32) {
              affine.yield %a, %b : i8, f32
            } else {
              affine.yield %x, %y : i8, f32
            }
            affine.yield %s#0, %s#1 : i8, f32
          }
          return %r#0, %r#1 : i8, f32
        }""")
        assert open_tuples(module) == str(expected)

    def test_a_function_with_its_own_convention_keeps_its_signature(self):
        module = parse("""
        gpu.module @m {
          "gpu.func"() <{function_type = (i64) -> ()}> ({
          ^bb0(%x: i64):
            gpu.return
          }) {sym_name = "k", gpu.kernel} : () -> ()
        }
        func.func @f(%callee: !llvm.ptr) {
          %x = "t.source"() : () -> i64
          "llvm.call"(%callee, %x) <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}>
            : (!llvm.ptr, i64) -> ()
          return
        }""")
        before, converter = str(module), ml.TypeConverter()
        converter.add_conversion(lambda type: [ml.i32, ml.i32] if type == ml.i64 else type)
        ml.apply_conversion(module, converter)
        assert str(module) == before

    @pytest.mark.parametrize(
        ("method", "answer", "message"),
        [
            ("successor_regions", lambda op: [ifs.RegionSuccessor(None, list(op.outs)[::-1])], "a run of results"),
            ("successor_regions", lambda op: [ifs.RegionSuccessor(op.parent.regions[0], [])], "of another op"),
            ("successor_regions", lambda op: [3], "RegionSuccessor"),
            ("entry_operand_range", lambda op: range(9), "among 3 operands"),
        ],
    )
    def test_a_wrong_answer_is_refused(self, method, answer, message):
        module = parse(REPEAT)
        before = str(module)
        methods = {"successor_regions": lambda self, region: self.op.successor_regions(region)}
        wrong = type("Wrong", (ifs.RegionBranchOpInterface,), methods | {method: lambda self, _: answer(self.op)})
        module.context.lookup_op("flow.repeat").attach_interface(ifs.RegionBranchOpInterface, wrong)
        with pytest.raises((ml.Error, TypeError), match=message):
            open_tuples(module)
        assert str(module) == before


class TestPasses:
    def test_sccp_follows_a_python_op(self):
        module = parse("""
        func.func @f(%n: index, %stop: i1) -> (i8, i8) {
          %one = arith.constant 1 : i8
          %r:2 = "flow.repeat"(%n, %one, %one) ({
          ^bb0(%i: index, %a: i8, %b: i8):
            %same = arith.muli %a, %a : i8
            %more = arith.addi %b, %one : i8
            "flow.next"(%stop, %same, %more) : (i1, i8, i8) -> ()
          }) : (index, i8, i8) -> (i8, i8)
          return %r#0, %r#1 : i8, i8
        }""")
        module.run_passes("sccp")
        same, more = first(module, "func.return").operands
        assert (same.owner.name, same.owner.properties["value"].value) == ("arith.constant", 1)
        assert more.owner.name == "flow.repeat"

    def test_hoisting_asks_the_loop_and_the_op(self):
        text = """
        func.func @f(%n: index, %stop: i1) {
          "flow.repeat"(%n) ({
          ^bb0(%i: index):
            %a = "flow.guess"() <{safe = true}> : () -> i8
            %b = "flow.guess"() <{safe = false}> : () -> i8
            "flow.next"(%stop) : (i1) -> ()
          }) : (index) -> ()
          return
        }"""

        class NothingRepeats(ifs.LoopLikeOpInterface):
            loop_regions = ()

        module, other = parse(text), parse(text)
        other.context.lookup_op("flow.repeat").attach_interface(ifs.LoopLikeOpInterface, NothingRepeats)
        for it in (module, other):
            it.run_passes("loop-invariant-code-motion")
        assert [op.parent.name for op in module.walk(GuessOp)] == ["func.func", "flow.repeat"]
        assert [op.parent.name for op in other.walk(GuessOp)] == ["flow.repeat", "flow.repeat"]

    def test_a_dialect_forbids_inlining(self):
        module = parse("""
        func.func @pinned() -> i8 {
          %x = "flow.pinned"() : () -> i8
          return %x : i8
        }
        func.func @free() -> i8 {
          %x = "flow.guess"() <{safe = true}> : () -> i8
          return %x : i8
        }
        func.func @main() -> (i8, i8) {
          %a = call @pinned() : () -> i8
          %b = call @free() : () -> i8
          return %a, %b : i8, i8
        }""")
        module.run_passes("inline")
        assert [op.callee.root for op in module.walk() if op.name == "func.call"] == ["pinned"]


class TestBundledOps:
    LOOPS = """
    func.func @f(%n: index, %x: i8, %go: i1, %t: tensor<4xi8>) {
      %a = affine.for %i = 2 to %n step 3 iter_args(%s = %x) -> i8 {
        affine.yield %x : i8
      }
      affine.parallel (%i, %j) = (0, 1) to (symbol(%n), 8) {
      }
      %b = scf.for %i = %n to %n step %n iter_args(%s = %x) -> i8 {
        scf.yield %s : i8
      }
      %c = scf.while (%s = %x) : (i8) -> i8 {
        scf.condition(%go) %s : i8
      } do {
      ^bb0(%s: i8):
        scf.yield %x : i8
      }
      %d = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xi8> {
      }
      scf.if %go {
      }
      %e = linalg.fill ins(%x : i8) outs(%t : tensor<4xi8>) -> tensor<4xi8>
      %f = tensor.insert %x into %t[%n] : tensor<4xi8>
      %g = arith.divui %x, %x : i8
      return
    }"""

    def test_loops(self):
        module = parse(self.LOOPS)
        n, x, _, t = first(module, "func.func").body.blocks[0].arguments
        op = first(module, "affine.for")
        loop, (counter, carried) = ifs.LoopLikeOpInterface(op), op.regions[0].blocks[0].arguments
        assert (loop.loop_lower_bounds[0].value, loop.loop_upper_bounds, loop.loop_steps[0].value) == (2, [n], 3)
        assert (loop.loop_induction_vars, loop.region_iter_args) == ([counter], [carried])
        assert (loop.loop_inits, loop.yielded_values, loop.loop_results) == ([x], [x], [op.result])
        upper = ifs.LoopLikeOpInterface(first(module, "affine.parallel")).loop_upper_bounds
        assert (upper[0], upper[1].value) == (n, 8)
        assert ifs.LoopLikeOpInterface(first(module, "scf.for")).loop_steps == [n]
        assert ifs.LoopLikeOpInterface(first(module, "scf.while")).loop_steps is None
        assert ifs.LoopLikeOpInterface(first(module, "scf.forall")).loop_inits == [t]

    def test_region_branches(self):
        module = parse(self.LOOPS)
        op = first(module, "scf.while")
        branch, (before, after) = ifs.RegionBranchOpInterface(op), op.regions
        assert [it.region for it in branch.successor_regions(None)] == [before]
        assert branch.successor_regions(before) == [(after, list(after.blocks[0].arguments)), (None, [op.result])]
        assert ifs.RegionBranchOpInterface(first(module, "scf.for")).entry_operand_range(None) == range(3, 4)
        condition = ifs.RegionBranchTerminatorOpInterface(first(module, "scf.condition"))
        assert condition.forwarded_operand_range == range(1, 2)
        choice = ifs.RegionBranchOpInterface(first(module, "scf.if"))
        assert choice.entry_successor_regions([ml.BoolAttr(False)]) == [(None, [])]
        assert len(choice.entry_successor_regions([None])) == 2

    def test_destinations_speculation_and_types(self):
        module = parse(self.LOOPS)
        n, x, _, t = first(module, "func.func").body.blocks[0].arguments
        fill, insert = (ifs.DestinationStyleOpInterface(first(module, it)) for it in ("linalg.fill", "tensor.insert"))
        assert (fill.dps_inputs, fill.dps_inits, insert.dps_inputs, insert.dps_inits) == ([x], [t], [x, n], [t])
        divide = first(module, "arith.divui")
        assert ifs.DestinationStyleOpInterface.of(divide) is None
        assert not ifs.ConditionallySpeculatable(divide).is_speculatable
        assert ifs.InferTypeOpInterface(divide).inferred_result_types == [ml.i8]

    def test_functions_calls_and_branches_of_llvm_and_gpu(self):
        module = parse("""
        gpu.module @m {
          "gpu.func"() <{function_type = () -> ()}> ({
          ^bb0(%shared: memref<4xi8, 3>):
            gpu.return
          }) {sym_name = "k", gpu.kernel, workgroup_attributions = 1} : () -> ()
        }
        "llvm.func"() <{sym_name = "g", function_type = !llvm.func<void (i8)>}> ({}) : () -> ()
        "llvm.func"() <{sym_name = "f", function_type = !llvm.func<void (i8)>}> ({
        ^bb0(%x: i8):
          "llvm.call"(%x, %x) <{callee = @g, op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["t"],
                                operandSegmentSizes = array<i32: 1, 1>}> : (i8, i8) -> ()
          llvm.br ^bb1(%x : i8)
        ^bb1(%y: i8):
          llvm.return
        }) : () -> ()""")
        kernel = ifs.FunctionOpInterface(first(module, "gpu.func"))
        assert (kernel.symbol_name, kernel.can_discard_on_use_empty) == ("k", False)
        call = ifs.CallOpInterface(first(module, "llvm.call"))
        assert ifs.FunctionOpInterface(call.resolve_callable()).callable_region is None
        assert call.argument_operands == ifs.BranchOpInterface(first(module, "llvm.br")).successor_operands(0)


def test_a_method_in_place_of_the_speculation_property_is_not_taken_for_true():
    risky = ml.Dialect("risky")

    @risky.op("divide", traits=[traits.NoMemoryEffect])
    class DivideOp(ml.Operation, ifs.ConditionallySpeculatable):
        out: ml.Result

        def is_speculatable(self):
            return False

    text = 'func.func @f(%n: index) { affine.for %i = 0 to %n { %0 = "risky.divide"() : () -> i8 } return }'
    module = ml.parse(text, dialects=[risky])
    with pytest.raises((TypeError, ml.Error), match="bool"):
        module.run_passes("loop-invariant-code-motion")
    assert first(module, "risky.divide").parent.name == "affine.for"
