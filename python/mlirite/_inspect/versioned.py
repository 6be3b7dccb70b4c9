"""VHLO, the dialect of JAX's artifacts, has its own strings and tensors, and refers to functions by plain name."""

from __future__ import annotations

import mlirite as ml

_CALLEE_PROPERTIES = ("callee", "called_computations", "decomposition")


def is_versioned(op: ml.Operation) -> bool:
    return op.name.startswith("vhlo.")


def unwrapped(op: ml.Operation, attribute: ml.Attribute | None) -> ml.Attribute | None:
    """The builtin string or tensor that an attribute of `op` stands for, or else that attribute."""
    if is_versioned(op):
        from ..dialects import vhlo

        if isinstance(attribute, vhlo.StringV1Attr):
            return ml.StringAttr(attribute.value)
        if isinstance(attribute, vhlo.TensorV1Attr):
            return attribute.data
    return attribute


def wrapped_like(old: ml.Attribute, tensor: ml.Attribute) -> ml.Attribute:
    """`tensor` in the form of the constant that it replaces."""
    if isinstance(old, ml.DenseElementsAttr | ml.DenseResourceElementsAttr):
        return tensor
    from ..dialects import vhlo

    assert isinstance(old, vhlo.TensorV1Attr)
    assert isinstance(tensor, ml.DenseElementsAttr)
    return vhlo.TensorV1Attr(old.type, tensor)


def callees(op: ml.Operation) -> list[ml.Operation]:
    """The functions that a VHLO op names."""
    from ..dialects import vhlo

    names = []
    for attribute in map(op.properties.get, _CALLEE_PROPERTIES):
        items = attribute.value if isinstance(attribute, vhlo.ArrayV1Attr) else [attribute]
        names += [item.value for item in items if isinstance(item, vhlo.StringV1Attr)]
    table = op.parent
    while table is not None and not isinstance(table, ml.Module):
        table = table.parent
    return [] if table is None else [table.symbols[name] for name in names if name in table.symbols]
