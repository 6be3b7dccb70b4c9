//! The writer.
//!
//! A module that is loaded and understood gets tables of its own. One with unloaded bodies or opaque entries keeps
//! those of its source file as a prefix, so that their bytes stay valid, and leaves blank what it no longer uses.

mod attributes;
mod base;
mod blanking;
mod dialects;
mod draft;
mod emit;
mod entry;
mod liveness;
mod orders;
mod output;
mod properties;
mod resources;
mod stale;
mod tables;
mod types;

use base::Base;
use draft::{Draft, Drafter, Numbered};
use emit::{Emitter, Indices};
pub use output::Output;
pub(super) use output::Sink;
use tables::{Tables, refusal};

use super::codes::{MAGIC, Section, version};
use super::file::{File, release_of};
use super::read::Source;
use super::{Releases, producers};
use crate::ir::{Block, Ir, Op, Result, threads};

/// How many parts a large module is cut into at least. One thread gains too: a part's memory serves again for the next.
const PART_COUNT: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct WriteOptions {
    /// By default the newest, or that of the source if its tables are kept.
    pub version: Option<u64>,
    /// A file that MLIR 19, 22 and later all read.
    pub portable: bool,
    /// A file with tables of its own, or an error that says why there can be none.
    pub compact: bool,
    /// Copies the tables of the source file whole, with whatever was deleted from the module.
    pub keep_deleted: bool,
}

impl WriteOptions {
    fn allow_base(&self) -> bool {
        !self.portable && !self.compact
    }
}

/// Loads those bodies in `root` that [`encode`] could not copy under these options, and those that the verifier has to
/// see because of an edit outside them.
pub fn load_for_writing(ir: &mut Ir, root: Op, options: &WriteOptions) -> Result<()> {
    // A part of a module is written without the tables of the whole, which may hold all its weights.
    let is_whole = ir.op_block(root).is_none() && ir.op_name_text(root) == "builtin.module";
    ir.check_sources()?;
    let can_copy = match Source::all_of(ir).collect::<Vec<_>>()[..] {
        [only] if is_whole && options.allow_base() => {
            options.version.is_none_or(|it| it == only.file.version) && !stale::refers_to_changed_symbol(ir, root, only)
        }
        _ => false,
    };
    if can_copy {
        ir.load_edited(root)?;
    }
    if can_copy && !would_split_identity(ir, root) { Ok(()) } else { ir.load_all(root) }
}

/// Finds out by a trial, which only a module with distinct attributes from another writer needs.
fn would_split_identity(ir: &Ir, root: Op) -> bool {
    let Some(source) = Source::all_of(ir).find(|source| source.file.identities.has_unshared()) else { return false };
    let base = Base::new(ir, source.file.clone());
    Tables::new(ir, Some(&base), base.file.version, false).is_ok_and(|mut tables| {
        tables.release = base.file.release;
        encode_ops(&mut tables, root).is_ok() && splits_identity(&tables)
    })
}

/// Whether a new entry has a distinct attribute of the base file, which gave that no number to share it by.
fn splits_identity(tables: &Tables) -> bool {
    let is_source = |file: &&File| Source::all_of(tables.ir).any(|source| source.file.origin == file.origin);
    let written = tables.distinct_numbers.known.keys().chain(&tables.binary_identities);
    tables.base_file().filter(is_source).is_some_and(|file| file.identities.any_is_unshared(written.copied()))
}

pub fn write(ir: &Ir, root: Op, options: &WriteOptions) -> Result<Vec<u8>> {
    let output = encode(ir, root, options)?;
    let mut bytes = Vec::with_capacity(output.size());
    output.write_to(&mut bytes)?;
    Ok(bytes)
}

