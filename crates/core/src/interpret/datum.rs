//! What an SSA value holds while a program runs.

use std::fmt;

use mlirite_numeric::array::{Array, Element};

use super::fault;
use crate::ir::Result;

#[derive(Clone)]
pub enum Datum {
    /// A tensor, or a number as an array of rank zero.
    Array(Array),
    Tuple(Vec<Datum>),
    Token,
}

#[derive(Clone, PartialEq, Eq)]
pub enum DatumType {
    /// A dynamic size is `None`.
    Array(Element, Vec<Option<usize>>),
    Tuple(Vec<DatumType>),
    Token,
}

impl Datum {
    pub fn into_arrays(data: Vec<Self>) -> Result<Vec<Array>> {
        let array = |datum| if let Self::Array(array) = datum { Ok(array) } else { Err(fault("expects tensors")) };
        data.into_iter().map(array).collect()
    }

    pub fn ty(&self) -> DatumType {
        match self {
            Self::Array(array) => DatumType::Array(array.element(), array.shape().iter().copied().map(Some).collect()),
            Self::Tuple(items) => DatumType::Tuple(items.iter().map(Self::ty).collect()),
            Self::Token => DatumType::Token,
        }
    }
}

impl DatumType {
    pub fn admits(&self, datum: &Datum) -> bool {
        match (self, datum) {
            (Self::Array(element, shape), Datum::Array(array)) => {
                let fits = |(wanted, size): (&Option<usize>, &usize)| wanted.is_none_or(|wanted| wanted == *size);
                (*element, shape.len()) == (array.element(), array.rank()) && shape.iter().zip(array.shape()).all(fits)
            }
            (Self::Tuple(types), Datum::Tuple(items)) => {
                types.len() == items.len() && types.iter().zip(items).all(|(ty, item)| ty.admits(item))
            }
            (Self::Token, Datum::Token) => true,
            _ => false,
        }
    }

    pub(super) fn is_scalar(&self) -> bool {
        matches!(self, Self::Array(_, shape) if shape.is_empty())
    }

    pub(super) fn as_array(&self) -> Result<(Element, &[Option<usize>])> {
        if let Self::Array(element, shape) = self { Ok((*element, shape)) } else { Err(fault("expects tensors")) }
    }
}

impl fmt::Display for DatumType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Array(element, shape) => {
                let sizes: String =
                    shape.iter().map(|size| size.map_or("?x".into(), |size| format!("{size}x"))).collect();
                write!(f, "tensor<{sizes}{element}>")
            }
            Self::Tuple(types) => {
                write!(f, "tuple<{}>", types.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Token => f.write_str("a token"),
        }
    }
}
