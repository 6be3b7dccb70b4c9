//! Types. Scalar ones are encoded in the id itself, so they are the same in every module and cost no lookup.

use mlirite_numeric::FloatFormat;

use super::id::define_id;
use super::import::Mapper;
use super::interner::Arena;
use super::{Attr, AttrKind, Encoded, Id, Interner, Name, Str};

define_id!(
    /// A type. Unless [`Type::is_inline`], it belongs to one [`Interner`]. Too sparse to key a side table.
    pub Type
);

/// A dimension, stride or offset that is not known statically.
pub const DYNAMIC: i64 = i64::MIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind<'a> {
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Index,
    Float(FloatFormat),
    None,
    Complex(Type),
    Tuple(&'a [Type]),
    Function {
        inputs: &'a [Type],
        results: &'a [Type],
    },
    /// `scalable` has a flag for each dimension.
    Vector {
        shape: &'a [i64],
        scalable: &'a [bool],
        element: Type,
    },
    Tensor {
        shape: &'a [i64],
        element: Type,
        encoding: Option<Attr>,
    },
    UnrankedTensor {
        element: Type,
    },
    /// The identity layout and the default memory space are `None`; see [`Interner::memref_type`].
    MemRef {
        shape: &'a [i64],
        element: Type,
        layout: Option<Attr>,
        memory_space: Option<Attr>,
    },
    UnrankedMemRef {
        element: Type,
        memory_space: Option<Attr>,
    },
    /// A type that a known dialect defines. An optional parameter that is absent is `None`.
    Dialect {
        name: Name,
        parameters: &'a [Option<Attr>],
    },
    /// The text of an unknown dialect's type: `!dialect<body>`, or `!dialect.body` where that reads the same.
    Opaque {
        dialect: Str,
        body: Str,
        /// As in [`AttrKind::Opaque`].
        mentions: &'a [Attr],
    },
    Encoded(Encoded<'a>),
}

const INTEGER_TAG: u32 = 1 << 31;
const SIGNEDNESS_SHIFT: u32 = 24;
const FIRST_FLOAT: u32 = Type::FIRST_INLINE + 2;

impl Type {
    pub(super) const FIRST_INLINE: u32 = 1 << 30;
    pub const MAX_INTEGER_WIDTH: u32 = (1 << SIGNEDNESS_SHIFT) - 1;
    /// The width of an `index` constant.
    pub const INDEX_WIDTH: u32 = 64;

    pub const INDEX: Self = Self::from_raw(Self::FIRST_INLINE);
    pub const NONE: Self = Self::from_raw(Self::FIRST_INLINE + 1);
    pub const I1: Self = Self::signless(1);
    pub const I8: Self = Self::signless(8);
    pub const I32: Self = Self::signless(32);
    pub const I64: Self = Self::signless(64);
    pub const F32: Self = Self::float(FloatFormat::F32);
    pub const F64: Self = Self::float(FloatFormat::F64);

    /// Panics above [`Type::MAX_INTEGER_WIDTH`].
    #[inline]
    pub const fn integer(width: u32, signedness: Signedness) -> Self {
        assert!(width <= Self::MAX_INTEGER_WIDTH, "integer types are limited to 16777215 bits");
        Self::from_raw(INTEGER_TAG | (signedness as u32) << SIGNEDNESS_SHIFT | width)
    }

    #[inline]
    pub const fn signless(width: u32) -> Self {
        Self::integer(width, Signedness::Signless)
    }

    #[inline]
    pub const fn float(format: FloatFormat) -> Self {
        Self::from_raw(FIRST_FLOAT + format as u32)
    }

    /// Whether this is an integer, index, float or none type, which means the same in every module.
    #[inline]
    pub fn is_inline(self) -> bool {
        self.0.get() >= Self::FIRST_INLINE
    }

    #[inline]
    pub fn as_integer(self) -> Option<(u32, Signedness)> {
        let signedness = match (self.0.get() ^ INTEGER_TAG) >> SIGNEDNESS_SHIFT {
            0 => Signedness::Signless,
            1 => Signedness::Signed,
            2 => Signedness::Unsigned,
            _ => return None,
        };
        Some((self.0.get() & Self::MAX_INTEGER_WIDTH, signedness))
    }

    #[inline]
    pub fn is_signless_integer(self) -> bool {
        matches!(self.as_integer(), Some((_, Signedness::Signless)))
    }

    #[inline]
    pub fn as_float(self) -> Option<FloatFormat> {
        FloatFormat::ALL.get(self.index().wrapping_sub(FIRST_FLOAT as usize)).copied()
    }

    /// The width of an integer type, or of an `index` constant.
    #[inline]
    pub fn integer_width(self) -> Option<u32> {
        if self == Self::INDEX { Some(Self::INDEX_WIDTH) } else { self.as_integer().map(|(width, _)| width) }
    }

    /// The width of an integer or float type, or of an `index` constant.
    #[inline]
    pub fn bit_width(self) -> Option<u32> {
        self.integer_width().or_else(|| self.as_float().map(FloatFormat::width))
    }

    #[inline]
    pub(super) fn inline(kind: TypeKind<'_>) -> Option<Self> {
        match kind {
            TypeKind::Integer { width, signedness } => Some(Self::integer(width, signedness)),
            TypeKind::Index => Some(Self::INDEX),
            TypeKind::Float(format) => Some(Self::float(format)),
            TypeKind::None => Some(Self::NONE),
            _ => None,
        }
    }

    /// The description of a type that needs no interner.
    #[inline]
    pub fn inline_kind(self) -> Option<TypeKind<'static>> {
        match (self, self.as_integer()) {
            (_, Some((width, signedness))) => Some(TypeKind::Integer { width, signedness }),
            (Self::INDEX, _) => Some(TypeKind::Index),
            (Self::NONE, _) => Some(TypeKind::None),
            _ => self.as_float().map(TypeKind::Float),
        }
    }
}

