//! Whether a module holds only what a version has: its ops, their uses, and types and attributes at any depth.

use mlirite_core::bytecode::producers;
use mlirite_core::ir::{
    Attr, AttrKind, Error, ErrorKind, HashMap, Interner, Ir, Location, LocationKind, Mapper, Name, Op, Result,
    SideTable, Type, TypeKind, Value, stack,
};
use mlirite_numeric::FloatFormat;

use super::convert::base_name;
use super::properties::TYPED_FFI;
use super::{ARTIFACT_PRODUCER, Version};

const FUTURE: &str = "vhlo.future_v1";

/// For the result of a conversion, which may hold nothing of other dialects either.
pub(super) fn check_converted(ir: &Ir, root: Op, target: Version) -> Result<()> {
    check(ir, root, Search::new(ir, target, true), "")
}

/// That of the artifact which the VHLO in `root` was read from. For text, or after an edit that this version cannot hold,
/// it is the oldest later one that can.
pub(super) fn version_of(ir: &Ir, root: Op) -> Version {
    let named = |producer: &[u8]| str::from_utf8(producer).ok()?.strip_prefix(ARTIFACT_PRODUCER)?.parse().ok();
    let first = producers(ir).find_map(named).unwrap_or(Version::OLDEST);
    let holds = |version: &Version| {
        let mut search = Search::new(ir, *version, true);
        search.has_all_names() || check(ir, root, search, "").is_ok()
    };
    first.and_later().find(holds).unwrap_or(Version::NEWEST)
}

/// For an artifact that is saved under the version that it came with. Its writer may have put in any other dialect.
pub(super) fn check_edited(ir: &Ir, root: Op, version: &str, bytecode_version: Option<u64>) -> Result<()> {
    let advice = ", which the artifact has; `artifacts.to_bytes` converts it to another version";
    let Ok(target) = version.parse::<Version>() else { return Ok(()) };
    if let Some(asked) = bytecode_version.filter(|asked| *asked > target.bytecode_version()) {
        let message = format!("bytecode version {asked} is too new for VHLO {target}{advice}");
        return Err(Error::new(ErrorKind::Conversion, message));
    }
    let mut search = Search::new(ir, target, false);
    if search.has_all_names() { Ok(()) } else { check(ir, root, search, advice) }
}

fn check(ir: &Ir, root: Op, mut search: Search, advice: &str) -> Result<()> {
    for op in ir.walk_loaded(root) {
        if let Some(what) = search.in_op(ir, op) {
            let message = format!("{what}has no form in VHLO {}{advice}", search.target);
            return Err(ir.op_error(op, message).with_kind(ErrorKind::Conversion));
        }
    }
    Ok(())
}

/// A type or an attribute that the version lacks.
#[derive(Clone, Copy)]
pub(super) enum Lacking {
    Type(Type),
    Attr(Attr),
}

/// Looks at each name, type and attribute once.
pub(super) struct Search<'a> {
    interner: &'a Interner,
    target: Version,
    /// Whether what is neither VHLO's nor builtin counts too.
    checks_other_dialects: bool,
    names: SideTable<Name, Option<bool>>,
    types: HashMap<Type, Option<Lacking>>,
    attrs: SideTable<Attr, Option<Option<Lacking>>>,
    /// In the parts that were shown to the search so far.
    found: Option<Lacking>,
}

impl<'a> Search<'a> {
    pub fn new(interner: &'a Interner, target: Version, checks_other_dialects: bool) -> Self {
        let (names, types, attrs) = Default::default();
        Self { interner, target, checks_other_dialects, names, types, attrs, found: None }
    }

    /// Whether the names that the module has ever met show that none of its VHLO is too new. That spares a walk.
    fn has_all_names(&mut self) -> bool {
        let (interner, target) = (self.interner, self.target);
        let allows_futures = target >= Version::WITH_FUTURES_IN_CUSTOM_CALLS;
        // An older version also lacks builtin floats or locations, or uses of ops that no name gives away.
        target >= Version::WITH_LOCATION_RANGES
            && FloatFormat::ALL.iter().all(|format| self.has_float(*format))
            && interner.names().all(|(name, info)| self.has_name(name) && (allows_futures || *info.text != *FUTURE))
    }

    /// MLIR got each of them shortly before VHLO did.
    fn has_float(&self, format: FloatFormat) -> bool {
        Version::of(&format!("{}_v1", format.name())) <= self.target
    }

    /// What is wrong with `op`, as the words between its name and a verb.
    fn in_op(&mut self, ir: &Ir, op: Op) -> Option<String> {
        if !self.has_name(ir.op_name(op)) {
            return Some(String::new());
        }
        if let Some(what) = later_use(ir, op, self.target) {
            return Some(format!("with {what} "));
        }
        ir.results(op).for_each(|result| _ = self.map_type(ir.type_of(result)));
        for_each_argument(ir, op, |argument| _ = self.map_type(ir.type_of(argument)));
        ir.slots(ir.op_props(op)).iter().flatten().for_each(|attr| _ = self.map_attr(*attr));
        self.map_attr(ir.op_attributes(op));
        // A conversion adapts the locations itself.
        if !self.checks_other_dialects {
            for_each_argument(ir, op, |argument| _ = ir.value_location(argument).map(self));
            ir.op_location(op).map(self);
        }
        Some(match self.found.take()? {
            Lacking::Type(ty) => format!("holds the type {}, which ", ir.type_text(ty)),
            Lacking::Attr(attr) => format!("holds the attribute {}, which ", ir.attr_text(attr)),
        })
    }

    fn has_name(&mut self, name: Name) -> bool {
        let info = self.interner.name(name);
        *self.names[name].get_or_insert_with(|| match info.dialect() {
            "vhlo" => Version::of(info.short_name()) <= self.target,
            "sdy" => !self.checks_other_dialects || self.target >= Version::WITH_OTHER_DIALECTS,
            dialect => !self.checks_other_dialects || dialect == "builtin",
        })
    }

