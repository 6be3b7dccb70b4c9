//! Irregular syntax of the `affine` dialect.

mod access;
mod control;
mod maps;
mod parallel;

pub(super) use access::DMA_MAPS;
pub use maps::{parse_subscripts, print_subscripts};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::index_list;
use mlirite_core::text::shared_syntax::tables::{SyntaxRow, attach_syntaxes, mark_repeatable};
pub(super) use parallel::PARALLEL_BOUNDS;

const YIELD: &str = "affine.yield";

const SYNTAXES: [SyntaxRow; 13] = [
    ("affine.apply", maps::parse_application, maps::print_application),
    ("affine.min", maps::parse_application, maps::print_application),
    ("affine.max", maps::parse_application, maps::print_application),
    ("affine.load", access::parse_load, access::print_load),
    ("affine.vector_load", access::parse_load, access::print_load),
    ("affine.store", access::parse_store, access::print_store),
    ("affine.vector_store", access::parse_store, access::print_store),
    ("affine.prefetch", access::parse_prefetch, access::print_prefetch),
    ("affine.dma_start", access::parse_dma_start, access::print_dma),
    ("affine.dma_wait", access::parse_dma_wait, access::print_dma),
    ("affine.for", control::parse_for, control::print_for),
    ("affine.if", control::parse_if, control::print_if),
    ("affine.parallel", parallel::parse, parallel::print),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    mark_repeatable(dialect);
    attach_syntaxes(dialect, &SYNTAXES);
    dialect.attach_directives(|| [index_list::directive("(", ")")]);
}
