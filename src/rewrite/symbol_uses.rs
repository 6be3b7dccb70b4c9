//! Which symbols an op refers to, and which symbols could be referred to from outside.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::ir::{
    Attr, AttrKind, HashMap, HashSet, Interner, Ir, Mapper, Op, PropsKind, Str, SymbolTables, Traits, Type,
};

/// Finds symbol references. Stale once symbols are added, renamed or erased.
#[derive(Default)]
pub struct SymbolUses {
    pub tables: SymbolTables,
    references: HashMap<Attr, Rc<[Attr]>>,
}

impl SymbolUses {
    /// The symbol references in the properties and attributes of `op`, at any depth.
    pub fn references_in(&mut self, ir: &Ir, op: Op) -> Vec<Attr> {
        let mut holders = vec![ir.op_attributes(op)];
        match ir.op_props(op).map(|props| ir.props(props)) {
            Some(PropsKind::Slots(slots)) => holders.extend(slots.iter().flatten()),
            Some(PropsKind::Attribute(attr) | PropsKind::Encoded { known: attr, .. }) => holders.push(attr),
            None => {}
        }
        let mut found = Vec::new();
        for holder in holders {
            found.extend_from_slice(self.references.entry(holder).or_insert_with(|| find_references(ir, holder)));
        }
        found
    }

    /// The symbols that `op` refers to, with the tables that a nested reference passes through.
    pub fn referenced_by(&mut self, ir: &Ir, op: Op) -> Vec<Op> {
        self.references_in(ir, op).into_iter().flat_map(|reference| self.resolve(ir, op, reference)).collect()
    }

    /// The symbol for each name of a reference that `op` holds, as far as they are found.
    ///
    /// An unregistered op around `op` may or may not be a symbol table, so it is looked past.
    pub fn resolve(&mut self, ir: &Ir, op: Op, reference: Attr) -> SmallVec<[Op; 2]> {
        let AttrKind::SymbolRef { root, nested } = ir.attr(reference) else { return SmallVec::new() };
        // What a table's own attributes name may be in it or beside it.
        let tables = ir.ancestors(op).filter(|table| ir.has_trait(*table, Traits::SYMBOL_TABLE));
        let follow = |table| {
            let step = |table: &mut Op, name: &Str| self.tables.table(ir, *table).get(*name).inspect(|it| *table = *it);
            std::iter::once(&root).chain(nested).scan(table, step).collect::<SmallVec<[Op; 2]>>()
        };
        let mut paths = tables.take(1 + usize::from(ir.has_trait(op, Traits::SYMBOL_TABLE))).map(follow);
        paths.find(|path| !path.is_empty()).unwrap_or_default()
    }
}

fn find_references(interner: &Interner, attr: Attr) -> Rc<[Attr]> {
    let mut search = Search { attrs: vec![attr], types: Vec::new() };
    let (mut found, mut seen_attrs, mut seen_types) = (Vec::new(), HashSet::new(), HashSet::new());
    loop {
        if let Some(attr) = search.attrs.pop() {
            match interner.attr(attr) {
                AttrKind::SymbolRef { .. } => found.push(attr),
                kind if seen_attrs.insert(attr) => kind.visit(&mut search),
                _ => {}
            }
        } else if let Some(ty) = search.types.pop() {
            if seen_types.insert(ty) {
                interner.ty(ty).visit(&mut search);
            }
        } else {
            return found.into();
        }
    }
}

/// The parts that are still to be looked into.
struct Search {
    attrs: Vec<Attr>,
    types: Vec<Type>,
}

impl Mapper for Search {
    fn map_type(&mut self, ty: Type) -> Type {
        self.types.extend((!ty.is_inline()).then_some(ty));
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.attrs.push(attr);
        attr
    }
}

impl Ir {
    /// Whether `op`, which lies inside `root`, is a symbol that nothing outside `root` can refer to.
    pub fn is_hidden_symbol(&self, op: Op, root: Op) -> bool {
        if !self.has_trait(op, Traits::SYMBOL)
            || self.symbol_name(op).is_none()
            || !self.parent_op(op).is_some_and(|parent| self.has_trait(parent, Traits::SYMBOL_TABLE))
        {
            return false;
        }
        let hides_contents = |table| self.symbol_name(table).is_none() || self.symbol_visibility(table) == b"private";
        match self.symbol_visibility(op) {
            b"private" => true,
            b"nested" => self.parent_op(root).is_none() || self.ancestors(op).skip(1).any(hides_contents),
            _ => false,
        }
    }

    /// Whether `op` could be erased if nothing inside `root` referred to it.
    pub(super) fn is_discardable_symbol(&self, op: Op, root: Op) -> bool {
        self.is_hidden_symbol(op, root) && !self.has_used_result(op)
    }
}
