//! An opened file: where its sections and the entries of its tables lie. Nothing here depends on a module.

mod cursor;
mod entries;
mod resources;
mod window;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};

pub use cursor::Cursor;
pub use entries::{Entry, EntryCache, EntryTable};
use resources::Resources;
pub use window::{Window, short_varints};

use super::codes::{MAGIC, REFERENCE_RELEASE, Section, version};
use super::identities::Identities;
use crate::ir::threads::lock;
use crate::ir::{Blob, Error, ErrorKind, Result};

/// A smaller constant is copied, so that it does not keep the whole file in memory.
const SMALLEST_SHARED_CONSTANT: usize = 1024;

/// An opaque entry can be moved to any module. It keeps its file open, and finds it here.
static OPEN_FILES: Mutex<BTreeMap<u64, Weak<File>>> = Mutex::new(BTreeMap::new());

pub struct File {
    pub data: Blob,
    /// Unique in the process.
    pub origin: u64,
    pub version: u64,
    pub producer: Box<[u8]>,
    /// The release of MLIR that the producer names. It is only a hint: a development version spans months.
    pub release: Option<u32>,
    pub dialects: Vec<Dialect>,
    pub op_names: Vec<OpName>,
    pub attrs: EntryTable,
    pub types: EntryTable,
    pub resources: Resources,
    pub identities: Identities,
    pub ir: Range<usize>,
    pub section_sizes: [Option<usize>; Section::BY_ID.len()],
    pub string_lengths: Range<usize>,
    /// Where each string starts, and where the last ends.
    pub string_bounds: Vec<usize>,
    /// Where each entry of properties starts, with its length, and where the last ends.
    pub property_bounds: Vec<usize>,
}

pub struct Dialect {
    pub name: String,
    pub name_index: usize,
    pub is_builtin: bool,
    pub version: Option<Range<usize>>,
}

#[derive(Clone, Copy)]
pub struct OpName {
    pub dialect: usize,
    pub name_index: usize,
    /// Whether its writer knew the op, and so wrote its properties as fields. True in versions without the flag.
    pub was_registered: bool,
}

impl Drop for File {
    fn drop(&mut self) {
        lock(&OPEN_FILES).remove(&self.origin);
    }
}

struct SharedFile(Arc<File>);

impl AsRef<[u8]> for SharedFile {
    fn as_ref(&self) -> &[u8] {
        &self.0.data
    }
}

impl File {
    pub fn open(data: Blob) -> Result<Arc<Self>> {
        static NEXT_ORIGIN: AtomicU64 = AtomicU64::new(0);
        let mut header = Cursor::new(&data, 0..data.len(), Section::Header);
        if !data.starts_with(MAGIC) {
            return Err(header.error("this is not MLIR bytecode: the magic number is missing"));
        }
        header.take(MAGIC.len() as u64)?;
        let version = header.varint()?;
        if version > version::NEWEST {
            let message = format!("bytecode version {version} is newer than the supported version {}", version::NEWEST);
            return Err(Error::new(ErrorKind::Bytecode, message));
        }
        let producer: Box<[u8]> = data[header.rest()].split(|byte| *byte == 0).next().unwrap_or_default().into();
        header.take(producer.len() as u64 + 1)?;
        let mut file = Self {
            data: data.clone(),
            origin: NEXT_ORIGIN.fetch_add(1, Ordering::Relaxed),
            version,
            release: release_of(&producer),
            producer,
            dialects: Vec::new(),
            op_names: Vec::new(),
            attrs: EntryTable::default(),
            types: EntryTable::default(),
            resources: Resources::default(),
            identities: Identities::default(),
            ir: 0..0,
            section_sizes: Default::default(),
            string_lengths: 0..0,
            string_bounds: Vec::new(),
            property_bounds: vec![0],
        };
        file.index_sections(header)?;
        let file = Arc::new(file);
        lock(&OPEN_FILES).insert(file.origin, Arc::downgrade(&file));
        Ok(file)
    }

    /// The file that an opaque entry came from.
    pub fn with_origin(origin: u64) -> Option<Arc<Self>> {
        lock(&OPEN_FILES).get(&origin)?.upgrade()
    }

    fn index_sections(&mut self, mut header: Cursor) -> Result<()> {
        let mut sections = [None; Section::BY_ID.len()];
        while !header.is_at_end() {
            let (section, cursor) = header.section()?;
            if sections[section as usize].replace(cursor).is_some() {
                return Err(cursor.error("the section appears twice"));
            }
        }
        self.section_sizes = sections.map(|cursor| cursor.map(|cursor| cursor.remaining()));
        let required = |section: Section| {
            let name = section.name();
            sections[section as usize]
                .ok_or_else(|| header.error(format_args!("the {name} section is missing; the file may be truncated")))
        };
        self.index_strings(required(Section::Strings)?)?;
        self.index_dialects(required(Section::Dialects)?)?;
        let (mut sizes, mut data) = (required(Section::EntrySizes)?, required(Section::EntryData)?);
        let (attr_count, type_count) = (sizes.count()?, sizes.count()?);
        self.attrs = EntryTable::new(attr_count, self.dialects.len(), &mut sizes, &mut data)?;
        self.types = EntryTable::new(type_count, self.dialects.len(), &mut sizes, &mut data)?;
        sizes.expect_end()?;
        self.ir = required(Section::Ir)?.rest();
        if self.version >= version::PROPERTIES {
            self.index_properties(required(Section::Properties)?)?;
        }
        if sections[Section::ResourceIndex as usize].or(sections[Section::ResourceData as usize]).is_some() {
            self.resources = Resources::new(self, required(Section::ResourceIndex)?, required(Section::ResourceData)?)?;
        }
        Ok(())
    }

