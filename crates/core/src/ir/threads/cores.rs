//! Getting a new thread off the core of the one that started it.
//!
//! In a virtual machine, Linux often takes an idle core for a busy one. The two threads then share a core until it
//! next balances them, which can be a tenth of the work later.

/// The core that a thread ran on.
#[derive(Clone, Copy)]
pub struct Core(#[cfg(target_os = "linux")] libc::c_int);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Self {
        // SAFETY: it takes no arguments and changes nothing.
        Self(unsafe { libc::sched_getcpu() })
    }

    /// Moves this thread elsewhere if it is on this core. The system may move it anywhere afterwards.
    pub fn leave(self) {
        if self.0 != Self::current().0 || !(0..libc::CPU_SETSIZE).contains(&self.0) {
            return;
        }
        let size = size_of::<libc::cpu_set_t>();
        // SAFETY: a set is plain bits, has room for this core, and goes to the system with its size.
        unsafe {
            let mut allowed: libc::cpu_set_t = std::mem::zeroed();
            if libc::sched_getaffinity(0, size, &mut allowed) == 0 {
                let mut others = allowed;
                libc::CPU_CLR(self.0 as usize, &mut others);
                libc::sched_setaffinity(0, size, &others);
                libc::sched_setaffinity(0, size, &allowed);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    pub fn current() -> Self {
        Self()
    }

    pub fn leave(self) {}
}
