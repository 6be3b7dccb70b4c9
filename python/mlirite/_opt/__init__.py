"""`mlirite-opt`, which stands in for `mlir-opt`. It imports little, because test suites start it very often."""

import os
import sys

import mlirite

from .. import _core
from .._core.syntax import Text
from .flags import Options, UsageError, pass_table, usage

_INTERRUPTED = 130
_Source = bytes | _core._Bytes


def main(arguments: list[str] | None = None) -> int:
    """Runs the command, and returns its exit status."""
    try:
        options = Options(sys.argv[1:] if arguments is None else arguments)
        if (report := _report(options)) is not None:
            return _emit("-", f"{report}\n".encode())
        return _run(options)
    except UsageError as error:
        return _fail(f"mlirite-opt: error: {error}")
    except mlirite.Error as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED


def _report(options: Options) -> str | None:
    """The answer to a flag that asks about the command itself."""
    if options.help:
        return usage()
    if options.version:
        return f"mlirite-opt {mlirite.__version__} (MLIR 22)"
    if options.show_dialects:
        from .._installed import names as installed

        names = {*_core.bundled_dialects(), *installed(), *(dialect.name for dialect in options.dialects)}
        return f"Available Dialects: {','.join(sorted(names))}"
    return pass_table() if options.list_passes else None


def _emit(path: str, *parts: bytes | Text) -> int:
    try:
        if path == "-":
            with open(1, "wb", closefd=False) as stream:
                for part in parts:
                    if isinstance(part, bytes):
                        stream.write(part)
                    else:
                        part.write_to(stream.write)
        else:
            _core.replace_file(path, *parts)
    except OSError as error:
        from .._platform import is_broken_pipe

        return 1 if is_broken_pipe(error) else _fail(f"cannot open output file '{path}': {error.strerror}")
    return 0


def _fail(message: str) -> int:
    print(message, file=sys.stderr)
    return 1


def _run(options: Options) -> int:
    if options.single_thread:
        os.environ["MLIRITE_THREADS"] = "1"
    is_standard_input = options.input == "-"
    if is_standard_input and os.isatty(0):
        from .._platform import END_OF_INPUT

        print(f"(reading standard input; end it with {END_OF_INPUT})", file=sys.stderr)
    try:
        source = _read_standard_input() if is_standard_input else _core._read_file(options.input)
    except OSError as error:
        return _fail(f"cannot open input file '{options.input}': {error.strerror or error}")

    if options.split_marker is not None:
        # Frees the buffer that was read, before splitting makes another copy.
        source = bytes(source)
    if options.verify_diagnostics:
        source = _with_line_feeds(bytes(source))
    name = "<stdin>" if is_standard_input else os.fsencode(options.input).decode(errors="replace")
    inputs = [(source, 1)] if options.split_marker is None else _split(bytes(source), options.split_marker)
    outcomes = [_process(part, name, first_line, options) for part, first_line in inputs]
    status = 0 if all(is_fine for _, is_fine in outcomes) else 1
    separator = os.fsencode(options.output_split_marker) + b"\n" if options.output_split_marker else b""
    parts = [part for output, _ in outcomes for part in (separator, output)][1:]
    if status == 0 or options.output == "-":
        status |= _emit(options.output, *parts)
    return status


def _read_standard_input() -> bytes:
    with open(0, "rb", closefd=False) as stream:
        return stream.read()


def _with_line_feeds(source: bytes) -> bytes:
    """Only a line feed starts a new line for a diagnostic, and an `expected-*` comment is about a line."""
    return source if b"\n" in source or source.startswith(_core.bytecode.MAGIC) else source.replace(b"\r", b"\n")


def _split(source: bytes, marker: str) -> list[tuple[bytes, int]]:
    """The parts of the input, each with the number of its first line."""
    if source.startswith(_core.bytecode.MAGIC):
        return [(source, 1)]
    separator = os.fsencode(marker)
    first, *others = source.split(separator)
    groups = [[first]]
    for piece in others:
        # A longer rule of dashes is a comment, not a marker.
        if piece.startswith(separator[-1:]):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    parts, line = [], 1
    for part in map(separator.join, groups):
        parts.append((part, line))
        line += part.count(b"\n")
    return parts


