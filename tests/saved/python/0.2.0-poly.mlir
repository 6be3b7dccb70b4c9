module {
  func.func @main(%arg0: f64, %arg1: f64, %arg2: f64) -> f64 {
    %p = poly.constant <[1.000000e+00, 1.000000e+00]>
    %0 = poly.mul %p, %p : <1>, <1>
    %1 = poly.make(%arg0, %arg1)
    %2 = poly.add %0, %1 : <2>, <1>
    %3 = poly.eval %2 at %arg2 : <2>
    return %3 : f64
  }
}
