//! Declarative patterns: a graph of nodes that is matched from its root, and further nodes that replace it.
//!
//! Each node stands for one thing in one application. So a node that is named twice in the match must meet the same
//! value twice, and a matched node that the replacement names is not built again.

mod building;
mod last_built;
mod matching;

use last_built::LastBuilt;
use num_bigint::BigInt;
use smallvec::{SmallVec, smallvec};

use super::Rewriter;
use crate::ir::{Attr, Name, Op, Result, Type, Value};

/// A position in [`Rule::nodes`]. A node names only earlier ones.
pub type NodeId = usize;

pub enum Node {
    /// Any value, or any property.
    Variable,
    /// A constant scalar or splat. Unless its type is given, a new one has the type of the operands beside it.
    Number(Number, Option<TypeTerm>),
    /// A constant of exactly this attribute.
    Attribute(Attr),
    /// An op; as an operand, its only result.
    Op(OpNode),
    Result(NodeId, usize),
    /// Another node's value, which must meet a condition.
    Guarded(NodeId, Condition),
}

pub enum Number {
    Integer(BigInt),
    Float(f64),
}

pub struct OpNode {
    pub name: Name,
    pub operands: Vec<NodeId>,
    /// A match ignores the properties that are not listed, and a new op has their defaults.
    pub properties: Vec<(String, PropertyTerm)>,
    pub result_types: Option<Vec<TypeTerm>>,
}

#[derive(Clone, Copy)]
pub enum PropertyTerm {
    Is(Option<Attr>),
    Variable(NodeId),
}

#[derive(Clone, Copy)]
pub enum TypeTerm {
    Is(Type),
    Of(NodeId),
}

#[derive(Clone, Copy)]
pub enum Condition {
    IsConstant,
    HasOneUse,
    HasType(TypeTerm),
}

/// A declarative pattern, in the ids of one module.
pub struct Rule {
    /// What errors call it.
    pub name: String,
    pub nodes: Vec<Node>,
    /// An op node.
    pub root: NodeId,
    /// One node for each result of the root, or one op node for them all.
    pub replacement: Vec<NodeId>,
    /// One for each node.
    last_built: Vec<LastBuilt>,
}

#[derive(Clone, Copy, PartialEq)]
enum Binding {
    Unbound,
    Value(Value),
    Op(Op),
    Property(Option<Attr>),
}

type Bindings = SmallVec<[Binding; 8]>;

impl Rule {
    pub fn new(name: &str, nodes: Vec<Node>, root: NodeId, replacement: Vec<NodeId>) -> Self {
        let last_built = nodes.iter().map(|_| LastBuilt::default()).collect();
        Self { name: name.into(), nodes, root, replacement, last_built }
    }

    /// Replaces `op` if it matches and the replacement has the types of its results. If not, the caller rolls back.
    pub(super) fn apply(&self, rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
        let Some(bindings) = self.match_root(rw, op, smallvec![Binding::Unbound; self.nodes.len()]) else {
            return Ok(false);
        };
        match self.build_replacement(rw, op, bindings)? {
            Some(values) if values.iter().map(|value| rw.type_of(*value)).eq(rw.result_types(op)) => {
                Ok(!rw.results(op).any(|result| values.contains(&result)) && rw.replace_with(op, &values)?)
            }
            _ => Ok(false),
        }
    }
}
