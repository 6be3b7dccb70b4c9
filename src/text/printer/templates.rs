//! The text of recent ops, with holes for their operands.
//!
//! Most ops differ from an earlier one only in their operands. Copying that one's text spares them the format, the
//! attributes and the types.

use std::ops::Range;

use smallvec::SmallVec;

use super::Names;
use crate::ir::{HashMap, Id, Ir, Op};

const MAX_TYPES: usize = 6;
const MAX_LENGTH: usize = 1024;
/// Keeps the cache small enough to stay near the processor when most ops are unique.
const MAX_TOTAL_LENGTH: usize = 256 << 10;

/// All that the text of an op with no regions and no successors can depend on, but for its operands' names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Signature([u32; 4 + MAX_TYPES]);

impl std::hash::Hash for Signature {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        for pair in self.0.as_chunks::<2>().0 {
            state.write_u64(u64::from(pair[0]) << 32 | u64::from(pair[1]));
        }
    }
}

impl Signature {
    /// `None` for an op that is not worth a template, or cannot have one.
    #[inline]
    pub fn of(ir: &Ir, op: Op, drops_dialect: bool) -> Option<Self> {
        let (operands, results) = (ir.operand_uses(op).len(), ir.results(op).len());
        if operands + results > MAX_TYPES || ir.region_count(op) > 0 || ir.successors(op).len() > 0 {
            return None;
        }
        let mut words = [0; 4 + MAX_TYPES];
        words[0] = ir.op_name(op).index() as u32;
        words[1] = ir.op_props(op).map_or(0, Id::index) as u32;
        words[2] = ir.op_attributes(op).index() as u32;
        words[3] = (operands as u32) << 1 | u32::from(drops_dialect);
        for (word, ty) in words[4..].iter_mut().zip(ir.operand_types(op)) {
            *word = ty.index() as u32;
        }
        for (word, ty) in words[4 + operands..].iter_mut().zip(ir.result_types(op)) {
            *word = ty.index() as u32;
        }
        Some(Self(words))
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
    #[inline]
    pub fn write(&self, signature: &Signature, ir: &Ir, op: Op, names: &Names, out: &mut Vec<u8>) -> bool {
        let Some(template) = self.by_signature.get(signature) else { return false };
        let mut text = &self.text[template.start as usize..];
        for piece in &template.pieces {
            let (length, end) = (piece.length.into(), out.len() + usize::from(piece.length));
            // A copy of fixed size needs no call.
            match text.first_chunk::<32>() {
                Some(chunk) if length <= chunk.len() => out.extend_from_slice(chunk),
                _ => out.extend_from_slice(&text[..length]),
            }
            out.truncate(end);
            text = &text[length..];
            if let Some(position) = piece.operand {
                names.write_use(ir.operand(op, position.into()), out);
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