    fn in_type(&mut self, ty: Type) -> Option<Lacking> {
        if let Some(known) = self.types.get(&ty) {
            return *known;
        }
        let kind = self.interner.ty(ty);
        let has_it = match kind {
            // sdy's ops take quantized tensors as they are.
            TypeKind::Dialect { name, .. } if self.interner.name(name).dialect() == "quant" => return None,
            TypeKind::Dialect { name, .. } => self.has_name(name),
            TypeKind::Float(format) => self.has_float(format),
            _ if !self.checks_other_dialects => true,
            kind => !matches!(kind, TypeKind::Opaque { .. } | TypeKind::Encoded(_)),
        };
        let found = match kind {
            _ if !has_it => Some(Lacking::Type(ty)),
            TypeKind::Dialect { parameters, .. } => self.in_parameters(parameters),
            _ => self.in_parts(|search| kind.visit(search)),
        };
        *self.types.entry(ty).or_insert(found)
    }

    pub fn in_attr(&mut self, attr: Attr) -> Option<Lacking> {
        if let Some(known) = self.attrs[attr] {
            return known;
        }
        let kind = self.interner.attr(attr);
        let has_it = match kind {
            AttrKind::Dialect { name, .. } => self.has_name(name),
            AttrKind::Location(LocationKind::Range { .. }) => self.target >= Version::WITH_LOCATION_RANGES,
            _ if !self.checks_other_dialects => true,
            kind => !matches!(kind, AttrKind::Opaque { .. } | AttrKind::Encoded(_)),
        };
        let interned = |location| if let Location::Interned(attr) = location { Some(attr) } else { None };
        let found = match kind {
            _ if !has_it => Some(Lacking::Attr(attr)),
            AttrKind::Dialect { parameters, .. } => self.in_parameters(parameters),
            AttrKind::Location(LocationKind::Name { child, .. }) => self.in_parameters(&[interned(child)]),
            AttrKind::Location(LocationKind::CallSite { callee, caller }) => {
                self.in_parameters(&[interned(callee), interned(caller)])
            }
            AttrKind::Location(LocationKind::Range { .. }) => None,
            AttrKind::Type(ty) | AttrKind::Dense { ty, .. } | AttrKind::DenseArray { element: ty, .. } => {
                stack::deeper(|| self.in_type(ty))
            }
            _ => self.in_parts(|search| kind.visit(search)),
        };
        *self.attrs[attr].insert(found)
    }

    fn in_parameters(&mut self, parameters: &[Option<Attr>]) -> Option<Lacking> {
        stack::deeper(|| parameters.iter().find_map(|parameter| self.in_attr((*parameter)?)))
    }

    fn in_parts(&mut self, visit: impl FnOnce(&mut Self)) -> Option<Lacking> {
        stack::deeper(|| visit(self));
        self.found.take()
    }
}

impl Mapper for Search<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        self.found = self.found.or_else(|| self.in_type(ty));
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.found = self.found.or_else(|| self.in_attr(attr));
        attr
    }
}

#[inline]
fn for_each_argument(ir: &Ir, op: Op, mut visit: impl FnMut(Value)) {
    for &region in ir.loaded_regions(op) {
        ir.blocks(region).for_each(|block| ir.arguments(block).iter().for_each(|argument| visit(*argument)));
    }
}

/// The way in which a VHLO op is used, if a version after `target` was the first to allow it.
fn later_use(ir: &Ir, op: Op, target: Version) -> Option<&'static str> {
    if ir.op_info(op).dialect() != "vhlo" {
        return None;
    }
    match base_name(ir, op) {
        "all_reduce" | "reduce" | "reduce_scatter" | "reduce_window" | "scatter" | "select_and_scatter"
            if target < Version::WITH_PROMOTION
                && ir.operand_types(op).zip(ir.result_types(op)).any(|(a, b)| element(ir, a) != element(ir, b)) =>
        {
            Some("results of another element type than its inputs")
        }
        "all_gather" | "all_reduce" | "all_to_all"
            if target < Version::WITH_VARIADIC_COLLECTIVES && ir.operand_uses(op).len() != 1 =>
        {
            Some("several operands")
        }
        "custom_call" if target < Version::WITH_TYPED_FFI && uses_typed_ffi(ir, op) => {
            Some("API version 4 or a dictionary as its 'backend_config'")
        }
        "custom_call"
            if target < Version::WITH_FUTURES_IN_CUSTOM_CALLS
                && ir.operand_types(op).chain(ir.result_types(op)).any(|ty| is_future(ir, ty)) =>
        {
            Some("a future as an operand or a result")
        }
        _ => None,
    }
}

/// The element type of a VHLO tensor, as its parameter.
fn element(ir: &Ir, tensor: Type) -> Option<Type> {
    let TypeKind::Dialect { parameters, .. } = ir.ty(tensor) else { return None };
    parameters.iter().flatten().find_map(|parameter| ir.as_type(*parameter))
}

fn is_future(ir: &Ir, ty: Type) -> bool {
    matches!(ir.ty(ty), TypeKind::Dialect { name, .. } if ir.name_text(name) == FUTURE)
}

fn uses_typed_ffi(ir: &Ir, op: Op) -> bool {
    let wrapped = |property| match ir.attr(ir.property(op, property)?) {
        AttrKind::Dialect { parameters: &[inner], .. } => inner,
        _ => None,
    };
    wrapped("api_version").and_then(|it| ir.as_i64(it)) == Some(TYPED_FFI)
        || wrapped("backend_config").is_some_and(|it| ir.as_dictionary(it).is_some())
}
