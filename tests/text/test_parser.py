"""Text in: what it means, where errors point, and files as people save them."""

import gzip
import random
import re

import pytest

import mlirite as ml

PROGRAM = """\
// Größe
func.func @f(%a: i32) -> i32 {
  %b = arith.addi %a, %a {note = "é"} : i32
  return %b : i32
}
"""


def error_of(parse, text):
    with pytest.raises(ml.ParseError) as caught:
        parse(text)
    return str(caught.value).splitlines()[0].removeprefix("<string>:")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("128 : si8", "1:1: error: integer constant out of range for attribute"),
        ("1 : f32", "1:1: error: unexpected decimal integer literal for a floating point value"),
        (r'"\q"', "1:2: error: unknown escape in string literal"),
        ("{a, a}", "1:5: error: duplicate key 'a' in dictionary attribute"),
        ("dense<[1]> : tensor<2xi8>", "1:1: error: inferred shape of elements literal ([1]) does not match type ([2])"),
        ("array<() -> ()>", "1:7: error: expected integer or float type, got: '() -> ()'"),
        ("affine_map<(i, i) -> ()>", "1:16: error: redefinition of identifier 'i'"),
        ("#a.b<(>", "1:5: error: unbalanced '(' character in pretty dialect name"),
        ("@1", "1:2: error: @ identifier expected to start with letter or '_'"),
    ],
)
def test_attribute_error(text, error):
    assert error_of(ml.parse_attribute, text) == error


def test_names_that_differ_anywhere_stay_apart():
    names = [f"{stem}{n}{tail}" for stem in ("v", "a_long_value_name") for tail in ("", "x") for n in range(150)]
    text = "".join(f'#{name} = "{name}"\n%{name} = "a.def"() {{is = #{name}}} : () -> i1\n' for name in names)
    text += f'"a.use"({", ".join("%" + name for name in names)}) : ({", ".join(["i1"] * len(names))}) -> ()'
    [use] = [op for op in ml.parse(text).walk() if op.name == "a.use"]
    assert [operand.owner.attributes["is"].value for operand in use.operands] == names


def test_a_block_name_belongs_to_one_region():
    inner = '"a.b"() ({ "a.br"()[^x] : () -> () ^x: "a.inner"() : () -> () }) : () -> ()'
    module = ml.parse(f'"a.b"() ({{ {inner} "a.br"()[^x] : () -> () ^x: "a.outer"() : () -> () }}) : () -> ()')
    targets = [op.successors[0].operations[0].name for op in module.walk() if op.name == "a.br"]
    assert targets == ["a.inner", "a.outer"]


ROW = ", ".join(map(str, range(100)))


@pytest.mark.parametrize("size", [1, 255, 256, 257, 1000, (256 << 10) + 3, 600_000, 16 << 20, 17_100_000])
def test_hexadecimal_data_of_any_length(size):
    data = random.Random(size).randbytes(size)
    escaped = f"{data.hex()[:-1]}\\{ord(data.hex()[-1]):02X}"
    for digits in (data.hex(), data.hex().upper(), escaped):
        attribute = ml.parse_attribute(f'dense<"0x{digits}"> : tensor<{size}xi8>')
        assert attribute.numpy().tobytes() == data
        assert size <= 100 or data.hex().upper() in str(attribute)


@pytest.mark.parametrize("fault", ["g", "G", "/", ":", "@", "`", " ", "é", "", "000x"])
@pytest.mark.parametrize("position", [0, 1, 511, 512, 1999])
def test_hexadecimal_data_with_a_fault_is_refused(fault, position):
    digits = "a" * position + fault + "F" * (1999 - position)
    with pytest.raises(ml.ParseError, match="expected string containing hex digits"):
        ml.parse_attribute(f'dense<"0x{digits}"> : tensor<1000xi8>')


def test_a_string_constant_may_look_hexadecimal():
    text = 'dense<"0xabCD"> : tensor<2x!t.string>'
    assert str(ml.parse_attribute(text)) == text


def test_long_rows_read_like_short_ones():
    commented = ROW.replace("50,", "50, // one, two ]\n")
    attribute = ml.parse_attribute(f"dense<[[{ROW}],\n[{commented}]]> : tensor<2x100xi8>")
    assert attribute.numpy().tolist() == [list(range(100))] * 2


