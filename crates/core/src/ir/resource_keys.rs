//! Which resources of unknown dialects a module still uses.
//!
//! Only the text of an unknown attribute or type can name one. A resource that was named when it was read, and no
//! longer is, went with its last user and is not saved. One that nothing ever named is kept.

use std::borrow::Cow;

use super::{
    Attr, AttrKind, Error, ErrorKind, HashMap, HashSet, Ir, Mapper, Op, ResourceGroup, ResourceValue, Result, Str,
    Type, TypeKind, stack,
};

const BUILTIN: &[u8] = b"builtin";

/// How surely some text names a resource.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    /// The text of another dialect has its key as a word.
    Possible,
    /// The text of its own dialect has.
    Certain,
}

/// The position of a group in [`Ir::foreign_resources`], and of an entry in that.
type Place = (usize, usize);

#[derive(Default)]
pub(super) struct ResourceIndex {
    by_key: HashMap<Box<[u8]>, Vec<Place>>,
    /// How each was named when it came into the module.
    first_named: HashMap<Place, Naming>,
}

/// Each word and string in `text` that could be the key of a resource, with the dialect in whose body it stands.
/// `text` itself stands in a body of `outer`, which is `builtin` for a whole attribute or type.
pub fn in_text<'a>(outer: &'a [u8], mut text: &'a [u8]) -> impl Iterator<Item = (&'a [u8], Cow<'a, [u8]>)> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
    // The dialect inside each angle bracket that is open.
    let mut open = Vec::new();
    std::iter::from_fn(move || {
        loop {
            let (mut dialect, first) = (open.last().copied().unwrap_or(outer), *text.first()?);
            if !is_letter(&first) {
                text = text.strip_prefix(b"->").unwrap_or(&text[1..]);
            }
            let word = match first {
                b'"' => Cow::from(take_string(&mut text)),
                b'@' if text.starts_with(b"\"") => {
                    text = &text[1..];
                    take_string(&mut text).into()
                }
                _ if is_letter(&first) || b"#!@".contains(&first) => {
                    let mut word = text.split_off(..text.iter().take_while(|byte| is_letter(byte)).count())?;
                    if matches!(first, b'#' | b'!') {
                        let mut parts = word.splitn(2, |byte| *byte == b'.');
                        (dialect, word) = (parts.next()?, parts.next().unwrap_or_default());
                    } else if word == b"dense_resource" {
                        dialect = BUILTIN;
                    }
                    word.into()
                }
                _ => {
                    match first {
                        b'<' => open.push(dialect),
                        b'>' => _ = open.pop(),
                        _ => {}
                    }
                    continue;
                }
            };
            // A word before `<` or `=` is the name of an attribute or of a parameter.
            match text.trim_ascii_start() {
                [b'<', rest @ ..] => {
                    open.push(dialect);
                    text = rest;
                }
                [b'=', ..] => {}
                _ if first == b'@' || dialect == BUILTIN => {}
                _ => return Some((dialect, word)),
            }
        }
    })
}

/// The string whose opening quote came before `text`, which is left after the closing one.
fn take_string(text: &mut &[u8]) -> Vec<u8> {
    let (mut string, digit) = (Vec::new(), |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8));
    loop {
        let (byte, length) = match **text {
            [] | [b'"', ..] => break,
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', quoted @ (b'"' | b'\\'), ..] => (quoted, 2),
            [b'\\', high, low, ..] => {
                digit(high).zip(digit(low)).map_or((b'\\', 1), |(high, low)| (high << 4 | low, 3))
            }
            [byte, ..] => (byte, 1),
        };
        string.push(byte);
        *text = &text[length..];
    }
    text.split_off_first();
    string
}

impl Ir {
    /// Remembers which resources `root`, which was just read and is loaded, names. It may use any of them if it has
    /// opaque entries.
    pub fn note_used_resources(&mut self, root: Op, has_opaque_entries: bool) {
        let ResourceIndex { by_key, first_named } = &mut self.resource_index;
        by_key.clear();
        for (place, key) in dialect_entries(&self.foreign_resources) {
            by_key.entry(key.into()).or_default().push(place);
            if has_opaque_entries {
                first_named.entry(place).or_insert(Naming::Possible);
            }
        }
        for (place, naming) in self.resources_named_in(root) {
            self.resource_index.note(place, naming);
        }
    }

