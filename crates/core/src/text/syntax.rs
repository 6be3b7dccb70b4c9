//! Custom syntax: the attachments that give it, and the choice between a definition's own functions and its format.

use super::format::{OpFormat, ParametricFormat};
use super::parser::{OpState, Operand, Parser};
use super::printer::{AttrPrinter, Names, Printer};
use crate::ir::{Attr, Block, Interner, Ir, NamedAttr, Op, Region, Result, Type, Value};
pub use crate::schema::HasAlias;
use crate::schema::{Arity, AttrConstraint, DialectDefinition, OpDefinition, ParametricDefinition};

pub type ParseOp = dyn Fn(&mut Parser<'_>, &mut OpState) -> Result<()> + Send + Sync;
pub type PrintOp = dyn Fn(&mut Printer<'_>, Op) -> Result<()> + Send + Sync;
pub type ParseDirective = dyn Fn(&mut Parser<'_>, &mut [Parsed]) -> Result<()> + Send + Sync;
pub type PrintDirective = dyn Fn(&mut Printer<'_>, Op, &[Printed]) -> Result<()> + Send + Sync;
pub type FitsDirective = fn(&Ir, &[Printed]) -> bool;
pub type ParseParameters = dyn Fn(&mut Parser<'_>, &mut [Option<Attr>]) -> Result<()> + Send + Sync;
pub type PrintParameters = dyn Fn(&mut AttrPrinter<'_>, &[Option<Attr>]) -> Result<()> + Send + Sync;
pub type FillTypes = dyn Fn(&mut Parser<'_>, &OpState, &mut [Vec<Type>], &[usize]) -> Result<()> + Send + Sync;
pub type NameValues<Owner> = dyn Fn(&Ir, Owner, &mut Names) + Send + Sync;

/// An attachment of an op whose syntax no format describes. Both functions start after the op's name.
pub struct CustomSyntax {
    pub parse: Box<ParseOp>,
    pub print: Box<PrintOp>,
}

/// When MLIR could not read the custom syntax of an op back. It is then printed generically. Only an op with successors,
/// regions, discardable attributes or `custom<...>` directives is asked.
pub struct UnreadableSyntax(pub fn(&Ir, Op) -> bool);

/// An attachment of an op whose [`CustomSyntax`] or directives print from nothing but its own attributes, types and
/// operands. The printer may then copy the text of an earlier op that differs only in its operands, and the parser may
/// copy its op.
pub struct Repeatable;

/// An attachment of an op that names its results in custom syntax, such as `%c0_i32`.
pub struct ValueNames(pub Box<NameValues<Op>>);

/// An attachment of an op that names the arguments of the blocks in each of its regions.
pub struct ArgumentNames(pub Box<NameValues<Region>>);

/// An attachment of an op whose syntax declares one list of arguments for all its regions.
pub struct SharedArgumentNames;

/// An attachment of an op whose default dialect only helps to read it. The ops inside are printed with full names.
pub struct PrintsFullNames;

/// An attachment of an op that fills in the types which its format neither gives nor implies.
///
/// It gets the types of each operand group, of each result group, of `operands` and of `results`, as far as they are
/// known, and then how many operands the text gave for each of those.
pub struct MissingTypes(pub Box<FillTypes>);

/// An attachment of an op with the functions behind each `custom<Name>(...)` of its format.
pub struct Directives(pub Vec<Directive>);

pub struct Directive {
    pub name: String,
    /// Fills in the arguments, which are empty unless they are a `ref(...)`. At the start of an optional group, it
    /// says that the group is absent by reading nothing.
    pub parse: Box<ParseDirective>,
    pub print: Box<PrintDirective>,
    /// Whether the text would say all that the arguments hold. If not, the op is printed generically.
    pub fits: Option<FitsDirective>,
}

impl Directive {
    pub fn new(
        name: &str,
        parse: impl Fn(&mut Parser<'_>, &mut [Parsed]) -> Result<()> + Send + Sync + 'static,
        print: impl Fn(&mut Printer<'_>, Op, &[Printed]) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), parse: Box::new(parse), print: Box::new(print), fits: None }
    }

    pub fn only_if(self, fits: FitsDirective) -> Self {
        Self { fits: Some(fits), ..self }
    }
}

impl DialectDefinition {
    /// Attaches to each op those of `directives` that its format names.
    pub fn attach_directives<D: IntoIterator<Item = Directive>>(&self, directives: impl Fn() -> D) {
        for op in &self.ops {
            if let Some(format) = op.syntax.as_deref().filter(|format| format.contains("custom<")) {
                let named = directives().into_iter().filter(|directive| format.contains(&directive.name));
                op.attachments.attach(Directives(named.collect()));
            }
        }
    }

    /// Attaches to each type and attribute those of `directives` that its format names.
    pub fn attach_parameter_directives<D: IntoIterator<Item = (String, ParameterSyntax)>>(
        &self,
        directives: impl Fn() -> D,
    ) {
        for definition in self.types.iter().chain(&self.attributes) {
            if let Some(format) = definition.syntax.as_deref().filter(|format| format.contains("custom<")) {
                let named = directives().into_iter().filter(|(name, _)| format.contains(name));
                definition.attachments.attach(ParameterDirectives(named.collect()));
            }
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&ParametricDefinition> {
        self.attributes.iter().map(|it| &**it).find(|it| it.name == name)
    }
}

/// One `custom<Name>(...)` in a format.
pub struct DirectiveUse {
    pub name: String,
    pub slots: Vec<DirectiveSlot>,
}

/// What a format says of one argument of a directive.
pub struct DirectiveSlot {
    /// A `ref(...)`, which only passes on what came before.
    pub is_reference: bool,
    pub arity: Arity,
    /// That of a property or a parameter.
    pub constraint: Option<AttrConstraint>,
}

type ParseAny<T> = dyn Fn(&mut Parser<'_>, &DirectiveUse, &mut [T]) -> Result<()> + Send + Sync;
type PrintAny = dyn Fn(&mut Printer<'_>, &DirectiveUse, &[Printed]) -> Result<()> + Send + Sync;
type PrintAnyParameters = dyn Fn(&mut AttrPrinter<'_>, &DirectiveUse, &[Option<Attr>]) -> Result<()> + Send + Sync;
type ParseAllParameters = dyn Fn(&mut Parser<'_>, &ParametricDefinition) -> Result<Vec<Option<Attr>>> + Send + Sync;

/// An attachment of an op that serves each directive of its format, in place of [`Directives`].
pub struct AllDirectives {
    pub parse: Box<ParseAny<Parsed>>,
    pub print: Box<PrintAny>,
}

/// Like [`AllDirectives`], in place of [`ParameterDirectives`].
pub struct AllParameterDirectives {
    pub parse: Box<ParseAny<Option<Attr>>>,
    pub print: Box<PrintAnyParameters>,
}

/// An attachment of a type or an attribute that replaces only the reading of its syntax. It may give any number of
/// parameters.
pub struct ParameterParser(pub Box<ParseAllParameters>);

/// An attachment of a type or an attribute that replaces only the printing of its syntax.
pub struct ParameterPrinter(pub Box<PrintParameters>);

/// An argument of a `custom<...>` directive. Single, optional and variadic groups are all lists.
#[derive(Clone)]
pub enum DirectiveArgument<O> {
    Attribute(Option<Attr>),
    Operands(Vec<O>),
    /// A variadic of variadics.
    OperandGroups(Vec<Vec<O>>),
    Types(Vec<Type>),
    TypeGroups(Vec<Vec<Type>>),
    Regions(Vec<Region>),
    Successors(Vec<Block>),
    /// `attr-dict`.
    Dictionary(Vec<NamedAttr>),
}

impl<O> DirectiveArgument<O> {
    /// `None` for another kind of argument too.
    pub fn attribute(&self) -> Option<Attr> {
        if let Self::Attribute(attr) = self { *attr } else { None }
    }

    /// Empty for another kind of argument.
    pub fn operands(&self) -> &[O] {
        if let Self::Operands(operands) = self { operands } else { &[] }
    }
}

impl<O> From<Attr> for DirectiveArgument<O> {
    fn from(attr: Attr) -> Self {
        Self::Attribute(Some(attr))
    }
}

pub type Parsed = DirectiveArgument<Operand>;
pub type Printed = DirectiveArgument<Value>;

/// An attachment of a type or an attribute whose syntax no format describes. Both functions start after its name.
pub struct ParameterSyntax {
    pub parse: Box<ParseParameters>,
    pub print: Box<PrintParameters>,
}

impl ParameterSyntax {
    pub fn new(
        parse: impl Fn(&mut Parser<'_>, &mut [Option<Attr>]) -> Result<()> + Send + Sync + 'static,
        print: impl Fn(&mut AttrPrinter<'_>, &[Option<Attr>]) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { parse: Box::new(parse), print: Box::new(print) }
    }
}

/// An attachment of a type or an attribute with the name, without a prefix, that is printed in place of its own.
/// Both are read.
pub struct PrintedAs(pub &'static str);

/// An attachment of an attribute whose syntax starts with a space, which goes where its name goes. MLIR 22 keeps
/// that space, and later releases do not.
pub struct SpaceBelongsToName;

/// An attachment of a type or an attribute with the name and the functions of each `custom<Name>(...)` of its format.
pub struct ParameterDirectives(pub Vec<(String, ParameterSyntax)>);

impl OpState {
    /// The property in `slot`, which the text may also have given among the attributes.
    pub fn property(&self, interner: &Interner, slot: usize) -> Option<Attr> {
        let name = interner.name(self.name).property_names[slot].as_bytes();
        self.properties[slot].or_else(|| Some(self.attributes.iter().find(|it| interner.bytes(it.name) == name)?.value))
    }
}

/// The custom syntax of an op.
#[derive(Clone, Copy)]
pub struct OpSyntax<'d> {
    definition: &'d OpDefinition,
    source: Source<'d>,
}

#[derive(Clone, Copy)]
enum Source<'d> {
    Functions(&'d CustomSyntax),
    Format(&'d OpFormat),
}

/// `None` if the op has only generic syntax, or a format that needs functions which it lacks. Fails if its format is wrong.
pub fn op_syntax(definition: &OpDefinition) -> Result<Option<OpSyntax<'_>>> {
    let source = match definition.attachments.get() {
        Some(functions) => Some(Source::Functions(functions)),
        None => OpFormat::of(definition)?.filter(|it| it.check_attachments(definition).is_ok()).map(Source::Format),
    };
    Ok(source.map(|source| OpSyntax { definition, source }))
}

impl OpSyntax<'_> {
    /// Parses what follows the op's name.
    #[inline]
    pub fn parse(self, parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        match self.source {
            Source::Functions(functions) => (functions.parse)(parser, state),
            Source::Format(format) => format.parse(self.definition, parser, state),
        }
    }

    pub(super) fn print(self, printer: &mut Printer<'_>, op: Op) -> Result<()> {
        match self.source {
            Source::Functions(functions) => (functions.print)(printer, op),
            Source::Format(format) => format.print(self.definition, printer, op),
        }
    }

    /// Whether `op` has the parts that its definition asks for, and custom syntax has a place for all that it holds.
    pub(super) fn can_print(self, ir: &Ir, op: Op) -> bool {
        self.fits_definition(ir, op)
            && match self.source {
                Source::Functions(_) => {
                    !self.definition.attachments.get().is_some_and(|UnreadableSyntax(it)| it(ir, op))
                }
                Source::Format(format) => format.says_all(self.definition, ir, op),
            }
    }

    fn fits_definition(self, ir: &Ir, op: Op) -> bool {
        let (OpDefinition { operands, results, regions, successors, .. }, slots) =
            (self.definition, ir.slots(ir.op_props(op)));
        let mut properties = self.definition.properties.iter().enumerate();
        properties.all(|(slot, property)| match slots.get(slot).copied().flatten() {
            Some(value) => {
                property.constraint.admits(ir, value) && ir.unreadable_as(&property.constraint, value).is_none()
            }
            None => property.optional || property.default.is_some(),
        }) && (Arity::are_single(operands.iter().map(|it| it.arity), ir.operands(op).len())
            || ir.operand_ranges(op).is_some())
            && (Arity::are_single(results.iter().map(|it| it.arity), ir.results(op).len())
                || ir.result_ranges(op).is_some())
            && (Arity::are_single(regions.iter().map(|it| it.arity), ir.region_count(op))
                || ir.region_ranges(op).is_some())
            && (successors.is_empty() && ir.successors(op).len() == 0 || ir.successor_ranges(op).is_some())
            && (ir.successors(op).len() == 0
                && self.definition.regions.is_empty()
                && ir.op_attributes(op) == Attr::EMPTY_DICTIONARY
                && !matches!(self.source, Source::Format(format) if format.has_directives())
                || !self.definition.attachments.get().is_some_and(|UnreadableSyntax(it)| it(ir, op)))
    }

    /// Whether the text depends on nothing but the op's own attributes, types and operands.
    pub(super) fn is_repeatable(self) -> bool {
        matches!(self.source, Source::Format(format) if !format.has_directives())
            || self.definition.attachments.get::<Repeatable>().is_some()
    }
}

/// Parses what follows the name of a dialect's type or attribute. Absent parameters get their defaults.
pub fn parse_parameters(parser: &mut Parser<'_>, definition: &ParametricDefinition) -> Result<Vec<Option<Attr>>> {
    let mut values = vec![None; definition.parameters.len()];
    match (definition.attachments.get::<ParameterSyntax>(), definition.attachments.get()) {
        (_, Some(ParameterParser(parse))) => values = parse(parser, definition)?,
        (Some(functions), _) => (functions.parse)(parser, &mut values)?,
        _ if definition.variadic && parser.at("<") => {
            parser.list("<", ">", |parser| parser.attribute().map(|value| values.push(Some(value))))?;
        }
        _ => ParametricFormat::of(definition)?.parse(definition, parser, &mut values)?,
    }
    for (value, parameter) in values.iter_mut().zip(&definition.parameters) {
        if let (None, Some(default)) = (*value, &parameter.default) {
            *value = Some(default.intern(parser.ir, parser.ir.context())?);
        }
    }
    Ok(values)
}

pub(super) fn print_parameters(
    printer: &mut AttrPrinter<'_>,
    definition: &ParametricDefinition,
    values: &[Option<Attr>],
) -> Result<()> {
    let own = definition.attachments.get().map(|ParameterPrinter(print)| print);
    match own.or(definition.attachments.get().map(|syntax: &ParameterSyntax| &syntax.print)) {
        Some(print) => print(printer, values),
        None if definition.variadic && !values.is_empty() => {
            printer.text("<");
            printer.comma_separated(values.iter().flatten(), |printer, value| printer.attribute(*value));
            printer.text(">");
            Ok(())
        }
        None => ParametricFormat::of(definition)?.print(definition, printer, values),
    }
}
