//! Parses an op by its format. The text may give the groups in any order, so they are put in place at the end.

use smallvec::SmallVec;

use super::{Choice, Element, OpFormat, region_arity, successor_arity};
use crate::ir::{Attr, Block, Region, Result, Traits, Type};
use crate::schema::{Arity, OpDefinition, Side};
use crate::text::format::spelling::TypeSpelling;
use crate::text::parser::{OpState, Operand, Parser};

/// The operands and types that the text gave for one group, as positions in the lists of a [`Reading`].
#[derive(Clone, Copy, Default)]
pub(super) struct Runs {
    pub operands: (u32, u32),
    pub types: (u32, u32),
}

pub(super) struct Reading<'r, 'a> {
    pub format: &'r OpFormat,
    pub definition: &'r OpDefinition,
    pub parser: &'r mut Parser<'a>,
    pub state: &'r mut OpState,
    pub runs: &'r mut [Runs],
    pub operands: SmallVec<[Operand; 4]>,
    pub types: SmallVec<[Type; 8]>,
    /// Each with its group.
    pub regions: Vec<(Option<usize>, Region)>,
    pub successors: SmallVec<[(Option<usize>, Block); 2]>,
}

impl OpFormat {
    pub fn parse(&self, definition: &OpDefinition, parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let (mut few, mut many) = ([Runs::default(); 8], Vec::new());
        let runs = few.get_mut(..self.groups.len()).unwrap_or_else(|| {
            many.resize(self.groups.len(), Runs::default());
            &mut many
        });
        let mut reading = Reading {
            format: self,
            definition,
            parser,
            state,
            runs,
            operands: SmallVec::new(),
            types: SmallVec::new(),
            regions: Vec::new(),
            successors: SmallVec::new(),
        };
        reading.elements(&self.elements)?;
        reading.finish()
    }
}

#[inline]
fn run<T>(list: &[T], (start, end): (u32, u32)) -> &[T] {
    &list[start as usize..end as usize]
}

impl Reading<'_, '_> {
    #[inline]
    pub fn operands_of(&self, group: usize) -> &[Operand] {
        run(&self.operands, self.runs[group].operands)
    }

    #[inline]
    pub fn types_of(&self, group: usize) -> &[Type] {
        run(&self.types, self.runs[group].types)
    }

    pub fn set_types(&mut self, group: usize, types: impl IntoIterator<Item = Type>) {
        let start = self.types.len() as u32;
        types.into_iter().for_each(|ty| self.types.push(ty));
        self.runs[group].types = (start, self.types.len() as u32);
    }

    pub fn set_inner_sizes(&mut self, group: usize, sizes: &[i32]) {
        if let Some(slot) = self.format.groups[group].inner_sizes {
            self.state.properties[slot] = Some(self.parser.ir.i32_array_attr(sizes));
        }
    }

    fn elements(&mut self, elements: &[Element]) -> Result<()> {
        for element in elements {
            match element {
                Element::Space(_) => {}
                Element::Literal(literal) => literal.parse(self.parser)?,
                Element::Operands(group) => self.operand_group(*group)?,
                Element::Types(group, spelling) => self.type_group(*group, spelling)?,
                Element::AttrDict { has_keyword: false } => self.parser.optional_attr_dict(self.state)?,
                Element::Optional(choice) => self.choice(choice)?,
                _ => self.rare_element(element)?,
            }
        }
        Ok(())
    }

    /// Kept apart so that the loop over the usual elements stays small.
    #[inline(never)]
    fn rare_element(&mut self, element: &Element) -> Result<()> {
        match element {
            Element::Property { slot, spelling, may_be_absent } => {
                if !may_be_absent || spelling.is_next(self.parser) {
                    let value = spelling.parse(self.parser, &self.definition.properties[*slot].name)?;
                    self.state.properties[*slot] = Some(value);
                }
            }
            Element::Flag(slot) => self.state.properties[*slot] = Some(Attr::UNIT),
            &Element::FunctionalType { inputs, results } => {
                let start = self.types.len() as u32;
                let middle = self.parser.functional_type(&mut self.types)? as u32;
                self.runs[inputs].types = (start, middle);
                self.runs[results].types = (middle, self.types.len() as u32);
            }
            &Element::Regions(group) => self.list(region_arity(self.definition, group), element, |reading| {
                let region = reading.parser.region(&[])?;
                reading.add_region(group, region)
            })?,
            &Element::Successors(group) => self.list(successor_arity(self.definition, group), element, |reading| {
                reading.parser.successor().map(|block| reading.successors.push((group, block)))
            })?,
            Element::AttrDict { .. } => self.parser.optional_attr_dict_with_keyword(self.state)?,
            Element::PropDict => self.prop_dict()?,
            Element::Custom { directive, fields } => self.custom(directive, fields)?,
            Element::Oilist(clauses) => self.oilist(clauses)?,
            _ => self.elements(std::slice::from_ref(element))?,
        }
        Ok(())
    }

