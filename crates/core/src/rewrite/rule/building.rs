//! Building the replacement of a rule that matched.

use smallvec::SmallVec;

use super::last_built::BuildKey;
use super::{Binding, Bindings, Node, NodeId, Number, OpNode, PropertyTerm, Rule, TypeTerm};
use crate::ir::{Attr, Error, ErrorKind, InsertPoint, NewOp, Op, Result, Type, Value, stack};
use crate::rewrite::Rewriter;
use crate::schema::{OpParts, split_evenly};

type Values = SmallVec<[Value; 4]>;

/// `Ok(None)` means that the rule does not apply after all, as when a number does not fit its type.
type Built<T> = Result<Option<T>>;

struct Builder<'a, 'b> {
    rule: &'a Rule,
    rw: &'a mut Rewriter<'b>,
    root: Op,
    bindings: Bindings,
}

impl Rule {
    pub(super) fn build_replacement(&self, rw: &mut Rewriter<'_>, root: Op, bindings: Bindings) -> Built<Values> {
        let mut types = SmallVec::<[Type; 2]>::new();
        rw.result_types(root).for_each(|ty| types.push(ty));
        let mut builder = Builder { rule: self, rw, root, bindings };
        if let [only] = self.replacement[..]
            && matches!(self.nodes[only], Node::Op(_))
        {
            return Ok(builder.op(only, Some(&types))?.map(|op| builder.rw.results(op).collect()));
        }
        if self.replacement.len() != types.len() {
            let message = format!("gives {} values for {} results", self.replacement.len(), types.len());
            return Err(builder.error(&message));
        }
        self.replacement.iter().zip(types).map(|(node, ty)| builder.value(*node, Some(ty), true)).collect()
    }
}

impl Builder<'_, '_> {
    /// `likely` is the type of a number that has none of its own, and of an op's result too if it `is_outermost`.
    fn value(&mut self, node: NodeId, likely: Option<Type>, is_outermost: bool) -> Built<Value> {
        if let Binding::Value(value) = self.bindings[node] {
            return Ok(Some(value));
        }
        let value = match &self.rule.nodes[node] {
            Node::Variable => return Err(self.error("uses a property as a value")),
            Node::Guarded(inner, _) => stack::deeper(|| self.value(*inner, likely, is_outermost))?,
            Node::Op(_) => {
                let Some(op) = self.op(node, likely.filter(|_| is_outermost).as_ref().map(std::slice::from_ref))?
                else {
                    return Ok(None);
                };
                return match self.rw.results(op).len() {
                    1 => Ok(Some(self.rw.result(op, 0))),
                    count => Err(self.error(&format!("uses an op with {count} results as one value"))),
                };
            }
            Node::Result(owner, index) => {
                let Some(op) = self.op(*owner, None)? else { return Ok(None) };
                Some(self.rw.results(op).get(*index).ok_or_else(|| self.error("uses a result that its op lacks"))?)
            }
            Node::Attribute(attr) => {
                let ty = self.rw.type_of_attr(*attr).or(likely);
                self.constant(*attr, ty.ok_or_else(|| self.error("builds a constant of an unknown type"))?)?
            }
            Node::Number(number, ty) => {
                let ty = ty.map_or(Ok(likely), |ty| self.ty(ty))?;
                let ty = ty.ok_or_else(|| self.error("builds a number of an unknown type"))?;
                self.number(node, number, ty)?
            }
        };
        self.bindings[node] = value.map_or(Binding::Unbound, Binding::Value);
        Ok(value)
    }

    fn number(&mut self, node: NodeId, number: &Number, ty: Type) -> Built<Value> {
        let (last_built, mut key) = (&self.rule.last_built[node], BuildKey::default());
        key.add(Some(ty));
        key.add(Some(self.rw.op_name(self.root)));
        if let Some(op) = last_built.repeat(self.rw, &key, self.root, &[]) {
            return Ok(Some(self.rw.result(op, 0)));
        }
        let scalar = number.to_scalar(self.rw, self.rw.element_or_self(ty));
        let attr = scalar.and_then(|scalar| if ty.is_inline() { Some(scalar) } else { self.rw.splat_attr(ty, scalar) });
        let value = attr.map_or(Ok(None), |attr| self.constant(attr, ty))?;
        // Someone else's materializer may give another op each time.
        let is_native = self.rw.behavior(self.root).dialect.materializer.as_ref().is_none_or(|it| it.is_native);
        if let Some(op) = value.filter(|_| is_native).and_then(|value| self.rw.defining_op(value)) {
            last_built.remember(self.rw, key, op);
        }
        Ok(value)
    }

    fn constant(&mut self, attr: Attr, ty: Type) -> Built<Value> {
        let place = self.rw.place_before(self.root);
        match self.rw.materialize(self.root, place, attr, ty)? {
            None if self.rw.type_of_attr(attr) == Some(ty) => {
                let Some(name) = self.rw.context().default_constant() else { return Ok(None) };
                let constant = self.rw.build(place, name, &[], &[ty], &[("value", Some(attr))])?;
                Ok(Some(self.rw.result(constant, 0)))
            }
            built => Ok(built),
        }
    }

