"""The fields of builtin types and attributes, which the extension hands over as one tuple of parts."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generic, TypeVar

    _T = TypeVar("_T")

    class Part(Generic[_T]):
        def __init__(self, position: int) -> None: ...
        def __get__(self, value: object, owner: object = None) -> _T: ...

else:

    class Part(property):
        """The part at `position`. Importing `typing` is slow, so only type checkers see this class as generic."""

        def __init__(self, position):
            def get(value):
                part = value._parts[position]
                # The value may keep its parts, and the caller may change the list.
                return part.copy() if type(part) is list else part

            super().__init__(get)
