//! The bundled dialects. Their definitions are snapshots of Python classes; what data cannot say is Rust.

mod affine;
mod arith;
mod bufferization;
mod builtin;
mod cf;
mod chlo;
mod complex;
mod effects;
mod func;
mod gpu;
mod index;
mod inlining;
pub mod irdl;
mod linalg;
mod llvm;
mod math;
mod memref;
mod ml_program;
mod scf;
mod sdy;
mod shape_folds;
mod shaped;
mod shared;
mod stablehlo;
mod tensor;
mod tosa;
mod ub;
mod vector;
pub mod vhlo;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub use affine::{parse_subscripts, print_subscripts};
pub use inlining::DEFAULT_INLINER;

use crate::ir::{Error, ErrorKind, Result};
use crate::schema::{DialectDefinition, DialectSource};

type Attach = fn(&DialectDefinition);

const DIALECTS: &[(&str, Attach)] = &[
    ("acc", shared::attach),
    ("affine", affine::attach),
    ("amdgpu", shared::attach),
    ("amx", shared::attach),
    ("arith", arith::attach),
    ("arm_neon", shared::attach),
    ("arm_sme", shared::attach),
    ("arm_sve", shared::attach),
    ("async", shared::attach),
    ("bufferization", bufferization::attach),
    ("builtin", builtin::attach),
    ("cf", cf::attach),
    ("chlo", chlo::attach),
    ("complex", complex::attach),
    ("dlti", shared::attach),
    ("emitc", shared::attach),
    ("func", func::attach),
    ("gpu", gpu::attach),
    ("index", index::attach),
    ("irdl", irdl::attach),
    ("linalg", linalg::attach),
    ("llvm", llvm::attach),
    ("math", math::attach),
    ("memref", memref::attach),
    ("ml_program", ml_program::attach),
    ("mpi", shared::attach),
    ("nvgpu", shared::attach),
    ("nvvm", shared::attach),
    ("omp", shared::attach),
    ("pdl", shared::attach),
    ("pdl_interp", shared::attach),
    ("ptr", shared::attach),
    ("quant", shared::attach),
    ("rocdl", shared::attach),
    ("scf", scf::attach),
    ("sdy", sdy::attach),
    ("shape", shared::attach),
    ("shard", shared::attach),
    ("smt", shared::attach),
    ("sparse_tensor", shared::attach),
    ("spirv", shared::attach),
    ("stablehlo", stablehlo::attach),
    ("tensor", tensor::attach),
    ("tosa", tosa::attach),
    ("transform", shared::attach),
    ("ub", ub::attach),
    ("vector", vector::attach),
    ("vhlo", vhlo::attach),
    ("wasmssa", shared::attach),
    ("x86vector", shared::attach),
    ("xegpu", shared::attach),
    ("xevm", shared::attach),
];

/// Reads each bundled dialect from its snapshot when it is first mentioned.
pub struct Bundled {
    snapshots: PathBuf,
    loaded: [OnceLock<Arc<DialectDefinition>>; DIALECTS.len()],
}

impl Bundled {
    /// `snapshots` is the package's `dialects/snapshots` folder.
    pub fn new(snapshots: PathBuf) -> Self {
        Self { snapshots, loaded: [const { OnceLock::new() }; DIALECTS.len()] }
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        DIALECTS.iter().map(|(name, _)| *name)
    }
}

impl DialectSource for Bundled {
    fn load(&self, name: &str) -> Result<Option<Arc<DialectDefinition>>> {
        let Some(position) = Self::names().position(|bundled| bundled == name) else { return Ok(None) };
        if let Some(dialect) = self.loaded[position].get() {
            return Ok(Some(dialect.clone()));
        }
        let path = self.snapshots.join(format!("{name}.json"));
        let json = std::fs::read(&path)
            .map_err(|error| Error::new(ErrorKind::Definition, format!("cannot read {}: {error}", path.display())))?;
        let dialect = DialectDefinition { defines_all_ops: true, ..DialectDefinition::from_json(&json)? };
        DIALECTS[position].1(&dialect);
        effects::attach(&dialect);
        inlining::attach(&dialect);
        Ok(Some(self.loaded[position].get_or_init(|| Arc::new(dialect)).clone()))
    }
}

/// A context with the bundled dialects of this source tree, for Rust programs, tests and benchmarks.
#[cfg(any(test, not(feature = "python")))]
pub fn context() -> Arc<crate::schema::Context> {
    static BUNDLED: OnceLock<Arc<Bundled>> = OnceLock::new();
    let snapshots = concat!(env!("CARGO_MANIFEST_DIR"), "/python/mlirite/dialects/snapshots");
    Arc::new(crate::schema::Context::new(BUNDLED.get_or_init(|| Arc::new(Bundled::new(snapshots.into()))).clone()))
}
