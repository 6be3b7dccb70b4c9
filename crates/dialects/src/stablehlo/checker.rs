//! What inference and the verifier see of an op, and the checks that all families share.

use std::fmt::Display;

use mlirite_core::ir::{
    Attr, AttrKind, Error, ErrorKind, Ir, Props, Region, Result, Signedness, Type, TypeKind, Value, stack,
};
use mlirite_core::schema::OpDefinition;

use super::elements::{same_baseline, same_element};
use super::tensors::{Extent, Tensor, merge};
use crate::shaped::checks::{distinct_dims, may_all_equal, shape_text};
use crate::view::{List, Property};

/// `require!` for a [`Checker`].
macro_rules! check {
    ($it:expr, $condition:expr, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($it.error(format_args!($($message)+)));
        }
    }};
}
pub(crate) use check;

/// An op that fits its schema, or the inputs of one that is being built. Its errors have no position yet.
#[derive(Clone, Copy)]
pub struct Checker<'a> {
    pub ir: &'a Ir,
    pub definition: &'a OpDefinition,
    pub props: Option<Props>,
    pub operand_types: &'a [Type],
    /// Empty where one verdict serves all ops with the same types and properties.
    pub operand_values: &'a [Value],
    /// Empty while the op is being built.
    pub result_types: &'a [Type],
    /// Empty while the op is being built, or is lazy.
    pub regions: &'a [Region],
}

impl<'a> Checker<'a> {
    #[cold]
    pub fn error(self, message: impl Display) -> Error {
        Error::new(ErrorKind::Verify, format!("'{}' op {message}", self.definition.name))
    }

    pub fn is(self, name: &str) -> bool {
        self.definition.name == name
    }

