"""Seeded IRDL dialects, and inputs that fit them or just miss."""

from dataclasses import dataclass, field

TYPES = ["i1", "i32", "si32", "f32", "index", "tensor<2xi32>", "tuple<>", "complex<f32>", "memref<?xf32>"]
ATTRIBUTES = ["1 : i32", "1 : i64", "true", '"s"', "2.0 : f32", "[1]", "@f", "array<i32: 1>", "unit"]
BASES = {
    "!builtin.integer": ["i1", "i32", "si32"],
    "!builtin.f32": ["f32"],
    "!builtin.tensor": ["tensor<2xi32>", "tensor<f32>"],
    "!builtin.complex": ["complex<f32>"],
    "#builtin.type": TYPES,
    "#builtin.integer": ["1 : i32", "1 : i64", "true"],
    "#builtin.string": ['"s"', '"t"'],
    "#builtin.array": ["[1]", "[]"],
}
ARITIES = {"single": [1], "optional": [0, 1], "variadic": [0, 1, 2, 3]}


@dataclass(eq=False)
class Constraint:
    name: str
    kind: str
    detail: object = None
    parts: list = field(default_factory=list)


def is_type(text):
    return text in TYPES or text.startswith(("!", "tensor"))


class Body:
    """The constraints of one definition. Later ones reuse earlier ones, which makes those variables."""

    def __init__(self, rng, definitions):
        self.rng, self.definitions, self.lines, self.pool = rng, definitions, [], []

    def constraint(self, types_only, depth=0, fresh=False):
        rng = self.rng
        known = [it for it in self.definitions if it.sigil == "!" or not types_only]
        if self.pool and not fresh and rng.random() < 0.3:
            return rng.choice(self.pool)
        kinds = ["any", "is", "is", "base"] + (["any_of", "any_of", "all_of"] if depth < 2 else [])
        kind = rng.choice(kinds + (["reference", "parametric", "parametric"] if known and depth < 2 else []))
        detail, count, text = None, 0, kind
        if kind == "is":
            detail = rng.choice(TYPES + ([] if types_only else ATTRIBUTES))
            text = f"is {detail}"
        elif kind == "base":
            detail = rng.choice([it for it in BASES if it[0] == "!" or not types_only])
            text = f'base "{detail}"'
        elif kind in ("reference", "parametric"):
            detail = rng.choice(known)
            text = f"{'base' if kind == 'reference' else kind} @d::@{detail.name}"
            count = len(detail.parameters) if kind == "parametric" else 0
        elif kind != "any":
            count = rng.randint(1, 3 if kind == "any_of" else 2)
        parts = [self.constraint(types_only and kind != "parametric", depth + 1, fresh) for _ in range(count)]
        if kind == "any_of" and rng.random() < 0.97:
            # MLIR refuses a whole file for an alternative that is `any`, so most are left out.
            parts = [part for part in parts if part.kind != "any"] or [self.add("is", "i32", [], "is i32")]
        names = ", ".join(part.name for part in parts)
        text += {"parametric": f"<{names}>", "any_of": f"({names})", "all_of": f"({names})"}.get(kind, "")
        made = self.add(kind, detail, parts, text)
        self.pool += [] if fresh else [made]
        return made

    def add(self, kind, detail, parts, text):
        self.lines.append(f"%c{len(self.lines)} = irdl.{text}")
        return Constraint(f"%c{len(self.lines) - 1}", kind, detail, parts)

    def text(self, heading):
        return f"  {heading} {{\n" + "".join(f"    {line}\n" for line in self.lines) + "  }\n"


def sample(rng, constraint, chosen, noise):
    """Something that probably fits, and is what the same constraint gave before."""
    if rng.random() < noise:
        return rng.choice(TYPES + ATTRIBUTES[:3])
    if constraint not in chosen:
        kind, detail, parts = constraint.kind, constraint.detail, constraint.parts
        if kind == "reference":
            chosen[constraint] = detail.instance(rng, noise)
        elif kind == "parametric":
            chosen[constraint] = detail.spell([sample(rng, part, chosen, noise) for part in parts])
        elif parts:
            chosen[constraint] = sample(rng, rng.choice(parts), chosen, noise)
        else:
            chosen[constraint] = rng.choice(TYPES if kind == "any" else BASES[detail] if kind == "base" else [detail])
    return chosen[constraint]


class Parametric:
    def __init__(self, rng, index, earlier):
        self.name, self.sigil, body = f"p{index}", rng.choice("!!#"), Body(rng, earlier)
        self.parameters = [body.constraint(types_only=False) for _ in range(rng.randint(0, 2))]
        listed = ", ".join(f"x{at}: {it.name}" for at, it in enumerate(self.parameters))
        body.lines += [f"irdl.parameters({listed})"] if listed else []
        self.text = body.text(f"irdl.{'type' if self.sigil == '!' else 'attribute'} @{self.name}")

    def spell(self, parameters):
        return f"{self.sigil}d.{self.name}" + (f"<{', '.join(parameters)}>" if parameters else "")

    def instance(self, rng, noise):
        chosen = {}
        parameters = [sample(rng, it, chosen, noise) for it in self.parameters]
        return self.spell(parameters + ["i32"] * (rng.random() < noise))


