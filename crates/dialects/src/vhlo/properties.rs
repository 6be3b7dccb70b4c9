//! The properties of an op's counterpart.
//!
//! VHLO spells every property out, and has the parameters of StableHLO's compound attributes as properties of their
//! own. Both directions pass through that flat form, with StableHLO's attributes as the values.

use std::borrow::Cow;

use mlirite_core::ir::{Attr, AttrKind, Blob, Ir, Name, Op, Props, PropsKind, Result, Type, TypeKind};
use mlirite_core::schema::OpDefinition;
use smallvec::SmallVec;

use super::convert::Converter;

/// Properties by name. There are too few for a hash map.
#[derive(Default)]
struct Flat<'a>(SmallVec<[(&'a str, Attr); 12]>);

impl Flat<'_> {
    fn get(&self, name: &str) -> Option<Attr> {
        self.0.iter().find(|(other, _)| *other == name).map(|(_, value)| *value)
    }
}

/// On a compound attribute: what VHLO calls its parameters.
struct FlatNames(Vec<String>);

/// Ranked tensors in both dialects. Every other list of numbers is a dense array in StableHLO.
const TENSORS: [&str; 4] = ["value", "padding", "replica_groups", "source_target_pairs"];

/// More dimensions than any list of them has. It keeps a huge splat from being written out.
const MOST_DIMENSIONS: u64 = 1 << 16;

/// The version of a custom call's API whose configuration is a dictionary.
pub(super) const TYPED_FFI: i64 = 4;

/// The attribute that a property of a StableHLO op holds, if VHLO takes it apart.
fn compound(op: &str, property: &str) -> Option<&'static str> {
    Some(match property {
        "dimension_numbers" if op.ends_with("gather") => "stablehlo.gather",
        "dimension_numbers" => "stablehlo.conv",
        "dot_dimension_numbers" => "stablehlo.dot",
        "scatter_dimension_numbers" => "stablehlo.scatter",
        "algorithm" => "stablehlo.dot_algorithm",
        "channel_handle" => "stablehlo.channel_handle",
        _ => return None,
    })
}

fn snake_case(name: &str) -> String {
    name.chars()
        .flat_map(|it| it.is_ascii_uppercase().then_some('_').into_iter().chain([it.to_ascii_lowercase()]))
        .collect()
}

fn named_properties(ir: &Ir, op: Op) -> impl Iterator<Item = (&str, Attr)> {
    ir.op_info(op)
        .property_names
        .iter()
        .zip(ir.slots(ir.op_props(op)))
        .filter_map(|(name, slot)| Some((&**name, (*slot)?)))
}

fn flat_names(ir: &Ir, compound: Name) -> impl Iterator<Item = &str> {
    let definition = ir.parametric_definition(compound).expect("a defined attribute");
    let FlatNames(names) = definition.attachments.get_or_attach(|| match ir.name_text(compound) {
        "stablehlo.channel_handle" => FlatNames(vec!["channel_id".into(), "channel_type".into()]),
        _ => FlatNames(definition.parameters.iter().map(|parameter| snake_case(&parameter.name)).collect()),
    });
    names.iter().map(String::as_str)
}

fn flat_of_stablehlo(ir: &Ir, op: Op) -> Flat<'_> {
    let mut flat = Flat::default();
    for (name, value) in named_properties(ir, op) {
        match ir.attr(value) {
            AttrKind::Dialect { name: kind, parameters } if compound(ir.op_name_text(op), name).is_some() => {
                flat.0.extend(flat_names(ir, kind).zip(parameters).filter_map(|(name, it)| Some((name, (*it)?))));
            }
            kind => flat.0.push((name, if kind == AttrKind::Unit { Attr::TRUE } else { value })),
        }
    }
    flat
}

impl Converter {
    /// The properties of `op` for its counterpart, which is called `name`.
    pub(super) fn properties(&mut self, ir: &Ir, op: Op, name: Name) -> Result<Option<Props>> {
        let definition = ir.op_definition(name).expect("a counterpart is registered");
        if ir.op_props(op).is_some_and(|props| matches!(ir.props(props), PropsKind::Encoded { .. })) {
            return Err(self.lacks("one with properties in an unknown encoding"));
        }
        let slots = if self.target.is_none() {
            self.stablehlo_slots(ir, op, definition)
        } else if ir.op_name(op) == name {
            ir.slots(ir.op_props(op)).iter().map(|slot| slot.map(|it| self.attr(ir, it)).transpose()).collect()
        } else if ir.op_info(op).dialect() == "vhlo" {
            let flat = self.backward.get_or_insert_with(|| Box::new(Self::new(None))).flat_of_vhlo(ir, op)?;
            self.vhlo_slots(ir, &flat, definition)
        } else {
            let flat = flat_of_stablehlo(ir, op);
            self.vhlo_slots(ir, &flat, definition)
        };
        ir.props_with_defaults(definition, &slots?)
    }

