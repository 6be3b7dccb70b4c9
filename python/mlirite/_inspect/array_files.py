"""Files of named arrays: `.npz` and `.safetensors`.

NumPy's format has no names for the types of `ml_dtypes`. Such an array is stored as records with one field of raw
bytes, and the field has the type's name.
"""

from __future__ import annotations

import io
import os
import re
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import mlirite as ml

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Arrays = dict[str, NDArray[Any]]


def read_arrays(path: str | os.PathLike[str]) -> Arrays:
    return _read_npz(path) if _is_npz(path) else _read_safetensors(path)


def read_array(path: str | os.PathLike[str]) -> NDArray[Any]:
    """The array in a `.npy` file."""
    try:
        with open(path, "rb") as file:
            return _read_npy(file, os.fspath(path))
    except (ValueError, EOFError) as error:
        raise ml.ArgumentError(f"cannot read {os.fspath(path)}: {error}") from error


def writer_for(path: str | os.PathLike[str]) -> Callable[[Arrays], bytes]:
    return _npz_bytes if _is_npz(path) else lambda arrays: _safetensors_bytes(arrays, path)


def with_own_type(array: NDArray[Any], expected: np.dtype[Any]) -> NDArray[Any]:
    """`array`, unless it has raw bytes. Those get the type that they name, or else `expected` if NumPy lacks that."""
    if not array.dtype.name.startswith("void"):
        return array
    if array.dtype.names is None:
        return array.view(expected) if expected.isbuiltin != 1 and array.itemsize == expected.itemsize else array
    import ml_dtypes
    import numpy as np

    named = getattr(ml_dtypes, array.dtype.names[0], None)
    is_scalar_type = isinstance(named, type) and issubclass(named, np.generic)
    return array.view(named) if is_scalar_type and array.dtype == _as_record(np.dtype(named)) else array


def _as_record(dtype: np.dtype[Any]) -> np.dtype[Any]:
    import numpy as np

    return np.dtype([(dtype.name, f"V{dtype.itemsize}")])


def _is_npz(path: str | os.PathLike[str]) -> bool:
    suffix = Path(path).suffix.lower()
    if suffix not in (".npz", ".safetensors"):
        raise ml.ArgumentError(f"the name of a file of arrays ends in .npz or .safetensors, unlike {os.fspath(path)}")
    return suffix == ".npz"


def _npz_bytes(arrays: Arrays) -> bytes:
    import numpy as np

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array if array.dtype.isbuiltin == 1 else array.view(_as_record(array.dtype)))
    return buffer.getvalue()


def _read_npz(path: str | os.PathLike[str]) -> Arrays:
    arrays = {}
    try:
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                name = entry.filename.removesuffix(".npy")
                with archive.open(entry) as member:
                    arrays[name] = _read_npy(member, name)
    except (zipfile.BadZipFile, ValueError, EOFError) as error:
        raise ml.ArgumentError(f"cannot read {os.fspath(path)}: {error}") from error
    return arrays


def _read_npy(member: IO[bytes], name: str) -> NDArray[Any]:
    import numpy.lib.format

    # NumPy writes raw bytes as `|V1`, and this for each of the many one-byte types of ml_dtypes.
    if re.search(rb"\{'descr': '[<>][Vf]1'", member.read(32)):
        raise ValueError(
            f"'{name}' was saved without its type, which may be any of one byte; "
            "save `array.view([(array.dtype.name, 'V1')])`, or use .safetensors"
        )
    member.seek(0)
    return numpy.lib.format.read_array(member)


def _safetensors_bytes(arrays: Arrays, path: str | os.PathLike[str]) -> bytes:
    library = _safetensors()
    try:
        return library.numpy.save(arrays)  # type: ignore[no-any-return]
    except library.SafetensorError as error:
        raise ml.ArgumentError(f"cannot write {os.fspath(path)}: {error}") from error


def _read_safetensors(path: str | os.PathLike[str]) -> Arrays:
    import ml_dtypes  # noqa: F401  (it gives NumPy the names of bf16 and the small floats)
    import numpy as np

    library = _safetensors()
    try:
        tensors = library.deserialize(Path(path).read_bytes())
    except library.SafetensorError as error:
        raise ml.ArgumentError(f"cannot read {os.fspath(path)}: {error}") from error
    # The library's own loader lacks the types of ml_dtypes.
    names = {"BOOL": "bool", "BF16": "bfloat16", "F8_E4M3": "float8_e4m3fn", "F8_E8M0": "float8_e8m0fnu"}
    kinds = {"F": "float", "I": "int", "U": "uint", "C": "complex"}
    arrays = {}
    for name, tensor in tensors:
        code = tensor["dtype"]
        try:
            dtype = np.dtype(names.get(code) or kinds[code[0]] + code[1:].lower())
        except (KeyError, TypeError):
            raise ml.ArgumentError(f"'{name}' in {os.fspath(path)} has the unsupported type {code}") from None
        arrays[name] = np.frombuffer(tensor["data"], dtype).reshape(tensor["shape"])
    return arrays


def _safetensors() -> Any:
    try:
        import safetensors.numpy
    except ImportError as error:
        raise ImportError(".safetensors files need mlirite's extra [safetensors]") from error
    return safetensors
