//! The irregular syntax of the types and attributes of `spirv`, and what its composite types hold.

use mlirite_core::ir::validity::check_type;
use mlirite_core::ir::{Attr, Interner, Ir, Result, Type, TypeKind, stack};
use mlirite_core::schema::{DialectDefinition, VerifyParameters};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::shared_syntax::dimensions::shape_and_element;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::text::syntax::ParameterSyntax;

use super::enums;
use crate::derived::{content, parameters};
use crate::parametrics::{ensure, items_of, type_named};
use crate::view::case_number;

pub(super) const POINTER: &str = "spirv.ptr";
pub(super) const ARRAY: &str = "spirv.array";
const STRUCT: &str = "spirv.struct";
/// How many types the members of a recursive struct may have in all.
const MAX_UNFOLDED: usize = 1 << 16;

type Values<'a> = &'a [Option<Attr>];

pub(super) fn attach(dialect: &DialectDefinition) {
    type_named(dialect, STRUCT).attachments.attach(ParameterSyntax::new(parse_struct, print_struct));
    let check = |name, problem: &'static str, holds: fn(&Ir, Values<'_>) -> bool| {
        let verify = move |ir: &Ir, values: Values<'_>| ensure(holds(ir, values), || problem.into());
        type_named(dialect, name).attachments.attach(VerifyParameters(Box::new(verify)));
    };
    check(ARRAY, "expected array length greater than 0", |ir, it| number(ir, it[0]) > 0);
    check("spirv.coopmatrix", "expected row and column count", |ir, it| numbers(ir, it[0]).len() == 2);
    check("spirv.matrix", "a matrix has 2 to 4 columns, each a vector of 2 to 4 floats", |ir, it| {
        let column = it[1].and_then(|it| ir.as_type(it)).map(|it| ir.ty(it));
        (2..=4).contains(&number(ir, it[0]))
            && matches!(column, Some(TypeKind::Vector { shape: [2..=4], element, .. }) if element.as_float().is_some())
    });
    check(STRUCT, "a struct needs a name or members, and offsets for all of them or none", |ir, it| {
        let count = items_of(ir, it[1]).len();
        it[0].or(it[1]).is_some()
            && [0, count].contains(&numbers(ir, it[2]).len())
            && items_of(ir, it[3]).len() <= count
    });
    dialect.attach_parameter_directives(|| {
        let (_, ranked) = shape_and_element();
        let parse_any_rank = move |parser: &mut Parser<'_>, values: &mut [Option<Attr>]| {
            let (position, is_unranked) = (parser.position(), parser.eat("*"));
            if is_unranked {
                parser.expect("x")?;
            }
            (ranked.parse)(parser, values)?;
            let fits = numbers(parser.ir, values[0]).is_empty() == is_unranked;
            if fits { Ok(()) } else { Err(parser.error(position, "expected sizes or '*'")) }
        };
        let print_any_rank = move |printer: &mut AttrPrinter<'_>, values: Values<'_>| {
            printer.text(if numbers(printer.interner, values[0]).is_empty() { "*x" } else { "" });
            (ranked.print)(printer, values)
        };
        [
            shape_and_element(),
            ("RankedOrNot".into(), ParameterSyntax::new(parse_any_rank, print_any_rank)),
            ("Count".into(), ParameterSyntax::new(parse_count, print_count)),
            (
                "Word".into(),
                ParameterSyntax::new(|parser, it| word(parser).map(|word| it.fill(Some(word))), print_words),
            ),
            ("Words".into(), ParameterSyntax::new(parse_words, print_words)),
        ]
    });
}

fn number(interner: &Interner, attr: Option<Attr>) -> i64 {
    attr.and_then(|it| interner.as_i64(it)).unwrap_or(0)
}

/// `4 x`.
fn parse_count(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let count = parser.dimension()?;
    values.fill(Some(parser.ir.i64_attr(Type::I64, count)));
    parser.expect("x")
}

fn print_count(printer: &mut AttrPrinter<'_>, values: Values<'_>) -> Result<()> {
    printer.text(format!("{} x", number(printer.interner, values[0])));
    Ok(())
}

