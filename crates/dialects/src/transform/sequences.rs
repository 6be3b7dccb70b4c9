//! The verifiers of the ops that hold a sequence of transforms, and of those that call a named one.

use mlirite_core::ir::{Attr, HashMap, Ir, Op, Result, SymbolTables, Traits, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{check_function_signature, require};

use super::Role;
use super::handles::{Kind, are_alike, consumers};
use crate::children::children;
use crate::fields::Fields;
use crate::hooks::Hooks;
use crate::ops::pdl::PatternOp;
use crate::ops::transform::{
    AlternativesOp, CollectMatchingOp, ForeachMatchOp, ForeachOp, IncludeOp, NamedSequenceOp, SequenceOp,
    TuneAlternativesOp, WithPDLPatternsOp, YieldOp,
};
use crate::shaped::checks::{body_argument_types, body_terminator};
use crate::view::List;

const TOP_LEVEL: [&str; 3] = [AlternativesOp::NAME, SequenceOp::NAME, WithPDLPatternsOp::NAME];
const CONSUMED: &str = "transform.consumed";
const READONLY: &str = "transform.readonly";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<AlternativesOp>()
        .verify(|ir, op: Op| verify_top_level(ir, op).and_then(|()| verify_yields(ir, op)));
    dialect.hooks::<TuneAlternativesOp>().verify(|ir, op: Op| {
        Fields::of(ir, op).require_within("selected_region_attr", 0..=ir.region_count(op) as i64 - 1)?;
        verify_yields(ir, op)
    });
    dialect.hooks::<SequenceOp>().verify(verify_sequence);
    dialect.hooks::<WithPDLPatternsOp>().verify(verify_with_patterns);
    dialect.hooks::<ForeachOp>().verify(|ir, op: Op| {
        let fits = ir.operand_types(op).eq(body_argument_types(ir, op));
        require!(ir, op, fits, "expects co-indexed targets and the body's block arguments to have the same type");
        verify_yields(ir, op)
    });
    dialect.hooks::<NamedSequenceOp>().verify(verify_named).verify_symbol_uses(verify_no_recursion);
    dialect.hooks::<IncludeOp>().verify_symbol_uses(verify_include);
    dialect.hooks::<CollectMatchingOp>().verify_symbol_uses(verify_collect);
    dialect.hooks::<ForeachMatchOp>().verify_symbol_uses(verify_actions).verify_signature(|ir, op: ForeachMatchOp| {
        let (matchers, actions) = (op.matchers(ir).len(), op.actions(ir).len());
        require!(ir, op, matchers == actions, "expected the same number of matchers and actions");
        require!(ir, op, matchers > 0, "expected at least one match/action pair");
        Ok(())
    });
}

fn is_top_level(ir: &Ir, op: Op) -> bool {
    TOP_LEVEL.iter().any(|name| ir.is_a(op, name))
}

/// An op that may start a script, where the interpreter gives the arguments of its body.
fn verify_top_level(ir: &Ir, op: Op) -> Result<()> {
    let arguments = body_argument_types(ir, op);
    require!(ir, op, !arguments.is_empty(), "expects the entry block to have at least one argument");
    let rule = "expects the first entry block argument to be of type implementing TransformHandleTypeInterface";
    require!(ir, op, Kind::Operations.admits(ir, arguments[0]), "{rule}");
    let fits = ir.operand_types(op).next().is_none_or(|root| root == arguments[0]);
    require!(ir, op, fits, "expects the type of the block argument to match the type of the operand");
    let fits = arguments.iter().all(|ty| Kind::of(ir, *ty) != Some(Kind::Nothing));
    require!(ir, op, fits, "expects trailing entry block arguments to be handles or parameters");
    let fits = ir.operands(op).len() == arguments.len() || !ir.ancestors(op).skip(1).any(|it| is_top_level(ir, it));
    require!(ir, op, fits, "expects operands to be provided for a nested op");
    Ok(())
}

fn verify_yields(ir: &Ir, op: Op) -> Result<()> {
    for region in 0..ir.region_count(op) {
        let fits = children(ir, op, region).last().is_some_and(|last| ir.operand_types(last).eq(ir.result_types(op)));
        require!(ir, op, fits, "expects the types of the terminator operands to match the types of the result");
    }
    Ok(())
}

fn body_arguments(ir: &Ir, op: Op) -> &[Value] {
    ir.entry_block(ir.regions(op)[0]).map_or(&[], |entry| ir.arguments(entry))
}

