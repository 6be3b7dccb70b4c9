"""Folding, patterns and passes."""

from .._core.rewrite import (
    DominanceInfo,
    OperationFolder,
    Pattern,
    Rewrite,
    Rewriter,
    RewriteResult,
    apply_patterns_greedily,
    lookup_symbol,
    rename_symbol,
    symbol_users,
    symbol_uses,
    walk_and_apply_patterns,
)
from .diagnostics import DiagnosticHandler
from .instruments import IRPrinting, PassInstrument, PassTiming
from .passes import PassManager, Pipeline, register_pass, registered_passes
from .patterns import pattern, rule

__all__ = [
    "DiagnosticHandler",
    "DominanceInfo",
    "IRPrinting",
    "OperationFolder",
    "PassInstrument",
    "PassManager",
    "PassTiming",
    "Pattern",
    "Pipeline",
    "Rewrite",
    "RewriteResult",
    "Rewriter",
    "apply_patterns_greedily",
    "lookup_symbol",
    "pattern",
    "register_pass",
    "registered_passes",
    "rename_symbol",
    "rule",
    "symbol_users",
    "symbol_uses",
    "walk_and_apply_patterns",
]
