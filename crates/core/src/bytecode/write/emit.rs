//! The second pass: a draft's words become bytes, now that everything has its index.

use super::Base;
use super::draft::{Draft, Word, tag};
use super::output::{Output, Sink, push_scattered};
use super::properties::EncodedHeader;
use crate::bytecode::codes::{Section, attr, has, version};
use crate::ir::{Blob, Ir, Location};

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
    pub ir: Output,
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
#[derive(Default)]
struct Progress {
    out: Vec<u8>,
    /// The unloaded bodies, each with its place in `out`. They stay in their file.
    bodies: Vec<(usize, Blob)>,
    first_visible: usize,
    open: Vec<OpenOp>,
    bytes_left_out: usize,
}

/// An isolated op whose regions have begun.
struct OpenOp {
    start: usize,
    first_body: usize,
    first_visible_outside: usize,
}

impl Progress {
    fn enter(&mut self, first_visible: usize) {
        let first_visible_outside = std::mem::replace(&mut self.first_visible, first_visible);
        self.open.push(OpenOp { start: self.out.len(), first_body: self.bodies.len(), first_visible_outside });
    }

    fn finish(self) -> Output {
        if self.bodies.is_empty() {
            return self.out.into();
        }
        let (mut output, mut start) = (Output::default(), 0);
        for (end, body) in self.bodies {
            output.tail.extend_from_slice(&self.out[std::mem::replace(&mut start, end)..end]);
            output.share(body);
        }
        output.tail.extend_from_slice(&self.out[start..]);
        output
    }
}

impl Emitter<'_> {
    /// `bytes_left_out` will follow the result, and belong to its outermost op.
    pub fn emit(&self, bytes_left_out: usize) -> Emitted {
        let words = &self.draft.words;
        let out = Vec::with_capacity(words.len() * 3);
        let (mut progress, mut start) = (Progress { out, bytes_left_out, ..Progress::default() }, 0);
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
        Emitted { ir: progress.finish(), position_count: count, position_sizes, position_data }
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
                tag::ENTER => progress.enter(payload),
                tag::LEAVE => self.leave(progress),
                tag::BODY => {
                    let file = &self.base.expect("an unloaded body has its file as the base").file;
                    let body = file.data.slice(self.ir.body_source(self.draft.bodies[payload]).1);
                    out.push(Section::Ir as u8);
                    out.count(body.len());
                    progress.bodies.push((out.len(), body));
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
        let OpenOp { start, first_body, first_visible_outside } =
            progress.open.pop().expect("regions end after they begin");
        progress.first_visible = first_visible_outside;
        if self.version >= version::BODY_SECTIONS {
            let (out, bodies) = (&mut progress.out, &mut progress.bodies[first_body..]);
            let (length, elsewhere) = (out.len() - start, bodies.iter().map(|(_, body)| body.len()).sum::<usize>());
            out.push(Section::Ir as u8);
            out.count(length + elsewhere + progress.bytes_left_out);
            let header_length = out.len() - start - length;
            out[start..].rotate_right(header_length);
            bodies.iter_mut().for_each(|(place, _)| *place += header_length);
        }
    }
}
