//! The printer. Its text is MLIR's, letter for letter.
//!
//! Aliases come before their uses and are numbered by a walk of their own. Most modules have none, so the printer
//! first tries without that walk, and starts again when it meets something that needs an alias.

mod affine;
mod aliases;
mod attributes;
mod dense;
mod names;
mod ops;
mod plan;
mod regions;
mod resources;
mod templates;
mod types;
mod writer;

pub use names::Names;
pub use ops::Printer;
pub use regions::RegionStyle;
pub use writer::AttrPrinter;

use crate::ir::{Attr, Block, Interner, Ir, Location, Op, Region, Result, Traits, Type, Value};
use aliases::Aliases;

#[derive(Clone, Copy, Debug)]
pub struct PrintOptions {
    pub generic: bool,
    pub debug_info: bool,
    /// No aliases and no resources, as for an op that lies in another.
    pub local_scope: bool,
    /// Prints `{...}` for each region.
    pub skip_regions: bool,
    /// Leaves out the data of constants with more elements than this, unless all are equal.
    pub elide_elements_above: Option<u64>,
    /// Leaves out the resources whose text is longer than this.
    pub elide_resources_above: Option<u64>,
    /// Prints constants with more elements than this as a string of hexadecimal digits.
    pub hex_above: Option<u64>,
    /// Fails on bytecode in an unknown encoding, whose text is only a placeholder that cannot be read back.
    pub refuse_encoded: bool,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            generic: false,
            debug_info: false,
            local_scope: false,
            skip_regions: false,
            elide_elements_above: None,
            elide_resources_above: None,
            hex_above: Some(100),
            refuse_encoded: false,
        }
    }
}

/// The text of `op`, whose bodies are loaded. It is ASCII unless a dialect's own text is not.
///
/// An op in no block is printed as a file: with aliases, resources and a final newline. Any other op's values are
/// numbered from the nearest isolated op. Custom syntax assumes that the IR verifies; generic syntax assumes nothing.
pub fn print_op(ir: &Ir, op: Op, options: &PrintOptions) -> Result<Vec<u8>> {
    if options.local_scope || ir.op_block(op).is_some() {
        let mut printer = Printer::new(ir, options, Aliases::Off);
        let is_closed = ir.operands(op).len() == 0 && ir.results(op).is_empty() && ir.successors(op).len() == 0;
        match ir.op_block(op) {
            Some(block) if !(is_closed && ir.has_trait(op, Traits::ISOLATED_FROM_ABOVE)) => printer.name_around(block),
            _ => printer.name_from(op),
        }
        printer.op(op)?;
        return printer.finish();
    }
    if !options.debug_info {
        let printer = print_file(Printer::new(ir, options, Aliases::Assumed), op)?;
        if !printer.aliases.were_missed() {
            return printer.finish();
        }
    }
    let mut collector = Printer::new(ir, options, Aliases::collecting());
    collector.op(op)?;
    let aliases = collector.take_aliases()?;
    print_file(Printer::new(ir, options, aliases), op)?.finish()
}

fn print_file(mut printer: Printer<'_>, op: Op) -> Result<Printer<'_>> {
    let ir = printer.ir;
    printer.name_from(op);
    printer.alias_definitions(false);
    printer.op(op)?;
    if !printer.aliases.were_missed() {
        printer.text("\n");
        printer.alias_definitions(true);
        printer.resource_section(if ir.op_name_text(op) == "builtin.module" { &ir.foreign_resources } else { &[] });
    }
    Ok(printer)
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

/// What a use of `value` looks like, such as `%arg0` or `%3#1`. Linear in the nearest isolated op.
pub fn value_name(ir: &Ir, value: Value, options: &PrintOptions) -> String {
    let mut printer = Printer::new(ir, options, Aliases::Off);
    match (ir.value_block(value), ir.defining_op(value)) {
        (Some(block), _) => printer.name_around(block),
        (None, Some(op)) => printer.name_from(op),
        (None, None) => {}
    }
    printer.operand(value);
    printer.to_lossy()
}

/// The label of `block`, such as `^bb1`. Linear in the blocks before it.
pub fn block_name(ir: &Ir, block: Block) -> String {
    format!("^bb{}", std::iter::successors(ir.previous_block(block), |block| ir.previous_block(*block)).count())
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
