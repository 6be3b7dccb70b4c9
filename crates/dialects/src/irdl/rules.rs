//! One definition of an IRDL file, compiled so that it outlives the file's module.

use std::sync::Arc;

use mlirite_core::ir::{Attr, Error, ErrorKind, HashMap, HashSet, Interner, Ir, Op, Result, SymbolTables, Value};
use mlirite_core::schema::Arity;

use super::constraints::base_reference;
use super::{bases, child, referenced, strings, variadicities};
use crate::children::children;
use crate::ops::irdl::{
    AllOfOp, AnyOfOp, AnyOp, AttributesOp, BaseOp, IsOp, OperandsOp, ParametersOp, ParametricOp, RegionOp, ResultsOp,
    TypeOp, Variadicity,
};

/// How deep constraints may nest. Checking them recurses.
const MAX_DEPTH: usize = 100;

/// A position in [`Rules::constraints`]. Each constraint is a variable too: it stands for one value in a check.
pub(super) type Variable = usize;

pub(super) enum Constraint {
    Any,
    /// An attribute of [`Rules::interner`].
    Is(Attr),
    /// An instance of a definition. Without `parameters`, they may be anything.
    Instance {
        is_type: bool,
        dialect: String,
        name: String,
        parameters: Option<Vec<Variable>>,
    },
    AnyOf(Vec<Variable>),
    AllOf(Vec<Variable>),
}

pub(super) struct RegionRule {
    pub arguments: Option<Vec<Variable>>,
    pub blocks: Option<usize>,
}

/// What an `irdl.operation`, `irdl.type` or `irdl.attribute` asks for.
pub struct Rules {
    pub(super) interner: Arc<Interner>,
    pub(super) constraints: Vec<Constraint>,
    pub(super) parameters: Vec<Variable>,
    pub(super) operands: Vec<(Arity, Variable)>,
    pub(super) results: Vec<(Arity, Variable)>,
    pub(super) attributes: Vec<(Box<[u8]>, Variable)>,
    pub(super) regions: Vec<RegionRule>,
}

fn definition_error(ir: &Ir, op: Op, message: impl Into<String>) -> Error {
    ir.error_at(ErrorKind::Definition, ir.op_location(op), message)
}

/// The constraints compiled so far, each with its depth.
#[derive(Default)]
struct Variables(HashMap<Value, (Variable, usize)>);

impl Variables {
    fn operands(&self, ir: &Ir, op: Op) -> Result<Vec<Variable>> {
        let unusable =
            || definition_error(ir, op, "uses a constraint that cannot be checked here, such as 'irdl.c_pred'");
        ir.operands(op)
            .map(|operand| self.0.get(&operand).map(|(variable, _)| *variable).ok_or_else(unusable))
            .collect()
    }

    fn groups(&self, ir: &Ir, list: Option<Op>) -> Result<Vec<(Arity, Variable)>> {
        let Some(list) = list else { return Ok(Vec::new()) };
        let arities =
            variadicities(ir, ir.property(list, OperandsOp::VARIADICITY)).into_iter().map(|case| match case {
                Variadicity::Single => Arity::Single,
                Variadicity::Optional => Arity::Optional,
                Variadicity::Variadic => Arity::Variadic,
            });
        Ok(arities.zip(self.operands(ir, list)?).collect())
    }

    fn add(&mut self, ir: &Ir, op: Op) -> Result<()> {
        let depth = ir.operands(op).filter_map(|it| self.0.get(&it)).map(|(_, depth)| depth + 1).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Err(definition_error(ir, op, format!("constraints cannot nest more than {MAX_DEPTH} deep")));
        }
        self.0.insert(ir.result(op, 0), (self.0.len(), depth));
        Ok(())
    }
}

