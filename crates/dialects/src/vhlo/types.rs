//! The counterparts of types.

use mlirite_core::ir::{Attr, AttrKind, DYNAMIC, Ir, Result, Signedness, Type, TypeKind, stack};
use mlirite_numeric::{ApFloat, FloatFormat};

use super::bytecode::vhlo_to_builtin;
use super::convert::Converter;
use crate::parametrics::type_list;
use crate::quant::{Quantized, Storage};

/// The full name of a VHLO type, and its parameters.
type Parts = (String, Vec<Option<Attr>>);

impl Converter {
    pub(super) fn ty(&mut self, ir: &Ir, ty: Type) -> Result<Type> {
        if let Some(known) = self.types.get(&ty) {
            return Ok(*known);
        }
        let converted = match ir.ty(ty) {
            TypeKind::Dialect { name, parameters } if ir.name(name).dialect() == "vhlo" => match self.target {
                Some(_) => Some(ty),
                None => stack::deeper(|| self.type_from_vhlo(ir, ty, ir.name(name).short_name(), parameters))?,
            },
            _ if self.target.is_none() => Some(ty),
            kind => stack::deeper(|| self.type_to_vhlo(ir, kind))?
                .map(|(name, parameters)| self.dialect_type(ir, &name, &parameters))
                .transpose()?
                .flatten(),
        };
        let converted = converted.ok_or_else(|| self.lacks(format_args!("the type {}", ir.type_text(ty))))?;
        self.types.insert(ty, converted);
        Ok(converted)
    }

    fn dialect_type(&mut self, ir: &Ir, name: &str, parameters: &[Option<Attr>]) -> Result<Option<Type>> {
        Ok(self.find(ir, '!', name)?.map(|name| ir.intern_type(TypeKind::Dialect { name, parameters })))
    }

    fn types(&mut self, ir: &Ir, types: impl IntoIterator<Item = Type>) -> Result<Vec<Type>> {
        types.into_iter().map(|ty| self.ty(ir, ty)).collect()
    }

    /// The types in a parameter that holds one or a list of them, converted.
    fn types_in(&mut self, ir: &Ir, parameter: Option<&Option<Attr>>) -> Result<Vec<Type>> {
        let held = parameter.into_iter().flatten().flat_map(|it| ir.as_array(*it).unwrap_or(std::slice::from_ref(it)));
        self.types(ir, held.filter_map(|it| ir.as_type(*it)))
    }

    fn type_parameter(&mut self, ir: &Ir, ty: Type) -> Result<Option<Attr>> {
        self.ty(ir, ty).map(|ty| Some(ir.type_attr(ty)))
    }

    fn list_parameter(&mut self, ir: &Ir, types: &[Type]) -> Result<Option<Attr>> {
        Ok(Some(type_list(ir, &self.types(ir, types.iter().copied())?)))
    }

    fn type_from_vhlo(&mut self, ir: &Ir, ty: Type, name: &str, parameters: &[Option<Attr>]) -> Result<Option<Type>> {
        let (first, second) = (self.types_in(ir, parameters.first())?, self.types_in(ir, parameters.get(1))?);
        let shape: Vec<i64> = parameters.first().and_then(|it| ir.as_i64_array((*it)?)).into_iter().flatten().collect();
        Ok(Some(match (name, &first[..], &second[..]) {
            ("tensor_v1" | "buffer_v1", ..) if shape.iter().any(|it| *it < 0 && *it != DYNAMIC) => return Ok(None),
            ("none_v1", ..) => Type::NONE,
            ("token_v1", ..) => return self.dialect_type(ir, "stablehlo.token", &[]),
            ("witness_v1", ..) => return self.dialect_type(ir, "shape.witness", &[]),
            ("future_v1", ..) => return self.dialect_type(ir, "stablehlo.future", &[Some(type_list(ir, &first))]),
            ("tuple_v1", ..) => ir.intern_type(TypeKind::Tuple(&first)),
            ("func_v1", ..) => ir.function_type(&first, &second),
            ("unranked_tensor_v1", &[element], _) => ir.intern_type(TypeKind::UnrankedTensor { element }),
            ("buffer_v1", _, &[element]) => ir.memref_type(Some(&shape), element, None, None),
            ("tensor_v1", _, &[element]) => {
                let encoding = parameters[2].map(|encoding| self.attr(ir, encoding)).transpose()?;
                ir.intern_type(TypeKind::Tensor { shape: &shape, element, encoding })
            }
            ("quant_v1" | "quant_per_axis_v1", ..) => {
                return Ok(quantized_from_vhlo(ir, parameters).and_then(|it| it.to_type(ir)));
            }
            _ => return Ok(vhlo_to_builtin(ir, ty)),
        }))
    }