/// Encodes `root` without verifying it. [`load_for_writing`] comes first if it may have unloaded bodies.
pub fn encode(ir: &Ir, root: Op, options: &WriteOptions) -> Result<Output> {
    // A consumer takes an artifact's version from its producer, and an old one reads no newer format.
    for (producer, version) in producers::all_of(ir) {
        if let Some((dialect, Releases::Versioned { producer: start, check })) = ir.artifact_dialect(producer)?
            && ir.walk_loaded(root).any(|op| ir.op_info(op).dialect() == dialect)
        {
            check(ir, root, &String::from_utf8_lossy(&producer[start.len()..]), options.version)?;
            let options = WriteOptions { version: options.version.or(Some(version)), ..options.clone() };
            return encode_as(ir, root, &options, producer);
        }
    }
    encode_as(ir, root, options, producers::for_new_file(ir, options.portable).as_bytes())
}

/// Like [`encode`], with the producer that a file with tables of its own is to name.
pub fn encode_as(ir: &Ir, root: Op, options: &WriteOptions, producer: &[u8]) -> Result<Output> {
    if let Some(asked) = options.version.filter(|asked| *asked > version::NEWEST) {
        return Err(refusal(format!("unsupported bytecode version {asked}: it must be 0 to {}", version::NEWEST)));
    }
    ir.check_sources()?;
    let mut file = file_of_unloaded_bodies(ir, root, options)?;
    let mut distinct_numbers = None;
    loop {
        let base = file.clone().map(|file| Base::new(ir, file));
        let version = options.version.or(base.as_ref().map(|base| base.file.version)).unwrap_or(version::NEWEST);
        let mut tables = Tables::new(ir, base.as_ref(), version, options.portable)?;
        tables.release = tables.base_file().map_or(release_of(producer), |file| file.release);
        tables.is_artifact = ir.artifact_dialect(producer)?.is_some();
        if let Some(earlier) = distinct_numbers.take() {
            tables.distinct_numbers = earlier;
        }
        let error = match encode_ops(&mut tables, root) {
            // Text turned out to share a binary entry's identity. With its number known, that entry becomes text too.
            Ok(_) if tables.binary_identities.iter().any(|it| tables.distinct_numbers.known.contains_key(it)) => {
                distinct_numbers = Some(tables.distinct_numbers);
                continue;
            }
            Ok(_) if splits_identity(&tables) => {
                return Err(refusal(
                    "a new attribute or type shares a distinct attribute with the source file, whose tables cannot \
                     say so, and are needed for its unloaded bodies or opaque entries"
                        .into(),
                ));
            }
            Ok(ops) => {
                tables.resources.foreign = match ir.foreign_resources_for(root) {
                    (groups, None) => groups.into_owned(),
                    (_, Some(_)) if options.keep_deleted => ir.foreign_resources.clone(),
                    (_, Some(error)) => return Err(error),
                };
                if let Some(base) = base.as_ref().filter(|_| !options.keep_deleted) {
                    tables.kept = tables.items_to_keep(base, root)?;
                }
                return assemble(tables, ops, producer);
            }
            Err(error) => error,
        };
        file = tables.needed_base.filter(|_| options.allow_base()).and_then(File::with_origin);
        file.as_ref().ok_or(error)?.data.check_source()?;
    }
}

fn file_of_unloaded_bodies(ir: &Ir, root: Op, options: &WriteOptions) -> Result<Option<std::sync::Arc<File>>> {
    let mut unloaded = ir.unloaded_ops().filter(|(op, _)| ir.is_within(*op, root)).map(|(_, loader)| loader);
    let Some(first) = unloaded.next() else { return Ok(None) };
    let file = &Source::with_id(ir, first).file;
    if unloaded.all(|other| other == first)
        && options.allow_base()
        && options.version.is_none_or(|it| it == file.version)
    {
        return Ok(Some(file.clone()));
    }
    Err(refusal("the module has unloaded bodies that cannot be copied into this file; load them first".into()))
}

/// The only block of `root`, if its ops are independent of one another because it has no values.
fn divisible_block(ir: &Ir, root: Op) -> Option<Block> {
    let &[region] = ir.loaded_regions(root) else { return None };
    let block = ir.single_block(region)?;
    (ir.arguments(block).is_empty() && ir.block_ops(block).all(|op| ir.results(op).is_empty())).then_some(block)
}

