//! Threads that live for one call, so that nothing breaks after `fork`.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::thread_pool::ThreadPool;
use super::{Result, interrupt};

thread_local! {
    static IS_CONFINED: Cell<bool> = const { Cell::new(false) };
    static POOL: Cell<Option<ThreadPool>> = const { Cell::new(None) };
}

/// An error that unwinds leaves what our locks guard in order, so poison means nothing.
#[inline]
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` so that all its calls of [`map`] share their threads.
pub fn with_pool<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(Option<ThreadPool>);
    impl Drop for Restore {
        fn drop(&mut self) {
            POOL.set(self.0.take());
        }
    }
    let _restore = Restore(POOL.replace(Some(ThreadPool::new())));
    work()
}

/// Runs `work` so that [`available`] tells it of no other thread.
pub fn on_this_thread<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_CONFINED.set(self.0);
        }
    }
    let _restore = Restore(IS_CONFINED.replace(true));
    work()
}

/// How many threads to use: the cores, or `MLIRITE_THREADS` if that is set.
pub fn available() -> usize {
    if IS_CONFINED.get() {
        return 1;
    }
    let requested = std::env::var("MLIRITE_THREADS").ok().and_then(|count| count.trim().parse().ok());
    requested.filter(|count| *count > 0).unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
}

/// How much of the `remaining` work to put in the next item for [`map`]. Items shrink, so that there are few, and yet no
/// thread is left with a long one when the others are done.
pub fn next_share(remaining: usize, threads: usize) -> usize {
    remaining / threads.saturating_mul(2)
}

/// Runs `work` on each item, on up to `threads` threads with the caller's among them, and returns the results in
/// order. Each thread gets a state of its own from `new_state`.
///
/// After a failure no further item is started. The error is that of the first item that failed, as on one thread.
pub fn map<T: Send, S, R: Send>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator + Send>,
    threads: usize,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    map_and_finish(items, threads, new_state, work, drop).map(|(results, _)| results)
}

/// [`map`], in which each thread ends by handing its state to `finish`. Also gives what those calls return.
pub fn map_and_finish<T: Send, S, R: Send, F: Send>(
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator + Send>,
    threads: usize,
    new_state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, T) -> Result<R> + Sync,
    finish: impl Fn(S) -> F + Sync,
) -> Result<(Vec<R>, Vec<F>)> {
    let items = items.into_iter();
    let helper_count = threads.min(items.len()).saturating_sub(1);
    let (queue, has_failed) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
    let next = || queue.lock().ok().filter(|_| !has_failed.load(Ordering::Relaxed))?.next();
    let drain = || {
        let (mut state, mut done) = (new_state(), Vec::new());
        while let Some((position, item)) = next() {
            let outcome = interrupt::poll().and_then(|()| work(&mut state, item));
            has_failed.fetch_or(outcome.is_err(), Ordering::Relaxed);
            done.push((position, outcome));
        }
        (done, finish(state))
    };
    let (done, finished): (Vec<_>, Vec<F>) = with_helpers(helper_count, drain).into_iter().unzip();
    let mut done: Vec<_> = done.into_iter().flatten().collect();
    done.sort_unstable_by_key(|(position, _)| *position);
    Ok((done.into_iter().map(|(_, outcome)| outcome).collect::<Result<_>>()?, finished))
}

/// Runs `work` on this thread and on up to `count` others.
fn with_helpers<R: Send>(count: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    if count == 0 {
        return vec![work()];
    }
    if let Some(mut pool) = POOL.take() {
        let outcomes = pool.run(count, work);
        POOL.set(Some(pool));
        return outcomes.into_iter().map(|outcome| outcome.unwrap_or_else(|panic| resume_unwind(panic))).collect();
    }
    let help = || {
        interrupt::mark_worker_thread();
        work()
    };
    thread::scope(|scope| {
        // If the system has no thread to give, the others take its share.
        let helpers: Vec<_> =
            (0..count).filter_map(|_| thread::Builder::new().spawn_scoped(scope, help).ok()).collect();
        let others = helpers.into_iter().map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        std::iter::once(work()).chain(others).collect()
    })
}
