//! The text of recent ops, with holes for their operands.
//!
//! Most ops differ from an earlier one only in their operands. Copying that one's text spares them the format, the
//! attributes and the types.

use std::ops::Range;

use smallvec::SmallVec;

use super::Names;
use super::short::push_start;
use crate::ir::{HashMap, Id, Ir, Op};

const MAX_TYPES: usize = 6;
const MAX_LENGTH: usize = 1024;
/// Keeps the cache small enough to fit the processor's cache when most ops are unique.
const MAX_TOTAL_LENGTH: usize = 256 << 10;

/// All that the text of an op with no regions and no successors can depend on, but for its operands' names.
#[derive(Clone, Copy, Eq)]
pub(super) struct Signature {
    /// The name, the properties, the attributes and how many operands there are.
    head: [u64; 2],
    /// Each in 32 bits, the last one lowest.
    types: [u64; MAX_TYPES / 2],
}

impl PartialEq for Signature {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let (Self { head: [a, b], types: [c, d, e] }, Self { head: [v, w], types: [x, y, z] }) = (self, other);
        (a ^ v) | (b ^ w) | (c ^ x) | (d ^ y) | (e ^ z) == 0
    }
}

impl std::hash::Hash for Signature {
    #[inline(always)]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        let Self { head: [a, b], types: [c, d, e] } = *self;
        state.write_u64(a ^ d.rotate_left(17));
        state.write_u64(b.rotate_left(13) ^ c ^ e.rotate_left(43));
    }
}

impl Signature {
    /// `None` for an op that is not worth a template, or cannot have one.
    #[inline(always)]
    pub fn of(ir: &Ir, op: Op, drops_dialect: bool) -> Option<Self> {
        let (operands, results) = (ir.operand_uses(op), ir.results(op));
        if operands.len() + results.len() > MAX_TYPES || ir.region_count(op) > 0 || ir.successors(op).len() > 0 {
            return None;
        }
        let pair = |high: usize, low: usize| (high as u64) << 32 | low as u64;
        let head = [
            pair(ir.op_name(op).index(), ir.op_props(op).map_or(0, Id::index)),
            pair(ir.op_attributes(op).index(), operands.len() << 1 | usize::from(drops_dialect)),
        ];
        let mut types = [0; MAX_TYPES / 2];
        let mut add = |value| {
            let [low, middle, high] = types;
            types = [low << 32 | ir.type_of(value).index() as u64, middle << 32 | low >> 32, high << 32 | middle >> 32];
        };
        for operand in operands {
            add(ir.used_value(operand));
        }
        for result in results {
            add(result);
        }
        Some(Self { head, types })
    }
}

/// A run of fixed text, and the operand that follows it.
#[derive(Clone, Copy)]
struct Piece {
    length: u16,
    operand: Option<u8>,
}

struct Template {
    start: u32,
    pieces: SmallVec<[Piece; 4]>,
}

#[derive(Default)]
pub(super) struct Templates {
    by_signature: HashMap<Signature, Template>,
    text: Vec<u8>,
    /// The op whose text is to become a template.
    pub subject: Option<Op>,
    /// Where it has each of its operands, by position.
    pub holes: Vec<(Range<usize>, usize)>,
}

impl Templates {
    /// Appends the text of `op` from its name on. False if there is no template for it.
    #[inline(always)]
    pub fn write(&self, signature: &Signature, ir: &Ir, op: Op, names: &Names, out: &mut Vec<u8>) -> bool {
        let Some(template) = self.by_signature.get(signature) else { return false };
        let (mut text, operands) = (&self.text[template.start as usize..], ir.operand_uses(op));
        for piece in &template.pieces {
            push_start(out, text, piece.length.into());
            text = &text[piece.length.into()..];
            if let Some(position) = piece.operand {
                names.write_use(ir.used_value(operands.at(position.into())), out);
            }
        }
        true
    }

    /// Keeps `out[start..]`, but for the `holes`, as the template of `signature`.
    pub fn add(&mut self, signature: Signature, out: &[u8], mut start: usize) {
        if out.len() - start > MAX_LENGTH || out[start..].contains(&b'\n') {
            return;
        }
        if self.text.len() > MAX_TOTAL_LENGTH {
            self.text.clear();
            self.by_signature.clear();
        }
        let mut template = Template { start: self.text.len() as u32, pieces: SmallVec::new() };
        let holes = self.holes.iter().map(|(hole, position)| (hole.clone(), Some(*position as u8)));
        for (hole, operand) in holes.chain([(out.len()..out.len(), None)]) {
            self.text.extend_from_slice(&out[start..hole.start]);
            template.pieces.push(Piece { length: (hole.start - start) as u16, operand });
            start = hole.end;
        }
        self.by_signature.insert(signature, template);
    }
}
