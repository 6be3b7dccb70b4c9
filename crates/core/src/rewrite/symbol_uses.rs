//! Which symbols an op refers to, and which symbols could be referred to from outside.
//!
//! A reference counts wherever it is: in a property, an attribute or a type, at any depth, and in the text of an
//! attribute or a type that we do not define. An entry of bytecode that we cannot decode may refer to any symbol.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::ir::{
    Attr, AttrKind, HashMap, HashSet, Interner, Ir, Mapper, Name, Op, Props, PropsKind, Str, SymbolTables, Traits,
    Type, TypeKind, Value, stack,
};
use crate::text::references_in_text;

/// On an op: the strings in these properties are names of symbols, though they are not references.
#[derive(Clone, Copy)]
pub struct NamesSymbols(pub &'static [&'static str]);

/// The references in a type or an attribute.
#[derive(Clone, Default)]
struct Found {
    references: Option<Arc<[Attr]>>,
    may_hide_more: bool,
}

/// Finds symbol references. Its `tables` are stale once symbols are added, renamed or erased.
#[derive(Default)]
pub struct SymbolUses {
    pub tables: SymbolTables,
    in_attrs: HashMap<Attr, Found>,
    in_types: HashMap<Type, Found>,
    /// Names, properties and attributes that are known to refer to nothing.
    bare: HashSet<(Name, Option<Props>, Attr)>,
}

impl SymbolUses {
    /// False if `op` holds no reference and can hide none. It is quick for the many such ops.
    #[inline]
    pub fn may_refer(&mut self, ir: &Ir, op: Op) -> bool {
        let header = (ir.op_name(op), ir.op_props(op), ir.op_attributes(op));
        let is_bare = |value| {
            let ty = ir.type_of(value);
            ty.is_inline() || self.in_types.get(&ty).is_some_and(|it| it.references.is_none() && !it.may_hide_more)
        };
        if ir.region_count(op) == 0 && self.bare.contains(&header) && ir.results(op).all(is_bare) {
            return false;
        }
        let Search { references, may_hide_more, .. } = self.search(ir, op);
        let may_refer = may_hide_more || !references.is_empty() || ir.symbol_naming_properties(op).next().is_some();
        if !may_refer {
            self.bare.insert(header);
        }
        may_refer
    }

    /// The symbol references that `op` holds, itself or in the types of the values that it defines.
    pub fn references_in(&mut self, ir: &Ir, op: Op) -> Vec<Attr> {
        let mut references = self.search(ir, op).references;
        let named = ir.symbol_naming_properties(op).filter_map(|name| ir.property(op, name));
        references.extend(named.flat_map(|attr| strings_in(ir, attr)).map(|name| ir.symbol_ref_attr(name)));
        references
    }

    /// Whether `op` holds something that we cannot decode, and so may refer to any symbol.
    pub fn may_hide_references(&mut self, ir: &Ir, op: Op) -> bool {
        self.search(ir, op).may_hide_more
    }

    fn search<'a>(&'a mut self, ir: &'a Ir, op: Op) -> Search<'a> {
        let mut search = Search::new(ir, self);
        search.map_attr(ir.op_attributes(op));
        match ir.op_props(op).map(|props| ir.props(props)) {
            Some(PropsKind::Slots(slots)) => slots.iter().flatten().for_each(|attr| _ = search.map_attr(*attr)),
            Some(PropsKind::Attribute(attr)) => _ = search.map_attr(attr),
            Some(PropsKind::Encoded { entry, known }) => {
                search.may_hide_more |= !entry.bytes.is_empty();
                search.map_attr(known);
            }
            None => {}
        }
        ir.values_defined_by(op).for_each(|value| _ = search.map_type(ir.type_of(value)));
        search
    }

    /// The symbols that `op` refers to, with the tables that a nested reference passes through.
    pub fn referenced_by(&mut self, ir: &Ir, op: Op) -> Vec<Op> {
        let references = self.references_in(ir, op);
        let mut look_up = |table, name| self.tables.table(ir, table).get(name);
        let mut symbols: Vec<Op> =
            references.iter().flat_map(|it| ir.resolve_reference(op, *it, &mut look_up)).collect();
        // A dialect may mean the table's own symbol, though there is one of that name beside the table.
        if ir.has_trait(op, Traits::SYMBOL_TABLE) {
            symbols.extend(references.iter().filter_map(|reference| self.tables.lookup_in(ir, op, *reference)));
        }
        symbols
    }
}

/// The strings that `attr` is, wraps or lists, as names.
pub(super) fn strings_in(interner: &Interner, attr: Attr) -> Vec<Str> {
    match interner.attr(attr) {
        AttrKind::String { value, .. } => vec![value],
        AttrKind::Array(items) => items.iter().filter_map(|item| interner.as_name(*item)).collect(),
        AttrKind::Dialect { parameters: &[Some(inner)], .. } => stack::deeper(|| strings_in(interner, inner)),
        _ => Vec::new(),
    }
}

