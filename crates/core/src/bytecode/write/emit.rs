//! The second pass: a draft's words become bytes, now that everything has its index.

use super::Base;
use super::draft::{Draft, Word, tag};
use super::output::{Sink, push_scattered};
use super::properties::EncodedHeader;
use crate::bytecode::codes::{Section, attr, has, version};
use crate::ir::{Ir, Location};

/// The file's index for each key of a draft's tables.
#[derive(Default)]
pub struct Indices {
    pub headers: Vec<EncodedHeader>,
    pub types: Vec<u32>,
    pub locations: Vec<u32>,
    pub files: Vec<u32>,
    pub first_position: usize,
}

/// A draft's share of three sections.
pub struct Emitted {
    pub ir: Vec<u8>,
    pub position_count: usize,
    pub position_sizes: Vec<u8>,
    pub position_data: Vec<u8>,
}

pub struct Emitter<'a> {
    pub ir: &'a Ir,
    pub base: Option<&'a Base>,
    pub version: u64,
    pub draft: &'a Draft,
    pub indices: &'a Indices,
}

/// The state between two words.
struct Progress {
    out: Vec<u8>,
    first_visible: usize,
    /// For each open isolated op, where its regions begin, and `first_visible` outside it.
    open: Vec<(usize, usize)>,
    bytes_left_out: usize,
}

impl Emitter<'_> {
    /// `bytes_left_out` will follow the result, and belong to its outermost op.
    pub fn emit(&self, bytes_left_out: usize) -> Emitted {
        let words = &self.draft.words;
        let out = Vec::with_capacity(words.len() * 3);
        let (mut progress, mut start) = (Progress { out, first_visible: 0, open: Vec::new(), bytes_left_out }, 0);
        for (end, order) in self.draft.orders.iter().filter(|_| self.version >= version::USE_LIST_ORDERS) {
            self.words(&words[start..*end], &mut progress);
            progress.out.extend_from_slice(order);
            start = *end;
        }
        self.words(&words[start..], &mut progress);

        let count = self.draft.positions.len();
        let (mut position_sizes, mut position_data) = (Vec::with_capacity(count), Vec::with_capacity(count * 10));
        for position in &self.draft.positions {
            let start = position_data.len();
            position_data.varint(attr::POSITION);
            position_data.varint(self.indices.files[position.file as usize].into());
            position_data.varint(position.line.into());
            position_data.varint(position.column.into());
            position_sizes.flagged((position_data.len() - start) as u64, true);
        }
        Emitted { ir: progress.out, position_count: count, position_sizes, position_data }
    }

    fn words(&self, words: &[Word], progress: &mut Progress) {
        let has_orders = self.version >= version::USE_LIST_ORDERS;
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let (out, payload) = (&mut progress.out, word.payload());
            match word.tag() {
                tag::NUMBER => out.count(payload),
                tag::VALUE => push_scattered(out, payload - progress.first_visible),
                tag::TYPE => out.varint(self.indices.types[payload].into()),
                tag::OP | tag::OP_WITH_ORDERS => {
                    let header = &self.indices.headers[payload];
                    let orders = if has_orders && word.tag() == tag::OP_WITH_ORDERS { has::USE_LIST_ORDERS } else { 0 };
                    out.varint(header.name.into());
                    out.push(header.mask | orders);
                    push_scattered(out, self.location(words.next().expect("a location follows")));
                    let end = out.len() + usize::from(header.length);
                    out.extend_from_slice(&header.rest);
                    out.truncate(end);
                    for operand in words.by_ref().take(header.operand_count as usize) {
                        push_scattered(out, operand.payload() - progress.first_visible);
                    }
                }
                tag::ARGUMENT => self.argument(payload, words.next().expect("a location follows"), out),
                tag::ARGUMENTS_END if has_orders => out.push(if payload == 0 { 0 } else { has::USE_LIST_ORDERS }),
                tag::ENTER => progress.open.push((out.len(), std::mem::replace(&mut progress.first_visible, payload))),
                tag::LEAVE => self.leave(progress),
                tag::BODY => {
                    let file = &self.base.expect("an unloaded body has its file as the base").file;
                    let body = &file.data[self.ir.body_source(self.draft.bodies[payload]).1];
                    out.push(Section::Ir as u8);
                    out.count(body.len());
                    out.extend_from_slice(body);
                }
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn location(&self, word: Word) -> usize {
        match word.tag() {
            tag::POSITION => self.indices.first_position + word.payload(),
            _ => self.indices.locations[word.payload()] as usize,
        }
    }

    fn argument(&self, ty: usize, location: Word, out: &mut Vec<u8>) {
        let ty = self.indices.types[ty].into();
        if self.version < version::OPTIONAL_ARGUMENT_LOCATIONS {
            out.varint(ty);
            return out.count(self.location(location));
        }
        let is_unknown =
            location.tag() == tag::LOCATION && self.draft.locations.keys[location.payload()].0 == Location::UNKNOWN;
        out.flagged(ty, !is_unknown);
        if !is_unknown {
            out.count(self.location(location));
        }
    }

    /// Wraps the regions that end here in a section.
    fn leave(&self, progress: &mut Progress) {
        let (start, outer) = progress.open.pop().expect("regions end after they begin");
        progress.first_visible = outer;
        if self.version >= version::BODY_SECTIONS {
            let (out, end) = (&mut progress.out, progress.bytes_left_out);
            let length = out.len() - start;
            out.push(Section::Ir as u8);
            out.count(length + end);
            let header_length = out.len() - start - length;
            out[start..].rotate_right(header_length);
        }
    }
}
