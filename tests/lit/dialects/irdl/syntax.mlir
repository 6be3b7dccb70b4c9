// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: irdl.dialect @shapes {
// CHECK-NEXT:    irdl.type @circle {
// CHECK-NEXT:      %0 = irdl.is f32
// CHECK-NEXT:      irdl.parameters(radius: %0)
// CHECK-NEXT:    }
// CHECK-NEXT:    irdl.operation @group {
// CHECK-NEXT:      %0 = irdl.any
// CHECK-NEXT:      %1 = irdl.parametric @shapes::@circle<%0>
// CHECK-NEXT:      %2 = irdl.region(%1) with size 1
// CHECK-NEXT:      irdl.operands(first: %1, others: variadic %1)
// CHECK-NEXT:      irdl.results(hull: optional %1)
// CHECK-NEXT:      irdl.attributes {"label" = %0}
// CHECK-NEXT:      irdl.regions(body: %2)
// CHECK-NEXT:    }
// CHECK-NEXT:  }
irdl.dialect @shapes {
  irdl.type @circle {
    %float = irdl.is f32
    irdl.parameters(radius: %float)
  }
  irdl.operation @group {
    %any = irdl.any
    %circle = irdl.parametric @shapes::@circle<%any>
    %body = irdl.region(%circle) with size 1
    irdl.operands(first: %circle, others: variadic %circle)
    irdl.results(hull: optional %circle)
    irdl.attributes {"label" = %any}
    irdl.regions(body: %body)
  }
}
