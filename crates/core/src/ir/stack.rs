//! Recursion that cannot overflow the stack.
//!
//! The host picks the size of its threads' stacks, which may be 128 KiB, while the deepest nesting takes megabytes. So
//! each recursion that input drives passes through this module, and goes on in a new stretch of stack when little is left.

/// What may be used between two checks.
const RESERVE: usize = if cfg!(debug_assertions) { 256 << 10 } else { 64 << 10 };

const STRETCH: usize = 32 * RESERVE;

/// Runs one level of a recursion.
#[inline]
pub fn deeper<T>(work: impl FnOnce() -> T) -> T {
    at_level(u32::MAX, work)
}

/// [`deeper`] for a hot recursion that counts its levels. The first few, where nearly all work is done, skip the check.
#[inline]
pub fn at_level<T>(level: u32, work: impl FnOnce() -> T) -> T {
    if level < 4 || has_room(RESERVE) { work() } else { on_new_stretch(work) }
}

/// Runs a whole recursion that has no checks of its own, such as a library's, and is at most a few hundred levels deep.
pub fn with_ample_room<T>(work: impl FnOnce() -> T) -> T {
    if has_room(STRETCH / 2) { work() } else { on_new_stretch(work) }
}

#[inline]
fn has_room(bytes: usize) -> bool {
    stacker::remaining_stack().is_some_and(|left| left >= bytes)
}

#[cold]
#[inline(never)]
fn on_new_stretch<T>(work: impl FnOnce() -> T) -> T {
    stacker::grow(STRETCH, work)
}
