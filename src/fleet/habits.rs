//! How much likelier a fleet is for being laid as people lay theirs: packed, or along the edge.
//!
//! The hider is taken to be fair, or else to lean towards a high value of one [`Measures`] field.
//! Weighting fair draws by that mixture is all the learning there is: as hits rule out the
//! ordinary fleets, the odd ones come to hold most of the weight.

/// A fleet this many standard deviations above the mean is as likely to come from a habit as from
/// chance. At 3 the habits cost nothing that can be measured against fair fleets.
const TELLING_DEVIATIONS: f64 = 3.0;
/// Each further cell multiplies a habit's weight by one plus this over the standard deviation: by
/// about 2 for a cell of room on the classic board. A gentler slope is slower to notice packing.
const SLOPE: f64 = 5.0;
/// The weight stops growing this many deviations past the telling value, so that it stays finite.
/// The tightest classic fleets are 2 past it.
const MOST_FURTHER_DEVIATIONS: f64 = 3.0;
/// A measure that varies by less than this many cells tells nothing. Room is one, where ships may
/// touch.
const LEAST_DEVIATION: f64 = 0.5;

/// What a fleet's ships longer than one cell show of its hider's habits.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    /// The cells that they leave to other ships.
    pub room: usize,
    /// Their cells on the border.
    pub on_border: usize,
}

/// The default is a hider who has none.
#[derive(Default)]
pub(super) struct Habits {
    packing: Habit,
    hugging_edges: Habit,
}

impl Habits {
    /// Finds what is unusual under some rules from weighted draws of their fleets.
    pub fn compared_with(fair_draws: &[(Measures, f64)]) -> Self {
        Self {
            packing: Habit::new(fair_draws, |measures| measures.room),
            hugging_edges: Habit::new(fair_draws, |measures| measures.on_border),
        }
    }

    /// The weight that the habits add to a fleet, to which a fair hider gives 1.
    pub fn favour(&self, measures: Measures) -> f64 {
        self.packing.favour(measures.room) + self.hugging_edges.favour(measures.on_border)
    }
}

/// A leaning towards high values of one measure.
#[derive(Default)]
struct Habit {
    /// The weight of each value. The last stands for all higher ones.
    favours: Vec<f64>,
}

impl Habit {
    fn new(fair_draws: &[(Measures, f64)], measure: fn(Measures) -> usize) -> Self {
        let mut total = 0.0;
        let mut sum = 0.0;
        let mut squares = 0.0;
        for &(measures, weight) in fair_draws {
            let value = measure(measures) as f64;
            total += weight;
            sum += weight * value;
            squares += weight * value * value;
        }
        let mean = sum / total;
        let deviation = (squares / total - mean * mean).sqrt();
        if deviation.is_nan() || deviation < LEAST_DEVIATION {
            return Self::default();
        }
        let telling = (mean + TELLING_DEVIATIONS * deviation).round() as usize;
        let highest = telling + (MOST_FURTHER_DEVIATIONS * deviation) as usize;
        let factor = 1.0 + SLOPE / deviation;
        // Step by step, as a power may be rounded differently on another machine.
        let mut favours = vec![1.0; highest + 1];
        for value in (0..telling).rev() {
            favours[value] = favours[value + 1] / factor;
        }
        for value in telling..highest {
            favours[value + 1] = favours[value] * factor;
        }
        Self { favours }
    }

    fn favour(&self, value: usize) -> f64 {
        self.favours.get(value).or(self.favours.last()).copied().unwrap_or(0.0)
    }
}
