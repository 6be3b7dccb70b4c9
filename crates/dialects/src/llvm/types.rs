//! llvm's types, and which other types may stand among them.
//!
//! A recursive struct is the finite tree that its text is. Where a struct occurs inside itself, it is a *reference*:
//! a struct with a name and nothing else.

use mlirite_core::ir::{Attr, AttrKind, HashMap, HashSet, Interner, Ir, Result, Type, TypeKind, stack};
use mlirite_core::schema::{DialectDefinition, VerifyParameters};
use mlirite_numeric::FloatFormat;

use crate::parametrics::{ensure, items_of, make_type, type_list, type_named};
use crate::view::List;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind<'a> {
    /// With its address space.
    Pointer(i64),
    Array(Type, u64),
    Struct(Struct<'a>),
    Function(Function<'a>),
    /// With its name.
    Target(&'a [u8]),
    Void,
    Token,
    Label,
    Metadata,
    PpcFp128,
    /// Any other of llvm's, such as one of a later release.
    Other,
    /// Not llvm's.
    Foreign,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Struct<'a> {
    pub name: Option<Attr>,
    /// Type attributes. An opaque struct and a reference have none.
    pub body: &'a [Attr],
    pub is_opaque: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Function<'a> {
    /// `None` for `void`.
    pub result: Option<Type>,
    /// Type attributes.
    pub inputs: &'a [Attr],
    pub is_variadic: bool,
}

pub fn kind(ir: &Interner, ty: Type) -> Kind<'_> {
    match ir.ty(ty) {
        TypeKind::Dialect { name, parameters } if ir.name(name).dialect() == "llvm" => {
            kind_of(ir, ir.name(name).short_name(), parameters).unwrap_or(Kind::Other)
        }
        TypeKind::Opaque { dialect, .. } if ir.bytes(dialect) == b"llvm" => Kind::Other,
        _ => Kind::Foreign,
    }
}

fn kind_of<'a>(ir: &'a Interner, name: &str, parameters: &[Option<Attr>]) -> Option<Kind<'a>> {
    Some(match (name, parameters) {
        ("ptr", &[space]) => Kind::Pointer(ir.as_i64(space?)?),
        ("array", &[element, count]) => Kind::Array(ir.as_type(element?)?, ir.as_integer(count?)?.to_u64()?),
        ("struct", &[body, name, _, opaque]) => {
            Kind::Struct(Struct { name, body: items_of(ir, body), is_opaque: opaque == Some(Attr::TRUE) })
        }
        ("func", &[result, inputs, is_variadic]) => Kind::Function(Function {
            result: ir.as_type(result?).filter(|ty| kind(ir, *ty) != Kind::Void),
            inputs: items_of(ir, inputs),
            is_variadic: is_variadic == Some(Attr::TRUE),
        }),
        ("target", &[name, ..]) => Kind::Target(ir.bytes(ir.as_string(name?)?)),
        ("void", _) => Kind::Void,
        ("token", _) => Kind::Token,
        ("label", _) => Kind::Label,
        ("metadata", _) => Kind::Metadata,
        ("ppc_fp128", _) => Kind::PpcFp128,
        _ => return None,
    })
}

pub fn types_in(ir: &Interner, attrs: &[Attr]) -> List<Type> {
    attrs.iter().filter_map(|attr| ir.as_type(*attr)).collect()
}

/// A struct without a name.
pub fn literal_struct(ir: &Ir, body: &[Type]) -> Result<Type> {
    make_type(ir, "llvm.struct", &[Some(type_list(ir, body)), None, Some(Attr::FALSE), Some(Attr::FALSE)])
}

pub fn as_function(ir: &Interner, ty: Type) -> Option<Function<'_>> {
    if let Kind::Function(function) = kind(ir, ty) { Some(function) } else { None }
}

pub fn address_space(ir: &Interner, ty: Type) -> Option<i64> {
    if let Kind::Pointer(space) = kind(ir, ty) { Some(space) } else { None }
}

