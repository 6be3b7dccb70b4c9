//! Renaming a symbol.

use smallvec::SmallVec;

use super::SymbolUserMap;
use super::symbol_users::LookUp;
use super::symbol_uses::strings_in;
use crate::ir::{
    Attr, AttrKind, Error, ErrorKind, HashMap, Interner, Ir, Mapper, Op, Result, Str, Traits, Type, TypeKind, stack,
};
use crate::text::{references_in_text, symbol_text};

impl SymbolUserMap {
    /// Gives `symbol` the name `name`, also in every reference to it. After an error nothing has changed.
    pub fn rename(&mut self, ir: &mut Ir, symbol: Op, name: Str, look_up: LookUp<'_>) -> Result<()> {
        let table = ir.parent_op(symbol).filter(|table| ir.has_trait(*table, Traits::SYMBOL_TABLE));
        if let Some(other) = table.and_then(|table| look_up(ir, table, name)).filter(|other| *other != symbol) {
            let error = refusal(ir, symbol, format!("cannot be called '{}': the name is taken", ir.lossy(name)));
            return Err(error.with_note(ir.op_position(other), "by this symbol"));
        }
        if let Some(&opaque) = self.possible_users(ir).first().filter(|_| table.is_some()) {
            return Err(refusal(ir, opaque, "holds something in an unknown encoding, which may refer to the symbol"));
        }
        let mut renamings = Vec::new();
        for user in self.users(ir, symbol, look_up) {
            renamings.push((user, self.renamed_references(ir, user, symbol, name, look_up)?));
        }
        ir.transaction(|ir| {
            renamings.into_iter().try_for_each(|(user, references)| ir.replace_references(user, references))?;
            let is_property = ir.property(symbol, "sym_name").is_some();
            let old = ir.property(symbol, "sym_name").or_else(|| ir.attribute(symbol, "sym_name"));
            let new = old.map(|old| with_strings(ir, old, |_| Some(name)));
            if is_property {
                return ir.set_property(symbol, "sym_name", new);
            }
            ir.set_attribute(symbol, "sym_name", new);
            Ok(())
        })
    }

    /// Each reference in `user` that names `symbol`, with what it becomes.
    fn renamed_references(
        &mut self,
        ir: &Ir,
        user: Op,
        symbol: Op,
        name: Str,
        look_up: LookUp<'_>,
    ) -> Result<HashMap<Attr, Attr>> {
        let mut renamed = HashMap::new();
        for reference in self.uses.references_in(ir, user) {
            let AttrKind::SymbolRef { root, nested } = ir.attr(reference) else { continue };
            let path = ir.resolve_reference(user, reference, &mut |table, name| look_up(ir, table, name));
            let Some(position) = path.iter().position(|step| *step == symbol) else { continue };
            let mut names = [&[root], nested].concat();
            names[position] = name;
            // An op between the user and the table may be a table too, in which either name means something else.
            let between = ir.ancestors(user).take_while(|op| Some(*op) != ir.parent_op(path[0]));
            for nearer in between.filter(|op| ir.op_info(*op).might_have(Traits::SYMBOL_TABLE)) {
                if let Some(other) = [root, names[0]].into_iter().find_map(|name| look_up(ir, nearer, name)) {
                    let error = refusal(ir, user, "has a reference that may mean another symbol than the renamed one");
                    return Err(error.with_note(ir.op_position(other), "this one"));
                }
            }
            renamed.insert(reference, ir.intern_attr(AttrKind::SymbolRef { root: names[0], nested: &names[1..] }));
        }
        Ok(renamed)
    }
}

fn refusal(ir: &Ir, op: Op, message: impl std::fmt::Display) -> Error {
    ir.op_error(op, message).with_kind(ErrorKind::Argument)
}

