"""IRDL, MLIR's language for describing dialects: load a description as dialects, or write one."""

from ._export import export, to_generic
from ._load import load, parse

__all__ = ["export", "load", "parse", "to_generic"]
