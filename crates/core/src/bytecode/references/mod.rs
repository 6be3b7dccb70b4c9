//! What the entries of a file's tables and its bodies refer to, found without building them.
//!
//! The references of an entry that we can decode are certain. One that we cannot decode can still refer to another only
//! through a varint in its own bytes, which bounds its possible references.

mod bodies;
mod entries;
mod items;

use std::ops::Range;
use std::sync::Arc;

pub use items::{Item, ItemSet};

use super::SelfDescribing;
use super::codes::Section;
use super::file::{Cursor, EntryCache, File};
use super::layout::Encoding;
use super::read::Probe;
use super::write::Sink;
use crate::ir::{HashMap, Ir, Result, interrupt};
use crate::schema::NativeEncoding;

const ITEMS_BETWEEN_POLLS: usize = 1 << 14;

/// What one item is made of.
#[derive(Default)]
pub struct Contents {
    pub references: Vec<Item>,
    /// Whether it says something by itself, as a name, a number or a shape does, and does not only join other items.
    pub holds_data: bool,
    /// The bytes that we cannot decode, and their dialect.
    pub opaque: Option<(Range<usize>, usize)>,
}

pub struct Scanner<'a> {
    ir: &'a Ir,
    file: &'a Arc<File>,
    probe: Probe,
    attr_entries: EntryCache,
    type_entries: EntryCache,
    /// The dialects and the handles of the resources of dialects other than `builtin`.
    foreign_keys: HashMap<&'a [u8], Vec<(&'a str, usize)>>,
    contents: Contents,
    scanned: usize,
}

/// Items, with all that they certainly refer to.
pub struct Reached {
    pub items: ItemSet,
    /// Those that hold bytes which we cannot decode.
    pub opaque: Vec<Item>,
}

impl Reached {
    pub fn new(file: &File) -> Self {
        Self { items: ItemSet::new(file), opaque: Vec::new() }
    }
}

impl<'a> Scanner<'a> {
    pub fn new(ir: &'a Ir, file: &'a Arc<File>) -> Self {
        let mut foreign_keys = HashMap::<_, Vec<_>>::new();
        for (provider, handle, entry) in file.resources.of_dialects().filter(|(provider, ..)| *provider != "builtin") {
            foreign_keys.entry(file.string(entry.key)).or_default().push((provider, handle));
        }
        let (attr_entries, type_entries, contents) = Default::default();
        Self { ir, file, probe: Probe::new(ir, file), attr_entries, type_entries, foreign_keys, contents, scanned: 0 }
    }

    /// Adds `roots` and all that they certainly refer to. Indices past the file's tables are passed over.
    pub fn reach(&mut self, reached: &mut Reached, roots: impl IntoIterator<Item = Item>) -> Result<()> {
        let mut pending = Vec::new();
        for root in roots {
            pending.extend(reached.items.insert(root).then_some(root));
            while let Some(item) = pending.pop() {
                let contents = self.contents(item)?;
                reached.opaque.extend(contents.opaque.is_some().then_some(item));
                pending.extend(contents.references.iter().filter(|part| reached.items.insert(**part)));
            }
        }
        Ok(())
    }

    /// What the opaque items in `starts` might refer to, at any depth, without passing through `excluded`. Each comes
    /// with the dialect of the opaque item that leads to it.
    pub fn might_reach(&mut self, starts: &[Item], excluded: &ItemSet) -> Result<Vec<(Item, usize)>> {
        let (mut seen, mut found, mut next) = (excluded.clone(), Vec::new(), 0);
        let file = self.file;
        for &start in starts {
            let Some((bytes, dialect)) = self.contents(start)?.opaque.clone() else { continue };
            found.extend(possible_references(file, bytes).filter(|it| seen.insert(*it)).map(|it| (it, dialect)));
        }
        while let Some(&(item, dialect)) = found.get(next) {
            let Contents { references, opaque, .. } = self.contents(item)?;
            let possible = opaque.iter().flat_map(|(bytes, _)| possible_references(file, bytes.clone()));
            let parts = references.iter().copied().chain(possible);
            found.extend(parts.filter(|it| seen.insert(*it)).map(|it| (it, dialect)));
            next += 1;
        }
        Ok(found)
    }

    pub fn contents(&mut self, item: Item) -> Result<&Contents> {
        self.scanned += 1;
        if self.scanned.is_multiple_of(ITEMS_BETWEEN_POLLS) {
            interrupt::poll()?;
        }
        self.contents.references.clear();
        (self.contents.holds_data, self.contents.opaque) = (false, None);
        let file = self.file;
        match item {
            Item::String(index) => self.contents.holds_data = !file.string(index).is_empty(),
            Item::Attr(index) => {
                let entry = file.attrs.find(&file.data, index, &mut self.attr_entries)?;
                self.entry(item, &entry)?;
            }
            Item::Type(index) => {
                let entry = file.types.find(&file.data, index, &mut self.type_entries)?;
                self.entry(item, &entry)?;
            }
            Item::Dialect(index) => self.contents.references.push(Item::String(file.dialects[index].name_index)),
            Item::OpName(index) => {
                let name = file.op_names[index];
                self.contents.references.extend([Item::Dialect(name.dialect), Item::String(name.name_index)]);
            }
            Item::Properties { op_name, entry } => self.properties(op_name, entry)?,
            Item::Resource(handle) => {
                let entry = &file.resources.by_handle()[handle];
                self.contents.references.push(Item::String(entry.key));
                self.contents.holds_data = entry.has_data();
            }
        }
        Ok(&self.contents)
    }