fn verify_sequence(ir: &Ir, op: SequenceOp) -> Result<()> {
    verify_top_level(ir, *op)?;
    let fits = op.root(ir).is_some() || op.extra_bindings_range(ir).is_empty();
    require!(ir, op, fits, "does not expect extra operands when used as top-level");
    for handle in body_arguments(ir, *op).iter().copied().chain(children(ir, *op, 0).flat_map(|it| ir.results(it))) {
        if let Some(second) = consumers(ir, handle).nth(1) {
            let error =
                ir.plain_error(ir.defining_op(handle).unwrap_or(*op), "a handle has more than one potential consumer");
            return Err(error.with_note(ir.op_position(second), "used here as operand #0"));
        }
    }
    let fits = children(ir, *op, 0).all(|it| ir.next_op(it).is_none() || Role::Transform.admits(ir, it));
    require!(ir, op, fits, "expected children ops to implement TransformOpInterface");
    verify_yields(ir, *op)
}

fn verify_with_patterns(ir: &Ir, op: Op) -> Result<()> {
    verify_top_level(ir, op)?;
    let others: Vec<Op> = children(ir, op, 0).filter(|it| !ir.is_a(*it, PatternOp::NAME)).collect();
    let fits = others.iter().all(|it| is_top_level(ir, *it) || Role::of(ir, *it).is_none());
    require!(ir, op, fits, "expects only pattern and top-level transform ops in its body");
    require!(ir, op, others.len() == 1, "expects exactly one non-pattern op in its body");
    require!(ir, op, !ir.ancestors(op).skip(1).any(|it| ir.is_a(it, WithPDLPatternsOp::NAME)), "cannot be nested");
    Ok(())
}

/// A function that a script calls.
#[derive(Clone, Copy)]
struct Callee<'a> {
    ir: &'a Ir,
    op: Op,
    inputs: &'a [Type],
    results: &'a [Type],
}

impl<'a> Callee<'a> {
    fn of(ir: &'a Ir, op: Op) -> Option<Self> {
        let (inputs, results) = ir.as_function(ir.function_type_of(op)?)?;
        Some(Self { ir, op, inputs, results })
    }

    /// `None` for an op that we do not define.
    fn find(ir: &'a Ir, user: Op, symbol: Attr, tables: &mut SymbolTables) -> Result<Option<Self>> {
        let found = tables.lookup_from(ir, user, symbol).filter(|it| Role::Transform.admits(ir, *it));
        require!(ir, user, found.is_some(), "{} does not reference a named transform sequence", ir.attr_text(symbol));
        Ok(found.and_then(|op| Self::of(ir, op)))
    }

    fn is_marked(self, argument: usize, mark: &str) -> bool {
        let all = self.ir.property(self.op, NamedSequenceOp::ARG_ATTRS).and_then(|it| self.ir.as_array(it));
        all.and_then(|all| self.ir.dictionary_get(*all.get(argument)?, mark)).is_some()
    }

    /// A caller must be able to tell from the signature which handles stay valid.
    fn require_marks(self) -> Result<()> {
        let fits = (0..self.inputs.len()).all(|at| self.is_marked(at, CONSUMED) || self.is_marked(at, READONLY));
        require!(
            self.ir,
            self.op,
            fits,
            "must provide consumed/readonly status for arguments of external or called ops"
        );
        Ok(())
    }
}

fn verify_named(ir: &Ir, op: Op) -> Result<()> {
    let table = ir.ancestors(op).find(|it| ir.has_trait(*it, Traits::SYMBOL_TABLE));
    let fits = table.is_none_or(|it| ir.attribute(it, "transform.with_named_sequence").is_some());
    require!(ir, op, fits, "expects the parent symbol table to have the 'transform.with_named_sequence' attribute");
    let fits = ir.ancestors(op).skip(1).all(|it| Role::of(ir, it) != Some(Role::Transform));
    require!(ir, op, fits, "cannot be defined inside another transform op");
    let Some(sequence) = Callee::of(ir, op) else { return Ok(()) };
    check_function_signature(ir, op, sequence.inputs, sequence.results)?;
    for at in 0..sequence.inputs.len() {
        let fits = !(sequence.is_marked(at, CONSUMED) && sequence.is_marked(at, READONLY));
        require!(ir, op, fits, "argument #{at} cannot be both readonly and consumed");
    }
    let Some(entry) = ir.entry_block(ir.regions(op)[0]) else { return sequence.require_marks() };
    let last = body_terminator(ir, op).filter(|it| ir.is_a(*it, YieldOp::NAME));
    let last = last.ok_or_else(|| ir.op_error(op, "expected 'transform.yield' as terminator"))?;
    let fits = ir.operand_types(last).eq(sequence.results.iter().copied());
    require!(ir, last, fits, "expected the terminator's operands to have the types of the parent op's results");
    for (at, handle) in ir.arguments(entry).iter().enumerate().filter(|(at, _)| sequence.is_marked(*at, READONLY)) {
        let fits = consumers(ir, *handle).all(|it| ir.op_block(it) != Some(entry));
        require!(ir, op, fits, "argument #{at} is consumed in the body but is not marked as such");
    }
    Ok(())
}

