//! What the fuzz targets share. Any error is a fine answer to a bad input; a panic is a finding.

pub mod definitions;
pub mod findings;
pub mod lazy_saves;
mod limits;
mod module;
mod mutate;
pub mod runs;

use std::hash::{DefaultHasher, Hasher};

pub use module::{Module, gist};
pub use mutate::mutate_text;

/// For a target's own choices. An input always gets the same ones, so that its finding can be repeated.
pub fn random_for(input: &[u8]) -> fastrand::Rng {
    let mut hasher = DefaultHasher::new();
    hasher.write(input);
    fastrand::Rng::with_seed(hasher.finish())
}

/// Makes a fuzz target of a function that takes the input.
#[macro_export]
macro_rules! target {
    ($check:path) => {
        libfuzzer_sys::fuzz_target!(init: $crate::findings::start(), |input: &[u8]| {
            $crate::findings::collect(input, || $check(input));
        });
    };
    ($check:path, on text) => {
        $crate::target!($check);
        libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $crate::mutate_text(buffer, size, max_size, seed)
        });
    };
}
