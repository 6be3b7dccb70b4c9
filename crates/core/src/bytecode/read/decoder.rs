//! Turns indices into a file's tables into a module's strings, types and attributes, each of them once.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::Source;
use super::properties::{Header, HeaderKey, ResolvedName};
use crate::bytecode::codes::Section;
use crate::bytecode::file::{Cursor, Entry, EntryCache, File, short_varints};
use crate::bytecode::text_resources::{Mappable, ResourceReplacer};
use crate::ir::validity::check_expansion;
use crate::ir::{
    Attr, AttrKind, Block, Encoded, Error, ErrorKind, Extent, Handle, HashMap, Id, Ir, Location, MAX_NESTING, Name,
    Props, Result, Str, Type, TypeKind, stack,
};
use crate::schema::LastDialect;
use crate::text::{ParseOptions, parse_attribute, parse_type};

/// Entries nest a little deeper than what they stand for: names and default layouts are entries too.
const MAX_ENTRY_NESTING: u32 = MAX_NESTING + 4;

/// What each index of a table was decoded to. Most entries are positions, which are not kept, and a lazy reader skips
/// most others, so its pages are small and appear as they are written.
pub struct Memo<I> {
    /// The place of each page in `slots`, which starts with one that stays empty.
    pages: Vec<u32>,
    slots: Vec<[Option<I>; MEMO_PAGE]>,
}

const MEMO_PAGE: usize = 64;

impl<I: Id> Memo<I> {
    fn new(length: usize) -> Self {
        let (pages, mut slots) = (vec![0; length.div_ceil(MEMO_PAGE)], vec![[None; MEMO_PAGE]]);
        slots.reserve(pages.len().min(256));
        Self { pages, slots }
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<I> {
        self.slots[self.pages[index / MEMO_PAGE] as usize][index % MEMO_PAGE]
    }

    #[inline]
    pub(super) fn set(&mut self, index: usize, id: I) -> I {
        let page = &mut self.pages[index / MEMO_PAGE];
        if *page == 0 {
            *page = self.slots.len() as u32;
            self.slots.push([None; MEMO_PAGE]);
        }
        *self.slots[*page as usize][index % MEMO_PAGE].insert(id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, I)> {
        let written = self.pages.iter().enumerate().filter(|(_, page)| **page != 0);
        written
            .flat_map(|(number, page)| (number * MEMO_PAGE..).zip(self.slots[*page as usize]))
            .filter_map(|(index, id)| Some((index, id?)))
    }
}

/// The block of a symbol table, with the names and the properties that its ops had.
pub type TableAsRead = (Handle<Block>, Vec<(Name, Option<Props>)>);

/// All that was decoded of one file. A writer that appends to the file reads it backwards.
pub struct Decoded {
    pub strings: Memo<Str>,
    pub attrs: Memo<Attr>,
    /// The string attributes that were needed only for their strings, as the names in locations are.
    pub names: Memo<Str>,
    pub types: Memo<Type>,
    pub headers: HashMap<HeaderKey, Header>,
    /// Positions are not interned, so they are in no memo. Listed only if the file is read lazily.
    pub positions: Option<Vec<(u32, Location)>>,
    /// Listed only if the file is read lazily.
    pub tables: Vec<TableAsRead>,
    pub has_opaque_entries: bool,
    absorbed: Vec<Self>,
    pub(super) op_names: Vec<Option<ResolvedName>>,
    attr_entries: EntryCache,
    type_entries: EntryCache,
}

impl Decoded {
    pub(super) fn new(file: &File, is_lazy: bool) -> Self {
        Self {
            strings: Memo::new(file.string_count()),
            attrs: Memo::new(file.attrs.count),
            names: Memo::new(file.attrs.count),
            types: Memo::new(file.types.count),
            headers: HashMap::with_capacity(file.property_count().min(1000) + file.op_names.len()),
            positions: is_lazy.then(Vec::new),
            tables: Vec::new(),
            has_opaque_entries: false,
            absorbed: Vec::new(),
            op_names: file.op_names.iter().map(|_| None).collect(),
            attr_entries: EntryCache::default(),
            type_entries: EntryCache::default(),
        }
    }

    /// Takes over what another thread decoded.
    pub(super) fn absorb(&mut self, other: Self) {
        self.has_opaque_entries |= other.has_opaque_entries;
        self.absorbed.push(other);
    }

    /// This and what it absorbed.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.absorbed)
    }
}

pub(super) struct Decoder<'a> {
    pub ir: &'a mut Ir,
    pub source: &'a Source,
    pub file: &'a Arc<File>,
    pub data: &'a [u8],
    pub decoded: &'a mut Decoded,
    depth: u32,
    /// No release writes such entries, so the file is damaged.
    is_too_deep: bool,
    pub last_dialect: LastDialect,
}