    fn vhlo_slots(&mut self, ir: &Ir, flat: &Flat, definition: &OpDefinition) -> Result<Vec<Option<Attr>>> {
        // A collective op keeps only the number of its channel.
        let is_dropped = |name: &&str| definition.property_slot(name).is_none() && *name != "channel_type";
        let mut dropped: Vec<&str> = flat.0.iter().map(|(name, _)| *name).filter(is_dropped).collect();
        dropped.sort();
        for name in dropped {
            if flat.get(name) != default(ir, name, flat)? {
                return Err(self.lacks(format_args!("its property '{name}'")));
            }
        }
        let slot = |name: &str| match flat.get(name).map_or_else(|| default(ir, name, flat), |it| Ok(Some(it)))? {
            None => Err(self.lacks(format_args!("one without '{name}'"))),
            Some(value) if name == "api_version" => self.dialect_attr(ir, "vhlo.api_version_v1", &[Some(value)]),
            Some(value) => self.attr(ir, value).map(Some),
        };
        definition.properties.iter().map(|property| property.name.as_str()).map(slot).collect()
    }

    fn flat_of_vhlo<'a>(&mut self, ir: &'a Ir, op: Op) -> Result<Flat<'a>> {
        let mut flat = Flat::default();
        for (name, value) in named_properties(ir, op) {
            let value = self.attr(ir, value)?;
            flat.0.push((name, if TENSORS.contains(&name) { value } else { dense_array(ir, value).unwrap_or(value) }));
        }
        Ok(flat)
    }

    fn stablehlo_slots(&mut self, ir: &Ir, op: Op, definition: &OpDefinition) -> Result<Vec<Option<Attr>>> {
        let flat = self.flat_of_vhlo(ir, op)?;
        if flat.get("result_tilings").is_some_and(|tilings| ir.as_array(tilings) != Some(&[])) {
            return Err(self.lacks("its property 'result_tilings'"));
        }
        let mut slots = Vec::new();
        for property in &definition.properties {
            let (name, is_required) = (property.name.as_str(), !property.optional && property.default.is_none());
            let given = match compound(&definition.name, name) {
                Some(kind) => self.joined(ir, kind, &flat, is_required)?,
                None => flat.get(name),
            };
            let is_default = !is_required && given.is_some() && given == default(ir, name, &flat)?;
            slots.push(given.filter(|_| !is_default).map(|value| match name {
                "callee" | "decomposition" => symbol(ir, value),
                "called_computations" => ir.array_attr(
                    &ir.as_array(value).unwrap_or_default().iter().map(|it| symbol(ir, *it)).collect::<Vec<_>>(),
                ),
                "use_global_device_ids" | "has_dynamic_root" => Attr::UNIT,
                "version" => ir.as_i64(value).map_or(value, |version| ir.i64_attr(Type::I32, version)),
                _ => value,
            }));
        }
        // An operand's layout cannot be given without the results', so an empty list may count.
        if let [Some(operands), Some(results)] =
            ["operand_layouts", "result_layouts"].map(|it| definition.property_slot(it))
            && slots[operands].or(slots[results]).is_some()
        {
            (slots[operands], slots[results]) = (flat.get("operand_layouts"), flat.get("result_layouts"));
        }
        Ok(slots)
    }

    /// The compound attribute of this kind. `None` if it may be absent, and all its parts have their defaults.
    fn joined(&mut self, ir: &Ir, kind: &str, flat: &Flat, is_required: bool) -> Result<Option<Attr>> {
        let name = self.find(ir, '#', kind)?.ok_or_else(|| self.lacks(kind))?;
        let (mut parameters, mut has_content) = (Vec::new(), is_required);
        for part in flat_names(ir, name) {
            let (given, default) = (flat.get(part), default(ir, part, flat)?);
            has_content |= given.is_some() && given != default;
            parameters.push(given.or(default));
        }
        if !has_content {
            return Ok(None);
        }
        ir.parametric_definition(name).expect("a defined attribute").check(ir, &parameters)?;
        self.dialect_attr(ir, kind, &parameters)
    }
}

