// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

irdl.dialect @shapes {
  irdl.type @circle {
    %any = irdl.any
    irdl.parameters(radius: %any)
  }
  irdl.operation @scale {
    %circle = irdl.base @shapes::@circle
    %integer = irdl.base "!builtin.integer"
    irdl.operands(shape: %circle, factor: %integer)
    irdl.results(scaled: %circle)
  }
}

// -----

// A name with a capital.
irdl.dialect @shapes {
  irdl.type @circle {
    %any = irdl.any
    // expected-error @below {{name of parameter #0 should not contain uppercase letters}}
    irdl.parameters(Radius: %any)
  }
  irdl.operation @scale {
    %circle = irdl.base @shapes::@circle
    %integer = irdl.base "!builtin.integer"
    irdl.operands(shape: %circle, factor: %integer)
    irdl.results(scaled: %circle)
  }
}

// -----

// Two operands of one name.
irdl.dialect @shapes {
  irdl.type @circle {
    %any = irdl.any
    irdl.parameters(radius: %any)
  }
  irdl.operation @scale {
    %circle = irdl.base @shapes::@circle
    %integer = irdl.base "!builtin.integer"
    // expected-error @below {{'irdl.operands' op name of operand #1 is a duplicate of the name of operand #0}}
    irdl.operands(shape: %circle, shape: %integer)
    irdl.results(scaled: %circle)
  }
}

// -----

// A result named as an operand.
irdl.dialect @shapes {
  irdl.type @circle {
    %any = irdl.any
    irdl.parameters(radius: %any)
  }
  // expected-error @below {{'irdl.operation' op contains a value named 'shape' for both its operands and results}}
  irdl.operation @scale {
    %circle = irdl.base @shapes::@circle
    %integer = irdl.base "!builtin.integer"
    irdl.operands(shape: %circle, factor: %integer)
    irdl.results(shape: %circle)
  }
}

// -----

// A base name without a sigil.
irdl.dialect @shapes {
  irdl.type @circle {
    %any = irdl.any
    irdl.parameters(radius: %any)
  }
  irdl.operation @scale {
    %circle = irdl.base @shapes::@circle
    // expected-error @below {{'irdl.base' op the base type or attribute name should start with '!' or '#'}}
    %integer = irdl.base "builtin.integer"
    irdl.operands(shape: %circle, factor: %integer)
    irdl.results(scaled: %circle)
  }
}

// -----

// A base that is not defined.
irdl.dialect @shapes {
  irdl.type @circle {
    %any = irdl.any
    irdl.parameters(radius: %any)
  }
  irdl.operation @scale {
    // expected-error @below {{'irdl.base' op symbol '@shapes::@square' not found}}
    %circle = irdl.base @shapes::@square
    %integer = irdl.base "!builtin.integer"
    irdl.operands(shape: %circle, factor: %integer)
    irdl.results(scaled: %circle)
  }
}

// -----

// A base that is an op.
irdl.dialect @shapes {
  irdl.type @circle {
    %any = irdl.any
    irdl.parameters(radius: %any)
  }
  irdl.operation @scale {
    // expected-error @below {{'irdl.base' op symbol '@shapes::@scale' does not refer to a type or attribute definition (refers to 'irdl.operation')}}
    %circle = irdl.base @shapes::@scale
    %integer = irdl.base "!builtin.integer"
    irdl.operands(shape: %circle, factor: %integer)
    irdl.results(scaled: %circle)
  }
}
