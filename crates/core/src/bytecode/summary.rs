//! What can be said about a file without decoding it.

use super::codes::Section;
use super::file::File;
use super::read::whole_file;
use crate::ir::{Blob, Result};

pub struct Summary {
    pub version: u64,
    pub producer: String,
    pub dialects: Vec<String>,
    /// The name and the size in bytes of each section.
    pub sections: Vec<(&'static str, usize)>,
}

impl Summary {
    /// Checks the header and the sections. `file_name` is what errors call the source.
    pub fn of(data: Blob, file_name: &str) -> Result<Self> {
        data.check_source()?;
        let file = File::open(data).map_err(|error| error.at(whole_file(file_name)))?;
        let sizes = Section::BY_ID.iter().zip(file.section_sizes);
        Ok(Self {
            version: file.version,
            producer: String::from_utf8_lossy(&file.producer).into_owned(),
            dialects: file
                .dialects
                .iter()
                .map(|dialect| dialect.name.clone())
                .filter(|name| !name.is_empty())
                .collect(),
            sections: sizes.filter_map(|(section, size)| Some((section.name(), size?))).collect(),
        })
    }
}
