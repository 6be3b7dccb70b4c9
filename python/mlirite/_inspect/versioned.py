"""VHLO, the dialect of JAX's artifacts, has its own strings and tensors."""

from __future__ import annotations

import mlirite as ml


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
