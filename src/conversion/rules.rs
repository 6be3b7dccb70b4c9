//! A Python `TypeConverter` as the driver's rules.

use mlirite_core::ir::{InsertPoint, Ir, Op, Result, Type};
use mlirite_core::rewrite::conversion::{Materialization, TypeRules, Values};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::builder::Builder;
use crate::hooks::{call_editing, call_reading, wrap};
use crate::ssa::{resolve_values, to_values};
use crate::values::to_type;

pub struct Converter(pub Py<PyAny>);

impl TypeRules for Converter {
    fn convert(&self, ir: &Ir, ty: Type) -> Result<Result<Vec<Type>, String>> {
        call_reading(ir, |slot| {
            let answer = self.0.bind(slot.py()).call_method1("_answer", (wrap(slot, ty)?,))?;
            if let Ok(reason) = answer.cast::<PyString>() {
                return Ok(Err(reason.to_string()));
            }
            Ok(Ok(answer.try_iter()?.map(|ty| to_type(ir, &ty?)).collect::<Result<_>>()?))
        })
    }

    fn materialize(&self, ir: &mut Ir, kind: Materialization, cast: Op) -> Result<Option<Values>> {
        let kinds: &[&str] = match kind {
            Materialization::Argument => &["argument", "source"],
            Materialization::Source => &["source"],
            Materialization::Target => &["target"],
        };
        let (types, inputs) = (ir.result_types(cast).collect::<Vec<_>>(), ir.operands(cast).collect::<Vec<_>>());
        let location = ir.op_location(cast);
        call_editing(ir, |slot| {
            let builder = slot.get().read(slot.py(), |ir| Ok(Builder::new(slot, ir, InsertPoint::Before(cast))))?;
            let builder = Bound::new(slot.py(), builder)?;
            let arguments = (kinds, &builder, wrap(slot, types)?, wrap(slot, inputs)?, wrap(slot, location)?);
            let answer = self.0.bind(slot.py()).call_method1("_materialize", arguments);
            builder.get().close();
            let Some(values) = Some(answer?).filter(|it| !it.is_none()).as_ref().map(to_values).transpose()? else {
                return Ok(None);
            };
            slot.get().read(slot.py(), |ir| resolve_values(&values, slot.as_unbound(), ir).map(Some))
        })
    }
}
