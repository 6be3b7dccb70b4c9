//! An op's fields by name, and the constraints on them that its schema cannot state.
//!
//! Where a method takes `names`, spaces stand between them. A field that the op lacks passes every check.

use std::ops::RangeInclusive;

use mlirite_core::ir::{Interner, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::{DialectDefinition, Side};
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::view::{List, Property};

/// Verifiers that look only at an op's signature, each with the short names of its ops.
pub type Checks<'a> = &'a [(&'a str, fn(Fields<'_>) -> Result<()>)];

pub fn attach_checks(dialect: &DialectDefinition, checks: Checks<'_>) {
    for &(names, check) in checks {
        for name in names.split_whitespace() {
            let hooks = dialect.hooks_of(&format!("{}.{name}", dialect.name));
            hooks.verify_signature(move |ir, op: Op| check(Fields::of(ir, op)));
        }
    }
}

/// Like `require!`, for the op of some [`Fields`].
macro_rules! check {
    ($fields:expr, $($rest:tt)+) => {
        mlirite_core::verify::require!($fields.ir, $fields.op, $($rest)+)
    };
}
pub(crate) use check;

#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub ir: &'a Ir,
    pub op: Op,
}

impl<'a> Fields<'a> {
    pub fn of(ir: &'a Ir, op: impl Into<Op>) -> Self {
        Self { ir, op: op.into() }
    }

    /// Those of a group of operands or results.
    pub fn types(self, name: &str) -> List<Type> {
        let Self { ir, op } = self;
        let group = |side| ir.definition_of(op)?.group(side, name);
        let operands = || Some(ir.operand_ranges(op)?[group(Side::Operands)?].clone().map(|at| ir.operand(op, at)));
        let results = || Some(ir.result_ranges(op)?[group(Side::Results)?].clone().map(|at| ir.result(op, at)));
        operands().into_iter().flatten().chain(results().into_iter().flatten()).map(|it| ir.type_of(it)).collect()
    }

    /// The first of [`Self::types`], or `none`.
    pub fn ty(self, name: &str) -> Type {
        self.types(name).first().copied().unwrap_or(Type::NONE)
    }

    pub fn element(self, name: &str) -> Type {
        element_of(self.ir, self.ty(name))
    }

    pub fn count(self, name: &str) -> usize {
        self.types(name).len()
    }

    pub fn has(self, property: &str) -> bool {
        self.ir.property(self.op, property).is_some()
    }

    pub fn get<T: Property>(self, property: &str) -> Option<T> {
        T::read(self.ir, self.ir.property(self.op, property)?)
    }

    /// Empty if the property is absent.
    pub fn integers(self, property: &str) -> List<i64> {
        self.get(property).unwrap_or_default()
    }

    pub fn require_types(self, names: &str, summary: &str, fits: impl Fn(Type) -> bool) -> Result<()> {
        let Self { ir, op } = self;
        for name in names.split(' ') {
            for ty in self.types(name) {
                require!(ir, op, fits(ty), "'{name}' must be {summary}, but got {}", ir.quoted(ty));
            }
        }
        Ok(())
    }

    pub fn require_same_element(self, names: &str) -> Result<()> {
        let mut elements = names.split(' ').flat_map(|name| self.types(name)).map(|ty| element_of(self.ir, ty));
        let first = elements.next();
        let (fits, names) = (elements.all(|it| Some(it) == first), || names.replace(' ', ", "));
        require!(self.ir, self.op, fits, "failed to verify that all of {{{}}} have same element type", names());
        Ok(())
    }

    /// Each number in the properties `names` is as `summary` says.
    pub fn require_numbers(self, names: &str, summary: &str, fits: impl Fn(i64) -> bool) -> Result<()> {
        for name in names.split(' ') {
            for number in self.get::<i64>(name).into_iter().chain(self.integers(name)) {
                require!(self.ir, self.op, fits(number), "attribute '{name}' must be {summary}, but got {number}");
            }
        }
        Ok(())
    }

    pub fn require_among(self, names: &str, choices: &[i64]) -> Result<()> {
        self.require_numbers(names, &format!("one of {choices:?}"), |it| choices.contains(&it))
    }

    pub fn require_within(self, names: &str, range: RangeInclusive<i64>) -> Result<()> {
        self.require_numbers(names, &format!("from {} to {}", range.start(), range.end()), |it| range.contains(&it))
    }

    pub fn require_at_least(self, names: &str, least: i64) -> Result<()> {
        self.require_numbers(names, &format!("at least {least}"), |it| it >= least)
    }

    pub fn require_length(self, names: &str, length: usize) -> Result<()> {
        for name in names.split(' ').filter(|name| self.has(name)) {
            let fits = self.integers(name).len() == length;
            require!(self.ir, self.op, fits, "attribute '{name}' must have exactly {length} elements");
        }
        Ok(())
    }
}

pub fn is_vector(interner: &Interner, ty: Type) -> bool {
    matches!(interner.ty(ty), TypeKind::Vector { .. })
}

/// Of a builtin shaped type, or of a dialect's whose parameters are a shape and then an element type.
pub fn element_of(interner: &Interner, ty: Type) -> Type {
    match interner.ty(ty) {
        TypeKind::Dialect { parameters: &[Some(shape), Some(element), ..], .. }
            if interner.as_i64_array(shape).is_some() =>
        {
            interner.as_type(element).unwrap_or(ty)
        }
        _ => interner.element_or_self(ty),
    }
}
