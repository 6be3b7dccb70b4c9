"""What the text of an unknown type or attribute refers to: aliases, distinct attributes and resources."""

import pickle
import re
import subprocess
import sys

import pytest

import mlirite as ml

SHARED = """
#id = distinct[7]<"seven">
#domain = #llvm.alias_scope_domain<id = distinct[4]<>>
func.func private @f(!far.handle<distinct[3]<>>) attributes {
  a = distinct[9]<>, b = #far.pair<distinct[3]<>, distinct[9]<>, "distinct[3]<>">, c = #far.one<#id>, d = #id,
  e = #llvm.alias_scope<id = distinct[5]<>, domain = #domain>,
  f = #llvm.alias_scope<id = distinct[6]<>, domain = #domain>, g = distinct[4]<>
}
func.func @g() {
  "far.op"() {a = #far.one<distinct[3]<>>, b = #far.one<distinct[8]<>>} : () -> ()
  return
}"""


def identities(module):
    """A letter for each distinct attribute of the text, in the order in which they first come."""
    letters = {}
    numbers = re.findall(r'(?<!")distinct\[(\d+)\]', module.to_text(local_scope=True))
    return "".join(letters.setdefault(number, chr(ord("A") + len(letters))) for number in numbers)


@pytest.mark.parametrize(
    "trip",
    [
        lambda module: module,
        lambda module: module.clone(),
        lambda module: ml.parse(module.to_text()),
        lambda module: ml.parse(module.to_text(generic=True)),
        lambda module: ml.parse(module.to_bytecode()),
        lambda module: ml.parse(module.to_bytecode(portable=True)),
        lambda module: ml.parse(ml.parse(module.to_bytecode(), lazy=True).to_bytecode()),
        lambda module: pickle.loads(pickle.dumps(module)),
    ],
    ids=["parse", "clone", "text", "generic", "bytecode", "portable", "lazy", "pickle"],
)
def test_shared_identities_survive(trip):
    module = trip(ml.parse(SHARED))
    assert identities(module) == "ABABCCDEFEEAG"
    assert '"distinct[3]<>"' in str(module)
    assert not ml.diff(module, ml.parse(SHARED))


def test_a_save_that_appends_keeps_old_and_new_identities_apart():
    module = ml.parse(SHARED)
    for step in range(2):
        module = ml.parse(module.to_bytecode(), lazy=True)
        attributes = module.symbols["f"].attributes
        old = ml.RankedTensorType([step], ml.f32, attributes["a"])
        attributes[f"new{step}"] = [ml.parse_attribute("#far.one<distinct[0]<>>"), old]
    assert identities(ml.parse(module.to_bytecode())) == "ABABCCDEFEE" + "GB" + "HB" + "AI"


def test_a_distinct_attribute_around_another_is_shared_with_text():
    module = ml.parse("""#outer = distinct[0]<[distinct[1]<>]>
      "far.op"() {a = #outer, b = #far.one<#outer>, c = distinct[1]<>, d = distinct[2]<#outer>} : () -> ()""")
    assert identities(ml.parse(module.to_bytecode())) == identities(module) == "ABABBCAB"


def test_mlir_reads_the_identities_that_it_can_tell(mlir_opt):
    source = '"far.op"() {a = distinct[0]<1>, b = distinct[1]<1>, c = [distinct[0]<1>]} : () -> ()'
    assert mlir_opt(ml.parse(source).to_bytecode()) == mlir_opt(source)


def test_identities_of_two_files_stay_apart_in_one_module():
    source = '"far.op"() {a = #far.one<distinct[0]<>>, b = distinct[0]<>} : () -> ()'
    module = ml.parse(source)
    ml.Builder.at_end(module.body).clone(next(ml.parse(source).walk("far.op")))
    assert identities(module) == "AABB"
    assert ml.diff(module, ml.parse(f"{source}\n{source}"))


