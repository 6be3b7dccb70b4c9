"""Dataflow and control-flow graphs."""

from __future__ import annotations

import itertools
from dataclasses import dataclass, field
from typing import Literal

import mlirite as ml

from .._arguments import expect
from .labels import attribute_label, shortened, title
from .versioned import unwrapped

_LINE_WIDTH = 44
_OPS_SHOWN_PER_BLOCK = 12
# Laying out takes more than linear time in the edges.
_EDGES_PER_NODE = 3


@dataclass(frozen=True)
class Node:
    lines: tuple[str, ...]
    role: Literal["argument", "constant", "operation", "container", "exit", "block"]


@dataclass(frozen=True)
class Edge:
    source: int
    target: int
    label: str = ""
    is_structural: bool = False
    """Between an op and one of its regions."""


@dataclass(repr=False)
class Graph:
    """Nodes, and edges between their positions. It shows as a picture in a notebook."""

    nodes: list[Node] = field(default_factory=list)
    """Each has its `lines` of text and a `role`."""
    edges: list[Edge] = field(default_factory=list)
    """Each has a `source` and a `target`, which are positions in `nodes`, and a `label`."""

    def to_dot(self) -> str:
        """The graph in Graphviz's language."""
        from .drawing import to_dot

        return to_dot(self)

    def to_svg(self, max_nodes: int = 200) -> str:
        """A picture of the first `max_nodes` nodes, which says how much it leaves out."""
        from .drawing import to_svg

        nodes = self.nodes[:max_nodes]
        edges = [it for it in self.edges if max(it.source, it.target) < len(nodes)][: _EDGES_PER_NODE * max_nodes]
        if (len(nodes), len(edges)) != (len(self.nodes), len(self.edges)):
            rest = f"… {len(self.nodes) - len(nodes):,} more nodes", f"{len(self.edges) - len(edges):,} more edges"
            nodes.append(Node(rest, "container"))
        return to_svg(Graph(nodes, edges))

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return f"<Graph of {len(self.nodes)} nodes and {len(self.edges)} edges>"

    def _add(self, node: Node) -> int:
        self.nodes.append(node)
        return len(self.nodes) - 1


def graph(op: ml.Operation, kind: Literal["dataflow", "control"] = "dataflow") -> Graph:
    """How values flow between the ops inside `op`, or control between its blocks."""
    expect(op, ml.Operation)
    if kind not in ("dataflow", "control"):
        raise ml.ArgumentError(f"the kind of a graph is 'dataflow' or 'control', not {kind!r}")
    return _dataflow(op) if kind == "dataflow" else _control_flow(op)


def _op_node(op: ml.Operation) -> Node:
    lines = [shortened(title(op), _LINE_WIDTH)]
    shown = unwrapped(op, op.properties.get("value", op.properties.get("callee")))
    if shown is not None:
        lines.append(attribute_label(shown, _LINE_WIDTH))
    if op.results and "value" not in op.properties:
        lines.append(
            shortened(", ".join(shortened(result.type, 2 * _LINE_WIDTH) for result in op.results), _LINE_WIDTH)
        )
    if op.regions:
        return Node(tuple(lines), "container")
    return Node(tuple(lines), "exit" if not op.results else "operation" if op.operands else "constant")


def _dataflow(top: ml.Operation) -> Graph:
    result = Graph()
    ops: dict[ml.Operation, int] = {}
    values: dict[ml.Value, int] = {}

    def source_of(value: ml.Value) -> int:
        if value not in values:
            name = f"argument {value.index}" if value.defining_op is None else "outer value"
            values[value] = result._add(Node((name, shortened(value.type, _LINE_WIDTH)), "argument"))
        return values[value]

    for op in itertools.islice(top.walk(), 1, None):
        ops[op] = result._add(_op_node(op))
        values.update((value, ops[op]) for value in op.results)
    for op, position in ops.items():
        result.edges += (Edge(source, position) for source in dict.fromkeys(map(source_of, op.operands)))
        if op.next_op is None and op.parent in ops and not op.successors:
            result.edges.append(Edge(position, ops[op.parent], is_structural=True))
        for successor in dict.fromkeys(op.successors):
            result.edges += (Edge(position, source_of(it), is_structural=True) for it in successor.arguments)
    return result


def _control_flow(top: ml.Operation) -> Graph:
    result = Graph()
    positions: dict[ml.Block, int] = {}
    for op in top.walk():
        for region in op.regions:
            for number, block in enumerate(region.blocks):
                positions[block] = result._add(_block_node(block, f"^bb{number}" if number else title(op)))
    for block, position in positions.items():
        for op in block.operations:
            for number, successor in enumerate(op.successors):
                label = ("true", "false")[number % 2] if op.name == "cf.cond_br" else str(number)
                result.edges.append(Edge(position, positions[successor], label if len(op.successors) > 1 else ""))
            entries = (region.blocks[0] for region in op.regions if region.blocks)
            result.edges += (Edge(position, positions[entry], is_structural=True) for entry in entries)
    return result


def _block_node(block: ml.Block, name: str) -> Node:
    types = ", ".join(shortened(argument.type, 2 * _LINE_WIDTH) for argument in block.arguments)
    names = [title(op) for op in block.operations]
    if len(names) > _OPS_SHOWN_PER_BLOCK:
        names[_OPS_SHOWN_PER_BLOCK - 2 : -1] = [f"… {len(names) - _OPS_SHOWN_PER_BLOCK + 1:,} more"]
    return Node(
        tuple(shortened(line, _LINE_WIDTH) for line in (f"{name}({types})" if types else name, *names)), "block"
    )