    fn type_to_vhlo(&mut self, ir: &Ir, kind: TypeKind) -> Result<Option<Parts>> {
        let (name, parameters): (String, _) = match kind {
            TypeKind::Integer { width: 1, signedness: Signedness::Signless } => ("bool".into(), vec![]),
            TypeKind::Integer { width, signedness: Signedness::Signless } => (format!("i{width}"), vec![]),
            TypeKind::Integer { width, signedness: Signedness::Unsigned } => (format!("ui{width}"), vec![]),
            TypeKind::Float(FloatFormat::TF32) => ("tf31".into(), vec![]),
            TypeKind::Float(format) => (format.name().into(), vec![]),
            TypeKind::Index => ("index".into(), vec![]),
            TypeKind::None => ("none".into(), vec![]),
            TypeKind::Complex(part) => ("complex".into(), vec![self.type_parameter(ir, part)?]),
            TypeKind::Tuple(types) => ("tuple".into(), vec![self.list_parameter(ir, types)?]),
            TypeKind::Function { inputs, results } => {
                ("func".into(), vec![self.list_parameter(ir, inputs)?, self.list_parameter(ir, results)?])
            }
            TypeKind::UnrankedTensor { element } => ("unranked_tensor".into(), vec![self.type_parameter(ir, element)?]),
            TypeKind::Tensor { shape, element, encoding } => {
                let encoding = encoding.map(|encoding| self.attr(ir, encoding)).transpose()?;
                ("tensor".into(), vec![Some(ir.i64_array_attr(shape)), self.type_parameter(ir, element)?, encoding])
            }
            TypeKind::MemRef { shape, element, layout: None, memory_space: None } => {
                ("buffer".into(), vec![Some(ir.i64_array_attr(shape)), self.type_parameter(ir, element)?])
            }
            TypeKind::Dialect { name, parameters } => match ir.name_text(name) {
                "stablehlo.token" => ("token".into(), vec![]),
                "shape.witness" => ("witness".into(), vec![]),
                "stablehlo.future" => {
                    ("future".into(), vec![Some(type_list(ir, &self.types_in(ir, parameters.first())?))])
                }
                _ => return Quantized::from_type(ir, kind).map(|it| self.quantized_to_vhlo(ir, &it)).transpose(),
            },
            _ => return Ok(None),
        };
        Ok(Some((format!("vhlo.{name}_v1"), parameters)))
    }

    fn quantized_to_vhlo(&mut self, ir: &Ir, quantized: &Quantized) -> Result<Parts> {
        let Quantized { storage, expressed, axis, scales, zero_points } = quantized;
        let integer = |ty, value| Some(ir.i64_attr(ty, value));
        let data = &scales.iter().flat_map(|scale| scale.to_f64().to_le_bytes()).collect::<Vec<u8>>();
        let mut parameters = vec![
            integer(FLAGS, storage.is_signed.into()),
            self.type_parameter(ir, storage.ty)?,
            self.type_parameter(ir, *expressed)?,
        ];
        match *axis {
            Some(axis) => {
                parameters.extend([
                    integer(Type::I32, axis),
                    Some(ir.intern_attr(AttrKind::DenseArray { element: Type::F64, data })),
                    Some(ir.i64_array_attr(zero_points)),
                ]);
            }
            None => parameters.extend([Some(ir.float_attr(scales[0])), integer(Type::I64, zero_points[0])]),
        }
        parameters.extend([integer(Type::I64, storage.min), integer(Type::I64, storage.max)]);
        Ok((if axis.is_some() { "vhlo.quant_per_axis_v1" } else { "vhlo.quant_v1" }.into(), parameters))
    }
}

/// The type in which a quantized type holds its flags.
const FLAGS: Type = Type::integer(32, Signedness::Unsigned);

fn quantized_from_vhlo(ir: &Ir, parameters: &[Option<Attr>]) -> Option<Quantized> {
    let &[flags, storage, expressed, ref middle @ .., min, max] = parameters else { return None };
    let builtin = |parameter: Option<Attr>| vhlo_to_builtin(ir, ir.as_type(parameter?)?);
    let (axis, scales, zero_points): (_, Vec<ApFloat>, _) = match *middle {
        [scale, zero] => (None, vec![ir.as_float(scale?)?], vec![ir.as_i64(zero?)?]),
        [axis, scales, zeros] => {
            let AttrKind::DenseArray { data, .. } = ir.attr(scales?) else { return None };
            let scales = data
                .as_chunks()
                .0
                .iter()
                .map(|it| ApFloat::from_f64(FloatFormat::F64, f64::from_le_bytes(*it)))
                .collect();
            (ir.as_i64(axis?), scales, ir.as_i64_array(zeros?)?.collect())
        }
        _ => return None,
    };
    let is_signed = ir.as_i64(flags?).filter(|flags| *flags <= 1)? == 1;
    let storage = Storage { is_signed, ty: builtin(storage)?, min: ir.as_i64(min?)?, max: ir.as_i64(max?)? };
    Some(Quantized { storage, expressed: builtin(expressed)?, axis, scales, zero_points })
}
