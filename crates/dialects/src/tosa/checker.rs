//! What the verifiers of `tosa` share. A size is [`DYNAMIC`] where a type does not tell it.

use std::ops::Deref;

use mlirite_core::ir::{Attr, DYNAMIC, Ir, Op, Result, Signedness, Type, TypeKind};
use mlirite_core::schema::{DialectDefinition, Side};

use crate::fields::{Fields, check};
use crate::hooks::Hooks;
use crate::parametrics::type_parameters;
use crate::quant::Quantized;
use crate::shaped::checks::{may_all_equal, may_equal, shape_text, size_text};

/// For each set of ops: their short names, the ranks of their fields, and their verifier.
///
/// The ranks have a sign for each group of operands and then of results: a digit, `+` for one or more, `s` for a single
/// element of rank one, or `*` for any. An unranked tensor fits all of them.
pub(super) type Checks = &'static [(&'static str, &'static str, Verifier)];
type Verifier = fn(&Checker<'_>) -> Result<()>;

pub(super) struct Checker<'a>(Fields<'a>);

impl<'a> Deref for Checker<'a> {
    type Target = Fields<'a>;

    fn deref(&self) -> &Fields<'a> {
        &self.0
    }
}

pub(super) fn attach(dialect: &DialectDefinition, checks: &[(&'static str, &'static str, Verifier)]) {
    for &(names, ranks, verify) in checks {
        for name in names.split_whitespace() {
            let hooks = dialect.hooks_of(&format!("tosa.{name}"));
            hooks.verify_signature(move |ir, op: Op| verify_tensors(&Checker(Fields::of(ir, op)), ranks));
            hooks.verify(move |ir, op: Op| {
                let checker = Checker(Fields::of(ir, op));
                verify_shape_operands(&checker).and_then(|()| verify(&checker))
            });
        }
    }
}

fn verify_tensors(it: &Checker<'_>, ranks: &str) -> Result<()> {
    let ir = it.ir;
    let groups = ir.definition_of(it.op).into_iter().flat_map(|it| it.operands.iter().chain(&it.results));
    for (group, sign) in groups.zip(ranks.chars().chain(std::iter::repeat('*'))) {
        let wanted = match sign {
            '*' => "a tosa-conformant tensor".into(),
            '+' => "a tosa-conformant tensor of at least rank 1".into(),
            's' => "a tosa-conformant scalar tensor".into(),
            rank => format!("a {rank}-d tosa-conformant tensor"),
        };
        it.require_types(&group.name, &wanted, |ty| {
            let (TypeKind::Tensor { element, .. } | TypeKind::UnrankedTensor { element }) = ir.ty(ty) else {
                return true;
            };
            let is_number = match ir.ty(element) {
                TypeKind::Integer { signedness, .. } => signedness != Signedness::Signed,
                kind => matches!(
                    kind,
                    TypeKind::Float(_) | TypeKind::Dialect { .. } | TypeKind::Opaque { .. } | TypeKind::Encoded(_)
                ),
            };
            let fits = |shape: &[i64]| match sign {
                '*' => true,
                '+' => !shape.is_empty(),
                's' => shape == [1],
                rank => rank.to_digit(10) == Some(shape.len() as u32),
            };
            is_number && ir.ty(ty).shape().is_none_or(|shape| !shape.contains(&0) && fits(shape))
        })?;
    }
    Ok(())
}

fn verify_shape_operands(it: &Checker<'_>) -> Result<()> {
    let ir = it.ir;
    for shape in ir.operands(it.op).filter(|value| shape_rank(ir, ir.type_of(*value)).is_some()) {
        let fits = ir.defining_op(shape).is_some_and(|op| ir.op_info(op).dialect() == "tosa");
        check!(it, fits, "shape operand is not compile time resolvable");
    }
    Ok(())
}

/// How many sizes a `!tosa.shape` has.
pub(super) fn shape_rank(ir: &Ir, ty: Type) -> Option<i64> {
    ir.as_i64(type_parameters(ir, ty, "tosa.shape")?[0]?)
}

/// The elements of a short dense constant.
pub(super) fn integers(ir: &Ir, constant: Attr) -> Option<Vec<i64>> {
    let dense = ir.as_dense(constant).filter(|it| it.count <= u64::from(u16::MAX))?;
    (0..dense.count as usize).map(|at| dense.integer(at)?.to_i64()).collect()
}

