use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(17822),
        failure_persistence: None,
        ..Config::default()
    }
}
