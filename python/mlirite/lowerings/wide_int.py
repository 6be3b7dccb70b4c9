"""`emulate-wide-int`: an integer that is too wide becomes its low and its high half.

A half that is still too wide is split in turn. So a pattern may also build wide ops, and leave them to the others.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import mlirite as ml
from mlirite.dialects import arith
from mlirite.dialects.arith import CmpIPredicate as Is

from . import common
from .common import Operands

__all__ = ["PATTERNS", "emulate_wide_int", "type_converter"]

Pair = list[ml.Value]
_INDEX_WIDTH = 64
# Below this, a half could not hold the amount of a shift.
_NARROWEST = 4
_UNSIGNED = {Is.slt: Is.ult, Is.sle: Is.ule, Is.sgt: Is.ugt, Is.sge: Is.uge}
_CHOOSES_FIRST = {"arith.maxsi": Is.sgt, "arith.maxui": Is.ugt, "arith.minsi": Is.slt, "arith.minui": Is.ult}


def _element(type: ml.Type) -> ml.Type:
    return type.element_type if isinstance(type, ml.VectorType) else type


def _width(type: ml.Type) -> int:
    element = _element(type)
    return element.width if isinstance(element, ml.IntegerType) else _INDEX_WIDTH


def _with_width(type: ml.Type, width: int) -> ml.Type:
    element = ml.IntegerType(width)
    return ml.VectorType(type.shape, element, type.scalable) if isinstance(type, ml.VectorType) else element


class _Arith:
    """Builds arith ops. A Python integer as the last operand becomes a constant of the first one's type."""

    def __init__(self, builder: ml.Builder) -> None:
        self.create = builder.create

    def constant(self, value: int, type: ml.Type) -> ml.Value:
        scalar = ml.IntegerAttr(value, _element(type))
        attr = ml.DenseElementsAttr(scalar.value, type) if isinstance(type, ml.VectorType) else scalar
        return self.create(arith.ConstantOp, attr).result

    def __call__(self, op: type[ml.Operation], first: ml.Value, *others: ml.Value | int, **fields: Any) -> ml.Value:
        values = (self.constant(it, first.type) if isinstance(it, int) else it for it in others)
        return self.create(op, first, *values, **fields).result

    def compare(self, predicate: Is, left: ml.Value, right: ml.Value | int) -> ml.Value:
        return self(arith.CmpIOp, left, right, predicate=predicate)

    def resize(self, value: ml.Value, type: ml.Type, *, signed: bool = False) -> ml.Value:
        if value.type == type:
            return value
        if ml.index in (_element(value.type), _element(type)):
            return self.create(arith.IndexCastOp if signed else arith.IndexCastUIOp, value, type).result
        extend = arith.ExtSIOp if signed else arith.ExtUIOp
        return self.create(arith.TruncIOp if _width(type) < _width(value.type) else extend, value, type).result

    def extension(self, value: ml.Value, *, signed: bool) -> ml.Value:
        """The bits that would follow those of `value`."""
        return self(arith.ShRSIOp, value, _width(value.type) - 1) if signed else self.constant(0, value.type)

    def shift_by_half(self, shift: type[ml.Operation], value: ml.Value, half: int) -> ml.Value:
        # An index may have just `half` bits, and one shift by them all would be poison.
        if _element(value.type) == ml.index:
            return self(shift, self(shift, value, half - 1), 1)
        return self(shift, value, half)

    def split(self, value: ml.Value, half: ml.Type, *, signed: bool = False) -> Pair:
        """The halves of `value` once it is extended or truncated to their width."""
        low = self.resize(value, half, signed=signed)
        if _width(value.type) <= _width(half):
            return [low, self.extension(low, signed=signed)]
        high = self.shift_by_half(arith.ShRSIOp if signed else arith.ShRUIOp, value, _width(half))
        return [low, self.resize(high, half, signed=signed)]

    def join(self, halves: Pair, type: ml.Type, *, signed: bool = False) -> ml.Value:
        """The number that `halves` make, extended or truncated to `type`."""
        low, half = self.resize(halves[0], type), _width(halves[0].type)
        if _width(type) <= half:
            return low
        high = self.shift_by_half(arith.ShLIOp, self.resize(halves[1], type, signed=signed), half)
        return self(arith.OrIOp, low, high)

    def add(self, left: Pair, right: Pair) -> Pair:
        low = self(arith.AddIOp, left[0], right[0])
        carry = self.resize(self.compare(Is.ult, low, left[0]), low.type)
        return [low, self(arith.AddIOp, self(arith.AddIOp, left[1], right[1]), carry)]

    def multiply(self, left: ml.Value, right: ml.Value) -> Pair:
        return list(self.create(arith.MulUIExtendedOp, left, right).results)

    def choose(self, condition: ml.Value, chosen: Pair, other: Pair) -> Pair:
        return [self(arith.SelectOp, condition, *halves) for halves in zip(chosen, other, strict=True)]


