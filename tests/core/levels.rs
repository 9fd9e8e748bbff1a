//! The instruction sets to test.

use fearless_simd::Level;

/// Every instruction set that this CPU has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let between = [None];
    [best, Level::baseline()].into_iter().chain(between.into_iter().flatten()).collect()
}
