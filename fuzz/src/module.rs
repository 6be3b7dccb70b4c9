//! A module, and what must hold for its trips through text and bytecode.

use std::sync::Arc;

use mlirite_core::bytecode::{self, ReadOptions, WriteOptions};
use mlirite_core::ir::{Blob, Error, Ir, Op, Result};
use mlirite_core::schema::Context;
use mlirite_core::text::{ParseOptions, PrintOptions, parse_module, print_op};
use mlirite_core::verify::{verify, verify_as_read};

use crate::findings::report;

/// What may come back spelled otherwise. As in MLIR, an affine sum prints without brackets and is simplified anew. The
/// bytecode reader renumbers the distinct attributes in an unknown dialect's text, to keep them apart.
const RESPELLED: [&str; 4] = ["affine_map<", "affine_set<", "distinct[", OPAQUE];
const OPAQUE: &str = "<<opaque ";

/// What only bytecode can hold: a fused location with unknown or repeated parts, and two structs of one name.
const ONLY_IN_BYTECODE: [&str; 2] = ["fused", "struct<\""];

pub struct Module {
    pub ir: Ir,
    pub root: Op,
}

impl Module {
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::parse_in(mlirite_dialects::context(), text.as_ref())
    }

    pub fn parse_in(context: Arc<Context>, text: &[u8]) -> Result<Self> {
        let mut ir = Ir::new(context);
        parse_module(&mut ir, text, &ParseOptions::default()).map(|root| Self { ir, root })
    }

    pub fn read(bytes: &[u8], lazy: bool) -> Result<Self> {
        let (mut ir, options) = (Ir::new(mlirite_dialects::context()), ReadOptions { lazy, ..ReadOptions::default() });
        bytecode::read(&mut ir, Blob::new(bytes.to_vec()), &options).map(|root| Self { ir, root })
    }

    pub fn verified(self) -> Result<Self> {
        verify(&self.ir, self.root).map(|()| self)
    }

    /// For a module that was just read. The shortcut that a load takes must give the same verdict.
    pub fn verified_both_ways(self) -> Result<Self> {
        let (quick, full) = (verify_as_read(&self.ir, self.root), verify(&self.ir, self.root));
        let message = |outcome: &Result<()>| outcome.as_ref().err().map(ToString::to_string);
        assert_eq!(message(&quick), message(&full), "skipping repeated ops changes the verdict");
        full.map(|()| self)
    }

    pub fn has_ops_of(&self, dialect: &str) -> bool {
        self.ir.walk(self.root).skip(1).any(|op| self.ir.op_info(op).dialect() == dialect)
    }

    /// A damaged entry is opaque if it refers past the end of a table, and no longer once a save has appended to that.
    pub fn has_opaque_entries(&self) -> bool {
        self.comparable_text().is_ok_and(|text| text.contains(OPAQUE))
    }

    pub fn print(&self, options: &PrintOptions) -> Result<String> {
        print_op(&self.ir, self.root, options).map(|text| String::from_utf8_lossy(&text).into_owned())
    }

    /// Generic text without aliases, since bytecode does not keep those that an unknown dialect's text uses.
    fn comparable_text(&self) -> Result<String> {
        let options = PrintOptions { generic: true, debug_info: true, ..PrintOptions::default() };
        let mut text = self.print(&PrintOptions { local_scope: true, ..options })?;
        if text.contains("dense_resource<") {
            text += self.print(&options)?.rsplit_once("{-#").unwrap_or_default().1;
        }
        Ok(text)
    }

    pub fn write(&mut self, options: &WriteOptions) -> Result<Vec<u8>> {
        bytecode::load_for_writing(&mut self.ir, self.root, options)?;
        bytecode::write(&self.ir, self.root, options)
    }

    /// For a valid module. Both forms of its text must load, and the generic one must give the same IR.
    pub fn check_text(&self) -> Result<()> {
        self.check_text_with(&ParseOptions::default())
    }

    /// For a module from bytecode, where what another release may spell differently is kept as text.
    pub fn check_text_of_any_release(&self) -> Result<()> {
        self.check_text_with(&ParseOptions { keep_other_spellings: true, ..ParseOptions::default() })
    }

    fn check_text_with(&self, parsing: &ParseOptions) -> Result<()> {
        for (generic, trip) in [(true, "generic text"), (false, "custom text")] {
            let options = PrintOptions { generic, debug_info: generic, refuse_encoded: true, ..Default::default() };
            let text = print_op(&self.ir, self.root, &options)?;
            let mut ir = Ir::new(mlirite_dialects::context());
            match parse_module(&mut ir, &text, parsing).and_then(|root| Self { ir, root }.verified()) {
                Ok(copy) if generic && parsing.keep_other_spellings => {
                    self.check_same_but(Ok(copy), trip, &ONLY_IN_BYTECODE)
                }
                Ok(copy) if generic => self.check_same(Ok(copy), trip),
                Ok(_) => {}
                Err(error) => {
                    report_failure(trip, &error, &String::from_utf8_lossy(&text));
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    /// For a valid module. The writer may refuse it, but what it writes must load and give the same IR.
    pub fn check_bytecode(&mut self) -> Result<()> {
        let bytes = self.write(&WriteOptions::default())?;
        let copy = Self::read(&bytes, false);
        self.check_same(if self.has_opaque_entries() { copy } else { copy.and_then(Self::verified) }, "bytecode");
        Ok(())
    }

    /// `copy` must have been made, and be the same IR.
    pub fn check_same(&self, copy: Result<Self>, trip: &str) {
        self.check_same_but(copy, trip, &[]);
    }

    /// A line with one of the `exceptions` may differ.
    fn check_same_but(&self, copy: Result<Self>, trip: &str, exceptions: &[&str]) {
        let Ok(expected) = self.comparable_text() else { return };
        let found = match copy.and_then(|copy| copy.comparable_text()) {
            Ok(found) => found,
            Err(error) => return report(format!("{trip} fails {}", gist(&error)), format!("{error}\n{expected}")),
        };
        let (expected_lines, found_lines) = (expected.lines().chain([""]), found.lines().chain([""]));
        if let Some((before, after)) = expected_lines.zip(found_lines).find(|(before, after)| before != after)
            && !RESPELLED.iter().chain(exceptions).any(|word| before.contains(word))
        {
            let same = before.char_indices().zip(after.chars()).take_while(|((_, a), b)| a == b).last();
            let name = dotted_names(&before[..same.map_or(0, |((at, _), _)| at)]).last().unwrap_or_default();
            report(format!("{trip} changes {name}"), format!("{before}\n{after}\n\n{expected}"));
        }
    }
}

/// The words that could name an op, a type or an attribute.
fn dotted_names(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric() && !"._".contains(it));
    words.filter(|word| word.contains('.') && word.starts_with(|it: char| it.is_ascii_lowercase()))
}

/// The first words of a message, without what is particular to one input.
pub fn gist(error: &Error) -> String {
    let message = error.diagnostics().first().map_or("", |it| &it.message);
    let words = message.split(' ').filter(|word| word.chars().all(|it| it.is_ascii_alphabetic() || "'._".contains(it)));
    words.take(6).collect::<Vec<_>>().join(" ")
}

fn report_failure(trip: &str, error: &Error, text: &str) {
    let position = error.diagnostics().first().and_then(|it| it.position.as_ref());
    let line = position.and_then(|it| text.lines().nth(it.line.saturating_sub(1) as usize)).unwrap_or_default();
    let culprit = dotted_names(line).next().map_or_else(|| gist(error), str::to_owned);
    report(format!("{trip} fails {culprit}"), format!("{error}\n{line}\n\n{text}"));
}
