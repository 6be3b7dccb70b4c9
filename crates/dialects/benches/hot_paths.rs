//! The crate's hot paths without Python, on a module small enough to stay on one thread: `cargo bench`.

use std::fmt::Write;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use mlirite_core::bytecode::{self, ReadOptions, WriteOptions};
use mlirite_core::ir::{Blob, Ir};
use mlirite_core::rewrite::{Pipeline, RunOptions};
use mlirite_core::text::{self, ParseOptions, PrintOptions};
use mlirite_core::verify::verify;

const FUNCTIONS: usize = 20;
const STEPS: usize = 100;

/// In each step of five ops, one folds and one repeats another.
fn program() -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    for function in 0..FUNCTIONS {
        writeln!(text, "func.func @f{function}(%x0: i32) -> i32 {{")?;
        for i in 0..STEPS {
            writeln!(text, "  %c{i} = arith.constant {} : i32", i % 17 + 2)?;
            writeln!(text, "  %d{i} = arith.muli %c{i}, %c{i} : i32")?;
            writeln!(text, "  %a{i} = arith.xori %x{i}, %d{i} : i32")?;
            writeln!(text, "  %b{i} = arith.xori %x{i}, %d{i} : i32")?;
            writeln!(text, "  %x{} = arith.muli %a{i}, %b{i} : i32", i + 1)?;
        }
        writeln!(text, "  return %x{STEPS} : i32\n}}")?;
    }
    Ok(text)
}

fn hot_paths(criterion: &mut Criterion) {
    let context = mlirite_dialects::context();
    let source = program().unwrap();
    let parse = || {
        let mut ir = Ir::new(context.clone());
        let module = text::parse_module(&mut ir, source.as_bytes(), &ParseOptions::default()).unwrap();
        (ir, module)
    };
    let (ir, module) = parse();
    let write = || {
        let mut bytes = Vec::new();
        bytecode::encode(&ir, module, &WriteOptions::default()).unwrap().write_to(&mut bytes).unwrap();
        bytes
    };
    let file = Blob::new(write());
    let read = || {
        let mut ir = Ir::new(context.clone());
        bytecode::read(&mut ir, file.clone(), &ReadOptions::default()).unwrap();
        ir
    };
    let pipeline = Pipeline::parse("canonicalize,cse", &mlirite_dialects::passes()).unwrap();

    let mut group = criterion.benchmark_group("ops");
    group.throughput(Throughput::Elements(ir.walk(module).count() as u64));
    group.bench_function("parse", |bencher| bencher.iter_with_large_drop(parse));
    group.bench_function("verify", |bencher| bencher.iter(|| verify(&ir, module).unwrap()));
    group.bench_function("print", |bencher| bencher.iter(|| text::print_op(&ir, module, &PrintOptions::default())));
    group.bench_function("write", |bencher| bencher.iter(write));
    group.bench_function("read", |bencher| bencher.iter_with_large_drop(read));
    group.bench_function("canonicalize", |bencher| {
        let options = || RunOptions { verify: false, ..Default::default() };
        let run = |(ir, module): &mut (Ir, _)| pipeline.run(ir, *module, &mut options()).unwrap();
        bencher.iter_batched_ref(parse, run, BatchSize::LargeInput);
    });
}

criterion_group!(benches, hot_paths);
criterion_main!(benches);
