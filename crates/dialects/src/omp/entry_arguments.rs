//! The clauses whose operands stand for arguments of the op's region, such as `private(@copy %x -> %own : !llvm.ptr)`.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, Type, Value};
use mlirite_core::text::parser::{Argument, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use crate::clauses::*;

/// What an argument of a directive is to its clause.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Modifier,
    Operands,
    Types,
    ByReference,
    Symbols,
    Barrier,
    MapIndices,
}

use crate::parametrics::items_of;
use Role::*;

struct Clause {
    keyword: &'static str,
    /// What the names of its fields start with.
    stem: &'static str,
    roles: &'static [Role],
}

const fn clause(stem: &'static str, roles: &'static [Role]) -> Clause {
    Clause { keyword: stem, stem, roles }
}

const PLAIN: &[Role] = &[Operands, Types];
const HAS_DEVICE_ADDR: Clause = clause("has_device_addr", PLAIN);
const HOST_EVAL: Clause = clause("host_eval", PLAIN);
const IN_REDUCTION: Clause = clause("in_reduction", &[Operands, Types, ByReference, Symbols]);
const MAP: Clause = Clause { keyword: "map_entries", ..clause("map", PLAIN) };
const PRIVATE: Clause = clause("private", &[Operands, Types, Symbols, Barrier]);
const MAPPED_PRIVATE: Clause = clause("private", &[Operands, Types, Symbols, Barrier, MapIndices]);
const REDUCTION: Clause = clause("reduction", &[Modifier, Operands, Types, ByReference, Symbols]);
const TASK_REDUCTION: Clause = clause("task_reduction", IN_REDUCTION.roles);
const USE_DEVICE_ADDR: Clause = clause("use_device_addr", PLAIN);
const USE_DEVICE_PTR: Clause = clause("use_device_ptr", PLAIN);

/// Each directive with its clauses, in the order of the region's arguments.
const DIRECTIVES: [(&str, &[Clause]); 7] = [
    ("InReductionPrivateReductionRegion", &[IN_REDUCTION, PRIVATE, REDUCTION]),
    ("InReductionPrivateRegion", &[IN_REDUCTION, PRIVATE]),
    ("PrivateReductionRegion", &[PRIVATE, REDUCTION]),
    ("PrivateRegion", &[PRIVATE]),
    ("TargetOpRegion", &[HAS_DEVICE_ADDR, HOST_EVAL, IN_REDUCTION, MAP, MAPPED_PRIVATE]),
    ("TaskReductionRegion", &[TASK_REDUCTION]),
    ("UseDeviceAddrUseDevicePtrRegion", &[USE_DEVICE_ADDR, USE_DEVICE_PTR]),
];

/// The map index of a private variable that is not mapped.
const UNMAPPED: i64 = -1;

pub(super) fn directives() -> [Directive; 7] {
    DIRECTIVES.map(|(name, clauses)| {
        Directive::new(
            name,
            move |parser, it| parse(clauses, parser, it),
            move |printer, op, it| print(clauses, printer, op, it),
        )
    })
}

fn clauses_of(ir: &Ir, op: Op) -> &'static [Clause] {
    let format = ir.definition_of(op).and_then(|it| it.syntax.as_deref()).unwrap_or_default();
    let last = format.rsplit_once("custom<").and_then(|(_, rest)| rest.split_once('>')).map(|(name, _)| name);
    DIRECTIVES.iter().find(|(name, _)| Some(*name) == last).map_or(&[], |(_, clauses)| clauses)
}

/// The operands that the first arguments of the op's region stand for.
pub(super) fn passed(ir: &Ir, op: Op) -> Vec<Value> {
    clauses_of(ir, op).iter().flat_map(|it| group(ir, op, &format!("{}_vars", it.stem))).collect()
}

/// Whether the text of the clauses says all that their fields hold, and all the arguments of the region.
pub(super) fn fit(ir: &Ir, op: Op) -> bool {
    let clauses = clauses_of(ir, op);
    let fits = |clause: &Clause| {
        let property = |suffix| ir.property(op, format!("{}_{suffix}", clause.stem));
        let count = group(ir, op, &format!("{}_vars", clause.stem)).len();
        (clause.position(Symbols).is_none() || items_of(ir, property("syms")).len() == count)
            && booleans(ir, property("byref")).is_none_or(|it| it.len() == count)
            && property("maps").is_none_or(|it| numbers(ir, Some(it)).len() == count)
            && (count > 0 || property("mod").or(property("needs_barrier")).is_none())
    };
    clauses.is_empty() || clauses.iter().all(fits) && types(ir, arguments(ir, op, 0)) == types(ir, &passed(ir, op))
}

