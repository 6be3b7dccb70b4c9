//! Checks one op against its definition, doing once what many ops share.

use super::hooks::{
    Check, CheckSymbolUses, CheckedAsCall, CheckedAsReturn, Verify, VerifyRegions, VerifySignature, VerifySymbolUses,
};
use super::{blocks, calls, require, shapes, signature, symbols};
use crate::ir::{Attr, ErrorKind, HashSet, Id, Ir, Name, Op, OpFields, PropsKind, Result, SymbolTables, Traits};
use crate::schema::{OnCallingThread, OpDefinition};

/// Enough for the signatures that recur, and few enough to stay in the processor's cache.
const MAX_REMEMBERED: usize = 3000;

/// What has to be done for each op of one name.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan<'a> {
    definition: Option<&'a OpDefinition>,
    verify_signature: Option<&'a Check>,
    verify: Option<&'a Check>,
    verify_regions: Option<&'a Check>,
    verify_symbol_uses: Option<&'a CheckSymbolUses>,
    is_checked_as_return: bool,
    /// Whether an op is valid if its signature is.
    is_plain: bool,
    /// Whether it has a user's hook, which may judge the same signature otherwise another time.
    has_user_hook: bool,
    /// Whether its dialect is known, lacks it, and allows no others.
    is_unknown_to_dialect: bool,
}

/// What the walk needs to know about an op that passed.
pub(super) struct Passed {
    pub uses_symbols: bool,
}

/// An op's name, properties, counts and types.
type Signature = (u128, u128);

pub(super) struct OpChecker<'a> {
    ir: &'a Ir,
    /// By name.
    plans: Vec<Option<Plan<'a>>>,
    /// By name. See [`OpChecker::depends_only_on_itself`].
    self_contained: Vec<bool>,
    /// Borrowed from the interner, since a pass leaves most signatures as they were.
    valid: HashSet<Signature>,
    valid_for_now: HashSet<Signature>,
}

impl Drop for OpChecker<'_> {
    fn drop(&mut self) {
        if let Ok(mut kept) = self.ir.valid_signatures.try_lock()
            && kept.len() < self.valid.len()
        {
            std::mem::swap(&mut *kept, &mut self.valid);
        }
    }
}

impl<'a> OpChecker<'a> {
    pub fn new(ir: &'a Ir) -> Self {
        let valid = ir.valid_signatures.try_lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default();
        Self { ir, plans: Vec::new(), self_contained: Vec::new(), valid, valid_for_now: HashSet::new() }
    }