fn word(parser: &mut Parser<'_>) -> Result<Attr> {
    let word = parser.optional_keyword_or_string()?.ok_or_else(|| parser.wrong_token("expected a keyword"))?;
    Ok(parser.ir.string_attr(word))
}

fn parse_words(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let mut words = Vec::new();
    parser.list("[", "]", |parser| word(parser).map(|it| words.push(it)))?;
    values.fill(Some(parser.ir.array_attr(&words)));
    Ok(())
}

/// One word, or a list of them.
fn print_words(printer: &mut AttrPrinter<'_>, values: Values<'_>) -> Result<()> {
    let interner = printer.interner;
    if let Some(word) = values[0].and_then(|it| interner.as_string(it)) {
        printer.keyword_or_string(interner.bytes(word));
    } else {
        printer.text("[");
        let words = items_of(interner, values[0]).iter().filter_map(|it| interner.as_string(*it));
        printer.comma_separated(words, |printer, word| printer.keyword_or_string(interner.bytes(word)));
        printer.text("]");
    }
    Ok(())
}

/// `Block, ArrayStride=4`, which are kept in the order of their numbers.
fn parse_decorations(parser: &mut Parser<'_>, is_present: bool) -> Result<Attr> {
    let mut all = Vec::new();
    while if all.is_empty() { is_present } else { parser.eat(",") } {
        let decoration = enums::parse(parser, "decoration")?;
        let value = if parser.eat("=") { Some(parser.attribute()?) } else { None };
        let parts: Vec<Attr> = [decoration].into_iter().chain(value).collect();
        all.push((case_number(parser.ir, decoration), parser.ir.array_attr(&parts)));
    }
    all.sort_by_key(|(number, _)| *number);
    Ok(parser.ir.array_attr(&all.into_iter().map(|(_, it)| it).collect::<Vec<_>>()))
}

fn print_decorations(printer: &mut AttrPrinter<'_>, mut before: &str, decorations: Option<Attr>) {
    let interner = printer.interner;
    for decoration in items_of(interner, decorations) {
        let [name, value @ ..] = items_of(interner, Some(*decoration)) else { continue };
        printer.text(std::mem::replace(&mut before, ", "));
        printer.text(enums::text(interner, *name, enums::BARE));
        for value in value {
            printer.text("=");
            printer.attribute_without_type(*value);
        }
    }
}

/// `<name, (type [offset, decorations], ...), decorations>`, or `<name>` inside the struct of that name.
fn parse_struct(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    parser.expect("<")?;
    if let Some(name) = parser.optional_keyword_or_string()? {
        values[0] = Some(parser.ir.string_attr(name));
        if parser.eat(">") {
            return Ok(());
        }
        parser.expect(",")?;
    }
    let (mut members, mut offsets, mut decorations) = (Vec::new(), Vec::new(), Vec::new());
    parser.list("(", ")", |parser| {
        let ty = parser.ty()?;
        members.push(parser.ir.type_attr(ty));
        let has_brackets = parser.eat("[");
        let offset = if has_brackets { parser.optional_integer()? } else { None };
        offsets.extend(offset);
        let is_decorated = has_brackets && if offset.is_some() { parser.eat(",") } else { !parser.at("]") };
        decorations.push(parse_decorations(parser, is_decorated)?);
        if has_brackets { parser.expect("]") } else { Ok(()) }
    })?;
    let is_decorated = parser.eat(",");
    let (own, ir) = (parse_decorations(parser, is_decorated)?, &*parser.ir);
    decorations
        .truncate(decorations.iter().rposition(|it| !items_of(ir, Some(*it)).is_empty()).map_or(0, |last| last + 1));
    let parts = [ir.array_attr(&members), ir.i64_array_attr(&offsets), ir.array_attr(&decorations), own];
    values[1..].copy_from_slice(&parts.map(Some));
    parser.expect(">")
}