impl Rules {
    /// `definition` must have passed the verifier.
    pub fn new(ir: &Ir, definition: Op, tables: &mut SymbolTables) -> Result<Self> {
        let (mut variables, mut constraints, mut regions) = (Variables::default(), Vec::new(), Vec::new());
        for op in children(ir, definition, 0) {
            let operands = || variables.operands(ir, op);
            constraints.push(match ir.op_name_text(op) {
                AnyOp::NAME => Constraint::Any,
                IsOp::NAME => Constraint::Is(ir.property(op, IsOp::EXPECTED).unwrap_or(Attr::UNIT)),
                BaseOp::NAME => instance(ir, op, None, tables)?,
                ParametricOp::NAME => instance(ir, op, Some(operands()?), tables)?,
                AnyOfOp::NAME => check_alternatives(ir, op).and_then(|()| operands()).map(Constraint::AnyOf)?,
                AllOfOp::NAME => Constraint::AllOf(operands()?),
                RegionOp::NAME => {
                    let arguments = ir.property(op, RegionOp::CONSTRAINED_ARGUMENTS).map(|_| operands()).transpose()?;
                    let blocks = ir.property(op, RegionOp::NUMBER_OF_BLOCKS).and_then(|count| ir.as_i64(count));
                    regions.push(RegionRule { arguments, blocks: blocks.map(|count| count as usize) });
                    continue;
                }
                _ => continue,
            });
            variables.add(ir, op)?;
        }
        let list = |name| child(ir, definition, name);
        let listed = |name| list(name).map_or(Ok(Vec::new()), |list| variables.operands(ir, list));
        let names = strings(
            ir,
            list(AttributesOp::NAME).and_then(|list| ir.property(list, AttributesOp::ATTRIBUTE_VALUE_NAMES)),
        );
        let attributes = names.iter().zip(listed(AttributesOp::NAME)?).enumerate();
        // Of two constraints on one name, the later counts.
        let attributes = attributes.filter(|(index, (name, _))| !names[index + 1..].contains(name));
        Ok(Self {
            interner: ir.interner().clone(),
            constraints,
            parameters: listed(ParametersOp::NAME)?,
            operands: variables.groups(ir, list(OperandsOp::NAME))?,
            results: variables.groups(ir, list(ResultsOp::NAME))?,
            attributes: attributes.map(|(_, (name, variable))| (ir.bytes(*name).into(), variable)).collect(),
            regions,
        })
    }
}

fn instance(ir: &Ir, op: Op, parameters: Option<Vec<Variable>>, tables: &mut SymbolTables) -> Result<Constraint> {
    let reference = base_reference(ir, op);
    if let Some(target) = reference.and_then(|reference| referenced(ir, op, reference, tables)) {
        let name_of =
            |op: Option<Op>| op.and_then(|op| ir.symbol_name(op)).map(|name| ir.lossy(name)).unwrap_or_default();
        let name = name_of(Some(target)).trim_start_matches(['!', '#']).to_owned();
        let (is_type, dialect) = (ir.is_a(target, TypeOp::NAME), name_of(ir.parent_op(target)).into_owned());
        return Ok(Constraint::Instance { is_type, dialect, name, parameters });
    }
    let text =
        ir.property(op, BaseOp::BASE_NAME).and_then(|it| ir.as_string(it)).map(|it| ir.lossy(it)).unwrap_or_default();
    let (is_type, full_name) = (text.starts_with('!'), text.get(1..).unwrap_or_default());
    let (dialect, name) = full_name.split_once('.').unwrap_or_default();
    let is_known = match dialect {
        "builtin" => bases::is_builtin(is_type, name),
        _ if is_type => ir.context().lookup_type(full_name)?.is_some(),
        _ => ir.context().lookup_attribute(full_name)?.is_some(),
    };
    if !is_known {
        let kind = if is_type { "type" } else { "attribute" };
        return Err(definition_error(ir, op, format!("no registered {kind} with name {text}")));
    }
    Ok(Constraint::Instance { is_type, dialect: dialect.into(), name: name.into(), parameters })
}

/// The first alternative that fits is taken. So that their order matters less, MLIR lets none of them be `irdl.any`,
/// and no two be parametric in one definition.
fn check_alternatives(ir: &Ir, any_of: Op) -> Result<()> {
    let mut owners = HashMap::new();
    for (position, alternative) in ir.operands(any_of).enumerate() {
        let (mut pending, mut seen) = (vec![(alternative, true)], HashSet::new());
        while let Some((value, is_outermost)) = pending.pop() {
            let Some(op) = ir.defining_op(value).filter(|op| seen.insert(*op)) else { continue };
            let reason = match ir.op_name_text(op) {
                AnyOp::NAME if is_outermost => "an alternative accepts anything",
                ParametricOp::NAME
                    if *owners.entry(ir.property(op, ParametricOp::BASE_TYPE)).or_insert(position) != position =>
                {
                    "two alternatives are parametric in the same definition"
                }
                name => {
                    let inner = ir.operands(op).take(match name {
                        AnyOfOp::NAME => usize::MAX,
                        AllOfOp::NAME => 1,
                        _ => 0,
                    });
                    pending.extend(inner.map(|inner| (inner, is_outermost && name == AllOfOp::NAME)));
                    continue;
                }
            };
            let error = definition_error(ir, any_of, "any_of constraints are not in the correct form");
            return Err(error.with_note(ir.op_position(op), reason));
        }
    }
    Ok(())
}
