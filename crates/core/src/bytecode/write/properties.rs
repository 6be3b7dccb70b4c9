//! An op's name, properties and attributes, in one of three forms.
//!
//! Fields are what MLIR writes, and only a reader with the same definition understands them. A dictionary among the
//! properties describes itself, but MLIR reads it only for an op that it does not know. Properties that stand among
//! the discardable attributes are found by every release that knows the op, so that is the usual form.

use smallvec::SmallVec;

use super::blanking;
use super::draft::Header;
use super::output::{Output, Sink};
use super::tables::{FIRST_CAPACITY, Tables, refusal};
use crate::bytecode::codes::{REFERENCE_RELEASE, has, version};
use crate::bytecode::file::File;
use crate::bytecode::layout::{Encoding, Layout};
use crate::bytecode::read::NO_ENTRY;
use crate::bytecode::references::Item;
use crate::bytecode::{DialectBytecode, Releases, SelfDescribing, StableLayout};
use crate::ir::{Attr, AttrKind, Error, HashMap, Ir, Name, NamedAttr, Props, PropsKind, Result};
use crate::schema::{NativeEncoding, OpDefinition, PropertyDefinition};

pub struct EncodedHeader {
    pub name: u32,
    pub mask: u8,
    /// What follows the location is the first `length` of these bytes. A copy of fixed size needs no call.
    pub rest: [u8; 32],
    pub length: u8,
    /// How many operands follow directly.
    pub operand_count: u32,
}

/// Where an op's properties went.
#[derive(Clone, Copy)]
struct Placed {
    name: u32,
    entry: Option<u32>,
    /// A dictionary of those that still have to join the attributes.
    pending: Attr,
}

/// How the ops of one registered name are written.
#[derive(Clone, Copy)]
struct Plan {
    name: u32,
    describes_itself: bool,
    releases: Option<Releases>,
    is_stable: bool,
}

#[derive(Default)]
pub struct PropertyTable {
    count: usize,
    entries: Vec<u8>,
    placed: HashMap<(Name, Option<Props>, bool), Placed>,
    plans: HashMap<Name, Plan>,
}

impl PropertyTable {
    pub fn reserve(&mut self) {
        self.placed.reserve(FIRST_CAPACITY);
        self.plans.reserve(FIRST_CAPACITY / 2);
    }
}

impl<'a> Tables<'a> {
    pub fn header(&mut self, header: Header) -> Result<EncodedHeader> {
        let key = (header.name, header.props, self.has_clash(header));
        let placed = match self.properties.placed.get(&key) {
            Some(placed) => *placed,
            None => {
                let placed = self.place_properties(header.name, header.props, key.2)?;
                *self.properties.placed.entry(key).or_insert(placed)
            }
        };
        let dictionary = self.merged(placed.pending, header.attributes)?;
        let attributes = (dictionary != Attr::EMPTY_DICTIONARY).then(|| self.attr(dictionary)).transpose()?;
        let mask =
            header.mask | attributes.map_or(0, |_| has::ATTRIBUTES) | placed.entry.map_or(0, |_| has::PROPERTIES);
        let result = header.result.map(|ty| self.ty(ty)).transpose()?;
        attributes.into_iter().chain(placed.entry).for_each(|index| self.scratch.varint(index.into()));
        if let Some(ty) = result {
            self.scratch.count(1);
            self.scratch.varint(ty.into());
        }
        let Header { operand_count, .. } = header;
        if operand_count > 0 {
            self.scratch.varint(operand_count.into());
        }
        let length = self.scratch.len() as u8;
        let mut encoded = EncodedHeader { name: placed.name, mask, rest: [0; 32], length, operand_count };
        encoded.rest[..self.scratch.len()].copy_from_slice(&self.scratch);
        self.scratch.clear();
        Ok(encoded)
    }

    /// Whether an attribute has the name of a property, so that one dictionary could not hold both.
    fn has_clash(&self, header: Header) -> bool {
        let (ir, attributes) = (self.ir, || self.ir.as_dictionary(header.attributes).unwrap_or_default());
        header.attributes != Attr::EMPTY_DICTIONARY
            && attributes().iter().any(|it| ir.name(header.name).property_slot(ir.bytes(it.name)).is_some())
    }

