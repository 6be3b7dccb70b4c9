//! The text of unknown types and attributes, and the numbers of distinct attributes, which may stand in it.

use super::AttrPrinter;
use crate::ir::{Attr, AttrKind, HashMap, Result, Str, new_identity};
use crate::schema::mnemonic;
use crate::text::mentions::{self, Mention};

/// The number in `distinct[...]` for each identity.
#[derive(Clone, Default)]
pub struct DistinctNumbers {
    pub known: HashMap<u64, u64>,
    pub next: u64,
    /// What each identity referred to first.
    referenced: HashMap<u64, Attr>,
    /// An identity of its own for each attribute that refers to something else, since one number cannot.
    variants: HashMap<(u64, Attr), u64>,
}

impl DistinctNumbers {
    pub fn new(known: HashMap<u64, u64>, next: u64) -> Self {
        Self { known, next, ..Self::default() }
    }

    pub(super) fn identity_of(&mut self, identity: u64, referenced: Attr) -> u64 {
        if *self.referenced.entry(identity).or_insert(referenced) == referenced {
            return identity;
        }
        *self.variants.entry((identity, referenced)).or_insert_with(new_identity)
    }
}

impl AttrPrinter<'_> {
    pub(super) fn distinct_number(&mut self, identity: u64) {
        let DistinctNumbers { known, next, .. } = &mut self.distinct_numbers;
        let number = *known.entry(identity).or_insert_with(|| std::mem::replace(next, *next + 1));
        self.number(number);
    }

    pub(super) fn opaque(&mut self, sigil: u8, dialect: Str, body: Str, mentions: &[Attr]) {
        let (interner, spelling) = (self.interner, self.spelling(body));
        let text = spelling.as_ref().map_or(interner.bytes(body), |spelling| &spelling.body);
        self.qualified(sigil, interner.bytes(dialect), |p| p.opaque_text(text, mentions));
    }

    /// `text`, with the number or key that each of its `mentions` has here.
    fn opaque_text(&mut self, text: &[u8], mentions: &[Attr]) {
        let mut copied = 0;
        if !mentions.is_empty() && self.is_in_order() {
            for ((place, _), mention) in mentions::find_all(text).zip(mentions) {
                self.text(&text[copied..place.start]);
                match self.interner.attr(*mention) {
                    AttrKind::Distinct { identity, .. } => self.distinct_number(identity),
                    AttrKind::DenseResource { resource, .. } => self.resource_key(resource),
                    _ => self.text(&text[place.clone()]),
                }
                copied = place.end;
            }
        }
        self.text(&text[copied..]);
    }

    /// The `<...>` in the text of an undefined type or attribute, if nothing but its name comes with that.
    pub(super) fn stripped_text(&mut self, body: Str, mentions: &[Attr]) {
        let body = self.interner.bytes(body);
        if let Some(rest @ [b'<', .., b'>']) = body.strip_prefix(mnemonic(body)) {
            self.opaque_text(rest, mentions);
        }
    }

    /// The text, and what each number and key in it stands for.
    pub(in crate::text) fn finish_with_mentions(self) -> Result<(Vec<u8>, HashMap<Mention, Attr>)> {
        let (interner, mut known) = (self.interner, HashMap::new());
        for (identity, number) in &self.distinct_numbers.known {
            known.insert(Mention::Distinct(*number), mentions::of_identity(interner, *identity));
        }
        for (key, resource) in &self.resources.keyed {
            known.insert(Mention::Resource(key.to_vec()), mentions::of_resource(interner, resource));
        }
        Ok((self.finish()?, known))
    }
}