    /// The resources of tools and unknown dialects that belong in a file with `root`.
    ///
    /// One that has lost its certain users but has a possible one can be neither kept nor dropped safely. It is left
    /// out, and the second result is the error for a save.
    pub fn foreign_resources_for(&self, root: Op) -> (Cow<'_, [ResourceGroup]>, Option<Error>) {
        let first_named = &self.resource_index.first_named;
        if first_named.is_empty() {
            return (Cow::from(&self.foreign_resources), None);
        }
        let (named, mut groups, mut error) = (self.resources_named_in(root), self.foreign_resources.clone(), None);
        for (position, ResourceGroup { provider, entries, .. }) in groups.iter_mut().enumerate() {
            let mut places = (0..).map(|entry| (position, entry));
            entries.retain(|(key, _)| {
                let place = places.next().expect("the range has no end");
                let (now, at_first) = (named.get(&place), first_named.get(&place));
                if now.is_some() && now < at_first {
                    error.get_or_insert_with(|| might_be_used(provider, key));
                }
                now >= at_first
            });
        }
        (groups.into(), error)
    }

    /// Takes over those resources of `source` that `root`, an op of `source`, names.
    pub(super) fn import_resources(&mut self, source: &Self, root: Op) -> Result<()> {
        self.add_resources(source, source.resources_named_in(root))
    }

    /// Takes over those resources of `source` that `root`, an op of this module, names.
    pub fn adopt_resources(&mut self, source: &Self, root: Op) -> Result<()> {
        self.add_resources(source, self.search_resources(root, source))
    }

    /// Makes the resources those of `source`, also those of tools and those that nothing names.
    pub fn copy_all_resources(&mut self, source: &Self) {
        self.foreign_resources.clone_from(&source.foreign_resources);
        self.resource_index.by_key.clone_from(&source.resource_index.by_key);
        self.resource_index.first_named.clone_from(&source.resource_index.first_named);
        source.foreign_resources.iter().flat_map(|group| &group.entries).for_each(|(_, value)| self.note_file(value));
    }

    /// Adds all or none. A key cannot change, since we cannot tell which words of unknown text are keys.
    fn add_resources(&mut self, source: &Self, named: HashMap<Place, Naming>) -> Result<()> {
        let mut missing = Vec::new();
        for (place @ (group, entry), naming) in named {
            let group = &source.foreign_resources[group];
            let (key, value) = &group.entries[entry];
            if !self.has_resource(&group.provider, key, value)? {
                missing.push((place, source.resource_index.first_named.get(&place).map_or(naming, |it| *it)));
            }
        }
        missing.sort_unstable();
        for ((group, entry), naming) in missing {
            let ResourceGroup { provider, entries, .. } = &source.foreign_resources[group];
            self.note_file(&entries[entry].1);
            let groups = &mut self.foreign_resources;
            let own = groups.iter().position(|it| !it.is_external && it.provider == *provider).unwrap_or_else(|| {
                groups.push(ResourceGroup { provider: provider.clone(), is_external: false, entries: Vec::new() });
                groups.len() - 1
            });
            let place = (own, groups[own].entries.len());
            groups[own].entries.push(entries[entry].clone());
            self.resource_index.by_key.entry(entries[entry].0.clone()).or_default().push(place);
            self.resource_index.note(place, naming);
        }
        Ok(())
    }

    /// Fails if the module has another value under that key.
    fn has_resource(&self, dialect: &str, key: &[u8], value: &ResourceValue) -> Result<bool> {
        let mut places = self.resource_index.by_key.get(key).into_iter().flatten();
        match places.find(|(group, _)| self.foreign_resources[*group].provider == dialect) {
            Some(&(group, entry)) if self.foreign_resources[group].entries[entry].1 != *value => {
                Err(clash(dialect, key))
            }
            found => Ok(found.is_some()),
        }
    }

    /// `groups`, which a file brings, without the resources that the module has already. Fails on a clash of keys.
    pub fn new_resources(&self, mut groups: Vec<ResourceGroup>) -> Result<Vec<ResourceGroup>> {
        for group in groups.iter_mut().filter(|group| !group.is_external) {
            for (key, value) in std::mem::take(&mut group.entries) {
                if !self.has_resource(&group.provider, &key, &value)? {
                    group.entries.push((key, value));
                }
            }
        }
        Ok(groups)
    }