    #[inline]
    pub fn tensor(self, ty: Type) -> Tensor<'a> {
        Tensor::new(self.ir, ty)
    }

    pub fn all_operands(self) -> Vec<Tensor<'a>> {
        self.operand_types.iter().map(|ty| self.tensor(*ty)).collect()
    }

    /// The first operands. The schema must guarantee that many.
    pub fn operands<const N: usize>(self) -> [Tensor<'a>; N] {
        std::array::from_fn(|at| self.tensor(self.operand_types[at]))
    }

    pub fn result(self) -> Tensor<'a> {
        self.tensor(self.result_types[0])
    }

    /// The numbers in an operand that is a constant. Check its shape first, since a splat can claim any size.
    pub fn constant(self, position: usize) -> Option<Vec<i64>> {
        let value = self.ir.constant_value(*self.operand_values.get(position)?)?;
        let numbers = self.ir.as_dense(value).filter(|it| it.ty == self.operand_types[position])?;
        let tensor = self.tensor(numbers.ty);
        let is_unsigned = tensor.element.as_integer().is_some_and(|it| it.1 == Signedness::Unsigned);
        let number = |at| {
            let number = numbers.integer(at)?;
            if is_unsigned { number.to_u64()?.try_into().ok() } else { number.to_i64() }
        };
        (0..usize::try_from(tensor.count()).ok()?).map(number).collect()
    }

    #[inline]
    pub fn attr(self, name: &str) -> Option<Attr> {
        self.definition.property_in(self.ir, self.props, name)
    }

    pub fn property<T: Property>(self, name: &str) -> Option<T> {
        T::read(self.ir, self.attr(name)?)
    }

    pub fn integer(self, name: &str) -> Option<i64> {
        self.property(name)
    }

    /// The items of an array; none if it is absent.
    pub fn items(self, name: &str) -> &'a [Attr] {
        self.attr(name).and_then(|array| self.ir.as_array(array)).unwrap_or_default()
    }

    pub fn list(self, name: &str) -> Vec<i64> {
        self.attr(name).and_then(|list| self.ir.as_i64_array(list)).map(Iterator::collect).unwrap_or_default()
    }

    /// The property `name`, with an item for each of `count` dimensions; all `default` if it is absent or empty.
    pub fn list_for(self, name: &str, count: usize, default: Option<i64>) -> Result<Vec<i64>> {
        let given = self.list(name);
        let list = default.filter(|_| given.is_empty()).map_or(given, |default| vec![default; count]);
        check!(self, list.len() == count, "expects {name} to have {count} elements, but it has {}", list.len());
        Ok(list)
    }

    /// The property `name`, which holds `i64` numbers in rows and columns.
    pub fn matrix(self, name: &str) -> Result<Option<Matrix>> {
        let Some(dense) = self.attr(name).and_then(|attr| self.ir.as_dense(attr)) else { return Ok(None) };
        let tensor = self.tensor(dense.ty);
        let (&[rows, columns], Type::I64) = (tensor.shape, tensor.element) else {
            return Err(self.error(format_args!("expects {name} to be a matrix of i64")));
        };
        let count = rows.saturating_mul(columns).min(if dense.is_splat() { 4 } else { i64::MAX }) as usize;
        let numbers = (0..count).filter_map(|at| dense.integer(at)?.to_i64()).collect();
        Ok(Some(Matrix { rows, columns, numbers }))
    }

    pub fn dims(self, what: &str, dims: &[i64], rank: usize) -> Result<Vec<usize>> {
        distinct_dims(dims, rank).ok_or_else(|| {
            self.error(format_args!("expects {what} to be distinct and in the range [0, {rank}), but got {dims:?}"))
        })
    }

    /// The property `name`, which gives one of `rank` dimensions for each of `count`.
    pub fn dims_for(self, name: &str, count: usize, rank: usize) -> Result<List<usize>> {
        let (mut dims, given) = (List::new(), self.attr(name).and_then(|list| self.ir.as_i64_array(list)));
        given.into_iter().for_each(|given| given.for_each(|dim| dims.push(dim as usize)));
        let is_new = |(at, dim): (usize, &usize)| *dim < rank && !dims[..at].contains(dim);
        if dims.len() == count && !dims.spilled() && dims.iter().enumerate().all(is_new) {
            return Ok(dims);
        }
        self.dims(name, &self.list_for(name, count, None)?, rank).map(List::from_vec)
    }

    pub fn dim(self, name: &str, rank: usize) -> Result<usize> {
        let dim = self.integer(name).unwrap_or_default();
        check!(self, (0..rank as i64).contains(&dim), "expects {name} to be in the range [0, {rank}), but got {dim}");
        Ok(dim as usize)
    }

    pub fn parameters<const N: usize>(self, attr: Option<Attr>) -> Result<[Vec<i64>; N]> {
        numbers_in(self.ir, attr).ok_or_else(|| self.error("has an attribute whose numbers cannot be read"))
    }

    /// A size that was computed in a wider type.
    pub fn size(self, size: i128) -> Result<i64> {
        let fitting = i64::try_from(size).ok().filter(|size| *size >= 0);
        fitting.ok_or_else(|| self.error(format_args!("would have a dimension of size {size}")))
    }

    /// Whether values of two types of any kind, tuples and tokens included, can stand for each other.
    pub fn types_match(self, left: Type, right: Type) -> bool {
        if left == right {
            return true;
        }
        let (one, other) = (self.tensor(left), self.tensor(right));
        match (self.ir.ty(left), self.ir.ty(right)) {
            (TypeKind::Tuple(left), TypeKind::Tuple(right)) => stack::deeper(|| self.lists_match(left, right)),
            (left, right) if left.element().is_some() && right.element().is_some() => {
                same_baseline(self.ir, one.element, other.element)
                    && (left.shape().and(right.shape()).is_none() || merge(&one.extents(), &other.extents()).is_some())
            }
            _ => false,
        }
    }

    fn lists_match(self, left: &[Type], right: &[Type]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(left, right)| self.types_match(*left, *right))
    }

    pub fn check_types(self, what: impl Display, given: &[Type], wanted: &[Type]) -> Result<()> {
        let text = |types: &[Type]| self.ir.quoted_list(types.iter().copied());
        let fits = self.lists_match(given, wanted);
        check!(self, fits, "expects {what} to be ({}), but got ({})", text(wanted), text(given));
        Ok(())
    }

    /// A dynamic size matches any other.
    pub fn check_shape(self, what: &str, given: Tensor<'_>, wanted: &[i64]) -> Result<()> {
        let fits = may_all_equal(given.shape, wanted);
        check!(self, fits, "expects {what} of shape [{}], but got [{}]", shape_text(wanted), shape_text(given.shape));
        Ok(())
    }

    /// Like [`Checker::check_shape`], with bounds. Gives all that the two sides say of the extents.
    pub fn check_extents(self, what: &str, given: Tensor<'_>, wanted: &[Extent]) -> Result<Vec<Extent>> {
        let given = given.extents();
        merge(&given, wanted).ok_or_else(|| {
            let [wanted, given] = [wanted, &given].map(Extent::list_text);
            self.error(format_args!("expects {what} of shape [{wanted}], but got [{given}]"))
        })
    }

    /// Gives all that the two sides say of the extents.
    pub fn check_matching(self, what: &str, left: &[Extent], right: &[Extent]) -> Result<Vec<Extent>> {
        merge(left, right).ok_or_else(|| {
            let [left, right] = [left, right].map(Extent::list_text);
            self.error(format_args!("expects {what} to match, but got [{left}] and [{right}]"))
        })
    }

    pub fn check_element(self, what: &str, given: Tensor<'_>, wanted: Type) -> Result<()> {
        self.report_element(same_element(self.ir, given.element, wanted), what, given, wanted)
    }

    /// Like [`Checker::check_element`], but scales and zero points may differ.
    pub fn check_baseline(self, what: &str, given: Tensor<'_>, wanted: Type) -> Result<()> {
        self.report_element(same_baseline(self.ir, given.element, wanted), what, given, wanted)
    }

    fn report_element(self, fits: bool, what: &str, given: Tensor<'_>, wanted: Type) -> Result<()> {
        let text = |ty| self.ir.quoted(ty);
        check!(self, fits, "expects {what} of element type {}, but got {}", text(wanted), text(given.element));
        Ok(())
    }

    pub fn check(self, what: &str, given: Tensor<'_>, shape: &[i64], element: Type) -> Result<()> {
        self.check_shape(what, given, shape)?;
        self.check_element(what, given, element)
    }

    pub fn check_static(self, what: &str, given: Tensor<'_>) -> Result<()> {
        check!(self, given.is_static(), "expects {what} of static shape, but got [{}]", shape_text(given.shape));
        Ok(())
    }

    /// The operand at `position` has a number for each of `rank` dimensions. Gives them if it is a constant.
    pub fn numbers_for(self, position: usize, rank: usize) -> Result<Option<Vec<i64>>> {
        let (what, operand) =
            ("an operand with a number for each dimension", self.tensor(self.operand_types[position]));
        self.check_shape(what, operand, &[rank as i64])?;
        self.check_static(what, operand)?;
        Ok(self.constant(position))
    }

    /// The operand at `position` holds the shape of the result. Gives all that is known of that.
    pub fn result_shape_from(self, position: usize) -> Result<Vec<i64>> {
        let result = self.result();
        let Some(shape) = self.numbers_for(position, result.rank())? else { return Ok(result.shape.to_vec()) };
        self.check_extents("a result", result, &self.fixed_extents(&shape)?)?;
        Ok(shape)
    }

    /// The extents of `sizes`, none of which may be negative.
    pub fn fixed_extents(self, sizes: &[i64]) -> Result<Vec<Extent>> {
        sizes.iter().map(|size| self.size((*size).into()).map(Extent::of)).collect()
    }
}

/// The parameters of a dialect's attribute, each of which is a number or a list of them.
pub fn numbers_in<const N: usize>(ir: &Ir, attr: Option<Attr>) -> Option<[Vec<i64>; N]> {
    let numbers = |attr: Attr| ir.as_i64_array(attr).map(Iterator::collect).or_else(|| Some(vec![ir.as_i64(attr)?]));
    let AttrKind::Dialect { parameters, .. } = ir.attr(attr?) else { return None };
    let mut lists = [const { Vec::new() }; N];
    for (list, slot) in lists.iter_mut().zip(<&[_; N]>::try_from(parameters).ok()?) {
        *list = numbers((*slot)?)?;
    }
    Some(lists)
}

pub struct Matrix {
    pub rows: i64,
    pub columns: i64,
    /// Row by row. A splat, which can claim any size, has only its first four.
    pub numbers: Vec<i64>,
}
