//! How much a part of the search may do. Work is the CPU time of the programs that it builds and
//! runs, so a busy machine does as much as an idle one. The clock is only a last stop.

use std::time::{Duration, Instant};

use crate::host::Host;
use crate::plan::Plan;

#[derive(Clone, Copy)]
pub struct Budget {
    pub host: &'static dyn Host,
    /// The host's readings at which it is spent.
    work: Duration,
    end: Instant,
}

impl Budget {
    pub fn of(host: &'static dyn Host, work: Duration, time: Duration) -> Self {
        Self { host, work: host.work() + work, end: host.now() + time }
    }

    /// So much of what is left.
    pub fn share(self, share: f64) -> Self {
        let work = self.work.saturating_sub(self.host.work());
        let time = self.end.saturating_duration_since(self.host.now());
        Self::of(self.host, work.mul_f64(share), time.mul_f64(share))
    }

    /// Does `task` without counting its work. The clock still runs.
    pub fn excuse<T>(&mut self, task: impl FnOnce() -> T) -> T {
        let before = self.host.work();
        let result = task();
        self.work += self.host.work() - before;
        result
    }

    pub fn is_spent(self) -> bool {
        self.host.work() >= self.work || self.host.now() >= self.end
    }

    /// No build or run of the plan goes on past the last stop.
    pub fn bounding(self, mut plan: Plan) -> Plan {
        plan.limits.deadline = Some(self.end);
        plan
    }
}
