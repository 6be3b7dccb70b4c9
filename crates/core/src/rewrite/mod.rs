//! Folding, patterns, the drivers that apply them, and passes.
//!
//! Dialects attach the types of `hooks` to their definitions. A fold or a pattern edits the IR directly: it runs
//! under a savepoint, so a driver learns from the log what it did, and undoes it if it fails.

mod apply;
mod behaviors;
pub mod conversion;
pub mod dataflow;
mod effects;
mod equivalence;
mod fold;
mod folder;
mod gather;
mod greedy;
mod hooks;
mod inliner;
mod interfaces;
mod merge_blocks;
mod one_walk;
mod passes;
mod pattern;
mod restructure;
mod rewriter;
mod rule;
mod simplify;
mod symbol_edits;
mod symbol_users;
mod symbol_uses;
mod trace;
mod weight_names;
mod worklist;

pub use behaviors::Behaviors;
pub use effects::{EffectInstance, EffectInstances, Effects, MemoryEffects};
pub use folder::{FoldListener, FolderOptions, OperationFolder};
pub use greedy::{GreedyConfig, Outcome, REWRITE_DEPTH_LIMIT, apply_patterns_greedily, apply_patterns_to_ops};
pub use hooks::{
    BorrowsMaterializer, ConstantMaterializer, ConstantScope, Constants, Fold, FoldHook, Folded, KeepsAttributes,
    LocalRules, NeedsNested, TakenSuccessor,
};
pub use inliner::{CallCast, DialectInliner, Inlinable};
pub use interfaces::{
    ConditionallySpeculatable, DestinationStyleOpInterface, ExternalInliner, ExternalLoopRegions, ExternalSpeculation,
    FunctionConstant, Loop, LoopLikeOpInterface, RegionBranchOp, RegionBranchOpInterface,
    RegionBranchTerminatorOpInterface, RegionEdge, RegionSuccessor, RegionSuccessors, SymbolOpInterface,
};
pub use one_walk::apply_patterns_in_one_walk;
pub use passes::{
    Instrumentation, LocalPass, Pass, PassContext, PassOptions, PassRegistry, Pipeline, Restore, RunOptions,
    VersionedOp, unreferenced_symbols,
};
pub use pattern::{Canonicalizations, Pattern, PatternSet};
pub use rewriter::Rewriter;
pub use rule::{Condition, Node, NodeId, Number, OpNode, PropertyTerm, Rule, TypeTerm};
pub use simplify::{RegionSimplification, simplify_regions};
pub use symbol_users::SymbolUserMap;
pub use symbol_uses::{NamesSymbols, SymbolUses};
pub use trace::{EditRecorder, Trace, TraceEvent};
pub use worklist::Strictness;