    /// The strings that name a dialect which every reader may know, or one of its ops. They give nothing away.
    pub fn public_names(&self) -> Result<ItemSet> {
        let (mut names, mut is_public) = (ItemSet::new(self.file), Vec::new());
        for dialect in &self.file.dialects {
            let definition = self.ir.context().dialect(&dialect.name)?;
            is_public.push(definition.is_some_and(|it| it.attachments.get::<SelfDescribing>().is_none()));
        }
        for name in self.file.op_names.iter().filter(|name| is_public[name.dialect]) {
            names.insert(Item::String(self.file.dialects[name.dialect].name_index));
            if self.ir.context().lookup_op(&self.file.op_name_text(*name))?.is_some() {
                names.insert(Item::String(name.name_index));
            }
        }
        Ok(names)
    }

    fn properties(&mut self, op_name: u32, entry: u32) -> Result<()> {
        let (file, name) = (self.file, self.file.op_names[op_name as usize]);
        let whole = file.properties(entry as usize)?;
        let mut parts = Parts { file, cursor: whole, contents: &mut self.contents };
        let is_decoded = if name.was_registered {
            self.probe.with_layout(op_name, whole, |layout| {
                let mut fields = layout.in_order(file.version);
                fields.try_for_each(|field| parts.property(field.encoding(file.version))).is_ok()
                    && (parts.cursor.is_at_end() || !layout.is_complete)
            })?
        } else {
            Some(parts.attr().is_ok())
        };
        let mut rest = parts.cursor.rest();
        if is_decoded != Some(true) {
            self.contents.references.clear();
            rest = whole.rest();
        }
        if !rest.is_empty() {
            (self.contents.holds_data, self.contents.opaque) = (true, Some((rest, name.dialect)));
        }
        Ok(())
    }
}

/// Reads the parts of one entry into its [`Contents`].
struct Parts<'a> {
    file: &'a File,
    cursor: Cursor<'a>,
    contents: &'a mut Contents,
}

impl Parts<'_> {
    fn attr(&mut self) -> Result<()> {
        let index = self.cursor.index(self.file.attrs.count, "attribute")?;
        self.contents.references.push(Item::Attr(index));
        Ok(())
    }

    fn optional_attr(&mut self) -> Result<()> {
        if let (index, true) = self.cursor.flagged()? {
            let index = self.cursor.check_index(index, self.file.attrs.count, "attribute")?;
            self.contents.references.push(Item::Attr(index));
        }
        Ok(())
    }

    fn ty(&mut self) -> Result<()> {
        let index = self.cursor.index(self.file.types.count, "type")?;
        self.contents.references.push(Item::Type(index));
        Ok(())
    }

    fn string(&mut self) -> Result<()> {
        let index = self.cursor.index(self.file.string_count(), "string")?;
        self.contents.references.push(Item::String(index));
        Ok(())
    }

    fn number(&mut self) -> Result<()> {
        self.contents.holds_data = true;
        self.cursor.varint().map(drop)
    }

    fn byte(&mut self) -> Result<()> {
        self.cursor.byte().map(drop)
    }

    /// The entry ends in data that refers to nothing.
    fn data(&mut self) -> Result<()> {
        self.contents.holds_data = true;
        self.cursor.take(self.cursor.remaining() as u64).map(drop)
    }

    fn list(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        (0..self.cursor.count()?).try_for_each(|_| item(self))
    }

    fn property(&mut self, encoding: &Encoding) -> Result<()> {
        match encoding {
            Encoding::Required => self.attr(),
            Encoding::Optional => self.optional_attr(),
            Encoding::SegmentSizes => {
                let (count, is_sparse) = self.cursor.flagged()?;
                (0..count + u64::from(is_sparse && count > 0)).try_for_each(|_| self.cursor.varint().map(drop))
            }
            Encoding::Native(encoding) => self.native(encoding),
        }
    }

    fn native(&mut self, encoding: &NativeEncoding) -> Result<()> {
        match encoding {
            NativeEncoding::Unit | NativeEncoding::Bool => self.byte(),
            NativeEncoding::Integer(_) => self.number(),
            NativeEncoding::String => self.string(),
            NativeEncoding::Optional(item) if self.cursor.byte()? != 0 => self.native(item),
            NativeEncoding::Optional(_) => Ok(()),
            NativeEncoding::Array(item) => self.list(|parts| parts.native(item)),
        }
    }
}

/// Every item that a dialect could have named in these bytes, some of them past the end of their table.
///
/// A dialect refers to an item only through MLIR's writer, which gives the shortest varint of its index, with a flag for
/// an optional attribute. Raw bytes may stand between varints, so one may start anywhere.
fn possible_references(file: &File, bytes: Range<usize>) -> impl Iterator<Item = Item> {
    let mut shortest = Vec::new();
    let index_at = move |start: usize| {
        let mut cursor = file.cursor(start..bytes.end, Section::EntryData);
        let value = cursor.u32().ok()?;
        shortest.clear();
        shortest.varint(value.into());
        (shortest.len() == cursor.position() - start).then_some(value as usize)
    };
    bytes.clone().filter_map(index_at).flat_map(|index| {
        let optional = (index & 1 == 1).then_some(Item::Attr(index >> 1));
        [Item::Attr(index), Item::Type(index), Item::String(index), Item::Resource(index)].into_iter().chain(optional)
    })
}
