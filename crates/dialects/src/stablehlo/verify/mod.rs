//! Verifiers of the `stablehlo` dialect, after the constraints of its specification.
//!
//! A dynamic size fits any other. An element type that is not builtin, such as a quantized one, fits any other too.

mod collectives;
mod elementwise;
mod indexing;
mod linear;
mod regions;
mod shapes;

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, Type, TypeKind, stack};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{VerifyRegions, VerifySignature, VerifySymbolUses};

use crate::shaped::checks::{distinct_dims, may_all_equal, shape_text};
use crate::shaped::{integers, shape_of};

/// The names of some ops without their dialect, and what to check of each.
type Row = (&'static [&'static str], fn(Subject<'_>) -> Result<()>);

pub(super) fn attach(dialect: &DialectDefinition) {
    let checks = |rows: &'static [Row]| {
        rows.iter().flat_map(|&(names, check)| {
            let run = move |ir: &Ir, op| Subject::ranked(ir, op).map_or(Ok(()), check);
            names.iter().map(move |name| (format!("stablehlo.{name}"), Box::new(run)))
        })
    };
    for (name, check) in
        [elementwise::ROWS, shapes::ROWS, linear::ROWS, indexing::ROWS, collectives::ROWS].into_iter().flat_map(checks)
    {
        dialect.attach_to_op(&name, VerifySignature(check));
    }
    checks(regions::ROWS).for_each(|(name, check)| dialect.attach_to_op(&name, VerifyRegions(check)));
    dialect.attach_to_op("stablehlo.composite", VerifySymbolUses(Box::new(regions::decomposition)));
}

/// `require!` for a [`Subject`].
macro_rules! need {
    ($it:expr, $($rest:tt)+) => { mlirite_core::verify::require!($it.ir, $it.op, $($rest)+) };
}
use need;

/// An op none of whose operands and results is unranked.
#[derive(Clone, Copy)]
struct Subject<'a> {
    ir: &'a Ir,
    op: Op,
}

/// A ranked tensor type, taken apart.
#[derive(Clone, Copy)]
struct Tensor<'a> {
    shape: &'a [i64],
    element: Type,
}

impl Tensor<'_> {
    fn rank(self) -> usize {
        self.shape.len()
    }

    fn sizes(self, dims: &[usize]) -> Vec<i64> {
        dims.iter().map(|dim| self.shape[*dim]).collect()
    }
}

impl<'a> Subject<'a> {
    /// Files of old releases have unranked tensors, about which little can be said.
    fn ranked(ir: &'a Ir, op: Op) -> Option<Self> {
        let mut types = ir.operand_types(op).chain(ir.result_types(op));
        (!types.any(|ty| matches!(ir.ty(ty), TypeKind::UnrankedTensor { .. }))).then_some(Self { ir, op })
    }

