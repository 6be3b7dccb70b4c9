// A small dialect of complex numbers: mlirite-opt --irdl-file=examples/cmath.irdl.mlir FILE
irdl.dialect @cmath {
  irdl.type @complex {
    %f32 = irdl.is f32
    %f64 = irdl.is f64
    %float = irdl.any_of(%f32, %f64)
    irdl.parameters(element: %float)
  }
  irdl.operation @mul {
    %number = irdl.base @cmath::@complex
    irdl.operands(lhs: %number, rhs: %number)
    irdl.results(product: %number)
  }
  irdl.operation @norm {
    %element = irdl.any
    %number = irdl.parametric @cmath::@complex<%element>
    irdl.operands(number: %number)
    irdl.results(norm: %element)
  }
}
