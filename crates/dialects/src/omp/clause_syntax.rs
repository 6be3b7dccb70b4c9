//! The syntax of the clauses that give a region no arguments.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::dictionaries::{enum_case, parse_enum_case};
use mlirite_core::text::shared_syntax::nested::make;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use crate::clauses::*;
use crate::ops::omp::{CancelOp, CancellationPointOp, LoopOp, ParallelOp};
use crate::parametrics::items_of;
use crate::view::case_number;

pub(super) fn directives() -> Vec<Directive> {
    use Part::{Attribute, Case, Operand, Text, TypeOf};
    vec![
        list("AlignedClause", &[Operand(0), Text(" : "), TypeOf(0), Text(" -> "), Attribute(2)]),
        list(
            "AllocateAndAllocator",
            &[Operand(2), Text(" : "), TypeOf(2), Text(" -> "), Operand(0), Text(" : "), TypeOf(0)],
        ),
        list("Copyprivate", &[Operand(0), Text(" -> "), Attribute(2), Text(" : "), TypeOf(0)]),
        list("DependVarList", &[Case(2, "omp.clause_task_depend"), Text(" -> "), Operand(0), Text(" : "), TypeOf(0)]),
        list("LinearClause", &[Operand(0), Text(" = "), Operand(2), Text(" : "), TypeOf(0)]),
        flags("MapClause", MAP_FLAGS, Some("omp.clause_map_flags")),
        flags("SynchronizationHint", HINTS, None),
        granularity("GrainsizeClause", "omp.grainsizetype"),
        granularity("NumTasksClause", "omp.numtaskstype"),
        keyword("CaptureType", |_| "omp.variable_capture_kind"),
        keyword("ClauseAttr", |op| match op {
            CancelOp::NAME | CancellationPointOp::NAME => "omp.cancellationconstructtype",
            LoopOp::NAME => "omp.bindkind",
            ParallelOp::NAME => "omp.procbindkind",
            _ => "omp.memoryorderkind",
        }),
        Directive::new("MembersIndex", parse_members, print_members),
        Directive::new("OrderClause", parse_order, print_order),
        Directive::new("ScheduleClause", parse_schedule, print_schedule),
        Directive::new("Shape", parse_shape, print_shape),
    ]
}

/// Whether the text of these clauses says all that their fields hold.
pub(super) fn fits(ir: &Ir, op: Op) -> bool {
    let count = |field| group(ir, op, field).len() + items(ir, op, field).len();
    let are_paired = |(first, second)| count(first) == count(second) && has(ir, op, first) == has(ir, op, second);
    let is_met = |(field, needed)| !has(ir, op, field) || has(ir, op, needed);
    let is_path = |path: &Attr| {
        let steps = items_of(ir, Some(*path));
        !steps.is_empty() && steps.iter().all(|it| ir.as_i64(*it).is_some_and(|n| ir.i64_attr(Type::I64, n) == *it))
    };
    let paths = items(ir, op, "members_index");
    [
        ("aligned_vars", "alignments"),
        ("allocate_vars", "allocator_vars"),
        ("copyprivate_vars", "copyprivate_syms"),
        ("depend_vars", "depend_kinds"),
        ("linear_vars", "linear_step_vars"),
    ]
    .into_iter()
    .all(are_paired)
        && [
            ("grainsize_mod", "grainsize"),
            ("members", "members_index"),
            ("members_index", "members"),
            ("num_tasks_mod", "num_tasks"),
            ("order_mod", "order"),
            ("schedule_mod", "schedule_kind"),
            ("schedule_simd", "schedule_kind"),
        ]
        .into_iter()
        .all(is_met)
        && (!has(ir, op, "schedule_chunk") || takes_chunk(ir, ir.property(op, "schedule_kind")))
        && (case(ir, op, "schedule_mod") != Some("simd") || !has(ir, op, "schedule_simd"))
        && (!has(ir, op, "members_index") || !paths.is_empty() && paths.iter().all(is_path))
        && number(ir, op, "hint").is_none_or(|hint| (0..16).contains(&hint))
        && group(ir, op, "shape").into_iter().all(|it| ir.type_of(it) == Type::INDEX)
}

