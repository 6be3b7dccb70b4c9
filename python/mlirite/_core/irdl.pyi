from collections.abc import Sequence
from typing import final

from . import Attribute, Operation

__all__ = ["Rules"]

@final
class Rules:
    """What one definition in an IRDL file asks for."""

    @staticmethod
    def compile(root: Operation, definitions: Sequence[Operation]) -> list[Rules]: ...
    def verify_op(self, op: Operation) -> None: ...
    def verify_parameters(self, parameters: Sequence[Attribute]) -> None: ...
