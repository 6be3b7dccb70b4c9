//! The numbers that the format assigns.

use mlirite_numeric::FloatFormat;

pub const MAGIC: &[u8] = b"ML\xEFR";
pub const PADDING: u8 = 0xCB;

/// The release of MLIR whose property layouts our schemas give.
pub const REFERENCE_RELEASE: u32 = 22;

/// The version of the format in which each feature arrived.
pub mod version {
    pub const DIALECT_VERSIONS: u64 = 1;
    pub const BODY_SECTIONS: u64 = 2;
    pub const USE_LIST_ORDERS: u64 = 3;
    pub const OP_NAME_COUNT: u64 = 4;
    pub const OPTIONAL_ARGUMENT_LOCATIONS: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    pub const NATIVE_SEGMENT_SIZES: u64 = 6;
    pub const NEWEST: u64 = 6;
}

/// A part of a file. The discriminant is its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Strings,
    Dialects,
    EntryData,
    EntrySizes,
    Ir,
    ResourceData,
    ResourceIndex,
    DialectVersion,
    Properties,
    /// What lies outside the sections.
    Header,
}

impl Section {
    pub const BY_ID: [Self; 9] = [
        Self::Strings,
        Self::Dialects,
        Self::EntryData,
        Self::EntrySizes,
        Self::Ir,
        Self::ResourceData,
        Self::ResourceIndex,
        Self::DialectVersion,
        Self::Properties,
    ];
    pub const IS_ALIGNED: u8 = 0x80;

    pub fn name(self) -> &'static str {
        match self {
            Self::Strings => "string",
            Self::Dialects => "dialect",
            Self::EntryData => "attribute and type",
            Self::EntrySizes => "attribute and type offset",
            Self::Ir => "IR",
            Self::ResourceData => "resource",
            Self::ResourceIndex => "resource offset",
            Self::DialectVersion => "dialect version",
            Self::Properties => "properties",
            Self::Header => "header",
        }
    }
}

/// Which of its optional parts an op has.
pub mod has {
    pub const ATTRIBUTES: u8 = 0x01;
    pub const RESULTS: u8 = 0x02;
    pub const OPERANDS: u8 = 0x04;
    pub const SUCCESSORS: u8 = 0x08;
    pub const REGIONS: u8 = 0x10;
    pub const USE_LIST_ORDERS: u8 = 0x20;
    pub const PROPERTIES: u8 = 0x40;
}

pub mod resource {
    pub const BLOB: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const STRING: u8 = 2;

    /// MLIR refuses a blob that asks for more than the address of its buffer happens to give, and allocators give this.
    /// So a larger alignment is written as this one, in a varint that has a needless byte for each doubling.
    pub const SAFE_ALIGNMENT: u32 = 16;
    /// The longest varint has eight needless bytes.
    pub const MAX_ALIGNMENT: u32 = SAFE_ALIGNMENT << 8;
}

/// Builtin attributes. Those from `AFFINE_MAP` on came after the reference release, so they are only read.
pub mod attr {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPED_STRING: u64 = 3;
    pub const FLAT_SYMBOL_REF: u64 = 4;
    pub const SYMBOL_REF: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const UNIT: u64 = 7;
    pub const INTEGER: u64 = 8;
    pub const FLOAT: u64 = 9;
    pub const CALL_SITE: u64 = 10;
    pub const POSITION: u64 = 11;
    pub const FUSED: u64 = 12;
    pub const FUSED_WITH_METADATA: u64 = 13;
    pub const NAME_LOCATION: u64 = 14;
    pub const UNKNOWN_LOCATION: u64 = 15;
    pub const DENSE_RESOURCE: u64 = 16;
    pub const DENSE_ARRAY: u64 = 17;
    pub const DENSE: u64 = 18;
    pub const DENSE_STRINGS: u64 = 19;
    pub const SPARSE: u64 = 20;
    pub const DISTINCT: u64 = 21;
    pub const RANGE: u64 = 22;
    pub const AFFINE_MAP: u64 = 23;
    pub const INTEGER_SET: u64 = 24;
    pub const STRIDED: u64 = 25;
}

/// Builtin types, but for floats.
pub mod ty {
    pub const INTEGER: u64 = 0;
    pub const INDEX: u64 = 1;
    pub const FUNCTION: u64 = 2;
    pub const COMPLEX: u64 = 9;
    pub const MEMREF: u64 = 10;
    pub const MEMREF_WITH_SPACE: u64 = 11;
    pub const NONE: u64 = 12;
    pub const TENSOR: u64 = 13;
    pub const TENSOR_WITH_ENCODING: u64 = 14;
    pub const TUPLE: u64 = 15;
    pub const UNRANKED_MEMREF: u64 = 16;
    pub const UNRANKED_MEMREF_WITH_SPACE: u64 = 17;
    pub const UNRANKED_TENSOR: u64 = 18;
    pub const VECTOR: u64 = 19;
    pub const SCALABLE_VECTOR: u64 = 20;
}

/// The float types that every release has a code for.
pub const FLOATS: [(u64, FloatFormat); 6] = [
    (3, FloatFormat::BF16),
    (4, FloatFormat::F16),
    (5, FloatFormat::F32),
    (6, FloatFormat::F64),
    (7, FloatFormat::F80),
    (8, FloatFormat::F128),
];

/// Those that are text until MLIR 23, and so are only read.
pub const NEWER_FLOATS: [(u64, FloatFormat); 12] = [
    (21, FloatFormat::TF32),
    (22, FloatFormat::F8E5M2),
    (23, FloatFormat::F8E4M3),
    (24, FloatFormat::F8E4M3FN),
    (25, FloatFormat::F8E5M2FNUZ),
    (26, FloatFormat::F8E4M3FNUZ),
    (27, FloatFormat::F8E4M3B11FNUZ),
    (28, FloatFormat::F8E3M4),
    (29, FloatFormat::F4E2M1FN),
    (30, FloatFormat::F6E2M3FN),
    (31, FloatFormat::F6E3M2FN),
    (32, FloatFormat::F8E8M0FNU),
];
