"""The quant dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described, shaped_of

_dialect = BundledDialect("quant", allow_unknown_ops=True, allow_unknown_types=True)


_FLOAT_SCALAR_OR_TENSOR = described(
    any_of(ml.FloatType, shaped_of(ml.FloatType, ml.RankedTensorType, ml.UnrankedTensorType)),
    "scalar or tensor of floating-point",
)
_DEQUANTIZE_CAST_SYNTAX = "$input attr-dict `:` type($input) `to` type($result)"


@_dialect.op("dcast", traits=[traits.Pure], syntax=_DEQUANTIZE_CAST_SYNTAX)
class DequantizeCastOp(ml.Operation):
    input: ml.Operand
    result: ml.Result = ml.result(_FLOAT_SCALAR_OR_TENSOR)


@_dialect.op("qcast", traits=[traits.Pure], syntax=_DEQUANTIZE_CAST_SYNTAX)
class QuantizeCastOp(ml.Operation):
    input: ml.Operand = ml.operand(_FLOAT_SCALAR_OR_TENSOR)
    result: ml.Result


@_dialect.op("scast", traits=[traits.Pure], syntax=_DEQUANTIZE_CAST_SYNTAX)
class StorageCastOp(ml.Operation):
    input: ml.Operand
    result: ml.Result
