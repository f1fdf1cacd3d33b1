//! Listens for a warning from the renderer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};

pub(super) struct Watch {
    matters: fn(InterpreterWarning) -> bool,
    was_warned: Arc<AtomicBool>,
}

impl Watch {
    pub fn new(matters: fn(InterpreterWarning) -> bool) -> Self {
        Self { matters, was_warned: Arc::default() }
    }

    /// The settings with which the renderer reports to this watch.
    pub fn settings(&self) -> InterpreterSettings {
        let matters = self.matters;
        let was_warned = self.was_warned.clone();
        let warning_sink = Arc::new(move |warning| {
            was_warned.fetch_or(matters(warning), Ordering::Relaxed);
        });
        InterpreterSettings { warning_sink, ..InterpreterSettings::default() }
    }

    /// Whether a warning that matters has come since this was last asked.
    pub fn take(&self) -> bool {
        self.was_warned.swap(false, Ordering::Relaxed)
    }
}
