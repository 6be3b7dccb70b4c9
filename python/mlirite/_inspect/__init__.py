"""Looking into modules: pictures, differences, extracts and weights, and handing modules to other tools."""

from .diff import Difference, diff
from .exchange import from_bindings, to_bindings
from .extract import extract
from .graph import Graph, graph
from .weights import Weight, export_weights, import_weights, weights

__all__ = [
    "Difference",
    "Graph",
    "Weight",
    "diff",
    "export_weights",
    "extract",
    "from_bindings",
    "graph",
    "import_weights",
    "to_bindings",
    "weights",
]
