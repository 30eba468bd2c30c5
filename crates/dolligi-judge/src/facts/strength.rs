//! How far a pass can be trusted.

use dolligi_engine::problem::Extent;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Strength {
    pub extent: Extent,
    pub exposure: Option<Exposure>,
}

/// How many wrong programs some test tells from the right one. Some of the rest are not wrong at all.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Exposure {
    pub exposed: usize,
    pub mutants: usize,
}
