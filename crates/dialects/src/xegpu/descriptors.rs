//! What a `!xegpu.tensor_desc` says, and the verifiers of the types and attributes of `xegpu`.

use mlirite_core::ir::{Attr, Ir, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::dictionaries::enum_case;
use mlirite_core::text::shared_syntax::nested::numbers;

use crate::parametrics::{attr_parameters, first_broken, type_parameters, verify_parameters};
use crate::shaped::checks::distinct_dims;
use crate::view::{List, Property};

pub(super) const BLOCK: &str = "xegpu.block_tdesc_attr";
pub(super) const SCATTERED: &str = "xegpu.scatter_tdesc_attr";
const DESCRIPTOR: &str = "xegpu.tensor_desc";
const LAYOUT: &str = "xegpu.layout";
const SLICE: &str = "xegpu.slice";

pub(super) struct Descriptor {
    pub shape: Vec<i64>,
    pub is_shared: bool,
    pub is_scattered: bool,
    /// The length of the array of blocks, or the size of a chunk.
    pub count: i64,
    pub layout: Option<Attr>,
}

impl Descriptor {
    pub fn of(ir: &Ir, ty: Type) -> Option<Self> {
        type_parameters(ir, ty, DESCRIPTOR).map(|parameters| Self::read(ir, parameters))
    }

    fn read(ir: &Ir, parameters: &[Option<Attr>]) -> Self {
        let scattered = attr_parameters(ir, parameters[2], SCATTERED);
        let encoding = scattered.or(attr_parameters(ir, parameters[2], BLOCK));
        Self {
            shape: numbers(ir, parameters[0]).to_vec(),
            is_shared: encoding.and_then(|it| enum_case(ir, it[0]?)) == Some("slm"),
            is_scattered: scattered.is_some(),
            count: encoding.and_then(|it| i64::read(ir, it[1]?)).unwrap_or(1),
            layout: parameters[3],
        }
    }
}

pub(super) fn is_default_encoding(ir: &Ir, encoding: Attr) -> bool {
    attr_parameters(ir, Some(encoding), BLOCK).is_some_and(|it| {
        it[0].and_then(|space| enum_case(ir, space)) == Some("global")
            && it[1..] == [Some(ir.i64_attr(Type::I64, 1)), Some(Attr::TRUE)]
    })
}

/// `sg_layout`, `sg_data`, `inst_data`, `lane_layout`, `lane_data` and `order`.
type Layout = [Option<List<i64>>; 6];

fn read_layout(ir: &Ir, parameters: &[Option<Attr>]) -> Layout {
    std::array::from_fn(|at| List::read(ir, parameters[at]?))
}

/// Whether each level of a `#xegpu.layout` divides the part of `shape` that the level above leaves. It holds for any
/// other attribute.
pub(super) fn distributes(ir: &Ir, layout: Option<Attr>, shape: &[i64]) -> bool {
    let Some(parameters) = attr_parameters(ir, layout, LAYOUT) else { return true };
    let [groups, group_data, instruction, lanes, lane_data, _] = read_layout(ir, parameters);
    let ratio = |whole: &[i64], part: &[i64]| {
        let pairs = whole
            .iter()
            .zip(part)
            .map(|(whole, part)| whole.checked_rem(*part).filter(|it| *it == 0).map(|_| whole / part));
        pairs.collect::<Option<List<i64>>>().filter(|_| whole.len() == part.len())
    };
    let levels = [(groups, group_data, true), (None, instruction, false), (lanes, lane_data, false)];
    let left = levels.into_iter().try_fold(List::from_slice(shape), |shape, (units, data, may_wrap)| {
        let share = units.map_or(Some(shape.clone()), |units| ratio(&shape, &units))?;
        let Some(data) = data else { return Some(share) };
        (ratio(&share, &data).is_some() || may_wrap && ratio(&data, &share).is_some()).then_some(data)
    });
    left.is_some()
}

pub(super) fn attach(dialect: &DialectDefinition) {
    verify_parameters(dialect, DESCRIPTOR, |ir, parameters| {
        let Descriptor { shape, is_shared, is_scattered, count, layout } = Descriptor::read(ir, parameters);
        let packed = ir.as_type(parameters[1]?)?.bit_width().map_or(1, |width| i64::from(32 / width.max(1)).max(1));
        let is_chunked = is_scattered && count > 1;
        first_broken([
            (!shape.is_empty(), "expected non-zero rank tensor"),
            (is_scattered || !is_shared || shape.len() == 1, "SLM is only supported for 1D block tensor"),
            (!is_chunked || shape.len() > 1, "expected non-contiguous elements for 1D tensor"),
            (!is_chunked || shape.last() == Some(&count), "expected last dim of tensor to match chunk size"),
            (!is_chunked || count % packed == 0, "expected last dim of tensor to be a multiple of 32 bits"),
            (distributes(ir, layout, &shape), "cannot distribute the shape using the layout"),
        ])
    });
    verify_parameters(dialect, "xegpu.mem_desc", |ir, parameters| {
        first_broken([(numbers(ir, parameters[0]).iter().all(|size| *size >= 0), "expected static shape")])
    });
    verify_parameters(dialect, SCATTERED, |ir, parameters| {
        first_broken([(i64::read(ir, parameters[1]?)? > 0, "invalid chunk size")])
    });
    verify_parameters(dialect, LAYOUT, |ir, parameters| {
        let layout = read_layout(ir, parameters);
        let [groups, group_data, instruction, lanes, lane_data, order] = layout.each_ref().map(Option::is_some);
        let ranks: Vec<usize> = layout.iter().flatten().map(|it| it.len()).collect();
        first_broken([
            (groups || instruction || lanes, "expected at least one of sg_layout, inst_data or lane_layout"),
            (groups || !group_data, "expected sg_layout being used with sg_data"),
            (lanes || !lane_data, "expected lane_layout being used with lane_data"),
            (groups || lanes || !order, "expected sg_layout/lane_layout being used with order"),
            (ranks.windows(2).all(|pair| pair[0] == pair[1]), "expected all parts of the layout to have the same rank"),
        ])
    });
    verify_parameters(dialect, SLICE, |ir, parameters| {
        let rank = read_layout(ir, attr_parameters(ir, parameters[0], LAYOUT)?).iter().flatten().next()?.len();
        first_broken([(
            distinct_dims(&numbers(ir, parameters[1]), rank).is_some(),
            "invalid or repeated dim in slice attribute",
        )])
    });
    verify_parameters(dialect, "xegpu.range", |ir, parameters| {
        first_broken([(
            i64::read(ir, parameters[0]?)? < i64::read(ir, parameters[1]?)?,
            "'end' must be greater than 'start'",
        )])
    });
}
