//! Works through a batch on several threads, and hands the results on in order as they come.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::options::BatchOptions;
use super::output::Out;
use super::status::{Outcome, Status};
use crate::error::Error;

/// Items are taken in rounds of about this long, which keeps all threads busy and memory flat.
const ROUND: Duration = Duration::from_millis(250);
const BIGGEST_ROUND: usize = 512;
/// A shorter run shows no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);

impl BatchOptions {
    /// Gives `take` the result of `work` for each item, in order, until it returns false.
    pub fn run<I: Send, T: Send>(
        self,
        mut items: impl Iterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
        mut take: impl FnMut(T) -> Outcome<bool>,
    ) -> Outcome<()> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.map_or_else(cores, usize::from);
        // More threads than this only use up memory.
        let jobs = if jobs > 1 { jobs.min(4 * cores()) } else { 1 };
        let (start, total) = (Instant::now(), items.size_hint().1);
        let (mut pool, mut bar, mut round, mut done) = (None, None::<ProgressBar>, jobs, 0);
        loop {
            let (began, batch) = (Instant::now(), Vec::from_iter(items.by_ref().take(round)));
            let results: Vec<T> = if jobs == 1 || batch.len() <= 1 {
                batch.into_iter().map(&work).collect()
            } else {
                let pool = pool.get_or_insert_with(|| {
                    rayon::ThreadPoolBuilder::new().num_threads(jobs).build()
                });
                let pool = pool.as_ref().map_err(|error| {
                    Error::input(format!("threads cannot be started ({error}); try --jobs 1"))
                })?;
                pool.install(|| batch.into_par_iter().with_max_len(1).map(&work).collect())
            };
            let (count, mut results) = (results.len(), results.into_iter());
            let mut take_all = || {
                results.try_fold(true, |going, result| if going { take(result) } else { Ok(false) })
            };
            let going = if let Some(bar) = &bar { bar.suspend(take_all) } else { take_all() }?;
            if !going || count < round {
                return Ok(());
            }
            done += count as u64;
            round = if began.elapsed() < ROUND {
                (2 * round).min(BIGGEST_ROUND.max(jobs))
            } else {
                round
            };
            if start.elapsed() > PATIENCE && std::io::stderr().is_terminal() {
                bar.get_or_insert_with(|| progress_bar(total)).set_position(done);
            }
        }
    }

    /// Prints what `work` makes of each item. A bad item is reported in its place, and stops nothing.
    pub fn print<I: Send>(
        self,
        items: impl Iterator<Item = I>,
        out: &mut Out,
        work: impl Fn(I) -> Outcome<(String, Status)> + Sync,
    ) -> Outcome {
        let mut worst = Status::Yes;
        self.run(items, work, |result| {
            worst = worst.max(match result {
                Ok((text, status)) => out.item(&text).map(|()| status)?,
                Err(failure) => out.failure(failure)?,
            });
            Ok(true)
        })?;
        Ok(worst)
    }
}

fn progress_bar(total: Option<usize>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total as u64), "{bar:40} {human_pos}/{human_len}, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {human_pos} done"),
    };
    bar.with_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
    )
    .with_finish(indicatif::ProgressFinish::AndClear)
}