def test_pickled_values_keep_their_identities():
    values = list(ml.parse(SHARED).symbols["f"].attributes.values())
    assert pickle.loads(pickle.dumps(values)) == values
    script = "import mlirite, pickle, sys; sys.stdout.buffer.write(pickle.dumps(mlirite.DistinctAttr()))"
    first, second = (subprocess.check_output([sys.executable, "-c", script]) for _ in range(2))
    assert pickle.loads(first) == pickle.loads(first) != pickle.loads(second)


def test_an_attribute_made_from_text_has_identities_of_its_own():
    made = [ml.OpaqueAttr("far", "two<distinct[5]<>, distinct[5]<>>") for _ in range(2)]
    assert made[0].body == "two<distinct[0]<>, distinct[0]<>>"
    assert re.findall(r"\d", str(ml.ArrayAttr(made))) == list("0011")


@pytest.mark.parametrize("body", ['x<"', 'dense_resource<"\\', 'dense_resource<"\\z">', "distinct[", "xdistinct[4]<>"])
def test_other_text_stays_as_it_is(body):
    assert ml.OpaqueAttr("far", body).body == body


def with_resource(byte, use):
    return ml.parse(f"""#w = dense_resource<w> : tensor<1xi8>
        "far.op"() {{a = {use}}} : () -> ()
        {{-# dialect_resources: {{builtin: {{w: "0x01000000{byte}"}}}} #-}}""")


@pytest.mark.parametrize("use", ["#far.w<#w>", "!far.w<dense_resource<w> : tensor<1xi8>>"])
@pytest.mark.parametrize("write", [ml.Module.to_text, ml.Module.to_bytecode, pickle.dumps])
def test_a_resource_in_unknown_text_keeps_its_data(use, write):
    module = with_resource("AA", use)
    ml.Builder.at_end(module.body).clone(next(with_resource("BB", use).walk("far.op")))
    text = (pickle.loads if write is pickle.dumps else ml.parse)(write(module)).to_text()
    data = dict(re.findall(r'(\w+): "0x01000000(..)"', text))
    assert [data[key] for key in re.findall(r"dense_resource<(\w+)>", text)] == ["AA", "BB"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("#far.a<{parent = #inner}>", "#far.a<{parent = #far.b<affine_map<(d0) -> (d0)>>}>"),
        ("!far.t<4x!int, #map>", "!far.t<4xi7, affine_map<(d0) -> (d0)>>"),
        ("#far<a #map>", "#far<a affine_map<(d0) -> (d0)>>"),
        ("#far.a<#at, loc(callsite(#at at #at))>", '#far.a<loc("f":1:2), loc(callsite("f":1:2 at "f":1:2))>'),
        ('#far.a<"#map", #map<1>, #map.x, #other>', '#far.a<"#map", #map<1>, #map.x, #other>'),
    ],
)
def test_aliases_in_unknown_text_are_written_out(written, meant):
    aliases = '#map = affine_map<(d0) -> (d0)>\n#inner = #far.b<#map>\n!int = i7\n#at = loc("f":1:2)\n'
    assert str(ml.parse(f"{aliases}module attributes {{x.a = {written}}} {{}}").attributes["x.a"]) == meant


def with_layout(order, name="#blocked"):
    return ml.parse(f"""!int = i7
      {name} = #far.blocked<[{order}], !int>
      #unused = 5
      func.func @f(%x: i1 {{far.a = #far.argument<{name}>}}) {{ return }}
      "far.op"() <{{p = #far.in<{name}>}}> {{map = affine_map<(d0) -> (d0)>}}
        : () -> tensor<4xf32, #far.dot<{name}, !int>> loc(fused<#far.at<{name}>>[])""")


