//! How a caller lends its threads to a job that has many items.

/// Works through items, on as many threads as it likes. A job's result does not depend on how.
///
/// The library starts no thread of its own. Implement this to lend it yours, or pass [`OneThread`].
pub trait Workers {
    /// The result of `work` for each item, in the order of the items.
    ///
    /// The caller may stop early, and the items may be many more than it needs, so work only a
    /// little ahead of what it has taken.
    fn map<I: Send, T: Send>(
        &self,
        items: impl Iterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
    ) -> impl Iterator<Item = T>;
}

/// Does all the work on the calling thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct OneThread;

impl Workers for OneThread {
    fn map<I: Send, T: Send>(
        &self,
        items: impl Iterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        items.map(work)
    }
}