/// Where the bytes after an entry's code lie.
pub(super) struct Fields(Range<usize>);

pub(super) type List<T> = SmallVec<[T; 8]>;

impl<'a> Decoder<'a> {
    pub fn new(ir: &'a mut Ir, source: &'a Source, decoded: &'a mut Decoded) -> Self {
        Self {
            ir,
            source,
            file: &source.file,
            data: &source.file.data,
            decoded,
            depth: 0,
            is_too_deep: false,
            last_dialect: LastDialect::default(),
        }
    }

    /// A count, and that many items.
    pub fn list<T>(
        &mut self,
        cursor: &mut Cursor,
        mut item: impl FnMut(&mut Self, &mut Cursor) -> Result<T>,
    ) -> Result<List<T>> {
        let mut items = List::new();
        for _ in 0..cursor.count()? {
            items.push(item(self, cursor)?);
        }
        Ok(items)
    }

    pub fn string(&mut self, cursor: &mut Cursor) -> Result<Str> {
        cursor.index(self.file.string_count(), "string").map(|index| self.string_at(index))
    }

    #[inline(always)]
    pub fn string_at(&mut self, index: usize) -> Str {
        if let Some(known) = self.decoded.strings.get(index) {
            return known;
        }
        self.decoded.strings.set(index, self.ir.intern_str(&self.data[self.file.string_range(index)]))
    }

    #[inline]
    pub fn attr(&mut self, cursor: &mut Cursor) -> Result<Attr> {
        self.attr_at(cursor.index(self.file.attrs.count, "attribute")?)
    }

    #[inline]
    pub fn attr_at(&mut self, index: usize) -> Result<Attr> {
        self.decoded.attrs.get(index).map_or_else(|| self.decode_attr(index), Ok)
    }

    #[inline(always)]
    pub fn attr_entry(&mut self, index: usize) -> Result<Entry> {
        self.file.attrs.find(self.data, index, &mut self.decoded.attr_entries)
    }

    /// The code of the attribute at `index`, if it has a binary form of the builtin dialect and that takes one byte.
    #[inline(always)]
    pub fn builtin_entry(&mut self, index: usize) -> Result<Option<(u64, Fields)>> {
        let Entry { dialect, is_binary, bytes } = self.attr_entry(index)?;
        let is_builtin = is_binary && self.file.dialects[dialect].is_builtin && !bytes.is_empty();
        let code = self.data.get(bytes.start).filter(|code| is_builtin && *code & 1 == 1);
        Ok(code.map(|code| (u64::from(code >> 1), Fields(bytes.start + 1..bytes.end))))
    }

    /// The fields as `N` small numbers, if they are.
    #[inline(always)]
    pub fn short_fields<const N: usize>(&self, Fields(bytes): &Fields) -> Option<[u32; N]> {
        short_varints(u64::from_le_bytes(*self.data.get(bytes.start..)?.first_chunk()?), bytes.end - bytes.start)
    }

