"""Lowerings that ship as passes. They use only the public API, so they are examples of it too."""
