"""Handing modules to and from the Python bindings of C++ MLIR, as jaxlib and IREE ship them."""

from __future__ import annotations

import importlib
import io
from collections.abc import Iterable
from typing import Any

import mlirite as ml

from .._arguments import expect


def from_bindings(module: Any, *, dialects: Iterable[ml.Dialect] | None = None) -> ml.Module:
    """A copy of the bindings' `ir.Module`."""
    if not hasattr(getattr(module, "operation", None), "write_bytecode"):
        raise TypeError(f"expected a module of MLIR's Python bindings, not {type(module).__name__}")
    buffer = io.BytesIO()
    module.operation.write_bytecode(buffer)
    return ml.parse(buffer.getvalue(), dialects=dialects)


def to_bindings(module: ml.Module, context: Any) -> Any:
    """A copy of `module` as an `ir.Module` in the bindings' `context`, which must know its dialects."""
    expect(module, ml.Operation)
    packages = (base.__module__.partition("._mlir_libs") for base in type(context).__mro__)
    package = next((package for package, found, _ in packages if found), None)
    if package is None:
        raise TypeError(f"expected a context of MLIR's Python bindings, not {type(context).__name__}")
    return importlib.import_module(f"{package}.ir").Module.parse(module.to_bytecode(portable=True), context)