    pub fn field_cursor(&self, Fields(bytes): Fields) -> Cursor<'a> {
        Cursor::new(self.data, bytes, Section::EntryData)
    }

    fn decode_attr(&mut self, index: usize) -> Result<Attr> {
        let entry = self.attr_entry(index)?;
        let binary = |decoder: &mut Self, cursor: &mut Cursor| decoder.builtin_attr(cursor, index);
        let attr = match self.decode(&entry, binary, Self::dialect_attr, parse_attribute)? {
            Some(attr) => attr,
            None => self.opaque(&entry, index, |ir, encoded| ir.intern_attr(AttrKind::Encoded(encoded))),
        };
        self.check_limits(&entry, self.ir.attr_extent(attr))?;
        Ok(self.decoded.attrs.set(index, attr))
    }

    #[inline]
    pub fn ty(&mut self, cursor: &mut Cursor) -> Result<Type> {
        self.type_at(cursor.index(self.file.types.count, "type")?)
    }

    #[inline]
    pub fn type_at(&mut self, index: usize) -> Result<Type> {
        self.decoded.types.get(index).map_or_else(|| self.decode_type(index), Ok)
    }

    fn decode_type(&mut self, index: usize) -> Result<Type> {
        let entry = self.file.types.find(self.data, index, &mut self.decoded.type_entries)?;
        let ty = match self.decode(&entry, Self::builtin_type, Self::dialect_type, parse_type)? {
            Some(ty) => ty,
            None => self.opaque(&entry, index, |ir, encoded| ir.intern_type(TypeKind::Encoded(encoded))),
        };
        self.check_limits(&entry, self.ir.type_extent(ty))?;
        Ok(self.decoded.types.set(index, ty))
    }

    #[inline]
    pub fn entry_cursor(&self, entry: &Entry) -> Cursor<'a> {
        Cursor::new(self.data, entry.bytes.clone(), Section::EntryData)
    }

    /// `None` for an entry that has to stay opaque.
    fn decode<T: Mappable>(
        &mut self,
        entry: &Entry,
        builtin: impl FnOnce(&mut Self, &mut Cursor) -> Result<Option<T>>,
        of_dialect: fn(&mut Self, &str, &mut Cursor) -> Result<Option<T>>,
        parse: fn(&mut Ir, &[u8], &ParseOptions) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut cursor = self.entry_cursor(entry);
        if !entry.is_binary {
            return self.parse_text(entry, parse);
        }
        let dialect = &self.file.dialects[entry.dialect];
        if !dialect.is_builtin {
            self.check_dialect(&dialect.name)?;
            return match self.nested(cursor, |decoder| of_dialect(decoder, &dialect.name, &mut cursor)) {
                Err(error) if self.may_be_other_form(&error) => Ok(None),
                outcome => outcome.map(|decoded| decoded.filter(|_| cursor.is_at_end())),
            };
        }
        let decoded = self.nested(cursor, |decoder| builtin(decoder, &mut cursor))?;
        decoded.map(|decoded| cursor.expect_end().map(|()| decoded)).transpose()
    }

    /// Whether what failed to fit may be another release's form of it.
    pub fn may_be_other_form(&self, error: &Error) -> bool {
        error.kind() == ErrorKind::Bytecode && !self.is_too_deep
    }

    /// Runs `decode` one level deeper.
    #[inline(always)]
    pub fn nested<T>(&mut self, at: Cursor, decode: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_ENTRY_NESTING {
            self.is_too_deep = true;
            return Err(too_deep(at));
        }
        self.depth += 1;
        let outcome = stack::at_level(self.depth, || decode(self));
        self.depth -= 1;
        outcome
    }

    fn check_limits(&self, entry: &Entry, extent: Extent) -> Result<()> {
        check_expansion(self.ir.expansion()).map_err(|error| invalid(self.entry_cursor(entry), &error))?;
        if extent.depth > MAX_NESTING { Err(too_deep(self.entry_cursor(entry))) } else { Ok(()) }
    }

    fn parse_text<T: Mappable>(
        &mut self,
        entry: &Entry,
        parse: fn(&mut Ir, &[u8], &ParseOptions) -> Result<T>,
    ) -> Result<Option<T>> {
        let cursor = self.entry_cursor(entry);
        let Some(text) = self.data[entry.bytes.clone()].strip_suffix(&[0]) else {
            return Err(cursor.error("a text entry does not end in a zero byte"));
        };
        let allow_unregistered_dialects = self.source.allows_unregistered_dialects;
        let (file, offset) = (self.file, entry.bytes.start);
        let identity_of = |number| file.identities.in_text(offset, number);
        let options = ParseOptions {
            allow_unregistered_dialects,
            identity_of: Some(&identity_of),
            keep_other_spellings: true,
            ..ParseOptions::default()
        };
        let parsed = parse(self.ir, text, &options);
        let has_resources = memchr::memmem::find(text, b"dense_resource").is_some();
        match parsed.and_then(|parsed| if has_resources { self.with_resources(parsed) } else { Ok(parsed) }) {
            Ok(parsed) => Ok(Some(parsed)),
            Err(error) if error.kind() == ErrorKind::External => Err(error),
            // A verifier's own exception reaches the caller, at the file and not in the entry's text.
            Err(mut error) if error.kind() == ErrorKind::Verify => {
                error.diagnostics_mut().iter_mut().for_each(|diagnostic| diagnostic.position = None);
                Err(error)
            }
            Err(_) if self.file.may_be_newer() && allow_unregistered_dialects => Ok(None),
            Err(error) => Err(invalid(cursor, &error)),
        }
    }

    /// Gives the keys in what was parsed the data that the file has for them.
    fn with_resources<T: Mappable>(&self, parsed: T) -> Result<T> {
        let mut outcome = Ok(());
        let mapped = parsed.mapped(&mut ResourceReplacer::new(self.ir, |named| {
            let found = self.file.resource_with_key(named.key()).map_err(|error| outcome = Err(error));
            found.ok().flatten().unwrap_or(named).clone()
        }));
        outcome.map(|()| mapped)
    }

    pub fn check_dialect(&self, dialect: &str) -> Result<()> {
        if self.source.allows_unregistered_dialects || self.ir.context().dialect(dialect)?.is_some() {
            return Ok(());
        }
        let message = format!("dialect '{dialect}' is unknown; if this is intended, use --allow-unregistered-dialect");
        Err(Error::new(ErrorKind::Bytecode, message))
    }

    fn opaque<T>(&mut self, entry: &Entry, index: usize, intern: impl FnOnce(&Ir, Encoded) -> T) -> T {
        let bytes = self.file.opaque_bytes(entry.bytes.clone());
        let dialect = self.ir.intern_str(&self.file.dialects[entry.dialect].name);
        self.decoded.has_opaque_entries = true;
        intern(self.ir, Encoded { origin: self.file.origin, index: index as u32, dialect, bytes: &bytes })
    }

    /// The outcome for a builtin code that we do not know: opaque, unless the file's release cannot have it.
    pub fn unknown_code<T>(&self, cursor: &Cursor, what: &str, code: u64) -> Result<Option<T>> {
        if self.file.may_be_newer() { Ok(None) } else { Err(cursor.error(format_args!("unknown {what} code {code}"))) }
    }

    pub fn is_opaque_type(&self, ty: Type) -> bool {
        matches!(self.ir.ty(ty), TypeKind::Encoded(_))
    }

    pub fn is_opaque_attr(&self, attr: Attr) -> bool {
        matches!(self.ir.attr(attr), AttrKind::Encoded(_))
    }
}

#[cold]
pub(super) fn too_deep(at: Cursor) -> Error {
    at.error(format_args!("an attribute or type contains itself, or nests more than {MAX_NESTING} levels deep"))
}

/// Another layer's complaint about an entry, as an error at that entry.
pub(super) fn invalid(at: Cursor, error: &Error) -> Error {
    at.error(error.diagnostics().first().map_or("invalid entry", |diagnostic| &diagnostic.message))
}
