//! The parts of quantized types, and the rules for them.

use mlirite_core::ir::{Attr, AttrKind, Interner, Ir, Result, Signedness, Type, TypeKind};
use mlirite_core::schema::{DialectDefinition, VerifyParameters};
use mlirite_numeric::{ApFloat, FloatFormat};

use crate::parametrics::{ensure, make_type, type_named};

pub(super) const ANY: &str = "quant.any";
pub(super) const CALIBRATED: &str = "quant.calibrated";
pub(super) const UNIFORM: &str = "quant.uniform";

/// The numbers that are stored. They are the first four parameters of a type.
#[derive(Clone, Copy)]
pub struct Storage {
    pub is_signed: bool,
    /// `i8` and `u8` in the text are both signless, unlike `si8` and `ui8`.
    pub ty: Type,
    pub min: i64,
    pub max: i64,
}

/// A uniformly quantized type.
pub struct Quantized {
    pub storage: Storage,
    pub expressed: Type,
    /// Without one, and without [`Blocks`], there is one scale and one zero point.
    pub axis: Option<i64>,
    pub scales: Vec<ApFloat>,
    pub zero_points: Vec<i64>,
}

/// How a type with a scale for each block of a tensor divides it.
pub(super) struct Blocks {
    pub dimensions: Vec<i64>,
    pub sizes: Vec<i64>,
    /// That of the scales, and of the zero points.
    pub shape: Vec<i64>,
}

pub(super) fn double(value: f64) -> ApFloat {
    ApFloat::from_f64(FloatFormat::F64, value)
}

impl Storage {
    /// `None` for a type that cannot be stored. Releases after MLIR 22 also store small floats.
    pub(super) fn full_range(is_signed: bool, ty: Type) -> Option<(i64, i64)> {
        if let Some(format) = ty.as_float().filter(|format| format.width() <= 8) {
            let values = (0..1 << format.width()).map(|bits| ApFloat::from_bits(format, bits).to_f64());
            let largest = values.filter(|it| it.is_finite()).fold(0.0, f64::max) as i64;
            return Some((-largest, largest));
        }
        let count = ty.as_integer().filter(|(width, _)| (1..=32).contains(width)).map(|(width, _)| 1i64 << width)?;
        Some(if is_signed { (-count / 2, count / 2 - 1) } else { (0, count - 1) })
    }

    pub(super) fn read(ir: &Interner, parameters: &[Option<Attr>]) -> Option<Self> {
        let &[ty, is_signed, min, max, ..] = parameters else { return None };
        let is_signed = is_signed == Some(Attr::TRUE);
        Some(Self { is_signed, ty: ir.as_type(ty?)?, min: ir.as_i64(min?)?, max: ir.as_i64(max?)? })
    }

    /// With the expressed type after them.
    pub(super) fn parameters(self, ir: &Interner, expressed: Option<Type>) -> Vec<Option<Attr>> {
        let [min, max] = [self.min, self.max].map(|limit| Some(ir.i64_attr(Type::I64, limit)));
        vec![
            Some(ir.type_attr(self.ty)),
            Some(Attr::bool(self.is_signed)),
            min,
            max,
            expressed.map(|it| ir.type_attr(it)),
        ]
    }

    fn check(self, ir: &Ir) -> Result<()> {
        let Self { is_signed, ty, min, max } = self;
        let has_sign = match ty.as_integer() {
            Some((_, Signedness::Signless)) => true,
            other => is_signed != matches!(other, Some((_, Signedness::Unsigned))),
        };
        let range = Self::full_range(is_signed, ty).filter(|_| has_sign);
        ensure(range.is_some(), || format!("illegal storage type {}", ir.quoted(ty)))?;
        let fits = range.is_some_and(|(least, most)| least <= min && min < max && max <= most);
        ensure(fits, || format!("illegal storage min and storage max: ({min}:{max})"))
    }
}

impl Quantized {
    /// Each scale with its zero point.
    pub fn parameters(&self) -> impl Iterator<Item = (f64, i64)> + Clone {
        self.scales.iter().map(|scale| scale.to_f64()).zip(self.zero_points.iter().copied())
    }

    /// Whether the two differ at most in their scales, their zero points and which axis they have.
    pub fn has_baseline_of(&self, other: &Self) -> bool {
        let baseline = |it: &Self| (it.storage.ty, it.storage.min, it.storage.max, it.expressed, it.axis.is_some());
        baseline(self) == baseline(other)
    }

    pub fn to_type(&self, ir: &Ir) -> Option<Type> {
        make_type(ir, UNIFORM, &self.to_parameters(ir, None)).ok()
    }

    /// `None` for any other type, and for one with blocks.
    pub fn from_type(ir: &Ir, kind: TypeKind) -> Option<Self> {
        let TypeKind::Dialect { name, parameters } = kind else { return None };
        let parts = (ir.name_text(name) == UNIFORM).then(|| Self::read(ir, parameters)).flatten()?;
        parts.1.is_none().then_some(parts.0)
    }