/// Gathers the references in the parts that it is shown. Each part is looked into once, however many share it.
struct Search<'a> {
    interner: &'a Interner,
    uses: &'a mut SymbolUses,
    references: Vec<Attr>,
    may_hide_more: bool,
}

impl<'a> Search<'a> {
    fn new(interner: &'a Interner, uses: &'a mut SymbolUses) -> Self {
        Self { interner, uses, references: Vec::new(), may_hide_more: false }
    }

    fn look_into(&mut self, visit: impl FnOnce(&mut Search<'_>)) -> Found {
        let mut inner = Search::new(self.interner, self.uses);
        stack::deeper(|| visit(&mut inner));
        let Search { mut references, may_hide_more, .. } = inner;
        let mut seen = HashSet::new();
        references.retain(|reference| seen.insert(*reference));
        Found { references: (!references.is_empty()).then(|| references.into()), may_hide_more }
    }

    fn add(&mut self, found: &Found) {
        self.references.extend(found.references.iter().flat_map(|references| references.iter()));
        self.may_hide_more |= found.may_hide_more;
    }

    fn add_text(&mut self, text: Str) {
        for names in references_in_text(self.interner.bytes(text)) {
            let names: SmallVec<[Str; 2]> = names.iter().map(|(_, name)| self.interner.intern_str(name)).collect();
            self.references
                .push(self.interner.intern_attr(AttrKind::SymbolRef { root: names[0], nested: &names[1..] }));
        }
    }
}

impl Mapper for Search<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        if ty.is_inline() {
            return ty;
        }
        let found = self.uses.in_types.get(&ty).cloned().unwrap_or_else(|| {
            let found = self.look_into(|search| match search.interner.ty(ty) {
                TypeKind::Encoded(_) => search.may_hide_more = true,
                TypeKind::Opaque { body, .. } => search.add_text(body),
                kind => kind.visit(search),
            });
            self.uses.in_types.entry(ty).or_insert(found).clone()
        });
        self.add(&found);
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        if attr == Attr::EMPTY_DICTIONARY {
            return attr;
        }
        let found = self.uses.in_attrs.get(&attr).cloned().unwrap_or_else(|| {
            let found = self.look_into(|search| match search.interner.attr(attr) {
                AttrKind::SymbolRef { .. } => search.references.push(attr),
                AttrKind::Encoded(_) => search.may_hide_more = true,
                AttrKind::Opaque { body, ty, .. } => {
                    search.add_text(body);
                    search.map_type(ty);
                }
                kind => kind.visit(search),
            });
            self.uses.in_attrs.entry(attr).or_insert(found).clone()
        });
        self.add(&found);
        attr
    }
}

impl Ir {
    /// The results of `op`, and the arguments of the blocks in its regions.
    pub(super) fn values_defined_by(&self, op: Op) -> impl Iterator<Item = Value> {
        let blocks = self.regions(op).iter().flat_map(|region| self.blocks(*region));
        self.results(op).chain(blocks.flat_map(|block| self.arguments(block).iter().copied()))
    }

    pub(super) fn symbol_naming_properties(&self, op: Op) -> impl Iterator<Item = &'static str> {
        self.hook_of(op).into_iter().flat_map(|NamesSymbols(names)| names.iter().copied())
    }

    /// The symbol for each name of a reference that `op` holds, as far as `look_up` finds them in their tables.
    ///
    /// The nearest table that has the first name counts, since some dialects look further out than the nearest one. What
    /// a table's own attributes name is beside it, or else in it. An unregistered op may or may not be a table, so it
    /// is looked past.
    pub(super) fn resolve_reference(
        &self,
        op: Op,
        reference: Attr,
        look_up: &mut impl FnMut(Op, Str) -> Option<Op>,
    ) -> SmallVec<[Op; 2]> {
        let AttrKind::SymbolRef { root, nested } = self.attr(reference) else { return SmallVec::new() };
        let mut tables =
            self.ancestors(op).skip(1).chain([op]).filter(|table| self.has_trait(*table, Traits::SYMBOL_TABLE));
        let (first, mut names) = (tables.find_map(|table| look_up(table, root)), nested.iter());
        std::iter::successors(first, |table| look_up(*table, *names.next()?)).collect()
    }

    /// Whether the symbol or call `op` has an attribute without a dialect's prefix. Such an attribute is an inherent one,
    /// so it may be a property that we do not know.
    pub fn may_have_unknown_property(&self, op: Op) -> bool {
        let mut names =
            self.as_dictionary(self.op_attributes(op)).unwrap_or_default().iter().map(|it| self.bytes(it.name));
        names.any(|name| !name.contains(&b'.') && !matches!(name, b"sym_name" | b"sym_visibility"))
    }

    /// Whether `op`, which lies inside `root`, is a symbol that nothing outside `root` can refer to.
    pub fn is_hidden_symbol(&self, op: Op, root: Op) -> bool {
        if !self.has_trait(op, Traits::SYMBOL)
            || self.symbol_name(op).is_none()
            || self.may_have_unknown_property(op)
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
        self.is_hidden_symbol(op, root) && !self.has_used_result(op) && self.can_discard_on_use_empty(op)
    }
}
