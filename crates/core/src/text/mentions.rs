//! The distinct attributes and the resources that the text of an unknown type or attribute mentions.
//!
//! `distinct[0]` and `dense_resource<key>` have a meaning only in their file. So the text is kept together with what
//! they stood for, and gets new numbers and keys wherever it is printed.

use std::ops::Range;

use super::parser::{continues_word, unescape};
use crate::ir::{Attr, AttrKind, HashMap, Interner, Resource, Str, Type, TypeKind, new_identity};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Mention {
    Distinct(u64),
    Resource(Vec<u8>),
}

impl Mention {
    /// What a mention stands for where nothing else has its number or key.
    pub fn to_new_attr(&self, interner: &Interner) -> Attr {
        match self {
            Self::Distinct(_) => of_identity(interner, new_identity()),
            Self::Resource(key) => of_resource(interner, &Resource::new(key)),
        }
    }
}

/// Only the identity counts: what the attribute refers to stays in the text.
pub(super) fn of_identity(interner: &Interner, identity: u64) -> Attr {
    interner.intern_attr(AttrKind::Distinct { identity, referenced: Attr::UNIT })
}

/// Only the resource counts: its type stays in the text.
pub(super) fn of_resource(interner: &Interner, resource: &Resource) -> Attr {
    let ty = interner.intern_type(TypeKind::UnrankedTensor { element: Type::I8 });
    interner.intern_attr(AttrKind::DenseResource { ty, resource })
}

/// Each mention outside strings, and where its number or key lies.
pub(crate) fn find_all(text: &[u8]) -> impl Iterator<Item = (Range<usize>, Mention)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        loop {
            offset += memchr::memchr2(b'"', b'd', &text[offset..])?;
            let start = offset;
            offset = token_end(text, start);
            let is_in_name = text[..start].last().is_some_and(|it| continues_word(*it) || b"@#!%".contains(it));
            if let Some(found) = mention_after(text, start..offset).filter(|_| !is_in_name) {
                offset = found.0.end;
                return Some(found);
            }
        }
    })
}

fn mention_after(text: &[u8], keyword: Range<usize>) -> Option<(Range<usize>, Mention)> {
    let past_spaces = |offset: usize| text.len() - text[offset..].trim_ascii_start().len();
    let past = |offset, mark| Some(past_spaces(offset)).filter(|at| text.get(*at) == Some(&mark)).map(|at| at + 1);
    let token_between = |open, close| {
        let start = past_spaces(past(keyword.end, open)?);
        let end = token_end(text, start);
        past(end, close).filter(|_| end > start).map(|after| (start..end, after))
    };
    match &text[keyword.clone()] {
        b"distinct" => {
            let (number, after) = token_between(b'[', b']')?;
            past(after, b'<')?;
            Some((number.clone(), Mention::Distinct(str::from_utf8(&text[number]).ok()?.parse().ok()?)))
        }
        b"dense_resource" => {
            let (key, _) = token_between(b'<', b'>')?;
            let bytes = match &text[key.clone()] {
                [b'"', inside @ .., b'"'] => unescape(inside),
                word => word.to_vec(),
            };
            Some((key, Mention::Resource(bytes)))
        }
        _ => None,
    }
}

/// The offset past the string or the word at `start`.
pub(super) fn token_end(text: &[u8], start: usize) -> usize {
    if text.get(start) != Some(&b'"') {
        return start + text[start..].iter().take_while(|byte| continues_word(**byte)).count();
    }
    let mut offset = start + 1;
    while let Some(found) = text.get(offset..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        if text[offset + found] == b'"' {
            return offset + found + 1;
        }
        offset += found + 2;
    }
    text.len()
}

/// The body of an unknown type or attribute, as it is put together. Its distinct attributes are numbered from 0, so
/// that equal ones have equal text.
#[derive(Default)]
pub struct OpaqueBody {
    pub(super) text: Vec<u8>,
    mentions: Vec<Attr>,
    numbers: HashMap<Attr, usize>,
}

impl OpaqueBody {
    /// A body that stands in no file.
    pub fn on_its_own(interner: &Interner, text: &[u8]) -> Self {
        let (mut body, mut known) = (Self::default(), HashMap::new());
        body.push(text, |mention| *known.entry(mention.clone()).or_insert_with(|| mention.to_new_attr(interner)));
        body
    }

    /// Appends `text`. `resolve` says what each mention in it stands for.
    pub(super) fn push(&mut self, text: &[u8], mut resolve: impl FnMut(&Mention) -> Attr) {
        let mut copied = 0;
        for (place, mention) in find_all(text) {
            let attr = resolve(&mention);
            self.mentions.push(attr);
            if let Mention::Distinct(_) = mention {
                let next = self.numbers.len();
                self.text.extend_from_slice(&text[copied..place.start]);
                self.text.extend(itoa::Buffer::new().format(*self.numbers.entry(attr).or_insert(next)).bytes());
                copied = place.end;
            }
        }
        self.text.extend_from_slice(&text[copied..]);
    }

    pub(super) fn has_mentions(&self) -> bool {
        !self.mentions.is_empty()
    }

    pub fn as_type(&self, interner: &Interner, dialect: Str) -> TypeKind<'_> {
        TypeKind::Opaque { dialect, body: interner.intern_str(&self.text), mentions: &self.mentions }
    }

    pub fn as_attr(&self, interner: &Interner, dialect: Str, ty: Type) -> AttrKind<'_> {
        AttrKind::Opaque { dialect, body: interner.intern_str(&self.text), ty, mentions: &self.mentions }
    }
}
