//! Whole numbers, as people and spreadsheets write them.

/// The whole number that a text is. People write `3.` or `(3)`, and spreadsheets `3.0` or `1E+01`.
pub fn whole_number(text: &str) -> Option<usize> {
    let mut digits = text.trim_start_matches('(').trim_end_matches([')', ':', '.']);
    if let Some((whole, fraction)) = digits.split_once(['.', ','])
        && fraction.bytes().all(|byte| byte == b'0')
    {
        digits = whole;
    }
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // A row of ones and zeros is a long number, and must be one where `usize` has 32 bits too.
    if let Ok(number) = digits.parse::<u64>() {
        return Some(usize::try_from(number).unwrap_or(usize::MAX));
    }
    let number: f64 = digits.parse().ok()?;
    let has_exponent = digits.contains('+');
    (has_exponent && number.fract() == 0.0).then_some(number as usize)
}
