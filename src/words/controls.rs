//! What a front end calls the controls that remedies point to.

use std::fmt;
use std::sync::Arc;

use crate::error::Remedy;

type Naming = dyn Fn(&Remedy) -> Option<String> + Send + Sync;

/// A front end's names for its flags, fields or buttons. By default none has a name, and remedies
/// are told in plain words.
#[derive(Clone, Default)]
pub struct Controls(Option<Arc<Naming>>);

impl Controls {
    /// `name_for` gives the control with which a remedy is applied, if there is one.
    pub fn new<Name: Into<String>>(
        name_for: impl Fn(&Remedy) -> Option<Name> + Send + Sync + 'static,
    ) -> Self {
        Self(Some(Arc::new(move |remedy| name_for(remedy).map(Into::into))))
    }

    pub(crate) fn name_for(&self, remedy: &Remedy) -> Option<String> {
        let naming = self.0.as_ref()?;
        naming(remedy)
    }
}

impl fmt::Debug for Controls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Controls").finish_non_exhaustive()
    }
}
