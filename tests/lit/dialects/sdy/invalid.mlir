// RUN: mlirite-opt %s --split-input-file --verify-diagnostics

// tests/dialects/test_stablehlo_types.py confirms that jaxlib refuses the same parts.

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @constraint(%x: tensor<4x4xf32>) {
  %y = sdy.sharding_constraint %x <@mesh, [{"x"}, {"y":(1)2}], replicated={"y":(2)2}> : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @unknown_mesh(%x: tensor<4x4xf32>) {
  // expected-error @below {{has a sharding over @grid, which is no mesh}}
  %y = sdy.sharding_constraint %x <@grid, [{"x"}, {"y":(1)2}], replicated={"y":(2)2}> : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @unknown_axis(%x: tensor<4x4xf32>) {
  // expected-error @below {{names the axis "z", which its mesh lacks}}
  %y = sdy.sharding_constraint %x <@mesh, [{"z"}, {"y":(1)2}], replicated={"y":(2)2}> : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @wrong_rank(%x: tensor<4x4xf32>) {
  // expected-error @below {{expects a sharding of rank 2 for 'tensor<4x4xf32>', but got 1}}
  %y = sdy.sharding_constraint %x <@mesh, [{"y":(1)2}], replicated={"y":(2)2}> : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @overlapping_axes(%x: tensor<4x4xf32>) {
  // expected-error @below {{uses the axis "y", or a part of it, twice}}
  %y = sdy.sharding_constraint %x <@mesh, [{"x"}, {"y":(1)2}], replicated={"y"}> : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @sub_axis_that_does_not_divide(%x: tensor<4x4xf32>) {
  // expected-error @below {{has the sub-axis "y":(2)3, which is no proper part of 4}}
  %y = sdy.sharding_constraint %x <@mesh, [{"x"}, {"y":(1)2}], replicated={"y":(2)3}> : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @attribute(%x: tensor<4x4xf32>) {
  %y = stablehlo.abs %x {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{}, {}]>]>} : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @attribute_for_two_results(%x: tensor<4x4xf32>) {
  // expected-error @below {{has 2 shardings for 1 values}}
  %y = stablehlo.abs %x {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{}, {}]>, <@mesh, []>]>} : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @rule(%x: tensor<4x4xf32>) {
  %y = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, j])->([i, j]) {i=4, j=4}>} : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @rule_of_another_rank(%x: tensor<4x4xf32>) {
  // expected-error @below {{has a rule that maps 1 dimensions of 'tensor<4x4xf32>'}}
  %y = stablehlo.abs %x {sdy.sharding_rule = #sdy.op_sharding_rule<([i, j])->([ij]) {i=4, j=4}>} : tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @manual(%x: tensor<4x4xf32>) {
  %y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>]
      manual_axes={"x"} (%part: tensor<2x4xf32>) {
    %free = sdy.sharding_constraint %part <@mesh, [{}, {"y"}]> : tensor<2x4xf32>
    sdy.return %free : tensor<2x4xf32>
  } : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @manual_body_sees_the_whole(%x: tensor<4x4xf32>) {
  // expected-error @below {{expects its body to see [2x4] of 'tensor<4x4xf32>', but got 'tensor<4x4xf32>'}}
  %y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>]
      manual_axes={"x"} (%part: tensor<4x4xf32>) {
    %free = sdy.sharding_constraint %part <@mesh, [{}, {"y"}]> : tensor<4x4xf32>
    sdy.return %free : tensor<4x4xf32>
  } : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=4]>
func.func @manual_axis_used_again(%x: tensor<4x4xf32>) {
  %y = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>]
      manual_axes={"x"} (%part: tensor<2x4xf32>) {
    // expected-error @below {{names the axis "x", which is manual in a computation around it}}
    %free = sdy.sharding_constraint %part <@mesh, [{}, {"x"}]> : tensor<2x4xf32>
    sdy.return %free : tensor<2x4xf32>
  } : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

sdy.mesh @mesh = <["x"=2]>
// expected-error @below {{'func.func' op names the axis "y", which its mesh lacks}}
func.func private @argument(tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"y"}]>})

// -----

sdy.mesh @reversed = <["x"=2], device_ids=[1, 0]>
sdy.mesh @one_device = <[], device_ids=[5]>

// -----

// expected-error @below {{expects the device ids of a mesh to be a permutation of [0, 2)}}
sdy.mesh @with_a_gap = <["x"=2], device_ids=[2, 0]>

// -----

// expected-error @below {{has two mesh axes named "x"}}
sdy.mesh @repeated = <["x"=2, "x"=2]>