class Op:
    def __init__(self, rng, index, definitions):
        self.name, body, self.groups = f"op{index}", Body(rng, definitions), {}
        for side in ("operand", "result"):
            arities = rng.choices(list(ARITIES), [3, 1, 1], k=rng.randint(0, 3))
            self.groups[side] = [(arity, body.constraint(types_only=True)) for arity in arities]
            listed = ", ".join(f"{side}{at}: {it[0]} {it[1].name}" for at, it in enumerate(self.groups[side]))
            body.lines += [f"irdl.{side}s({listed})"] if listed else []
        # MLIR checks attributes in the order of their addresses, so only one of them may share variables.
        self.attributes = {f"a{at}": body.constraint(False, fresh=at > 0) for at in range(rng.choice([0, 0, 1, 2]))}
        listed = ", ".join(f'"{name}" = {it.name}' for name, it in self.attributes.items())
        body.lines += [f"irdl.attributes {{{listed}}}"] if listed else []
        self.regions, names = [], []
        for at in range(rng.choice([0, 0, 0, 1, 2])):
            arguments = rng.choice([None, [body.constraint(types_only=True) for _ in range(rng.randint(0, 2))]])
            blocks = rng.choice([None, 1, 2])
            text = "region" + ("" if arguments is None else f"({', '.join(it.name for it in arguments)})")
            names.append(
                f"r{at}: {body.add('region', None, [], text + (f' with size {blocks}' if blocks else '')).name}"
            )
            self.regions.append((arguments, blocks))
        body.lines += [f"irdl.regions({', '.join(names)})"] if names else []
        self.text = body.text(f"irdl.operation @{self.name}")

    def instance(self, rng, noise):
        chosen = {}

        def off():
            return rng.choice([-1, 1]) * (rng.random() < noise)

        def type_for(constraint):
            return text if is_type(text := sample(rng, constraint, chosen, noise)) else "i32"

        attributes = [f"{name} = {sample(rng, it, chosen, noise)}" for name, it in self.attributes.items() if not off()]
        types = {}
        for side, groups in self.groups.items():
            sizes = [max(0, rng.choice(ARITIES[arity]) + off()) for arity, _ in groups]
            types[side] = [type_for(it) for (_, it), size in zip(groups, sizes, strict=True) for _ in range(size)]
            types[side] += ["i32"] * off()
            if sum(arity != "single" for arity, _ in groups) > 1 and not off():
                attributes.append(f"{side}SegmentSizes = array<i32: {', '.join(str(it + off()) for it in sizes)}>")
        regions = []
        for arguments, blocks in self.regions + [(None, None)] * off():
            entry = [type_for(it) for it in arguments or []] + ["i1"] * off()
            labels = [f"^b0({', '.join(f'%x{at}: {it}' for at, it in enumerate(entry))})", "^b1", "^b2"]
            count = (blocks or rng.randint(0 if not entry else 1, 2)) + off()
            regions.append("{" + " ".join(f'{label}: "t.end"() : () -> ()' for label in labels[: max(count, 0)]) + "}")
        lines = [f'%v{at} = "t.source"() : () -> {it}' for at, it in enumerate(types["operand"])]
        operands = ", ".join(f"%v{at}" for at in range(len(lines)))
        parts = ["<{k = 1}>"] * (rng.random() < noise / 4) + ([f"({', '.join(regions)})"] if regions else [])
        signature = " -> ".join(f"({', '.join(types[side])})" for side in ("operand", "result"))
        lines.append(f'"d.{self.name}"({operands}) {" ".join(parts)} {{{", ".join(attributes)}}} : {signature}')
        return "\n".join(lines)


def generate(rng, inputs):
    """An IRDL file for the dialect `d`, and that many inputs."""
    definitions = []
    for index in range(rng.randint(1, 4)):
        definitions.append(Parametric(rng, index, definitions.copy()))
    ops = [Op(rng, index, definitions) for index in range(4)]
    text = "irdl.dialect @d {\n" + "".join(it.text for it in definitions + ops) + "}\n"

    def one_input():
        noise = rng.choice([0, 0, 0.05, 0.15])
        if rng.random() < 0.2:
            return f'"t.holder"() {{it = {rng.choice(definitions).instance(rng, noise)}}} : () -> ()'
        return rng.choice(ops).instance(rng, noise)

    return text, [one_input() for _ in range(inputs)]
