//! Symbols, functions and calls, beyond what their traits say.

use std::ops::Range;
use std::sync::Arc;

use crate::ir::{Ir, Op, Result, Traits, Type};
use crate::rewrite::Rewriter;
use crate::schema::Arity;

/// On a symbol whose meaning goes beyond its module, as one with a linkage does.
#[derive(Clone, Copy)]
pub struct SymbolOpInterface {
    /// Whether it may go once it is hidden and nothing in the module refers to it.
    pub can_discard_on_use_empty: fn(&Ir, Op) -> bool,
    /// See [`Ir::is_exact_definition`].
    pub is_exact_definition: fn(&Ir, Op) -> bool,
}

/// On a constant whose one result is the function that it names. Its type is converted with that function's.
#[derive(Clone, Copy)]
pub struct FunctionConstant;

type InlinerFn = dyn Fn(&Ir, Op) -> Result<bool> + Send + Sync;

/// On a dialect: whether one of its calls, of its functions or of its ops in a callee allows the call to be inlined.
/// It can only forbid what the dialect's [`DialectInliner`](crate::rewrite::DialectInliner) allows.
#[derive(Clone)]
pub struct ExternalInliner(pub Arc<InlinerFn>);

impl Ir {
    /// Whether `symbol` agrees to go if it is hidden and unused.
    pub fn can_discard_on_use_empty(&self, symbol: Op) -> bool {
        !self.has_trait(symbol, Traits::NOT_DISCARDABLE)
            && self.hook_of::<SymbolOpInterface>(symbol).is_none_or(|it| (it.can_discard_on_use_empty)(self, symbol))
    }

    /// Whether the body that we see of `function` is the one that its calls run, on their very operands. It is not if a
    /// linker chooses among several, or if an argument is copied.
    pub fn is_exact_definition(&self, function: Op) -> bool {
        !self.has_trait(function, Traits::CUSTOM_CALLING_CONVENTION)
            && self.hook_of::<SymbolOpInterface>(function).is_none_or(|it| (it.is_exact_definition)(self, function))
    }

    /// The signature of the function value that a call has as its first field.
    pub fn indirect_callee_type(&self, call: Op) -> Option<(&[Type], &[Type])> {
        let groups = &self.definition_of(call)?.operands;
        let has_callee_field = groups.len() > 1 && groups[0].arity == Arity::Single;
        self.as_function(self.operand_types(call).next().filter(|_| has_callee_field)?)
    }

    /// The first variadic operands of a call; with none, all but the callee.
    pub fn call_arguments(&self, call: Op) -> Range<usize> {
        let variadic = || {
            let group = self.definition_of(call)?.operands.iter().position(|group| group.arity == Arity::Variadic)?;
            Some(self.operand_ranges(call)?[group].clone())
        };
        let all = || usize::from(self.indirect_callee_type(call).is_some())..self.operand_uses(call).len();
        variadic().unwrap_or_else(all)
    }
}

impl Rewriter<'_> {
    /// Whether neither a calling convention nor an [`ExternalInliner`] forbids inlining `callee` at `call`.
    pub(crate) fn conventions_allow_inlining(&self, call: Op, callee: Op) -> Result<bool> {
        if [call, callee].iter().any(|op| self.has_trait(*op, Traits::CUSTOM_CALLING_CONVENTION)) {
            return Ok(false);
        }
        for op in std::iter::once(call).chain(self.walk(callee)) {
            if let Some(ExternalInliner(allows)) = &self.behavior(op).dialect.external_inliner
                && !allows(self, op)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