def type_converter(widest: int = 32) -> ml.TypeConverter:
    """The rules of `emulate_wide_int`. An op that has no pattern gets its wide values rebuilt by shifts."""
    if widest < _NARROWEST:
        raise ml.ArgumentError(f"the widest supported integer must have at least {_NARROWEST} bits, not {widest}")
    converter = common.new_converter()

    @converter.add_conversion
    def halve(type: ml.Type) -> list[ml.Type] | None:
        width = _width(type)
        is_wide = width > widest and width % 2 == 0 and _element(type) == ml.IntegerType(width)
        return [_with_width(type, width // 2)] * 2 if is_wide else None

    @converter.add_source_materialization(for_type=ml.IntegerType | ml.VectorType)
    def join(builder: ml.Builder, type: ml.Type, halves: Pair, location: ml.Location) -> ml.Value:
        return _Arith(builder).join(halves, type)

    @converter.add_target_materialization(for_type=ml.IntegerType | ml.VectorType)
    def split(builder: ml.Builder, types: list[ml.Type], values: list[ml.Value], location: ml.Location) -> Pair:
        return _Arith(builder).split(values[0], types[0])

    return converter


def _on_halves(*ops: type[ml.Operation]) -> Callable[[Callable[[Any, _Arith, Pair, Pair], Any]], ml.ConversionPattern]:
    """Makes `fn(op, build, left, right)` the pattern for binary ops whose operands are wide."""

    def define(function: Callable[[Any, _Arith, Pair, Pair], Any]) -> ml.ConversionPattern:
        def convert(op: ml.Operation, operands: Operands, rewriter: ml.ConversionRewriter) -> Any:
            return function(op, _Arith(rewriter), *operands) if len(operands[0]) == 2 else None

        return ml.ConversionPattern(convert, *ops, name=function.__name__)

    return define


@_on_halves(arith.AddIOp)
def add(op: arith.AddIOp, build: _Arith, left: Pair, right: Pair) -> Operands:
    return [build.add(left, right)]


@_on_halves(arith.SubIOp)
def subtract(op: arith.SubIOp, build: _Arith, left: Pair, right: Pair) -> Operands:
    borrow = build.resize(build.compare(Is.ult, left[0], right[0]), left[0].type)
    high = build(arith.SubIOp, build(arith.SubIOp, left[1], right[1]), borrow)
    return [[build(arith.SubIOp, left[0], right[0]), high]]


@_on_halves(arith.MulIOp)
def multiply(op: arith.MulIOp, build: _Arith, left: Pair, right: Pair) -> Operands:
    low, high = build.multiply(left[0], right[0])
    crossed = build(arith.AddIOp, build(arith.MulIOp, left[0], right[1]), build(arith.MulIOp, left[1], right[0]))
    return [[low, build(arith.AddIOp, high, crossed)]]


@_on_halves(arith.AddUIExtendedOp)
def add_extended(op: arith.AddUIExtendedOp, build: _Arith, left: Pair, right: Pair) -> list[ml.Value]:
    total = build(arith.AddIOp, op.lhs, op.rhs)
    return [total, build.compare(Is.ult, total, op.lhs)]


@_on_halves(arith.MulUIExtendedOp)
def multiply_unsigned(op: arith.MulUIExtendedOp, build: _Arith, left: Pair, right: Pair) -> Operands:
    # Long multiplication. A product of two halves leaves room for two more halves, so no sum overflows.
    zero, lowest = build.constant(0, left[0].type), build.multiply(left[0], right[0])
    first = build.add(build.multiply(left[0], right[1]), [lowest[1], zero])
    second = build.add(build.multiply(left[1], right[0]), [first[0], zero])
    high = build.add(build.add(build.multiply(left[1], right[1]), [first[1], zero]), [second[1], zero])
    return [[lowest[0], second[0]], high]


@_on_halves(arith.MulSIExtendedOp)
def multiply_signed(op: arith.MulSIExtendedOp, build: _Arith, left: Pair, right: Pair) -> list[ml.Value]:
    low, high = build.multiply(op.lhs, op.rhs)
    for one, other in ((op.lhs, op.rhs), (op.rhs, op.lhs)):
        high = build(arith.SubIOp, high, build(arith.AndIOp, build.extension(one, signed=True), other))
    return [low, high]


@_on_halves(arith.AndIOp, arith.OrIOp, arith.XOrIOp)
def bitwise(op: ml.Operation, build: _Arith, left: Pair, right: Pair) -> Operands:
    return [[build.create(op.name, *halves).result for halves in zip(left, right, strict=True)]]


@_on_halves(arith.CmpIOp)
def compare(op: arith.CmpIOp, build: _Arith, left: Pair, right: Pair) -> list[ml.Value]:
    by_low = build.compare(_UNSIGNED.get(op.predicate, op.predicate), left[0], right[0])
    by_high = build.compare(op.predicate, left[1], right[1])
    return [build(arith.SelectOp, build.compare(Is.eq, left[1], right[1]), by_low, by_high)]


@_on_halves(arith.MaxSIOp, arith.MaxUIOp, arith.MinSIOp, arith.MinUIOp)
def extremum(op: ml.Operation, build: _Arith, left: Pair, right: Pair) -> Operands:
    return [build.choose(build.compare(_CHOOSES_FIRST[op.name], *op.operands), left, right)]


@_on_halves(arith.ShLIOp, arith.ShRUIOp, arith.ShRSIOp)
def shift(op: ml.Operation, build: _Arith, value: Pair, amount: Pair) -> Operands:
    # Bits leave the half `giver` and enter `taker`. No half is shifted by its whole width, which would be poison.
    is_left, signed, half = isinstance(op, arith.ShLIOp), isinstance(op, arith.ShRSIOp), _width(value[0].type)
    order, along, against = (1, arith.ShLIOp, arith.ShRUIOp) if is_left else (-1, arith.ShRUIOp, arith.ShLIOp)
    giver, taker = value[::order]
    is_far = build.compare(Is.uge, amount[0], half)
    step = build(arith.SelectOp, is_far, build(arith.SubIOp, amount[0], half), amount[0])
    kept = build(arith.ShRSIOp if signed else along, giver, step)
    rest = build(arith.SubIOp, build.constant(half - 1, step.type), step)
    merged = build(arith.OrIOp, build(along, taker, step), build(against, build(against, giver, 1), rest))
    return [build.choose(is_far, [build.extension(giver, signed=signed), kept], [kept, merged])[::order]]


@ml.conversion_pattern(arith.ExtSIOp, arith.ExtUIOp, arith.TruncIOp, arith.IndexCastOp, arith.IndexCastUIOp)
def cast(op: ml.Operation, operands: Operands, rewriter: ml.ConversionRewriter) -> Operands | None:
    build, signed = _Arith(rewriter), isinstance(op, arith.ExtSIOp | arith.IndexCastOp)
    halves, is_split = rewriter.converter.convert_type(op.result.type) or [], len(operands[0]) == 2
    if len(halves) == 2 and not (is_split and isinstance(op, arith.TruncIOp)):
        return [build.split(op.operands[0], halves[0], signed=signed)]
    return [[build.join(operands[0], op.result.type, signed=signed)]] if is_split else None


@ml.conversion_pattern(arith.ConstantOp)
def constant(op: arith.ConstantOp, operands: Operands, rewriter: ml.ConversionRewriter) -> Operands | None:
    halves, value = rewriter.converter.convert_type(op.result.type) or [], op.value
    if len(halves) != 2 or not isinstance(value, ml.IntegerAttr | ml.DenseElementsAttr):
        return None
    half, width = halves[0], _width(halves[0])

    def part(shift: int) -> ml.Value:
        if isinstance(value, ml.IntegerAttr) or value.is_splat:
            number = value.value if isinstance(value, ml.IntegerAttr) else value.splat_value
            return _Arith(rewriter).constant((number >> shift) % (1 << width), half)
        numbers = [(number >> shift) % (1 << width) for number in value.values]
        return rewriter.create(arith.ConstantOp, ml.DenseElementsAttr(numbers, half)).result

    return [[part(0), part(width)]]


_ARITHMETIC = (add, subtract, multiply, add_extended, multiply_unsigned, multiply_signed)
PATTERNS = (*common.PATTERNS, *_ARITHMETIC, bitwise, compare, extremum, shift, cast, constant)
"""The patterns of `emulate_wide_int`."""


@ml.register_pass("emulate-wide-int")
def emulate_wide_int(module: ml.Operation, *, widest_int_supported: int = 32) -> None:
    """Compute on wide integers as pairs of halves."""
    ml.apply_conversion(module, type_converter(widest_int_supported), PATTERNS, verify=False)
