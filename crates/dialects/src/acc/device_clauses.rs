//! The clauses that may differ by device type, such as `wait([#acc.device_type<host>], {%queue : i32} [...])`.
//!
//! The operands come in groups, each for one device type. The list before them names those that take the bare keyword.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::{make, parse_stripped};
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::clauses::*;
use crate::view::case_number;

const DEVICE_TYPE: &str = "acc.device_type";
/// The cases of `#acc.gang_arg_type`, in order.
const GANG_KEYWORDS: [&str; 3] = ["num", "dim", "static"];

/// What a property is to its clause.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// The device type of each group.
    Devices,
    /// The size of each group. Without it, each is one operand and has no braces.
    Sizes,
    /// Whether each group starts with a device number.
    HasNumber,
    /// What each operand of `gang` is.
    Kinds,
    /// The device types that take the bare keyword.
    Bare,
}

use crate::parametrics::items_of;
use Role::*;

/// The properties of a directive, which follow its operands and their types.
#[derive(Clone, Copy)]
struct Layout(&'static [Role]);

const SINGLE: Layout = Layout(&[Devices]);
const SINGLE_OR_BARE: Layout = Layout(&[Devices, Bare]);
const GROUPED: Layout = Layout(&[Devices, Sizes]);
const WAIT: Layout = Layout(&[Devices, Sizes, HasNumber, Bare]);
const GANG: Layout = Layout(&[Kinds, Devices, Sizes, Bare]);

pub(super) fn directives() -> [Directive; 6] {
    [
        ("DeviceTypeOperands", SINGLE),
        ("DeviceTypeOperandsWithKeywordOnly", SINGLE_OR_BARE),
        ("DeviceTypeOperandsWithSegment", GROUPED),
        ("GangClause", GANG),
        ("NumGangs", GROUPED),
        ("WaitClause", WAIT),
    ]
    .map(|(name, layout)| {
        Directive::new(
            name,
            move |parser, it| layout.parse(parser, it),
            move |printer, _, it| layout.print(printer, it),
        )
    })
}

/// The name of a clause's operands, its layout, and the names of its properties in that order.
struct Clause(&'static str, Layout, &'static [&'static str]);

const CLAUSES: [Clause; 9] = [
    Clause("asyncOperands", SINGLE_OR_BARE, &["asyncOperandsDeviceType", "asyncOnly"]),
    Clause("gangOperands", GANG, &["gangOperandsArgType", "gangOperandsDeviceType", "gangOperandsSegments", "gang"]),
    Clause("numGangs", GROUPED, &["numGangsDeviceType", "numGangsSegments"]),
    Clause("numWorkers", SINGLE, &["numWorkersDeviceType"]),
    Clause("tileOperands", GROUPED, &["tileOperandsDeviceType", "tileOperandsSegments"]),
    Clause("vectorLength", SINGLE, &["vectorLengthDeviceType"]),
    Clause("vectorOperands", SINGLE_OR_BARE, &["vectorOperandsDeviceType", "vector"]),
    Clause("waitOperands", WAIT, &["waitOperandsDeviceType", "waitOperandsSegments", "hasWaitDevnum", "waitOnly"]),
    Clause("workerNumOperands", SINGLE_OR_BARE, &["workerNumOperandsDeviceType", "worker"]),
];

fn clauses_of(ir: &Ir, op: Op) -> impl Iterator<Item = &'static Clause> {
    CLAUSES.iter().filter(move |Clause(_, _, properties)| ir.op_info(op).property_slot(properties[0]).is_some())
}

/// Whether MLIR reads back from the text of these clauses all that their fields hold.
pub(super) fn fit(ir: &Ir, op: Op) -> bool {
    clauses_of(ir, op).all(|clause| clause.fits(ir, op))
}

/// That the operands of each clause are divided among its device types.
pub(super) fn verify(ir: &Ir, op: Op) -> Result<()> {
    for clause in clauses_of(ir, op) {
        let (field, count) = (clause.0, group(ir, op, clause.0).len());
        let (sizes, devices) = (clause.sizes(ir, op), clause.get(ir, op, Devices));
        let (total, has_sizes) = (sizes.iter().sum::<i64>(), clause.1.has(Sizes));
        require!(ir, op, total == count as i64, "has segments that do not add up to its {count} '{field}'");
        let fits = items_of(ir, devices).len() == sizes.len() || count == 0 && (devices.is_none() || !has_sizes);
        require!(ir, op, fits, "needs one device type for each group of '{field}'");
        let fits = !clause.1.has(Kinds) || count == 0 || items_of(ir, clause.get(ir, op, Kinds)).len() == count;
        require!(ir, op, fits, "needs one argument type for each of '{field}'");
        require!(ir, op, field != "numGangs" || sizes.iter().all(|it| *it <= 3), "has over 3 '{field}' in a group");
    }
    Ok(())
}

impl Clause {
    fn get(&self, ir: &Ir, op: Op, role: Role) -> Option<Attr> {
        ir.property(op, self.2[self.1.position(role)?])
    }

    fn sizes(&self, ir: &Ir, op: Op) -> Vec<i64> {
        self.1.sizes(ir, self.get(ir, op, Sizes), group(ir, op, self.0).len())
    }

    fn fits(&self, ir: &Ir, op: Op) -> bool {
        let (layout, count, sizes) = (self.1, group(ir, op, self.0).len(), self.sizes(ir, op));
        let list = |role| items_of(ir, self.get(ir, op, role));
        let has_length = |role, length| !layout.has(role) || list(role).len() == length;
        // Except in `gang`, MLIR refuses a list of device types alone. Without braces after it, it loses the list.
        let is_read = match count {
            0 => is_default(ir, list(Bare)) || layout.has(Kinds) && !list(Bare).is_empty(),
            _ => list(Bare).is_empty() || layout.has(Sizes),
        };
        count == 0 && self.2.iter().all(|it| ir.property(op, it).is_none())
            || is_read
                && (sizes.iter().all(|it| *it > 0) && sizes.iter().sum::<i64>() == count as i64)
                && (has_length(Devices, sizes.len()) && has_length(HasNumber, sizes.len()) && has_length(Kinds, count))
                && list(HasNumber).iter().all(|it| [Attr::FALSE, Attr::TRUE].contains(it))
    }
}

/// `#acc.device_type<none>`, which stands for every device type without a clause of its own.
fn default_device(parser: &Parser<'_>) -> Result<Attr> {
    make(parser, DEVICE_TYPE, &[Some(parser.ir.i64_attr(Type::I32, 0))])
}

pub(super) fn is_default(ir: &Ir, devices: &[Attr]) -> bool {
    matches!(devices, [only] if case_number(ir, *only) == Some(0))
}

/// `[#acc.device_type<host>, ...]`, if a bracket comes next.
fn parse_devices(parser: &mut Parser<'_>) -> Result<Vec<Attr>> {
    let mut devices = Vec::new();
    if parser.eat("[") {
        parser.comma_separated(|parser| parse_stripped(parser, DEVICE_TYPE).map(|it| devices.push(it)))?;
        parser.expect("]")?;
    }
    Ok(devices)
}

/// The device type in brackets, or the default without them.
pub(super) fn parse_device(parser: &mut Parser<'_>) -> Result<Attr> {
    if !parser.eat("[") {
        return default_device(parser);
    }
    let device = parse_stripped(parser, DEVICE_TYPE)?;
    parser.expect("]").map(|()| device)
}

pub(super) fn print_device(printer: &mut Printer<'_>, device: Attr) {
    if !is_default(printer.ir, &[device]) {
        printer.text(" [");
        printer.attribute(device);
        printer.text("]");
    }
}

/// What follows a keyword that may be bare: `([devices], item, item)`. Returns the devices that take it bare.
pub(super) fn parse_bare_or(
    parser: &mut Parser<'_>,
    item: impl FnMut(&mut Parser<'_>) -> Result<()>,
) -> Result<Vec<Attr>> {
    if !parser.eat("(") {
        return Ok(vec![default_device(parser)?]);
    }
    let (devices, mut item) = (parse_devices(parser)?, item);
    if devices.is_empty() || parser.eat(",") {
        parser.comma_separated(|parser| item(parser))?;
    }
    parser.expect(")").map(|()| devices)
}

/// Prints `count` items, each by its position.
pub(super) fn print_bare_or(
    printer: &mut Printer<'_>,
    bare: Option<Attr>,
    count: usize,
    mut item: impl FnMut(&mut Printer<'_>, usize),
) {
    let ir = printer.ir;
    if count > 0 || !is_default(ir, items_of(ir, bare)) {
        printer.text("(");
        if let Some(devices) = bare.filter(|_| !items_of(ir, bare).is_empty()) {
            printer.attribute(devices);
            printer.text(if count > 0 { ", " } else { "" });
        }
        printer.comma_separated(0..count, |printer, at| item(printer, at));
        printer.text(")");
    }
}

impl Layout {
    fn position(self, role: Role) -> Option<usize> {
        self.0.iter().position(|it| *it == role)
    }

    fn has(self, role: Role) -> bool {
        self.0.contains(&role)
    }

    /// Those of the groups of `count` operands.
    fn sizes(self, ir: &Ir, given: Option<Attr>, count: usize) -> Vec<i64> {
        match self.has(Sizes) {
            true => given.and_then(|it| ir.as_i32_array(it)).into_iter().flatten().map(i64::from).collect(),
            false => vec![1; count],
        }
    }

    fn parse(self, parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
        let (mut devices, mut sizes, mut has_number, mut kinds) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut parse_group = |parser: &mut Parser<'_>| {
            let before = fields[0].operands().len();
            if self.has(Sizes) {
                parser.expect("{")?;
                let is_numbered = self.has(HasNumber) && parser.eat_keyword("devnum");
                has_number.push(if is_numbered { parser.expect(":").map(|()| Attr::TRUE)? } else { Attr::FALSE });
                parser.comma_separated(|parser| {
                    kinds.extend(self.has(Kinds).then(|| parse_gang_kind(parser)).transpose()?);
                    read_typed_operand(parser, fields)
                })?;
                parser.expect("}")?;
            } else {
                read_typed_operand(parser, fields)?;
            }
            sizes.push((fields[0].operands().len() - before) as i32);
            parse_device(parser).map(|it| devices.push(it))
        };
        let has_brackets = !self.has(Bare) || parser.at("(");
        let bare = match self.has(Bare) {
            true => parse_bare_or(parser, parse_group)?,
            false => parser.comma_separated(|parser| parse_group(parser)).map(|()| Vec::new())?,
        };
        let ir = &*parser.ir;
        for (field, role) in fields[2..].iter_mut().zip(self.0).filter(|(_, role)| has_brackets || **role == Bare) {
            *field = match role {
                Devices => ir.array_attr(&devices).into(),
                Sizes => ir.i32_array_attr(&sizes).into(),
                HasNumber => ir.array_attr(&has_number).into(),
                Kinds => ir.array_attr(&kinds).into(),
                Bare => Parsed::Attribute((self.has(Sizes) || !bare.is_empty()).then(|| ir.array_attr(&bare))),
            };
        }
        Ok(())
    }

    fn print(self, printer: &mut Printer<'_>, fields: &[Printed]) -> Result<()> {
        let (ir, attr) = (printer.ir, |role| self.position(role).and_then(|at| fields[2 + at].attribute()));
        let sizes = self.sizes(ir, attr(Sizes), fields[0].operands().len());
        let mut operands = fields[0].operands().iter().enumerate();
        let mut print_group = |printer: &mut Printer<'_>, at: usize| {
            printer.text(if self.has(Sizes) { "{" } else { "" });
            printer.text(if items_of(ir, attr(HasNumber)).get(at) == Some(&Attr::TRUE) { "devnum: " } else { "" });
            printer.comma_separated(operands.by_ref().take(sizes[at] as usize), |printer, (at, operand)| {
                let kind = items_of(ir, attr(Kinds)).get(at).and_then(|it| case_number(ir, *it));
                if let Some(keyword) = kind.and_then(|it| GANG_KEYWORDS.get(it as usize)) {
                    printer.text(format!("{keyword}="));
                }
                print_typed(printer, &[*operand]);
            });
            printer.text(if self.has(Sizes) { "}" } else { "" });
            print_device(printer, items_of(ir, attr(Devices))[at]);
        };
        match self.has(Bare) {
            true => print_bare_or(printer, attr(Bare), sizes.len(), print_group),
            false => printer.comma_separated(0..sizes.len(), |printer, at| print_group(printer, at)),
        }
        Ok(())
    }
}

/// `num=`, `dim=` or `static=`.
fn parse_gang_kind(parser: &mut Parser<'_>) -> Result<Attr> {
    let kind = GANG_KEYWORDS.iter().position(|it| parser.eat_keyword(it));
    let kind = kind.ok_or_else(|| parser.wrong_token("expected num, dim or static"))?;
    parser.expect("=")?;
    make(parser, "acc.gang_arg_type", &[Some(parser.ir.i64_attr(Type::I32, kind as i64))])
}
