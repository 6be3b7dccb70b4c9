//! The tables of the output: they give each string, name, attribute and type its index when it is first needed.

use std::borrow::Cow;

use super::output::{Output, Sink};
use super::properties::PropertyTable;
use super::resources::ResourceTable;
use super::{Base, blanking};
use crate::bytecode::codes::{Section, version};
use crate::bytecode::file::{EntryTable, File, OpName};
use crate::bytecode::references::{Item, ItemSet};
use crate::bytecode::{dialect_version, identities};
use crate::ir::{
    Attr, AttrKind, Blob, Encoded, Error, ErrorKind, HashMap, Ir, Location, Name, Result, SideTable, Str, Type,
    allocation, memory,
};
use crate::schema::LastDialect;
use crate::text::printer::DistinctNumbers;

/// Room for what a small model has, so that its tables seldom grow.
pub const FIRST_CAPACITY: usize = 100;

/// The attributes or the types that are new.
#[derive(Default)]
pub struct Entries {
    /// With those of the base file.
    pub count: usize,
    /// The dialect, the number and the sizes of each run of entries.
    groups: Vec<(u32, usize, Output)>,
    data: Output,
}

impl Entries {
    #[inline(always)]
    fn group(&mut self, dialect: u32, count: usize) -> &mut Output {
        if self.groups.last().is_none_or(|group| group.0 != dialect) {
            self.groups.push((dialect, 0, Vec::with_capacity(FIRST_CAPACITY).into()));
        }
        let group = self.groups.last_mut().expect("a group was just added");
        (self.count, group.1) = (self.count + count, group.1 + count);
        &mut group.2
    }

    /// Adds the entry that is `bytes` followed by `blob`.
    #[inline]
    pub fn add(&mut self, dialect: u32, is_binary: bool, bytes: &[u8], blob: Option<Blob>) -> u32 {
        let length = bytes.len() + blob.as_ref().map_or(0, |blob| blob.len());
        self.group(dialect, 1).tail.flagged(length as u64, is_binary);
        self.data.tail.extend_from_slice(bytes);
        blob.into_iter().for_each(|blob| self.data.share(blob));
        self.count as u32 - 1
    }

    /// Adds a binary entry that is only these numbers.
    #[inline(always)]
    pub fn add_numbers<const N: usize>(&mut self, dialect: u32, code: u64, numbers: [u32; N]) -> u32 {
        let (start, data) = (self.data.tail.len(), &mut self.data.tail);
        data.varint(code);
        for number in numbers {
            data.varint(number.into());
        }
        let length = data.len() - start;
        self.group(dialect, 1).tail.flagged(length as u64, true);
        self.count as u32 - 1
    }

    /// Adds entries that are encoded already.
    pub fn add_many(&mut self, dialect: u32, count: usize, sizes: Vec<u8>, data: Vec<u8>) {
        if count > 0 {
            self.group(dialect, count).append(sizes.into());
            self.data.append(data.into());
        }
    }

    fn write(self, sizes: &mut Output, data: &mut Output) {
        for (dialect, count, group) in self.groups {
            sizes.tail.varint(dialect.into());
            sizes.tail.count(count);
            sizes.append(group);
        }
        data.append(self.data);
    }
}

pub struct Tables<'a> {
    pub ir: &'a Ir,
    pub base: Option<&'a Base>,
    pub version: u64,
    pub is_portable: bool,
    pub is_artifact: bool,
    /// The release of MLIR that the producer names.
    pub release: Option<u32>,
    /// The file of an opaque entry that was met with no base.
    pub needed_base: Option<u64>,
    /// The items that the output refers to, if there is a base file. It may have new ones, and one many times.
    pub used: Vec<Item>,
    /// The items of the base file that are not left blank. `None` for all of them.
    pub kept: Option<ItemSet>,
    pub attrs: Entries,
    pub types: Entries,
    pub properties: PropertyTable,
    pub resources: ResourceTable,
    /// The bytes of the entries that are being encoded, innermost last.
    pub scratch: Vec<u8>,
    pub attr_indices: SideTable<Attr, Option<u32>>,
    pub type_indices: HashMap<Type, u32>,
    pub position_indices: HashMap<Location, u32>,
    pub distinct_numbers: DistinctNumbers,
    /// Those of the distinct attributes that got a binary entry, which no text can share.
    pub binary_identities: Vec<u64>,
    pub builtin: u32,
    pub last_dialect: LastDialect,
    pub string_indices: SideTable<Str, Option<u32>>,
    /// Of each string as an attribute.
    pub name_indices: SideTable<Str, Option<u32>>,
    new_strings: Vec<&'a [u8]>,
    /// The index of each one's name, and its version.
    dialects: Vec<(u32, Option<Blob>)>,
    dialect_indices: HashMap<Box<str>, u32>,
    source_versions: HashMap<&'a str, Blob>,
    op_names: Vec<OpName>,
    op_name_indices: HashMap<(Cow<'a, str>, bool), u32>,
}

