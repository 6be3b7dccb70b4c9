"""Type conversion."""

__all__: list[str] = []