def _process(source: _Source, name: str, first_line: int, options: Options) -> tuple[bytes | Text, bool]:
    """The output for one part of the input, and whether all went as it should. Prints its diagnostics."""
    output: bytes | Text = b""
    diagnostics: list[mlirite.Diagnostic] = []
    notes: list[str] = []
    try:
        if options.verify_diagnostics:
            with mlirite.DiagnosticHandler(diagnostics.append):
                output = _transform(source, name, first_line, options)
        else:
            output = _transform(source, name, first_line, options)
    except mlirite.Error as error:
        diagnostics += error.diagnostics
        notes = [] if options.hide_notes else getattr(error, "__notes__", [])
    if options.hide_notes:
        for diagnostic in diagnostics:
            diagnostic.notes = ()
    if options.verify_diagnostics:
        from .expectations import check

        only_expected = options.verify_diagnostics == "only-expected"
        complaints = check(diagnostics, bytes(source), name, first_line, only_expected)
    else:
        complaints = [str(diagnostic) for diagnostic in diagnostics] + notes
    for complaint in complaints:
        _fail(complaint)
    return output, not complaints


def _transform(source: _Source, name: str, first_line: int, options: Options) -> bytes | Text:
    watched = None
    if options.watches_passes:
        from .instruments import WatchedRun

        watched = WatchedRun(options)
    context = _core.Context(options.dialects, allow_unregistered_dialects=options.allow_unregistered)
    module = _read(source, context, name, first_line, options)
    if options.verify_round_trip:
        # Bytecode has no place for names.
        _check_round_trips(_core.parse(source, context=context, verify=False) if options.keep_names else module)
    if options.dump_pipeline:
        pipeline = options.pipeline or ""
        print(pipeline if pipeline.endswith(")") else f"{module.name}({pipeline})", file=sys.stderr)
    if watched:
        watched.lap("parser")
        watched.run_passes(module)
    elif options.pipeline:
        module.run_passes(options.pipeline, verify=options.verify_each)
    output = _write(module, options)
    if watched:
        watched.finish()
    return output


def _read(source: _Source, context: _core.Context, name: str, first_line: int, options: Options) -> _core.Operation:
    verify = not options.skip_verifier

    def parse(verify: bool) -> _core.Module:
        keep = options.keep_names
        return _core.parse(source, context=context, name=name, first_line=first_line, verify=verify, keep_names=keep)

    if not options.no_implicit_module:
        return parse(verify)
    top: _core.Operation = parse(verify=False)
    # Only a module that the reader added is at line 0 of the input, whatever that is called.
    if _core.parse(source, context=context, name="", verify=False).location == mlirite.FileLineColLoc("", 0):
        ops = top.regions[0].blocks[0].operations
        if len(ops) != 1:
            top.emit_error(f"source must contain a single top-level operation, found: {len(ops)}")
        top = ops[0].detach()
    if verify:
        top.verify()
    return top


def _check_round_trips(module: _core.Operation) -> None:
    def contents(op: _core.Operation) -> str:
        return op.to_text(generic=True, debug_info=True)

    def without_aliases(op: _core.Operation) -> tuple[str, str]:
        """Bytecode does not keep the names of those in unknown types and attributes."""
        return op.to_text(generic=True, debug_info=True, local_scope=True), contents(op).partition("\n{-#")[2]

    # Custom syntax has no place for some locations, such as those of a loop's arguments.
    if _core.parse(module.to_text(), context=module.context).to_text(generic=True) != module.to_text(generic=True):
        raise mlirite.VerifyError("textual roundTrip testing roundtripped module differs from reference")
    for form, written in (("textual", contents(module)), ("bytecode", module.to_bytecode(keep_deleted=True))):
        read = _core.parse(written, context=module.context)
        if contents(read) != contents(module) and without_aliases(read) != without_aliases(module):
            raise mlirite.VerifyError(f"{form} roundTrip testing roundtripped module differs from reference")


def _write(module: _core.Operation, options: Options) -> bytes | Text:
    if module._artifact is not None and options.output != "-":
        from .. import artifacts

        if artifacts._stays_exported(module, options.output):
            return artifacts._file_bytes(module, options.output, None, None)
    if options.bytecode:
        return module.to_bytecode(
            version=options.bytecode_version, portable=options.portable, keep_deleted=options.keep_deleted, verify=False
        )
    printing = options.printing
    if options.skip_verifier and not options.assume_verified:
        try:
            module.verify()
        except mlirite.VerifyError:
            printing["generic"] = True
    return module._print_file(**printing, refuse_encoded=options.output != "-")
