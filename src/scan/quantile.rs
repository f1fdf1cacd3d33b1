//! Quantiles, with which a measure ignores a few stray values.

/// The value that this share of the values lie below; 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let rank = ((values.len() as f32 * share) as usize).min(values.len() - 1);
    let (_, value, _) = values.select_nth_unstable_by(rank, f32::total_cmp);
    *value
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}
