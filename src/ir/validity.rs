//! Which builtin types and attributes are well formed. Parsers, readers and Python all ask here.
