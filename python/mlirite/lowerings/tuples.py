"""`flatten-tuples`: a tuple becomes its fields, to any depth, and an empty one nothing."""

from __future__ import annotations

import mlirite as ml

from . import common
from .common import Operands

__all__ = ["PATTERNS", "flatten_tuples", "type_converter"]


def _fields(type: ml.TupleType) -> list[ml.Type]:
    fields, pending = [], list(reversed(type.types))
    while pending:
        if isinstance(field := pending.pop(), ml.TupleType):
            pending += reversed(field.types)
        else:
            fields.append(field)
    return fields


def type_converter() -> ml.TypeConverter:
    """The rules of `flatten_tuples`."""
    converter = common.new_converter()
    converter.add_conversion(_fields, for_type=ml.TupleType)
    return converter


# No builtin op makes or reads a tuple. These are the ones of StableHLO, of MHLO and of MLIR's test dialect.
@ml.conversion_pattern("stablehlo.tuple", "mhlo.tuple", "test.make_tuple")
def make_tuple(op: ml.Operation, operands: Operands, rewriter: ml.ConversionRewriter) -> Operands:
    return [[value for field in operands for value in field]]


@ml.conversion_pattern("stablehlo.get_tuple_element", "mhlo.get_tuple_element", "test.get_tuple_element")
def get_element(op: ml.Operation, operands: Operands, rewriter: ml.ConversionRewriter) -> Operands | None:
    index = op.properties.get("index", op.attributes.get("index"))
    match [operand.type for operand in op.operands]:
        case [ml.TupleType() as type] if isinstance(index, ml.IntegerAttr) and 0 <= index.value < len(type.types):
            start, end = (len(_fields(ml.TupleType(type.types[:count]))) for count in (index.value, index.value + 1))
            return [operands[0][start:end]]
    return None


PATTERNS = (*common.PATTERNS, make_tuple, get_element)
"""The patterns of `flatten_tuples`."""


@ml.register_pass("flatten-tuples")
def flatten_tuples(module: ml.Operation) -> None:
    """Replace each tuple with its fields."""
    ml.apply_conversion(module, type_converter(), PATTERNS, verify=False)
