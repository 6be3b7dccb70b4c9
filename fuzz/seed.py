"""Fills fuzz/corpus with starting points: the IR in our tests, examples and manual, and some from our generators.

Each argument is a folder with more `.mlir` files to start from.
"""

from __future__ import annotations

import ast
import hashlib
import json
import random
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import mlirite as ml

ROOT = Path(__file__).resolve().parents[1]
sys.path += [str(ROOT / "tests"), str(ROOT / "benches")]

import workloads  # noqa: E402
from support import irdl_generator, tuple_programs  # noqa: E402

LARGEST = 4096
SIGILS = {"ops": "", "types": "!", "attributes": "#"}


def strings_in(source: str) -> Iterator[str]:
    with suppress(SyntaxError):
        yield from (
            it.value for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Constant) and isinstance(it.value, str)
        )


def candidates() -> Iterator[str]:
    sources = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("tests/**/*.py"))]
    for page in sorted(ROOT.glob("docs/*.md")):
        sources += re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    for text in (text for source in sources for text in strings_in(source) if text.strip()):
        # Some are one type or one attribute, or the body of a function.
        yield from (text, f'"t.holder"() {{it = {text}}} : () -> ()', f"func.func @f() {{\n{text}\nreturn }}")
    for path in sorted([*ROOT.glob("examples/*.mlir"), *ROOT.glob("tests/**/*.mlir")]):
        yield from path.read_text(encoding="utf-8").split("// -----")
    for path in sorted(path for folder in sys.argv[1:] for path in Path(folder).rglob("*.mlir")):
        yield path.read_text(encoding="utf-8", errors="replace")
    kinds = ["call", "if_", "for_", "while_", "index_switch", "execute_region", "select"]
    for seed in range(30):
        yield "\n".join(workloads.program(1, 30, seed))
        yield irdl_generator.generate(random.Random(seed), 0)[0]
        yield tuple_programs.program(random.Random(seed), kinds, branches=seed % 2 == 0)


def modules() -> Iterator[tuple[str, ml.Operation]]:
    for text in dict.fromkeys(candidates()):
        with suppress(ml.Error, UnicodeError):
            module = ml.parse(text)
            if len(text) <= LARGEST:
                yield text, module
                continue
            # Of a large one, each top op that stands alone.
            for part in map(str, module.regions[0].blocks[0].operations):
                with suppress(ml.Error):
                    yield part, ml.parse(part)


def formats() -> dict[str, str]:
    """The declarative format of each bundled definition that needs no function."""
    dialects = [json.loads(path.read_bytes()) for path in sorted(ROOT.glob("crates/dialects/src/*/schema.json"))]
    entries = [(sigil, entry) for it in dialects for section, sigil in SIGILS.items() for entry in it.get(section, [])]
    return {sigil + it["name"]: it["syntax"] for sigil, it in entries if "custom<" not in it.get("syntax", "custom<")}


def save(target: str, seed: str | bytes) -> None:
    data = seed.encode() if isinstance(seed, str) else seed
    if len(data) <= LARGEST:
        folder = ROOT / "fuzz" / "corpus" / target
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha1(data).hexdigest()).write_bytes(data)


def main() -> None:
    unused = formats()
    for index, (text, module) in enumerate(sorted(modules(), key=lambda it: len(it[0]))):
        spellings = (str(module), module.to_text(generic=True))
        save("text", text)
        save("text", module.to_text(generic=True, debug_info=True))
        save("chain", text)
        for version in (6, index % 6):
            with suppress(ml.Error):
                save("bytecode", module.to_bytecode(version=version))
        for name in unused.keys() & set(re.findall(r"[!#]?\w+\.[\w.]+", spellings[1])):
            copy, syntax = name[0] * (name[0] in "!#") + "fuzz.it", unused.pop(name).replace("\n", " ")
            for spelling in spellings:
                save("formats", f"{name}\n{syntax}\n{re.sub(re.escape(name) + r'(?![_.a-z0-9])', copy, spelling)}")
    for name, syntax in random.Random(0).sample(sorted(unused.items()), 300):
        save("formats", f"{name}\n{' '.join(syntax.splitlines())}\n")
    for path in ROOT.glob("tests/saved/*.mlirbc"):
        save("bytecode", path.read_bytes())


if __name__ == "__main__":
    main()
