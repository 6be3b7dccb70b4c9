//! Turning each op of a module into its counterpart.

use mlirite_core::ir::{
    Attr, Error, ErrorKind, HashMap, InsertPoint, Ir, Name, NameInfo, NamedAttr, NewOp, Op, Props, Result, Type, Use,
    Value,
};
use mlirite_core::rewrite::Restore;
use smallvec::SmallVec;

use super::{Version, locations, version_check};

const CAST: &str = "builtin.unrealized_conversion_cast";
const MODULE: &str = "builtin.module";

/// The name and the properties of an op.
type Header = (Name, Option<Props>);

/// Maps ops, types and attributes in one direction, each kind of them once.
#[derive(Default)]
pub(super) struct Converter {
    /// `None` on the way to StableHLO.
    pub target: Option<Version>,
    pub types: HashMap<Type, Type>,
    pub attrs: HashMap<Attr, Attr>,
    /// Of types, attributes and ops.
    names: [HashMap<String, Option<Name>>; 3],
    /// The flag says whether the op ends a `func.func`.
    ops: HashMap<(Header, bool), Header>,
    op_names: HashMap<(Name, bool), Name>,
    /// The VHLO that each header of StableHLO came from, so that the way back need not work it out.
    originals: HashMap<Header, Header>,
    /// The way to StableHLO, which the properties of a VHLO op take to reach another version of it.
    pub backward: Option<Box<Converter>>,
}

pub(super) fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Conversion, message)
}

/// Turns the VHLO in `root`, which is loaded and valid, into StableHLO and func. On failure nothing changes.
pub fn to_stablehlo(ir: &mut Ir, root: Op) -> Result<()> {
    ir.transaction(|ir| replace_vhlo(ir, root)).map(drop)
}

/// [`to_stablehlo`] for a module that is to get its version back. After a failure it is left anywhere on its way.
pub(super) fn to_stablehlo_for_now(ir: &mut Ir, root: Op) -> Result<Restore> {
    let target = Some(version_check::version_of(ir, root));
    let Converter { originals, .. } = replace_vhlo(ir, root)?;
    Ok(Box::new(move |ir| replace_stablehlo(ir, root, Converter { target, originals, ..Converter::default() })))
}

/// Runs `edit` on `root`, which is loaded and valid, as StableHLO. A module of VHLO is converted for it, and back to its
/// version. After a failure it is left anywhere on that way.
pub fn as_stablehlo(ir: &mut Ir, root: Op, edit: impl FnOnce(&mut Ir) -> Result<()>) -> Result<()> {
    if !ir.walk(root).any(|op| ir.op_info(op).dialect() == "vhlo") {
        return edit(ir);
    }
    let restore = to_stablehlo_for_now(ir, root)?;
    // VHLO has few rules of its own, and an edit takes those of StableHLO for granted.
    mlirite_core::verify::verify(ir, root)?;
    edit(ir)?;
    restore(ir)
}

fn replace_vhlo(ir: &mut Ir, root: Op) -> Result<Converter> {
    let mut converter = Converter::new(None);
    let mut casts = Vec::new();
    for op in ir.walk(root).skip(1).collect::<Vec<_>>() {
        if ir.op_info(op).dialect() == "vhlo" {
            converter.convert(ir, op)?;
        } else if ir.op_name_text(op) == CAST {
            casts.push(op);
        }
    }
    for cast in casts {
        ir.results(cast).try_for_each(|result| converter.retype(ir, result))?;
        if ir.operand_types(cast).eq(ir.result_types(cast)) {
            ir.replace_op(cast, &ir.operands(cast).collect::<Vec<_>>())?;
        }
    }
    Ok(converter)
}

/// Turns the StableHLO, CHLO, func and VHLO in the module `root`, which is loaded and valid, into the VHLO of `target`.
/// Casts connect it to the ops of sdy, which stay. On failure nothing changes.
pub fn to_vhlo(ir: &mut Ir, root: Op, target: Version) -> Result<()> {
    ir.transaction(|ir| replace_stablehlo(ir, root, Converter::new(Some(target))))
}

