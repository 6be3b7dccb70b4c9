"""The builtin types. Each is an immutable value that belongs to no module, and is compared by structure."""

from __future__ import annotations

from ._core import Attribute, Type, make_type
from ._part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Literal, Self

    Signedness = Literal["signless", "signed", "unsigned"]

__all__ = [
    "ComplexType",
    "EncodedType",
    "FloatType",
    "FunctionType",
    "IndexType",
    "IntegerType",
    "MemRefType",
    "NoneType",
    "OpaqueType",
    "RankedTensorType",
    "ShapedType",
    "TupleType",
    "UnrankedMemRefType",
    "UnrankedTensorType",
    "VectorType",
    "bf16",
    "f16",
    "f32",
    "f64",
    "i1",
    "i8",
    "i16",
    "i32",
    "i64",
    "i128",
    "index",
    "none",
]


class IntegerType(Type):
    """`i32`, `si8` or `ui64`."""

    __slots__ = ()
    __match_args__ = ("width", "signedness")

    def __new__(cls, width: int, signedness: Signedness = "signless") -> Self:
        return make_type(cls, "integer", width, signedness)

    width: Part[int] = Part(1)
    """In bits."""
    signedness: Part[Signedness] = Part(2)
    """`"signless"`, `"signed"` or `"unsigned"`."""


class IndexType(Type):
    """`index`, whose constants have 64 bits."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return make_type(cls, "index")


class FloatType(Type):
    """A float format by its MLIR name, such as `f32`, `bf16` or `f8E4M3FN`."""

    __slots__ = ()
    __match_args__ = ("name",)

    def __new__(cls, name: str) -> Self:
        return make_type(cls, "float", name)

    name: Part[str] = Part(1)
    """As MLIR spells the format."""
    width: Part[int] = Part(2)
    """In bits."""


class NoneType(Type):
    """`none`."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return make_type(cls, "none")


class ComplexType(Type):
    """`complex<f32>`."""

    __slots__ = ()
    __match_args__ = ("element_type",)

    def __new__(cls, element_type: Type) -> Self:
        return make_type(cls, "complex", element_type)

    element_type: Part[Type] = Part(1)
    """The type of the real and the imaginary part."""


class TupleType(Type):
    """`tuple<i8, f32>`."""

    __slots__ = ()
    __match_args__ = ("types",)

    def __new__(cls, types: Iterable[Type] = ()) -> Self:
        return make_type(cls, "tuple", types)

    types: Part[list[Type]] = Part(1)
    """The type of each field."""


class FunctionType(Type):
    """`(i32, i32) -> f32`."""

    __slots__ = ()
    __match_args__ = ("inputs", "results")

    def __new__(cls, inputs: Iterable[Type] = (), results: Iterable[Type] = ()) -> Self:
        return make_type(cls, "function", inputs, results)

    inputs: Part[list[Type]] = Part(1)
    """The types of the arguments."""
    results: Part[list[Type]] = Part(2)
    """The types of the results."""


class ShapedType(Type):
    """The base of vectors, tensors and memrefs. In a shape, `None` is a dynamic dimension."""

    __slots__ = ()

    element_type: Part[Type] = Part(2)
    """The type of each element."""

    @property
    def rank(self) -> int | None:
        """`None` if the type is unranked."""
        shape = self._parts[1]
        return None if shape is None else len(shape)

    @property
    def has_static_shape(self) -> bool:
        """Whether the rank and every dimension are known."""
        shape = self._parts[1]
        return shape is not None and None not in shape

    @property
    def element_count(self) -> int | None:
        """`None` unless the shape is static."""
        from math import prod

        return prod(self._parts[1]) if self.has_static_shape else None

    def with_element_type(self, element_type: Type) -> Self:
        """The same type around other elements."""
        kind, shape, _, *rest = self._parts
        return make_type(type(self), kind, shape, element_type, *rest)


class VectorType(ShapedType):
    """`vector<4x[8]xf32>`. `scalable` has a flag for each dimension."""

    __slots__ = ()
    __match_args__ = ("shape", "element_type")

    def __new__(cls, shape: Iterable[int], element_type: Type, scalable: Iterable[bool] | None = None) -> Self:
        return make_type(cls, "vector", shape, element_type, None if scalable is None else list(scalable))

    shape: Part[tuple[int, ...]] = Part(1)
    """The size of each dimension; of a scalable one, the least."""
    scalable: Part[tuple[bool, ...]] = Part(3)
    """For each dimension, whether it is scalable, as `[8]` is."""


class RankedTensorType(ShapedType):
    """`tensor<?x4xf32>`."""

    __slots__ = ()
    __match_args__ = ("shape", "element_type")

    def __new__(cls, shape: Iterable[int | None], element_type: Type, encoding: object = None) -> Self:
        return make_type(cls, "tensor", list(shape), element_type, encoding)

    shape: Part[tuple[int | None, ...]] = Part(1)
    """The size of each dimension; `None` for a dynamic one."""
    encoding: Part[Attribute | None] = Part(3)
    """The attribute after the element type, if any."""


class UnrankedTensorType(ShapedType):
    """`tensor<*xf32>`."""

    __slots__ = ()
    __match_args__ = ("element_type",)

    def __new__(cls, element_type: Type) -> Self:
        return make_type(cls, "tensor", None, element_type)


class MemRefType(ShapedType):
    """`memref<?x4xf32, strided<[4, 1]>, 1>`. The identity layout and the default memory space are `None`."""

    __slots__ = ()
    __match_args__ = ("shape", "element_type")

    def __new__(
        cls,
        shape: Iterable[int | None],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: object = None,
    ) -> Self:
        return make_type(cls, "memref", list(shape), element_type, layout, memory_space)

    shape: Part[tuple[int | None, ...]] = Part(1)
    """The size of each dimension; `None` for a dynamic one."""
    layout: Part[Attribute | None] = Part(3)
    """A strided layout or an affine map; `None` for the identity."""
    memory_space: Part[Attribute | None] = Part(4)
    """`None` for the default one."""


class UnrankedMemRefType(ShapedType):
    """`memref<*xf32>`."""

    __slots__ = ()
    __match_args__ = ("element_type",)

    def __new__(cls, element_type: Type, memory_space: object = None) -> Self:
        return make_type(cls, "memref", None, element_type, None, memory_space)

    memory_space: Part[Attribute | None] = Part(4)
    """`None` for the default one."""


class OpaqueType(Type):
    """A type of an unknown dialect, kept as text: `!dialect.body`."""

    __slots__ = ()
    __match_args__ = ("dialect", "body")

    def __new__(cls, dialect: str, body: str) -> Self:
        return make_type(cls, "opaque", dialect, body)

    dialect: Part[str] = Part(1)
    """The name of the dialect."""
    body: Part[str] = Part(2)
    """The text that follows the dialect's name."""


class EncodedType(Type):
    """A type that bytecode holds in an unknown dialect's own encoding. It can only be read from a file."""

    __slots__ = ()

    dialect: Part[str] = Part(1)
    """The name of the dialect."""

    @property
    def data(self) -> bytes:
        """The bytes, which point into the tables of their file."""
        return bytes(self._parts[2])


i1, i8, i16, i32, i64, i128 = map(IntegerType, (1, 8, 16, 32, 64, 128))
bf16, f16, f32, f64 = map(FloatType, ("bf16", "f16", "f32", "f64"))
index = IndexType()
none = NoneType()


def element_size(element: Type) -> int:
    """The bytes that a constant stores for one element."""
    if isinstance(element, ComplexType):
        return 2 * element_size(element.element_type)
    return -(-getattr(element, "width", 64) // 8)