    #[inline]
    fn is_next(&mut self, element: &Element) -> bool {
        let parser = &mut *self.parser;
        match element {
            Element::Literal(literal) => literal.is_next(parser),
            Element::Property { spelling, .. } => spelling.is_next(parser),
            Element::Operands(group) | Element::Types(group, _) if self.format.groups[*group].inner_sizes.is_some() => {
                parser.at("(")
            }
            Element::Operands(_) => parser.at_operand() && !parser.at_next_op(),
            Element::Types(_, spelling) => spelling.is_next(parser),
            Element::FunctionalType { .. } => parser.at("("),
            Element::Regions(_) => parser.at("{"),
            Element::Successors(_) => parser.at_successor(),
            _ => false,
        }
    }

    #[inline]
    fn choice(&mut self, choice: &Choice) -> Result<()> {
        let guard = choice.then.iter().position(|element| !element.is_white_space()).unwrap_or(0);
        let rest = match &choice.then[guard] {
            Element::Custom { directive, fields } => self.optional_custom(directive, fields)?.then_some(guard + 1),
            element => self.is_next(element).then_some(guard),
        };
        match rest {
            Some(rest) => self.elements(&choice.then[rest..]),
            None if choice.otherwise.is_empty() => Ok(()),
            None => self.elements(&choice.otherwise),
        }
    }

    fn oilist(&mut self, clauses: &[Choice]) -> Result<()> {
        let mut was_read = vec![false; clauses.len()];
        while let Some(clause) = clauses.iter().position(|clause| self.is_next(&clause.then[0])) {
            if let (true, Element::Literal(keyword)) = (was_read[clause], &clauses[clause].then[0]) {
                let position = self.parser.position();
                return Err(self.parser.error(position, format!("`{}` clause can appear at most once", keyword.text)));
            }
            was_read[clause] = true;
            self.elements(&clauses[clause].then)?;
        }
        Ok(())
    }

    /// As many items as `arity` allows, with commas between them. `element` tells whether there is a first.
    fn list(&mut self, arity: Arity, element: &Element, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let mut has_more = arity == Arity::Single || self.is_next(element);
        while has_more {
            item(self)?;
            has_more = arity == Arity::Variadic && self.parser.eat(",");
        }
        Ok(())
    }

    #[inline]
    fn operand_group(&mut self, group: usize) -> Result<()> {
        let start = self.operands.len() as u32;
        match self.format.groups[group].arity {
            Arity::Single => self.operands.push(self.parser.operand()?),
            _ => self.operand_list(group)?,
        }
        self.runs[group].operands = (start, self.operands.len() as u32);
        Ok(())
    }

    fn operand_list(&mut self, group: usize) -> Result<()> {
        let (arity, element) = (self.format.groups[group].arity, Element::Operands(group));
        if self.format.groups[group].inner_sizes.is_none() {
            return self.list(arity, &element, |reading| reading.parser.operand().map(|it| reading.operands.push(it)));
        }
        let mut sizes = Vec::new();
        self.list(arity, &element, |Self { parser, operands, .. }| {
            let before = operands.len();
            parser.list("(", ")", |parser| parser.operand().map(|operand| operands.push(operand)))?;
            sizes.push((operands.len() - before) as i32);
            Ok(())
        })?;
        self.set_inner_sizes(group, &sizes);
        Ok(())
    }

    #[inline]
    fn type_group(&mut self, group: usize, spelling: &TypeSpelling) -> Result<()> {
        let start = self.types.len() as u32;
        match self.format.groups[group].arity {
            Arity::Single => self.types.push(spelling.parse(self.parser)?),
            _ => self.type_list(group)?,
        }
        self.runs[group].types = (start, self.types.len() as u32);
        Ok(())
    }

    fn type_list(&mut self, group: usize) -> Result<()> {
        let is_nested = self.format.groups[group].inner_sizes.is_some();
        let element = Element::Types(group, TypeSpelling::default());
        self.list(self.format.groups[group].arity, &element, |Self { parser, types, .. }| {
            let mut ty = |parser: &mut Parser<'_>| parser.ty().map(|ty| types.push(ty));
            if is_nested { parser.list("(", ")", ty) } else { ty(parser) }
        })
    }

    /// Supplies the block and the terminator that the text may leave out.
    pub fn add_region(&mut self, group: Option<usize>, region: Region) -> Result<()> {
        self.regions.push((group, region));
        if let Some(terminator) = &self.definition.implicit_terminator {
            self.parser.ensure_terminator(region, terminator, self.state.location)?;
        } else if self.definition.traits.contains(Traits::SINGLE_BLOCK) {
            self.parser.ensure_block(region);
        }
        Ok(())
    }