impl<'a> Tables<'a> {
    pub fn new(ir: &'a Ir, base: Option<&'a Base>, version: u64, is_portable: bool) -> Result<Self> {
        let mut tables = Self {
            ir,
            base,
            version,
            is_portable,
            is_artifact: false,
            release: None,
            needed_base: None,
            used: Vec::new(),
            kept: None,
            attrs: Entries::default(),
            types: Entries::default(),
            properties: PropertyTable::default(),
            resources: ResourceTable::default(),
            scratch: Vec::with_capacity(1000),
            attr_indices: SideTable::new(),
            type_indices: HashMap::with_capacity(FIRST_CAPACITY),
            binary_identities: Vec::new(),
            distinct_numbers: identities::shared_numbers(base.map(|base| &*base.file)),
            position_indices: HashMap::new(),
            builtin: 0,
            last_dialect: LastDialect::default(),
            string_indices: SideTable::new(),
            name_indices: SideTable::new(),
            new_strings: Vec::new(),
            dialects: Vec::new(),
            dialect_indices: HashMap::new(),
            source_versions: dialect_version::of_sources(ir),
            op_names: Vec::new(),
            op_name_indices: HashMap::with_capacity(FIRST_CAPACITY / 2),
        };
        base.into_iter().try_for_each(|base| tables.start_from(base))?;
        tables.builtin = tables.dialect("builtin")?;
        Ok(tables)
    }

    fn start_from(&mut self, base: &Base) -> Result<()> {
        let file = &base.file;
        (self.attrs.count, self.types.count) = (file.attrs.count, file.types.count);
        base.strings.iter().for_each(|&(index, string)| self.string_indices[string] = Some(index as u32));
        for &(index, attr) in &base.attrs {
            self.attr_indices[attr] = Some(index as u32);
            if let AttrKind::String { value, ty: Type::NONE } = self.ir.attr(attr) {
                self.name_indices[value] = Some(index as u32);
            }
        }
        self.type_indices.extend(base.types.iter().map(|&(index, ty)| (ty, index as u32)));
        for (dialect, index) in file.dialects.iter().zip(0..) {
            let current = dialect_version::current(self.ir, &dialect.name)?;
            let version = current.or_else(|| dialect.version.clone().map(|at| file.data.slice(at)));
            self.dialects.push((dialect.name_index as u32, version));
            self.dialect_indices.insert(dialect.name.as_str().into(), index);
        }
        self.op_names.clone_from(&file.op_names);
        for (name, index) in file.op_names.iter().zip(0..) {
            self.op_name_indices.insert((file.op_name_text(*name).into(), name.was_registered), index);
        }
        Ok(())
    }

    /// Makes room for so many interned locations, most of which bring a string and its attribute.
    pub fn reserve(&mut self, location_count: usize) {
        self.new_strings.reserve(5 * FIRST_CAPACITY + location_count);
        self.attrs.data.tail.reserve(100 * FIRST_CAPACITY + 12 * location_count);
        self.types.data.tail.reserve(10 * FIRST_CAPACITY);
        self.properties.reserve();
    }

