"""The parser and the printer, as hooks see them."""

__all__: list[str] = []
