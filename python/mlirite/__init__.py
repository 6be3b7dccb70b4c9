"""MLIR for Python, without LLVM."""
