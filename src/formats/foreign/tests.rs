//! Each format on a puzzle of our own, and on slips in it.
