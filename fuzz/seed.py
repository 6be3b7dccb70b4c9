"""Fills fuzz/corpus with starting points: the IR in our tests, examples and manual, and some from our generators.

Each argument is a folder with more `.mlir` and `.mlirbc` files to start from.
"""

from __future__ import annotations

import ast
import hashlib
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import mlirite as ml
from mlirite.dialects import func

ROOT = Path(__file__).resolve().parents[1]
sys.path += [str(ROOT / "tests"), str(ROOT / "benches")]

import workloads  # noqa: E402
from support import (  # noqa: E402
    affine_chains,
    irdl_generator,
    programs,
    shaped_programs,
    stablehlo_programs,
    tuple_programs,
    vector_chains,
)

FOLDERS = [ROOT / "examples", ROOT / "tests", *map(Path, sys.argv[1:])]
DIALECTS = [json.loads(path.read_bytes()) for path in sorted(ROOT.glob("crates/dialects/src/*/schema.json"))]
LARGEST = 4096
EXAMPLES_OF_AN_OP = 3
SIGILS = {"ops": "", "types": "!", "attributes": "#"}


def strings_in(source: str) -> Iterator[str]:
    with suppress(SyntaxError):
        yield from (
            it.value for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Constant) and isinstance(it.value, str)
        )


def files(pattern: str) -> list[Path]:
    return sorted(path for folder in FOLDERS for path in folder.rglob(pattern))


def candidates() -> Iterator[str]:
    sources = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("tests/**/*.py"))]
    for page in sorted(ROOT.glob("docs/*.md")):
        sources += re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    for text in (text for source in sources for text in strings_in(source) if text.strip()):
        # Some are one type or one attribute, or the body of a function.
        yield from (text, f'"t.holder"() {{it = {text}}} : () -> ()', f"func.func @f() {{\n{text}\nreturn }}")
    for path in files("*.mlir"):
        for part in path.read_text(encoding="utf-8", errors="replace").split("// -----"):
            yield re.sub(r"^[ \t]*(//.*\n|\n)?", "", part, flags=re.MULTILINE)
    kinds = ["call", "if_", "for_", "while_", "index_switch", "execute_region", "select"]
    for seed in range(30):
        yield "\n".join(workloads.program(1, 30, seed))
        yield irdl_generator.generate(random.Random(seed), 0)[0]
        yield tuple_programs.program(random.Random(seed), kinds, branches=seed % 2 == 0)
        yield from (affine_chains.Chain(seed).text("main"), vector_chains.Chain(seed).text())
        yield from (programs.Program(seed).text, shaped_programs.program(seed)[0])
        yield stablehlo_programs.Program(random.Random(seed)).text


def parts(module: ml.Operation) -> Iterator[ml.Operation]:
    """A small module, or else each symbol of a large one with what it refers to."""
    if len(str(module)) <= LARGEST // 4:
        yield module
        return
    for name in module.symbols:
        with suppress(ml.Error):
            part = ml.extract(module, name)
            part.verify()
            yield part


def alone(op: ml.Operation) -> ml.Operation:
    """A function of what `op` uses, which returns its results. A small input is quickest, and mutated best."""
    inside = {value for inner in op.walk() for value in inner.results}
    inside |= {
        it for inner in op.walk() for region in inner.regions for block in region.blocks for it in block.arguments
    }
    used = list(dict.fromkeys(value for inner in op.walk() for value in inner.operands if value not in inside))
    builder = ml.Builder.at_end(op.block)
    with func.func(builder, "alone", [value.type for value in used]) as function:
        func.return_(builder, builder.clone(op, dict(zip(used, function.arguments, strict=True))).results)
    try:
        return ml.parse(function.op.to_text(generic=True, local_scope=True))
    finally:
        function.op.erase()


def single_ops(module: ml.Operation, examples: Counter[str]) -> Iterator[ml.Operation]:
    """An op that needs its parent comes with that."""
    for op in list(module.walk(post_order=True))[:-1]:
        names = {inner.name for inner in op.walk()}
        if min(examples[name] for name in names) < EXAMPLES_OF_AN_OP and not op.successors:
            with suppress(ml.Error):
                single = alone(op)
                if len(str(single)) <= LARGEST // 2:
                    examples.update(names)
                    yield single


def skeleton(op: dict[str, Any]) -> str:
    """For an op without an example: the right number of parts, for mutations to give their types and properties."""
    operands, results, regions = (len(op.get(it, [])) for it in ("operands", "results", "regions"))
    arguments = [f"%a{it}" for it in range(operands)]
    bodies = f"({', '.join(['{}'] * regions)})" if regions else ""
    signature = f"({', '.join(['i32'] * operands)}) -> ({', '.join(['i32'] * results)})"
    use = f'"{op["name"]}"({", ".join(arguments)}) {bodies} : {signature}'
    return f"func.func @f({', '.join(f'{it}: i32' for it in arguments)}) {{\n{use}\nreturn\n}}"


def modules() -> Iterator[ml.Operation]:
    """It saves the texts that do not verify as it goes, since each is close to a rule of a verifier."""
    examples: Counter[str] = Counter()
    for text in dict.fromkeys(candidates()):
        try:
            module = ml.parse(text)
        except ml.VerifyError:
            save("text", text)
        except (ml.Error, UnicodeError):
            pass
        else:
            yield from parts(module)
            yield from single_ops(module, examples)
    for op in (op for dialect in DIALECTS for op in dialect.get("ops", []) if not examples[op["name"]]):
        save("text", skeleton(op))


def formats() -> dict[str, str]:
    """The declarative format of each bundled definition that needs no function."""
    entries = [(sigil, entry) for it in DIALECTS for section, sigil in SIGILS.items() for entry in it.get(section, [])]
    return {sigil + it["name"]: it["syntax"] for sigil, it in entries if "custom<" not in it.get("syntax", "custom<")}


def save(target: str, seed: str | bytes) -> None:
    data = seed.encode() if isinstance(seed, str) else seed
    if len(data) <= LARGEST:
        folder = ROOT / "fuzz" / "corpus" / target
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha1(data).hexdigest()).write_bytes(data)


def main() -> None:
    unused = formats()
    by_text = {str(module): module for module in modules()}
    for index, text in enumerate(sorted(by_text, key=len)):
        module = by_text.pop(text)
        spellings = (text, module.to_text(generic=True))
        save("text", text if index % 16 else module.to_text(debug_info=True))
        save("chain", text)
        with suppress(ml.Error):
            save("bytecode", module.to_bytecode(version=6 if index % 4 else index // 4 % 6))
            if "stablehlo." in text:
                artifact = ml.artifacts.to_bytes(module, f"1.{index % 19}.0" if index % 2 else "1.18.0")
                save("bytecode", artifact)
                if index % 4 == 0:
                    save("text", str(ml.parse(artifact)))
                    save("chain", str(ml.parse(artifact)))
        for name in unused.keys() & set(re.findall(r"[!#]?\w+\.[\w.]+", spellings[1])):
            copy, syntax = name[0] * (name[0] in "!#") + "fuzz.it", unused.pop(name).replace("\n", " ")
            for spelling in spellings:
                save("formats", f"{name}\n{syntax}\n{re.sub(re.escape(name) + r'(?![_.a-z0-9])', copy, spelling)}")
    for name, syntax in random.Random(0).sample(sorted(unused.items()), 300):
        save("formats", f"{name}\n{' '.join(syntax.splitlines())}\n")
    for path in files("*.mlirbc"):
        save("bytecode", path.read_bytes())


if __name__ == "__main__":
    main()
