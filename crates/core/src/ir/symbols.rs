//! Finding ops by their `sym_name`.

use super::{Attr, AttrKind, HashMap, Interner, Ir, Op, Str, Traits};

impl Interner {
    /// A string, or one that a dialect's attribute only wraps.
    #[inline]
    pub fn as_name(&self, attr: Attr) -> Option<Str> {
        match self.attr(attr) {
            AttrKind::Dialect { parameters: &[inner], .. } => self.as_string(inner?),
            _ => self.as_string(attr),
        }
    }
}

impl Ir {
    /// The name that `op` defines, as a property or, on an unregistered op, as a discardable attribute.
    pub fn symbol_name(&self, op: Op) -> Option<Str> {
        self.as_name(self.property(op, "sym_name").or_else(|| self.attribute(op, "sym_name"))?)
    }

    /// `public` unless the op says otherwise.
    pub fn symbol_visibility(&self, op: Op) -> &[u8] {
        let attr = self.property(op, "sym_visibility").or_else(|| self.attribute(op, "sym_visibility"));
        let visibility = attr.and_then(|attr| self.as_name(attr)).map(|visibility| self.bytes(visibility));
        visibility.filter(|visibility| !visibility.is_empty()).unwrap_or(b"public")
    }

    /// The symbols directly in `table`, in order. Their bodies need not be loaded.
    pub fn symbols_in(&self, table: Op) -> impl Iterator<Item = (Str, Op)> {
        let blocks = self.regions(table).iter().flat_map(|region| self.blocks(*region));
        blocks.flat_map(|block| self.block_ops(block)).filter_map(|op| Some((self.symbol_name(op)?, op)))
    }

    /// `op` or the nearest op around it that is a symbol table. `None` if an unregistered op that might be one
    /// comes first, since what a name means is then unknown.
    pub fn nearest_symbol_table(&self, op: Op) -> Option<Op> {
        let might_be_table = |op| !self.op_info(op).is_registered() && self.region_count(op) == 1;
        let table = self.ancestors(op).find(|&op| self.has_trait(op, Traits::SYMBOL_TABLE) || might_be_table(op))?;
        self.op_info(table).is_registered().then_some(table)
    }
}

/// The symbols of one op, as they were when this was made. Of two with one name, the first counts.
#[derive(Clone, Debug, Default)]
pub struct SymbolTable(HashMap<Str, Op>);

impl SymbolTable {
    pub fn new(ir: &Ir, table: Op) -> Self {
        let mut symbols = HashMap::new();
        for (name, op) in ir.symbols_in(table) {
            symbols.entry(name).or_insert(op);
        }
        Self(symbols)
    }

    pub fn get(&self, name: Str) -> Option<Op> {
        self.0.get(&name).copied()
    }
}

/// Resolves symbol references, indexing each table on first use. Stale once symbols are added, renamed,
/// erased or loaded.
#[derive(Clone, Debug, Default)]
pub struct SymbolTables {
    tables: HashMap<Op, SymbolTable>,
    /// Set by a lookup in a table whose body is not loaded, which finds nothing.
    pub has_met_unloaded: bool,
}

impl SymbolTables {
    pub fn table(&mut self, ir: &Ir, table: Op) -> &SymbolTable {
        let is_loaded = ir.unloaded_body(table).is_none();
        self.has_met_unloaded |= !is_loaded;
        self.tables
            .entry(table)
            .or_insert_with(|| if is_loaded { SymbolTable::new(ir, table) } else { SymbolTable::default() })
    }

    /// The op that `reference` names, starting in `table`.
    pub fn lookup_in(&mut self, ir: &Ir, table: Op, reference: Attr) -> Option<Op> {
        let AttrKind::SymbolRef { root, nested } = ir.attr(reference) else { return None };
        nested.iter().try_fold(self.table(ir, table).get(root)?, |outer, name| {
            ir.has_trait(outer, Traits::SYMBOL_TABLE).then(|| self.table(ir, outer).get(*name))?
        })
    }

    /// The op that `reference` names when `user` holds it.
    pub fn lookup_from(&mut self, ir: &Ir, user: Op, reference: Attr) -> Option<Op> {
        self.lookup_in(ir, ir.nearest_symbol_table(user)?, reference)
    }
}