fn parse(clauses: &[Clause], parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
    let (mut start, mut arguments) = (1, Vec::new());
    for clause in clauses {
        if parser.eat_keyword(clause.keyword) {
            arguments.extend(clause.parse(parser, &mut fields[start..])?);
        }
        start += clause.roles.len();
    }
    parser.region(&arguments).map(|region| fields[0] = Parsed::Regions(vec![region]))
}

fn print(clauses: &[Clause], printer: &mut Printer<'_>, op: Op, fields: &[Printed]) -> Result<()> {
    let (mut start, mut arguments) = (1, arguments(printer.ir, op, 0).iter().copied());
    for clause in clauses {
        clause.print(printer, &fields[start..], &mut arguments);
        start += clause.roles.len();
    }
    print_body(printer, region_in(&fields[0])?)
}

impl Clause {
    fn position(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|it| *it == role)
    }

    /// `(mod: task, byref @sum %x -> %own [map_idx=0] : type) private_barrier`, as far as the clause has such parts.
    fn parse(&self, parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<Vec<Argument>> {
        let takes = |role| self.position(role).is_some();
        let (mut modifier, mut operands, mut arguments, mut types) = (None, Vec::new(), Vec::new(), Vec::new());
        let (mut by_reference, mut symbols, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        parser.expect("(")?;
        if takes(Modifier) && parser.eat_keyword("mod") {
            parser.expect(":")?;
            modifier = Some(read_case(parser, "omp.reduction_modifier")?);
            parser.expect(",")?;
        }
        parser.comma_separated(|parser| {
            by_reference.push(u8::from(takes(ByReference) && parser.eat_keyword("byref")));
            if takes(Symbols) {
                symbols.push(parser.attribute()?);
            }
            operands.push(parser.operand()?);
            arguments.push(parser.expect("->").and_then(|()| parser.argument())?);
            let mut index = UNMAPPED;
            if takes(MapIndices) && parser.eat("[") {
                parser.expect_keyword("map_idx").and_then(|()| parser.expect("="))?;
                index = parser.integer()?;
                parser.expect("]")?;
            }
            indices.push(index);
            Ok(())
        })?;
        parser.expect(":").and_then(|()| parser.types(&mut types))?;
        if types.len() != operands.len() {
            return Err(parser.wrong_token(format_args!("expected one type for each operand of `{}`", self.keyword)));
        }
        parser.expect(")")?;
        arguments.iter_mut().zip(&types).for_each(|(argument, ty)| argument.ty = *ty);
        for (field, role) in fields.iter_mut().zip(self.roles) {
            *field = match role {
                Modifier => Parsed::Attribute(modifier),
                Operands => Parsed::Operands(std::mem::take(&mut operands)),
                Types => Parsed::Types(std::mem::take(&mut types)),
                ByReference => {
                    parser.ir.intern_attr(AttrKind::DenseArray { element: Type::I1, data: &by_reference }).into()
                }
                Symbols => parser.ir.array_attr(&symbols).into(),
                Barrier => Parsed::Attribute(parser.eat_keyword("private_barrier").then_some(Attr::UNIT)),
                MapIndices => parser.ir.i64_array_attr(&indices).into(),
            };
        }
        Ok(arguments)
    }

    fn print(&self, printer: &mut Printer<'_>, fields: &[Printed], arguments: &mut impl Iterator<Item = Value>) {
        let (ir, attr) = (printer.ir, |role| self.position(role).and_then(|at| fields[at].attribute()));
        let operands = self.position(Operands).map_or(&[][..], |at| fields[at].operands());
        if operands.is_empty() {
            return;
        }
        let (by_reference, indices) = (booleans(ir, attr(ByReference)), numbers(ir, attr(MapIndices)));
        printer.text(self.keyword);
        printer.text("(");
        print_case(printer, "mod: ", attr(Modifier), ", ");
        printer.comma_separated(operands.iter().zip(arguments).enumerate(), |printer, (at, (operand, argument))| {
            printer.text(if by_reference.is_some_and(|it| it[at] != 0) { "byref " } else { "" });
            if let Some(symbol) = items_of(ir, attr(Symbols)).get(at) {
                printer.attribute(*symbol);
                printer.text(" ");
            }
            printer.operand(*operand);
            printer.text(" -> ");
            printer.operand(argument);
            if let Some(index) = indices.get(at).filter(|it| **it != UNMAPPED) {
                printer.text(format!(" [map_idx={index}]"));
            }
        });
        printer.text(" : ");
        printer.types(types(ir, operands));
        printer.text(attr(Barrier).map_or(") ", |_| ") private_barrier "));
    }
}
