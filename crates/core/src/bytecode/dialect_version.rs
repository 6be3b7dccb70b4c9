//! The versions that a file records for its dialects.

use std::sync::Arc;

use super::codes::Section;
use super::file::{Dialect, File};
use super::read::Source;
use super::write::Sink;
use crate::ir::{Blob, Error, ErrorKind, HashMap, Ir, Op, Result};
use crate::schema::DialectDefinition;

pub type Upgrade = dyn Fn(&mut Ir, Op, u64) -> Result<()> + Send + Sync;

/// An attachment of a dialect whose files carry its version.
pub struct DialectVersion {
    pub current: u64,
    /// Gets the module, loaded whole and not verified yet, and the older version that wrote it; 0 if it gave none.
    pub upgrade: Option<Box<Upgrade>>,
}

/// The encoded version that the definition of `dialect` gives, if any.
pub(super) fn current(ir: &Ir, dialect: &str) -> Result<Option<Blob>> {
    let version = ir.context().dialect(dialect)?.and_then(|it| Some(it.attachments.get::<DialectVersion>()?.current));
    Ok(version.map(|version| {
        let mut bytes = Vec::new();
        bytes.varint(version);
        Blob::new(bytes)
    }))
}

/// The versions that the module's files give their dialects. Of several, the first counts.
pub(super) fn of_sources(ir: &Ir) -> HashMap<&str, Blob> {
    let mut versions = HashMap::new();
    for Source { file, .. } in Source::all_of(ir) {
        for Dialect { name, version, .. } in &file.dialects {
            if let Some(bytes) = version {
                versions.entry(name.as_str()).or_insert_with(|| file.data.slice(bytes.clone()));
            }
        }
    }
    versions
}

/// A dialect that `file` has in an older version.
pub(super) struct Outdated(Arc<DialectDefinition>, u64);

impl Outdated {
    /// Fails if the file has a newer version of some dialect.
    pub fn all_in(ir: &Ir, file: &File) -> Result<Vec<Self>> {
        let mut outdated = Vec::new();
        for Dialect { name, version, .. } in &file.dialects {
            let Some(definition) = ir.context().dialect(name)? else { continue };
            let Some(&DialectVersion { current, .. }) = definition.attachments.get() else { continue };
            let found = version.clone().map_or(Ok(0), |at| file.cursor(at, Section::DialectVersion).varint())?;
            if found > current {
                let message =
                    format!("the file has version {found} of dialect '{name}', which is newer than {current}");
                return Err(Error::new(ErrorKind::Bytecode, message));
            }
            outdated.extend((found < current).then_some(Self(definition, found)));
        }
        Ok(outdated)
    }

    pub fn upgrade(&self, ir: &mut Ir, module: Op) -> Result<()> {
        let upgrade = self.0.attachments.get::<DialectVersion>().and_then(|version| version.upgrade.as_ref());
        upgrade.map_or(Ok(()), |upgrade| upgrade(ir, module, self.1))
    }
}