@pytest.mark.parametrize("damage", ["50 51,,", "50,, 51", "50), 51,", "50, x,"])
def test_a_damaged_long_row_is_refused(damage):
    with pytest.raises(ml.ParseError):
        ml.parse_attribute(f"dense<[{ROW.replace('50, 51,', damage)}]> : tensor<100xi8>")


@pytest.mark.parametrize(
    "data",
    [
        PROGRAM.replace("\n", "\r\n").encode(),
        PROGRAM.encode("utf-8-sig"),
        PROGRAM.replace("  ", "\t").encode(),
        PROGRAM.rstrip().encode(),
    ],
    ids=["crlf", "bom", "tabs", "no final newline"],
)
def test_ordinary_variants_give_the_same_module(data):
    assert str(ml.parse(data)) == str(ml.parse(PROGRAM))


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"// nothing"])
def test_an_empty_file_is_an_empty_module(data):
    assert str(ml.parse(data)).split() == ["module", "{", "}"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(PROGRAM.encode(encoding), "UTF-16") for encoding in ("utf-16", "utf-16-le", "utf-16-be")]
    + [(gzip.compress(PROGRAM.encode(), mtime=0), "gzip")],
    ids=["utf-16", "utf-16-le", "utf-16-be", "gzip"],
)
def test_another_encoding_is_named(data, cause):
    assert cause in error_of(ml.parse, data)


@pytest.mark.parametrize(
    "lines",
    [
        ["%x = arith.subi %a, %b : index", "%y = arith.subi %b, %x : index", "%z = arith.subi %y, %y : index"],
        ["%x = affine.load %m[%a + %b] : memref<4xf32>", "%y = affine.load %m[%a + %a] : memref<4xf32>"],
        ['%x:2 = "a.b"() : () -> (i1, i8)', '"a.c"(%x#1) : (i8) -> ()', '"a.c"(%x#0) : (i1) -> ()'],
        ['"a.b"(%a) {s = "%b"} : (index) -> ()', '"a.b"(%a) {s = "%a"} : (index) -> ()'],
        ['"a.c"(%a) : (index) -> ()', '"a.c"(%later) : (index) -> ()', '%later = "a.b"() : () -> index'],
        ['%x = arith.addi %a, %b : index loc("x")', '%y = arith.addi %b, %a : index loc("y")'],
        ["%x = arith.addi %a, %b : index", "%y = arith.addi %a, %b : index", 'loc("below")'],
        ["%x = builtin.unrealized_conversion_cast to i1", "%y:2 = builtin.unrealized_conversion_cast to i1", ", i8"],
    ],
    ids=["operands", "affine", "result numbers", "strings", "forward", "locations", "location below", "continued"],
)
def test_a_line_like_an_earlier_one_reads_as_it_would_alone(lines):
    def last_function(before):
        body = "\n".join([*lines, "%end = arith.constant 0 : i1", "return"])
        header = "(%a: index, %b: index, %m: memref<4xf32>)"
        functions = [f"func.func @f{i}{header} {{\n{body}\n}}\n" for i in range(before, -1, -1)]
        module = ml.parse("".join(functions), first_line=10_000 - before * functions[0].count("\n"), verify=False)
        return module.symbols["f0"].to_text(generic=True, debug_info=True, verify=False)

    assert last_function(before=100) == last_function(before=0)


def test_a_repeated_line_still_checks_its_operands():
    lines = "".join(f"%v{i} = arith.addi %a, %b : i32\n" for i in range(300))
    text = f"func.func @f(%a: i32, %b: i32, %c: i8) {{\n{lines}%w = arith.addi %a, %c : i32\n%x = arith.constant 0\n}}"
    assert error_of(ml.parse, text).startswith("302:21: error: use of value '%c' expects different type")


@pytest.mark.parametrize("stem", ["", "7", "a", "Zz09", "abcdefg", "abcdefgh", "a_b", "abcdefghijk"])
def test_where_a_name_ends(stem):
    for code in range(1, 256):
        name = b"%" + stem.encode() + bytes([code]) + b"1"
        is_part = re.fullmatch(rb"%([0-9]+|[A-Za-z_$.-][A-Za-z0-9_$.-]*)", name) is not None
        try:
            ml.parse(name + b' = "a.b"() : () -> i1\n"a.use"(' + name + b") : (i1) -> ()")
        except ml.ParseError:
            assert not is_part, name
        else:
            assert is_part, name
