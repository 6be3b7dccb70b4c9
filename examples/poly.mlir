// (1 + x) * (1 + x) + (a + b x), at x.
func.func @main(%a: f64, %b: f64, %x: f64) -> f64 {
  %base = poly.constant <[1.0, 1.0]>
  %square = poly.mul %base, %base : <1>, <1>
  %line = poly.make(%a, %b)
  %sum = poly.add %square, %line : <2>, <1>
  %y = poly.eval %sum at %x : <2>
  return %y : f64
}
