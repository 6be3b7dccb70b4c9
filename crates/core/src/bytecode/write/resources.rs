//! The two sections of resources.

use super::output::{Output, Sink};
use super::tables::{Tables, refusal};
use crate::bytecode::codes::{Section, resource};
use crate::bytecode::references::Item;
use crate::ir::{Error, HashMap, HashSet, Resource, ResourceGroup, ResourceValue, Result};

type Key = Box<[u8]>;

/// The index of a key among the strings, and its value.
type Entry = (u32, Option<ResourceValue>);

/// A builtin resource that the base file lacks.
struct NewResource {
    resource: Resource,
    key: Key,
    /// Whether a text entry has `key`, which therefore has to stay.
    is_named_in_text: bool,
}

#[derive(Default)]
pub struct ResourceTable {
    /// Those of tools and of other dialects than `builtin`.
    pub foreign: Vec<ResourceGroup>,
    new: Vec<NewResource>,
    handles: HashMap<Resource, usize>,
    /// Each key that is taken, with the last suffix that was tried on it.
    suffixes: HashMap<Key, usize>,
}

impl ResourceTable {
    /// Takes `wanted`, with a suffix if it is taken already.
    fn take_key(&mut self, wanted: &[u8]) -> Key {
        let mut key = Key::from(wanted);
        while self.suffixes.contains_key(&key) {
            let suffix = self.suffixes.entry(wanted.into()).or_default();
            *suffix += 1;
            key = [wanted, format!("_{suffix}").as_bytes()].concat().into();
        }
        self.suffixes.insert(key.clone(), 0);
        key
    }
}

#[derive(Default)]
pub struct ResourceSections {
    index: Vec<u8>,
    data: Output,
    alignment: u32,
}

impl ResourceSections {
    pub fn write(self, out: &mut Output) {
        out.section(Section::ResourceIndex, self.index.into());
        out.aligned_section(Section::ResourceData, self.data, self.alignment);
    }
}

