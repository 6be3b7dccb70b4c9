//! An op's name, properties and attributes: choosing the layout that the file's writer used, or none.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::decoder::{Decoder, List, invalid};
use crate::bytecode::codes::REFERENCE_RELEASE;
use crate::bytecode::file::Cursor;
use crate::bytecode::layout::{Encoding, Field, LISTED_RELEASES, Layout, ListedLayouts};
use crate::bytecode::{DialectBytecode, DialectVersion, Releases};
use crate::ir::{
    Attr, AttrKind, Encoded, Error, ErrorKind, Ir, Name, NameInfo, NamedAttr, Props, PropsKind, Result, Type,
};
use crate::schema::{AttrConstraint, NativeEncoding, OPERAND_SEGMENT_SIZES, OpDefinition};

/// The index of the opaque properties of an op that has none, but must not be interpreted either.
pub const NO_ENTRY: u32 = u32::MAX;

/// The indices that an op gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HeaderKey {
    pub name: u32,
    pub properties: Option<u32>,
    pub attributes: Option<u32>,
}

impl Hash for HeaderKey {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.name, self.properties.unwrap_or(u32::MAX), self.attributes.unwrap_or(u32::MAX)).hash(state);
    }
}

/// What they stand for.
#[derive(Clone, Copy)]
pub struct Header {
    pub name: Name,
    pub props: Option<Props>,
    pub attributes: Attr,
    /// Whether the entry of properties gives exactly `props`, so that a writer can refer to it again.
    pub is_from_entry: bool,
}

pub(super) struct ResolvedName {
    info: Arc<NameLayouts>,
    /// Most ops repeat the header of the last of their name.
    last: Option<(HeaderKey, Header)>,
}

struct NameLayouts {
    name: Name,
    definition: Option<Arc<OpDefinition>>,
    listed: ListedLayouts,
    /// That of the file, if the table covers it.
    release: Option<u32>,
    /// Whether the definition is known to be the one that the file's writer had.
    is_certain: bool,
    /// Whether we know the dialect but not the op, which the file's release may well have.
    is_of_other_release: bool,
}

impl NameLayouts {
    /// Those that the file's release should use, or else all others.
    fn layouts(&self, are_expected: bool) -> impl Iterator<Item = &Layout> {
        let is_of_release = |(writer, _): &(u32, Layout)| Some(*writer) == self.release;
        let expects_own = self.release.is_some() && !self.listed.iter().any(is_of_release);
        let own = self.definition.as_deref().filter(|_| expects_own == are_expected).map(Layout::of);
        self.listed.iter().filter(move |it| is_of_release(it) == are_expected).map(|(_, layout)| layout).chain(own)
    }
}

/// The fields that an entry has a value for.
type Fields<'a> = SmallVec<[(&'a Field, Attr); 6]>;