/// The IR section. The result does not depend on the number of threads.
fn encode_ops(tables: &mut Tables, root: Op) -> Result<Output> {
    let (ir, base, version) = (tables.ir, tables.base, tables.version);
    let thread_count = if ir.is_worth_splitting() { threads::available() } else { 1 };
    let left_out = divisible_block(ir, root);
    let ops: Vec<Op> = left_out.into_iter().flat_map(|block| ir.block_ops(block)).collect();
    let part_count = if ir.is_worth_splitting() { PART_COUNT.max(thread_count) } else { 1 };
    let parts = ops.chunks(ops.len().div_ceil(part_count).max(1));

    let mut drafts = vec![Drafter::new(ir, base).root(root, left_out)?];
    drafts.extend(threads::map(parts, thread_count, || Drafter::new(ir, base), Drafter::part)?);
    let indices = assign_indices(tables, &drafts)?;

    let emit =
        |(draft, indices): (Draft, &Indices), after| Emitter { ir, base, version, draft: &draft, indices }.emit(after);
    let mut parts = drafts.into_iter().zip(&indices);
    let outer = parts.next().expect("the root has a draft");
    let mut emitted = threads::map(parts, thread_count, || (), |(), part| Ok(emit(part, 0)))?;
    emitted.insert(0, emit(outer, emitted.iter().map(|part| part.ir.size()).sum()));
    let mut out = Output::default();
    for part in emitted {
        out.append(part.ir);
        tables.attrs.add_many(tables.builtin, part.position_count, part.position_sizes, part.position_data);
    }
    Ok(out)
}

/// Goes through the drafts kind by kind, so that the order does not depend on where one ends. Positions come last,
/// since each is used about once, and short indices are better spent on the rest.
fn assign_indices(tables: &mut Tables, drafts: &[Draft]) -> Result<Vec<Indices>> {
    fn each<K: Copy, T>(ir: &Ir, keys: &Numbered<K>, mut index: impl FnMut(K) -> Result<T>) -> Result<Vec<T>> {
        let mut indices = Vec::with_capacity(keys.keys.len());
        for &(key, op) in &keys.keys {
            indices.push(index(key).map_err(|error| about(ir, op, error))?);
        }
        Ok(indices)
    }
    let (ir, mut all) = (tables.ir, drafts.iter().map(|_| Indices::default()).collect::<Vec<_>>());
    tables.reserve(drafts.iter().map(|draft| draft.locations.keys.len()).max().unwrap_or(0));
    for (draft, indices) in drafts.iter().zip(&mut all) {
        indices.files = each(ir, &draft.files, |file| tables.name(file))?;
    }
    for (draft, indices) in drafts.iter().zip(&mut all) {
        indices.types = each(ir, &draft.types, |ty| tables.ty(ty))?;
    }
    for (draft, indices) in drafts.iter().zip(&mut all) {
        indices.headers = each(ir, &draft.headers, |header| tables.header(header.unpacked()))?;
    }
    for (draft, indices) in drafts.iter().zip(&mut all) {
        indices.locations = each(ir, &draft.locations, |location| tables.location(location))?;
    }
    let mut next = tables.attrs.count;
    for (draft, indices) in drafts.iter().zip(&mut all) {
        (indices.first_position, next) = (next, next + draft.positions.len());
    }
    Ok(all)
}

/// Places an error at `op`, and puts its name before a message that starts with "has".
fn about(ir: &Ir, op: Op, mut error: crate::ir::Error) -> crate::ir::Error {
    for diagnostic in error.diagnostics_mut().iter_mut().filter(|it| it.message.starts_with("has ")) {
        diagnostic.message.insert_str(0, &format!("'{}' op ", ir.op_name_text(op)));
    }
    error.at(ir.op_position(op))
}

fn assemble(tables: Tables, ops: Output, producer: &[u8]) -> Result<Output> {
    let mut out = Output::default();
    out.tail.reserve(1000);
    out.tail.extend_from_slice(MAGIC);
    out.tail.varint(tables.version);
    out.tail.extend_from_slice(tables.base_file().map_or(producer, |file| &file.producer));
    out.tail.push(0);
    out.section(Section::Ir, ops);
    tables.write(&mut out)?;
    Ok(out)
}
