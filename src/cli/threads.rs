//! Works through a batch on several threads, and hands the results on in order as they come.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use seabattle::Workers;

use super::speech::text;

/// Items are taken in rounds of about this long, which keeps all threads busy and memory flat.
const ROUND: Duration = Duration::from_millis(250);
/// However quick the items are, no more of them than this are held at once.
const BIGGEST_ROUND: usize = 512;
/// A shorter run shows no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);
/// More threads than this to a core only use up memory.
const MOST_THREADS_PER_CORE: usize = 4;

pub struct Threads {
    count: usize,
    /// Started when a round first has several items. `None` in it if the system gives no threads,
    /// and the work is then done on this one.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Threads {
    /// As many threads as were asked for, or else one for each core.
    pub fn new(asked: Option<usize>) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let count = match asked {
            Some(1) => 1,
            Some(asked) => asked.min(MOST_THREADS_PER_CORE * cores()),
            None => cores(),
        };
        Self { count, pool: OnceLock::new() }
    }

    fn run_round<I: Send, T: Send>(
        &self,
        items: Vec<I>,
        work: &(impl Fn(I) -> T + Sync),
    ) -> Vec<T> {
        if self.count > 1 && items.len() > 1 {
            let start = || ThreadPoolBuilder::new().num_threads(self.count).build().ok();
            if let Some(pool) = self.pool.get_or_init(start) {
                // Items differ widely in their cost, so each is handed out on its own.
                return pool.install(|| items.into_par_iter().with_max_len(1).map(work).collect());
            }
        }
        items.into_iter().map(work).collect()
    }
}

impl Workers for Threads {
    fn map<I: Send, T: Send>(
        &self,
        items: impl Iterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let mut progress = Progress::new(items.size_hint().1);
        let mut items = items.fuse();
        let mut round_size = self.count;
        let rounds = std::iter::from_fn(move || {
            let began = Instant::now();
            let round: Vec<I> = items.by_ref().take(round_size).collect();
            if round.is_empty() {
                return None;
            }
            let results = progress.during(round.len(), || self.run_round(round, &work));
            // One thread needs rounds only for the bar. An item at a time stays in the processor's cache.
            if began.elapsed() < ROUND && (self.count > 1 || progress.is_long()) {
                round_size = (2 * round_size).min(BIGGEST_ROUND.max(self.count));
            }
            Some(results)
        });
        rounds.flatten()
    }
}

/// How far a batch has come.
struct Progress {
    started: Instant,
    total: Option<usize>,
    done: usize,
}

impl Progress {
    fn new(total: Option<usize>) -> Self {
        Self { started: Instant::now(), total, done: 0 }
    }

    fn is_long(&self) -> bool {
        self.done > 0 && self.started.elapsed() > PATIENCE
    }

    /// Shows a bar while a round runs. It is gone again before the results are printed.
    fn during<T>(&mut self, items: usize, round: impl FnOnce() -> T) -> T {
        let bar = (self.is_long() && std::io::stderr().is_terminal()).then(|| self.bar());
        let results = round();
        if let Some(bar) = bar {
            bar.finish_and_clear();
        }
        self.done += items;
        results
    }

    fn bar(&self) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => {
                let share_left = total.saturating_sub(self.done) as f64 / self.done as f64;
                let time_left = HumanDuration(self.started.elapsed().mul_f64(share_left));
                let message = text!("cli-time-left", time = format!("{time_left:#}"));
                let bar = ProgressBar::new(total as u64).with_message(message);
                (bar, "{bar:40} {pos}/{len}, {msg}")
            }
            None => {
                let message = text!("cli-done-so-far", count = self.done);
                (ProgressBar::no_length().with_message(message), "{msg}")
            }
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = bar.with_style(style).with_position(self.done as u64);
        bar.tick();
        bar
    }
}
