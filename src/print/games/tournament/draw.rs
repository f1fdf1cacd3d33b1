//! Who plays whom. Players are known by their index in the list.

#[derive(Clone, Debug)]
pub(crate) enum Draw {
    RoundRobin(Vec<Round>),
    /// The lines of the first round, of which each two meet. `None` is a bye. Their number is a power
    /// of two.
    KnockOut(Vec<Option<usize>>),
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// The first of each pair starts.
    pub games: Vec<[usize; 2]>,
    /// Who has no game, if the players are an odd number.
    pub bye: Option<usize>,
}