impl Decoder<'_> {
    #[inline]
    pub(super) fn header(&mut self, key: HeaderKey, at: Cursor) -> Result<Header> {
        match &self.decoded.op_names[key.name as usize] {
            Some(ResolvedName { last: Some((last, header)), .. }) if *last == key => Ok(*header),
            _ => self.find_header(key, at),
        }
    }

    fn find_header(&mut self, key: HeaderKey, at: Cursor) -> Result<Header> {
        let header = match self.decoded.headers.get(&key) {
            Some(header) => *header,
            None => {
                let header = self.decode_header(key, at)?;
                self.decoded.headers.insert(key, header);
                header
            }
        };
        if let Some(name) = &mut self.decoded.op_names[key.name as usize] {
            name.last = Some((key, header));
        }
        Ok(header)
    }

    fn resolve_name(&mut self, index: usize) -> Result<Arc<NameLayouts>> {
        if let Some(resolved) = &self.decoded.op_names[index] {
            return Ok(resolved.info.clone());
        }
        let entry = self.file.op_names[index];
        self.check_dialect(&self.file.dialects[entry.dialect].name)?;
        let text = self.file.op_name_text(entry);
        if text.is_empty() || text.contains('\0') {
            return Err(Error::new(
                ErrorKind::Bytecode,
                format!("an op's name cannot be empty or hold a NUL: {text:?}"),
            ));
        }
        let dialect = text.split_once('.').map_or(Ok(None), |(dialect, _)| self.dialect(dialect))?;
        let definition = dialect.as_ref().and_then(|dialect| dialect.op(&text).cloned());
        if definition.is_none() && !self.source.allows_unregistered_dialects {
            let fault = match &dialect {
                None => Some(format!(
                    "'{text}' belongs to no dialect; if this is intended, use --allow-unregistered-dialect"
                )),
                Some(dialect) => dialect.defines_all_ops.then(|| dialect.unknown_op_message(&text)),
            };
            fault.map_or(Ok(()), |fault| Err(Error::new(ErrorKind::Bytecode, fault)))?;
        }
        let release = self.file.release.filter(|release| LISTED_RELEASES.contains(release));
        let releases = dialect.as_deref().and_then(DialectBytecode::of).map(|it| it.releases);
        let is_certain =
            definition.is_some() && release == Some(REFERENCE_RELEASE) && !matches!(releases, Some(Releases::Apart));
        let listed =
            if is_certain { Arc::default() } else { Layout::listed(self.ir.context(), &text, definition.as_deref()) };
        let name = match &definition {
            Some(definition) => self.ir.registered_name(definition),
            None => self.ir.intern_name(&NameInfo::unregistered(&text)),
        };
        let is_of_other_release = definition.is_none()
            && release != Some(REFERENCE_RELEASE)
            && dialect.is_some_and(|dialect| !dialect.allows_unknown_ops);
        let info = Arc::new(NameLayouts { name, definition, listed, release, is_certain, is_of_other_release });
        self.decoded.op_names[index] = Some(ResolvedName { info: info.clone(), last: None });
        Ok(info)
    }

    fn decode_header(&mut self, key: HeaderKey, at: Cursor) -> Result<Header> {
        let info = self.resolve_name(key.name as usize)?;
        let attributes = key.attributes.map_or(Ok(Attr::EMPTY_DICTIONARY), |index| self.attr_at(index as usize))?;
        if self.ir.as_dictionary(attributes).is_none() {
            return Err(at.error("an op's attributes are not a dictionary"));
        }
        let mut header = Header { name: info.name, props: None, attributes, is_from_entry: false };
        match key.properties {
            Some(index) if self.file.op_names[key.name as usize].was_registered => {
                self.fill_from_fields(&mut header, &info, index)?;
                // The entry is a list of fields, which an op that has a dictionary in their place cannot use.
                if header.name != info.name
                    && matches!(header.props.map(|it| self.ir.props(it)), Some(PropsKind::Attribute(_)))
                {
                    return Ok(header);
                }
            }
            Some(index) => {
                let given = self.attr(&mut self.file.properties(index as usize)?)?;
                self.fill_from_dictionaries(&mut header, Some(given), at)?;
            }
            None if info.is_of_other_release && self.file.op_names[key.name as usize].was_registered => {
                self.keep_opaque(&mut header, NO_ENTRY, &[])?;
            }
            None => self.fill_from_dictionaries(&mut header, None, at)?,
        }
        header.is_from_entry = key.properties.is_some() && header.attributes == attributes;
        Ok(header)
    }

    fn fill_from_dictionaries(&self, header: &mut Header, given: Option<Attr>, at: Cursor) -> Result<()> {
        let given = given.map(|given| self.retire_properties(header, given)).transpose()?;
        let sort = |name, given| self.ir.sort_attributes(name, given, header.attributes).map_err(|it| invalid(at, &it));
        let mut sorted = sort(header.name, given)?;
        // An op that has to stay unregistered keeps both dictionaries whole.
        let unshadowed = given.map(|given| self.unshadowed(header, given));
        if sorted.0 == header.name && unshadowed != given {
            sorted = sort(header.name, unshadowed)?;
            if sorted.0 != header.name {
                sorted = sort(sorted.0, given)?;
            }
        }
        (header.name, header.props, header.attributes) = sorted;
        Ok(())
    }

    /// As in MLIR, an inherent attribute in the op's dictionary counts before the same one in its properties.
    fn unshadowed(&self, header: &Header, properties: Attr) -> Attr {
        let Some(definition) = self.ir.op_definition(header.name) else { return properties };
        let names =
            self.ir.as_dictionary(header.attributes).unwrap_or_default().iter().map(|it| self.ir.bytes(it.name));
        let is_native = |name: &[u8]| definition.native_properties.iter().any(|it| it.name.as_bytes() == name);
        names
            .filter(|name| !is_native(name) && self.ir.dictionary_get(properties, name).is_some())
            .fold(properties, |rest, name| self.ir.dictionary_with(rest, name, None))
    }

    /// What an older version of a dialect had as a property becomes a discardable attribute, for its upgrade to find.
    /// Gives the other properties.
    fn retire_properties(&self, header: &mut Header, mut given: Attr) -> Result<Attr> {
        let (ir, info) = (&*self.ir, self.ir.name(header.name));
        let entries = ir.as_dictionary(given).filter(|_| info.is_registered()).unwrap_or_default();
        for entry in entries.iter().filter(|entry| info.property_slot(ir.bytes(entry.name)).is_none()) {
            if ir.context().dialect(info.dialect())?.is_some_and(|it| it.attachments.get::<DialectVersion>().is_some())
            {
                let name = ir.bytes(entry.name);
                let value = ir.dictionary_get(header.attributes, name).unwrap_or(entry.value);
                header.attributes = ir.dictionary_with(header.attributes, name, Some(value));
                given = ir.dictionary_with(given, name, None);
            }
        }
        Ok(given)
    }

    fn fill_from_fields(&mut self, header: &mut Header, info: &NameLayouts, index: u32) -> Result<()> {
        let entry = self.file.properties(index as usize)?;
        let fitted = self.fit_layout(info, entry)?;
        let Some(definition) = &info.definition else {
            return self.keep_opaque(header, index, &fitted.map(|(fields, _)| fields).unwrap_or_default());
        };
        let fields = match fitted {
            Some((fields, layout)) if layout.is_complete => fields,
            Some((fields, _)) => return self.keep_opaque(header, index, &fields),
            None if info.is_certain => {
                return Err(
                    entry.error(format_args!("the properties of '{}' do not fit its definition", definition.name))
                );
            }
            None => return self.keep_opaque(header, index, &[]),
        };
        let mut slots = List::from_elem(None, definition.properties.len());
        for &(Field { name, slot, .. }, value) in &fields {
            match *slot {
                Some(slot) => slots[slot] = Some(value),
                None if is_empty_flags(self.ir, value) => {}
                // A field that only another release has. On a module or a function it can wait among the discardable
                // attributes, where that release finds it again. Any other op might be folded without regard to it.
                None if definition.takes_unknown_properties() => {
                    header.attributes = self.ir.dictionary_with(header.attributes, &**name, Some(value));
                }
                None => return self.keep_opaque(header, index, &fields),
            }
        }
        header.props = self.ir.props_with_defaults(definition, &slots)?;
        if header.attributes == Attr::EMPTY_DICTIONARY && !self.ir.has_unknown_case(definition, &slots) {
            return Ok(());
        }
        self.fill_from_dictionaries(header, header.props.map(|props| self.ir.props_attr(header.name, props)), entry)
    }

    /// Shows `look` the layout of `entry` for an op of this name, if there is one.
    pub(super) fn with_layout<T>(
        &mut self,
        name: u32,
        entry: Cursor,
        look: impl FnOnce(&Layout) -> T,
    ) -> Result<Option<T>> {
        let info = self.resolve_name(name as usize)?;
        let certain = info.layouts(true).next().filter(|_| info.is_certain);
        let layout = if certain.is_some() { certain } else { self.fit_layout(&info, entry)?.map(|(_, layout)| layout) };
        Ok(layout.map(look))
    }

    /// The fields of `entry`, and its layout. `None` unless the layouts that fit agree.
    fn fit_layout<'l>(&mut self, info: &'l NameLayouts, entry: Cursor) -> Result<Option<(Fields<'l>, &'l Layout)>> {
        for are_expected in [true, false] {
            let mut fitted: Option<(Fields, &Layout)> = None;
            for layout in info.layouts(are_expected) {
                let fields = match self.fields(layout, info.definition.as_deref(), entry) {
                    Ok(fields) if info.is_certain || self.are_plausible(&fields, info.definition.as_deref()) => fields,
                    Err(error) if info.is_certain || !self.may_be_other_form(&error) => return Err(error),
                    _ => continue,
                };
                match &fitted {
                    Some((earlier, _)) if !earlier.iter().map(by_name).eq(fields.iter().map(by_name)) => {
                        return Ok(None);
                    }
                    Some(_) => {}
                    None => fitted = Some((fields, layout)),
                }
            }
            if fitted.is_some() {
                return Ok(fitted);
            }
        }
        Ok(None)
    }

    fn fields<'l>(
        &mut self,
        layout: &'l Layout,
        definition: Option<&OpDefinition>,
        mut cursor: Cursor,
    ) -> Result<Fields<'l>> {
        let (mut fields, version) = (Fields::new(), self.file.version);
        for field in layout.in_order(version) {
            let value = match field.encoding(version) {
                Encoding::Required => Some(self.attr(&mut cursor)?),
                Encoding::Optional => self.optional_attr(&mut cursor)?,
                Encoding::SegmentSizes => {
                    let is_operands = &*field.name == OPERAND_SEGMENT_SIZES;
                    let count = definition.map(|it| if is_operands { it.operands.len() } else { it.results.len() });
                    let sizes = segment_sizes(&mut cursor, count)?;
                    count.map(|_| self.ir.i32_array_attr(&sizes))
                }
                Encoding::Native(encoding) => self.native(encoding, &mut cursor)?,
            };
            value.into_iter().for_each(|value| fields.push((field, value)));
        }
        if layout.is_complete { cursor.expect_end().map(|()| fields) } else { Ok(fields) }
    }

    fn native(&mut self, encoding: &NativeEncoding, cursor: &mut Cursor) -> Result<Option<Attr>> {
        let (item, count) = match encoding {
            NativeEncoding::Unit => return Ok((cursor.byte()? != 0).then_some(Attr::UNIT)),
            NativeEncoding::Bool => return Ok(Some(Attr::bool(cursor.byte()? != 0))),
            NativeEncoding::Integer(width) => {
                return Ok(Some(self.ir.i64_attr(Type::signless(*width), cursor.varint()? as i64)));
            }
            NativeEncoding::String => {
                let value = self.string(cursor)?;
                return Ok(Some(self.ir.intern_attr(AttrKind::String { value, ty: Type::NONE })));
            }
            NativeEncoding::Optional(item) => (item, usize::from(cursor.byte()? != 0)),
            NativeEncoding::Array(item) => (item, cursor.count()?),
        };
        let items = (0..count).map(|_| Ok(self.native(item, cursor)?.unwrap_or(Attr::FALSE)));
        let items = items.collect::<Result<List<Attr>>>()?;
        Ok(Some(self.ir.array_attr(&items)))
    }

    pub(super) fn optional_attr(&mut self, cursor: &mut Cursor) -> Result<Option<Attr>> {
        match cursor.flagged()? {
            (index, true) => self.attr_at(cursor.check_index(index, self.file.attrs.count, "attribute")?).map(Some),
            (0, false) => Ok(None),
            _ => Err(cursor.error("expected an optional attribute")),
        }
    }

    /// Whether each field holds the kind of attribute that it should.
    fn are_plausible(&self, fields: &Fields, definition: Option<&OpDefinition>) -> bool {
        fields.iter().all(|&(field, value)| {
            let property = definition.zip(field.slot).map(|(definition, slot)| &definition.properties[slot]);
            match (&*field.name, self.ir.attr(value), property) {
                (_, AttrKind::Encoded(_), _) => true,
                (_, _, Some(property)) => property.constraint.admits(self.ir, value),
                ("sym_name" | "sym_visibility", kind, _) => matches!(kind, AttrKind::String { .. }),
                ("callee", kind, _) => matches!(kind, AttrKind::SymbolRef { .. } | AttrKind::String { .. }),
                ("function_type", kind, _) => matches!(kind, AttrKind::Type(_)),
                ("arg_attrs" | "res_attrs", kind, _) => matches!(kind, AttrKind::Array(_)),
                _ => true,
            }
        })
    }

    /// Makes the op an unregistered one, so that nothing interprets it, whose properties are the entry at `index`.
    fn keep_opaque(&mut self, header: &mut Header, index: u32, fields: &[(&Field, Attr)]) -> Result<()> {
        let mut known = List::new();
        for &(field, value) in fields {
            let name = &*field.name;
            let value = self.ir.dictionary_get(header.attributes, name).unwrap_or(value);
            known.push(NamedAttr { name: self.ir.intern_str(name), value });
        }
        let bytes = if index == NO_ENTRY { 0..0 } else { self.file.properties(index as usize)?.rest() };
        let (info, bytes) = (self.ir.name(header.name), self.file.opaque_bytes(bytes));
        let entry =
            Encoded { origin: self.file.origin, index, dialect: self.ir.intern_str(info.dialect()), bytes: &bytes };
        header.props = Some(self.ir.intern_props(PropsKind::Encoded { entry, known: self.ir.dictionary_attr(&known) }));
        header.name = self.ir.intern_name(&NameInfo::unregistered(&info.text));
        self.decoded.has_opaque_entries = true;
        Ok(())
    }
}

