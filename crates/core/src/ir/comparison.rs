//! Comparing the types and attributes of several modules by what they say, each shared part once.

use std::sync::Arc;

use super::interner::Arena;
use super::{
    AffineExpr, Attr, AttrKind, Blob, Encoded, HashMap, Importer, Interner, Ir, Mapper, Name, NameInfo, Op, PropsKind,
    Result, Str, Type, TypeKind, stack,
};

// In the common interner, distinct attributes of these identities stand for what equals only itself elsewhere.
const DISTINCT: u64 = 0;
const RESOURCE: u64 = 1;

/// Gives equal keys to values that read the same. A resource counts by its data, a distinct attribute by what it refers
/// to, and an entry in an unknown encoding by its position and its bytes.
#[derive(Default)]
pub struct Comparison {
    common: Interner,
    sides: Vec<Side>,
    met: Met,
    /// The identities of distinct attributes, paired one to one.
    forward: HashMap<u64, u64>,
    backward: HashMap<u64, u64>,
    /// Whether the distinct attributes in two parts pair up.
    verdicts: HashMap<(SidedPart, SidedPart), bool>,
}

#[derive(Default)]
struct Met {
    distinct: bool,
    encoded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Type(Type),
    Attr(Attr),
}

/// A part, after the position of its side.
type SidedPart = (usize, Part);

struct Side {
    home: Arc<Interner>,
    types: HashMap<Type, Type>,
    attrs: HashMap<Attr, Attr>,
}

struct Copier<'a> {
    home: &'a Interner,
    common: &'a Interner,
    types: &'a mut HashMap<Type, Type>,
    attrs: &'a mut HashMap<Attr, Attr>,
    plain: Importer<'a>,
    met: &'a mut Met,
    outcome: Result<()>,
}

impl Copier<'_> {
    fn can_read(&mut self, data: &Blob) -> bool {
        if self.outcome.is_ok() {
            self.outcome = data.check_source();
        }
        self.outcome.is_ok()
    }

    fn copy_attr(&mut self, attr: Attr) -> Attr {
        let kind = match self.home.attr(attr) {
            AttrKind::Dense { data, .. } | AttrKind::Encoded(Encoded { bytes: data, .. }) if !self.can_read(data) => {
                return Attr::UNIT;
            }
            AttrKind::DenseResource { ty, resource } => {
                let (data, ty) = (resource.data().filter(|(data, _)| self.can_read(data)), self.map_type(ty));
                let contents = data.map_or(AttrKind::Type(ty), |(data, _)| AttrKind::Dense { ty, data });
                let referenced = self.common.intern_attr(contents);
                return self.common.intern_attr(AttrKind::Distinct { identity: RESOURCE, referenced });
            }
            AttrKind::Distinct { referenced, .. } => {
                self.met.distinct = true;
                AttrKind::Distinct { identity: DISTINCT, referenced }
            }
            AttrKind::Encoded(entry) => {
                self.met.encoded = true;
                AttrKind::Encoded(Encoded { origin: 0, ..entry })
            }
            kind => kind,
        };
        self.common.intern_attr(kind.map(self, &Arena::default()))
    }

    fn copy_type(&mut self, ty: Type) -> Type {
        let kind = match self.home.ty(ty) {
            TypeKind::Encoded(entry) if !self.can_read(entry.bytes) => return Type::NONE,
            TypeKind::Encoded(entry) => {
                self.met.encoded = true;
                TypeKind::Encoded(Encoded { origin: 0, ..entry })
            }
            kind => kind,
        };
        self.common.intern_type(kind.map(self, &Arena::default()))
    }
}

impl Mapper for Copier<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        self.types.get(&ty).copied().unwrap_or_else(|| {
            let copy = stack::deeper(|| self.copy_type(ty));
            *self.types.entry(ty).or_insert(copy)
        })
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.attrs.get(&attr).copied().unwrap_or_else(|| {
            let copy = stack::deeper(|| self.copy_attr(attr));
            *self.attrs.entry(attr).or_insert(copy)
        })
    }

    fn map_affine_expr(&mut self, expr: AffineExpr) -> AffineExpr {
        self.plain.map_affine_expr(expr)
    }

    fn map_str(&mut self, string: Str) -> Str {
        self.plain.map_str(string)
    }

    fn map_name(&mut self, name: Name) -> Name {
        self.common.intern_name(&NameInfo { definition: None, ..self.home.name(name).clone() })
    }
}