fn replace_stablehlo(ir: &mut Ir, root: Op, mut converter: Converter) -> Result<()> {
    let target = converter.target.expect("a converter to VHLO");
    if ir.op_name_text(root) != MODULE {
        return Err(refusal(format!("an artifact holds a module, not a '{}'", ir.op_name_text(root))));
    }
    crate::chlo::legalize::legalize(ir, root)?;
    let mut uses = Vec::new();
    let ops: Vec<Op> = ir.walk(root).skip(1).collect();
    // Only an op that stays can be at odds with the types of its neighbours.
    let stays = |info: &NameInfo| info.dialect() == "sdy" || *info.text == *CAST;
    let needs_casts = ir.names().any(|(_, info)| stays(info)) && ops.iter().any(|op| stays(ir.op_info(*op)));
    let operand_types: Vec<SmallVec<[Type; 4]>> =
        ops.iter().filter(|_| needs_casts).map(|op| ir.operand_types(*op).collect()).collect();
    for (position, op) in ops.into_iter().enumerate() {
        let types = operand_types.get(position).into_iter().flatten().copied();
        match (ir.op_info(op).dialect(), ir.op_name_text(op)) {
            ("stablehlo" | "func" | "vhlo", _) => {
                converter.convert(ir, op)?;
                for (operand, ty) in ir.operand_uses(op).zip(types) {
                    uses.push((operand, converter.ty(ir, ty)?));
                }
            }
            ("sdy", _) if target >= Version::WITH_OTHER_DIALECTS => uses.extend(ir.operand_uses(op).zip(types)),
            (_, CAST) if target >= Version::WITH_OTHER_DIALECTS => {}
            (_, MODULE) => {}
            _ => {
                return Err(ir.op_error(op, format!("has no form in VHLO {target}")).with_kind(ErrorKind::Conversion));
            }
        }
    }
    uses.into_iter().try_for_each(|(operand, ty)| cast(ir, operand, ty))?;
    locations::convert(ir, root, target);
    version_check::check_converted(ir, root, target)
}

/// The name of an op without its dialect and its version.
pub(super) fn base_name(ir: &Ir, op: Op) -> &str {
    let info = ir.op_info(op);
    let name = info.short_name();
    let versioned = name.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix("_v");
    versioned.filter(|_| info.dialect() == "vhlo").unwrap_or(name)
}

fn cast(ir: &mut Ir, operand: Use, ty: Type) -> Result<()> {
    let (value, user) = (ir.used_value(operand), ir.user(operand));
    if ir.type_of(value) != ty {
        let new = NewOp::new(ir.lookup_op_name(CAST)?, ir.op_location(user));
        let cast = ir.build_op(InsertPoint::Before(user), NewOp { operands: &[value], result_types: &[ty], ..new });
        ir.set_use(operand, ir.result(cast, 0));
    }
    Ok(())
}

impl Converter {
    pub fn new(target: Option<Version>) -> Self {
        Self { target, ..Self::default() }
    }

    /// The type (`!`), attribute (`#`) or op (`"`). `None` if it is not defined, or not yet in the target version.
    pub fn find(&mut self, ir: &Ir, sigil: char, name: &str) -> Result<Option<Name>> {
        let names = &mut self.names[['!', '#'].iter().position(|it| *it == sigil).unwrap_or(2)];
        if let Some(found) = names.get(name) {
            return Ok(*found);
        }
        let is_too_new =
            name.strip_prefix("vhlo.").zip(self.target).is_some_and(|(it, target)| Version::of(it) > target);
        let found = match sigil {
            _ if is_too_new => None,
            '!' => ir.context().lookup_type(name)?.map(|it| ir.parametric_name(&it)),
            '#' => ir.context().lookup_attribute(name)?.map(|it| ir.parametric_name(&it)),
            _ => ir.context().lookup_op(name)?.map(|it| ir.registered_name(&it)),
        };
        Ok(*names.entry(name.to_owned()).or_insert(found))
    }

