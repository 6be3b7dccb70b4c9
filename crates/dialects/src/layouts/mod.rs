//! The layouts of properties that the schemas do not give: those of other releases, and of dialects that we lack.

use std::sync::LazyLock;

const TABLE: &str = concat!(include_str!("listed.txt"), include_str!("torch.txt"));

/// What follows the op's name on each of its lines.
pub fn of(op: &str) -> Vec<&'static str> {
    static LINES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        let mut lines: Vec<_> = TABLE.lines().filter_map(|line| line.split_once(' ')).collect();
        lines.sort_by_key(|(name, _)| *name);
        lines
    });
    let first = LINES.partition_point(|(name, _)| *name < op);
    LINES[first..].iter().take_while(|(name, _)| *name == op).map(|(_, rest)| *rest).collect()
}
