//! The bundled dialects. Their definitions are snapshots of Python classes; what data cannot say is Rust.

mod affine;
mod arith;
mod bufferization;
mod builtin;
mod cf;
mod chlo;
mod complex;
mod func;
mod index;
pub mod irdl;
mod linalg;
mod llvm;
mod math;
mod memref;
mod scf;
mod sdy;
mod shaped;
mod stablehlo;
mod tensor;
mod ub;
mod vector;
pub mod vhlo;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use crate::ir::{Error, ErrorKind, Result};
use crate::schema::{DialectDefinition, DialectSource};

type Attach = fn(&DialectDefinition);

const DIALECTS: &[(&str, Attach)] = &[
    ("acc", schema_only),
    ("affine", affine::attach),
    ("amdgpu", schema_only),
    ("amx", schema_only),
    ("arith", arith::attach),
    ("arm_neon", schema_only),
    ("arm_sme", schema_only),
    ("arm_sve", schema_only),
    ("async", schema_only),
    ("bufferization", bufferization::attach),
    ("builtin", builtin::attach),
    ("cf", cf::attach),
    ("chlo", chlo::attach),
    ("complex", complex::attach),
    ("dlti", schema_only),
    ("emitc", schema_only),
    ("func", func::attach),
    ("gpu", schema_only),
    ("index", index::attach),
    ("irdl", irdl::attach),
    ("linalg", linalg::attach),
    ("llvm", llvm::attach),
    ("math", math::attach),
    ("memref", memref::attach),
    ("ml_program", schema_only),
    ("mpi", schema_only),
    ("nvgpu", schema_only),
    ("nvvm", schema_only),
    ("omp", schema_only),
    ("pdl", schema_only),
    ("pdl_interp", schema_only),
    ("ptr", schema_only),
    ("quant", schema_only),
    ("rocdl", schema_only),
    ("scf", scf::attach),
    ("sdy", sdy::attach),
    ("shape", schema_only),
    ("shard", schema_only),
    ("smt", schema_only),
    ("sparse_tensor", schema_only),
    ("spirv", schema_only),
    ("stablehlo", stablehlo::attach),
    ("tensor", tensor::attach),
    ("tosa", schema_only),
    ("transform", schema_only),
    ("ub", ub::attach),
    ("vector", vector::attach),
    ("vhlo", vhlo::attach),
    ("wasmssa", schema_only),
    ("x86vector", schema_only),
    ("xegpu", schema_only),
    ("xevm", schema_only),
];

fn schema_only(_: &DialectDefinition) {}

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
        let dialect = DialectDefinition::from_json(&json)?;
        DIALECTS[position].1(&dialect);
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
