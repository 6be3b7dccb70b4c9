"""The bundled dialects, one module each. Import one to get its op classes; parsing needs no import."""
