"""Takes bytecode files apart and puts them together, so that tests can make files that our writer would not."""

STRINGS, DIALECTS, ENTRY_DATA, ENTRY_SIZES, IR, PROPERTIES = 0, 1, 2, 3, 4, 8


def varint(value):
    length = max(1, -(-value.bit_length() // 7))
    if length > 8:
        return b"\0" + value.to_bytes(8, "little")
    return ((value << 1 | 1) << (length - 1)).to_bytes(length, "little")


def varints(*values):
    return b"".join(map(varint, values))


def read_varint(data, at):
    """The value, and the position after it."""
    length = (data[at] & -data[at]).bit_length()
    return int.from_bytes(data[at : at + length], "little") >> length, at + length


def section(kind, content):
    return bytes([kind]) + varint(len(content)) + content


def sections_of(data):
    """Where the content of each section lies."""
    at, found = data.index(0, 5) + 1, {}
    while at < len(data):
        kind = data[at]
        length, at = read_varint(data, at + 1)
        if kind & 0x80:
            alignment, at = read_varint(data, at)
            at += -at % alignment
        found[kind & 0x7F] = slice(at, at + length)
        at += length
    return found


def assemble(*, strings, dialects, op_names, attrs, types=(), properties=(), ir, producer=b"MLIR22.1.0"):
    """A file of version 6.

    A dialect is its name's index and its version or `None`; an op name is its dialect, its name's index and whether it
    was registered; an attribute or a type is its dialect and its binary form.
    """
    lengths = varints(len(strings), *(len(string) + 1 for string in reversed(strings)))
    names = varint(len(dialects))
    for name, version in dialects:
        names += varint(name << 1 | (version is not None)) + (b"" if version is None else section(7, version))
    names += varint(len(op_names)) + b"".join(
        varints(dialect, 1, name << 1 | known) for dialect, name, known in op_names
    )
    entries = [*attrs, *types]
    sizes = b"".join(varints(dialect, 1, len(form) << 1 | 1) for dialect, form in entries)
    sections = {
        STRINGS: lengths + b"".join(string + b"\0" for string in strings),
        DIALECTS: names,
        ENTRY_SIZES: varints(len(attrs), len(types)) + sizes,
        ENTRY_DATA: b"".join(form for _, form in entries),
        PROPERTIES: varint(len(properties)) + b"".join(varint(len(entry)) + entry for entry in properties),
        IR: ir,
    }
    return b"ML\xefR" + varint(6) + producer + b"\0" + b"".join(section(*item) for item in sections.items())


def op(name, location, *, properties=None, result_type=None, body=None):
    """An op without operands. `body` lists the ops of its one isolated block, and how many values they define."""
    mask = 0x40 * (properties is not None) | 0x02 * (result_type is not None) | 0x10 * (body is not None)
    encoded = varint(name) + bytes([mask]) + varint(location)
    encoded += b"" if properties is None else varint(properties)
    encoded += b"" if result_type is None else varints(1, result_type)
    if body is not None:
        ops, value_count = body
        encoded += varint(1 << 1 | 1) + section(IR, varints(1, value_count, len(ops) << 1) + b"".join(ops))
    return encoded


def top(module):
    return varint(1 << 1) + module


def private_file(version=None, dialect=b"secret", name=b"op", producer=b"MLIR22.1.0"):
    """A module with two ops whose properties and result type are in an encoding that only their dialect knows."""
    ops = [op(1, 0, properties=index, result_type=0) for index in (0, 1)]
    return assemble(
        strings=[b"builtin", dialect, b"module", name, b"hidden string"],
        dialects=[(0, None), (1, version)],
        op_names=[(0, 2, True), (1, 3, True)],
        attrs=[(0, varints(15)), (1, varints(77, 4))],
        types=[(1, varints(78, 1))],
        properties=[varints(1, 1, 1), varints(1, 0, 99)],
        ir=top(op(0, 0, body=(ops, 2))),
        producer=producer,
    )