    pub fn base_file(&self) -> Option<&'a File> {
        self.base.map(|base| &*base.file)
    }

    /// Notes that the output refers to `index`, and returns it.
    #[inline]
    pub fn using(&mut self, item: fn(usize) -> Item, index: u32) -> u32 {
        if self.base.is_some() {
            self.used.push(item(index as usize));
        }
        index
    }

    /// Whether an item of the base file is not left blank.
    pub fn keeps(&self, item: Item) -> bool {
        self.kept.as_ref().is_none_or(|kept| kept.contains(item))
    }

    #[inline]
    pub fn string(&mut self, string: Str) -> u32 {
        let next = self.base_file().map_or(0, File::string_count) + self.new_strings.len();
        let index = *self.string_indices[string].get_or_insert_with(|| {
            self.new_strings.push(self.ir.bytes(string));
            next as u32
        });
        self.using(Item::String, index)
    }

    pub fn text(&mut self, text: impl AsRef<[u8]>) -> u32 {
        self.string(self.ir.intern_str(text))
    }

    pub fn dialect(&mut self, name: &str) -> Result<u32> {
        if let Some(&index) = self.dialect_indices.get(name) {
            return Ok(self.using(Item::Dialect, index));
        }
        // The version of a dialect that we do not define is passed on as it came.
        let version = match self.ir.context().dialect(name)? {
            Some(_) => dialect_version::current(self.ir, name)?,
            None => self.source_versions.get(name).cloned(),
        };
        let entry = (self.text(name), version);
        self.dialect_indices.insert(name.into(), self.dialects.len() as u32);
        self.dialects.push(entry);
        Ok(self.dialects.len() as u32 - 1)
    }

    pub fn op_name(&mut self, name: Name, was_registered: bool) -> Result<u32> {
        let text = self.ir.name_text(name);
        let key = (Cow::from(text), was_registered || self.version < version::PROPERTIES);
        if let Some(&index) = self.op_name_indices.get(&key) {
            return Ok(self.using(Item::OpName, index));
        }
        let (dialect, rest) = text.split_once('.').unwrap_or((text, ""));
        if rest.is_empty() && dialect != text {
            return Err(refusal(format!("has a name that bytecode cannot tell from '{dialect}'")));
        }
        let (dialect, name_index) = (self.dialect(dialect)? as usize, self.text(rest) as usize);
        self.op_name_indices.insert(key, self.op_names.len() as u32);
        self.op_names.push(OpName { dialect, name_index, was_registered });
        Ok(self.op_names.len() as u32 - 1)
    }

    /// The base file's op names that the output uses only in another entry. An unknown op without properties is written
    /// as unregistered, whatever its file said.
    pub fn respelled_op_names(&self, live: &ItemSet) -> Vec<Item> {
        let count = self.base_file().map_or(0, |file| file.op_names.len());
        let is_used = |index: &u32| *index as usize >= count || live.contains(Item::OpName(*index as usize));
        let has_used_twin =
            |(text, flag): &(Cow<'a, str>, bool)| self.op_name_indices.get(&(text.clone(), !flag)).is_some_and(is_used);
        let respelled = self.op_name_indices.iter().filter(|(key, _)| has_used_twin(key));
        respelled.map(|(_, index)| Item::OpName(*index as usize)).collect()
    }

    /// The index of an opaque entry, which has one only in its own file.
    pub fn opaque(&mut self, what: &str, entry: Encoded) -> Result<u32> {
        let reason = match self.base_file() {
            Some(file) if file.origin == entry.origin => return Ok(entry.index),
            Some(_) => "cannot be combined with unloaded bodies or private encodings of another file",
            None => {
                self.needed_base = Some(entry.origin);
                "can be saved only with all the tables of its source file, so not in compact or portable form"
            }
        };
        let dialect = self.ir.lossy(entry.dialect);
        Err(refusal(format!("has {what} in the private encoding of dialect '{dialect}', which {reason}")))
    }

    /// Adds every section but the IR's to `out`.
    pub fn write(mut self, out: &mut Output) -> Result<()> {
        let resources = self.resource_sections()?;
        self.blank_unused_names();
        out.section(Section::Dialects, self.dialect_section()?);
        let [mut sizes, mut data] = [(); 2].map(|()| Output::from(Vec::with_capacity(20 * FIRST_CAPACITY)));
        sizes.tail.count(self.attrs.count);
        sizes.tail.count(self.types.count);
        self.copy_base_entries(|file| &file.attrs, Item::Attr, &mut sizes, &mut data)?;
        std::mem::take(&mut self.attrs).write(&mut sizes, &mut data);
        self.copy_base_entries(|file| &file.types, Item::Type, &mut sizes, &mut data)?;
        std::mem::take(&mut self.types).write(&mut sizes, &mut data);
        out.section(Section::EntrySizes, sizes);
        out.section(Section::Strings, self.string_section());
        if self.version >= version::PROPERTIES {
            out.section(Section::Properties, self.property_section());
        }
        out.section(Section::EntryData, data);
        resources.write(out);
        Ok(())
    }

    fn copy_base_entries(
        &self,
        table: fn(&File) -> &EntryTable,
        item: fn(usize) -> Item,
        sizes: &mut Output,
        data: &mut Output,
    ) -> Result<()> {
        let Some(file) = self.base_file() else { return Ok(()) };
        if let Some(kept) = &self.kept {
            return blanking::copy_entries(file, table(file), |index| kept.contains(item(index)), sizes, data);
        }
        sizes.share(file.data.slice(table(file).sizes.clone()));
        data.share(file.data.slice(table(file).data.clone()));
        Ok(())
    }

    /// Gives the base file's unused dialects and ops an empty name. It comes after the last use of a string or a dialect.
    fn blank_unused_names(&mut self) {
        let Some(file) = self.base_file().filter(|_| self.kept.is_some()) else { return };
        let (empty, mut kept) = (self.text(""), self.kept.take().expect("some items are left blank"));
        self.used.drain(..).for_each(|item| _ = kept.insert(item));
        for (index, dialect) in self.dialects[..file.dialects.len()].iter_mut().enumerate() {
            if kept.contains(Item::Dialect(index)) {
                kept.insert(Item::String(dialect.0 as usize));
            } else {
                *dialect = (empty, None);
            }
        }
        for (index, name) in self.op_names[..file.op_names.len()].iter_mut().enumerate() {
            if !kept.contains(Item::OpName(index)) {
                name.name_index = empty as usize;
            }
        }
        self.kept = Some(kept);
    }

    fn dialect_section(&self) -> Result<Output> {
        let mut out = Output::default();
        out.tail.count(self.dialects.len());
        for (index, (name, dialect_version)) in self.dialects.iter().enumerate() {
            match dialect_version {
                _ if self.version >= version::DIALECT_VERSIONS => {
                    out.tail.flagged((*name).into(), dialect_version.is_some());
                }
                None => out.tail.varint((*name).into()),
                Some(_) => {
                    let name = self.dialect_indices.iter().find(|it| *it.1 == index as u32).map_or("", |it| it.0);
                    return Err(refusal(format!("bytecode version 0 cannot hold the version of dialect '{name}'")));
                }
            }
            dialect_version.iter().for_each(|bytes| out.section(Section::DialectVersion, bytes.to_vec().into()));
        }
        if self.version >= version::OP_NAME_COUNT {
            out.tail.count(self.op_names.len());
        }
        for names in self.op_names.chunk_by(|first, second| first.dialect == second.dialect) {
            out.tail.count(names[0].dialect);
            out.tail.count(names.len());
            for name in names {
                match self.version >= version::PROPERTIES {
                    true => out.tail.flagged(name.name_index as u64, name.was_registered),
                    false => out.tail.count(name.name_index),
                }
            }
        }
        Ok(out)
    }

    fn string_section(&self) -> Output {
        let size: usize = self.new_strings.iter().map(|string| string.len() + 1).sum();
        let mut out = Output::from(allocation::with_capacity(size + 2 * self.new_strings.len() + 9));
        out.tail.count(self.base_file().map_or(0, File::string_count) + self.new_strings.len());
        self.new_strings.iter().rev().for_each(|string| out.tail.count(string.len() + 1));
        match (self.base_file(), &self.kept) {
            (Some(file), Some(kept)) => {
                blanking::copy_strings(file, |index| kept.contains(Item::String(index)), &mut out)
            }
            (Some(file), None) => {
                out.share(file.data.slice(file.string_lengths.start..file.string_bounds[file.string_count()]));
            }
            (None, _) => {}
        }
        allocation::reserve(&mut out.tail, size);
        memory::prefault(&mut out.tail.spare_capacity_mut()[..size]);
        for string in &self.new_strings {
            out.tail.extend_from_slice(string);
            out.tail.push(0);
        }
        out
    }
}

/// An error for what the asked form of file cannot hold.
pub fn refusal(message: String) -> Error {
    Error::new(ErrorKind::Argument, message)
}
