//! The types and attributes of dialects: finding their definitions, making them, and reading and checking their
//! parameters.

use mlirite_core::ir::validity::check_type;
use mlirite_core::ir::{Attr, AttrKind, Error, ErrorKind, Interner, Ir, Result, Type, TypeKind};
use mlirite_core::schema::{DialectDefinition, ParametricDefinition, VerifyParameters};
use mlirite_core::text::shared_syntax::nested::parameters_of;

use crate::hooks::Shared;
use crate::view::List;

/// The attribute with this full name. It panics if the dialect has none, so that a misspelled name is noticed.
pub fn attribute<'a>(dialect: &'a DialectDefinition, name: &str) -> &'a ParametricDefinition {
    dialect.attribute(name).unwrap_or_else(|| panic!("a hook for '#{name}', which '{}' lacks", dialect.name))
}

/// Like [`attribute`], for a type.
pub fn type_named<'a>(dialect: &'a DialectDefinition, name: &str) -> &'a ParametricDefinition {
    let found = dialect.types.iter().find(|it| it.name == name);
    found.unwrap_or_else(|| panic!("a hook for '!{name}', which '{}' lacks", dialect.name))
}

/// The type called `name`. It fails unless `parameters` fit its definition.
pub fn make_type(ir: &Ir, name: &str, parameters: &[Option<Attr>]) -> Result<Type> {
    let undefined = || Error::new(ErrorKind::Definition, format!("the type !{name} is not defined"));
    let definition = ir.context().lookup_type(name)?.ok_or_else(undefined)?;
    definition.check(ir, parameters)?;
    let kind = TypeKind::Dialect { name: ir.parametric_name(&definition), parameters };
    check_type(ir, kind).map(|()| ir.intern_type(kind))
}

/// The parameters of `ty`, if it is the dialect's type with this full name.
pub fn type_parameters<'a>(interner: &'a Interner, ty: Type, wanted: &str) -> Option<&'a [Option<Attr>]> {
    let TypeKind::Dialect { name, parameters } = interner.ty(ty) else { return None };
    (interner.name_text(name) == wanted).then_some(parameters)
}

/// Like [`type_parameters`].
pub fn attr_parameters<'a>(interner: &'a Interner, attr: Option<Attr>, wanted: &str) -> Option<&'a [Option<Attr>]> {
    let AttrKind::Dialect { name, .. } = interner.attr(attr?) else { return None };
    (interner.name_text(name) == wanted).then(|| parameters_of(interner, attr))
}

/// Empty unless `array` is one.
pub fn items_of(interner: &Interner, array: Option<Attr>) -> &[Attr] {
    array.and_then(|array| interner.as_array(array)).unwrap_or_default()
}

pub fn type_list(interner: &Interner, types: &[Type]) -> Attr {
    interner.array_attr(&types.iter().map(|ty| interner.type_attr(*ty)).collect::<List<_>>())
}

/// Refuses the instances of a type or an attribute for which `problem` has a message.
pub fn verify_parameters(
    dialect: &DialectDefinition,
    name: &str,
    problem: impl Fn(&Ir, &[Option<Attr>]) -> Option<String> + Shared,
) {
    let ty = dialect.types.iter().map(|it| &**it).find(|it| it.name == name);
    ty.unwrap_or_else(|| attribute(dialect, name)).attachments.attach(VerifyParameters(Box::new(
        move |ir, parameters| {
            problem(ir, parameters).map_or(Ok(()), |message| Err(Error::new(ErrorKind::Verify, message)))
        },
    )));
}

/// For a check of parameters, whose errors get their position later.
pub fn ensure(holds: bool, message: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(ErrorKind::Verify, message())) }
}

/// The message of the first rule that does not hold.
pub fn first_broken<const N: usize>(rules: [(bool, &str); N]) -> Option<String> {
    rules.into_iter().find(|(holds, _)| !holds).map(|(_, message)| message.into())
}
