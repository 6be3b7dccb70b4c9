"""Running programs."""

from .interpreter import Interpreter, run

__all__ = ["Interpreter", "run"]
