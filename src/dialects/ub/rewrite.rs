//! Constants of the `ub` dialect.

use crate::ir::{Attr, AttrKind, InsertPoint, Interner, Location, Result, Type, Value};
use crate::rewrite::{ConstantMaterializer, Rewriter};
use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(Rewriter::materialize_poison));
}

impl Interner {
    #[inline]
    pub fn is_poison(&self, attr: Attr) -> bool {
        matches!(self.attr(attr), AttrKind::Dialect { name, .. } if self.name_text(name) == "ub.poison")
    }
}

impl Rewriter<'_> {
    /// Builds a `ub.poison`, if `value` is poison.
    pub fn materialize_poison(
        rw: &mut Rewriter<'_>,
        point: InsertPoint,
        value: Attr,
        ty: Type,
        location: Location,
    ) -> Result<Option<Value>> {
        rw.is_poison(value).then(|| rw.build_value((point, location), "ub.poison", &[], ty)).transpose()
    }
}