    fn index_strings(&mut self, mut cursor: Cursor) -> Result<()> {
        let count = cursor.count()?;
        let (first_length, mut start) = (cursor.position(), cursor.rest().end);
        self.string_bounds = vec![start; count + 1];
        for bound in self.string_bounds[..count].iter_mut().rev() {
            let length = cursor.varint()?;
            if length == 0 || length > start.saturating_sub(cursor.position()) as u64 {
                return Err(cursor.error("a string's length does not fit the section"));
            }
            start -= length as usize;
            *bound = start;
        }
        self.string_lengths = first_length..cursor.position();
        if start == cursor.position() { Ok(()) } else { Err(cursor.error("the strings do not fill the section")) }
    }

    fn index_dialects(&mut self, mut cursor: Cursor) -> Result<()> {
        for _ in 0..cursor.count()? {
            let is_flagged = self.version >= version::DIALECT_VERSIONS;
            let (name, has_version) = if is_flagged { cursor.flagged()? } else { (cursor.varint()?, false) };
            let name_index = cursor.check_index(name, self.string_count(), "string")?;
            let version = if has_version { Some(cursor.nested_section(Section::DialectVersion)?.rest()) } else { None };
            let name = self.text(name_index);
            self.dialects.push(Dialect { is_builtin: name == "builtin", name, name_index, version });
        }
        if self.version >= version::OP_NAME_COUNT {
            self.op_names.reserve(cursor.count()?);
        }
        while !cursor.is_at_end() {
            let dialect = cursor.index(self.dialects.len(), "dialect")?;
            for _ in 0..cursor.count()? {
                let is_flagged = self.version >= version::PROPERTIES;
                let (name, was_registered) = if is_flagged { cursor.flagged()? } else { (cursor.varint()?, true) };
                let name_index = cursor.check_index(name, self.string_count(), "string")?;
                self.op_names.push(OpName { dialect, name_index, was_registered });
            }
        }
        Ok(())
    }

    fn index_properties(&mut self, mut cursor: Cursor) -> Result<()> {
        let count = if cursor.is_at_end() { 0 } else { cursor.count()? };
        self.property_bounds = vec![cursor.position(); count + 1];
        for bound in &mut self.property_bounds[1..] {
            *bound = cursor.blob()?.end;
        }
        cursor.expect_end()
    }

    pub fn cursor(&self, range: Range<usize>, section: Section) -> Cursor<'_> {
        Cursor::new(&self.data, range, section)
    }

    #[inline]
    pub fn string_count(&self) -> usize {
        self.string_bounds.len() - 1
    }

    /// Without the zero that ends it.
    #[inline]
    pub fn string_range(&self, index: usize) -> Range<usize> {
        self.string_bounds[index]..self.string_bounds[index + 1] - 1
    }

    pub fn string(&self, index: usize) -> &[u8] {
        &self.data[self.string_range(index)]
    }

    /// A string that is a name.
    fn text(&self, index: usize) -> String {
        String::from_utf8_lossy(self.string(index)).into_owned()
    }

    /// With the dialect's prefix.
    pub fn op_name_text(&self, name: OpName) -> String {
        let (dialect, rest) =
            (&self.dialects[name.dialect].name, String::from_utf8_lossy(self.string(name.name_index)));
        if rest.is_empty() { dialect.clone() } else { [dialect, ".", &rest].concat() }
    }

    pub fn property_count(&self) -> usize {
        self.property_bounds.len() - 1
    }

    pub fn properties(&self, index: usize) -> Result<Cursor<'_>> {
        let mut entry = self.cursor(self.property_bounds[index]..self.property_bounds[index + 1], Section::Properties);
        entry.varint().map(|_length| entry)
    }

    pub fn constant(&self, range: Range<usize>) -> Blob {
        let is_small = range.len() < SMALLEST_SHARED_CONSTANT;
        if is_small { Blob::new(self.data[range].to_vec()) } else { self.data.slice(range) }
    }

    /// Bytes that keep this file open, for [`File::with_origin`].
    pub fn opaque_bytes(self: &Arc<Self>, range: Range<usize>) -> Blob {
        self.data.held_by(SharedFile(self.clone())).slice(range)
    }

    pub fn is_of_other_release(&self) -> bool {
        self.release != Some(REFERENCE_RELEASE)
    }

    /// Whether the file may hold builtin codes and syntax that the reference release does not have.
    pub fn may_be_newer(&self) -> bool {
        self.release.is_none_or(|release| release > REFERENCE_RELEASE)
    }
}

/// 19 for `MLIR19.1.7`.
pub fn release_of(producer: &[u8]) -> Option<u32> {
    let (_, version) = str::from_utf8(producer).ok()?.split_once("MLIR")?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