/// A part of each item in a list. A number is the position of an argument of the directive.
#[derive(Clone, Copy)]
enum Part {
    Operand(usize),
    /// The type of that operand, which is in the argument after it.
    TypeOf(usize),
    Attribute(usize),
    /// The keyword of the enum attribute with this name.
    Case(usize, &'static str),
    Text(&'static str),
}

/// Items with commas between them, each of which adds one element to each argument.
fn list(name: &str, parts: &'static [Part]) -> Directive {
    let parse = move |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        let mut attrs = Vec::new();
        parser.comma_separated(|parser| {
            parts.iter().try_for_each(|part| match *part {
                Part::Operand(at) => read_operand(parser, &mut arguments[at]),
                Part::TypeOf(at) => add_type(&mut arguments[at + 1], parser.ty()?),
                Part::Attribute(_) => parser.attribute().map(|it| attrs.push(it)),
                Part::Case(_, name) => read_case(parser, name).map(|it| attrs.push(it)),
                Part::Text(text) => parser.expect(text.trim()),
            })
        })?;
        for part in parts {
            if let Part::Attribute(at) | Part::Case(at, _) = *part {
                arguments[at] = parser.ir.array_attr(&attrs).into();
            }
        }
        Ok(())
    };
    Directive::new(name, parse, move |printer, _, arguments| {
        let ir = printer.ir;
        printer.comma_separated(0..arguments[0].operands().len(), |printer, item| {
            let (value, attr) =
                (|at: usize| arguments[at].operands()[item], |at: usize| items_of(ir, arguments[at].attribute())[item]);
            for part in parts {
                match *part {
                    Part::Operand(at) => printer.operand(value(at)),
                    Part::TypeOf(at) => printer.ty(ir.type_of(value(at))),
                    Part::Attribute(at) => printer.attribute(attr(at)),
                    Part::Case(at, _) => print_case(printer, "", Some(attr(at)), ""),
                    Part::Text(text) => printer.text(text),
                }
            }
        });
        Ok(())
    })
}

type Words = &'static [(&'static str, u64)];

const HINTS: Words = &[("uncontended", 1), ("contended", 2), ("nonspeculative", 4), ("speculative", 8), ("none", 0)];

/// In the order in which they are printed. Earlier releases wrote the last for no flags.
const MAP_FLAGS: Words = &[
    ("always", 1 << 3),
    ("implicit", 1 << 8),
    ("ompx_hold", 1 << 11),
    ("close", 1 << 9),
    ("present", 1 << 10),
    ("tofrom", 3 << 1),
    ("from", 1 << 2),
    ("to", 1 << 1),
    ("delete", 1 << 4),
    ("return_param", 1 << 5),
    ("storage", 1),
    ("private", 1 << 6),
    ("literal", 1 << 7),
    ("attach", 1 << 12),
    ("attach_always", 1 << 13),
    ("attach_none", 1 << 14),
    ("attach_auto", 1 << 15),
    ("ref_ptr", 1 << 16),
    ("ref_ptee", 1 << 17),
    ("ref_ptr_ptee", 1 << 18),
    ("is_device_ptr", 1 << 19),
    ("none", 0),
    ("exit_release_or_enter_alloc", 0),
];

/// The keywords for the bits of `attr`.
fn words_of(ir: &Ir, words: Words, attr: Option<Attr>) -> Vec<&'static str> {
    let (mut left, mut found) = (attr.and_then(|it| case_number(ir, it)).unwrap_or(0), Vec::new());
    for &(word, bits) in words {
        if left & bits == bits && (bits != 0 || found.is_empty()) {
            found.push(word);
            left &= !bits;
        }
    }
    found
}

pub(super) fn map_flags(ir: &Ir, map: Op) -> Vec<&'static str> {
    words_of(ir, MAP_FLAGS, ir.property(map, "map_type"))
}

/// Keywords for the bits of the enum attribute called `holder`, or of an `i64`. MLIR passes over a map flag that it
/// does not know, which would change what is copied.
fn flags(name: &str, words: Words, holder: Option<&'static str>) -> Directive {
    let parse = move |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        let mut bits = 0;
        parser.comma_separated(|parser| {
            let found = words.iter().find(|(word, _)| parser.eat_keyword(word));
            let known = || words.iter().map(|it| it.0).collect::<Vec<_>>().join(", ");
            bits |= found.ok_or_else(|| parser.wrong_token(format_args!("expected one of {}", known())))?.1 as i64;
            Ok(())
        })?;
        arguments[0] = match holder {
            Some(holder) => make(parser, holder, &[Some(parser.ir.i64_attr(Type::I32, bits))])?.into(),
            None => parser.ir.i64_attr(Type::I64, bits).into(),
        };
        Ok(())
    };
    Directive::new(name, parse, move |printer, _, arguments| {
        let found = words_of(printer.ir, words, arguments[0].attribute());
        printer.comma_separated(found, |printer, word| printer.text(word));
        Ok(())
    })
}

