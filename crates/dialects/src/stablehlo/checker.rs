//! What the verifiers of all families share.
//!
//! A dynamic size matches any other. So does an element type that is not builtin, such as a quantized one.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, Type, TypeKind, Value, stack};

use crate::shaped::checks::{distinct_dims, may_all_equal, shape_text};
use crate::shaped::{integers, shape_of};

/// `require!` for a [`Checker`].
macro_rules! check {
    ($it:expr, $($rest:tt)+) => { mlirite_core::verify::require!($it.ir, $it.op, $($rest)+) };
}
pub(super) use check;

/// Makes a verifier hook of `verify`. It accepts any op with an unranked tensor, as files of old releases have.
pub(super) fn ranked<V: Copy + Into<Op>>(verify: fn(Checker<'_>, V) -> Result<()>) -> impl Fn(&Ir, V) -> Result<()> {
    move |ir, view| {
        let op = view.into();
        let mut types = ir.operand_types(op).chain(ir.result_types(op));
        let is_unranked = types.any(|ty| matches!(ir.ty(ty), TypeKind::UnrankedTensor { .. }));
        if is_unranked { Ok(()) } else { verify(Checker { ir, op }, view) }
    }
}

/// Checks an op whose tensors are all ranked, and reports errors at it.
#[derive(Clone, Copy)]
pub(super) struct Checker<'a> {
    pub ir: &'a Ir,
    pub op: Op,
}

/// The shape and the element type of a ranked tensor.
#[derive(Clone, Copy)]
pub(super) struct Tensor<'a> {
    pub shape: &'a [i64],
    pub element: Type,
}

impl Tensor<'_> {
    pub fn rank(self) -> usize {
        self.shape.len()
    }

    pub fn sizes(self, dims: &[usize]) -> Vec<i64> {
        dims.iter().map(|dim| self.shape[*dim]).collect()
    }
}