    /// The base file, if its entries of properties are kept. Their form depends on the version.
    fn base_of_properties(&self) -> Option<&'a File> {
        self.base_file().filter(|file| file.version == self.version)
    }

    fn place_properties(&mut self, name: Name, props: Option<Props>, has_clash: bool) -> Result<Placed> {
        let ir = self.ir;
        let kept = self.base_of_properties().and_then(|_| self.base?.properties.get(&(name, props)));
        if let Some(&(name, entry)) = kept {
            self.used.extend([Item::OpName(name as usize), Item::Properties { op_name: name, entry }]);
            return Ok(Placed { name, entry: Some(entry), pending: Attr::EMPTY_DICTIONARY });
        }
        let (was_registered, entry) = match (props.map(|props| ir.props(props)), ir.op_definition(name)) {
            (Some(PropsKind::Encoded { entry, .. }), _) if entry.index == NO_ENTRY => (true, None),
            (Some(PropsKind::Encoded { entry, .. }), _) => {
                let index = self.opaque("properties", entry)?;
                self.base_of_properties().ok_or_else(|| self.cannot_hold("properties in an unknown layout"))?;
                let op_name = self.op_name(name, true)?;
                self.used.push(Item::Properties { op_name, entry: index });
                (true, Some(index))
            }
            (Some(PropsKind::Attribute(attr)), _) => (false, Some(self.self_describing_entry(attr)?)),
            (_, Some(definition)) => return self.place_slots(name, definition, props, has_clash),
            (_, None) => (false, None),
        };
        Ok(Placed { name: self.op_name(name, was_registered)?, entry, pending: Attr::EMPTY_DICTIONARY })
    }

    fn plan(&mut self, name: Name, definition: &OpDefinition) -> Result<Plan> {
        if let Some(plan) = self.properties.plans.get(&name) {
            return Ok(*plan);
        }
        let dialect = self.last_dialect.look_up(self.ir.context(), self.ir.name(name).dialect())?.map(|it| &**it);
        let releases = dialect.and_then(DialectBytecode::of).map(|it| it.releases);
        let describes_itself = dialect.is_some_and(|it| it.attachments.get::<SelfDescribing>().is_some());
        let is_stable = definition.attachments.get::<StableLayout>().is_some();
        let plan = Plan { name: self.op_name(name, !describes_itself)?, describes_itself, releases, is_stable };
        Ok(*self.properties.plans.entry(name).or_insert(plan))
    }

    /// Whether the file is for readers that lay things out as the reference release does.
    pub fn has_reference_layouts(&self) -> bool {
        self.release == Some(REFERENCE_RELEASE)
    }

    fn place_slots(
        &mut self,
        name: Name,
        definition: &OpDefinition,
        props: Option<Props>,
        has_clash: bool,
    ) -> Result<Placed> {
        let plan = self.plan(name, definition)?;
        if definition.properties.is_empty() {
            return Ok(Placed { name: plan.name, entry: None, pending: Attr::EMPTY_DICTIONARY });
        }
        let has_entries = self.version >= version::PROPERTIES;
        let may_have_fields = self.has_reference_layouts() && !matches!(plan.releases, Some(Releases::Apart));
        let has_fields = matches!(plan.releases, Some(Releases::Versioned { .. }))
            || may_have_fields && (has_clash || plan.is_stable);
        // Only fields hold a native property, so they are the last resort where no other release was asked for.
        let needs_fields = || {
            (may_have_fields || self.base.is_none() && !self.is_portable)
                && has_native_value(self.ir, definition, props)
        };
        let entry = match ((!plan.describes_itself).then(|| Layout::of(definition)), props) {
            (None, Some(props)) if has_entries => Some(self.self_describing_entry(self.ir.props_attr(name, props))?),
            (Some(layout), _) if has_entries && has_fields => self.field_entry(layout, props)?,
            (Some(layout), _) if has_entries && needs_fields() => {
                let other = self.layout_of_other_release(definition, props)?;
                self.field_entry(other.as_ref().unwrap_or(layout), props)?
            }
            _ => None,
        };
        let omits_defaults = has_entries && !may_have_fields;
        let pending = self.dictionary_of(definition, props.filter(|_| entry.is_none()), omits_defaults)?;
        Ok(Placed { name: plan.name, entry, pending })
    }

    /// `None` if the file's release has the layout of the reference release.
    fn layout_of_other_release(&self, definition: &OpDefinition, props: Option<Props>) -> Result<Option<Layout>> {
        let Some(release) = self.release.filter(|_| !self.has_reference_layouts()) else { return Ok(None) };
        let Some(layout) = Layout::of_other_release(self.ir.context(), definition, release) else { return Ok(None) };
        for (property, value) in definition.properties.iter().zip(self.ir.slots(props)) {
            let has_field = layout.is_complete && layout.fields.iter().any(|field| *field.name == *property.name);
            if !has_field && value.is_some_and(|value| !is_default(self.ir, property, value)) {
                return Err(refusal(format!(
                    "has the property '{}', which the bytecode of MLIR {release} cannot hold; the module came from \
                     that release, so save it as text",
                    property.name
                )));
            }
        }
        Ok(Some(layout))
    }

    fn self_describing_entry(&mut self, attr: Attr) -> Result<u32> {
        if self.version < version::PROPERTIES {
            return Err(self.cannot_hold("properties but no definition"));
        }
        self.put_attr(attr)?;
        Ok(self.finish_entry())
    }

    /// `None` if there are no fields, or if a value does not fit its field, as happens only in invalid IR.
    fn field_entry(&mut self, layout: &Layout, props: Option<Props>) -> Result<Option<u32>> {
        let (ir, version, slots) = (self.ir, self.version, self.ir.slots(props));
        for field in layout.in_order(version) {
            let value = field.slot.and_then(|slot| *slots.get(slot)?);
            let fits = match (field.encoding(version), value) {
                (Encoding::Required, None) => false,
                (Encoding::Optional, None) => {
                    self.scratch.varint(0);
                    true
                }
                (Encoding::Required, Some(value)) => self.put_attr(value).map(|()| true)?,
                (Encoding::Optional, Some(value)) => {
                    let index = self.attr(value)?;
                    self.scratch.flagged(index.into(), true);
                    true
                }
                (Encoding::SegmentSizes, value) => {
                    let sizes = value.and_then(|value| ir.as_i32_array(value));
                    sizes.map(|sizes| put_segment_sizes(&mut self.scratch, sizes)).is_some()
                }
                (Encoding::Native(encoding), value) => self.put_native(encoding, value).is_some(),
            };
            if !fits {
                self.scratch.clear();
                return Ok(None);
            }
        }
        Ok((!layout.fields.is_empty()).then(|| self.finish_entry()))
    }

    /// `None` if the value is of the wrong kind. One that is absent is written as C++ would initialize it.
    fn put_native(&mut self, encoding: &NativeEncoding, value: Option<Attr>) -> Option<()> {
        let ir = self.ir;
        match encoding {
            NativeEncoding::Unit | NativeEncoding::Bool => {
                self.scratch.push(value.is_some_and(|value| value != Attr::FALSE).into());
            }
            NativeEncoding::Integer(_) => self.scratch.varint(value.map_or(Some(0), |it| ir.as_integer(it)?.to_u64())?),
            NativeEncoding::String => self.put_string(value.map_or(Some(ir.intern_str("")), |it| ir.as_string(it))?),
            NativeEncoding::Optional(item) | NativeEncoding::Array(item) => {
                let items = value.map_or(Some(&[][..]), |value| ir.as_array(value))?;
                match encoding {
                    NativeEncoding::Array(_) => self.scratch.count(items.len()),
                    _ => self.scratch.push(u8::try_from(items.len()).ok().filter(|count| *count <= 1)?),
                }
                items.iter().try_for_each(|value| self.put_native(item, Some(*value)))?;
            }
        }
        Some(())
    }

    fn finish_entry(&mut self) -> u32 {
        self.properties.entries.count(self.scratch.len());
        self.properties.entries.append(&mut self.scratch);
        self.properties.count += 1;
        (self.base_of_properties().map_or(0, File::property_count) + self.properties.count - 1) as u32
    }

    /// Properties as attributes. A reader fills in defaults, so where the file is meant for other releases, which may
    /// lack the property, they are left out.
    fn dictionary_of(&self, definition: &OpDefinition, props: Option<Props>, omits_defaults: bool) -> Result<Attr> {
        let (ir, mut entries) = (self.ir, SmallVec::<[NamedAttr; 8]>::new());
        for (property, value) in definition.properties.iter().zip(ir.slots(props)) {
            let Some(value) = *value else { continue };
            let is_native = definition.native_properties.iter().any(|native| native.name == property.name);
            if (is_native || omits_defaults) && is_default(ir, property, value) {
                continue;
            }
            if is_native {
                return Err(self.cannot_hold(&format!("the native property '{}'", property.name)));
            }
            entries.push(NamedAttr { name: ir.intern_str(&property.name), value });
        }
        // Properties are sorted by name.
        Ok(if entries.is_empty() { Attr::EMPTY_DICTIONARY } else { ir.intern_attr(AttrKind::Dictionary(&entries)) })
    }

    /// An op's two dictionaries in one.
    fn merged(&self, properties: Attr, attributes: Attr) -> Result<Attr> {
        if let (Attr::EMPTY_DICTIONARY, only) | (only, Attr::EMPTY_DICTIONARY) = (properties, attributes) {
            return Ok(only);
        }
        let (ir, entries) = (self.ir, [properties, attributes].map(|it| self.ir.as_dictionary(it).unwrap_or_default()));
        if let Some(twice) = entries[0].iter().find(|it| ir.dictionary_get(attributes, ir.bytes(it.name)).is_some()) {
            return Err(
                self.cannot_hold(&format!("both a property and an attribute called '{}'", ir.lossy(twice.name)))
            );
        }
        Ok(ir.dictionary_attr(&entries.concat()))
    }

    fn cannot_hold(&self, what: &str) -> Error {
        refusal(match self.base_file() {
            _ if self.is_portable => format!("has {what}, which portable bytecode cannot hold"),
            Some(file) if file.version == self.version && self.version >= version::PROPERTIES => {
                format!("has {what}, which cannot be added to a file of another release; save it with compact=True")
            }
            _ => format!("has {what}, which bytecode version {} cannot hold", self.version),
        })
    }

    pub fn property_section(&mut self) -> Output {
        let (mut out, base) = (Output::default(), self.base_of_properties());
        out.tail.count(base.map_or(0, File::property_count) + self.properties.count);
        match (base, &self.kept) {
            (Some(file), Some(kept)) => {
                blanking::copy_properties(file, |entry| kept.contains_properties(entry), &mut out)
            }
            (Some(file), None) => {
                out.share(file.data.slice(file.property_bounds[0]..file.property_bounds[file.property_count()]));
            }
            (None, _) => {}
        }
        out.append(std::mem::take(&mut self.properties.entries).into());
        out
    }
}

fn is_default(ir: &Ir, property: &PropertyDefinition, value: Attr) -> bool {
    !property.optional && property.default.as_ref().is_some_and(|default| default.matches(ir, value))
}

fn has_native_value(ir: &Ir, definition: &OpDefinition, props: Option<Props>) -> bool {
    let mut slots = definition.native_properties.iter().filter_map(|native| definition.property_slot(&native.name));
    slots.any(|slot| {
        ir.slots(props).get(slot).copied().flatten().is_some_and(|it| !is_default(ir, &definition.properties[slot], it))
    })
}

/// Always in the dense form, which every reader takes.
fn put_segment_sizes(out: &mut Vec<u8>, sizes: impl ExactSizeIterator<Item = i32>) {
    out.flagged(sizes.len() as u64, false);
    sizes.for_each(|size| out.varint(u64::from(size as u32)));
}
