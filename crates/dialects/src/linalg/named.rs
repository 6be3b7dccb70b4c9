//! What each named op computes, and how its loops index its operands.

use mlirite_core::ir::{AffineOperator, Attr, Interner};

use crate::shaped::maps::{Map, dim_expr};

/// The body of a named op, in terms of its scalar arguments. The last of them is the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Computation {
    /// The input itself.
    Fill,
    /// The input, cast to the output's type.
    Copy,
    /// A function of this name over this many inputs.
    Apply(&'static str, usize),
    /// `out + a * b`.
    MultiplyAdd,
    /// `out + (a - a_zero) * (b - b_zero)`.
    QuantizedMultiplyAdd,
    /// This function of the output and the first input. The second input only gives the window.
    Pool(&'static str),
    /// A random number between the first two inputs, seeded by the third.
    Random,
}

impl Computation {
    pub fn input_count(self) -> usize {
        match self {
            Self::Fill | Self::Copy => 1,
            Self::Apply(_, count) => count,
            Self::MultiplyAdd | Self::Pool(_) => 2,
            Self::Random => 3,
            Self::QuantizedMultiplyAdd => 4,
        }
    }
}

/// How the loops index the operands.
#[derive(Clone, Copy)]
pub enum Indexing {
    /// A loop for each dimension of the output. Scalars have no index.
    Elementwise,
    /// The indices of each operand, with commas between operands. Loop `a` is the outermost, and `b+e` is a window:
    /// `b * stride + e * dilation`.
    Fixed(&'static str),
    /// As [`Indexing::Fixed`] says, unless the op's `indexing_maps` say otherwise.
    Default(&'static str),
    /// As the op's `indexing_maps` say.
    Given,
}

#[derive(Clone, Copy)]
pub struct NamedOp {
    pub computation: Computation,
    pub indexing: Indexing,
}

/// The functions of `linalg.elementwise`. Most have a named op of their own too.
const UNARY: [&str; 13] =
    ["abs", "ceil", "erf", "exp", "floor", "log", "negf", "reciprocal", "round", "rsqrt", "sqrt", "square", "tanh"];
const BINARY: [&str; 10] =
    ["add", "div", "div_unsigned", "max_signed", "max_unsigned", "min_signed", "min_unsigned", "mul", "powf", "sub"];

const MATMULS: [(&str, &str); 3] = [
    ("matmul", "a c, c b, a b"),
    ("batch_matmul", "a b d, a d c, a b c"),
    ("batch_reduce_matmul", "a b d, a d c, b c"),
];

/// An op with `_q` after its name, or `quantized_` before it, also takes two zero points.
const PRODUCTS: [(&str, &str); 29] = [
    ("dot", "a, a, "),
    ("matvec", "a b, b, a"),
    ("vecmat", "b, b a, a"),
    ("batch_matvec", "a b c, a c, a b"),
    ("batch_vecmat", "a c, a c b, a b"),
    ("mmt4d", "a c d f, b c e f, a b d e"),
    ("batch_mmt4d", "a b d e g, a c d f g, a b c e f"),
    ("conv_1d", "a+b, b, a"),
    ("conv_2d", "a+c b+d, c d, a b"),
    ("conv_3d", "a+d b+e c+f, d e f, a b c"),
    ("conv_1d_nwc_wcf", "a b+d e, d e c, a b c"),
    ("conv_1d_ncw_fcw", "a d c+e, b d e, a b c"),
    ("conv_2d_nhwc_hwcf", "a b+e c+f g, e f g d, a b c d"),
    ("conv_2d_nhwc_fhwc", "a b+e c+f g, d e f g, a b c d"),
    ("conv_2d_nchw_fchw", "a e c+f d+g, b e f g, a b c d"),
    ("conv_2d_ngchw_fgchw", "a b f d+g e+h, c b f g h, a b c d e"),
    ("conv_2d_ngchw_gfchw", "a b f d+g e+h, b c f g h, a b c d e"),
    ("conv_2d_nhwgc_gfhwc", "a b+f c+g d h, d e f g h, a b c d e"),
    ("conv_3d_ndhwc_dhwcf", "a b+f c+g d+h i, f g h i e, a b c d e"),
    ("conv_3d_ncdhw_fcdhw", "a f c+g d+h e+i, b f g h i, a b c d e"),
    ("depthwise_conv_1d_nwc_wc", "a b+d c, d c, a b c"),
    ("depthwise_conv_1d_ncw_cw", "a c b+d, c d, a c b"),
    ("depthwise_conv_1d_nwc_wcm", "a b+e c, e c d, a b c d"),
    ("depthwise_conv_2d_nhwc_hwc", "a b+e c+f d, e f d, a b c d"),
    ("depthwise_conv_2d_nchw_chw", "a d b+e c+f, d e f, a d b c"),
    ("depthwise_conv_2d_nhwc_hwcm", "a b+f c+g d, f g d e, a b c d e"),
    ("depthwise_conv_3d_ndhwc_dhwc", "a b+e c+f d+g h, e f g h, a b c d h"),
    ("depthwise_conv_3d_ncdhw_cdhw", "a h b+e c+f d+g, h e f g, a h b c d"),
    ("depthwise_conv_3d_ndhwc_dhwcm", "a b+f c+g d+h i, f g h i e, a b c d i e"),
];

/// By the layout in an op's name, `pooling_<layout>_<function>`.
const POOLINGS: [(&str, &str); 5] = [
    ("nwc", "a b+d c, d, a b c"),
    ("ncw", "a b c+d, d, a b c"),
    ("nhwc", "a b+e c+f d, e f, a b c d"),
    ("nchw", "a b c+e d+f, e f, a b c d"),
    ("ndhwc", "a b+f c+g d+h e, f g h, a b c d e"),
];

fn look_up(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(key, _)| *key == name).map(|(_, indices)| *indices)
}

/// The function called `name` in `#linalg.elementwise_kind` or in the name of an op.
pub fn function(name: &str) -> Option<Computation> {
    let name = match name {
        "select" => return Some(Computation::Apply("select", 3)),
        "sum" => "add",
        "max" => "max_signed",
        "min" => "min_signed",
        other => other,
    };
    let among = |names: &[&'static str], count| Some(Computation::Apply(names.iter().find(|it| **it == name)?, count));
    among(&UNARY, 1).or_else(|| among(&BINARY, 2))
}

impl NamedOp {
    /// The op called `name`, without the dialect.
    pub fn of(name: &str) -> Option<Self> {
        let (computation, indexing) = if let Some(pooling) = name.strip_prefix("pooling_") {
            let (layout, reduction) = pooling.split_once('_')?;
            let Computation::Apply(reduction, _) = function(reduction)? else { return None };
            (Computation::Pool(reduction), Indexing::Fixed(look_up(&POOLINGS, layout)?))
        } else if let Some(plain) = name.strip_prefix("quantized_").or_else(|| name.strip_suffix("_q")) {
            let indices = look_up(&PRODUCTS, plain).or_else(|| look_up(&MATMULS, plain))?;
            (Computation::QuantizedMultiplyAdd, Indexing::Fixed(indices))
        } else if let Some(indices) = look_up(&MATMULS, name) {
            (Computation::MultiplyAdd, Indexing::Default(indices))
        } else if let Some(indices) = look_up(&PRODUCTS, name) {
            (Computation::MultiplyAdd, Indexing::Fixed(indices))
        } else {
            match name {
                "contract" => (Computation::MultiplyAdd, Indexing::Given),
                "fill_rng_2d" => (Computation::Random, Indexing::Fixed(", , , a b")),
                "fill" => (Computation::Fill, Indexing::Elementwise),
                "copy" => (Computation::Copy, Indexing::Elementwise),
                _ => (function(name)?, Indexing::Elementwise),
            }
        };
        Some(Self { computation, indexing })
    }
}

/// A map for each operand in `indices`. `scales` gives the stride and the dilation of each window in turn.
pub fn indexing_maps(interner: &Interner, indices: &str, mut scales: impl FnMut() -> [i64; 2]) -> Vec<Attr> {
    let position = |letter: u8| usize::from(letter - b'a');
    let dims = indices.bytes().filter(u8::is_ascii_lowercase).max().map_or(0, |last| position(last) + 1);
    let mut expr = |index: &str| match *index.as_bytes() {
        [outer, b'+', inner] => {
            let scaled = |letter, factor| {
                let dim = dim_expr(interner, position(letter));
                interner.affine_binary(AffineOperator::Mul, dim, interner.affine_constant(factor))
            };
            let [stride, dilation] = scales();
            interner.affine_binary(AffineOperator::Add, scaled(outer, stride), scaled(inner, dilation))
        }
        _ => dim_expr(interner, position(index.as_bytes()[0])),
    };
    let map = |operand: &str| {
        let results: Vec<_> = operand.split_whitespace().map(&mut expr).collect();
        interner.intern_attr(Map { dims, symbols: 0, results: &results }.kind())
    };
    indices.split(',').map(map).collect()
}