impl<'a> TypeKind<'a> {
    /// The dimensions of a vector, or of a ranked tensor or memref.
    #[inline]
    pub fn shape(self) -> Option<&'a [i64]> {
        match self {
            Self::Vector { shape, .. } | Self::Tensor { shape, .. } | Self::MemRef { shape, .. } => Some(shape),
            _ => None,
        }
    }

    /// The element type of a vector, tensor or memref, ranked or not.
    #[inline]
    pub fn element(self) -> Option<Type> {
        match self {
            Self::Vector { element, .. }
            | Self::Tensor { element, .. }
            | Self::UnrankedTensor { element }
            | Self::MemRef { element, .. }
            | Self::UnrankedMemRef { element, .. } => Some(element),
            _ => None,
        }
    }

    /// Calls `parts` on each direct part, in the order of the text.
    pub fn visit(self, parts: &mut impl Mapper) {
        self.map(parts, &Arena::default());
    }

    /// A copy in `arena` with each direct part replaced.
    pub(super) fn map<'b>(self, parts: &mut impl Mapper, arena: &'b Arena) -> TypeKind<'b> {
        let bump = &arena.bump;
        let mut types = |types: &[Type]| &*bump.alloc_slice_fill_iter(types.iter().map(|ty| parts.map_type(*ty)));
        match self {
            Self::Integer { width, signedness } => TypeKind::Integer { width, signedness },
            Self::Index => TypeKind::Index,
            Self::Float(format) => TypeKind::Float(format),
            Self::None => TypeKind::None,
            Self::Complex(element) => TypeKind::Complex(parts.map_type(element)),
            Self::Tuple(elements) => TypeKind::Tuple(types(elements)),
            Self::Function { inputs, results } => TypeKind::Function { inputs: types(inputs), results: types(results) },
            Self::Vector { shape, scalable, element } => TypeKind::Vector {
                shape: bump.alloc_slice_copy(shape),
                scalable: bump.alloc_slice_copy(scalable),
                element: parts.map_type(element),
            },
            Self::Tensor { shape, element, encoding } => TypeKind::Tensor {
                shape: bump.alloc_slice_copy(shape),
                element: parts.map_type(element),
                encoding: encoding.map(|attr| parts.map_attr(attr)),
            },
            Self::UnrankedTensor { element } => TypeKind::UnrankedTensor { element: parts.map_type(element) },
            Self::MemRef { shape, element, layout, memory_space } => TypeKind::MemRef {
                shape: bump.alloc_slice_copy(shape),
                element: parts.map_type(element),
                layout: layout.map(|attr| parts.map_attr(attr)),
                memory_space: memory_space.map(|attr| parts.map_attr(attr)),
            },
            Self::UnrankedMemRef { element, memory_space } => TypeKind::UnrankedMemRef {
                element: parts.map_type(element),
                memory_space: memory_space.map(|attr| parts.map_attr(attr)),
            },
            Self::Dialect { name, parameters } => {
                TypeKind::Dialect { name: parts.map_name(name), parameters: arena.map_slots(parameters, parts) }
            }
            Self::Opaque { dialect, body, mentions } => TypeKind::Opaque {
                dialect: parts.map_str(dialect),
                body: parts.map_str(body),
                mentions: bump.alloc_slice_fill_iter(mentions.iter().map(|it| parts.map_attr(*it))),
            },
            Self::Encoded(encoded) => TypeKind::Encoded(encoded.map(parts, arena)),
        }
    }
}

impl Interner {
    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        self.intern_type(TypeKind::Function { inputs, results })
    }

    /// The inputs and results of a function type.
    #[inline]
    pub fn as_function(&self, ty: Type) -> Option<(&[Type], &[Type])> {
        match self.ty(ty) {
            TypeKind::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    /// A memref in normal form, unranked if it has no `shape`: an identity layout and memory space 0 are dropped.
    pub fn memref_type(&self, shape: Option<&[i64]>, element: Type, layout: Option<Attr>, space: Option<Attr>) -> Type {
        let is_zero =
            |attr| matches!(self.attr(attr), AttrKind::Integer { words, .. } if words.iter().all(|w| *w == 0));
        let memory_space = space.filter(|space| !is_zero(*space));
        self.intern_type(match shape {
            Some(shape) => {
                let layout = layout.filter(|layout| *layout != self.identity_map(shape.len() as u32));
                TypeKind::MemRef { shape, element, layout, memory_space }
            }
            None => TypeKind::UnrankedMemRef { element, memory_space },
        })
    }

    /// The element type of a shaped type; any other type itself.
    #[inline]
    pub fn element_or_self(&self, ty: Type) -> Type {
        if ty.is_inline() { ty } else { self.ty(ty).element().unwrap_or(ty) }
    }

    /// `ty` with another element type if it is shaped; otherwise `new`.
    pub fn with_element(&self, ty: Type, new: Type) -> Type {
        let mut kind = self.ty(ty);
        if kind.element() == Some(new) {
            return ty;
        }
        match &mut kind {
            TypeKind::Vector { element, .. }
            | TypeKind::Tensor { element, .. }
            | TypeKind::UnrankedTensor { element }
            | TypeKind::MemRef { element, .. }
            | TypeKind::UnrankedMemRef { element, .. } => *element = new,
            _ => return new,
        }
        self.intern_type(kind)
    }

    /// How many elements a statically shaped type has. `None` also if that overflows.
    pub fn element_count(&self, ty: Type) -> Option<u64> {
        let shape = self.ty(ty).shape()?;
        shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size).filter(|_| size >= 0)).map(|n| n as u64)
    }
}