impl Checker<'_> {
    pub fn shape(&self, name: &str) -> Option<&[i64]> {
        self.ir.ty(self.ty(name)).shape()
    }

    pub fn dims<const N: usize>(&self, name: &str) -> [i64; N] {
        self.shape(name).and_then(|shape| shape.try_into().ok()).unwrap_or([DYNAMIC; N])
    }

    /// The element type, or the integers that hold a quantized one. `None` for any other dialect's type.
    pub fn stored(&self, name: &str) -> Option<Type> {
        let element = self.element(name);
        let quantized = || Quantized::from_type(self.ir, self.ir.ty(element)).map(|it| it.storage.ty);
        if element.is_inline() { Some(element) } else { quantized() }
    }

    /// The value of an operand that a constant op gives.
    pub fn constant(&self, name: &str) -> Option<Attr> {
        let Fields { ir, op } = self.0;
        let value = ir.operand(op, ir.definition_of(op)?.group(Side::Operands, name)?);
        let producer = ir.defining_op(value).filter(|it| ir.op_name_text(*it).starts_with("tosa.const"));
        producer.and_then(|it| ir.property(it, "values")).or_else(|| ir.constant_value(value))
    }

    pub fn constant_integers(&self, name: &str) -> Option<Vec<i64>> {
        integers(self.ir, self.constant(name)?)
    }

    pub fn require_same_storage(&self, left: &str, right: &str) -> Result<()> {
        if let Some((one, other)) = self.stored(left).zip(self.stored(right)) {
            let types = || self.ir.quoted_list([one, other]);
            check!(self, one == other, "expect {left} and {right} to have the same element type, got {}", types());
        }
        Ok(())
    }

    /// Elements that are quantized along an axis may differ, since the op may move that axis.
    pub fn require_same_numbers(&self, left: &str, right: &str) -> Result<()> {
        let (ir, elements) = (self.ir, [left, right].map(|name| self.element(name)));
        let is_plain =
            |ty: &Type| ty.is_inline() || Quantized::from_type(ir, ir.ty(*ty)).is_some_and(|it| it.axis.is_none());
        let fits = elements[0] == elements[1] || !elements.iter().all(is_plain);
        check!(self, fits, "expect {left} and {right} to have the same element type, got {}", ir.quoted_list(elements));
        Ok(())
    }

    /// The zero point has the type of its tensor, and is zero unless that is of 8 bits.
    pub fn require_zero_point(&self, tensor: &str, zero_point: &str) -> Result<()> {
        self.require_same_storage(tensor, zero_point)?;
        let fits = self.element(zero_point).integer_width() == Some(8) || self.is_zero(zero_point) != Some(false);
        check!(self, fits, "{tensor} zero point must be zero for non-int8 integer types");
        Ok(())
    }

    pub fn is_zero(&self, scalar: &str) -> Option<bool> {
        let dense = self.ir.as_dense(self.constant(scalar)?).filter(|it| it.count > 0)?;
        dense.integer(0).map(|it| it.is_zero()).or_else(|| Some(dense.float(0)?.to_f64() == 0.0))
    }

    pub fn require_shape(&self, name: &str, wanted: &[i64]) -> Result<()> {
        if let Some(shape) = self.shape(name) {
            let fits = may_all_equal(shape, wanted);
            check!(self, fits, "expected {name} shape '{}', got '{}'", shape_text(wanted), shape_text(shape));
        }
        Ok(())
    }

    /// The size on which all of `sizes` that are known agree.
    pub fn common(&self, what: &str, sizes: impl IntoIterator<Item = i64>) -> Result<i64> {
        sizes.into_iter().try_fold(DYNAMIC, |known, size| {
            check!(self, may_equal(known, size), "expected {what} to match size {}, got {size}", size_text(known));
            Ok(known.max(size))
        })
    }

    /// The property `axis`, as a dimension of each of the tensors `names` that has a rank.
    pub fn axis(&self, names: &str) -> Result<usize> {
        let axis = self.get::<i64>("axis").unwrap_or_default();
        let mut shapes = names.split(' ').flat_map(|name| self.types(name)).filter_map(|ty| self.ir.ty(ty).shape());
        let fits = axis >= 0 && shapes.all(|shape| (axis as usize) < shape.len());
        check!(self, fits, "specified axis {axis} is outside the rank of the tensor");
        Ok(axis as usize)
    }
}

/// `size` as `compute` changes it, unless it is dynamic. A result that no size can have stays far from all.
pub(super) fn known(size: i64, compute: impl FnOnce(i128) -> i128) -> i64 {
    if size == DYNAMIC { DYNAMIC } else { compute(size.into()).clamp(-i128::from(i64::MAX), i64::MAX.into()) as i64 }
}
