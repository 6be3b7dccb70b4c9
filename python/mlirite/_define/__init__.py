"""Dialects as Python classes. They compile to a schema that the extension interprets."""

from .. import constraints, traits
from .dialect import Dialect
from .markers import Operand, OptionalOperand, OptionalResult, Result, VariadicOperand, VariadicResult
from .specifiers import element_type_of, operand, prop, region, result, same_type_as, successor

__all__ = [
    "Dialect",
    "Operand",
    "OptionalOperand",
    "OptionalResult",
    "Result",
    "VariadicOperand",
    "VariadicResult",
    "constraints",
    "element_type_of",
    "operand",
    "prop",
    "region",
    "result",
    "same_type_as",
    "successor",
    "traits",
]
