//! An op's inherent attributes (its properties) and its discardable ones.
//!
//! Each set is interned whole. Most ops share theirs with many others, so comparing, hashing, verifying and
//! encoding one is done once per set and not once per op.

use smallvec::SmallVec;

use super::id::{Id, define_id};
use super::import::Mapper;
use super::interner::Arena;
use super::{Attr, AttrKind, Encoded, ErrorKind, Interner, Ir, Name, NamedAttr, Op, Result};

define_id!(
    /// All the properties of an op, in one [`Interner`]. An op with none has no `Props`.
    pub Props
);

impl Props {
    /// Marks the id of a single slot, which is what most ops have. The other bits are the attribute, so it needs no entry.
    const LONE: usize = 1 << 31;

    #[inline]
    pub(super) fn of_lone(attr: Attr) -> Self {
        Self::from_index(Self::LONE | attr.index())
    }

    #[inline]
    pub(super) fn lone(self) -> Option<Attr> {
        (self.index() > Self::LONE).then(|| Attr::from_index(self.index() - Self::LONE))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PropsKind<'a> {
    /// A registered op's: one slot for each of its name's `property_names`, at least one of them filled.
    Slots(&'a [Option<Attr>]),
    /// An unregistered op's: what stands between `<` and `>`, usually a dictionary.
    Attribute(Attr),
    /// Bytecode in a layout that we cannot write. `known` is a dictionary of the fields that we could read.
    Encoded { entry: Encoded<'a>, known: Attr },
}

impl PropsKind<'_> {
    pub(super) fn map<'b>(self, parts: &mut impl Mapper, arena: &'b Arena) -> PropsKind<'b> {
        match self {
            Self::Slots(slots) => PropsKind::Slots(arena.map_slots(slots, parts)),
            Self::Attribute(attr) => PropsKind::Attribute(parts.map_attr(attr)),
            Self::Encoded { entry, known } => {
                PropsKind::Encoded { entry: entry.map(parts, arena), known: parts.map_attr(known) }
            }
        }
    }
}

impl Interner {
    /// A registered op's properties; `None` if every slot is empty.
    pub fn slot_props(&self, slots: &[Option<Attr>]) -> Option<Props> {
        slots.iter().any(Option::is_some).then(|| self.intern_props(PropsKind::Slots(slots)))
    }

    /// The slots of a registered op's properties; empty if none is filled.
    #[inline]
    pub fn slots(&self, props: Option<Props>) -> &[Option<Attr>] {
        match props.map(|props| self.props(props)) {
            Some(PropsKind::Slots(slots)) => slots,
            _ => &[],
        }
    }

    /// The properties of an op called `name` as generic syntax shows them; of encoded ones, the known fields.
    pub fn props_attr(&self, name: Name, props: Props) -> Attr {
        match self.props(props) {
            PropsKind::Attribute(attr) | PropsKind::Encoded { known: attr, .. } => attr,
            PropsKind::Slots(slots) => {
                let named = self.name(name).property_names.iter().zip(slots);
                let entries: SmallVec<[NamedAttr; 8]> = named
                    .filter_map(|(name, slot)| slot.map(|value| NamedAttr { name: self.intern_str(&**name), value }))
                    .collect();
                self.intern_attr(AttrKind::Dictionary(&entries))
            }
        }
    }
}

impl Ir {
    /// The property in a slot of a registered op.
    #[inline]
    pub fn property_at(&self, op: Op, slot: usize) -> Option<Attr> {
        let props = self.op_props(op);
        match props?.lone() {
            Some(attr) => (slot == 0).then_some(attr),
            None => self.slots(props).get(slot).copied().flatten(),
        }
    }

    /// A property by name, of any op.
    #[inline]
    pub fn property(&self, op: Op, name: impl AsRef<[u8]>) -> Option<Attr> {
        match self.props(self.op_props(op)?) {
            PropsKind::Slots(slots) => slots[self.op_info(op).property_slot(name)?],
            PropsKind::Attribute(attr) | PropsKind::Encoded { known: attr, .. } => self.dictionary_get(attr, name),
        }
    }

    /// Sets or removes a property, without checking its value. Fails if the op cannot hold one of that name.
    pub fn set_property(&mut self, op: Op, name: impl AsRef<[u8]>, value: Option<Attr>) -> Result<()> {
        let (info, name) = (self.op_info(op), name.as_ref());
        let props = match self.op_props(op).map(|props| self.props(props)) {
            Some(PropsKind::Encoded { .. }) => {
                let error = self.op_error(op, "has properties in an unknown encoding, which cannot be edited");
                return Err(error.with_kind(ErrorKind::Argument));
            }
            Some(PropsKind::Attribute(attr)) if self.as_dictionary(attr).is_none() => {
                return Err(self.op_error(op, "has properties that are not a dictionary"));
            }
            _ if info.is_registered() => {
                let Some(slot) = info.property_slot(name) else {
                    return Err(self.op_error(op, format!("has no property '{}'", String::from_utf8_lossy(name))));
                };
                let mut slots = SmallVec::<[_; 8]>::from_slice(self.slots(self.op_props(op)));
                slots.resize(info.property_names.len(), None);
                slots[slot] = value;
                self.slot_props(&slots)
            }
            Some(PropsKind::Attribute(dictionary)) => self.dictionary_props(dictionary, name, value),
            _ => self.dictionary_props(Attr::EMPTY_DICTIONARY, name, value),
        };
        self.set_props(op, props);
        Ok(())
    }

    fn dictionary_props(&self, dictionary: Attr, name: &[u8], value: Option<Attr>) -> Option<Props> {
        let dictionary = self.dictionary_with(dictionary, name, value);
        (dictionary != Attr::EMPTY_DICTIONARY).then(|| self.intern_props(PropsKind::Attribute(dictionary)))
    }

    /// A discardable attribute.
    pub fn attribute(&self, op: Op, name: impl AsRef<[u8]>) -> Option<Attr> {
        self.dictionary_get(self.op_attributes(op), name)
    }

    /// Sets or removes a discardable attribute.
    pub fn set_attribute(&mut self, op: Op, name: impl AsRef<[u8]>, value: Option<Attr>) {
        self.set_attributes(op, self.dictionary_with(self.op_attributes(op), name, value));
    }
}
