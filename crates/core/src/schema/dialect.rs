//! A dialect, and its definitions of types and attributes.

use std::sync::Arc;

use serde::Deserialize;

use super::{Attachments, AttrConstraint, Literal, Matcher, OpDefinition, TypeConstraint};
use crate::ir::{Attr, Error, ErrorKind, HashMap, Interner, Ir, Name, NameInfo, Result, Traits, stack};

#[derive(Clone, Debug, Default, Deserialize)]
pub struct DialectDefinition {
    pub name: String,
    #[serde(default)]
    pub ops: OpDefinitions,
    #[serde(default)]
    pub types: Vec<Arc<ParametricDefinition>>,
    #[serde(default)]
    pub attributes: Vec<Arc<ParametricDefinition>>,
    /// Those that the operands and results of `ops` share.
    #[serde(default)]
    pub constraints: Vec<TypeConstraint>,
    /// Whether an op of this dialect that it does not define is kept as unregistered, and not refused.
    #[serde(default)]
    pub allows_unknown_ops: bool,
    /// Whether a type or an attribute of this dialect that it does not define is kept as text, and not refused.
    #[serde(default)]
    pub allows_unknown_types: bool,
    /// Whether it defines every op of its release. Any other is misspelled or of another release, and so is kept only
    /// where ops of unknown dialects are.
    #[serde(skip)]
    pub defines_all_ops: bool,
    #[serde(skip)]
    pub attachments: Arc<Attachments>,
}

/// The ops of a dialect, in order and by name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<Arc<OpDefinition>>")]
pub struct OpDefinitions {
    list: Vec<Arc<OpDefinition>>,
    positions: HashMap<Arc<str>, usize>,
}

impl OpDefinitions {
    pub fn push(&mut self, op: Arc<OpDefinition>) {
        self.positions.entry(op.name.as_str().into()).or_insert(self.list.len());
        self.list.push(op);
    }
}

impl From<Vec<Arc<OpDefinition>>> for OpDefinitions {
    fn from(list: Vec<Arc<OpDefinition>>) -> Self {
        let positions = list.iter().enumerate().rev().map(|(position, op)| (op.name.as_str().into(), position));
        Self { positions: positions.collect(), list }
    }
}

impl std::ops::Deref for OpDefinitions {
    type Target = [Arc<OpDefinition>];

    fn deref(&self) -> &Self::Target {
        &self.list
    }
}

impl<'a> IntoIterator for &'a OpDefinitions {
    type Item = &'a Arc<OpDefinition>;
    type IntoIter = std::slice::Iter<'a, Arc<OpDefinition>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl DialectDefinition {
    pub fn from_json(json: &[u8]) -> Result<Self> {
        let bad = |fault: String| Error::new(ErrorKind::Definition, format!("bad schema: {fault}"));
        let mut dialect: Self =
            stack::with_ample_room(|| serde_json::from_slice(json)).map_err(|error| bad(error.to_string()))?;
        let ops = dialect.ops.list.iter_mut().filter_map(Arc::get_mut);
        for group in ops.flat_map(|op| op.operands.iter_mut().chain(&mut op.results)) {
            if let Some(at) = group.shared {
                group.constraint =
                    dialect.constraints.get(at).ok_or_else(|| bad(format!("no constraint {at}")))?.clone();
            }
        }
        Ok(dialect)
    }

    /// An op by its full name.
    pub fn op(&self, name: &str) -> Option<&Arc<OpDefinition>> {
        self.ops.positions.get(name).map(|position| &self.ops[*position])
    }

    /// Whether an op that the dialect does not define is kept as unregistered.
    pub fn keeps_unknown_ops(&self, allow_unregistered_dialects: bool) -> bool {
        self.allows_unknown_ops && (allow_unregistered_dialects || !self.defines_all_ops)
    }

    /// Why a file may not have the op `name` unless ops of unknown dialects are allowed.
    pub fn unknown_op_message(&self, name: &str) -> String {
        format!(
            "unregistered operation '{name}' found in dialect ('{}') that does not allow unknown operations; if it is \
             of another release, use --allow-unregistered-dialect",
            self.name
        )
    }
}

/// A dialect's type or attribute: a name with parameters, each an attribute.
#[derive(Debug, Deserialize)]
pub struct ParametricDefinition {
    /// With the dialect's prefix.
    pub name: String,
    #[serde(default)]
    pub parameters: Vec<Parameter>,
    /// Whether it takes any number of any attributes, and declares no `parameters`.
    #[serde(default)]
    pub variadic: bool,
    /// The assembly format of what follows the name. Without one it is `<a, b>`, or nothing for no parameters.
    pub syntax: Option<String>,
    #[serde(skip)]
    pub attachments: Attachments,
}

/// An attachment of an attribute whose last parameter, an optional one, is its type. Text gives that after a colon.
pub struct HasSelfType;

/// An attachment of an attribute that is printed through an alias: this stem, such as `#di_file`, and a number.
pub struct HasAlias(pub &'static str);

type CheckParameters = dyn Fn(&Ir, &[Option<Attr>]) -> Result<()> + Send + Sync;

/// An attachment of a type or an attribute that checks parameters which fit their constraints.
pub struct VerifyParameters(pub Box<CheckParameters>);

/// Like [`VerifyParameters`], for what the ops that hold the type or attribute check too. Only text that will be verified
/// gets this check, which points at the spelling. So a file with such a fault can still be opened without verifying.
pub struct VerifySpelledParameters(pub Box<CheckParameters>);

impl ParametricDefinition {
    /// Fails, with no position yet, unless `parameters` fit the definition.
    pub fn check(&self, ir: &Ir, parameters: &[Option<Attr>]) -> Result<()> {
        let fail = |message: String| Err(Error::new(ErrorKind::Verify, format!("'{}' {message}", self.name)));
        if self.variadic && parameters.contains(&None) {
            return fail("cannot have an absent parameter".into());
        } else if !self.variadic && parameters.len() != self.parameters.len() {
            return fail(format!("expects {} parameters, but got {}", self.parameters.len(), parameters.len()));
        }
        let matcher = Matcher::new(ir, &self.attachments);
        for (Parameter { name, constraint, optional, .. }, value) in self.parameters.iter().zip(parameters) {
            match value {
                None if !optional => return fail(format!("requires parameter '{name}'")),
                Some(value) if !matcher.run(|| constraint.fits(&matcher, *value))? => {
                    return fail(format!("parameter '{name}' failed to satisfy constraint: {constraint}"));
                }
                _ => {}
            }
        }
        self.attachments.get().map_or(Ok(()), |VerifyParameters(verify)| verify(ir, parameters))
    }
}

#[derive(Debug, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub constraint: AttrConstraint,
    #[serde(default)]
    pub optional: bool,
    pub default: Option<Literal>,
}

impl Interner {
    pub fn parametric_name(&self, definition: &Arc<ParametricDefinition>) -> Name {
        self.intern_name_with(&definition.name, Some(Arc::as_ptr(definition).cast()), || {
            let mut traits = Traits::empty();
            traits.set(Traits::HAS_SELF_TYPE, definition.attachments.get::<HasSelfType>().is_some());
            traits.set(Traits::HAS_ALIAS, definition.attachments.get::<HasAlias>().is_some());
            NameInfo { definition: Some(definition.clone()), traits, ..NameInfo::unregistered(&definition.name) }
        })
    }

    /// The definition behind the name of a dialect's type or attribute.
    pub fn parametric_definition(&self, name: Name) -> Option<&ParametricDefinition> {
        self.name(name).definition.as_deref()?.downcast_ref()
    }
}
