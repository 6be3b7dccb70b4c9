//! Mutating text: by bytes, by tokens, or as IR.

mod ops;
mod tokens;

use fastrand::Rng;

use crate::findings::collect;

const NUMBERS: &str = "0 1 2 3 -1 -2 7 64 128 255 2147483647 -2147483648 4294967296 4611686018427387904 \
    9223372036854775807 -9223372036854775807 -9223372036854775808 ? 0.0 -0.0 1.5 0x7FC00000";

const TYPES: &str = "i0 i1 i2 i8 i32 i64 i65 i128 si8 ui64 index f16 bf16 f32 f64 f80 f128 f8E8M0FNU f4E2M1FN none \
    complex<f32> tuple<> !t.a vector<i8> vector<2xi1> vector<[4]xf32> vector<2x3xf32> tensor<i32> tensor<0xi8> \
    tensor<?xindex> tensor<2x?xf32> tensor<*xf32> memref<f32> memref<?xi8> memref<*xf32> memref<2xvector<2xf32>> \
    memref<2x3xf32,strided<[?,?],offset:?>> ()->() !llvm.ptr !llvm.struct<()> !stablehlo.token \
    !quant.uniform<i8:f32,0.5>";

/// One of the words in `list`.
fn pick(random: &mut Rng, list: &'static str) -> &'static str {
    random.choice(list.split(' ').collect::<Vec<_>>()).expect("a word")
}

pub fn mutate_text(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let (input, random) = (&buffer[..size], &mut Rng::with_seed(seed.into()));
    let mutant = str::from_utf8(input).ok().and_then(|text| match random.u8(..8) {
        0 => None,
        1..4 => tokens::mutate(text, random),
        _ => collect(input, || ops::mutate(text, random)).or_else(|| tokens::mutate(text, random)),
    });
    match mutant.filter(|mutant| mutant.len() <= max_size) {
        Some(mutant) => {
            buffer[..mutant.len()].copy_from_slice(mutant.as_bytes());
            mutant.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(buffer, size, max_size),
    }
}
