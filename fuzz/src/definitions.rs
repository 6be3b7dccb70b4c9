//! What the bundled dialects define, from their snapshots.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use serde_json::Value;

const SECTIONS: [(&str, &str); 3] = [("ops", ""), ("types", "!"), ("attributes", "#")];

/// For each section of each dialect, its title and its entries. Their names have the sigil of the section.
fn sections() -> impl Iterator<Item = (&'static str, Vec<(String, Value)>)> {
    mlirite_dialects::SNAPSHOTS.iter().flat_map(|(_, snapshot)| {
        let mut dialect: Value = serde_json::from_str(snapshot).expect("JSON");
        SECTIONS.map(|(section, sigil)| {
            let entries = dialect[section].as_array_mut().into_iter().flatten().map(Value::take);
            (section, entries.map(|it| (format!("{sigil}{}", it["name"].as_str().expect("a name")), it)).collect())
        })
    })
}

/// The definition of an op, a `!type` or an `#attribute`, with the title of its section.
pub fn get(name: &str) -> Option<(&'static str, Value)> {
    static BY_NAME: LazyLock<HashMap<String, (&str, Value)>> = LazyLock::new(|| {
        sections().flat_map(|(title, all)| all.into_iter().map(move |(name, it)| (name, (title, it)))).collect()
    });
    BY_NAME.get(name).cloned()
}

/// What can stand where `word` does: the other ops, types or attributes of its dialect, or the other cases of its enum.
pub fn siblings(word: &str) -> &'static [Arc<[String]>] {
    static GROUPS: LazyLock<HashMap<String, Vec<Arc<[String]>>>> = LazyLock::new(|| {
        let mut groups = Vec::new();
        for (_, entries) in sections() {
            entries.iter().for_each(|(_, entry)| find_enums(entry, &mut groups));
            groups.push(entries.into_iter().map(|(name, _)| name).collect());
        }
        groups.sort();
        groups.dedup();
        let mut by_word = HashMap::<_, Vec<_>>::new();
        for group in groups {
            group.iter().for_each(|word| by_word.entry(word.clone()).or_default().push(group.clone()));
        }
        by_word
    });
    GROUPS.get(word).map_or(&[], Vec::as_slice)
}

fn find_enums(value: &Value, enums: &mut Vec<Arc<[String]>>) {
    if let Some(cases) = value["cases"].as_array() {
        return enums.push(cases.iter().filter_map(|case| case[0].as_str().map(str::to_owned)).collect());
    }
    let parts = value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
    parts.for_each(|part| find_enums(part, enums));
}