impl<'a> Checker<'a> {
    pub fn tensor(self, ty: Type) -> Tensor<'a> {
        Tensor { shape: shape_of(self.ir, ty), element: self.ir.element_or_self(ty) }
    }

    pub fn tensor_of(self, value: Value) -> Tensor<'a> {
        self.tensor(self.ir.type_of(value))
    }

    pub fn tensors_of<const N: usize>(self, values: [Value; N]) -> [Tensor<'a>; N] {
        values.map(|value| self.tensor_of(value))
    }

    pub fn operand_types(self) -> Vec<Type> {
        self.ir.operand_types(self.op).collect()
    }

    pub fn all_operands(self) -> Vec<Tensor<'a>> {
        self.ir.operand_types(self.op).map(|ty| self.tensor(ty)).collect()
    }

    /// The first operands, for a check that several ops share. Their schemas must guarantee that many.
    pub fn operands<const N: usize>(self) -> [Tensor<'a>; N] {
        std::array::from_fn(|at| self.tensor(self.ir.type_of(self.ir.operand(self.op, at))))
    }

    pub fn result(self) -> Tensor<'a> {
        self.tensor(self.ir.type_of(self.ir.result(self.op, 0)))
    }

    pub fn integer(self, name: &str) -> Option<i64> {
        self.ir.as_i64(self.ir.property(self.op, name)?)
    }

    pub fn list(self, name: &str) -> Vec<i64> {
        integers(self.ir, self.op, name)
    }

    /// The property `name`, with an item for each of `count` dimensions; all `default` if it is absent or empty.
    pub fn list_for(self, name: &str, count: usize, default: Option<i64>) -> Result<Vec<i64>> {
        let given = self.list(name);
        let list = default.filter(|_| given.is_empty()).map_or(given, |default| vec![default; count]);
        check!(self, list.len() == count, "expects {name} to have {count} elements, but it has {}", list.len());
        Ok(list)
    }

    pub fn dims(self, what: &str, dims: &[i64], rank: usize) -> Result<Vec<usize>> {
        let fault = || format!("expects {what} to be distinct and in the range [0, {rank}), but got {dims:?}");
        distinct_dims(dims, rank).ok_or_else(|| self.ir.op_error(self.op, fault()))
    }

    pub fn dim(self, name: &str, rank: usize) -> Result<usize> {
        Ok(self.dims(name, &[self.integer(name).unwrap_or_default()], rank)?[0])
    }

    /// The parameters of the dialect's attribute in the property `name`; `None` if that could not be decoded.
    pub fn parameters<const N: usize>(self, name: &str) -> Option<[Vec<i64>; N]> {
        let AttrKind::Dialect { parameters, .. } = self.ir.attr(self.ir.property(self.op, name)?) else { return None };
        let numbers = |attr: Attr| {
            self.ir.as_i64_array(attr).map(Iterator::collect).or_else(|| Some(vec![self.ir.as_i64(attr)?]))
        };
        parameters.iter().map(|slot| numbers((*slot)?)).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn is_dialect_type(self, element: Type) -> bool {
        matches!(self.ir.ty(element), TypeKind::Dialect { .. } | TypeKind::Opaque { .. } | TypeKind::Encoded(_))
    }

    pub fn elements_match(self, left: Type, right: Type) -> bool {
        left == right || self.is_dialect_type(left) || self.is_dialect_type(right)
    }

    /// Compares types of any kind, including tuples and tokens.
    fn types_match(self, left: Type, right: Type) -> bool {
        match (self.ir.ty(left), self.ir.ty(right)) {
            (TypeKind::Tuple(left), TypeKind::Tuple(right)) => stack::deeper(|| self.lists_match(left, right)),
            (one, other) if one.element().is_some() && other.element().is_some() => {
                self.elements_match(self.ir.element_or_self(left), self.ir.element_or_self(right))
                    && one.shape().zip(other.shape()).is_none_or(|(a, b)| may_all_equal(a, b))
            }
            _ => left == right,
        }
    }

    fn lists_match(self, left: &[Type], right: &[Type]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(left, right)| self.types_match(*left, *right))
    }

    pub fn check_types(self, what: &str, given: &[Type], wanted: &[Type]) -> Result<()> {
        let text = |types: &[Type]| self.ir.quoted_list(types.iter().copied());
        check!(
            self,
            self.lists_match(given, wanted),
            "expects {what} to be ({}), but got ({})",
            text(wanted),
            text(given)
        );
        Ok(())
    }

    pub fn check_result_types(self, wanted: &[Type]) -> Result<()> {
        self.check_types("the result types", &self.ir.result_types(self.op).collect::<Vec<_>>(), wanted)
    }

    pub fn check_shape(self, what: &str, given: Tensor<'_>, wanted: &[i64]) -> Result<()> {
        let fits = may_all_equal(given.shape, wanted);
        check!(self, fits, "expects {what} of shape [{}], but got [{}]", shape_text(wanted), shape_text(given.shape));
        Ok(())
    }

    pub fn check_element(self, what: &str, given: Tensor<'_>, wanted: Type) -> Result<()> {
        let fits = self.elements_match(given.element, wanted);
        check!(
            self,
            fits,
            "expects {what} of element type {}, but got {}",
            self.ir.quoted(wanted),
            self.ir.quoted(given.element)
        );
        Ok(())
    }

    pub fn check(self, what: &str, given: Tensor<'_>, shape: &[i64], element: Type) -> Result<()> {
        self.check_shape(what, given, shape)?;
        self.check_element(what, given, element)
    }

    pub fn check_result(self, shape: &[i64], element: Type) -> Result<()> {
        self.check("a result", self.result(), shape, element)
    }

    /// `extents` has a number for each dimension of the result.
    pub fn check_extents(self, extents: Tensor<'_>) -> Result<()> {
        self.check_shape("an operand of extents", extents, &[self.result().rank() as i64])
    }

    pub fn check_matching(self, what: &str, left: &[i64], right: &[i64]) -> Result<()> {
        let fits = may_all_equal(left, right);
        check!(self, fits, "expects {what} to match, but got [{}] and [{}]", shape_text(left), shape_text(right));
        Ok(())
    }

    /// The type of a complex number's parts, or `element` itself.
    pub fn real_part(self, element: Type) -> Type {
        if let TypeKind::Complex(part) = self.ir.ty(element) { part } else { element }
    }
}
