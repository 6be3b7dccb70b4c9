//! The reader. Strings, types, attributes and properties are decoded when an op first needs them.

mod affine;
mod attributes;
mod decoder;
mod dense;
mod dialects;
mod locations;
mod ops;
mod orders;
mod parallel;
mod probe;
mod properties;
mod repeats;
mod types;

use std::any::Any;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};

pub(super) use decoder::Decoded;
use decoder::Decoder;
use ops::OpReader;
pub(super) use probe::Probe;
pub(super) use properties::NO_ENTRY;

use super::codes::Section;
use super::dialect_version::Outdated;
use super::file::File;
use crate::ir::threads::lock;
use crate::ir::{
    Blob, Block, BodyLoader, Error, ErrorKind, InsertPoint, Ir, LoaderId, Location, NewOp, Op, Result, SourcePosition,
};

#[derive(Clone, Debug)]
pub struct ReadOptions<'a> {
    /// What errors call the source.
    pub file_name: &'a str,
    pub allow_unregistered_dialects: bool,
    /// Leaves the bodies inside the top module unloaded.
    pub lazy: bool,
    /// Verifies each such body when it is loaded.
    pub verify_bodies: bool,
}

impl Default for ReadOptions<'_> {
    fn default() -> Self {
        Self { file_name: "<bytes>", allow_unregistered_dialects: true, lazy: false, verify_bodies: true }
    }
}

/// Reads a file into a `builtin.module` that is in no block, without verifying it.
pub fn read(ir: &mut Ir, data: Blob, options: &ReadOptions<'_>) -> Result<Op> {
    read_module(ir, data, options).map(|(module, _)| module)
}

/// Puts the file's top ops, of which there is usually one, at the end of `block`, and returns the first. It is not
/// verified, and its own body is loaded.
pub fn read_into(ir: &mut Ir, data: Blob, options: &ReadOptions<'_>, block: Block) -> Result<Op> {
    let (module, is_implicit) = read_module(ir, data, options)?;
    let first = ir.entry_block(ir.regions(module)[0]).and_then(|body| ir.first_op(body));
    let Some(first) = first.filter(|_| is_implicit) else {
        ir.move_op(module, InsertPoint::End(block));
        return Ok(module);
    };
    ir.load_body(first)?;
    ir.move_ops_from(first, InsertPoint::End(block));
    ir.erase_op(module).map(|()| first)
}

/// Also says whether the module had to be put around the file's ops.
fn read_module(ir: &mut Ir, data: Blob, options: &ReadOptions<'_>) -> Result<(Op, bool)> {
    data.check_source()?;
    let locate = |error: Error| error.at(whole_file(options.file_name));
    let file = File::open(data).map_err(locate)?;
    let (outdated, resources) =
        (Outdated::all_in(ir, &file).map_err(locate)?, file.foreign_resources().map_err(locate)?);
    let resources = ir.new_resources(resources)?;
    // An upgrade needs the whole module, and so does finding the users of an unknown dialect's resources.
    let is_lazy = options.lazy && outdated.is_empty() && resources.iter().all(|group| group.is_external);
    let source = Source {
        id: ir.next_loader_id(),
        decoded: Mutex::new(Decoded::new(&file, is_lazy)),
        file,
        name: options.file_name.to_owned(),
        allows_unregistered_dialects: options.allow_unregistered_dialects,
        verifies_bodies: options.verify_bodies,
        is_upgraded: !outdated.is_empty(),
    };
    if !is_lazy {
        ir.reserve(source.file.string_count());
    }
    let region = ir.create_region();
    let block = ir.append_block(region);
    source.read_with(ir, |decoder| OpReader::new(decoder, source.file.ir.len(), is_lazy).read_top_level(block))?;
    let explicit = only_module(ir, block);
    let module = match explicit {
        Some(module) => {
            ir.detach_op(module);
            ir.erase_region(region)?;
            // The module itself is in no table. Its block was the last to be read.
            source.decoded()?.tables.pop();
            module
        }
        None => {
            let location = Location::Position { file: ir.intern_str(options.file_name), line: 0, column: 0 };
            ir.create_op(NewOp { regions: &[region], ..NewOp::new(ir.lookup_op_name("builtin.module")?, location) })
        }
    };
    let has_opaque_entries = source.decoded()?.has_opaque_entries;
    if !resources.is_empty() {
        ir.foreign_resources.extend(resources);
        ir.note_used_resources(module, has_opaque_entries);
    }
    let Source { file, .. } = &source;
    let tells_writer = file.is_of_other_release() || file.dialects.iter().any(|dialect| dialect.version.is_some());
    if is_lazy || tells_writer || file.data.is_mapped() || has_opaque_entries {
        ir.add_loader(Arc::new(source));
    }
    outdated.iter().try_for_each(|dialect| dialect.upgrade(ir, module))?;
    Ok((module, explicit.is_none()))
}