    fn tensor(self, ty: Type) -> Tensor<'a> {
        Tensor { shape: shape_of(self.ir, ty), element: self.ir.element_or_self(ty) }
    }

    fn all_operands(self) -> Vec<Tensor<'a>> {
        self.ir.operand_types(self.op).map(|ty| self.tensor(ty)).collect()
    }

    /// The first operands, which the definition must guarantee.
    fn operands<const N: usize>(self) -> [Tensor<'a>; N] {
        std::array::from_fn(|at| self.tensor(self.ir.type_of(self.ir.operand(self.op, at))))
    }

    fn result(self) -> Tensor<'a> {
        self.tensor(self.ir.type_of(self.ir.result(self.op, 0)))
    }

    fn integer(self, name: &str) -> Option<i64> {
        self.ir.as_i64(self.ir.property(self.op, name)?)
    }

    fn list(self, name: &str) -> Vec<i64> {
        integers(self.ir, self.op, name)
    }

    /// The property `name`, with an item for each of `count` dimensions; all `default` if it is absent or empty.
    fn list_for(self, name: &str, count: usize, default: Option<i64>) -> Result<Vec<i64>> {
        let given = self.list(name);
        let list = default.filter(|_| given.is_empty()).map_or(given, |default| vec![default; count]);
        need!(self, list.len() == count, "expects {name} to have {count} elements, but it has {}", list.len());
        Ok(list)
    }

    fn dims(self, what: &str, dims: &[i64], rank: usize) -> Result<Vec<usize>> {
        let fault = || format!("expects {what} to be distinct and in the range [0, {rank}), but got {dims:?}");
        distinct_dims(dims, rank).ok_or_else(|| self.ir.op_error(self.op, fault()))
    }

    fn dim(self, name: &str, rank: usize) -> Result<usize> {
        Ok(self.dims(name, &[self.integer(name).unwrap_or_default()], rank)?[0])
    }

    /// The parameters of the dialect's attribute in the property `name`; `None` if that could not be decoded.
    fn parameters<const N: usize>(self, name: &str) -> Option<[Vec<i64>; N]> {
        let AttrKind::Dialect { parameters, .. } = self.ir.attr(self.ir.property(self.op, name)?) else { return None };
        let numbers = |attr: Attr| {
            self.ir.as_i64_array(attr).map(Iterator::collect).or_else(|| Some(vec![self.ir.as_i64(attr)?]))
        };
        parameters.iter().map(|slot| numbers((*slot)?)).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn is_foreign(self, element: Type) -> bool {
        matches!(self.ir.ty(element), TypeKind::Dialect { .. } | TypeKind::Opaque { .. } | TypeKind::Encoded(_))
    }

    fn elements_fit(self, left: Type, right: Type) -> bool {
        left == right || self.is_foreign(left) || self.is_foreign(right)
    }

    /// Of any two types, tuples and tokens too.
    fn types_fit(self, left: Type, right: Type) -> bool {
        match (self.ir.ty(left), self.ir.ty(right)) {
            (TypeKind::Tuple(left), TypeKind::Tuple(right)) => stack::deeper(|| self.lists_fit(left, right)),
            (one, other) if one.element().is_some() && other.element().is_some() => {
                self.elements_fit(self.ir.element_or_self(left), self.ir.element_or_self(right))
                    && one.shape().zip(other.shape()).is_none_or(|(a, b)| may_all_equal(a, b))
            }
            _ => left == right,
        }
    }

    fn lists_fit(self, left: &[Type], right: &[Type]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(left, right)| self.types_fit(*left, *right))
    }

    fn check_types(self, what: &str, given: &[Type], wanted: &[Type]) -> Result<()> {
        let text = |types: &[Type]| self.ir.quoted_list(types.iter().copied());
        need!(
            self,
            self.lists_fit(given, wanted),
            "expects {what} to be ({}), but got ({})",
            text(wanted),
            text(given)
        );
        Ok(())
    }

    fn check_result_types(self, wanted: &[Type]) -> Result<()> {
        self.check_types("the result types", &self.ir.result_types(self.op).collect::<Vec<_>>(), wanted)
    }

    fn check_shape(self, what: &str, given: Tensor<'_>, wanted: &[i64]) -> Result<()> {
        let fits = may_all_equal(given.shape, wanted);
        need!(self, fits, "expects {what} of shape [{}], but got [{}]", shape_text(wanted), shape_text(given.shape));
        Ok(())
    }

    fn check_element(self, what: &str, given: Tensor<'_>, wanted: Type) -> Result<()> {
        let fits = self.elements_fit(given.element, wanted);
        need!(
            self,
            fits,
            "expects {what} of element type {}, but got {}",
            self.ir.quoted(wanted),
            self.ir.quoted(given.element)
        );
        Ok(())
    }

    fn check(self, what: &str, given: Tensor<'_>, shape: &[i64], element: Type) -> Result<()> {
        self.check_shape(what, given, shape)?;
        self.check_element(what, given, element)
    }

    fn check_result(self, shape: &[i64], element: Type) -> Result<()> {
        self.check("a result", self.result(), shape, element)
    }

    /// The type of a complex number's parts, or `element` itself.
    fn real_part(self, element: Type) -> Type {
        if let TypeKind::Complex(part) = self.ir.ty(element) { part } else { element }
    }
}
