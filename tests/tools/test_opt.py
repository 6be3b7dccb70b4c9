"""The command `mlirite-opt`, beside `mlir-opt` where that is installed."""

import os
import shutil
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "mlirite._opt"]
PROGRAM = """\
func.func @f(%x: i32) -> (i32, tensor<3xi8>) {
  %two = arith.constant 2 : i32
  %four = arith.muli %two, %two : i32
  %a = arith.addi %x, %four : i32
  %b = arith.addi %x, %four : i32
  %sum = arith.muli %a, %b : i32
  %table = arith.constant {test.map = affine_map<(d0) -> (d0)>} dense<[1, 2, 3]> : tensor<3xi8>
  return %sum, %table : i32, tensor<3xi8>
}
"""
BROKEN = "func.func @f() -> i32 {\n  return\n}\n"
RESOURCE = """module attributes {test.w = dense_resource<w> : tensor<4xi8>} {}
{-# dialect_resources: {builtin: {w: "0x0100000001020304"}} #-}"""
EXPECTING = "func.func @f() -> i32 {\n  // expected-%s\n  return\n}\n"


def run(*flags, source=PROGRAM, command=COMMAND):
    data = source.encode() if isinstance(source, str) else source
    done = subprocess.run([*command, *flags], input=data, capture_output=True)
    return done.returncode, done.stdout, done.stderr.decode()


@pytest.mark.parametrize(
    ("source", "flags"),
    [
        (PROGRAM, "-canonicalize --cse"),
        (PROGRAM, "--pass-pipeline=builtin.module(func.func(cse))"),
        (PROGRAM, "--mlir-print-op-generic --mlir-print-debuginfo"),
        (PROGRAM, "--mlir-print-local-scope --mlir-print-debuginfo --strip-debuginfo"),
        (PROGRAM, "--mlir-elide-elementsattrs-if-larger=2"),
        (PROGRAM, "--mlir-print-elementsattrs-with-hex-if-larger 1"),
        (PROGRAM, "--mlir-print-skip-regions"),
        (PROGRAM, "--verify-roundtrip"),
        (PROGRAM + PROGRAM.replace("@f", "@g"), "--mlir-print-unique-ssa-ids"),
        (PROGRAM, "--no-implicit-module --cse --mlir-print-debuginfo"),
        (PROGRAM, "--no-implicit-module --pass-pipeline=func.func(canonicalize)"),
        (PROGRAM + "module {}", "--no-implicit-module"),
        ('module { module {} } loc("<stdin>":0:0)', "--no-implicit-module"),
        (PROGRAM, "--mlir-print-stacktrace-on-diagnostic"),
        (PROGRAM, "--canonicalize=disable-patterns=nonesuch"),
        (RESOURCE, "--mlir-elide-resource-strings-if-larger=4"),
        ("", ""),
        ('"far.op"() : () -> ()', "--allow-unregistered-dialect"),
        (BROKEN, "--mlir-print-op-on-diagnostic=false"),
        (f"{PROGRAM}// -----\n{BROKEN}// -----\n{PROGRAM}", "--split-input-file --mlir-print-op-on-diagnostic=false"),
        (f"{PROGRAM}//cut-here\n{PROGRAM}", "--split-input-file=//cut-here --output-split-marker=//next"),
        (EXPECTING % "error@+1 {{has 0 operands}}", "--verify-diagnostics"),
        (EXPECTING % "error-re@below {{has {{[0-9]+}} operands}}", "--verify-diagnostics"),
        (EXPECTING % "error@+1 {{something else}}", "--verify-diagnostics"),
        (BROKEN, "--verify-diagnostics=only-expected"),
    ],
    ids=lambda it: it if it.startswith("-") else "",
)
def test_it_answers_as_mlir_opt_does(source, flags):
    if not shutil.which("mlir-opt-22"):
        pytest.skip("needs mlir-opt-22 (Debian: mlir-22-tools)")
    assert run(*flags.split(), source=source) == run(*flags.split(), source=source, command=["mlir-opt-22"])


def test_a_diagnostic_of_another_severity_is_not_the_expected_one():
    status, _, errors = run("--verify-diagnostics", source=EXPECTING % "warning@+1 {{has 0 operands}}")
    assert (status, "'error' diagnostic emitted when expecting a 'warning'" in errors) == (1, True)


@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_expected_diagnostics_with_other_line_ends(end):
    parts = "// -----\n".join([EXPECTING % "error@+1 {{has 0 operands}}"] * 2).replace("\n", end)
    assert run("--verify-diagnostics", "--split-input-file", source=parts)[::2] == (0, "")
    assert run("--verify-diagnostics", "--split-input-file", source=parts.replace("+1", "+2"))[0] == 1


def test_unverified_input_is_printed_in_generic_form():
    status, output, _ = run("--mlir-very-unsafe-disable-verifier-on-parsing", source=BROKEN)
    assert (status, b'"func.return"()' in output) == (0, True)