fn print_struct(printer: &mut AttrPrinter<'_>, values: Values<'_>) -> Result<()> {
    let (interner, offsets) = (printer.interner, numbers(printer.interner, values[2]));
    printer.text("<");
    if values[0].is_some() {
        print_words(printer, values)?;
        printer.text(values[1].map_or("", |_| ", "));
    }
    printer.text(values[1].map_or("", |_| "("));
    printer.comma_separated(items_of(interner, values[1]).iter().enumerate(), |printer, (at, member)| {
        printer.attribute(*member);
        let (offset, decorations) = (offsets.get(at), items_of(interner, values[3]).get(at).copied());
        if offset.is_some() || !items_of(interner, decorations).is_empty() {
            printer.text(offset.map_or(" [".into(), |offset| format!(" [{offset}")));
            print_decorations(printer, offset.map_or("", |_| ", "), decorations);
            printer.text("]");
        }
    });
    printer.text(values[1].map_or("", |_| ")"));
    print_decorations(printer, ", ", values[4]);
    printer.text(">");
    Ok(())
}

pub(super) fn pointee(ir: &Ir, pointer: Type) -> Option<Type> {
    content(ir, pointer, POINTER)
}

/// How many members a composite type has, if that is known before it runs.
pub(super) fn member_count(ir: &Ir, ty: Type) -> Option<i64> {
    match ir.ty(ty) {
        TypeKind::Vector { shape: &[size], .. } => Some(size),
        _ => (parameters(ir, ty, ARRAY).or(parameters(ir, ty, "spirv.matrix")).map(|it| number(ir, it[0])))
            .or_else(|| Some(items_of(ir, parameters(ir, ty, STRUCT)?[1]).len() as i64)),
    }
}

pub(super) fn is_struct(ir: &Ir, ty: Type) -> bool {
    parameters(ir, ty, STRUCT).is_some()
}

/// The type of a composite's member. Only that of a struct depends on `index`.
pub(super) fn member(ir: &Ir, ty: Type, index: i64) -> Option<Type> {
    if let Some(&[name, members, ..]) = parameters(ir, ty, STRUCT) {
        let member = *items_of(ir, members).get(usize::try_from(index).ok()?)?;
        let mut unfolding = Unfolding { ir, whole: ir.type_attr(ty), name, open: Vec::new(), count: 0 };
        return ir.as_type(if name.is_some() { unfolding.of(member)? } else { member });
    }
    match ir.ty(ty) {
        TypeKind::Vector { element, .. } => Some(element),
        TypeKind::Dialect { name, .. } if ir.name_text(name) != "spirv.image" => {
            ir.as_type(ir.type_parameter(ty, "element_type").or(ir.type_parameter(ty, "column_type"))?)
        }
        _ => None,
    }
}

/// Spells a member of the struct `whole` as it is outside that: each named struct in full, but not inside itself.
struct Unfolding<'a> {
    ir: &'a Ir,
    whole: Attr,
    name: Option<Attr>,
    /// The names of the structs around the current place.
    open: Vec<Attr>,
    count: usize,
}

impl Unfolding<'_> {
    fn of(&mut self, attr: Attr) -> Option<Attr> {
        let ir = self.ir;
        self.count = Some(self.count + 1).filter(|it| *it < MAX_UNFOLDED)?;
        if let Some(items) = ir.as_array(attr) {
            return Some(ir.array_attr(&items.iter().map(|it| self.of(*it)).collect::<Option<Vec<_>>>()?));
        }
        let Some(TypeKind::Dialect { name, parameters }) = ir.as_type(attr).map(|ty| ir.ty(ty)) else {
            return Some(attr);
        };
        let (own, height) =
            (parameters.first().copied().flatten().filter(|_| ir.name_text(name) == STRUCT), self.open.len());
        let none = Some(ir.array_attr(&[]));
        let parameters = match own {
            Some(it) if self.open.contains(&it) => vec![own, None, Some(ir.i64_array_attr(&[])), none, none],
            Some(_) if own == self.name && attr != self.whole => return self.of(self.whole),
            _ => {
                self.open.extend(own);
                let unfolded = |it: &Option<Attr>| it.map_or(Some(None), |it| stack::deeper(|| self.of(it)).map(Some));
                parameters.iter().map(unfolded).collect::<Option<_>>()?
            }
        };
        self.open.truncate(height);
        let kind = TypeKind::Dialect { name, parameters: &parameters };
        check_type(ir, kind).ok().map(|()| ir.type_attr(ir.intern_type(kind)))
    }
}