@pytest.mark.parametrize("debug_info", [False, True])
@pytest.mark.parametrize("name", ["#blocked", "#map", "#loc1"])
def test_a_printed_file_defines_the_aliases_in_its_unknown_text(name, debug_info):
    module = with_layout("0, 1", name)
    text = module.to_text(debug_info=debug_info)
    assert all(use in text for use in (f"#far.dot<{name}, !int>", f"#far.in<{name}>", f"#far.argument<{name}>"))
    assert "unused" not in text
    assert module.clone().to_text(debug_info=debug_info) == ml.parse(text).to_text(debug_info=debug_info) == text
    for copy in (ml.parse(text), ml.parse(module.to_bytecode()), with_layout("0, 1", "#other")):
        assert copy.to_text(local_scope=True) == module.to_text(local_scope=True)
        assert not ml.diff(copy, module)


def test_unknown_text_shares_an_alias_with_the_printer():
    text = """#map = affine_map<(d0) -> (d0)>
module attributes {x.a = #far.a<#map>, x.b = #map} {
}
"""
    assert ml.parse(text).to_text() == text


def test_aliases_of_one_name_from_two_files_keep_their_meanings():
    module = with_layout("0, 1")
    ml.Builder.at_end(module.body).clone(next(with_layout("1, 0").walk("far.op")))
    first, second = (str(op.result.type) for op in ml.parse(str(module)).walk("far.op"))
    assert ("[0, 1]" in first, "[1, 0]" in second) == (True, True)
    next(module.walk("far.op")).erase()
    module.symbols["f"].erase()
    assert "0, 1" not in str(module)


def test_the_command_verifies_the_round_trip_of_aliases_in_unknown_text():
    command = [sys.executable, "-m", "mlirite._opt", "--allow-unregistered-dialect", "--verify-roundtrip"]
    assert "#far.dot<#blocked" in subprocess.check_output(command, input=str(with_layout("0, 1")), text=True)


def test_aliases_that_double_unknown_text_are_refused():
    levels = "".join(f"#a{level + 1} = #far.a<#a{level}, #a{level}>\n" for level in range(60))
    with pytest.raises(ml.ParseError, match="too long"):
        ml.parse("#a0 = 1\n" + levels)


SET = "#s = affine_set<(d0)[s0] : (d0 >= 0, s0 - d0 >= 2, d0 mod 2 == 0)>\n"
SET_HOLDERS = ["#far.x<#s>", "!far.t<(i1) -> tensor<2xi8, #s>>", '#far<[#s, ">= 0"], a <b >= 0>', "#far.x<#far.y<#s>>"]


@pytest.mark.parametrize("holder", [*SET_HOLDERS, "#vhlo.array_v1<[#s]>"])
def test_an_integer_set_inside_a_dialects_text_reads_back(holder):
    module = ml.parse(SET + f'"a.b"() {{v = {holder}}} : () -> ()')
    for saved in (module.to_bytecode(), module.to_text(local_scope=True), module.to_text()):
        assert not ml.diff(module, ml.parse(saved))
    assert not ml.diff(module, pickle.loads(pickle.dumps(module)))


def test_an_integer_set_that_is_written_out_is_the_same_set(mlir_opt):
    module = ml.parse(SET + '"a.b"() {v = #far.x<#s>, w = #s} : () -> ()')
    attributes = module.body.operations[0].attributes
    written_out = str(attributes["v"]).removeprefix("#far.x<").removesuffix(">")
    assert ml.parse_attribute(written_out) == attributes["w"]
    assert written_out.encode() in mlir_opt(module.to_bytecode())
    assert mlir_opt(f'"a.b"() {{v = {written_out}}} : () -> ()') == mlir_opt(SET + '"a.b"() {v = #s} : () -> ()')


def test_an_attribute_is_read_under_the_name_that_it_is_printed_with():
    module = ml.parse("func.func private @f(tensor<?xf32, #stablehlo.type_extensions<bounds = [4]>>)")
    assert "#stablehlo.bounds<4>" in str(module)
    assert not isinstance(ml.parse_attribute("#stablehlo.bounds<4>"), ml.OpaqueAttr)
    assert not ml.diff(module, ml.parse(str(module)))
