//! Asking one op what it folds to, and building constants for the answer.

use smallvec::SmallVec;

use super::gather::Gathered;
use super::{BorrowsMaterializer, ConstantMaterializer, Constants, Fold, Folded, Rewriter};
use crate::ir::{
    Attr, AttrKind, Error, ErrorKind, HashMap, InsertPoint, Ir, Location, Name, Op, Props, Result, Traits, Type, Value,
    unwind,
};

/// More than a model has distinct folds in one function.
const MAX_KNOWN_FOLDS: usize = 1 << 13;

/// All that a fold under [`LocalRules`](super::LocalRules) sees of an op whose operands are constants.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct FoldKey {
    header: (Name, Option<Props>, Type),
    operands: SmallVec<[(Attr, Type); 3]>,
}

/// The small constants that ops folded to. Each layer of a model repeats the folds of the first.
pub(super) type KnownFolds = HashMap<FoldKey, Attr>;

impl Rewriter<'_> {
    /// Folds `op` with the constants that its operands are. The answer is not applied.
    #[inline(always)]
    pub fn fold(&mut self, op: Op) -> Result<Fold> {
        let (mut constants, mut are_all_known) = (SmallVec::<[Option<Attr>; 4]>::new(), true);
        for operand in self.operand_uses(op) {
            let constant = self.constant_value(self.used_value(operand));
            are_all_known &= constant.is_some();
            constants.push(constant);
        }
        if are_all_known { self.fold_constants(op, &constants) } else { self.fold_with(op, &constants) }
    }

    fn fold_constants(&mut self, op: Op, constants: Constants<'_>) -> Result<Fold> {
        let Some(key) = self.fold_key(op, constants) else { return self.fold_with(op, constants) };
        if let Some(known) = self.behaviors.folds.borrow().get(&key) {
            return Ok(Fold::to(*known));
        }
        let fold = self.fold_with(op, constants)?;
        // A large constant may be released, and whether it is worth making depends on the users of the operands.
        if let Fold::Replaced(results) = &fold
            && let [Folded::Constant(attr)] = results[..]
            && self.large_constant_size(attr).is_none()
        {
            let mut known = self.behaviors.folds.borrow_mut();
            if known.len() == MAX_KNOWN_FOLDS {
                known.clear();
            }
            known.insert(key, attr);
        }
        Ok(fold)
    }

    /// Only for dense constants, since a scalar is folded as quickly as it is looked up.
    fn fold_key(&self, op: Op, constants: Constants<'_>) -> Option<FoldKey> {
        let is_bare = |op| self.op_attributes(op) == Attr::EMPTY_DICTIONARY;
        let is_simple = is_bare(op) && self.results(op).len() == 1 && self.region_count(op) == 0;
        (is_simple && self.behavior(op).is_local).then_some(())?;
        let mut operands = SmallVec::new();
        for (value, constant) in self.operands(op).zip(constants) {
            let dense = constant.filter(|it| matches!(self.attr(*it), AttrKind::Dense { .. }))?;
            self.defining_op(value).filter(|it| is_bare(*it))?;
            operands.push((dense, self.type_of(value)));
        }
        Some(FoldKey { header: (self.op_name(op), self.op_props(op), self.type_of(self.result(op, 0))), operands })
    }

    /// Folds `op` by its hook and its traits, as if its operands were `constants`. The answer is checked, but not
    /// applied.
    pub fn fold_with(&mut self, op: Op, constants: Constants<'_>) -> Result<Fold> {
        let behavior = self.behavior(op);
        if behavior.has_later_property(self, op) {
            return Ok(Fold::Unchanged);
        }
        let Some(hook) = &behavior.fold else { return Ok(self.fold_by_traits(op, behavior.traits, constants)) };
        let (handle, revision) = ((!hook.is_native).then(|| self.handle(op)), self.revision());
        let name = self.op_name(op);
        let fold = unwind::catch(|| (hook.function)(self.ir, op, constants))?;
        if handle.is_some_and(|handle| self.resolve(handle).is_none()) {
            let name = self.name_text(name);
            return Err(Error::new(ErrorKind::Rewrite, format!("the fold of '{name}' erased the op")));
        }
        // A fold to the op's own result means that it was folded in place, if at all.
        let is_own = |folded: &Folded| matches!(folded, Folded::Value(value) if self.defining_op(*value) == Some(op));
        match fold {
            Fold::Replaced(results) if !results.iter().any(is_own) => {
                if !hook.is_native {
                    self.check_fold(op, &results)?;
                }
                Ok(Fold::Replaced(results))
            }
            Fold::InPlace | Fold::Replaced(_) if self.revision() != revision => Ok(Fold::InPlace),
            _ => Ok(self.fold_by_traits(op, behavior.traits, constants)),
        }
    }

    /// Builds a constant by the materializer of the dialect of `op`; `None` if there is none, or it declines.
    pub fn materialize(
        &mut self,
        op: Op,
        (point, location): (InsertPoint, Location),
        value: Attr,
        ty: Type,
    ) -> Result<Option<Value>> {
        let own = self.behavior(op).dialect.materializer.as_ref();
        let borrowed = if own.is_none() { self.borrowed_materializer(op)? } else { None };
        let Some(materializer) = own.or(borrowed.as_ref()) else { return Ok(None) };
        let location = super::weight_names::after_folding(self, op, location);
        let built = (materializer.function)(self, point, value, ty, location);
        let Some(constant) = built.map_err(|error| self.blame(op, error))? else { return Ok(None) };
        if !materializer.is_native {
            if self.is_erased(op) || self.is_erased(constant) || self.constant_value(constant).is_none() {
                return Err(self.fold_error(op, "needs a constant, but its dialect's materializer gave something else"));
            }
            self.check_fold_type(op, self.type_of(constant), ty)?;
        }
        Ok(Some(constant))
    }

    fn borrowed_materializer(&self, op: Op) -> Result<Option<ConstantMaterializer>> {
        if self.hook_of::<BorrowsMaterializer>(op).is_none() {
            return Ok(None);
        }
        let constants = self.operands(op).filter(|operand| self.constant_value(*operand).is_some());
        let mut lent = constants.filter_map(|it| self.behavior(self.defining_op(it)?).dialect.materializer.as_ref());
        let name = match (lent.next(), self.context().default_constant()) {
            (None, Some(name)) => self.lookup_op_name(name)?,
            (lent, _) => return Ok(lent.cloned()),
        };
        Ok(self.behaviors.of(self, name).dialect.materializer.clone())
    }

    /// Folds `op` and applies the answer, with new constants just before it. If one cannot be built it gives false,
    /// and the caller rolls back.
    #[inline]
    pub(super) fn fold_and_replace(&mut self, op: Op, known: &Gathered) -> Result<bool> {
        let results = match self.fold(op)? {
            Fold::Unchanged => return Ok(false),
            Fold::InPlace => return Ok(true),
            Fold::Replaced(results) => results,
        };
        let mut values = SmallVec::<[Value; 2]>::new();
        for (result, folded) in self.results(op).zip(results) {
            let value = match folded {
                Folded::Value(value) => Some(value),
                Folded::Constant(attr) => match known.reuse(self, op, result, attr) {
                    None => self.materialize(op, self.place_before(op), attr, self.type_of(result))?,
                    reused => reused,
                },
            };
            let Some(value) = value else { return Ok(false) };
            values.push(value);
        }
        self.replace_op(op, &values).map(|()| true)
    }
}

