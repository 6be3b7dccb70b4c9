//! What a dialect attaches to take part in bytecode. Without any of it, its types and attributes are written as text,
//! and its properties as the reference release lays them out.

use super::encoding::{Encoding, Field};
use crate::ir::{Attr, Interner, Ir, Op, Result, Type};
use crate::schema::DialectDefinition;

/// On a dialect: the binary forms of its types and attributes. Make it with [`DialectBytecode::new`].
pub struct DialectBytecode {
    pub(super) encodings: Vec<Encoding>,
    pub releases: Releases,
    /// For a dialect that has its own form of builtin types and strings.
    pub wrappers: Option<Wrappers>,
    pub irregular_types: Option<IrregularTypes>,
}

/// When a dialect's binary forms and its layouts of properties change.
#[derive(Clone, Copy)]
pub enum Releases {
    /// With each release of MLIR, and nothing in an entry tells which.
    WithMlir,
    /// The dialect has releases of its own. Only an artifact holds its binary forms, since a reader that lacks the
    /// dialect can still pass text on.
    Apart,
    /// Never: a new form gets a new name. A file of such a dialect is an *artifact*.
    Versioned {
        /// How the producer of an artifact starts. Its version follows.
        producer: &'static str,
        /// Fails if an op holds what that version, such as `1.2.0`, does not have, or if its readers do not
        /// know the version of bytecode that was asked for.
        check: fn(&Ir, Op, &str, Option<u64>) -> Result<()>,
    },
}

#[derive(Clone, Copy)]
pub struct Wrappers {
    /// The builtin type that a number or a constant of one of the dialect's types has.
    pub builtin_type: fn(&Interner, Type) -> Option<Type>,
    /// The attribute that holds a name in the dialect's dictionaries.
    pub string: &'static str,
}

/// Binary forms of types that no line of a table describes. They are read, and written as text.
#[derive(Clone, Copy)]
pub struct IrregularTypes {
    /// Starts at the type's code. `None` for a type that has to stay opaque.
    pub read: fn(&mut dyn EntryReader) -> Result<Option<Type>>,
    /// The fields that follow a code, as a table has them, up to the last that refers to another entry.
    pub fields: fn(u64) -> &'static str,
}

/// Reads one entry from its start to its end.
pub trait EntryReader {
    fn ir(&self) -> &Ir;
    /// The size of the whole file, which bounds what an entry may expand to.
    fn file_size(&self) -> usize;
    fn varint(&mut self) -> Result<u64>;
    fn signed(&mut self) -> Result<i64>;
    /// The length of a list that follows.
    fn count(&mut self) -> Result<usize>;
    fn ty(&mut self) -> Result<Type>;
    fn attr(&mut self) -> Result<Attr>;
}

/// On an op: every release reads its fields alike, so they are written in place of a dictionary, which is slower to read.
pub struct StableLayout;

/// On a dialect that no C++ tool has. Its properties are written with their names, so that a file opens without the
/// dialect, and after the dialect has gained a property.
pub struct SelfDescribing;

impl DialectBytecode {
    /// Each line of `table` has `#` and an attribute's name or `!` and a type's, its code, and its fields, which are of
    /// the kinds in `encoding.rs`. A field fills the next parameter of the definition, or the one after its `@`. Of
    /// several lines for one name, a writer takes the first that holds all the parameters.
    pub fn new(dialect: &DialectDefinition, table: &str, releases: Releases) -> Self {
        let encodings = table.lines().filter_map(|line| Encoding::parse(line, dialect)).collect();
        Self { encodings, releases, wrappers: None, irregular_types: None }
    }

    pub(super) fn of(dialect: &DialectDefinition) -> Option<&Self> {
        dialect.attachments.get()
    }

    pub(super) fn builtin_type(&self, interner: &Interner, ty: Option<Attr>) -> Option<Type> {
        (self.wrappers?.builtin_type)(interner, interner.as_type(ty?)?)
    }

    pub(super) fn irregular_fields(&self, code: u64) -> Option<impl Iterator<Item = Field>> {
        Some((self.irregular_types?.fields)(code).split_whitespace().map(|word| Field::parse(word, 0)))
    }
}

impl Ir {
    /// `None` if the dialect is unknown, or does not say.
    pub(super) fn releases_of(&self, dialect: &str) -> Result<Option<Releases>> {
        Ok(self.context().dialect(dialect)?.and_then(|dialect| Some(DialectBytecode::of(&dialect)?.releases)))
    }

    /// The versioned dialect, among those of the names met so far, whose artifacts have such a `producer`.
    pub(super) fn artifact_dialect(&self, producer: &[u8]) -> Result<Option<(&str, Releases)>> {
        let mut dialects = Vec::new();
        for dialect in self.names().filter(|it| it.1.is_registered()).map(|it| it.1.dialect()) {
            if !dialects.contains(&dialect) {
                dialects.push(dialect);
            }
        }
        for dialect in dialects {
            if let Some(releases @ Releases::Versioned { producer: start, .. }) = self.releases_of(dialect)?
                && producer.starts_with(start.as_bytes())
            {
                return Ok(Some((dialect, releases)));
            }
        }
        Ok(None)
    }
}
