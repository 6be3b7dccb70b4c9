"""Folding, patterns and passes."""

__all__: list[str] = []
