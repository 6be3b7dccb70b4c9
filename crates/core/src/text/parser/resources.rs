//! The `{-# ... #-}` section, and the resources that it fills.

use super::errors::text;
use super::{Parser, Position};
use crate::ir::{Blob, Resource, ResourceGroup, ResourceValue, Result};
use crate::text::hex;

impl Parser<'_> {
    /// The builtin resource called `key`, whose data may come later.
    pub(super) fn resource(&mut self, key: &[u8]) -> Resource {
        self.resources.entry(key.into()).or_insert_with(|| Resource::new(key)).clone()
    }

    pub(super) fn metadata(&mut self) -> Result<()> {
        self.expect("{-#")?;
        self.list_until("#-}", |parser| {
            let position = parser.position();
            let Some(key) = parser.optional_keyword() else {
                return Err(parser.error_here("expected identifier key in file metadata dictionary"));
            };
            parser.expect(":")?;
            let is_external = match key {
                b"dialect_resources" => false,
                b"external_resources" => true,
                _ => {
                    let message = format!("unknown key '{}' in file metadata dictionary", text(key));
                    return Err(parser.plain_error(position, message));
                }
            };
            parser.expect("{")?;
            parser.list_until("}", |parser| parser.resource_group(is_external))
        })
    }

    fn resource_group(&mut self, is_external: bool) -> Result<()> {
        let Some(provider) = self.optional_keyword_or_string()? else {
            return Err(self.error_here("expected identifier key for 'resource' entry"));
        };
        self.expect(":")?;
        self.expect("{")?;
        let mut entries = Vec::new();
        self.list_until("}", |parser| {
            let Some(key) = parser.optional_keyword_or_string()? else {
                return Err(parser.error_here("expected identifier key for 'resource' entry"));
            };
            parser.expect(":")?;
            if !is_external && *provider == *b"builtin" {
                return parser.builtin_resource(&key);
            }
            entries.push((key.as_ref().into(), parser.foreign_resource(&key)?));
            Ok(())
        })?;
        if !entries.is_empty() {
            let (groups, provider) = (&mut self.ir.foreign_resources, text(&provider).to_string());
            match groups.iter_mut().find(|group| group.provider == provider && group.is_external == is_external) {
                Some(group) => group.entries.extend(entries),
                None => groups.push(ResourceGroup { provider, is_external, entries }),
            }
        }
        Ok(())
    }

    fn builtin_resource(&mut self, key: &[u8]) -> Result<()> {
        let (position, value) = (self.position(), self.optional_string()?);
        let (data, alignment) = self.blob(key, value.as_deref().unwrap_or_default(), position)?;
        if !self.resource(key).fill(data, alignment) {
            return Err(self.plain_error(position, format_args!("redefinition of resource '{}'", text(key))));
        }
        Ok(())
    }

    /// Only its owner knows whether a string is a blob, so one that reads as a blob is taken for one.
    fn foreign_resource(&mut self, key: &[u8]) -> Result<ResourceValue> {
        if let Some(truth) = self.optional_bool() {
            return Ok(ResourceValue::Bool(truth));
        }
        let Some(value) = self.optional_string()? else {
            return Err(self.error_here(format_args!("expected string value for key '{}'", text(key))));
        };
        Ok(match value.strip_prefix(b"0x").and_then(hex::decode).and_then(split_alignment) {
            Some((data, alignment)) if alignment.is_power_of_two() => ResourceValue::Blob { data, alignment },
            _ => ResourceValue::String(value.as_ref().into()),
        })
    }

    fn blob(&self, key: &[u8], value: &[u8], position: Position) -> Result<(Blob, u32)> {
        let fail = |detail: &str| {
            self.plain_error(position, format_args!("expected hex string blob for key '{}'{detail}", text(key)))
        };
        let bytes = value.strip_prefix(b"0x").and_then(hex::decode).ok_or_else(|| fail(""))?;
        let detail = " to encode alignment in first 4 bytes";
        match split_alignment(bytes).ok_or_else(|| fail(detail))? {
            (data, 0) => Ok((data, 1)),
            (data, alignment) if alignment.is_power_of_two() => Ok((data, alignment)),
            (_, alignment) => Err(fail(&format!("{detail}, but got non-power-of-2 value: {alignment}"))),
        }
    }
}

fn split_alignment(bytes: Vec<u8>) -> Option<(Blob, u32)> {
    let (alignment, length) = (u32::from_le_bytes(*bytes.first_chunk()?), bytes.len());
    Some((Blob::new(bytes).slice(size_of::<u32>()..length), alignment))
}