/// The last sequence of a module checks them all.
fn verify_no_recursion(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let is_sequence = |it: &Op| ir.is_a(*it, NamedSequenceOp::NAME);
    if std::iter::successors(ir.next_op(op), |it| ir.next_op(*it)).any(|it| is_sequence(&it)) {
        return Ok(());
    }
    // Whether each sequence that was reached is finished. Each is pending once to be entered, and once to be left.
    let mut states = HashMap::<Op, bool>::new();
    let all = ir.op_block(op).into_iter().flat_map(|block| ir.block_ops(block)).filter(is_sequence);
    let mut pending: Vec<(Op, bool)> = all.map(|it| (it, false)).collect();
    while let Some((sequence, is_left)) = pending.pop() {
        match states.get(&sequence) {
            Some(false) if !is_left => return Err(ir.plain_error(sequence, "recursion not allowed in named sequences")),
            Some(_) => _ = states.insert(sequence, true),
            None => {
                states.insert(sequence, false);
                pending.push((sequence, true));
                let calls = ir.walk_loaded(sequence).filter(|it| ir.is_a(*it, IncludeOp::NAME));
                let callees = calls.filter_map(|it| tables.lookup_from(ir, it, ir.property(it, IncludeOp::TARGET)?));
                pending.extend(callees.map(|it| (it, false)));
            }
        }
    }
    Ok(())
}

fn verify_include(ir: &Ir, op: IncludeOp, tables: &mut SymbolTables) -> Result<()> {
    let Some(callee) = Callee::find(ir, *op, op.target(ir), tables)? else { return Ok(()) };
    let wanted = || ir.quoted_list(callee.inputs.iter().copied());
    require!(
        ir,
        op,
        ir.operand_types(*op).eq(callee.inputs.iter().copied()),
        "operand type mismatch: expected ({})",
        wanted()
    );
    let fits = are_alike(ir, ir.result_types(*op), callee.results.iter().copied());
    require!(ir, op, fits, "results must implement the same transform dialect interfaces as the callee's results");
    callee.require_marks()
}

fn verify_collect(ir: &Ir, op: CollectMatchingOp, tables: &mut SymbolTables) -> Result<()> {
    let Some(matcher) = Callee::find(ir, *op, op.matcher(ir), tables)? else { return Ok(()) };
    let fits = matches!(matcher.inputs, [ty] if Kind::Operations.admits(ir, *ty));
    require!(ir, op, fits, "expected the matcher to take one operation handle argument");
    require!(ir, op, matcher.is_marked(0, READONLY), "expected the matcher argument to be marked readonly");
    let fits = are_alike(ir, ir.result_types(*op), matcher.results.iter().copied());
    require!(ir, op, fits, "mismatching type interfaces for matcher results and op results");
    Ok(())
}

fn verify_actions(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let symbols = |name| Fields::of(ir, op).get::<List<Attr>>(name).unwrap_or_default();
    for (matcher, action) in symbols(ForeachMatchOp::MATCHERS).into_iter().zip(symbols(ForeachMatchOp::ACTIONS)) {
        let found = Callee::find(ir, op, matcher, tables)?.zip(Callee::find(ir, op, action, tables)?);
        let Some((matcher, action)) = found else { continue };
        matcher.require_marks().and_then(|()| action.require_marks())?;
        let fits = are_alike(ir, ir.operand_types(op), matcher.inputs.iter().copied());
        require!(ir, op, fits, "mismatching type interfaces for operands and matcher arguments");
        let fits = (0..matcher.inputs.len()).all(|at| !matcher.is_marked(at, CONSUMED));
        require!(ir, op, fits, "does not expect matcher symbol to consume its operands");
        let fits = are_alike(ir, matcher.results.iter().copied(), action.inputs.iter().copied());
        require!(ir, op, fits, "mismatching type interfaces for matcher results and action arguments");
        let fits = are_alike(ir, action.results.iter().copied(), ir.result_types(op).skip(1));
        require!(ir, op, fits, "mismatching type interfaces for action results and op results");
    }
    Ok(())
}
