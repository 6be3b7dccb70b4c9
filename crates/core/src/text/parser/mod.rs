//! The parser. It reads bytes directly, with no token stream: the cursor always rests on the start of a token.
//!
//! Custom syntax is written against [`Parser`] and [`OpState`]. An `at*` method only looks, an `eat*` or `optional_*`
//! method consumes nothing if its subject is absent, and the others fail. Errors have MLIR's words and positions.

mod affine;
mod attribute;
mod custom;
mod dense;
mod dialect_symbol;
mod errors;
mod file;
mod lexer;
mod literal;
mod location;
mod memo;
mod operation;
mod outline;
mod parallel;
mod region;
mod resources;
mod scan;
mod scope;
mod templates;
mod types;
mod undefined;
mod values;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use affine::{AffineOperands, Names as AffineNames};
pub use custom::OpState;
pub use dialect_symbol::IdentifiedTypes;
pub use errors::Position;
pub(super) use lexer::continues_word;
pub(super) use literal::unescape;
pub use location::TrailingLocation;
pub use types::Types;
pub(super) use undefined::name_length;
pub use values::{Argument, Operand};

use crate::ir::{Attr, HashMap, Interner, Ir, MAX_NESTING, Op, Resource, Result, Spellings, Str, Type, stack};

/// How many bytes one file may ask for with short text, as `1 : i16777215` asks for two million.
const MAX_EXPANSION: u64 = 256 << 20;
/// Requests up to this size stay in proportion to their text.
const FREE_EXPANSION: u64 = 64;

/// Gives the identity that a number in `distinct[...]` stands for.
pub type IdentityOf<'a> = &'a (dyn Fn(u64) -> u64 + Sync);

#[derive(Clone)]
pub struct ParseOptions<'a> {
    /// What locations and errors call the source.
    pub file_name: &'a str,
    /// The number of the source's first line.
    pub first_line: u32,
    pub allow_unregistered_dialects: bool,
    /// Whether the verifier runs next. Some of its findings are then made early, where they have a better position.
    pub will_verify: bool,
    /// Whether a type or attribute that does not fit its syntax is kept as text, in a dialect that allows unknown ones.
    /// It may be spelled as another release spells it.
    pub keep_other_spellings: bool,
    /// Whether values and blocks get the names that the text has for them.
    pub keep_names: bool,
    /// For text that shares distinct attributes with other text. Without it, each one is new.
    pub identity_of: Option<IdentityOf<'a>>,
}

impl Default for ParseOptions<'_> {
    fn default() -> Self {
        Self {
            file_name: "<string>",
            first_line: 1,
            allow_unregistered_dialects: true,
            will_verify: false,
            keep_other_spellings: false,
            keep_names: false,
            identity_of: None,
        }
    }
}

pub struct Parser<'a> {
    pub ir: &'a mut Ir,
    interner: &'a Interner,
    source: &'a [u8],
    cursor: lexer::Cursor,
    file: Str,
    allow_unregistered_dialects: bool,
    will_verify: bool,
    keep_other_spellings: bool,
    /// Of a dialect's type or attribute.
    is_in_parameters: bool,
    keep_names: bool,

    aliases: Arc<file::Aliases>,
    identity_of: Option<IdentityOf<'a>>,
    /// By the number in `distinct[...]`.
    identities: HashMap<u64, u64>,
    /// What each identity refers to, once it has stood outside the text of an unknown type or attribute.
    referenced: HashMap<u64, Attr>,
    resources: HashMap<Box<[u8]>, Resource>,
    opaque_spellings: Spellings,
    pub identified_types: IdentifiedTypes,
    late_locations: Vec<location::LateLocation>,
    values: scope::Scope<values::ValueRun>,
    /// The values that are defined above this height of `values` surely dominate the op that is being read.
    dominating_floor: u32,
    forward_references: values::ForwardReferences<'a>,
    blocks: scope::Scope<region::NamedBlock>,

    enclosing: operation::Enclosing<'a>,
    region_depth: u32,
    /// Where regions first nested as deep as they may, which leaves no room for an implicit module.
    deepest_region: Option<Position>,
    /// How many types, attributes and locations are open.
    nesting: u32,
    ops_read: usize,
    /// How much of [`MAX_EXPANSION`] is used.
    expansion: AtomicU64,
    /// How many ops must be read before other threads are asked to help.
    next_parallel_attempt: usize,
    /// Whether this parser reads one part of a file, and its work may be thrown away.
    is_speculative: bool,

    spellings: operation::Spellings<'a>,
    memos: memo::Memos<'a>,
    templates: templates::Templates<'a>,
    #[expect(clippy::vec_box, reason = "a state is taken out and put back for each op")]
    spare_states: Vec<Box<OpState>>,
}