impl Mapper for Vec<Part> {
    fn map_type(&mut self, ty: Type) -> Type {
        self.push(Part::Type(ty));
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.push(Part::Attr(attr));
        attr
    }
}

impl Comparison {
    fn side(&mut self, home: &Arc<Interner>) -> usize {
        self.sides.iter().position(|side| Arc::ptr_eq(&side.home, home)).unwrap_or_else(|| {
            self.sides.push(Side { home: home.clone(), types: HashMap::new(), attrs: HashMap::new() });
            self.sides.len() - 1
        })
    }

    fn copy<T>(&mut self, home: &Arc<Interner>, work: impl FnOnce(&mut Copier<'_>) -> T) -> Result<T> {
        let (side, common) = (self.side(home), &self.common);
        let Side { types, attrs, .. } = &mut self.sides[side];
        let plain = Importer::new(home, common);
        let mut copier = Copier { home, common, types, attrs, plain, met: &mut self.met, outcome: Ok(()) };
        let copy = work(&mut copier);
        copier.outcome.map(|()| copy)
    }

    /// Equal to another key of this comparison if the two values read the same.
    pub fn key(&mut self, home: &Arc<Interner>, part: Part) -> Result<Part> {
        self.copy(home, |copier| match part {
            Part::Type(ty) => Part::Type(copier.map_type(ty)),
            Part::Attr(attr) => Part::Attr(copier.map_attr(attr)),
        })
    }

    /// Whether anything in `root`, locations aside, or anything that was compared before is in an unknown encoding.
    pub fn holds_encoded(&mut self, ir: &Ir, root: Op) -> Result<bool> {
        self.copy(ir.interner(), |copier| {
            for op in ir.walk(root) {
                if let Some(props) = ir.op_props(op).map(|props| ir.props(props)) {
                    copier.met.encoded |= matches!(props, PropsKind::Encoded { .. });
                    props.map(copier, &Arena::default());
                }
                copier.map_attr(ir.op_attributes(op));
                let blocks = ir.regions(op).iter().flat_map(|region| ir.blocks(*region));
                let types = blocks.flat_map(|block| ir.argument_types(block)).chain(ir.result_types(op));
                types.chain(ir.operand_types(op)).for_each(|ty| _ = copier.map_type(ty));
            }
            copier.met.encoded
        })
    }

    /// For two values with one key: whether their distinct attributes pair up one to one, with all that did before.
    pub fn pair_distincts(&mut self, old: (&Arc<Interner>, Part), new: (&Arc<Interner>, Part)) -> bool {
        let (old, new) = ((self.side(old.0), old.1), (self.side(new.0), new.1));
        !self.met.distinct || self.pair(old, new)
    }

    fn pair(&mut self, old: SidedPart, new: SidedPart) -> bool {
        if let Some(verdict) = self.verdicts.get(&(old, new)) {
            return *verdict;
        }
        let [(ours, our_parts), (theirs, their_parts)] = [old, new].map(|(side, part)| {
            let (home, mut parts) = (&self.sides[side].home, Vec::new());
            match part {
                Part::Type(ty) => home.ty(ty).visit(&mut parts),
                Part::Attr(attr) => home.attr(attr).visit(&mut parts),
            }
            let Part::Attr(attr) = part else { return (None, parts) };
            (if let AttrKind::Distinct { identity, .. } = home.attr(attr) { Some(identity) } else { None }, parts)
        });
        let verdict = ours.zip(theirs).is_none_or(|(ours, theirs)| {
            *self.forward.entry(ours).or_insert(theirs) == theirs
                && *self.backward.entry(theirs).or_insert(ours) == ours
        }) && our_parts
            .into_iter()
            .zip(their_parts)
            .all(|(a, b)| stack::deeper(|| self.pair((old.0, a), (new.0, b))));
        self.verdicts.insert((old, new), verdict);
        verdict
    }
}