impl Ir {
    #[inline]
    fn fold_by_traits(&mut self, op: Op, traits: Traits, constants: Constants<'_>) -> Fold {
        if traits.contains(Traits::COMMUTATIVE) && !constants.is_sorted_by_key(Option::is_some) {
            let mut operands: SmallVec<[(Value, bool); 4]> =
                self.operands(op).zip(constants.iter().map(Option::is_some)).collect();
            operands.sort_by_key(|(_, is_constant)| *is_constant);
            self.set_operands(op, &operands.iter().map(|(value, _)| *value).collect::<SmallVec<[Value; 4]>>());
            return Fold::InPlace;
        }
        if !traits.intersects(Traits::IDEMPOTENT | Traits::INVOLUTION) || self.results(op).len() != 1 {
            return Fold::Unchanged;
        }
        let is_idempotent = traits.contains(Traits::IDEMPOTENT);
        let folded = match constants.len() {
            1 => self.defining_op(self.operand(op, 0)).and_then(|inner| {
                let is_same = self.op_name(inner) == self.op_name(op) && self.op_props(inner) == self.op_props(op);
                is_same.then(|| self.operand(if is_idempotent { op } else { inner }, 0))
            }),
            2 if is_idempotent => Some(self.operand(op, 0)).filter(|first| *first == self.operand(op, 1)),
            _ => None,
        };
        let result = self.result(op, 0);
        folded.filter(|value| *value != result && self.type_of(*value) == self.type_of(result)).into()
    }

    fn check_fold(&self, op: Op, results: &[Folded]) -> Result<()> {
        let count = self.results(op).len();
        if results.len() != count {
            return Err(self.fold_error(op, &format!("has {count} results, but its fold gave {}", results.len())));
        }
        self.result_types(op).zip(results).try_for_each(|(expected, folded)| match *folded {
            Folded::Value(value) if self.is_erased(value) => Err(self.fold_error(op, "folded to an erased value")),
            Folded::Value(value) => self.check_fold_type(op, self.type_of(value), expected),
            // A constant of a dialect's own type is often held in a builtin attribute of another.
            Folded::Constant(attr) => match self.type_of_attr(attr) {
                Some(ty) if ty != Type::NONE && self.element_or_self(expected).is_inline() => {
                    self.check_fold_type(op, ty, expected)
                }
                _ => Ok(()),
            },
        })
    }

    fn check_fold_type(&self, op: Op, found: Type, expected: Type) -> Result<()> {
        if found == expected {
            return Ok(());
        }
        let (found, expected) = (self.type_text(found), self.type_text(expected));
        Err(self.fold_error(op, &format!("folded to a value of type '{found}', but its result has type '{expected}'")))
    }

    fn fold_error(&self, op: Op, message: &str) -> Error {
        self.op_error(op, message).with_kind(ErrorKind::Rewrite)
    }
}
