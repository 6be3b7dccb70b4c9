//! The two sections of resources.

use super::output::{Output, Sink};
use super::tables::Tables;
use crate::bytecode::codes::{Section, resource};
use crate::ir::{Blob, HashMap, HashSet, Resource, ResourceGroup, ResourceValue, Result};

type Entry = (Box<[u8]>, Option<ResourceValue>);

/// The builtin resources that are new.
#[derive(Default)]
pub struct ResourceTable {
    entries: Vec<Entry>,
    handles: HashMap<Resource, usize>,
    keys: HashSet<Box<[u8]>>,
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
    /// Fails if `data` lies in a mapped file that has been overwritten.
    pub fn check_mapping(&self, data: &Blob) -> Result<()> {
        if data.len() < crate::bytecode::file::SMALLEST_SHARED_CONSTANT { Ok(()) } else { data.check_source() }
    }

    pub fn resource_handle(&mut self, resource: &Resource) -> usize {
        let kept = self.base_file().map_or(&[][..], |file| file.resources.by_handle());
        if let Some(file) = self.base_file().filter(|_| self.resources.keys.is_empty()) {
            for (handle, entry) in kept.iter().enumerate() {
                self.resources.keys.insert(file.string(entry.key).into());
                self.resources.handles.extend(entry.resource.get().map(|resource| (resource.clone(), handle)));
            }
        }
        let ResourceTable { entries, handles, keys } = &mut self.resources;
        *handles.entry(resource.clone()).or_insert_with(|| {
            let suffixed = (1..).map(|suffix| [resource.key(), format!("_{suffix}").as_bytes()].concat().into());
            let mut candidates = std::iter::once(Box::from(resource.key())).chain(suffixed);
            let key = candidates.find(|key| !keys.contains(key)).expect("the suffixes never end");
            keys.insert(key.clone());
            let value = resource.data().map(|(data, alignment)| ResourceValue::Blob { data: data.clone(), alignment });
            entries.push((key, value));
            kept.len() + entries.len() - 1
        })
    }

    pub fn resource_key(&self, handle: usize) -> &[u8] {
        let kept = self.base_file().map_or(&[][..], |file| file.resources.by_handle());
        let in_base = self.base_file().zip(kept.get(handle)).map(|(file, entry)| file.string(entry.key));
        in_base.unwrap_or_else(|| &self.resources.entries[handle - kept.len()].0)
    }

    /// The base file's resources keep their places, since a handle is a position among those of all dialects.
    pub fn resource_sections(&mut self) -> Result<ResourceSections> {
        let mut out = ResourceSections::default();
        let entries_of = |group: &ResourceGroup| -> Vec<Entry> {
            group.entries.iter().map(|(key, value)| (key.clone(), Some(value.clone()))).collect()
        };
        let (external, of_dialects): (Vec<_>, Vec<_>) = self.ir.foreign_resources.iter().partition(|it| it.is_external);
        out.index.count(external.len());
        for group in external {
            let provider = self.text(&group.provider);
            self.resource_group(provider, entries_of(group), &mut out)?;
        }
        let mut groups = Vec::new();
        if let Some(file) = self.base_file() {
            for group in file.resources.groups.iter().filter(|group| !group.is_external) {
                let entries = file.resources.entries[group.entries.clone()].iter();
                let entries = entries.map(|entry| Ok((file.string(entry.key).into(), file.resource_value(entry)?)));
                groups.push((group.provider.as_str(), entries.collect::<Result<Vec<Entry>>>()?));
            }
        }
        let is_kept = |group: &&ResourceGroup| groups.iter().any(|(provider, _)| *provider == group.provider);
        let new: Vec<_> = of_dialects.into_iter().filter(|group| !is_kept(group)).collect();
        groups.push(("builtin", std::mem::take(&mut self.resources.entries)));
        groups.extend(new.into_iter().map(|group| (group.provider.as_str(), entries_of(group))));
        for (provider, entries) in groups.into_iter().filter(|(_, entries)| !entries.is_empty()) {
            let provider = self.dialect(provider)?;
            self.resource_group(provider, entries, &mut out)?;
        }
        Ok(out)
    }

    fn resource_group(&mut self, provider: u32, entries: Vec<Entry>, out: &mut ResourceSections) -> Result<()> {
        out.index.varint(provider.into());
        out.index.count(entries.len());
        for (key, value) in entries {
            let start = out.data.size();
            let kind = match value {
                None => resource::BLOB,
                Some(ResourceValue::Blob { data, alignment }) => {
                    self.check_mapping(&data)?;
                    let alignment = alignment.max(1);
                    out.alignment = out.alignment.max(alignment);
                    out.data.tail.varint(alignment.into());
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
            out.index.varint(self.text(key).into());
            out.index.count(out.data.size() - start);
            out.index.push(kind);
        }
        Ok(())
    }
}
