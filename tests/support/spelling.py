"""MLIR's spelling of Python values, for tests that write IR as text."""

ELEMENTS = {"bool": "i1", "int8": "i8", "uint16": "ui16", "int32": "i32", "uint64": "ui64", "int64": "i64"}
ELEMENTS |= {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}
ELEMENTS |= {"complex64": "complex<f32>", "complex128": "complex<f64>"}


def type_of(array):
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{ELEMENTS[array.dtype.name]}>"


def array(*numbers):
    return f"array<i64: {', '.join(map(str, numbers))}>" if numbers else "array<i64>"
