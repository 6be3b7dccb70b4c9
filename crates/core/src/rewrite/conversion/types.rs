//! The rules for types, and what follows from applying them until nothing changes.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Values;
use crate::ir::{Error, ErrorKind, HashMap, Ir, Op, Result, Type, stack};

/// How many times in a row a type may convert to others.
const MAX_STEPS: usize = 64;
/// How many types one may become.
const MAX_PARTS: usize = 1 << 20;

pub(super) type Types = SmallVec<[Type; 8]>;

/// Why values of other types are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Materialization {
    /// For the users of a block argument that was replaced.
    Argument,
    /// For the users of a result that was replaced.
    Source,
    /// For a converted user of a value that was not.
    Target,
}

pub trait TypeRules: Send + Sync {
    /// The types that `ty` becomes, or else why there is no answer.
    fn convert(&self, ir: &Ir, ty: Type) -> Result<Result<Vec<Type>, String>>;

    /// Builds, before `cast`, values of its result types from its operands; `None` if no rule answers.
    fn materialize(&self, ir: &mut Ir, kind: Materialization, cast: Op) -> Result<Option<Values>>;
}

/// What a type becomes.
#[derive(Clone)]
pub(super) enum Becomes {
    Itself,
    /// Why no rule answers for it, or for a part of it.
    Stuck(Arc<str>),
    Other(Arc<Parts>),
}

pub(super) struct Parts {
    /// The answer of the rules.
    pub next: Vec<Type>,
    /// `next`, converted until each type is legal.
    pub settled: Vec<Type>,
}

pub(super) struct TypeTable {
    pub rules: Arc<dyn TypeRules>,
    known: HashMap<Type, Becomes>,
    /// The types being settled, each a part of the one before.
    open: Vec<Type>,
}

impl TypeTable {
    pub fn new(rules: Arc<dyn TypeRules>) -> Self {
        Self { rules, known: HashMap::new(), open: Vec::new() }
    }

    #[inline]
    pub fn becomes(&mut self, ir: &Ir, ty: Type) -> Result<Becomes> {
        match self.known.get(&ty) {
            Some(known) => Ok(known.clone()),
            None => self.ask(ir, ty),
        }
    }

    #[cold]
    fn ask(&mut self, ir: &Ir, ty: Type) -> Result<Becomes> {
        if self.open.len() == MAX_STEPS || self.open.contains(&ty) {
            let steps = self.open.iter().chain([&ty]).take(4).map(|step| ir.quoted(*step)).collect::<Vec<_>>();
            let message = format!("the type rules never settle: {}, and so on", steps.join(" becomes "));
            return Err(Error::new(ErrorKind::Conversion, message));
        }
        let answer = match self.rules.convert(ir, ty)? {
            Err(reason) => Becomes::Stuck(reason.into()),
            Ok(next) if next == [ty] => Becomes::Itself,
            Ok(next) => {
                self.open.push(ty);
                let settled = stack::deeper(|| self.settle(ir, next.iter().copied()));
                self.open.pop();
                match settled? {
                    Ok(settled) if settled.len() > MAX_PARTS => {
                        let message = format!("{} becomes more than {MAX_PARTS} types", ir.quoted(ty));
                        return Err(Error::new(ErrorKind::Conversion, message));
                    }
                    Ok(settled) => Becomes::Other(Arc::new(Parts { next, settled: settled.into_vec() })),
                    Err(stuck) => Becomes::Stuck(stuck),
                }
            }
        };
        self.known.insert(ty, answer.clone());
        Ok(answer)
    }

    /// The legal types that `types` end up as, or else why there are none.
    pub fn settle(&mut self, ir: &Ir, types: impl IntoIterator<Item = Type>) -> Result<Result<Types, Arc<str>>> {
        let mut settled = Types::new();
        for ty in types {
            match self.becomes(ir, ty)? {
                Becomes::Itself => settled.push(ty),
                Becomes::Stuck(stuck) => return Ok(Err(stuck)),
                Becomes::Other(parts) => settled.extend_from_slice(&parts.settled),
            }
        }
        Ok(Ok(settled))
    }

    /// How many types `ty` ends up as.
    pub fn count(&mut self, ir: &Ir, ty: Type) -> Result<usize> {
        Ok(if let Becomes::Other(parts) = self.becomes(ir, ty)? { parts.settled.len() } else { 1 })
    }

    pub fn first_illegal(&mut self, ir: &Ir, types: impl IntoIterator<Item = Type>) -> Result<Option<Type>> {
        for ty in types {
            if !matches!(self.becomes(ir, ty)?, Becomes::Itself) {
                return Ok(Some(ty));
            }
        }
        Ok(None)
    }
}

/// Why an op was not converted.
pub(super) enum Stop {
    /// The op stays, for this reason.
    Unfit(String),
    /// The whole conversion ends.
    Failed(Error),
}

impl Stop {
    /// The reason as a note, unless the whole conversion failed.
    pub fn reason(self) -> Result<String> {
        match self {
            Self::Unfit(reason) => Ok(reason),
            Self::Failed(error) => Err(error),
        }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Arc<str>> for Stop {
    fn from(reason: Arc<str>) -> Self {
        Self::Unfit(reason.to_string())
    }
}