/// A case of the enum attribute that `enum_for` gives for the op's name.
fn keyword(name: &str, enum_for: fn(&str) -> &'static str) -> Directive {
    let parse = move |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        let name = enum_for(parser.custom_op_in_progress().unwrap_or_default());
        read_case(parser, name).map(|it| arguments[0] = it.into())
    };
    Directive::new(name, parse, |printer, _, arguments| {
        print_case(printer, "", arguments[0].attribute(), "");
        Ok(())
    })
}

/// A case of the enum attribute called `name` and then `after`, if such a case comes next.
fn parse_modifier(parser: &mut Parser<'_>, name: &str, after: &str) -> Result<Parsed> {
    let modifier = parse_enum_case(parser, name)?;
    modifier.map_or(Ok(()), |_| parser.expect(after)).map(|()| Parsed::Attribute(modifier))
}

/// `strict, %size: i64`.
fn granularity(name: &str, modifier: &'static str) -> Directive {
    let parse = move |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        arguments[0] = parse_modifier(parser, modifier, ",")?;
        read_typed_operand(parser, &mut arguments[1..])
    };
    Directive::new(name, parse, |printer, _, arguments| {
        let ir = printer.ir;
        print_case(printer, "", arguments[0].attribute(), ", ");
        for &size in arguments[1].operands() {
            printer.operand(size);
            printer.text(": ");
            printer.ty(ir.type_of(size));
        }
        Ok(())
    })
}

/// `reproducible:concurrent`.
fn parse_order(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    arguments[1] = parse_modifier(parser, "omp.order_mod", ":")?;
    read_case(parser, "omp.orderkind").map(|it| arguments[0] = it.into())
}

fn print_order(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    print_case(printer, "", arguments[1].attribute(), ":");
    print_case(printer, "", arguments[0].attribute(), "");
    Ok(())
}

fn takes_chunk(ir: &Ir, kind: Option<Attr>) -> bool {
    matches!(kind.and_then(|it| enum_case(ir, it)), Some("static" | "dynamic" | "guided"))
}

/// `dynamic = %chunk : i32, monotonic, simd`. Only the kind is required.
fn parse_schedule(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    const MODIFIER: &str = "omp.sched_mod";
    arguments[0] = read_case(parser, "omp.schedulekind")?.into();
    if takes_chunk(parser.ir, arguments[0].attribute()) && parser.eat("=") {
        read_typed_operand(parser, &mut arguments[3..])?;
    }
    if !parser.eat(",") {
        return Ok(());
    }
    let is_only_simd = parser.at_keyword("simd");
    arguments[1] = match is_only_simd {
        true => make(parser, MODIFIER, &[Some(parser.ir.i64_attr(Type::I32, 0))])?.into(),
        false => read_case(parser, MODIFIER)?.into(),
    };
    if is_only_simd || parser.eat(",") {
        parser.expect_keyword("simd")?;
        arguments[2] = Attr::UNIT.into();
    }
    Ok(())
}

fn print_schedule(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    print_case(printer, "", arguments[0].attribute(), "");
    if let chunk @ [_] = arguments[3].operands() {
        printer.text(" = ");
        print_typed(printer, chunk);
    }
    print_case(printer, ", ", arguments[1].attribute(), "");
    printer.text(arguments[2].attribute().map_or("", |_| ", simd"));
    Ok(())
}

/// `[0, 1], [2]`.
fn parse_members(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let mut paths = Vec::new();
    parser.comma_separated(|parser| {
        let mut steps = Vec::new();
        parser.list("[", "]", |parser| parser.integer().map(|it| steps.push(parser.ir.i64_attr(Type::I64, it))))?;
        paths.push(parser.ir.array_attr(&steps));
        Ok(())
    })?;
    arguments[0] = parser.ir.array_attr(&paths).into();
    Ok(())
}

fn print_members(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.comma_separated(items_of(ir, arguments[0].attribute()), |printer, path| {
        let steps = items_of(ir, Some(*path)).iter().filter_map(|it| ir.as_i64(*it));
        printer.text("[");
        printer.comma_separated(steps, |printer, step| printer.integer(step));
        printer.text("]");
    });
    Ok(())
}

/// Any number of `, %size`.
fn parse_shape(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    while parser.eat(",") {
        read_operand(parser, &mut arguments[0])?;
        add_type(&mut arguments[1], Type::INDEX)?;
    }
    Ok(())
}

fn print_shape(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    for &size in arguments[0].operands() {
        printer.text(", ");
        printer.operand(size);
    }
    Ok(())
}
