"""1:N type conversion. The rules live here; the driver is native."""

from .._core.conversion import ConversionRewriter
from .apply import ConversionPattern, apply_conversion, conversion_pattern
from .converter import REMOVE, TypeConverter
from .signature import SignatureConversion
from .target import ConversionTarget

__all__ = [
    "REMOVE",
    "ConversionPattern",
    "ConversionRewriter",
    "ConversionTarget",
    "SignatureConversion",
    "TypeConverter",
    "apply_conversion",
    "conversion_pattern",
]
