//! Mutating text by whole tokens and lines. Changing bytes seldom gives IR that parses, and so seldom reaches a verifier
//! or a folder.

const NUMBERS: &str = "0 1 2 3 -1 -2 7 64 128 255 2147483647 -2147483648 4294967296 4611686018427387904 \
    9223372036854775807 -9223372036854775807 -9223372036854775808 ? 0.0 -0.0 1.5 0x7FC00000";

const TYPES: &str = "i0 i1 i2 i8 i32 i64 i65 i128 si8 ui64 index f16 bf16 f32 f64 f80 f128 f8E8M0FNU f4E2M1FN none \
    complex<f32> tuple<> !t.a vector<i8> vector<2xi1> vector<[4]xf32> tensor<i32> tensor<0xi8> tensor<?xindex> \
    tensor<*xf32> memref<f32> memref<?xi8> memref<*xf32>";

/// Makes one change, which `seed` decides.
pub fn mutate(text: &str, seed: u32) -> Option<String> {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let by_line = random.u8(..8) == 0;
    let mut parts = if by_line { text.split_inclusive('\n').collect() } else { tokens(text) };
    let at = random
        .choice((0..parts.len()).filter(|at| by_line || Class::of(parts[*at]) != Class::Other).collect::<Vec<_>>())?;
    let (old, class) = (parts[at], Class::of(parts[at]));
    match random.u8(..8) {
        0..4 if by_line => drop(parts.remove(at)),
        _ if by_line => parts.insert(random.usize(..parts.len()), old),
        // One more item in a list, or one fewer.
        0 => drop(parts.splice(at..at, [old, if parts.get(at + 1) == Some(&"x") { "x" } else { ", " }])),
        1 => drop(parts.drain(at..parts.len().min(at + random.usize(1..4)))),
        way => {
            let new = match class {
                Class::Number if way > 2 => random.choice(NUMBERS.split(' ').collect::<Vec<_>>())?,
                Class::Type if way > 2 => random.choice(TYPES.split(' ').collect::<Vec<_>>())?,
                _ => random.choice(parts.iter().copied().filter(|it| Class::of(it) == class).collect::<Vec<_>>())?,
            };
            // Types and sizes mostly have to agree with their other mentions.
            if way.is_multiple_of(2) {
                parts.iter_mut().filter(|part| **part == old).for_each(|part| *part = new);
            }
            parts[at] = new;
        }
    }
    Some(parts.concat())
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Number,
    Type,
    Named(u8),
    OpName,
    Word,
    Other,
}

impl Class {
    fn of(token: &str) -> Self {
        match token.as_bytes() {
            [b'0'..=b'9' | b'?', ..] | [b'-', b'0'..=b'9', ..] => Self::Number,
            [b'i' | b'f', b'0'..=b'9', ..] | b"index" | b"bf16" => Self::Type,
            [sigil @ (b'%' | b'^' | b'@' | b'#' | b'!' | b'$'), ..] => Self::Named(*sigil),
            [b'a'..=b'z', ..] if token.contains('.') => Self::OpName,
            [first, ..] if first.is_ascii_alphabetic() && token != "x" => Self::Word,
            _ => Self::Other,
        }
    }
}

fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let continues = |next: char| match first {
            '0'..='9' | '-' => next.is_ascii_digit() || next == '.',
            'x' => false,
            _ => (first.is_alphabetic() || "%^@#!$".contains(first)) && (next.is_alphanumeric() || "_.".contains(next)),
        };
        let end = text.char_indices().skip(1).find(|(_, next)| !continues(*next)).map_or(text.len(), |(at, _)| at);
        tokens.push(&text[..end]);
        text = &text[end..];
    }
    tokens
}
