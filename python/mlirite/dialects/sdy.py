"""Shardy, in which JAX says how tensors are split between the devices of a mesh."""

from collections.abc import Sequence
from enum import Enum

from .. import traits
from .._attributes import SymbolRefAttr
from .._core import Attribute, Operation, Region
from .._define import Operand, Result, VariadicOperand, VariadicResult, prop, region
from .._define.dialect import BundledDialect
from ..constraints import typed_attribute

_dialect = BundledDialect("sdy")


class PropagationDirection(Enum):
    NONE = 0
    FORWARD = 1
    BACKWARD = 2
    BOTH = 3


@_dialect.attribute("manual_axes", syntax="`{` $value `}`")
class ManualAxesAttr(Attribute):
    """The axes that a manual computation handles itself."""

    value: Sequence[str]


@_dialect.attribute("mesh_axis", syntax="`` $name `` `=` `` $size")
class MeshAxisAttr(Attribute):
    """A named axis of a mesh."""

    name: str
    size: int


@_dialect.attribute("mesh", syntax="`<` `[` $axes `]` (`,` `device_ids` `` `=` `` $device_ids^)? `>`")
class MeshAttr(Attribute):
    """Devices in a grid."""

    axes: Sequence[MeshAxisAttr]
    device_ids: Sequence[int] = ()


@_dialect.attribute("sub_axis_info", syntax="`(` $pre_size `)` `` $size")
class SubAxisInfoAttr(Attribute):
    """A factor of an axis, after factors whose product is `pre_size`."""

    pre_size: int
    size: int


@_dialect.attribute("axis_ref", syntax="`` $name (`` `:` `` $sub_axis_info^)?")
class AxisRefAttr(Attribute):
    """An axis of a mesh, or a factor of one."""

    name: str
    sub_axis_info: SubAxisInfoAttr | None = None


@_dialect.attribute("dimension_sharding")
class DimensionShardingAttr(Attribute):
    """The axes that one dimension is split along."""

    axes: Sequence[AxisRefAttr]
    is_closed: bool
    priority: int | None = None


@_dialect.attribute("sharding")
class TensorShardingAttr(Attribute):
    """How one tensor is split."""

    mesh_or_ref: MeshAttr | SymbolRefAttr
    dim_shardings: Sequence[DimensionShardingAttr]
    replicated_axes: Sequence[AxisRefAttr] = ()
    unreduced_axes: Sequence[AxisRefAttr] = ()


@_dialect.attribute("sharding_per_value", syntax="`<` `[` $shardings `]` `>`")
class TensorShardingPerValueAttr(Attribute):
    """A sharding for each operand or result."""

    shardings: Sequence[TensorShardingAttr]


@_dialect.attribute("dim_mapping")
class DimMappingAttr(Attribute):
    """The factors of one dimension."""

    factor_indices: Sequence[int]


@_dialect.attribute("tensor_mapping", syntax="`` `[` $dim_mappings `]`")
class TensorMappingAttr(Attribute):
    """The factors of each dimension of a tensor."""

    dim_mappings: Sequence[DimMappingAttr]


@_dialect.attribute("op_sharding_rule")
class OpShardingRuleAttr(Attribute):
    """Which dimensions of an op's operands and results belong together."""

    factor_sizes: Sequence[int]
    operand_mappings: Sequence[TensorMappingAttr]
    result_mappings: Sequence[TensorMappingAttr]
    reduction_factors: Sequence[int] = ()
    need_replication_factors: Sequence[int] = ()
    permutation_factors: Sequence[int] = ()
    blocked_propagation_factors: Sequence[int] = ()
    is_custom_rule: bool = False


@_dialect.attribute("axis_ref_list", syntax="`{` $value `}`")
class AxisRefListAttr(Attribute):
    """Some axes."""

    value: Sequence[AxisRefAttr]


@_dialect.attribute("list_of_axis_ref_lists", syntax="`[` $value `]`")
class ListOfAxisRefListsAttr(Attribute):
    """Some axes for each dimension."""

    value: Sequence[AxisRefListAttr]


@_dialect.attribute("all_to_all_param", syntax="`` `{` $axes `}` `` `:` $src_dim `` `->` `` $tgt_dim")
class AllToAllParamAttr(Attribute):
    """Axes that move from one dimension to another."""

    axes: Sequence[AxisRefAttr]
    src_dim: int
    tgt_dim: int


@_dialect.attribute("all_to_all_param_list", syntax="`[` $value `]`")
class AllToAllParamListAttr(Attribute):
    """The moves of one all-to-all."""

    value: Sequence[AllToAllParamAttr]


_SAME_TYPE = [traits.SameOperandsAndResultType]
_TYPE = "attr-dict `:` type($result)"
_OUT_SHARDING = f"$tensor `out_sharding` `` `=` `` $out_sharding {_TYPE}"
_IN_SHARDINGS, _OUT_SHARDINGS = (
    f"`{side}_shardings` `` `=` `` custom<Shardings>(${side}_shardings)" for side in ("in", "out")
)
_BODY = "custom<Body>($body) attr-dict `:` functional-type(operands, results)"
_COMPUTATION = [traits.RecursiveMemoryEffects, traits.IsolatedFromAbove, traits.SingleBlock]


class _PassThrough(Operation):
    input: Operand
    result: Result


class _Collective(Operation):
    tensor: Operand
    out_sharding: TensorShardingAttr
    result: Result


@_dialect.op("mesh", traits=[traits.Symbol, traits.HasParent("builtin.module")], syntax="$sym_name `=` $mesh attr-dict")
class MeshOp(Operation):
    """Names a mesh."""

    sym_name: str
    mesh: MeshAttr


