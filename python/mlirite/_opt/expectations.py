"""`--verify-diagnostics`: compares diagnostics with the `expected-*` comments of the input."""

import re
import string

from .._errors import Diagnostic

_COMMENT = re.compile(
    rb"expected-(?P<severity>error|note|remark|warning)(?P<regex>-re)? *"
    rb"(?:@(?P<place>[+-][0-9]+|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)
_POSIX_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": r" \t",
    "digit": "0-9",
    "lower": "a-z",
    "punct": re.escape(string.punctuation),
    "space": r"\s",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
}


class _Expectation:
    def __init__(self, comment: re.Match[bytes], file: str, line: int) -> None:
        self.comment, self.file, self.comment_line = comment, file, line
        self.severity, self.text = comment["severity"].decode(), comment["text"].decode(errors="replace")
        self.line: int | None = line
        """The line that it is about, or `None` for a diagnostic with no place."""
        self.is_met = False

    def compile(self) -> None:
        """Raises `re.error`. In an `-re` comment, only the parts in double braces are regular expressions."""
        parts = re.split(r"\{\{(.*?)\}\}", self.text) if self.comment["regex"] else [self.text]
        if self.comment["regex"] and "{{" in parts[-1]:
            raise re.error("found start of regex with no end '}}'")
        self.pattern = re.compile("".join(_group(it) if index % 2 else re.escape(it) for index, it in enumerate(parts)))

    def complaint(self, message: str) -> str:
        column, line = self.comment.start() + 1, self.comment.string
        diagnostic = Diagnostic("error", message, self.file, self.comment_line, column, source_line=line)
        return "\n".join([diagnostic._heading(), *diagnostic._excerpt(underline=len(self.text))])


def _group(pattern: str) -> str:
    return "(?:" + re.sub(r"\[:(\w+):\]", lambda name: _POSIX_CLASSES.get(name[1], name[0]), pattern) + ")"


def _read(source: bytes, file: str, first_line: int) -> list[_Expectation]:
    found: list[_Expectation] = []
    waiting: list[_Expectation] = []
    last_plain_line = 0
    for number, line in enumerate(source.split(b"\n"), first_line):
        comment = _COMMENT.search(line.removesuffix(b"\r"))
        if comment is None:
            last_plain_line = number
            while waiting:
                waiting.pop().line = number
            continue
        found.append(expectation := _Expectation(comment, file, number))
        match comment["place"]:
            case b"above":
                expectation.line = last_plain_line
            case b"below":
                waiting.append(expectation)
            case b"unknown":
                expectation.line = None
            case offset:
                expectation.line = number + int(offset or 0)
    return found


def check(diagnostics: list[Diagnostic], source: bytes, file: str, first_line: int, only_expected: bool) -> list[str]:
    """A complaint for each diagnostic that was not expected, and for each expected one that did not come."""
    complaints: list[str] = []
    expectations: list[_Expectation] = []
    for expectation in _read(source, file, first_line):
        try:
            expectation.compile()
            expectations.append(expectation)
        except re.error as error:
            complaints.append(expectation.complaint(f"invalid regex: {error.msg}"))

    for seen in (item for diagnostic in diagnostics for item in (diagnostic, *diagnostic.notes)):
        line = None if seen.file is None else seen.line
        near = [it for it in expectations if seen.file in (None, file) and it.line == line]
        near = [it for it in near if it.pattern.search(seen.message)]
        exact = [it for it in near if it.severity == seen.severity]
        if exact:
            next((it for it in exact if not it.is_met), exact[0]).is_met = True
        elif only_expected:
            continue
        elif near:
            message = f"'{seen.severity}' diagnostic emitted when expecting a '{near[-1].severity}'"
            complaints.append(near[-1].complaint(message))
        else:
            message = f"unexpected {seen.severity}: {seen.message}"
            complaints.append(str(Diagnostic("error", message, seen.file, seen.line, seen.column, (), seen._source)))

    missing = (it for it in expectations if not it.is_met)
    return complaints + [it.complaint(f'expected {it.severity} "{it.text}" was not produced') for it in missing]
