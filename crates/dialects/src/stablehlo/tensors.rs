//! Tensor types, whose dynamic dimensions may have bounds.

use mlirite_core::ir::{Attr, AttrKind, DYNAMIC, HashSet, Ir, Result, Type, TypeKind};

use crate::shaped::checks::{may_equal, product};

const BOUNDS: &str = "stablehlo.type_extensions";

/// What a type says of one dimension. Only a dynamic size has a bound, and that is dynamic where there is none.
#[derive(Clone, Copy)]
pub struct Extent {
    pub size: i64,
    pub bound: i64,
}

impl Extent {
    pub const UNKNOWN: Self = Self::of(DYNAMIC);

    pub const fn of(size: i64) -> Self {
        Self { size, bound: DYNAMIC }
    }

    pub const fn at_most(bound: i64) -> Self {
        Self { size: DYNAMIC, bound }
    }

    /// The greatest size that the dimension can have, if that is known.
    pub fn limit(self) -> Option<i64> {
        [self.size, self.bound].into_iter().find(|it| *it != DYNAMIC)
    }

    /// Applies a function that never falls to the size, or else to the bound.
    pub fn map(self, function: impl Fn(i64) -> Result<i64>) -> Result<Self> {
        let known = |number| if number == DYNAMIC { Ok(number) } else { function(number) };
        Ok(Self { size: known(self.size)?, bound: known(self.bound)? })
    }

    /// What holds for a dimension that has both extents; `None` if none can.
    pub fn merge(self, other: Self) -> Option<Self> {
        let (size, least) = (self.size.max(other.size), self.limit().into_iter().chain(other.limit()).min());
        if size == DYNAMIC {
            return Some(Self::at_most(least.unwrap_or(DYNAMIC)));
        }
        (may_equal(self.size, other.size) && least == Some(size)).then_some(Self::of(size))
    }

    /// `2x?x<=4`.
    pub fn list_text(extents: &[Self]) -> String {
        let text = |extent: &Self| match (extent.size, extent.bound) {
            (DYNAMIC, DYNAMIC) => "?".into(),
            (DYNAMIC, bound) => format!("<={bound}"),
            (size, _) => size.to_string(),
        };
        extents.iter().map(text).collect::<Vec<_>>().join("x")
    }
}

pub fn merge(left: &[Extent], right: &[Extent]) -> Option<Vec<Extent>> {
    (left.len() == right.len()).then_some(())?;
    left.iter().zip(right).map(|(left, right)| left.merge(*right)).collect()
}

/// A ranked tensor with no encoding.
pub fn plain_tensor(ir: &Ir, shape: &[i64], element: Type) -> Type {
    ir.intern_type(TypeKind::Tensor { shape, element, encoding: None })
}

/// A type, seen as a tensor. Only CHLO and calls have unranked ones, whose `shape` is empty.
#[derive(Clone, Copy)]
pub struct Tensor<'a> {
    ir: &'a Ir,
    pub ty: Type,
    pub shape: &'a [i64],
    pub element: Type,
}

impl<'a> Tensor<'a> {
    #[inline]
    pub fn new(ir: &'a Ir, ty: Type) -> Self {
        match ir.ty(ty) {
            TypeKind::Tensor { shape, element, .. } => Self { ir, ty, shape, element },
            kind => Self { ir, ty, shape: kind.shape().unwrap_or_default(), element: kind.element().unwrap_or(ty) },
        }
    }

    pub fn rank(self) -> usize {
        self.shape.len()
    }

    pub fn is_ranked(self) -> bool {
        matches!(self.ir.ty(self.ty), TypeKind::Tensor { .. })
    }

    pub fn is_static(self) -> bool {
        !self.shape.contains(&DYNAMIC)
    }

    /// The number of elements, which is dynamic if it overflows.
    pub fn count(self) -> i64 {
        product(self.shape.iter().copied())
    }

    fn encoding(self) -> Option<Attr> {
        if let TypeKind::Tensor { encoding, .. } = self.ir.ty(self.ty) { encoding } else { None }
    }

    pub fn bounds(self) -> Option<Vec<i64>> {
        let AttrKind::Dialect { name, parameters: &[bounds] } = self.ir.attr(self.encoding()?) else { return None };
        (self.ir.name_text(name) == BOUNDS).then_some(())?;
        self.ir.as_i64_array(bounds?).map(Iterator::collect)
    }

    pub fn extents(self) -> Vec<Extent> {
        if self.is_static() {
            return self.shape.iter().copied().map(Extent::of).collect();
        }
        let bounds = self.bounds().into_iter().flatten().chain(std::iter::repeat(DYNAMIC));
        let extent = |(&size, bound)| if size == DYNAMIC { Extent::at_most(bound) } else { Extent::of(size) };
        self.shape.iter().zip(bounds).map(extent).collect()
    }

    pub fn with_element(self, element: Type) -> Type {
        self.ir.with_element(self.ty, element)
    }

    pub fn with_extents(self, extents: &[Extent]) -> Result<Type> {
        self.with(extents, self.element)
    }

    /// An encoding other than bounds, such as a sparse one, stays as long as the rank does.
    pub fn with(self, extents: &[Extent], element: Type) -> Result<Type> {
        let (ir, (shape, bounds)): (_, (Vec<_>, Vec<_>)) =
            (self.ir, extents.iter().map(|it| (it.size, it.bound)).unzip());
        let encoding = if bounds.iter().any(|bound| *bound != DYNAMIC) {
            let parameters = &[Some(ir.i64_array_attr(&bounds))];
            let name = ir.context().lookup_attribute(BOUNDS)?.map(|definition| ir.parametric_name(&definition));
            name.map(|name| ir.intern_attr(AttrKind::Dialect { name, parameters }))
        } else {
            self.encoding().filter(|_| shape.len() == self.rank() && self.bounds().is_none())
        };
        Ok(ir.intern_type(TypeKind::Tensor { shape: &shape, element, encoding }))
    }
}

/// Whether each tensor in `ty`, which may be a tuple, has a static shape.
pub fn is_static_type(ir: &Ir, ty: Type) -> bool {
    let is_static = |ty| match ir.ty(ty) {
        TypeKind::Tensor { shape, .. } => !shape.contains(&DYNAMIC),
        kind => !matches!(kind, TypeKind::UnrankedTensor { .. }),
    };
    let TypeKind::Tuple(parts) = ir.ty(ty) else { return is_static(ty) };
    // Tuples can share their parts, and so be far larger than their text.
    let (mut waiting, mut seen) = (parts.to_vec(), HashSet::default());
    while let Some(part) = waiting.pop() {
        match ir.ty(part) {
            TypeKind::Tuple(parts) => waiting.extend(parts.iter().filter(|part| seen.insert(**part))),
            _ if is_static(part) => {}
            _ => return false,
        }
    }
    true
}
