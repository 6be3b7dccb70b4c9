//! Declarative assembly formats: compiled once, then interpreted to parse and to print.