def test_notes_can_be_left_out():
    twice = "func.func private @f()\nfunc.func private @f()"
    assert ["note:" in run(*flags, source=twice)[2] for flags in ([], ["--mlir-disable-diagnostic-notes"])] == [
        True,
        False,
    ]


def test_the_main_job(tmp_path):
    (source := tmp_path / "ïn.mlir").write_text(PROGRAM)
    assert run(source, "--canonicalize", "-cse", "--emit-bytecode", "-o", tmp_path / "out") == (0, b"", "")
    status, text, _ = run("-", source=(tmp_path / "out").read_bytes())
    assert (status, text.count(b"arith.addi"), b"arith.constant 4 : i32" in text) == (0, 1, True)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (BROKEN, "<stdin>:2:3: error: 'func.return' op has 0 operands"),
        ("func.func @f(", "<stdin>:1:14: error: "),
        ('"far.op"() : () -> ()', "-allow-unregistered-dialect"),
        (b"ML\xefR\x0d", "<stdin>:0:0: error: "),
    ],
)
def test_bad_input_leaves_the_output_file(tmp_path, source, message):
    (output := tmp_path / "out.mlir").write_text("old")
    status, _, errors = run("-o", output, source=source)
    assert (status, output.read_text()) == (1, "old")
    assert message in errors


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--canonicalise", "did you mean '--canonicalize'?"),
        ("--emit-bytcode", "did you mean '--emit-bytecode'?"),
        ("--pass-pipeline=builtin.module(ces)", "'ces' does not refer to a registered pass"),
        ("--cse --pass-pipeline=builtin.module(cse)", "can't be used with individual pass options"),
        ("--emit-bytecode --emit-bytecode-version=99", "99"),
        (f"--mlir-elide-elementsattrs-if-larger={1 << 64}", "out of range"),
        (f"--emit-bytecode --emit-bytecode-version={1 << 64}", "out of range"),
        ("--mlir-elide-elementsattrs-if-larger=many", "takes a number"),
        ("no/such.mlir", "cannot open input file 'no/such.mlir'"),
        ("-o no/such.mlir", "cannot open output file 'no/such.mlir'"),
        ("-o", "needs a value"),
    ],
)
def test_a_bad_command_line_is_explained(flags, message):
    status, output, errors = run(*flags.split())
    assert (status, output, "Traceback" in errors) == (1, b"", False)
    assert message in errors


@pytest.mark.parametrize(
    ("flag", "text"),
    [
        ("--help", b"example: mlirite-opt"),
        ("--show-dialects", b",func,"),
        ("--list-passes", b"--cse"),
        ("-version", b"MLIR"),
    ],
)
def test_questions_about_the_command(flag, text):
    status, output, _ = run(flag)
    assert (status, text in output) == (0, True)


@pytest.mark.skipif(not os.path.exists("/dev/stdout"), reason="needs /dev/stdout")
def test_output_to_a_device():
    assert run("-o", "/dev/stdout") == run()
    assert run("-o", os.devnull) == (0, b"", "")


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        process.stdin.write(PROGRAM.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


def test_under_lit_and_filecheck(tmp_path):
    pytest.importorskip("lit")
    pytest.importorskip("filecheck")
    (tmp_path / "lit.cfg.py").write_text(f"""
import lit.formats, os
config.name, config.suffixes, config.test_format = "demo", [".mlir"], lit.formats.ShTest()
config.environment = dict(os.environ)
config.substitutions += [("mlirite-opt", {" ".join(COMMAND)!r}), ("FileCheck", {sys.executable + " -m filecheck"!r})]
""")
    for name, constant in (("right", 4), ("wrong", 5)):
        checks = f"// RUN: mlirite-opt %s -canonicalize | FileCheck %s\n// CHECK: arith.constant {constant} : i32\n"
        (tmp_path / f"{name}.mlir").write_text(checks + PROGRAM)
    _, report, _ = run("-j1", tmp_path, command=[sys.executable, "-c", "import lit.main; lit.main.main()"])
    assert b"PASS: demo :: right.mlir" in report
    assert b"FAIL: demo :: wrong.mlir" in report


def test_starting_imports_nothing_more():
    script = """
import sys
before = set(sys.modules)
import mlirite
mlirite.parse("func.func private @f()")
print(*sorted(name for name in set(sys.modules) - before if not name.startswith("mlirite._core")), file=sys.stderr)
from mlirite._opt import main
main(["--canonicalize"])
print(*sorted(name for name in set(sys.modules) - before if not name.startswith("mlirite._core")), file=sys.stderr)
"""
    _, _, errors = run(command=[sys.executable, "-c", script])
    assert errors.splitlines() == [
        "mlirite mlirite._op_classes",
        "mlirite mlirite._op_classes mlirite._opt mlirite._opt.flags",
    ]
