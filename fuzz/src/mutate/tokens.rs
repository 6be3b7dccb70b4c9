//! Mutating text by whole tokens and lines. Changing bytes seldom gives IR that parses, and so seldom reaches a verifier
//! or a folder.

use fastrand::Rng;

use super::{NUMBERS, TYPES, pick};
use crate::definitions::siblings;

pub fn mutate(text: &str, random: &mut Rng) -> Option<String> {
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
                Class::Number if way > 2 => pick(random, NUMBERS),
                Class::Type if way > 2 => pick(random, TYPES),
                _ if way > 3 && !siblings(old).is_empty() => {
                    let group = random.choice(siblings(old))?;
                    random.choice(&group[..])?
                }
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
