//! How much the locator may do.
//!
//! The search for a fix pays for each run out of an allowance, at prices that are counted and not measured.
//! So a busy machine does what an idle one does. CPU time stops only a program that is far slower than its
//! prices, and the clock is a last stop.

use std::time::{Duration, Instant};

use crate::host::Host;
use crate::plan::Plan;

/// The locator may use this many times the search's allowance in CPU time.
const SLACK: u32 = 4;

/// The end of the time is kept for proving and telling what was found: this share, or at most so long.
const CLOSING_SHARE: f64 = 0.4;
const MOST_CLOSING: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Budget {
    pub host: &'static dyn Host,
    pub allowance: Duration,
    /// The host's readings at which it is spent.
    cpu: Duration,
    end: Instant,
    closing: Instant,
}

impl Budget {
    pub fn of(host: &'static dyn Host, allowance: Duration, time: Duration) -> Self {
        let end = host.now() + time;
        let closing = end - time.mul_f64(CLOSING_SHARE).min(MOST_CLOSING);
        Self { host, allowance, cpu: host.work() + SLACK * allowance, end, closing }
    }

    /// It stops after so much of the CPU time and the time that are left.
    pub fn share(self, share: f64) -> Self {
        let time = self.end.saturating_duration_since(self.host.now());
        let end = self.host.now() + time.mul_f64(share);
        Self { cpu: self.host.work() + self.cpu_left().mul_f64(share), end, ..self }
    }

    pub fn cpu_left(self) -> Duration {
        self.cpu.saturating_sub(self.host.work())
    }

    /// Does `task` without counting its CPU time. The clock still runs.
    pub fn excuse<T>(&mut self, task: impl FnOnce() -> T) -> T {
        let before = self.host.work();
        let result = task();
        self.cpu += self.host.work() - before;
        result
    }

    pub fn is_spent(self) -> bool {
        self.cpu_left().is_zero() || self.host.now() >= self.end
    }

    /// Whether it is too late to go on searching.
    pub fn is_closing(self) -> bool {
        self.is_spent() || self.host.now() >= self.closing
    }

    /// No build or run of the plan goes on past the last stop.
    pub fn bounding(self, mut plan: Plan) -> Plan {
        plan.limits.deadline = Some(self.end);
        plan
    }
}