    fn note_file(&self, value: &ResourceValue) {
        if let ResourceValue::Blob { data, .. } = value {
            self.imported_files.note(data);
        }
    }

    fn resources_named_in(&self, root: Op) -> HashMap<Place, Naming> {
        self.search_resources(root, self)
    }

    /// The resources of `holder` that `root` names.
    fn search_resources(&self, root: Op, holder: &Self) -> HashMap<Place, Naming> {
        let (attrs, types, named) = Default::default();
        if holder.resource_index.by_key.is_empty() {
            return named;
        }
        let mut search = Search { ir: self, holder, attrs, types, named };
        for op in self.walk_loaded(root) {
            self.op_location(op).map(&mut search);
            search.map_attr(self.op_attributes(op));
            self.op_props(op).map(|props| self.map_props_parts(props, &mut search));
            self.result_types(op).for_each(|ty| _ = search.map_type(ty));
            let blocks = self.loaded_regions(op).iter().flat_map(|region| self.blocks(*region));
            for &argument in blocks.flat_map(|block| self.arguments(block)) {
                search.map_type(self.type_of(argument));
                self.value_location(argument).map(&mut search);
            }
        }
        search.named
    }
}

impl ResourceIndex {
    fn note(&mut self, place: Place, naming: Naming) {
        let known = self.first_named.entry(place).or_insert(naming);
        *known = naming.max(*known);
    }
}

fn dialect_entries(groups: &[ResourceGroup]) -> impl Iterator<Item = (Place, &[u8])> {
    let groups = groups.iter().enumerate().filter(|(_, group)| !group.is_external);
    groups.flat_map(|(at, group)| group.entries.iter().enumerate().map(move |(entry, (key, _))| ((at, entry), &**key)))
}

fn might_be_used(dialect: &str, key: &[u8]) -> Error {
    let key = String::from_utf8_lossy(key);
    let message = format!(
        "cannot leave deleted data out of the file: the text of another dialect might refer to the resource '{key}' of \
         dialect '{dialect}'; to save bytecode that still holds it, pass keep_deleted=True (--keep-deleted)"
    );
    Error::new(ErrorKind::Argument, message)
}

fn clash(dialect: &str, key: &[u8]) -> Error {
    let key = String::from_utf8_lossy(key);
    let message = format!(
        "the two modules have different resources called '{key}' in dialect '{dialect}', and the key of an unknown \
         dialect's resource cannot be changed"
    );
    Error::new(ErrorKind::Argument, message)
}

struct Search<'a> {
    ir: &'a Ir,
    holder: &'a Ir,
    attrs: HashSet<Attr>,
    types: HashSet<Type>,
    named: HashMap<Place, Naming>,
}

impl Search<'_> {
    fn read(&mut self, dialect: Str, body: Str) {
        for (dialect, word) in in_text(self.ir.bytes(dialect), self.ir.bytes(body)) {
            let places = self.holder.resource_index.by_key.get(&*word).map_or(&[][..], Vec::as_slice);
            let is_own = |place: &Place| self.holder.foreign_resources[place.0].provider.as_bytes() == dialect;
            // A dialect that has a resource of this key means that one.
            let naming = if places.iter().any(is_own) { Naming::Certain } else { Naming::Possible };
            for place in places.iter().filter(|place| naming == Naming::Possible || is_own(place)) {
                let known = self.named.entry(*place).or_insert(naming);
                *known = naming.max(*known);
            }
        }
    }
}

impl Mapper for Search<'_> {
    fn map_attr(&mut self, attr: Attr) -> Attr {
        if self.attrs.insert(attr) {
            let kind = self.ir.attr(attr);
            if let AttrKind::Opaque { dialect, body, .. } = kind {
                self.read(dialect, body);
            }
            stack::deeper(|| kind.visit(self));
        }
        attr
    }

    fn map_type(&mut self, ty: Type) -> Type {
        if self.types.insert(ty) {
            match self.ir.ty(ty) {
                TypeKind::Opaque { dialect, body, .. } => self.read(dialect, body),
                kind => stack::deeper(|| kind.visit(self)),
            }
        }
        ty
    }
}
