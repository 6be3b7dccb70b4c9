"""StableHLO's portable artifacts, such as `jax.export` stores: bytecode in VHLO, StableHLO's versioned form."""

from __future__ import annotations

import os
from typing import Literal

from . import Module, Operation, _core
from ._arguments import expect
from ._core.bytecode import from_vhlo, to_artifact
from ._core.rewrite import _diagnostic
from ._errors import ArgumentError, ConversionError

__all__ = ["load", "save", "to_bytes", "to_stablehlo"]

_DEFAULT_VERSION = "1.15.0"
# The suffixes that ask for the program alone.
_MLIR_SUFFIXES = ("mlir", "mlirbc", "bc", "txt")
_ADVICE = "to save the program alone, name the file .mlirbc"


def load(source: str | os.PathLike[str] | bytes | bytearray | memoryview) -> Module:
    """The StableHLO in an artifact or in JAX's serialized `Exported`, which is given by its path or its bytes."""
    module = _core.load(source) if isinstance(source, str | os.PathLike) else _core.parse(source)
    to_stablehlo(module)
    # VHLO has few rules of its own.
    module.verify()
    return module


def to_stablehlo(module: Operation) -> None:
    """Turns the VHLO in `module` into StableHLO, in place. A `ConversionError` leaves it as it was."""
    expect(module, Operation)
    module.verify()
    from_vhlo(module)


def to_bytes(module: Operation, version: str = _DEFAULT_VERSION) -> bytes:
    """An artifact that StableHLO reads from `version` on. `module`, in StableHLO or in VHLO, does not change.

    Its CHLO is lowered on the way. `ConversionError` names an op, a type or an attribute that this version cannot hold.
    """
    expect(module, Operation)
    module.verify()
    return to_artifact(module, version)


def save(
    module: Operation,
    path: str | os.PathLike[str],
    *,
    version: str | None = None,
    vjp: Literal["keep", "drop"] | None = None,
) -> None:
    """Saves `module` as an artifact, by default of the version that it was read from.

    A module that came from a serialized `Exported` stays one, with the types that `@main` has now, unless the suffix
    changes to one of MLIR's. If that file has a VJP, `vjp` says what becomes of it.
    """
    expect(module, Operation)
    if vjp not in (None, "keep", "drop"):
        raise ArgumentError(f"vjp is 'keep' or 'drop', not {vjp!r}")
    _core.replace_file(path, _file_bytes(module, path, version, vjp))


def _file_bytes(module: Operation, path: str | os.PathLike[str], version: str | None, vjp: str | None) -> bytes:
    version = version or (module._artifact or [""])[0] or _DEFAULT_VERSION
    return _to_exported(module, version, vjp) if _stays_exported(module, path) else to_bytes(module, version)


def _stays_exported(module: Operation, path: str | os.PathLike[str]) -> bool:
    _, exported, own_suffix = module._artifact or ("", None, "")
    suffix = os.path.splitext(path)[1][1:].lower()
    return exported is not None and (suffix not in _MLIR_SUFFIXES or suffix == own_suffix.lower())


def _to_exported(module: Operation, version: str, vjp: str | None) -> bytes:
    from ._exported import Exported

    assert module._artifact is not None
    assert module._artifact[1] is not None
    exported = Exported(module._artifact[1], keep_vjp=vjp == "keep")
    if exported.had_vjp and vjp is None:
        raise ConversionError(
            "this Exported has a VJP, which edits to the module do not reach; "
            "choose with artifacts.save(..., vjp='keep' or 'drop'), or with a command's --vjp"
        )
    program = to_bytes(module, version)
    main = module.symbols.get("main")
    if main is None:
        raise ConversionError(f"JAX calls @main, which the module lacks; {_ADVICE}")
    signature = (main if main.name == "func.func" else load(program).symbols["main"]).properties.get("function_type")
    try:
        if signature is None:
            raise ValueError("it is no function")
        exported.set_signature(signature.value.inputs, signature.value.results)
    except ValueError as error:
        message = f"JAX could not call @main: {error}; {_ADVICE}"
        raise ConversionError(_diagnostic(main, "error", message)) from None
    return exported.to_bytes(program)
