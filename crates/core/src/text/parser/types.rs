//! Builtin types, and lists of types.

use mlirite_numeric::FloatFormat;
use smallvec::SmallVec;

use super::literal::decimal;
use super::{Parser, Position};
use crate::ir::{Attr, AttrKind, DYNAMIC, Result, Signedness, Type, TypeKind, validity};

type Shape = SmallVec<[i64; 8]>;
pub type Types = SmallVec<[Type; 8]>;

/// The signedness and the digits of the width, if `word` names an integer type.
#[inline(always)]
fn integer_type_parts(word: &[u8]) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match word {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}

impl<'a> Parser<'a> {
    pub fn at_type(&self) -> bool {
        match self.peek_keyword() {
            Some(b"index" | b"none" | b"complex" | b"tuple" | b"vector" | b"tensor" | b"memref") => true,
            Some(word) => integer_type_parts(word).is_some() || FloatFormat::from_name(word).is_some(),
            None => matches!(self.peek(), b'(' | b'!'),
        }
    }

    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        if self.peek() == b'(' { self.interned_function_type() } else { self.non_function_type() }
    }

    pub fn optional_type(&mut self) -> Result<Option<Type>> {
        if self.at_type() { self.ty().map(Some) } else { Ok(None) }
    }

    #[inline]
    pub fn colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// One or more types with commas between them.
    #[inline]
    pub fn types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.comma_separated(|parser| parser.ty().map(|ty| types.extend([ty])))
    }

    /// `-> type` or `-> (types)`.
    pub fn arrow_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.expect("->")?;
        self.result_types(types)
    }

    /// `-> type` or `-> (types)`, if an arrow comes next.
    pub fn optional_arrow_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.eat("->") { self.result_types(types) } else { Ok(()) }
    }

    /// The inputs and results of a function type.
    pub fn function_type(&mut self) -> Result<(&'a [Type], &'a [Type])> {
        let (position, ty) = (self.position(), self.ty()?);
        self.interner.as_function(ty).ok_or_else(|| {
            let found = self.quoted(ty);
            self.error(
                position,
                format_args!("invalid kind of type specified: expected builtin.function, but found {found}"),
            )
        })
    }

    /// Adds the inputs and then the results of a function type to `types`, and says where the results start. Unlike
    /// [`Parser::function_type`], it interns no such type.
    pub fn functional_type(&mut self, types: &mut Types) -> Result<usize> {
        if !self.at("(") {
            let (inputs, results) = self.function_type()?;
            types.extend_from_slice(inputs);
            types.extend_from_slice(results);
            return Ok(types.len() - results.len());
        }
        self.list("(", ")", |parser| parser.ty().map(|ty| types.push(ty)))?;
        self.expect_in("->", " in function type")?;
        let first_result = types.len();
        if self.at("(") {
            self.parenthesized_types(types)?
        } else {
            types.push(self.non_function_type()?)
        }
        Ok(first_result)
    }

    /// `(inputs) -> results`.
    #[inline]
    pub(super) fn function_type_parts(
        &mut self,
        inputs: &mut impl Extend<Type>,
        results: &mut impl Extend<Type>,
    ) -> Result<()> {
        self.parenthesized_types(inputs)?;
        self.expect_in("->", " in function type")?;
        self.result_types(results)
    }

    #[inline]
    fn parenthesized_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.list("(", ")", |parser| parser.ty().map(|ty| types.extend([ty])))
    }

    #[inline]
    fn result_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.at("(") {
            self.parenthesized_types(types)
        } else {
            self.non_function_type().map(|ty| types.extend([ty]))
        }
    }

    fn interned_function_type(&mut self) -> Result<Type> {
        let (start, mut inputs, mut results) = (self.position(), Types::new(), Types::new());
        self.nested(|parser| parser.function_type_parts(&mut inputs, &mut results))?;
        self.checked_type(start, TypeKind::Function { inputs: &inputs, results: &results })
    }

    fn non_function_type(&mut self) -> Result<Type> {
        if self.rest().starts_with(b"tensor<") {
            return self.type_with_body("tensor".len(), Self::tensor_type);
        }
        let word = self.peek_keyword().unwrap_or_default();
        let ty = match word {
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"f32" => Type::F32,
            b"index" => Type::INDEX,
            _ => return self.rarer_type(word),
        };
        self.advance(word.len());
        Ok(ty)
    }

    #[inline(never)]
    fn rarer_type(&mut self, word: &[u8]) -> Result<Type> {
        let parse_body = match word {
            b"tensor" => Self::tensor_type,
            b"memref" => Self::memref_type,
            b"vector" => Self::vector_type,
            b"complex" => Self::complex_type,
            b"tuple" => Self::tuple_type,
            _ if self.peek() == b'!' => return self.dialect_type(),
            _ => return self.scalar_type(word).inspect(|_| self.advance(word.len())),
        };
        self.type_with_body(word.len(), parse_body)
    }

    /// A keyword of `length` bytes, and what `parse_body` reads.
    #[inline(never)]
    fn type_with_body(&mut self, length: usize, parse_body: fn(&mut Self, Position) -> Result<Type>) -> Result<Type> {
        let parse = |parser: &mut Self| {
            let start = parser.position();
            parser.advance(length);
            parser.nested(|parser| parse_body(parser, start))
        };
        self.memoized(b'>', |memos| &mut memos.types, parse)
    }

    fn scalar_type(&self, word: &[u8]) -> Result<Type> {
        let Some((signedness, digits)) = integer_type_parts(word) else {
            let ty = if word == b"none" { Some(Type::NONE) } else { FloatFormat::from_name(word).map(Type::float) };
            return ty.ok_or_else(|| self.wrong_token("expected non-function type"));
        };
        match decimal(digits).and_then(|width| u32::try_from(width).ok()) {
            Some(width @ ..=Type::MAX_INTEGER_WIDTH) => Ok(Type::integer(width, signedness)),
            Some(_) => Err(self.error_here(validity::too_wide())),
            None => Err(self.error_here("invalid integer width")),
        }
    }

    /// Interns `kind`, unless it is malformed.
    pub fn checked_type(&self, position: Position, kind: TypeKind<'_>) -> Result<Type> {
        validity::check_type(self.interner, kind).map_err(|error| self.locate(position, error))?;
        Ok(self.interner.intern_type(kind))
    }

    fn complex_type(&mut self, _start: Position) -> Result<Type> {
        self.expect_in("<", " in complex type")?;
        let (position, element) = (self.position(), self.ty()?);
        self.expect_in(">", " in complex type")?;
        self.checked_type(position, TypeKind::Complex(element))
    }

    fn tuple_type(&mut self, start: Position) -> Result<Type> {
        let mut elements = Types::new();
        self.list_in("<", ">", " in tuple type", |parser| parser.ty().map(|ty| elements.push(ty)))?;
        self.checked_type(start, TypeKind::Tuple(&elements))
    }

    fn vector_type(&mut self, start: Position) -> Result<Type> {
        self.expect_in("<", " in vector type")?;
        let (mut shape, mut scalable) = (Shape::new(), SmallVec::<[bool; 8]>::new());
        while self.peek().is_ascii_digit() || self.at("[") {
            let is_scalable = self.eat("[");
            shape.push(self.dimension()?);
            scalable.push(is_scalable);
            if is_scalable && !self.eat("]") {
                return Err(self.wrong_token("missing ']' closing scalable dimension"));
            }
            self.dimension_separator()?;
        }
        let element = self.ty()?;
        self.expect_in(">", " in vector type")?;
        self.checked_type(start, TypeKind::Vector { shape: &shape, scalable: &scalable, element })
    }

    fn tensor_type(&mut self, _start: Position) -> Result<Type> {
        self.expect_in("<", " in tensor type")?;
        let shape = self.shape()?;
        let (position, element) = (self.position(), self.ty()?);
        let encoding = if self.eat(",") { self.optional_attribute(None)? } else { None };
        self.expect_in(">", " in tensor type")?;
        match &shape {
            Some(shape) => self.checked_type(position, TypeKind::Tensor { shape, element, encoding }),
            None if encoding.is_some() => Err(self.error_here("cannot apply encoding to unranked tensor")),
            None => self.checked_type(position, TypeKind::UnrankedTensor { element }),
        }
    }

    fn memref_type(&mut self, start: Position) -> Result<Type> {
        self.expect_in("<", " in memref type")?;
        let shape = self.shape()?;
        let (position, element) = (self.position(), self.ty()?);
        if !validity::is_memref_element(self.interner, element) {
            return Err(self.plain_error(position, "invalid memref element type"));
        }
        let (mut layout, mut memory_space) = (None, None);
        if !self.eat(">") {
            if !self.eat(",") {
                return Err(self.wrong_token("expected ',' or '>' in memref type"));
            }
            if self.at(">") {
                return Err(self.wrong_token("expected list element"));
            }
            self.list_until(">", |parser| parser.memref_attribute(shape.is_some(), &mut layout, &mut memory_space))?;
        }
        let kind = match &shape {
            Some(shape) => TypeKind::MemRef { shape, element, layout, memory_space },
            None => TypeKind::UnrankedMemRef { element, memory_space },
        };
        validity::check_type(self.interner, kind).map_err(|error| self.locate(start, error))?;
        Ok(self.interner.memref_type(shape.as_deref(), element, layout, memory_space))
    }

    fn memref_attribute(&mut self, is_ranked: bool, layout: &mut Option<Attr>, space: &mut Option<Attr>) -> Result<()> {
        let attr = self.attribute()?;
        let is_layout = match self.interner.attr(attr) {
            AttrKind::AffineMap { .. } | AttrKind::Strided { .. } => true,
            // Only its place tells that an unknown dialect's attribute is a layout.
            AttrKind::Opaque { .. } => is_ranked && layout.is_none() && self.at(","),
            _ => false,
        };
        let fault = match (is_layout, space.is_some()) {
            (true, _) if !is_ranked => "cannot have affine map for unranked memref type",
            (true, true) => "expected memory space to be last in memref type",
            (false, true) => "multiple memory spaces specified in memref type",
            (_, false) => {
                *(if is_layout { layout } else { space }) = Some(attr);
                return Ok(());
            }
        };
        Err(self.error_here(fault))
    }

    /// `4x?x`, or `None` for `*x`.
    fn shape(&mut self) -> Result<Option<Shape>> {
        if self.eat("*") {
            return self.dimension_separator().map(|()| None);
        }
        self.dimensions().map(Some)
    }

    /// `4x?x`.
    pub fn dimensions(&mut self) -> Result<Shape> {
        let mut shape = Shape::new();
        while self.peek().is_ascii_digit() || self.at("?") {
            shape.push(if self.eat("?") { DYNAMIC } else { self.dimension()? });
            self.dimension_separator()?;
        }
        Ok(shape)
    }

    /// A size in decimal, which an `x` may follow directly: `0xf32` is a zero and then a type.
    pub fn dimension(&mut self) -> Result<i64> {
        let digits = &self.source[self.cursor.offset..self.digits_end(self.cursor.offset)];
        let size = decimal(digits).filter(|_| !digits.is_empty()).and_then(|size| size.try_into().ok());
        size.ok_or_else(|| self.error_here("invalid dimension")).inspect(|_| self.advance(digits.len()))
    }

    fn dimension_separator(&mut self) -> Result<()> {
        self.expect_in("x", " in dimension list")
    }
}