fn by_name<'a>(&(field, value): &(&'a Field, Attr)) -> (&'a str, Attr) {
    (&field.name, value)
}

/// Whether `value` is a set of flags, such as `fastmath`, with none set. That asks nothing of an op.
fn is_empty_flags(ir: &Ir, value: Attr) -> bool {
    let AttrKind::Dialect { name, parameters: &[Some(flags)] } = ir.attr(value) else { return false };
    let constraint = ir.parametric_definition(name).and_then(|it| it.parameters.first()).map(|it| it.constraint.bare());
    matches!(constraint, Some(AttrConstraint::Enum(cases)) if cases.separator.is_some()) && ir.as_i64(flags) == Some(0)
}

/// The sizes of `count` groups. If their number is not known, they are only passed over.
fn segment_sizes(cursor: &mut Cursor, count: Option<usize>) -> Result<List<i32>> {
    let (listed, is_sparse) = cursor.flagged()?;
    let listed = cursor.check_count(listed)?;
    let index_bits = if is_sparse && listed > 0 { cursor.index(9, "width of a segment's index")? } else { 0 };
    let mut sizes = List::from_elem(0, count.unwrap_or(0));
    for position in 0..listed {
        let both = cursor.varint()?;
        let position = if is_sparse { both & ((1 << index_bits) - 1) } else { position as u64 };
        if let Some(count) = count {
            sizes[cursor.check_index(position, count, "segment")?] = (both >> index_bits) as i32;
        }
    }
    match count {
        Some(count) if !is_sparse && listed != count => Err(cursor.error(format_args!("expected {count} segments"))),
        _ => Ok(sizes),
    }
}