    fn ty(&mut self, term: TypeTerm) -> Built<Type> {
        if let TypeTerm::Of(node) = term
            && self.bindings[node] == Binding::Unbound
        {
            stack::deeper(|| self.value(node, None, false))?;
        }
        Ok(term.resolve(self.rw, &self.bindings))
    }

    /// Numbers come last, and take the type of the last other operand, or else of the root's result.
    fn operands(&mut self, nodes: &[NodeId]) -> Built<Values> {
        let mut likely = self.rw.result_types(self.root).next();
        for &node in nodes.iter().filter(|node| !matches!(self.rule.nodes[**node], Node::Number(..))) {
            let Some(value) = self.value(node, likely, false)? else { return Ok(None) };
            likely = Some(self.rw.type_of(value));
        }
        let mut values = Values::new();
        for &node in nodes {
            let Some(value) = self.value(node, likely, false)? else { return Ok(None) };
            values.push(value);
        }
        Ok(Some(values))
    }

    /// `needed` are the result types that the op gets if it does not imply others.
    fn op(&mut self, node: NodeId, needed: Option<&[Type]>) -> Built<Op> {
        let description = match (self.bindings[node], &self.rule.nodes[node]) {
            (Binding::Op(op), _) => return Ok(Some(op)),
            (_, Node::Op(description)) => description,
            _ => return Err(self.error("takes a result of something that is not an op")),
        };
        let Some(operands) = stack::deeper(|| self.operands(&description.operands))? else { return Ok(None) };
        let mut types = SmallVec::<[Type; 2]>::new();
        for &term in description.result_types.iter().flatten() {
            let Some(ty) = self.ty(term)? else { return Ok(None) };
            types.push(ty);
        }
        let given = description.result_types.as_ref().map(|_| &types[..]);
        let key = self.key(description, &operands, given, needed)?;
        let last_built = &self.rule.last_built[node];
        let op = match last_built.repeat(self.rw, &key, self.root, &operands) {
            Some(op) => op,
            None => {
                let op = self.create(description, &operands, given, needed)?;
                self.rw.move_op(op, InsertPoint::Before(self.root));
                last_built.remember(self.rw, key, op);
                op
            }
        };
        self.bindings[node] = Binding::Op(op);
        Ok(Some(op))
    }

    fn key(
        &self,
        node: &OpNode,
        operands: &[Value],
        given: Option<&[Type]>,
        needed: Option<&[Type]>,
    ) -> Result<BuildKey> {
        let mut key = BuildKey::default();
        operands.iter().for_each(|operand| key.add(Some(self.rw.type_of(*operand))));
        for (_, term) in &node.properties {
            key.add(self.property(*term)?);
        }
        key.add_types(given.or(needed));
        Ok(key)
    }

    fn property(&self, term: PropertyTerm) -> Result<Option<Attr>> {
        match term {
            PropertyTerm::Is(value) => Ok(value),
            PropertyTerm::Variable(variable) => match self.bindings[variable] {
                Binding::Property(value) => Ok(value),
                _ => Err(self.error("uses a value as a property")),
            },
        }
    }

    fn create(
        &mut self,
        node: &OpNode,
        operands: &[Value],
        given: Option<&[Type]>,
        needed: Option<&[Type]>,
    ) -> Result<Op> {
        let mut properties = SmallVec::<[(&str, Attr); 4]>::new();
        for (name, term) in &node.properties {
            properties.extend(self.property(*term)?.map(|value| (name.as_str(), value)));
        }
        let (name, location) = (node.name, self.rw.op_location(self.root));
        let Some(definition) = self.rw.op_definition(name) else {
            let result_types =
                given.or(needed).ok_or_else(|| self.error("builds an unregistered op of unknown type"))?;
            let op = self.rw.create_op(NewOp { operands, result_types, ..NewOp::new(name, location) });
            properties.into_iter().try_for_each(|(name, value)| self.rw.set_property(op, name, Some(value)))?;
            return Ok(op);
        };
        let Some(ranges) = split_evenly(definition.operands.iter().map(|group| group.arity), operands.len()) else {
            return Err(self.error(&format!("cannot build '{}' from {} operands", definition.name, operands.len())));
        };
        let groups: SmallVec<[&[Value]; 4]> = ranges.into_iter().map(|range| &operands[range]).collect();
        let parts =
            OpParts { operands: &groups, result_types: given, properties: &properties, ..OpParts::new(name, location) };
        match self.rw.create_from_parts(parts) {
            Err(_) if given.is_none() && needed.is_some() => {
                self.rw.create_from_parts(OpParts { result_types: needed, ..parts })
            }
            created => created,
        }
        .map_err(|error| {
            let reason = error.diagnostics().first().map_or_else(|| error.to_string(), |it| it.message.clone());
            self.error(&format!("cannot build its replacement: {reason}"))
        })
    }

    #[cold]
    fn error(&self, message: &str) -> Error {
        self.rw
            .op_error(self.root, format!("matches '{}', which {message}", self.rule.name))
            .with_kind(ErrorKind::Rewrite)
    }
}