    #[inline(always)]
    fn plan(&mut self, op: Op) -> Result<&Plan<'a>> {
        let index = self.ir.op_name(op).index();
        if !matches!(self.plans.get(index), Some(Some(_))) {
            self.add_plan(op, index)?;
        }
        Ok(self.plans[index].as_ref().expect("the plan was just made"))
    }

    #[cold]
    fn add_plan(&mut self, op: Op, index: usize) -> Result<()> {
        let plan = match self.ir.definition_of(op) {
            Some(definition) => Plan::new(definition),
            None => Plan { is_unknown_to_dialect: is_unknown_to_dialect(self.ir, op)?, ..Plan::default() },
        };
        let count = self.plans.len().max((index + 1).next_multiple_of(32));
        self.plans.resize(count, None);
        self.self_contained.resize(count, false);
        self.self_contained[index] = plan.is_plain && plan.verify_symbol_uses.is_none();
        self.plans[index] = Some(plan);
        Ok(())
    }

    /// All that comes before the ops inside `op`, and for an op with no regions the rest too.
    #[inline(always)]
    pub fn check(&mut self, op: Op) -> Result<Passed> {
        let (ir, plan) = (self.ir, self.plan(op)?);
        let (Plan { is_plain, has_user_hook, .. }, uses_symbols) = (*plan, plan.verify_symbol_uses.is_some());
        if plan.definition.is_some() {
            let signature = signature_of(ir, op);
            let is_known = signature.is_some_and(|signature| self.passed(has_user_hook).contains(&signature));
            if !(is_known && is_plain && ir.op_attributes(op) == Attr::EMPTY_DICTIONARY) {
                let plan = self.plan(op)?;
                plan.check(ir, op, is_known)?;
                if ir.region_count(op) == 0 {
                    plan.check_regions(ir, op)?;
                }
                if let Some(signature) = signature.filter(|_| !is_known) {
                    remember(self.passed(has_user_hook), signature);
                }
            }
        } else {
            plan.check(ir, op, false)?;
        }
        Ok(Passed { uses_symbols })
    }

    /// Whether an op of this name is known to be valid if one with the same signature and attributes is.
    #[inline(always)]
    pub fn depends_only_on_itself(&self, name: Name) -> bool {
        self.self_contained.get(name.index()) == Some(&true)
    }

    pub fn check_moved(&mut self, op: Op) -> Result<()> {
        let (ir, plan) = (self.ir, self.plan(op)?);
        if plan.is_plain && !plan.has_user_hook { Ok(()) } else { plan.check(ir, op, false) }
    }

    pub fn check_alone(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        self.plan(op)?.check(ir, op, false)
    }

    #[inline(always)]
    fn passed(&mut self, has_user_hook: bool) -> &mut HashSet<Signature> {
        if has_user_hook { &mut self.valid_for_now } else { &mut self.valid }
    }

    pub fn check_regions(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        self.plan(op)?.check_regions(ir, op)
    }

    pub fn check_symbol_uses(&mut self, users: impl Iterator<Item = Op>) -> Result<()> {
        let (ir, mut tables) = (self.ir, SymbolTables::default());
        // An unknown op may be a symbol table, so there is no telling what a name means inside one.
        for user in users.filter(|user| ir.nearest_symbol_table(*user).is_some()) {
            tables.has_met_unloaded = false;
            match self.plan(user)?.verify_symbol_uses.map_or(Ok(()), |check| check(ir, user, &mut tables)) {
                Err(error) if tables.has_met_unloaded && error.kind() == ErrorKind::Verify => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }
}

fn remember(passed: &mut HashSet<Signature>, signature: Signature) {
    if passed.len() == MAX_REMEMBERED {
        passed.clear();
    }
    passed.reserve(if passed.is_empty() { 200 } else { 1 });
    passed.insert(signature);
}

/// `None` if the op is too large for its signature to fit.
#[inline(always)]
fn signature_of(ir: &Ir, op: Op) -> Option<Signature> {
    let OpFields { name, props, operands, results, has_structure, .. } = ir.op_fields(op);
    let (regions, successors) = if has_structure { (ir.region_count(op), ir.successors(op).len()) } else { (0, 0) };
    let counts = [operands.len(), results.len(), regions, successors];
    if counts[0] + counts[1] > 5 || counts[2] + counts[3] > usize::from(u8::MAX) {
        return None;
    }
    let (mut first, mut rest) = (0, 0u128);
    for operand in operands {
        (first, rest) = (rest >> 96, rest << 32 | ir.type_of(ir.used_value(operand)).index() as u128);
    }
    for result in results {
        (first, rest) = (rest >> 96, rest << 32 | ir.type_of(result).index() as u128);
    }
    let counts = counts[0] | counts[1] << 8 | counts[2] << 16 | counts[3] << 24;
    let (name, props) = (name.index(), props.map_or(0, |props| props.index()));
    Some(((name as u128) << 96 | (props as u128) << 64 | (counts as u128) << 32 | first, rest))
}

fn is_unknown_to_dialect(ir: &Ir, op: Op) -> Result<bool> {
    let dialect = ir.context().dialect(ir.op_info(op).dialect())?;
    Ok(dialect.is_some_and(|it| !it.allows_unknown_ops && it.op(ir.op_name_text(op)).is_none()))
}

/// Bytecode of another release may have ops that ours lacks.
fn check_is_of_other_release(ir: &Ir, op: Op) -> Result<()> {
    if ir.op_props(op).is_some_and(|props| matches!(ir.props(props), PropsKind::Encoded { .. })) {
        return Ok(());
    }
    let place = format!("found in dialect ('{}') that does not allow unknown operations", ir.op_info(op).dialect());
    Err(ir.plain_error(op, format!("unregistered operation '{}' {place}", ir.op_name_text(op))))
}

impl<'a> Plan<'a> {
    fn new(definition: &'a OpDefinition) -> Self {
        let attachments = &definition.attachments;
        let verify = attachments.get::<Verify>().map(|hook| &*hook.0);
        let verify_regions = attachments.get::<VerifyRegions>().map(|hook| &*hook.0);
        let looks_around = definition.traits.intersects(Traits::TERMINATOR | Traits::SYMBOL | Traits::FUNCTION_LIKE)
            || !(definition.parents.is_empty() && definition.regions.is_empty() && definition.successors.is_empty());
        let as_call = attachments.get::<CheckedAsCall>().map(|_| &calls::check_call as &CheckSymbolUses);
        Self {
            definition: Some(definition),
            verify_signature: attachments.get::<VerifySignature>().map(|hook| &*hook.0),
            verify,
            verify_regions,
            verify_symbol_uses: attachments.get::<VerifySymbolUses>().map(|hook| &*hook.0).or(as_call),
            is_checked_as_return: attachments.get::<CheckedAsReturn>().is_some(),
            is_plain: !looks_around && verify.is_none() && verify_regions.is_none(),
            has_user_hook: attachments.get::<OnCallingThread>().is_some(),
            is_unknown_to_dialect: false,
        }
    }

    /// `is_known` says that an op with the same signature passed.
    #[inline(never)]
    fn check(&self, ir: &Ir, op: Op, is_known: bool) -> Result<()> {
        let Some(definition) = self.definition else {
            return if self.is_unknown_to_dialect { check_is_of_other_release(ir, op) } else { Ok(()) };
        };
        let (traits, is_loaded) = (definition.traits, ir.unloaded_body(op).is_none());
        let has_body = is_loaded && ir.region_count(op) > 0;
        if !is_known {
            signature::check_counts(ir, op, definition)?;
        }
        blocks::check_successors(ir, op)?;
        check_parent(ir, op, &definition.parents)?;
        if has_body {
            blocks::check_region_traits(ir, op, traits)?;
        }
        if !is_known {
            signature::check(ir, op, definition).map_err(|error| ir.blame(op, error))?;
        }
        if has_body {
            blocks::check_block_counts(ir, op, definition)?;
        }
        if !is_known {
            self.verify_signature.map_or(Ok(()), |check| check(ir, op))?;
            shapes::check_traits(ir, op, traits)?;
        }
        check_attribute_names(ir, op)?;
        if !definition.successors.is_empty() {
            blocks::check_branch(ir, op)?;
        }
        if traits.contains(Traits::TERMINATOR) {
            let is_last = ir.op_block(op).is_some() && ir.next_op(op).is_none();
            require!(ir, op, is_last, "must be the last operation in the parent block");
        }
        let has_usual_rules = !traits.contains(Traits::CUSTOM_CALLING_CONVENTION);
        if traits.contains(Traits::SYMBOL) && has_usual_rules {
            symbols::check_symbol(ir, op)?;
        }
        if traits.contains(Traits::FUNCTION_LIKE) && has_usual_rules {
            symbols::check_function(ir, op)?;
        }
        if self.is_checked_as_return {
            calls::check_return(ir, op)?;
        }
        self.verify.filter(|_| is_loaded).map_or(Ok(()), |check| check(ir, op))?;
        // Last, since inference counts on a valid op.
        if is_known || (self.verify.is_some() && !is_loaded) {
            Ok(())
        } else {
            signature::check_inference(ir, op, definition)
        }
    }

    fn check_regions(&self, ir: &Ir, op: Op) -> Result<()> {
        if let Some(terminator) = self.definition.and_then(|definition| definition.implicit_terminator.as_ref()) {
            blocks::check_implicit_terminator(ir, op, terminator)?;
        }
        self.verify_regions.map_or(Ok(()), |check| check(ir, op))
    }
}

fn check_parent(ir: &Ir, op: Op, parents: &[String]) -> Result<()> {
    let parent = || ir.parent_op(op).map(|parent| ir.op_name_text(parent));
    let fits = parents.is_empty() || parent().is_some_and(|parent| parents.iter().any(|name| name == parent));
    let choice = if parents.len() > 1 { "to be one of " } else { "" };
    require!(ir, op, fits, "expects parent op {choice}'{}'", parents.join(", "));
    Ok(())
}

/// Such an attribute would take the property's place when the op is read again.
fn check_attribute_names(ir: &Ir, op: Op) -> Result<()> {
    if ir.op_attributes(op) == Attr::EMPTY_DICTIONARY {
        return Ok(());
    }
    for entry in ir.as_dictionary(ir.op_attributes(op)).unwrap_or_default() {
        let name = ir.bytes(entry.name);
        let mut native = ir.definition_of(op).into_iter().flat_map(|definition| &definition.native_properties);
        let is_free = ir.op_info(op).property_slot(name).is_none() || native.any(|it| it.name.as_bytes() == name);
        require!(
            ir,
            op,
            is_free,
            "has a discardable attribute with the name of its property '{}'",
            ir.lossy(entry.name)
        );
    }
    Ok(())
}