    fn prop_dict(&mut self) -> Result<()> {
        if !self.parser.eat("<") {
            return Ok(());
        }
        let (interner, position) = (self.parser.interner(), self.parser.position());
        let entries = interner.as_dictionary(self.parser.attribute()?);
        for entry in entries.ok_or_else(|| self.parser.error(position, "expected a dictionary of properties"))? {
            let name = interner.lossy(entry.name);
            let slot = self.definition.property_slot(&name);
            let slot = slot.ok_or_else(|| self.parser.error(position, format!("has no property '{name}'")))?;
            self.state.properties[slot] = Some(entry.value);
        }
        self.parser.expect(">")
    }

    #[inline]
    fn finish(&mut self) -> Result<()> {
        let (format, definition) = (self.format, self.definition);
        self.infer_types()?;
        let operand_groups = 0..definition.operands.len();
        let result_groups = operand_groups.end..format.whole(Side::Operands);
        if format.has_all_operands || format.has_all_operand_types {
            self.resolve_as_one()?;
        } else {
            for group in operand_groups.clone() {
                let (operands, types) =
                    (run(&self.operands, self.runs[group].operands), run(&self.types, self.runs[group].types));
                match (operands, types) {
                    (&[operand], &[ty]) => self.state.operands.push(self.parser.resolve(operand, ty)?),
                    _ => {
                        let position = operands.first().map_or(self.state.position, |first| first.position);
                        self.parser.resolve_all(operands, types, position, &mut self.state.operands)?;
                    }
                }
            }
        }
        let whole = format.whole(Side::Results);
        for group in if format.has_all_result_types { whole..whole + 1 } else { result_groups.clone() } {
            run(&self.types, self.runs[group].types).iter().for_each(|ty| self.state.result_types.push(*ty));
        }
        if let Some(slot) = format.operand_sizes {
            let sizes: SmallVec<[i32; 8]> = operand_groups.map(|group| self.operands_of(group).len() as i32).collect();
            self.state.properties[slot] = Some(self.parser.ir.i32_array_attr(&sizes));
        }
        if let Some(slot) = format.result_sizes {
            let sizes: SmallVec<[i32; 8]> = result_groups.map(|group| self.types_of(group).len() as i32).collect();
            self.state.properties[slot] = Some(self.parser.ir.i32_array_attr(&sizes));
        }
        if !definition.properties.is_empty() && !definition.operands.iter().all(|it| it.inner_sizes.is_none()) {
            self.fill_inner_sizes();
        }
        if !definition.regions.is_empty() || !definition.successors.is_empty() {
            self.finish_structure();
        }
        if definition.infers_results && !format.open_types.is_empty() { self.infer_results() } else { Ok(()) }
    }

    /// A variadic of variadics that the text left out has no inner lists.
    fn fill_inner_sizes(&mut self) {
        for slot in self.format.groups.iter().filter_map(|group| group.inner_sizes) {
            if self.format.elided.contains(&self.definition.properties[slot].name) {
                self.state.properties[slot].get_or_insert_with(|| self.parser.ir.i32_array_attr(&[]));
            }
        }
    }

    /// Pairs all operands with all types, where the text gives one of them without groups.
    fn resolve_as_one(&mut self) -> Result<()> {
        let groups = |is_whole| {
            let whole = self.format.whole(Side::Operands);
            if is_whole { whole..whole + 1 } else { 0..self.definition.operands.len() }
        };
        let (mut operands, mut types) = (SmallVec::<[Operand; 8]>::new(), SmallVec::<[Type; 8]>::new());
        groups(self.format.has_all_operands).for_each(|group| operands.extend_from_slice(self.operands_of(group)));
        groups(self.format.has_all_operand_types).for_each(|group| types.extend_from_slice(self.types_of(group)));
        let position = operands.first().map_or(self.state.position, |first| first.position);
        self.parser.resolve_all(&operands, &types, position, &mut self.state.operands)
    }

    fn finish_structure(&mut self) {
        if self.regions.iter().all(|(group, _)| group.is_some()) {
            for (group, _) in self.definition.regions.iter().enumerate().filter(|(_, it)| it.arity == Arity::Single) {
                if self.regions.iter().all(|(given, _)| *given != Some(group)) {
                    self.regions.push((Some(group), self.parser.ir.create_region()));
                }
            }
        }
        self.regions.sort_by_key(|(group, _)| *group);
        self.state.regions.extend(self.regions.iter().map(|(_, region)| *region));
        self.successors.sort_by_key(|(group, _)| *group);
        self.state.successors.extend(self.successors.iter().map(|(_, block)| *block));
    }
}
