//! Reading the functions of a large module on several threads.

use std::ops::Range;

use super::decoder::{Decoded, Decoder};
use super::ops::OpReader;
use crate::bytecode::codes::{Section, has, version};
use crate::bytecode::file::Cursor;
use crate::ir::{Block, InsertPoint, Ir, Result, threads};

/// A run of fewer bytes is not worth a thread's time, nor the half-empty pages that it leaves.
const SMALLEST_RUN: usize = 128 << 10;

/// Neighbouring ops: how many, and their bytes.
type Run = (usize, Range<usize>);

/// Reads the `op_count` ops of `block`, which sees no values, unless they cannot be split. `depth` is theirs.
pub fn read_ops(decoder: &mut Decoder, block: Block, op_count: usize, depth: usize, at: &mut Cursor) -> Result<bool> {
    if at.remaining() < 2 * SMALLEST_RUN || decoder.file.version < version::BODY_SECTIONS {
        return Ok(false);
    }
    let (thread_count, mut after) = (threads::available(), *at);
    let runs = (thread_count > 1).then(|| split(&mut after, op_count, thread_count)).flatten();
    let Some(runs) = runs.filter(|runs| runs.len() > 1) else { return Ok(false) };

    let (parent, source) = (&*decoder.ir, decoder.source);
    let new_reader = || (parent.fork(), Decoded::new(&source.file, false));
    let read = |(ir, decoded): &mut (Ir, Decoded), (count, bytes): Run| {
        // A page that two runs shared would tie distant functions to one thread in later passes.
        ir.force_segment();
        let (holder, cursor) = (ir.create_block(), source.file.cursor(bytes, Section::Ir));
        let reader = OpReader::new(Decoder::new(ir, source, decoded), cursor.remaining(), false);
        reader.read_run(holder, count, depth, cursor).map(|()| holder)
    };
    let (holders, readers) = threads::map_and_finish(runs, thread_count, new_reader, read, |reader| reader)?;
    for (ir, decoded) in readers {
        decoder.ir.join(ir);
        decoder.decoded.absorb(decoded);
    }
    for holder in holders {
        decoder.ir.first_op(holder).inspect(|first| decoder.ir.move_ops_from(*first, InsertPoint::End(block)));
        decoder.ir.erase_blocks(&[holder])?;
    }
    *at = after;
    Ok(true)
}

/// `None` unless every op can be passed over. Damage is left for the reader to report.
fn split(cursor: &mut Cursor, op_count: usize, thread_count: usize) -> Option<Vec<Run>> {
    let (mut runs, mut run_size) = (Vec::<Run>::new(), 0);
    for _ in 0..op_count {
        if runs.last().is_none_or(|(_, bytes)| bytes.len() >= run_size) {
            run_size = SMALLEST_RUN.max(threads::next_share(cursor.remaining(), thread_count));
            runs.push((0, cursor.position()..cursor.position()));
        }
        skip_op(cursor)?;
        let (count, bytes) = runs.last_mut()?;
        (*count, bytes.end) = (*count + 1, cursor.position());
    }
    Some(runs)
}

fn skip_op(cursor: &mut Cursor) -> Option<()> {
    let (_name, mask) = (cursor.varint().ok()?, cursor.byte().ok()?);
    (mask & !(has::ATTRIBUTES | has::PROPERTIES | has::REGIONS) == 0).then_some(())?;
    for _location_and_header in 0..1 + (mask & !has::REGIONS).count_ones() {
        cursor.varint().ok()?;
    }
    if mask & has::REGIONS != 0 {
        let (count, is_isolated) = cursor.flagged().ok()?;
        (count > 0 && is_isolated).then(|| cursor.nested_section(Section::Ir).ok())??;
    }
    Some(())
}
