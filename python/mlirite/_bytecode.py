"""Reading bytecode piece by piece."""

__all__: list[str] = []
