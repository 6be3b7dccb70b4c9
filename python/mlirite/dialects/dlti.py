"""The dlti dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

import mlirite as ml
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import integer

_dialect = BundledDialect("dlti", allow_unknown_ops=True, allow_unknown_types=True)


@_dialect.attribute(
    "function_pointer_alignment", syntax="`<` $alignment `,` `function_dependent` `=` $function_dependent `>`"
)
class FunctionPointerAlignmentAttr(ml.Attribute):
    alignment: int = ml.prop(integer(64, "unsigned"))
    function_dependent: bool
