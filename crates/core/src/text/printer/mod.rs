//! The printer. Its text is MLIR's, letter for letter.
//!
//! Aliases come before their uses and are numbered by a walk of their own. Most modules have none, so the printer
//! first tries without that walk, and starts again when it meets something that needs an alias.

mod affine;
mod aliases;
mod attributes;
mod dense;
mod dialect_symbol;
mod given_names;
mod hex;
mod label;
mod name_cache;
mod names;
mod opaque;
mod ops;
mod parallel;
mod plan;
mod regions;
mod resources;
mod short;
mod sink;
mod spelled;
mod templates;
mod types;
mod writer;

use aliases::Aliases;
pub use hex::FileText;
pub use names::Names;
pub use opaque::DistinctNumbers;
pub use ops::Printer;
pub use regions::RegionStyle;
pub use sink::{LARGE_TEXT, TextSink};
pub use writer::{AttrPrinter, is_keyword};

use crate::ir::{Attr, Block, Interner, Ir, Location, Op, Region, Result, Traits, Type, Value};

#[derive(Clone, Copy, Debug)]
pub struct PrintOptions {
    pub generic: bool,
    pub debug_info: bool,
    /// No aliases and no resources, as for an op that lies in another.
    pub local_scope: bool,
    /// Prints `{...}` for each region.
    pub skip_regions: bool,
    /// No number repeats, as in generic syntax.
    pub unique_ids: bool,
    /// Leaves out the data of constants with more elements than this, unless all are equal.
    pub elide_elements_above: Option<u64>,
    /// Leaves out the resources whose text is longer than this.
    pub elide_resources_above: Option<u64>,
    /// Prints constants with more elements than this as a string of hexadecimal digits.
    pub hex_above: Option<u64>,
    /// Fails on bytecode in an unknown encoding, whose text is only a placeholder that cannot be read back,
    /// and on a resource that was deleted but might still be used.
    pub refuse_encoded: bool,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            generic: false,
            debug_info: false,
            local_scope: false,
            skip_regions: false,
            unique_ids: false,
            elide_elements_above: None,
            elide_resources_above: None,
            hex_above: Some(100),
            refuse_encoded: false,
        }
    }
}

impl PrintOptions {
    fn has_unique_ids(&self) -> bool {
        self.unique_ids || self.generic
    }
}

/// The text of `op`, whose bodies are loaded. It is ASCII unless a dialect's own text is not.
///
/// An op in no block is printed as a file: with aliases, resources and a final newline. Any other op's values are
/// numbered from the nearest isolated op. Custom syntax assumes that the IR verifies; generic syntax assumes nothing.
pub fn print_op(ir: &Ir, op: Op, options: &PrintOptions) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    write_op(ir, op, options, &mut text).map(|()| text)
}

/// [`print_op`], into `sink`. After a failure that holds a part of the text.
pub fn write_op(ir: &Ir, op: Op, options: &PrintOptions, sink: &mut dyn TextSink) -> Result<()> {
    let thread_count = parallel::thread_count(ir, op);
    let is_file = !options.local_scope && ir.op_block(op).is_none();
    let attempt = |aliases, sink: &mut dyn TextSink| {
        let mut printer = Printer::new(ir, options, aliases);
        (printer.sink, printer.thread_count) = (Some(sink), thread_count);
        if is_file {
            printer.file(op)?
        } else {
            printer.op_alone(op)?
        }
        if printer.aliases.were_missed() { Ok(false) } else { printer.finish().map(|_| true) }
    };
    if !is_file {
        return attempt(Aliases::Off, sink).map(drop);
    }
    if !options.debug_info && ir.spellings.is_none() && attempt(Aliases::Assumed, sink)? {
        return Ok(());
    }
    sink.restart();
    let mut collector = Printer::new(ir, options, Aliases::collecting(ir.spellings.clone()));
    collector.op(op)?;
    attempt(collector.take_aliases()?, sink).map(drop)
}

impl Printer<'_> {
    fn file(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        self.name_from(op);
        self.spelled_alias_definitions();
        self.alias_definitions(false);
        self.op(op)?;
        if !self.has_stopped() {
            self.text("\n");
            self.alias_definitions(true);
            let foreign = (ir.op_name_text(op) == "builtin.module").then(|| ir.foreign_resources_for(op));
            let (foreign, doubt) = foreign.unwrap_or_default();
            if let Some(error) = doubt.filter(|_| self.options.refuse_encoded) {
                return Err(error);
            }
            self.resource_section(&foreign);
        }
        Ok(())
    }

    fn op_alone(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        let is_closed = ir.operands(op).len() == 0 && ir.results(op).is_empty() && ir.successors(op).len() == 0;
        match ir.op_block(op) {
            Some(block) if !(is_closed && ir.has_trait(op, Traits::ISOLATED_FROM_ABOVE)) => self.name_around(block),
            _ => self.name_from(op),
        }
        self.op(op)
    }
}

/// The label, the arguments and the ops of `block`, each on a line.
pub fn print_block(ir: &Ir, block: Block, options: &PrintOptions) -> Result<Vec<u8>> {
    let mut printer = Printer::new(ir, options, Aliases::Off);
    printer.name_around(block);
    printer.block_header(block);
    printer.block_body(block, true)?;
    printer.finish()
}

/// The blocks of `region`, in braces.
pub fn print_region(ir: &Ir, region: Region, options: &PrintOptions) -> Result<Vec<u8>> {
    let mut printer = Printer::new(ir, options, Aliases::Off);
    if let Some(entry) = ir.entry_block(region) {
        printer.name_around(entry);
    }
    printer.region(region, RegionStyle::GENERIC)?;
    printer.finish()
}

/// What a use of `value` looks like, such as `%arg0` or `%3#1`. After an edit, linear in the nearest isolated op.
pub fn value_name(ir: &Ir, value: Value, options: &PrintOptions) -> String {
    let mut printer = Printer::new(ir, options, Aliases::Off);
    match (ir.value_block(value), ir.defining_op(value)) {
        (Some(block), _) => printer.name_around(block),
        (None, Some(op)) => printer.name_from(op),
        (None, None) => {}
    }
    printer.operand(value);
    printer.keep_names();
    printer.to_lossy()
}

impl Interner {
    fn text_of(&self, print: impl FnOnce(&mut AttrPrinter<'_>)) -> String {
        let mut printer = AttrPrinter::new(self, &PrintOptions::default());
        print(&mut printer);
        printer.to_lossy()
    }

    /// The text of a type, with no aliases.
    pub fn type_text(&self, ty: Type) -> String {
        self.text_of(|printer| printer.ty(ty))
    }

    /// The text of an attribute, with no aliases.
    pub fn attr_text(&self, attr: Attr) -> String {
        self.text_of(|printer| printer.attribute(attr))
    }

    /// `loc(...)`, with no aliases.
    pub fn location_text(&self, location: Location) -> String {
        self.text_of(|printer| printer.location(location))
    }
}
