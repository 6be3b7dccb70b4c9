//! How a file spelled the unknown types and attributes that have aliases in their text.
//!
//! Such a type is its text with the aliases written out, and only that counts. The shorter spelling is kept so that the
//! file prints as it was written.

use std::sync::Arc;

use super::HashMap;

/// The name of an alias, with its sigil, and what it stands for, with no aliases.
pub type AliasText = (Box<[u8]>, Box<[u8]>);

pub struct Spelling {
    pub body: Box<[u8]>,
    pub aliases: Vec<AliasText>,
}

/// By the body with its aliases written out. They come from one file, so an alias has one meaning in all.
pub type Spellings = HashMap<Box<[u8]>, Arc<Spelling>>;
