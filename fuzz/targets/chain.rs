//! Verify, run, rewrite, run again. A rewrite must leave valid IR that computes the same, and that can be saved.

#![no_main]

use std::sync::LazyLock;

use fastrand::Rng;
use mlirite_core::bytecode::{self, WriteOptions};
use mlirite_core::ir::{ErrorKind, Result};
use mlirite_core::rewrite::{PassRegistry, Pipeline, RunOptions};
use mlirite_dialects::vhlo;
use mlirite_fuzz::findings::report;
use mlirite_fuzz::runs::Runs;
use mlirite_fuzz::{Module, gist, random_for};

/// What `simplify` does not run, each with a dialect that it has work in.
const PASSES: [(&str, &str); 14] = [
    ("func", "sccp"),
    ("builtin", "reconcile-unrealized-casts"),
    ("scf", "loop-invariant-code-motion"),
    ("scf", "convert-scf-to-cf"),
    ("affine", "loop-invariant-code-motion"),
    ("affine", "lower-affine"),
    ("tensor", "convert-elementwise-to-linalg"),
    ("linalg", "linalg-generalize-named-ops"),
    ("linalg", "convert-linalg-to-loops"),
    ("linalg", "convert-linalg-to-affine-loops"),
    ("chlo", "chlo-legalize-to-stablehlo"),
    ("stablehlo", "stablehlo-canonicalize-dynamism"),
    ("stablehlo", "stablehlo-legalize-composite-to-call"),
    ("stablehlo", ARTIFACT),
];
const ARTIFACT: &str = "an artifact";

fn through_artifact(module: &mut Module, random: &mut Rng) -> Result<()> {
    let version: vhlo::Version = format!("1.{}.0", random.u8(..=18)).parse()?;
    vhlo::to_vhlo(&mut module.ir, module.root, version)?;
    mlirite_core::verify::verify(&module.ir, module.root).map_err(|error| error.with_kind(ErrorKind::Conversion))?;
    let options = WriteOptions { version: Some(version.bytecode_version()), compact: true, ..Default::default() };
    let (producer, mut bytes) = (format!("{}{version}", vhlo::ARTIFACT_PRODUCER), Vec::new());
    bytecode::encode_as(&module.ir, module.root, &options, producer.as_bytes())?.write_to(&mut bytes)?;
    let reopened = Module::read(&bytes, false).and_then(Module::verified).and_then(|mut copy| {
        vhlo::to_stablehlo(&mut copy.ir, copy.root)?;
        copy.verified()
    });
    reopened.map(|copy| *module = copy).map_err(|error| error.with_kind(ErrorKind::Verify))
}

fn rewrite(module: &mut Module, name: &str, random: &mut Rng) -> Result<()> {
    static REGISTRY: LazyLock<PassRegistry> = LazyLock::new(mlirite_dialects::passes);
    match name {
        "simplify" => mlirite_dialects::simplify(&mut module.ir, module.root, None),
        ARTIFACT => through_artifact(module, random),
        _ => Pipeline::parse(name, &REGISTRY)?.run(&mut module.ir, module.root, &mut RunOptions::default()),
    }
}

fn check(text: &[u8]) -> Result<()> {
    let (mut module, random) = (Module::parse(text)?.verified()?, &mut random_for(text));
    let mut runs = Runs::of(&module, random.u64(..))?;
    let has_work = |(dialect, _): &&(&str, &str)| module.has_ops_of(dialect);
    // VHLO has few rules of its own, so its faults only show once it is StableHLO.
    let is_checked = !module.has_ops_of("vhlo");
    let first = random.choice(PASSES.iter().filter(has_work).collect::<Vec<_>>()).filter(|_| random.bool());
    for name in first.map(|(_, name)| *name).into_iter().chain(["simplify"]) {
        if let Err(error) = rewrite(&mut module, name, random) {
            // A size that turns out to be a negative constant is a fault of the program, which could only fail.
            let is_doomed = error.to_string().contains("would have a dimension of size -");
            if is_checked && error.kind() == ErrorKind::Verify && !is_doomed {
                report(format!("{name} leaves invalid IR {}", gist(&error)), error.to_string());
            }
            return Err(error);
        }
        runs.check(&module, name);
    }
    if random.bool() { module.check_text() } else { module.check_bytecode() }
}

mlirite_fuzz::target!(check, on text);