/// The element types of a struct, with any references in them as they are.
pub fn struct_body(ir: &Interner, ty: Type) -> Option<List<Type>> {
    if let Kind::Struct(it) = kind(ir, ty) { Some(types_in(ir, it.body)) } else { None }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Vector {
    pub length: i64,
    pub is_scalable: bool,
    pub element: Type,
}

/// A vector of one dimension, as all of llvm's are.
pub fn as_vector(ir: &Interner, ty: Type) -> Option<Vector> {
    let TypeKind::Vector { shape: &[length], scalable: &[is_scalable], element } = ir.ty(ty) else { return None };
    Some(Vector { length, is_scalable, element })
}

/// How many elements a vector has, and whether that scales. `None` for a scalar.
pub fn lanes(ir: &Interner, ty: Type) -> Option<(i64, bool)> {
    as_vector(ir, ty).map(|it| (it.length, it.is_scalable))
}

pub fn is_float(ir: &Interner, ty: Type) -> bool {
    use FloatFormat::{BF16, F16, F32, F64, F80, F128};
    matches!(ty.as_float(), Some(BF16 | F16 | F32 | F64 | F80 | F128)) || kind(ir, ty) == Kind::PpcFp128
}

/// Whether `ty` itself is one that LLVM has, whatever its parts are.
pub fn is_compatible_outer(ir: &Interner, ty: Type) -> bool {
    match ir.ty(ty) {
        TypeKind::Vector { shape, .. } => shape.len() == 1,
        TypeKind::Dialect { name, parameters: &[Some(space)] } if ir.name_text(name) == "ptr.ptr" => {
            matches!(ir.attr(space), AttrKind::Dialect { name, .. } if ir.name(name).dialect() != "ptr")
        }
        _ => ty.is_signless_integer() || is_float(ir, ty) || kind(ir, ty) != Kind::Foreign,
    }
}

/// Whether LLVM has `ty` and all its parts.
pub fn is_compatible(ir: &Interner, ty: Type) -> bool {
    let (mut pending, mut seen) = (List::from_elem(ty, 1), HashSet::new());
    while let Some(ty) = pending.pop() {
        if !is_compatible_outer(ir, ty) {
            return false;
        }
        match ir.ty(ty) {
            TypeKind::Vector { element, .. } => pending.push(element),
            TypeKind::Dialect { parameters, .. } if seen.insert(ty) => {
                for parameter in parameters.iter().flatten() {
                    pending.extend(types_in(ir, ir.as_array(*parameter).unwrap_or(std::slice::from_ref(parameter))));
                }
            }
            _ => {}
        }
    }
    true
}

/// Whether memory can hold it, as far as its target says.
pub fn supports_memory(ir: &Interner, ty: Type) -> bool {
    !matches!(kind(ir, ty), Kind::Target(name) if !name.starts_with(b"spirv.") && name != b"aarch64.svcount")
}

/// The reference that stands for the identified struct `ty` inside itself.
fn reference(ir: &Interner, ty: Type) -> Type {
    let TypeKind::Dialect { name, parameters: &[_, identifier, ..] } = ir.ty(ty) else { return ty };
    let parameters = &[None, identifier, Some(Attr::FALSE), Some(Attr::FALSE)];
    ir.intern_type(TypeKind::Dialect { name, parameters })
}

/// `attr` with the identified structs in it replaced. Where `replace` gives `None`, it goes on inside the struct.
fn replace_structs(
    ir: &Interner,
    attr: Attr,
    replace: &impl Fn(Type, Attr) -> Option<Type>,
    done: &mut HashMap<Type, Type>,
) -> Attr {
    let inner = |attr, done: &mut _| stack::deeper(|| replace_structs(ir, attr, replace, done));
    let ty = match ir.attr(attr) {
        AttrKind::Array(items) => return ir.array_attr(&items.iter().map(|it| inner(*it, done)).collect::<List<_>>()),
        AttrKind::Type(ty) => ty,
        _ => return attr,
    };
    let TypeKind::Dialect { name, parameters } = ir.ty(ty) else { return attr };
    let identifier = if let Kind::Struct(it) = kind(ir, ty) { it.name } else { None };
    let new = done.get(&ty).copied().or_else(|| replace(ty, identifier?)).unwrap_or_else(|| {
        let parameters: List<_> = parameters.iter().map(|it| it.map(|it| inner(it, done))).collect();
        ir.intern_type(TypeKind::Dialect { name, parameters: &parameters })
    });
    done.insert(ty, new);
    ir.type_attr(new)
}

/// `body`, with a reference for each identified struct whose name passes `test`.
pub(super) fn with_references(ir: &Interner, body: Attr, test: impl Fn(Attr) -> bool) -> Attr {
    replace_structs(ir, body, &|ty, name| test(name).then(|| reference(ir, ty)), &mut HashMap::new())
}

/// An element of a struct, as a type that stands on its own.
pub fn struct_element(ir: &Interner, ty: Type, index: usize) -> Option<Type> {
    let Kind::Struct(Struct { name, body, .. }) = kind(ir, ty) else { return None };
    let element = *body.get(index)?;
    let Some(name) = name else { return ir.as_type(element) };
    let unfolded = replace_structs(ir, element, &|_, other| (other == name).then_some(ty), &mut HashMap::new());
    ir.as_type(if unfolded == element { element } else { folded(ir, unfolded, &mut HashMap::new()) })
}

/// `attr`, with a reference wherever a struct occurs inside itself.
fn folded(ir: &Interner, attr: Attr, done: &mut HashMap<Attr, Attr>) -> Attr {
    if let Some(known) = done.get(&attr) {
        return *known;
    }
    let mut inner = |attr| stack::deeper(|| folded(ir, attr, done));
    let new = match (ir.attr(attr), ir.as_type(attr).map(|ty| (ir.ty(ty), kind(ir, ty)))) {
        (AttrKind::Array(items), _) => ir.array_attr(&items.iter().map(|it| inner(*it)).collect::<List<_>>()),
        (_, Some((TypeKind::Dialect { name, parameters }, kind))) => {
            let own = if let Kind::Struct(it) = kind { it.name } else { None };
            let cut = |part| own.map_or(part, |own| with_references(ir, part, |other| other == own));
            let parameters: List<_> = parameters.iter().map(|it| it.map(|it| inner(cut(it)))).collect();
            ir.type_attr(ir.intern_type(TypeKind::Dialect { name, parameters: &parameters }))
        }
        _ => attr,
    };
    done.insert(attr, new);
    new
}

pub(super) fn attach(dialect: &DialectDefinition) {
    let verifies = |name, verify: fn(&Ir, &[Option<Attr>]) -> Result<()>| {
        type_named(dialect, name).attachments.attach(VerifyParameters(Box::new(verify)));
    };
    verifies("llvm.array", |ir, values| check_parts(ir, values[0].as_slice(), "array element", is_element));
    verifies("llvm.func", |ir, values| {
        let is_result = |it: Kind| !matches!(it, Kind::Function(_) | Kind::Metadata | Kind::Label);
        check_parts(ir, values[0].as_slice(), "function result", is_result)?;
        check_parts(ir, items_of(ir, values[1]), "function argument", |it| {
            !matches!(it, Kind::Void | Kind::Function(_))
        })
    });
    verifies("llvm.struct", |ir, values| {
        let &[body, name, packed, opaque] = values else { return Ok(()) };
        let (is_packed, is_opaque) = (packed == Some(Attr::TRUE), opaque == Some(Attr::TRUE));
        ensure(name.is_some() || !is_opaque, || "only identified structs can be opaque".into())?;
        ensure(body.is_none() || !is_opaque, || "an opaque struct has no body".into())?;
        ensure(body.is_some() || (name.is_some() && !is_packed), || "this struct needs a body".into())?;
        check_parts(ir, items_of(ir, body), "LLVM structure element", is_element)
    });
}

fn is_element(kind: Kind<'_>) -> bool {
    !matches!(kind, Kind::Void | Kind::Label | Kind::Metadata | Kind::Function(_) | Kind::Token)
}

fn check_parts(ir: &Ir, parts: &[Attr], role: &str, is_valid: impl Fn(Kind<'_>) -> bool) -> Result<()> {
    let check = |ty| ensure(is_valid(kind(ir, ty)), || format!("invalid {role} type: {}", ir.quoted(ty)));
    types_in(ir, parts).into_iter().try_for_each(check)
}
