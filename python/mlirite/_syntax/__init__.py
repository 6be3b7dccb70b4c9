"""The parser and the printer, as hooks see them."""

from .parser import Parser
from .parts import (
    OperationState,
    ParsedArgument,
    ParsedRegion,
    ParsedSuccessor,
    ResolvedOperand,
    TextPosition,
    UnresolvedOperand,
)
from .printer import Printer

__all__ = [
    "OperationState",
    "ParsedArgument",
    "ParsedRegion",
    "ParsedSuccessor",
    "Parser",
    "Printer",
    "ResolvedOperand",
    "TextPosition",
    "UnresolvedOperand",
]
