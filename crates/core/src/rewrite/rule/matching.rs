//! Matching a rule. The two operands of a commutative op are tried both ways round.

use mlirite_numeric::{ApFloat, ApInt};
use smallvec::SmallVec;

use super::{Binding, Bindings, Condition, Node, NodeId, Number, OpNode, PropertyTerm, Rule, TypeTerm};
use crate::ir::{Attr, DenseElements, Ir, Op, Traits, Type, Value, ValueOwner};

/// One way to match, as far as it has come.
struct Attempt {
    bindings: Bindings,
    goals: SmallVec<[(NodeId, Value); 8]>,
    /// Checked last, since a type may be that of a node which is matched later.
    types: SmallVec<[(TypeTerm, Type); 2]>,
}

impl Attempt {
    /// Quicker than `clone`, which copies item by item.
    fn fork(&self) -> Self {
        let Self { bindings, goals, types } = self;
        Self {
            bindings: SmallVec::from_slice(bindings),
            goals: SmallVec::from_slice(goals),
            types: SmallVec::from_slice(types),
        }
    }

    /// False if `node` already stands for something else.
    fn bind(&mut self, node: NodeId, binding: Binding) -> bool {
        let old = std::mem::replace(&mut self.bindings[node], binding);
        old == Binding::Unbound || old == binding
    }
}

impl Rule {
    pub(super) fn match_root(&self, ir: &Ir, op: Op, bindings: Bindings) -> Option<Bindings> {
        let mut attempt = Attempt { bindings, goals: SmallVec::new(), types: SmallVec::new() };
        let mut others = SmallVec::<[Attempt; 2]>::new();
        let mut holds = self.match_op(ir, self.root, op, &mut attempt, &mut others);
        loop {
            while holds && let Some((node, value)) = attempt.goals.pop() {
                holds = self.match_value(ir, node, value, &mut attempt, &mut others);
            }
            if holds && attempt.types.iter().all(|(term, ty)| term.resolve(ir, &attempt.bindings) == Some(*ty)) {
                return Some(attempt.bindings);
            }
            (attempt, holds) = (others.pop()?, true);
        }
    }

    fn match_value(
        &self,
        ir: &Ir,
        node: NodeId,
        value: Value,
        attempt: &mut Attempt,
        others: &mut SmallVec<[Attempt; 2]>,
    ) -> bool {
        let holds = match &self.nodes[node] {
            Node::Op(_) => {
                let op = ir.defining_op(value).filter(|op| ir.results(*op).len() == 1);
                return op.is_some_and(|op| self.match_op(ir, node, op, attempt, others));
            }
            Node::Result(owner, index) => {
                return matches!(ir.owner(value), ValueOwner::Result(op, position) if position == *index
                    && attempt.bind(node, Binding::Value(value))
                    && self.match_op(ir, *owner, op, attempt, others));
            }
            Node::Variable => true,
            Node::Attribute(attr) => ir.constant_value(value) == Some(*attr),
            Node::Number(number, ty) => {
                attempt.types.extend(ty.map(|ty| (ty, ir.type_of(value))));
                ir.constant_value(value).is_some_and(|attr| number.is(ir, attr))
            }
            Node::Guarded(inner, condition) => {
                attempt.goals.push((*inner, value));
                match *condition {
                    Condition::IsConstant => ir.constant_value(value).is_some(),
                    Condition::HasOneUse => ir.has_one_use(value),
                    Condition::HasType(ty) => {
                        attempt.types.push((ty, ir.type_of(value)));
                        true
                    }
                }
            }
        };
        holds && attempt.bind(node, Binding::Value(value))
    }

    fn match_op(
        &self,
        ir: &Ir,
        node: NodeId,
        op: Op,
        attempt: &mut Attempt,
        others: &mut SmallVec<[Attempt; 2]>,
    ) -> bool {
        let Node::Op(OpNode { name, operands, properties, result_types }) = &self.nodes[node] else { return false };
        if attempt.bindings[node] != Binding::Unbound {
            return attempt.bindings[node] == Binding::Op(op);
        }
        // The text is compared too, as an op keeps the definition that it was built with.
        let is_named = ir.op_name(op) == *name || ir.op_name_text(op) == ir.name_text(*name);
        if !is_named
            || ir.operand_uses(op).len() != operands.len()
            || result_types.as_ref().is_some_and(|types| types.len() != ir.results(op).len())
            || !properties.iter().all(|(name, term)| match *term {
                PropertyTerm::Is(expected) => ir.property(op, name) == expected,
                PropertyTerm::Variable(variable) => attempt.bind(variable, Binding::Property(ir.property(op, name))),
            })
        {
            return false;
        }
        attempt.bindings[node] = Binding::Op(op);
        if let Some(types) = result_types {
            attempt.types.extend(types.iter().copied().zip(ir.result_types(op)));
        }
        if let [left, right] = operands[..]
            && left != right
            && ir.has_trait(op, Traits::COMMUTATIVE)
        {
            let mut swapped = attempt.fork();
            swapped.goals.extend_from_slice(&[(left, ir.operand(op, 1)), (right, ir.operand(op, 0))]);
            others.push(swapped);
        }
        operands.iter().copied().zip(ir.operands(op)).for_each(|goal| attempt.goals.push(goal));
        true
    }
}

impl TypeTerm {
    pub(super) fn resolve(self, ir: &Ir, bindings: &Bindings) -> Option<Type> {
        match self {
            Self::Is(ty) => Some(ty),
            Self::Of(node) => match bindings[node] {
                Binding::Value(value) => Some(ir.type_of(value)),
                Binding::Op(op) => ir.result_types(op).next(),
                Binding::Unbound | Binding::Property(_) => None,
            },
        }
    }
}

impl Number {
    /// The number as a scalar of the type `ty`. An integer must fit, read as signed or as unsigned; a float is rounded.
    pub(super) fn to_scalar(&self, ir: &Ir, ty: Type) -> Option<Attr> {
        match (self, ty.as_float()) {
            (Self::Integer(value), None) => {
                let bits = ApInt::from_bigint(ty.integer_width()?, value);
                let fits = bits.to_bigint() == *value || value.to_biguint() == Some(bits.to_biguint());
                fits.then(|| ir.integer_attr(ty, &bits))
            }
            (Self::Integer(value), Some(format)) => {
                let bits = ApInt::from_bigint(value.bits() as u32 + 1, value);
                Some(ir.float_attr(ApFloat::from_int(format, &bits, true).0))
            }
            (Self::Float(value), format) => Some(ir.float_attr(ApFloat::checked_from_f64(format?, *value)?)),
        }
    }

    fn is(&self, ir: &Ir, constant: Attr) -> bool {
        let Some(ty) = ir.type_of_attr(constant) else { return false };
        let Some(scalar) = self.to_scalar(ir, ir.element_or_self(ty)) else { return false };
        let is_splat = || ir.as_dense(constant).as_ref().is_some_and(DenseElements::is_splat);
        scalar == constant || is_splat() && ir.splat_attr(ty, scalar) == Some(constant)
    }
}