fn symbol(ir: &Ir, name: Attr) -> Attr {
    ir.as_string(name).map_or(name, |name| ir.symbol_ref_attr(name))
}

fn dense_array(ir: &Ir, value: Attr) -> Option<Attr> {
    let dense = ir.as_dense(value).filter(|it| ir.ty(it.ty).shape().is_some_and(|shape| shape.len() == 1))?;
    let count = Some(dense.count).filter(|count| *count <= MOST_DIMENSIONS)? as usize;
    let data = if dense.is_splat() { Cow::Owned(dense.data.repeat(count)) } else { Cow::Borrowed(&dense.data[..]) };
    Some(ir.intern_attr(AttrKind::DenseArray { element: dense.element, data: &data }))
}

/// What VHLO has for a property that StableHLO leaves out.
fn default(ir: &Ir, name: &str, flat: &Flat) -> Result<Option<Attr>> {
    let window = || flat.get("input_spatial_dimensions").or(flat.get("window_dimensions"));
    let rank = || window().and_then(|window| ir.as_i64_array(window)).map_or(0, |window| window.len());
    let zeros = |shape: &[i64]| {
        let ty = ir.intern_type(TypeKind::Tensor { shape, element: Type::I64, encoding: None });
        ir.dense_attr(ty, Blob::new(vec![0; if shape[0] == 0 { 0 } else { size_of::<i64>() }]))
    };
    let of_stablehlo = |name: &str, parameters: &[Option<Attr>]| -> Result<Option<Attr>> {
        let name = ir.context().lookup_attribute(name)?.map(|definition| ir.parametric_name(&definition));
        Ok(name.map(|name| ir.intern_attr(AttrKind::Dialect { name, parameters })))
    };
    let first_case = || [Some(ir.i64_attr(Type::I32, 0))];
    Ok(Some(match name {
        "use_global_device_ids"
        | "has_dynamic_root"
        | "lower"
        | "has_side_effect"
        | "indices_are_sorted"
        | "unique_indices"
        | "is_host_transfer"
        | "is_stable" => Attr::FALSE,
        "backend_config" if flat.get("api_version").and_then(|it| ir.as_i64(it)) == Some(TYPED_FFI) => {
            Attr::EMPTY_DICTIONARY
        }
        "sym_visibility" | "backend_config" | "infeed_config" | "outfeed_config" => ir.string_attr(""),
        "arg_attrs"
        | "res_attrs"
        | "called_computations"
        | "operand_layouts"
        | "result_layouts"
        | "output_operand_aliases"
        | "result_tilings"
        | "layout" => ir.array_attr(&[]),
        "known_expanding_dimensions"
        | "known_nonexpanding_dimensions"
        | "operand_batching_dims"
        | "start_indices_batching_dims"
        | "input_batching_dims"
        | "scatter_indices_batching_dims" => ir.i64_array_attr(&[]),
        "lhs_precision_type"
        | "rhs_precision_type"
        | "accumulation_type"
        | "lhs_component_count"
        | "rhs_component_count"
        | "num_primitive_operations"
        | "allow_imprecise_accumulation" => ir.type_attr(Type::NONE),
        "channel_id" | "channel_type" | "version" => ir.i64_attr(Type::I64, 0),
        "dimension" => ir.i64_attr(Type::I64, -1),
        "api_version" => ir.i64_attr(Type::I32, 1),
        "composite_attributes" => Attr::EMPTY_DICTIONARY,
        "window_strides" | "lhs_dilation" | "rhs_dilation" | "base_dilations" | "window_dilations" => {
            ir.i64_array_attr(&vec![1; rank()])
        }
        "window_reversal" => ir.intern_attr(AttrKind::DenseArray { element: Type::I1, data: &vec![0; rank()] }),
        "padding" => return Ok(zeros(&[rank() as i64, 2])),
        "source_target_pairs" => return Ok(zeros(&[0])),
        "compare_type" => return of_stablehlo("stablehlo.comparison_type", &first_case()),
        "precision_config" => {
            return Ok(of_stablehlo("stablehlo.precision", &first_case())?.map(|it| ir.array_attr(&[it; 2])));
        }
        "result_accuracy" => {
            let zero = Some(ir.intern_attr(AttrKind::Float { ty: Type::F64, bits: 0 }));
            let mode = of_stablehlo("stablehlo.result_accuracy_mode", &first_case())?;
            return of_stablehlo("stablehlo.result_accuracy", &[zero, zero, Some(ir.i64_attr(Type::I64, 0)), mode]);
        }
        _ => return Ok(None),
    }))
}