fn only_module(ir: &Ir, block: Block) -> Option<Op> {
    ir.first_op(block)
        .filter(|op| ir.next_op(*op).is_none() && ir.op_name_text(*op) == "builtin.module")
        .filter(|op| ir.region_count(*op) == 1)
}

pub(super) fn whole_file(name: &str) -> Option<SourcePosition> {
    Some(SourcePosition { file: name.to_owned(), line: 0, column: 0 })
}

/// A file as one module sees it. The module keeps it while bodies or opaque entries depend on it.
pub(super) struct Source {
    pub id: LoaderId,
    pub file: Arc<File>,
    decoded: Mutex<Decoded>,
    name: String,
    allows_unregistered_dialects: bool,
    verifies_bodies: bool,
    /// Whether a dialect edits the ops before they are verified.
    is_upgraded: bool,
}

impl Source {
    pub fn all_of(ir: &Ir) -> impl Iterator<Item = &Self> {
        ir.loaders().filter_map(|loader| (&**loader as &dyn Any).downcast_ref())
    }

    pub fn with_id(ir: &Ir, id: LoaderId) -> &Self {
        (&**ir.loader(id) as &dyn Any).downcast_ref().expect("only bytecode has lazy bodies")
    }

    pub fn position(&self) -> Option<SourcePosition> {
        whole_file(&self.name)
    }

    /// For a writer, which shares the module with other threads.
    pub fn inspect<T>(&self, look: impl FnOnce(&Decoded) -> T) -> T {
        look(&lock(&self.decoded))
    }

    /// For a reader. It has the module to itself, so the lock is taken only if a hook that it runs comes back here.
    fn decoded(&self) -> Result<MutexGuard<'_, Decoded>> {
        match self.decoded.try_lock() {
            Ok(decoded) => Ok(decoded),
            Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => {
                Err(Error::new(ErrorKind::Argument, "cannot load a body while its file is being decoded"))
            }
        }
    }

    fn read_with(&self, ir: &mut Ir, read: impl FnOnce(Decoder) -> Result<()>) -> Result<()> {
        read(Decoder::new(ir, self, &mut *self.decoded()?)).map_err(|error| error.at(self.position()))
    }
}

impl BodyLoader for Source {
    fn load(&self, ir: &mut Ir, op: Op, bytes: Range<usize>, is_deep: bool) -> Result<()> {
        self.check_source()?;
        let cursor = self.file.cursor(bytes, Section::Ir);
        self.read_with(ir, |decoder| OpReader::new(decoder, cursor.remaining(), !is_deep).read_body(op, cursor))
    }

    fn verify(&self, ir: &Ir, op: Op) -> Result<()> {
        if self.verifies_bodies { crate::verify::verify_as_read(ir, op) } else { Ok(()) }
    }

    fn check_source(&self) -> Result<()> {
        self.file.data.check_source()
    }
}
