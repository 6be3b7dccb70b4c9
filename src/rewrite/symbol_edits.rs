//! Finding the users of one symbol, and renaming it.

use super::SymbolUses;
use crate::ir::{
    Attr, AttrKind, ErrorKind, HashMap, Interner, Ir, Mapper, Op, PropsKind, Result, Str, Traits, Type, stack,
};

impl Ir {
    /// The ops that refer to `symbol` or through it, in the order of the text. Loads all bodies around it.
    pub fn symbol_users(&mut self, symbol: Op) -> Result<Vec<Op>> {
        if self.symbol_name(symbol).is_none() {
            return Err(self.op_error(symbol, "does not define a symbol").with_kind(ErrorKind::Argument));
        }
        let top = self.ancestors(symbol).last().unwrap_or(symbol);
        self.load_all(top)?;
        let mut uses = SymbolUses::default();
        Ok(self.walk(top).filter(|op| uses.referenced_by(self, *op).contains(&symbol)).collect())
    }

    /// Whether `op` has properties that cannot be read in full, and so may hold references that are not found.
    pub fn may_hide_references(&self, op: Op) -> bool {
        matches!(self.op_props(op).map(|props| self.props(props)), Some(PropsKind::Encoded { .. }))
    }

    /// Gives `symbol` the name `name`, also in every reference to it. After an error nothing has changed.
    pub fn rename_symbol(&mut self, symbol: Op, name: Str) -> Result<()> {
        let users = self.symbol_users(symbol)?;
        let refuse = |op, message: String| self.op_error(op, message).with_kind(ErrorKind::Argument);
        let table = self.parent_op(symbol).filter(|table| self.has_trait(*table, Traits::SYMBOL_TABLE));
        let namesake = table.and_then(|table| self.symbols_in(table).find(|it| it.0 == name && it.1 != symbol));
        if let Some((_, other)) = namesake {
            let error = refuse(symbol, format!("cannot be called '{}': the name is taken", self.lossy(name)));
            return Err(error.with_note(self.op_position(other), "by this symbol"));
        }
        if let Some(opaque) = table.and_then(|table| self.walk(table).find(|op| self.may_hide_references(*op))) {
            return Err(refuse(opaque, "has properties in an unknown encoding, which may refer to the symbol".into()));
        }

        let mut uses = SymbolUses::default();
        let renamings: Vec<_> =
            users.iter().map(|user| self.renamed_references(&mut uses, *user, symbol, name)).collect();
        self.transaction(|ir| {
            for (user, attrs) in users.into_iter().zip(renamings) {
                let mut replacer = Replacer { interner: ir, attrs, types: HashMap::new() };
                let props = ir.op_props(user).map(|props| ir.map_props_parts(props, &mut replacer));
                let attributes = replacer.map_attr(ir.op_attributes(user));
                ir.set_props(user, props);
                ir.set_attributes(user, attributes);
            }
            let name = Some(ir.string_attr(ir.bytes(name)));
            if ir.property(symbol, "sym_name").is_some() {
                return ir.set_property(symbol, "sym_name", name);
            }
            ir.set_attribute(symbol, "sym_name", name);
            Ok(())
        })
    }

    /// Each reference in `user` that names `symbol`, with what it becomes.
    fn renamed_references(&self, uses: &mut SymbolUses, user: Op, symbol: Op, name: Str) -> HashMap<Attr, Attr> {
        let rename = |reference| {
            let AttrKind::SymbolRef { root, nested } = self.attr(reference) else { return None };
            let mut names = [&[root], nested].concat();
            names[uses.resolve(self, user, reference).iter().position(|step| *step == symbol)?] = name;
            Some((reference, self.intern_attr(AttrKind::SymbolRef { root: names[0], nested: &names[1..] })))
        };
        SymbolUses::default().references_in(self, user).into_iter().filter_map(rename).collect()
    }
}

/// Replaces some attributes, at any depth.
struct Replacer<'a> {
    interner: &'a Interner,
    attrs: HashMap<Attr, Attr>,
    types: HashMap<Type, Type>,
}

impl Mapper for Replacer<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        self.types.get(&ty).copied().unwrap_or_else(|| {
            let new = stack::deeper(|| self.interner.map_type_parts(ty, self));
            *self.types.entry(ty).or_insert(new)
        })
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.attrs.get(&attr).copied().unwrap_or_else(|| {
            let new = stack::deeper(|| self.interner.map_attr_parts(attr, self));
            *self.attrs.entry(attr).or_insert(new)
        })
    }
}