/// Parses a file into a `builtin.module` that is in no block, without verifying it.
///
/// A failure leaves unreachable ops behind in `ir`, unless the caller rolls back to a savepoint.
pub fn parse_module(ir: &mut Ir, source: &[u8], options: &ParseOptions<'_>) -> Result<Op> {
    parse_all(ir, source, options, |parser| parser.file().map_err(|error| parser.blame_encoding(error)))
}

pub fn parse_type(ir: &mut Ir, source: &[u8], options: &ParseOptions<'_>) -> Result<Type> {
    parse_all(ir, source, options, |parser| parser.ty())
}

pub fn parse_attribute(ir: &mut Ir, source: &[u8], options: &ParseOptions<'_>) -> Result<Attr> {
    parse_all(ir, source, options, |parser| parser.attribute())
}

fn parse_all<T>(
    ir: &mut Ir,
    source: &[u8],
    options: &ParseOptions<'_>,
    parse: impl FnOnce(&mut Parser<'_>) -> Result<T>,
) -> Result<T> {
    let interner = ir.interner().clone();
    let mut parser = Parser::new(ir, &interner, source, options);
    let parsed = parse(&mut parser)?;
    if !parser.at_end() {
        let rest = String::from_utf8_lossy(parser.rest());
        return Err(parser.error_here(format_args!("found trailing characters: '{rest}'")));
    }
    Ok(parsed)
}

impl<'a> Parser<'a> {
    fn new(ir: &'a mut Ir, interner: &'a Interner, source: &'a [u8], options: &ParseOptions<'a>) -> Self {
        let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
        let file = interner.intern_str(options.file_name);
        let mut parser = Self::blank(ir, interner, source, file, options.allow_unregistered_dialects);
        (parser.cursor.line, parser.identity_of) = (options.first_line, options.identity_of);
        (parser.will_verify, parser.keep_names) = (options.will_verify, options.keep_names);
        parser.keep_other_spellings = options.keep_other_spellings;
        parser.advance(0);
        parser
    }

    fn blank(
        ir: &'a mut Ir,
        interner: &'a Interner,
        source: &'a [u8],
        file: Str,
        allow_unregistered_dialects: bool,
    ) -> Self {
        Self {
            ir,
            interner,
            source,
            cursor: lexer::Cursor { offset: 0, line: 1, line_start: 0 },
            file,
            allow_unregistered_dialects,
            will_verify: false,
            is_in_parameters: false,
            keep_other_spellings: false,
            keep_names: false,
            aliases: Default::default(),
            identity_of: None,
            identities: HashMap::new(),
            referenced: HashMap::new(),
            resources: HashMap::new(),
            opaque_spellings: Spellings::new(),
            identified_types: IdentifiedTypes::default(),
            late_locations: Vec::new(),
            values: Default::default(),
            dominating_floor: 0,
            forward_references: Default::default(),
            blocks: Default::default(),
            enclosing: operation::Enclosing::FILE,
            region_depth: 0,
            deepest_region: None,
            nesting: 0,
            ops_read: 0,
            expansion: AtomicU64::new(0),
            next_parallel_attempt: parallel::OPS_BEFORE_THREADS,
            is_speculative: false,
            spellings: Default::default(),
            memos: Default::default(),
            templates: Default::default(),
            spare_states: Vec::new(),
        }
    }

    /// The module's interner, borrowed apart from the parser.
    #[inline]
    pub fn interner(&self) -> &'a Interner {
        self.interner
    }

    /// Fails if the text at `position` may not take `bytes` of memory, however short it is.
    #[inline]
    pub fn allow_expansion(&self, position: Position, bytes: u64) -> Result<()> {
        if bytes <= FREE_EXPANSION {
            return Ok(());
        }
        if self.expansion.fetch_add(bytes, Ordering::Relaxed).saturating_add(bytes) <= MAX_EXPANSION {
            return Ok(());
        }
        let limit = format!("at most {} MiB in one file", MAX_EXPANSION >> 20);
        Err(self.plain_error(
            position,
            format_args!("wide integers, implied results and aliases written out may take {limit}"),
        ))
    }

    /// Runs `parse` one level deeper inside a type, attribute or location.
    #[inline]
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting >= MAX_NESTING {
            return Err(self.error_here(crate::ir::validity::too_deep()));
        }
        self.nesting += 1;
        let parsed = stack::at_level(self.nesting, || parse(self));
        self.nesting -= 1;
        parsed
    }
}
