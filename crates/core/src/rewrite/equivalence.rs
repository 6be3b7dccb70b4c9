//! Whether two ops compute the same thing, locations aside.

use std::hash::{BuildHasher, Hash, Hasher};

use smallvec::SmallVec;

use crate::ir::{Block, HashMap, Id, Ir, Op, Traits, Value};

impl Ir {
    /// A hash that equivalent ops share, for ops in one scope.
    #[inline]
    pub(super) fn equivalence_hash(&self, op: Op, is_commutative: bool, seed: &impl BuildHasher) -> u64 {
        let mut hasher = seed.build_hasher();
        (self.op_name(op), self.op_props(op), self.op_attributes(op)).hash(&mut hasher);
        self.result_types(op).for_each(|ty| ty.hash(&mut hasher));
        if is_commutative {
            hasher.write_u64(self.operands(op).fold(0, |sum, value| sum.wrapping_add(seed.hash_one(value))));
        } else {
            self.operands(op).for_each(|value| value.hash(&mut hasher));
        }
        // Without the body, ops that differ only there would all be compared with one another.
        if self.region_count(op) > 0 {
            for inner in self.walk(op).skip(1) {
                (self.op_name(inner), self.op_props(inner), self.op_attributes(inner)).hash(&mut hasher);
                self.result_types(inner).for_each(|ty| ty.hash(&mut hasher));
                let outer = self.operands(inner).filter(|value| !self.is_defined_inside(*value, op));
                hasher.write_u64(outer.fold(0, |sum, value| sum.wrapping_add(seed.hash_one(value))));
            }
        }
        hasher.finish()
    }

    /// Whether the ops have the same name, operands, properties, attributes, result types and bodies.
    #[inline]
    pub fn are_equivalent(&self, first: Op, second: Op) -> bool {
        self.are_alike(first, second)
            && self.have_same_operands(first, second, |value| value)
            && self.successors(first).eq(self.successors(second))
            && (self.region_count(first) == 0 || self.have_equivalent_bodies(first, second))
    }

    #[inline]
    fn are_alike(&self, first: Op, second: Op) -> bool {
        let head = |op| (self.op_name(op), self.op_props(op), self.op_attributes(op), self.region_count(op));
        head(first) == head(second) && self.result_types(first).eq(self.result_types(second))
    }

    #[inline]
    fn have_same_operands(&self, first: Op, second: Op, counterpart: impl Fn(Value) -> Value + Copy) -> bool {
        let sorted = |mut values: SmallVec<[Value; 4]>| {
            values.sort_unstable_by_key(|value| value.index());
            values
        };
        let operands = self.operands(first).map(counterpart);
        operands.clone().eq(self.operands(second))
            || self.has_trait(first, Traits::COMMUTATIVE)
                && sorted(operands.collect()) == sorted(self.operands(second).collect())
    }

    fn have_equivalent_bodies(&self, first: Op, second: Op) -> bool {
        // All values are paired before any use is compared, because a use may come before its definition.
        let (mut values, mut blocks) = (HashMap::<Value, Value>::new(), HashMap::<Block, Block>::new());
        let (mut pairs, mut next) = (vec![(first, second)], 0);
        while let Some(&(a, b)) = pairs.get(next) {
            next += 1;
            if !self.are_alike(a, b) {
                return false;
            }
            values.extend(self.results(a).zip(self.results(b)));
            for (&a, &b) in self.regions(a).iter().zip(self.regions(b)) {
                if self.blocks(a).count() != self.blocks(b).count() {
                    return false;
                }
                for (a, b) in self.blocks(a).zip(self.blocks(b)) {
                    if !self.argument_types(a).eq(self.argument_types(b))
                        || self.block_ops(a).count() != self.block_ops(b).count()
                    {
                        return false;
                    }
                    blocks.insert(a, b);
                    values.extend(self.arguments(a).iter().copied().zip(self.arguments(b).iter().copied()));
                    pairs.extend(self.block_ops(a).zip(self.block_ops(b)));
                }
            }
        }
        pairs[1..].iter().all(|&(a, b)| {
            self.have_same_operands(a, b, |value| values.get(&value).copied().unwrap_or(value))
                && self.successors(a).map(|block| blocks.get(&block).copied().unwrap_or(block)).eq(self.successors(b))
        })
    }
}