@_dialect.op("constant", traits=[traits.Pure])
class ConstantOp(Operation):
    """A constant that is not merged with equal ones, so that each can be split its own way."""

    value: Attribute = prop(typed_attribute())
    output: Result


@_dialect.op("sharding_constraint", traits=_SAME_TYPE, syntax=f"$input $sharding {_TYPE}")
class ShardingConstraintOp(_PassThrough):
    """Asks for a tensor to be split so."""

    sharding: TensorShardingAttr


@_dialect.op("reshard", traits=[traits.Pure, *_SAME_TYPE], syntax=f"$input $sharding {_TYPE}")
class ReshardOp(_PassThrough):
    """Splits a tensor anew."""

    sharding: TensorShardingAttr


@_dialect.op("data_flow_edge", traits=_SAME_TYPE, syntax=f"$input (`sharding` `` `=` `` $sharding^)? {_TYPE}")
class DataFlowEdgeOp(_PassThrough):
    """Holds the sharding of values that control flow ties together."""

    sharding: TensorShardingAttr | None


@_dialect.op("func_data_flow_edge", traits=_SAME_TYPE, syntax=f"$input {_TYPE}")
class FuncDataFlowEdgeOp(_PassThrough):
    """Holds the sharding of values that a call ties together."""


@_dialect.op(
    "propagation_barrier",
    traits=[traits.Pure, *_SAME_TYPE],
    syntax=f"$input `allowed_direction` `` `=` `` $allowed_direction {_TYPE}",
)
class PropagationBarrierOp(_PassThrough):
    """Lets shardings spread past it in at most one direction."""

    allowed_direction: PropagationDirection


@_dialect.op("sharding_group", syntax="$input `group_id` `` `=` `` $group_id attr-dict `:` type($input)")
class ShardingGroupOp(Operation):
    """Asks for all tensors of a group to be split alike."""

    input: Operand
    group_id: int


@_dialect.op(
    "return",
    traits=[traits.Pure, traits.ReturnLike, traits.Terminator],
    syntax="attr-dict ($results^ `:` type($results))?",
)
class ReturnOp(Operation):
    """Ends the body of a computation."""

    results_: VariadicOperand


@_dialect.op(
    "manual_computation",
    traits=_COMPUTATION,
    syntax=f"`(` operands `)` {_IN_SHARDINGS} {_OUT_SHARDINGS} `manual_axes` `` `=` `` $manual_axes {_BODY}",
)
class ManualComputationOp(Operation):
    """Runs its body on each device's part of the tensors, as `shard_map` does."""

    tensors: VariadicOperand
    in_shardings: TensorShardingPerValueAttr
    out_shardings: TensorShardingPerValueAttr
    manual_axes: ManualAxesAttr
    results_: VariadicResult
    body: Region = region(min_blocks=1, max_blocks=1)


@_dialect.op(
    "named_computation",
    traits=[*_COMPUTATION, traits.RecursivelySpeculatable],
    syntax=f"`<` $name `>` `` `(` $operands `)` ({_IN_SHARDINGS}^)? ({_OUT_SHARDINGS}^)? {_BODY}",
)
class NamedComputationOp(Operation):
    """A group of ops with a name."""

    name_: str
    operands_: VariadicOperand
    in_shardings: TensorShardingPerValueAttr | None
    out_shardings: TensorShardingPerValueAttr | None
    results_: VariadicResult
    body: Region = region(min_blocks=1, max_blocks=1)


@_dialect.op("all_gather", traits=_SAME_TYPE, syntax=f"$gathering_axes {_OUT_SHARDING}")
class AllGatherOp(_Collective):
    """Joins the parts along some axes."""

    gathering_axes: ListOfAxisRefListsAttr


@_dialect.op("all_slice", traits=_SAME_TYPE, syntax=f"$slicing_axes {_OUT_SHARDING}")
class AllSliceOp(_Collective):
    """Splits further along some axes."""

    slicing_axes: ListOfAxisRefListsAttr


@_dialect.op("all_to_all", traits=_SAME_TYPE, syntax=f"$params {_OUT_SHARDING}")
class AllToAllOp(_Collective):
    """Moves axes between dimensions."""

    params: AllToAllParamListAttr


@_dialect.op("collective_permute", traits=_SAME_TYPE, syntax=_OUT_SHARDING)
class CollectivePermuteOp(_Collective):
    """Moves parts between devices."""


@_dialect.op("all_reduce", traits=_SAME_TYPE, syntax=f"$reduction_axes {_OUT_SHARDING}")
class AllReduceOp(_Collective):
    """Sums the parts along some axes."""

    reduction_axes: AxisRefListAttr


@_dialect.op("reduce_scatter", traits=_SAME_TYPE, syntax=f"$reduce_scatter_axes {_OUT_SHARDING}")
class ReduceScatterOp(_Collective):
    """Sums the parts along some axes, and splits the sum along them."""

    reduce_scatter_axes: ListOfAxisRefListsAttr


@_dialect.op("sharded_to_unreduced", traits=_SAME_TYPE, syntax=f"$axes {_OUT_SHARDING}")
class ShardedToUnreducedOp(_Collective):
    """Turns parts along some axes into terms of a sum."""

    axes: ListOfAxisRefListsAttr


@_dialect.op("replicated_to_unreduced", traits=_SAME_TYPE, syntax=f"$axes {_OUT_SHARDING}")
class ReplicatedToUnreducedOp(_Collective):
    """Turns copies along some axes into terms of a sum."""

    axes: AxisRefListAttr
