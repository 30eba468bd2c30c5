//! The scanner and the writer are compiled for each instruction set, which is chosen at run time.

#[cfg(test)]
use fearless_simd::Level;
use fearless_simd::Simd;

/// Whether one instruction packs chosen bytes of a whole vector together. Elsewhere it is quicker
/// to copy each number by itself.
#[inline(always)]
pub fn can_compress(simd: impl Simd) -> bool {
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx512(_) => true,
        _ => false,
    }
}

/// Every instruction set that this processor has.
#[cfg(test)]
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    {
        use std::io::{Write, stderr};
        static TOLD: std::sync::Once = std::sync::Once::new();
        if best.as_avx512().is_none() {
            // The test harness would hide what `eprintln!` prints.
            TOLD.call_once(|| writeln!(stderr(), "skipped: AVX-512, which is not here").unwrap());
        }
        let mut levels = vec![Level::baseline()];
        levels.extend(best.as_avx2().map(Level::Avx2));
        levels.extend(best.as_avx512().map(Level::Avx512));
        levels
    }
    #[cfg(not(target_arch = "x86_64"))]
    vec![best]
}
