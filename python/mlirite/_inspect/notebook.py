"""IR as highlighted, foldable HTML."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from html import escape

import mlirite as ml

from .labels import printable, title

_MAX_LINES = 1000
_MAX_LINE_LENGTH = 400
_MAX_ELEMENTS = 100

_TOKENS = re.compile(
    r"""(?P<string>"(?:[^"\\]|\\.)*")
    | (?P<comment>//.*)
    | (?P<value>[%^][\w$.\-]+)
    | (?P<symbol>@[\w$.\-]+)
    | (?P<type>[!\#][\w$.]+ | \b(?:[su]?i\d+|b?f\d+\w*|index|none|tensor|memref|vector|tuple|complex)\b(?!\.))
    | (?P<number>-?\b\d[\d.]*(?:e[-+]\d+|x[\dA-F]+\b)?)
    | (?P<op>\b[A-Za-z_]\w*(?:\.\w+)+ | \b(?:module|return|call)\b)""",
    re.VERBOSE,
)
# Readable on light and on dark backgrounds.
_COLOURS = {
    "string": "#2e9e5b",
    "comment": "#8b949e",
    "value": "#3b82f6",
    "symbol": "#d97706",
    "type": "#0d9aa8",
    "number": "#e0525b",
    "op": "#a05cf0",
}


def to_html(op: ml.Operation) -> str:
    lines = list(itertools.islice(_lines(op), _MAX_LINES + 1))
    is_cut = len(lines) > _MAX_LINES
    parts, depth = [], 0
    for line in lines[:_MAX_LINES]:
        if depth and line.lstrip().startswith("}"):
            parts.append("</details>")
            depth -= 1
        if line.endswith("{"):
            parts.append(f'<details open><summary style="list-style-position:outside">{_highlight(line)}</summary>')
            depth += 1
        else:
            parts.append(f"<div>{_highlight(line) or ' '}</div>")
    parts.append("</details>" * depth)
    if is_cut:
        parts.append(f"<div><i>… cut short after {_MAX_LINES:,} lines</i></div>")
    style = "font-family:monospace;white-space:pre;overflow:auto;max-height:40em;padding-left:1.5em"
    return f'<div style="{style}">{"".join(parts)}</div>'


def _lines(op: ml.Operation) -> Iterator[str]:
    """A huge module is printed op by op, so that what is not shown is neither printed nor loaded."""
    if isinstance(op, ml.Module) and next(itertools.islice(op.walk(), _MAX_LINES, None), None) is not None:
        children = op.body.operations
        if all(not child.operands and not child.results for child in itertools.islice(children, _MAX_LINES)):
            yield f"{title(op).removeprefix('builtin.')} {{"
            yield from (f"  {line}" for child in children for line in _printed_lines(child))
            return
    yield from _printed_lines(op)


def _printed_lines(op: ml.Operation) -> list[str]:
    return op._preview(_MAX_ELEMENTS).split("\n", _MAX_LINES + 1)[: _MAX_LINES + 1]


def _highlight(line: str) -> str:
    line = printable(line if len(line) <= _MAX_LINE_LENGTH else f"{line[:_MAX_LINE_LENGTH]} … {line[-40:]}")
    parts: list[str] = []
    end = 0
    for token in _TOKENS.finditer(line):
        colour = _COLOURS[token.lastgroup or "comment"]
        parts += escape(line[end : token.start()]), f'<span style="color:{colour}">{escape(token[0])}</span>'
        end = token.end()
    return "".join([*parts, escape(line[end:])])