/// `attr` with the strings that it is, wraps or lists replaced where `new_name` has another.
fn with_strings(interner: &Interner, attr: Attr, new_name: impl Fn(Str) -> Option<Str>) -> Attr {
    let string = |value| interner.string_attr(interner.bytes(value));
    let changed = |old| Some((string(old), string(new_name(old)?)));
    Replacer::new(interner, strings_in(interner, attr).into_iter().filter_map(changed).collect()).map_attr(attr)
}

impl Ir {
    fn replace_references(&mut self, user: Op, references: HashMap<Attr, Attr>) -> Result<()> {
        let interner = self.interner().clone();
        let new_name = |name| match interner.attr(*references.get(&interner.symbol_ref_attr(name))?) {
            AttrKind::SymbolRef { root, .. } => Some(root),
            _ => None,
        };
        for name in self.symbol_naming_properties(user).collect::<Vec<_>>() {
            if let Some(old) = self.property(user, name) {
                self.set_property(user, name, Some(with_strings(&interner, old, new_name)))?;
            }
        }
        let mut replacer = Replacer::new(&interner, references);
        self.set_props(user, self.op_props(user).map(|props| self.map_props_parts(props, &mut replacer)));
        self.set_attributes(user, replacer.map_attr(self.op_attributes(user)));
        for value in self.values_defined_by(user).collect::<Vec<_>>() {
            let ty = replacer.map_type(self.type_of(value));
            if ty != self.type_of(value) {
                self.set_type(value, ty);
            }
        }
        Ok(())
    }
}

/// Replaces some attributes, at any depth, and symbol references in text too.
struct Replacer<'a> {
    interner: &'a Interner,
    attrs: HashMap<Attr, Attr>,
    types: HashMap<Type, Type>,
}

impl<'a> Replacer<'a> {
    fn new(interner: &'a Interner, attrs: HashMap<Attr, Attr>) -> Self {
        Self { interner, attrs, types: HashMap::new() }
    }

    fn map_text(&self, text: Str) -> Str {
        let (interner, old) = (self.interner, self.interner.bytes(text));
        let (mut new, mut copied) = (Vec::new(), 0);
        for parts in references_in_text(old) {
            let names: SmallVec<[Str; 2]> = parts.iter().map(|(_, name)| interner.intern_str(name)).collect();
            let reference = interner.intern_attr(AttrKind::SymbolRef { root: names[0], nested: &names[1..] });
            let replacement = self.attrs.get(&reference).map(|it| interner.attr(*it));
            let Some(AttrKind::SymbolRef { root, nested }) = replacement else { continue };
            for ((place, old_name), &name) in parts.iter().zip(std::iter::once(&root).chain(nested)) {
                if interner.bytes(name) != &**old_name && place.start >= copied {
                    new.extend_from_slice(&old[copied..place.start]);
                    new.extend(symbol_text(interner, name));
                    copied = place.end;
                }
            }
        }
        new.extend_from_slice(&old[copied..]);
        interner.intern_str(new)
    }
}

impl Mapper for Replacer<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        self.types.get(&ty).copied().unwrap_or_else(|| {
            let new = match self.interner.ty(ty) {
                TypeKind::Opaque { dialect, body, mentions } => {
                    self.interner.intern_type(TypeKind::Opaque { dialect, body: self.map_text(body), mentions })
                }
                _ => stack::deeper(|| self.interner.map_type_parts(ty, self)),
            };
            *self.types.entry(ty).or_insert(new)
        })
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.attrs.get(&attr).copied().unwrap_or_else(|| {
            let new = match self.interner.attr(attr) {
                AttrKind::Opaque { dialect, body, ty, mentions } => {
                    let (body, ty) = (self.map_text(body), self.map_type(ty));
                    self.interner.intern_attr(AttrKind::Opaque { dialect, body, ty, mentions })
                }
                _ => stack::deeper(|| self.interner.map_attr_parts(attr, self)),
            };
            *self.attrs.entry(attr).or_insert(new)
        })
    }
}
