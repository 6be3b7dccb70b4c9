"""The weights that a module only names, as IREE's exports name those of a parameter file."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import mlirite as ml

from .._arguments import expect
from .consumers import consumers, results_holding
from .labels import symbol_path

_NAMING = ("flow.parameter.named", "stream.parameter.named")


@dataclass(frozen=True)
class ExternalWeight:
    """A tensor whose elements lie in another file."""

    scope: str | None
    """The name under which the runtime is given the parameter file."""
    key: str
    """Its name in that file."""
    type: ml.Type
    """The shape and the element type."""
    op: ml.Operation
    """The global or the constant that names it."""

    @property
    def name(self) -> str:
        """The symbol of a global, or else the key."""
        return ".".join(symbol_path(self.op)) if "sym_name" in self.op.properties else self.key

    @property
    def consumers(self) -> list[ml.Operation]:
        """The ops that compute with it, as for `Weight.consumers`."""
        return [it for result in results_holding(self.op) for _, it in consumers(result)]


def external_weight(op: ml.Operation, attribute: ml.Attribute) -> ExternalWeight | None:
    if attribute.definition is None or attribute.definition.full_name not in _NAMING:
        return None
    named: Any = attribute
    return ExternalWeight(named.scope, named.key, ml.NoneType() if named.type is None else named.type, op)


def external_weights(top: ml.Operation) -> list[ExternalWeight]:
    """The tensors in `top` that a `#stream.parameter.named` or a `#flow.parameter.named` stands for, in order."""
    expect(top, ml.Operation)
    held = ((op, it) for op in top.walk() for entries in (op.properties, op.attributes) for it in entries.values())
    return [weight for op, attribute in held if (weight := external_weight(op, attribute))]
