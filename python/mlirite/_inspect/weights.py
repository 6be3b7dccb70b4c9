"""The constant tensors of a module, and files of arrays that hold them."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import mlirite as ml

from .. import _core
from .._arguments import expect
from .array_files import read_arrays, with_own_type, writer_for
from .labels import symbol_name, symbol_path
from .versioned import unwrapped, wrapped_like

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Where constant ops and globals keep their contents. Other dense attributes are settings, such as strides.
_CONTENT_NAMES = ("value", "values", "initial_value")


@dataclass
class Weight:
    """A constant tensor, and the ops that hold it."""

    name: str
    """Unique in the module, and safe as the name of a file."""
    value: ml.DenseElementsAttr | ml.DenseResourceElementsAttr
    """The constant."""
    _holders: list[tuple[MutableMapping[str, Any], str]] = field(default_factory=list, repr=False)

    @property
    def storage(self) -> Literal["dense", "splat", "resource"]:
        """How the module holds the elements."""
        if isinstance(self.value, ml.DenseResourceElementsAttr):
            return "resource"
        return "splat" if self.value.is_splat else "dense"

    @property
    def size(self) -> int:
        """The bytes that are stored."""
        return len(self.value._parts[2] or b"")

    def numpy(self, *, copy: bool | None = None) -> NDArray[Any]:
        """The elements as a read-only array. `copy` is as for `ElementsAttr.numpy`."""
        return self.value.numpy(copy=copy)

    def assign(self, array: Any) -> None:
        """Replaces the contents with an array of the same shape and element type."""
        self._store(self._converted(array))

    def _converted(self, array: Any) -> ml.DenseElementsAttr | ml.DenseResourceElementsAttr:
        from .._numpy import dtype_of, to_array

        shaped = self.value.type
        dtype = dtype_of(shaped.element_type)
        array = with_own_type(to_array(array), dtype)
        if array.shape != tuple(shaped._parts[1]) or array.dtype.name != dtype.name:
            raise ml.ArgumentError(f"'{self.name}' is a {shaped}, not {array.dtype.name} of shape {array.shape}")
        value: ml.DenseElementsAttr | ml.DenseResourceElementsAttr
        if isinstance(self.value, ml.DenseElementsAttr):
            value = ml.DenseElementsAttr(array, shaped)
        else:
            alignment = self.value.alignment or dtype.alignment
            value = ml.DenseResourceElementsAttr(array, shaped, key=self.value.key, alignment=alignment)
        if _is_rounded(array, value):
            raise ml.ArgumentError(f"'{self.name}' is a {shaped}, which cannot hold each {dtype.name} of the array")
        return value

    def _store(self, value: ml.DenseElementsAttr | ml.DenseResourceElementsAttr) -> None:
        for entries, key in self._holders:
            entries[key] = wrapped_like(entries[key], value)
        self.value = value


def _is_rounded(array: NDArray[Any], value: ml.DenseElementsAttr | ml.DenseResourceElementsAttr) -> bool:
    """That can happen to floats that NumPy lacks, such as `tf32`, whose arrays have a wider type."""
    import numpy as np

    element = value.type.element_type
    scalar = element.element_type if isinstance(element, ml.ComplexType) else element
    is_wider = isinstance(scalar, ml.FloatType) and array.real.itemsize > -(-scalar.width // 8)
    return is_wider and not np.array_equal(array, value.numpy(), equal_nan=True)


def weights(top: ml.Operation) -> dict[str, Weight]:
    """The constant tensors in `top`, in order.

    A resource is named by its key, a global by its symbol, and any other constant by its function and its number
    there, as in `main.0`.
    """
    expect(top, ml.Operation)
    found: dict[str, Weight] = {}
    resources: dict[ml.Attribute, Weight] = {}
    numbers: Counter[str] = Counter()
    repeats: Counter[str] = Counter()
    for op in top.walk():
        for entries in (op.properties, op.attributes):
            for key, attribute in entries.copy().items():
                value = unwrapped(op, attribute)
                if isinstance(value, ml.DenseResourceElementsAttr):
                    weight = resources.get(value) or resources.setdefault(value, _add(found, repeats, value.key, value))
                elif isinstance(value, ml.DenseElementsAttr) and key in _CONTENT_NAMES and _is_numeric(value):
                    name = ".".join(symbol_path(op))
                    if symbol_name(op) is None:
                        numbers[name] += 1
                        name = f"{name or 'constant'}.{numbers[name] - 1}"
                    weight = _add(found, repeats, name, value)
                else:
                    continue
                weight._holders.append((entries, key))
    return found


def _is_numeric(value: ml.DenseElementsAttr) -> bool:
    return isinstance(value.type.element_type, ml.IntegerType | ml.IndexType | ml.FloatType | ml.ComplexType)


def _add(
    found: dict[str, Weight],
    repeats: Counter[str],
    name: str,
    value: ml.DenseElementsAttr | ml.DenseResourceElementsAttr,
) -> Weight:
    # The name becomes a member of a zip archive, so it must not be a path.
    name = unique = re.sub(r"^\.|[^\w.$-]", "_", name)
    repeats[name] += 1
    if repeats[name] > 1:
        unique = f"{name}~{repeats[name]}"
    found[unique] = Weight(unique, value)
    return found[unique]


def export_weights(top: ml.Operation, path: str | os.PathLike[str]) -> dict[str, Weight]:
    """Writes the weights that have data to an `.npz` or `.safetensors` file, and returns them."""
    import numpy as np

    write = writer_for(path)
    exported = {name: weight for name, weight in weights(top).items() if weight.value._parts[2] is not None}
    arrays = {name: np.asarray(weight.numpy(copy=False), order="C") for name, weight in exported.items()}
    for name, array in arrays.items():
        if array.dtype.hasobject:
            raise ml.ArgumentError(f"'{name}' is a {exported[name].value.type}, which no array file can hold")
    _core.replace_file(path, write(arrays))
    return exported


def import_weights(top: ml.Operation, path: str | os.PathLike[str]) -> dict[str, Weight]:
    """Replaces the weights that an `.npz` or `.safetensors` file names, and returns them. On an error, none changes."""
    known = weights(top)
    arrays = read_arrays(path)
    if unknown := [name for name in arrays if name not in known]:
        raise ml.ArgumentError(f"{os.fspath(path)} holds '{unknown[0]}', but the module has no weight of that name")
    values = {name: known[name]._converted(array) for name, array in arrays.items()}
    for name, value in values.items():
        known[name]._store(value)
    return {name: weight for name, weight in known.items() if name in values}
