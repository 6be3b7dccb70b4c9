//! Loops: their bounds, their induction variables, and the values that they carry.

use crate::ir::{Ir, Op, Region, Result, Value};
use crate::rewrite::Folded;

/// The parts of one loop. Those that it lacks are empty.
#[derive(Clone, Debug, Default)]
pub struct Loop {
    pub induction_vars: Vec<Value>,
    /// One for each induction variable; `None` unless each is a plain value or constant.
    pub lower_bounds: Option<Vec<Folded>>,
    pub upper_bounds: Option<Vec<Folded>>,
    pub steps: Option<Vec<Folded>>,
    /// The carried values: before the first iteration, in an iteration, at its end, and after the last.
    pub inits: Vec<Value>,
    pub iter_args: Vec<Value>,
    pub yielded: Vec<Value>,
    pub results: Vec<Value>,
}

/// On an op with the trait `LOOP_LIKE`.
#[derive(Clone, Copy)]
pub struct LoopLikeOpInterface {
    /// The op must be verified.
    pub parts: fn(&Ir, Op) -> Loop,
    /// Whether the operands before the inits and the arguments before the carried ones share one type, which may be
    /// `index` or any signless integer. A conversion may then change that type.
    pub counts_in_any_integer: bool,
}

/// The regions of a loop that may run more than once. Without it, they are all those of a `LOOP_LIKE` op.
#[derive(Clone, Copy)]
pub struct ExternalLoopRegions(pub fn(&Ir, Op) -> Result<Vec<Region>>);
