//! Seeded random numbers, the same on every machine.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The random numbers of one item of a batch.
pub(crate) fn stream(seed: u64, item: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(item);
    rng
}

/// The random numbers of work that has no seed, and must give the same result every time.
pub(crate) fn fixed_stream() -> ChaCha8Rng {
    stream(0, 0)
}