impl Tables<'_> {
    pub fn resource_handle(&mut self, resource: &Resource) -> usize {
        let in_base = self.base_file().map_or(&[][..], |file| file.resources.by_handle());
        if let Some(file) = self.base_file().filter(|_| self.resources.suffixes.is_empty()) {
            for (handle, entry) in in_base.iter().enumerate() {
                self.resources.suffixes.insert(file.string(entry.key).into(), 0);
                self.resources.handles.extend(entry.resource.get().map(|resource| (resource.clone(), handle)));
            }
        }
        if let Some(&handle) = self.resources.handles.get(resource) {
            return self.using(Item::Resource, handle as u32) as usize;
        }
        let (handle, key) = (in_base.len() + self.resources.new.len(), self.resources.take_key(resource.key()));
        self.resources.new.push(NewResource { resource: resource.clone(), key, is_named_in_text: false });
        self.resources.handles.insert(resource.clone(), handle);
        handle
    }

    /// The key by which a text entry names `resource`.
    pub fn resource_key(&mut self, resource: &Resource) -> &[u8] {
        let handle = self.resource_handle(resource);
        let in_base = self.base_file().map_or(&[][..], |file| file.resources.by_handle());
        if let Some((file, entry)) = self.base_file().zip(in_base.get(handle)) {
            return file.string(entry.key);
        }
        let new = &mut self.resources.new[handle - in_base.len()];
        new.is_named_in_text = true;
        &new.key
    }

    /// The base file's resources of other dialects than `builtin` that the module still has.
    pub fn foreign_handles_in_use(&self) -> Vec<Item> {
        let Some(file) = self.base_file() else { return Vec::new() };
        let groups = self.resources.foreign.iter().filter(|group| !group.is_external);
        let keys: HashSet<_> =
            groups.flat_map(|it| it.entries.iter().map(|(key, _)| (&*it.provider, &**key))).collect();
        let found = file.resources.of_dialects().filter(|(it, _, entry)| keys.contains(&(*it, file.string(entry.key))));
        found.map(|(_, handle, _)| Item::Resource(handle)).collect()
    }

    /// The base file's resources keep their places, since a handle is a position among those of all dialects.
    pub fn resource_sections(&mut self) -> Result<ResourceSections> {
        let (mut out, foreign) = (ResourceSections::default(), std::mem::take(&mut self.resources.foreign));
        let (external, of_dialects): (Vec<_>, Vec<_>) = foreign.iter().partition(|it| it.is_external);
        out.index.count(external.len());
        for group in external {
            let (provider, entries) = (self.text(&group.provider), self.foreign_entries(group));
            self.resource_group(provider, entries, &mut out)?;
        }
        let (mut groups, mut freed_keys) = (Vec::<(&str, Vec<Entry>)>::new(), HashSet::new());
        let mut in_base = HashMap::new();
        if let Some(file) = self.base_file() {
            for (provider, handle, entry) in file.resources.of_dialects() {
                let entry = if self.keeps(Item::Resource(handle)) {
                    let value = file.resource_value(entry)?;
                    if let Some(value) = value.as_ref().filter(|_| provider != "builtin") {
                        in_base.insert((provider, file.string(entry.key)), value.clone());
                    }
                    (entry.key as u32, value)
                } else {
                    freed_keys.insert(file.string(entry.key));
                    (self.text(""), None)
                };
                match groups.last_mut() {
                    Some((last, entries)) if *last == provider => entries.push(entry),
                    _ => groups.push((provider, vec![entry])),
                }
            }
        }
        groups.push(("builtin", self.new_entries(freed_keys)));
        for group in of_dialects {
            let mut entries = Vec::new();
            for (key, value) in &group.entries {
                match in_base.get(&(&*group.provider, &**key)) {
                    None => entries.push((self.text(key), Some(value.clone()))),
                    Some(kept) if kept == value => {}
                    Some(_) => return Err(has_other_resource(&group.provider, key)),
                }
            }
            groups.push((&group.provider, entries));
        }
        for (provider, entries) in groups.into_iter().filter(|(_, entries)| !entries.is_empty()) {
            let provider = self.dialect(provider)?;
            self.resource_group(provider, entries, &mut out)?;
        }
        Ok(out)
    }

    fn foreign_entries(&mut self, group: &ResourceGroup) -> Vec<Entry> {
        group.entries.iter().map(|(key, value)| (self.text(key), Some(value.clone()))).collect()
    }

    /// A resource that replaces one of the base file gets its key.
    fn new_entries(&mut self, mut freed_keys: HashSet<&[u8]>) -> Vec<Entry> {
        let new = std::mem::take(&mut self.resources.new);
        let entry = |NewResource { resource, key, is_named_in_text }| {
            let key = if !is_named_in_text && freed_keys.remove(resource.key()) { resource.key() } else { &key };
            let value = resource.data().map(|(data, alignment)| ResourceValue::Blob { data: data.clone(), alignment });
            (self.text(key), value)
        };
        new.into_iter().map(entry).collect()
    }

    fn resource_group(&mut self, provider: u32, entries: Vec<Entry>, out: &mut ResourceSections) -> Result<()> {
        out.index.varint(provider.into());
        out.index.count(entries.len());
        for (key, value) in entries {
            let start = out.data.size();
            let kind = match value {
                None => resource::BLOB,
                Some(ResourceValue::Blob { data, alignment }) => {
                    data.check_source()?;
                    let alignment = put_alignment(&mut out.data.tail, alignment.max(1))?;
                    out.alignment = out.alignment.max(alignment);
                    out.data.tail.count(data.len());
                    out.data.pad(alignment);
                    out.data.share(data);
                    resource::BLOB
                }
                Some(ResourceValue::Bool(value)) => {
                    out.data.tail.push(value.into());
                    resource::BOOL
                }
                Some(ResourceValue::String(text)) => {
                    out.data.tail.varint(self.text(text).into());
                    resource::STRING
                }
            };
            out.index.varint(key.into());
            out.index.count(out.data.size() - start);
            out.index.push(kind);
        }
        Ok(())
    }
}

fn has_other_resource(dialect: &str, key: &[u8]) -> Error {
    let key = String::from_utf8_lossy(key);
    refusal(format!("the module and its opaque entries have different resources called '{key}' in dialect '{dialect}'"))
}

/// Returns the alignment that the file gives the blob. See [`resource::SAFE_ALIGNMENT`].
fn put_alignment(out: &mut Vec<u8>, wanted: u32) -> Result<u32> {
    if wanted > resource::MAX_ALIGNMENT {
        let most = resource::MAX_ALIGNMENT;
        return Err(refusal(format!(
            "a resource has an alignment of {wanted} bytes, but bytecode allows at most {most}"
        )));
    }
    let given = wanted.min(resource::SAFE_ALIGNMENT);
    match (wanted / given).ilog2() as usize {
        8 => out.extend([0].into_iter().chain(u64::from(given).to_le_bytes())),
        doublings => out.extend(&((u64::from(given) << 1 | 1) << doublings).to_le_bytes()[..=doublings]),
    }
    Ok(given)
}
