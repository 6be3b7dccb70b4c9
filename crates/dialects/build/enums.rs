//! A Rust enum, or a set of flags, for each enum that a dialect's properties and attributes use.

use std::collections::BTreeMap;
use std::fmt::{Result, Write};

use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use serde_json::Value;

use crate::{bare, list, text};

pub fn write(out: &mut String, dialect: &Value) -> Result {
    let properties = list(&dialect["ops"]).iter().flat_map(|op| list(&op["properties"]));
    let parameters = list(&dialect["attributes"]).iter().flat_map(|attribute| list(&attribute["parameters"]));
    let used = properties.chain(parameters).filter_map(|field| bare(&field["constraint"]).get("enum"));
    let by_name: BTreeMap<&str, &Value> = used.map(|it| (text(&it["name"]), it)).collect();
    by_name.into_iter().try_for_each(|(name, it)| match it.get("separator") {
        Some(_) => write_flags(out, name, list(&it["cases"])),
        None => write_enum(out, name, list(&it["cases"])),
    })
}

/// The path of the enum that a property of an op of `dialect` holds, as a number or in an attribute of its own.
pub fn path_of(constraint: &Value, dialect: &str, dialects: &[Value]) -> Option<String> {
    if let Some(it) = constraint.get("enum") {
        return Some(format!("crate::ops::r#{dialect}::{}", text(&it["name"])));
    }
    let name = constraint.get("dialect")?.as_str()?;
    let attribute = dialects.iter().flat_map(|it| list(&it["attributes"])).find(|it| it["name"] == name)?;
    let [parameter] = list(&attribute["parameters"]) else { return None };
    path_of(bare(&parameter["constraint"]), name.split('.').next()?, &[])
}

/// Each case under an identifier that `style` makes of its keyword. One that would repeat another is left out.
fn identified(cases: &[Value], style: fn(&str) -> String) -> Vec<(String, &str, u64)> {
    let mut found: Vec<(String, &str, u64)> = Vec::new();
    for case in cases {
        let (keyword, value) = (text(&case[0]), case[1].as_u64().unwrap_or_default());
        let name = style(keyword);
        let name = if name.starts_with(char::is_alphabetic) && name != "Self" {
            name
        } else {
            format!("{}{name}", style("case"))
        };
        if found.iter().all(|(other, _, number)| *other != name && *number != value) {
            found.push((name, keyword, value));
        }
    }
    found
}

fn write_enum(out: &mut String, name: &str, cases: &[Value]) -> Result {
    let cases = identified(cases, str::to_upper_camel_case);
    let variants: String =
        cases.iter().map(|(case, keyword, value)| format!("{case} = {value} => {keyword:?},")).collect();
    writeln!(out, "enumeration! {{ {name} {{ {variants} }} }}")
}

fn write_flags(out: &mut String, name: &str, cases: &[Value]) -> Result {
    let cases = identified(cases, str::to_shouty_snake_case);
    let flags: String =
        cases.iter().filter(|it| it.2 != 0).map(|(case, _, value)| format!("{case} = {value},")).collect();
    writeln!(out, "flags! {{ {name} {{ {flags} }} }}")
}
