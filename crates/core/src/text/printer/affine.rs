//! Affine maps and integer sets.

use super::AttrPrinter;
use crate::ir::AffineExprKind::{Binary, Constant, Dim, Symbol};
use crate::ir::{AffineExpr, AffineOperator, stack};

impl AttrPrinter<'_> {
    pub(super) fn affine_map(&mut self, dims: u32, symbols: u32, results: &[AffineExpr]) {
        self.text("affine_map<");
        self.bare_affine_map(dims, symbols, results);
        self.text(">");
    }

    /// `(d0) -> (d0)`.
    pub fn bare_affine_map(&mut self, dims: u32, symbols: u32, results: &[AffineExpr]) {
        self.affine_inputs(dims, symbols);
        self.text(" -> (");
        self.comma_separated(results.iter().copied(), Self::affine_expr);
        self.text(")");
    }

    pub(super) fn integer_set(&mut self, dims: u32, symbols: u32, constraints: &[(AffineExpr, bool)]) {
        self.text("affine_set<");
        self.affine_inputs(dims, symbols);
        self.text(" : (");
        self.comma_separated(constraints, |p, &(expr, is_equality)| {
            p.affine_expr(expr);
            p.text(if is_equality { " == 0" } else { " >= 0" });
        });
        self.text(")>");
    }

    fn affine_inputs(&mut self, dims: u32, symbols: u32) {
        self.text("(");
        self.comma_separated(0..dims, |p, position| p.affine_input("d", position));
        self.text(")");
        if symbols > 0 {
            self.text("[");
            self.comma_separated(0..symbols, |p, position| p.affine_input("s", position));
            self.text("]");
        }
    }

    fn affine_input(&mut self, prefix: &str, position: u32) {
        self.text(prefix);
        self.number(position);
    }

    pub fn affine_expr(&mut self, expr: AffineExpr) {
        if !self.count_part() {
            return;
        }
        stack::deeper(|| match self.interner.affine_expr(expr) {
            Dim(position) => self.affine_input("d", position),
            Symbol(position) => self.affine_input("s", position),
            Constant(value) => self.integer(value),
            Binary(AffineOperator::Add, lhs, rhs) => {
                self.affine_expr(lhs);
                self.addend(rhs);
            }
            Binary(AffineOperator::Mul, lhs, rhs) if self.interner.affine_expr(rhs) == Constant(-1) => {
                self.text("-");
                self.factor(lhs);
            }
            Binary(operator, lhs, rhs) => {
                self.factor(lhs);
                self.text(match operator {
                    AffineOperator::Mod => " mod ",
                    AffineOperator::FloorDiv => " floordiv ",
                    AffineOperator::CeilDiv => " ceildiv ",
                    _ => " * ",
                });
                self.factor(rhs);
            }
        });
    }

    /// In parentheses unless it is a single token.
    fn factor(&mut self, expr: AffineExpr) {
        let is_compound = matches!(self.interner.affine_expr(expr), Binary(..));
        self.text(if is_compound { "(" } else { "" });
        self.affine_expr(expr);
        self.text(if is_compound { ")" } else { "" });
    }

    /// The right side of a sum with its sign. A negative one is subtracted, if its opposite is an `i64` too.
    fn addend(&mut self, expr: AffineExpr) {
        let kind = |expr| self.interner.affine_expr(expr);
        let (term, coefficient) = match kind(expr) {
            Binary(AffineOperator::Mul, term, coefficient) => (Some(term), kind(coefficient)),
            other => (None, other),
        };
        match (term, coefficient) {
            (Some(term), Constant(-1)) => {
                let is_sum = matches!(kind(term), Binary(AffineOperator::Add, ..));
                self.text(" - ");
                if is_sum { self.factor(term) } else { self.affine_expr(term) }
            }
            (_, Constant(value)) if value < 0 && value != i64::MIN => {
                self.text(" - ");
                if let Some(term) = term {
                    self.factor(term);
                    self.text(" * ");
                }
                self.integer(-value);
            }
            _ => {
                self.text(" + ");
                self.affine_expr(expr);
            }
        }
    }
}
