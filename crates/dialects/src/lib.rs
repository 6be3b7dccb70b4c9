//! The bundled dialects. Their definitions are snapshots of Python classes; what data cannot say is Rust.

mod acc;
pub mod affine;
mod amdgpu;
mod arith;
mod r#async;
mod atomics;
mod bufferization;
mod builtin;
mod call_checks;
mod cf;
mod children;
mod chlo;
mod clauses;
mod complex;
mod datum_types;
mod derived;
mod dlti;
mod emitc;
mod fields;
mod func;
mod gpu;
pub mod hooks;
mod index;
mod inlining;
mod intrinsics;
pub mod irdl;
mod iree_parameters;
mod layouts;
mod linalg;
mod llvm;
mod lowering;
mod math;
mod memref;
mod ml_program;
mod nvgpu;
mod nvvm;
mod ods_syntax;
mod omp;
mod parametrics;
mod pdl;
mod pdl_interp;
mod pointer_access;
mod producers;
mod ptr;
mod quant;
mod region_branches;
mod rocdl;
mod scf;
mod sdy;
mod shape;
mod shaped;
mod shard;
mod simplify;
mod smt;
mod sparse_tensor;
mod spirv;
mod stablehlo;
mod tensor;
mod torch;
mod torch_c;
mod tosa;
mod transform;
mod ub;
mod util;
mod vector;
pub mod vhlo;
pub mod view;
mod wasmssa;
mod xegpu;
mod xevm;

use std::sync::{Arc, OnceLock};

pub use affine::{parse_subscripts, print_subscripts};
pub use datum_types::datum_type;
pub use inlining::DEFAULT_INLINER;
pub use linalg::{complete_named_op, named_input_count};
use mlirite_core::ir::Result;
use mlirite_core::rewrite::PassRegistry;
use mlirite_core::schema::{Context, DialectDefinition, DialectSource};
pub use simplify::simplify;

include!(concat!(env!("OUT_DIR"), "/snapshots.rs"));

/// A typed view of each op of the dialects that have native code, and their enums. `build/` writes them.
pub mod ops {
    include!(concat!(env!("OUT_DIR"), "/ops.rs"));
}

fn attach_hooks(dialect: &DialectDefinition) {
    match &*dialect.name {
        "acc" => acc::attach(dialect),
        "affine" => affine::attach(dialect),
        "amdgpu" => amdgpu::attach(dialect),
        "arith" => arith::attach(dialect),
        "amx" | "arm_neon" | "arm_sme" | "arm_sve" | "x86vector" => intrinsics::attach(dialect),
        "async" => r#async::attach(dialect),
        "bufferization" => bufferization::attach(dialect),
        "builtin" => builtin::attach(dialect),
        "cf" => cf::attach(dialect),
        "chlo" => chlo::attach(dialect),
        "complex" => complex::attach(dialect),
        "flow" | "stream" => iree_parameters::attach(dialect),
        "dlti" => dlti::attach(dialect),
        "emitc" => emitc::attach(dialect),
        "func" => func::attach(dialect),
        "gpu" => gpu::attach(dialect),
        "index" => index::attach(dialect),
        "irdl" => irdl::attach(dialect),
        "linalg" => linalg::attach(dialect),
        "llvm" => llvm::attach(dialect),
        "math" => math::attach(dialect),
        "memref" => memref::attach(dialect),
        "ml_program" => ml_program::attach(dialect),
        "nvgpu" => nvgpu::attach(dialect),
        "nvvm" => nvvm::attach(dialect),
        "omp" => omp::attach(dialect),
        "pdl" => pdl::attach(dialect),
        "pdl_interp" => pdl_interp::attach(dialect),
        "ptr" => ptr::attach(dialect),
        "quant" => quant::attach(dialect),
        "rocdl" => rocdl::attach(dialect),
        "scf" => scf::attach(dialect),
        "sdy" => sdy::attach(dialect),
        "shape" => shape::attach(dialect),
        "shard" => shard::attach(dialect),
        "smt" => smt::attach(dialect),
        "sparse_tensor" => sparse_tensor::attach(dialect),
        "spirv" => spirv::attach(dialect),
        "stablehlo" => stablehlo::attach(dialect),
        "tensor" => tensor::attach(dialect),
        "tosa" => tosa::attach(dialect),
        "torch" => torch::attach(dialect),
        "torch_c" => torch_c::attach(dialect),
        "transform" => transform::attach(dialect),
        "ub" => ub::attach(dialect),
        "util" => util::attach(dialect),
        "vector" => vector::attach(dialect),
        "vhlo" => vhlo::attach(dialect),
        "wasmssa" => wasmssa::attach(dialect),
        "xegpu" => xegpu::attach(dialect),
        "xevm" => xevm::attach(dialect),
        _ => ods_syntax::attach(dialect),
    }
    region_branches::attach(dialect);
}

/// Decodes each bundled dialect from its snapshot when it is first mentioned.
pub struct Bundled;

impl Bundled {
    pub fn names() -> impl Iterator<Item = &'static str> {
        SNAPSHOTS.iter().map(|(name, _)| *name)
    }
}

impl DialectSource for Bundled {
    fn load(&self, name: &str) -> Result<Option<Arc<DialectDefinition>>> {
        static LOADED: [OnceLock<Arc<DialectDefinition>>; SNAPSHOTS.len()] =
            [const { OnceLock::new() }; SNAPSHOTS.len()];
        let Some(position) = Self::names().position(|bundled| bundled == name) else { return Ok(None) };
        // Not under the lock of `get_or_init`, which a fork on another thread could copy while it is taken.
        if let Some(dialect) = LOADED[position].get() {
            return Ok(Some(dialect.clone()));
        }
        let definition = DialectDefinition::from_json(SNAPSHOTS[position].1.as_bytes())?;
        let dialect = DialectDefinition { defines_all_ops: true, ..definition };
        attach_hooks(&dialect);
        Ok(Some(LOADED[position].get_or_init(|| Arc::new(dialect)).clone()))
    }

    fn default_constant(&self) -> Option<&'static str> {
        Some(ops::arith::ConstantOp::NAME)
    }

    fn layouts(&self, op: &str) -> Vec<&'static str> {
        layouts::of(op)
    }
}

/// The passes of the core, and those that the dialects add.
pub fn passes() -> PassRegistry {
    let mut registry = PassRegistry::general();
    affine::lower::register(&mut registry);
    builtin::register_passes(&mut registry);
    linalg::register_passes(&mut registry);
    scf::to_cf::register(&mut registry);
    chlo::register_passes(&mut registry);
    stablehlo::register_passes(&mut registry);
    vhlo::register_passes(&mut registry);
    registry
}

/// A context with the bundled dialects, for Rust programs, tests and benchmarks.
pub fn context() -> Arc<Context> {
    Arc::new(Context::new(Arc::new(Bundled)))
}

#[cfg(test)]
mod tests;
