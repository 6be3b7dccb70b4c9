// RUN: mlirite-opt %s --symbol-dce | FileCheck %s

// What a table's own attribute names may be beside it or in it.
// CHECK: func private @either
// CHECK: module @inner
// CHECK-NEXT: func private @either
func.func private @either()
module @inner attributes {far.uses = @either} {
  func.func private @either()
}

// CHECK: func private @with_unknown_property
"func.func"() <{sym_name = "with_unknown_property", sym_visibility = "private", function_type = () -> (), retain}> ({}) : () -> ()

// CHECK-NOT: @unused
func.func private @unused() attributes {far.note}
