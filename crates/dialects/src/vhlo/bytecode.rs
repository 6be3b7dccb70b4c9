//! VHLO in bytecode. A file of it is an artifact, whose producer gives the version.

use mlirite_core::bytecode::{DialectBytecode, Releases, Wrappers};
use mlirite_core::ir::{Interner, Signedness, Type, TypeKind, stack};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::FloatFormat;

use super::version_check::check_edited;

/// How the producer of a portable artifact starts. Its version follows.
pub const ARTIFACT_PRODUCER: &str = "StableHLO_v";

pub(super) fn attach(dialect: &DialectDefinition) {
    let releases = Releases::Versioned { producer: ARTIFACT_PRODUCER, check: check_edited };
    let mut interface = DialectBytecode::new(dialect, include_str!("encodings.txt"), releases);
    interface.wrappers = Some(Wrappers { builtin_type: vhlo_to_builtin, string: "vhlo.string_v1" });
    dialect.attachments.attach(interface);
}

/// The builtin type that a VHLO number or constant has.
pub fn vhlo_to_builtin(interner: &Interner, ty: Type) -> Option<Type> {
    let TypeKind::Dialect { name, parameters } = interner.ty(ty) else { return None };
    let part = |slot: usize| stack::deeper(|| vhlo_to_builtin(interner, interner.as_type((*parameters.get(slot)?)?)?));
    Some(match interner.name_text(name).strip_prefix("vhlo.")?.strip_suffix("_v1")? {
        "bool" => Type::I1,
        "index" => Type::INDEX,
        "tf31" => Type::float(FloatFormat::TF32),
        "complex" => interner.intern_type(TypeKind::Complex(part(0)?)),
        "tensor" => {
            let shape: Vec<i64> = interner.as_i64_array((*parameters.first()?)?)?.collect();
            interner.intern_type(TypeKind::Tensor { shape: &shape, element: part(1)?, encoding: *parameters.get(2)? })
        }
        name => match (name.strip_prefix("ui"), name.strip_prefix('i')) {
            (Some(width), _) => Type::integer(width.parse::<u8>().ok()?.into(), Signedness::Unsigned),
            (_, Some(width)) => Type::signless(width.parse::<u8>().ok()?.into()),
            _ => Type::float(*FloatFormat::ALL.iter().find(|format| format.name() == name)?),
        },
    })
}
