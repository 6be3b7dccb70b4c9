//! The names by which `irdl.base` means all instances of a type or attribute.

use mlirite_core::ir::{AttrKind, Interner, LocationKind, TypeKind};
use mlirite_numeric::FloatFormat;

/// Besides the floats.
const BUILTIN_TYPES: &str =
    "complex function graph index integer memref none opaque tensor tuple unranked_memref unranked_tensor vector";
const BUILTIN_ATTRIBUTES: &str = "affine_map array call_site_loc dense_array dense_int_or_fp_elements \
    dense_resource_elements dense_string_elements dictionary distinct file_line_range float fused_loc integer \
    integer_set name_loc opaque opaque_loc sparse_elements strided_layout string symbol_ref type unit unknown_loc";

/// A dialect, and a name in it.
pub(super) type Base<'a> = (&'a str, &'a str);

pub(super) fn is_builtin(is_type: bool, name: &str) -> bool {
    let listed = if is_type { BUILTIN_TYPES } else { BUILTIN_ATTRIBUTES };
    listed.split(' ').any(|it| it == name) || (is_type && FloatFormat::from_name(name.as_bytes()).is_some())
}

pub(super) fn of_type<'a>(interner: &'a Interner, kind: TypeKind<'_>) -> Base<'a> {
    let name = match kind {
        TypeKind::Dialect { name, .. } => return (interner.name(name).dialect(), interner.name(name).short_name()),
        TypeKind::Integer { .. } => "integer",
        TypeKind::Index => "index",
        TypeKind::Float(format) => format.name(),
        TypeKind::None => "none",
        TypeKind::Complex(_) => "complex",
        TypeKind::Tuple(_) => "tuple",
        TypeKind::Function { .. } => "function",
        TypeKind::Vector { .. } => "vector",
        TypeKind::Tensor { .. } => "tensor",
        TypeKind::UnrankedTensor { .. } => "unranked_tensor",
        TypeKind::MemRef { .. } => "memref",
        TypeKind::UnrankedMemRef { .. } => "unranked_memref",
        TypeKind::Opaque { .. } | TypeKind::Encoded(_) => "opaque",
    };
    ("builtin", name)
}

pub(super) fn of_attribute<'a>(interner: &'a Interner, kind: AttrKind<'_>) -> Base<'a> {
    let name = match kind {
        AttrKind::Dialect { name, .. } => return (interner.name(name).dialect(), interner.name(name).short_name()),
        AttrKind::Unit => "unit",
        AttrKind::Integer { .. } => "integer",
        AttrKind::Float { .. } => "float",
        AttrKind::String { .. } => "string",
        AttrKind::Type(_) => "type",
        AttrKind::Array(_) => "array",
        AttrKind::Dictionary(_) => "dictionary",
        AttrKind::SymbolRef { .. } => "symbol_ref",
        AttrKind::Dense { .. } => "dense_int_or_fp_elements",
        AttrKind::DenseStrings { .. } => "dense_string_elements",
        AttrKind::DenseResource { .. } => "dense_resource_elements",
        AttrKind::DenseArray { .. } => "dense_array",
        AttrKind::Sparse { .. } => "sparse_elements",
        AttrKind::AffineMap { .. } => "affine_map",
        AttrKind::IntegerSet { .. } => "integer_set",
        AttrKind::Strided { .. } => "strided_layout",
        AttrKind::Distinct { .. } => "distinct",
        AttrKind::Location(LocationKind::Unknown) => "unknown_loc",
        AttrKind::Location(LocationKind::Position { .. } | LocationKind::Range { .. }) => "file_line_range",
        AttrKind::Location(LocationKind::Name { .. }) => "name_loc",
        AttrKind::Location(LocationKind::CallSite { .. }) => "call_site_loc",
        AttrKind::Location(LocationKind::Fused { .. }) => "fused_loc",
        AttrKind::Opaque { .. } | AttrKind::Encoded(_) => "opaque",
    };
    ("builtin", name)
}
