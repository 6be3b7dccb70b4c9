//! The definitions that modules share.

use std::sync::{Arc, PoisonError, RwLock};

use super::{Attachments, DialectDefinition, OpDefinition, ParametricDefinition};
use crate::ir::{HashMap, Ir, Name, NameInfo, Result};

/// Finds a dialect when it is first mentioned.
pub trait DialectSource: Send + Sync {
    fn load(&self, name: &str) -> Result<Option<Arc<DialectDefinition>>>;

    /// The op that holds a typed attribute as its `value`, for a rule whose own dialect builds no constants.
    fn default_constant(&self) -> Option<&'static str> {
        None
    }

    /// The layouts of an op's properties in bytecode that no definition gives: those of other releases of MLIR, and those
    /// of dialects that the source lacks. Each is a release and the fields, as in `24 alignment? map`.
    fn layouts(&self, _op: &str) -> Vec<&'static str> {
        Vec::new()
    }
}

/// Dialects by name. It holds no IR, so it does not grow with use.
#[derive(Default)]
pub struct Context {
    dialects: RwLock<HashMap<String, Arc<DialectDefinition>>>,
    source: Option<Arc<dyn DialectSource>>,
    /// By an op's name, the interfaces that it has in this context only.
    attached: RwLock<HashMap<String, Attachments>>,
}

impl Context {
    pub fn new(source: Arc<dyn DialectSource>) -> Self {
        Self { source: Some(source), ..Self::default() }
    }

    /// Adds a dialect, or replaces the one of its name. IR that was built on the old one keeps it.
    pub fn add_dialect(&self, dialect: Arc<DialectDefinition>) {
        self.dialects.write().unwrap_or_else(PoisonError::into_inner).insert(dialect.name.clone(), dialect);
    }

    pub fn dialect(&self, name: &str) -> Result<Option<Arc<DialectDefinition>>> {
        if let Some(dialect) = self.dialects.read().unwrap_or_else(PoisonError::into_inner).get(name) {
            return Ok(Some(dialect.clone()));
        }
        self.source.as_ref().map_or(Ok(None), |source| source.load(name))
    }

    /// See [`DialectSource::default_constant`].
    pub fn default_constant(&self) -> Option<&'static str> {
        self.source.as_ref()?.default_constant()
    }

    /// See [`DialectSource::layouts`].
    pub fn layouts(&self, op: &str) -> Vec<&'static str> {
        self.source.as_ref().map(|source| source.layouts(op)).unwrap_or_default()
    }

    /// Gives the op called `name` an interface in this context only.
    pub fn attach_to_op<T: Send + Sync + 'static>(&self, name: &str, interface: T) {
        let mut attached = self.attached.write().unwrap_or_else(PoisonError::into_inner);
        attached.entry(name.into()).or_default().attach(interface);
    }

    pub fn attached_to_op<T: Clone + 'static>(&self, name: &str) -> Option<T> {
        self.attached.read().unwrap_or_else(PoisonError::into_inner).get(name)?.get().cloned()
    }

    /// The dialect that a name starts with. One with no dot belongs to none.
    pub fn dialect_of(&self, full_name: &str) -> Result<Option<Arc<DialectDefinition>>> {
        full_name.split_once('.').map_or(Ok(None), |(dialect, _)| self.dialect(dialect))
    }

    pub fn lookup_op(&self, name: &str) -> Result<Option<Arc<OpDefinition>>> {
        Ok(self.dialect_of(name)?.and_then(|dialect| dialect.op(name).cloned()))
    }

    pub fn lookup_type(&self, name: &str) -> Result<Option<Arc<ParametricDefinition>>> {
        Ok(self.dialect_of(name)?.and_then(|dialect| dialect.types.iter().find(|it| it.name == name).cloned()))
    }

    pub fn lookup_attribute(&self, name: &str) -> Result<Option<Arc<ParametricDefinition>>> {
        Ok(self.dialect_of(name)?.and_then(|dialect| dialect.attributes.iter().find(|it| it.name == name).cloned()))
    }
}

impl Ir {
    pub fn new(context: Arc<Context>) -> Self {
        Self::with_definitions(context, Arc::default())
    }

    pub fn context(&self) -> &Context {
        self.definitions().downcast_ref().expect("an Ir is made with a Context")
    }

    pub fn shared_context(&self) -> Arc<Context> {
        self.definitions().clone().downcast().unwrap_or_else(|_| unreachable!("an Ir is made with a Context"))
    }

    /// The op name spelled `text`, registered if the context defines it. Too slow to call for each op.
    pub fn lookup_op_name(&self, text: &str) -> Result<Name> {
        Ok(match self.context().lookup_op(text)? {
            Some(definition) => self.registered_name(&definition),
            None => self.intern_name(&NameInfo::unregistered(text)),
        })
    }
}

/// Spares the locks of [`Context::dialect`] where one dialect is asked for many times in a row.
#[derive(Default)]
pub struct LastDialect(Option<Arc<DialectDefinition>>);

impl LastDialect {
    pub fn look_up(&mut self, context: &Context, name: &str) -> Result<Option<&Arc<DialectDefinition>>> {
        if self.0.as_ref().is_none_or(|last| last.name != name) {
            self.0 = context.dialect(name)?;
        }
        Ok(self.0.as_ref())
    }
}
