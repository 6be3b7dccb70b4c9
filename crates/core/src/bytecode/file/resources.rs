//! The index of a file's resources. A resource's own bytes are not touched until it is asked for.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Cursor, File};
use crate::bytecode::codes::{Section, resource};
use crate::ir::{HashMap, Resource, ResourceGroup, ResourceValue, Result};

#[derive(Default)]
pub struct Resources {
    pub groups: Vec<Group>,
    pub entries: Vec<ResourceEntry>,
    /// How many entries belong to tools. The dialects' follow, and a handle counts from the first of those.
    pub external_count: usize,
    /// The handles of the builtin ones.
    by_key: OnceLock<HashMap<Box<[u8]>, usize>>,
}

pub struct Group {
    pub provider: String,
    pub is_external: bool,
    pub entries: Range<usize>,
}

pub struct ResourceEntry {
    pub key: usize,
    kind: u8,
    bytes: Range<usize>,
    /// Made once, since a resource is known by its identity.
    pub resource: OnceLock<Resource>,
}

impl ResourceEntry {
    pub fn has_data(&self) -> bool {
        !self.bytes.is_empty()
    }
}

impl Resources {
    pub(super) fn new(file: &File, mut index: Cursor, mut data: Cursor) -> Result<Self> {
        let mut resources = Self::default();
        for _ in 0..index.count()? {
            let provider = file.text(index.index(file.string_count(), "string")?);
            resources.add_group(file, provider, true, &mut index, &mut data)?;
        }
        resources.external_count = resources.entries.len();
        while !index.is_at_end() {
            let provider = file.dialects[index.index(file.dialects.len(), "dialect")?].name.clone();
            resources.add_group(file, provider, false, &mut index, &mut data)?;
        }
        Ok(resources)
    }

    fn add_group(
        &mut self,
        file: &File,
        provider: String,
        is_external: bool,
        index: &mut Cursor,
        data: &mut Cursor,
    ) -> Result<()> {
        let first = self.entries.len();
        for _ in 0..index.count()? {
            let key = index.index(file.string_count(), "string")?;
            let (bytes, kind) = (data.take(index.varint()?)?, index.byte()?);
            self.entries.push(ResourceEntry { key, kind, bytes, resource: OnceLock::new() });
        }
        self.groups.push(Group { provider, is_external, entries: first..self.entries.len() });
        Ok(())
    }

    /// The provider, the handle and the entry of each resource of a dialect.
    pub fn of_dialects(&self) -> impl Iterator<Item = (&str, usize, &ResourceEntry)> {
        self.groups.iter().filter(|group| !group.is_external).flat_map(|group| {
            group.entries.clone().map(|index| (&*group.provider, index - self.external_count, &self.entries[index]))
        })
    }

    pub fn by_handle(&self) -> &[ResourceEntry] {
        &self.entries[self.external_count..]
    }
}

impl File {
    /// `None` for a key without data.
    pub fn resource_value(&self, entry: &ResourceEntry) -> Result<Option<ResourceValue>> {
        let mut cursor = self.cursor(entry.bytes.clone(), Section::ResourceData);
        let value = match entry.kind {
            resource::BLOB if cursor.is_at_end() => return Ok(None),
            resource::BLOB => {
                let mut alignment = cursor.alignment()?;
                let (doublings, size) = (cursor.position() - entry.bytes.start - 1, cursor.varint()?);
                cursor.skip_padding(alignment)?;
                if alignment == resource::SAFE_ALIGNMENT {
                    alignment <<= doublings;
                }
                ResourceValue::Blob { data: self.constant(cursor.take(size)?), alignment }
            }
            resource::BOOL => ResourceValue::Bool(cursor.byte()? != 0),
            resource::STRING => ResourceValue::String(self.string(cursor.index(self.string_count(), "string")?).into()),
            kind => return Err(cursor.error(format_args!("unknown kind of resource {kind}"))),
        };
        cursor.expect_end().map(|()| Some(value))
    }

    /// What a `dense_resource` with this handle points at.
    pub fn resource(&self, handle: usize) -> Result<&Resource> {
        let entry = &self.resources.by_handle()[handle];
        let resource = Resource::new(self.string(entry.key));
        match self.resource_value(entry)? {
            Some(ResourceValue::Blob { data, alignment }) => _ = resource.fill(data, alignment),
            None => {}
            Some(_) => return Err(self.cursor(entry.bytes.clone(), Section::ResourceData).error("expected a blob")),
        }
        Ok(entry.resource.get_or_init(|| resource))
    }

    /// The handle of the builtin resource with this key.
    pub fn resource_handle(&self, key: &[u8]) -> Option<usize> {
        let by_key = self.resources.by_key.get_or_init(|| {
            let builtin = self.resources.of_dialects().filter(|(provider, ..)| *provider == "builtin");
            builtin.map(|(_, handle, entry)| (self.string(entry.key).into(), handle)).collect()
        });
        by_key.get(key).copied()
    }

    pub fn resource_with_key(&self, key: &[u8]) -> Result<Option<&Resource>> {
        self.resource_handle(key).map(|handle| self.resource(handle)).transpose()
    }

    /// The resources of tools, and of dialects other than `builtin`.
    pub fn foreign_resources(&self) -> Result<Vec<ResourceGroup>> {
        let mut groups = Vec::new();
        for group in self.resources.groups.iter().filter(|group| group.is_external || group.provider != "builtin") {
            let mut entries = Vec::new();
            for entry in &self.resources.entries[group.entries.clone()] {
                entries.extend(self.resource_value(entry)?.map(|value| (self.string(entry.key).into(), value)));
            }
            if !entries.is_empty() {
                let (provider, is_external) = (group.provider.clone(), group.is_external);
                groups.push(ResourceGroup { provider, is_external, entries });
            }
        }
        Ok(groups)
    }
}