    pub(super) fn to_parameters(&self, ir: &Interner, blocks: Option<&Blocks>) -> Vec<Option<Attr>> {
        let data = &self.scales.iter().flat_map(|scale| scale.to_f64().to_le_bytes()).collect::<Vec<u8>>();
        let mut parameters = self.storage.parameters(ir, Some(self.expressed));
        parameters.push(Some(ir.intern_attr(AttrKind::DenseArray { element: Type::F64, data })));
        parameters.push(Some(ir.i64_array_attr(&self.zero_points)));
        parameters.push(self.axis.map(|axis| ir.i64_attr(Type::I64, axis)));
        parameters.extend(blocks.map_or([None; 3], |it| {
            [&it.dimensions, &it.sizes, &it.shape].map(|numbers| Some(ir.i64_array_attr(numbers)))
        }));
        parameters
    }

    pub(super) fn read(ir: &Interner, parameters: &[Option<Attr>]) -> Option<(Self, Option<Blocks>)> {
        let &[_, _, _, _, expressed, scales, zero_points, axis, dimensions, sizes, shape] = parameters else {
            return None;
        };
        let numbers = |array: Option<Attr>| Some(ir.as_i64_array(array?)?.collect());
        let AttrKind::DenseArray { data, .. } = ir.attr(scales?) else { return None };
        let parts = Self {
            storage: Storage::read(ir, parameters)?,
            expressed: ir.as_type(expressed?)?,
            axis: axis.and_then(|axis| ir.as_i64(axis)),
            scales: data.as_chunks().0.iter().map(|bytes| double(f64::from_le_bytes(*bytes))).collect(),
            zero_points: numbers(zero_points)?,
        };
        let blocks = match dimensions.or(sizes).or(shape) {
            Some(_) => {
                Some(Blocks { dimensions: numbers(dimensions)?, sizes: numbers(sizes)?, shape: numbers(shape)? })
            }
            None => None,
        };
        Some((parts, blocks))
    }
}

pub(super) fn attach(dialect: &DialectDefinition) {
    let verifies = |name, verify: fn(&Ir, &[Option<Attr>]) -> Result<()>| {
        type_named(dialect, name).attachments.attach(VerifyParameters(Box::new(verify)));
    };
    verifies(ANY, verify_stored);
    verifies(UNIFORM, verify_uniform);
    verifies(CALIBRATED, |ir, values| {
        check_expressed(ir, values[0])?;
        let [min, max] = [values[1], values[2]].map(|it| Some(ir.as_float(it?)?.to_f64()).filter(|it| !it.is_nan()));
        ensure(min.is_some() && min < max, || "illegal min and max: the first must be less".into())
    });
}

fn check_expressed(ir: &Ir, expressed: Option<Attr>) -> Result<()> {
    let is_float = expressed.is_none_or(|it| ir.as_type(it).and_then(Type::as_float).is_some());
    ensure(is_float, || "expressed type must be floating point".into())
}

fn verify_stored(ir: &Ir, values: &[Option<Attr>]) -> Result<()> {
    Storage::read(ir, values).map_or(Ok(()), |storage| storage.check(ir))?;
    check_expressed(ir, values[4])
}

fn verify_uniform(ir: &Ir, values: &[Option<Attr>]) -> Result<()> {
    verify_stored(ir, values)?;
    let Some((it, blocks)) = Quantized::read(ir, values) else {
        return ensure(false, || "blocks need their dimensions, their sizes and the shape of the scales".into());
    };
    let count = it.scales.len();
    let fits = count == it.zero_points.len()
        && match (&blocks, it.axis) {
            (Some(blocks), None) => {
                let wanted =
                    blocks.shape.iter().try_fold(1usize, |all, size| all.checked_mul(usize::try_from(*size).ok()?));
                count > 0 && !blocks.shape.is_empty() && wanted == Some(count)
            }
            (None, axis) => count == 1 || axis.is_some() && count > 0,
            (Some(_), Some(_)) => false,
        };
    ensure(fits, || format!("illegal number of scales and zero points: {count}, {}", it.zero_points.len()))?;
    for axis in it.axis.iter().chain(blocks.iter().flat_map(|it| &it.dimensions)) {
        ensure(i32::try_from(*axis).is_ok_and(|it| it >= 0), || format!("illegal quantized dimension: {axis}"))?;
    }
    let has_sizes = |it: Blocks| it.sizes.len() == it.dimensions.len() && it.sizes.iter().all(|size| *size > 0);
    ensure(blocks.is_none_or(has_sizes), || "each quantized dimension needs a positive block size".into())?;
    let format = it.expressed.as_float().unwrap_or(FloatFormat::F64);
    let smallest = ApFloat::from_bits(format, 1).to_f64();
    it.scales.iter().map(|scale| scale.to_f64()).try_for_each(|scale| {
        let is_usable = scale > 0.0 && scale >= smallest && ApFloat::from_f64(format, scale).to_f64().is_finite();
        ensure(is_usable, || format!("scale {scale:e} out of expressed type range"))
    })
}
