"""Checks of what callers pass, so that a mistake is named where it is made."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def expect(value: object, cls: type) -> None:
    if not isinstance(value, cls):
        article = "an" if cls.__name__[0] in "AEIOUaeiou" else "a"
        raise TypeError(f"expected {article} {cls.__name__}, not {type(value).__name__}")


def op_name(kind: object) -> str:
    """The name of an op, given that or its class."""
    name = kind if isinstance(kind, str) else getattr(kind, "OPERATION_NAME", None)
    if not isinstance(name, str):
        raise TypeError(f"expected an op's class or name, not {kind!r}")
    return name


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`. It is empty if nothing in `known` comes close."""
    import difflib

    return "".join(f"; did you mean {close!r}?" for close in difflib.get_close_matches(word, list(known), n=1))