    /// The error for something that has no counterpart.
    pub fn lacks(&self, what: impl std::fmt::Display) -> Error {
        match self.target {
            Some(target) => refusal(format!("{what} has no form in VHLO {target}")),
            None => refusal(format!("{what} has no form in StableHLO")),
        }
    }

    fn counterpart(&mut self, ir: &Ir, op: Op, ends_function: bool) -> Result<Name> {
        if let Some(known) = self.op_names.get(&(ir.op_name(op), ends_function)) {
            return Ok(*known);
        }
        let candidates = match (self.target, base_name(ir, op)) {
            // `func.constant` is not StableHLO's `constant`.
            (Some(_), base) if ir.op_info(op).dialect() == "func" && !matches!(base, "func" | "call" | "return") => {
                vec![]
            }
            (Some(_), base) => (1..=2).rev().map(|version| format!("vhlo.{base}_v{version}")).collect(),
            (None, "return") if ends_function => vec!["func.return".into()],
            (None, base @ ("func" | "call")) => vec![format!("func.{base}")],
            (None, base) => vec![format!("stablehlo.{base}")],
        };
        for candidate in candidates.iter().filter(|_| ir.op_info(op).is_registered()) {
            if let Some(name) = self.find(ir, '"', candidate)? {
                return Ok(*self.op_names.entry((ir.op_name(op), ends_function)).or_insert(name));
            }
        }
        Err(self.lacks("it"))
    }

    /// Turns `op` into its counterpart where it stands. The op around it is converted already.
    fn convert(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        let old = ir.op_name(op);
        self.convert_parts(ir, op).map_err(|mut error| {
            let prefix = format!("cannot convert '{}': ", ir.name_text(old));
            error.diagnostics_mut().iter_mut().for_each(|it| it.message.insert_str(0, &prefix));
            error.at(ir.op_position(op))
        })
    }

    fn convert_parts(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        let ends_function =
            ir.next_op(op).is_none() && ir.parent_op(op).is_some_and(|it| ir.op_name_text(it) == "func.func");
        let key = ((ir.op_name(op), ir.op_props(op)), ends_function);
        let (name, props) = match self.ops.get(&key) {
            Some(known) => *known,
            None => {
                let name = self.counterpart(ir, op, ends_function)?;
                let props = match self.originals.get(&key.0).filter(|(original, _)| *original == name) {
                    Some((_, props)) => *props,
                    None => self.properties(ir, op, name)?,
                };
                if self.target.is_none() {
                    self.originals.entry((name, props)).or_insert(key.0);
                }
                *self.ops.entry(key).or_insert((name, props))
            }
        };
        ir.convert_op(op, name, props);
        if ir.op_attributes(op) != Attr::EMPTY_DICTIONARY {
            let entries = ir.as_dictionary(ir.op_attributes(op)).unwrap_or_default();
            let entries = entries.iter().map(|it| Ok(NamedAttr { name: it.name, value: self.attr(ir, it.value)? }));
            ir.set_attributes(op, ir.dictionary_attr(&entries.collect::<Result<Vec<_>>>()?));
        }
        ir.results(op).try_for_each(|result| self.retype(ir, result))?;
        if ir.region_count(op) == 0 {
            return Ok(());
        }
        let blocks = ir.regions(op).iter().flat_map(|region| ir.blocks(*region));
        let arguments: SmallVec<[Value; 8]> = blocks.flat_map(|block| ir.arguments(block)).copied().collect();
        arguments.into_iter().try_for_each(|argument| self.retype(ir, argument))
    }

    fn retype(&mut self, ir: &mut Ir, value: Value) -> Result<()> {
        self.ty(ir, ir.type_of(value)).map(|ty| ir.set_type(value, ty))
    }
}
